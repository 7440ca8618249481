may-be-it: This may be it, under another name
not-found-else: "Apart from that, no entry for {term} was found{during} under: {where}."
no-result-else: Apart from that, no {test} result is recorded{during}.
later-like: "Later, and perhaps the same test as {test}"
before-that: "Before that:"
wider-name: Under a wider name, which may include it
not-named: "{where}: it may be under another name, as none is named “{term}”{during}."
named-in: Named here, though not confirmed as asked
named-first: The chart mentions it here
counted-with: Not of that class, but often counted with it
other-form: Only in another form than the one asked for
other-dates: There are results of other dates.

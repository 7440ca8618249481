may-be-it: This may be it, under another name
latest-only: Only the latest result under each of those names is shown.
not-found-else: "Apart from that, no entry for {term} was found{during} under: {where}."
no-result-else: No result is recorded as {test} itself{during}.
later-like: "Later, and perhaps the same test as {test}"
before-that: "Before that:"
wider-name: Under a wider name, which may include it
not-named: "{where}: it may be under another name, as none is named “{term}”{during}."
named-in: Named here, though not confirmed as asked
named-first: These words may refer to it
counted-with: Not of that class, but often counted with it
other-form: Only in another form than the one asked for
other-dates: There are results of other dates.
against-its-flag: "{among}, outside their range though not flagged so"
goes-with-panel: Other results that go with these
results-missing: "Results that the report points at, and that are not available in this chart: {count}."
report-without-results: Reported, but its results are not available in this chart
no-episode: The problem list dates the problem, and neither dates nor counts its episodes.
within-limit: That is {side} {limit}.
not-within-limit: That is not {side} {limit}.
last-step-up: "Up from the one before: {change}."
last-step-down: "Down from the one before: {change}."
last-step-changed: "From the one before: {change}."

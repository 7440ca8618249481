may-be-it: This may be it, under another name
not-found-else: "Apart from that, no entry for {term} was found{during} under: {where}."
no-result-else: Apart from that, no {test} result is recorded{during}.
later-like: "Later, under another name than {test}"
before-that: "Before that:"
wider-name: Under a wider name, which may include it
not-named: "{where}: it may be under another name, as none is named “{term}”{during}."

search-for-what: What should I search for?
search-notes-found: "In the notes{during}, on “{topic}”:"
search-notes-only-close: "No passage of the notes{during} has the words “{topic}”. Closest in meaning:"
search-notes-nothing: "Nothing on “{topic}” was found in the notes{during} ({count} searched). A search can miss what is put in other words."
search-notes-none: There are no notes to search{during}.
search-notes-failed: The notes could not be searched. {why}
search-knowledge-found: "In the clinic's knowledge, on “{topic}”:"
search-knowledge-only-close: "No passage of the clinic's knowledge has the words “{topic}”. Closest in meaning:"
search-knowledge-nothing: "Nothing on “{topic}” was found in the clinic's knowledge ({count} searched)."
search-knowledge-none: The clinic has no documents of its own to search.
search-knowledge-failed: The clinic's knowledge could not be searched. {why}
search-close: close in meaning
search-repeated: "also in {count} earlier: {days}"
search-undated: undated
search-more: More passages match. Add a word or a period to narrow the search.
search-unreadable: "Not searched, for lack of readable text ({count}): {names}."
search-no-model: The embedding model is missing, so only exact terms were searched.
search-behind: The search index is behind. Exact terms were searched in full; by meaning, passages may be missing.

search-for-what: Wonach soll ich suchen?
search-notes-found: "In den Notizen{during} zu „{topic}“:"
search-notes-only-close: "Keine Stelle der Notizen{during} enthält die Wörter „{topic}“. Sinngemäß am nächsten:"
search-notes-nothing: "Zu „{topic}“ wurde in den Notizen{during} nichts gefunden ({count} durchsucht). Eine Suche kann anders Formuliertes übersehen."
search-notes-none: Es gibt keine Notizen zum Durchsuchen{during}.
search-notes-failed: Die Notizen konnten nicht durchsucht werden. {why}
search-knowledge-found: "Im Praxiswissen zu „{topic}“:"
search-knowledge-only-close: "Keine Stelle im Praxiswissen enthält die Wörter „{topic}“. Sinngemäß am nächsten:"
search-knowledge-nothing: "Zu „{topic}“ wurde im Praxiswissen nichts gefunden ({count} durchsucht)."
search-knowledge-none: Die Praxis hat keine eigenen Dokumente zum Durchsuchen.
search-knowledge-failed: Das Praxiswissen konnte nicht durchsucht werden. {why}
search-close: sinngemäß
search-repeated: "auch in {count} früheren: {days}"
search-undated: ohne Datum
search-more: Weitere Stellen passen. Ein weiteres Wort oder ein Zeitraum grenzt die Suche ein.
search-unreadable: "Nicht durchsucht, da ohne lesbaren Text ({count}): {names}."
search-no-model: Das Embedding-Modell fehlt; gesucht wurde nur nach genauen Begriffen.
search-behind: Der Suchindex ist im Rückstand. Genaue Begriffe wurden vollständig gesucht; sinngemäße Stellen können fehlen.

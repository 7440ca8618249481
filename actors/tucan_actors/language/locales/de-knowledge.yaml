knowledge-type: Praxiswissen
knowledge-publish: „{title}“ im Praxiswissen veröffentlichen ({count} Passagen).
knowledge-published: „{title}“ ist im Praxiswissen veröffentlicht.
knowledge-tags: "Schlagwörter: {tags}."
knowledge-retire: "{what} zurückziehen; keine Suche findet es dann mehr."
knowledge-retired: "Zurückgezogen: {what}."
knowledge-dropped: "Entfernte doppelte Absätze ({count}):"
knowledge-already: Dieser Text ist bereits als „{title}“ veröffentlicht.
knowledge-unknown: Kein veröffentlichtes Dokument hat diesen Titel oder diese Referenz.

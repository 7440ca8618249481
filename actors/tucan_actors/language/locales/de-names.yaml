may-be-it: Möglicherweise unter anderem Namen
latest-only: Zu jedem dieser Namen steht hier nur das letzte Ergebnis.
not-found-else: "Davon abgesehen wurde{during} kein Eintrag zu {term} gefunden unter: {where}."
no-result-else: Als {test} selbst ist{during} kein Ergebnis erfasst.
later-like: "Später, und vielleicht derselbe Test wie {test}"
before-that: "Davor:"
wider-name: Unter einem weiteren Begriff, der es einschließen kann
not-named: "{where}: möglicherweise unter anderem Namen, denn kein Eintrag heißt „{term}“{during}."
named-in: Hier genannt, aber nicht wie gefragt bestätigt
named-first: Diese Wörter können sich darauf beziehen
counted-with: Nicht aus dieser Gruppe, aber oft dazu gezählt
other-form: Nur in einer anderen Form als der gefragten
other-dates: Es gibt Ergebnisse aus anderen Zeiträumen.
against-its-flag: "{among}, außerhalb des Referenzbereichs, aber nicht so markiert"
goes-with-panel: Weitere zugehörige Ergebnisse
results-missing: "Ergebnisse, auf die der Befund verweist und die in dieser Akte nicht vorliegen: {count}."
report-without-results: Befundet, aber die Ergebnisse liegen in dieser Akte nicht vor
no-episode: Die Diagnosenliste datiert die Diagnose und nennt weder Zahl noch Daten ihrer Episoden.
within-limit: Das ist {side} {limit}.
not-within-limit: Das ist nicht {side} {limit}.
last-step-up: "Anstieg gegenüber dem vorletzten Wert: {change}."
last-step-down: "Rückgang gegenüber dem vorletzten Wert: {change}."
last-step-changed: "Gegenüber dem vorletzten Wert: {change}."

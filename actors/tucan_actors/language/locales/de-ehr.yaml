ehr-old: Das Praxissystem ist gerade nicht lesbar; dies ist die Akte mit Stand {when}.
ehr-unchecked: Das Praxissystem ist gerade nicht lesbar; die Angaben können veraltet sein.
ehr-unreachable: Das Praxissystem ist gerade nicht lesbar, und es gibt keine Kopie dieser Akte. Bitte später erneut versuchen.
ehr-not-searched: Im Praxissystem kann gerade nicht gesucht werden; gefunden wird nur, wer schon einmal aufgerufen wurde.
ehr-local: Diese Person steht nicht im Praxissystem; die Akte wird nur in TUCAN geführt.
ehr-pending-changes: "Änderungen an dieser Akte, die das Praxissystem noch nicht angenommen hat: {count}."
ehr-pending: "{what}\nGenehmigt, aber vom Praxissystem noch nicht angenommen. Es wird erneut gesendet; bei einer Ablehnung erhalten Sie eine Aufgabe."
ehr-rejected: "Das Praxissystem hat dies abgelehnt; es ist nicht eingetragen: {what} Grund: {why}"
ehr-changed-there: Der Eintrag wurde dort inzwischen geändert.
ehr-built-on: Es baut auf einer früheren Änderung auf, die abgelehnt wurde.
ehr-task: Das Praxissystem hat eine genehmigte Änderung abgelehnt. Bitte die Akte prüfen und erneut eintragen.
ehr-drug-blocked: Allergien und Medikamente lassen sich nicht neu aus dem Praxissystem lesen; das Medikament ist daher nicht genehmigt. Bitte erneut versuchen, wenn es antwortet.
ehr-no-search: Im Praxissystem kann gerade nicht gesucht werden. Bitte später erneut versuchen.
ehr-unmatched: Diese Akte wurde noch nicht mit dem Praxissystem abgeglichen, das gerade nicht lesbar ist. Bitte die Änderung erneut anfragen, wenn es antwortet.
ehr-no-calendar: Der Kalender des Praxissystems ist gerade nicht lesbar, daher ist unbekannt, welche Zeiten frei sind. Bitte versuchen Sie es später erneut.
ehr-calendar-partly: Der Kalender des Praxissystems ist gerade nicht lesbar, daher können Abwesenheiten und Termine fehlen.
ehr-given-away: Die Zeit wurde dort anderweitig vergeben.
ehr-their-patient: eine Person aus dem Praxissystem
ehr-guest-pending: "{what}\nDer Kalender der Praxis hat das noch nicht bestätigt. Falls es nicht geht, wird das Team gebeten, Sie anzurufen."
ehr-guest-rejected: Der Kalender der Praxis hat das nicht angenommen; es ist nicht gebucht. Bitte wählen Sie eine andere Zeit oder rufen Sie die Praxis an.
ehr-guest-task: "Das Praxissystem hat eine Gastbuchung abgelehnt; sie ist zurückgenommen. Bitte den Gast anrufen. Sie lautete: {what}"
ehr-guest-waits: Das Praxissystem hat diese Gastbuchung noch nicht angenommen. Bitte danach zuordnen.
ehr-their-absence: Diese Abwesenheit steht im Praxissystem; bitte dort entfernen.

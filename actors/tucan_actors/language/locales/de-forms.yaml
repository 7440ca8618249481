form-greeting: '{title}. Sie können jederzeit „überspringen“, „zurück“ oder „Übersicht“ sagen.'
form-help: Sie können antworten oder „überspringen“, „zurück“, „Übersicht“, „fertig“ oder „abbrechen“ sagen. Zum
  Korrigieren sagen Sie „ändere“ und den Namen der Angabe.
form-true: ja
form-false: nein
form-or: '{others} oder {last}'
form-and: '{first} und {second}'
form-year: das Jahr {year}
form-noted: 'Notiert: {value}.'
form-corrected: „{field}“ geändert in {value}.
form-removed: 'Diese Fragen entfallen, daher habe ich ihre Antworten entfernt: {fields}'
form-skipped: Übersprungen.
form-required: Diese Frage muss beantwortet werden.
form-still-required: Bevor wir abschließen, fehlt noch diese Antwort.
form-first: Das ist die erste Frage.
form-dropped: Gut, das habe ich nicht notiert.
form-left-out: Ich habe {value} nicht notiert.
form-not-added: Das habe ich nicht hinzugefügt.
form-whole-again: Ich bin nicht sicher, welchen Teil ich ändern soll. Bitte nennen Sie die ganze Antwort noch einmal.
form-confirm: Ich habe {value} verstanden. Stimmt das?
form-confirm-change: Soll ich „{field}“ in {value} ändern?
form-which: Meinen Sie {options}?
form-which-field: 'Das kann sein: Frage {fields}. Sagen Sie zum Beispiel „ändere Frage {number}“.'
form-what-to-change: Um eine Antwort zu ändern, sagen Sie „ändere“ und ihren Namen oder ihre Nummer.
form-another: Gibt es noch einen Eintrag?
form-another-of: Gibt es noch einen Eintrag zu „{name}“?
form-any-other: Noch etwas? Nennen Sie es, oder sagen Sie nein.
form-in-unit: (in {units})
form-range: ({least} bis {most})
form-yes-or-no: (ja oder nein)
form-so-far: 'Bisher: {value}. Mit „behalten“ bleibt es dabei.'
form-several: Sie können mehrere nennen.
form-or-other: Sie können auch eigene Worte verwenden.
form-more-options: Es gibt {count} weitere. Sagen Sie „Optionen“ für die Liste.
form-not-understood: Das habe ich leider nicht verstanden.
form-hint-choice: Bitte wählen Sie aus den Möglichkeiten.
form-hint-yes-no: Bitte antworten Sie mit Ja oder Nein.
form-hint-number: Bitte nennen Sie eine Zahl.
form-hint-integer: Bitte nennen Sie eine ganze Zahl.
form-hint-date: Bitte nennen Sie ein Datum, etwa 3. März 1962.
form-hint-time: Bitte nennen Sie eine Uhrzeit, etwa 9:30 Uhr.
form-hint-url: Bitte nennen Sie eine Internetadresse.
form-hint-email: Bitte nennen Sie eine E-Mail-Adresse.
form-hint-digits: Bitte nennen Sie die ganze Nummer, Ziffer für Ziffer.
form-hint-name: Bitte nennen Sie nur den Namen, oder buchstabieren Sie ihn.
form-hint-drug: Bitte nennen Sie den Namen des Medikaments.
form-hint-text: Bitte sagen Sie es in wenigen Worten.
form-which-unit: 'Bitte nennen Sie die Zahl mit ihrer Einheit: {units}.'
form-between: Der Wert muss zwischen {least} und {most} liegen.
form-at-least: Der Wert darf nicht unter {limit} liegen.
form-at-most: Der Wert darf nicht über {limit} liegen.
form-places: Es sind höchstens {places} Nachkommastellen möglich.
form-length: Es sind {least} bis {most} Zeichen möglich.
form-pattern: Das hat nicht das Format, das diese Frage verlangt.
form-exclusive: „{value}“ passt nicht zu einer weiteren Auswahl.
form-how-many: Hier sind {least} bis {most} Antworten nötig.
form-answers: 'Ihre Antworten:'
form-no-answers: Es ist noch nichts beantwortet.
form-no-answer: übersprungen
form-more-answers: Und {count} weitere.
form-count: Ich habe {count} Antworten. Sagen Sie „Übersicht“, um sie zu hören.
form-cannot-ask: 'Das ist erforderlich, aber ich kann es nicht abfragen: {field}'
form-submit: Soll ich das Formular absenden?
form-really-cancel: Soll ich das Formular abbrechen, ohne es abzusenden?
form-cancelled: Das Formular ist abgebrochen, und es wurde nichts abgesendet.
form-completion: Vielen Dank. Das Formular ist abgesendet.
form-score: Punktwert
form-no-score: Ein Punktwert fehlt, weil nicht alle seine Fragen beantwortet wurden.
form-incomplete: Es gilt als unvollständig, weil eine erforderliche Frage nicht gestellt werden konnte.
form-no-chart: Die Antworten stehen in keiner Patientenakte.
form-for-the-clinician: Eine Ärztin oder ein Arzt prüft Ihre Antworten, bevor Ihre Akte geändert wird.
form-proposed: 'Für die Akte vorgeschlagen:'
form-too-many-entries: Nur die ersten {most} Einträge sind für die Akte vorgeschlagen. Die übrigen stehen im Formular.
form-not-proposed: Das Formular ist abgesendet, aber die Akte war für Vorschläge nicht lesbar. Senden Sie ein beliebiges
  Wort für einen neuen Versuch.
form-as-reported: (Laut Angabe in „{title}“.)
form-takes: die Einnahme von {what}
form-nothing-proposed: Kein Eintrag aus einem Formular wartet auf Freigabe.
form-response: Die Antworten zu „{title}“.

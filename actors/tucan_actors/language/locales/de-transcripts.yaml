transcript-line: Zeile {first}.
transcript-lines: Zeilen {first}–{last}.
transcript-nothing: Bitte weiter.
transcript-visit-hint: Sagen Sie „Notiz entwerfen“, wenn Sie so weit sind. Beginnen Sie andere Anfragen mit „TUCAN,“.
transcript-meeting-hint: Sagen Sie „Protokoll erstellen“, wenn Sie so weit sind. Beginnen Sie andere Anfragen mit „TUCAN,“.
transcript-question-hint: Wenn das mir galt, beginnen Sie mit „TUCAN,“.
transcript-which-patient: Um welchen Patienten geht es? Nennen Sie ihn, bevor Sie mehr senden.
transcript-empty: Das Transkript hat noch keine Zeilen.
transcript-full: Nicht gespeichert, denn ein Transkript fasst höchstens {most} Zeichen. Fahren Sie in einer neuen Sitzung fort.
transcript-no-line: Das Transkript hat die Zeilen 1 bis {last}.
transcript-all-struck: Diese Zeilen wurden gestrichen.
transcript-struck: "{lines} gestrichen. Der nächste Entwurf lässt das weg."
transcript-subjective: Subjektiv
transcript-objective: Objektiv
transcript-assessment: Beurteilung
transcript-plan: Plan
transcript-summary: Zusammenfassung
transcript-decisions: Beschlüsse
transcript-tasks: Aufgaben
transcript-none: (nichts im Transkript gefunden)
transcript-no-owner: Niemand zuständig
transcript-by-model: "* Von einem Modell aus diesen Zeilen geschrieben."
transcript-model-failed: Das Modell ist ausgefallen. Was es nicht geschrieben hat, steht im Wortlaut des Transkripts da.
transcript-dropped: "Weggelassene Aussagen des Modells, die ihre Zeilen nicht belegen: {count}."
transcript-proposed: Vorgeschlagen und noch nicht geschrieben
transcript-go-through: Einzeln durchgehen? (ja oder nein)
transcript-not-proposed: "Nicht vorgeschlagen {lines}: {why}"
transcript-withdrawn: "Zurückgezogen, weil das Transkript es nicht mehr sagt: {summary}"
transcript-more: Es gibt weitere Vorschläge. Entscheiden Sie über diese und fragen Sie dann erneut.
transcript-still-open: "Frühere Vorschläge, die noch offen sind: {count}. Sagen Sie „Vorschläge zeigen“, um sie zu sehen."
transcript-none-open: Aus diesem Transkript ist kein Vorschlag offen.
visit-draft: SOAP-Entwurf, nicht unterschrieben. Zahlen in Klammern sind Zeilen des Transkripts.
visit-say-it: Um es anzuordnen, sagen Sie es vollständig, beginnend mit „TUCAN, {request}“.
visit-note-sign: "Diese Verlaufsnotiz unterschreiben und ablegen:\n{text}"
visit-note-signed: Die Verlaufsnotiz ist unterschrieben und abgelegt.
visit-addendum-sign: "Diesen Nachtrag zur Notiz des Besuchs unterschreiben und ablegen:\n{text}"
visit-addendum-signed: Der Nachtrag ist unterschrieben und abgelegt.
visit-open: Einen Praxisbesuch für heute eröffnen.
visit-link: Die aus dem Transkript freigegebenen Einträge werden dem Besuch zugeordnet.
visit-open-done: Ein Praxisbesuch ist eröffnet.
visit-record: Den heutigen Praxisbesuch erfassen und abschließen.
visit-record-done: Der Praxisbesuch ist erfasst und abgeschlossen.
visit-signed-already: Die Notiz zu diesen Zeilen ist bereits unterschrieben.
visit-closed-already: Dieser Besuch ist bereits abgeschlossen.
visit-nothing-to-sign: Das Transkript enthält nichts für eine Notiz.
visit-unsigned: Die Notiz ist nicht unterschrieben. Sie können auch danach noch „Notiz unterschreiben“ sagen.
visit-is-closed: Nicht gespeichert, denn dieser Besuch ist abgeschlossen. Beginnen Sie eine neue Sitzung, oder eine Anfrage mit „TUCAN,“.

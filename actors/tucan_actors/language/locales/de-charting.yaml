record: "Eintragen: {what}."
recorded: "Eingetragen: {what}."
vital-implausible: „{said}“ ist für {name} nicht plausibel. Wie lautet der richtige Wert?
vital-unit: In welcher Einheit ist „{said}“? ({units})
vital-missing: Welcher Wert gilt für {name}?
charting-unread: Es wurde nichts geschrieben, weil ein Teil der Akte ({slice}) nicht gelesen werden konnte.
charting-already: Bereits eingetragen
charting-no-entry: Dazu passt kein Eintrag dieser Akte, daher wurde nichts geändert. Nennen Sie ihn wie in der Akte.
charting-which: Welcher Eintrag?
charting-which-problem: Welche Diagnose?
charting-which-substance: Gegen welchen Stoff?
charting-which-tests: Welche Untersuchungen?
charting-which-specialty: An welche Fachrichtung?
charting-which-text: Was soll in der Notiz stehen?
charting-which-addendum: Eine signierte Notiz wird nicht geändert, sondern erhält einen Nachtrag. Wie soll er lauten?
charting-provisional: vorläufig
charting-since: seit {date}
charting-add-problem: "In die Diagnosenliste aufnehmen: {what}."
charting-added-problem: "In die Diagnosenliste aufgenommen: {what}."
charting-allergy: Allergie gegen {what}
charting-intolerance: Unverträglichkeit von {what}
charting-allergy-concerns: Achtung, dies betrifft ein aktuelles Medikament, das bis zum Absetzen aktiv bleibt
charting-ends-none-known: Damit endet der Eintrag, dass keine Allergien bekannt sind.
charting-has-allergies: Nicht eingetragen, weil die Akte eine aktive Allergie enthält. Beenden Sie diese zuerst oder markieren Sie sie als Fehleintrag
charting-none-known-any: keine bekannten Allergien
charting-none-known-drug: keine bekannten Arzneimittelallergien
charting-not-active: Nicht aktiv, daher ist nichts zu beenden
charting-before-onset: Das Ende kann nicht vor dem Beginn am {date} liegen. Fragen Sie erneut mit dem richtigen Datum.
charting-resolve: "Als abgeklungen{dated} markieren: {what}."
charting-resolved: "Als abgeklungen{dated} markiert: {what}."
charting-error: "Als Fehleintrag markieren: {what}."
charting-errored: "Als Fehleintrag markiert: {what}."
charting-scores: Der {name} hat {items} Einzelwerte von 0 bis {most} oder eine Summe von 0 bis {top}. Wie lauten die Werte?
charting-items: Einzelwerte {items}
charting-item-positive: Frage {item} positiv
charting-self-harm: Frage {item} (Gedanken an Tod oder Selbstverletzung) ist positiv. Klären Sie das Suizidrisiko jetzt, unabhängig von der Summe.
charting-band-negative: Screening negativ
charting-band-positive: Screening positiv
charting-band-minimal: minimal
charting-band-mild: leicht
charting-band-moderate: mittelgradig
charting-band-moderately-severe: ausgeprägt
charting-band-severe: schwer
charting-reason: "Grund: {reason}"
charting-due: fällig am {date}
charting-fasting: nüchtern
charting-order: "Anordnen: {what}."
charting-ordered: "Angeordnet: {what}."
charting-refer: "Überweisen an: {what}."
charting-referred: "Überweisung an: {what}."
charting-not-sent: Dies wird in der Akte vermerkt, aber nicht versendet.
charting-visit-office: Praxisbesuch
charting-visit-virtual: Fernsprechstunde
charting-visit-home: Hausbesuch
charting-visit-is-open: Heute ist bereits ein Besuch offen.
charting-no-visit: Es ist kein Besuch offen.
charting-open: "Beginnen: {what}."
charting-opened: "Begonnen: {what}."
charting-close: "Abschließen: {what}."
charting-closed: "Abgeschlossen: {what}."
charting-too-long: Eine Notiz darf höchstens {most} Zeichen haben.
charting-note: "Diese Verlaufsnotiz signieren und ablegen: „{text}“"
charting-noted: Die Verlaufsnotiz ist signiert und abgelegt.
charting-addendum: "{what} bleibt unverändert. Diesen Nachtrag dazu signieren: „{text}“"
charting-appended: Der Nachtrag zu {what} ist signiert und abgelegt.

rx-start: "Verordnen: {what}."
rx-start-done: "Verordnet: {what}."
rx-change: "{old} ändern auf {what}."
rx-change-done: "{old} geändert auf {what}."
rx-renew: "Erneut verordnen: {what}."
rx-renew-done: "Erneut verordnet: {what}."
rx-stop: "Absetzen: {what}."
rx-stop-done: "Abgesetzt: {what}."
rx-hold: "Pausieren: {what}."
rx-hold-done: "Pausiert: {what}."
rx-for: wegen {value}
rx-quantity: Menge {value}
rx-supply: Vorrat für {value}
rx-refills: Wiederholungen {value}
rx-because: "Grund: {value}"
rx-will-not-send: Es wird dokumentiert, nicht an eine Apotheke gesendet.
rx-not-sent: Es ist dokumentiert, nicht an eine Apotheke gesendet.
rx-override-note: "{warnings} Übergangen mit der Begründung: {reason}"
rx-held: Die Verordnung von {drug} ist angehalten.
rx-dropped: Es wurde nichts verordnet.
rx-ask-dose-and-frequency: Welche Dosis {drug}, und wie oft?
rx-ask-dose: Welche Dosis {drug}?
rx-ask-unit: In welcher Einheit ist die Dosis {dose}?
rx-ask-strength: Welche Wirkstärke von {drug}?
rx-ask-frequency: Wie oft soll {drug} genommen werden?
rx-did-you-mean: „{typed}“ kenne ich nicht. Meinen Sie {choices}? Nennen Sie den Namen; wiederholen Sie ihn, wenn er so stimmt.
rx-which-of-class: „{group}“ ist eine Wirkstoffklasse. Welches Medikament?
rx-which-entry: Welches meinen Sie?
rx-not-current: Die Akte führt {drug} nicht als aktuell; es wurde nichts vorgeschlagen. Welches Medikament meinen Sie?
rx-entry-gone: Dieses Medikament ist in der Akte nicht mehr aktuell. Es wurde nichts eingetragen.
rx-deceased: Laut Akte ist diese Person verstorben; es kann nichts verordnet werden.
rx-blocked-allergies: Die Allergien waren nicht vollständig lesbar; es kann nichts verordnet werden.
rx-blocked-medications: Die Medikamente waren nicht vollständig lesbar; es kann nichts verordnet oder geändert werden.
rx-blocked-patient: Die Stammdaten waren nicht lesbar; es kann nichts verordnet werden.
rx-warned: "Mit Warnung: {checks}."
rx-passed: "Bestanden: {checks}."
rx-not-checked: "Nicht geprüft: {checks}."
rx-tables: "Geprüft anhand: {tables}."
rx-starter-table: Starttabelle (von einem Modell erstellt, unvollständig)
rx-check-allergies: Allergien
rx-check-interactions: Wechselwirkungen
rx-check-duplicates: Doppelverordnung
rx-check-conditions: Diagnosen
rx-check-dose: Höchstdosis
rx-check-age: Alter
rx-check-kidneys: Nierenfunktion
rx-check-pregnancy: Schwangerschaft
rx-check-unread: "Ein Teil der Akte war nicht lesbar, daher entfiel diese Prüfung: {check}."
rx-allergy: Allergie gegen {allergy}; {drug} ist oder enthält diesen Stoff.
rx-allergy-proposed: "{allergy} (vorgeschlagen, noch nicht erfasst)"
rx-allergy-class: "Allergie gegen {allergy}, und {drug} gehört zur selben Gruppe: {group}."
rx-allergy-cross: "Allergie gegen {allergy}, die auch {drug} betreffen kann: {risk}."
rx-allergy-unknown: "Eine Allergie ließ sich nicht mit diesem Medikament vergleichen: {allergy}."
rx-interaction: "Wechselwirkung von {drug} mit {other}: {risk}."
rx-duplicate: Nimmt bereits {other}.
rx-duplicate-class: "Nimmt bereits {other} aus derselben Klasse: {group}."
rx-forbidden: Laut Akte darf {other} nicht gegeben werden.
rx-condition: Diagnose {condition} mit {drug}
rx-max-daily-mg: Bis zu {amount} mg {drug} am Tag liegen über der Höchstdosis von {limit} mg
rx-max-weekly-mg: Bis zu {amount} mg {drug} in der Woche liegen über der Höchstdosis von {limit} mg
rx-age: Alter {age} mit {drug}
rx-kidneys: eGFR {value} am {when}, bei einer Grenze von {limit} für {drug}
rx-pregnant: Die Akte zeigt eine Schwangerschaft, {sign}; für {drug}
rx-was-stopped: Die Akte führt {drug} als abgesetzt{reason}.
rx-frequency-missing: Die Häufigkeit fehlt. Um sie anzugeben, mit Nein antworten und neu verordnen.
rx-other-records: Diese Person hat weitere Akten, deren Allergien und Medikamente nicht geprüft wurden.
rx-outside: „{drug}“ ist in der Tabelle der Wechselwirkungen nicht erfasst.
rx-not-covered: "{names} ist nicht erfasst"
rx-others-not-covered: "nicht erfasste aktuelle Medikamente: {names}"
rx-not-recognised: "{name} ist nicht als Medikament bekannt"
rx-class-unknown: nur nach Namen, da die Klasse von {drug} unbekannt ist
rx-nothing-recorded: nichts dokumentiert
rx-unread: ein Eintrag war nicht lesbar
rx-no-rule: nicht erfasst
rx-no-milligrams: die Dosis je Wirkstoff in mg ist unbekannt
rx-no-frequency: keine Häufigkeit
rx-child: Kinderdosis
rx-age-unknown: kein Geburtsdatum
rx-no-creatinine: kein aktuelles Kreatinin, keine aktuelle eGFR
rx-pregnancy-unknown: kein aktueller Status
rx-needs-name: Ein neues Medikament braucht seinen Namen, nicht die Kennung eines Eintrags.

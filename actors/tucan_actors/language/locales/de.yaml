messages:
  # Dates and periods
  on-day: am {date}
  in-period: im Zeitraum {date}
  undated: ohne Datum
  from-to: vom {first} bis {last}
  from: seit {first}
  up-to: bis {last}
  among-the-last: unter den letzten {count} Werten
  dated-by-first-record: Der erste Eintrag zu {name} ist vom {date}.
  dated-by-end: Das Enddatum von {name} ist der {date}.
  dated-by-onset: Der Beginn von {name} ist der {date}.
  dated-by-latest: Der letzte Eintrag zu {name} ist vom {date}.
  change-since: "Von diesem bis zum letzten Wert: {change}."
  last-before: Zuletzt vor diesem Zeitraum
  age-then: "Alter am {date}: {age}."
  ago: "Seit dem {date} vergangen: {span}."
  in-between: "Dazwischen: {span}."
  span-years: "{count} Jahre"
  span-years-1: 1 Jahr
  span-months: "{count} Monate"
  span-months-1: 1 Monat
  span-days: "{count} Tage"
  span-days-1: 1 Tag
  no-daily-total: Die Tagesdosis wird nicht aus Stärke und Einnahmehinweis errechnet.
  and: und
  # What is not known
  unnamed: Eintrag ohne Bezeichnung
  unnamed-Allergy: unbekannte Substanz
  unnamed-Medication: Medikament ohne Bezeichnung
  unnamed-Encounter: Behandlungskontakt
  unnamed-Visit: Behandlungskontakt
  unread: "{what}: gerade nicht lesbar und daher unbekannt. Bitte sehen Sie direkt in der Akte nach."
  forbidden: "{what}: Die Rolle „{role}“ darf dies nicht einsehen."
  malformed: Einige Einträge sind fehlerhaft und nicht lesbar ({references}); die Angaben können unvollständig sein.
  none-readable: "{what}: nicht lesbar."
  nothing-recorded: "{what}: nichts dokumentiert."
  nothing-for-relative: "Familienanamnese ({relative}): nichts dokumentiert."
  past-exist: "{what} sind dokumentiert; fragen Sie bei Bedarf danach."
  cut-short: "Die Liste ist gekürzt. Weitere Einträge: {count}."
  no-drug-allergy: Keine Arzneimittelallergien bekannt.
  no-food-allergy: Keine Nahrungsmittelallergien bekannt.
  no-environment-allergy: Keine Umweltallergien bekannt.
  no-latex-allergy: Keine Latexallergie bekannt.
  other-allergies: Zu anderen Allergien ist nichts dokumentiert.
  # Measurements
  no-value: ohne Wert
  no-systolic: systolischer Wert nicht dokumentiert
  no-partner: der zugehörige Wert ist unklar, da mehrere zur selben Zeit dokumentiert sind
  no-diastolic: diastolischer Wert nicht dokumentiert
  old: älter als ein Jahr
  no-result: Für {test} ist{during} kein Ergebnis dokumentiert.
  no-readable-result: Unter den lesbaren Einträgen ist kein Ergebnis für {test}{during}.
  only-similar: "Nichts ist als {test} kodiert, die Akte enthält aber eine ähnliche Bezeichnung:"
  under-that-name: "Der letzte Wert mit der Bezeichnung „{name}“ war {value}."
  not-in-panel: "Nicht dokumentiert: {tests}."
  latest: "{test}, letzter Wert{during}: {value}."
  previous: "{test}, vorletzter Wert{during}: {value}."
  nth: "{test}, {n}. Wert{during}, vom neuesten an gezählt: {value}."
  first: "{test}, erster dokumentierter Wert{during}: {value}."
  too-few: "Für {test} ist{during} kein früheres Ergebnis dokumentiert (Ergebnisse insgesamt: {count})."
  highest: "{test}, höchster Wert{during}: {value}."
  lowest: "{test}, niedrigster Wert{during}: {value}."
  highest-systolic: "{test}, höchster Wert{during} (nach dem systolischen Wert): {value}."
  lowest-systolic: "{test}, niedrigster Wert{during} (nach dem systolischen Wert): {value}."
  same-value: "Derselbe Wert auch am: {dates}."
  mean: "{test}, Mittelwert{during}: {value} (n = {count}, {first} bis {last})."
  with-preliminary: Darin sind vorläufige Ergebnisse enthalten.
  results: "{test}{during} (n = {count}), neueste zuerst"
  trend: "{test}{during}, älteste zuerst"
  skipped-between: "{count} Ergebnisse nach dem ersten werden nicht angezeigt."
  trend-up: "Anstieg vom ersten zum letzten Wert: {change}."
  trend-down: "Rückgang vom ersten zum letzten Wert: {change}."
  trend-changed: "Veränderung vom ersten zum letzten Wert: {change}."
  trend-level: Der erste und der letzte Wert sind gleich.
  no-trend: Ein einzelnes Ergebnis zeigt keinen Verlauf.
  compared-in: Die Ergebnisse haben verschiedene Einheiten und wurden in {unit} verglichen.
  several-units: Die Ergebnisse haben verschiedene Einheiten; verglichen wird nur innerhalb einer Einheit.
  left-out: Nicht vergleichbar, daher nicht berücksichtigt
  maybe-in-period: Für eine Zuordnung zu ungenau datiert
  last-with-value: "Das letzte Ergebnis mit Wert: {value}."
  last-final: "Das letzte nicht vorläufige Ergebnis: {value}."
  same-time: Nicht sicher älter
  earlier-unlike: Ein früheres Ergebnis weicht ab
  also-undated: Außerdem dokumentiert
  within-range: Das liegt im Referenzbereich.
  outside-range: Das liegt außerhalb des Referenzbereichs.
  no-range: Dazu ist weder ein Referenzbereich noch eine Bewertung dokumentiert.
  older-tests: "Parameter, zu denen es nur ältere Ergebnisse gibt: {count}."
  abnormal: "{among}, auffällig oder außerhalb des Referenzbereichs"
  none-abnormal: "{among}: Keiner der {count} beurteilbaren Werte ist auffällig oder außerhalb des Referenzbereichs."
  not-judged: "Nicht beurteilt, da weder eine Bewertung noch ein eindeutiger Referenzbereich vorliegt: {tests}."
  report-results: Ergebnisse
  bmi: BMI {value} kg/m², berechnet aus Gewicht {weight} und Größe {height}.
  egfr: eGFR {value} mL/min/1.73 m², berechnet (CKD-EPI 2021) aus Kreatinin {creatinine}, {sex}, damals {age} Jahre alt.
  not-calculable: "{test} lässt sich nicht berechnen: {reason}."
  input-missing: für {test} ist kein Wert dokumentiert
  input-unusable: beim letzten Ergebnis für {test} fehlt das Datum, ein plausibler genauer Wert oder eine bekannte Einheit
  height-outgrown: bei Kindern müssen Größe und Gewicht im Abstand von höchstens drei Monaten gemessen sein
  egfr-adults: die Formel gilt für Erwachsene, deren Geburtsdatum und Geschlecht dokumentiert sind
  # Entries
  most-recent: "{heading}, die neuesten"
  latest-entry: "{heading}, letzter Eintrag"
  previous-entry: "{heading}, vorletzter Eintrag"
  first-entry: "{heading}, erster Eintrag"
  latest-one: Zuletzt
  previous-one: Davor
  first-one: Zuerst
  nth-entry: "{heading}, {n}. Eintrag vom neuesten an"
  none-earlier: Nichts Früheres ist erfasst als
  on-record: "{what} laut Akte{during}"
  begun: "{what} mit Beginn{during}"
  none-certain: "{what}: nichts Sicheres."
  other-entries: Weitere Einträge
  own-doctor: Hausärztliche Betreuung
  found: Dokumentiert
  found-current: Aktuell
  found-past: In der Vorgeschichte
  yes-found: Ja
  yes-found-current: Ja
  yes-found-past: Ja, in der Vorgeschichte
  unsure: Dokumentiert, aber nicht gesichert
  long-listed: Als aktiv geführt, obwohl der Beginn lange zurückliegt
  not-found: "Zu {term} wurde{during} kein Eintrag gefunden unter: {where}."
  not-found-readable: "{where}: nicht vollständig lesbar; der lesbare Teil enthält{during} keinen Eintrag zu {term}."
  not-begun: Für später verordnet
  longer-name: Unter einem längeren Namen, der etwas anderes bedeuten kann
  side-unclear: Dokumentiert, aber bitte die Seite prüfen
  only-close: Nicht als „{term}“ geführt, aber unter einem ähnlichen Namen
  not-now-else: "Abgesehen davon wurde unter {where} kein aktueller Eintrag zu {term} gefunden."
  not-now: "Zu {term} wurde kein aktueller Eintrag gefunden unter: {where}."
  same-class: Achtung, Allergie gegen einen verwandten Wirkstoff
  beyond: "{test}, {side} {limit}, bei {count} von {total} Ergebnissen"
  bound-above: über
  bound-below: unter
  bound-at-least: mindestens
  bound-at-most: höchstens
  systolic: systolisch
  other-scale: Der Grenzwert hat keine Einheit und könnte in einer anderen gemeint sein, daher wird nicht gezählt.
  no-verdict: Ob das Ziel erreicht ist, wird nicht beurteilt.
  unlisted: Andere Namen dafür sind nicht bekannt; bitte die Liste prüfen.
  for-problem: "{what} mit {problem} als dokumentiertem Grund ({count})"
  none-for-problem: "{what}: Kein Eintrag nennt {problem} als Grund."
  only-current: "{what} (aktuell)"
  began-at-its-end: Begonnen binnen eines Monats um dessen Ende
  ended-at-its-start: Beendet binnen eines Monats um dessen Beginn
  of-its-kind: Aus derselben Klasse oder aus demselben Grund
  no-switch: Ob eines das andere ersetzt hat, wird nicht beurteilt.
  none-around: Kein anderes Medikament gehört zu dessen Klasse, hat dessen Grund oder ist auf dessen Beginn oder Ende datiert.
  by-words: Einträge mit den Wörtern „{words}“{during}
  other-words: Nach Einträgen mit anderen Wörtern wurde nicht gesucht.
  none-of-its-own: "{what}: nichts dokumentiert in dieser Liste."
  just-before: Kurz vor diesem Zeitraum
  peak-between: "Vom höchsten Wert, {value}, bis zum letzten: {change}."
  low-between: "Vom niedrigsten Wert, {value}, bis zum letzten: {change}."
  dated-by-change: Die einzige Dosisänderung, ob nach oben oder unten, ist die auf {name} am {date}.
  usual-for-it: Wird oft dafür gegeben, der Eintrag sagt es aber nicht
  no-reason-given: "Kein Grund erfasst für: {names}."
  tested-for: Ein Ergebnis mit diesem Namen
  as-a-level: Spiegel
  as-a-vaccine: Als Impfung
  with-that-specialty: Termine und Überweisungen mit dieser Fachrichtung
  or-a-visit: Falls die Kindervorsorge gemeint ist, die letzte
  in-a-combination: Aktuell, als Kombination mit {drug}
  none-fatal: Nichts davon ist als Todesursache erfasst.
  no-courses: Das sind Einträge; nicht jeder muss genau eine Behandlung sein.
  other-reasons: Mit anderem oder ohne Grund
  recorded-on: dokumentiert {date}
  may-have-ended: Nicht als abgesetzt vermerkt, aber möglicherweise beendet
  on-hold: Pausiert
  on-the-day-of-birth: Am Tag der Geburt
  measured-then: In dieser Zeit gemessen
  measured-by-it: Ergebnisse, die eine solche Untersuchung liefert
  measured-extremes: Höchster und niedrigster Wert des zugehörigen Tests
  from-before: Begann früher und war noch gelistet
  measured-abnormal: Markiert oder außerhalb des Bereichs
  reports-then: Berichte dieses Tages
  ended: "{what}, beendet{during}"
  is-refuted: Nicht aufrechterhalten, als widerlegt markiert
  is-not-done: Nicht durchgeführt
  as-a-result: Als Befund eingetragen
  earliest: "Der früheste davon: {value}."
  earlier-abnormal: Weitere letzte Werte des vergangenen Jahres, die markiert sind oder außerhalb ihres Bereichs liegen
  preliminary: Vorläufige Befunde
  none-preliminary: Kein letzter Laborwert ist als vorläufig markiert.
  crcl: Kreatinin-Clearance {value} mL/min, berechnet (Cockcroft-Gault, tatsächliches Gewicht) aus Kreatinin {creatinine}, Gewicht {weight}, {sex}, damals {age} Jahre alt.
  not-narrowed: Die Antwort ist nicht auf „{words}“ eingegrenzt.
  critical: "{among}, als kritisch markiert"
  none-critical: "{among}: Keiner ist als kritisch markiert."
  not-critical: Weitere Werte
  allergies-medication: Arzneimittelallergien
  allergies-food: Nahrungsmittelallergien
  allergies-environment: Umweltallergien
  allergies-unsorted: Allergien, deren Art nicht dokumentiert ist
  allergies-other: Weitere Allergien
  none-marked: "{label}: Kein Eintrag ist als {sort} gekennzeichnet."
  lacks: Der Eintrag nennt {what}.
  lacks-latest: Der neueste Eintrag nennt {what}.
  lacks-all: Die gezeigten Einträge nennen {what}.
  lacks-some: "Die gezeigten Einträge nennen {what} für: {names}."
  lacks-others: Wo nichts angegeben ist, nennt der Eintrag {what}.
  see-note: Eine dabei gezeigte Notiz kann mehr sagen.
  see-notes: Die Notizen zum Besuch können mehr sagen.
  also-told: Im Einzelnen
  at-that-visit: Beim Besuch {when} dokumentiert
  that-day: Besuch an diesem Tag
  as-allergy: In der Allergieliste
  related-persons: Eine Kontaktperson ist nicht benannt, aber diese Bezugspersonen
  no-route: "Ohne Angabe der Anwendungsart, also vielleicht nicht „{sort}“: {names}."
  is-confirmed: "Als bestätigt vermerkt: {names}."
  not-confirmed: "Nicht als bestätigt vermerkt: {names}."
  its-report: Der Befund dazu
  report-unread: Dazu gibt es einen Befund, der hier nicht gezeigt wird; suchen Sie ihn in den Notizen.
  same-day: Ergebnisse dieses Tages
  past-of-note: Wichtige frühere Diagnosen
  only-sort: "Nur passende Einträge: {sort}."
  converted: Das sind {value} {unit}.
  claims-unpaid: "Eingereichte Abrechnungen ohne dokumentierte Zahlung: {count}."
  some-not-shown: Vorläufige oder gesperrte Einträge werden hier nicht gezeigt, falls es solche gibt. Die Praxis gibt Ihnen gern Auskunft.
  no-series: Ob die Impfserie vollständig ist, wird nicht beurteilt.
  no-safety: Ob die Gabe unbedenklich ist, wird nicht beurteilt.
  circumstances: Soziale Angaben in der Diagnosenliste
  past-circumstances: Frühere soziale Angaben, jeweils die letzte
  only-circumstances: Außer sozialen Angaben ist keine aktive Diagnose dokumentiert.
  no-schedule: Ob eine Auffrischung oder Wiederholung fällig ist, wird nicht beurteilt.
  related: Möglicherweise verwandt
  kept-elsewhere: An anderer Stelle der Akte
  may-include: Achtung, das kann es einschließen
  without-a-value: In einem Befund oder als Maßnahme
  in-directions: Genannt in der Dosierungsanweisung von
  only-as-procedure: Nur als Eingriff dokumentiert; ob es noch liegt, ist nicht bekannt
  no-findings: Der Eintrag selbst nennt keinen Befund; er kann bei den Ergebnissen oder in einer Notiz stehen.
  nearest: Zeitlich am nächsten
  outside-period: Der letzte Eintrag überhaupt
  not-identified: Diese Einträge ließen sich nicht zuordnen; bitte prüfen Sie sie selbst
  mentioned: An anderer Stelle der Akte erwähnt
  mentioned-later: Später an anderer Stelle der Akte erwähnt
  more-mentions: Es gibt weitere Erwähnungen.
  not-searched: Die übrige Akte ließ sich gerade nicht durchsuchen; es kann an anderer Stelle erfasst sein.
  no-resource: Diese Ressource gibt es in dieser Akte nicht.
  resource-cut: (gekürzt)
  # The person
  patient-details: Stammdaten
  years-old: "{count} Jahre alt"
  months-old: "{count} Monate alt"
  age: "{age} (geboren {date})."
  born: Geboren {date}.
  born-inline: geb. {date}
  deceased: Verstorben; das Datum ist nicht dokumentiert.
  died: Verstorben {when}.
  died-aged: Verstorben {when}, {age}.
  no-death: Ein Todesfall ist nicht dokumentiert.
  no-mrn: Keine Kennung ist als Patientennummer ausgewiesen. Kennungen
  detail-absent: "{label}: nicht dokumentiert."
  # Which patient
  which-patient: Wen meinen Sie? Bitte nennen Sie Namen, Geburtsdatum oder Patientennummer.
  which-of: Es kommen mehrere Personen infrage. Wen meinen Sie
  too-many: "Mindestens {count} Personen kommen infrage. Bitte ergänzen Sie Vornamen, Geburtsdatum oder Patientennummer."
  near-name: Niemand heißt so. Meinen Sie {named}?
  near-names: Niemand heißt so. Falls Sie eine dieser Personen meinen, nennen Sie bitte die Nummer
  no-such-patient: Dazu wurde niemand gefunden. Bitte prüfen Sie die Schreibweise oder nennen Sie Geburtsdatum oder Patientennummer.
  unknown-patient-id: In dieser Praxis hat niemand diese ID. Wen meinen Sie?
  one-at-a-time: Sie haben mehrere Personen genannt. Wen meinen Sie?
  other-chart-open: Die Anfrage nennt {named}, wurde aber mit der Akte einer anderen Person gesendet. Wen meinen Sie?
  may-name-another: "„{words}“ ist auch der Name einer anderen Person in der Kartei. Wenn Sie diese meinen, setzen Sie Herr oder Frau vor den Namen; andernfalls formulieren Sie bitte anders."
  own-record-only: Sie können nur zu Ihrer eigenen Akte Fragen stellen.
  no-charts: Die Rolle „{role}“ darf keine Akten einsehen.
  none-by-that-search: >-
    Es wurde niemand gefunden. Gesucht wird nach ganzen Namen, dem Geburtsdatum als JJJJ-MM-TT oder der Patientennummer,
    nicht nach Namensteilen, Alter, Telefonnummer oder Adresse.
  patients-found: Patientinnen und Patienten
  # Understanding
  did-you-mean: "„{typed}“ ähnelt mehreren Bezeichnungen. Meinen Sie {choices}?"
  or: oder
  read-as: „{typed}“ wird als „{mended}“ gelesen.
  needs-model: >-
    Ohne Sprachmodell konnte ich das nicht vollständig verstehen, und es ist keines verbunden. Ohne Modell verstehe ich
    nur Englisch: einfache Fragen zur Akte („last A1c“) und einfache Aufträge zum Eintragen, Verordnen, Buchen, für
    Briefe, Abrechnung und Suche. Ein Modell verbinden Sie mit `tucan model set --url URL --name NAME`.
  cancelled: Die Anfrage wurde abgebrochen.
  # The model
  left-out-by-check: (Ein Teil der Antwort des Modells wurde weggelassen, weil die Akte ihn nicht belegt.)
  nothing-supported: Das Modell hat keine Antwort gegeben, die die Akte belegt. Bitte formulieren Sie die Frage anders.
  model-cut: (Die Antwort des Modells wurde gekürzt.)
  model-failed: Das Modell hat seine Antwort nicht beendet.
  not-latest: nicht der neueste Wert
  # Small talk
  talk-greeting: Guten Tag. Was möchten Sie wissen?
  talk-thanks: Gern geschehen.
  talk-goodbye: Auf Wiedersehen.
  talk-are-you-a-bot: Ich bin TUCAN, der automatische Assistent der Praxis, und kein Mensch.
  talk-help: >-
    Ich beantworte Fragen aus der Patientenakte, mit Datum und Quelle. Zum Beispiel: „letzter HbA1c“, „höchster Blutdruck
    in diesem Jahr“, „Allergien und aktuelle Medikation“, „Nimmt sie ein Statin?“ oder „Akte zusammenfassen“. Ohne
    verbundenes Sprachmodell verstehe ich solche Fragen nur auf Englisch, etwa „last A1c“.
  talk-change-language: Ich antworte auf Deutsch.
  talk-which-language: Ich kann auf Deutsch oder Englisch antworten. Was ist Ihnen lieber?
  talk-nothing-to-repeat: Ich habe noch nichts gesagt.
  talk-cancel: In Ordnung, ich habe das verworfen.
  talk-nothing-to-cancel: >-
    Es war nichts offen, also habe ich nichts geändert. Wenn Sie etwas absagen möchten, etwa einen Termin, nennen Sie es.
  talk-nothing-open: Im Moment wartet nichts auf ein Ja oder Nein. Was möchten Sie wissen?

variants:
  after-doubts:
    not-in-panel: "Unter keinem dafür bekannten Namen erfasst: {tests}."
    no-result: Unter einem dafür bekannten Namen ist{during} kein Ergebnis für {test} erfasst.
  after-death:
    found-current: Zuletzt als aktiv geführt
  period-searched:
    from-to: im Zeitraum {first} bis {last}
    from: im Zeitraum seit {first}
    up-to: im Zeitraum bis {last}

words:
  status.unknown: Status unbekannt
  status.on-hold: pausiert
  status.not-taken: nicht eingenommen
  status.do-not-give: darf laut Anordnung nicht gegeben werden
  status.not-done: nicht durchgeführt
  status.in-progress: laufend
  status.noshow: nicht erschienen
  status.registered: Ergebnis ausstehend
  status.remission: in Remission
  # Drugs and procedures share this word, so it cannot be "abgesetzt".
  status.stopped: beendet
  status.completed: abgeschlossen
  status.cancelled: storniert
  status.entered-in-error: irrtümlich erfasst
  status.draft: Entwurf
  status.intended: vorgesehen
  status.active: aktiv
  status.inactive: inaktiv
  status.resolved: abgeklungen
  status.recurrence: erneut aufgetreten
  status.relapse: Rezidiv
  status.refuted: ausgeschlossen
  status.unconfirmed: unbestätigt
  status.presumed: vermutet
  status.preliminary: vorläufig
  status.partial: Teilbefund
  status.final: endgültig
  status.corrected: korrigiert
  status.amended: geändert
  status.appended: ergänzt
  status.superseded: ersetzt
  status.requested: angefordert
  status.received: eingegangen
  status.accepted: angenommen
  status.rejected: abgelehnt
  status.ready: bereit
  status.failed: fehlgeschlagen
  status.revoked: widerrufen
  status.expired: abgelaufen
  status.suspended: ausgesetzt
  status.preparation: in Vorbereitung
  status.proposed: vorgeschlagen
  status.planned: geplant
  status.pending: noch nicht bestätigt
  status.waitlist: auf der Warteliste
  status.booked: gebucht
  status.arrived: eingetroffen
  status.checked-in: angemeldet
  status.triaged: ersteingeschätzt
  status.onleave: beurlaubt
  status.fulfilled: wahrgenommen
  status.finished: beendet
  status.billable: abrechenbar
  status.not-billable: nicht abrechenbar
  status.billed: abgerechnet
  status.issued: gestellt
  status.balanced: beglichen
  status.aborted: abgebrochen
  verification.unconfirmed: unbestätigt
  verification.provisional: Verdachtsdiagnose
  verification.differential: Differenzialdiagnose
  verification.refuted: ausgeschlossen
  severity.mild: leicht
  severity.moderate: mittelschwer
  severity.severe: schwer
  criticality.high: hohes Risiko
  criticality.low: Kritikalität gering
  criticality.unable-to-assess: Risiko nicht eingeschätzt
  priority.urgent: dringend
  priority.asap: schnellstmöglich
  priority.stat: sofort
  setting.emergency: Notfall
  setting.inpatient: stationär
  setting.observation: zur Beobachtung
  setting.virtual: Fernbehandlung
  setting.home: Hausbesuch
  relative.mother: Mutter
  relative.father: Vater
  relative.parent: Elternteil
  relative.sister: Schwester
  relative.brother: Bruder
  relative.sibling: Geschwister
  relative.son: Sohn
  relative.daughter: Tochter
  relative.child: Kind
  relative.grandmother: Großmutter
  relative.grandfather: Großvater
  relative.grandparent: Großelternteil
  relative.maternal grandmother: Großmutter mütterlicherseits
  relative.maternal grandfather: Großvater mütterlicherseits
  relative.paternal grandmother: Großmutter väterlicherseits
  relative.paternal grandfather: Großvater väterlicherseits
  relative.aunt: Tante
  relative.uncle: Onkel
  relative.cousin: Cousin oder Cousine
  relative.husband: Ehemann
  relative.wife: Ehefrau
  relative.spouse: Partnerin oder Partner
  risk.high: hoch
  risk.low: gering
  risk.unable-to-assess: nicht eingeschätzt
  use.home: privat
  use.mobile: mobil
  use.work: dienstlich
  use.temp: vorübergehend
  detail.identifiers: Kennungen
  sex.female: weiblich
  sex.male: männlich
  sex.other: divers
  sex.unknown: Geschlecht unbekannt
  role.clinician: Behandelnde
  role.staff: Praxispersonal
  role.patient: Patient
  role.guest: Gast
  role.admin: Administration
  ahead: in der Zukunft datiert
  self_reported: laut eigener Angabe
  lapsed: dieses Enddatum ist verstrichen
  intolerance: Unverträglichkeit
  fatal: hat zum Tod beigetragen
  goal: Ziel
  referral: Überweisung
  mine: Ihnen zugewiesen
  unacknowledged: noch nicht bestätigt
  resource.Condition: Diagnosen
  resource.Observation: Befund
  resource.Procedure: Eingriff
  resource.Encounter: Besuch
  resource.DocumentReference: Notiz
  resource.DiagnosticReport: Bericht
  resource.Composition: Zusammenfassung
  resource.MedicationRequest: Verordnung
  resource.MedicationStatement: Medikationsliste
  resource.MedicationAdministration: Verabreichung
  resource.MedicationDispense: Abgabe
  resource.Immunization: Impfung
  resource.AllergyIntolerance: Allergien
  resource.CarePlan: Behandlungsplan
  resource.CareTeam: Behandlungsteam
  resource.Goal: Ziel
  resource.Device: Hilfsmittel
  resource.ImagingStudy: Bildgebung
  resource.ServiceRequest: Anforderung
  resource.FamilyMemberHistory: Familienanamnese
  resource.QuestionnaireResponse: Fragebogen
  resource.RelatedPerson: Bezugsperson
  resource.Claim: Abrechnung
  detail.birth-date: Geburtsdatum
  detail.sex: Geschlecht
  detail.mrn: Patientennummer
  detail.phone: Telefon
  detail.email: E-Mail
  detail.address: Anschrift
  detail.next-of-kin: Kontaktperson
  detail.language: Sprache
  detail.name: Name
  detail.maiden-name: Geburtsname
  deceased: verstorben
  lacks.dose: keine Dosierung
  lacks.why: keinen Grund
  lacks.why-stopped: keinen Grund für das Absetzen
  lacks.prescriber: keine verordnende Person
  lacks.who: keine behandelnde Person
  lacks.where: keinen Ort
  lacks.side: keine Seite
  lacks.when: kein Datum
  lacks.end: kein Enddatum
  lacks.reaction: keine Reaktion
  lacks.severity: keinen Schweregrad
  lacks.stage: kein Stadium
  lacks.outcome: kein Ergebnis
  lacks.time: keine Uhrzeit
  lacks.refills: keine Zahl von Wiederholungen
  lacks.lot: keine Chargennummer
  detail.marital-status: Familienstand

topics:
  allergies: {name: Allergien, current: Allergien, one: Allergie, past: Inaktive oder abgeklungene Allergien, no-current: Aktive Allergien, no-past: Frühere Allergien, none-known: Keine Allergien bekannt.}
  medications: {name: Medikation, current: Aktuelle Medikation, one: Aktuelle Medikation, left-active: Zuletzt als aktiv geführte Medikation, past: Frühere Medikamente, no-current: Aktuelle Medikation, no-past: Frühere Medikamente, none-known: Keine Medikation bekannt.}
  conditions: {name: Diagnosen, current: Aktuelle Diagnosen, one: Aktuelle Diagnose, left-active: Zuletzt als aktiv geführte Diagnosen, past: Frühere Diagnosen, no-current: Aktuelle Diagnosen, no-past: Frühere Diagnosen, none-known: Keine Erkrankungen bekannt.}
  immunizations: {name: Impfungen, latest: Letzte Impfung, all: Impfungen, none-known: Keine Impfungen bekannt.}
  procedures: {name: Eingriffe und Maßnahmen, latest: Letzter Eingriff, all: Eingriffe und Maßnahmen, none-known: Keine Eingriffe bekannt.}
  encounters: {name: Behandlungskontakte, latest: Letzter Besuch, all: Behandlungskontakte}
  office-visits: {name: Praxisbesuche, latest: Letzter Praxisbesuch, all: Praxisbesuche}
  admissions: {name: Krankenhausaufenthalte, latest: Letzter Krankenhausaufenthalt, all: Krankenhausaufenthalte}
  emergencies: {name: Notfallbehandlungen, latest: Letzte Notfallbehandlung, all: Notfallbehandlungen}
  scheduling: {name: Termine, latest: Letzter Termin, all: Termine, current: Anstehende Termine, next: Nächster Termin, past: Frühere Termine, no-current: Anstehende Termine, no-past: Frühere Termine}
  visit: {name: Laufender Behandlungskontakt, current: Laufender Behandlungskontakt, past: Frühere Behandlungskontakte, no-past: Frühere Behandlungskontakte}
  family-history: {name: Familienanamnese, current: Familienanamnese, past: Familienanamnese, no-past: Familienanamnese}
  social-history: {name: Sozialanamnese, current: Sozialanamnese, all: Sozialanamnese}
  vitals: {name: Vitalwerte, current: Letzte Vitalwerte, all: Vitalwerte}
  labs: {name: Laborwerte, current: Letzte Laborwerte, all: Laborwerte}
  assessments: {name: Fragebögen und Scores, current: Letzte Fragebögen und Scores, all: Fragebögen und Scores}
  diagnostic-reports: {name: Befunde, all: Befunde}
  imaging: {name: Bildgebung, latest: Letzte Bildgebung, all: Bildgebung}
  documents: {name: Notizen und Arztbriefe, all: Notizen und Arztbriefe}
  orders: {name: Aufträge, current: Offene Aufträge, past: Nicht mehr offene Aufträge, no-current: Offene Aufträge, no-past: Nicht mehr offene Aufträge}
  referrals: {name: Überweisungen, current: Offene Überweisungen, past: Nicht mehr offene Überweisungen, no-current: Offene Überweisungen, no-past: Nicht mehr offene Überweisungen}
  care-plans: {name: Behandlungspläne, current: Aktuelle Behandlungspläne und Ziele, past: Frühere Behandlungspläne und Ziele, no-current: Aktuelle Behandlungspläne, no-past: Frühere Behandlungspläne}
  goals: {name: Ziele, current: Aktuelle Ziele, past: Frühere Ziele, no-current: Aktuelle Ziele, no-past: Frühere Ziele}
  care-team: {name: Behandlungsteam, current: Behandlungsteam, past: Frühere Mitglieder des Behandlungsteams, no-current: Aktuelles Behandlungsteam, no-past: Frühere Mitglieder des Behandlungsteams}
  devices: {name: Implantate und Hilfsmittel, current: Implantate und Hilfsmittel, past: Nicht mehr genutzte Implantate und Hilfsmittel, no-current: Genutzte Implantate und Hilfsmittel, no-past: Frühere Implantate und Hilfsmittel, none-known: Keine Implantate oder Hilfsmittel bekannt.}
  flags: {name: Warnhinweise, current: Warnhinweise, one: Warnhinweis, past: Frühere Warnhinweise, no-current: Aktive Warnhinweise, no-past: Frühere Warnhinweise}
  consents: {name: Einwilligungen und Verfügungen, current: Einwilligungen und Verfügungen, past: Nicht geltende Einwilligungen, no-current: Geltende Einwilligungen, no-past: Frühere Einwilligungen}
  insurance: {name: Versicherung, current: Versicherung, past: Frühere Versicherungen, no-current: Bestehende Versicherung, no-past: Frühere Versicherungen}
  billing: {name: "Leistungen, Abrechnungen und Rechnungen", all: "Leistungen, Abrechnungen und Rechnungen", current: "Offene Leistungen, Abrechnungen und Rechnungen", no-current: "Offene Leistungen, Abrechnungen und Rechnungen"}
  tasks: {name: Aufgaben, current: Offene Aufgaben, past: Nicht mehr offene Aufgaben, no-current: Offene Aufgaben, no-past: Nicht mehr offene Aufgaben}

details:
  Reading: ["bis {until}", "{ahead}", "{status}", "{interpretation}", "Referenzbereich {range}", "Notiz: {note}"]
  Allergy: ["Reaktion auf {substances}", "{reactions}", "{severity}", "{criticality}", "stärkste Reaktion {worst}, Kritikalität {risk}", "{intolerance}", "{status}", "Notiz: {note}"]
  Medication: ["{dose}", "verordnet {prescribed}", "Eintrag vom {stated}", "{status}", "wegen {reason}", "vom {date}", "erstmals dokumentiert {since}", "Beginn erst {starts}", "bis {until}", "Grund ({status}): {stop_reason}", "{lapsed}", "Rezept abgelaufen {valid_until}", "Rezept gültig bis {valid_to}", "ersetzt durch {replaced_by}", "aber in einem späteren Eintrag vom {contradicted} abgesetzt", "durch {prescriber}", "{self_reported}", "Notiz: {note}"]
  Condition: ["{site}", "{stage}", "{verification}", "{severity}", "{status}", "Beginn {onset_date}", "Beginn {when_in_words}", "dokumentiert {recorded_date}", "bis {until}", "Ende: {until_in_words}", "Notiz: {note}"]
  Dose: ["{date}", "{when_in_words}", "{ahead}", "{status}", "{reason}", "Reaktion: {reactions}", "Notiz: {note}"]
  Procedure: ["{site}", "{date}", "{when_in_words}", "bis {until}", "{ahead}", "{status}", "wegen {reason}", "Ergebnis: {outcome}", "Komplikation: {complications}", "Nachsorge: {follow_up}", "Notiz: {note}"]
  Encounter: ["{date}", "{ahead}", "{setting}", "bis {discharged}", "{status}", "wegen {reason}", "bei {practitioners}"]
  Visit: ["seit {time}", "wegen {reason}", "bei {practitioners}", "erfasst: {captured}"]
  Appointment: ["{time}", "{status}", "wegen {reason}", "bei {practitioners}", "Ort: {place}"]
  Report: ["{date}", "bis {until}", "{ahead}", "{status}", "Beurteilung: {conclusion}"]
  Plan: ["{goal}", "{status}", "ab {date}", "bis {until}", "wegen {reason}", "{steps}"]
  TeamMember: ["{role}", "bis {until}"]
  FamilyCondition: ["{relative}", "Beginn: {onset}", "{fatal}", "{deceased}", "verstorben mit {died}", "verstorben {until}", "Notiz: {note}"]
  Device: ["{model}", "{site}", "{status}", "seit {date}", "wegen {reason}"]
  Study: ["{date}", "{ahead}", "{modality}", "{site}", "{status}", "wegen {reason}", "Notiz: {note}"]
  Document: ["{date}", "{status}", "von {authors}"]
  Order: ["{priority}", "{status}", "angeordnet {date}", "fällig {due}", "wegen {reason}", "Notiz: {note}"]
  Flag: ["{status}", "seit {date}", "bis {until}", "{lapsed}"]
  Consent: ["{decision}", "Ausnahmen: {provisions}", "{status}", "{date}", "bis {until}"]
  Coverage: ["{plan}", "Versichertennummer {member_id}", "{status}", "ab {date}", "bis {until}"]
  Bill: ["{date}", "{amount}", "{currency}", "{status}", "wegen {reason}"]
  Task: ["{priority}", "{unacknowledged}", "{status}", "fällig {due}", "zuständig: {owner}", "{mine}", "betrifft {about}", "Grund: {reason}"]
  Work: ["{kind}", "{step}"]
  Allergy.when: ["vom {date}", "Beginn {when_in_words}", "letzte Reaktion {last_reaction}"]
  Dose.dose: ["Dosis {amount}"]
  Medication.refills: ["erlaubte Wiederholungen bei der Ausstellung: {refills}; wie viele übrig sind, ist nicht erfasst"]
  Dose.lot: ["Charge {lot}"]
  Dose.side: ["Stelle: {site}"]
  Dose.where: ["Ort: {place}", "Stelle: {site}"]
  Dose.who: ["durch {performers}"]
  Procedure.where: ["Ort: {place}"]
  Procedure.who: ["durch {performers}"]
  Encounter.where: ["Ort: {place}"]
  Encounter.why: ["Diagnosen: {diagnoses}"]
  Encounter.happened: ["Diagnosen: {diagnoses}"]
  Encounter.end: ["von {time} bis {end_time}"]
  Encounter.time: ["um {hour}"]
  Procedure.time: ["um {hour}"]
  Dose.time: ["um {hour}"]
  Appointment.end: ["bis {end_time}"]
  Order.prescriber: ["angeordnet von {requester}"]
  Order.who: ["gerichtet an {performers}"]
  Order.where: ["gerichtet an {performers}"]

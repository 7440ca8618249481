dx-begin: 'Nennen Sie die Befunde: Symptome, Zeichen und Werte, auch was nicht vorliegt. „Streiche Befund 2“ nimmt einen
  zurück, „Diagnose: …“ beendet die Abklärung.'
dx-noted: 'Notiert:'
dx-findings: 'Befunde:'
dx-stated: „{words}“ (f{number})
dx-born: geboren {date}
dx-flags: 'Warnzeichen:'
dx-no-flags: Die Tabelle der Warnzeichen traf auf nichts zu, was geprüft werden konnte. Das ist keine Entwarnung.
dx-older: 'Bei der letzten Messung jenseits einer Grenze und seither nicht gemessen: {values}.'
dx-not-checked: 'Nicht geprüft: {gaps}.'
dx-gap-unread: '{what} (nicht lesbar)'
dx-gap-child: Blutdruck, Puls und Atemfrequenz eines Kindes
dx-gap-value: '{test} in {source} (Wert oder Einheit unklar)'
dx-gap-values: '{tests} (kein aktueller Wert)'
dx-gap-troponin: Troponin (ohne Bewertung in der Akte)
dx-denied-later: "auch verneint, in {source}"
dx-gap-past: "was in {source} lange zurückliegt"
dx-gap-age: Alter (unbekannt)
dx-gap-other-records: die weiteren Akten dieser Person
dx-gap-medications: Antikoagulanzien (keine Medikation erfasst)
dx-gap-pregnancy: Schwangerschaft (unbekannt)
dx-gap-table: andere Werte, Notizen und alles, was nicht gesagt wurde oder nicht in der modellerstellten Tabelle steht
dx-part-medications: Medikation
dx-part-problems: Diagnosen
dx-part-pregnancy: Schwangerschaft
dx-part-vitals: Vitalwerte
dx-part-results: Laborwerte
dx-test-Blood pressure: Blutdruck
dx-test-Heart rate: Puls
dx-test-Respiratory rate: Atemfrequenz
dx-test-Temperature: Temperatur
dx-test-Oxygen saturation: Sauerstoffsättigung
dx-test-Potassium: Kalium
dx-test-Sodium: Natrium
dx-test-Glucose: Glukose
dx-test-Hemoglobin: Hämoglobin
dx-test-Lactate: Laktat
dx-differential: 'Differenzialdiagnosen (von einem Modell gereiht; die Belege stammen aus Befunden und Akte):'
dx-for: 'Dafür: {evidence}'
dx-against: 'Dagegen: {evidence}'
dx-left-out: 'Ausgelassen, weil doppelt, unbelegt oder nicht durch die Prüfung gekommen: {count}.'
dx-no-differential: Das Modell nannte keine Differenzialdiagnose, die Befunde oder Akte stützen.
dx-question: 'Das Modell fragt: {question}'
dx-test: 'Das Modell schlägt eine Untersuchung vor: {test}.'
dx-test-unknown: Ich kann sie unter diesem Namen nicht anordnen, daher wird nichts vorgeschlagen.
dx-yours: 'Die Entscheidung liegt bei Ihnen: Ergänzen Sie Befunde oder sagen Sie „Diagnose: …“.'
dx-needs-model: 'Differenzialdiagnosen brauchen ein Sprachmodell, und keines ist eingerichtet; `tucan model set` verbindet
  eines. Sie können weiter Befunde auf Warnzeichen prüfen lassen, zur Akte fragen oder „Diagnose: …“ sagen.'
dx-model-failed: Das Modell lieferte keine Differenzialdiagnosen. Die Befunde bleiben erhalten; ergänzen Sie weitere oder
  sagen Sie „weiter“.
dx-enough: 'Das Modell hatte seine {rounds} Runden. Neue Befunde werden weiter auf Warnzeichen geprüft. Die Entscheidung
  liegt bei Ihnen: „Diagnose: …“.'
dx-too-many: 'Das wurde weder notiert noch geprüft: Eine Abklärung fasst {findings} Befunde und {characters} Zeichen.
  Streichen Sie einige oder beginnen Sie eine neue Sitzung.'
dx-no-question: Es ist keine Frage offen. Nennen Sie den Befund ganz, etwa „kein Fieber“.
dx-no-such-finding: Kein Befund hat diese Nummer.
dx-another-patient: Das scheint eine andere Person zu nennen und wurde weder notiert noch geprüft. Sagen Sie es ohne den
  Namen oder beginnen Sie eine neue Sitzung.
dx-which-conclusion: 'Welche Diagnose? Nennen Sie nur Namen oder Nummer, etwa „Diagnose: Pneumonie“. „Abbrechen“ beendet
  die Abklärung ohne Diagnose.'
dx-closed: Die Abklärung ist beendet.
dx-cancelled: Die Abklärung ist ohne Diagnose beendet.
dx-flag-chest-pain: Brustschmerz, möglicherweise akutes Koronarsyndrom
dx-flag-dissection: Reißender Schmerz, möglicherweise Aortendissektion
dx-flag-troponin: Erhöhtes Troponin
dx-flag-breathing: Atmung oder Oxygenierung gefährdet
dx-flag-embolism: Mögliche Lungenembolie
dx-flag-hemoptysis: Bluthusten
dx-flag-anaphylaxis: Mögliche Anaphylaxie oder Angioödem
dx-flag-hives: Urtikaria mit Atem- oder Kreislaufbeteiligung, möglicherweise Anaphylaxie
dx-flag-stroke: Möglicher Schlaganfall
dx-flag-thunderclap: Plötzlicher oder stärkster Kopfschmerz, möglicherweise Subarachnoidalblutung
dx-flag-meningitis: Mögliche Meningitis
dx-flag-arteritis: Mögliche Riesenzellarteriitis
dx-flag-vision: Sehverlust
dx-flag-consciousness: Bewusstseinsstörung oder -verlust
dx-flag-sepsis: Mögliche Sepsis
dx-flag-fever-at-risk: Fieber bei Säugling, Tumorerkrankung oder Immunschwäche
dx-flag-circulation: Kreislauf gefährdet
dx-flag-pressure: Stark erhöhter Blutdruck
dx-flag-temperature: Extreme Körpertemperatur
dx-flag-bleeding: Starke oder gastrointestinale Blutung
dx-flag-anticoagulated: Blutung, Sturz, Kopfverletzung oder Kopfschmerz unter Antikoagulation
dx-flag-head-injury: Kopfverletzung mit Warnzeichen
dx-flag-abdomen: Mögliches akutes Abdomen oder Aortenaneurysma
dx-flag-pregnancy: Schmerz, Blutung oder Kollaps in der Schwangerschaft, möglicherweise ektop
dx-flag-ectopic: Mögliche Extrauteringravidität
dx-flag-preeclampsia: Mögliche Präeklampsie
dx-flag-cauda-equina: Mögliches Cauda-equina-Syndrom
dx-flag-spine: Rückenschmerz mit Infektions- oder Tumorrisiko
dx-flag-torsion: Hodenschmerz, möglicherweise Torsion
dx-flag-joint: Mögliche septische Arthritis
dx-flag-ketoacidosis: Mögliche Ketoazidose
dx-flag-malignancy: Tumorwarnzeichen ab 50 Jahren
dx-flag-self-harm: Suizid- oder Selbstverletzungsgefahr
dx-flag-overdose: Überdosis oder Vergiftung
dx-flag-result: Gefährlicher Laborwert

dx-begin: 'Tell me the findings: symptoms, signs and values, and what is absent. “Remove finding 2” takes one back, and
  “conclusion: …” ends the work-up.'
dx-noted: 'Noted:'
dx-findings: 'Findings:'
dx-stated: “{words}” (f{number})
dx-born: born {date}
dx-flags: 'Red flags:'
dx-no-flags: The table of red flags matched nothing in what could be checked. That is no all-clear.
dx-older: 'Past a limit when last measured, and not measured since: {values}.'
dx-not-checked: 'Not checked: {gaps}.'
dx-gap-unread: '{what} (could not be read)'
dx-gap-child: a child's blood pressure, pulse and breathing rate
dx-gap-value: '{test} in {source} (value or unit unclear)'
dx-gap-values: '{tests} (no recent value)'
dx-gap-troponin: troponin (no interpretation in the chart)
dx-denied-later: "also denied, in {source}"
dx-gap-past: "what is long past in {source}"
dx-gap-age: age (not known)
dx-gap-other-records: this person's other records
dx-gap-medications: anticoagulants (no medications recorded)
dx-gap-pregnancy: pregnancy (not known)
dx-gap-table: other results, notes, and whatever was not said or is outside the table, which is model-labelled
dx-part-medications: medications
dx-part-problems: the problem list
dx-part-pregnancy: pregnancy
dx-part-vitals: vital signs
dx-part-results: lab results
dx-test-Blood pressure: blood pressure
dx-test-Heart rate: heart rate
dx-test-Respiratory rate: respiratory rate
dx-test-Temperature: temperature
dx-test-Oxygen saturation: oxygen saturation
dx-test-Potassium: potassium
dx-test-Sodium: sodium
dx-test-Glucose: glucose
dx-test-Hemoglobin: hemoglobin
dx-test-Lactate: lactate
dx-differential: 'Differential (ranked by a model; the evidence is quoted from the findings and the chart):'
dx-for: 'For: {evidence}'
dx-against: 'Against: {evidence}'
dx-left-out: 'Left out, as repeated, without evidence or not passing the check: {count}.'
dx-no-differential: The model gave no differential that the findings or the chart support.
dx-question: 'The model asks: {question}'
dx-test: 'The model suggests a test: {test}.'
dx-test-unknown: It is not among the tests that I can order by name, so nothing is proposed.
dx-yours: 'The decision is yours: add findings, or say “conclusion: …”.'
dx-needs-model: 'A differential needs a language model, and none is set; `tucan model set` connects one. You can still
  add findings for the red-flag check, ask about the chart, or say “conclusion: …”.'
dx-model-failed: The model gave no differential. The findings are kept; add more, or say “try again”.
dx-enough: 'The model has had its {rounds} rounds. New findings are still checked for red flags. The decision is yours:
  say “conclusion: …”.'
dx-too-many: 'That was not noted or checked: a work-up holds {findings} findings and {characters} characters. Remove some,
  or start a new session.'
dx-no-question: No question is open. Say the finding in full, such as “no fever”.
dx-no-such-finding: No finding has that number.
dx-another-patient: That seems to name another patient, so it was not noted or checked. Say it without the name, or start
  a new session for them.
dx-which-conclusion: 'Which diagnosis? Give only its name or its number, as in “conclusion: pneumonia”. “Cancel” ends
  the work-up without one.'
dx-closed: The work-up is closed.
dx-cancelled: The work-up is closed without a conclusion.
dx-flag-chest-pain: Chest pain, which may be an acute coronary syndrome
dx-flag-dissection: Tearing pain, which may be an aortic dissection
dx-flag-troponin: Raised troponin
dx-flag-breathing: Breathing or oxygenation at risk
dx-flag-embolism: Possible pulmonary embolism
dx-flag-hemoptysis: Coughing blood
dx-flag-anaphylaxis: Possible anaphylaxis or angioedema
dx-flag-hives: Hives with breathing or circulation affected, which may be anaphylaxis
dx-flag-stroke: Possible stroke
dx-flag-thunderclap: Sudden or worst headache, which may be a subarachnoid hemorrhage
dx-flag-meningitis: Possible meningitis
dx-flag-arteritis: Possible giant cell arteritis
dx-flag-vision: Loss of vision
dx-flag-consciousness: Altered or lost consciousness
dx-flag-sepsis: Possible sepsis
dx-flag-fever-at-risk: Fever in an infant, with cancer or with weakened immunity
dx-flag-circulation: Circulation at risk
dx-flag-pressure: Severely raised blood pressure
dx-flag-temperature: Extreme body temperature
dx-flag-bleeding: Heavy or gastrointestinal bleeding
dx-flag-anticoagulated: Bleeding, a fall, a head injury or a headache while anticoagulated
dx-flag-head-injury: Head injury with warning signs
dx-flag-abdomen: Possible acute abdomen or aortic aneurysm
dx-flag-pregnancy: Pain, bleeding or collapse in pregnancy, which may be ectopic
dx-flag-ectopic: Possible ectopic pregnancy
dx-flag-preeclampsia: Possible pre-eclampsia
dx-flag-cauda-equina: Possible cauda equina syndrome
dx-flag-spine: Back pain with a risk of infection or tumor
dx-flag-torsion: Testicular pain, which may be a torsion
dx-flag-joint: Possible septic arthritis
dx-flag-ketoacidosis: Possible ketoacidosis
dx-flag-malignancy: Warning sign of cancer from age 50
dx-flag-self-harm: Risk of suicide or self-harm
dx-flag-overdose: Overdose or poisoning
dx-flag-result: Dangerous lab value

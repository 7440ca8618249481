rx-start: Prescribe {what}.
rx-start-done: Prescribed {what}.
rx-change: Change {old} to {what}.
rx-change-done: Changed {old} to {what}.
rx-renew: Renew {what}.
rx-renew-done: Renewed {what}.
rx-stop: Stop {what}.
rx-stop-done: Stopped {what}.
rx-hold: Put on hold {what}.
rx-hold-done: Now on hold is {what}.
rx-for: for {value}
rx-quantity: quantity {value}
rx-supply: supply for {value}
rx-refills: refills {value}
rx-because: "reason: {value}"
rx-will-not-send: It will be recorded, not sent to a pharmacy.
rx-not-sent: It is recorded, not sent to a pharmacy.
rx-override-note: "{warnings} Overridden, with the reason: {reason}"
rx-held: The prescription of {drug} is held.
rx-dropped: Nothing was prescribed.
rx-ask-dose-and-frequency: What dose of {drug}, and how often?
rx-ask-dose: What dose of {drug}?
rx-ask-unit: In which unit is the dose {dose}?
rx-ask-strength: What strength of {drug}?
rx-ask-frequency: How often is {drug} to be taken?
rx-did-you-mean: I do not know “{typed}”. Did you mean {choices}? Give the name; repeat it to keep it as typed.
rx-which-of-class: “{group}” is a class of drugs. Which drug?
rx-which-entry: Which one do you mean?
rx-not-current: The chart has no current {drug}, so nothing was proposed. Which drug do you mean?
rx-entry-gone: That drug is no longer current in the chart. Nothing was written.
rx-deceased: The chart has this patient as deceased, so nothing can be prescribed.
rx-blocked-allergies: The allergies could not be read in full, so nothing can be prescribed.
rx-blocked-medications: The medications could not be read in full, so none can be prescribed or changed.
rx-blocked-patient: The patient's details could not be read, so nothing can be prescribed.
rx-warned: "Warned: {checks}."
rx-passed: "Passed: {checks}."
rx-not-checked: "Not checked: {checks}."
rx-tables: "Checked against: {tables}."
rx-starter-table: the starter table (model-labelled, not complete)
rx-check-allergies: allergies
rx-check-interactions: interactions
rx-check-duplicates: duplicates
rx-check-conditions: conditions
rx-check-dose: maximum dose
rx-check-age: age
rx-check-kidneys: kidney function
rx-check-pregnancy: pregnancy
rx-check-unread: "Part of the chart could not be read, so this check did not run: {check}."
rx-allergy: Allergy to {allergy}, which {drug} is or contains.
rx-allergy-proposed: "{allergy} (proposed, not yet recorded)"
rx-allergy-class: "Allergy to {allergy}, and {drug} is of the same group: {group}."
rx-allergy-cross: "Allergy to {allergy}, which may carry over to {drug}: {risk}."
rx-allergy-unknown: "An allergy could not be compared with this drug: {allergy}."
rx-interaction: "Interaction of {drug} with {other}: {risk}."
rx-duplicate: Already taking {other}.
rx-duplicate-class: "Already taking {other}, of the same class: {group}."
rx-forbidden: The chart has an order not to give {other}.
rx-condition: Condition {condition} with {drug}
rx-max-daily-mg: Up to {amount} mg of {drug} a day is above the maximum of {limit} mg
rx-max-weekly-mg: Up to {amount} mg of {drug} a week is above the maximum of {limit} mg
rx-age: Age {age} with {drug}
rx-kidneys: eGFR {value} on {when}, where {drug} has a limit of {limit}
rx-pregnant: The chart shows a pregnancy, {sign}; for {drug}
rx-was-stopped: The chart has {drug} as stopped{reason}.
rx-frequency-missing: No frequency is stated. To give one, answer no and prescribe again.
rx-other-records: This patient has other records, whose allergies and drugs were not checked.
rx-outside: “{drug}” is not covered by the table of interactions.
rx-not-covered: "{names} is not covered"
rx-others-not-covered: "current drugs not covered: {names}"
rx-not-recognised: "{name} is not recognised as a drug"
rx-class-unknown: by name only, as the class of {drug} is not known
rx-nothing-recorded: nothing recorded
rx-unread: an entry could not be read
rx-no-rule: not covered
rx-no-milligrams: the dose in mg of each ingredient is not known
rx-no-frequency: no frequency
rx-child: a child's dose
rx-age-unknown: no birth date
rx-no-creatinine: no recent creatinine or eGFR
rx-pregnancy-unknown: no recent status
rx-needs-name: A new drug needs its name, not the id of a record.

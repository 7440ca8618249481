messages:
  # Dates and periods
  on-day: on {date}
  in-period: in {date}
  undated: with no date
  from-to: from {first} to {last}
  from: since {first}
  up-to: up to {last}
  among-the-last: among the last {count} results
  dated-by-first-record: The first record of {name} is dated {date}.
  dated-by-end: The end date of {name} is {date}.
  dated-by-onset: The onset of {name} is {date}.
  dated-by-latest: The latest entry for {name} is dated {date}.
  change-since: "From that to the last one: {change}."
  last-before: The last before that period
  age-then: "Age on {date}: {age}."
  ago: "{date} was {span} ago."
  in-between: "Between the two: {span}."
  span-years: "{count} years"
  span-years-1: 1 year
  span-months: "{count} months"
  span-months-1: 1 month
  span-days: "{count} days"
  span-days-1: 1 day
  no-daily-total: The daily total is not worked out from the strength and the directions.
  and: and
  # What is not known
  unnamed: Entry without a name
  unnamed-Allergy: unknown substance
  unnamed-Medication: unnamed drug
  unnamed-Encounter: Visit
  unnamed-Visit: Visit
  unread: "{what}: could not be read just now, so this is unknown. Check the chart directly."
  forbidden: "{what}: the {role} role may not read this."
  malformed: Some records are malformed and could not be read ({references}), so this may be incomplete.
  none-readable: "{what}: could not be read."
  nothing-recorded: "{what}: nothing recorded."
  nothing-for-relative: "Family history ({relative}): nothing recorded."
  past-exist: "{what} are on record; ask for them."
  cut-short: "The list is cut short: {count} more."
  no-drug-allergy: No known drug allergies.
  no-food-allergy: No known food allergies.
  no-environment-allergy: No known environmental allergies.
  no-latex-allergy: No known latex allergy.
  other-allergies: Nothing is recorded about other allergies.
  # Measurements
  no-value: has no value
  no-systolic: systolic value not recorded
  no-partner: its other half is not known, as several were recorded at one time
  no-diastolic: diastolic value not recorded
  old: over a year old
  no-result: No {test} result is recorded{during}.
  no-readable-result: No {test} result{during} is among the records that could be read.
  only-similar: "Under a name like {test}:"
  under-that-name: "The last one named “{name}” was {value}."
  not-in-panel: "Not recorded: {tests}."
  latest: "Latest {test}{during}: {value}."
  previous: "Previous {test}{during}: {value}."
  nth: "Result {n} of {test}{during}, counting back from the latest: {value}."
  first: "First recorded {test}{during}: {value}."
  too-few: "No earlier {test} result is recorded{during} (results in all: {count})."
  highest: "Highest {test}{during}: {value}."
  lowest: "Lowest {test}{during}: {value}."
  highest-systolic: "Highest {test}{during}, by systolic value: {value}."
  lowest-systolic: "Lowest {test}{during}, by systolic value: {value}."
  same-value: "The same value also on: {dates}."
  mean: "Mean {test}{during}: {value} (n = {count}, {first} to {last})."
  with-preliminary: This includes preliminary results.
  results: "{test}{during} (n = {count}), newest first"
  trend: "{test}{during}, oldest first"
  skipped-between: "{count} results after the first are not shown."
  trend-up: "Up from first to last: {change}."
  trend-down: "Down from first to last: {change}."
  trend-changed: "Change from first to last: {change}."
  trend-level: The first and the last are the same.
  no-trend: One result shows no trend.
  compared-in: The results are in different units, and were compared in {unit}.
  several-units: The results are in different units, and are not compared across them.
  left-out: Not comparable, so left out
  maybe-in-period: Not dated closely enough to place
  last-with-value: "The last with a value: {value}."
  last-final: "The last that is not preliminary: {value}."
  same-time: Not known to be earlier
  earlier-unlike: An earlier result differs
  also-undated: Also recorded
  within-range: That is within its range.
  outside-range: That is outside its range.
  no-range: No reference range or interpretation is recorded with it.
  older-tests: "Not shown, since their results are older: {count} more."
  abnormal: "{among}, flagged or outside their range"
  none-abnormal: "{among}: none of the {count} that can be judged is flagged or outside its range."
  not-judged: "Not judged, for lack of a recorded interpretation or a plain range: {tests}."
  report-results: Results
  bmi: BMI {value} kg/m², calculated from weight {weight} and height {height}.
  egfr: eGFR {value} mL/min/1.73 m², calculated (CKD-EPI 2021) from creatinine {creatinine}, {sex}, aged {age} then.
  not-calculable: "{test} cannot be calculated: {reason}."
  input-missing: no {test} is recorded
  input-unusable: the latest {test} lacks a date, a plausible exact value or a known unit
  height-outgrown: a child's height and weight must be measured within three months of each other
  egfr-adults: the equation is for adults whose birth date and sex are recorded
  # Entries
  most-recent: "{heading}, most recent"
  latest-entry: "{heading}, latest"
  previous-entry: "{heading}, before the latest"
  first-entry: "{heading}, first"
  latest-one: Most recent
  previous-one: Before the most recent
  first-one: First
  nth-entry: "{heading}, number {n} counting back"
  none-earlier: Nothing earlier is recorded than
  on-record: "{what} on record{during}"
  begun: "{what} that began{during}"
  none-certain: "{what}: none for certain."
  other-entries: Other entries
  own-doctor: General practitioner
  found: Recorded
  found-current: Current
  found-past: In the past
  yes-found: "Yes"
  yes-found-current: "Yes"
  yes-found-past: Yes, in the past
  unsure: Recorded, but not certain
  long-listed: Listed as active, though it began long ago
  not-begun: Prescribed for later
  not-found: "No entry for {term} was found{during} under: {where}."
  not-found-readable: "{where}: could not be read in full; the part that could has no entry for {term}{during}."
  longer-name: Under a longer name, which may mean something else
  side-unclear: Recorded, but check the side
  only-close: Not listed as “{term}”, but under a like name
  not-now-else: "Apart from that, no current entry for {term} was found under: {where}."
  not-now: "No current entry for {term} was found under: {where}."
  same-class: Caution, an allergy to a related drug
  beyond: "{test}, {side} {limit}, in {count} of {total} results"
  bound-above: above
  bound-below: below
  bound-at-least: at or above
  bound-at-most: at or below
  systolic: systolic
  other-scale: The limit has no unit and may be meant in another one, so the results are not counted.
  no-verdict: Whether that is on target is not judged.
  unlisted: Other names for it are not known, so check the list.
  for-problem: "{what} with {problem} as the recorded reason ({count})"
  none-for-problem: "{what}: no entry gives {problem} as its reason."
  only-current: "{what} (current)"
  began-at-its-end: Began within a month of its end
  ended-at-its-start: Ended within a month of its start
  of-its-kind: Of the same class or for the same reason
  no-switch: Whether one replaced another is not judged.
  none-around: No other drug is found of its class, for its reason, or dated at its start or end.
  by-words: Entries with the words “{words}”{during}
  other-words: Entries in other words were not looked for.
  none-of-its-own: "{what}: nothing recorded in that list."
  just-before: Shortly before that period
  peak-between: "From the highest of them, {value}, to the last: {change}."
  low-between: "From the lowest of them, {value}, to the last: {change}."
  dated-by-change: The one change of dose, which may be up or down, is to {name} on {date}.
  usual-for-it: Often given for it, though the entry does not say so
  no-reason-given: "No reason is recorded for: {names}."
  tested-for: A result that has its name
  as-a-level: Its level
  as-a-vaccine: As a vaccine
  with-that-specialty: Visits and referrals with that specialty
  or-a-visit: If a well child check is meant, the latest is
  in-a-combination: Current, as a combination that has {drug}
  none-fatal: None of these is recorded as a cause of death.
  no-courses: These are entries, and need not each be one course.
  other-reasons: With another reason or none
  recorded-on: recorded {date}
  may-have-ended: Not marked as stopped, but may have ended
  on-hold: On hold
  on-the-day-of-birth: On the day of birth
  measured-then: Measured in that time
  measured-by-it: Results that such a study gives
  measured-extremes: The highest and the lowest of its test
  from-before: Began earlier, and was still listed
  measured-abnormal: Flagged or outside its range
  reports-then: Reports of that day
  ended: "{what} that ended{during}"
  is-refuted: Not upheld, marked as refuted
  is-not-done: Not done
  as-a-result: Recorded as a result
  earliest: "The earliest of them: {value}."
  earlier-abnormal: Other latest results of the past year that are flagged or outside their range
  preliminary: Preliminary results
  none-preliminary: No latest lab result is marked as preliminary.
  crcl: Creatinine clearance {value} mL/min, calculated (Cockcroft-Gault, actual weight) from creatinine {creatinine}, weight {weight}, {sex}, aged {age} then.
  not-narrowed: This is not narrowed to “{words}”.
  critical: "{among}, flagged as critical"
  none-critical: "{among}: none is flagged as critical."
  not-critical: Other results
  allergies-medication: Drug allergies
  allergies-food: Food allergies
  allergies-environment: Environmental allergies
  allergies-unsorted: Allergies of a kind that is not recorded
  allergies-other: Other allergies
  none-marked: "{label}: none is marked as {sort}."
  lacks: Its entry gives {what}.
  lacks-latest: Its latest entry gives {what}.
  lacks-all: The entries shown give {what}.
  lacks-some: "The entries shown give {what} for: {names}."
  lacks-others: Where none is shown, the entry gives {what}.
  see-note: A note shown with it may say more.
  see-notes: The visit's notes may say more.
  also-told: In detail
  at-that-visit: Recorded at the visit {when}
  that-day: Visit of that day
  as-allergy: In the allergy list
  related-persons: No contact person is named, but these related persons are
  no-route: "No route is named, so it may be no {sort}: {names}."
  is-confirmed: "Marked as confirmed: {names}."
  not-confirmed: "Not marked as confirmed: {names}."
  its-report: Its report
  report-unread: It has a report that is not shown here; search the notes for it.
  same-day: Results of that day
  past-of-note: Past problems of note
  only-sort: "Only entries that match: {sort}."
  converted: That is {value} {unit}.
  claims-unpaid: "Submitted claims for which no payment is recorded: {count}."
  some-not-shown: Preliminary or restricted entries, if there are any, are not shown here. The clinic can tell you more.
  no-series: Whether the series is complete is not judged.
  no-safety: Whether it is safe to give is not judged.
  circumstances: Social findings on the problem list
  past-circumstances: Past social findings, the latest of each
  only-circumstances: No active problem is recorded other than social findings.
  no-schedule: Whether that is up to date is not judged.
  related: May be related
  kept-elsewhere: Elsewhere in the chart
  may-include: Caution, this may include it
  without-a-value: In a report or as a procedure
  in-directions: Named in the directions of
  only-as-procedure: Recorded only as a procedure, so whether it is still in place is not known
  no-findings: The entry itself gives no findings; they may be among the results or in a note.
  nearest: Nearest in time
  outside-period: The latest at any time
  not-identified: These could not be identified, so check them yourself
  mentioned: Mentioned elsewhere in the chart
  mentioned-later: Mentioned later, elsewhere in the chart
  more-mentions: There are more mentions.
  not-searched: The rest of the chart could not be searched just now, so it may be recorded elsewhere.
  no-resource: No such resource is in this chart.
  resource-cut: (cut short)
  # The person
  patient-details: Patient details
  years-old: "{count} years old"
  months-old: "{count} months old"
  age: "{age} (born {date})."
  born: Born {date}.
  born-inline: born {date}
  deceased: Deceased; the date is not recorded.
  died: Deceased {when}.
  died-aged: Deceased {when}, {age}.
  no-death: No death is recorded.
  no-mrn: No identifier is marked as an MRN. Identifiers
  detail-absent: "{label}: not recorded."
  # Which patient
  which-patient: Which patient do you mean? Give a name, a birth date or an MRN.
  which-of: "Several patients match. Which one do you mean"
  too-many: "{count} or more patients match. Add a first name, a birth date or an MRN."
  near-name: No patient has that name. Do you mean {named}?
  near-names: No patient has that name. If you mean one of these, give the number
  no-such-patient: No patient matches that. Check the spelling, or give a birth date or an MRN.
  unknown-patient-id: No patient of this clinic has that id. Which patient do you mean?
  one-at-a-time: That names more than one patient. Which one do you mean?
  other-chart-open: That names {named}, but another patient's chart was sent with it. Which patient do you mean?
  may-name-another: "“{words}” is also the name of another patient. If you mean them, put Mr or Ms before the name; if not, use other words."
  own-record-only: You can ask only about your own record.
  no-charts: The {role} role may not read charts.
  none-by-that-search: >-
    No patient was found. The search goes by whole names, a birth date as YYYY-MM-DD or an MRN. It cannot go by part
    of a name, an age, a phone number or an address.
  patients-found: Patients
  # Understanding
  did-you-mean: "“{typed}” is close to more than one name. Do you mean {choices}?"
  or: or
  read-as: Reading “{typed}” as “{mended}”.
  needs-model: >-
    I could not understand all of that without a language model, and none is connected. Without one I answer plain
    questions about a chart ("last A1c", "is she on a statin?"), and take plain requests to record, prescribe, book,
    draft a letter, bill or search notes. To connect a model, run `tucan model set --url URL --name NAME`.
  cancelled: The turn was cancelled.
  # The model
  left-out-by-check: (Part of the model's answer was left out, because the chart does not support it.)
  nothing-supported: The model gave no answer that the chart supports. Try asking in other words.
  model-cut: (The model's answer was cut short.)
  model-failed: The model did not finish its answer.
  not-latest: not the latest
  # Small talk
  talk-greeting: Hello. What would you like to know?
  talk-thanks: You're welcome.
  talk-goodbye: Goodbye.
  talk-are-you-a-bot: I am TUCAN, the clinic's automated assistant, and not a person.
  talk-help: >-
    I answer questions from a patient's chart, with dates and sources. For example: "last A1c", "highest blood
    pressure this year", "allergies and current medications", "is she on a statin?" or "summarize the chart". I also
    propose changes for you to approve: "record BP 128/82", "book a follow-up in two weeks", "draft a referral letter".
  talk-change-language: I will answer in English.
  talk-which-language: I can answer in English or German. Which would you like?
  talk-nothing-to-repeat: I have not said anything yet.
  talk-cancel: All right, I have dropped that.
  talk-nothing-to-cancel: >-
    Nothing was waiting for an answer, so I have changed nothing. To cancel something, such as an appointment, name it.
  talk-nothing-open: Nothing is waiting for a yes or a no. What would you like to know?

variants:
  after-doubts:
    not-in-panel: "Not recorded under a name that is known for them: {tests}."
    no-result: No {test} result is recorded{during} under a name that is known for it.
  after-death:
    found-current: Last recorded as active
  # Before an entry, bare dates would read as its own.
  period-searched:
    from-to: in the period {first} to {last}
    from: in the period since {first}
    up-to: in the period up to {last}

words:
  status.unknown: status unknown
  status.on-hold: on hold
  status.not-taken: not taken
  status.do-not-give: ordered not to be given
  status.not-done: not done
  status.in-progress: in progress
  status.noshow: did not attend
  status.registered: result pending
  status.remission: in remission
  criticality.high: high risk
  criticality.low: criticality low
  criticality.unable-to-assess: risk not assessed
  risk.unable-to-assess: not assessed
  use.temp: temporary
  detail.identifiers: Identifiers
  sex.female: female
  sex.male: male
  role.clinician: clinician
  role.staff: staff
  role.patient: patient
  role.guest: guest
  role.admin: admin
  ahead: dated in the future
  self_reported: reported by the patient
  lapsed: that end date has passed
  intolerance: intolerance
  fatal: contributed to death
  goal: goal
  referral: referral
  mine: assigned to you
  unacknowledged: not yet acknowledged
  resource.Condition: problem list
  resource.Observation: result
  resource.Procedure: procedure
  resource.Encounter: visit
  resource.DocumentReference: note
  resource.DiagnosticReport: report
  resource.Composition: summary
  resource.MedicationRequest: prescription
  resource.MedicationStatement: medication list
  resource.MedicationAdministration: drug given
  resource.MedicationDispense: drug dispensed
  resource.Immunization: immunization
  resource.AllergyIntolerance: allergy list
  resource.CarePlan: care plan
  resource.CareTeam: care team
  resource.Goal: goal
  resource.Device: device
  resource.ImagingStudy: imaging
  resource.ServiceRequest: order
  resource.FamilyMemberHistory: family history
  resource.QuestionnaireResponse: form
  resource.RelatedPerson: related person
  resource.Claim: claim
  detail.birth-date: Date of birth
  detail.sex: Sex
  detail.mrn: MRN
  detail.phone: Phone
  detail.email: E-mail
  detail.address: Address
  detail.next-of-kin: Contact person
  detail.language: Language
  detail.name: Name
  detail.maiden-name: Maiden name
  deceased: deceased
  lacks.dose: no directions
  lacks.why: no reason
  lacks.why-stopped: no reason for stopping
  lacks.prescriber: no name of who ordered it
  lacks.who: no name of a clinician
  lacks.where: no place
  lacks.side: no side
  lacks.when: no date
  lacks.end: no end date
  lacks.reaction: no reaction
  lacks.severity: no severity
  lacks.stage: no stage
  lacks.outcome: no outcome
  lacks.time: no time of day
  lacks.refills: no number of refills
  lacks.lot: no lot number
  detail.marital-status: Marital status

# name: the topic itself. current, one, past, all: headings of lists. no-current, no-past: what is absent.
topics:
  allergies: {name: Allergies, current: Allergies, one: Allergy, past: Inactive or resolved allergies, no-current: Active allergies, no-past: Past allergies, none-known: No known allergies.}
  medications: {name: Medications, current: Current medications, one: Current medication, left-active: Medications last recorded as active, past: Past medications, no-current: Current medications, no-past: Past medications, none-known: No known medications.}
  conditions: {name: Problems, current: Active problems, one: Active problem, left-active: Problems last recorded as active, past: Past problems, no-current: Active problems, no-past: Past problems, none-known: No known problems.}
  immunizations: {name: Immunizations, latest: Last immunization, all: Immunizations, none-known: No known immunizations.}
  procedures: {name: Procedures, latest: Last procedure, all: Procedures, none-known: No known procedures.}
  encounters: {name: Visits, latest: Last visit, all: Visits}
  office-visits: {name: Office visits, latest: Last office visit, all: Office visits}
  admissions: {name: Hospital stays, latest: Last hospital stay, all: Hospital stays}
  emergencies: {name: Emergency visits, latest: Last emergency visit, all: Emergency visits}
  scheduling: {name: Appointments, latest: Last appointment, all: Appointments, current: Upcoming appointments, next: Next appointment, past: Past appointments, no-current: Upcoming appointments, no-past: Past appointments}
  visit: {name: Open visit, current: Open visit, past: Past visits, no-past: Past visits}
  family-history: {name: Family history, current: Family history, past: Family history, no-past: Family history}
  social-history: {name: Social history, current: Social history, all: Social history}
  vitals: {name: Vital signs, current: Latest vital signs, all: Vital signs}
  labs: {name: Lab results, current: Latest lab results, all: Lab results}
  assessments: {name: Assessments, current: Latest assessments, all: Assessments}
  diagnostic-reports: {name: Reports, all: Reports}
  imaging: {name: Imaging studies, latest: Last imaging study, all: Imaging studies}
  documents: {name: Notes and letters, all: Notes and letters}
  orders: {name: Orders, current: Open orders, past: Closed orders, no-current: Open orders, no-past: Closed orders}
  referrals: {name: Referrals, current: Open referrals, past: Closed referrals, no-current: Open referrals, no-past: Closed referrals}
  care-plans: {name: Care plans, current: Active care plans and goals, past: Past care plans and goals, no-current: Active care plans, no-past: Past care plans}
  goals: {name: Goals, current: Active goals, past: Past goals, no-current: Active goals, no-past: Past goals}
  care-team: {name: Care team, current: Care team, past: Former members of the care team, no-current: Current care team, no-past: Former members of the care team}
  devices: {name: Devices, current: Devices, past: Devices no longer in use, no-current: Devices in use, no-past: Past devices, none-known: No known devices.}
  flags: {name: Alerts, current: Alerts, one: Alert, past: Past alerts, no-current: Active alerts, no-past: Past alerts}
  consents: {name: Consents and directives, current: Consents and directives, past: Consents not in force, no-current: Consents in force, no-past: Past consents}
  insurance: {name: Insurance, current: Insurance, past: Past insurance, no-current: Active insurance, no-past: Past policies}
  billing: {name: "Charges, claims and invoices", all: "Charges, claims and invoices", current: "Open charges, claims and invoices", no-current: "Open charges, claims and invoices"}
  tasks: {name: Tasks, current: Open tasks, past: Closed tasks, no-current: Open tasks, no-past: Closed tasks}

details:
  Reading: ["until {until}", "{ahead}", "{status}", "{interpretation}", "range {range}", "note: {note}"]
  Allergy: ["reacted to {substances}", "{reactions}", "{severity}", "{criticality}", "worst reaction {worst}, criticality {risk}", "{intolerance}", "{status}", "note: {note}"]
  Medication: ["{dose}", "prescribed {prescribed}", "entry dated {stated}", "{status}", "for {reason}", "dated {date}", "first recorded {since}", "not to start before {starts}", "until {until}", "why {status}: {stop_reason}", "{lapsed}", "the prescription expired {valid_until}", "prescription valid until {valid_to}", "replaced by {replaced_by}", "but a later record, dated {contradicted}, has it as stopped", "by {prescriber}", "{self_reported}", "note: {note}"]
  Condition: ["{site}", "{stage}", "{verification}", "{severity}", "{status}", "onset {onset_date}", "onset {when_in_words}", "recorded {recorded_date}", "until {until}", "ended {until_in_words}", "note: {note}"]
  Dose: ["{date}", "{when_in_words}", "{ahead}", "{status}", "{reason}", "reaction: {reactions}", "note: {note}"]
  Procedure: ["{site}", "{date}", "{when_in_words}", "until {until}", "{ahead}", "{status}", "for {reason}", "outcome: {outcome}", "complication: {complications}", "follow-up: {follow_up}", "note: {note}"]
  Encounter: ["{date}", "{ahead}", "{setting}", "until {discharged}", "{status}", "for {reason}", "with {practitioners}"]
  Visit: ["since {time}", "for {reason}", "with {practitioners}", "captured: {captured}"]
  Appointment: ["{time}", "{status}", "for {reason}", "with {practitioners}", "at {place}"]
  Report: ["{date}", "until {until}", "{ahead}", "{status}", "conclusion: {conclusion}"]
  Plan: ["{goal}", "{status}", "from {date}", "until {until}", "for {reason}", "{steps}"]
  TeamMember: ["{role}", "until {until}"]
  FamilyCondition: ["{relative}", "onset at {onset}", "{fatal}", "{deceased}", "died at {died}", "died {until}", "note: {note}"]
  Device: ["{model}", "{site}", "{status}", "since {date}", "for {reason}"]
  Study: ["{date}", "{ahead}", "{modality}", "{site}", "{status}", "for {reason}", "note: {note}"]
  Document: ["{date}", "{status}", "by {authors}"]
  Order: ["{priority}", "{status}", "ordered {date}", "due {due}", "for {reason}", "note: {note}"]
  Flag: ["{status}", "since {date}", "until {until}", "{lapsed}"]
  Consent: ["{decision}", "exceptions: {provisions}", "{status}", "{date}", "until {until}"]
  Coverage: ["{plan}", "member id {member_id}", "{status}", "from {date}", "until {until}"]
  Bill: ["{date}", "{amount}", "{currency}", "{status}", "for {reason}"]
  Task: ["{priority}", "{unacknowledged}", "{status}", "due {due}", "owner {owner}", "{mine}", "about {about}", "reason: {reason}"]
  Work: ["{kind}", "{step}"]
  # Given only when that is asked about.
  Allergy.when: ["dated {date}", "onset {when_in_words}", "last reaction {last_reaction}"]
  Dose.dose: ["dose {amount}"]
  Medication.refills: ["refills allowed when it was written: {refills}; how many are left is not recorded"]
  Dose.lot: ["lot {lot}"]
  Dose.side: ["site: {site}"]
  Dose.where: ["at {place}", "site: {site}"]
  Dose.who: ["by {performers}"]
  Procedure.where: ["at {place}"]
  Procedure.who: ["by {performers}"]
  Encounter.where: ["at {place}"]
  Encounter.why: ["diagnoses: {diagnoses}"]
  Encounter.happened: ["diagnoses: {diagnoses}"]
  Encounter.end: ["from {time} to {end_time}"]
  Encounter.time: ["at {hour}"]
  Procedure.time: ["at {hour}"]
  Dose.time: ["at {hour}"]
  Appointment.end: ["until {end_time}"]
  Order.prescriber: ["ordered by {requester}"]
  Order.who: ["addressed to {performers}"]
  Order.where: ["addressed to {performers}"]

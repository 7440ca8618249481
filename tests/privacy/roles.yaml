# Who may use what, model-labelled from the table in test_roles.py. Whatever the product has must have a line here.
slices:
  patient: &own_desk clinician staff patient
  scheduling: *own_desk
  insurance: *own_desk
  billing: *own_desk
  tasks: *own_desk
  conversation: all
  workflow: all
  fhir: clinician  # Its counts would give away what is kept from a patient.
  visit: &chart clinician patient
  medications: *chart
  vitals: *chart
  allergies: *chart
  diagnostic-reports: *chart
  labs: *chart
  conditions: *chart
  immunizations: *chart
  procedures: *chart
  encounters: *chart
  care-plans: *chart
  care-team: *chart
  family-history: *chart
  social-history: *chart
  devices: *chart
  imaging: *chart
  documents: *chart
  orders: *chart
  assessments: *chart
  flags: *chart
  consents: *chart

verticals:
  tucan: all
  intake: clinician patient guest
  visit: clinician
  diagnosis: clinician
  meeting: &desk clinician staff

# The roles, any turns that must come first, and a request: in words, or as the arguments that a model gives.
tools:
  measurement: [*chart, last A1c]
  recorded_target: [*chart, A1c goal]
  list_entries: [*chart, allergies]
  problem_status: [*chart, "is the patient's diabetes controlled?"]
  drug_for_problem: [*chart, "what antibiotic did the patient get for asthma?"]
  trouble_with_drug: [*chart, "has the patient had any problem with amoxicillin?"]
  allergy_in_the_way: [*chart, "can she have egg?"]
  drugs_around: [*chart, "what replaced metformin?"]
  entries_by_words: [*chart, "when was the callus excision?"]
  entries_for_problem: [*chart, "what is the patient taking for asthma?"]
  look_up: [*chart, ever had gout]
  patient_details: [*own_desk, date of birth]
  chart_summary: [*own_desk, summarize the chart]
  calculate: [*chart, calculate the BMI]
  chart_source: [clinician, how fresh is this chart]
  visit_status: [*chart, is there a visit open]
  open_proposals: [clinician staff patient, pending proposals]
  read_resource: [clinician, read Condition/ada-restricted]
  search_resources: [clinician, {query: Condition}]
  find_patient: [*own_desk, {who: Bob}]
  open_chart: [*own_desk, {}]
  register_patient: [*desk, "register a new patient, Jane Doe, born 1990-04-03, female"]
  update_contacts: [*desk, change the phone number to 555-010-0142]
  set_emergency_contact: [*desk, "set the emergency contact to Tom Ray, husband, 555-010-0142"]
  add_coverage: [*desk, "add insurance Cigna, member id W123456"]
  end_coverage: [*desk, end the Aetna coverage]
  add_charge: [*desk, add a charge of $120 for an office visit]
  create_invoice: [*desk, create an invoice]
  record_payment: [*desk, record a payment of $30 by card]
  show_balance: [*own_desk, what is the balance]
  create_task: [*desk, create a task to order gloves]
  delegate_task: [*desk, ask the front desk to order gloves]
  assign_task: [*desk, assign the ring back task to Dr. Chen]
  close_task: [*desk, mark the ring back task as done]
  close_shown_task: [*desk, open tasks, mark it done]
  list_tasks: [*own_desk, what are my tasks]
  acknowledge_task: [*desk, acknowledge the urgent task]
  record_vitals: [clinician, record BP 128/82]
  score_assessment: [clinician, record PHQ-9 score 12]
  record_no_allergies: [clinician, {}]
  add_allergy: [clinician, "add an allergy to penicillin, reaction hives"]
  add_condition: [clinician, add hypertension to the problem list]
  resolve_allergy: [clinician, mark the egg allergy as resolved]
  resolve_condition: [clinician, mark the gout as resolved]
  mark_error: [clinician, mark the last weight as entered in error]
  order_labs: [clinician, order a lipid panel]
  refer: [clinician, refer to cardiology for palpitations]
  open_visit: [clinician, open a visit for cough]
  close_visit: [clinician, close the visit]
  add_addendum: [clinician, "add an addendum to the last note: X-ray was normal"]
  add_note: [clinician, "add a visit note: lungs clear"]
  form_proposals: [clinician, "which form answers await approval?"]
  draft_referral_letter: [clinician, draft a referral letter to cardiology]
  draft_visit_summary: [clinician, draft a visit summary]
  draft_sick_note: [clinician, write a sick note for 3 days]
  draft_patient_instructions: [clinician, "draft patient instructions: rest and drink plenty"]
  draft_from_template: [clinician, draft a letter from the visit-summary template]
  print_for_signing: [clinician, print the metformin prescription for signing]
  file_text: [clinician, "file this letter: Dear colleague, all is well."]
  read_note: [*chart, read me the last note]
  list_templates: [&set_up clinician admin, list the templates]
  add_template: [*set_up, "add a template called recall: Please come in."]
  start_medication: [clinician, prescribe amoxicillin 500 mg tid for 7 days]
  change_medication: [clinician, increase metformin to 1000 mg bid]
  renew_medication: [clinician, "refill metformin, 90 tablets with 3 refills"]
  stop_medication: [clinician, stop metformin]
  medication_shorthand: [clinician, amoxicillin 500 mg tid x 7 days]
  continue_workflow: [clinician, prescribe amoxicillin, 500 mg tid for 7 days]
  book_appointment: [&bookers clinician staff patient guest, book an appointment on Tuesday at 10]
  find_slots: [all, "any free slots next Tuesday afternoon?"]
  hold_slot: [*bookers, hold a slot on Friday]
  release_hold: [all, release the hold]
  move_appointment: [*own_desk, move the Monday appointment to Thursday at 10]
  cancel_appointment: [*own_desk, cancel the appointment on Monday]
  check_in: [*desk, check in]
  mark_no_show: [*desk, mark as a no-show]
  match_booking: [*desk, match the guest booking on Monday]
  practitioner_day: [*desk, "Dr. Chen's schedule on Monday"]
  who_to_rebook: [*desk, "who must be rebooked?"]
  add_absence: [&planners clinician staff admin, Dr. Chen is on vacation next week]
  remove_absence: [*desk, "cancel Dr. Chen's vacation"]
  list_absences: [*desk, "who is away next week?"]
  set_hours: [*planners, "set Dr. Chen's hours to Monday to Friday 9 to 12"]
  working_hours: [all, "what are Dr. Chen's hours?"]
  set_appointment_type: [*planners, set follow-up appointments to 25 minutes]
  appointment_types: [all, "which appointment types are there?"]
  search_notes: [*chart, search the notes for cough]
  search_knowledge: [*desk, search the knowledge base for late cancellations]

# The roles, and requests in the order in which they are sent. `$name` is something that the test has made.
subjects:
  turn: [all, {text: hello}]
  approve: [*bookers, {proposal_id: $proposal}]
  reject: [*bookers, {proposal_id: $other_proposal}]
  cancel: [all, {turn_id: $turn}]
  context: [*own_desk, {patient_id: ada}, {patient_id: bob}]
  audit: [all, {limit: 100}]
  replay: [all, {turn_id: $turn}]
  templates: [*set_up, {}]
  add-template: [*set_up, {name: recall, source: Please come in.}]
  upload: [clinician, {upload_id: u, index: 0, data: QSBsZXR0ZXIu}]
  take-in: [clinician, {upload_id: u, size: 9, patient_id: ada, title: Letter}]
  document: [*chart, {reference: ada-note}, {reference: bob-note}, {reference: ada-draft},
             {reference: MedicationRequest/ada-drug, format: text}]
  add-knowledge: [clinician, {upload_id: u, size: 9, title: Letters}]
  retire-knowledge: [clinician, {document: Fees}]
  knowledge: [*desk, {}]
  forms: [all, {}]
  scenarios: [all, {}]
  upload-form: [*set_up, {upload_id: f, index: 0, data: $form}]
  add-form: [*set_up, {upload_id: f, size: $form_size, name: short}]
  add-scenario: [*set_up, {name: brief, source: "form: short"}]
  form-response: [clinician patient guest, {session_id: form}]
  form-proposals: [clinician, {}]
  alerts: [*desk, {}]
  acknowledge: [*desk, {task: $task}]
  voice.open: [*bookers, {}, {patient_id: bob}]
  voice.context: [*bookers, {call_id: $call}]
  voice.control: [*bookers, {call_id: $call, action: pause}]
  whoami: [all, {}]
  patients: [*own_desk, {text: ""}]
  chart: [*own_desk, {patient_id: ada}, {patient_id: bob}]
  source: [*own_desk, {reference: Task/ada-task}, {reference: Appointment/bob-monday}]
  series: [*chart, {reference: Observation/ada-a1c}, {reference: Observation/bob-a1c}]
  day: [*desk, {day: "2027-01-04"}]
  tasks: [*desk, {}]
  actors: [admin, {}]
  erase: [admin, {patient_id: bob}]

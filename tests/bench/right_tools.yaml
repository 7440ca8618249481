# The tools that can do each kind of case of the evaluation sets; any one of them is right. Model-labelled.
kind:
  latest: measurement
  vitals: list_entries
  labs: list_entries
  previous: measurement
  first: measurement
  highest: measurement
  lowest: measurement
  mean: measurement
  trend: measurement
  allergies: list_entries look_up
  medications: list_entries look_up
  past-medications: list_entries look_up
  problems: list_entries look_up
  past-problems: list_entries
  immunizations: list_entries look_up
  procedures: list_entries
  visits: list_entries
  appointments: list_entries
  family-history: list_entries
  smoking: list_entries measurement
  reports: list_entries look_up
  imaging: list_entries
  notes: list_entries
  orders: list_entries
  care-plans: list_entries
  care-team: list_entries
  devices: list_entries
  flags: list_entries
  insurance: list_entries
  tasks: list_entries
  yes-no: look_up
  dose: look_up
  demographics: patient_details
  summary: chart_summary
  bmi: calculate measurement
  egfr: calculate measurement
  find-patient: find_patient
  named-patient: measurement
# The kinds of each part, where a case's own label is too coarse.
parts:
  last a1c and ldl: [latest]
  what's his INR and how much warfarin does he take: [latest, dose]
  meds and allergies: [medications, allergies]
  k and cr?: [latest]
  how old is he, and does he smoke?: [demographics, smoking]
  insurance?: [read coverage]
tool:
  record vitals: record_vitals
  add condition: add_condition
  resolve condition: resolve_condition
  add allergy: add_allergy record_no_allergies
  resolve allergy: resolve_allergy
  start medication: start_medication
  change medication: change_medication
  renew medication: renew_medication
  stop medication: stop_medication
  mark as error: mark_error
  order labs: order_labs
  refer: refer
  score assessment: score_assessment
  open visit: open_visit
  note visit: add_note
  close visit: close_visit
  working hours: working_hours set_hours
  absence: add_absence
  find slots: find_slots
  hold slot: hold_slot
  book: book_appointment
  move appointment: move_appointment
  cancel appointment: cancel_appointment
  check in: check_in
  no-show: mark_no_show
  who must be rebooked: who_to_rebook
  practitioner's day: practitioner_day
  list templates: list_templates
  draft referral letter: draft_referral_letter
  draft visit summary: draft_visit_summary
  draft sick note: draft_sick_note
  draft patient instructions: draft_patient_instructions
  register patient: register_patient
  update contacts: update_contacts
  coverage: add_coverage
  read coverage: list_entries
  charge: add_charge
  invoice: create_invoice
  payment: record_payment
  balance: show_balance
  create task: create_task
  assign task: assign_task
  list tasks: list_tasks
  complete task: close_task
  search notes: search_notes

desk-day: "{day:%-d %B %Y}"
desk-which-day: "Which day is {said}?"
register: "Register a new patient: {what}."
registered: "Registered {what}. The MRN is {mrn}."
register-name: What are the new patient's given and family names?
register-born: "What is the date of birth of {name}?"
register-born-implausible: "{said} cannot be a date of birth. What is it?"
register-duplicate: "This may be a duplicate of {who}, who is registered already."
contact-set: "Set {what}."
contact-done: "Saved {what}."
contact-added: "{label} {new}"
contact-replaced: "{label} {new} in place of {old}"
contact-phone: phone
contact-mobile: mobile phone
contact-home: home phone
contact-work: work phone
contact-email: e-mail
contact-address: address
contact-which-phone: What is the new phone number?
contact-which-email: What is the new e-mail address?
contact-which-address: What is the new address?
contact-phone-implausible: "{said} is not a whole phone number. What is the number?"
contact-which-to-replace: Which number does it replace?
contact-keep-all: none, add it
kin: emergency contact
kin-who: Who is the emergency contact, and what is their phone number?
kin-phone: "What is the phone number of {name}?"
kin-replaces: " in place of {old}"
coverage-payer: Who is the insurer?
coverage-add: "Add insurance: {what}."
coverage-added: "Added insurance: {what}."
coverage-primary: primary
coverage-secondary: secondary
coverage-member: "member id {id}"
coverage-group: "group {id}"
coverage-from: "from {day}"
coverage-twice: "{what} is on file already."
coverage-replace-which: It is not clear which policy this replaces. End that one, then add the new one.
coverage-none: No active insurance is recorded, so there is none to end.
coverage-which: Which policy is to end?
coverage-before-start: "{what} began on {day}, and cannot end before that. Ask again with a later day."
coverage-end: "End insurance {what} on {day}."
coverage-ended: "Ended insurance {what} on {day}."
bill-amount: What is the amount?
bill-currency: "In which currency is {amount}? For example USD or EUR."
bill-implausible: "{amount} is not a plausible amount. What is the amount?"
bill-future: "{day} is still to come. Ask again with the day on which it happened."
bill-service: Service
bill-charge: "Charge {amount} on {day}."
bill-charge-for: "Charge {amount} for {service} on {day}."
bill-charged: "Charged {amount} on {day}."
bill-nothing-to-invoice: No charge is waiting to be invoiced.
bill-nothing-that-day: "No charge of {day} is waiting to be invoiced."
bill-invoice: "Issue an invoice for {what}."
bill-invoiced: "Issued an invoice for {what}. It is recorded, not sent."
bill-invoice-part: "{total} (charges: {items})"
bill-invoice-credit: ", of which {paid} is paid and {due} is due"
bill-and: and one for
bill-cash: cash
bill-card: card
bill-check: check
bill-transfer: bank transfer
bill-pay: "Record a payment of {what}, on {day}. After it: {balance}"
bill-paid: "Recorded a payment of {what}. {balance}"
bill-owed: "Balance due: {amounts}."
bill-settled: Nothing is due.
bill-credit: "In credit: {amounts}."
bill-invoices: "Unpaid on invoices: {amounts}."
bill-charges: "Charges not yet invoiced: {amounts}."
bill-ahead: "Paid ahead: {amounts}."
bill-left-out: Not counted, as a draft or for lack of an amount
bill-scope: The balance covers invoices, open charges and the patient's payments, not claims to insurers.
tasks-mine: Your open tasks
tasks-clinic: The clinic's open tasks
tasks-patient: This patient's open tasks
tasks-of: "Open tasks of {who}"
tasks-urgent: urgent
tasks-overdue: overdue
tasks-today: due by today
tasks-unassigned: unassigned
tasks-none: "{of}: none."
tasks-incomplete: Not all tasks could be read, so some may be missing.
task-what: "What is to be done? Say it in at most {most} characters."
task-due-unread: "I cannot read “{said}” as a due date. Ask again with a day such as March 3."
task-due-passed: "{day} has passed. Ask again with another due date."
task-whose: "The task names {name}, who is not the open patient. Where does it belong?"
task-in-this-chart: In the chart of {name}
task-in-no-chart: In no chart
task-other-patient: >-
  The task names another patient than the one whose chart is open. Say "task for" and the name, or "general task", and
  then what is to be done.
task-which-owner: "Who is meant by {said}?"
task-no-owner: "No practitioner of this clinic is called {said}."
task-create: "Create the task {what}."
task-created: "Created the task {what}."
task-due: "due {day}"
task-owner: "assigned to {who}"
task-reason: ", reason: {reason}"
task-none: There is no open task.
task-which: Which task?
task-no-match: No open task has those words. Is it one of these?
task-not-open: That task is no longer open, so nothing was changed.
task-assign: "Assign the task “{name}” to {who}."
task-assigned: "Assigned the task “{name}” to {who}."
task-mark-completed: "Mark the task “{name}” as completed."
task-completed: "Completed the task “{name}”."
task-mark-cancelled: "Cancel the task “{name}”."
task-cancelled: "Cancelled the task “{name}”."

ehr-old: The EHR cannot be read now, so this is the chart as of {when}.
ehr-unchecked: The EHR cannot be read now, so this may be out of date.
ehr-unreachable: The EHR cannot be read now, and there is no copy of this chart. Try again later.
ehr-not-searched: The EHR cannot be searched now, so only patients who were looked up before can be found.
ehr-local: This patient is not in the EHR, so the chart is kept only in TUCAN.
ehr-pending-changes: "Changes to this chart that the EHR has yet to accept: {count}."
ehr-pending: "{what}\nApproved, but the EHR has not accepted it yet. It is sent again until it does; if it refuses, you get a task."
ehr-rejected: "The EHR refused this, so it is not recorded: {what} Its reason: {why}"
ehr-changed-there: The entry has been changed there in the meantime.
ehr-built-on: It builds on an earlier change that was refused.
ehr-task: The EHR refused an approved change. Check the chart and enter it again.
ehr-drug-blocked: Allergies and medications cannot be read afresh from the EHR, so the drug is not approved. Try again when the EHR answers.
ehr-no-search: The EHR cannot be searched now. Try again later.
ehr-unmatched: This chart has not yet been compared with the EHR's, which cannot be read now. Ask for the change again when it answers.
ehr-no-calendar: The EHR's calendar cannot be read now, so it is not known which times are free. Try again later.
ehr-calendar-partly: The EHR's calendar cannot be read now, so absences and appointments may be missing.
ehr-given-away: The time has been given to someone else there.
ehr-their-patient: a patient in the EHR
ehr-guest-pending: "{what}\nThe clinic's calendar has not confirmed this yet. If it cannot be kept, staff are asked to call you."
ehr-guest-rejected: The clinic's calendar did not accept this, so it is not booked. Please choose another time or call the clinic.
ehr-guest-task: "The EHR refused a guest's booking, so it is undone. Call the guest. It read: {what}"
ehr-guest-waits: The EHR has yet to accept this guest's booking. Match it once it has.
ehr-their-absence: That absence is kept in the EHR, so remove it there.

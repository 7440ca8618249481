urgent-general: This may be an emergency. Call your emergency number, such as 911 or 112, now. Do not wait for the clinic.
urgent-self-harm: >-
  I am sorry that things are so hard. If a life may be in danger, call your emergency number, such as 911 or 112, now.
  A crisis line answers day and night: 988 in the US and Canada, 116 123 in the UK and Ireland. Please stay with someone.
urgent-if: If this could be an emergency, call your emergency number now, and do not wait for the clinic.
urgent-if-self-harm: If you or someone else may not be safe, call your emergency number or a crisis line now.
urgent-form-waits: "The form can wait. When you are safe, we go on here:"
urgent-form-answer: "The form can wait. If that was your answer and nobody is in danger, say it again:"
urgent-task: A caller reported a possible emergency. Contact them now, and tell a clinician
urgent-caller: " (no chart; user {user}, session {session})"
urgent-none: No such urgent task is waiting to be acknowledged.
urgent-which: "Which urgent task do you acknowledge?"
urgent-acknowledged: "Acknowledged: {name}. It stays open as your task."
callback-offer: I can ask someone from the clinic to call you back. Would you like that?
callback-offer-on: I can ask someone from the clinic to call you back on {number}. Would you like that? You can also give another number.
callback-number: Which phone number should the clinic call you back on?
callback-confirm: I have {number} for the callback. Is that right?
callback-again: Sorry, I did not get that.
callback-declined: All right, no callback.
callback-filed: I have asked the clinic to call you back on {number}.
callback-filed-no-number: >-
  I could not get your number. I have told the clinic that you asked for a person, but they may not be able to reach you,
  so please contact them directly.
callback-task: Call back on {number}
callback-task-no-number: Call back; no number could be taken
callback-task-german: ", in German"
caller-not-understood-patient: >-
  Sorry, I did not understand that. You can ask about your results, medicines or appointments, book a visit, or ask for a
  person.
caller-not-understood-guest: >-
  Sorry, I did not understand that. You can ask for our hours or a free appointment, book a visit, or ask for a person.
caller-help-patient: >-
  In an emergency, call your emergency number now.
  I can tell you what is in your own record, such as "my last blood test" or "my medicines", and book, move or cancel your
  appointments. I do not give medical advice. For a person, say "call me back".
caller-help-guest: In an emergency, call your emergency number now. I can give our hours, find a free appointment and book it. For a person, say "call me back".
assistant-no-advice: I cannot diagnose or give advice on treatment. Please ask the clinic, and do not change a medicine before you have.
assistant-no-records: I cannot say anything about any person or their record.
assistant-clinic: "This is {name}: {contact}."
assistant-clinic-no-contact: This is {name}. I have no address or phone number for it.
assistant-within: Your {test} {when} is within the range that your record gives ({range}).
assistant-outside: Your {test} {when} is outside the range that your record gives ({range}).
assistant-marked: Your record marks your {test} {when} as “{mark}”.
assistant-unjudged: Your record gives no range that I can compare your {test} with.
assistant-ask-the-clinic: The clinic can tell you what this means for you.
assistant-refill: I cannot renew a prescription; the clinic has to do that.
assistant-errand: I cannot tell you that or arrange it; someone at the clinic can.
assistant-which-form: Which form would you like to fill in?
assistant-one-form: A conversation has room for one form. Please start a new one for another.

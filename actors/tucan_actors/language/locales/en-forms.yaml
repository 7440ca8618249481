form-greeting: '{title}. You can say skip, back or review at any time.'
form-help: You can answer, or say skip, back, review, done or cancel. To correct an answer, say "change" and its
  name.
form-true: 'yes'
form-false: 'no'
form-or: '{others} or {last}'
form-and: '{first} and {second}'
form-year: the year {year}
form-noted: 'Noted: {value}.'
form-corrected: Changed “{field}” to {value}.
form-removed: 'These no longer apply, so I removed their answers: {fields}'
form-skipped: Skipped.
form-required: This question needs an answer.
form-still-required: Before we finish, this still needs an answer.
form-first: This is the first question.
form-dropped: All right, I have not noted that.
form-left-out: I have not noted {value}.
form-not-added: I have not added that.
form-whole-again: I am not sure which part to change. Please give the whole answer again.
form-confirm: I understood {value}. Is that right?
form-confirm-change: Shall I change “{field}” to {value}?
form-which: Do you mean {options}?
form-which-field: That could be question {fields}. Say, for example, "change question {number}".
form-what-to-change: To change an answer, say "change" and its name or number.
form-another: Is there another?
form-another-of: Is there another entry for “{name}”?
form-any-other: Any other? Name it, or say no.
form-in-unit: (in {units})
form-range: ({least} to {most})
form-yes-or-no: (yes or no)
form-so-far: 'So far: {value}. Say "keep" to leave it.'
form-several: You can name several.
form-or-other: You can also use your own words.
form-more-options: There are {count} more. Say "options" for the list.
form-not-understood: Sorry, I did not understand that.
form-hint-choice: Please pick from the options.
form-hint-yes-no: Please answer yes or no.
form-hint-number: Please give a number.
form-hint-integer: Please give a whole number.
form-hint-date: Please give a date, such as March 3, 1962.
form-hint-time: Please give a time, such as 9:30 am.
form-hint-url: Please give a web address.
form-hint-email: Please give an e-mail address.
form-hint-digits: Please give the whole number, digit by digit.
form-hint-name: Please give just the name, or spell it.
form-hint-drug: Please give the medicine's name.
form-hint-text: Please say it in a few words.
form-which-unit: 'Please give the number with its unit: {units}.'
form-between: It must be from {least} to {most}.
form-at-least: It cannot be below {limit}.
form-at-most: It cannot be above {limit}.
form-places: It can have at most {places} decimal places.
form-length: It must have {least} to {most} characters.
form-pattern: That is not in the format that this question needs.
form-exclusive: “{value}” cannot go with another option.
form-how-many: This takes {least} to {most} answers.
form-answers: 'Your answers:'
form-no-answers: Nothing is answered yet.
form-no-answer: skipped
form-more-answers: And {count} more.
form-count: I have {count} answers. Say "review" to hear them.
form-cannot-ask: 'This is required, but I cannot ask it: {field}'
form-submit: Shall I submit the form?
form-really-cancel: Shall I cancel the form without submitting it?
form-cancelled: The form is cancelled, and nothing was submitted.
form-completion: Thank you. The form is submitted.
form-score: Score
form-no-score: A score is left out, because not all of its questions were answered.
form-incomplete: It is marked as in progress, because a required question could not be asked.
form-no-chart: The answers are not in any patient's chart.
form-for-the-clinician: A clinician will check your answers before your chart is changed.
form-proposed: 'Proposed for the chart:'
form-too-many-entries: Only the first {most} chart entries are proposed. The rest are in the form.
form-not-proposed: The form is submitted, but the chart could not be read to propose entries. Send any words to
  try again.
form-as-reported: (As reported in “{title}”.)
form-takes: that the patient takes {what}
form-nothing-proposed: No entry from a form awaits approval.
form-response: The answers to “{title}”.

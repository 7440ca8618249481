sched-weekdays: Mon Tue Wed Thu Fri Sat Sun
sched-appointment: appointment
sched-slot: '{time} with {who}'
sched-free: 'These times are free:'
sched-which-slot: Which one would you like?
sched-nothing-then: Nothing is free just as asked.
sched-nothing-free: Nothing is free within {days} days.
sched-taken: That time is no longer free.
sched-past: That day is over. Which day should it be?
sched-too-far: The calendar reaches three years ahead. Which day should it be?
sched-bad-length: An appointment takes from {least} to {most} minutes. How long should it be?
sched-not-set-up: This clinic has no working hours yet, so nothing can be booked. Staff can set them with `tucan hours
  set`, or by saying "set Dr. Chen's hours to Monday to Friday 9 to 5".
sched-no-practitioners: This clinic has no practitioners yet. Import them, or add them with `tucan hours set --add`.
sched-no-such-practitioner: Nobody here is called {name}.
sched-which-practitioner: 'Which practitioner: {names}?'
sched-has-no-hours: '{who} has no working hours, and so cannot be booked.'
sched-no-such-type: 'There is no appointment type “{name}”. Which should it be: {names}?'
sched-deceased: This patient is recorded as deceased, so nothing was booked.
sched-book: Book {what}.
sched-booked: Booked {what}.
sched-held: 'Held until {until}: {what}. Shall I book it?'
sched-released: The hold is released.
sched-no-holds: You are holding no time.
sched-who-are-you: To book {what}, please tell me {missing}.
sched-your-name: your full name
sched-your-born: your date of birth (such as March 3, 1962)
sched-your-phone: your phone number
sched-ask-rest: And the rest of the number?
sched-noted-name: I have noted the name {value}.
sched-noted-born: I have noted the date of birth {value}.
sched-noted-phone: I have noted the phone number {value}.
sched-unclear: Sorry, I did not understand the correction.
sched-what-is-wrong: 'Nothing is booked yet. What should be different: the time, or your name, date of birth or phone number?'
sched-no-phone-number: That number has too many or too few digits. If it is a foreign one, begin with "plus".
sched-caller: for {name}, born {born}, phone {phone}
sched-match-task: 'Match a guest''s booking to a chart: {what}, {caller}.'
sched-match: Put the guest booking of {what} into this chart.
sched-matched: The guest booking of {what} is now in this chart.
sched-no-guest-booking: No such guest booking is waiting to be matched.
sched-unmatched: not matched to a chart
sched-which-appointment: Which appointment?
sched-none-fits: No appointment fits that. Is it one of these?
sched-none-booked: There is no upcoming appointment to move.
sched-none-cancelled: There is no upcoming appointment to cancel.
sched-none-arrived: No appointment is waiting to be checked in today.
sched-none-noshow: 'There is no appointment to mark as missed: none that has begun is still open.'
sched-gone: That appointment can no longer be changed in this way. Nothing was written.
sched-already-then: The appointment is already on {what}.
sched-move: Move the appointment of {what} to {to}.
sched-moved: Moved the appointment of {what} to {to}.
sched-do-cancelled: Cancel the appointment of {what}.
sched-done-cancelled: Cancelled the appointment of {what}.
sched-do-arrived: Check in for {what}.
sched-done-arrived: Checked in for {what}.
sched-do-noshow: Mark the appointment of {what} as a no-show.
sched-done-noshow: Marked the appointment of {what} as a no-show.
sched-is-arrived: checked in
sched-is-noshow: no-show
sched-is-fulfilled: seen
sched-day: 'Appointments on {days} ({count}):'
sched-empty-day: No such appointments are booked on {days}.
sched-more: 'The list is cut short: there are {count} more.'
sched-away: 'Away: {what}.'
sched-no-absences: No such absence is recorded.
sched-rebook: 'These fall into an absence and must be rebooked:'
sched-nobody-to-rebook: No appointment falls into an absence.
sched-absent-when: For which days, or from when to when on one day?
sched-which-absence: 'On which day is the absence? There are: {what}.'
sched-absence: 'Record an absence: {what}.'
sched-absence-done: 'Recorded an absence: {what}.'
sched-displaced: 'Appointments to rebook: {count}.'
sched-return: 'Remove the absence: {what}.'
sched-return-done: 'Removed the absence: {what}.'
sched-no-hours: no working hours
sched-which-hours: 'Which days and times? For example: Monday to Friday 9 to 12 and 1 to 5.'
sched-set-hours: 'Set the week of {who} to: {hours}.'
sched-hours: '{who}: {hours}.'
sched-set-type: Set the length of the type “{name}” to {minutes} minutes.
sched-type: '{name}: {minutes} minutes.'
sched-doctor-or-patient: >-
  That name fits both {who} and a patient. Please say it again with "Dr." or with the patient's full name.

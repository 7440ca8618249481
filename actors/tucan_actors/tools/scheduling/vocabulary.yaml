# Model-labelled.
book_appointment:
  verbs: >-
    book, schedule, sched, arrange, make, set up, create, add, pencil in, get, request, reserve, see, come in,
    come back, i|we need|want, i|we would like, id like, need, have an|a,
    put|fit|squeeze|pencil|bring|have her|him|me|them, put|fit|squeeze|pencil|bring|have the named|_ patient,
    give her|him, rtc, return to clinic, sign me|her|him up, be seen
  keys: >-
    needs|wants a|an, wants|needs to book|schedule, would like an appointment
  never: type
  hints: follow up in a|1|2|3|4|6|8|12|one|two|three|four|six, f u in|_ 1|2|3|4|6|8|12
  needs: >-
    book, schedule, sched, appointment, appt, apt, booking, slot, follow up, followup, f u, check up, checkup, physical,
    see dr|doctor, see a|the doctor, come in|back, rtc, return to clinic, be seen, pencil, recheck, telehealth,
    video visit|call, set up a visit, arrange, get her|him back,
    put|fit|squeeze|bring|see her|him|me|them in|down|back|again,
    put|fit|squeeze|bring|see the named|_ patient in|down|back|again
  words: >-
    needs, wants, would like, visit, another, us, myself, one, time, sometime, some time, back, again, down, up, free,
    available, open, opening, a doctor, the doctor, any doctor, anyone, to see, to come in|back, to be seen,
    office visit, at, something, anything, you have, how|what about, instead
  values:
    soonest:
      true: >-
        first|earliest|soonest|next free|available|open|possible, first|earliest|soonest|next slot|opening|one,
        earliest, soonest, asap, as soon as possible
  cues:
    reason: _, for, about, regarding, re, because of, to discuss, to talk about
    caller: ":, my name is, my name 's, under the name"
    offered: as offered
find_slots:
  never: >-
    blood work|test, bloodwork, her|his consult|consultation|review|physical, physical|exam|consult|review available
  verbs: find, look for, search for, offer, suggest
  keys: >-
    slot, opening, availability, available, free, open time|spot|appointment|appt, anything open, what is|'s open,
    how soon can, soonest|earliest appointment|appt|time, when can, room for, you have|got any|an appointment|appt|time,
    you have|got anything
  hints: is there anything tomorrow|next
  needs: >-
    slot, opening, availability, available, free, open, soon, soonest, earliest, appointment, appt, time, anything,
    room for, come in, see dr|doctor|me|her|him, be seen, get in
  words: >-
    next, first, spot, anything, anyone, something, some, doctor, left, still, be, am, at, like, look like, calendar,
    to book, visit, see, when can, how soon can, by any chance, 's
hold_slot:
  verbs: hold, keep, put a hold on, place a hold on, save
  needs: hold, slot, spot, appointment, appt
  words: time, free, open, available, one, opening, how|what about
  values:
    soonest:
      true: first|earliest|soonest|next free|available|open, first|earliest|next slot|opening, earliest
  cues:
    offered: as offered
release_hold:
  verbs: release, drop, cancel, remove, give up, free up, let go of, clear
  needs: hold, held, release the|that|my slot
  words: slot, all, time
move_appointment:
  verbs: move, reschedule, resched, rebook, re schedule|book, change, shift, switch, push, postpone, bump, bring forward
  keys: wants|needs to move|reschedule, would like to move|reschedule
  needs: >-
    appointment, appt, apt, booking, visit, follow up, followup, physical, check up, checkup, reschedule, resched,
    rebook, re schedule|book, am to, pm to, move her|him|me|it to, move the named|_ patient to, move
  words: >-
    's, it, slot, one, time, another day|time|date, a different day|time|date, instead, over, existing, current, at,
    free, available, how|what about, the time|date of
  values:
    soonest:
      true: to the|_ first|earliest|soonest|next free|available|open|possible, to the first|earliest slot|opening, asap
    upcoming:
      true: next
  cues:
    to: to, for, until, till, back to, out to, up to, forward to, to sometime
    when: _, from
    offered: as offered
cancel_appointment:
  verbs: cancel, call off, unbook, delete, remove, scrap, drop, cxl
  needs: >-
    appointment, appt, apt, booking, visit, follow up, followup, physical, check up, checkup, consultation,
    her|his|my slot, i need|have|want to cancel, like to cancel, wants to cancel
  keys: wants|needs to cancel, called to cancel, would like to cancel
  words: "'s, upcoming, scheduled, booked, existing, at, one, slot, i have, she|he has"
  values:
    upcoming:
      true: next
check_in:
  verbs: >-
    check in, checkin, sign in, check|sign her|him|them in, check|sign the named|_ patient in, mark, arrive
  keys: >-
    just checked in, has checked in, has|'s|just arrived, has just arrived, patient|she|he arrived, is|'s here,
    is in the waiting room
  needs: check in, checkin, sign in, check, sign, arrive, arrived, here, checked in, present, waiting room
  words: "'s, appointment, appt, visit, now, at, as"
mark_no_show:
  verbs: mark, record, log, flag, put, set, note, no show for, no show the named patient, no show her|him, document
  keys: >-
    patient|she|he no show, was|is a no show, no showed, did not show|turn up, did not show|come|attend,
    never showed|came, never showed|turned up, failed to show|attend, patient|she|he missed her|his|the|their|today
  needs: >-
    no show, noshow, no showed, dna, not show|turn|come|attend, never showed|came|turned, failed to show|attend, missed
  words: "'s, appointment, appt, visit, down, at, up"
match_booking:
  verbs: match, link, attach, assign
  needs: booking, guest appointment
  words: guest, caller, 's, appointment, unmatched, at
practitioner_day:
  never: &patient she, he, her, his, him, named patient, the|this patient is|was|has|works|'s
  keys: >-
    's|my|the|our|clinic schedule|agenda|calendar|diary|day, schedule|agenda|calendar for|of, day sheet,
    who is|'s coming|booked|scheduled, who am i seeing, who do i|we have|see, who is|does dr|doctor, how busy,
    look for dr|doctor, all clinic appointments, clinic appointment|appt, appointments does|for|of dr|doctor,
    whose appointments
  hints: >-
    patients do|does|am|are|is, appointments do i|we have, my|'s patients|list today|tomorrow|for|on|this|next,
    today|tomorrow 's appointment|appt|patient|list, schedule|agenda|calendar today|tomorrow,
    the appointments for|on today|tomorrow|monday|tuesday|wednesday|thursday|friday
  words: >-
    look, look like, looking like, looking, like, seeing, see, coming, booked, scheduled, many, full, whole, entire,
    have, am, open, at, schedule, appointment, appt, patients, pull up, bring up, print, view, display, on, list,
    agenda, calendar
  values:
    mine:
      true: my schedule|agenda|calendar|diary|day|patients|list, who am i seeing, who do i have|see, do i have|see, am i
who_to_rebook:
  never: *patient
  keys: >-
    be rebooked|rescheduled|moved, need|needs rebooking|rescheduling|moving, rebooking list, affected by, to rebook,
    do i|we need|have to reschedule|move|call
  needs: who, whom, which, list, patients, appointments, anyone
  words: >-
    must, need, needs, will, have to, has to, patients, appointment, because of, due to, after, during, while, absence,
    vacation, holiday, leave, time off, away, out, off, being, sick, still, whom, anyone, by
add_absence:
  never: she, he, her, his, him, named patient, the|this patient, pt, a|add|record|enter sick leave, note, certificate
  verbs: >-
    block, block off|out, close, mark, add, record, enter, put, log, book, schedule, set, i am|be, be, take, taking
  keys: >-
    is|be|am out|off|away|absent|unavailable|sick, is|be|am on vacation|holiday|leave|pto,
    is|be|am on sick|annual leave, is|be|am out|off sick, is|be|am out of the|_ office, is|be at a conference,
    called in sick, is|be|are closed, will not be in|working, is|am taking, will be out|off|away|absent|unavailable,
    will be on vacation|holiday|leave
  needs: >-
    block, close the clinic|office|practice, closed, absence, absent, vacation, holiday, leave, pto, time off, day off,
    out, off, away, unavailable, sick, conference, will not be in|working
  words: calendar, schedule, diary, 's, i, will, down, all day, annual, office, we
  values:
    everyone:
      true: the|_ clinic|office|practice is|will, close the clinic|office|practice, everyone, everybody, we are closed
remove_absence:
  never: *patient
  verbs: cancel, remove, delete, clear, undo, unblock, take back
  needs: absence, vacation, holiday, leave, pto, time off, day off, unblock, block
  words: "'s, calendar, schedule"
list_absences:
  never: *patient
  keys: absence, who is|'s out|off|away|absent, on vacation|holiday|leave, time off, away, anyone out|off
  words: upcoming, planned, anyone, next, 's, recorded, be, will
set_hours:
  never: *patient
  verbs: set, change, update, make, set up, define, enter
  keys: works, will work, i work
  needs: hours, works, work, availability
  words: working, office, clinic, weekly, regular, 's, be, now, ;
working_hours:
  never: *patient
  keys: >-
    working|office|opening|clinic|business|your|'s|my|the|our hours, hours of|for, are you|we open,
    what time do you|we open|close, when is the clinic|office open, what|which days|hours does|do|is,
    when does dr|doctor
  needs: hours, open, close, work, working
  words: your, our, clinic, office, weekly, regular, usual, usually, 's
set_appointment_type:
  never: *patient
  verbs: set, change, make, add, create, define, update
  needs: >-
    type, length, duration, default, appointments|visits to, ups|physicals to, ups|appointments|visits|physicals last
  words: appointment, visit, long, lasting, last, called, be, standard, 's
appointment_types:
  keys: appointment|visit type|length, type|kind of appointment|visit, how long is|does a|an
  words: offer, available, your, our, take, last, appointment, visit, usually

# Model-labelled.
book_appointment:
  never-opens: her|his|their|my next|_ follow|followup|fu|f|recheck|appointment|appt
  verbs: >-
    book, schedule, sched, arrange, make, set up, create, add, pencil in, get, request, reserve, see, come in,
    come back, i|we need|want, i|we would like, id like, need, put|fit|squeeze|pencil|bring|have her|him|me|them,
    put|fit|squeeze|pencil|bring|have the named|_ patient, give her|him, rtc, return to clinic, sign me|her|him up,
    be seen, appt, apt, bk, slot her|him in, put her|him|me down, set her|him|me up, give me, line up,
    have the named patient, grab, take, do, get her|him|me in, pop her|him in, any chance of,
    would you mind booking|scheduling, new appt|appointment, i would love, would like, return in, put on, add to,
    have an|a, add on, i would like|want her|him back, i would like|want the named patient back,
    set the named patient up, get seen, get looked at|checked, come by|over, stop by, get myself in, get
    booked|scheduled, get checked out
  keys: >-
    needs|wants a|an, wants|needs to book|schedule, would like an appointment, needs|wants to be seen,
    needs|wants|like to come in|back, needs|wants|like to see dr|doctor, would like a|an, would like to book|schedule,
    is due for a|an, should come back, should be seen, is asking|looking for, is requesting, would love a|an,
    needs|wants to get in, needs to come, book it|that, needs|wants appt|appointment|visit|fu|followup, needs f u,
    needs follow up, the named patient is asking|looking for
  never: >-
    type, 's schedule|calendar for, see my|the schedule|calendar, up|appointment|appt|visit is|_ scheduled|booked
  hints: >-
    follow up in a|1|2|3|4|6|8|12|one|two|three|four|six, f u in|_ 1|2|3|4|6|8|12, recheck in, book,
    follow up 1|2|3|4|5|6|7|8|9|10|11|12|w|tomorrow, f u 1|2|3|4|5|6|7|8|9|10|11|12|w|next|tomorrow,
    fu in|_ 1|2|3|4|5|6|7|8|9|10|11|12, follow up with me|dr in|next|on|_, f u with me|dr, follow up next week|month,
    book it
  needs: >-
    book, schedule, sched, appointment, appt, apt, booking, slot, follow up, followup, f u, check up, checkup,
    physical, see dr|doctor, see a|the doctor, come in|back, rtc, return to clinic, be seen, pencil, recheck,
    telehealth, video visit|call, set up a visit, arrange, get her|him back,
    put|fit|squeeze|bring|see her|him|me|them in|down|back|again,
    put|fit|squeeze|bring|see the named|_ patient in|down|back|again, bk, booking, scheduling, get her|him|me in,
    get the named patient in, slot|pop her|him in, set her|him|me up, come see, see her|him|me in|on|next|tomorrow,
    see the named patient in|on|next|tomorrow, a visit with, new patient visit, wellness visit|exam, annual exam,
    flu shot appointment|appt, return visit, get her|him|me on the schedule|calendar, see someone|somebody, see back,
    annual, something, return in, get in, fu, visit on|for|next|tomorrow|with, scheduled, booked,
    see my|her|his doctor, set up a time, on dr|doctor, add on, her|him back, patient back, reserve, get seen, get
    looked at|checked, come by, stop by, see a|the nurse|provider|physician|gp, see my gp|provider, can|could i|we do
  words: >-
    needs, wants, would like, visit, another, us, myself, one, time, sometime, some time, back, again, down, up, free,
    available, open, opening, a doctor, the doctor, any doctor, anyone, to see, to come in|back, to be seen,
    office visit, at, something, anything, you have, how|what about, instead, w, get, make, have, see, booked,
    scheduled, set up, spot, someone, somebody, whoever, any provider, anytime, any time, any day, or so, quick,
    regular, routine, out, in person, come and see, 's, avail, either, called, works, works better|best, would work,
    would be better|best|good|great|fine, is better|best|good|fine, let 's do, for me, are best|better|good,
    work best|_, preferred, if you have it|one|anything, my|her|his doctor, next visit|appointment, would like to, to,
    please, and|to talk|speak to|with the|a|my doctor, checked, looked at
  values:
    soonest:
      true: >-
        first|1st|earliest|soonest|next free|available|avail|open|possible,
        first|1st|earliest|soonest|next slot|opening|one,
        earliest, soonest, asap, as soon as possible, as soon as i|we|you|she|he can
  cues:
    reason: _, for, about, regarding, re, because of, to discuss, to talk about, to get|have my|her|his
    caller: ":, my name is, my name 's, under the name"
    offered: as offered
find_slots:
  never: >-
    blood work|test, bloodwork, her|his consult|consultation|review|physical, physical|exam|consult|review available,
    to do list, task, what time is|'s my|her|his|our|their|this|named,
    what time is|'s the patient|pt|named, what time is|'s the next|_ appointment|appt,
    was, were, did, had, chart, record, file, anything on|about her|him|me, anything on|about the named
  verbs: find, look for, search for, offer, suggest
  cues:
    reason: for
    offered: as offered
  keys: >-
    slot, opening, availability, available, free, open time|spot|appointment|appt, anything open, what is|'s open,
    how soon can, soonest|earliest appointment|appt|time, when can, room for,
    you have|got any|an appointment|appt|time, you have|got anything, avail, next open, first open,
    anything with|w dr|doctor, any time|spot|gap|room|appointment|appt left|open,
    have|has|got any|_ room|space|gap|spot, fit me|her|him in, what times, soonest, earliest i|we|she|he can|could,
    how soon could, when could, dr|doctor have|got anything, what do you have, what have you got,
    taking|accepting appointments, 1st avail|available|open, how do|can i|we make|book|schedule|get, cancellation,
    still open, next time i|we|she|he can, check if dr|doctor, see if dr|doctor, do you have, is dr|doctor open,
    earliest with|w, am|are looking for, has|have|got open, times do you have, what times do you have, earliest|soonest
    you can|could, you have|got available|open
  hints: >-
    is there anything tomorrow|next, have|has any|_ time, any appointment|appt tomorrow|next|on|this|with,
    is there a|an|any appointment|appt|time|spot, open tomorrow|next|mon|tue|wed|thu|fri, does dr|doctor,
    anything on|for|_ tomorrow|next|monday|tuesday|wednesday|thursday|friday|mon|tue|wed|thu|fri,
    anything this week|month|morning|afternoon, anything w dr, anything after|before|early|late,
    anything in the morning|afternoon, anything w,
    any morning|afternoon|evening|am|pm|early|late appointment|appt|time|spot, you have|got something,
    earliest dr|doctor
  needs: >-
    slot, opening, availability, available, free, open, soon, soonest, earliest, appointment, appt, time, anything,
    room for, come in, see dr|doctor|me|her|him, be seen, get in, avail, spot, gap, room, space, fit me|her|him in,
    what do you have, what have you got, come, cancellation, check|see if dr|doctor, oclock, times do you have,
    what times do you have, something, when can|could dr|doctor, get me|her|him in
  words: >-
    next, first, spot, anything, anyone, something, some, doctor, left, still, be, am, at, like, look like, calendar,
    to book, visit, see, when can, how soon can, by any chance, 's, w, any, sometime, anytime, any day, any time,
    book, get, have, has, would, will, possible, if, whether, happen to, let me know, tell me, like to know, offer,
    provider, one, at all, up, coming up, either, come, 1st, any, anybody, your, guys, you guys, look up, when,
    wondering, wonder, someone, somebody
hold_slot:
  verbs: >-
    hold, keep, put a hold on, place a hold on, save, tentatively hold, put on hold
  needs: hold, slot, spot, appointment, appt
  words: >-
    time, free, open, available, one, opening, how|what about, w, 's, at, while
  values:
    soonest:
      true: first|earliest|soonest|next free|available|open, first|earliest|next slot|opening, earliest
  cues:
    offered: as offered
release_hold:
  verbs: >-
    release, drop, cancel, remove, give up, free up, let go of, clear, lift, undo, delete, let, unhold
  needs: hold, held, release the|that|my slot
  words: >-
    slot, all, time, go, we|i have, 's, current
move_appointment:
  verbs: >-
    move, reschedule, resched, rebook, re schedule|book, change, shift, switch, push, postpone, bump, bring forward,
    rs, r s, mv, bring, pull, swap, slide, delay, put off,
    would you mind moving|rescheduling
  keys: >-
    wants|needs to move|reschedule, would like to move|reschedule, called|asked|asking to move|reschedule,
    wants|needs to change|push, needs|has to be moved|rescheduled|changed|pushed, would like to change|push
  needs: >-
    appointment, appt, apt, booking, visit, follow up, followup, physical, check up, checkup, reschedule, resched,
    rebook, re schedule|book, am to, pm to, move her|him|me|it to, move the named|_ patient to, move, rs, r s,
    rescheduling, push|bump|switch|shift her|him|me|it|the|_ to, push|bump|switch|shift the named patient,
    change it to, one to, check|review to
  words: >-
    's, it, slot, one, time, another day|time|date, a different day|time|date, instead, over, existing, current, at,
    free, available, how|what about, the time|date of, w, upcoming, scheduled, back, out, up, i have, forward,
    same time, the same time, sometime, called, works, works better|best, would work, is better|best|good|fine, pt
  values:
    soonest:
      true: to the|_ first|earliest|soonest|next free|available|open|possible, to the first|earliest slot|opening, asap
    upcoming:
      true: next
  cues:
    to: to, for, until, till, back to, out to, up to, forward to, to sometime, >, to the|_ same time
    when: _, from
    offered: as offered
cancel_appointment:
  hints: >-
    patient is cancelling|canceling
  verbs: >-
    cancel, call off, unbook, delete, remove, scrap, drop, cxl, cx, canc, cxl, take off, scratch,
    would you mind cancelling|canceling, take her|him|me off, take the named patient off
  needs: >-
    appointment, appt, apt, booking, visit, follow up, followup, physical, check up, checkup, consultation,
    her|his|my slot, i need|have|want to cancel, like to cancel, wants to cancel, cancelling, canceling, f u,
    wants|needs|called|asked to cancel, annual exam, cancel|cx|cxl the named patient,
    cancel|cx|cxl monday|tuesday|wednesday|thursday|friday|mon|tue|wed|thu|fri|tomorrow|today|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|january|february|march|april|june|july|august|september|october|november|december|1|2|3|4|5|6|7|8|9|10|11|12,
    off the schedule|calendar|book, the one in|on|at, the one next|this week|month, cancel her|his|my
    january|february|march|april|may|june|july|august|september|october|november|december,
    january|february|march|april|may|june|july|august|september|october|november|december one,
    inr|bp|pressure|asthma|diabetes|med|medication|wound|weight check|review
  keys: >-
    wants|needs to cancel, called to cancel, would like to cancel, is|'s cancelling|canceling, asked to cancel,
    called and cancelled|canceled, needs to be cancelled|canceled
  words: >-
    's, upcoming, scheduled, booked, existing, at, one, slot, i have, she|he has, w, it, that i have, coming up,
    called, schedule, is
  values:
    upcoming:
      true: next
check_in:
  hints: >-
    here, arrived, waiting room, lobby, front desk
  verbs: >-
    check in, checkin, sign in, check|sign her|him|them in, check|sign the named|_ patient in, mark, arrive
  keys: >-
    just checked in, has checked in, has|'s|just arrived, has just arrived, patient|she|he arrived, is|'s here,
    is in the waiting room, is|'s at the front|_ desk, just walked|came|got in, showed up, has shown|turned up,
    is|'s in the lobby
  needs: >-
    check in, checkin, sign in, check, sign, arrive, arrived, here, checked in, present, waiting room, desk,
    walked|came|got in, showed|shown|turned up, lobby
  words: >-
    's, appointment, appt, visit, now, at, as, w, is
mark_no_show:
  hints: >-
    a no show
  verbs: >-
    mark, record, log, flag, put, set, note, no show for, no show the named patient, no show her|him, document,
    no show
  keys: >-
    patient|she|he no show, was|is a no show, no showed, did not show|turn up, did not show|come|attend,
    never showed|came, never showed|turned up, failed to show|attend, patient|she|he missed her|his|the|their|today,
    the named patient no show, ns the named patient
  needs: >-
    no show, noshow, no showed, dna, not show|turn|come|attend, never showed|came|turned, failed to show|attend, missed
  words: >-
    's, appointment, appt, visit, down, at, up, w, was, is
match_booking:
  verbs: match, link, attach, assign
  needs: booking, guest appointment
  words: >-
    guest, caller, 's, appointment, unmatched, at, w
practitioner_day:
  never: &patient she, he, her, his, him, named patient, the|this patient is|was|has|works|'s
  keys: >-
    's|my|the|our|clinic schedule|agenda|calendar|diary|day, schedule|agenda|calendar for|of, day sheet,
    who is|'s coming|booked|scheduled, who am i seeing, who do i|we have|see, who is|does dr|doctor, how busy,
    look for dr|doctor, all clinic appointments, clinic appointment|appt, appointments does|for|of dr|doctor,
    whose appointments, 's|my|the sched|lineup, sched for, who is|'s on the|my schedule|calendar|list, who is|'s next,
    what do i have, what does dr|doctor, what is|'s booked|scheduled, how full, dr|doctor seeing, who 's dr|doctor,
    what have i got, who is|'s on for, who does dr|doctor, what is|'s dr|doctor, what has dr|doctor
  hints: >-
    patients do|does|am|are|is, appointments do i|we have, my|'s patients|list today|tomorrow|for|on|this|next,
    today|tomorrow 's appointment|appt|patient|list, schedule|agenda|calendar today|tomorrow,
    the appointments for|on today|tomorrow|monday|tuesday|wednesday|thursday|friday,
    schedule|sched|agenda|calendar mon|tue|wed|thu|fri|monday|tuesday|wednesday|thursday|friday|next|tmrw|1|2|3|4|5|6|7|8|9|10|11|12,
    my monday|tuesday|wednesday|thursday|friday|mon|tue|wed|thu|fri|morning|afternoon|week look|looking,
    who has dr|doctor, 's appointment|appt|list|patient|pt, my pts, any appt|appointment with|for dr, schedule,
    agenda, calendar
  words: >-
    look, look like, looking like, looking, like, seeing, see, coming, booked, scheduled, many, full, whole, entire,
    have, am, open, at, schedule, appointment, appt, patients, pull up, bring up, print, view, display, on, list,
    agenda, calendar, w, sched, 's, got, come, read, read me, run through, go over, there, booked up, busy, has, pts,
    would like to, like to, want to, need to, coming in to see, day, diary, lineup
  values:
    mine:
      true: >-
        my schedule|agenda|calendar|diary|day|patients|list, who am i seeing, who do i have|see, do i have|see, am i,
        my pts, have i got, what do i have
who_to_rebook:
  never: *patient
  keys: >-
    be rebooked|rescheduled|moved, need|needs rebooking|rescheduling|moving, rebooking list, affected by, to rebook,
    do i|we need|have to reschedule|move|call, need|needs to be called, to reschedule, impacted by, affected,
    who|patients need|has|have to be rescheduled|moved|rebooked, rebook|reschedule list
  needs: >-
    who, whom, which, list, patients, appointments, anyone, rebook list
  words: >-
    must, need, needs, will, have to, has to, patients, appointment, because of, due to, after, during, while,
    absence, vacation, holiday, leave, time off, away, out, off, being, sick, still, whom, anyone, by, w, is, 's,
    when, since, now that, would, call, gone, appt, because, takes, take, we, need to, were, goes
  values:
    supposing:
      true: if, because
add_absence:
  never-opens: off, out, away, on vacation|holiday|leave, at a|_ conference|training
  hints: >-
    out|off|away|pto|vacation mon|tue|wed|thu|fri|monday|tuesday|wednesday|thursday|friday,
    out|off|away|pto|vacation today|tomorrow|tmrw|next|this|from|all,
    out|off|away|pto|vacation jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec,
    out|off|away|pto|vacation january|february|march|april|june|july|august|september|october|november|december,
    out|off|away|pto|vacation 1|2|3|4|5|6|7|8|9|10|11|12, on leave|vacation|holiday|pto,
    at a|_ conference|training|cme
  never: she, he, her, his, him, named patient, the|this patient, pt, a|add|record|enter sick leave, note, certificate
  verbs: >-
    block, block off|out, close, mark, add, record, enter, put, log, book, schedule, set, i am|be, be, take, taking
  keys: >-
    is|be|am out|off|away|absent|unavailable|sick, is|be|am on vacation|holiday|leave|pto,
    is|be|am on sick|annual leave, is|be|am out|off sick, is|be|am out of the|_ office, is|be at a conference,
    called in sick, is|be|are closed, will not be in|working, is|am taking, will be out|off|away|absent|unavailable,
    will be on vacation|holiday|leave, ooo, out sick, has|have the day|afternoon|morning off,
    is|be|am not in|working|available, is|'s out|off|away, is|be going on vacation|holiday|leave,
    is|be|am at|in a|_ training|meeting|course|cme, no clinic, will not be here|around|available, is|'s|am going|gonna
    to|_ be out|off|away
  needs: >-
    block, close the clinic|office|practice, closed, absence, absent, vacation, holiday, leave, pto, time off,
    day off, out, off, away, unavailable, sick, conference, will not be in|working, ooo, not in|working|available,
    training, meeting, course, cme, no clinic, will not be here|around|available
  words: >-
    calendar, schedule, diary, 's, i, will, down, all day, annual, office, we, w, all, the whole day, at,
    staff meeting, admin, admin time, jury duty, personal, personal day, family, surgery,
    maternity|paternity|parental leave, be, going, called, note that, gonna
  values:
    everyone:
      true: the|_ clinic|office|practice is|will, close the clinic|office|practice, everyone, everybody, we are closed
remove_absence:
  never: *patient
  verbs: cancel, remove, delete, clear, undo, unblock, take back
  needs: absence, vacation, holiday, leave, pto, time off, day off, unblock, block
  words: >-
    's, calendar, schedule, w, no longer
list_absences:
  needs: >-
    absence, out, off, away, absent, vacation, holiday, leave, pto, not in|working
  never: *patient
  keys: >-
    absence, who is|'s out|off|away|absent, on vacation|holiday|leave, time off, away, anyone out|off,
    who is|'s not in|working, who will be out|off|away, days off, vacations, pto, is anybody out|off|away,
    when is dr|doctor
  words: >-
    upcoming, planned, anyone, next, 's, recorded, be, will, w, anybody, scheduled, coming up, doctor, provider
set_hours:
  hints: >-
    hours m|mon|monday|tue|tuesday|wed|wednesday
  never: *patient
  verbs: set, change, update, make, set up, define, enter
  keys: >-
    works, will work, i work, new hours, now works, will be working
  needs: >-
    hours, works, work, availability, working, set dr|doctor
  words: >-
    working, office, clinic, weekly, regular, 's, be, now, ;, w, starting now, from now on, going forward
working_hours:
  hints: >-
    dr|doctor hours, in the office|clinic, does dr|doctor, hours dr|doctor,
    in on monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|sun|weekend|weekday, hours
  never: *patient
  keys: >-
    working|office|opening|clinic|business|your|'s|my|the|our hours, hours of|for, are you|we open,
    what time do you|we open|close, when is the clinic|office open, what|which days|hours does|do|is,
    when does dr|doctor, office|clinic|your|opening hrs, what|which days are you|we, is the clinic|office open, what time does|do,
    when do you|we open|close, how late, what days is dr|doctor, when is dr|doctor, who is|'s working, who works,
    which|what doctors work|works, who are your doctors
  needs: >-
    hours, open, close, work, working, hrs, in the office|clinic, days is dr|doctor, start, finish, in on,
    when is dr|doctor, your doctors
  words: >-
    there, here,
    your, our, clinic, office, weekly, regular, usual, usually, 's, w, normal, normally, day, until, guys, clinic,
    monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|sun|weekend|weekday, at, in,
    morning, afternoon, evening, late
  values:
    mine:
      true: my hours, my working|office hours, do i work
set_appointment_type:
  never: *patient
  verbs: set, change, make, add, create, define, update
  needs: >-
    type, length, duration, default, appointments|visits to, ups|physicals to, ups|appointments|visits|physicals last
  words: appointment, visit, long, lasting, last, called, be, standard, 's
appointment_types:
  keys: appointment|visit type|length, type|kind of appointment|visit, how long is|does a|an
  words: offer, available, your, our, take, last, appointment, visit, usually

# Model-labelled. None of these is part of a reason or of a type's name, since it changes what is being asked.
never: >-
  a, an, the, my, her, his, him, their, our, your, me, us, them, it, this, that, these, those, each, every, all, both,
  another, other, some, any, i, we, you, she, he, patient, named, and, or, but, not, no, never, except, unless, if,
  when, once, only, instead, with, without, in, on, at, for, to, from, by, until, till, before, after, between, within,
  about, around, as, of, is, are, was, be, next, last, first, earliest, soonest, same, later, earlier, early, late, soon,
  asap, now, today, tomorrow, yesterday, tonight, morning, afternoon, evening, noon, lunch, lunchtime, weekend, weekly,
  monthly, daily, recurring, double, christmas, easter, thanksgiving, spring, summer, fall, autumn, winter, sometime,
  time, hour, minute, min, please, thanks, dr, doctor, nurse, free, available, open, new, appointment, appt, visit, slot,
  upcoming, current, existing, what, which, how, long, mother, mom, mum, father, dad, son, daughter, wife, husband,
  child, children, kid, baby, partner, sister, brother, friend, family, someone, myself, cancel, book, schedule, move,
  w, am, pm, mornings, either, avoid, avoiding, than, female, male, woman, man, lady, home, online, phone, twice, again,
  taking, accepting, pt, needs, wants, do, does, did, should, why, who, refused, declined, cancelled, canceled
nouns: appointment, appt, visit
# With one of these, a request may be about the calendar once a name in it is known to be a practitioner's.
calendar: >-
  hours, set, anything, when, list, clinic, leave, got, earliest, out, off, away, sick, see, seeing, have, has, work, working, day, today, tomorrow, appointment, appt, schedule
hesitations: um, umm, uh, uhh, er, erm, hmm, you know, basically, ideally, preferably
doubts: maybe, perhaps, i guess
asides: >-
  hi|hello|hey there|_, good morning|afternoon|evening, sorry, i am so|very|really|_ sorry, sorry to bother you,
  sorry for the short|late notice, sorry about that|this, apologies, unfortunately, i am afraid, excuse me, yeah, yes, oh,
  well, actually, right, ok, okay, alright, quick question|one, one more thing, before i forget, by the way, please, thanks,
  thank you, thanks so much, thank you so|very much, many thanks, cheers, i would appreciate it, that would be great,
  when you get|have a chance|moment|minute|second|sec, if you do not mind, if that is|'s ok|okay|possible|alright,
  if possible, if you can|could, something came up, something has|'s come up, something came up at work,
  my|her|his car broke down, i am new here, i am a new patient, i would like to become a patient, are you taking|accepting new patients,
  none of those|these work|works, those do not work, that does not work,
  i am not a patient yet, i just moved here, i have the named patient on the phone|line,
  i check with her|him|them, i check with the patient, she|he decides|checks, for now,
  i am calling|writing|looking|hoping|trying to, i was hoping|wanting to, i just wanted to,
  i was just|_ wondering whether, please note that, do me a favor|favour, fyi, heads up, just so you know, just a heads
  up, i was just|_ wondering if you had, she|he checks her|his calendar|schedule|diary, i check my
  calendar|schedule|diary, if at all possible, if you have anything, that is all, bye, i am|was just|_ calling to
  see|ask if|whether i|we can|could, i just|_ wanted to see|ask if|whether i|we can|could
# Someone who speaks for the patient. A "she" or "he" after it may be either of them.
callers: >-
  her|his|the|_ mom|mum|mother|dad|father|wife|husband|daughter|son|caregiver just|_ called|phoned|rang,
  her|his|the|_ mom|mum|mother|dad|father|wife|husband|daughter|son|caregiver is|'s on the phone|line
subjects: i, we, she, he, patient, pt, the patient, the named patient
cannot: >-
  can|will not make it|_, cannot make it|_, can not come in|_, cannot come in|_, will not be able to make|come it|in|_,
  am|is|'s unable to make|come|attend it|_, am|is|'s not going to make it|_, have|has a conflict with|_
wishes: >-
  has|just|_ asked|called|phoned|rang|emailed to, would like to, wants|needs|has|wanted to, is|'s asking|calling|hoping|looking to,
  gotta, got to, have got to, wanna, am|are gonna need|have to, will need|have to, was|am hoping to,
  called|phoned and wants|needs to, called|phoned and would like to, is|'s at the desk and wants|needs to,
  is|'s at the desk and would like to, is|'s on the phone|line and wants|needs to
instead: do, come in|_, make it
excuses: >-
  have|has a conflict, am|is|'s feeling better|unwell, feel|feels better, am|is|'s sick|ill|traveling|travelling|unwell,
  will be away|traveling|travelling|working, am|is|'s out of town, will be out of town, no longer need|needs it,
  do|does not need it anymore|_, have|has the flu, have|has covid, have|has to work, have|has no ride, just|_ called|phoned|rang,
  is|'s on the phone|line, is|'s in the|_ hospital, can not make it, cannot make it, request, requested it|_, 's request
complaining: >-
  have, has, had, got, been, having, 's, a, an, the, this, some, bad, mild, little, my, her, his, is, hurts, hurting, sore,
  bothering me|her|him, acting up, again, lately, need, needs, for a while|week|month, for a few|couple days|weeks, for
  days|weeks, killing me, really, pretty, very, kind of, playing up, feeling, not feeling well, since yesterday|last
  week
a-week-later: to|for the following week, to|for the week after
changes: cx, shift, move, reschedule, rebook, change, switch, push, cancel
without: >-
  but|just|_ not on|_ a|_, any day but|except, any time but|except, any day except for, any day other than, except on|for|_, never on|_,
  anything but, avoid, avoiding, other than
# In answer to an offer of times: "what about Tuesday?"
proposing: >-
  how|what about, do you have anything|something, have you got anything, is there anything, anything, something, can i|we do,
  could i|we do, i|she|he would prefer|rather, i|she|he prefer, let 's do, no, works better|best|_, would work better|_,
  is|be better|best|good|fine|great, would be better|best|good|fine|great, instead, for me, ?
any: on|_ a|any|either, only on|_
ailments: >-
  inr, bp, blood pressure, a1c, diabetes, dm, htn, hypertension, asthma, copd, chf, thyroid, cough, cold, fever, rash, pain,
  back|knee|hip|shoulder|neck|ear pain, sore throat, headache, migraine, anxiety, depression, med, medication, lab, wound,
  weight, uti, results, suture|stitch removal, pap, ekg, ecg, earache, refill, back, knee, hip, shoulder, flu shot,
  allergies, sinus infection, ear infection, ear, throat, foot, ankle, wrist, elbow, neck
wrong: wrong, incorrect, not right|correct, mistake, falsch
# Which of a guest's details is meant.
of-the-name: name, surname
of-the-born: born, birth, birthday, birthdate, dob, geboren, geburtsdatum
of-the-phone: phone, telephone, number, cell, mobile, telefon, telefonnummer
# At the end, these only say again what an absence is for.
repeats: block off|out|_ her|his|my|the calendar|schedule|diary|time, block it|that off|out|_

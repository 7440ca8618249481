# Model-labelled. The syntax is that of a vocabulary.
# A name, an insurer or a service ends before one of these.
stops: >-
  a, an, the, for, to, of, on, in, at, as, by, with, from, and, or, but, is, was, are, who, that, this, it, me, my, our,
  she, he, her, his, him, their, them, patient, pt, new, please, pls, thanks, thank, not, no, never, if, unless, when,
  once, after, before, until, later, again, instead, except, maybe, next, last, today, tomorrow, yesterday, per, each,
  every, mr, mrs, ms, miss, mx, dr, born, dob, date, birth, birthdate, birthday, sex, gender, male, female, man, woman,
  boy, girl, phone, tel, telephone, mobile, cell, number, email, e mail, address, lives, member, subscriber, policy, id,
  group, effective, starting, starts, since, charge, register, add, update, change, set, record, emergency, contact,
  make, list, put, enter, create, end, remove, cancel, terminate, switch, named, called, name, chart, file, account,
  primary, secondary, payment, cash
insurers: >-
  aetna, cigna, humana, anthem, kaiser, medicare, medicaid, medi cal, masshealth, tricare, bcbs, blue cross|shield,
  united, unitedhealthcare, uhc, molina, centene, wellcare, ambetter, optum, highmark, carefirst, bupa, axa, allianz,
  aok, barmer, dak, techniker, health, healthcare, mutual, ppo, hmo, epo
services: >-
  new|established patient, visit, consult, consultation, exam, examination, physical, checkup, check up, follow up, copay, co pay, fee, no show,
  shot, injection, vaccine, vaccination, test, lab, panel, draw, x ray, ecg, ekg, ultrasound, procedure, removal,
  dressing, form, certificate, telehealth, appointment, cancellation, supplies, screening, therapy, counseling
streets: >-
  street, st, road, rd, avenue, ave, lane, ln, drive, dr, way, court, ct, place, pl, boulevard, blvd, terrace, circle,
  highway, hwy, parkway, pkwy, square, trail, close, crescent, row, loop, broadway, alley, plaza, box, apt, suite,
  strasse, weg, platz
teams: front desk, reception, receptionist, billing _|team|department|office, nurse, nursing _|team|staff, staff
due: due _|date _|on|by|is, task|reminder for, by, no later than, deadline _|is
before-no-due-date: >-
  about, to, for, on, from, of, until, since, after, before, is, was, the, his, this, next, appointment, visit, not
dates-the-past: drawn, done, taken, sent, seen, made, had, was, were, due
after-an-address: >-
  for, and, please, pls, thanks, thank, phone, tel, mobile, cell, email, e mail, born, dob, sex, male, female, as, she, he,
  her, his, not, but, if, from, starting, effective, instead, next, last, today, tomorrow, yesterday, when, until, because,
  ;, ?, !
assign: and|_ assign|assigned _|it|this to
routine: routine, not urgent, no rush, low|normal|routine priority
urgent: urgent, urgently, high|top priority, priority high|urgent, it 's|is urgent
asap: asap, as soon as possible
stat: stat
# A task's text does not begin with one of these, and the words that pick a task have none of the next.
no-task: only, when, once, in case, list, and, or, but, not, if, unless, is, was, it, for, dr
not-one-task: not, never, all, every, everything, if, unless, when, after, once, except, but, later, tomorrow, undone, incomplete
# These say nothing about which task is meant.
idle: the, a, an, to, for, of, about, on, her, his, my, him, that, this, named, patient, 's, open, task, it
# After one of these, a name in a task is that of someone around the patient.
ties-to-the-patient: >-
  she, he, her, his, him, patient, pt, dr, doctor, nurse, mom, mother, dad, father, wife, husband, son, daughter, sister,
  brother, partner, guardian, caregiver

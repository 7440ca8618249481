# Model-labelled.
titles: dr, doctor, prof, professor, prof dr
places: clinic, department, dept, service, team, hospital, center, centre, practice, unit, specialist, doctor
not-free: >-
  not, no, never, but, if, unless, when, once, later, tomorrow, yesterday, instead, except, without, only, send, sent,
  fax, email, mail, sign, print, include, including, mention, mentioning, attach, leave, omit, add, book, schedule,
  order, tell, call, cc, copy, she, he, me, you, i, we, patient, pt, wife, husband, mother, father, son, daughter,
  english, german, spanish, french, to, dr, urgent, urgently, asap, routine, was, is, already, has, next, today, off,
  letter, note, latest, work, school, rest of, until, day, week, month, weekend, monday, tuesday, wednesday, thursday, friday, ?, ., ;

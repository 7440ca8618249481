# Model-labelled. None of these is part of a reason or of a type's name, since it changes what is being asked.
never: >-
  a, an, the, my, her, his, him, their, our, your, me, us, them, it, this, that, these, those, each, every, all, both,
  another, other, some, any, i, we, you, she, he, patient, named, and, or, but, not, no, never, except, unless, if,
  when, once, only, instead, with, without, in, on, at, for, to, from, by, until, till, before, after, between, within,
  about, around, of, is, are, was, be, next, last, first, earliest, soonest, same, later, earlier, early, late, soon,
  asap, now, today, tomorrow, yesterday, tonight, morning, afternoon, evening, noon, lunch, lunchtime, weekend, weekly,
  monthly, daily, recurring, double, christmas, easter, thanksgiving, spring, summer, fall, autumn, winter, sometime,
  time, hour, minute, min, please, thanks, dr, doctor, nurse, free, available, open, new, appointment, appt, visit, slot,
  upcoming, current, existing, what, which, how, long, mother, mom, mum, father, dad, son, daughter, wife, husband,
  child, children, kid, baby, partner, sister, brother, friend, family, someone, myself, cancel, book, schedule, move
nouns: appointment, appt, visit

# How people correct themselves in mid-sentence. The syntax is that of the lexicon. Model-labelled.
markers: >-
  sorry, i am sorry, i mean, i meant, actually, wait, hang on, scratch|strike that, make that|it, let 's make that|it,
  correction, rather, or rather, oops, whoops, excuse me, my bad, my mistake, that should be, no, nope
# With one of these, what follows the marker is said as well, and not in place of something.
adding: too, also, as well, both, and then
# What can stand in for one another. Drugs, tests, problems and specialties come from the terminology.
kinds:
  day: >-
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, next|this
    monday|tuesday|wednesday|thursday|friday|saturday|sunday, today, tomorrow
  month: january, february, march, april, may, june, july, august, september, october, november, december
  part of the day: morning, afternoon, evening
  half of the day: am, pm, a m, p m, a . m ., p . m ., oclock
  length of time: day, week, month, year, wk, mo
  dose: mg, milligram, mcg, microgram, gram, g, unit
  weight: kg, kilo, kilogram, lb, pound
  frequency: >-
    daily, once|twice daily, once|twice a|per day, two|three|four|2|3|4 times a|per day, two|three|four|2|3|4 times daily,
    bid, tid, qid, qd, qhs, nightly, at night|bedtime, weekly, once|twice a week, every day|morning|night
  side: left, right
  payment: cash, card, credit|debit card

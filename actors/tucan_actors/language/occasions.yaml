# Times that only the chart can date. The syntax is that of the lexicon. Model-labelled.
during: at, from, during, in, on, over, across
last-visit: >-
  her|his|the|their|my|_ last|latest visit|appointment|appt|encounter,
  her|his|the|their|my|_ most recent visit|appointment|appt|encounter, when she|he was last seen|in|here
visit-before: >-
  the|_ visit|appointment|appt before last, the|_ visit|appointment|appt before the|her|his last one|visit|_,
  her|his|the|_ second|next to|_ last visit|appointment|appt
first-visit: her|his|the|their|my first|initial visit|appointment|appt
visits: visit, appointment, appt, encounter
latest: her|his|the|their|my|_ last|past
admission: >-
  her|his|the|their|that|_ last|latest|recent|_ admission|hospitalization|hospitalisation,
  her|his|the|their|_ most recent admission|hospitalization|hospitalisation,
  her|his|the|their|that|_ last|latest|recent|_ hospital|inpatient stay|admission
while-admitted: while|when she|he was in the|_ hospital, while|when she|he was admitted|hospitalized, while admitted|inpatient|hospitalized
# A time in "highest temperature in the hospital", but not in "was she in the hospital".
in-hospital: in the|_ hospital
no-noun: she, he, patient, pt, been, ever, was, is, last, time
on-admission: on|at|upon admission, on|at admit
at-discharge: at|on|upon discharge, when she|he was discharged, when she|he left the hospital
emergency: her|his|the|their|_ last|latest|recent|_ er|ed|emergency visit, her|his|the|their|_ last|_ emergency room visit
at-birth: at birth, when she|he was born
# Before a number. Only after the first of these is a bare number an age.
aged: at age, at the age of, when she|he was, when she|he turned
age-ends: old, of age
# Stages of life.
as-a-baby: as a baby, as an infant, in infancy, when she|he|i was a baby
as-a-child: >-
  as a child|kid, in|during her|his|my|_ childhood, when she|he|i was a child|kid, when she|he|i was little, growing up
as-a-teen: as a teen|teenager, as an adolescent, in her|his|my teens, when she|he|i was a teen|teenager
as-an-adult: as an adult, in adulthood

# Times that only the chart can date. The syntax is that of the lexicon. Model-labelled.
during: at, from, during, in, on, over, across
last-visit: >-
  her|his|the|their|my|_ last|latest visit|appointment|appt|encounter,
  her|his|the|their|my|_ most recent visit|appointment|appt|encounter, when she|he was last seen|in|here,
  when we|i|you last saw her|him, last time we|i|you saw her|him
visit-before: >-
  the|_ visit|appointment|appt before last, the|_ visit|appointment|appt before the|her|his last one|visit|_,
  her|his|the|_ second|next to|_ last visit|appointment|appt
first-visit: her|his|the|their|my first|initial visit|appointment|appt
visits: visit, appointment, appt, encounter
latest: her|his|the|their|my|_ last|past|latest, her|his|the|their|my|_ most recent
admission: >-
  her|his|the|their|that|_ last|latest|recent|_ admission|hospitalization|hospitalisation,
  her|his|the|their|_ most recent admission|hospitalization|hospitalisation,
  her|his|the|their|that|_ last|latest|recent|_ hospital|inpatient stay|admission
while-admitted: while|when she|he was in the|_ hospital, while|when she|he was admitted|hospitalized, while admitted|inpatient|hospitalized
# A time in "highest temperature in the hospital", but not in "was she in the hospital".
in-hospital: in the|_ hospital
no-noun: she, he, patient, pt, been, ever, was, is, last, time
on-admission: on|at|upon admission, on|at admit
at-discharge: >-
  at|on|upon discharge, when she|he was discharged, when she|he left the hospital,
  on the day of discharge
since-discharge: >-
  since|after her|his|the|_ discharge, since|after she|he was discharged, since|after she|he left the|_ hospital,
  since|after she|he came|got out of the|_ hospital
emergency: her|his|the|their|_ last|latest|recent|_ er|ed|emergency visit, her|his|the|their|_ last|_ emergency room visit
# Only of a result.
in-emergency: in|at the|_ er|ed, in|at a & e, in|at the emergency room|department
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
# Around a drug, a procedure or a problem.
since: since, ever since
after: after
before: before, prior to, pre
at: when, at|around the time of|that|_
around: before and|or|vs|versus after, pre and|vs post
owner: the|her|his|their|that|a|an, the|her|his|their last
starting: >-
  starting|adding|beginning on|_, going|being on, she|he started|began on|taking|_, she|he went on,
  she|he was started|put on, she|he has|'s been on|taking, we|i|they|you started|added|began,
  we|i|they|you started|put her|him on
stopping: stopping|finishing, she|he|we|i|they|you stopped|finished|discontinued, coming off, she|he came off
started: was|were|got|_ started|added|begun
stopped: was|were|got|_ stopped|finished|discontinued|ended
changed: >-
  dose|_ was|got|_ increased|decreased|raised|lowered|reduced|changed|adjusted, dose|_ went up|down,
  dose|_ increase|change|reduction
changing: we|i|they|you increased|decreased|raised|lowered|reduced|changed|adjusted
goes-on: was, were, got, is, dose, went, has, had
this-pregnancy: in|during|for|with|_ this pregnancy, in|during the|her current pregnancy

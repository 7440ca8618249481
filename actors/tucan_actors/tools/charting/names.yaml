# How far a name in free words reaches. The syntax is that of the lexicon. Model-labelled.

# No part of a name, unless inside a term of the terminology.
ends: >-
  the, a, an, this, that, these, those, it, she, he, her, him, his, their, them, they, my, me, i, we, us, you, patient, pt,
  named, to, as, on, onto, into, for, from, since, by, at, off, under, and, or, but, because, due, per, about, also, too, just,
  no, not, never, non, none, nothing, negative, denies, denied, if, unless, when, once, whether, after, before, until,
  maybe, perhaps, possible, possibly, probable, probably, suspected, likely, presumed, query, provisional, working,
  rule, ruled, r o, ro, versus, vs, history, hx, h o, fhx, family, prior, previous, past, former, old, risk,
  is, are, was, were, be, been, has, have, had, do, does, did, should, would, could, can, will, gets, got, causes, caused,
  causing, gives, what, which, who, why, how, any, all, every, everything, some, something, both, other, another, same,
  list, chart, record, file, entry, problem list, problems, diagnosis, diagnoses, dx, condition, allergy, allergic,
  intolerance, intolerant, reaction, rxn, severity, resolved, inactive, active, new, known, error, erroneous, mistake,
  incorrect, invalid, wrong, entered, onset, diagnosed, started, note, order, referral, task, appointment, visit, letter,
  reading, result, value, measurement, last, latest, most recent, next, today, yesterday, tomorrow, now, later, monday,
  tuesday, wednesday, thursday, friday, saturday, sunday, day, week, month, year, dr, doctor, mr, mrs, ms, please, pls,
  thanks, thank, stat, urgent, urgently, asap, routine, nka, nkda, nkma, nkfa
# Inside a name, but neither first nor last.
links: w o, of the|_, in the|her|his|_, with, without
and: and, &, +, plus
problem: problem, diagnosis, diagnoses, diagnose, diagnosed, dx, condition
allergy: allergy, allergic, intolerance, intolerant
severity: mild, moderate, severe, serious, life threatening
reactions: >-
  rash, skin rash, maculopapular rash, hives, urticaria, itching, itch, itchiness, pruritus, swelling, angioedema,
  facial|face|lip|tongue|throat swelling, anaphylaxis, anaphylactic, anaphylactic shock, wheezing, wheeze, bronchospasm,
  shortness of breath, trouble|difficulty breathing, nausea, vomiting, diarrhea, diarrhoea, gi|stomach upset,
  upset stomach, abdominal|stomach|muscle pain, cough, dry cough, myalgia, muscle aches, headache, dizziness, flushing,
  sneezing, runny nose, dermatitis, contact dermatitis, blisters, bloating, confusion, hallucinations, fever,
  palpitations, hypotension, stevens johnson syndrome, sjs

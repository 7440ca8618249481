# How directions for a drug are said. Model-labelled.

# Spellings that stand for one word of the phrases below.
spellings:
  mg: mgs milligram milligrams
  mcg: ug µg μg microgram micrograms
  g: gm gram grams
  units: unit iu
  ml: mls milliliter milliliters millilitre millilitres cc
  tablet: tablets tab tabs pill pills
  capsule: capsules cap caps
  puff: puffs inhalation inhalations
  drop: drops gtt gtts
  spray: sprays
  patch: patches
  inhaler: inhalers
  hour: hours hr hrs h
  day: days d
  week: weeks wk wks w
  month: months mo mos
  year: years yr yrs
  times: time
  refill: refills repeat repeats rf
  meals: meal food
  morning: mornings am
  evening: evenings pm

# `$name` in a phrase is any of these words, and in a value the one that was said.
sets:
  unit: mg mcg g units meq %
  each: tablet capsule puff drop spray patch ml
  span: day week month year
  form: tablet capsule inhaler cream ointment gel suspension solution syrup liquid patch drop spray injection pen

# Phrases, and the fields of a `Sig` that they set. `N` is a number, `a|b` either word and `_` no word.
phrases:
  N $unit: {dose: N, unit: $unit}
  N international units: {dose: N, unit: units}
  N: {dose: N}
  $unit: {unit: $unit}
  N $unit /|per N ml: {dose: N, unit: $unit, per_ml: N2}
  N $unit /|per ml: {dose: N, unit: $unit, per_ml: "1"}
  from N $unit|_: {was: N}
  N $unit|_ >|→ N: {was: N, dose: N2}
  take|give|inhale|use|_ N $each, take|give|_ N of|_ a $each, dose N $each: {count: N, each: $each}
  take|dose N: {count: N}
  $form: {form: $form}
  er, xr, xl, sr, cr, extended|sustained|modified|slow release: {variant: extended release}
  ir, immediate release: {variant: immediate release}
  ds, double strength: {variant: double strength}
  ec, enteric coated: {variant: enteric coated}
  odt: {variant: orally disintegrating}
  po, by mouth, oral, orally, oral route, per os: {route: by mouth}
  iv, intravenous, intravenously: {route: intravenously}
  im, intramuscular, intramuscularly: {route: intramuscularly}
  sc, sq, subq, subcut, sub q, subcutaneous, subcutaneously, under the skin: {route: subcutaneously}
  sl, sublingual, sublingually, under the tongue: {route: sublingually}
  pr, rectal, rectally: {route: rectally}
  topical, topically, to the|_ affected area: {route: topically}
  inhaled, by inhalation, inh: {route: inhaled}
  transdermal, transdermally: {route: transdermally}
  nasal, nasally, intranasal, intranasally: {route: nasally}
  in|_ each nostril, per nostril: {route: in each nostril}
  once|_ daily, qd, od, q day, qday, every|each|a|per|/ day, once a|per|every day: {times: "1", every: "1", period: day}
  bid, bd, twice daily, twice a|per|every day, morning and evening|night: {times: "2", every: "1", period: day}
  tid, tds, thrice daily: {times: "3", every: "1", period: day}
  qid, qds: {times: "4", every: "1", period: day}
  N times|x daily, N times|x a|per|/ day: {times: N, every: "1", period: day}
  up to N times daily, up to N times a|per day: {times: N, every: "1", period: day, as_needed: as needed}
  up to twice daily, up to twice a day: {times: "2", every: "1", period: day, as_needed: as needed}
  q|every N hour, N hourly, once every N hour: {times: "1", every: N, period: hour}
  qod, every other|second day, on|_ alternate day: {times: "1", every: "2", period: day}
  once|_ every N $span, q N $span: {times: "1", every: N, period: $span}
  once|_ weekly, every|each|a|per week, q week, once a|per week: {times: "1", every: "1", period: week}
  twice weekly, twice a|per week: {times: "2", every: "1", period: week}
  N times|x weekly, N times|x a|per week: {times: N, every: "1", period: week}
  once|_ monthly, every month, once a|per month: {times: "1", every: "1", period: month}
  qhs, q hs, nightly, every|each night, once nightly: {times: "1", every: "1", period: day, when: at night}
  qam, q|every|each morning: {times: "1", every: "1", period: day, when: in the morning}
  qpm, q|every|each evening: {times: "1", every: "1", period: day, when: in the evening}
  hs, at|before bedtime|bed, bedtime: {when: at bedtime}
  at night, nocte: {when: at night}
  in the morning, mane: {when: in the morning}
  in the evening: {when: in the evening}
  with meals: {food: with food}
  with breakfast: {food: with breakfast}
  with dinner|supper: {food: with dinner}
  before breakfast: {food: before breakfast}
  before meals, ac: {food: before meals}
  after meals, pc: {food: after meals}
  on an empty stomach: {food: on an empty stomach}
  once, stat, once only, as|_ a|_ single dose, one off: {once: as a single dose}
  prn, as|when|if needed|required|necessary: {as_needed: as needed}
  for|x|times|× the|_ next|_ N $span, for|_ a|_ N $span course, N $span: {lasting: N, lasting_unit: $span}
  for a $span: {lasting: "1", lasting_unit: $span}
  for|with|_ a|_ N $span supply: {supply: N, supply_unit: $span}
  for another N $span, for N more $span: {lasting: N, lasting_unit: $span}
  for another $span: {lasting: "1", lasting_unit: $span}
  "#|qty|quantity|dispense|disp|mitte #|of|_ N": {quantity: N}
  "#|qty|quantity|dispense|disp|mitte #|of|_ N $each|inhaler": {quantity: N, quantity_unit: $each}
  with|_ N more|_ refill, refill x|_ N, with refill x|_ N: {refills: N}
  with|_ no refill, without refill: {refills: "0"}
  take, inject, apply, at a dose of, dose: {}

# These may stand between two phrases.
between: ", ; : - ( ) and at to"

# What a drug is given for, besides the conditions that the lexicon knows.
symptoms: >-
  yeast|bladder|eye|tooth|dental|wound|fungal infection, thrush, cold sore, pink eye, conjunctivitis, impetigo, poison ivy,
  vertigo, cramps, congestion, gout flare, asthma flare|exacerbation, pharyngitis, tonsillitis, cystitis, acne, eczema,
  pain, back pain, knee pain, joint pain, chest pain, severe pain, fever, pain or fever, headache, nausea, vomiting,
  nausea and vomiting, cough, wheeze, wheezing, shortness of breath, sleep, itch, itching, rash, constipation, diarrhea,
  heartburn, reflux, allergies, spasm, muscle spasm, swelling, edema, dizziness, infection, ear infection,
  sinus infection, skin infection, chest infection, strep, strep throat, sore throat, blood pressure, bp, cholesterol,
  thyroid, contraception, prophylaxis, anxiety, cellulitis, sinusitis, bronchitis, otitis media, flu, shingles, sprain, knee|ankle sprain

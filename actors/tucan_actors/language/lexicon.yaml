# Concept -> the words and phrases that say it, separated by commas. A phrase may stand under several concepts;
# the longest phrase wins. `a|b` is either word, and `_` no word. Plurals, case and hyphens need no entries.
# A word that is nowhere here, nor in terms/, nor in the open chart, stops a request from being answered directly,
# so add a word only if its meaning is certain.

# --- Words that every tool may pass over
filler: >-
  the, a, an, of, for, to, in, at, with, from, that, this, it, its, there, those, these, about, regarding, in the|_ clinic|office|practice, by phone|telephone|email,
  please, pls, plz, kindly, just, quickly, quick, real quick, really quick, quick question, quick one, briefly,
  um, umm, uh, uhh, uhm, er, erm, hmm, hm, ah, oh, so, well, ok, okay, alright, all right, right, like, actually,
  basically, exactly, again, then, you know, i mean, yeah, hey, hi, hello, good morning, morning, good afternoon,
  good evening, tucan, thanks, thank you, thx, many thanks, thanks so much, thank you so much, great, perfect, cool,
  got it, sorry, excuse me, sorry to bother you, by the way, btw, one more thing, hang on, hold on, wait,
  for me, for us, if you can, if you could, if you would, if possible, if you do not mind, if you have a moment,
  if it 's not too much trouble, if it is not too much trouble, when you get a chance, when you have a moment,
  when you get a moment, when you get a second, when you have a second, when you get a sec, whenever you can,
  before i go in, before i see her, before i see him, out of curiosity, by any chance, happen to, go ahead and,
  on file, on record, on the chart, in the chart, in chart, on chart, in her chart, in his chart, on her chart,
  on his chart, in the record, in her record, in his record, in the system, according to the chart, per chart,
  recorded, documented, charted, listed, noted, logged, known, available, here, for reference,
  on her, on him, on them, on this patient, on the patient, kind of, sort of, info, information, details, detail
ask: >-
  i am|was looking for, tell me, tell us, show, show me, show us, list, give me, gimme, get me, give us,
  pull, pull up, bring up, look up, lookup, look at, grab, fetch, find, find me, find out, display, view, see,
  read, read me, read out, read back, run through, run me through, go over, go through, walk me through,
  remind me, let me know, let me see, let me have, let 's see, lets see, let 's look at, let 's have,
  i need, i need to know, i need to see, need to know, i want, i want to know, i want to see, i would like,
  i would like to know, i would like to see, id like, i wanted to know, i wanted to check, i wonder, i was wondering,
  i am wondering, wondering, i would appreciate, i would be grateful if you could, i would appreciate it if you could,
  can you, could you, would you, will you, can u, could u, you could, you can, would you mind, would you be able to,
  are you able to, would you be so kind as to, would you be kind enough to, do you mind, telling me, showing me,
  pulling up, looking up, listing, giving me, letting me know, reminding me, do you know, do you have, do you see,
  do we know, do we have, have we got, we have, we have got, what have we got, you have, can i see, can i get,
  can i have, could i see, could i get, could i have, may i see, may i have, may i know, can we see,
  look, look like, looking, looked, looking like, come back, came back, come back at,
  come out, came out, confirm, verify, double check, check on, check if, check whether, check what, check the chart for,
  to know, know, i should know about, i should be aware of, to be aware of, be aware of, we should know about,
  i need to know about, that we know of, we know of, to know about, should i know about, should i be aware of
wh: what, whats, wat, wht, which, what about, how about, how is|are|was|were|has|have|did|do|does, how 's, hows, where is|'s
polar: any, anything, if, whether, anyone, anybody, check if, check whether, something, any kind of, any sort of, any type of
is: is, are, 's, does, do, has, have, am, be, been, being, got, having
was: was, were, did, had, did|have|had we|i|you|they|anyone|anybody|someone, has anyone|anybody|someone
patient: >-
  she, he, her, his, him, they, their, them, this|my|our|named|_ patient|pt 's|_,
  this lady|guy|gentleman|man|woman|child|kid|person 's|_
# What the router puts in place of a patient's name.
named: named patient 's|_
mine: i, my, me, mine, assigned to me
and: and, also, plus, as well as, along with, together with, &, +, ;, ., ?, !, as well, too
comma: ","
or: or

# --- Words that make a request something other than a question about the chart
# These two mark words that have another meaning as well.
imperative: >-
  run, get, take, use, start, begin, receive, flag, document, plan, note, report, bill, charge, scan, contact,
  order, weigh, record, task, alert, file, form, chart, goal, follow up, name, test, dose
verb: smoke, smoked, take, taking, on, allergic, weigh, weighed, drink, use, using, used, live, speak, suffer from, diagnosed with

# --- Which results
check: check, checking, review
latest: >-
  last, latest, most recent, newest, most recently, last time, most current, most up to date, last known,
  latest on, last recorded
recent: recent, recently, lately
previous: >-
  previous, prior, one before, one before that, one before last, one before the last, one before the last one,
  before last, before the last, before the last one, before the latest, before the latest one, before that, before this,
  before the most recent, before the most recent one, before this one, before that one, before the current one,
  prior to the last, prior to the last one, prior to the latest, prior to the most recent, prior to the most recent one,
  prior to that, next to last, penultimate, last but one, preceding, prev, time before, time before that,
  time before last
first: first, earliest, oldest, initial, very first, first ever, first time
highest: the most she|he|they, how high did|has|have, highest, max, maximum, peak, peaked, heaviest, fastest, largest, all time high
lowest: the least she|he|they, how low did|has|have, lowest, min, minimum, nadir, lightest, slowest, smallest, all time low
mean: mean, average, avg, on average, averaged, averaging
trend: >-
  course, trend, trending, trended, trend on, over time, over the years, trajectory, going up, going down, gone up, gone down,
  coming down, come down, came down, went up, went down, up or down, going up or down, rising, falling, dropping,
  dropped, climbing, increasing, decreasing, increased, decreased, declining, declined, improving, improved, improve,
  worsening, worsened, getting better, getting worse, better or worse, getting better or worse, changed, changing,
  change in, change over time, stable, progression, heading, moving, tracking, evolved, creeping up, losing, gaining,
  lost, gained, been doing, been running, direction
every: all, every, each, history, hx, full, complete, entire, whole, so far, to date, all of, history of
count: how many, number of, how often, how many times
value: >-
  finding, outcome, value, level, result, reading, number, measurement, score, test, figure, one, status, how much, lab value,
  lab result, blood test, serum, plasma, doing, running, sitting at, value on, result on, reading on, number on, count,
  set, data
done: done, checked, measured, drawn, tested, performed, taken, run, obtained, received, receive, get, gotten, given,
  achieved, reached, hit, go, gone, undergone, undergo, administered, completed, we checked, we did, we measured
judged: high, low, normal, abnormal, elevated, raised, in range, within range, out of range, within normal limits
when: when, date, what date, what day, how long ago, how recent, what year, dated, when 's, whens, how old is the
since: how long, since when, start date, how long ago
started: start, started, begin, began, first started, put on, start|started|put her|him|_ on
say: say, said

# --- Which entries
current: >-
  current, currently, active, now, right now, at the moment, at present, presently, these days, nowadays, still, ongoing,
  open, outstanding, pending, regular, existing, chronic, at this time, actively, actually taking
past: >-
  past, former, formerly, previously, old, stopped, discontinued, resolved, inactive, no longer, used|use to be|_,
  in the past, come off, came off, taken off, off, dc would, dced, ceased, did we|i|she|he|they stop|discontinue|quit, historical, closed, earlier
all: ever, across|of|over all, of all time, overall, history of, hx of, h o, at any point, at any time, at some point, past and present, current and past,
  past or present, past and current, before, already, yet
not: not, isnt, doesnt, arent, dont
anymore: anymore, any more, any longer
next: next, upcoming, future, coming up, scheduled, booked
returning: due to come in|back, coming|come|due back, coming in, due in, back in, return, returning
worry: >-
  i should worry about, to worry about, should i worry about, i need to worry about, we should worry about,
  i should be worried about, i should be concerned about, of concern, of note, important, significant, relevant
dose: dose, dosage, dosing, how much, strength, how often, frequency, how many mg, how many milligrams, sig, regimen
why: why, reason, reason for, indication, what for
reaction: exposed to, what happens when|if, reaction, what happens, what happened, react, reacts, reacted, how severe, how bad, severity, type of reaction
who: who, who 's, whos, whom, with whom, who with, where

# --- Topics
allergies: >-
  nkda ?, nka ?, allergy, allergic, allergic reaction, intolerance, intolerant, drug allergy, medication allergy, med allergy,
  food allergy, adverse reaction, adverse drug reaction, sensitivity, allergy list, allergen, allergy status,
  allergic|allergy to any|_ medication|med|drug|medicine|food, allergy history,
  medication|med|drug|medicine|food is|_ she|he|patient|_ is|_ allergic to
medications: >-
  medication, med, medicine, drug, pill, tablet, prescription, rx, script, med list, medication list, drug list,
  medication regimen, home med, home medication, medicated, take, taking, prescribed, be on, on
using: use, using, used, tried, took, getting, receiving, therapy, treatment
conditions: >-
  problem, problem list, condition, diagnosis, diagnoses, dx, diagnosed, diagnosed with, medical problem, comorbidity,
  medical condition, health problem, health condition, illness, disease, issue, medical issue, health issue,
  suffer from, suffering from, being treated for, wrong with
medical-history: medical history, past medical history, pmh, pmhx, past history, health history, medical hx
medication-history: medication history, med history, drug history, med hx
immunizations: >-
  immunization, immunisation, vaccine, vaccination, vaccinated, immunized, immunised, shot, jab, vax, imms, booster,
  vaccinated against, immunization history, immunization record, vaccination history, vaccination record,
  vaccine history, vaccine record, shot record, immunization status, vaccination status
procedures: procedure, surgery, operation, surgical history, procedure history, past surgical history, psh, pshx, surgical hx
encounters: >-
  visit, encounter, seen, consultation, office visit, clinic visit, visit history, come in, came in, in clinic,
  see|saw her|him|them, see|saw the|this patient, see|saw the named patient, checkup, check up, been in, been here,
  she|he|patient here, she|he|patient in for
last-visit: at|from|during|since|in|on her|his|the|their|my|_ last|latest|previous visit|appointment|appt|encounter,
  at|from|during|since|in|on her|his|the|their|my|_ most recent visit|appointment|appt|encounter
admissions: admission, admitted, hospitalization, hospitalisation, hospitalized, hospitalised, hospital stay,
  hospital admission, in hospital, in the hospital, inpatient stay
emergencies: er visit, ed visit, emergency visit, emergency room, emergency room visit, emergency department,
  emergency department visit, to the er, to the ed
scheduling: appointment, appt, booking, follow up appointment, follow up, followup, follow up visit
visit: current visit, open visit, this visit, current encounter, open encounter, this encounter, today 's visit
family-history: >-
  family history, family hx, fhx, fh, fam hx, family medical history, run in the family, run in her family,
  run in his family, in the family, in her family, in his family, family member, relative, family
social-history: social history, social hx, shx, sochx, lifestyle
vitals: vital, vital sign, obs
labs: lab, lab result, labwork, lab work, bloodwork, blood work, bloods, blood test, blood result, lab test, lab value,
  test result, laboratory result
assessments: assessment, questionnaire, screening score, completed form, form, survey
diagnostic-reports: report, diagnostic report, lab report
imaging: imaging, imaging study, scan, radiology, study
documents: note, document, letter, clinical note, progress note, visit note, clinic note, chart note
orders: anything|what 's|is|_ pending|outstanding, order, ordered, lab order, on order, service request, pending lab, pending test, outstanding lab,
  outstanding test, lab pending, test pending, lab ordered, test ordered
referrals: referral, referred
care-plans: care plan, careplan, plan of care, treatment plan, management plan
goals: goal, care goal
care-team: >-
  care team, team, doctor, physician, provider, practitioner, clinician, specialist, cardiologist, endocrinologist, nephrologist, neurologist,
  oncologist, pulmonologist, psychiatrist, rheumatologist, gastroenterologist, urologist, dermatologist, gynecologist,
  ophthalmologist, surgeon, pediatrician, therapist, dietitian, nurse, pharmacist, pcp, gp, primary care doctor,
  primary care provider, primary care physician, primary doctor, family doctor, looks after, looking after,
  involved in her care, involved in his care, on her care team, on his care team, on the care team, caring for
devices: device, implant, equipment, medical device, implanted device, dme, medical equipment
flags: flag, alert, warning, chart alert, chart flag, precaution, safety alert
consents: consent, advance directive, advanced directive, living will, code status, directive, dnr, resuscitation status
insurance: insurance, coverage, insurer, insured, payer, payor, health plan, insurance plan, health insurance,
  insurance company, insurance provider, insurance carrier, member id, policy number, covered by
billing: bill, billing, invoice, charge, claim
tasks: task, to do, todo, to do list, action item

# --- About the person
age: age, how old, years old, aged
birth-date: date of birth, dob, d o b, birth date, birthdate, birthday, born
sex: sex, gender, male or female
mrn: mrn, medical record number, record number, chart number, patient number, identifier, hospital number
phone: good|best phone|contact|_ number, phone, phone number, telephone, telephone number, mobile, cell, mobile number, cell number, contact number,
  cell phone, number to call, callback number
email: email, e mail, email address, e mail address
address: address, home address, live, lives, mailing address
contact-details: contact, contact detail, contact info, contact information, reach, how do i reach, how can i reach,
  how do i contact, how can i contact
next-of-kin: next of kin, emergency contact, nok, contact person
language: language, speak, preferred language, primary language, spoken language
name: name, full name, called, last name, first name, surname
alive: alive, deceased, dead, died, die, living, passed away, date of death
marital-status: marital status, married
demographics: demographic, who is this, who 's this, who is she, who is he, who is the patient, who is this patient
summary: >-
  summary, summarize, summarise, overview, chart summary, rundown, run down, recap, snapshot, synopsis, one liner,
  brief me, catch me up, fill me in, bring me up to speed, get me up to speed, sum up, big picture, the story, the gist,
  at a glance, tell me about her, tell me about him, tell me about the patient, tell me about this patient
brief: brief, short, general, overall, clinical, medical, on
chart: chart, record, file, case
open: open, open up, switch to, go to, select, load, search, search for, look for, change to, back to, go back to, work on
calculate: calculate, compute, work out, calc, calculated, computed, estimate, estimated, recalculate

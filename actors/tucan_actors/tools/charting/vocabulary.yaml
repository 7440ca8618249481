record_vitals:
  verbs: &record >-
    record, log, chart, document, enter, add, save, note, note|put|write|jot|take down, put in, put, update, set,
    input, capture, mark, flag, i|we just|_ took|checked|measured, i|we|_ just|_ got a|an
  needs: >-
    vital, vitals, pain, t, p, resp, weighs, weighed in at, saturation, pressure
  about: [vital]
  bare: true
  words: >-
    vital sign, reading, measurement, now, that, ;, 's, taken, measured, from, set of, down, visit, following, are,
    were, current, she weighs, got, came in at, here, in clinic|office, in the clinic|office, right now, ., on room air
  never: error, mistake, problem, diagnosis, task

score_assessment:
  verbs: >-
    record, log, chart, document, enter, add, save, note, put in|down, write down, score, calculate, total, tally, input,
    score and|+|& record|save|log, put
  needs: phq, phq 2|9, gad 7, audit c, auditc
  about: [score]
  bare: true
  words: >-
    score, scored, total, result, answer, item, response, is, was, are, were, =, 's, from, questionnaire, screen,
    screening, point, that, it, came out to|as|at

record_no_allergies:
  verbs: *record
  needs: nka, nkda, nkma, no known|_ drug|medication|med|_ allergy
  words: that, has, having, is, reports, allergy status|list, allergy, status
  values:
    scope:
      drug: nkda, nkma, no known|_ drug|medication|med allergy, no known|_ allergy to drugs|medications|meds
      any: nka, no known|_ allergy

add_allergy:
  labels: allergy, new|drug|food allergy, intolerance
  verbs: >-
    record, log, chart, document, enter, add, save, note, note|put|write down, put in, put, mark, flag, new allergy,
    new drug|food allergy, update allergy, update her|his|the allergy, she|he|patient|pt is|'s also|_
    allergic|intolerant to, the named|_ patient is|'s also|_ allergic|intolerant to, she|he|patient|pt has a|an new|_
    allergy to, list her|him as
  needs: allergy, allergic, intolerance, intolerant
  never: >-
    nka, nkda, no known, error, mistake, resolved, inactive, task, problem, diagnosis, seasonal,
    allergic rhinitis|asthma|conjunctivitis|dermatitis|sinusitis
  words: >-
    that, is, 's, has, being, allergy list, drug, food, medication, reaction, severity, causes, caused, causing, gets,
    got, it, gives, which, ;, add, =, breaks out in, rxn, w, she|he tells me, she|he says|reports|gets|had, reports,
    turns out, resulting in, gave, develops, developed, makes, it makes her|him, it gives her|him, she|he
    gets|got|breaks|broke out|_ in|_
  values:
    severity: {mild: mild, moderate: moderate, severe: "severe, severely, life threatening"}
    intolerance: {true: "intolerance, intolerant"}

add_condition:
  labels: dx, diagnosis, problem, assessment, pmh, pl, problem list
  verbs: >-
    record, log, document, enter, add, put, put in|down, diagnose, dx her|him|with, new diagnosis|dx|problem, note
    that she|he has, update her|his|the|_ problem list, dx, include, list her|him as, i am diagnosing, i have|_
    diagnosed
  needs: problem, diagnosis, diagnoses, diagnose, dx, condition, pl
  about: [conditions]
  never: dx date|code|list|history|of, allergy, error, mistake, resolved, inactive, task, referral, visit, appointment
  words: >-
    problem|diagnosis|condition list, list of problems|conditions|diagnoses, active, onto, that, has, medical,
    assessment, pl, having, been|_ diagnosed with, newly, today, 's got, has got
  values:
    provisional: {true: "provisional, possible, probable, suspected, likely, presumed, working"}
  cues: {onset: "since, onset, onset in|on, started|starting in|on|_, as of"}

resolve_allergy:
  keys: is|has now|_ resolved
  verbs: &end resolve, inactivate, deactivate, remove, take, mark, set, clear, close, close out, move, change, update
  needs: allergy, intolerance
  never: error, mistake, add, task
  words: >-
    allergy list, resolved, inactive, outgrown, no longer active, from, off, status, 's, has|have outgrown it, outgrew,
    grew|grown out of
  also-needs: resolve, resolved, inactivate, deactivate, inactive, remove, off, outgrown, clear, no longer active

resolve_condition:
  keys: has now|_ resolved, is now resolved, resolved please|pls, resolved, is no longer active
  verbs: *end
  needs: resolve, resolved, inactivate, inactive, problem list, problem|diagnosis|condition, no longer active
  never: allergy, error, mistake, add, task, visit, encounter, resolved problem|condition|diagnosis|issue|one|medical
  words: from, off, is, has, status, active, 's, no longer active, as of, update, now, cleared up, it, gone
  also-needs: resolve, resolved, inactivate, deactivate, inactive, remove, off, close, no longer active

mark_error:
  verbs: mark, flag, set, retract, strike, strike out, invalidate, void, delete, remove
  keys: entered in error, was|is entered|recorded|added|charted in|by error|mistake, was|is a|an error|mistake
  needs: >-
    error, erroneous, mistake, incorrect, invalid, wrong, retract, strike, invalidate, delete|remove her|his|the|_ last|latest
  never: task, appointment, invoice, charge, payment
  words: >-
    entered|recorded|added|charted in|by, it, was, is, entry, reading, result, value, measurement, from, 's, wrong
    patient, wrong pt|chart, that, wrong kid|child|person|one|guy|lady
  values:
    latest: {true: "last, latest, most recent, newest"}
    kind:
      allergy: allergy, intolerance
      condition: condition, diagnosis, dx, problem, problem list
      medication: medication, med, drug, prescription, rx
      order: order, lab order, referral
      note: note, progress|visit note, document
      visit: visit, encounter
      immunization: immunization, vaccination
      procedure: procedure

order_labs:
  keys: order please|pls
  hints: stat, in 1|2|3|4|6|8|12 wk|week|mo|month
  labels: labs, lab order, order, imaging, bloodwork
  verbs: >-
    order, reorder, re order, request, draw, obtain, repeat, recheck, send a|an|off|out, run, get a|an|some, check
    a|an, place|enter|add|create|submit a|an|_ lab|stat|_ order, put in, new lab order, send, do a|an, add on, send
    her|him for, she|he|patient|pt needs a|an|some, the named|_ patient needs a|an|some, i|we need a|an|some, i|we
    would like a|an, arrange, arrange for, get a repeat, i|we want a|an
  needs: lab, labs, bloodwork, blood work|test, bloods, culture, swab, strep, pregnancy test
  about: [lab]
  listed: {orders.yaml: [tests, modalities, scans, procedures]}
  never: letter, task, referral, appointment, result, report
  words: >-
    order, test, level, panel, repeat, follow up, drawn, to be drawn|done, some, +, &, plus, serum, check, 's,
    imaging, done, due, ordered, with diff|differential, w diff, is|'s due|overdue for, too, as well
  values:
    priority: &priority {routine: routine, urgent: "urgent, urgently, it|this 's|is urgent, make|mark it urgent", asap: "asap, as soon as possible", stat: stat}
    fasting: {true: fasting}
  cues:
    reason: &why >-
      for her|his|a|an|the|that|those|_, because of her|his|the|_, due to, reason, indication, dx, diagnosis, re, regarding,
      about her|his|_, for|to|_ rule out, for|_ r o, to exclude,
      to evaluate|assess|monitor|check|follow|investigate her|his|for|on|_, to check on her|his, to look for, for evaluation|eval|management|workup of her|his|_

refer:
  hints: >-
    cards|cardio|cardiology|derm|dermatology|endo|endocrine|endocrinology|ent|gi|gyn|heme|nephro|nephrology|renal
    referral|consult,
    neuro|neurology|onc|ophtho|ophthalmology|ortho|podiatry|psychiatry|pt|pulm|rheum|uro|urology|nutrition
    referral|consult
  labels: referral, ref, consult
  verbs: >-
    refer, ref to, urgently refer, send, make, place, put in, enter, add, create, order, request, submit, set up,
    arrange, new referral, referral to, urgent referral to, consult, get a|an, ref, she|he|patient|pt needs a|an|to,
    the named|_ patient needs a|an|to, i|we need a|an, i|we would like a|an, i want a|an, i want her|him
    to, i would like her|him to, get her|him in|over, do a|an, start a|an, generate a|an, needs to see, needs a|an
    referral, get her|him in with, set her|him up with
  keys: referral please|pls|re, referral|consult for
  needs: >-
    refer, ref, referral, consult, consultation, to see, send her|him to, send the named|_ patient to, get her|him in
    with, set her|him up with, get her|him over to
  never: >-
    letter, template, task, pdf, appointment, her|his|'s|last
    cardiology|dermatology|endocrinology|nephrology|neurology|ophthalmology|podiatry|urology referral
  singular: true
  words: see, out, over, clinic, specialist, department, order, 's, seen by, eval, evaluation
  values: {priority: *priority}
  cues: {reason: *why}

open_visit:
  verbs: open, open up, start, begin, new visit|encounter, create an|a new|_ encounter, create a|an
  needs: visit, encounter
  singular: true
  never: note, summary, appointment
  words: today, today 's, now, follow up, followup
  values:
    setting:
      office: office, clinic, in person, outpatient
      virtual: virtual, video, phone, telephone, telehealth, telemedicine, remote
      home: home
  cues: {reason: "for her|his|a|an|_, reason, reason for visit, chief complaint, cc, regarding, re, she|he 's|is here for|with a|an|her|his|_"}

close_visit:
  verbs: >-
    close, close out, end, finish, finish up, complete, wrap up, finalize, finalise, conclude, sign off on|_, sign and
    close, i|we am|are all|_ done|finished with, done with, sign
  needs: visit, encounter
  never: note, summary, task
  words: today, today 's, now, current, open, out, office, 's

add_addendum:
  verbs: add, write, make, enter, create, put in, append, addendum, addend, amend, correct, edit, change, update, fix
  needs: addendum, addend, append, amend|correct|edit|change|update|fix her|his|the|my|_ last|latest|_ visit|progress|_ note
  words: note, progress|visit note, signed, from, 's
  values:
    latest: {true: "last, latest, most recent"}
  cues: {text: ":, saying, that says, to say"}

add_note:
  verbs: >-
    add, write, make, enter, create, record, save, put in, dictate, take, leave, document, chart, note,
    visit|progress|soap|chart|new note, jot|write|put down, start a|an, type, log, file a|an
  needs: note, document
  never: addendum, sick, work, school, excuse, doctor 's, template, task, absence, off
  words: visit, progress, soap, clinical, encounter, today, today 's, quick, brief, following, 's, current
  values:
    told: {true: "add, write, make, enter, create, dictate, take, leave"}
  cues: {text: ":, note that, saying, that says"}
form_proposals:
  keys: >-
    review|approve her|his|the|_ intake, review|approve the named patient 's intake, intake|form|questionnaire proposal,
    pending|open|waiting intake|form|questionnaire answer|entry|entries|proposal,
    intake|form|questionnaire answer|entry|entries await|awaits|awaiting|need|needing|for|to approval|approve|review,
    proposal from her|his|the|_ intake|form|questionnaire
  words: form, answer, entries, pending, open, waiting, show, list, any

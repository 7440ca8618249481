draft_referral_letter:
  verbs: >-
    draft, draft up, write, write up, write out, prepare, prep, create, make, generate, compose, produce, issue, draw up,
    put together, type up, do a|an, whip up, get a|an, need a|an, i|we need a|an, i|we would like a|an, i want a|an,
    can|could|may i|we have|get a|an, give her|him|them a|an|some|_, she|he needs a|an, patient|pt needs a|an,
    the patient needs a|an, the named patient needs a|an, print a|an, print out a|an, new,
    referral|ref letter|ltr, urgent referral letter
  needs: >-
    referral|ref letter|ltr|note, letter of referral, letter to, letter referring, letter for referral, consult letter,
    draft a|an|the urgent|_ referral
  words: letter, referral, pdf, quick, short, brief, ready, up, draft, her, referring, please, re, regarding, reason
  values:
    urgent: {true: "urgent, urgently, asap, mark|marked it|_ as|_ urgent, make it urgent"}
    language: &languages {en: "in|_ english", de: "in|_ german, auf deutsch"}
  cues:
    recipient: to, for, addressed to, to see, _
    reason: for, about, regarding, re, because of, due to, concerning, for evaluation|assessment of
    remarks: ":"
draft_visit_summary:
  verbs: &hand_out >-
    draft, draft up, write, write up, write out, prepare, prep, create, make, generate, compose, produce, issue, draw up,
    put together, type up, do a|an|the, whip up, need, i|we need, i|we would like, i want, can|could|may i|we have|get,
    give her|him|them, give the patient, she|he needs, the|_ patient|pt needs, print, print out|off, give|get me,
    avs, after|_ visit summary for, patient|pt instructions
  needs: >-
    visit|encounter|consultation summary, avs, summary of|for the|this|her|his|today 's|_ last|latest|_ visit|encounter
  words: >-
    after, post, visit, last, latest, pdf, quick, short, brief, draft, to take home, avs, from
  values:
    language: *languages
    today: {true: "today 's|_, summary of|for today 's|_ visit|encounter"}
  cues:
    period: from, of, for, _
    day: from, of, for, _
    remarks: ":"
draft_sick_note:
  verbs: >-
    draft, draft up, write, write up, write out, prepare, prep, create, make, generate, compose, produce, issue, draw up,
    put together, type up, do a|an, need a|an, i|we need a|an, i|we would like a|an, i want a|an,
    can|could|may i|we have|get a|an, give her|him|them, give the named|_ patient, she|he needs a|an,
    the|_ named|_ patient|pt needs a|an, print a|an, sign her|him|them, sign the named|_ patient, excuse her|him|them,
    sick|work|school|fit note|certificate|cert|excuse, off work note, doctor 's note for, medical certificate, get
    her|him|them a|an, get the named|_ patient a|an
  needs: >-
    sick|sickness|fit|work|school|absence|excuse note|certificate|cert|letter|slip, sicknote, sick leave, off work|school|sick,
    work|school excuse, doctor 's note, doctors note, medical certificate|excuse, note for work|school, from work|school
  words: note, letter, certificate, off, work, school, employer, pdf, quick, covering, valid, excusing, keeping, out of work, stay home
  values: {language: *languages}
  cues:
    days: for, covering, x, _
    reason: because of, due to, for
draft_patient_instructions:
  verbs: *hand_out
  needs: instructions, instruction sheet, patient handout, take home sheet
  words: care, home, take home, aftercare, after care, discharge, written, some, sheet, handout, pdf, draft, to take home
  values: {language: *languages}
  cues:
    remarks: ":, saying, that say, stating, telling her|him|them to"
draft_from_template:
  verbs: draft, write, prepare, generate, compose, fill in|out, use, apply, create|make a letter
  needs: template
  words: letter, document, note, pdf, from, using, our
  values: {language: *languages}
  cues:
    template: from|using|with the|our|_, from|using|with the|our|_ template called|named|_, template, the, our
    remarks: ":"
print_for_signing:
  verbs: print, print out|off, reprint, make|create|generate a pdf|printout of, give|get me a pdf|printout of
  needs: prescription, script, rx, order, requisition, referral, lab slip|form|request
  words: >-
    for signing|signature, to sign, so i can sign it|_, for me to sign, pdf, out, off, copy, form, lab, current, active,
    open, again
  values:
    paper:
      prescription: prescription, script, rx
      order: order, requisition, lab order|requisition|slip|form|request
      referral: referral, referral form|order
    latest: {true: "last, latest, newest, most recent, new"}
    every: {true: "all, all of, both, every"}
  cues:
    name: ":, for, to, _"
file_text:
  verbs: file, take in, attach, upload, scan, scan in, import
  needs: letter, document, text, report, pdf, discharge summary, outside note|record
  words: following, outside, external, incoming, received, away, scanned
  cues:
    text: ":"
    title: as, titled, called, under
read_note:
  verbs: read, read out|back|aloud, read me|us, read out to me, play back, recite, print, print out|off, reprint
  keys: >-
    note|letter|document|summary say|said, written in the|her|his, text|content|contents of,
    what 's|is|was in the|her|his, was the|our plan at|from|last,
    show me the|her|his last|latest note, pull|bring up the|her|his last|latest note
  needs: note, letter, document, discharge|visit summary, consult, consultation, plan at|from, plan last visit|time
  words: >-
    out, aloud, loud, back, full, whole, entire, say, said, written, text, content, one, from, dated, clinic, clinical, it,
    word for word, exactly
  values:
    sort:
      note: note, visit|chart|office note, plan at|from, plan last visit|time
      letter: letter
      document: document
      progress: progress note
      referral: referral letter|note
      discharge: discharge letter|note|summary
      consult: consult|consultation letter|note|_
      summary: visit summary
      sick note: sick note
    which:
      latest: last, latest, most recent, newest, last visit|appointment|appt
      previous: previous, prior, second to|_ last, next to last
      first: first, oldest, earliest
  cues:
    period: from, dated, of, _
list_templates:
  keys: template
  words: >-
    letter, document, note, available, our, clinic, use, exist, have, set up, choose from, existing, kind, type, sort, org,
    display, view, own, installed
add_template:
  verbs: add, create, save, store, make, define, register, set up, upload, replace, update, change, new
  needs: template
  words: letter, document, our, following
  values: {language: *languages}
  cues:
    name: called, named, template, template called|named, as, the, a, a new
    source: ":"
  names-someone-new: true

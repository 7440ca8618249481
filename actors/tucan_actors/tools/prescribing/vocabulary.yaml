start_medication:
  verbs: >-
    prescribe, rx, script, start, begin, initiate, commence, put, place, give, add, order, try, trial, treat, write,
    write up|out, issue, send, send in|over, call in, e prescribe, new rx|prescription|script, create|make a|_ new|_
    prescription, get her|him|them started, get the named patient started, she|he|patient|pt needs a new|_
    prescription|script|rx, the|this named|_ patient needs a new|_ prescription|script|rx, do, go with, i|we am|are
    starting|prescribing|adding|giving|putting
  words: >-
    prescription, rx, script, medication, med, drug, course, trial, some, therapy, treatment, today, now, starting
    today|now, off on, at, :, ;, to her|his|the pharmacy
  values:
    explicit: {true: "prescribe, rx, script, prescription"}
    loose: {true: "do, go with, adding, giving, putting, put, place, give, add, order, try, write, issue, send, call in"}

change_medication:
  verbs: >-
    change, incr, inc, decr, increase, decrease, reduce, lower, raise, up, bump, bump up, adjust, titrate, titrate
    up|down, uptitrate, cut, cut back|down, drop, switch, swap, replace, convert, modify, update, go up|down on, step
    up|down, move, make, i|we am|are increasing|decreasing|reducing|lowering|raising|changing|switching
  words: >-
    dose, dosage, dosing, frequency, prescription, rx, medication, up, down, back, from, over, current, today, now,
    instead, :, ;
  cues: {new_drug: "to, with, over to"}

renew_medication:
  keys: refill|renewal please|pls, needs a|_ refill|renewal|refilling|renewing, needs to be refilled|renewed
  verbs: >-
    renew, rf, refill, reorder, re order|prescribe|start|issue|new, represcribe, reissue, restart, resume, extend,
    repeat the|her|his|_ prescription|script|rx, send|give|write|issue|authorize|order|do in|her|him|_ a|another|_
    refill|renewal, put her|him|them back on, put the named patient back on, she|he|patient|pt|_ needs a|_
    refill|renewal, the|this named|_ patient needs a|_ refill|renewal, ok|okay to refill|renew, i|we am|are
    renewing|refilling, she|he|patient|pt needs a new, the|this named|_ patient needs a new
  words: >-
    prescription, rx, script, medication, current, usual, same dose, at the same dose, as before, today, now, :, ;,
    is|'s|has running|run|almost|nearly|_ out of, is|'s running|_ low on, ran out of, to her|his|the pharmacy

medication_shorthand:
  about: [drugs]
  bare: true

stop_medication:
  verbs: >-
    stop, discontinue, dc, d c, cease, end, cancel, deprescribe, withdraw, hold, pause, suspend, drop, come off,
    take|get her|him|them off, take|get the|this named|_ patient off, take off, i|we am|are
    stopping|discontinuing|holding|pausing, remove
  words: >-
    prescription, rx, script, medication, taking, therapy, treatment, current, both, today, now, for now, as of today,
    immediately, altogether, completely, ;, is|'s no longer taking|on, for good, from|off her|his|the|_ med|medication
    list, is|'s not taking|using it|that anymore, is|'s no longer taking|using it
  values:
    hold: {true: "hold, pause, suspend, holding, pausing"}
  cues: {reason: "for, d t, 2 2, because, because of, due to, owing to, secondary to, reason, reason :, it 's|is causing, it causes|caused, she|he has|developed"}

# In the syntax of the lexicon. Model-labelled.
before-a-value: >-
  is, was, 's, of, at, now, only, today, about, around, up, down, to, from, fell, dropped, rose, has, level, reading, measured, =, <, >, ~,
  low, high, on arrival, this morning, ist, war, von, bei, bis, auf, nur, heute, jetzt, um, ca, ca ., liegt, beträgt
durations: day, d, hour, h, hr ago, week, month, year, night, times, x, tag, tage, tagen, stunden, woche, wochen
doses: mg, meq, g, tablet, l, liter, litre
# A request for the assessment.
assessing: >-
  differential, ddx, red flag, what could|might|can it|this|that be, what could|might|can|is cause|explain|causing, what do you think, what 's|is going on,
  what could|might|would be|cause|explain, what 's|is causing, could|might this|it be, what 's|is|_ next,
  next step|question, try again, reassess, continue, go on, most likely, possible cause, findings so far,
  differentialdiagnose|differenzialdiagnose|differentialdiagnosen|differenzialdiagnosen, warnzeichen, was könnte das|es sein, weiter, noch einmal versuchen
# Words of this kind alone state no finding.
empty: >-
  start, begin, open, new, a, the, any, an, work up, workup, diagnosis, diagnose, for, on, with, of, me, help, please, let 's, lets, named, patient, her, him, this,
  what, is, are, 's, there, your, now, show, give, check, again, so far, beginnen, starten, abklärung, neue, bitte, die, gibt es, ., ?, !
# These open the clinician's conclusion. The first two kinds need a colon or a verb after them.
conclusion: my|the|_ final|_ conclusion|diagnosis|dx, meine|die|_ diagnose|schlussfolgerung|fazit
provisional: my|the|_ working|provisional|presumptive diagnosis|dx, my|_ impression, meine|die|_ verdachtsdiagnose|arbeitsdiagnose
concluding: i|_ conclude with|_, i diagnose, i|_ will|_ go with, let 's go with
hedges: probable, probably, likely, most likely, suspected, possible, possibly, presumed, verdacht auf, v . a ., wahrscheinlich, vermutlich
removing: remove|delete|strike|drop|withdraw finding|_ f|_, streiche|lösche|entferne befund|_ f|_
# A question opens with one of these, or ends with a question mark.
asking: >-
  what, whats, which, when is|was|did, where, who, why, how, show, tell me, list, give me, remind me, summarize, summarise, any,
  is|was|does|did|has|had she|he|there|it, is|was|does|did|has|had the named|_ patient, are|were there, welche, welcher, wann, wie, zeige, zeig, hat sie|er, gibt es
# What opens a model's question without claiming anything.
inquiring: >-
  does|did|has|is|was she|he|it have|had|having|been|feel|report|experience|experienced|_,
  does|did|has|is|was the patient have|had|having|been|feel|report|experience|experienced|_
# With one of these, a name that is no patient's is that of a colleague or of a sign.
colleagues: dr, doctor, prof, nurse, sign, zeichen
# With one of these, words that could be a request describe the patient: "new rash since Monday", "no allergies".
describing: >-
  no, not, never, denies, none, since, ago, yesterday, started, stopped, onset, worse, better, normal, negative, positive, elevated, raised,
  smoker, smokes, drinks, pain, rash, cough, for a|two|three|several|some day|week|month, seit, kein, keine
of-the-family: family history, fhx, fh, familienanamnese
absent: is|are|was|_ absent, is|are|was|_ not present, is|was|_ denied, negative, neg, negativ, wird|werden|_ verneint, liegt|liegen nicht vor
affirming: but, has, have, reports, endorses, admits, complains, now, is, aber, hat, jetzt
# With one of these, a date is that of an onset, or the sign may be recent: "3-day history of chest pain".
ongoing: >-
  history of, hx, over|during|in|for|within the last|past, onset, ongoing, persistent, persists, recurrent, progressive, worsening, increasing,
  first, starting, from, a|one|1|two|2 month, anamnese, vorgeschichte, zunehmend, anhaltend
correcting: actually, correction, sorry, my mistake, i was wrong, i misspoke, after all, in fact, never had, korrektur, doch kein|keine|keinen|nicht
for-now: now, currently, at present, at the moment, any more, anymore, longer, today, since, at rest, jetzt, aktuell, mehr, heute, seit

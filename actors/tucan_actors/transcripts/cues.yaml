# Phrases by what they signal, in English and German, in the syntax of the lexicon. Model-labelled.

# Who speaks
clinician: >-
  doctor, dr, doc, d, physician, clinician, provider, nurse, np, rn, ma, guest clinician, resident, attending, therapist,
  arzt, ärztin, pflege, pflegekraft, mfa
visitor: >-
  patient, pt, guest, family, mother, father, mom, dad, parent, wife, husband, spouse, son, daughter, caregiver,
  interpreter, guardian, caller, mr, mrs, ms, miss, speaker, patientin, herr, frau, mutter, vater, angehörige, angehöriger, sprecher
in-a-role: "'s, member, friend, companion, assistant, practitioner"
no-speaker: >-
  action, action item, todo, to do, task, decision, agenda, note, date, time, attendees, present, topic, item, summary,
  update, re, subject, next, next steps, reminder, question, correction, follow up, aufgabe, beschluss, thema, datum
subjective-heading: s, subjective, hpi, history, cc, chief complaint, ros, pmh, anamnese, subjektiv
objective-heading: o, objective, exam, physical exam|examination, examination, vitals, results, befund, objektiv
assessment-heading: a, assessment, impression, diagnosis, dx, a p, assessment and plan, beurteilung, diagnose
plan-heading: p, plan, procedere, prozedere, therapie

# Words without content
filler: >-
  okay, ok, alright, alrighty, all right, right, so, well, oh, ah, wow, great, good, perfect, awesome, excellent, cool,
  nice, wonderful, i see, got it, gotcha, you got it, sounds good|great|fine, that sounds|'s good|great|fine, hi, hello,
  hey, bye, goodbye, thanks, thank you, thank you so|very much, you are welcome, no problem, and, now, sir, maam, doctor,
  doc, please, then, hmm, also, gut, hallo, danke, tschüss, alles klar, prima, guten tag|morgen
small-talk: >-
  how are|'s you|it doing|going|_, good|nice|great to see|meet, good morning|afternoon|evening, take care, have a
  good|nice|great, weather, halloween, christmas, thanksgiving, holiday, vacation, weekend plans, game, season, fan,
  traffic, parking, excited, any other|more|_ question, sound like a plan, sound good|okay, nurse told, nurse will,
  nurse come, check|checked out, finalize the note, end of note, have a seat, can you hear, on mute, sorry to hear, see you
  soon|then|later, thanks for coming|joining, get started, my name is, i am dr|doctor, wie geht es ihnen, wetter, urlaub
announcing: >-
  show me, take a quick|_ look|listen, let 's|me just|_ look|see|check|listen|talk|go|review, do a|my quick|_
  physical|exam, go over, my assessment and my|_ plan, about my plan, let you know, ask you
examining: press, push, touch, bend, squeeze, when i, here, tender, drücke
how-are-you: how are|'s you|it, wie geht
afresh: where we|i want|like it|them, we are looking at, i see that, when you came in today, not running a fever
before-a-pressure: we are looking at, it|that 's|is|was, i get|got, today, now, es ist
open-question: what brings, what 's|is going on, how can i help, what can i do for, was führt sie
"yes": >-
  yes, yeah, yep, yup, sure, correct, mm hmm, mhm, uh huh, of course, absolutely, definitely, certainly, will do, can do,
  on it, happy to, no problem, no worries, ja, klar, gern, gerne, genau, natürlich, mache|mach ich
"no": "no, nope, nah, not, never, none, nothing, uh uh, nein, nee, nicht, nie, kein, keine"
asking: >-
  do|did|does|are|is|was|were|have|has|can|could|would|will you|it|that|this|there|he|she|they|your|anyone|someone, any,
  anything, how long|about|often|much|many|'s|is|are|was|did|do|has|have|old|bad|would, what 's|about|kind|brings|happened,
  what|when|where|why|who is|are|do|did|does|was|were|have|has, which, tell me, haben|sind|nehmen|können sie, seit wann

# What makes a thing not so, not now or not the patient's
negation: >-
  no, not, never, none, neither, nor, nope, without, deny, denies, denied, denying, negative, absent, unlikely, cannot,
  ruled|rule out, free of, hold off, avoid, decline, declined, refuse, refused, instead of, rather than, against,
  kein, keine, keinen, nicht, nie, nein, ohne, verneint, ausgeschlossen
doubt: >-
  if, unless, in case, might, may, maybe, perhaps, could, consider, considering, whether, depending, possibly, potentially,
  probably, option, think|thinking|talk|talked about, discuss, discussed, eventually, in the future, down the road|line,
  next time|step, otherwise, either, or, versus, vs, wenn,
  falls ich|sie|es|er|wir|der|die|das|ein|eine|mein|meine|nötig|nicht|jemand|man|sich, vielleicht, eventuell, ggf, erwägen, oder
past: >-
  last time|visit|week|month|year|night|appointment|spring|summer|fall|winter, last monday|tuesday|wednesday|thursday|friday,
  ago, yesterday, previous, previously, prior, earlier, used to, back in|then, at birth, in the past, history of, had been, were on|given,
  already, in|at the er|ed|hospital|emergency|pharmacy|drugstore|urgent, on admission, at discharge, as a child, since,
  in january|february|march|april|may|june|july|august|september|october|november|december,
  on monday|tuesday|wednesday|thursday|friday|saturday|sunday, gestern, letzte, letztes, letzten, früher, damals, zuletzt
not-measured: >-
  home, goal, target, aim, ideal, ideally, want, would, should, keep, below, under, above, less|more|higher|lower|greater than,
  usually, usual, normally, typically, average, averaging, baseline, run, running, range, report, reported, say, said, tell,
  told, my, log, own, watch, lost, gained, lose, gain, max, call, when, whenever, normal is, zu hause, zuhause, daheim, ziel,
  zielwert, unter, soll, sollte, mein, meine
relative: >-
  family, mother, mom, mum, father, dad, parent, sister, brother, sibling, son, daughter, wife, husband, partner, aunt,
  uncle, cousin, grandmother, grandfather, grandma, grandpa, friend, mutter, vater, schwester, bruder, sohn, tochter, familie
condition: if, unless, in case, depending, wenn,
  falls ich|sie|es|er|wir|der|die|das|ein|eine|mein|meine|nötig|nicht|jemand|man|sich
here-and-now: today, now, here, in the office|clinic, heute, jetzt, hier
habit: usually, normally, typically, on average, when, whenever, says, reports, meist
unborn: baby 's, fetal, foetal
in-the-office: and today|now, here, in the|our|_ office|clinic, hier, in der praxis
elsewhere: home, pharmacy, your own|cuff|log, zu hause, zuhause
a-goal: goal, target, would be, or less|lower|below|higher|more|above, ziel
was: was, were, war
again: again, recheck, rechecked, repeat, now, down to, up to, after, jetzt, erneut
later: before, after, when, once, in, on, until, next, tomorrow, vor, nach
not-a-problem: risk, screening, test, shot, vaccine, medication, medicine, resolved, symptom, prevention
someone-else: you, she, he, they, patient, who
link: >-
  is, 's, was, are, were, of, at, about, around, like, today, now, right now, here, in the office|clinic, this morning, looks,
  look, reads, reading, came in, measured, a, little, bit, slightly, quite, pretty, very, really, still, again, good, great, fine,
  well, normal, high, low, elevated, up, it, that, and, on recheck, level, rate, ist, liegt, bei, beträgt, heute, von,
  also, too, nice, slow, fast, steady, strong, okay, alright, perfect, excellent, only, just, roughly, approximately,
  currently, came out, sitting
before-a-dose: to, at, of, that|it 's|is going to be, that|it 's|is, it, take it, but only|_, only, up, down, dose, auf, mit
correction: sorry, i mean, correction, scratch|strike that, make that|it, no wait, actually, rather, korrektur, ich meine
retraction: >-
  never mind, nevermind, scratch|strike|cancel|forget|drop|skip|scrap that|it|the, forget about, no need, not need|bother,
  not necessary|needed, no longer, take that back, on second thought, changed my mind, hold off, let 's not, actually no,
  actually i|we|do can|will|_ not, after all, already done|did|called|sent|ordered, doch nicht, vergiss, nicht nötig,
  hat sich erledigt, streichen
unsure: not know|sure|remember, maybe, weiß nicht
affirming: "and has|reports|is, reports"
denied-after: absent, denied, negative, ruled out, verneint
considering: consider, may, could, possible, possibly, probably, likely, suspect, suspected
turn: but, however, although, except, aber, jedoch
side: left, right, bilateral, links, rechts, linke, rechte, linken, rechten
direction: >-
  increase, decrease, reduce, stop, start, continue, discontinue, better, worse, normal, abnormal, high, low, elevated,
  mg, mcg, milligram, microgram, gram, ml, unit, day, daily, week, weekly, month, year, hour, once, twice

# The parts of a note
manoeuvre: >-
  going to just|_ press|push|listen|feel|put some|_, have you turn|rest|stand|sit|lie|bend|raise|lift|walk|squeeze, go ahead and look|press|review,
  want you to raise|squeeze|push|bend|lie|stand, call out, take a deep breath
finding: >-
  on your|the|_ physical|_ exam|examination, exam, i do|_ not|_ appreciate, positive|negative for, x ray|mri|ct|it|this|which shows|showed,
  results of, reviewing the results, to palpation|auscultation, no evidence
inverted: >-
  do|did|are|have|can|were you, does|did|is|has it|that|the|there, how long|about|often|much|many|bad|is|are, what about, anything like that
intent-to-treat: prescribe, order, refer, recommend, continue, start, stop, increase, decrease, schedule, repeat, follow up, call me|us, avoid
introducing: year old, who presents, here for|with
ordering: let 's continue|start|stop|increase|order, i will prescribe|order|refer
history: >-
  year old, presents, presenting, here for|with|today, history, complains, complaining, complaint, reports, states, denies,
  endorse, endorsing, came|come|coming in, berichtet, klagt, seit
objective: >-
  exam, examination, vital, auscultation, palpation, appreciate, murmur, tender, tenderness, edema, effusion, erythema,
  ecchymosis, crackles, rales, wheezes, clear, regular rate|rhythm, range of motion, reflexes, pulses, sounds, strength,
  sensation, distention, distension, lymphadenopathy, result, shows, showed, reveals, revealed, demonstrates, no evidence,
  positive, negative, intact, soft, supple, deformity, afebrile, i see|feel|hear|notice|note some|a|no, i do not|_
  see|feel|hear|notice|note|recognize, untersuchung, befund, auskultation, druckschmerz, lunge, abdomen
assessment: >-
  assessment, impression, diagnosis, diagnose, diagnosed, i think|believe|suspect|feel you|this|it|that|she|he|your|what, i do
  think|believe, consistent with, likely, probable, suspect, suspected, looks|sounds like you|a|an, it|that|this means,
  first|second|third|fourth|next|last problem|issue, concerned, controlled, uncontrolled, differential, what you have,
  diagnose, verdacht, vermutlich, beurteilung
instructing: like|want|need you to apply|start|stop|use|continue|avoid|return, like|want|need you to come back
plan: >-
  plan, prescribe, order, refer, referral, recommend, advise, advised, continue, start, stop, discontinue, increase, decrease,
  reduce, refill, renew, switch, schedule, recheck, repeat, follow up in|with, return, come back, see you again|back|in,
  want|like|need you to, have you take|apply|see|come|use|wear, i|we want|would like|_ to|_ give|get|put|send|try, we will|can|might|may,
  i will, we are going to, going to give|get|put|send|have, call me|us, let me|us know, avoid, you should|can|need,
  verschreibe, verordne, überweise, überweisung, kontrolle, wiedervorstellung, absetzen, erhöhen, empfehle
clinical: >-
  pain, painful, hurt, hurting, ache, sore, fever, chill, cough, breath, breathing, nausea, vomiting, diarrhea, dizzy, dizziness,
  tired, fatigue, swelling, swollen, rash, itch, numb, numbness, tingling, weak, weakness, bleeding, blood, sleep, appetite,
  mood, stress, symptom, medication, medicine, pill, dose, allergy, allergic, surgery, injury, injured, fell, smoke, smoking,
  alcohol, drink, diet, exercise, therapy, treatment, infection, wound, fracture, lab, test, x ray, mri, ct, ice, brace,
  medical, health, healthy, disease, illness, condition, family history, system, shot, immunization, vaccine, abnormal,
  complication, hospital, birth, born, splint, headache, chest, throat, schmerz, schmerzen, fieber, husten, schwindel, übelkeit, medikament, tablette

# What stands just before a problem or an order
diagnosing: >-
  diagnosis, diagnosis is|of, diagnosis will be, diagnose|diagnosing you|her|him with, assessment, assessment is, impression,
  impression is, you|she|he|patient do|does|just|_ have|has, you have got, this|it|that is|'s, new, newly diagnosed,
  consistent with, likely, probable, suspect, suspected, looks|sounds like, diagnose, verdacht auf, sie haben
disease-word: >-
  strain, sprain, fracture, tear, syndrome, ulcer, infection, disease, disorder, contusion, exacerbation, hernia, deficiency,
  impingement, dislocation, stone, cyst, abscess
symptom: cough, fatigue, shortness of breath, fever, nausea, pain, dizziness, headache, swelling, murmur, heart murmur, rash, diarrhea
provisional: >-
  think, believe, likely, probable, probably, possible, suspect, suspected, consistent with, looks|sounds like, verdacht,
  vermutlich
start: prescribe, prescribing, prescription for, start, starting, begin, add, put you|her|him on, give you|her|him, order, take, try, verschreibe, verordne, beginne
change: increase, increasing, decrease, decreasing, reduce, lower, raise, bump up, go up|down on, change, switch, switch you|her|him from, erhöhe, erhöhen, reduziere, reduzieren
stop: stop, stopping, discontinue, discontinuing, take you|her|him off, absetzen
renew: refill, renew, refill of|for|on
order: order, ordering, check, recheck, repeat, get, obtain, draw, send you|her|him for, send, run, schedule, do, bestimmen, veranlasse
refer: refer, referring, referral, send you|her|him, consult, überweise, überweisung
intent: >-
  i|we will|can|shall, i|we am|are also|just|_ going to, i|we also|just|do|_ want|need to, i|we would also|_ like to, let 's,
  let me, i|we want|need you|her|him to, i would like you|her|him to, i|we am|are, i recommend, plan, plan is to, will, please, ich, wir
between: >-
  a, an, the, some, your, her, his, you, him, on, of, for, to, with, another, new, repeat, also, just, taking, go ahead and, go ahead, blood work, bloodwork, labs,
  and, little, bit, course, dose, see, over, out, today, now, then, that, acute, mild, follow up, ihnen, sie, ein,
  eine, einen, das, die, den, zur, zum, an

# Meetings
commitment: >-
  i will, i shall, i can, i am going to, let me, i will go ahead and, i will make sure to, i need|have to, ich werde|kann,
  ich kümmere mich um, ich übernehme
request: >-
  can|could|would|will you|someone|somebody|anyone, would you mind, please, i need you to, i would like you to, who
  can|will, someone needs|has to, someone should, we need to, kannst|könntest du, können|könnten sie, kann jemand, bitte
assigned: will, is going to, is to, to, needs to, should, agreed to, wird, übernimmt, soll
filler-but-please: okay, ok, so, and, then, now, also, alright, all right, good, great, thanks, well, und, dann
before-a-task: also, just, please, then, definitely, go ahead and, quickly, bitte, auch
handing-over: take, handle, do, own, cover
be-doing: be sending|calling|ordering|writing|updating|preparing|contacting|checking|booking|emailing
agreeing: okay, ok, alright, all right, got it, sounds good, gut, alles klar
it: it, that, them, this, das, es
bare-retraction: never mind, nevermind, no need, on second thought, doch nicht, nicht nötig
instead: instead, stattdessen
hypothetical: if, unless, maybe, might, perhaps, someday, wenn,
  falls ich|sie|es|er|wir|der|die|das|ein|eine|mein|meine|nötig|nicht|jemand|man|sich, vielleicht
suggestion: should, shall, propose, suggest, how|what about, why do not we, could, sollten, schlage
meeting-talk: hear me, see my screen, on mute, next item|topic, that 's all|it, anything else, thanks everyone|all
action-label: action, action item, todo, to do, task, aufgabe
volunteering: leave it|that|this with|to me, it|that 's|is on me, it|that 's|is mine, i am on it, i have got it|that|this, mache|mach ich
is-mine: is|are on me, is|are mine, is|are my job
as-well: too, as well
taking-it: do|take|handle it|that|this, take care of it|that|this, take that|this one, do, das
no-task: >-
  be, not, never, see, say, tell you, hear, think, know, admit, imagine, understand, start with|by, begin, keep it|this, share my,
  believe, bet, guess, miss, agree, confirm that, live, repeat that, explain, just say, go first|next, give us, walk us, nicht
refusal: can not, cannot, will not, not able, sorry, afraid, rather not, no, nope, not, nein, leider, nicht
decision: >-
  we have|_ decided|agreed, we all|_ agree, decision, decided, agreed, it|that 's|is settled|decided, let 's, we will, we are
  going to|with, from now on, going forward, approved, beschluss, beschlossen, entschieden, wir werden, ab sofort, einigen
no-decision: >-
  let 's start|begin|move on|_ with the agenda, let 's begin|see|talk|discuss|wrap|look|hear, let 's move on|to, let 's get started|going,
  let 's start with, we will see, not decided|agreed, no decision, not yet

# Words to TUCAN. A command is made of these alone: one of its own phrases, and any that are polite.
polite: >-
  please, pls, now, can|could|would|will you, let 's, go ahead and, i want|need, i would like, to, the, a, an, my, me, this,
  that, our, up, for, of, from, today, 's, today 's, ok, okay, so, and, then, thanks, thank you, again, all, it, us, far, what, are, is, were, we, time, out,
  bitte, jetzt, die, den, das, der, eine, einen, ein, mir, kannst du, können sie, und, ab, nun, was, sind, zum, für,
  can|could|may i get|have|see, i am done|finished, we are done|finished, based on, using, with, in, into, as, on,
  about, above, format, form, conversation, dialogue, dialog, discussion, chat, dictation, everything, here, who, them,
  own|owns, owner, owners, was, did, how does, your, just, quick, short, brief, full, great, alright, all right, got, do
  we|you have, daraus, davon, mal, aus, dem, gespräch, wurde, haben wir
drafting: >-
  draft, redraft, write, generate, create, make, prepare, show, give, update, do, produce, compose, build, see, read, list, get,
  put together, entwirf, entwerfen, erstelle, erstellen, schreibe, schreib, schreiben, zeig, zeige, zeigen, gib,
  turn, convert, type, put, look, propose, extract, include, including, mach, mache
the-note: >-
  note, soap, draft, documentation, write up, write it|this up, summarize, summarise, summary, recap, sum up, minutes,
  action items, decisions, follow up tasks, follow ups, tasks, next steps, did we decide, notiz, entwurf, dokumentation,
  zusammenfassung, zusammenfassen, fasse, fass, zusammen, protokoll, aufgaben, beschlüsse, entscheidungen,
  document this|the|that|it, chart this|it|that, to dos, todos, to do list, who is|'s doing what, who does what, was
  decided|agreed, did we agree, takeaways, key|main points, wrap it up, vitals were|_ mentioned|said, do you have so
  far, arztbericht, bericht, beschlossen
signing: sign, sign off on|_, finalize, finalise, file, unterschreiben, unterschreibe, unterzeichnen, signieren, signiere, ablegen
closing: close, end, finish, complete, conclude, wrap up, done with, over, adjourn, adjourned, beenden, beende, schließen, schließe, abschließen
the-event: visit, encounter, consultation, meeting, besuch, konsultation, termin, besprechung, sitzung
opening: start|open|begin a|an|the|_ new|_ office|virtual|home|video|phone|_ visit|encounter
note-kind: progress, clinical, chart
the-format: soap note|format|draft|notiz
announcing-it: i will|shall, i am going to, later, werde, später
the-transcript: transcript, line, through, transkript, zeile, zeilen, bis
striking: strike, delete, remove, streiche, streichen, lösche, löschen
reviewing: review, proposals, open proposals, go through, vorschläge, durchgehen
speaking-to: you, your, i, my, we, sie, ihnen, ich
showing: can|could you please|_ show|tell|give|list me|_, show, list, pull up, look up

# Concept -> the words and phrases that say it, separated by commas. A phrase may stand under several concepts;
# the longest phrase wins. `a|b` is either word, and `_` no word. Plurals, case and hyphens need no entries.
# A word that is nowhere here, nor in terms/, nor in the open chart, stops a request from being answered directly,
# so add a word only if its meaning is certain.

# --- Words that every tool may pass over
filler: >-
  the, a, an, of, for, to, in, at, with, from, that, this, it, its, there, those, these, about, regarding,
  in the|_ clinic|office|practice, by phone|telephone|email, please, pls, plz, kindly, just, quickly, quick, real quick,
  really quick, quick question, quick one, briefly, um, umm, uh, uhh, uhm, er, erm, hmm, hm, ah, oh, so, well, ok, okay,
  alright, all right, right, like, actually, basically, exactly, again, then, you know, i mean, yeah, hey, hi, hello,
  good morning, morning, good afternoon, good evening, tucan, thanks, thank you, thx, many thanks, thanks so much,
  thank you so much, great, perfect, cool, got it, sorry, excuse me, sorry to bother you, by the way, btw,
  one more thing, hang on, hold on, wait, for me, for us, if you can, if you could, if you would, if possible,
  if you do not mind, if you have a moment, if it 's not too much trouble, if it is not too much trouble,
  when you get a chance, when you have a moment, when you get a moment, when you get a second, when you have a second,
  when you get a sec, whenever you can, before i go in, before i see her, before i see him, out of curiosity,
  by any chance, happen to, go ahead and, on file, on record, on the chart, in the chart, in chart, on chart,
  in her chart, in his chart, on her chart, on his chart, in the record, in her record, in his record, in the system,
  according to the chart, per chart, recorded, documented, charted, listed, noted, logged, known, available, here,
  for reference, on her, on him, on them, on this patient, on the patient, kind of, sort of, info, information, details,
  detail, a bit, a little, really, maybe, perhaps, possibly, anyway, now then, for a sec|second|moment, cheers, ta, yo,
  if you would not mind, while you are at it, in our records|system|files,
  in|on her|his|my|their|this notes|file|chart|record,
  in the notes, on the system, anywhere, just curious, just checking,
  just to check|confirm, i forget, i forgot, i can not remember|recall, one sec|second, question, specifically, roughly,
  approximately, total, in total, altogether, some, off hand, for today 's visit, when you can,
  if that 's ok|okay|alright, up there, down as, down for, supposed|meant to be, exact, actual, um hmm, mm, sure, yes,
  handy, to hand, at hand, mention of, mentioned, either, to anyone|anybody, record of, evidence of, documentation of,
  on her|his|my|the list, for|on|with this one, at all, right quick, for sure, so far as we know, as far as we|you know, go on,
  with us, be so kind as to, be kind|good enough to, let me think, do me a favor|favour, if it 's no trouble,
  for me please, real fast, quick sec, lemme think, you guys, in there, around, by chance, offhand, of any kind|sort,
  whatsoever, stuff, w, on board, whether or not, or not, or anything, or something, or what, or no, and stuff,
  yes or no, yes no, y n, y or n, session,
  and all that, if any, if so, by now, for the|a|her|his|my|this|_ prior auth|authorization,
  for the|a|her|his|my|this school|camp|sports|work|disability|insurance form|paperwork,
  for the|my|this note|letter|paperwork|handoff|handover, for the|a|her|his|_ clearance, for the|her|his|_ preop,
  for dosing, for renal dosing, asap, real quickly, super quick, fyi, honestly, literally, anyways, alrighty, okey,
  oops, whoops, ugh, hmmm, ummm, uhhh, eh, huh, gosh, good day, hiya, ty, thanks a lot|bunch, much appreciated,
  appreciate it, when you have a minute|min|chance, when you get a minute|min, if you have a sec|second|minute,
  if you get a chance, no rush, sorry to interrupt, last thing, last question, another question, one more question,
  one last thing|question, while we are at it, while i have you, just to be sure|safe, to be safe, just making sure,
  just so i know, for my own reference, for completeness, for the record, i think, i believe, i guess, i assume,
  as i recall, if i recall correctly|_, if i remember correctly|right|rightly, i do not remember|recall, i am blanking,
  in epic|cerner, in the emr|ehr|computer, of record, previously documented, formally, officially, typically, usually,
  generally, personally, for her|him now, of hers, reported, entered, written down, in the meantime, first of all,
  first off, to start with, real briefly, in brief|short, in a nutshell, we have on file, at your convenience, dear,
  pretty please, for the|a|her|his ct|mri|scan|surgery|referral|refill|contrast|procedure, dual, triple, fully, both,
  together, at the same time, concurrently, with|w date, with|w the date, quick q, by name, names of, in order,
  chronologically, in chronological order, by date, with units, with the numbers, per our records, thing, item, entry,
  entries, kindly please, going on, sort of thing, and such, and so on, etc, in general, any more detail, in detail,
  in full, in particular, precisely, definitely, at any rate, different, separate, individual, just double checking,
  double checking, round of, course of, bout of, episode of, holding up, normally, tend to run|be,
  sorry to trouble|disturb|bug|pester you but|_, sorry to bother you but, sorry but, apologies, pardon me,
  forgive me, if you please, if you would be so kind|good, at your earliest convenience, when convenient, next question,
  coded, coded as, listed as, for comparison, for handoff|handover|signout, quick aside, side question, separately,
  new|different|another|next|separate topic|subject, change|changing of|the subject|topic, moving on, unrelated question,
  on another note, switching gears
# Ends what the conversation was about.
new-topic: >-
  new|different|another|next|separate topic|subject, change|changing of|the subject|topic, moving on, unrelated question,
  on another note, switching gears
ask: >-
  but can|could|would|might|may you|i have|see|get|_, i am|was looking for, tell me, tell us, show, show me, show us, list, give me, gimme, get me, give us, pull, pull up,
  bring up, look up, lookup, look at, grab, fetch, find, find me, find out, display, view, see, read, read me, read out,
  read back, run through, run me through, go over, go through, walk me through, remind me, let me know, let me see,
  let me have, let 's see, lets see, let 's look at, let 's have, i need, i need to know, i need to see, need to know,
  i want, i want to know, i want to see, i would like, i would like to know, i would like to see, id like,
  i wanted to know, i wanted to check, i wonder, i was wondering, i am wondering, wondering, i would appreciate,
  i would be grateful if you could, i would appreciate it if you could, can you, could you, would you, will you, can u,
  could u, you could, you can, would you mind, would you be able to, are you able to, would you be so kind as to,
  would you be kind enough to, do you mind, telling me, showing me, pulling up, looking up, listing, giving me,
  letting me know, reminding me, do you know, do you have, do you see, do we know, do we have, have we got, we have,
  we have got, what have we got, you have, can i see, can i get, can i have, could i see, could i get, could i have,
  may i see, may i have, may i know, can we see, look, look like, looking, looked, looking like, come back, came back,
  come back at, come out, came out, confirm, verify, double check, check on, check if, check whether, check what,
  check the chart for, to know, know, i should know about, i should be aware of, to be aware of, be aware of,
  we should know about, i need to know about, that we know of, we know of, to know about, should i know about,
  should i be aware of, i am|was hoping you could|can|would, i am|was hoping to know|see|get|check,
  would|is it be|_ possible to see|get|have|know|check, i would love to know|see, i am curious, curious,
  i am trying to find|remember, do you remember|recall, do we see, do i have, have you got, any chance you could|can,
  any idea, any chance of, can|could we look at, can|could i check, can|could i look at, could|may i ask, can i ask,
  could we see, i would like to check|review|confirm, i want to check|review|confirm, i need to check|review|confirm,
  just want|wanted|need to know|check|see|confirm, let me check, let 's check|review|pull, bring me, call up, put up,
  dig up|out, help me find, refresh my memory, refresh my memory on, update me on, talk|take me through, rattle off,
  what do we know about, what do we have for|on, what have we got for|on, come|came back as, come|came out as|at,
  come|came in at, showed, shown, showing, reveal, revealed, need to know about, checking on, mind, to see, we got,
  do we got, i should know of, we should know of, should know about|of, aware of, spell, lemme see|get|have|know,
  wanna see|know, i wanna see|know|check, can|could ya, do ya know, do you happen to know|have,
  would you happen to know|have, might i ask|see|have, may i trouble you for, could|can i trouble|bother you for,
  pop up, shoot me, hit me with, i could use, end|ended|wind|wound up, turn|turned out, need|want her|his|their|the,
  check her|his|their last|latest,
  the|her|his|_ mom|mum|dad|parents|pharmacy|pharmacist|insurance wants|want|needs|wanted to know,
  the|her|his|_ nurse|dentist|school|surgeon|cardiology|anesthesia|radiology wants|want|needs|wanted to know,
  the|her|his|_ mom|mum|dad|parents|pharmacy|pharmacist is|are|was asking|wondering about|for|_,
  the|her|his|_ nurse|dentist|school is|are|was asking|wondering about|for|_,
  the|her|his|_ surgeon|cardiology|anesthesia|radiology is|are|was asking|wondering about|for|_,
  she|he|patient|pt wants|wanted to know, she|he|patient|pt is|'s|was asking|wondering about|_,
  mom|mum|dad 's asking for, the|_ school|camp form needs|wants, can|could you check, can|could you check for, recall, pull out, read off,
  spit out, throw up on screen, run by me, run down for me, lay out, clarify, enlighten me on|about, i gotta know|see,
  i just need|want, just need, anyone know, any word on, any update|news on, update on, do you show, do we show,
  does the chart show|say|list|mention, what does the chart say|show about|for, i am interested in, interested in,
  trying to figure|find out, trying to remember, i am not sure, not sure, i would be grateful|glad for,
  i would be grateful if you would, i would be interested to know|see, i should like, would you kindly, i would welcome,
  might you have, perhaps you could, i do not suppose you know|have, is it known, it would help to know|see,
  it would be helpful|good|useful|nice|great to know|see|have, help me out with, help me with,
  i am|was wondering if you could check, can you help me find|with, getting|finding me, mom|mum|dad 's asking,
  would|do you mind checking
wh: >-
  what, wat, wht, which, what about, how about, how is|are|was|were|has|have|did|do|does, how 's, where is|'s,
  where are we with|on, where do we stand with|on, what ever happened with, what kind|sort|type|kinds of, how,
  what 's|is the deal|story|situation with, what 's|is going on with, whats, hows, wut, whta, what is|'s up with,
  what all, what is|'s she|he getting|using, how bad|severe is|are, what tests, which one, if so which|what one|_,
  which|what side, type 1 or type|_ 2
polar: >-
  any, anything, if, whether, check if, check whether, something, any kind of, any sort of, any type of,
  any other|additional, anything else
is: >-
  is, are, 's, does, do, has, have, am, be, been, being, got, having, is she|he having|getting, does she|he get
was: >-
  did she|he need|require, was, were, did, had, did|have|had we|i|you|they|anyone|anybody|someone, has anyone|anybody|someone,
  has|have anyone|anybody|someone|we|you|they, last time anyone|anybody|someone|we|i|you,
  did we|i|you|they give|prescribe her|him|_, s p, status post
patient: >-
  she, he, her, his, him, they, their, them, this|my|our|named|_ patient|pt 's|_,
  this lady|guy|gentleman|man|woman|child|kid|person 's|_, the|this baby|boy|girl|lady|gentleman|man|woman 's|_,
  this|the kid|child|kiddo|fellow|fella|gal|youngster|infant|toddler 's|_, this|the|my gent|chap|client|resident 's|_,
  this little one|guy|girl, hers, last time her|his|she|he, this dude|bloke|fellow|girl|boy 's|_,
  did we|i|you|they give|prescribe her|him, does she|he get, what is|'s she|he getting|using
# Not the patient, if the patient is an adult.
a-child: >-
  this|the baby|boy|girl|kid|child|kiddo|youngster|infant|toddler 's|_, this little one|guy|girl
# What the router puts in place of a patient's name.
named: named patient 's|_
mine: i, i am, my, me, mine, assigned to me, myself
us: we
and: >-
  and, also, plus, as well as, along with, together with, &, +, ;, ., ?, !, as well, too, n, and then, then also,
  question mark, full stop
comma: ","
or: or

# --- Words that make a request something other than a question about the chart
# These mark words that have another meaning as well.
imperative: >-
  run, get, take, use, start, begin, receive, flag, document, plan, note, report, bill, charge, scan, contact, order,
  weigh, record, task, alert, file, form, chart, goal, follow up, name, test, dose, complete, change, put in, put on,
  draw, obtain, measure
verb: >-
  smoke, smoked, take, taking, on, allergic, weigh, weighed, drink, use, using, used, live, speak, suffer from,
  diagnosed with, carry, wear, take at night|bedtime, take in the morning|evening
# Wants to be asked: "BP stable" and "patient deceased" are remarks.
predicate: >-
  stable, steady, going up|down, gone up|down, coming|come|came down, went up|down, rising, falling, dropping, dropped,
  climbing, increasing, decreasing, increased, decreased, declining, declined, improving, improved, worsening, worsened,
  getting better|worse, changed, creeping up, lost, gained, risen, fallen, deceased, dead, died, passed away, married,
  referred, admitted, ordered, vaccinated, today, bumped, spiked, jumped, better, worse, normalized, recovered,
  plateaued, uptrending, downtrending, dipped, loss, discharged, readmitted, dose change|changed,
  dose been changed|increased|decreased|adjusted|lowered|raised, drifting up|down
# Filler only before all else in a clause: "is penicillin ok" does not ask whether she takes it.
interjection: ok, okay, alright, all right, right, well, great, perfect, cool, sure, yes, wait, hold on, morning
# Of those, the ones that describe a thing if they stand just before it.
adjective: right, morning
# Meant as listed only at the end of a clause, like all of `judged`; or only before its end. Otherwise
# "before losartan" and "what does it mean" would be misread.
closing: >-
  before, back, last in|here, next in, what 's|has she|he got, what does she|he have, who is|'s this|she|he,
  who is the|this patient, in last
leading: mean
# Ends a statement and makes it a question.
tag: right, correct, yeah, yes, is|was|has|had|does|did not she|he|it, is not that right, is that right|correct
# Says which result is meant or what it is wanted for, and only after the name of a test.
of-a-test: >-
  on|from|in the|her|his|their|_ last|latest|recent lab|bloods|bloodwork|draw|panel,
  for the|a|her|his ct|mri|scan|surgery|referral|refill|contrast|procedure,
  on|from|in the|her|his|their last|latest|recent cbc|bmp|cmp|chem|lipids|lfts|vitals|check,
  on|from|in the|her|his|their most recent cbc|bmp|cmp|chem|lipids|lfts|lab|draw|panel|bloodwork
# Says only where a measurement comes from, if it is one that is made there.
of-a-study: >-
  on|from|by|per the|her|his|their|_ echo|echocardiogram|tte|dexa|dxa,
  on|from the|her|his|their|_ last|latest|recent echo|echocardiogram|tte|dexa|dxa,
  on|from the|her|his|their|_ most recent echo|echocardiogram|tte|dexa|dxa,
  on|from the|her|his|their|_ last|latest|recent|_ ecg|ekg|spirometry|pft,
  on|from the|her|his|their most recent ecg|ekg|spirometry|pft, on|from the|her|his|their last|latest|_ bone density
# Meant as listed only at the start of a clause: "need her weight", unlike "does she need her flu shot".
opening: need|want her|his|their|the, check her|his|their last|latest
# Begins the reason for asking, which runs to the next comma or question.
reason: >-
  before i|we refill|renew|prescribe|order|start|give|send|sign|call,
  before i|we write|increase|adjust|titrate|change|switch|add|stop|dose,
  before i|we book|refer|discharge|see|go|forget|do|put|clear,
  before i|we decide|bump|restart|head|walk|finish|close|talk|leave, so i|we can, so that i|we can, because i|we,
  cause i|we, since i|we am|are|want|need|have, as i|we am|are|want|need,
  i|we am|are about|going|planning|thinking|considering|writing|filling|doing|working|prepping,
  i|we am|are preparing|covering|seeing|refilling|renewing|finishing|sending|calling|reviewing|worried|concerned,
  thinking about|of starting|adding|ordering|prescribing|switching|giving,
  about to start|order|prescribe|give|refill|see|send,
  i want|need|have|plan to start|order|prescribe|give|refill|fill|write,
  i want|need|have|plan to send|refer|finish|increase|add|switch|dose,
  i would like to start|order|prescribe|give|refill, since|because|given she|he 's|is on|taking|here|coming|going,
  the|_ pharmacy|pharmacist|insurance|insurer|nurse is|_ on the phone|line,
  the|_ dentist|surgeon|lab|school|radiology|anesthesia|facility|hospital is|_ on the phone|line,
  the|_ pharmacy|pharmacist|insurer|dentist|school|radiology is|_ calling|called, she|he 's|is here for|today,
  she|he 's|is in the waiting|exam room, prepping for, pre charting, precharting,
  mom|mum|dad needs|wants her|his|the shot|vaccine|immunization record,
  she|he 's|is asking|calling for a refill, refill request, i|we am|are, just saw|got|finished|had|spoke,
  got a refill request, i have her|him in|here, covering for, filling in for, before i|we sign off,
  she|he 's|is coming in today|tomorrow|later, she|he 's|is here, she|he 's|is new to me, new to me, never met her|him,
  i have never met|seen her|him, i do not know her|him, i do not know this patient, writing her|his|a|the|my,
  working on her|his|a|the|my, doing her|his|a|the|my note|referral|letter|paperwork|med, in case i|we,
  to see if i|we can, she|he 's|is going for, about to glove up, chart says|lists, i see
# Goes on with a reason.
more-reason: >-
  and do not know her|him|them, and do not know this patient, and have never|not met|seen her|him|them,
  and do not know this man|woman|lady|guy|gentleman
# Begins a reason only at the start of a clause.
bare-reason: >-
  i|we am|are, i|we am|are considering|writing|doing|working|refilling|renewing|sending|reviewing|worried|concerned
someone-else: >-
  husband, wife, spouse, partner, boyfriend, girlfriend, friend, baby, kid, twin, roommate, carer, caregiver, neighbor,
  neighbour, another patient, other patient, next patient, someone|somebody else, grandson, granddaughter, grandchild,
  niece, nephew, stepson, stepdaughter, stepmother, stepfather, different|separate|new patient|pt|chart|person
# Asks about every result of the test that it names.
any-result: >-
  test|tested|testing|_ positive for,
  test|tested positive|negative for covid, febrile, afebrile, bradycardic, tachycardic, hypotensive, hypoxic,
  overweight, underweight, homeless, unhoused, unemployed, tachypneic, screen|screened positive for depression
# A plain yes could mislead, so the entries are given without one.
doubted: >-
  confirmed, verified, unconfirmed, suspected,
  any other|additional, dual, triple, series, completed, fully, second|third|fourth|2nd|3rd|4th dose|shot,
  both doses|shots, all the|her|his|_ doses, finish, finished, all her|his|the, all of her|his|the, dose change|changed,
  dose been changed|increased|decreased|adjusted|lowered|raised, dose history, anything else, both, again, different,
  separate, together, at the same time, concurrently, booster, new, newly, mirena, kyleena, skyla, liletta, plan b,
  just, here, in the|_ clinic|office|practice, with us, by phone|telephone|email, exactly, full, complete, entire,
  whole, formally, officially, definitely, actually taking, lopressor, toprol, ozempic, wegovy, rybelsus, victoza,
  saxenda, mounjaro, zepbound, zyban, flovent, flonase, arnuity, reclast, zometa, viagra, revatio, proscar, propecia,
  narcan, toujeo, lantus, basaglar, ritalin, concerta, humulin, novolin, x2, x3, twice, two, multiple, more than one, iv, intravenous, im, subcutaneous, hrt,
  hormone replacement therapy, menopausal hormone therapy, active or|_ in remission, in remission, real, a lot,
  frequently, all two|three|four|2|3|4, home dose, take at night|bedtime, take in the morning|evening
# Narrower than what they are read as, and no field of a chart tells which entries are meant. The reply says so.
loose: >-
  high|low|elevated lab|result,
  important, significant, major, main, serious, key, biggest, notable, chronic, long term, longstanding, long standing,
  daily, every day, everyday, regular, routine, maintenance, maintenance med|medication, chronic disease|stuff,
  prescription medication|med|drug, repeat prescription|medication|med, repeats, on repeat, intolerance, booster,
  otc, otc|nonprescription med|medication|medicine|drug, over the counter med|medication|medicine|drug|_,
  surgical, consultation, readmission, readmitted,
  hereditary condition, pathology result, chemistries, chems, blood chemistry, lab order, specialist, consultant, implant,
  implanted device, equipment, dme, medical equipment, durable medical equipment, living will, code status, dnr, dnar,
  dnacpr, dni, full code, resuscitation status, poa, power of attorney, health care|_ proxy, healthcare proxy, polst,
  molst, guardian, parent|guardian 's|_ phone|contact number|info|details|_, mailing|postal address, reported,
  in the|_ clinic|office|practice, by phone|telephone|email, last refilled|refill, home dose,
  take at night|bedtime, take in the morning|evening
# Repeats the request before it, with another subject.
same: same, same thing|question|again, likewise, ditto
# Phrases whose words would be misread one by one. No tool takes them.
misleading: >-
  for max|min, let 's, use|using|do|doing any|_ drug, drug use, pulse pressure, albumin creatinine, protein creatinine,
  calcium phosphate|score, glucose tolerance, higher, lower, limited, severe, mild, moderate, acute, part, single,
  recurrent, localized, essential, standard, oral, risk, lack, activity, access, removal, replacement,
  normal|reference range, at|around|by the time of, does|did she|he know|say|mention,
  i want|need her|him to, i would like her|him to, transplant|waiting|wait list,
  different|separate|new patient|pt|chart|person

# --- Which results
check: check, checking, review
latest: >-
  last, latest, most recent, newest, most recently, last time, most current, most up to date, last known, latest on,
  last recorded, last one, last set of, latest set of, freshest, last|latest available, last time in, last in|here,
  on|from|in the|her|his|their|_ last|latest|recent lab|bloods|bloodwork|draw|panel, most recent one,
  last documented|measured|charted, up to the minute, mst recent, lst, last time around|round, last time her|his|she|he,
  on|from|in the|her|his|their last|latest|recent cbc|bmp|cmp|chem|lipids|lfts|vitals|check,
  last refilled|renewed|reordered|written|refill|renewal, last time anyone|anybody|someone|we|i|you, in last,
  last in the office|clinic,
  on|from|in the|her|his|their most recent cbc|bmp|cmp|chem|lipids|lfts|lab|draw|panel|bloodwork, last issued,
  last written, today or most recent|recently, today or the|_ last|latest one|_
recent: recent, recently, lately
previous: >-
  previous, prior, one before, one before that, one before last, one before the last, one before the last one,
  before last, before the last, before the last one, before the latest, before the latest one, before that, before this,
  before the most recent, before the most recent one, before this one, before that one, before the current one,
  prior to the last, prior to the last one, prior to the latest, prior to the most recent, prior to the most recent one,
  prior to that, next to last, penultimate, last but one, preceding, prev, time before, time before that,
  time before last, one prior, the time prior, one previous, last but 1, 2nd last, one preceding, any before that,
  earlier one, before that|this last one
first: >-
  first, earliest, oldest, initial, very first, first ever, first time, very first one, original, oldest one,
  first recorded|documented
highest: >-
  the most she|he|they, how high did|has|have, highest, max, maximum, peak, peaked, heaviest, fastest, largest,
  all time high, highest ever, top, biggest, greatest, how high, max out, maxed out, topped out, ever higher,
  been higher, any higher
lowest: >-
  the least she|he|they, how low did|has|have, lowest, min, minimum, nadir, lightest, slowest, smallest, all time low,
  lowest ever, how low, bottom out, bottomed out, ever lower, been lower, any lower
# Which of the highest and the lowest is meant depends on the test.
worst: worst, worst ever
best: best, best ever
mean: mean, average, avg, on average, averaged, averaging
trend: >-
  compare|compared to|with the|her|his|_ previous|prior one|reading|result|value,
  compare to|with last time, compare|compared to|with the one|time before, compare to|with the last one,
  go up|down, go|gone|went|been up or down, since last time,
  course, trend, trending, trended, trend on, over time, over the years, trajectory, going up, going down, gone up,
  gone down, coming down, come down, came down, went up, went down, up or down, going up or down, rising, falling,
  dropping, dropped, climbing, increasing, decreasing, increased, decreased, declining, declined, improving, improved,
  improve, worsening, worsened, getting better, getting worse, better or worse, getting better or worse, changed,
  changing, change in, change over time, stable, progression, heading, moving, tracking, evolved, creeping up, losing,
  gaining, lost, gained, been doing, been running, direction, compare, comparing, compared, comparison, getting any better|worse,
  any better|worse, gain, change, graph, plot, chart out, pattern,
  over the last|past few|several visits|readings|results, drifting, creeping, went, holding steady, steady,
  trending|heading|moving up|down, trending up or down, progressed, progressing, progress, fallen, risen, been going,
  been tracking, put on, been going|coming up|down, bump, bumped, bumped up, spike, spiked, jumped, grown, grow,
  growing, shifted, budged, slipping, dipped, crept up, uptrending, downtrending, fluctuating, fluctuated, baseline,
  flowsheet, over the visits, year over year, visit to visit, longitudinal, delta, plateaued, normalized,
  recovered, moved, any different, versus last time, vs last time, compared to|with last time,
  compared to|with before|prior|previous, up or down from last time, better, worse, on the rise, on the way up|down,
  headed, loss, then vs|versus|and now, appropriately, adequately, along her|his curve, up or down at all, velocity,
  improvement, improvement in, worsening of, deterioration, deterioration in, decline in, drop in, rise in, increase in,
  decrease in, go|gone|went back to normal|baseline, back to baseline, any|_ better|worse|higher|lower than last time,
  any|_ better|worse|higher|lower than before, versus|vs the one|time before, been like,
  since|from the previous|prior|last one|reading|result|value,
  up or down from the previous|prior|last one|reading|result|value, between the last two checks|readings|results|_,
  better or worse than on|_ the previous|prior|last one|scan|echo, up|down from last time,
  better or worse than last time, come up, came up, come|came|coming|going|gone|went back up|down, picking up,
  up|down from before, up or down from before, better or worse than before, settled, settling, drifting up|down,
  since|from the first|earliest one|reading|result|value
every: >-
  all, every, each, history, hx, full, complete, entire, whole, so far, to date, all of, history of, everything, serial,
  log, entire history of, timeline, timeline of, list of all, all her|his|the, all of her|his|the,
  all two|three|four|2|3|4
count: how many, number of, how often, how many times
value: >-
  finding, whether|if they|we found anything, what they|we found, what was found, outcome, value, level, result, reading, number, measurement, score, test, figure, one, status, how much,
  lab value, lab result, blood test, serum, plasma, doing, running, sitting at|_, hovering at|around|_, value on, result on, reading on,
  number on, count, set, data, stand, standing at, sit, read as, blood level, panel, stat, down to,
  up to, at now, been at, numbers like, series, scored, screen result, testing, lvl, val, num, numbers on, class,
  percentage, impression, titer, titre
results: result
level: level, lvl, blood level
kind: stage, type, what kind|sort|type|kinds of, type 1 or type|_ 2
done: >-
  done, checked, measured, drawn, tested, performed, taken, run, obtained, received, receive, get, gotten, given,
  achieved, reached, hit, go, gone, undergone, undergo, administered, completed, we checked, we did, we measured, sent,
  sent off, ran, did we do, had done, carried out, repeated, rechecked, had out, put in, placed, inserted, fitted,
  obtain, measure, draw, tested|checked|screened for, repeat done, collected, taken last, assessed, evaluated,
  documented as done, weighed in, finished, undergoing, got done, get done, finish, be done, been through, went through,
  go through with, had performed, required, ever need|needed|require,
  did she|he need|require
# Of a vaccine. No schedule is known, so the doses are given and no verdict.
whole-series: >-
  series, complete, completed, finish, finished, fully, both doses|shots, all the|her|his|_ doses, all her|his|the,
  all of her|his|the, all two|three|four|2|3|4
# The entries are listed, and not held against the number.
several: two, multiple, more than one, x2, x3, twice, a lot, frequently
# Asks for a test, and not for what the test looks for.
tested: tested|checked|screened for
judged: >-
  high, low, normal, elevated, raised, in range, within range, within normal limits, ok, okay, fine, alright, all right,
  in the normal range, within the normal range, wnl, too high|low, on the high|low side, off the charts,
  out of the ordinary, in the red, raised at all, within limits, unremarkable,
  in the healthy range, good, bad, decent, reasonable, acceptable, borderline,
  back to normal, back in range, back in the normal range, negative, positive, positive or negative, clear, benign, undetectable, detectable, suppressed
# Those of them that ask for the results that are not flagged.
unflagged: >-
  normal, in range, within range, within normal limits, in the normal range, within the normal range, wnl, within limits,
  back to normal, back in range, back in the normal range, negative, clear, undetectable, suppressed
again: repeated, rechecked
abnormal: >-
  high|low|elevated lab|result,
  abnormal, out of range, outside the|_ normal|reference|_ range, out of the|_ normal|reference range, flagged,
  abnormality, abnormalities, not normal, out of whack, anything off, off range, red flagged, not in range,
  not within range, deranged, critical, panic value, critically high|low|abnormal
critical: critical, panic value, critically high|low|abnormal
# Before a test or an infection.
positive-for: test|tested|testing|_ positive for
complications: complication, complication after|during
verified: confirmed, verified, unconfirmed, suspected, real
when: >-
  when will, when did that|it happen, when is|'s she|he back,
  when, date, what date, what day, which day, how long ago, how recent, what year, dated, when 's, what time, what day and time,
  what date and time, date and time, day and time, date of, time of, how long has it been since, how long since,
  how soon, what month, when is|are, how long back, what was the date of, as of when, how many days|weeks|months ago,
  how old is the|that result, timing of, last time her|his|she|he, last time anyone|anybody|someone|we|i|you,
  at what age, how old was she|he when, how old was she|he at diagnosis, age at diagnosis|onset
since: >-
  how long, since when, start date, how long ago, how many years, for how long, how far back, how many months,
  for how many days|weeks|months|years,
  from when, how long now, duration of
started: >-
  start, started, begin, began, first started, put on, start|started|put her|him|_ on, new, newly, added, onset,
  commenced, initiated, go|went on, first prescribed, first|_ picked up, first noted|found|documented|recorded|noticed,
  develop, developed, kicked off, initiate, date of onset, starting, due|going|supposed|scheduled|meant to start|begin,
  first coded, first present|presented with
# Puts a period on the start of a problem or drug, not on its course.
began: diagnosed, diagnosed with, prescribed, get|got diagnosed with|_
new: new, newly
say: say, said
# No target is known, so the values and the recorded goals are given and no verdict.
controlled: >-
  well|poorly|adequately|_ controlled, uncontrolled, under|in good|_ control, out of control, control,
  at|to|on|within goal|target, meeting her|his|_ goal|target, therapeutic, in the|_ therapeutic|target range,
  subtherapeutic, supratherapeutic, well managed, where we want it, where it should be, supposed|meant to be
# "INR goal" asks, although it has no verb.
target: goal, target, goal|target range
# Asks for more than the latest value.
usual: usually, typically, generally, normally, tend to run|be
# Asks what was found, and not only whether it was done.
findings: >-
  whether|if they|we found anything, what they|we found, what was found, result, finding,
  show, showed, shown, reveal, revealed, say, said, outcome, impression
versus-last: >-
  compare|compared to|with the|her|his|_ previous|prior one|reading|result|value,
  compare to|with last time, compare|compared to|with the one|time before, compare to|with the last one,
  since last time,
  versus|vs last time, compared to|with last time, compared to|with before|prior|previous, up or down from last time,
  any|_ better|worse|higher|lower than last time, versus|vs the one|time before,
  since|from the previous|prior|last one|reading|result|value,
  up or down from the previous|prior|last one|reading|result|value, between the last two checks|readings|results|_,
  better or worse than on|_ the previous|prior|last one|scan|echo, up|down from last time,
  better or worse than last time, up|down from before, up or down from before, better or worse than before,
  higher|lower than before
how-many: how many, how many times, number of
courses: how many courses|rounds|bursts of
how-is: how is|are|has|have, how 's, where are we with|on, where do we stand with|on, hows, how bad|severe is|are
been: been
# Asks for more than the latest result, even where it is read as "ever".
earlier: before, prior
# Between a drug and a problem.
purpose: for
treated: >-
  being|_ treated for, on|_ treatment for, treating her|his, treated with, are we doing for|about, being done for|about,
  managed with, therapy for, treatment for, did we|i|you|they give|prescribe her|him|_, treated
# Before a number.
above: above, over, greater|higher|more|bigger than, >, exceed, exceeded, north of
below: below, under, less|lower than, <, south of
at-least: at least, at or above|over, > =, ≥
at-most: at most, at or below|under, < =, ≤
# The unit in which a weight or height is wanted.
in-lb: in lb|lbs|pounds
in-kg: in kg|kgs|kilos|kilograms
in-in: in inches
in-cm: in cm|centimeters|centimetres
# No schedule is known, so the dates are given and no verdict.
up-to-date: >-
  up to date on|with|for|_, utd on|with|_, caught up on|with, current on|with, due|overdue for|on|_,
  due|overdue for her|his|their|the next, due|overdue for another, due|overdue for a repeat, behind on|with,
  past due for|_, missing any, up to speed on, in date, out of date, lapsed, due soon, coming due

# --- Which entries
preliminary: preliminary, prelim
current: >-
  current, currently, active, now, right now, at the moment, at present, presently, these days, nowadays, still,
  ongoing, existing, at this time, actively, actually taking, at this point, as of now|today, at this moment,
  as we speak, as it stands, atm, rn, curr, right this minute
# Current in a list, but part of the name in "chronic bronchitis" or "regular insulin".
standing: >-
  regular, chronic, long term, usual, daily, every day, everyday, regularly, routine, maintenance, longstanding,
  long standing
# Asked for and not yet done.
pending: >-
  open, outstanding, pending, ordered, awaited, awaiting, waiting on|for, unpaid, still open, in the works, in process,
  not back yet, still out, not yet done|back, not done yet
awaited: back, resulted, in yet, come|came back yet, come through, ready, available yet
past: >-
  past, former, formerly, previously, old, stopped, stoped, discontinued, resolved, inactive, no longer, used|use to be|_,
  in the past, come off, came off, taken off, off, dc would, dced, ceased, did we|i|she|he|they stop|discontinue|quit,
  historical, closed, earlier, taken her|him off, was|were|got stopped|discontinued, been stopped|discontinued, did we discontinue|stop|dc,
  have we stopped|discontinued, dcd, d c would, cleared up, took her|him off, did we|i|you take her|him off, stopping,
  discontinuing, discontinuation, come|came off of, go|went off, no longer taking, prev stopped, in prior years,
  switched off|from, weaned off, tapered off, taken away, resolve, clear up, healed
stopped: >-
  stopped, stoped, discontinued, been|was|were|got stopped|discontinued, did we|i|she|he|they stop|discontinue|quit,
  have we stopped|discontinued, taken|took her|him off, did we|i|you take her|him off
all: >-
  test|tested positive for,
  ever, across|of|over all, across|of|over all the|her|his|_ draws|checks, of all time, overall, history of, hx of, h o, at any point, at any time, at some point,
  at any visit|appointment,
  past and present, current and past, past or present, past and current, before, already, yet, in her|his life|lifetime,
  lifetime, at any stage, ever before, priors, pmh of, past history of, prior history of, previous history of,
  past hx of, prior hx of, known history of, personal history of, ever need|needed|require, s p, status post,
  active or in remission, in remission, a lot, frequently
not: not, isnt, doesnt, arent, dont
none: >-
  no, never
anymore: anymore, any more, any longer
next: >-
  next, upcoming, future, coming up, scheduled, booked, next in, lined up, on the books, on the schedule,
  on the calendar, in the diary
# Asks about something planned, unless the latest is named: "when is her colonoscopy".
planned: when will, starting, due|going|supposed|scheduled|meant to start|begin, when is|are|'s, is she|he having|getting
returning: >-
  when is|'s she|he back, due to come in|back, coming|come|due back, coming in, due in, back in, return, returning, see|seeing her|him again,
  due to be seen, back to see us|me, come in again, does she|he come back, do i see her|him again
worry: >-
  i should worry about, to worry about, should i worry about, i need to worry about, we should worry about,
  i should be worried about, i should be concerned about, of concern, of note, important, significant, relevant, major,
  main, serious, key, to watch out for, i should watch out for, top, big, biggest, notable, pertinent, salient
dose: >-
  dose, dosage, dosing, how much, strength, how often, frequency, how many mg, how many milligrams, sig, regimen,
  how many times a|per day, how many tablets|pills|units|puffs, what mg, mg, instruction, directions, dosing schedule,
  how is|does she|he take|taking, how do|should i take, a|per|each day, daily dose, how 's she|he supposed|meant to take, take a|per|each week, what strength, how many times daily,
  once or twice a day, how frequently, mgs, milligram, how is it dosed|written|prescribed, dosed, schedule for taking,
  how many mcg|micrograms, sig on, dose of, second|third|fourth|2nd|3rd|4th dose, both doses, all the|her|his|_ doses,
  dose change|changed, dose been changed|increased|decreased|adjusted|lowered|raised, dose history, how often
  can|should|may|does|is she|he|they|i supposed|_ to|_ use|take, how is she|he supposed|meant to take, total daily dose,
  daily total, regular|scheduled|daily|standing or prn, prn or regular|scheduled|daily|standing,
  regular|scheduled|daily or as needed, how many sachets|capsules|drops|sprays|injections a|per day|_, how many sachets|capsules,
  what|which day does she|he take it|_, is that|it bid|tid|daily|weekly, home dose
may-take: can|could she|he take|have|get|use, is she|he ok|okay|fine with, is it|_ ok|okay|safe|fine to use|give
# Asks what came before a drug, or after it.
switches: drugs around
dose-history: dose change|changed, dose been changed|increased|decreased|adjusted|lowered|raised, dose history
why: >-
  why, reason, reason for, indication, what for, how come, what is|was it for, rationale for, indicated for,
  what 's it for, what brought her|him in|_
reaction: >-
  exposed to, what happens when|if|with, reaction, rxn, react, reacts, reacted, how severe, how bad,
  severity, type of reaction, what does it do to her|him, allergic response, how bad|severe is|are,
  what happens|happened when|if she|he takes|took|gets|got|has|had|eats|ate, true|real allergy,
  what happens|happened when|if she|he gets|got|is|was stung by, how does|did she|he react,
  what kind|sort|type of reaction, what happens when|if she|he 's|is exposed
who: >-
  who, who 's, whom, with|by whom, by who, who with, which doctor|provider|clinician, who she|he saw,
  who 's|is|was it|that with, by whom|who
where: where, which|what hospital|clinic|facility
what-for: she|he|patient in for
where-is: where is|'s
which-side: which|what side
performer: who did her|his|the|my, who performed|administered, who gave her|him|_ the|her|his, who did it
severity: how bad|severe is|are|_, severity
lot: lot|batch number|no
fatal: fatal
refills: >-
  how many refills|repeats left|remaining|_ on|_, any refills|repeats left|remaining on|_, any refills|repeats on, number of refills|repeats on|_,
  refills|repeats left|remaining on|_
duration: how long, for how long, duration of, for how many days|weeks|months|years
elapsed: how long, for how long, for how many days|weeks|months|years, how long ago|now, length of stay
daily-total: total daily dose, daily dose, daily total
ended: discharged, discharge date, length of stay, come|came|get|got out of the|_ hospital, leave|left the|_ hospital
happened: what happened at|in|during|with|_, what came of
# With "what" or "how", these ask what came of a visit or a procedure.
doing: do, go, done, did we do, performed, noted, how was
time-of-day: what time, what day|date and time, day|date and time
stage: stage
age-then: at what age, how old was she|he when, how old was she|he at diagnosis, age at diagnosis|onset
# Is not about the present alone.
tried: tried, trialed, trialled, been given
# Of a drug or a device, this is not its start.
examined: checked, rechecked, measured, tested, drawn, assessed, evaluated, we checked|measured
how: how did|was
given: given, receive, received, get, gotten, administered
prescriber: >-
  by who|whom,  who had|has|_ prescribed|prescribes|started|wrote|ordered, who is|'s prescribing, who put her|him|me on, prescriber,
  prescriber of, who referred, who is|'s|has been|_ writing|prescribing, who writes for|_

# --- Topics
allergies: >-
  nkda ?, nka ?, allergy, allergic, allergic reaction, intolerance, intolerant, drug allergy, medication allergy,
  med allergy, food allergy, adverse reaction, adverse drug reaction, sensitivity, allergy list, allergen,
  allergy status, allergic|allergy to any|_ medication|med|drug|medicine|food, allergy history,
  medication|med|drug|medicine|food is|_ she|he|patient|_ is|'s|_ allergic to, on the|her|his|my|their allergy list,
  react to anything, reaction to any|_ medication|med|drug|medicine, drug|medication reaction, adr, allergy info,
  nkda status, medication|med|drug|food intolerance|sensitivity, allg, algy, alg, allergies list, hypersensitivity,
  drug sensitivity, sensitive to, intolerant of|to, bad reaction, allergy profile, adverse effect|event history,
  environmental allergy, food|drug|med|medication or|and food|drug|med|medication allergy,
  drug|medication|med|_ allergy or|and intolerance|reaction,
  medicine allergy, food reaction, reaction to any|_ food, allergic|allergy to anything in the environment
# Which kind of allergy is asked about.
to-drugs: >-
  drug|medication|med allergy or|and intolerance|reaction,
  drug|medication|med|medicine allergy, adverse drug reaction, adr, drug|medication reaction,
  allergic|allergy|reaction to any|_ medication|med|drug|medicine, medication|med|drug intolerance|sensitivity,
  medication|med|drug|medicine is|_ she|he|patient|_ is|'s|_ allergic to
to-foods: >-
  food allergy|intolerance|sensitivity|reaction, allergic|allergy|reaction to any|_ food,
  food is|_ she|he|patient|_ is|_ allergic to
to-environment: environmental allergy, allergic|allergy to anything in the environment
medications: >-
  medication, med, medicine, drug, pill, tablet, prescription, rx, script, med list, medication list, drug list,
  medication regimen, home med, home medication, medicated, take, taking, prescribed, be on, on,
  on the|her|his|my|their med|medication|drug|medicine list, repeat prescription|medication|med, repeats, on repeat,
  on her|his|my repeat prescription|list|_, are we giving her|him, do we have her|him on, have we got her|him on,
  med rec, prescription medication|med|drug, inhalers and tablets, drug chart, medication record,
  what is|'s she|he getting|using, rxs, medz, meds list, medlist, current regimen, pharmacotherapy,
  outpatient med|medication, maintenance med|medication, mar, prescription list, pill list, scrip, med profile,
  medication profile, otc, otc|nonprescription med|medication|medicine|drug,
  over the counter med|medication|medicine|drug|_, take at night|bedtime, take in the morning|evening
using: >-
  use, using, used, inject, injecting, tried, took, getting, receiving, therapy, treatment, carry, carry a|an|her|his, carrying, have on hand, wear, wearing,
  been given, trialed, trialled, try, maintained on, did we|i|you|they give|prescribe her|him|_
conditions: >-
  problem, problem list, condition, diagnosis, diagnoses, dx, diagnosed, diagnosed with, medical problem, comorbidity,
  medical condition, health problem, health condition, illness, disease, issue, medical issue, health issue,
  suffer from, suffering from, being treated for, wrong with, on the|her|his|my|their problem list,
  are we treating her|him for, treated for, carry, carry a|the diagnosis, ailment, dx list, diagnosis list, prob list, chronic disease,
  medical diagnosis|diagnoses, disorder, what 's|has she|he got, what does she|he have, get|got diagnosed with|_,
  medical issues list, active dx, probs, health concern, medical concern, dxs, dxd, dx would, dx would with, known for,
  comorbid condition, morbidity, chronic stuff, dealing with, problems list, suffer|suffering with,
  struggle|struggling with, troubled by, afflicted with, on the|her|his|my|their active problem list, carry a|the dx
medical-history: >-
  medical history, past medical history, pmh, pmhx, past history, health history, medical hx, medical background,
  background, past medical hx, pmh x, past medical, clinical history, prior medical history
changes: >-
  med|medication|drug|dose changes, changes to|in her|his|the|_ med|medication|regimen,
  anything change|changed with|in her|his|the med|medication, change|changed to|in her|his med|medication,
  med|medication adjustments
medication-history: medication history, med history, drug history, med hx
immunizations: >-
  immunization, immunisation, vaccine, vaccination, vaccinated, immunized, immunised, shot, jab, vax, imms, booster,
  vaccinated against, immunization history, immunization record, vaccination history, vaccination record,
  vaccine history, vaccine record, shot record, immunization status, vaccination status, imm, vacc, vaccine status,
  vax record|history, immunisation history|record|status, inoculation, immunized|immunised against, series, vaxxed,
  vaxed, vaxxed for|against, imz, immuniz, vacs, vaccine card, shot history, shot list,
  second|third|fourth|2nd|3rd|4th shot, both shots
procedures: >-
  procedure, procedure history, surgical, surgery or|and procedure, surgeries or|and procedures,
  procedures or|and surgeries, operations or|and procedures
encounters: >-
  outpatient visit,
  visit, encounter, seen, consultation, office visit, clinic visit, visit history, come in, came in, in clinic,
  see|saw her|him|them, see|saw the|this patient, see|saw the named patient, been in, been here,
  she|he|patient here, she|he|patient in for, attended, attendance, attend, visited, see|saw me, see the|my doctor,
  see us, seeing, in the office, come to the|_ clinic|office, came to the|_ clinic|office, did she|he|they see, ov,
  clinic encounter, presented, lay eyes on her|him, come by, came by, stop by, in to see us|me, seen here, seen by us,
  seen in clinic, see|saw anybody|anyone|someone, see|saw a doctor|provider, do i see her|him,
  see|saw this guy|lady|gentleman|man|woman
# Leaves out stays, emergencies and visits at home or by video.
in-office: >-
  office|clinic|outpatient visit, ov, clinic encounter, seen in clinic, come|came to the|_ clinic|office,
  last in the office|clinic
# Says that visits are meant where nothing else does.
attending: >-
  last in|here, last time in, next in, booked, scheduled, lined up, on the books|schedule|calendar, in the diary,
  in last, last in the office|clinic
admissions: >-
  admission, admitted, hospitalization, hospitalisation, hospitalized, hospitalised, hospital stay, hospital admission,
  the|her|his|that stay, last|_ in the|_ hospital, inpatient stay, been to|in hospital, last in hospital, been to the hospital, inpatient, inpatient admission,
  admitted overnight, kept in overnight, admitted to the|_ hospital, admit, hospital hosp, inpatient visit|encounter, stayed in the|_ hospital, been inpatient,
  discharged, discharge date, readmission, readmitted, length of stay, hospital discharge,
  come|came|get|got out of the|_ hospital, leave|left the|_ hospital, been in the hospital
emergencies: >-
  er visit, ed visit, emergency visit, emergency room, emergency room visit, emergency department,
  emergency department visit, to the|_ er|ed, last|_ in the er|ed, a & e, a and e, a & e visit|attendance, to a & e,
  to emerg, er|ed trip, trip to the er|ed, to the emergency room|department, er|ed admission|encounter|presentation|attendance,
  emergency care, casualty, go|went|gone to the|_ er|ed, go|went|gone to the emergency room|department, go to a & e,
  attend|attended the er|ed, attend|attended the emergency room|department, attend|attended a & e
scheduling: >-
  appointment, appt, booking, follow up appointment, follow up, followup, follow up visit, apt, return visit, f u,
  f u appt|appointment, review appointment
visit: current visit, open visit, this visit, current encounter, open encounter, this encounter, today 's visit
family-history: >-
  family history, family hx, fhx, fh, fam hx, family medical history, run in the family, run in her family,
  run in his family, in the family, in her family, in his family, family member, relative, family, run in the|my family,
  in my family, family h o, fam history, fmhx, fmh, on her|his family history,
  anyone|anybody|someone in her|his|the|my family, familial, hereditary condition, fam h o, famhx, family hist,
  anyone|anybody else in her|his|the family
social-history: >-
  social history, social hx, shx, sochx, lifestyle, soc hx, social, habits, sdoh, social determinants,
  social determinants of health, social situation|background, live|lives|living alone, who does she|he live with,
  support at home, home situation, social issue|problem|need|factor|risk|stressor|concern|stuff,
  housing issue|problem or other|_ social issue|concern|stuff, stressor, psychosocial history|issue
vitals: vital, vital sign, obs, observations, vs, set of obs, vitals set, vital stats, v s
labs: >-
  high|low|elevated lab|result,
  lab, lab result, labwork, lab work, bloodwork, blood work, bloods, blood test, blood result, lab test, lab value,
  test result, laboratory result, blood panel, laboratory, laboratory test|work, lab finding, lab number,
  pathology result, blood test result, blood work result, chemistries, chems, blood draw, lab draw, blood chemistry,
  lab data, lab panel, lab studies, blood numbers, what tests
assessments: assessment, questionnaire, screening score, completed form, form, survey
diagnostic-reports: report, diagnostic report
imaging: imaging, imaging study, scan, radiology, study
screening: screening
documents: note, document, clinical note, visit note, clinic note, chart note
orders: >-
  anything|what 's|is|_ pending|outstanding, anything ordered, order, lab order, on order, service request, pending lab, pending test,
  outstanding lab, outstanding test, lab pending, test pending, lab ordered, test ordered,
  test|lab still pending|outstanding
referrals: referral, referred, who referred, did|have we refer|referred her|him|_, referral out
care-plans: >-
  care plan, careplan, plan of care, treatment plan, management plan, care plan is|are she|he on,
  on|in the|her|his|my|their care|treatment plan
goals: goal, care goal, care|treatment plan goal, goal on|in|of the|her|his|my|their care|treatment plan
care-team: >-
  care team, team, doctor, physician, provider, practitioner, clinician, specialist, pcp, gp, primary care doctor,
  primary care provider, primary care physician, primary doctor, family doctor, looks after, looking after,
  involved in her care, involved in his care, on her care team, on his care team, on the care team, caring for, primary,
  primary care, primary provider, general practitioner, regular|usual doctor|gp, who else is|_ involved,
  takes|taking care of, consultant, involved in my|their care, on my|their care team, pmd, who follows,
  who is|'s following, who manages, who is|'s managing her|his care, treating doctor|physician|team,
  registered gp|doctor
devices: >-
  device, implant, equipment, medical device, implanted device, dme, medical equipment, durable medical equipment
flags: flag, alert, warning, chart alert, chart flag, precaution, safety alert
consents: >-
  consent, advance directive, advanced directive, living will, code status, directive, dnr, resuscitation status, poa,
  power of attorney, health care|_ proxy, healthcare proxy, hcp on file, polst, molst, dnar, dnacpr, dni, full code,
  goals of care, advance care plan|planning, acp
insurance: >-
  insurance, coverage, insurer, insured, payer, payor, health plan, insurance plan, health insurance,
  insurance company, insurance provider, insurance carrier, member id, policy number, covered by,
  insurance id|number|policy, policy, subscriber id|number, member number, carrier, insurance coverage|status,
  health cover|coverage, insurance|coverage|plan is she|he on, insurance|coverage am i on, insurance|coverage through,
  insurance does she|he carry
billing: bill, billing, invoice, charge, claim, owe, owe anything|us, owing, balance, account balance, charged, billed
tasks: task, to do, todo, to do list, action item, need to follow up on, to follow up on, reminder, to dos

# --- About the person
age: >-
  age, how old, years old, aged, how old was she|he when she|he died|passed, age at death, how many months|years old,
  how old is she|he in months
birth-date: date of birth, dob, d o b, birth date, birthdate, birthday, born
sex: sex, gender, male or female, girl or boy, boy or girl, boy or a girl, girl or a boy, man or woman, man or a woman
mrn: mrn, medical record number, record number, chart number, patient number, identifier, hospital number
phone: >-
  good|best phone|contact|_ number, phone, phone number, telephone, telephone number,
  contact number, number to call, callback number,
  best|good number to reach|call|contact her|him|them on|at|_, number to reach|call|contact her|him|them on|at|_,
  number can|do|should i|we reach|call|ring her|him|them on|at|_, tel,
  good|best|_ phone number to reach|call her|him|them on|at|_, best|good|_ number to reach|contact, best|good|_ number to ring|phone her|him|them on|at|_
email: email, e mail, email address, e mail address
address: address, home address, live, lives, mailing address, street address, postal address, living at, reside
contact-details: >-
  contact, contact detail, contact info, contact information, reach, how do i reach, how can i reach,
  how do i contact, how can i contact, how do|can we reach|contact, get in touch with, get hold of,
  how do|can i|we get in touch with, how do|can i|we get hold of
next-of-kin: >-
  next of kin, emergency contact, nok, contact person, who do|should i|we call|contact in an emergency,
  in case of emergency, who do|should i|we call if something happens, ice contact, family contact, emergency number,
  person to contact|notify, parent|guardian 's|_ phone|contact number|info|details|_, guardian, who do|should i|we call
language: >-
  language, speak, preferred language, primary language, spoken language, first language, native language,
  mother tongue, need|needs an|a interpreter|translator, interpreter needed, interpreter, speak english,
  does the|her|his family speak, language does she|he prefer, needing an interpreter
maiden-name: maiden|birth name
name: name, full name, called, last name, first name, surname
alive: >-
  alive, deceased, dead, died, die, living, passed away, date of death, still with us, expired, pass away,
  time of death, did she|he pass, passed on, still living
marital-status: marital status, married
demographics: demographic, who is this, who 's this, who is she, who is he, who is the patient, who is this patient
summary: >-
  summarize|summarise her|his|their|the medical|_ history,
  summary, summarize, summarise, overview, chart summary, rundown, run down, recap, snapshot, synopsis, one liner,
  brief me, catch me up, fill me in, bring me up to speed, get me up to speed, sum up, big picture, the story, the gist,
  at a glance, tell me about her, tell me about him, tell me about the patient, tell me about this patient, highlights,
  headlines, the basics, lowdown, low down, thumbnail, synopsis of, what do i need to know about her|him,
  what do i need to know about this|the|_ named|_ patient, what should i know about her|him,
  what should i know about this|the|_ named|_ patient, tell me a bit|little about her|him,
  tell me a bit|little about this|the|_ named|_ patient, tell me about the named patient, key points, orient me,
  quick and dirty, elevator pitch, tldr, tl dr, cliff notes, bottom line, the skinny, the scoop, the deal with her|him,
  quick look, once over, handoff summary, clinical picture, 411, short version, brief history, profile, sbar,
  sum her|him|them|it up, who am i seeing, who am i about to see, paint me a picture, present her|him,
  present this patient, quick one liner, overview of her|his|their|the medical history, chart snapshot
brief: brief, short, general, overall, clinical, medical, on
chart: chart, record, file, case
open: open, open up, switch to, go to, select, load, search, search for, look for, change to, back to, go back to, work on
calculate: calculate, compute, work out, calc, calculated, computed, estimate, estimated, recalculate

# What is said around an order to explain it. The syntax is that of the lexicon. Model-labelled.

# A remark begins with one of these or with a clinical term, and has one of the verbs.
subjects: >-
  she, he, they, her, his, the, this|my|our patient|pt, patient, pt, it, there, i|we think|suspect, labs, results, symptoms,
  i|we am|are worried|concerned, i|we have|just|_ made|called|spoke|spoken|talked|saw|seen|faxed|reviewed|examined|reached|discussed
verbs: >-
  is, are, was, were, 's, has, have, had, got, gets, came, comes, keeps, looks, feels, seems, remains, went, reports,
  complains, complaining, presents, developed, tested, shows, showed, called, mentioned, tolerate, tolerates, tolerating,
  works, working, helps, helping, hurts, ran, twisted, sprained, fell, failed, improved, rose, dropped, changed, moved, lost,
  worried, concerned, suspect, spoke, talked, saw, faxed, reviewed, examined, reached, discussed, arrived, started,
  continues, persists, returned, made
# With "so" or "because", these explain an order too. Without, they may be a request of their own.
wishes: needs, need, wants, asked, asking, requested, would like
causes: because, because of, since, as, given, given that, due to, seeing as, now that
# These make an order depend on something, put it off or take it back.
hedges: >-
  if, unless, when, whenever, once, until, whether, in case, provided, assuming, only, but, however, except, instead,
  actually, wait, maybe, perhaps, should, later, tomorrow, next, then, too, also, as well, never mind, scratch that,
  cancel, or, ?, keep, continue, fine on|with, doing well, sorry, i mean
# These may be someone else's words or chart, or something that the checks of an order must know.
weighty: >-
  said, says, told, wrote, recommended, suggested, thinks, other, another, wrong, plan, idea, question, option, refused,
  refuses, declined, declines, already, allergy, allergic, intolerant, anaphylaxis, prefers, free, available, away, morning,
  afternoon, monday, tuesday, wednesday, thursday, friday, dose, mg, urgent, emergency, half, double, not want|need|sure|ready
weighty-for-a-drug: >-
  pregnant, pregnancy, breastfeeding, nursing, kidney, renal, ckd, dialysis, liver, cirrhosis, reaction, reacted, reacts,
  hives, weighs, takes, taking, is|'s on
negations: not, no, never, cannot
reassuring: fine, normal, ok, okay, had one, yesterday
failing: not tolerate|tolerating|working|helping|controlled|improving|better|sleeping, not at goal|target, no longer
times: day, week, month, hour, year, hr, wk, doses of, one|two|three|1|2|3 dose, tonight, weekend, a while|bit
others: husband, wife, spouse, partner, child, kid, baby, friend, neighbor, neighbour
# A finding in shorthand is made of clinical terms, these, and figures.
qualities: >-
  high, low, elevated, raised, rising, falling, declining, worsening, worse, up, down, abnormal, uncontrolled, persistent,
  chronic, acute, recurrent, severe, mild, new, poor, poorly controlled, positive, above|below|at goal|target, not at goal,
  supratherapeutic, subtherapeutic, rising|falling again, still, very, changing, suspicious, left, right, bilateral, %
findings: >-
  side|adverse effect, ineffective, not working|helping|effective|tolerated|tolerating|needed, no longer needed|taking,
  intolerance, cost, course complete|completed|finished|done, pain, ache, cramp, swelling, edema, bleeding, bruising, fatigue,
  lightheadedness, syncope, falls, mole, lesion, murmur, lump, mass, numbness, tingling, weakness, insomnia, constipation,
  weight loss|gain, hypoglycemia, hyperkalemia, screening, monitoring, knee, hip, back, shoulder, chest, ankle, foot, leg,
  muscle, joint, rash, hives, itching, angioedema, wheezing, nausea, vomiting, diarrhea, gi|stomach upset, cough, myalgia,
  headache, dizziness, fever, palpitations, hypotension, snoring, hearing loss, dysuria, hematuria, sob, shortness of breath,
  bph, blood in her|his|the|_ urine|stool, surveillance, preop, pre op, clearance, baseline, annual, physical, wellness,
  prevention, workup, evaluation, management, recheck, travel, work, school, employment, insurance, surgery, nutrition,
  balance, gait, mobility, memory, mood, sleep, vision, hearing, weight, wound, ulcer, wart, bloating, reflux, sweats,
  tremor, spotting, discharge, infertility, contraception, counseling, therapy, rehab, strengthening, deconditioning,
  neck, wrist, elbow, hand, eye, ear, skin, thyroid, heart, kidney, liver, symptoms, titration, toxicity, dehydration,
  malaise, confusion, nodule, jaundice, incontinence, frequency, urgency, retention, stress, grief, smoking,
  noncompliance, nonadherence, interaction, duplicate, duplication, sedation, drowsiness
# Who is speaking.
introductions: this is, it 's|is, i am, my name is|'s
titles: dr, doctor, nurse, np
desks: from|at|in|on the|_ front desk|office, from|at|in|on the|_ reception|billing|desk, here, speaking, again
having: she|he|patient|pt has|had|developed|reports _|a|an, the named|_ patient has|had|developed|reports _|a|an

# The other words in the name of an entry that names a thing. Phrases are separated by commas. Model-labelled.

# The entry only mentions the thing.
hedges: >-
  family history, no, not, never, without, negative, suspected, suspicion, possible, probable, rule out, r o, risk,
  screening, exposure, contact with, fear, declined, refused, referral, planned, counseling, education, due, verdacht,
  keine, kein, ausschluss, fh, fhx, in mother, in father, in family, carrier, awaiting, recommended, consent, discussion,
  prophylaxis, prevention, immunity, immune to, ruled out, phobia, reminder, teaching, bowel preparation,
  colonoscopy preparation, attempted, like, skin test, access care, result review, mother has, father has, sister has,
  brother has, denies, excluded, cancelled, canceled, immune globulin

# Anywhere in a name, and whatever its code, these keep it from confirming the thing.
doubts: >-
  mother, father, mom, dad, parent, sister, brother, sibling, son, daughter, aunt, uncle, cousin, grandmother,
  grandfather, grandparent, wife, husband, spouse, partner, relative, family member, caregiver, donor, query, vs, versus,
  unlikely, likely, questionable, v a, resolved, concern, susceptibility, predisposition, ordered, offered, needed,
  scheduled, deferred, postponed, aborted, abandoned, incomplete, failed, tolerated, tolerates, titer, titre,
  contraindicated, cancer free, latex free, to be, in pregnancy, during pregnancy, in childhood, as a child

# The same for a drug, whose name holds too much else to be read word by word.
drug-doubts: >-
  no, not, placebo, flush, needle, lancet, strip, insulin syringe, replaces, replacing, instead, formerly, previously,
  stop, stopped, discontinued, hold, held, avoid, allergic, tolerated, tolerates, level

# Between two problems, these put only the second in doubt: "dementia, probable Alzheimer's".
guesses: possible, probable, suspected, likely, rule out

# Problems that are asked for as single episodes, whereas their entry may stand for all of them.
episodes: seizures, fall, migraine, panic attacks, syncope, hypoglycemia, headache, angina
# With one of these, an entry stands for many episodes.
standing: chronic, recurrent, recurring, frequent, repeated
# An entry for one of these is dated by the event itself.
events: >-
  acute, attack, flare, exacerbation, episode, stroke, infarction, fracture, injury, sprain, laceration, concussion, burn,
  embolism, thrombosis, sepsis, pregnancy, miscarriage, overdose, arrest, infection, uti, cva, tia, mi, stemi, nstemi, dvt

# What follows one of these is a further thing, and may be the one that is asked for.
adding: with, w, s p, status post, and, due to, secondary to, associated with, caused by, complicated by, complicating, mit, bei
# What follows one of these only says more about what stands before it.
qualifying: >-
  of, for, by, using, without, wo, in, on, at, to, from, under, via, after, following, since, during, ohne, involving,
  affecting, determined by, unspecified

# The rest leave a problem or a procedure what it is. With any other word, an entry is shown without a yes.
either-side: >-
  history, hx, h o, past, personal, previous, prior, old, known, status post, s p, of, the, a, other, unspecified, nos,
  specified, acute, subacute, chronic, recurrent, recurring, persistent, permanent, paroxysmal, intermittent, episodic,
  longstanding, new, early, late, onset, adult, childhood, juvenile, pediatric, senile, age related, congenital,
  acquired, hereditary, familial, idiopathic, primary, secondary, essential, benign, malignant, mild, moderate,
  moderately, severe, major, minor, morbid, advanced, stable, unstable, active, controlled, uncontrolled, well, poorly,
  intractable, refractory, resistant, complicated, uncomplicated, simple, complex, single, solitary, multiple, mixed, combined,
  generalized, generalised, localized, diffuse, focal, partial, total, subtotal, complete, limited, left, right,
  bilateral, unilateral, both, upper, lower, low, high, anterior, posterior, lateral, medial, distal, proximal, type,
  stage, grade, class, i, ii, iii, iv, b, g, mellitus, insulin dependent, non insulin dependent, insulin, diet,
  systolic, diastolic, exacerbation, episode, attack, flare, recurrence, remission, diagnosis, disorder, disease,
  syndrome, infection, routine, annual, elective, emergency, urgent, repeat, follow up, surveillance, screening,
  diagnostic, therapeutic, laparoscopic, robotic, open, endoscopic, percutaneous, guided, assisted, contrast, view,
  lead, transthoracic, transesophageal, transvaginal, vaginal, skin, bone, joint, liver, kidney, renal, thyroid, colon,
  colonic, rectal, rectum, bowel, bladder, stomach, gastric, pancreas, pancreatic, ovarian, uterine, endometrial,
  testicular, esophageal, eye, rib, nasal, tibial, radial, extremity, tissue, cell, carotid, obstetric, in situ,
  predominantly, gold, nyha, vw,
  age, aged, yo, y o, dx, diagnosed, x, yr, year, great, lad, mca, iol, screen, rca, lcx, vessel, lle, rle, ruq, 2d, 3d,
  alcohol, child pugh, treated, svr, residual, seropositive, seronegative, lobe, wall, alnd, slnb, iia, iib, iiia, iiib, erosive, rll, rml, rul, lll, lul, ileocolonic, ileal, er, pr, her2, heterozygous, homozygous, thinprep, peripheral, body mass index, bmi, typ, rechts, links, beidseits, chronisch, chronische, akut, akute,
  2 v, 1 v, 3 v
before: >-
  viral, bacterial, fungal, infectious, infective, streptococcal, pneumococcal, escherichia coli, e coli, allergic,
  atopic, seasonal, perennial, community acquired, hospital acquired, aspiration, obstructive, congestive, ischemic,
  ischaemic, hemorrhagic, haemorrhagic, embolic, vascular, degenerative, autoimmune, atrophic, hypertrophic, dilated,
  pernicious, microcytic, macrocytic, normocytic, hemolytic, aplastic, sickle, deficiency, proliferative,
  nonproliferative, background, open angle, angle closure, nuclear, tension, cluster, plaque, exercise, exercise induced,
  cough variant, postmenopausal, postoperative, postpartum, pathological, pathologic, closed, displaced, nondisplaced,
  compression, stress, invasive, infiltrating, ductal, lobular, squamous, basal, small, non small, large, myeloid,
  lymphocytic, lymphoblastic, hodgkin, non hodgkin, follicular, papillary, overlapping, st elevation, non st elevation,
  st segment elevation, non st segment elevation, end stage, sensorineural, conductive, suppurative, serous, maxillary,
  frontal, pure, social, normal, arterial, arterielle, essentielle, systemic, alcoholic, nonalcoholic, non alcoholic,
  psychophysiological, orthostatic, postural,
  functional, reactive, febrile, traumatic, nonrheumatic, rheumatic, atherosclerotic, pulmonary, plain, digital,
  portable, standard, resting, doppler, duplex, high resolution, low dose, dual energy, x ray, electrical, external,
  direct current, catheter, radiofrequency, mechanical, radical, modified, needle, core, punch, shave, excisional,
  flexible, fiberoptic, peritoneal, inguinal, umbilical, ventral, incisional, aortic, mitral, transcatheter, prosthetic,
  blood, platelet, packed, red, adjuvant, neoadjuvant, cognitive, fetal, fetus, spontaneous, premature, instrumental,
  insertion, placement, implantation, administration, admission, initial, excision, lesion, severely, child, dependent, facial,
  nonvalvular, postviral, subclinical, transformed, respiratory, deep, gastroesophageal, gastro esophageal, diabetic,
  torus, buckle, greenstick, comminuted, avulsion, lacunar, menstrual, exertional, calcific, obstructing, sliding,
  laser, treadmill, dilated, seborrheic, tubular, adenomatous,
  victim, intimate, served in, metastasis from, fecal, dental, sentinel, lymph node
after: >-
  media, externa, pectoris, vulgaris, erythematosus, bronchiale, virus, valve, artery, vein, stenosis, regurgitation,
  insufficiency, prolapse, infarction, hyperactivity, spectrum, aura, first, second, third, trimester, confirmed,
  positive, procedure, operation, surgery, therapy, treatment, session, regime, care, examination, exam, study, scan,
  imaging, test, testing, report, result, panel, done, performed, completed, section, graft, grafting, administration,
  monitor, monitoring, pa, ap, measurement, smear, delivery, flexible, transplantation, recipient, status, symptomatic,
  inattentive, hyperactive, impulsive, presentation, awake, drowsy, asleep, axial, skeleton, skeletal, system, bso, tomo,
  general anesthesia, local anesthesia, tube, rvr, nec, ef, lvef, ou, od, os, normal, wnl,
  kub, wears aids, cotest, co test, luts, only, x, mutation, tnm, wound, panic, finding, subluxation, assay, interpretation, detection, nicht näher bezeichnet

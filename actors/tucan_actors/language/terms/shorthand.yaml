# How charts shorten and qualify their names. Model-labelled.

# In the name of a problem, a procedure or a device. Most are too short or too common to be read so in a request.
entries: >-
  l=left, r=right, lt=left, rt=right, bilat=bilateral, bil=bilateral, b l=bilateral, bl=bilateral, r o=rule out,
  r t=related to, d t=due to, 2 2=due to, w o=without, w out=without, l spine=lumbar spine, c spine=cervical spine,
  ca=cancer, ca 125=ca 125, ca 19=ca 19, low ca=low calcium, high ca=high calcium, ca def=calcium deficiency,
  ca deficiency=calcium deficiency, ca score=calcium score, coronary ca=coronary calcium, ca oxalate=calcium oxalate,
  litho=lithotripsy, ct a p=ct abdomen pelvis, ct c a p=ct chest abdomen pelvis,
  inj=injection, ldct=low dose ct, dc cardioversion=cardioversion,
  def=deficiency, defic=deficiency, vit=vitamin, fe=iron, dz=disease, d o=disorder,
  synd=syndrome, fx=fracture, frx=fracture, bx=biopsy, infxn=infection, insuff=insufficiency, chr=chronic, parox=paroxysmal,
  unsp=unspecified, unspec=unspecified, mod=moderate, sev=severe, rec=recurrent, recurr=recurrent, exac=exacerbation,
  hypotn=hypotension, hypotens=hypotension, extr=extraction, dysfn=dysfunction, dysfxn=dysfunction, degen=degenerative,
  obstr=obstructive, cl i=class i, cl ii=class ii, cl iii=class iii, c scope=colonoscopy, g scope=gastroscopy, hypothyr=hypothyroidism,
  fna=needle biopsy, cap rll=pneumonia, cap lll=pneumonia, cap rml=pneumonia, rll cap=pneumonia, lll cap=pneumonia,
  rml cap=pneumonia, cap r lower=pneumonia right lower, cap l lower=pneumonia left lower, mg breast=mammogram breast,
  iecopd=copd exacerbation, aecopd=copd exacerbation,
  stg=stage, persist=persistent, seropos=seropositive, seroneg=seronegative, ess=essential, uncontr=uncontrolled, susp=suspected, poss=possible, prob=probable, neg=negative, fam hx=family history,
  bro=brother, mgm=grandmother, pgm=grandmother, mgf=grandfather, pgf=grandfather, scr=screening,
  scrn=screening, abd=abdomen, abdo=abdomen, pulm=pulmonary, periph=peripheral, resp=respiratory, gest=gestational,
  lap=laparoscopic, xr=x ray, u s=ultrasound, uss=ultrasound, us=ultrasound, c s=cesarean section,
  urine c s=urine culture, wound c s=wound culture, repl=replacement, recon=reconstruction, ing=inguinal, umb=umbilical,
  ed=erectile dysfunction, ed visit=emergency visit, ed follow up=emergency follow up, uc=ulcerative colitis,
  alz=alzheimer,
  ar seasonal=seasonal allergic rhinitis, seasonal ar=seasonal allergic rhinitis, gb=gallbladder, hi chol=high cholesterol, high chol=high cholesterol, hyperchol=hypercholesterolemia,
  etoh=alcohol, tob=tobacco, int=intermittent, vag=vaginal, hyst=hysterectomy, hernia rpr=hernia repair, rih=right inguinal hernia,
  lih=left inguinal hernia, cataract ext=cataract extraction, cri=chronic renal insufficiency, dep=depression,
  anx=anxiety, hypok=hypokalemia, low t=low testosterone, icm=ischemic cardiomyopathy, nicm=cardiomyopathy,
  mg screening=mammogram screening, mg diagnostic=mammogram diagnostic, eib=exercise induced bronchospasm, ckd 3 a=ckd 3, ckd 3 b=ckd 3, ckd iii=ckd 3, rcr=rotator cuff repair,
  ctr=carpal tunnel release, ihr=inguinal hernia repair, ce iol=cataract extraction, sui=stress incontinence,
  nof=neck of femur, # nof=hip fracture, nof #=hip fracture, # neck of femur=hip fracture, # l nof=left hip fracture,
  # l neck of femur=left hip fracture, # r nof=right hip fracture, # r neck of femur=right hip fracture,
  # left nof=left hip fracture, # left neck of femur=left hip fracture, # right nof=right hip fracture,
  # right neck of femur=right hip fracture, # distal radius=distal radius fracture,
  # l distal radius=left distal radius fracture, # r distal radius=right distal radius fracture,
  # humerus=humerus fracture, # l humerus=left humerus fracture, # r humerus=right humerus fracture,
  # clavicle=clavicle fracture, # l clavicle=left clavicle fracture, # r clavicle=right clavicle fracture,
  # scaphoid=scaphoid fracture, # l scaphoid=left scaphoid fracture, # r scaphoid=right scaphoid fracture,
  colles #=colles fracture, lvf=left ventricular failure, hypot4=hypothyroidism, osteoarth=osteoarthritis,
  ank spond=ankylosing spondylitis, seb k=seborrheic keratosis, seb derm=seborrheic dermatitis, igtn=ingrown toenail,
  soboe=shortness of breath on exertion, pivd=prolapsed intervertebral disc, wle=wide local excision,
  emcs=emergency cesarean section, elcs=elective cesarean section, thjr=total hip replacement,
  tkjr=total knee replacement, tahbso=tah bso

# Ways to ask for a thing that in an entry may mean another. Such an entry is shown first, and gets no yes.
vague: >-
  chd, crf, infarct, weak heart, reactive airway disease, sinus problem, strep, strep infection, septic, heartburn,
  polyps, alcoholic, addiction, substance use, illicit drugs, recreational drugs, street drugs, brittle bones, break,
  broke, broken, pregnancy loss, mental health, psych, psychiatric, vet, dv, pvd, cvd, breathing problem, colo, cath,
  angiogram, bypass, sterilized, sterilization, hd, radiation, palliative, abortion,
  deliver, scope, scoped, vent, ppd, transplant, transplanted, dental cleaning, wisdom teeth, clotting disorder,
  rheumatoid

# A name that ends in one of these may also begin with it: "cancer of colon", "ultrasound, abdomen".
heads: >-
  cancer, carcinoma, fracture, pain, replacement, arthroplasty, repair, deficiency, infection, ultrasound, x ray,
  stenosis, cyst, nodule, polyp, tear, insertion, release, reconstruction, transplant

# Beside the name of an allergen, a vaccine, a device or a drug, these name no further one.
beside: >-
  allergy, allergic, reaction, intolerance, food, drug, product, vaccine, vaccination, vax, shot, booster, dose, quad,
  quadrivalent, trivalent, hd, pf, adult, ped, pfizer, moderna, bivalent, mrna, recombinant, live, device, machine,
  dual chamber, died, deceased, end, tab, cap, inh, neb, act, actuat, hfa, mcg, meq, unt, hcl, con, dur, succ, tart, bitartrate, succinate,
  tartrate, besylate, maleate, mesylate, fumarate, oxalate, propionate, furoate, hyclate, carb, monohydrate, hydrochloride, hbr,
  odt, sol, soln, susp, oint, crm, inj, subq, subcut, sublingual, transdermal, ophth, ophthalmic, otic, mdi, dpi, diskus,
  ellipta, respimat, solostar, kwikpen, flexpen, flextouch, autoinjector, dosepak, jnr, hypokit, tetra, prefilled, chewable, softgel, caplet, bid, tid,
  qid, qam, qpm, qhs, qod, qwk, prn, otc, mdv, sulfate, sulphate, micrograms, gastro, dispersible, iud, nkda, anaphylaxis,
  evohaler, accuhaler, turbohaler, turbuhaler, handihaler, breezhaler, easyhaler, autohaler, genuair, nexthaler,
  spiromax, rapihaler, twisthaler, flexhaler, redihaler, respiclick, pressair, aerosphere, nebule, respule, easi, pmdi,
  cfc, inhal, aerochamber, volumatic, penfill, innolet, sureclick, clickject, ius, iucd, paed, paediatric,
  orodispersible, oro, gastroresistant, fastab, oromucosal, buccal, efferv, disp, supp, pess, ung, gutt, chrono, retard,
  minims, gtt, nocte, mane, tds, qds, mdu, hydrobromide, besilate, mesilate, dihydrochloride, dipropionate, valerate,
  acetonide, xinafoate, erbumine, cilexetil, medoxomil, etexilate, mofetil, disoproxil, alafenamide, axetil, decanoate,
  enanthate, cypionate, undecanoate, trihydrate, dihydrate, hemihydrate, disodium, teva, sandoz, mylan, viatris,
  emulgel, actavis, krka, rowex, clonmel, apotex, zentiva, ratiopharm

# After a drug's name, these often mark a product with a further ingredient.
combined: >-
  #, no, plus, extra, forte, comp, compound, complex, co, duo, dual, pm, night, nighttime, cold, cough, flu, sinus,
  migraine, with, and

# Problems that are none of the things in synonyms.yaml, and that are asked for as a measurement if at all.
others: >-
  overweight, underweight, tobacco use disorder, tobacco dependence, tobacco abuse, elevated psa, polypharmacy

# In the name of a result.
results: >-
  ur=urine, urn=urine, ua=urine, dipstick=urine, urinary=urine, ser=serum, corr=corrected, adj=adjusted, sige=ige, bp sys=systolic bp, bp dia=diastolic bp, rf=rheumatoid factor, t chol=total cholesterol, t bili=total bilirubin, fit=fecal immunochemical test, plas=plasma, bld=blood, tot=total, lvl=level, lev=level,
  ab=antibody, ag=antigen, cx=culture, cult=culture, #=absolute, %=percent, pct=percent,
  percentage=percent, calc=calculated, est=estimated, quant=quantitative, qn=quantitative, qual=qualitative,
  ql=qualitative, scrn=screen, screening=screen, gen=generation, auto=automated, rfx=reflex, rflx=reflex, w=with,
  vit=vitamin, hep=hepatitis, chol=cholesterol, creat=creatinine, crea=creatinine, alb=albumin, microalb=microalbumin,
  malb=microalbumin, prot=protein, gluc=glucose, glu=glucose, bili=bilirubin, ca=calcium, mg=magnesium, fe=iron,
  hgb=hemoglobin, hb=hemoglobin, haemoglobin=hemoglobin, neut=neutrophil, lymph=lymphocyte, mono=monocyte,
  eos=eosinophil, baso=basophil, sat=saturation, fast=fasting, rand=random, dir=direct, surf=surface, preg=pregnancy,
  naa=naat, gonorrhoeae=gonorrhea, gonorrhoea=gonorrhea, leuk=leukocyte, spec=specific,
  serpl=serum, ultrasens=ultrasensitive, protime=prothrombin time, egfrcr=egfr, egfrcreat=egfr, ncnc=count,
  c s=culture, grav=gravity, cnt=count

# These leave a lab result or a score the test that its other words name.
harmless: >-
  serum, plasma, blood, whole, venous, level, total, count, concentration, result, value, test, screen, assay,
  calculated, estimated, automated, quantitative, qualitative, poc, poct, point, of, care, in, or, by, house, office,
  lab, outside, external, fasting, random, estimation, measurement, mole, vol, mcnc, scnc, +

# The name to record -> other words for it, in the syntax of the lexicon. Model-labelled.

# Besides the labs and panels of language/terms.
tests:
  Urine culture: urine cx, urine c&s, urine culture and sensitivity
  Blood culture: blood cx
  Throat culture: throat swab
  Stool culture: stool cx
  Wound culture: wound swab
  Rapid strep test: rapid strep, strep test|swab
  Pregnancy test: ""
  Urine pregnancy test: ""
  Urinalysis: ua, urine dip|dipstick
  Urine drug screen: uds, urine tox|toxicology screen|_, drug screen
  Iron studies: iron panel
  Thyroid function tests: tft, thyroid panel|function
  Coagulation panel: coags
  Hepatitis panel: ""
  Hepatitis C antibody: hep c antibody|ab|screen|test, hcv antibody|ab
  Hepatitis B surface antigen: hbsag
  HIV test: hiv screen|screening
  Syphilis serology: rpr, syphilis test|screen
  Chlamydia and gonorrhea test: gc chlamydia|ct, gonorrhea and chlamydia test|_, chlamydia and gonorrhea
  STI panel: sti|std screen|screening|testing|panel
  COVID-19 test: covid test|swab|pcr, rapid covid test|_
  Influenza test: flu test|swab, rapid flu test|_
  RSV test: rsv swab
  Mononucleosis test: monospot, mono test
  Tuberculosis blood test: quantiferon, igra
  Lyme serology: lyme test|titer|panel
  Celiac serology: celiac panel|screen, ttg iga|_
  H. pylori test: h pylori stool antigen|test, h pylori breath test
  C. difficile test: c diff test|toxin|_
  Fecal immunochemical test: fit test|kit, fobt
  Pap test: pap, pap smear
  Antinuclear antibody: ana test|titer|screen
  Rheumatoid factor: ""
  Anti-CCP antibody: anti ccp
  Magnesium: mag, mg
  Ceruloplasmin: ""
  Cortisol: am|morning cortisol
  Prolactin: ""
  Testosterone level: ""
  Parathyroid hormone: pth
  Reticulocyte count: retic count|_
  Serum protein electrophoresis: spep
  Lead level: ""
  Blood type and screen: type and screen
# Imaging is a modality and a region, or one of the scans.
modalities:
  X-ray: xray, xr, radiograph, plain film, film
  CT: ct|cat scan
  MRI: mri scan
  Ultrasound: u s, sonogram, ultrasound scan
  Doppler ultrasound: doppler, duplex, venous doppler|duplex
sides: {left: "l, lt", right: "r, rt", bilateral: "both, bilat"}
techniques: {with contrast: w contrast, without contrast: "w o contrast, non contrast, noncontrast, no contrast"}
regions:
  {head: "", brain: "", sinuses: sinus, neck: "", thyroid: "", chest: "", ribs: "", breast: "", abdomen: "abdominal, abd",
  right upper quadrant: ruq, liver: "", gallbladder: "", kidneys: renal, bladder: "", pelvis: pelvic, scrotum: "scrotal, testicular",
  spine: "", cervical spine: c spine, thoracic spine: t spine, lumbar spine: "l spine, lumbar, low|lower back",
  shoulder: "", arm: "", elbow: "", forearm: "", wrist: "", hand: "", finger: "", thumb: "", hip: "", leg: lower extremity,
  knee: "", ankle: "", foot: feet, toe: "", carotid arteries: carotid}
scans:
  Chest X-ray: cxr
  Mammogram: mammo, mammography
  Screening mammogram: screening mammo|mammography
  Diagnostic mammogram: diagnostic mammo|mammography
  Bone density scan: dexa|dxa scan|_, bone density test|_
  Echocardiogram: echo, tte
procedures:
  ECG: ekg, electrocardiogram, 12 lead ecg|ekg
  Holter monitor: holter
  Stress test: exercise|treadmill stress test
  Spirometry: ""
  Pulmonary function tests: pft, lung function test
  Sleep study: polysomnography
  Colonoscopy: screening colonoscopy
  Upper endoscopy: egd
  EEG: ""
  EMG: ""
  Audiogram: hearing test

# Words that a chart uses for one another. They only find entries to show beside a "not found", and never make a "yes".
# A word that ends in a hyphen begins many. Model-labelled.
kin:
  - heart, cardiac, cardio-, myocard-, coronary, herz-
  - lung, pulmonary, respiratory, bronch-, lungen-
  - kidney, renal, nephr-, nieren-
  - liver, hepatic, hepat-, leber-
  - stomach, gastric, gastr-, magen-
  - bowel, colon, colonic, colorectal, intestine, intestinal, rectal, rectum, sigmoid
  - gallbladder, biliary, cholecyst-
  - brain, cerebral, cerebro-, intracranial, cranial, head
  - eye, ocular, ophthalm-, retina, retinal, vision, visual
  - ear, otic, aural, hearing, audio-
  - skin, cutaneous, derma-
  - breast, mammary, mammo-
  - uterus, uterine, womb, endometri-
  - ovary, ovarian
  - cervix, cervical
  - prostate, prostatic
  - thyroid, thyro-, schilddrus-
  - urine, urinary, urin-
  - stool, fecal, faecal, feces
  - chest, thorax, thoracic
  - abdomen, abdominal, belly
  - spine, spinal, vertebral, vertebra, lumbar
  - vein, venous
  - artery, arterial
  - hip, femur, femoral
  - foot, feet, pedal
  - tooth, teeth, dental
  - cancer, carcinoma, malignant, malignancy, neoplasm, tumor, tumour, adenocarcinoma, karzinom-
  - disease, disorder, problem, condition, illness, trouble, issue, dysfunction
  - failure, insufficiency, impairment
  - infection, infectious, infected
  - pain, ache, painful
  - stone, calculus, calculi
  - clot, thrombus, thrombosis, embolism, embolus
  - bleed, bleeding, hemorrhage, haemorrhage
  - fracture, broken
  - abuse, misuse, dependence, addiction
  - test, exam, examination, screen, screening, assessment, measurement, study, scan, check, evaluation, assay, titer,
    typing, monitoring, antibody, antigen
  - surgery, operation, repair, surgical
  - removal, removed, excision, resection, extraction
  - replacement, arthroplasty, prosthesis, prosthetic
  - therapy, treatment, rehabilitation, rehab
  - ultrasound, ultrasono-, sonogra-
  - vaccine, vaccination, vaccin-, immunization, immunisation, immunized, shot, jab, booster, impf-
  - allergy, allergic, allerg-, hypersensitivity, intolerance, intolerant
  - hiv, immunodeficiency

# Brands that without their ending would be an ordinary word: DiaBeta is no diabetes.
whole: >-
  aviane aztor byetta concerta constella diabeta halcion humana hydrea karvea kentera konverge lithane lustral lyrica pariet
  prograf retrovir sortis tramal twirla tyenne zometa
# These join the words of a name, and need not stand in the chart.
joints: of the and in with for to on
# What stands after one of these is not said of the patient.
denials: no not never none nil without denies denied negative nka nkda unknown unavailable kein keine ohne
# Too many names have these for one of them to tell anything.
common: >-
  left right care home health blood function total insertion exercise open weight loss sleep bone tissue upper flexible physical
  medication tube tubes stress general examination diabetic occult given baby language plain film pressure review based
  score

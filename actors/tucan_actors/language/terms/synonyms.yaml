# Display name -> {words: its names, in a question and in an entry (but see `vague` in shorthand.yaml), kinds: narrower
# things, each with its names joined by |, which the other names do not confirm, includes: further phrases that make an entry
# an instance (under vaccines they are kinds), of: wider things that take it in, excludes: phrases that rule it out,
# see: phrases of entries to show beside a "no", shown-by: tests whose value defines it or that it measures,
# lasts: the most days for which it is taken to go on, codes, cpt}.
# Phrases match whole words. A thing that includes one name of another includes all its names. Codes that start with a
# letter are ICD-10 prefixes; the others are whole SNOMED CT ids, or CVX codes under vaccines. Model-labelled.

conditions:
  diabetes: {words: [diabetes, diabetes mellitus, dm, diabetic, zuckerkrankheit], kinds: [iddm, lada], includes: [t2dm, t1dm, niddm], excludes: [prediabetes,
    pre diabetes, prediabetic, pre diabetic, non diabetic, insipidus, gestational, pre dm, gdm, borderline diabetes, borderline diabetic], see: [prediabetes,
    gestational diabetes, gdm, predm, pre dm, borderline diabetes, borderline diabetic], codes: ["E08", "E09", "E10", "E11", "E12", "E13", "E14", "O24.0",
    "O24.1", "O24.3", "O24.8", "44054006", "46635009", "73211009", "8801005", "426875007"]}
  type 2 diabetes: {words: [type 2 diabetes, type 2 diabetes mellitus, type ii diabetes, type two diabetes, diabetes type 2, diabetes mellitus type 2, t2dm,
    t2d, dm2, niddm, typ 2 diabetes, type 2 dm, dm type 2, dm ii, dmii, dm type ii, type ii dm, dmt2, aodm, diabetes ii, diabetes 2, diabetes type ii,
    diabetes mellitus type ii, diabetes mellitus 2], see: [type 1 diabetes, t1dm, dm1, diabetes type 1, diabetes mellitus type 1], codes: ["E11", "O24.1",
    "44054006", "313436004", "237599002", "81531005", "368581000119106", "1551000119108", "90781000119102", "157141000119108"]}
  type 1 diabetes: {words: [type 1 diabetes, type 1 diabetes mellitus, type i diabetes, type one diabetes, diabetes type 1, diabetes mellitus type 1, t1dm,
    t1d, typ 1 diabetes, type 1 dm, dm type 1, dm1, dmt1, dm type i, diabetes mellitus type i, juvenile diabetes], see: [type 2 diabetes, t2dm, dm2,
    diabetes type 2, diabetes mellitus type 2], codes: ["E10", "O24.0", "46635009", "313435000", "23045005"]}
  prediabetes: {words: [prediabetes, pre diabetes, prediabetic, pre diabetic, prädiabetes, predm, pre dm, borderline diabetes, borderline diabetic],
    kinds: [ifg|impaired fasting glucose, igt|impaired glucose tolerance], codes: ["R73.03", "714628002", "15777000", "R73.01", "R73.02", "9414007",
    "390951007"], shown-by: [HbA1c]}
  gestational diabetes: {words: [gestational diabetes, gdm, schwangerschaftsdiabetes, gestational diabetes mellitus in pregnancy], codes: ["O24.4",
    "11687002"]}
  hypertension: {words: [hypertension, high blood pressure, htn, hypertensive, high bp, bluthochdruck, hypertonie, hbp], excludes: [pulmonary, portal, ocular,
    intracranial, gestational, white coat, without diagnosis, phtn, ghtn, pregnancy induced, venous hypertension], codes: ["I10", "I11", "I12", "I13", "I15",
    "I16", "I1A", "O10", "O11", "38341003", "59621000", "1201005", "31992008", "78975002", "10725009", "64715009"], see: [elevated bp,
    elevated blood pressure]}
  hypotension: {words: [hypotension, low blood pressure, hypotonie], kinds: [orthostatic hypotension|postural hypotension|orthostasis],
    excludes: [intracranial], shown-by: [Blood pressure], codes: ["I95", "O26.5", "45007003", "28651003"]}
  hyperlipidemia: {words: [hyperlipidemia, hyperlipidaemia, dyslipidemia, dyslipidaemia, hld, fettstoffwechselstörung, hlp, hyperlipemia],
    includes: [hypercholesterolemia, hypercholesterolaemia, hypertriglyceridemia, hypertriglyceridaemia, high cholesterol, hyperglyceridemia,
    hyperchylomicronemia], codes: ["E78.0", "E78.1", "E78.2", "E78.3", "E78.49", "E78.5", "55822004", "13644009", "302870006", "370992007", "267434003",
    "238040008", "267432004", "398036000"], shown-by: [LDL cholesterol, Total cholesterol], see: [elevated lipoprotein]}
  high cholesterol: {words: [high cholesterol, hypercholesterolemia, hypercholesterolaemia, hypercholesterinämie, elevated cholesterol, raised cholesterol],
    includes: [hyperlipidemia, hyperlipidaemia], codes: ["E78.0", "E78.2", "13644009", "267432004", "398036000", "267434003"], shown-by: [LDL cholesterol,
    Total cholesterol]}
  obesity: {words: [obesity, obese, adipositas], shown-by: [BMI], codes: ["E66.0", "E66.1", "E66.2", "E66.8", "E66.9", "O99.21", "414916001", "162864005",
    "408512008", "414915002", "238136002", "83911000119104"], see: [bmi, body mass index]}
  metabolic syndrome: {words: [metabolic syndrome, metabolisches syndrom], codes: ["E88.810", "237602007"]}
  hypothyroidism: {words: [hypothyroidism, underactive thyroid, hypothyroid, hypothyreose, schilddrüsenunterfunktion, low thyroid], includes: [myxedema,
    myxoedema], see: [hashimoto], codes: ["E02", "E03", "E89.0", "40930008", "83664006", "54823002", "27059002", "111566002", "190268003"],
    excludes: [pretibial]}
  hyperthyroidism: {words: [hyperthyroidism, overactive thyroid, hyperthyroid, hyperthyreose, schilddrüsenüberfunktion], includes: [thyrotoxicosis,
    graves disease, toxic multinodular goiter, toxic nodular goiter], codes: ["E05", "P72.1", "34486009", "90739004"]}
  thyroid disease: {words: [thyroid disease, thyroid problem, thyroid disorder, thyroid condition, schilddrüsenerkrankung, thyroid history, thyroid hx,
    thyroid issue, thyroid trouble, problem with her thyroid, problem with his thyroid, issue with her thyroid, issue with his thyroid,
    trouble with her thyroid, trouble with his thyroid], includes: [thyroid, hypothyroidism, hyperthyroidism, thyroiditis, thyrotoxicosis, goiter, goitre,
    graves disease, hashimoto], codes: ["C73", "D34", "E00", "E01", "E02", "E03", "E04", "E05", "E06", "E07.0", "E07.1", "E07.89", "E07.9", "14304000"]}
  heart disease: {words: [heart disease, heart problem, heart condition, heart trouble, cardiac disease, cardiac history, herzerkrankung, cardiac hx,
    heart history, cardiac problem, heart issue, cardiac issue, problem with her heart, problem with his heart, issue with her heart, issue with his heart,
    trouble with her heart, trouble with his heart], includes: [heart failure, coronary, myocardial, heart attack, cardiomyopathy, angina pectoris,
    atrial fibrillation, atrial flutter, aortic valve, mitral, tricuspid, aortic stenosis, cardiac arrest, chf, cad, stemi, nstemi], see: [heart, cardiac,
    tachycardia, bradycardia, valve, pericarditis, endocarditis, myocarditis], codes: ["I01", "I05", "I06", "I07", "I08", "I09", "I11", "I13", "I20", "I21",
    "I22", "I23", "I24", "I25", "I34", "I35", "I36", "I37", "I42", "I43", "I46", "I48", "I50", "I51", "Q20", "Q21", "Q22", "Q23", "Q24", "56265001"]}
  coronary artery disease: {words: [coronary artery disease, cad, coronary heart disease, coronary disease, ischemic heart disease, ischaemic heart disease,
    ihd, koronare herzkrankheit, khk, chd, ashd], includes: [coronary arteriosclerosis, coronary atherosclerosis, coronary artery bypass,
    myocardial infarction, cabg, atherosclerotic heart disease], see: [angina, coronary, pci, stent], codes: ["I25.1", "I25.2", "I25.5", "I25.6", "I25.7",
    "I25.8", "I25.9", "53741008", "414545008", "443502000", "413838009", "233817007"]}
  ASCVD: {words: [ascvd, atherosclerotic cardiovascular disease], includes: [coronary artery disease, peripheral artery disease, carotid stenosis],
    see: [stroke, tia, transient ischemic attack, atherosclerosis]}
  heart attack: {words: [heart attack, myocardial infarction, mi, herzinfarkt, myokardinfarkt, ami, infarct],
    kinds: [stemi|st elevation myocardial infarction|st segment elevation myocardial infarction,
    NSTEMI|non st elevation myocardial infarction|non st segment elevation myocardial infarction], see: [acute coronary syndrome], codes: ["I21", "I22", "I23",
    "I25.2", "22298006", "401303003", "401314000", "399211009", "57054005", "1755008", "304914007"]}
  angina: {words: [angina, angina pectoris], of: [heart disease], excludes: [ludwig, vincent, tonsillaris], codes: ["I20", "I23.7", "I25.11", "I25.7",
    "194828000", "4557003", "233819005", "87343002"], kinds: [unstable angina, stable angina]}
  heart failure: {words: [heart failure, chf, congestive heart failure, cardiac failure, herzinsuffizienz, hf, ccf, weak heart], kinds: [HFmrEF],
    includes: [hfref, hfpef, left ventricular failure], codes: ["I09.81", "I11.0", "I13.0", "I13.2", "I50", "I97.13", "84114007", "42343007", "88805009",
    "48447003", "85232009", "56675007", "10633002"]}
  atrial fibrillation: {words: [atrial fibrillation, afib, a fib, af, vorhofflimmern, afibb, atrial fib],
    kinds: [paf|paroxysmal atrial fibrillation|paroxysmal afib|paroxysmal af], includes: [af rvr], see: [atrial flutter], codes: ["I48.0", "I48.1", "I48.2",
    "I48.91", "49436004", "282825002", "440059007", "440028005", "426749004"]}
  arrhythmia: {words: [arrhythmia, irregular heartbeat, dysrhythmia, heart rhythm problem, herzrhythmusstörung], includes: [atrial fibrillation,
    atrial flutter, supraventricular tachycardia, ventricular tachycardia, heart block, sick sinus, wolff parkinson white, tachy brady syndrome,
    ventricular fibrillation], of: [heart disease], see: [bradycardia, tachycardia, palpitations, pacemaker, long qt, av block], codes: ["I45.6", "I47", "I48",
    "I49", "698247007"]}
  valve disease: {words: [valve disease, valvular heart disease, heart valve disease, valve problem, herzklappenfehler], includes: [aortic valve, mitral,
    tricuspid, aortic stenosis, aortic regurgitation], of: [heart disease], see: [murmur, valve,
    mild as, moderate as, mod as, severe as,
    mild ar, moderate ar, mod ar, severe ar,
    mild ai, moderate ai, mod ai, severe ai,
    mild mr, moderate mr, mod mr, severe mr,
    mild ms, moderate ms, mod ms, severe ms,
    mild tr, moderate tr, mod tr, severe tr], codes: ["I05", "I06", "I07", "I08", "I09.1", "I34", "I35",
    "I36", "I37", "Q22.0", "Q22.1", "Q22.2", "Q22.4", "Q22.5", "Q23.0", "Q23.1", "Q23.2", "Q23.3", "Q23.81", "368009"]}
  aortic stenosis: {words: [aortic stenosis, aortic valve stenosis, aortenklappenstenose], see: [mild as, moderate as, mod as, severe as, critical as],
    codes: ["I06.0", "I06.2", "I35.0", "I35.2", "Q23.0", "60573004"]}
  cardiomyopathy: {words: [cardiomyopathy, kardiomyopathie], codes: ["B33.24", "I25.5", "I42", "I43", "O90.3", "85898001", "399020009", "233873004",
    "426856002"], kinds: [hocm|hypertrophic obstructive cardiomyopathy, takotsubo cardiomyopathy|takotsubo]}
  stroke: {words: [stroke, cva, cerebrovascular accident, schlaganfall], includes: [cerebral infarction, intracerebral hemorrhage, intracerebral haemorrhage,
    cerebral infarct, lacunar infarct, mca infarct, aca infarct, pca infarct, cerebellar infarct, pontine infarct], excludes: [heat, sun, mini stroke,
    traumatic intracerebral, traumatic hemorrhage, traumatic haemorrhage],
    see: [traumatic intracerebral, transient ischemic attack, tia, subarachnoid, intracranial hemorrhage, hemiparesis, hemiplegia, subdural], codes: ["I61", "I63", "I64", "I69.1",
    "I69.3", "I97.81", "I97.82", "230690007", "422504002", "432504007", "274100004", "371041009", "230698000", "275526006"]}
  ischemic stroke: {words: [ischemic stroke, ischaemic stroke, ischemic cva], includes: [cerebral infarction, cerebral infarct, lacunar infarct,
    lacunar stroke, embolic stroke], of: [stroke], see: [stroke, cva, tia, transient ischemic attack], codes: ["I63", "I69.3", "422504002", "432504007"]}
  hemorrhagic stroke: {words: [hemorrhagic stroke, haemorrhagic stroke, hemorrhagic cva], includes: [intracerebral hemorrhage, intracerebral haemorrhage],
    excludes: [traumatic intracerebral, traumatic hemorrhage, traumatic haemorrhage],
    of: [stroke], see: [stroke, cva, subarachnoid, intracranial hemorrhage, intracerebral], codes: ["I61", "I69.1", "274100004"]}
  transient ischemic attack: {words: [transient ischemic attack, tia, transient ischaemic attack, mini stroke, transient cerebral ischemic attack],
    of: [neurological disease, vascular disease], codes: ["G45.1", "G45.2", "G45.8", "G45.9", "266257000"], see: [amaurosis fugax, vertebro basilar]}
  peripheral artery disease: {words: [peripheral artery disease, peripheral arterial disease, peripheral vascular disease, pavk, pvd, pad],
    includes: [intermittent claudication], of: [vascular disease], codes: ["E08.51", "E08.52", "E09.51", "E09.52", "E10.51", "E10.52", "E11.51", "E11.52",
    "E13.51", "E13.52", "I70.2", "I70.3", "I70.4", "I70.5", "I70.6", "I70.7", "I70.92", "I73.9", "399957001", "400047006", "840580004", "63491006"]}
  deep vein thrombosis: {words: [deep vein thrombosis, dvt, deep venous thrombosis, tiefe venenthrombose], codes: ["I80.1", "I80.2", "I82.4", "I82.5",
    "I82.62", "I82.72", "O22.3", "O87.1", "128053003", "404223003", "132281000119108", "161508001"], see: [venous thrombosis]}
  pulmonary embolism: {words: [pulmonary embolism, lungenembolie, pe], includes: [pulmonary embolus], excludes: [pe tubes, annual pe, routine pe, normal pe,
    pe normal, pe wnl], codes: ["I26", "I27.82", "O88.2", "Z86.711", "59282003", "706870000", "161512007"]}
  blood clot: {words: [blood clot, clot, thrombosis, thrombose], includes: [embolism, thromboembolism, dvt, thrombus, vte], excludes: [pe tubes, annual pe,
    routine pe, normal pe, pe normal, pe wnl, air embolism, fat embolism, amniotic fluid embolism], codes: ["I26", "I51.3", "I74", "I81", "I82", "Z86.71"]}
  venous thromboembolism: {words: [venous thromboembolism, vte], includes: [deep vein thrombosis, pulmonary embolism], excludes: [pe tubes, annual pe,
    routine pe, normal pe, pe normal, pe wnl], see: [thrombosis, embolism]}
  asthma: {words: [asthma, asthmatic, asthma bronchiale, reactive airway disease], excludes: [cardiac asthma], see: [wheezing, reactive airway, rad,
    bronchospasm, viral wheeze], codes: ["J45", "J82.83", "195967001", "233678006", "389145006", "31387002", "427679007", "426979002", "427295004",
    "426656000", "409663006"], kinds: [persistent asthma, intermittent asthma]}
  COPD: {words: [copd, chronic obstructive pulmonary disease, chronic obstructive lung disease, coad, chronic obstructive airways disease],
    includes: [emphysema, chronic obstructive bronchitis], excludes: [subcutaneous], codes: ["J43", "J44", "13645005", "87433001", "185086009", "195951007",
    "313296004", "313297008", "313299006"]}
  lung disease: {words: [lung disease, lung problem, lung condition, pulmonary disease, lungenerkrankung, lung issue, breathing problem, pulmonary history,
    respiratory problem, problem with her lungs, problem with his lungs, issue with her lungs, issue with his lungs, trouble with her lungs,
    trouble with his lungs], includes: [asthma, copd, emphysema, bronchiectasis, pulmonary fibrosis, chronic bronchitis, chronic obstructive, lung cancer,
    cystic fibrosis, interstitial lung disease, lung nodule], see: [pneumonia, pulmonary, respiratory, lung, bronchitis, hypoxemia, dyspnea, sleep apnea,
    sarcoidosis, pleural, pneumothorax, chest infection, lrti], codes: ["D86.0", "D86.2", "J41", "J42", "J43", "J44", "J45", "J47", "J60", "J61", "J62", "J63",
    "J64", "J67", "J82", "J84", "19829001"]}
  pneumonia: {words: [pneumonia, lungenentzündung, pneumonie, pna], includes: [bronchopneumonia], lasts: 180, codes: ["A37.01", "A37.11", "A37.81", "A37.91",
    "A48.1", "B01.2", "B05.2", "B59", "J09.X1", "J10.0", "J11.0", "J12", "J13", "J14", "J15", "J16", "J17", "J18", "J85.1", "J95.851", "233604007",
    "385093006", "53084003", "75570004", "396285007", "422588002", "882784691000119100"], see: [cap, chest infection, lrti, lower respiratory tract infection]}
  bronchitis: {words: [bronchitis], codes: ["J20", "J40", "J41", "J42", "32398004", "10509002", "63480004"], see: [chest infection, lrti,
    lower respiratory tract infection]}
  sinusitis: {words: [sinusitis, sinus infection, sinus problem, nasennebenhöhlenentzündung], includes: [rhinosinusitis], codes: ["J01", "J32", "36971009",
    "444814009", "40055000", "75498004", "15805002"]}
  pharyngitis: {words: [pharyngitis, sore throat, throat infection, rachenentzündung], includes: [strep throat], codes: ["B08.5", "J02", "405737000",
    "195662009", "43878008", "363746003"]}
  strep throat: {words: [strep throat, streptococcal sore throat, streptococcal pharyngitis, strep, strep infection, strep pharyngitis], lasts: 90,
    codes: ["J02.0", "J03.0", "43878008"], kinds: [strep tonsillitis|streptococcal tonsillitis]}
  ear infection: {words: [ear infection, otitis, ohrenentzündung], kinds: [otitis externa|swimmer's ear], codes: ["H60.0", "H60.1", "H60.2", "H60.3", "H60.6",
    "H60.8", "H60.9", "H65", "H66", "H67", "65363002", "43275000", "3135009", "3110003", "80327007"], see: [glue ear, labyrinthitis]}
  otitis media: {words: [otitis media, middle ear infection], kinds: [aom|acute otitis media|acute suppurative otitis media, ome|otitis media with effusion],
    of: [ear infection], see: [glue ear], codes: ["H65", "H66", "H67", "65363002", "3110003"]}
  perforated eardrum: {words: [perforated eardrum, ruptured eardrum, eardrum perforation, tympanic membrane perforation],
    includes: [perforation of tympanic membrane, with spontaneous rupture of ear drum], see: [tympanic membrane], codes: ["H66.01", "H72", "S09.2"]}
  allergic rhinitis: {words: [allergic rhinitis],
    kinds: [seasonal allergies|hay fever|hayfever|heuschnupfen|seasonal allergic rhinitis|seasonal rhinitis|allergic rhinitis due to pollen,
    perennial allergic rhinitis], see: [rhinitis], codes: ["J30.1", "J30.2", "J30.3", "J30.4", "J30.8", "J30.9", "61582004", "367498001", "446096008",
    "21719001", "232353008"]}
  sleep apnea: {words: [sleep apnea, sleep apnoea, schlafapnoe], codes: ["G47.30", "G47.31", "G47.33", "G47.37", "G47.39", "P28.3", "73430006", "78275009",
    "27405005"], see: [hypoventilation, sleep disordered breathing]}
  obstructive sleep apnea: {words: [obstructive sleep apnea, obstructive sleep apnoea, osa, osas, osahs], of: [sleep apnea], see: [sleep apnea, sleep apnoea,
    sleep disordered breathing], codes: ["G47.33", "78275009"]}
  central sleep apnea: {words: [central sleep apnea, central sleep apnoea], of: [sleep apnea], see: [sleep apnea, sleep apnoea, cheyne stokes],
    codes: ["G47.31", "G47.37", "27405005"]}
  COVID-19: {words: [covid 19, covid, covid19, sars cov 2, coronavirus disease 2019], excludes: [suspected, exposure, vaccination, long covid, post covid],
    see: [covid, coronavirus], lasts: 180, codes: ["U07.1", "840539006"], includes: [severe acute respiratory syndrome coronavirus 2, novel coronavirus]}
  coronavirus infection: {words: [coronavirus], includes: [covid 19], excludes: [suspected, exposure, vaccination, long covid, post covid], see: [covid],
    of: [infection], lasts: 180, codes: ["B34.2", "B97.2"]}
  influenza: {words: [influenza, flu, grippe], excludes: [vaccination, vaccine, haemophilus, stomach flu], lasts: 90, codes: ["J09", "J10", "J11", "6142004"]}
  tuberculosis: {words: [tuberculosis, tb, tuberkulose], of: [infection], see: [ptb, ltbi, latent tuberculosis, latent tb], excludes: [screening, exposure,
    latent], codes: ["A15", "A16", "A17", "A18", "A19", "O98.0", "P37.0", "Z86.11", "56717001"]}
  latent tuberculosis: {words: [latent tuberculosis, latent tb, ltbi, latent tuberculosis infection, latent tb infection], excludes: [screening, testing],
    see: [tuberculosis, tb, tuberculin, quantiferon], codes: ["Z22.7", "Z86.15"]}
  HIV: {words: [hiv, human immunodeficiency virus, hiv infection], includes: [acquired immune deficiency syndrome, acquired immunodeficiency syndrome],
    excludes: [screening, exposure, negative, prophylaxis], codes: ["B20", "B21", "B22", "B23", "B24", "B97.35", "O98.7", "Z21", "86406008", "62479008",
    "165816005", "91947003"], shown-by: [HIV test]}
  hepatitis B: {words: [hepatitis b, hep b, hbv], of: [infection], excludes: [vaccination, screening, immunity], codes: ["B16", "B17.0", "B18.0", "B18.1",
    "B19.1", "66071002", "61977001"], shown-by: [Hepatitis B surface antigen]}
  hepatitis C: {words: [hepatitis c, hep c, hcv], of: [infection], excludes: [screening], codes: ["B17.1", "B18.2", "B19.2", "50711007", "128302006"],
    shown-by: [Hepatitis C antibody, Hepatitis C RNA]}
  shingles: {words: [shingles, herpes zoster, zoster, gürtelrose], of: [infection], excludes: [vaccination], codes: ["B02", "4740000"], see: [postherpetic,
    post herpetic, phn]}
  postherpetic neuralgia: {words: [postherpetic neuralgia, post herpetic neuralgia, phn], see: [postherpetic, post herpetic, zoster, shingles],
    codes: ["B02.22"]}
  sepsis: {words: [sepsis, septic, septicemia, septicaemia, blutvergiftung], includes: [septic shock, urosepsis], lasts: 180, codes: ["A02.1", "A22.7",
    "A26.7", "A32.7", "A40", "A41", "A42.7", "A54.86", "B37.7", "O85", "P36", "R65.2", "T81.44", "91302008"]}
  cellulitis: {words: [cellulitis], lasts: 180, codes: ["H05.01", "H60.1", "L03.01", "L03.03", "L03.11", "L03.211", "L03.213", "L03.221", "L03.31", "L03.81",
    "L03.90", "128045006"], see: [lymphangitis, erysipelas]}
  pyelonephritis: {words: [pyelonephritis, pyelo, kidney infection], codes: ["N10", "N11.0", "N11.1", "O23.0", "O86.21", "45816000"]}
  urinary tract infection: {words: [urinary tract infection, uti, urine infection, harnwegsinfekt], kinds: [cystitis|bladder infection],
    includes: [pyelonephritis], excludes: [interstitial cystitis, irradiation cystitis, radiation cystitis], codes: ["N10", "N30.0", "N30.9", "N39.0", "O23.1",
    "O23.3", "O23.4", "O86.2", "P39.3", "68566005", "197927001", "301011002", "38822007", "68226007"]}
  kidney disease: {words: [kidney disease, renal disease, kidney problem, kidney trouble, nierenerkrankung, kidney issue, renal problem, renal history,
    kidney history, kidney hx, renal hx, renal issue, problem with her kidneys, problem with his kidneys, issue with her kidneys, issue with his kidneys,
    trouble with her kidneys, trouble with his kidneys], includes: [ckd, esrd, nephropathy, nephritis, glomerulonephritis, renal failure, kidney failure,
    renal insufficiency, renal impairment, disorder of kidney, kidney injury, nephrotic, polycystic kidney], see: [kidney, renal, dialysis, pyelonephritis,
    proteinuria, microalbuminuria, hydronephrosis], shown-by: [eGFR, Creatinine], codes: ["N00", "N01", "N02", "N03", "N04", "N05", "N07", "N08", "N11", "N12",
    "N14", "N17", "N18", "N19", "N25", "N26", "Q61.1", "Q61.2", "Q61.3", "90708001", "709044004", "127013003"]}
  chronic kidney disease: {words: [chronic kidney disease, ckd, chronic renal disease, chronic renal failure, chronic renal insufficiency,
    chronische niereninsuffizienz, crf], includes: [end stage renal disease, end stage kidney disease, esrd], shown-by: [eGFR, Creatinine], codes: ["D63.1",
    "E08.22", "E09.22", "E10.22", "E11.22", "E13.22", "I12", "I13", "N18", "O10.2", "O10.3", "709044004", "431855005", "431856006", "433144002", "431857002",
    "433146000", "46177005", "700378005", "700379002", "90688005"]}
  CKD stage 1: {words: [ckd stage 1, ckd 1, stage 1 ckd, chronic kidney disease stage 1, stage 1 chronic kidney disease, kidney disease stage 1,
    stage 1 kidney disease], of: [chronic kidney disease], excludes: [stage 1 through, ckd 1 2, stage 1 2], see: [ckd, chronic kidney disease],
    shown-by: [eGFR], codes: ["N18.1", "431855005"]}
  CKD stage 2: {words: [ckd stage 2, ckd 2, stage 2 ckd, chronic kidney disease stage 2, stage 2 chronic kidney disease, kidney disease stage 2,
    stage 2 kidney disease, ckd stage ii, chronic kidney disease stage ii], of: [chronic kidney disease], see: [ckd, chronic kidney disease], shown-by: [eGFR],
    codes: ["N18.2", "431856006"], excludes: [ckd 2 2, ckd 2 3, stage 2 3]}
  CKD stage 3: {words: [ckd stage 3, ckd 3, stage 3 ckd, chronic kidney disease stage 3, stage 3 chronic kidney disease, kidney disease stage 3,
    stage 3 kidney disease, ckd stage iii, chronic kidney disease stage iii],
    kinds: [CKD stage 3a|ckd 3a|stage 3a ckd|chronic kidney disease stage 3a|stage 3a chronic kidney disease,
    CKD stage 3b|ckd 3b|stage 3b ckd|chronic kidney disease stage 3b|stage 3b chronic kidney disease], of: [chronic kidney disease], see: [ckd,
    chronic kidney disease], shown-by: [eGFR], codes: ["N18.3", "433144002", "700378005", "700379002"], excludes: [ckd 3 4, stage 3 4]}
  CKD stage 4: {words: [ckd stage 4, ckd 4, stage 4 ckd, chronic kidney disease stage 4, stage 4 chronic kidney disease, kidney disease stage 4,
    stage 4 kidney disease, ckd stage iv, chronic kidney disease stage iv], of: [chronic kidney disease], excludes: [through stage 4, ckd 4 5, stage 4 5],
    see: [ckd, chronic kidney disease], shown-by: [eGFR], codes: ["N18.4", "431857002"]}
  CKD stage 5: {words: [ckd stage 5, ckd 5, stage 5 ckd, chronic kidney disease stage 5, stage 5 chronic kidney disease, kidney disease stage 5,
    stage 5 kidney disease], includes: [end stage renal disease], of: [chronic kidney disease], see: [ckd, chronic kidney disease], shown-by: [eGFR],
    codes: ["N18.5", "433146000"]}
  end-stage renal disease: {words: [end stage renal disease, esrd, eskd, end stage kidney disease, terminale niereninsuffizienz, esrf], codes: ["N18.6",
    "46177005"]}
  kidney stones: {words: [kidney stones, nephrolithiasis, renal calculus, renal stone, nierensteine, renal calculi], includes: [calculus of kidney,
    urolithiasis, calculus of ureter, ureteral stone, ureteral calculus, ureteric stone, ureterolithiasis], see: [renal colic], codes: ["N13.2", "N20",
    "95570007", "31054009"]}
  benign prostatic hyperplasia: {words: [benign prostatic hyperplasia, bph, enlarged prostate, benign prostatic hypertrophy, prostatavergrößerung],
    codes: ["266569009", "N40.0", "N40.1"], includes: [hyperplasia of prostate], see: [nodular prostate]}
  urinary incontinence: {words: [urinary incontinence, harninkontinenz], includes: [mixed incontinence, overflow incontinence], codes: ["N39.3", "N39.4",
    "R32", "R39.81", "165232002", "22220005", "87557004", "413343005"], see: [overactive bladder]}
  stress incontinence: {words: [stress incontinence, stress urinary incontinence], of: [urinary incontinence], see: [incontinence], codes: ["N39.3",
    "22220005"]}
  urge incontinence: {words: [urge incontinence, urge urinary incontinence, urgency incontinence], of: [urinary incontinence], see: [incontinence,
    overactive bladder], codes: ["N39.41", "87557004"]}
  erectile dysfunction: {words: [erectile dysfunction, impotence, erektile dysfunktion], codes: ["F52.21", "N52", "860914002"]}
  liver disease: {words: [liver disease, liver problem, hepatic disease, lebererkrankung, liver history, liver hx, liver issue, liver trouble,
    problem with her liver, problem with his liver, issue with her liver, issue with his liver, trouble with her liver, trouble with his liver],
    includes: [cirrhosis, hepatitis, fatty liver, steatohepatitis, hepatic steatosis, liver failure, hepatic failure, nafld, masld, fatty change of liver],
    excludes: [vaccination, screening, immunity], see: [liver, hepatic, jaundice, gilbert, hemochromatosis, haemochromatosis, mash], codes: ["C22", "K70",
    "K71", "K72", "K73", "K74", "K75", "K76", "K77", "235856003"]}
  cirrhosis: {words: [cirrhosis, cirrhotic, liver cirrhosis, leberzirrhose], codes: ["K70.3", "K71.7", "K74.4", "K74.5", "K74.6", "P78.81", "19943007",
    "420054005"], see: [primary biliary cholangitis, hepatic fibrosis]}
  fatty liver: {words: [fatty liver, hepatic steatosis, fatty liver disease, fettleber],
    kinds: [nash|nonalcoholic steatohepatitis|metabolic dysfunction associated steatohepatitis,
    nafld|masld|nonalcoholic fatty liver|non alcoholic fatty liver], includes: [steatohepatitis, steatosis of liver, fatty change of liver,
    steatotic liver disease], codes: ["K70.0", "K75.81", "K76.0", "197321007", "197315008", "442685003", "50325005"], see: [mash]}
  GERD: {words: [gerd, gord, reflux, acid reflux, gastroesophageal reflux, gastroesophageal reflux disease, gastro oesophageal reflux, refluxkrankheit,
    heartburn, gastro oesophageal reflux disease, gastrooesophageal reflux], excludes: [vesicoureteral, vesicoureteric, venous], see: [lpr, esophagitis],
    codes: ["K21", "P78.83", "235595009", "698065002", "266433003", "266435005"]}
  peptic ulcer: {words: [peptic ulcer, peptic ulcer disease, pud], codes: ["K25", "K26", "K27", "K28", "Z87.11", "13200003", "397825006", "51868009"],
    kinds: [stomach ulcer|gastric ulcer, duodenal ulcer]}
  gastrointestinal bleeding: {words: [gastrointestinal bleeding, gi bleed, gi bleeding, gastrointestinal hemorrhage, gastrointestinal haemorrhage],
    includes: [melena, melaena, hematemesis, hematochezia, haematemesis, rectal bleeding], codes: ["I85.01", "I85.11", "K22.11", "K22.6", "K25.0", "K25.2",
    "K25.4", "K25.6", "K26.0", "K26.2", "K26.4", "K26.6", "K27.0", "K27.2", "K27.4", "K27.6", "K28.0", "K28.2", "K28.4", "K28.6", "K29.01", "K29.21", "K29.31",
    "K29.41", "K29.51", "K29.61", "K29.71", "K29.81", "K29.91", "K31.811", "K55.21", "K57.01", "K57.11", "K57.13", "K57.21", "K57.31", "K57.33", "K57.41",
    "K57.51", "K57.53", "K57.81", "K57.91", "K57.93", "K62.5", "K92.0", "K92.1", "K92.2", "74474003", "37372002", "87763006", "2901004", "8765009",
    "12063002"], see: [blood in stool]}
  irritable bowel syndrome: {words: [irritable bowel syndrome, ibs, irritable bowel, reizdarm], of: [digestive disease], codes: ["K58", "10743008"],
    kinds: [IBS-C|irritable bowel syndrome with constipation, IBS-D|irritable bowel syndrome with diarrhea, IBS-M|mixed irritable bowel syndrome]}
  inflammatory bowel disease: {words: [inflammatory bowel disease, ibd], includes: [crohn, ulcerative colitis], codes: ["K50", "K51", "24526004", "34000006",
    "64766004"]}
  Crohn's disease: {words: [crohn's disease, crohn, crohn's, crohn disease, morbus crohn], codes: ["K50", "34000006"], includes: [crohn's ileitis,
    crohn's colitis, crohn's ileocolitis, regional enteritis]}
  ulcerative colitis: {words: [ulcerative colitis, colitis ulcerosa], codes: ["K51", "64766004"], includes: [ulcerative proctitis, ulcerative pancolitis]}
  celiac disease: {words: [celiac disease, coeliac disease, celiac, coeliac, zöliakie, celiac sprue, gluten sensitive enteropathy], excludes: [artery, axis],
    codes: ["K90.0", "396331005"], shown-by: [Tissue transglutaminase IgA]}
  gallstones: {words: [gallstones, cholelithiasis, gallensteine], includes: [calculus of gallbladder, gallbladder calculus, choledocholithiasis],
    of: [digestive disease], codes: ["K56.3", "K80", "235919008"], see: [biliary colic, biliary acute pancreatitis]}
  pancreatitis: {words: [pancreatitis, pankreatitis], codes: ["B25.2", "B26.3", "K85", "K86.0", "K86.1", "75694006", "197456007", "235494005"]}
  appendicitis: {words: [appendicitis, blinddarmentzündung], see: [appendectomy, appendicectomy], codes: ["K35", "K36", "K37", "74400008"]}
  colon polyps: {words: [colon polyps, colonic polyp, polyp of colon, darmpolypen, polyps, colorectal polyps, bowel polyps], see: [polypectomy, polyp,
    tubular adenoma, adenomatous, benign neoplasm of colon, benign neoplasm of cecum, benign neoplasm of ascending colon, benign neoplasm of transverse colon,
    benign neoplasm of descending colon, benign neoplasm of sigmoid colon, benign neoplasm of rectum, sessile serrated], codes: ["K63.5", "Z86.010",
    "68496003", "428054006", "428283002"], includes: [adenoma of colon, colonic adenoma]}
  constipation: {words: [constipation, constipated, verstopfung, obstipation], of: [digestive disease], codes: ["K58.1", "K59.0", "14760008", "236069009"]}
  cancer: {words: [cancer, malignancy, krebs, oncologic history], includes: [carcinoma, adenocarcinoma, malignant neoplasm, malignant tumor, malignant tumour,
    melanoma, lymphoma, leukemia, leukaemia, myeloma, sarcoma, glioblastoma, mesothelioma, metastatic, dcis, liver metastases], excludes: [suspected,
    screening, benign, family history, carcinoma in situ of cervix, cervical carcinoma in situ], see: [neoplasm, tumor, tumour, myelodysplastic,
    myelodysplasia, polycythemia vera, polycythaemia vera, bowen, mgus, monoclonal gammopathy, carcinoma in situ], codes: ["C0", "C1", "C2", "C3", "C4", "C5",
    "C6", "C7", "C8", "C9", "D03", "D05.1", "Z85", "363346000"]}
  breast cancer: {words: [breast cancer, brustkrebs, mammakarzinom, breast ca], kinds: [dcis|ductal carcinoma in situ|intraductal carcinoma in situ],
    includes: [malignant neoplasm of breast, malignant tumor of breast, carcinoma of breast, breast carcinoma, breast idc, breast ilc, idc breast, ilc breast,
    idc left breast, idc right breast], excludes: [suspected, screening, family history, secondary malignant neoplasm of breast], codes: ["C50", "D05.1",
    "Z85.3", "254837009", "408643008", "109889007", "429087003"], see: [secondary malignant neoplasm of breast]}
  liver cancer: {words: [liver cancer], kinds: [hepatocellular carcinoma|hepatoma], includes: [malignant neoplasm of liver], codes: ["C22", "Z85.05",
    "93870000", "109841003"], excludes: [secondary malignant neoplasm of liver], see: [malignant neoplasm of liver, liver metastases, liver metastasis,
    liver mets]}
  liver metastases: {words: [liver metastases, liver metastasis, liver mets, hepatic metastases], includes: [secondary malignant neoplasm of liver],
    see: [metastatic, metastasis, metastases, liver cancer], codes: ["C78.7"]}
  lung cancer: {words: [lung cancer, lungenkrebs, bronchialkarzinom, lung ca], kinds: [nsclc|non small cell lung cancer|non small cell carcinoma of lung,
    sclc|small cell lung cancer|small cell carcinoma of lung], includes: [carcinoma of lung, malignant neoplasm of lung, malignant tumor of lung,
    lung carcinoma], excludes: [suspected, screening, family history, secondary malignant neoplasm of lung, secondary malignant neoplasm of right lung,
    secondary malignant neoplasm of left lung, secondary malignant neoplasm of unspecified lung], codes: ["C34", "Z85.11", "363358000", "254637007",
    "254632001", "424132000"], see: [secondary malignant neoplasm]}
  prostate cancer: {words: [prostate cancer, prostatakrebs, prostatakarzinom, prostate ca, ca prostate, ca of the prostate],
    includes: [adenocarcinoma of prostate, carcinoma of prostate, malignant neoplasm of prostate, malignant tumor of prostate], excludes: [suspected,
    screening, family history], codes: ["C61", "Z85.46", "399068003", "254900004", "428262008"], see: [carcinoma in situ of prostate]}
  colorectal cancer: {words: [colorectal cancer, bowel cancer, darmkrebs, crc, colorectal ca], includes: [colon cancer, rectal cancer,
    malignant neoplasm of colon, malignant tumor of colon, carcinoma of colon, malignant neoplasm of rectum], excludes: [suspected, screening, family history],
    codes: ["C19", "C20", "Z85.03", "363406005", "363351006", "781382000", "109838007", "C18.0", "C18.2", "C18.3", "C18.4", "C18.5", "C18.6", "C18.7", "C18.8",
    "C18.9"], see: [malignant neoplasm of rectum rectosigmoid junction and anus, malignant neoplasm of appendix]}
  colon cancer: {words: [colon cancer, kolonkarzinom, colon ca], includes: [malignant neoplasm of colon, malignant tumor of colon, carcinoma of colon],
    excludes: [suspected, screening, family history], codes: ["Z85.038", "363406005", "109838007", "363410008", "C18.0", "C18.2", "C18.3", "C18.4", "C18.5",
    "C18.6", "C18.7", "C18.8", "C18.9"], see: [malignant neoplasm of appendix]}
  skin cancer: {words: [skin cancer, hautkrebs, skin ca], kinds: [nmsc, bcc|basal cell carcinoma], includes: [melanoma, squamous cell carcinoma of skin,
    malignant neoplasm of skin], excludes: [suspected, screening, family history, uveal, choroidal, secondary malignant neoplasm of skin], see: [scc,
    squamous cell, bowen, secondary malignant neoplasm of skin], codes: ["C43", "C44", "C4A", "D03", "Z85.82", "372130007", "254701007", "254651007",
    "93655004"]}
  leukemia: {words: [leukemia, leukaemia, leukämie], kinds: [cll|chronic lymphocytic leukemia, cml|chronic myeloid leukemia, aml|acute myeloid leukemia],
    excludes: [suspected, family history], codes: ["C90.1", "C91", "C92", "C93", "C95", "Z85.6", "93143009", "92818009", "91861009", "92814006", "C94.0",
    "C94.2", "C94.3", "C94.8"], includes: [chronic lymphocytic leukaemia, chronic myeloid leukaemia, acute myeloid leukaemia]}
  lymphoma: {words: [lymphoma, lymphom], kinds: [nhl|non hodgkin lymphoma, dlbcl|diffuse large b cell lymphoma], excludes: [suspected, family history],
    codes: ["C81", "C82", "C83", "C84", "C85", "C86", "C88.4", "Z85.71", "Z85.72", "118600007", "118601006", "118599009"]}
  anemia: {words: [anemia, anaemia, anemic, anaemic, anämie, blutarmut], includes: [ida], see: [thalassemia, sickle cell, pancytopenia, myelodysplastic,
    myelodysplasia], shown-by: [Hemoglobin], codes: ["D46.0", "D46.1", "D46.2", "D46.4", "D50", "D51", "D52", "D53", "D55", "D57.0", "D57.1", "D58.0", "D58.1",
    "D58.8", "D58.9", "D59.0", "D59.1", "D59.2", "D59.4", "D59.8", "D59.9", "D60", "D61.0", "D61.1", "D61.2", "D61.3", "D61.89", "D61.9", "D62", "D63", "D64",
    "O90.81", "O99.0", "P61.2", "P61.3", "P61.4", "271737000", "87522002", "234347009", "84027009", "83414005", "234349007"]}
  iron deficiency: {words: [iron deficiency, iron deficient, eisenmangel], kinds: [ida|iron deficiency anemia|iron deficiency anaemia], codes: ["D50", "E61.1",
    "87522002", "35240004"], shown-by: [Ferritin]}
  vitamin D deficiency: {words: [vitamin d deficiency, vitamin d deficient, vitamin d mangel, vit d deficiency, low vitamin d, low vit d, hypovitaminosis d],
    see: [vitamin d insufficiency], codes: ["E55", "34713006"], shown-by: [Vitamin D]}
  depression: {words: [depression, depressed, depressive disorder], kinds: [major depression|mdd|major depressive disorder,
    dysthymia|dysthymic disorder|persistent depressive disorder], includes: [depressive], excludes: [screening, respiratory depression, st depression,
    segment depression, fracture, skull, manic depression, schizoaffective], see: [low mood, bipolar, adjustment disorder, schizoaffective], codes: ["F06.31",
    "F06.32", "F32.0", "F32.1", "F32.2", "F32.3", "F32.4", "F32.5", "F32.89", "F32.9", "F32.A", "F33", "F34.1", "35489007", "370143000", "36923009",
    "78667006", "66344007", "87512008", "310497006", "310495003", "310496002", "192080009", "191616006"]}
  anxiety: {words: [anxiety, anxiety disorder, angststörung], includes: [panic disorder, gad], excludes: [screening], codes: ["F06.4", "F40.1", "F41", "F93.0",
    "197480006", "48694002", "21897009", "80583007", "25501002", "231504006"]}
  social anxiety disorder: {words: [social anxiety disorder, social anxiety, social phobia], of: [anxiety], see: [anxiety], codes: ["F40.1", "25501002"]}
  bipolar disorder: {words: [bipolar disorder, bipolar, manic depression, bipolare störung, bipolar affective disorder, bpad], codes: ["F31", "13746004",
    "371596008", "83225003"]}
  bipolar I disorder: {words: [bipolar i disorder, bipolar 1 disorder, bipolar 1, bipolar i, bipolar type 1, bipolar type i, bipolar disorder type 1],
    of: [bipolar disorder], see: [bipolar], codes: ["371596008"]}
  bipolar II disorder: {words: [bipolar ii disorder, bipolar 2 disorder, bipolar 2, bipolar ii, bipolar type 2, bipolar type ii, bipolar disorder type 2],
    of: [bipolar disorder], see: [bipolar], codes: ["F31.81", "83225003"]}
  schizophrenia: {words: [schizophrenia, schizophrenie], codes: ["F20", "58214004"], see: [schizoaffective, psychosis]}
  PTSD: {words: [ptsd, post traumatic stress disorder, posttraumatic stress disorder, ptbs], codes: ["F43.1", "47505003"]}
  ADHD: {words: [adhd, attention deficit hyperactivity disorder, attention deficit disorder, adhs], codes: ["F90", "406506008", "192127007", "35253001",
    "31177006"]}
  autism: {words: [autism, autism spectrum disorder, autistic, autismus], includes: [asperger], codes: ["F84.0", "F84.5", "35919005", "408856003", "23560001"]}
  insomnia: {words: [insomnia, schlaflosigkeit], codes: ["G47.0", "F51.0", "193462001"]}
  alcohol use disorder: {words: [alcohol use disorder, alcoholism, alcohol abuse, aud, alcoholic, etoh abuse, etoh use disorder], see: [alcohol],
    codes: ["F10.1", "F10.2", "7200002", "15167005", "66590003"], kinds: [alcohol dependence|etoh dependence|alkoholabhängigkeit]}
  alcohol problem: {words: [alcohol problem, drinking problem, etoh problem, alcohol issue, problem with alcohol, alcohol misuse],
    includes: [alcohol use disorder, unhealthy alcohol drinking behavior, unhealthy alcohol use, heavy drinking, binge drinking, hazardous drinking,
    alcohol withdrawal], see: [alcohol, alcoholic], codes: ["F10.13", "F10.93"]}
  substance use disorder: {words: [substance use disorder, substance abuse, substance use, addiction, sud, substance misuse], includes: [alcohol use disorder,
    alcohol dependence, drug misuse], excludes: [screening], see: [overdose, alcohol drinking, alcoholism, tobacco, nicotine, cannabis, marijuana],
    codes: ["F11.1", "F11.2", "F13.1", "F13.2", "F14.1", "F14.2", "F16.1", "F16.2", "F18.1", "F18.2", "F19.1", "F19.2", "66214007", "361055000", "5602001"]}
  drug misuse: {words: [drug misuse, drug abuse, drug problem, illicit drugs, recreational drugs, street drugs, illicit drug use, recreational drug use,
    history of drug use, use recreational drugs, used recreational drugs, use illicit drugs, used illicit drugs, use street drugs, used street drugs,
    use illegal drugs, used illegal drugs],
    kinds: [ivdu|iv drug use|intravenous drug use|injection drug use|use iv drugs|used iv drugs|inject drugs|injected drugs], includes: [opioid abuse,
    misuses drugs, drug dependence, opioid use disorder, cocaine abuse, cocaine dependence, cocaine use, cannabis use disorder, cannabis abuse,
    cannabis dependence, methamphetamine use, methamphetamine abuse, heroin use, polysubstance abuse], excludes: [screening], see: [overdose, substance,
    cannabis, marijuana], codes: ["F11.1", "F11.2", "F12.1", "F12.2", "F13.1", "F13.2", "F14.1", "F14.2", "F15.1", "F15.2", "F16.1", "F16.2", "F18.1", "F18.2",
    "F19.1", "F19.2", "361055000", "5602001", "26416006"]}
  drug dependence: {words: [drug dependence, drug addiction, drogenabhängigkeit], includes: [opioid dependence, opioid addiction, cocaine dependence,
    cannabis dependence], of: [drug misuse], see: [abuse, misuse, use disorder, drug use, cocaine, heroin, methamphetamine, overdose], codes: ["F11.2",
    "F12.2", "F13.2", "F14.2", "F15.2", "F16.2", "F18.2", "F19.2"]}
  dementia: {words: [dementia, demenz, major neurocognitive disorder], includes: [alzheimer], codes: ["F00", "F01", "F02", "F03", "F10.27", "F10.97", "G30",
    "52448006", "26929004", "429998004", "312991009", "230270009"], see: [lewy]}
  Alzheimer's disease: {words: [alzheimer's disease, alzheimer, alzheimer's, alzheimer disease], codes: ["F00", "G30", "26929004", "230265002"]}
  Parkinson's disease: {words: [parkinson's disease, parkinson, parkinson's, parkinson disease, morbus parkinson], excludes: [wolff], codes: ["G20",
    "49049000"], see: [parkinsonism]}
  epilepsy: {words: [epilepsy, seizure disorder, epileptic, epilepsie], excludes: [non epileptic], see: [seizure], codes: ["G40", "84757009", "128613002"],
    kinds: [jme|juvenile myoclonic epilepsy]}
  seizures: {words: [seizures, convulsions, krampfanfall, sz], includes: [epilepsy], codes: ["G40", "G41", "P90", "R56", "91175000", "128613002", "703151001"]}
  febrile seizures: {words: [febrile seizures, febrile convulsions], of: [seizures], see: [seizure, convulsion], codes: ["R56.0"]}
  migraine: {words: [migraine, migräne], codes: ["G43", "37796009", "124171000119105", "4473006", "56097005"]}
  headache: {words: [headache, kopfschmerzen], includes: [migraine], codes: ["R51", "G43", "G44", "25064002", "398057008", "193031009"],
    see: [trigeminal neuralgia, idiopathic intracranial hypertension], kinds: [tension headache|tension type headache, cluster headache]}
  multiple sclerosis: {words: [multiple sclerosis, multiple sklerose], codes: ["G35", "24700007"]}
  neuropathy: {words: [neuropathy, neuropathie], kinds: [dpn], includes: [polyneuropathy], codes: ["B02.23", "E08.40", "E08.41", "E08.42", "E08.43", "E09.40",
    "E09.41", "E09.42", "E09.43", "E10.40", "E10.41", "E10.42", "E10.43", "E11.40", "E11.41", "E11.42", "E11.43", "E13.40", "E13.41", "E13.42", "E13.43",
    "G58.0", "G60", "G61", "G62", "G63", "386033004", "302226006", "230572002", "42345000", "368581000119106", "G90.09"], see: [neuralgia]}
  concussion: {words: [concussion, gehirnerschütterung], codes: ["S06.0", "110030002", "62106007"]}
  arthritis: {words: [arthritis], includes: [osteoarthritis, polyarthritis], see: [gout, spondylitis, arthropathy, spondylosis, pseudogout, spondyloarthritis],
    codes: ["L40.5", "M00", "M05", "M06", "M08", "M13", "M15", "M16", "M17", "M18", "M19", "3723001"]}
  osteoarthritis: {words: [osteoarthritis, degenerative joint disease, djd, osteoarthrosis, arthrose, oa, wear and tear arthritis], see: [spondylosis],
    codes: ["M15", "M16", "M17", "M18", "M19", "396275006", "239873007", "201834006", "239872002", "267889007"]}
  rheumatoid arthritis: {words: [rheumatoid arthritis, rheumatoide arthritis, ra, rheumatoid, rheumatoid disease], codes: ["M05", "M08.0", "69896004", "M06.0",
    "M06.2", "M06.3", "M06.8", "M06.9"], see: [inflammatory polyarthropathy, inflammatory arthritis]}
  gout: {words: [gout, gicht], includes: [gouty], codes: ["M10", "M1A", "90560007", "48440001"], see: [hyperuricemia, hyperuricaemia, pseudogout]}
  osteoporosis: {words: [osteoporosis, osteoporose, osteoporotic, brittle bones], excludes: [screening], see: [osteopenia], codes: ["M80", "M81", "Z87.310",
    "64859006", "443165006", "102447009"], shown-by: [Bone density T-score]}
  osteopenia: {words: [osteopenia, osteopenie], codes: ["312894000"], shown-by: [Bone density T-score], includes: [low bone mass],
    see: [disorders of bone density]}
  fracture: {words: [fracture, broken bone, knochenbruch, fraktur, break anything, broken anything, break a bone, break any bones, broken any bones,
    broke a bone, broken a bone, fx, broken, break, broke, fractured], excludes: [risk, fracture of tooth, tooth fracture, broken tooth, fractured tooth],
    lasts: 365, codes: ["M48.4", "M80", "M84.3", "M84.4", "M84.5", "M84.6", "M84.75", "M97", "S02", "S12", "S22", "S32", "S42", "S52", "S62", "S72", "S82",
    "S92", "Z87.31", "Z87.81", "125605004"]}
  back pain: {words: [back pain, backache, rückenschmerzen, bad back, back problem, back trouble, back issue], see: [sciatica, lumbar, spinal stenosis, disc,
    spondylosis, spondylolisthesis, ankylosing spondylitis, radiculopathy], codes: ["M54.4", "M54.5", "M54.6", "M54.89", "M54.9", "161891005", "279039007",
    "278860009"], includes: [dorsalgia]}
  low back pain: {words: [low back pain, lbp, lower back pain, lumbago], kinds: [clbp|chronic low back pain|chronic lower back pain|chronic lbp],
    of: [back pain], see: [sciatica, lumbar], codes: ["M54.4", "M54.5", "279039007", "278860009"]}
  fibromyalgia: {words: [fibromyalgia, fibro, fibromyalgie], codes: ["M79.7", "203082005"]}
  lupus: {words: [lupus], excludes: [anticoagulant, vulgaris, pernio], codes: ["M32", "55464009"]}
  systemic lupus erythematosus: {words: [systemic lupus erythematosus, sle, systemic lupus], of: [lupus], see: [lupus], codes: ["M32", "55464009"]}
  eczema: {words: [eczema, excema, exzema, ekzem], codes: ["L20", "L30.0", "L30.1", "43116000", "24079001", "81418003"], see: [dermatitis],
    kinds: [atopic dermatitis|atopic eczema|atopic derm|neurodermitis]}
  psoriasis: {words: [psoriasis, schuppenflechte], codes: ["L40", "9014002"]}
  glaucoma: {words: [glaucoma, glaukom, grüner star], kinds: [poag|primary open angle glaucoma], excludes: [suspect, suspected], codes: ["H40.1", "H40.2",
    "H40.3", "H40.4", "H40.5", "H40.6", "H40.8", "H40.9", "H42", "Q15.0", "23986001", "77075001", "84494001", "392291006"], see: [ocular hypertension]}
  ocular hypertension: {words: [ocular hypertension, high eye pressure], of: [eye disease], see: [glaucoma, intraocular pressure], codes: ["H40.05"]}
  cataract: {words: [cataract, katarakt, grauer star], codes: ["E08.36", "E09.36", "E10.36", "E11.36", "E13.36", "H25", "H26.0", "H26.1", "H26.2", "H26.3",
    "H26.8", "H26.9", "H28", "Q12.0", "193570009", "39450006"]}
  retinopathy: {words: [retinopathy, retinopathie], kinds: [npdr, pdr], codes: ["E08.31", "E08.32", "E08.33", "E08.34", "E08.35", "E09.31", "E09.32", "E09.33",
    "E09.34", "E09.35", "E10.31", "E10.32", "E10.33", "E10.34", "E10.35", "E11.31", "E11.32", "E11.33", "E11.34", "E11.35", "E13.31", "E13.32", "E13.33",
    "E13.34", "E13.35", "H35.00", "H35.02", "H35.03", "H35.1", "H35.2", "H35.71", "4855003", "390834004", "59276001", "6962006", "1551000119108"]}
  hearing loss: {words: [hearing loss, hard of hearing, schwerhörigkeit, hoh], kinds: [snhl|sensorineural hearing loss], includes: [deafness, presbycusis],
    see: [hearing aid, meniere, otosclerosis], codes: ["H90", "H91", "15188001", "60700002", "44057004", "49526009"]}
  pregnancy: {words: [pregnancy, pregnant, schwangerschaft, schwanger], excludes: [not pregnant, test, history of, miscarriage, pregnancy loss, termination,
    ectopic], see: [miscarriage, abortion, cesarean, caesarean, childbirth, prenatal, antenatal, postpartum, eclampsia, preeclampsia, ectopic, pregnancy, iup,
    gestation], shown-by: [Pregnancy test, Last menstrual period], lasts: 300, codes: ["O09", "Z33.1", "Z33.3", "Z34", "Z3A", "77386006", "72892002"]}
  miscarriage: {words: [miscarriage, spontaneous abortion, fehlgeburt, sab, pregnancy loss], excludes: [threatened], codes: ["N96", "O02.1", "O03", "O26.2",
    "17369002", "19169002"], includes: [missed abortion]}
  preeclampsia: {words: [preeclampsia, pre eclampsia, präeklampsie], codes: ["O11", "O14", "398254007"]}
  polycystic ovary syndrome: {words: [polycystic ovary syndrome, pcos, polycystic ovarian syndrome, pcod], codes: ["E28.2", "237055002"],
    see: [polycystic ovaries]}
  endometriosis: {words: [endometriosis, endometriose], codes: ["129103003", "N80.00", "N80.01", "N80.02", "N80.1", "N80.2", "N80.3", "N80.4", "N80.5",
    "N80.6", "N80.8", "N80.9", "N80.A", "N80.B", "N80.C", "N80.D"], see: [adenomyosis]}
  measles: {words: [measles, masern], excludes: [german], codes: ["B05", "14189004"]}
  mumps: {words: [mumps], codes: ["B26", "36989005"]}
  rubella: {words: [rubella, german measles, röteln], codes: ["B06", "P35.0", "36653000"]}
  chickenpox: {words: [chickenpox, chicken pox, varicella], codes: ["B01", "38907003"]}
  polio: {words: [polio, poliomyelitis], excludes: [post polio], codes: ["A80", "Z86.12", "398102009"]}
  whooping cough: {words: [whooping cough, pertussis], codes: ["A37", "27836007"]}
  diphtheria: {words: [diphtheria], codes: ["A36", "397428000"]}
  hepatitis A: {words: [hepatitis a, hep a], codes: ["B15", "40468003"]}
  HPV infection: {words: [hpv, human papillomavirus], includes: [papillomavirus, papilloma virus], codes: ["A63.0", "B97.7", "R87.810", "R87.820",
    "240532009"]}
  RSV infection: {words: [rsv, respiratory syncytial virus], codes: ["B97.4", "J12.1", "J20.5", "J21.0", "55735004"]}
  typhoid: {words: [typhoid], codes: ["A01.0", "4834000"]}
  yellow fever: {words: [yellow fever], codes: ["A95", "16541001"]}
  meningitis: {words: [meningitis], of: [infection], lasts: 180, codes: ["A17.0", "A32.11", "A39.0", "A69.21", "A87", "B00.3", "B01.0", "B02.1", "B26.1",
    "B37.5", "G00", "G01", "G02", "G03", "7180009"]}
  mpox: {words: [mpox, monkeypox], of: [infection], codes: ["B04", "359814004"]}
  rabies: {words: [rabies], of: [infection], codes: ["A82", "14168008"]}
  tick-borne encephalitis: {words: [tick borne encephalitis], of: [infection], codes: ["A84"]}
  ascites: {words: [ascites], codes: ["K70.11", "K70.31", "K71.51", "R18", "389026000"]}
  esophageal varices: {words: [esophageal varices, oesophageal varices], see: [varices], codes: ["I85", "28670008"]}
  hepatic encephalopathy: {words: [hepatic encephalopathy], of: [liver disease], see: [encephalopathy], codes: ["K76.82", "13920009"]}
  syphilis: {words: [syphilis], of: [sexually transmitted infection], shown-by: [Syphilis test], codes: ["A50", "A51", "A52", "A53", "O98.1", "76272004"]}
  delirium: {words: [delirium, acute confusional state], see: [confusion, encephalopathy], lasts: 180, codes: ["F05", "F10.121", "F10.131", "F10.221",
    "F10.231", "F10.921", "F10.931", "F11.121", "F11.221", "F11.921", "F13.121", "F13.131", "F13.221", "F13.231", "F13.921", "F13.931", "F19.121", "F19.131",
    "F19.221", "F19.231", "F19.921", "F19.931", "2776000"]}
  lymphedema: {words: [lymphedema, lymphoedema], codes: ["I89.0", "I97.2", "Q82.0", "234097001"]}
  postpartum depression: {words: [postpartum depression, postnatal depression], of: [depression], codes: ["F53.0", "58703003"]}
  rotavirus infection: {words: [rotavirus], codes: ["A08.0"]}
  infection: {words: [infection], includes: [infectious, viral, bacterial, sepsis, cellulitis, abscess, pneumonia, peritonitis, sinusitis, pharyngitis,
    bronchitis, otitis, cystitis, pyelonephritis, streptococcal, covid, influenza, uti, osteomyelitis, bacteremia, mononucleosis, hiv, candidiasis],
    excludes: [long covid, interstitial cystitis, irradiation cystitis, radiation cystitis, chronic bronchitis, chronic obstructive bronchitis,
    non infectious], codes: ["A", "B"], see: [mastitis, laryngitis, labyrinthitis, cholecystitis, myocarditis, pilonidal]}
  mental illness: {words: [mental illness, mental health, psychiatric, psych, psych history, psych hx, psych dx, psych issue, psychiatric history],
    includes: [depression, depressive, anxiety, panic, bipolar, schizophrenia, psychosis, psychotic, ptsd, stress disorder, adhd, attention deficit, suicidal,
    suicide, personality disorder, eating disorder, obsessive compulsive, mania, manic, alcohol use disorder, substance use disorder], see: [stress, dementia,
    alzheimer, abuse, misuse, dependence, overdose, autism, insomnia, adjustment disorder, sexual dysfunction, gender dysphoria, gender identity disorder],
    codes: ["F2", "F3", "F4", "F50", "F53", "F60", "F61", "F62", "F63", "F68", "F69", "F99"]}
  fall: {words: [fall], excludes: [risk], codes: ["R29.6", "W00", "W01", "W06", "W07", "W08", "W10", "W11", "W18.1", "W18.2", "W18.3", "W19", "161898004"],
    see: [falling]}
  hip fracture: {words: [hip fracture, broken hip, fractured hip], includes: [fracture of hip, fracture of neck of femur, femoral neck fracture,
    neck of femur fracture, fractured neck of femur, intertrochanteric fracture], see: [fracture], codes: ["M84.359", "M84.459", "S72.0", "S72.1", "S72.2",
    "5913000", "359817006"]}
  kidney failure: {words: [kidney failure, renal failure], includes: [end stage renal, end stage kidney, esrd], see: [kidney, renal], codes: ["I12.0",
    "I13.11", "I13.2", "N17", "N18.5", "N18.6", "N19", "N99.0", "P96.0", "42399005"]}
  anaphylaxis: {words: [anaphylaxis, anaphylactic shock, anaphylactic reaction], codes: ["T78.0", "T78.2", "T80.5", "T88.6", "Z87.892", "39579001"]}
  angioedema: {words: [angioedema], codes: ["T78.3", "41291007"]}
  hives: {words: [hives, urticaria], includes: [wheal], codes: ["L50", "126485001"]}
  pulmonary hypertension: {words: [pulmonary hypertension, phtn, pulm htn], codes: ["I27.0", "I27.2", "P29.30", "70995007"],
    kinds: [pulmonary arterial hypertension|primary pulmonary hypertension]}
  atrial flutter: {words: [atrial flutter, a flutter, flutter, aflutter], codes: ["I48.3", "I48.4", "I48.92", "5370000"]}
  heart murmur: {words: [heart murmur, murmur], see: [valve], codes: ["R01.0", "R01.1", "88610006", "414786004"]}
  aneurysm: {words: [aneurysm], codes: ["I25.3", "I25.41", "I28.1", "I67.1", "I71.1", "I71.2", "I71.3", "I71.4", "I71.5", "I71.6", "I71.8", "I71.9", "I72",
    "432119003"], see: [aortic dissection, dissection of aorta, aortic ectasia]}
  endocarditis: {words: [endocarditis], codes: ["B37.6", "I01.1", "I33", "I38", "I39", "56819008"]}
  pericarditis: {words: [pericarditis], codes: ["I01.0", "I09.2", "I30", "I31.0", "I31.1", "I32", "M32.12", "3238004"]}
  syncope: {words: [syncope, fainting, fainted], codes: ["R05.4", "R55", "T67.1", "271594007"], includes: [vasovagal episode]}
  vertigo: {words: [vertigo], kinds: [bppv|benign paroxysmal positional vertigo|benign paroxysmal vertigo], codes: ["H81.1", "H81.3", "H81.4", "399153001",
    "111541001"], see: [meniere, labyrinthitis, vestibular neuritis]}
  edema: {words: [edema, oedema], includes: [swollen legs, leg swelling], excludes: [pulmonary edema, macular edema, cerebral edema], see: [pulmonary edema],
    codes: ["R60", "267038008"]}
  varicose veins: {words: [varicose veins], codes: ["I83", "O22.0", "O87.4", "72866009"]}
  emphysema: {words: [emphysema], excludes: [subcutaneous], codes: ["J43", "87433001"]}
  bronchiectasis: {words: [bronchiectasis], codes: ["J47", "Q33.4", "12295008"]}
  pulmonary fibrosis: {words: [pulmonary fibrosis], codes: ["51615001", "700250006", "J84.10", "J84.112", "J84.170"],
    kinds: [ipf|idiopathic pulmonary fibrosis], see: [interstitial lung disease, interstitial pulmonary disease, interstitial pneumonia,
    interstitial pneumonitis, organizing pneumonia]}
  cystic fibrosis: {words: [cystic fibrosis], codes: ["E84", "190905008"]}
  sarcoidosis: {words: [sarcoidosis, sarcoid], codes: ["D86", "31541009"]}
  acute kidney injury: {words: [acute kidney injury, aki, acute renal failure], shown-by: [Creatinine], codes: ["N17", "O90.49", "14669001"]}
  hepatitis: {words: [hepatitis], codes: ["B15", "B16", "B17", "B18", "B19", "K70.1", "K71.2", "K71.3", "K71.4", "K71.5", "K71.6", "K73", "K75.2", "K75.3",
    "K75.4", "K75.81", "O98.4", "128241005"]}
  diverticulitis: {words: [diverticulitis], see: [diverticulosis, diverticular], codes: ["K57.0", "K57.12", "K57.13", "K57.2", "K57.32", "K57.33", "K57.4",
    "K57.52", "K57.53", "K57.8", "K57.92", "K57.93", "307496006"]}
  diverticulosis: {words: [diverticulosis, diverticular disease], see: [diverticulitis], codes: ["K57.10", "K57.11", "K57.30", "K57.31", "K57.50", "K57.51",
    "K57.90", "K57.91", "397881000"]}
  gastritis: {words: [gastritis], codes: ["K29.0", "K29.2", "K29.3", "K29.4", "K29.5", "K29.6", "K29.7", "K29.9", "4556007"], see: [duodenitis]}
  hernia: {words: [hernia], codes: ["K40", "K41", "K42", "K43", "K44", "K45", "K46", "396232000", "396347007", "236037000"]}
  hemorrhoids: {words: [hemorrhoids, haemorrhoids, piles], of: [digestive disease], codes: ["K64", "O22.4", "O87.2", "70153002"]}
  melanoma: {words: [melanoma], codes: ["C43", "D03", "Z85.820", "372244006", "93655004"]}
  myeloma: {words: [myeloma, multiple myeloma], codes: ["C90.0", "109989006"], see: [mgus, monoclonal gammopathy]}
  sickle cell disease: {words: [sickle cell disease], codes: ["D57.0", "D57.1", "D57.2", "D57.4", "D57.8", "127040003"], see: [sickle cell trait],
    kinds: [sickle cell anemia|sickle cell anaemia|hb ss disease]}
  sickle cell trait: {words: [sickle cell trait, sickle trait], see: [sickle cell], codes: ["D57.3"]}
  thalassemia: {words: [thalassemia, thalassaemia], codes: ["D56.0", "D56.1", "D56.2", "D56.3", "D56.5", "D56.8", "D56.9", "D57.4", "40108008"],
    see: [hemoglobinopathy]}
  hemophilia: {words: [hemophilia, haemophilia], codes: ["D66", "D67", "D68.1", "D68.311", "90935002"]}
  thrombocytopenia: {words: [thrombocytopenia], shown-by: [Platelets], codes: ["D69.3", "D69.4", "D69.5", "D69.6", "D75.82", "P61.0", "302215000", "2897005"],
    kinds: [itp|immune thrombocytopenia|immune thrombocytopenic purpura], see: [pancytopenia]}
  hypoglycemia: {words: [hypoglycemia, hypoglycaemia], shown-by: [Glucose], codes: ["E08.64", "E09.64", "E10.64", "E11.64", "E13.64", "E15", "E16.0", "E16.2",
    "E16.A", "P70.3", "P70.4", "302866003"], see: [hypoglycemic]}
  hyperkalemia: {words: [hyperkalemia, hyperkalaemia], shown-by: [Potassium], codes: ["E87.5", "14140009"]}
  hypokalemia: {words: [hypokalemia, hypokalaemia], shown-by: [Potassium], codes: ["E87.6", "43339004"]}
  hyponatremia: {words: [hyponatremia, hyponatraemia], shown-by: [Sodium], codes: ["E87.1", "89627008"], see: [siadh,
    inappropriate secretion of antidiuretic hormone]}
  diabetic ketoacidosis: {words: [diabetic ketoacidosis, dka], see: [ketoacidosis], codes: ["E08.1", "E09.1", "E10.1", "E11.1", "E13.1", "420422005"]}
  opioid use disorder: {words: [opioid use disorder, opioid abuse, oud], codes: ["F11.1", "F11.2", "5602001", "75544000"],
    kinds: [opioid dependence|opioid addiction]}
  eating disorder: {words: [eating disorder], codes: ["F50", "72366004", "56882008", "78004001", "439960005"], kinds: [anorexia nervosa,
    bulimia|bulimia nervosa, binge eating disorder]}
  obsessive compulsive disorder: {words: [obsessive compulsive disorder, ocd], codes: ["F42.2", "F42.8", "F42.9", "191736004"], see: [hoarding, skin picking,
    obsessive compulsive personality], excludes: [obsessive compulsive personality]}
  panic disorder: {words: [panic disorder], see: [panic], codes: ["F40.01", "F41.0", "371631005"]}
  panic attacks: {words: [panic attacks], includes: [panic disorder], see: [panic], codes: ["225624000"]}
  chronic pain: {words: [chronic pain], see: [pain, migraine, fibromyalgia, osteoarthritis, neuralgia], codes: ["G89.2", "G89.4", "82423001"]}
  sciatica: {words: [sciatica], codes: ["M54.3", "M54.4", "23056005"], see: [lumbar radiculopathy, lumbosacral radiculopathy, radiculopathy lumbar,
    radiculopathy lumbosacral]}
  scoliosis: {words: [scoliosis], codes: ["M41", "M96.5", "Q76.3", "298382003"]}
  carpal tunnel syndrome: {words: [carpal tunnel syndrome, carpal tunnel], of: [neurological disease], codes: ["G56.0", "57406009"]}
  head injury: {words: [head injury], kinds: [tbi|traumatic brain injury], includes: [concussion], codes: ["S02.0", "S02.1", "S06", "S09.90", "Z87.820",
    "82271004", "127295002"], see: [subdural]}
  macular degeneration: {words: [macular degeneration, armd, amd, age related macular degeneration], codes: ["H35.30", "H35.31", "H35.32", "267718000"],
    see: [drusen, maculopathy]}
  dry macular degeneration: {words: [dry macular degeneration, dry amd, dry armd, nonexudative age related macular degeneration], of: [macular degeneration],
    see: [macular degeneration, amd, armd], codes: ["H35.31"]}
  wet macular degeneration: {words: [wet macular degeneration, wet amd, wet armd, exudative age related macular degeneration, neovascular amd],
    of: [macular degeneration], excludes: [non exudative], see: [macular degeneration, amd, armd], codes: ["H35.32"]}
  tinnitus: {words: [tinnitus], codes: ["H93.1", "H93.A", "60862001"]}
  acne: {words: [acne], codes: ["L70", "11381005"], excludes: [acne keloid, acne keloidalis, acne rosacea, acne inversa]}
  rosacea: {words: [rosacea], codes: ["L71.1", "L71.8", "L71.9", "398909004"]}
  hot flashes: {words: [hot flashes, hot flushes], includes: [hot flash, hot flush, menopausal flushing], codes: ["198436008"], see: [climacteric, flushing,
    vasomotor symptoms]}
  menopause: {words: [menopause, menopausal], includes: [postmenopausal], codes: ["E28.31", "E89.4", "N95", "Z78.0", "289903006"]}
  postmenopause: {words: [postmenopause, postmenopausal, post menopausal], see: [menopause, menopausal], codes: ["N95.0", "N95.2", "Z78.0", "76498008"]}
  skin disease: {words: [skin disease, skin condition, skin problem, skin issue, derm history], includes: [skin, dermatitis, eczema, psoriasis, acne, rosacea,
    urticaria, rash, cellulitis, melanoma], codes: ["L"], see: [lipoma]}
  eye disease: {words: [eye disease, eye condition, eye problem, eye issue], includes: [eye, glaucoma, cataract, retinopathy, macular, conjunctivitis,
    blindness, visual, vision], codes: ["H0", "H1", "H2", "H3", "H4", "H5"]}
  vision problem: {words: [vision problem], includes: [vision, visual, blindness, cataract, macular degeneration, myopia, astigmatism, amblyopia], see: [eye,
    glaucoma, retinopathy, retinal, macular, strabismus, keratoconus, uveitis], codes: ["H52", "H53", "H54"]}
  neurological disease: {words: [neurological disease, neuro history, neuro hx, neurological problem, neurologic condition, neuro issue], includes: [stroke,
    seizure, epilepsy, migraine, dementia, alzheimer, parkinson, neuropathy, multiple sclerosis, concussion], see: [headache, vertigo, sciatica, neuralgia,
    meniere, intellectual disability],
    codes: ["G0", "G1", "G2", "G3", "G40", "G43", "G44", "G45", "G46", "G5", "G6", "G7", "G8"]}
  digestive disease: {words: [digestive disease, gi history, gi hx, gi problem, gi issue, stomach problem], includes: [reflux, gerd, gastritis, peptic,
    colitis, crohn, bowel, colon, diverticulitis, diverticulosis, gastrointestinal, pancreatitis, celiac], see: [liver, hepatitis, cirrhosis, hernia,
    appendicitis, diarrhea, dysphagia, esophagus, esophagitis, oesophagitis], codes: ["K2", "K3", "K5"]}
  bowel problem: {words: [bowel problem], includes: [bowel, colon, colitis, crohn, diverticulitis, diverticulosis, celiac, constipation], see: [diarrhea,
    gastrointestinal, hemorrhoids, anal, rectal, gastroenteritis], codes: ["K5"]}
  bleeding: {words: [bleeding, bleed, hemorrhage, haemorrhage, bleeding problem], excludes: [bleeding disorder], see: [hematoma, hemophilia, melena, epistaxis,
    hematuria, bleeding disorder, menorrhagia, heavy periods, subdural], codes: ["K62.5", "K92.2", "N93", "N95.0", "R04", "R58"]}
  injury: {words: [injury, trauma], includes: [fracture, sprain, laceration, concussion, burn, wound, dislocation], excludes: [kidney injury, aki],
    codes: ["S", "T07", "T14.8", "T14.90"]}
  domestic abuse: {words: [domestic abuse, domestic violence, dv, intimate partner violence, partner abuse], includes: [partner violence], see: [violence,
    adult physical abuse, adult psychological abuse, adult sexual abuse, abuse in adulthood, spousal]}
  military service: {words: [military service, veteran, vet, in the military, military history], includes: [armed forces, military], codes: ["Z91.85"],
    see: [deployment]}
  memory loss: {words: [memory loss, memory problem, memory issue, cognitive impairment, cognitive decline], kinds: [mci|mild cognitive impairment],
    includes: [memory, dementia, alzheimer], codes: ["G31.84", "R41.1", "R41.2", "R41.3", "R41.81", "48167000", "386807006", "386806002"]}
  fever: {words: [fever, pyrexia], includes: [febrile], excludes: [hay fever, yellow fever, glandular fever, rheumatic fever, scarlet fever],
    shown-by: [Temperature], codes: ["R50", "R56.0", "386661006"]}
  cough: {words: [cough], excludes: [whooping], codes: ["R05", "49727002"]}
  wheezing: {words: [wheezing, wheeze], codes: ["R06.2", "56018004"]}
  shortness of breath: {words: [shortness of breath, dyspnea, sob, breathlessness, dyspnoea, short of breath], includes: [dyspnoea], codes: ["R06.00",
    "R06.02", "R06.09", "267036007"]}
  chest pain: {words: [chest pain], codes: ["R07.1", "R07.2", "R07.81", "R07.89", "R07.9", "29857009"]}
  abdominal pain: {words: [abdominal pain, belly pain, stomach pain], codes: ["R10.1", "R10.3", "R10.84", "R10.9", "21522001"]}
  neck pain: {words: [neck pain, cervicalgia], see: [spondylosis, whiplash], codes: ["M54.2", "81680005"]}
  joint pain: {words: [joint pain, arthralgia], includes: [knee pain, hip pain, shoulder pain, wrist pain, ankle pain, elbow pain], see: [arthritis,
    osteoarthritis, patellofemoral, shoulder impingement], codes: ["M25.5", "57676002"]}
  fatigue: {words: [fatigue, tiredness, tired all the time, tatt], codes: ["R53.0", "R53.82", "R53.83", "84229001", "267032009"]}
  dizziness: {words: [dizziness], see: [vertigo, bppv, meniere, labyrinthitis, vestibular neuritis], codes: ["R42", "404640003", "386705008"],
    kinds: [lightheadedness]}
  palpitations: {words: [palpitations], codes: ["R00.2", "80313002"]}
  nausea: {words: [nausea], codes: ["R11.0", "R11.2", "422587007"]}
  diarrhea: {words: [diarrhea, diarrhoea], codes: ["K58.0", "K59.1", "R19.7", "62315008"]}
  rash: {words: [rash], see: [pityriasis, intertrigo, lichen planus, scabies, impetigo], codes: ["L22", "R21", "271807003"]}
  sprain: {words: [sprain, sprained], codes: ["S03.4", "S13.4", "S13.5", "S13.8", "S13.9", "S23.3", "S23.4", "S23.8", "S23.9", "S33.5", "S33.6", "S33.8",
    "S33.9", "S43.40", "S43.41", "S43.42", "S43.49", "S43.5", "S43.6", "S43.8", "S43.9", "S53.40", "S53.49", "S63.50", "S63.51", "S63.52", "S63.6", "S63.8",
    "S63.9", "S73.10", "S73.19", "S83.4", "S83.5", "S83.6", "S83.8", "S83.9", "S93.4", "S93.5", "S93.6", "44465007", "70704007", "384709000"]}
  laceration: {words: [laceration], see: [open wound]}
  upper respiratory infection: {words: [upper respiratory infection, uri, urti, upper respiratory tract infection], kinds: [common cold|nasopharyngitis],
    includes: [upper respiratory, pharyngitis, sinusitis], of: [infection], excludes: [chronic sinusitis], codes: ["J00", "J06", "54150009", "82272006",
    "51476001"], see: [laryngitis]}
  sleep disorder: {words: [sleep disorder, sleep problem, sleep issue], includes: [sleep, insomnia], codes: ["F51", "G47", "39898005"]}
  trouble sleeping: {words: [trouble sleeping, difficulty sleeping], includes: [insomnia], of: [sleep disorder], see: [sleep, restless legs, narcolepsy]}
  sexually transmitted infection: {words: [sexually transmitted infection, sti, std], includes: [sexually transmitted, chlamydia, gonorrhea, syphilis,
    genital herpes, trichomoniasis, genital warts, gonorrhoea, genital hsv], of: [infection], see: [hiv, hpv, herpes, hsv, pelvic inflammatory, epididymitis,
    epididymo orchitis], codes: ["A54", "A55", "A56", "A57", "A58", "A59.0", "A60", "A63", "A64", "O98.2", "O98.3", "8098009", "15628003", "240589008",
    "33839006"]}
  proteinuria: {words: [proteinuria], kinds: [albuminuria|microalbuminuria], shown-by: [Urine albumin/creatinine ratio, Urine protein/creatinine ratio,
    Urine albumin, Urine protein], codes: ["N06", "O12.1", "O12.2", "R80", "29738008", "274769005", "312975006"]}
  hypoxemia: {words: [hypoxemia, hypoxia], shown-by: [Oxygen saturation], codes: ["J96.01", "J96.11", "J96.21", "J96.91", "R09.02", "389087006", "389086002"]}
  hyperglycemia: {words: [hyperglycemia, hyperglycaemia], shown-by: [Glucose], codes: ["E08.65", "E09.65", "E10.65", "E11.65", "E13.65", "R73.9", "80394007"]}
  hypertriglyceridemia: {words: [hypertriglyceridemia, high triglycerides, hypertriglyceridaemia, elevated triglycerides, raised triglycerides],
    shown-by: [Triglycerides], codes: ["E78.1", "E78.3", "302870006"], includes: [hyperglyceridemia]}
  diabetic nephropathy: {words: [diabetic nephropathy, diabetic kidney disease, disorder of kidney due to diabetes], codes: ["E08.21", "E08.22", "E09.21",
    "E09.22", "E10.21", "E10.22", "E11.21", "E11.22", "E13.21", "E13.22", "127013003"]}
  mitral regurgitation: {words: [mitral regurgitation, mitral valve regurgitation, mitral insufficiency, mitral valve insufficiency, mitral incompetence,
    mitral regurg], see: [mild mr, moderate mr, mod mr, severe mr], codes: ["I05.1", "I05.2", "I34.0", "Q23.3", "48724000"]}
  developmental delay: {words: [developmental delay], see: [intellectual disability, learning disability, lack of expected normal physiological development,
    disorders of psychological development], codes: ["R62.0", "248290002"], includes: [delayed milestone]}
  suicidality: {words: [suicidality], kinds: [suicidal ideation|suicidal thoughts, suicide attempt|attempted suicide], includes: [suicide, suicidal],
    see: [overdose, intentional self harm, nonsuicidal self harm, self harm], codes: ["R45.851", "T14.91", "Z91.51", "6471006"], excludes: [non suicidal]}
  self-harm: {words: [self harm], of: [mental illness], see: [suicide, suicidal, overdose], codes: ["R45.88", "Z91.52"]}
  social isolation: {words: [social isolation, socially isolated, lonely], includes: [limited social contact, loneliness], codes: ["422650009"],
    see: [living alone, lives alone, social exclusion]}
  transport problems: {words: [transport problems, transportation problem, transportation issue, transportation barrier], includes: [transport,
    transportation], codes: ["Z59.82"]}
  colitis: {words: [colitis], includes: [ulcerative colitis], codes: ["A04.7", "K50.1", "K51", "K52.82", "K52.83", "64226004"],
    see: [noninfective gastroenteritis]}
  overdose: {words: [overdose, overdosed], see: [poisoning, intoxication], codes: ["1149222004"]}
  congenital heart disease: {words: [congenital heart disease, heart defect], includes: [congenital heart, septal defect, tetralogy, coarctation,
    ductus arteriosus, bicuspid aortic], see: [valve, heart, cardiac], codes: ["Q20", "Q21", "Q22", "Q23", "Q24", "13213009"],
    kinds: [vsd|ventricular septal defect, atrial septal defect, tetralogy of fallot]}
  HFrEF: {words: [hfref, systolic heart failure], includes: [reduced ejection fraction, reduced ef], see: [heart failure, combined systolic], codes: ["I50.2",
    "417996009", "703272007", "441481004"]}
  HFpEF: {words: [hfpef, diastolic heart failure], includes: [preserved ejection fraction], see: [heart failure], codes: ["I50.3", "418304008", "446221000",
    "441530006"]}
  long COVID: {words: [long covid], includes: [post covid, post acute covid], see: [covid], codes: ["U09", "1119303003"]}
  skin infection: {words: [skin infection], includes: [cellulitis, impetigo, erysipelas, folliculitis, furuncle, carbuncle], see: [abscess, tinea,
    lymphadenitis, pilonidal], codes: ["A46", "L00", "L01", "L02", "L05.0", "L08", "108365000"]}
  mononucleosis: {words: [mononucleosis, mono, glandular fever], codes: ["B27", "271558008"]}
  MRSA: {words: [MRSA, methicillin resistant staphylococcus aureus], codes: ["A41.02", "A49.02", "B95.62", "J15.212", "Z86.14", "266096002"]}
  Clostridioides difficile: {words: [Clostridioides difficile, c diff, cdiff, c difficile, c. difficile, c. diff, clostridium difficile],
    includes: [c difficile colitis, difficile colitis, c diff colitis, difficile], of: [infection], codes: ["A04.7", "186431008", "423590009"]}
  diabetic complication: {words: [diabetic complication, diabetes complication, complications of diabetes, complications from diabetes],
    includes: [due to diabetes, due to type 2 diabetes, due to type 1 diabetes, diabetic retinopathy, diabetic neuropathy, diabetic nephropathy, diabetic foot,
    diabetic renal, diabetic ketoacidosis, dm with, diabetes with], see: [retinopathy, neuropathy, nephropathy, kidney disease], codes: ["E08.0", "E08.1",
    "E08.2", "E08.3", "E08.4", "E08.5", "E08.61", "E08.62", "E08.63", "E08.69", "E08.8", "E09.0", "E09.1", "E09.2", "E09.3", "E09.4", "E09.5", "E09.61",
    "E09.62", "E09.63", "E09.69", "E09.8", "E10.1", "E10.2", "E10.3", "E10.4", "E10.5", "E10.61", "E10.62", "E10.63", "E10.69", "E10.8", "E11.0", "E11.1",
    "E11.2", "E11.3", "E11.4", "E11.5", "E11.61", "E11.62", "E11.63", "E11.69", "E11.8", "E13.0", "E13.1", "E13.2", "E13.3", "E13.4", "E13.5", "E13.61",
    "E13.62", "E13.63", "E13.69", "E13.8"]}
  leg swelling: {words: [leg swelling, swollen legs], see: [edema, oedema, localized swelling], codes: ["267039000"], kinds: [ankle swelling|swollen ankles]}
  lactose intolerance: {words: [lactose intolerance, lactose intolerant], see: [milk, lactose], codes: ["E73", "267425008"]}
  orthopnea: {words: [orthopnea, orthopnoea], codes: ["R06.01", "62744007"], see: [paroxysmal nocturnal dyspnea]}
  recurrent urinary tract infection: {words: [recurrent urinary tract infection, recurrent uti, frequent uti], see: [urinary tract infection, cystitis],
    codes: ["197927001"]}
  vomiting: {words: [vomiting, emesis], codes: ["O21", "P92.0", "R11.1", "R11.2", "422400008"]}
  weight loss: {words: [unintentional weight loss, unexplained weight loss], codes: ["R63.4", "422868009"]}
  hematuria: {words: [hematuria, haematuria, blood in urine, blood in the urine, blood in her urine, blood in his urine], shown-by: [Urine blood,
    Urine red cells], codes: ["N02", "N30.01", "N30.11", "N30.21", "N30.31", "N30.41", "N30.81", "N30.91", "R31", "34436003"]}
  nosebleed: {words: [nosebleed, epistaxis], codes: ["R04.0", "249366005"]}
  burn: {words: [burn], excludes: [heart burn], codes: ["T20.0", "T20.1", "T20.2", "T20.3", "T21.0", "T21.1", "T21.2", "T21.3", "T22.0", "T22.1", "T22.2",
    "T22.3", "T23.0", "T23.1", "T23.2", "T23.3", "T24.0", "T24.1", "T24.2", "T24.3", "T25.0", "T25.1", "T25.2", "T25.3", "T30.0", "T31", "125666000"]}
  whiplash: {words: [whiplash], codes: ["39848009"], see: [sprain of ligaments of cervical spine, cervical strain, neck strain]}
  ulcer: {words: [ulcer], codes: ["K22.1", "K25", "K26", "K27", "K28", "L89", "L97", "L98.4"]}
  pressure ulcer: {words: [pressure ulcer, pressure sore, bedsore, pressure injury, decubitus], codes: ["L89", "399912005"]}
  immunodeficiency: {words: [immunodeficiency, immunocompromised, immunosuppressed], see: [hiv, transplant, neutropenia, leukemia, lymphoma, immunosuppression,
    immunosuppressive, chemotherapy, asplenia, splenectomy], codes: ["D80", "D81", "D82", "D83", "D84", "234532001"]}
  autoimmune disease: {words: [autoimmune disease, autoimmune condition, autoimmune disorder], includes: [autoimmune, lupus, rheumatoid, hashimoto,
    graves disease, celiac, multiple sclerosis, sjogren, type 1 diabetes, psoriasis, inflammatory bowel disease, myasthenia gravis, scleroderma,
    systemic sclerosis, ankylosing spondylitis, antiphospholipid syndrome, vitiligo], see: [vasculitis, arteritis, sarcoidosis, raynaud, addison],
    codes: ["85828009"]}
  clotting disorder: {words: [clotting disorder, coagulopathy], includes: [hemophilia, von willebrand, thrombophilia, bleeding disorder,
    antiphospholipid syndrome, prothrombin gene mutation, protein c deficiency, protein s deficiency], see: [thrombosis, embolism, thrombocytopenia],
    codes: ["D65", "D68", "234467004", "307091009"], kinds: [factor V Leiden|activated protein c resistance]}
  bleeding disorder: {words: [bleeding disorder], includes: [hemophilia, von willebrand], see: [thrombocytopenia, coagulopathy, bleeding], codes: ["D68.0",
    "D68.2", "D69.1", "128105004"]}
  vascular disease: {words: [vascular disease], includes: [coronary, ischemic heart, myocardial infarction, stroke, peripheral artery, atherosclerosis,
    coronary artery disease], see: [heart, hypertension, atrial, aneurysm, thrombosis, embolism, varicose, raynaud, leg ulcer], codes: ["I70"]}
  cardiovascular disease: {words: [cardiovascular disease, cvd], includes: [heart disease, coronary artery disease, stroke, transient ischemic attack,
    vascular disease, peripheral artery disease, carotid stenosis, ascvd], see: [heart, hypertension, aneurysm, thrombosis, embolism], codes: ["49601007"]}
  gum disease: {words: [gum disease], kinds: [gingivitis, periodontitis], includes: [gingival, periodontal], codes: ["K05", "66383009", "41565005"]}
  dental problem: {words: [dental problem, dental disease], includes: [gum disease, dental, tooth, teeth, caries], codes: ["K02", "K03", "K04", "K08"]}
  generalized anxiety disorder: {words: [generalized anxiety disorder, generalised anxiety disorder, gad], excludes: [gad 7, gad 2], codes: ["F41.1",
    "21897009"], shown-by: [GAD-7]}
  Hashimoto's thyroiditis: {words: [hashimoto's thyroiditis, hashimoto, hashimoto's, hashimoto's disease], of: [thyroid disease, autoimmune disease],
    codes: ["E06.3", "21983002"]}
  Graves' disease: {words: [graves disease], of: [hyperthyroidism, thyroid disease], codes: ["353295004"], see: [thyrotoxicosis with diffuse goiter,
    toxic diffuse goiter]}
  thyroid nodule: {words: [thyroid nodule], codes: ["E04.1", "E04.2", "E05.1", "E05.2", "237495005"]}
  goiter: {words: [goiter, goitre], kinds: [multinodular goiter|mng], codes: ["E01.0", "E01.1", "E01.2", "E03.0", "E04.0", "E04.2", "E04.8", "E04.9", "E05.2",
    "E07.1", "3716002", "237570007"]}
  hyperparathyroidism: {words: [hyperparathyroidism], codes: ["E21.0", "E21.1", "E21.2", "E21.3", "N25.81", "66999008"], shown-by: [PTH]}
  vitamin B12 deficiency: {words: [vitamin b12 deficiency, b12 deficiency, low b12, cobalamin deficiency], shown-by: [Vitamin B12], codes: ["D51", "190634004",
    "84027009"], see: [b group vitamins], kinds: [pernicious anemia|pernicious anaemia]}
  hypogonadism: {words: [hypogonadism, low testosterone], codes: ["E29.1", "E89.5", "48130008"], includes: [testicular hypofunction], see: [hypopituitarism]}
  supraventricular tachycardia: {words: [supraventricular tachycardia, svt, psvt], of: [arrhythmia, heart disease], codes: ["I47.1", "6456007"],
    kinds: [avnrt|av nodal reentrant tachycardia, avrt]}
  premature beats: {words: [premature beats, ectopic beats], kinds: [pvc|premature ventricular contraction|ventricular premature depolarization],
    includes: [premature atrial contraction, premature depolarization], of: [arrhythmia], codes: ["I49.1", "I49.2", "I49.3", "I49.4", "29717002", "33413000"]}
  bundle branch block: {words: [bundle branch block], kinds: [lbbb, rbbb], of: [heart disease], codes: ["I44.7", "I45.1", "6374002"]}
  mitral valve prolapse: {words: [mitral valve prolapse, mvp], of: [valve disease, heart disease], codes: ["I34.1", "409712001"]}
  left ventricular hypertrophy: {words: [left ventricular hypertrophy, lvh], of: [heart disease], codes: ["55827005"], see: [cardiomegaly,
    hypertensive heart disease]}
  acute coronary syndrome: {words: [acute coronary syndrome], of: [coronary artery disease, heart disease], codes: ["I20.0", "I21.0", "I21.1", "I21.2",
    "I21.3", "I21.4", "I25.110", "394659003"]}
  abdominal aortic aneurysm: {words: [abdominal aortic aneurysm, aaa], of: [vascular disease], codes: ["I71.3", "I71.4", "233985008"]}
  carotid stenosis: {words: [carotid stenosis, carotid artery stenosis], of: [vascular disease], codes: ["I65.2", "64586002"]}
  venous insufficiency: {words: [venous insufficiency, venous stasis], of: [vascular disease], codes: ["I87.2"]}
  Raynaud's phenomenon: {words: [raynaud's phenomenon, raynaud, raynaud's], codes: ["I73.0", "266261006"]}
  lung nodule: {words: [lung nodule, pulmonary nodule], kinds: [upper lobe nodule, middle lobe nodule, lower lobe nodule], codes: ["R91.1", "427359005"],
    see: [abnormal finding of lung field]}
  bronchiolitis: {words: [bronchiolitis], of: [infection], codes: ["J21", "4120002"]}
  croup: {words: [croup], of: [infection], codes: ["J05.0", "71186008"]}
  tonsillitis: {words: [tonsillitis], of: [infection], see: [tonsillectomy], codes: ["J03", "J35.01", "J35.03", "90176007"]}
  conjunctivitis: {words: [conjunctivitis, pink eye], codes: ["A54.31", "A74.0", "B00.53", "B30", "H10", "9826008"]}
  dry eye: {words: [dry eye, keratoconjunctivitis sicca], codes: ["H04.12", "H16.22", "162290004"]}
  gastroenteritis: {words: [gastroenteritis, stomach flu, stomach bug], of: [digestive disease], codes: ["A02.0", "A08", "A09", "25374005"], see: [enteritis]}
  Barrett's esophagus: {words: [barrett's esophagus, barrett's oesophagus, barrett esophagus], of: [digestive disease], codes: ["K22.7", "302914006"]}
  dyspepsia: {words: [dyspepsia, indigestion], of: [digestive disease], codes: ["K30", "162031009"]}
  gastroparesis: {words: [gastroparesis], of: [digestive disease], codes: ["K31.84", "235675006"], see: [delayed gastric emptying]}
  hiatal hernia: {words: [hiatal hernia, hiatus hernia], of: [digestive disease], codes: ["Q40.1", "84089009"], see: [diaphragmatic hernia]}
  Helicobacter pylori infection: {words: [helicobacter pylori, h pylori], of: [digestive disease, infection], codes: ["B96.81", "721730009"]}
  dysphagia: {words: [dysphagia, trouble swallowing], codes: ["I69.091", "I69.191", "I69.291", "I69.391", "I69.891", "I69.991", "R13.1", "40739000"]}
  overactive bladder: {words: [overactive bladder, oab], codes: ["N32.81", "786457000"]}
  lower urinary tract symptoms: {words: [lower urinary tract symptoms, luts], see: [urinary retention, retention of urine], codes: ["N40.1", "N40.3",
    "307541003"]}
  nocturia: {words: [nocturia], codes: ["R35.1", "139394000"]}
  dysuria: {words: [dysuria], codes: ["R30.0", "49650001"]}
  prostatitis: {words: [prostatitis], codes: ["A54.22", "N41.0", "N41.1", "N41.3", "N41.4", "9713002"]}
  ovarian cancer: {words: [ovarian cancer, ovarian ca, ovary cancer], codes: ["C56", "Z85.43", "363443007"]}
  pancreatic cancer: {words: [pancreatic cancer, pancreatic ca, pancreas cancer], codes: ["C25", "Z85.07", "363418001"]}
  cervical cancer: {words: [cervical cancer, cervical ca, cervix cancer], excludes: [screening], codes: ["C53", "Z85.41", "363354003"]}
  uterine cancer: {words: [uterine cancer, uterine ca, uterus cancer, womb cancer], codes: ["C54", "C55", "Z85.42", "371973000", "254878006"],
    kinds: [endometrial cancer|endometrial carcinoma|malignant neoplasm of endometrium]}
  bladder cancer: {words: [bladder cancer, bladder ca], codes: ["C67", "Z85.51", "399326009"]}
  kidney cancer: {words: [kidney cancer, renal cancer], kinds: [renal cell carcinoma|rcc], codes: ["C64", "Z85.52", "702391001", "363518003"]}
  thyroid cancer: {words: [thyroid cancer, thyroid ca, thyroid carcinoma], codes: ["C73", "Z85.850", "363478007"]}
  stomach cancer: {words: [stomach cancer, gastric cancer], codes: ["C16", "Z85.02", "363349007"]}
  uterine fibroids: {words: [uterine fibroids, fibroids], includes: [leiomyoma of uterus, uterine leiomyoma], codes: ["D25", "95315005"]}
  ovarian cyst: {words: [ovarian cyst], codes: ["N83.0", "N83.1", "N83.2", "79883001"]}
  heavy periods: {words: [heavy periods, menorrhagia, heavy menstrual bleeding, hmb], see: [abnormal uterine bleeding], codes: ["N92.0", "N92.1", "N92.2",
    "N92.4", "386692008"], includes: [menometrorrhagia, excessive and frequent menstruation]}
  abnormal uterine bleeding: {words: [abnormal uterine bleeding, aub], codes: ["N92.0", "N92.1", "N92.3", "N92.4", "N93.8", "N93.9", "44991000119100"],
    includes: [dysfunctional uterine bleeding], see: [metrorrhagia, irregular menstruation]}
  dysmenorrhea: {words: [dysmenorrhea, dysmenorrhoea, painful periods], codes: ["N94.4", "N94.5", "N94.6", "266599000"]}
  bacterial vaginosis: {words: [bacterial vaginosis, bv], codes: ["419760006"], see: [vaginitis, gardnerella]}
  yeast infection: {words: [yeast infection, candidiasis],
    kinds: [vaginal yeast infection|vaginal candidiasis|vulvovaginal candidiasis|candidiasis of vulva and vagina|vaginal thrush], codes: ["B37", "P37.5",
    "78048006"]}
  thrush: {words: [thrush], kinds: [oral thrush|oral candidiasis|candidal stomatitis], of: [yeast infection], see: [candidiasis, yeast infection],
    codes: ["B37.0"]}
  infertility: {words: [infertility, subfertility], codes: ["N46", "N97", "6738008", "2904007", "8619003"]}
  gestational hypertension: {words: [gestational hypertension, ghtn], codes: ["O13", "48194001"], includes: [pregnancy induced hypertension]}
  herpes simplex: {words: [herpes simplex, hsv], includes: [cold sore, genital herpes, herpesviral], of: [infection], codes: ["A60", "B00", "P35.2",
    "88594005", "1475003", "33839006"], kinds: [cold sores|herpes labialis]}
  genital herpes: {words: [genital herpes, genital hsv, herpes genitalis, genital herpes simplex], of: [herpes simplex, sexually transmitted infection],
    see: [herpes simplex, hsv, herpesviral], codes: ["A60.0", "33839006"]}
  restless legs syndrome: {words: [restless legs syndrome, restless legs, rls], of: [neurological disease, sleep disorder], codes: ["G25.81", "32914008"]}
  tremor: {words: [tremor], of: [neurological disease], codes: ["G25.0", "G25.1", "G25.2", "R25.1", "26079004", "609558009"]}
  radiculopathy: {words: [radiculopathy], of: [neurological disease], see: [sciatica], codes: ["M47.2", "M50.1", "M51.1", "M54.1", "72274001", "128196005",
    "54404000"]}
  spinal stenosis: {words: [spinal stenosis], kinds: [lumbar stenosis|lumbar spinal stenosis|spinal stenosis lumbar region], codes: ["M48.0", "76107001"]}
  degenerative disc disease: {words: [degenerative disc disease, ddd, degenerative disk disease], see: [spondylosis], codes: ["M50.3", "M51.3", "77547008"],
    includes: [disc degeneration]}
  herniated disc: {words: [herniated disc, disc herniation, slipped disc, hnp, prolapsed disc, disc prolapse, prolapsed intervertebral disc, herniated disk,
    herniated nucleus pulposus], codes: ["M50.2", "M51.2", "73589001"], see: [disc disorder, disc displacement, disc bulge]}
  plantar fasciitis: {words: [plantar fasciitis], codes: ["202882003"], see: [plantar fascial fibromatosis, heel pain]}
  tendinitis: {words: [tendinitis, tendonitis, tendinopathy], see: [tenosynovitis, de quervain, epicondylitis, tennis elbow, golfer's elbow], codes: ["M65.2",
    "M75.2", "M75.3", "M76.0", "M76.1", "M76.5", "M76.6", "M76.7", "M76.82", "34840004"]}
  bursitis: {words: [bursitis], codes: ["M70.1", "M70.2", "M70.3", "M70.4", "M70.5", "M70.6", "M70.7", "M71.1", "M71.5", "M75.5", "84017003"]}
  epicondylitis: {words: [epicondylitis], codes: ["M77.0", "M77.1", "73583000"], kinds: [tennis elbow|lateral epicondylitis,
    golfer's elbow|medial epicondylitis]}
  temporomandibular disorder: {words: [temporomandibular disorder, temporomandibular joint disorder, tmj, tmj disorder, tmj dysfunction, tmj syndrome],
    see: [temporomandibular, jaw pain, bruxism], codes: ["M26.6"]}
  rotator cuff tear: {words: [rotator cuff tear, torn rotator cuff], of: [injury], codes: ["M75.1", "926335004"], see: [rotator cuff]}
  meniscus tear: {words: [meniscus tear, meniscal tear, torn meniscus], of: [injury], codes: ["M23.2", "S83.2", "239720000"]}
  frozen shoulder: {words: [frozen shoulder, adhesive capsulitis], codes: ["M75.0", "399114005"]}
  bunion: {words: [bunion, hallux valgus], codes: ["M20.1", "M21.61", "122480009"]}
  polymyalgia rheumatica: {words: [polymyalgia rheumatica, polymyalgia, pmr], of: [autoimmune disease], codes: ["M31.5", "M35.3", "65323003"]}
  psoriatic arthritis: {words: [psoriatic arthritis], of: [autoimmune disease], codes: ["L40.5", "156370009"]}
  actinic keratosis: {words: [actinic keratosis, actinic keratoses, solar keratosis], of: [skin disease], codes: ["L57.0", "201101007"]}
  seborrheic keratosis: {words: [seborrheic keratosis, seborrheic keratoses, seborrhoeic keratosis, seborrhoeic keratoses], of: [skin disease], codes: ["L82"]}
  dermatitis: {words: [dermatitis], includes: [eczema], codes: ["L21", "L22", "L23", "L24", "L25", "L26", "L27", "L30.2", "L30.3", "L30.8", "L30.9", "L71.0",
    "40275004", "50563003"], kinds: [seborrheic dermatitis|seborrhoeic dermatitis]}
  contact dermatitis: {words: [contact dermatitis], of: [dermatitis], see: [dermatitis, eczema], codes: ["L23", "L24", "L25", "40275004"]}
  onychomycosis: {words: [onychomycosis, nail fungus, tinea unguium, fungal nail infection], of: [infection, skin disease], codes: ["B35.1", "414941008"],
    kinds: [toenail fungus|onychomycosis of toenail|toenail onychomycosis]}
  tinea: {words: [tinea], of: [infection, skin disease, skin infection], codes: ["B35", "47382004", "6020002"], kinds: [ringworm|tinea corporis,
    athlete's foot|tinea pedis]}
  wart: {words: [wart, verruca], of: [skin disease], codes: ["A63.0", "B07", "57019003", "63440008"]}
  alopecia: {words: [alopecia, hair loss], of: [skin disease], codes: ["L63", "L64", "L65", "L66.0", "L66.1", "L66.8", "L66.9", "56317004"]}
  speech delay: {words: [speech delay, language delay, speech and language delay], of: [developmental delay], codes: ["F80.1", "F80.2", "F80.4", "F80.9",
    "229721007", "62415009"], includes: [expressive language disorder, expressive language delay], see: [phonological disorder, articulation disorder,
    language disorder]}
  enuresis: {words: [enuresis, bedwetting, bed wetting, wet the bed, wets the bed], codes: ["F98.0", "N39.44", "8009008"]}
  frailty: {words: [frailty, frail, frail elderly], excludes: [pre frail, pre frailty], codes: ["248279007", "404904002"],
    see: [age related physical debility]}
  chest infection: {words: [chest infection, lrti, lower respiratory tract infection, lower respiratory infection], includes: [pneumonia, acute bronchitis],
    of: [infection], see: [bronchitis, bronchiolitis, exacerbation], lasts: 180, codes: ["J20", "J22", "J44.0", "J47.0", "50417007"]}
  laryngitis: {words: [laryngitis], see: [hoarseness], codes: ["J04.0", "J04.2", "J06.0", "J37", "45913009"]}
  nasal polyps: {words: [nasal polyps, nasal polyposis], codes: ["J33", "52756005"]}
  deviated septum: {words: [deviated septum, deviated nasal septum], codes: ["J34.2", "126660000"]}
  ear wax: {words: [ear wax, earwax, impacted cerumen, cerumen impaction], codes: ["H61.2", "18070006"]}
  eustachian tube dysfunction: {words: [eustachian tube dysfunction], see: [eustachian]}
  Meniere's disease: {words: [meniere's disease, meniere, meniere's], codes: ["H81.0", "13445001"]}
  labyrinthitis: {words: [labyrinthitis], see: [vestibular neuritis], codes: ["H83.0", "23919004"]}
  pneumothorax: {words: [pneumothorax, collapsed lung], codes: ["J93.0", "J93.1", "J93.81", "J93.83", "J93.9", "J95.811", "P25.1", "S27.0", "S27.2",
    "36118008"]}
  pleural effusion: {words: [pleural effusion], codes: ["J90", "J91", "60046008"]}
  heart block: {words: [heart block, av block, atrioventricular block], of: [arrhythmia, heart disease], see: [bundle branch block, lbbb, rbbb, pacemaker],
    codes: ["I44.0", "I44.1", "I44.2", "I44.3", "Q24.6", "233916004", "233917008"]}
  aortic regurgitation: {words: [aortic regurgitation, aortic valve regurgitation, aortic insufficiency, aortic incompetence, aortic valve insufficiency],
    of: [valve disease], codes: ["I06.1", "I06.2", "I35.1", "I35.2", "60234000"], includes: [insufficiency of aortic valve], see: [bicuspid aortic,
    mild ar, moderate ar, mod ar, severe ar, mild ai, moderate ai, mod ai, severe ai]}
  bowel obstruction: {words: [bowel obstruction, intestinal obstruction], kinds: [sbo|small bowel obstruction, large bowel obstruction],
    see: [ileus, volvulus], codes: ["K56.5", "K56.6", "81060008"]}
  mitral stenosis: {words: [mitral stenosis, mitral valve stenosis], of: [valve disease], see: [mild ms, moderate ms, mod ms, severe ms],
    codes: ["I05.0", "I05.2", "I34.2", "Q23.2", "79619009"]}
  myocarditis: {words: [myocarditis], of: [heart disease], codes: ["B33.22", "I01.2", "I09.0", "I40", "I41", "I51.4", "50920009"]}
  giant cell arteritis: {words: [giant cell arteritis, temporal arteritis, gca], of: [autoimmune disease, vascular disease], codes: ["M31.5", "M31.6",
    "400130008"]}
  leg ulcer: {words: [leg ulcer], of: [skin disease], see: [ulcer], codes: ["I83.0", "I83.2", "L97.1", "L97.2", "L97.3", "L97.8", "L97.9", "95344007"]}
  ankylosing spondylitis: {words: [ankylosing spondylitis], of: [arthritis, autoimmune disease], see: [spondyloarthritis, axial spa], codes: ["M08.1", "M45.0",
    "M45.1", "M45.2", "M45.3", "M45.4", "M45.5", "M45.6", "M45.7", "M45.8", "M45.9", "9631008"]}
  Sjogren's syndrome: {words: [sjogren's syndrome, sjogren, sjogren's], of: [autoimmune disease], see: [sicca], codes: ["M35.0", "83901003"]}
  spondylosis: {words: [spondylosis], see: [degenerative disc, facet], codes: ["M47.1", "M47.2", "M47.8", "M47.9", "8847002"]}
  spondylolisthesis: {words: [spondylolisthesis], codes: ["M43.1", "Q76.2", "274152003"]}
  pseudogout: {words: [pseudogout, cppd], see: [chondrocalcinosis, crystal arthropathy, crystal arthropathies]}
  costochondritis: {words: [costochondritis], see: [chest wall pain], codes: ["M94.0", "64109004"]}
  trigger finger: {words: [trigger finger], see: [trigger thumb], codes: ["M65.3", "1539003"]}
  Dupuytren's contracture: {words: [dupuytren's contracture, dupuytren, dupuytren's], codes: ["M72.0", "274142002"]}
  ganglion cyst: {words: [ganglion cyst], see: [ganglion], codes: ["M67.4", "445008009"]}
  Baker's cyst: {words: [baker's cyst, popliteal cyst], codes: ["M66.0", "M71.2"]}
  shoulder impingement: {words: [shoulder impingement, subacromial impingement], see: [rotator cuff], codes: ["M75.4", "239960007"]}
  hypermobility: {words: [hypermobility], see: [ehlers danlos], codes: ["M35.7", "Q79.62"]}
  chronic fatigue syndrome: {words: [chronic fatigue syndrome, myalgic encephalomyelitis], see: [fatigue], codes: ["G93.32", "52702003"]}
  Bell's palsy: {words: [bell's palsy], of: [neurological disease], see: [facial palsy, facial nerve], codes: ["G51.0", "193093009"]}
  trigeminal neuralgia: {words: [trigeminal neuralgia], of: [neurological disease], codes: ["B02.22", "G50.0", "31681005"]}
  myasthenia gravis: {words: [myasthenia gravis, myasthenia], of: [neurological disease, autoimmune disease], codes: ["G70.0", "91637004"]}
  motor neuron disease: {words: [motor neuron disease, motor neurone disease], of: [neurological disease], see: [als, mnd], codes: ["G12.2", "37340000"],
    kinds: [amyotrophic lateral sclerosis]}
  cerebral palsy: {words: [cerebral palsy], of: [neurological disease], codes: ["G80", "128188000"]}
  narcolepsy: {words: [narcolepsy], of: [neurological disease, sleep disorder], codes: ["G47.4", "60380001"]}
  intellectual disability: {words: [intellectual disability], see: [learning disability, developmental delay, down syndrome], codes: ["F70", "F71", "F72",
    "F73", "F78", "F79", "110359009"]}
  Down syndrome: {words: [down syndrome, down's syndrome, trisomy 21], excludes: [screening, risk, fetus, fetal], codes: ["Q90"]}
  dyslexia: {words: [dyslexia, dyslexic], see: [learning, reading disorder], codes: ["59770006"]}
  schizoaffective disorder: {words: [schizoaffective disorder, schizoaffective], of: [mental illness], codes: ["F25", "68890003"]}
  personality disorder: {words: [personality disorder], kinds: [borderline personality disorder|emotionally unstable personality disorder|eupd],
    of: [mental illness], see: [bpd], codes: ["F21", "F60", "33449004", "20010003", "191765005"]}
  adjustment disorder: {words: [adjustment disorder], of: [mental illness], see: [adjustment reaction], codes: ["F43.2", "17226007"]}
  agoraphobia: {words: [agoraphobia], of: [mental illness, anxiety], codes: ["F40.0", "70691001"]}
  hemochromatosis: {words: [hemochromatosis, haemochromatosis], see: [iron overload, hfe], codes: ["E83.11", "399187006"]}
  Gilbert's syndrome: {words: [gilbert's syndrome, gilbert syndrome], codes: ["E80.4", "27503000"]}
  folate deficiency: {words: [folate deficiency, folic acid deficiency], codes: ["D52", "190633005"], see: [b group vitamins]}
  Addison's disease: {words: [addison's disease], see: [addison, adrenal insufficiency, adrenocortical insufficiency], codes: ["E27.1", "363732003"]}
  hypercalcemia: {words: [hypercalcemia, hypercalcaemia], shown-by: [Calcium], codes: ["E83.52", "66931009"]}
  hypocalcemia: {words: [hypocalcemia, hypocalcaemia], shown-by: [Calcium], codes: ["E83.51", "P71.0", "P71.1", "5291005"]}
  hyperuricemia: {words: [hyperuricemia, hyperuricaemia], see: [gout], shown-by: [Uric acid], codes: ["E79.0", "35885006"]}
  MGUS: {words: [mgus, monoclonal gammopathy of undetermined significance], see: [monoclonal gammopathy, paraprotein, paraproteinemia, paraproteinaemia],
    codes: ["277577000"]}
  esophagitis: {words: [esophagitis, oesophagitis], of: [digestive disease], see: [reflux, gerd, gord], codes: ["B37.81", "K20", "K21.0", "16761005"]}
  cholecystitis: {words: [cholecystitis], of: [digestive disease], see: [gallstones, cholelithiasis, biliary, cholecystectomy], codes: ["K80.0",
    "K80.1", "K80.4", "K80.6", "K81", "76581006"]}
  anal fissure: {words: [anal fissure, fissure in ano], of: [digestive disease], codes: ["K60.0", "K60.1", "K60.2", "30037006"]}
  pilonidal sinus: {words: [pilonidal sinus, pilonidal cyst, pilonidal disease], of: [skin disease], see: [pilonidal], codes: ["L05", "47639008"]}
  urinary retention: {words: [urinary retention, retention of urine], codes: ["R33", "267064002"]}
  hydrocele: {words: [hydrocele, hydrocoele], codes: ["N43.0", "N43.1", "N43.2", "N43.3", "P83.5"]}
  varicocele: {words: [varicocele, varicocoele], codes: ["I86.1", "51070004"]}
  phimosis: {words: [phimosis], codes: ["N47.1", "449826002"]}
  pelvic organ prolapse: {words: [pelvic organ prolapse], kinds: [cystocele|cystocoele, rectocele|rectocoele, uterine prolapse|uterovaginal prolapse],
    includes: [vaginal prolapse, vault prolapse], see: [prolapse], codes: ["N81.0", "N81.1", "N81.2", "N81.3", "N81.4", "N81.5", "N81.6", "N81.81", "N81.85",
    "N81.89", "N81.9", "N99.3", "24976005", "18973006"]}
  vaginal atrophy: {words: [vaginal atrophy, atrophic vaginitis, vulvovaginal atrophy], see: [genitourinary syndrome of menopause, vaginal dryness],
    codes: ["N95.2", "52441000"]}
  premenstrual syndrome: {words: [premenstrual syndrome, premenstrual tension], see: [pms, pmdd, premenstrual], codes: ["N94.3", "82639001"]}
  amenorrhea: {words: [amenorrhea, amenorrhoea], codes: ["N91.0", "N91.1", "N91.2", "14302001"]}
  adenomyosis: {words: [adenomyosis], codes: ["N80.03"]}
  mastitis: {words: [mastitis], lasts: 180, codes: ["N61.0", "N61.2", "O91.2", "45198002"]}
  impetigo: {words: [impetigo], of: [skin infection, skin disease, infection], lasts: 90, codes: ["L01", "48277006"]}
  scabies: {words: [scabies], of: [skin disease, skin infection, infection], codes: ["B86", "128869009"]}
  molluscum contagiosum: {words: [molluscum contagiosum, molluscum], of: [skin disease, skin infection, infection], codes: ["B08.1", "40070004"]}
  hand, foot and mouth disease: {words: [hand foot and mouth disease, hand foot and mouth, hfmd], of: [infection], lasts: 90, codes: ["B08.4", "266108008"],
    includes: [enteroviral vesicular stomatitis with exanthem]}
  scarlet fever: {words: [scarlet fever], of: [infection], lasts: 90, codes: ["A38", "30242009"]}
  fifth disease: {words: [fifth disease, erythema infectiosum], of: [infection], see: [parvovirus], lasts: 90, codes: ["B08.3"]}
  Lyme disease: {words: [lyme disease, lyme borreliosis], of: [infection], see: [lyme, erythema migrans], codes: ["A69.2", "23502006"]}
  threadworm: {words: [threadworm, pinworm, enterobiasis], of: [infection], codes: ["B80", "266162007"]}
  paronychia: {words: [paronychia], of: [skin infection, skin disease, infection], codes: ["71906005"], see: [cellulitis of finger, cellulitis of toe,
    cellulitis of left finger, cellulitis of right finger, cellulitis of left toe, cellulitis of right toe]}
  ingrown toenail: {words: [ingrown toenail, ingrowing toenail], of: [skin disease], codes: ["400200009"], see: [ingrowing nail, ingrown nail]}
  hidradenitis suppurativa: {words: [hidradenitis suppurativa, hidradenitis], of: [skin disease], codes: ["L73.2", "59393003", "69741000"]}
  vitiligo: {words: [vitiligo], of: [skin disease, autoimmune disease], codes: ["L80", "56727007"]}
  lichen sclerosus: {words: [lichen sclerosus], of: [skin disease], codes: ["L90.0", "895454001"]}
  lichen planus: {words: [lichen planus], of: [skin disease], codes: ["L43", "4776004"]}
  keratosis pilaris: {words: [keratosis pilaris], of: [skin disease], codes: ["5132005"], see: [epidermal thickening]}
  sebaceous cyst: {words: [sebaceous cyst, epidermoid cyst, epidermal inclusion cyst], of: [skin disease], codes: ["L72.0", "L72.3", "419893006"]}
  lipoma: {words: [lipoma], codes: ["D17", "93163002"]}
  hyperhidrosis: {words: [hyperhidrosis, excessive sweating], of: [skin disease], codes: ["L74.5", "312230002"]}
  blepharitis: {words: [blepharitis], of: [eye disease], codes: ["H01.0", "H10.5", "41446000"]}
  chalazion: {words: [chalazion, meibomian cyst], of: [eye disease], codes: ["H00.1", "1482004"]}
  stye: {words: [stye, hordeolum], of: [eye disease, infection], codes: ["H00.0", "397513003"]}
  uveitis: {words: [uveitis], kinds: [iritis|anterior uveitis], of: [eye disease], codes: ["H20", "H30", "H44.11", "H44.13", "128473001", "65074000"]}
  retinal detachment: {words: [retinal detachment, detached retina], of: [eye disease], codes: ["H33.0", "H33.2", "H33.4", "H33.8", "42059000"]}
  keratoconus: {words: [keratoconus], of: [eye disease], codes: ["H18.6", "65636009"]}
  myopia: {words: [myopia], of: [eye disease], codes: ["H44.2", "H52.1", "57190000"]}
  astigmatism: {words: [astigmatism], of: [eye disease], codes: ["H52.2", "82649003"]}
  amblyopia: {words: [amblyopia], of: [eye disease], see: [lazy eye], codes: ["H53.00", "H53.01", "H53.02", "H53.03", "387742006"]}
  strabismus: {words: [strabismus], includes: [esotropia, exotropia], of: [eye disease], see: [squint], codes: ["H49.8", "H49.9", "H50", "22066006"]}
  cholera: {words: [cholera], of: [infection], codes: ["A00", "63650001"]}
  Japanese encephalitis: {words: [japanese encephalitis], of: [infection], codes: ["A83.0"]}

procedures:
  home health care: {words: [home health care, home health], see: [home visit]}
  colonoscopy: {words: [colonoscopy, koloskopie, darmspiegelung, c scope, cscope, colo], codes: ["73761001", "444783004"], cpt: ["45378", "45380", "45381",
    "45384", "45385", "G0105", "G0121", "44388", "45379", "45382", "45386", "45388", "45390", "45398"]}
  sigmoidoscopy: {words: [sigmoidoscopy, flexible sigmoidoscopy, flex sig, flexi sig], codes: ["44441009", "24420007"], cpt: ["45330", "45331", "45333",
    "45338", "G0104"]}
  upper endoscopy: {words: [upper endoscopy, egd, ogd, gastroscopy, esophagogastroduodenoscopy, oesophagogastroduodenoscopy, magenspiegelung,
    upper gi endoscopy], codes: ["76009000"], cpt: ["43235", "43239", "43236", "43244", "43248", "43249", "43251", "43255"]}
  mammogram: {words: [mammogram, mammo, mammography, mammographie, mmg], includes: [breast tomosynthesis, dbt breast, dbt bilateral], codes: ["71651007",
    "24623002", "241055006"], cpt: ["77063", "77065", "77066", "77067", "77061", "77062", "G0202", "G0204", "G0206", "G0279"]}
  Pap smear: {words: [pap smear, pap, pap test, cervical smear, smear test, cervical screening, cervical cytology, pap abstrich,
    cytopathology procedure preparation of smear genital source, liquid based cytology, liquid based pap, liquid based pap smear, liquid based pap test, cst,
    cervical screen], includes: [papanicolaou, pap liquid based, pap smear liquid based, pap test liquid based, cervical smear liquid based,
    cervical cytology liquid based, thinprep pap, surepath pap], excludes: [pap therapy, pap titration, auto pap, contraction stress], see: [cytopathology,
    cytology, thinprep, surepath, gyn cytology], codes: ["171149006"], cpt: ["88141", "88142", "88164", "88175", "Q0091", "88143", "88147", "88148", "88150",
    "88165", "88174", "G0123", "G0145"]}
  ECG: {words: [ecg, ekg, electrocardiogram, electrocardiography, elektrokardiogramm], includes: [electrocardiographic], shown-by: [QTc interval],
    codes: ["29303009"], cpt: ["93000",
    "93005", "93010"]}
  echocardiogram: {words: [echocardiogram, echo, echocardiography, heart ultrasound, cardiac ultrasound, echokardiographie, cardiac echo],
    kinds: [tee|transesophageal echo|transesophageal echocardiogram|transesophageal echocardiography|echocardiography transesophageal,
    tte|transthoracic echo|transthoracic echocardiogram|transthoracic echocardiography|echocardiography transthoracic], shown-by: [Ejection fraction],
    codes: ["40701008", "433236007", "105376000"], cpt: ["93303", "93306", "93307", "93308", "93312", "93304"]}
  stress test: {words: [stress test, cardiac stress test], kinds: [exercise stress test|treadmill test|exercise tolerance test|belastungs ekg|ett],
    includes: [cardiovascular stress testing, stress echocardiography, stress echo, nuclear stress, myocardial perfusion, lexiscan mpi, bruce protocol],
    excludes: [non stress, fetal], see: [myocardial perfusion, mpi, lexiscan], codes: ["76746007", "165079009"], cpt: ["93015", "93016", "93017", "93018",
    "93350", "93351", "78451", "78452"]}
  Holter monitor: {words: [holter monitor, holter, ambulatory ecg, langzeit ekg], see: [zio, event monitor], cpt: ["93224", "93227"], codes: ["427047002"]}
  cardiac catheterization: {words: [cardiac catheterization, cardiac catheterisation, cardiac cath, heart cath, herzkatheter, cath, angiogram],
    kinds: [left heart cath|lhc|left heart catheterization], see: [pci, percutaneous coronary, angioplasty, stent], codes: ["41976001", "33367005"],
    cpt: ["93452", "93454", "93458", "93459", "93453", "93455", "93456", "93457", "93460", "93461"], excludes: [ct coronary]}
  coronary angiography: {words: [coronary angiography, coronary angiogram, coronary angio], includes: [angiography of coronary artery],
    of: [cardiac catheterization], see: [cath, catheterization, catheterisation, pci, percutaneous coronary, angioplasty, stent, ct coronary],
    codes: ["33367005"], cpt: ["93454", "93455", "93456", "93457", "93458", "93459", "93460", "93461"], excludes: [ct coronary]}
  coronary angioplasty: {words: [coronary angioplasty, pci, percutaneous coronary intervention, ptca], includes: [coronary stent, stent in coronary artery],
    see: [stent], codes: ["Z95.5", "Z98.61", "415070008", "41339005", "36969009", "11101003"], cpt: ["92920", "92928", "92924", "92933", "92937", "92941",
    "92943"]}
  coronary bypass: {words: [coronary bypass, cabg, coronary artery bypass, coronary artery bypass graft, heart bypass, bypass], codes: ["I25.70", "I25.71",
    "I25.72", "I25.73", "I25.79", "I25.810", "Z95.1", "232717009", "399261000", "418824004"], cpt: ["33510", "33533", "33534", "33535", "33511", "33512",
    "33513", "33514", "33516", "33536"], includes: [aortocoronary bypass], excludes: [gastric bypass]}
  cardioversion: {words: [cardioversion, kardioversion, cardioverted, dccv], codes: ["250980009", "180325003"], cpt: ["92960"]}
  pacemaker insertion: {words: [pacemaker insertion, pacemaker implantation, schrittmacherimplantation, pacemaker placement],
    includes: [insertion of pacemaker, implantation of cardiac pacemaker, ppm insertion, ppm placement, ppm implant], codes: ["Z95.0", "307280005"],
    cpt: ["33206", "33207", "33208"]}
  X-ray: {words: [x ray, xray, radiograph, radiography, plain film, röntgen], includes: [cxr, xr chest, xr abdomen, xr pelvis, xr spine, xr lumbar,
    xr cervical, xr shoulder, xr elbow, xr wrist, xr hand, xr hip, xr knee, xr ankle, xr foot], excludes: [absorptiometry], cpt: ["71045", "71046", "72100",
    "73030", "73110", "73502", "73560", "73562", "73610", "73630", "72040", "72050", "72070", "72110", "72170", "73080", "73130", "73564", "74018", "74019"],
    codes: ["168537006"], kinds: [kub]}
  chest X-ray: {words: [chest x ray, cxr, chest xray, chest radiograph, chest film, röntgen thorax], includes: [x ray of chest, xr chest],
    codes: ["399208008"], cpt: ["71045", "71046", "71047", "71048"]}
  CT scan: {words: [ct scan, ct, cat scan, computed tomography, computertomographie], kinds: [ldct|low dose ct|low dose chest ct], includes: [cta, ctpa,
    computerized axial tomography], codes: ["77477000"], cpt: ["70450", "71250", "71260", "71271", "74176", "74177", "74178", "70460", "70470", "70486",
    "71270", "72125", "72131", "74150", "74160", "75571"]}
  MRI: {words: [mri, mri scan, magnetic resonance imaging, mrt, kernspintomographie], includes: [magnetic resonance, mr brain, mr head, mr spine, mr lumbar,
    mr cervical, mr abdomen, mr pelvis, mr knee, mr shoulder], see: [mra, mrcp], codes: ["113091000"], cpt: ["70551", "70553", "72141", "72148", "73221",
    "73721", "70552", "72146", "72156", "72158", "73222", "73718", "74181", "74183", "77049"]}
  ultrasound: {words: [ultrasound, sonogram, ultrasonography, sonography, ultrasound scan, ultraschall, sonographie, sono], includes: [echography, us],
    excludes: [certificate], see: [doppler, duplex, echo, echocardiogram, echocardiography, fetal anatomy], codes: ["16310003"], cpt: ["76536", "76700",
    "76705", "76770", "76805", "76830", "76856", "76641", "76642", "76775", "76801", "76811", "76815", "76816", "76817", "76870"],
    kinds: [tvus|transvaginal ultrasound]}
  PET scan: {words: [pet scan, positron emission tomography], codes: ["82918005"], cpt: ["78814", "78815", "78816"], kinds: [pet ct]}
  bone density scan: {words: [bone density scan, dexa, dxa, dexa scan, dxa scan, bone densitometry, knochendichtemessung, bone density test],
    includes: [absorptiometry, bone density], shown-by: [Bone density T-score, Hip T-score, Spine T-score],
    codes: ["312681000"], cpt: ["77080", "77081", "77085"]}
  spirometry: {words: [spirometry, spirometrie, spiro, spiro test, spiro result], see: [respiratory function, pulmonary function], shown-by: [FEV1, FVC,
    FEV1/FVC ratio], codes: ["127783003"], cpt: ["94010", "94060"]}
  lung function test: {words: [lung function test, pulmonary function test, pft, lungenfunktionstest], includes: [spirometry,
    measurement of respiratory function], shown-by: [FEV1, FVC, FEV1/FVC ratio], codes: ["23426006", "127783003"], cpt: ["94010", "94060", "94726", "94729"]}
  sleep study: {words: [sleep study, schlaflabor], kinds: [hsat|home sleep test|home sleep apnea test], shown-by: [Apnea-hypopnea index], codes: ["60554003"],
    cpt: ["95800", "95806", "95810", "95811"]}
  polysomnography: {words: [polysomnography, polysomnogram, psg], of: [sleep study], see: [sleep study, sleep test, hsat], shown-by: [Apnea-hypopnea index],
    codes: ["60554003"], cpt: ["95810", "95811"]}
  EEG: {words: [eeg, electroencephalogram, electroencephalography], codes: ["54550000"], cpt: ["95816", "95819"]}
  biopsy: {words: [biopsy, biopsie], codes: ["86273004"], cpt: ["11102", "11104", "11106", "19083", "55700", "58100", "38221", "47000", "50200"]}
  eye exam: {words: [eye exam, eyes checked, eyes tested, eye check, eye examination, augenuntersuchung], includes: [ophthalmic examination, retinal exam,
    ophthalmology exam, optometry exam, visual field, tonometry, refraction, slit lamp], see: [eye, retina, vision, visual acuity, ophthalmology, optometry],
    codes: ["36228007"], cpt: ["92002", "92004", "92012", "92014", "92015", "92083"]}
  retinal exam: {words: [retinal exam, diabetic eye exam, dm eye exam, retinal screening], kinds: [dilated eye exam|dilated fundus exam,
    retinal photos|fundus photos|retinal photography|fundus photography], includes: [diabetic retinopathy screening, fundoscopy, retinal examination,
    retinal photo, optical coherence tomography, oct retina, oct macula, retinal oct, macular oct, diabetic eye screening, diabetic retinascreen],
    codes: ["134395001", "722161008"], cpt: ["92134", "92227", "92228", "92229", "92250"]}
  foot exam: {words: [foot exam, feet checked, foot examination, foot check, fußuntersuchung], kinds: [monofilament exam|monofilament test],
    includes: [examination of foot], codes: ["401191002"]}
  appendectomy: {words: [appendectomy, appendicectomy, appendix removal, appendix removed, appendix out, appendektomie, appy],
    includes: [excision of appendix], codes: ["80146002", "6025007", "428251008"], cpt: ["44950", "44970", "44960"],
    see: [absence of other specified parts of digestive tract], kinds: [lap appy|laparoscopic appendectomy|laparoscopic appendicectomy]}
  cholecystectomy: {words: [cholecystectomy, gallbladder removal, gallbladder removed, gallbladder out, gallbladder surgery, cholezystektomie, chole],
    includes: [removal of gallbladder], codes: ["38102005", "45595009", "428882003"], cpt: ["47562", "47563", "47600", "47564", "47605", "47610"],
    see: [absence of other specified parts of digestive tract, absence of gallbladder], kinds: [lap chole|laparoscopic cholecystectomy]}
  hysterectomy: {words: [hysterectomy, hysterektomie], kinds: [tah, tvh, tlh, lavh], codes: ["Z90.710", "Z90.711", "236886002", "116140006", "116143008",
    "265056007", "161800001"], cpt: ["58150", "58260", "58570", "58571", "58152", "58180", "58262", "58290", "58541", "58542", "58550", "58552", "58572",
    "58573"], includes: [absence of both cervix and uterus, absence of uterus with remaining cervical stump], see: [absence of uterus, absence of cervix]}
  cesarean section: {words: [cesarean section, caesarean section, c section, cesarean, caesarean, kaiserschnitt, csection], codes: ["O34.21", "O82",
    "11466000", "177141003", "274130007"], cpt: ["59510", "59514", "59515", "59618", "59620"], includes: [cesarean delivery],
    kinds: [lscs|ltcs|lower segment caesarean section|lower segment cesarean section|low transverse cesarean section]}
  tubal ligation: {words: [tubal ligation, tubes tied, tubenligatur, btl, sterilized, sterilization], includes: [ligation of fallopian tube,
    ligation of bilateral fallopian tubes], see: [vasectomy, sterilization, salpingectomy, hysterectomy], codes: ["Z98.51", "287664005"], cpt: ["58600",
    "58670", "58671", "58605", "58611", "58615"]}
  vasectomy: {words: [vasectomy, vasektomie], excludes: [reversal], codes: ["Z98.52", "22523008"], cpt: ["55250"]}
  tonsillectomy: {words: [tonsillectomy, tonsil removal, tonsils removed, tonsils out, tonsillektomie], kinds: [t&a, t and a], includes: [adenotonsillectomy],
    codes: ["173422009", "28913000"], cpt: ["42820", "42821", "42825", "42826"]}
  hernia repair: {words: [hernia repair, herniorrhaphy, hernia surgery], includes: [hernioplasty, repair of inguinal hernia, repair of umbilical hernia],
    codes: ["50465008"], cpt: ["49505", "49650", "49507", "49520", "49585", "49651", "49560"]}
  knee replacement: {words: [knee replacement, knee replaced, knee arthroplasty, knie tep], includes: [replacement of knee, total knee, artificial knee joint],
    codes: ["Z96.65", "609588000", "19063003", "443681002", "443682009"], cpt: ["27446", "27447", "27486", "27487"], see: [artificial knee]}
  total knee replacement: {words: [total knee replacement, total knee arthroplasty, tkr, tka], includes: [total knee, total replacement of knee],
    of: [knee replacement], see: [knee replacement, knee arthroplasty, artificial knee], codes: ["609588000", "443681002", "443682009"], cpt: ["27447"]}
  hip replacement: {words: [hip replacement, hip replaced, hip arthroplasty, hüft tep], includes: [replacement of hip, total hip, artificial hip joint],
    see: [hemiarthroplasty, artificial hip], codes: ["Z96.64", "52734007", "397956004"], cpt: ["27130", "27132", "27134"]}
  total hip replacement: {words: [total hip replacement, total hip arthroplasty, thr, tha], includes: [total hip, total replacement of hip],
    of: [hip replacement], see: [hip replacement, hip arthroplasty, hemiarthroplasty, artificial hip], codes: ["52734007"], cpt: ["27130", "27132"]}
  cataract surgery: {words: [cataract surgery, cataract extraction, cataract removal, kataraktoperation, cataracts removed, cataracts done],
    includes: [extraction of cataract, cataract extr], see: [intraocular lens, iol, pseudophakia], codes: ["Z98.4", "110473004"], cpt: ["66982", "66984",
    "66983"], kinds: [phaco|phacoemulsification]}
  mastectomy: {words: [mastectomy, mastektomie], excludes: [partial, segmental], see: [lumpectomy, mastectomy, absence of breast], cpt: ["19303", "19307",
    "19305", "19306"], codes: ["Z90.1", "172043006", "27865001", "384723003"]}
  lumpectomy: {words: [lumpectomy, breast conserving surgery], includes: [partial mastectomy, mastectomy partial, segmental mastectomy], codes: ["392021009"],
    cpt: ["19301", "19302"], see: [wide local excision]}
  prostatectomy: {words: [prostatectomy, prostatektomie], kinds: [ralp], see: [turp, absence of other genital organ], codes: ["90470006", "26294005"],
    cpt: ["55866", "55840", "55842", "55845"]}
  bariatric surgery: {words: [bariatric surgery, weight loss surgery], kinds: [gastric banding|gastric band|lap band], includes: [roux en y], codes: ["O99.84",
    "Z98.84", "430715008", "427074001"], cpt: ["43644", "43775", "43645", "43770", "43846"]}
  gastric bypass: {words: [gastric bypass], kinds: [rygb|roux en y gastric bypass], of: [bariatric surgery], see: [bariatric, roux en y], cpt: ["43644",
    "43645", "43846"]}
  sleeve gastrectomy: {words: [sleeve gastrectomy, gastric sleeve], of: [bariatric surgery], see: [bariatric], codes: ["427074001"], cpt: ["43775"]}
  dialysis: {words: [dialysis, dialyse, dialyzed], kinds: [hemodialysis|haemodialysis|hd, peritoneal dialysis], codes: ["Z99.2", "108241001", "302497006",
    "265764009", "71192002"], cpt: ["90935", "90937", "90945", "90947"]}
  kidney transplant: {words: [kidney transplant, renal transplant, nierentransplantation], includes: [transplant of kidney, kidney transplantation],
    excludes: [awaiting, referral, evaluation], codes: ["T86.1", "Z94.0", "70536003"], cpt: ["50360", "50365"]}
  chemotherapy: {words: [chemotherapy, chemo, chemotherapie], codes: ["Z51.11", "Z92.21", "367336001", "703423002"]}
  radiation therapy: {words: [radiation therapy, radiotherapy, strahlentherapie, xrt, radiation], includes: [teleradiotherapy, brachytherapy], codes: ["Z51.0",
    "Z92.3"], see: [irradiation]}
  blood transfusion: {words: [blood transfusion, transfusion, bluttransfusion, transfused], codes: ["116859006"], cpt: ["36430"]}
  physical therapy: {words: [physical therapy, physiotherapy, physio, physiotherapie], codes: ["91251008"], see: [movement therapy, exercise therapy,
    therapeutic exercise, manual therapy, rehabilitation, rehab, gait training, pt eval, pt evaluation], cpt: ["97161", "97162", "97163", "97164"]}
  joint replacement: {words: [joint replacement, arthroplasty, joints replaced], includes: [tka, tkr, tha, thr, knee replacement, hip replacement,
    shoulder replacement, replacement of knee, replacement of hip], codes: ["Z47.1", "Z96.6"], cpt: ["23472"], see: [orthopedic joint implant]}
  sutures: {words: [sutures, stitches, suturing]}
  ablation: {words: [ablation, ablated]}
  paracentesis: {words: [paracentesis], cpt: ["49082", "49083"]}
  carotid ultrasound: {words: [carotid ultrasound, carotid duplex, carotid doppler], of: [ultrasound], cpt: ["93880"]}
  abdominal ultrasound: {words: [abdominal ultrasound, abdomen ultrasound, ultrasound of the abdomen, belly ultrasound], includes: [ultrasound of abdomen,
    ultrasonography of abdomen, ultrasound abdomen, us abdomen, ruq ultrasound, ultrasound ruq], cpt: ["76700", "76705"], codes: ["45036003"]}
  intubation: {words: [intubation, intubated], includes: [endotracheal], codes: ["52765003"], cpt: ["31500"]}
  oxygen therapy: {words: [oxygen therapy, oxygen, supplemental oxygen, supplemental o2],
    kinds: [home oxygen|home o2|on oxygen|on o2|dependence on supplemental oxygen|long term oxygen therapy], codes: ["Z99.81", "57485005"],
    see: [o2 concentrator, oxygen concentrator]}
  bronchoscopy: {words: [bronchoscopy], codes: ["10847001"], cpt: ["31622", "31624", "31625", "31628"]}
  cystoscopy: {words: [cystoscopy, cysto], cpt: ["52000"], codes: ["24139008"]}
  arthroscopy: {words: [arthroscopy], kinds: [knee scope, shoulder scope], includes: [arthroscopic], cpt: ["29827", "29880", "29881"], codes: ["13714004"]}
  thyroidectomy: {words: [thyroidectomy], cpt: ["60240", "60252", "60254"], codes: ["13619001"], kinds: [hemithyroidectomy|thyroid lobectomy],
    see: [postprocedural hypothyroidism, postsurgical hypothyroidism]}
  splenectomy: {words: [splenectomy, spleen removed, spleen removal], codes: ["Z90.81", "234319005"], cpt: ["38100", "38120"], see: [asplenia,
    absence of spleen]}
  lumbar puncture: {words: [lumbar puncture, spinal tap, lp], codes: ["277762005"], cpt: ["62270"]}
  polypectomy: {words: [polypectomy, polyps removed, polyp removal], cpt: ["45384", "45385"]}
  ear tubes: {words: [ear tubes, tympanostomy, grommets, pe tubes], includes: [grommet, ear tube, myringotomy with tube, myringotomy and tube], cpt: ["69433",
    "69436"], see: [myringotomy]}
  thrombectomy: {words: [thrombectomy]}
  hearing test: {words: [hearing test, hearing checked, hearing tested, audiogram, hearing exam, hearing screen], includes: [hearing examination,
    hearing screening, audiometry], cpt: ["92551", "92552", "92557"], see: [oae, otoacoustic]}
  allergy test: {words: [allergy test, allergy testing, allergy screening], kinds: [ige|rast], includes: [skin prick]}
  tuberculosis test: {words: [tuberculosis test, tb test, tb testing, tested for tb, tb screen, tb screening, screened for tb, screened for tuberculosis],
    kinds: [ppd|tuberculin|mantoux|tb skin test, quantiferon|igra|t spot|tb blood test|quantiferon gold|quantiferon tb gold], includes: [test for tuberculosis,
    tuberculosis screening, quantiferon gold, quantiferon tb gold, quantiferon tb gold plus, interferon gamma release assay, tuberculin skin test,
    mantoux test]}
  hospice care: {words: [hospice care, hospice], see: [palliative], codes: ["385763009"]}
  palliative care: {words: [palliative care, palliative], see: [hospice], codes: ["Z51.5", "103735009"]}
  occupational therapy: {words: [occupational therapy, ot], codes: ["84478008"], cpt: ["97165", "97166", "97167", "97168"]}
  speech therapy: {words: [speech therapy], includes: [speech and language therapy], cpt: ["92507"]}
  medication reconciliation: {words: [medication reconciliation, medication review, med review, do a med rec, med rec], see: [documentation of current medications],
    codes: ["430193006"]}
  colorectal cancer screening: {words: [colorectal cancer screening, colon cancer screening, crc screening, colon screening, bowel screening,
    bowel cancer screening, colorectal screening], includes: [colonoscopy, sigmoidoscopy, occult blood, colonography, stool dna, cologuard, fobt,
    fecal immunochemical, fit test, bowelscreen, faecal immunochemical, faecal occult blood], cpt: ["81528", "82270", "82274", "74263", "G0328"]}
  breast cancer screening: {words: [breast cancer screening, breast screening], includes: [mammography, mammogram, mammo, breastscreen, breastcheck],
    see: [breast]}
  lung cancer screening: {words: [lung cancer screening, lung screening, ldct, low dose ct, low dose chest ct, screening ct, lung cancer screening ct,
    lung screening ct], includes: [ct chest for screening, ct chest screening, low dose computed tomography, lung cancer screen], see: [chest, thorax, lung],
    cpt: ["71271", "G0297"]}
  AAA screening: {words: [aaa screening, aaa screen, aaa ultrasound, aneurysm screening, abdominal aortic aneurysm screening, aortic ultrasound],
    includes: [ultrasound of abdominal aorta, ultrasound aorta], see: [aorta, aortic, aaa, abdomen, abdominal], cpt: ["76706"]}
  cervical cancer screening: {words: [cervical cancer screening], includes: [pap smear, pap test, cervical smear, cervical cytology, cytopathology, hpv test,
    cervicalcheck],
    see: [hpv, colposcopy]}
  childbirth: {words: [childbirth, given birth, give birth, gave birth, deliver, delivered a baby], kinds: [vbac, vaginal delivery|nsvd|svd, cesarean],
    includes: [delivery], cpt: ["59400", "59409", "59410", "59610", "59612"], codes: ["11466000"]}
  termination of pregnancy: {words: [termination of pregnancy, abortion, induced abortion, elective abortion], includes: [induced termination],
    see: [miscarriage, abortion], codes: ["386639001"]}
  nursing home care: {words: [nursing home, snf, skilled nursing facility, care home, skilled nursing, nursing home care]}
  HER2 test: {words: [her2, her 2 neu], includes: [human epidermal growth factor receptor 2]}
  endoscopy: {words: [endoscopy, scope, scoped], includes: [colonoscopy, sigmoidoscopy, gastroscopy, esophagogastroduodenoscopy, egd], see: [ercp,
    hysteroscopy], codes: ["423827005"]}
  bone scan: {words: [bone scan, bone scintigraphy], see: [dexa, dxa, bone density], cpt: ["78300", "78305", "78306"]}
  iron infusion: {words: [iron infusion], includes: [ferinject, injectafer, venofer, monofer, ferric carboxymaltose, iron sucrose]}
  MR enterography: {words: [mr enterography, mri enterography, mre], includes: [small bowel mri, mri small bowel], of: [MRI], excludes: [swab, screen]}
  CT angiography: {words: [ct angiography, ct angiogram, cta, ct angio], kinds: [ctpa|ct pulmonary angiogram|ct pulmonary angiography],
    includes: [computed tomography angiography], see: [computed tomography], cpt: ["70496", "70498", "71275", "74174", "75574"]}
  cardiac rehabilitation: {words: [cardiac rehabilitation, cardiac rehab], codes: ["313395003"], cpt: ["93797", "93798"]}
  pulmonary rehabilitation: {words: [pulmonary rehabilitation, pulmonary rehab, pulm rehab], codes: ["15081005"], cpt: ["G0424"]}
  valve replacement: {words: [valve replacement, valve replaced], includes: [valve implantation, replacement of aortic valve, replacement of mitral valve,
    prosthetic heart valve], see: [valve], codes: ["Z95.2", "Z95.3", "Z95.4", "34068001", "53059001"], cpt: ["33430"]}
  aortic valve replacement: {words: [aortic valve replacement, avr],
    kinds: [tavr|tavi|transcatheter aortic valve replacement|transcatheter aortic valve implantation], includes: [replacement of aortic valve],
    of: [valve replacement], codes: ["26212005", "773996000"], cpt: ["33405", "33361", "33362"], see: [prosthetic heart valve, xenogenic heart valve]}
  valve surgery: {words: [valve surgery], includes: [valve replacement, aortic valve replacement, valve repair, valvuloplasty, mitraclip]}
  transplant: {words: [transplant, organ transplant, transplanted], includes: [transplant of, renal transplant, kidney transplant, liver transplant,
    heart transplant, lung transplant, marrow transplant], see: [transplant, transplantation], codes: ["Z94.1", "Z94.2", "Z94.3", "Z94.4", "Z94.81", "Z94.82",
    "Z94.83", "Z94.84"]}
  bone marrow biopsy: {words: [bone marrow biopsy, bone marrow aspirate, marrow biopsy], see: [bone marrow], cpt: ["38221", "38222"]}
  mechanical ventilation: {words: [mechanical ventilation, ventilated, ventilator, vent], includes: [artificial respiration, controlled ventilation],
    see: [intubation], codes: ["Z99.11", "40617009"]}
  psychotherapy: {words: [psychotherapy, talk therapy],
    kinds: [cbt|cognitive behavioral therapy|cognitive and behavioral therapy|cognitive behavioural therapy], includes: [behavioral therapy, behavior therapy],
    see: [counseling], codes: ["75516001", "228557008"], cpt: ["90832", "90834", "90837"]}
  amputation: {words: [amputation], codes: ["Z47.81", "Z89.0", "Z89.1", "Z89.20", "Z89.21", "Z89.22", "Z89.4", "Z89.51", "Z89.61", "Z89.9", "81723002"],
    see: [absence of left leg, absence of right leg, absence of left foot, absence of right foot, absence of limb, amputee]}
  colposcopy: {words: [colposcopy, colpo], cpt: ["57452", "57454", "57455", "57456"], codes: ["392003006"]}
  circumcision: {words: [circumcision, circumcised], cpt: ["54150", "54160", "54161"], codes: ["72310004"]}
  throat culture: {words: [throat culture], excludes: [group b], see: [strep, throat]}
  strep test: {words: [strep test, throat swab], kinds: [rapid strep], includes: [throat culture], excludes: [group b], cpt: ["87880"]}
  dental exam: {words: [dental exam, dental check], kinds: [dental cleaning], includes: [dental examination, dental consultation, dental care,
    oral examination], see: [dental]}
  amniocentesis: {words: [amniocentesis, amnio], see: [amniotic], codes: ["34536000"], cpt: ["59000"]}
  blood smear: {words: [blood smear, peripheral smear, blood film]}
  group B strep test: {words: [group b strep, gbs, gbs swab, group b strep test], includes: [group b streptococcus, group b antigen]}
  rehabilitation: {words: [rehabilitation, rehab], see: [physical therapy, occupational therapy, skilled nursing], codes: ["52052004"]}
  heart surgery: {words: [heart surgery, cardiac surgery], includes: [coronary artery bypass, cabg, valve replacement, valve repair, heart transplant,
    aortic valve replacement], see: [ablation, coronary, pacemaker, valve]}
  open heart surgery: {words: [open heart surgery], includes: [coronary bypass, heart transplant], see: [valve, tavr, avr, sternotomy, septal],
    codes: ["2598006"]}
  adenoidectomy: {words: [adenoidectomy, adenoids out, adenoids removed], includes: [t&a, t and a, adenotonsillectomy], cpt: ["42820", "42821", "42830",
    "42831"], codes: ["119954001", "28913000"]}
  TURP: {words: [turp, transurethral resection of prostate, transurethral resection of the prostate], cpt: ["52601"], codes: ["90199006"]}
  oophorectomy: {words: [oophorectomy, ovaries removed, ovaries out], kinds: [bso], codes: ["Z90.72", "83152002"], cpt: ["58720", "58940"],
    see: [absence of ovaries, absence of ovary]}
  dilation and curettage: {words: [dilation and curettage, d&c, d and c, dilatation and curettage], cpt: ["58120"], see: [erpc], codes: ["13091001"]}
  LEEP: {words: [leep, lletz, large loop excision of transformation zone, loop electrosurgical excision procedure], cpt: ["57522", "57460", "57461"]}
  IUD insertion: {words: [iud insertion, iud placement, ius insertion, iucd insertion, iud fitting, ius fitting],
    includes: [insertion of intrauterine contraceptive device, insertion of intrauterine device, mirena insertion, kyleena insertion], cpt: ["58300"],
    see: [coil], codes: ["65200003"]}
  carpal tunnel release: {words: [carpal tunnel release, carpal tunnel surgery], cpt: ["64721", "29848"], codes: ["47534009"]}
  rotator cuff repair: {words: [rotator cuff repair, rotator cuff surgery], cpt: ["29827", "23410", "23412"]}
  ACL reconstruction: {words: [acl reconstruction, acl repair, acl surgery], cpt: ["29888"]}
  meniscectomy: {words: [meniscectomy], cpt: ["29880", "29881"]}
  back surgery: {words: [back surgery, spine surgery, spinal surgery], includes: [laminectomy, discectomy, diskectomy, microdiscectomy, spinal fusion,
    lumbar fusion, kyphoplasty, vertebroplasty, foraminotomy, laminotomy, hemilaminectomy], see: [spine, spinal, lumbar, vertebral, decompression, fusion,
    arthrodesis, postlaminectomy], cpt: ["63030"]}
  laminectomy: {words: [laminectomy], cpt: ["63047", "63005", "63017", "63045"], codes: ["387731002"]}
  discectomy: {words: [discectomy, diskectomy], kinds: [microdiscectomy]}
  spinal fusion: {words: [spinal fusion], kinds: [acdf, lumbar fusion, cervical fusion], cpt: ["22551", "22558", "22612", "22630", "22633"],
    see: [arthrodesis]}
  fracture fixation: {words: [fracture fixation], kinds: [orif|open reduction and internal fixation|open reduction internal fixation]}
  colectomy: {words: [colectomy, colon resection], includes: [hemicolectomy, sigmoidectomy, excision of colon], cpt: ["44140", "44143", "44145", "44160",
    "44204", "44205", "44207"], codes: ["23968004"], see: [absence of other specified parts of digestive tract, colostomy, ileostomy, bowel resection]}
  nephrectomy: {words: [nephrectomy], codes: ["Z90.5", "108022006", "175905003"], cpt: ["50220", "50230", "50545", "50546"], see: [absence of kidney,
    solitary kidney]}
  lithotripsy: {words: [lithotripsy], codes: ["133864008"], cpt: ["50590", "52353", "52356"],
    kinds: [eswl|shock wave lithotripsy|shockwave lithotripsy|lithotripsy extracorporeal shock wave]}
  endarterectomy: {words: [endarterectomy], codes: ["66951008"], cpt: ["35301"]}
  hemorrhoidectomy: {words: [hemorrhoidectomy, haemorrhoidectomy], codes: ["24496007"], cpt: ["46250", "46255", "46260"]}
  septoplasty: {words: [septoplasty], cpt: ["30520"]}
  Mohs surgery: {words: [mohs surgery, mohs], cpt: ["17311", "17313"]}
  LASIK: {words: [lasik]}
  wisdom tooth removal: {words: [wisdom tooth removal, wisdom teeth, wisdom teeth out, wisdom teeth removed]}
  incision and drainage: {words: [incision and drainage, i&d, i and d], cpt: ["10060", "10061"], codes: ["56783008"]}
  joint injection: {words: [joint injection], includes: [knee injection, shoulder injection, hip injection], see: [kenalog, steroid injection,
    cortisone injection, arthrocentesis]}
  cryotherapy: {words: [cryotherapy, cryo], codes: ["26782000"], includes: [liquid nitrogen, cryosurgery], see: [ln2, destruction]}
  electromyography: {words: [electromyography, emg]}
  celiac screen: {words: [celiac screen, coeliac screen, celiac test, coeliac test, tested for celiac, tested for coeliac, screened for celiac,
    screened for coeliac, celiac serology, coeliac serology], includes: [tissue transglutaminase, ttg iga, endomysial], see: [celiac, coeliac],
    shown-by: [Tissue transglutaminase IgA]}
  ambulatory blood pressure monitoring: {words: [ambulatory blood pressure monitoring, ambulatory blood pressure monitor, abpm, ambulatory bp monitoring],
    see: [blood pressure monitor, bp monitor], cpt: ["93784"]}
  ERCP: {words: [ercp, endoscopic retrograde cholangiopancreatography], codes: ["386718000"], cpt: ["43260", "43262", "43264"]}
  hysteroscopy: {words: [hysteroscopy], includes: [hysteroscopic], codes: ["233545006"], cpt: ["58555", "58558", "58563"]}
  myomectomy: {words: [myomectomy], codes: ["42010004"], cpt: ["58140", "58145", "58545"]}
  salpingectomy: {words: [salpingectomy], see: [salpingo oophorectomy, bso, absence of other genital organ], cpt: ["58700"]}
  parathyroidectomy: {words: [parathyroidectomy], codes: ["53304009"]}
  orchidectomy: {words: [orchidectomy, orchiectomy], cpt: ["54520", "54530"], see: [absence of other genital organ]}
  orchidopexy: {words: [orchidopexy, orchiopexy], codes: ["85419002"], cpt: ["54640"]}
  vitrectomy: {words: [vitrectomy], codes: ["75732000"], cpt: ["67036"]}
  trabeculectomy: {words: [trabeculectomy], cpt: ["66170"]}
  bunionectomy: {words: [bunionectomy, bunion surgery], see: [hallux valgus, bunion], cpt: ["28292", "28296"]}
  rhinoplasty: {words: [rhinoplasty], includes: [septorhinoplasty], cpt: ["30400", "30420"]}
  ear syringing: {words: [ear syringing, ear irrigation, ear lavage, cerumen lavage, cerumen irrigation], see: [microsuction, cerumen, ear wax],
    cpt: ["69209"]}
  nerve conduction study: {words: [nerve conduction study, nerve conduction test], see: [emg, electromyography, ncs], includes: [ncs emg, emg ncs]}
  urodynamics: {words: [urodynamics, urodynamic study], cpt: ["51728", "51729"]}

vaccines:
  influenza: {words: [influenza, flu, flu shot, flu jab, grippe, grippeimpfung], includes: [fluzone, fluarix, flulaval, fluad, flublok, flucelvax, flumist,
    afluria, iiv, iiv3, iiv4, laiv, qiv, influvac, vaxigrip, fluenz, fluquadri, fluviral, efluelda], excludes: [haemophilus, hib], codes: ["15", "16", "88",
    "111", "135", "140", "141", "144", "149", "150", "153", "155", "158", "161", "168", "171", "185", "186", "197", "205", "320", "151", "166", "194", "200",
    "201", "202", "231", "331", "333"]}
  COVID-19: {words: [covid 19, covid, covid19, coronavirus, sars cov 2, corona], includes: [comirnaty, spikevax, nuvaxovid, vaxzevria], codes: ["207", "208",
    "210", "211", "212", "213", "217", "218", "219", "221", "228", "229", "300", "301", "308", "309", "310", "311", "312", "313", "225", "226", "227", "230",
    "302", "500", "501", "502", "503", "504", "505", "506", "507", "508", "509", "510", "511", "512", "513", "514", "515", "516", "517", "518", "519", "520",
    "521"]}
  tetanus: {words: [tetanus, tetanus shot, lockjaw, wundstarrkrampf], includes: [td, tdap, dtap, dtp, dt, boostrix, adacel, infanrix, dpt, pediarix, pentacel,
    kinrix, quadracel, vaxelis, daptacel, tenivac, repevax, revaxis, hexaxim, hexyon, tetravac, pediacel, tripacel], excludes: [conjugate, immune globulin],
    codes: ["01", "09", "20", "28", "35", "50", "106", "107", "110", "112", "113", "115", "120", "130", "138", "139", "146", "22", "102", "132", "142", "170",
    "195", "196", "198"]}
  diphtheria: {words: [diphtheria, diphtherie], includes: [td, tdap, dtap, dtp, dt, boostrix, adacel, infanrix, dpt, pediarix, pentacel, kinrix, quadracel,
    vaxelis, daptacel, tenivac, repevax, revaxis, hexaxim, hexyon, tetravac, pediacel, tripacel], excludes: [conjugate, antitoxin], codes: ["01", "09", "20",
    "28", "50", "106", "107", "110", "113", "115", "120", "130", "138", "139", "146", "22", "102", "132", "170", "195", "196", "198"]}
  pertussis: {words: [pertussis, whooping cough, keuchhusten], includes: [tdap, dtap, dtp, boostrix, adacel, infanrix, dpt, pediarix, pentacel, kinrix,
    quadracel, vaxelis, daptacel, repevax, hexaxim, hexyon, tetravac, pediacel, tripacel], codes: ["01", "11", "20", "50", "106", "107", "110", "115", "120",
    "130", "146", "22", "102", "132", "170", "198"]}
  Tdap: {words: [tdap], includes: [boostrix, adacel], see: [diphtheria pertussis and tetanus, dpt, dtp, dtap], codes: ["115"]}
  DTaP: {words: [dtap], includes: [pediarix, pentacel, kinrix, quadracel, vaxelis, infanrix, daptacel, hexaxim, hexyon, tetravac, pediacel, tripacel],
    see: [diphtheria pertussis and tetanus, dpt, dtp, tdap], codes: ["20", "50", "106", "107", "110", "120", "130", "146", "132", "170"]}
  Td: {words: [td], codes: ["09", "113", "138", "139", "196"], includes: [tenivac]}
  MMR: {words: [mmr, measles mumps rubella, measles mumps and rubella], includes: [mmrv, mmrvaxpro, priorix], codes: ["03", "94"]}
  MMRV: {words: [mmrv, proquad, priorix tetra], of: [MMR], codes: ["94"]}
  measles: {words: [measles, masern], includes: [mmr, mmrv, proquad, priorix, mmrvaxpro], excludes: [german measles], codes: ["03", "04", "05", "94"]}
  mumps: {words: [mumps], includes: [mmr, mmrv, proquad, priorix, mmrvaxpro], codes: ["03", "07", "38", "94"]}
  rubella: {words: [rubella, german measles, röteln], includes: [mmr, mmrv, proquad, priorix, mmrvaxpro], codes: ["03", "04", "06", "38", "94"]}
  mpox: {words: [mpox, monkeypox, jynneos, imvanex], codes: ["206"]}
  varicella: {words: [varicella, chickenpox, chicken pox, varivax, windpocken], includes: [mmrv, proquad, varilrix, priorix tetra], excludes: [zoster,
    immune globulin], codes: ["21",
    "94"]}
  shingles: {words: [shingles, zoster, herpes zoster, gürtelrose], excludes: [immune globulin], codes: ["121", "187", "188"]}
  Shingrix: {words: [shingrix, rzv, zoster recombinant, recombinant zoster], includes: [zoster vaccine recombinant], of: [shingles], codes: ["187"]}
  Zostavax: {words: [zostavax, zoster live, live zoster], includes: [zoster vaccine live], of: [shingles], codes: ["121"]}
  pneumococcal: {words: [pneumococcal, pneumonia, pneumococcus, pneumokokken, pneumo], codes: ["33", "100", "109", "133", "152", "215", "216", "327"]}
  PCV: {words: [pcv, pneumococcal conjugate], includes: [pcv13, pcv15, pcv20, pcv21, synflorix], of: [pneumococcal], codes: ["100", "152", "177"]}
  Prevnar: {words: [prevnar, prevenar], includes: [pcv7, pcv13, pcv20], of: [PCV], codes: ["100"]}
  PCV13: {words: [pcv13, prevnar 13, prevenar 13], of: [pneumococcal], codes: ["133"]}
  PCV15: {words: [pcv15, vaxneuvance], of: [pneumococcal], codes: ["215"]}
  PCV20: {words: [pcv20, prevnar 20, prevenar 20], of: [pneumococcal], codes: ["216"]}
  PCV21: {words: [pcv21, capvaxive], of: [pneumococcal], codes: ["327"]}
  PPSV23: {words: [ppsv23, ppsv, ppv23, pneumovax, pneumovax 23, pneumococcal polysaccharide], of: [pneumococcal], codes: ["33"]}
  hepatitis A: {words: [hepatitis a, hep a, hepa], includes: [twinrix, havrix, vaqta, avaxim, ambirix, viatim, vivaxim], codes: ["31", "52", "83", "84", "85",
    "104", "169", "193"]}
  hepatitis B: {words: [hepatitis b, hep b, hepb, hbv], includes: [twinrix, pediarix, vaxelis, engerix, recombivax, heplisav, hexaxim, hexyon, infanrix hexa,
    hbvaxpro, fendrix, ambirix, prehevbrio], excludes: [immune globulin], codes: ["08", "42", "43", "44", "45", "51", "104", "110", "146", "189", "102", "132",
    "193", "198", "220"]}
  HPV: {words: [hpv, human papillomavirus, human papilloma virus], includes: [cervarix], codes: ["62", "118", "137", "165"]}
  Gardasil: {words: [gardasil], includes: [hpv9, hpv4, hpv quadrivalent, 9vhpv, 4vhpv], of: [HPV], codes: ["62", "165"]}
  polio: {words: [polio, poliovirus, poliomyelitis, kinderlähmung], includes: [opv, pediarix, pentacel, kinrix, quadracel, vaxelis, repevax, revaxis, hexaxim,
    hexyon, tetravac, pediacel, infanrix hexa, infanrix ipv, boostrix ipv, boostrix polio, adacel polio], codes: ["02", "10", "89", "110", "120", "130", "146",
    "178", "179", "182"]}
  IPV: {words: [ipv], includes: [pediarix, pentacel, kinrix, quadracel, vaxelis, repevax, revaxis, ipol, hexaxim, hexyon, tetravac, pediacel, infanrix hexa,
    infanrix ipv, boostrix ipv, boostrix polio, adacel polio], of: [polio], codes: ["10", "110", "120", "130", "146", "132", "170", "195", "324"]}
  Hib: {words: [hib, haemophilus influenzae type b, haemophilus], includes: [pentacel, vaxelis, acthib, pedvaxhib, hiberix, hexaxim, hexyon, pediacel,
    infanrix hexa, menitorix], codes: ["17", "46", "47", "48", "49", "50", "51", "120", "146", "148", "22", "102", "132", "170", "198"]}
  meningococcal: {words: [meningococcal, meningitis, meningococcus, meningokokken], excludes: [haemophilus], codes: ["32", "108", "114", "136", "147", "148",
    "162", "163", "164", "203", "316", "103", "167", "191", "192", "328"], includes: [menitorix, menjugate, neisvac]}
  MenACWY: {words: [menacwy, men acwy, mcv4, meningococcal acwy, meningitis acwy], includes: [mcv4p, mcv4o, menactra, menveo, menquadfi, penbraya, nimenrix,
    penmenvy], of: [meningococcal], codes: ["32", "114", "136", "147", "203", "316", "108", "328"]}
  MenB: {words: [menb, men b, meningococcal b, meningitis b], includes: [bexsero, trumenba, penbraya, penmenvy], of: [meningococcal], codes: ["162", "163",
    "164", "316", "328"]}
  rotavirus: {words: [rotavirus, rotaviren], includes: [rotateq, rotarix, rv5, rv1], codes: ["74", "116", "119", "122"]}
  RSV: {words: [rsv, respiratory syncytial virus], includes: [arexvy, abrysvo, mresvia], see: [nirsevimab, beyfortus, palivizumab, synagis, clesrovimab,
    enflonsia], codes: ["303", "304", "305", "314", "326"]}
  BCG: {words: [bcg, tuberculosis, tb], excludes: [skin test], codes: ["19"]}
  typhoid: {words: [typhoid], includes: [typhim, vivotif, viatim, vivaxim, typherix], codes: ["25", "41", "91", "101", "53", "190"]}
  yellow fever: {words: [yellow fever, gelbfieber], includes: [stamaril], codes: ["37", "183", "184"]}
  rabies: {words: [rabies, tollwut], excludes: [immune globulin], codes: ["18", "40", "90", "175", "176"], includes: [rabipur, rabavert, verorab]}
  tick-borne encephalitis: {words: [tick borne encephalitis, tbe, fsme], includes: [encepur, ticovac], codes: ["77", "222", "223", "224"]}
  DTP: {words: [dtp, dpt], includes: [dtap, tdap], codes: ["01", "22", "102", "198"]}
  Japanese encephalitis: {words: [japanese encephalitis], includes: [ixiaro, jespect, imojev], codes: ["39", "129", "134"]}
  cholera: {words: [cholera], includes: [dukoral, vaxchora], codes: ["26", "172", "173", "174"]}

allergens:
  peanut: {words: [peanut, groundnut, erdnuss, erdnüsse], includes: [arachis], codes: ["Z91.010", "91935009", "256349002", "762952008"]}
  tree nuts: {words: [tree nuts, schalenfrüchte], includes: [walnut, almond, cashew, hazelnut, pecan, pistachio, brazil nut, macadamia],
    codes: ["48821000119104"]}
  nuts: {words: [nuts, nuss, nüsse], includes: [peanut, walnut, almond, cashew, hazelnut, pecan, pistachio, macadamia], codes: ["91934008", "91935009"]}
  shellfish: {words: [shellfish, schalentiere], includes: [shrimp, prawn, crab, lobster, crustacean, mollusc, mollusk, oyster, clam, mussel, scallop],
    codes: ["300913006", "735029006"], see: [seafood]}
  fish: {words: [fish, fisch], includes: [cod, codfish, salmon, tuna], excludes: [shell fish], codes: ["417532002", "735971005"], see: [seafood]}
  seafood: {words: [seafood, meeresfrüchte], includes: [fish, shellfish, shrimp, prawn, crab, lobster, oyster, mussel], codes: ["Z91.013", "91937001"]}
  egg: {words: [egg, hühnerei, eier], excludes: [egg plant], codes: ["Z91.012", "91930004", "102263004"]}
  milk: {words: [milk, dairy, cow's milk, cow milk, milch], includes: [casein, whey], excludes: [soy milk, almond milk, milk thistle], codes: ["Z91.011",
    "3718001", "425525006"]}
  lactose: {words: [lactose, laktose]}
  wheat: {words: [wheat, weizen], codes: ["420174000", "412071004"]}
  gluten: {words: [gluten]}
  soy: {words: [soy, soya, soybean, soja], codes: ["714035009", "256355007"]}
  sesame: {words: [sesame, sesam]}
  latex: {words: [latex, natural rubber, latex gloves], codes: ["Z91.040", "300916003", "111088007"]}
  insect stings: {words: [insect stings, insect venom, sting, insektengift], includes: [bee, wasp, hornet, yellow jacket, fire ant, hymenoptera],
    excludes: [pollen], codes: ["Z91.030", "424213003", "288328004"]}
  bee stings: {words: [bee stings, bee, bee venom, bienengift], excludes: [pollen], codes: ["Z91.030", "424213003", "288328004"], see: [hymenoptera]}
  pollen: {words: [pollen, blütenstaub], includes: [ragweed, grass, birch, hay fever], codes: ["300910009", "418689008", "419263009", "256277009",
    "782576004"]}
  dust mites: {words: [dust mites, dust, house dust, house dust mite, hausstaubmilben], includes: [mite], excludes: [wood dust], codes: ["232350006",
    "260147004"]}
  mold: {words: [mold, mould, schimmel], codes: ["419474003", "84489001"]}
  animal dander: {words: [animal dander, dander, pets, animals, tierhaare], includes: [cat, dog, horse], codes: ["232347008", "264287008"]}
  cats: {words: [cats, cat dander, katzenhaare], codes: ["232346004"]}
  dogs: {words: [dogs, dog dander, hundehaare], codes: ["419271008"]}
  contrast dye: {words: [contrast dye, contrast, contrast media, contrast medium, contrast agent, kontrastmittel], includes: [iohexol, gadolinium, iv dye,
    ivp dye, radiographic dye, iopamidol, iodixanol, omnipaque, isovue], codes: ["Z91.041", "293637006"]}
  iodine: {words: [iodine, jod], includes: [betadine], see: [iodinated, contrast]}
  adhesive tape: {words: [adhesive tape, adhesive, tape, pflaster], includes: [steri strip, band aid, tegaderm]}
  shrimp: {words: [shrimp, prawn]}
  crab: {words: [crab]}
  lobster: {words: [lobster]}
  walnut: {words: [walnut]}
  almond: {words: [almond]}
  cashew: {words: [cashew]}
  hazelnut: {words: [hazelnut]}
  strawberry: {words: [strawberry]}
  tree pollen: {words: [tree pollen, tree allergy], includes: [birch]}
  grass: {words: [grass, grass pollen]}
  ragweed: {words: [ragweed]}
  wasp: {words: [wasp, wasp sting, wasp venom]}
  horse: {words: [horse]}
  nickel: {words: [nickel]}

devices:
  pacemaker: {words: [pacemaker, pacer, herzschrittmacher, ppm], codes: ["Z45.01", "Z95.0", "14106009", "441509002"]}
  defibrillator: {words: [defibrillator, aicd, icd], excludes: [icd 10, icd 9], codes: ["Z45.02", "Z95.810", "72506001"]}
  stent: {words: [stent], includes: [des to, des x, drug eluting], see: [percutaneous coronary intervention, angioplasty], codes: ["Z95.5", "65818007"]}
  insulin pump: {words: [insulin pump], includes: [insulin infusion pump, t slim], codes: ["Z96.41", "69805005"], kinds: [omnipod], see: [minimed]}
  CPAP machine: {words: [cpap, cpap machine], includes: [continuous positive airway pressure], see: [bipap, apap, airsense, dreamstation, resmed,
    dependence on other enabling machines], codes: ["702172008"]}
  hearing aid: {words: [hearing aid, hörgerät], codes: ["Z97.4", "6012004"], includes: [bte aid], see: [cochlear implant]}
  glucose meter: {words: [glucose meter, glucometer], see: [glucose], codes: ["337414009"]}
  glucose monitor: {words: [glucose monitor], includes: [glucose monitoring, glucose meter, glucometer, cgm, continuous glucose monitor,
    continuous glucose monitoring, dexcom, freestyle libre]}
  continuous glucose monitor: {words: [continuous glucose monitor, cgm, continuous glucose monitoring], kinds: [dexcom, freestyle libre],
    see: [glucose monitor, glucose sensor]}
  IUD: {words: [iud, intrauterine device, ius, coil, iucd, intrauterine system], includes: [intrauterine contraceptive, mirena, paragard, kyleena, liletta,
    skyla, jaydess, levosert], excludes: [embolization, embolisation, aneurysm, nexplanon, implanon, subdermal], codes: ["Z30.431", "Z97.5", "268460000"]}
  wheelchair: {words: [wheelchair, rollstuhl], codes: ["Z99.3", "58938008", "228869008"]}
  walker: {words: [walker, walking frame, zimmer frame], kinds: [rollator]}
  nebulizer: {words: [nebulizer, nebuliser], codes: ["334947002"]}
  crutches: {words: [crutches, crutch], codes: ["363753007"]}
  cane: {words: [cane, walking stick], codes: ["87405001"]}
  mobility aid: {words: [mobility aid, walking aid, assistive device], includes: [wheelchair, walker, rollator, cane, crutch, walking frame, walking stick,
    scooter, crutches], codes: ["183135000"]}
  hospital bed: {words: [hospital bed], codes: ["91537007"]}

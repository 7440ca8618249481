# Display name -> {words: its names, in a question and in an entry (but see `vague` in shorthand.yaml), kinds: narrower
# things, each with its names joined by |, which the other names do not confirm, includes: further phrases that make an entry
# an instance (under vaccines they are kinds), of: wider things that take it in, excludes: phrases that rule it out,
# see: phrases of entries to show beside a "no", shown-by: tests whose value defines it or that it measures,
# lasts: the most days for which it is taken to go on, codes, cpt}.
# Phrases match whole words. A thing that includes one name of another includes all its names. Codes that start with a
# letter are ICD-10 prefixes; the others are whole SNOMED CT ids, or CVX codes under vaccines. Model-labelled.

conditions:
  diabetes: {words: [diabetes, diabetes mellitus, dm, diabetic, zuckerkrankheit], kinds: [iddm, lada], includes: [t2dm, t1dm, niddm], excludes: [prediabetes,
    pre diabetes, prediabetic, pre diabetic, non diabetic, insipidus, gestational, pre dm, gdm], see: [prediabetes, gestational diabetes, gdm, predm, pre dm],
    codes: ["E10", "E11", "E13", "44054006", "46635009", "73211009"]}
  type 2 diabetes: {words: [type 2 diabetes, type 2 diabetes mellitus, type ii diabetes, type two diabetes, diabetes type 2, diabetes mellitus type 2, t2dm,
    t2d, dm2, niddm, typ 2 diabetes, type 2 dm, dm type 2, dm ii, dmii, dm type ii, type ii dm, dmt2, aodm, diabetes ii, diabetes 2, diabetes type ii,
    diabetes mellitus type ii, diabetes mellitus 2], see: [type 1 diabetes, t1dm, dm1, diabetes type 1, diabetes mellitus type 1], codes: ["E11", "44054006"]}
  type 1 diabetes: {words: [type 1 diabetes, type 1 diabetes mellitus, type i diabetes, type one diabetes, diabetes type 1, diabetes mellitus type 1, t1dm, t1d,
    typ 1 diabetes, type 1 dm, dm type 1, dm1, dmt1, dm type i, diabetes mellitus type i, juvenile diabetes], see: [type 2 diabetes, t2dm, dm2, diabetes type 2,
    diabetes mellitus type 2], codes: ["E10", "46635009"]}
  prediabetes: {words: [prediabetes, pre diabetes, prediabetic, pre diabetic, prädiabetes, predm, pre dm], kinds: [ifg, igt],
    includes: [impaired glucose tolerance, impaired fasting glucose], codes: ["R73.03", "714628002", "15777000", "R73.01", "R73.02"], shown-by: [HbA1c]}
  gestational diabetes: {words: [gestational diabetes, gdm, schwangerschaftsdiabetes, gestational diabetes mellitus in pregnancy], codes: ["O24.4", "11687002"]}
  hypertension: {words: [hypertension, high blood pressure, htn, hypertensive, high bp, bluthochdruck, hypertonie, hbp], excludes: [pulmonary, portal, ocular,
    intracranial, gestational, white coat, without diagnosis, phtn, ghtn], codes: ["I10", "I11", "I12", "I13", "I15", "38341003", "59621000"],
    see: [elevated bp, elevated blood pressure]}
  hypotension: {words: [hypotension, low blood pressure, hypotonie], kinds: [orthostatic hypotension|postural hypotension|orthostasis],
    excludes: [intracranial], shown-by: [Blood pressure], codes: ["I95", "45007003"]}
  hyperlipidemia: {words: [hyperlipidemia, hyperlipidaemia, dyslipidemia, dyslipidaemia, hld, fettstoffwechselstörung, hlp, hyperlipemia],
    includes: [hypercholesterolemia, hypercholesterolaemia, hypertriglyceridemia, hypertriglyceridaemia, high cholesterol], codes: ["E78.0", "E78.1", "E78.2",
    "E78.4", "E78.5", "55822004", "13644009", "302870006", "370992007"], shown-by: [LDL cholesterol, Total cholesterol]}
  high cholesterol: {words: [high cholesterol, hypercholesterolemia, hypercholesterolaemia, hypercholesterinämie, elevated cholesterol, raised cholesterol],
    includes: [hyperlipidemia, hyperlipidaemia], codes: ["E78.0", "E78.2", "13644009"], shown-by: [LDL cholesterol, Total cholesterol]}
  obesity: {words: [obesity, obese, adipositas], shown-by: [BMI], codes: ["E66.0", "E66.1", "E66.2", "E66.8", "E66.9", "414916001", "162864005", "408512008"]}
  metabolic syndrome: {words: [metabolic syndrome, metabolisches syndrom], codes: ["237602007"]}
  hypothyroidism: {words: [hypothyroidism, underactive thyroid, hypothyroid, hypothyreose, schilddrüsenunterfunktion, low thyroid], includes: [myxedema],
    see: [hashimoto], codes: ["E03", "40930008", "83664006", "E89.0"]}
  hyperthyroidism: {words: [hyperthyroidism, overactive thyroid, hyperthyroid, hyperthyreose, schilddrüsenüberfunktion], includes: [thyrotoxicosis,
    graves disease], codes: ["E05", "34486009"]}
  thyroid disease: {words: [thyroid disease, thyroid problem, thyroid disorder, thyroid condition, schilddrüsenerkrankung, thyroid history, thyroid hx,
    thyroid issue, thyroid trouble, problem with her thyroid, problem with his thyroid, issue with her thyroid, issue with his thyroid,
    trouble with her thyroid, trouble with his thyroid], includes: [thyroid, hypothyroidism, hyperthyroidism, thyroiditis, thyrotoxicosis, goiter, goitre,
    graves disease, hashimoto], codes: ["E03", "E04", "E05", "E06", "E07", "14304000"]}
  heart disease: {words: [heart disease, heart problem, heart condition, heart trouble, cardiac disease, cardiac history, herzerkrankung, cardiac hx,
    heart history, cardiac problem, heart issue, cardiac issue, problem with her heart, problem with his heart, issue with her heart, issue with his heart,
    trouble with her heart, trouble with his heart], includes: [heart failure, coronary, myocardial, heart attack, cardiomyopathy, angina pectoris,
    atrial fibrillation, atrial flutter, aortic valve, mitral, tricuspid, aortic stenosis, cardiac arrest, chf, cad, stemi, nstemi], see: [heart, cardiac,
    tachycardia, bradycardia, valve, pericarditis, endocarditis, myocarditis], codes: ["I05", "I06", "I07", "I08", "I11", "I13", "I20", "I21", "I22", "I24",
    "I25", "I34", "I35", "I42", "I48", "I50", "56265001"]}
  coronary artery disease: {words: [coronary artery disease, cad, coronary heart disease, coronary disease, ischemic heart disease, ischaemic heart disease,
    ihd, koronare herzkrankheit, khk, chd, ashd], includes: [coronary arteriosclerosis, coronary atherosclerosis, coronary artery bypass, myocardial infarction,
    cabg], see: [angina, coronary, pci, stent], codes: ["I25", "53741008", "414545008"]}
  ASCVD: {words: [ascvd, atherosclerotic cardiovascular disease], includes: [coronary artery disease, peripheral artery disease, carotid stenosis],
    see: [stroke, tia, transient ischemic attack, atherosclerosis]}
  heart attack: {words: [heart attack, myocardial infarction, mi, herzinfarkt, myokardinfarkt, ami, infarct],
    kinds: [stemi|st elevation myocardial infarction|st segment elevation myocardial infarction,
    NSTEMI|non st elevation myocardial infarction|non st segment elevation myocardial infarction], see: [acute coronary syndrome], codes: ["I21", "I22",
    "I25.2", "22298006", "401303003", "401314000", "399211009"]}
  angina: {words: [angina, angina pectoris], of: [heart disease], excludes: [ludwig, vincent, tonsillaris], codes: ["I20", "194828000"]}
  heart failure: {words: [heart failure, chf, congestive heart failure, cardiac failure, herzinsuffizienz, hf, ccf, weak heart], kinds: [HFmrEF],
    includes: [hfref, hfpef, left ventricular failure], codes: ["I50", "I11.0", "84114007", "42343007", "88805009", "I13.0", "I13.2"]}
  atrial fibrillation: {words: [atrial fibrillation, afib, a fib, af, vorhofflimmern, afibb, atrial fib],
    kinds: [paf|paroxysmal atrial fibrillation|paroxysmal afib|paroxysmal af], includes: [af rvr], see: [atrial flutter], codes: ["I48.0", "I48.1", "I48.2",
    "I48.91", "49436004"]}
  arrhythmia: {words: [arrhythmia, irregular heartbeat, dysrhythmia, heart rhythm problem, herzrhythmusstörung], includes: [atrial fibrillation, atrial flutter,
    supraventricular tachycardia, ventricular tachycardia, heart block, sick sinus], of: [heart disease], see: [bradycardia, tachycardia, palpitations,
    pacemaker, long qt, av block], codes: ["I47", "I48", "I49", "698247007"]}
  valve disease: {words: [valve disease, valvular heart disease, heart valve disease, valve problem, herzklappenfehler], includes: [aortic valve, mitral,
    tricuspid, aortic stenosis, aortic regurgitation], of: [heart disease], see: [murmur, valve], codes: ["I05", "I06", "I07", "I08", "I34", "I35", "368009"]}
  aortic stenosis: {words: [aortic stenosis, aortic valve stenosis, aortenklappenstenose], codes: ["I35.0", "60573004"]}
  cardiomyopathy: {words: [cardiomyopathy, kardiomyopathie], codes: ["I42", "85898001"]}
  stroke: {words: [stroke, cva, cerebrovascular accident, schlaganfall], includes: [cerebral infarction, intracerebral hemorrhage, intracerebral haemorrhage,
    cerebral infarct, lacunar infarct, mca infarct, aca infarct, pca infarct, cerebellar infarct, pontine infarct], excludes: [heat, sun, mini stroke],
    see: [transient ischemic attack, tia, subarachnoid, intracranial hemorrhage,
    hemiparesis, hemiplegia, subdural], codes: ["I61", "I63", "I64", "230690007", "422504002", "I69.3"]}
  transient ischemic attack: {words: [transient ischemic attack, tia, transient ischaemic attack, mini stroke], of: [neurological disease, vascular disease],
    codes: ["G45.9", "266257000"]}
  peripheral artery disease: {words: [peripheral artery disease, peripheral arterial disease, peripheral vascular disease, pavk, pvd, pad],
    includes: [intermittent claudication], of: [vascular disease], codes: ["I70.2", "I73.9", "399957001", "400047006"]}
  deep vein thrombosis: {words: [deep vein thrombosis, dvt, deep venous thrombosis, tiefe venenthrombose], codes: ["I82.4", "I80.2", "128053003"]}
  pulmonary embolism: {words: [pulmonary embolism, lungenembolie, pe], includes: [pulmonary embolus], excludes: [pe tubes, annual pe, routine pe, normal pe, pe normal, pe wnl], codes: ["I26", "59282003",
    "706870000"]}
  blood clot: {words: [blood clot, clot, thrombosis, thrombose], includes: [embolism, thromboembolism, dvt, thrombus, vte], excludes: [pe tubes, annual pe,
    routine pe, normal pe, pe normal, pe wnl], codes: ["I26", "I82"]}
  venous thromboembolism: {words: [venous thromboembolism, vte], includes: [deep vein thrombosis, pulmonary embolism], excludes: [pe tubes, annual pe,
    routine pe, normal pe, pe normal, pe wnl], see: [thrombosis, embolism]}
  asthma: {words: [asthma, asthmatic, asthma bronchiale, reactive airway disease], excludes: [cardiac asthma], see: [wheezing, reactive airway, rad,
    bronchospasm, viral wheeze], codes: ["J45",
    "195967001", "233678006"]}
  COPD: {words: [copd, chronic obstructive pulmonary disease, chronic obstructive lung disease, coad, chronic obstructive airways disease],
    includes: [emphysema, chronic obstructive bronchitis],
    excludes: [subcutaneous], codes: ["J43", "J44", "13645005", "87433001", "185086009"]}
  lung disease: {words: [lung disease, lung problem, lung condition, pulmonary disease, lungenerkrankung, lung issue, breathing problem, pulmonary history,
    respiratory problem, problem with her lungs, problem with his lungs, issue with her lungs, issue with his lungs, trouble with her lungs,
    trouble with his lungs], includes: [asthma, copd, emphysema, bronchiectasis, pulmonary fibrosis, chronic bronchitis, chronic obstructive, lung cancer,
    cystic fibrosis, interstitial lung disease, lung nodule], see: [pneumonia, pulmonary, respiratory, lung, bronchitis, hypoxemia, dyspnea, sleep apnea,
    sarcoidosis, pleural, pneumothorax, chest infection, lrti], codes: ["J43", "J44", "J45", "J47", "J84", "19829001"]}
  pneumonia: {words: [pneumonia, lungenentzündung, pneumonie, pna], includes: [bronchopneumonia], lasts: 180, codes: ["J12", "J13", "J14", "J15", "J16", "J18",
    "233604007"], see: [cap, chest infection, lrti, lower respiratory tract infection]}
  bronchitis: {words: [bronchitis], codes: ["J20", "J40", "J41", "J42", "32398004", "10509002"], see: [chest infection, lrti,
    lower respiratory tract infection]}
  sinusitis: {words: [sinusitis, sinus infection, sinus problem, nasennebenhöhlenentzündung], includes: [rhinosinusitis], codes: ["J01", "J32", "36971009",
    "444814009", "40055000", "75498004"]}
  pharyngitis: {words: [pharyngitis, sore throat, throat infection, rachenentzündung], includes: [strep throat], codes: ["J02", "405737000", "195662009",
    "43878008"]}
  strep throat: {words: [strep throat, streptococcal sore throat, streptococcal pharyngitis, strep, strep infection, strep pharyngitis, strep tonsillitis], lasts: 90, codes: ["J02.0", "43878008"]}
  ear infection: {words: [ear infection, otitis, ohrenentzündung], kinds: [ome, otitis media|aom, otitis externa|swimmer's ear], codes: ["H65", "H66",
    "65363002"], see: [glue ear, labyrinthitis]}
  allergic rhinitis: {words: [allergic rhinitis], kinds: [seasonal allergies|hay fever|hayfever|heuschnupfen|seasonal allergic rhinitis|seasonal rhinitis,
    perennial allergic rhinitis], see: [rhinitis], codes: ["J30.1", "J30.2", "J30.3", "J30.4", "J30.8", "J30.9",
    "61582004", "367498001", "446096008"]}
  sleep apnea: {words: [sleep apnea, sleep apnoea, osa, obstructive sleep apnea, obstructive sleep apnoea, schlafapnoe, osas, osahs], codes: ["G47.3",
    "73430006", "78275009"]}
  COVID-19: {words: [covid 19, covid, covid19, sars cov 2, coronavirus], excludes: [suspected, exposure, vaccination, long covid, post covid], see: [covid], lasts: 180,
    codes: ["U07.1", "840539006"]}
  influenza: {words: [influenza, flu, grippe], excludes: [vaccination, vaccine, haemophilus, stomach flu], lasts: 90, codes: ["J09", "J10", "J11", "6142004"]}
  tuberculosis: {words: [tuberculosis, tb, tuberkulose], of: [infection], see: [ptb, ltbi], excludes: [screening, exposure], codes: ["A15", "A17", "A18", "A19", "56717001"]}
  HIV: {words: [hiv, human immunodeficiency virus, hiv infection], includes: [acquired immune deficiency syndrome, acquired immunodeficiency syndrome],
    excludes: [screening, exposure, negative, prophylaxis], codes: ["B20", "Z21", "86406008"], shown-by: [HIV test]}
  hepatitis B: {words: [hepatitis b, hep b, hbv], of: [infection], excludes: [vaccination, screening, immunity], codes: ["B16", "B18.0", "B18.1", "66071002"], shown-by: [Hepatitis B surface antigen]}
  hepatitis C: {words: [hepatitis c, hep c, hcv], of: [infection], excludes: [screening], codes: ["B17.1", "B18.2", "50711007", "128302006"], shown-by: [Hepatitis C antibody, Hepatitis C RNA]}
  shingles: {words: [shingles, herpes zoster, zoster, gürtelrose], of: [infection], excludes: [vaccination], codes: ["B02", "4740000"], see: [postherpetic,
    post herpetic]}
  sepsis: {words: [sepsis, septic, septicemia, septicaemia, blutvergiftung], includes: [septic shock, urosepsis], lasts: 180, codes: ["A40", "A41", "91302008"]}
  cellulitis: {words: [cellulitis], lasts: 180, codes: ["L03", "128045006"]}
  pyelonephritis: {words: [pyelonephritis, pyelo, kidney infection], codes: ["N10", "45816000"]}
  urinary tract infection: {words: [urinary tract infection, uti, urine infection, harnwegsinfekt], kinds: [cystitis|bladder infection],
    includes: [pyelonephritis], excludes: [interstitial cystitis], codes: ["N39.0", "N30.0", "N10", "68566005", "197927001", "301011002"]}
  kidney disease: {words: [kidney disease, renal disease, kidney problem, kidney trouble, nierenerkrankung, kidney issue, renal problem, renal history,
    kidney history, kidney hx, renal hx, renal issue, problem with her kidneys, problem with his kidneys, issue with her kidneys, issue with his kidneys,
    trouble with her kidneys, trouble with his kidneys], includes: [ckd, esrd, nephropathy, nephritis, glomerulonephritis, renal failure, kidney failure,
    renal insufficiency, renal impairment, disorder of kidney, kidney injury, nephrotic, polycystic kidney], see: [kidney, renal, dialysis, pyelonephritis,
    proteinuria, microalbuminuria, hydronephrosis], shown-by: [eGFR, Creatinine], codes: ["N03", "N04", "N07", "N17", "N18", "N19", "90708001", "709044004",
    "127013003"]}
  chronic kidney disease: {words: [chronic kidney disease, ckd, chronic renal disease, chronic renal failure, chronic renal insufficiency,
    chronische niereninsuffizienz, crf], includes: [end stage renal disease, end stage kidney disease, esrd], shown-by: [eGFR, Creatinine], codes: ["N18",
    "709044004", "431855005", "431856006", "433144002", "431857002", "433146000", "46177005"]}
  end-stage renal disease: {words: [end stage renal disease, esrd, eskd, end stage kidney disease, terminale niereninsuffizienz, esrf], codes: ["N18.6",
    "46177005"]}
  kidney stones: {words: [kidney stones, nephrolithiasis, renal calculus, renal stone, nierensteine, renal calculi], includes: [calculus of kidney,
    urolithiasis, calculus of ureter, ureteral stone, ureteral calculus, ureteric stone, ureterolithiasis], see: [renal colic], codes: ["N20", "95570007"]}
  benign prostatic hyperplasia: {words: [benign prostatic hyperplasia, bph, enlarged prostate, benign prostatic hypertrophy, prostatavergrößerung],
    codes: ["N40", "266569009"]}
  urinary incontinence: {words: [urinary incontinence, harninkontinenz], includes: [stress incontinence, urge incontinence], codes: ["N39.3", "N39.4", "R32",
    "165232002"], see: [overactive bladder]}
  erectile dysfunction: {words: [erectile dysfunction, impotence, erektile dysfunktion], codes: ["N52", "860914002"]}
  liver disease: {words: [liver disease, liver problem, hepatic disease, lebererkrankung, liver history, liver hx, liver issue, liver trouble,
    problem with her liver, problem with his liver, issue with her liver, issue with his liver, trouble with her liver, trouble with his liver],
    includes: [cirrhosis, hepatitis, fatty liver, steatohepatitis, hepatic steatosis, liver failure, hepatic failure, nafld, masld, fatty change of liver],
    excludes: [vaccination,
    screening, immunity], see: [liver, hepatic, jaundice, gilbert, hemochromatosis, haemochromatosis], codes: ["K70", "K71", "K72", "K73", "K74", "K75",
    "K76", "235856003"]}
  cirrhosis: {words: [cirrhosis, cirrhotic, liver cirrhosis, leberzirrhose], codes: ["K74.6", "K70.3", "19943007"]}
  fatty liver: {words: [fatty liver, hepatic steatosis, fatty liver disease, fettleber], kinds: [nash,
    nafld|masld|nonalcoholic fatty liver|non alcoholic fatty liver], includes: [steatohepatitis, steatosis of liver, fatty change of liver], codes: ["K76.0", "197321007"]}
  GERD: {words: [gerd, gord, reflux, acid reflux, gastroesophageal reflux, gastroesophageal reflux disease, gastro oesophageal reflux, refluxkrankheit,
    heartburn, gastro oesophageal reflux disease, gastrooesophageal reflux], excludes: [vesicoureteral, vesicoureteric, venous], see: [lpr, esophagitis],
    codes: ["K21", "235595009"]}
  peptic ulcer: {words: [peptic ulcer, peptic ulcer disease, pud], includes: [gastric ulcer, duodenal ulcer, stomach ulcer], codes: ["K25", "K26", "K27",
    "13200003"]}
  gastrointestinal bleeding: {words: [gastrointestinal bleeding, gi bleed, gi bleeding, gastrointestinal hemorrhage, gastrointestinal haemorrhage],
    includes: [melena, melaena, hematemesis], codes: ["K92.0", "K92.1", "K92.2", "74474003"]}
  irritable bowel syndrome: {words: [irritable bowel syndrome, ibs, irritable bowel, reizdarm], includes: [ibs c, ibs d, ibs m], of: [digestive disease],
    codes: ["K58", "10743008"]}
  inflammatory bowel disease: {words: [inflammatory bowel disease, ibd], includes: [crohn, ulcerative colitis], codes: ["K50", "K51", "24526004", "34000006",
    "64766004"]}
  Crohn's disease: {words: [crohn's disease, crohn, crohn's, crohn disease, morbus crohn], codes: ["K50", "34000006"]}
  ulcerative colitis: {words: [ulcerative colitis, colitis ulcerosa], codes: ["K51", "64766004"]}
  celiac disease: {words: [celiac disease, coeliac disease, celiac, coeliac, zöliakie, celiac sprue, gluten sensitive enteropathy], excludes: [artery, axis],
    codes: ["K90.0", "396331005"], shown-by: [Tissue transglutaminase IgA]}
  gallstones: {words: [gallstones, cholelithiasis, gallensteine], includes: [calculus of gallbladder, gallbladder calculus], of: [digestive disease],
    codes: ["K80", "235919008"]}
  pancreatitis: {words: [pancreatitis, pankreatitis], codes: ["K85", "K86.0", "K86.1", "75694006"]}
  appendicitis: {words: [appendicitis, blinddarmentzündung], codes: ["K35", "K36", "K37", "74400008"]}
  colon polyps: {words: [colon polyps, colonic polyp, polyp of colon, darmpolypen, polyps], see: [polypectomy, polyp, tubular adenoma, adenomatous],
    codes: ["K63.5", "68496003"]}
  constipation: {words: [constipation, constipated, verstopfung, obstipation], of: [digestive disease], codes: ["K59.0", "14760008"]}
  cancer: {words: [cancer, malignancy, krebs, oncologic history], includes: [carcinoma, adenocarcinoma, malignant neoplasm, malignant tumor, malignant tumour,
    melanoma, lymphoma, leukemia, leukaemia, myeloma, sarcoma, glioblastoma, mesothelioma, metastatic, dcis], excludes: [suspected, screening, benign,
    family history], see: [neoplasm, tumor, tumour, myelodysplastic, myelodysplasia, polycythemia vera, polycythaemia vera, bowen, mgus,
    monoclonal gammopathy], codes: ["C0", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "363346000", "Z85"]}
  breast cancer: {words: [breast cancer, brustkrebs, mammakarzinom, breast ca], kinds: [dcis|ductal carcinoma in situ], includes: [malignant neoplasm of breast,
    malignant tumor of breast, carcinoma of breast, breast carcinoma, breast idc, breast ilc, idc breast, ilc breast, idc left breast, idc right breast], excludes: [suspected, screening, family history], codes: ["C50", "254837009", "Z85.3"]}
  liver cancer: {words: [liver cancer], kinds: [hepatocellular carcinoma|hepatoma], includes: [malignant neoplasm of liver], codes: ["C22"]}
  lung cancer: {words: [lung cancer, lungenkrebs, bronchialkarzinom, lung ca], kinds: [nsclc|non small cell lung cancer|non small cell carcinoma of lung,
    sclc|small cell lung cancer|small cell carcinoma of lung], includes: [carcinoma of lung, malignant neoplasm of lung, malignant tumor of lung,
    lung carcinoma], excludes: [suspected, screening, family history], codes: ["C34", "363358000", "254637007", "254632001", "424132000"]}
  prostate cancer: {words: [prostate cancer, prostatakrebs, prostatakarzinom, prostate ca, ca prostate, ca of the prostate],
    includes: [adenocarcinoma of prostate, carcinoma of prostate, carcinoma in situ of prostate, malignant neoplasm of prostate, malignant tumor of prostate],
    excludes: [suspected, screening, family history], codes: ["C61", "399068003"]}
  colorectal cancer: {words: [colorectal cancer, bowel cancer, darmkrebs, crc, colorectal ca], includes: [colon cancer, rectal cancer,
    malignant neoplasm of colon, malignant tumor of colon, carcinoma of colon, malignant neoplasm of rectum], excludes: [suspected, screening, family history],
    codes: ["C18", "C19", "C20", "363406005"]}
  colon cancer: {words: [colon cancer, kolonkarzinom, colon ca], includes: [malignant neoplasm of colon, malignant tumor of colon, carcinoma of colon],
    excludes: [suspected, screening, family history], codes: ["C18", "363406005"]}
  skin cancer: {words: [skin cancer, hautkrebs, skin ca], kinds: [nmsc, bcc|basal cell carcinoma], includes: [melanoma, squamous cell carcinoma of skin,
    malignant neoplasm of skin], excludes: [suspected, screening, family history, uveal, choroidal], see: [scc, squamous cell, bowen], codes: ["C43", "C44",
    "372130007"]}
  leukemia: {words: [leukemia, leukaemia, leukämie], kinds: [cll|chronic lymphocytic leukemia, cml|chronic myeloid leukemia, aml|acute myeloid leukemia],
    excludes: [suspected, family history], codes: ["C91", "C92", "C93", "C94", "C95", "93143009"], includes: [chronic lymphocytic leukaemia,
    chronic myeloid leukaemia, acute myeloid leukaemia]}
  lymphoma: {words: [lymphoma, lymphom], kinds: [nhl, dlbcl], excludes: [suspected, family history], codes: ["C81", "C82", "C83", "C84", "C85", "118600007"]}
  anemia: {words: [anemia, anaemia, anemic, anaemic, anämie, blutarmut], includes: [ida], see: [thalassemia, sickle cell, pancytopenia, myelodysplastic,
    myelodysplasia], shown-by: [Hemoglobin],
    codes: ["D50", "D51", "D52", "D53", "D55", "D59", "D61", "D62", "D63", "D64", "271737000", "87522002"]}
  iron deficiency: {words: [iron deficiency, iron deficient, eisenmangel], kinds: [ida|iron deficiency anemia|iron deficiency anaemia], codes: ["D50", "E61.1", "87522002", "35240004"], shown-by: [Ferritin]}
  vitamin D deficiency: {words: [vitamin d deficiency, vitamin d deficient, vitamin d mangel, vit d deficiency, low vitamin d, low vit d, hypovitaminosis d],
    see: [vitamin d insufficiency], codes: ["E55", "34713006"], shown-by: [Vitamin D]}
  depression: {words: [depression, depressed, depressive disorder], kinds: [major depression|mdd|major depressive disorder], includes: [depressive, dysthymia],
    excludes: [screening, respiratory depression, st depression, segment depression, fracture, skull, manic depression], see: [low mood, bipolar,
    adjustment disorder], codes: ["F32", "F33", "35489007", "370143000", "36923009"]}
  anxiety: {words: [anxiety, anxiety disorder, angststörung], includes: [panic disorder, gad], excludes: [screening], codes: ["F41", "197480006", "48694002",
    "21897009", "80583007"]}
  bipolar disorder: {words: [bipolar disorder, bipolar, manic depression, bipolare störung, bipolar affective disorder, bpad], codes: ["F31", "13746004"]}
  schizophrenia: {words: [schizophrenia, schizophrenie], codes: ["F20", "58214004"], see: [schizoaffective, psychosis]}
  PTSD: {words: [ptsd, post traumatic stress disorder, posttraumatic stress disorder, ptbs], codes: ["F43.1", "47505003"]}
  ADHD: {words: [adhd, attention deficit hyperactivity disorder, attention deficit disorder, adhs], codes: ["F90", "406506008", "192127007"]}
  autism: {words: [autism, autism spectrum disorder, autistic, autismus], includes: [asperger], codes: ["F84.0", "35919005"]}
  insomnia: {words: [insomnia, schlaflosigkeit], codes: ["G47.0", "F51.0", "193462001"]}
  alcohol use disorder: {words: [alcohol use disorder, alcoholism, alcohol abuse, alcohol dependence, alkoholabhängigkeit, aud, alcoholic, etoh abuse,
    etoh dependence, etoh use disorder], see: [alcohol], codes: ["F10.1", "F10.2", "7200002", "15167005", "66590003"]}
  alcohol problem: {words: [alcohol problem, drinking problem, etoh problem, alcohol issue, problem with alcohol, alcohol misuse],
    includes: [alcohol use disorder, unhealthy alcohol drinking behavior, unhealthy alcohol use, heavy drinking, binge drinking, hazardous drinking,
    alcohol withdrawal], see: [alcohol, alcoholic]}
  substance use disorder: {words: [substance use disorder, substance abuse, substance use, addiction, sud, substance misuse], includes: [alcohol use disorder, alcohol dependence,
    drug misuse], excludes: [screening], see: [overdose, alcohol drinking, alcoholism, tobacco, nicotine, cannabis, marijuana], codes: ["F11.1", "F11.2",
    "F14.1", "F14.2", "F19.1", "F19.2", "66214007", "361055000", "5602001"]}
  drug misuse: {words: [drug misuse, drug abuse, drug addiction, drogenabhängigkeit, drug problem, illicit drugs, recreational drugs, street drugs,
    illicit drug use, recreational drug use, history of drug use, use recreational drugs, used recreational drugs, use illicit drugs,
    used illicit drugs, use street drugs, used street drugs, use illegal drugs, used illegal drugs],
    kinds: [ivdu|iv drug use|intravenous drug use|injection drug use|use iv drugs|used iv drugs|inject drugs|injected drugs], includes: [opioid abuse, misuses drugs, drug dependence,
    opioid use disorder, cocaine abuse, cocaine dependence, cocaine use, cannabis use disorder, cannabis abuse, cannabis dependence, methamphetamine use,
    methamphetamine abuse, heroin use, polysubstance abuse], excludes: [screening], see: [overdose, substance, cannabis, marijuana], codes: ["F11.1", "F11.2",
    "F12.1", "F12.2", "F14.1", "F14.2", "F15.1", "F15.2", "F19.1", "F19.2", "361055000", "5602001"]}
  dementia: {words: [dementia, demenz], includes: [alzheimer], codes: ["F01", "F02", "F03", "G30", "52448006", "26929004"]}
  Alzheimer's disease: {words: [alzheimer's disease, alzheimer, alzheimer's, alzheimer disease], codes: ["G30", "26929004", "230265002"]}
  Parkinson's disease: {words: [parkinson's disease, parkinson, parkinson's, parkinson disease, morbus parkinson], excludes: [wolff], codes: ["G20",
    "49049000"], see: [parkinsonism]}
  epilepsy: {words: [epilepsy, seizure disorder, epileptic, epilepsie], excludes: [non epileptic], see: [seizure], codes: ["G40", "84757009", "128613002"]}
  seizures: {words: [seizures, convulsions, krampfanfall, sz], includes: [epilepsy], codes: ["G40", "R56", "91175000", "128613002", "703151001"]}
  migraine: {words: [migraine, migräne], codes: ["G43", "37796009", "124171000119105"]}
  headache: {words: [headache, kopfschmerzen], includes: [migraine], codes: ["R51", "G43", "G44", "25064002"], see: [trigeminal neuralgia,
    idiopathic intracranial hypertension]}
  multiple sclerosis: {words: [multiple sclerosis, multiple sklerose], codes: ["G35", "24700007"]}
  neuropathy: {words: [neuropathy, neuropathie], kinds: [dpn], includes: [polyneuropathy], codes: ["G60", "G62", "E11.4", "E10.4", "386033004", "302226006"],
    see: [neuralgia]}
  concussion: {words: [concussion, gehirnerschütterung], codes: ["S06.0", "110030002", "62106007"]}
  arthritis: {words: [arthritis], includes: [osteoarthritis, polyarthritis], see: [gout, spondylitis, arthropathy, spondylosis, pseudogout,
    spondyloarthritis], codes: ["M05", "M06", "M13", "M15", "M16",
    "M17", "M18", "M19", "3723001"]}
  osteoarthritis: {words: [osteoarthritis, degenerative joint disease, djd, osteoarthrosis, arthrose, oa, wear and tear arthritis], see: [spondylosis],
    codes: ["M15", "M16", "M17", "M18", "M19", "396275006", "239873007", "201834006", "239872002"]}
  rheumatoid arthritis: {words: [rheumatoid arthritis, rheumatoide arthritis, ra, rheumatoid, rheumatoid disease], codes: ["M05", "M06", "69896004"]}
  gout: {words: [gout, gicht], includes: [gouty], codes: ["M10", "M1A", "90560007"], see: [hyperuricemia, hyperuricaemia, pseudogout]}
  osteoporosis: {words: [osteoporosis, osteoporose, osteoporotic, brittle bones], excludes: [screening], see: [osteopenia], codes: ["M80", "M81", "64859006",
    "443165006"], shown-by: [Bone density T-score]}
  osteopenia: {words: [osteopenia, osteopenie], codes: ["312894000"], shown-by: [Bone density T-score]}
  fracture: {words: [fracture, broken bone, knochenbruch, fraktur, break anything, broken anything, break a bone, break any bones, broken any bones,
    broke a bone, broken a bone, fx, broken, break, broke, fractured], excludes: [risk], lasts: 365, codes: ["125605004", "S02", "S12", "S22", "S32", "S42", "S52", "S62",
    "S72", "S82", "S92", "M80"]}
  back pain: {words: [back pain, backache, rückenschmerzen, bad back, back problem, back trouble, back issue],
    kinds: [low back pain|lbp|clbp|lower back pain|lumbago], see: [sciatica, lumbar, spinal stenosis, disc, spondylosis, spondylolisthesis,
    ankylosing spondylitis], codes: ["M54.5", "M54.9", "161891005", "279039007",
    "278860009"]}
  fibromyalgia: {words: [fibromyalgia, fibro, fibromyalgie], codes: ["M79.7", "203082005"]}
  lupus: {words: [lupus, sle, systemic lupus erythematosus], excludes: [anticoagulant, vulgaris, pernio], codes: ["M32", "55464009"]}
  eczema: {words: [eczema, excema, exzema, ekzem], includes: [atopic dermatitis, neurodermitis, atopic derm], codes: ["L20", "43116000", "24079001"]}
  psoriasis: {words: [psoriasis, schuppenflechte], codes: ["L40", "9014002"]}
  glaucoma: {words: [glaucoma, glaukom, grüner star], kinds: [poag], excludes: [suspect, suspected], codes: ["H40.1", "H40.2", "H40.9", "23986001"],
    see: [ocular hypertension]}
  cataract: {words: [cataract, katarakt, grauer star], codes: ["H25", "H26", "193570009"]}
  retinopathy: {words: [retinopathy, retinopathie], kinds: [npdr, pdr], codes: ["E11.31", "E11.32", "E11.33", "E11.34", "E11.35", "4855003"]}
  hearing loss: {words: [hearing loss, hard of hearing, schwerhörigkeit, hoh], kinds: [snhl|sensorineural hearing loss], includes: [deafness, presbycusis],
    see: [hearing aid, meniere, otosclerosis], codes: ["H90", "H91", "15188001"]}
  pregnancy: {words: [pregnancy, pregnant, schwangerschaft, schwanger], excludes: [not pregnant, test, history of, miscarriage, pregnancy loss, termination,
    ectopic], see: [miscarriage, abortion, cesarean, caesarean, childbirth, prenatal, antenatal, postpartum, eclampsia, preeclampsia, ectopic, pregnancy],
    shown-by: [Pregnancy test, Last menstrual period], lasts: 300, codes: ["Z33.1", "Z34", "77386006", "72892002"]}
  miscarriage: {words: [miscarriage, spontaneous abortion, fehlgeburt, sab, pregnancy loss], excludes: [threatened], codes: ["O03", "17369002", "19169002"]}
  preeclampsia: {words: [preeclampsia, pre eclampsia, präeklampsie], codes: ["O14", "398254007"]}
  polycystic ovary syndrome: {words: [polycystic ovary syndrome, pcos, polycystic ovarian syndrome, pcod], codes: ["E28.2", "237055002"]}
  endometriosis: {words: [endometriosis, endometriose], codes: ["N80", "129103003"], see: [adenomyosis]}
  measles: {words: [measles, masern], excludes: [german], codes: ["B05", "14189004"]}
  mumps: {words: [mumps], codes: ["B26", "36989005"]}
  rubella: {words: [rubella, german measles, röteln], codes: ["B06", "36653000"]}
  chickenpox: {words: [chickenpox, chicken pox, varicella], codes: ["B01", "38907003"]}
  polio: {words: [polio, poliomyelitis], excludes: [post polio], codes: ["A80"]}
  whooping cough: {words: [whooping cough, pertussis], codes: ["A37", "27836007"]}
  diphtheria: {words: [diphtheria], codes: ["A36"]}
  hepatitis A: {words: [hepatitis a, hep a], codes: ["B15", "40468003"]}
  HPV infection: {words: [hpv, human papillomavirus], includes: [papillomavirus, papilloma virus]}
  RSV infection: {words: [rsv, respiratory syncytial virus]}
  typhoid: {words: [typhoid]}
  yellow fever: {words: [yellow fever]}
  meningitis: {words: [meningitis], of: [infection], lasts: 180, codes: ["G00", "G03", "A87", "A39.0", "7180009"]}
  mpox: {words: [mpox, monkeypox], of: [infection], codes: ["B04"]}
  rabies: {words: [rabies], of: [infection], codes: ["A82"]}
  tick-borne encephalitis: {words: [tick borne encephalitis], of: [infection], codes: ["A84"]}
  ascites: {words: [ascites], codes: ["R18", "389026000"]}
  esophageal varices: {words: [esophageal varices, oesophageal varices], see: [varices], codes: ["I85", "28670008"]}
  hepatic encephalopathy: {words: [hepatic encephalopathy], of: [liver disease], see: [encephalopathy], codes: ["K76.82", "13920009"]}
  syphilis: {words: [syphilis], of: [sexually transmitted infection], shown-by: [Syphilis test], codes: ["A51", "A52", "A53", "76272004"]}
  delirium: {words: [delirium, acute confusional state], see: [confusion, encephalopathy], lasts: 180, codes: ["F05", "2776000"]}
  lymphedema: {words: [lymphedema, lymphoedema], codes: ["I89.0", "I97.2"]}
  postpartum depression: {words: [postpartum depression, postnatal depression], of: [depression], codes: ["F53.0", "58703003"]}
  rotavirus infection: {words: [rotavirus]}
  infection: {words: [infection], includes: [infectious, viral, bacterial, sepsis, cellulitis, abscess, pneumonia, peritonitis, sinusitis, pharyngitis,
    bronchitis, otitis, cystitis, pyelonephritis, streptococcal, covid, influenza, uti, osteomyelitis, bacteremia, mononucleosis, hiv, candidiasis],
    excludes: [long covid], codes: ["A", "B"], see: [mastitis, laryngitis, labyrinthitis, cholecystitis, myocarditis, pilonidal]}
  mental illness: {words: [mental illness, mental health, psychiatric, psych, psych history, psych hx, psych dx, psych issue, psychiatric history],
    includes: [depression, depressive, anxiety, panic, bipolar, schizophrenia, psychosis, psychotic, ptsd, stress disorder, adhd, attention deficit, suicidal,
    suicide, personality disorder, eating disorder, obsessive compulsive, mania, manic, alcohol use disorder, substance use disorder], see: [stress, dementia, alzheimer, abuse, misuse, dependence, overdose, autism,
    insomnia, adjustment disorder], codes: ["F2", "F3", "F4", "F5", "F6"]}
  fall: {words: [fall], excludes: [risk], codes: ["W19", "R29.6"]}
  hip fracture: {words: [hip fracture, broken hip, fractured hip], includes: [fracture of hip, fracture of neck of femur, femoral neck fracture,
    neck of femur fracture, fractured neck of femur, intertrochanteric fracture],
    see: [fracture], codes: ["S72.0", "S72.1"]}
  kidney failure: {words: [kidney failure, renal failure], includes: [end stage renal, end stage kidney, esrd], see: [kidney, renal], codes: ["N17", "N18.5",
    "N18.6", "N19"]}
  anaphylaxis: {words: [anaphylaxis, anaphylactic shock, anaphylactic reaction], codes: ["T78.0", "T78.2"]}
  angioedema: {words: [angioedema], codes: ["T78.3"]}
  hives: {words: [hives, urticaria], includes: [wheal], codes: ["L50"]}
  pulmonary hypertension: {words: [pulmonary hypertension, pulmonary arterial hypertension, phtn, pulm htn], codes: ["I27.0", "I27.2"]}
  atrial flutter: {words: [atrial flutter, a flutter, flutter, aflutter], codes: ["I48.3", "I48.4"]}
  heart murmur: {words: [heart murmur, murmur], see: [valve], codes: ["R01"]}
  aneurysm: {words: [aneurysm], codes: ["I71", "I72"]}
  endocarditis: {words: [endocarditis], codes: ["I33", "I38"]}
  pericarditis: {words: [pericarditis], codes: ["I30"]}
  syncope: {words: [syncope, fainting], codes: ["R55"]}
  vertigo: {words: [vertigo], kinds: [bppv], codes: ["H81.1"], see: [meniere, labyrinthitis, vestibular neuritis]}
  edema: {words: [edema, oedema], includes: [swollen legs, leg swelling], excludes: [pulmonary edema, macular edema, cerebral edema], see: [pulmonary edema],
    codes: ["R60"]}
  varicose veins: {words: [varicose veins], codes: ["I83"]}
  emphysema: {words: [emphysema], excludes: [subcutaneous], codes: ["J43"]}
  bronchiectasis: {words: [bronchiectasis], codes: ["J47"]}
  pulmonary fibrosis: {words: [pulmonary fibrosis], codes: ["J84.1"]}
  cystic fibrosis: {words: [cystic fibrosis], codes: ["E84"]}
  sarcoidosis: {words: [sarcoidosis, sarcoid], codes: ["D86"]}
  acute kidney injury: {words: [acute kidney injury, aki, acute renal failure], shown-by: [Creatinine], codes: ["N17"]}
  hepatitis: {words: [hepatitis], codes: ["B15", "B16", "B17", "B18", "B19", "K75.4"]}
  diverticulitis: {words: [diverticulitis], see: [diverticulosis, diverticular]}
  diverticulosis: {words: [diverticulosis, diverticular disease], see: [diverticulitis]}
  gastritis: {words: [gastritis], codes: ["K29"]}
  hernia: {words: [hernia], codes: ["K40", "K41", "K42", "K43", "K44", "K46"]}
  hemorrhoids: {words: [hemorrhoids, haemorrhoids, piles], of: [digestive disease], codes: ["K64"]}
  melanoma: {words: [melanoma], codes: ["C43"]}
  myeloma: {words: [myeloma, multiple myeloma], codes: ["C90.0"], see: [mgus, monoclonal gammopathy]}
  sickle cell disease: {words: [sickle cell disease, sickle cell anemia], codes: ["D57.0", "D57.1"]}
  thalassemia: {words: [thalassemia, thalassaemia], codes: ["D56"]}
  hemophilia: {words: [hemophilia, haemophilia], codes: ["D66", "D67"]}
  thrombocytopenia: {words: [thrombocytopenia], shown-by: [Platelets], codes: ["D69.6"]}
  hypoglycemia: {words: [hypoglycemia, hypoglycaemia], shown-by: [Glucose], codes: ["E16.2"]}
  hyperkalemia: {words: [hyperkalemia, hyperkalaemia], shown-by: [Potassium], codes: ["E87.5"]}
  hypokalemia: {words: [hypokalemia, hypokalaemia], shown-by: [Potassium], codes: ["E87.6"]}
  hyponatremia: {words: [hyponatremia, hyponatraemia], shown-by: [Sodium], codes: ["E87.1"]}
  diabetic ketoacidosis: {words: [diabetic ketoacidosis, dka], see: [ketoacidosis], codes: ["E10.1", "E11.1"]}
  opioid use disorder: {words: [opioid use disorder, opioid abuse, opioid dependence, opioid addiction, oud], codes: ["F11.1", "F11.2"]}
  eating disorder: {words: [eating disorder], includes: [anorexia nervosa, bulimia], codes: ["F50"]}
  obsessive compulsive disorder: {words: [obsessive compulsive disorder, ocd], codes: ["F42"]}
  panic disorder: {words: [panic disorder], see: [panic], codes: ["F41.0"]}
  panic attacks: {words: [panic attacks], includes: [panic disorder], see: [panic]}
  chronic pain: {words: [chronic pain], see: [pain, migraine, fibromyalgia, osteoarthritis, neuralgia], codes: ["G89.2", "G89.4"]}
  sciatica: {words: [sciatica], codes: ["M54.3", "M54.4"]}
  scoliosis: {words: [scoliosis], codes: ["M41"]}
  carpal tunnel syndrome: {words: [carpal tunnel syndrome, carpal tunnel], of: [neurological disease], codes: ["G56.0"]}
  head injury: {words: [head injury], kinds: [tbi], includes: [concussion, traumatic brain injury], codes: ["S06"], see: [subdural]}
  macular degeneration: {words: [macular degeneration, armd, amd, age related macular degeneration], codes: ["H35.3"]}
  tinnitus: {words: [tinnitus], codes: ["H93.1"]}
  acne: {words: [acne], codes: ["L70"]}
  rosacea: {words: [rosacea], codes: ["L71"]}
  hot flashes: {words: [hot flashes, hot flushes], includes: [hot flash, hot flush, menopausal flushing]}
  menopause: {words: [menopause, menopausal], includes: [postmenopausal], codes: ["N95", "Z78.0"]}
  postmenopause: {words: [postmenopause, postmenopausal, post menopausal], see: [menopause, menopausal], codes: ["Z78.0"]}
  skin disease: {words: [skin disease, skin condition, skin problem, skin issue, derm history], includes: [skin, dermatitis, eczema, psoriasis, acne, rosacea,
    urticaria, rash, cellulitis, melanoma], codes: ["L"], see: [lipoma]}
  eye disease: {words: [eye disease, eye condition, eye problem, eye issue, vision problem], includes: [eye, glaucoma, cataract, retinopathy, macular,
    conjunctivitis, blindness, visual, vision], codes: ["H0", "H1", "H2", "H3", "H4", "H5"]}
  neurological disease: {words: [neurological disease, neuro history, neuro hx, neurological problem, neurologic condition, neuro issue], includes: [stroke,
    seizure, epilepsy, migraine, dementia, alzheimer, parkinson, neuropathy, multiple sclerosis, concussion], see: [headache, vertigo, sciatica, neuralgia,
    meniere, intellectual disability],
    codes: ["G0", "G1", "G2", "G3", "G40", "G43", "G44", "G45", "G46", "G5", "G6", "G7", "G8"]}
  digestive disease: {words: [digestive disease, gi history, gi hx, gi problem, gi issue, stomach problem, bowel problem], includes: [reflux, gerd, gastritis,
    peptic, colitis, crohn, bowel, colon, diverticulitis, diverticulosis, gastrointestinal, pancreatitis, celiac], see: [liver, hepatitis, cirrhosis, hernia,
    appendicitis, diarrhea, dysphagia, esophagus, esophagitis, oesophagitis], codes: ["K2", "K3", "K5"]}
  bleeding: {words: [bleeding, bleed, hemorrhage, haemorrhage, bleeding problem], excludes: [bleeding disorder], see: [hematoma, hemophilia, melena, epistaxis,
    hematuria, bleeding disorder, menorrhagia, heavy periods, subdural]}
  injury: {words: [injury, trauma], includes: [fracture, sprain, laceration, concussion, burn, wound, dislocation], excludes: [kidney injury, aki],
    codes: ["S"]}
  domestic abuse: {words: [domestic abuse, domestic violence, dv, intimate partner violence, partner abuse], includes: [partner violence], see: [violence]}
  military service: {words: [military service, veteran, vet, in the military, military history], includes: [armed forces, military]}
  memory loss: {words: [memory loss, memory problem, memory issue, cognitive impairment, cognitive decline], kinds: [mci|mild cognitive impairment],
    includes: [memory, dementia, alzheimer]}
  fever: {words: [fever, pyrexia], includes: [febrile], excludes: [hay fever, yellow fever, glandular fever, rheumatic fever, scarlet fever],
    shown-by: [Temperature]}
  cough: {words: [cough],
    excludes: [whooping]}
  wheezing: {words: [wheezing, wheeze]}
  shortness of breath: {words: [shortness of breath, dyspnea, sob, breathlessness, dyspnoea], includes: [dyspnoea]}
  chest pain: {words: [chest pain]}
  abdominal pain: {words: [abdominal pain, belly pain, stomach pain]}
  neck pain: {words: [neck pain, cervicalgia], see: [spondylosis, whiplash]}
  joint pain: {words: [joint pain, arthralgia], includes: [knee pain, hip pain, shoulder pain, wrist pain, ankle pain, elbow pain], see: [arthritis,
    osteoarthritis, patellofemoral, shoulder impingement]}
  fatigue: {words: [fatigue, tiredness, tired all the time, tatt]}
  dizziness: {words: [dizziness, lightheadedness], see: [vertigo, bppv, meniere, labyrinthitis, vestibular neuritis]}
  palpitations: {words: [palpitations]}
  nausea: {words: [nausea]}
  diarrhea: {words: [diarrhea, diarrhoea]}
  rash: {words: [rash], see: [pityriasis, intertrigo, lichen planus, scabies, impetigo]}
  sprain: {words: [sprain, sprained]}
  laceration: {words: [laceration]}
  upper respiratory infection: {words: [upper respiratory infection, uri, urti, upper respiratory tract infection], kinds: [common cold|nasopharyngitis],
    includes: [upper respiratory, pharyngitis, sinusitis], of: [infection], excludes: [chronic sinusitis], codes: ["J06"], see: [laryngitis]}
  sleep disorder: {words: [sleep disorder, sleep problem, sleep issue, trouble sleeping], includes: [sleep, insomnia]}
  sexually transmitted infection: {words: [sexually transmitted infection, sti, std], includes: [sexually transmitted, chlamydia, gonorrhea, syphilis,
    genital herpes, trichomoniasis, genital warts], of: [infection], see: [hiv, hpv, herpes, hsv, pelvic inflammatory, epididymitis, epididymo orchitis]}
  proteinuria: {words: [proteinuria], kinds: [albuminuria|microalbuminuria], shown-by: [Urine albumin/creatinine ratio, Urine protein/creatinine ratio, Urine albumin, Urine protein]}
  hypoxemia: {words: [hypoxemia, hypoxia], shown-by: [Oxygen saturation]}
  hyperglycemia: {words: [hyperglycemia, hyperglycaemia], shown-by: [Glucose]}
  hypertriglyceridemia: {words: [hypertriglyceridemia, high triglycerides, hypertriglyceridaemia], shown-by: [Triglycerides]}
  diabetic nephropathy: {words: [diabetic nephropathy, diabetic kidney disease, disorder of kidney due to diabetes]}
  mitral regurgitation: {words: [mitral regurgitation, mitral valve regurgitation]}
  developmental delay: {words: [developmental delay], see: [intellectual disability, learning disability]}
  suicidality: {words: [suicidality], kinds: [suicidal ideation|suicidal thoughts, suicide attempt|attempted suicide, self harm], includes: [suicide, suicidal],
    see: [overdose]}
  social isolation: {words: [social isolation, socially isolated, lonely], includes: [limited social contact, loneliness]}
  transport problems: {words: [transport problems, transportation problem, transportation issue, transportation barrier], includes: [transport, transportation]}
  colitis: {words: [colitis], includes: [ulcerative colitis], codes: ["K51", "K52.8", "64226004"]}
  overdose: {words: [overdose, overdosed], see: [poisoning, intoxication]}
  congenital heart disease: {words: [congenital heart disease, heart defect], includes: [congenital heart, septal defect, tetralogy, coarctation,
    ductus arteriosus, bicuspid aortic], see: [valve, heart, cardiac], codes: ["Q20", "Q21", "Q22", "Q23", "Q24"]}
  HFrEF: {words: [hfref, systolic heart failure], includes: [reduced ejection fraction, reduced ef], see: [heart failure], codes: ["I50.2"]}
  HFpEF: {words: [hfpef, diastolic heart failure], includes: [preserved ejection fraction], see: [heart failure], codes: ["I50.3"]}
  long COVID: {words: [long covid], includes: [post covid, post acute covid], see: [covid], codes: ["U09"]}
  skin infection: {words: [skin infection], includes: [cellulitis, impetigo, erysipelas, folliculitis], see: [abscess, tinea], codes: ["L0"]}
  mononucleosis: {words: [mononucleosis, mono, glandular fever], codes: ["B27"]}
  MRSA: {words: [MRSA, methicillin resistant staphylococcus aureus]}
  Clostridioides difficile: {words: [Clostridioides difficile, c diff, cdiff, c difficile, c. difficile, c. diff, clostridium difficile], includes: [c difficile colitis, difficile colitis, c diff colitis, difficile],
    of: [infection]}
  diabetic complication: {words: [diabetic complication, diabetes complication, complications of diabetes, complications from diabetes],
    includes: [due to diabetes, due to type 2 diabetes, due to type 1 diabetes, diabetic retinopathy, diabetic neuropathy, diabetic nephropathy, diabetic foot,
    diabetic renal, diabetic ketoacidosis, dm with, diabetes with], see: [retinopathy, neuropathy, nephropathy, kidney disease]}
  leg swelling: {words: [leg swelling, swollen legs, ankle swelling, swollen ankles], see: [edema, oedema]}
  lactose intolerance: {words: [lactose intolerance, lactose intolerant], see: [milk, lactose], codes: ["E73"]}
  orthopnea: {words: [orthopnea, orthopnoea]}
  recurrent urinary tract infection: {words: [recurrent urinary tract infection, recurrent uti, frequent uti], see: [urinary tract infection, cystitis]}
  vomiting: {words: [vomiting, emesis]}
  weight loss: {words: [unintentional weight loss, unexplained weight loss]}
  hematuria: {words: [hematuria, haematuria, blood in urine, blood in the urine], shown-by: [Urine blood, Urine red cells]}
  nosebleed: {words: [nosebleed, epistaxis]}
  burn: {words: [burn], excludes: [heart burn]}
  whiplash: {words: [whiplash]}
  ulcer: {words: [ulcer]}
  pressure ulcer: {words: [pressure ulcer, pressure sore, bedsore, pressure injury, decubitus]}
  immunodeficiency: {words: [immunodeficiency, immunocompromised, immunosuppressed], see: [hiv, transplant, neutropenia, leukemia, lymphoma, immunosuppression,
    immunosuppressive, chemotherapy, asplenia, splenectomy]}
  autoimmune disease: {words: [autoimmune disease, autoimmune condition, autoimmune disorder], includes: [autoimmune, lupus, rheumatoid, hashimoto,
    graves disease, celiac, multiple sclerosis, sjogren, type 1 diabetes, psoriasis, inflammatory bowel disease, myasthenia gravis, scleroderma,
    systemic sclerosis, ankylosing spondylitis, antiphospholipid syndrome, vitiligo], see: [vasculitis, arteritis, sarcoidosis, raynaud, addison]}
  clotting disorder: {words: [clotting disorder, coagulopathy], includes: [hemophilia, von willebrand, thrombophilia, factor v leiden, bleeding disorder,
    antiphospholipid syndrome], see: [thrombosis, embolism, thrombocytopenia]}
  bleeding disorder: {words: [bleeding disorder], includes: [hemophilia, von willebrand], see: [thrombocytopenia, coagulopathy, bleeding]}
  vascular disease: {words: [vascular disease], includes: [coronary, ischemic heart, myocardial infarction, stroke, peripheral artery, atherosclerosis,
    coronary artery disease], see: [heart, hypertension, atrial, aneurysm, thrombosis, embolism, varicose, raynaud, leg ulcer]}
  cardiovascular disease: {words: [cardiovascular disease, cvd], includes: [heart disease, coronary artery disease, stroke, transient ischemic attack,
    vascular disease, peripheral artery disease, carotid stenosis, ascvd], see: [heart, hypertension, aneurysm, thrombosis, embolism]}
  gum disease: {words: [gum disease], kinds: [gingivitis, periodontitis], includes: [gingival, periodontal]}
  dental problem: {words: [dental problem, dental disease], includes: [gum disease, dental, tooth, teeth, caries]}
  generalized anxiety disorder: {words: [generalized anxiety disorder, generalised anxiety disorder, gad], excludes: [gad 7, gad 2], codes: ["F41.1",
    "21897009"], shown-by: [GAD-7]}
  Hashimoto's thyroiditis: {words: [hashimoto's thyroiditis, hashimoto, hashimoto's, hashimoto's disease], of: [thyroid disease, autoimmune disease],
    codes: ["E06.3"]}
  Graves' disease: {words: [graves disease], of: [hyperthyroidism, thyroid disease]}
  thyroid nodule: {words: [thyroid nodule], codes: ["E04.1"]}
  goiter: {words: [goiter, goitre], kinds: [multinodular goiter|mng]}
  hyperparathyroidism: {words: [hyperparathyroidism], codes: ["E21"], shown-by: [PTH]}
  vitamin B12 deficiency: {words: [vitamin b12 deficiency, b12 deficiency, low b12], includes: [pernicious anemia], shown-by: [Vitamin B12]}
  hypogonadism: {words: [hypogonadism, low testosterone], codes: ["E29.1"]}
  supraventricular tachycardia: {words: [supraventricular tachycardia, svt, psvt], of: [arrhythmia, heart disease], codes: ["I47.1"]}
  premature beats: {words: [premature beats, ectopic beats], kinds: [pvc], includes: [premature ventricular contraction, premature atrial contraction],
    of: [arrhythmia]}
  bundle branch block: {words: [bundle branch block], kinds: [lbbb, rbbb], of: [heart disease]}
  mitral valve prolapse: {words: [mitral valve prolapse, mvp], of: [valve disease, heart disease]}
  left ventricular hypertrophy: {words: [left ventricular hypertrophy, lvh], of: [heart disease]}
  acute coronary syndrome: {words: [acute coronary syndrome], of: [coronary artery disease, heart disease]}
  abdominal aortic aneurysm: {words: [abdominal aortic aneurysm, aaa], of: [vascular disease]}
  carotid stenosis: {words: [carotid stenosis, carotid artery stenosis], of: [vascular disease]}
  venous insufficiency: {words: [venous insufficiency, venous stasis], of: [vascular disease]}
  Raynaud's phenomenon: {words: [raynaud's phenomenon, raynaud, raynaud's]}
  lung nodule: {words: [lung nodule, pulmonary nodule], kinds: [upper lobe nodule, middle lobe nodule, lower lobe nodule]}
  bronchiolitis: {words: [bronchiolitis], of: [infection]}
  croup: {words: [croup], of: [infection]}
  tonsillitis: {words: [tonsillitis], of: [infection]}
  conjunctivitis: {words: [conjunctivitis, pink eye]}
  dry eye: {words: [dry eye]}
  gastroenteritis: {words: [gastroenteritis, stomach flu], of: [digestive disease]}
  Barrett's esophagus: {words: [barrett's esophagus, barrett's oesophagus, barrett esophagus], of: [digestive disease]}
  dyspepsia: {words: [dyspepsia, indigestion], of: [digestive disease]}
  gastroparesis: {words: [gastroparesis], of: [digestive disease]}
  hiatal hernia: {words: [hiatal hernia, hiatus hernia], of: [digestive disease]}
  Helicobacter pylori infection: {words: [helicobacter pylori, h pylori], of: [digestive disease, infection]}
  dysphagia: {words: [dysphagia, trouble swallowing]}
  overactive bladder: {words: [overactive bladder, oab], codes: ["N32.81"]}
  lower urinary tract symptoms: {words: [lower urinary tract symptoms, luts], see: [urinary retention, retention of urine]}
  nocturia: {words: [nocturia]}
  dysuria: {words: [dysuria]}
  prostatitis: {words: [prostatitis]}
  ovarian cancer: {words: [ovarian cancer, ovarian ca, ovary cancer], codes: ["C56"]}
  pancreatic cancer: {words: [pancreatic cancer, pancreatic ca, pancreas cancer], codes: ["C25"]}
  cervical cancer: {words: [cervical cancer, cervical ca, cervix cancer], excludes: [screening], codes: ["C53"]}
  uterine cancer: {words: [uterine cancer, uterine ca, endometrial cancer, uterus cancer, womb cancer], codes: ["C54", "C55"]}
  bladder cancer: {words: [bladder cancer, bladder ca], codes: ["C67"]}
  kidney cancer: {words: [kidney cancer, renal cancer], kinds: [renal cell carcinoma|rcc], codes: ["C64"]}
  thyroid cancer: {words: [thyroid cancer, thyroid ca, thyroid carcinoma], codes: ["C73"]}
  stomach cancer: {words: [stomach cancer, gastric cancer], codes: ["C16"]}
  uterine fibroids: {words: [uterine fibroids, fibroids], includes: [leiomyoma of uterus, uterine leiomyoma], codes: ["D25"]}
  ovarian cyst: {words: [ovarian cyst]}
  heavy periods: {words: [heavy periods, menorrhagia, heavy menstrual bleeding, hmb], see: [abnormal uterine bleeding]}
  abnormal uterine bleeding: {words: [abnormal uterine bleeding, aub]}
  dysmenorrhea: {words: [dysmenorrhea, dysmenorrhoea, painful periods]}
  bacterial vaginosis: {words: [bacterial vaginosis, bv]}
  yeast infection: {words: [yeast infection, candidiasis], kinds: [thrush|oral candidiasis]}
  infertility: {words: [infertility, subfertility]}
  gestational hypertension: {words: [gestational hypertension, ghtn]}
  herpes simplex: {words: [herpes simplex, hsv], includes: [cold sore, genital herpes], of: [infection]}
  restless legs syndrome: {words: [restless legs syndrome, restless legs, rls], of: [neurological disease, sleep disorder], codes: ["G25.81"]}
  tremor: {words: [tremor], of: [neurological disease]}
  radiculopathy: {words: [radiculopathy], of: [neurological disease], see: [sciatica]}
  spinal stenosis: {words: [spinal stenosis], kinds: [lumbar stenosis|lumbar spinal stenosis]}
  degenerative disc disease: {words: [degenerative disc disease, ddd], see: [spondylosis]}
  herniated disc: {words: [herniated disc, disc herniation, slipped disc, hnp, prolapsed disc, disc prolapse, prolapsed intervertebral disc]}
  plantar fasciitis: {words: [plantar fasciitis]}
  tendinitis: {words: [tendinitis, tendonitis, tendinopathy], see: [tenosynovitis, de quervain, epicondylitis, tennis elbow, golfer's elbow]}
  bursitis: {words: [bursitis]}
  epicondylitis: {words: [epicondylitis], includes: [tennis elbow, golfer's elbow]}
  rotator cuff tear: {words: [rotator cuff tear, torn rotator cuff], of: [injury]}
  meniscus tear: {words: [meniscus tear, meniscal tear, torn meniscus], of: [injury]}
  frozen shoulder: {words: [frozen shoulder, adhesive capsulitis]}
  bunion: {words: [bunion, hallux valgus]}
  polymyalgia rheumatica: {words: [polymyalgia rheumatica, polymyalgia, pmr], of: [autoimmune disease]}
  psoriatic arthritis: {words: [psoriatic arthritis], of: [autoimmune disease]}
  actinic keratosis: {words: [actinic keratosis, actinic keratoses, solar keratosis], of: [skin disease]}
  seborrheic keratosis: {words: [seborrheic keratosis, seborrheic keratoses, seborrhoeic keratosis, seborrhoeic keratoses], of: [skin disease]}
  dermatitis: {words: [dermatitis], includes: [eczema]}
  onychomycosis: {words: [onychomycosis, nail fungus], of: [infection, skin disease]}
  tinea: {words: [tinea, ringworm], includes: [athlete's foot, tinea pedis], of: [infection, skin disease, skin infection]}
  wart: {words: [wart, verruca], of: [skin disease]}
  alopecia: {words: [alopecia, hair loss], of: [skin disease]}
  speech delay: {words: [speech delay, language delay], of: [developmental delay]}
  enuresis: {words: [enuresis, bedwetting]}
  frailty: {words: [frailty, frail, frail elderly], excludes: [pre frail, pre frailty]}
  chest infection: {words: [chest infection, lrti, lower respiratory tract infection, lower respiratory infection], includes: [pneumonia, acute bronchitis],
    of: [infection], see: [bronchitis, bronchiolitis, exacerbation], lasts: 180}
  laryngitis: {words: [laryngitis], see: [hoarseness]}
  nasal polyps: {words: [nasal polyps, nasal polyposis]}
  deviated septum: {words: [deviated septum, deviated nasal septum]}
  ear wax: {words: [ear wax, earwax, impacted cerumen, cerumen impaction]}
  eustachian tube dysfunction: {words: [eustachian tube dysfunction]}
  Meniere's disease: {words: [meniere's disease, meniere, meniere's]}
  labyrinthitis: {words: [labyrinthitis], see: [vestibular neuritis]}
  pneumothorax: {words: [pneumothorax, collapsed lung]}
  pleural effusion: {words: [pleural effusion]}
  heart block: {words: [heart block, av block, atrioventricular block], of: [arrhythmia, heart disease], see: [bundle branch block, lbbb, rbbb, pacemaker]}
  aortic regurgitation: {words: [aortic regurgitation, aortic valve regurgitation, aortic insufficiency, aortic incompetence], of: [valve disease]}
  mitral stenosis: {words: [mitral stenosis, mitral valve stenosis], of: [valve disease]}
  myocarditis: {words: [myocarditis], of: [heart disease]}
  giant cell arteritis: {words: [giant cell arteritis, temporal arteritis, gca], of: [autoimmune disease, vascular disease]}
  leg ulcer: {words: [leg ulcer], of: [skin disease], see: [ulcer]}
  ankylosing spondylitis: {words: [ankylosing spondylitis], of: [arthritis, autoimmune disease], see: [spondyloarthritis, axial spa]}
  Sjogren's syndrome: {words: [sjogren's syndrome, sjogren, sjogren's], of: [autoimmune disease], see: [sicca]}
  spondylosis: {words: [spondylosis], see: [degenerative disc, facet]}
  spondylolisthesis: {words: [spondylolisthesis]}
  pseudogout: {words: [pseudogout, cppd], see: [chondrocalcinosis]}
  costochondritis: {words: [costochondritis], see: [chest wall pain]}
  trigger finger: {words: [trigger finger], see: [trigger thumb]}
  Dupuytren's contracture: {words: [dupuytren's contracture, dupuytren, dupuytren's]}
  ganglion cyst: {words: [ganglion cyst], see: [ganglion]}
  Baker's cyst: {words: [baker's cyst, popliteal cyst]}
  shoulder impingement: {words: [shoulder impingement, subacromial impingement], see: [rotator cuff]}
  hypermobility: {words: [hypermobility], see: [ehlers danlos]}
  chronic fatigue syndrome: {words: [chronic fatigue syndrome, myalgic encephalomyelitis], see: [fatigue]}
  Bell's palsy: {words: [bell's palsy], of: [neurological disease], see: [facial palsy, facial nerve]}
  trigeminal neuralgia: {words: [trigeminal neuralgia], of: [neurological disease]}
  myasthenia gravis: {words: [myasthenia gravis, myasthenia], of: [neurological disease, autoimmune disease]}
  motor neuron disease: {words: [motor neuron disease, motor neurone disease], includes: [amyotrophic lateral sclerosis], of: [neurological disease],
    see: [als, mnd]}
  cerebral palsy: {words: [cerebral palsy], of: [neurological disease]}
  narcolepsy: {words: [narcolepsy], of: [neurological disease, sleep disorder]}
  intellectual disability: {words: [intellectual disability], see: [learning disability, developmental delay, down syndrome]}
  dyslexia: {words: [dyslexia, dyslexic], see: [learning]}
  schizoaffective disorder: {words: [schizoaffective disorder, schizoaffective], of: [mental illness]}
  personality disorder: {words: [personality disorder], kinds: [borderline personality disorder|emotionally unstable personality disorder|eupd],
    of: [mental illness], see: [bpd]}
  adjustment disorder: {words: [adjustment disorder], of: [mental illness], see: [adjustment reaction]}
  agoraphobia: {words: [agoraphobia], of: [mental illness, anxiety]}
  hemochromatosis: {words: [hemochromatosis, haemochromatosis], see: [iron overload, hfe]}
  Gilbert's syndrome: {words: [gilbert's syndrome, gilbert syndrome]}
  folate deficiency: {words: [folate deficiency, folic acid deficiency]}
  Addison's disease: {words: [addison's disease], see: [addison, adrenal insufficiency]}
  hypercalcemia: {words: [hypercalcemia, hypercalcaemia], shown-by: [Calcium]}
  hypocalcemia: {words: [hypocalcemia, hypocalcaemia], shown-by: [Calcium]}
  hyperuricemia: {words: [hyperuricemia, hyperuricaemia], see: [gout], shown-by: [Uric acid]}
  MGUS: {words: [mgus, monoclonal gammopathy of undetermined significance], see: [monoclonal gammopathy, paraprotein, paraproteinemia, paraproteinaemia]}
  esophagitis: {words: [esophagitis, oesophagitis], of: [digestive disease], see: [reflux, gerd, gord]}
  cholecystitis: {words: [cholecystitis], of: [digestive disease], see: [gallstones, cholelithiasis, biliary]}
  anal fissure: {words: [anal fissure, fissure in ano], of: [digestive disease]}
  pilonidal sinus: {words: [pilonidal sinus, pilonidal cyst, pilonidal disease], of: [skin disease], see: [pilonidal]}
  urinary retention: {words: [urinary retention, retention of urine]}
  hydrocele: {words: [hydrocele, hydrocoele]}
  varicocele: {words: [varicocele, varicocoele]}
  phimosis: {words: [phimosis]}
  pelvic organ prolapse: {words: [pelvic organ prolapse], kinds: [cystocele|cystocoele, rectocele|rectocoele, uterine prolapse|uterovaginal prolapse],
    includes: [vaginal prolapse, vault prolapse], see: [prolapse]}
  vaginal atrophy: {words: [vaginal atrophy, atrophic vaginitis, vulvovaginal atrophy], see: [genitourinary syndrome of menopause, vaginal dryness]}
  premenstrual syndrome: {words: [premenstrual syndrome, premenstrual tension], see: [pms, pmdd, premenstrual]}
  amenorrhea: {words: [amenorrhea, amenorrhoea]}
  adenomyosis: {words: [adenomyosis]}
  mastitis: {words: [mastitis], lasts: 180}
  impetigo: {words: [impetigo], of: [skin infection, skin disease, infection], lasts: 90}
  scabies: {words: [scabies], of: [skin disease, skin infection, infection]}
  molluscum contagiosum: {words: [molluscum contagiosum, molluscum], of: [skin disease, skin infection, infection]}
  hand, foot and mouth disease: {words: [hand foot and mouth disease, hand foot and mouth, hfmd], of: [infection], lasts: 90}
  scarlet fever: {words: [scarlet fever], of: [infection], lasts: 90}
  Lyme disease: {words: [lyme disease, lyme borreliosis], of: [infection], see: [lyme, erythema migrans]}
  threadworm: {words: [threadworm, pinworm, enterobiasis], of: [infection]}
  paronychia: {words: [paronychia], of: [skin infection, skin disease, infection]}
  ingrown toenail: {words: [ingrown toenail, ingrowing toenail], of: [skin disease]}
  hidradenitis suppurativa: {words: [hidradenitis suppurativa, hidradenitis], of: [skin disease]}
  vitiligo: {words: [vitiligo], of: [skin disease, autoimmune disease]}
  lichen sclerosus: {words: [lichen sclerosus], of: [skin disease]}
  lichen planus: {words: [lichen planus], of: [skin disease]}
  keratosis pilaris: {words: [keratosis pilaris], of: [skin disease]}
  sebaceous cyst: {words: [sebaceous cyst, epidermoid cyst, epidermal inclusion cyst], of: [skin disease]}
  lipoma: {words: [lipoma]}
  hyperhidrosis: {words: [hyperhidrosis], of: [skin disease]}
  blepharitis: {words: [blepharitis], of: [eye disease]}
  chalazion: {words: [chalazion, meibomian cyst], of: [eye disease]}
  stye: {words: [stye, hordeolum], of: [eye disease, infection]}
  uveitis: {words: [uveitis], kinds: [iritis|anterior uveitis], of: [eye disease]}
  retinal detachment: {words: [retinal detachment, detached retina], of: [eye disease]}
  keratoconus: {words: [keratoconus], of: [eye disease]}
  myopia: {words: [myopia], of: [eye disease]}
  astigmatism: {words: [astigmatism], of: [eye disease]}
  amblyopia: {words: [amblyopia], of: [eye disease], see: [lazy eye]}
  strabismus: {words: [strabismus], includes: [esotropia, exotropia], of: [eye disease], see: [squint]}
  cholera: {words: [cholera], of: [infection]}
  Japanese encephalitis: {words: [japanese encephalitis], of: [infection]}

procedures:
  home health care: {words: [home health care, home health], see: [home visit]}
  colonoscopy: {words: [colonoscopy, koloskopie, darmspiegelung, c scope, cscope, colo], codes: ["73761001", "444783004"], cpt: ["45378", "45380", "45381",
    "45384", "45385", "G0105", "G0121"]}
  sigmoidoscopy: {words: [sigmoidoscopy, flexible sigmoidoscopy, flex sig, flexi sig], codes: ["44441009"], cpt: ["45330", "45331"]}
  upper endoscopy: {words: [upper endoscopy, egd, ogd, gastroscopy, esophagogastroduodenoscopy, oesophagogastroduodenoscopy, magenspiegelung,
    upper gi endoscopy], codes: ["76009000"], cpt: ["43235", "43239"]}
  mammogram: {words: [mammogram, mammo, mammography, mammographie, mmg], includes: [breast tomosynthesis], codes: ["71651007", "24623002", "241055006"],
    cpt: ["77063", "77065", "77066", "77067"]}
  Pap smear: {words: [pap smear, pap, pap test, cervical smear, smear test, cervical screening, cervical cytology, pap abstrich,
    cytopathology procedure preparation of smear genital source, liquid based cytology, liquid based pap, liquid based pap smear, liquid based pap test,
    cst, cervical screen],
    includes: [papanicolaou, pap liquid based, pap smear liquid based, pap test liquid based, cervical smear liquid based, cervical cytology liquid based],
    excludes: [pap therapy, pap titration, auto pap, contraction stress], see: [cytopathology, cytology], codes: ["171149006"], cpt: ["88141", "88142", "88164", "88175", "Q0091"]}
  ECG: {words: [ecg, ekg, electrocardiogram, electrocardiography, elektrokardiogramm], includes: [electrocardiographic], shown-by: [QTc interval],
    codes: ["29303009"], cpt: ["93000",
    "93005", "93010"]}
  echocardiogram: {words: [echocardiogram, echo, echocardiography, heart ultrasound, cardiac ultrasound, echokardiographie, cardiac echo],
    kinds: [tee|transesophageal echo|transesophageal echocardiogram|transesophageal echocardiography,
    tte|transthoracic echo|transthoracic echocardiogram|transthoracic echocardiography], shown-by: [Ejection fraction], codes: ["40701008", "433236007"],
    cpt: ["93303", "93306", "93307", "93308", "93312"]}
  stress test: {words: [stress test, cardiac stress test], kinds: [exercise stress test|treadmill test|exercise tolerance test|belastungs ekg|ett],
    includes: [cardiovascular stress testing, stress echocardiography, stress echo, nuclear stress, myocardial perfusion], excludes: [non stress, fetal],
    see: [myocardial perfusion, mpi, lexiscan], codes: ["76746007"], cpt: ["93015", "93016", "93017", "93018", "93350", "93351"]}
  Holter monitor: {words: [holter monitor, holter, ambulatory ecg, langzeit ekg], see: [zio, event monitor], cpt: ["93224", "93227"]}
  cardiac catheterization: {words: [cardiac catheterization, cardiac catheterisation, cardiac cath, heart cath, herzkatheter, cath, angiogram, coronary angio],
    kinds: [left heart cath|lhc|left heart catheterization], includes: [coronary angiography, coronary angiogram, angiography of coronary artery], see: [pci,
    percutaneous coronary, angioplasty, stent], codes: ["41976001", "33367005"], cpt: ["93452", "93454", "93458", "93459"]}
  coronary angioplasty: {words: [coronary angioplasty, pci, percutaneous coronary intervention, ptca], includes: [coronary stent, stent in coronary artery],
    see: [stent], codes: ["415070008"], cpt: ["92920", "92928"]}
  coronary bypass: {words: [coronary bypass, cabg, coronary artery bypass, coronary artery bypass graft, heart bypass, bypass], codes: ["232717009"],
    cpt: ["33510", "33533", "33534", "33535"]}
  cardioversion: {words: [cardioversion, kardioversion, cardioverted, dccv], codes: ["250980009", "180325003"], cpt: ["92960"]}
  pacemaker insertion: {words: [pacemaker insertion, pacemaker implantation, schrittmacherimplantation, pacemaker placement], includes: [insertion of pacemaker,
    implantation of cardiac pacemaker, ppm insertion, ppm placement, ppm implant], codes: ["307280005"], cpt: ["33206", "33207", "33208"]}
  X-ray: {words: [x ray, xray, radiograph, radiography, plain film, röntgen], includes: [cxr, xr chest, xr abdomen, xr pelvis, xr spine, xr lumbar, xr cervical,
    xr shoulder, xr elbow, xr wrist, xr hand, xr hip, xr knee, xr ankle, xr foot], excludes: [absorptiometry], cpt: ["71045", "71046", "72100", "73030",
    "73110", "73502", "73560", "73562", "73610", "73630"]}
  chest X-ray: {words: [chest x ray, cxr, chest xray, chest radiograph, chest film, röntgen thorax], includes: [x ray of chest, xr chest], codes: ["399208008"],
    cpt: ["71045", "71046", "71047", "71048"]}
  CT scan: {words: [ct scan, ct, cat scan, computed tomography, computertomographie], kinds: [ldct|low dose ct|low dose chest ct], includes: [cta, ctpa,
    computerized axial tomography], codes: ["77477000"], cpt: ["70450", "71250", "71260", "71271", "74176", "74177", "74178"]}
  MRI: {words: [mri, mri scan, magnetic resonance imaging, mrt, kernspintomographie], includes: [magnetic resonance, mr brain, mr head, mr spine, mr lumbar,
    mr cervical, mr abdomen, mr pelvis, mr knee, mr shoulder], see: [mra, mrcp], codes: ["113091000"], cpt: ["70551", "70553", "72141", "72148", "73221",
    "73721"]}
  ultrasound: {words: [ultrasound, sonogram, ultrasonography, sonography, ultrasound scan, ultraschall, sonographie, sono], includes: [echography, us],
    excludes: [certificate], see: [doppler, duplex, echo, echocardiogram, echocardiography, fetal anatomy], codes: ["16310003"], cpt: ["76536", "76700",
    "76705", "76770", "76805", "76830", "76856"]}
  PET scan: {words: [pet scan, positron emission tomography, pet ct], codes: ["82918005"]}
  bone density scan: {words: [bone density scan, dexa, dxa, dexa scan, dxa scan, bone densitometry, knochendichtemessung, bone density test],
    includes: [absorptiometry, bone density], shown-by: [Bone density T-score, Hip T-score, Spine T-score],
    codes: ["312681000"], cpt: ["77080", "77081", "77085"]}
  spirometry: {words: [spirometry, spirometrie, spiro test, spiro result], see: [respiratory function, pulmonary function], shown-by: [FEV1, FVC, FEV1/FVC ratio], codes: ["127783003"],
    cpt: ["94010", "94060"]}
  lung function test: {words: [lung function test, pulmonary function test, pft, lungenfunktionstest], includes: [spirometry,
    measurement of respiratory function], shown-by: [FEV1, FVC, FEV1/FVC ratio], codes: ["23426006", "127783003"], cpt: ["94010", "94060", "94726", "94729"]}
  sleep study: {words: [sleep study, polysomnography, polysomnogram, schlaflabor, psg], kinds: [hsat], includes: [home sleep test, home sleep apnea test],
    shown-by: [Apnea-hypopnea index], codes: ["60554003"], cpt: ["95800", "95806", "95810", "95811"]}
  EEG: {words: [eeg, electroencephalogram, electroencephalography], codes: ["54550000"], cpt: ["95816", "95819"]}
  biopsy: {words: [biopsy, biopsie], codes: ["86273004"]}
  eye exam: {words: [eye exam, eyes checked, eyes tested, eye check, eye examination, augenuntersuchung], includes: [ophthalmic examination, retinal exam,
    ophthalmology exam, optometry exam, visual field, tonometry, refraction, slit lamp], see: [eye, retina, vision, visual acuity, ophthalmology, optometry],
    codes: ["36228007"], cpt: ["92002", "92004", "92012", "92014", "92015", "92083"]}
  retinal exam: {words: [retinal exam, diabetic eye exam, dm eye exam, retinal screening], kinds: [dilated eye exam|dilated fundus exam],
    includes: [diabetic retinopathy screening, fundoscopy, retinal examination, retinal photo, fundus photography, optical coherence tomography, oct retina,
    oct macula, retinal oct, macular oct, diabetic eye screening, diabetic retinascreen], codes: ["134395001"], cpt: ["92134", "92227", "92228", "92229",
    "92250"]}
  foot exam: {words: [foot exam, feet checked, foot examination, foot check, fußuntersuchung], kinds: [monofilament exam|monofilament test],
    includes: [examination of foot], codes: ["401191002"]}
  appendectomy: {words: [appendectomy, appendicectomy, appendix removal, appendix removed, appendix out, appendektomie, appy, lap appy],
    includes: [excision of appendix], codes: ["80146002"], cpt: ["44950", "44970"]}
  cholecystectomy: {words: [cholecystectomy, gallbladder removal, gallbladder removed, gallbladder out, gallbladder surgery, cholezystektomie, chole,
    lap chole], includes: [removal of gallbladder], codes: ["38102005", "45595009"], cpt: ["47562", "47563", "47600"]}
  hysterectomy: {words: [hysterectomy, hysterektomie], kinds: [tah, tvh, tlh, lavh], codes: ["236886002"], cpt: ["58150", "58260", "58570", "58571"]}
  cesarean section: {words: [cesarean section, caesarean section, c section, cesarean, caesarean, kaiserschnitt, csection, lscs, ltcs,
    lower segment caesarean section, lower segment cesarean section], codes: ["11466000"],
    cpt: ["59510", "59514", "59515"]}
  tubal ligation: {words: [tubal ligation, tubes tied, tubenligatur, btl, sterilized, sterilization], includes: [ligation of fallopian tube,
    ligation of bilateral fallopian tubes], see: [vasectomy, sterilization, salpingectomy, hysterectomy], codes: ["287664005"], cpt: ["58600", "58670",
    "58671"]}
  vasectomy: {words: [vasectomy, vasektomie], excludes: [reversal], codes: ["22523008"], cpt: ["55250"]}
  tonsillectomy: {words: [tonsillectomy, tonsil removal, tonsils removed, tonsils out, tonsillektomie], kinds: [t&a, t and a], includes: [adenotonsillectomy],
    codes: ["173422009"], cpt: ["42820", "42821", "42825", "42826"]}
  hernia repair: {words: [hernia repair, herniorrhaphy, hernia surgery], includes: [hernioplasty, repair of inguinal hernia, repair of umbilical hernia],
    codes: ["50465008"], cpt: ["49505", "49650"]}
  knee replacement: {words: [knee replacement, knee replaced, knee arthroplasty, tkr, tka, knie tep], includes: [replacement of knee, total knee], codes: ["609588000"],
    cpt: ["27446", "27447"]}
  hip replacement: {words: [hip replacement, hip replaced, hip arthroplasty, hüft tep, thr, tha], includes: [replacement of hip, total hip],
    see: [hemiarthroplasty], codes: ["52734007"], cpt: ["27130"]}
  cataract surgery: {words: [cataract surgery, cataract extraction, cataract removal, kataraktoperation, phaco, cataracts removed, cataracts done],
    includes: [phacoemulsification, extraction of cataract, cataract extr], see: [intraocular lens, iol], codes: ["110473004"], cpt: ["66982", "66984"]}
  mastectomy: {words: [mastectomy, mastektomie], excludes: [partial, segmental], see: [lumpectomy, mastectomy], cpt: ["19303", "19307"]}
  lumpectomy: {words: [lumpectomy, breast conserving surgery], includes: [partial mastectomy, mastectomy partial, segmental mastectomy], codes: ["392021009"],
    cpt: ["19301"], see: [wide local excision]}
  prostatectomy: {words: [prostatectomy, prostatektomie], kinds: [ralp], see: [turp], codes: ["90470006"], cpt: ["55866"]}
  bariatric surgery: {words: [bariatric surgery, weight loss surgery], kinds: [rygb], includes: [gastric bypass, sleeve gastrectomy, gastric banding,
    gastric sleeve, lap band, roux en y], codes: ["430715008"], cpt: ["43644", "43775"]}
  dialysis: {words: [dialysis, dialyse, dialyzed], kinds: [hemodialysis|haemodialysis|hd, peritoneal dialysis], codes: ["108241001", "302497006", "265764009"]}
  kidney transplant: {words: [kidney transplant, renal transplant, nierentransplantation], includes: [transplant of kidney, kidney transplantation],
    excludes: [awaiting, referral, evaluation], codes: ["70536003"]}
  chemotherapy: {words: [chemotherapy, chemo, chemotherapie], codes: ["367336001", "703423002"]}
  radiation therapy: {words: [radiation therapy, radiotherapy, strahlentherapie, xrt, radiation], includes: [teleradiotherapy, brachytherapy]}
  blood transfusion: {words: [blood transfusion, transfusion, bluttransfusion, transfused], codes: ["116859006"]}
  physical therapy: {words: [physical therapy, physiotherapy, physio, physiotherapie], codes: ["91251008"], see: [movement therapy, exercise therapy, therapeutic exercise, manual therapy, rehabilitation, rehab, gait training]}
  joint replacement: {words: [joint replacement, arthroplasty, joints replaced], includes: [tka, tkr, tha, thr, knee replacement, hip replacement, shoulder replacement,
    replacement of knee, replacement of hip]}
  sutures: {words: [sutures, stitches, suturing]}
  ablation: {words: [ablation, ablated]}
  paracentesis: {words: [paracentesis], cpt: ["49082", "49083"]}
  carotid ultrasound: {words: [carotid ultrasound, carotid duplex, carotid doppler], of: [ultrasound], cpt: ["93880"]}
  abdominal ultrasound: {words: [abdominal ultrasound, abdomen ultrasound, ultrasound of the abdomen, belly ultrasound], includes: [ultrasound of abdomen,
    ultrasonography of abdomen, ultrasound abdomen, us abdomen, ruq ultrasound, ultrasound ruq], cpt: ["76700", "76705"]}
  intubation: {words: [intubation, intubated], includes: [endotracheal]}
  oxygen therapy: {words: [oxygen therapy, oxygen, supplemental oxygen, supplemental o2], kinds: [home oxygen|home o2|on oxygen|on o2]}
  bronchoscopy: {words: [bronchoscopy]}
  cystoscopy: {words: [cystoscopy, cysto], cpt: ["52000"]}
  arthroscopy: {words: [arthroscopy], kinds: [knee scope, shoulder scope], includes: [arthroscopic], cpt: ["29827", "29880", "29881"]}
  thyroidectomy: {words: [thyroidectomy], cpt: ["60240"]}
  splenectomy: {words: [splenectomy]}
  lumbar puncture: {words: [lumbar puncture, spinal tap, lp]}
  polypectomy: {words: [polypectomy, polyps removed, polyp removal], cpt: ["45384", "45385"]}
  ear tubes: {words: [ear tubes, tympanostomy, grommets, pe tubes], includes: [myringotomy, grommet, ear tube], cpt: ["69433", "69436"]}
  thrombectomy: {words: [thrombectomy]}
  hearing test: {words: [hearing test, hearing checked, hearing tested, audiogram, hearing exam, hearing screen], includes: [hearing examination,
    hearing screening, audiometry], cpt: ["92551", "92552", "92557"]}
  allergy test: {words: [allergy test, allergy testing, allergy screening], includes: [skin prick]}
  tuberculosis test: {words: [tuberculosis test, tb test, tb testing, tested for tb, tb screen, tb screening, screened for tb, screened for tuberculosis],
    kinds: [ppd|tuberculin|mantoux|tb skin test, quantiferon|igra|t spot|tb blood test|quantiferon gold|quantiferon tb gold], includes: [test for tuberculosis, tuberculosis screening, quantiferon gold,
    quantiferon tb gold, quantiferon tb gold plus, interferon gamma release assay, tuberculin skin test, mantoux test]}
  hospice care: {words: [hospice care, hospice], see: [palliative]}
  palliative care: {words: [palliative care, palliative], see: [hospice]}
  occupational therapy: {words: [occupational therapy, ot]}
  speech therapy: {words: [speech therapy], includes: [speech and language therapy]}
  medication reconciliation: {words: [medication reconciliation, medication review, med review, do a med rec]}
  colorectal cancer screening: {words: [colorectal cancer screening, colon cancer screening, crc screening, colon screening, bowel screening,
    bowel cancer screening], includes: [colonoscopy,
    sigmoidoscopy, occult blood, colonography, stool dna, cologuard, fobt, fecal immunochemical, fit test, bowelscreen, faecal immunochemical,
    faecal occult blood]}
  breast cancer screening: {words: [breast cancer screening, breast screening], includes: [mammography, mammogram, mammo, breastscreen, breastcheck],
    see: [breast]}
  lung cancer screening: {words: [lung cancer screening, lung screening, ldct, low dose ct, low dose chest ct, screening ct,
    lung cancer screening ct, lung screening ct],
    includes: [ct chest for screening, ct chest screening, low dose computed tomography, lung cancer screen], see: [chest, thorax, lung], cpt: ["71271"]}
  AAA screening: {words: [aaa screening, aaa screen, aaa ultrasound, aneurysm screening, abdominal aortic aneurysm screening, aortic ultrasound],
    includes: [ultrasound of abdominal aorta, ultrasound aorta], see: [aorta, aortic, aaa, abdomen, abdominal], cpt: ["76706"]}
  cervical cancer screening: {words: [cervical cancer screening], includes: [pap smear, pap test, cervical smear, cervical cytology, cytopathology, hpv test,
    cervicalcheck],
    see: [hpv, colposcopy]}
  childbirth: {words: [childbirth, given birth, give birth, gave birth, deliver, delivered a baby], kinds: [vbac, vaginal delivery|nsvd|svd, cesarean],
    includes: [delivery], cpt: ["59400", "59409"]}
  termination of pregnancy: {words: [termination of pregnancy, abortion, induced abortion, elective abortion], includes: [induced termination],
    see: [miscarriage, abortion]}
  nursing home care: {words: [nursing home, snf, skilled nursing facility, care home, skilled nursing, nursing home care]}
  HER2 test: {words: [her2, her 2 neu], includes: [human epidermal growth factor receptor 2]}
  endoscopy: {words: [endoscopy, scope, scoped], includes: [colonoscopy, sigmoidoscopy, gastroscopy, esophagogastroduodenoscopy, egd], see: [ercp,
    hysteroscopy]}
  bone scan: {words: [bone scan, bone scintigraphy], see: [dexa, dxa, bone density], cpt: ["78300", "78305", "78306"]}
  iron infusion: {words: [iron infusion], includes: [ferinject, injectafer, venofer, monofer, ferric carboxymaltose, iron sucrose]}
  MR enterography: {words: [mr enterography, mri enterography, mre], includes: [small bowel mri, mri small bowel], of: [MRI], excludes: [swab, screen]}
  CT angiography: {words: [ct angiography, ct angiogram, cta, ct angio], kinds: [ctpa|ct pulmonary angiogram|ct pulmonary angiography],
    includes: [computed tomography angiography], see: [computed tomography]}
  cardiac rehabilitation: {words: [cardiac rehabilitation, cardiac rehab]}
  pulmonary rehabilitation: {words: [pulmonary rehabilitation, pulmonary rehab, pulm rehab]}
  valve replacement: {words: [valve replacement, valve replaced], includes: [valve implantation, replacement of aortic valve, replacement of mitral valve], see: [valve]}
  aortic valve replacement: {words: [aortic valve replacement, avr],
    kinds: [tavr|tavi|transcatheter aortic valve replacement|transcatheter aortic valve implantation], includes: [replacement of aortic valve],
    of: [valve replacement]}
  valve surgery: {words: [valve surgery], includes: [valve replacement, aortic valve replacement, valve repair, valvuloplasty, mitraclip]}
  transplant: {words: [transplant, organ transplant, transplanted], includes: [transplant of, renal transplant, kidney transplant, liver transplant,
    heart transplant, lung transplant, marrow transplant], see: [transplant, transplantation]}
  bone marrow biopsy: {words: [bone marrow biopsy, bone marrow aspirate, marrow biopsy], see: [bone marrow]}
  mechanical ventilation: {words: [mechanical ventilation, ventilated, ventilator, vent], includes: [artificial respiration, controlled ventilation],
    see: [intubation]}
  psychotherapy: {words: [psychotherapy, talk therapy], kinds: [cbt|cognitive behavioral therapy], includes: [behavioral therapy, behavior therapy],
    see: [counseling]}
  amputation: {words: [amputation]}
  colposcopy: {words: [colposcopy, colpo], cpt: ["57452", "57454"]}
  circumcision: {words: [circumcision, circumcised], cpt: ["54150"]}
  throat culture: {words: [throat culture], excludes: [group b], see: [strep, throat]}
  strep test: {words: [strep test, throat swab], kinds: [rapid strep], includes: [throat culture], excludes: [group b]}
  dental exam: {words: [dental exam, dental check], kinds: [dental cleaning], includes: [dental examination, dental consultation, dental care,
    oral examination], see: [dental]}
  amniocentesis: {words: [amniocentesis, amnio], see: [amniotic]}
  blood smear: {words: [blood smear, peripheral smear, blood film]}
  group B strep test: {words: [group b strep, gbs, gbs swab, group b strep test], includes: [group b streptococcus, group b antigen]}
  rehabilitation: {words: [rehabilitation, rehab], see: [physical therapy, occupational therapy, skilled nursing]}
  heart surgery: {words: [heart surgery, cardiac surgery], includes: [coronary artery bypass, cabg, valve replacement, valve repair, heart transplant,
    aortic valve replacement], see: [ablation, coronary, pacemaker, valve]}
  open heart surgery: {words: [open heart surgery], includes: [coronary bypass, heart transplant], see: [valve, tavr, avr, sternotomy, septal]}
  adenoidectomy: {words: [adenoidectomy, adenoids out, adenoids removed], includes: [t&a, t and a, adenotonsillectomy], cpt: ["42820", "42821", "42830"]}
  TURP: {words: [turp, transurethral resection of prostate, transurethral resection of the prostate], cpt: ["52601"]}
  oophorectomy: {words: [oophorectomy, ovaries removed, ovaries out], kinds: [bso]}
  dilation and curettage: {words: [dilation and curettage, d&c, d and c, dilatation and curettage], cpt: ["58120"], see: [erpc]}
  LEEP: {words: [leep, lletz, large loop excision of transformation zone, loop electrosurgical excision procedure], cpt: ["57522"]}
  IUD insertion: {words: [iud insertion, iud placement, ius insertion, iucd insertion, iud fitting, ius fitting],
    includes: [insertion of intrauterine contraceptive device, insertion of intrauterine device, mirena insertion, kyleena insertion],
    cpt: ["58300"], see: [coil]}
  carpal tunnel release: {words: [carpal tunnel release, carpal tunnel surgery], cpt: ["64721"]}
  rotator cuff repair: {words: [rotator cuff repair, rotator cuff surgery], cpt: ["29827"]}
  ACL reconstruction: {words: [acl reconstruction, acl repair, acl surgery], cpt: ["29888"]}
  meniscectomy: {words: [meniscectomy], cpt: ["29880", "29881"]}
  back surgery: {words: [back surgery, spine surgery, spinal surgery], includes: [laminectomy, discectomy, diskectomy, microdiscectomy, spinal fusion,
    lumbar fusion, kyphoplasty, vertebroplasty, foraminotomy], see: [spine, spinal, lumbar, vertebral, decompression, fusion]}
  laminectomy: {words: [laminectomy], cpt: ["63047"]}
  discectomy: {words: [discectomy, microdiscectomy, diskectomy]}
  spinal fusion: {words: [spinal fusion], kinds: [acdf, lumbar fusion, cervical fusion]}
  fracture fixation: {words: [fracture fixation, orif, open reduction and internal fixation]}
  colectomy: {words: [colectomy, colon resection], includes: [hemicolectomy, sigmoidectomy], cpt: ["44140", "44143", "44145", "44160", "44204", "44205",
    "44207"]}
  nephrectomy: {words: [nephrectomy]}
  lithotripsy: {words: [lithotripsy, eswl]}
  endarterectomy: {words: [endarterectomy]}
  hemorrhoidectomy: {words: [hemorrhoidectomy, haemorrhoidectomy]}
  septoplasty: {words: [septoplasty]}
  Mohs surgery: {words: [mohs surgery, mohs]}
  LASIK: {words: [lasik]}
  wisdom tooth removal: {words: [wisdom tooth removal, wisdom teeth, wisdom teeth out, wisdom teeth removed]}
  incision and drainage: {words: [incision and drainage, i&d, i and d], cpt: ["10060"]}
  joint injection: {words: [joint injection], includes: [knee injection, shoulder injection, hip injection], cpt: ["20610"]}
  cryotherapy: {words: [cryotherapy, cryo], cpt: ["17000", "17110"]}
  electromyography: {words: [electromyography, emg]}
  celiac screen: {words: [celiac screen, coeliac screen, celiac test, coeliac test, tested for celiac, tested for coeliac, screened for celiac, screened for coeliac, celiac serology, coeliac serology], includes: [tissue transglutaminase, ttg iga, endomysial],
    see: [celiac, coeliac], shown-by: [Tissue transglutaminase IgA]}
  ambulatory blood pressure monitoring: {words: [ambulatory blood pressure monitoring, ambulatory blood pressure monitor, abpm, ambulatory bp monitoring],
    see: [blood pressure monitor, bp monitor]}
  ERCP: {words: [ercp, endoscopic retrograde cholangiopancreatography]}
  hysteroscopy: {words: [hysteroscopy], includes: [hysteroscopic]}
  myomectomy: {words: [myomectomy]}
  salpingectomy: {words: [salpingectomy], see: [salpingo oophorectomy, bso]}
  parathyroidectomy: {words: [parathyroidectomy]}
  orchidectomy: {words: [orchidectomy, orchiectomy]}
  orchidopexy: {words: [orchidopexy, orchiopexy]}
  vitrectomy: {words: [vitrectomy]}
  trabeculectomy: {words: [trabeculectomy]}
  bunionectomy: {words: [bunionectomy, bunion surgery], see: [hallux valgus, bunion]}
  rhinoplasty: {words: [rhinoplasty], includes: [septorhinoplasty]}
  ear syringing: {words: [ear syringing, ear irrigation], see: [microsuction, cerumen, ear wax]}
  nerve conduction study: {words: [nerve conduction study, nerve conduction test], see: [emg, electromyography, ncs]}
  urodynamics: {words: [urodynamics, urodynamic study]}

vaccines:
  influenza: {words: [influenza, flu, flu shot, flu jab, grippe, grippeimpfung], includes: [fluzone, fluarix, flulaval, fluad, flublok, flucelvax, flumist,
    afluria, iiv, iiv3, iiv4, laiv, qiv, influvac, vaxigrip, fluenz, fluquadri, fluviral, efluelda], excludes: [haemophilus, hib], codes: ["15", "16", "88",
    "111", "135", "140", "141", "144", "149", "150", "153", "155",
    "158", "161", "168", "171", "185", "186", "197", "205", "320"]}
  COVID-19: {words: [covid 19, covid, covid19, coronavirus, sars cov 2, corona], includes: [comirnaty, spikevax, nuvaxovid, vaxzevria], codes: ["207", "208",
    "210", "211",
    "212", "213", "217", "218", "219", "221", "228", "229", "300", "301", "308", "309", "310", "311", "312", "313"]}
  tetanus: {words: [tetanus, tetanus shot, lockjaw, wundstarrkrampf], includes: [td, tdap, dtap, dtp, dt, boostrix, adacel, infanrix, dpt, pediarix, pentacel,
    kinrix, quadracel, vaxelis, daptacel, tenivac, repevax, revaxis, hexaxim, hexyon, tetravac, pediacel, tripacel], excludes: [conjugate, immune globulin],
    codes: ["01", "09", "20", "28", "35", "50", "106",
    "107", "110", "112", "113", "115", "120", "130", "138", "139", "146"]}
  diphtheria: {words: [diphtheria, diphtherie], includes: [td, tdap, dtap, dtp, dt, boostrix, adacel, infanrix, dpt, pediarix, pentacel, kinrix, quadracel,
    vaxelis, daptacel, tenivac, repevax, revaxis, hexaxim, hexyon, tetravac, pediacel, tripacel], excludes: [conjugate, antitoxin], codes: ["01", "09", "20",
    "28", "50", "106", "107", "110", "113", "115",
    "120", "130", "138", "139", "146"]}
  pertussis: {words: [pertussis, whooping cough, keuchhusten], includes: [tdap, dtap, dtp, boostrix, adacel, infanrix, dpt, pediarix, pentacel, kinrix,
    quadracel, vaxelis, daptacel, repevax, hexaxim, hexyon, tetravac, pediacel, tripacel], codes: ["01", "11", "20", "50", "106", "107", "110", "115", "120",
    "130", "146"]}
  Tdap: {words: [tdap], includes: [boostrix, adacel], see: [diphtheria pertussis and tetanus, dpt, dtp, dtap], codes: ["115"]}
  DTaP: {words: [dtap], includes: [pediarix, pentacel, kinrix, quadracel, vaxelis, infanrix, daptacel, hexaxim, hexyon, tetravac, pediacel, tripacel],
    see: [diphtheria pertussis and tetanus, dpt, dtp, tdap],
    codes: ["20", "50", "106", "107", "110", "120", "130", "146"]}
  Td: {words: [td, tenivac], codes: ["09", "113", "138", "139"]}
  MMR: {words: [mmr, measles mumps rubella, measles mumps and rubella, priorix], includes: [mmrv, mmrvaxpro], codes: ["03", "94"]}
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
  PCV: {words: [pcv, prevnar, prevenar, pneumococcal conjugate], includes: [pcv13, pcv15, pcv20, pcv21, synflorix], of: [pneumococcal], codes: ["100", "152"]}
  PCV13: {words: [pcv13, prevnar 13, prevenar 13], of: [pneumococcal], codes: ["133"]}
  PCV15: {words: [pcv15, vaxneuvance], of: [pneumococcal], codes: ["215"]}
  PCV20: {words: [pcv20, prevnar 20, prevenar 20], of: [pneumococcal], codes: ["216"]}
  PCV21: {words: [pcv21, capvaxive], of: [pneumococcal], codes: ["327"]}
  PPSV23: {words: [ppsv23, ppsv, ppv23, pneumovax, pneumovax 23, pneumococcal polysaccharide], of: [pneumococcal], codes: ["33"]}
  hepatitis A: {words: [hepatitis a, hep a, hepa], includes: [twinrix, havrix, vaqta, avaxim, ambirix, viatim, vivaxim], codes: ["31", "52", "83", "84", "85",
    "104"]}
  hepatitis B: {words: [hepatitis b, hep b, hepb, hbv], includes: [twinrix, pediarix, vaxelis, engerix, recombivax, heplisav, hexaxim, hexyon, infanrix hexa,
    hbvaxpro, fendrix, ambirix], excludes: [immune globulin],
    codes: ["08", "42", "43", "44", "45", "51", "104", "110", "146", "189"]}
  HPV: {words: [hpv, human papillomavirus, human papilloma virus], includes: [cervarix], codes: ["62", "118", "137", "165"]}
  Gardasil: {words: [gardasil], includes: [hpv9, hpv4, hpv quadrivalent], of: [HPV], codes: ["62", "165"]}
  polio: {words: [polio, poliovirus, poliomyelitis, kinderlähmung], includes: [opv, pediarix, pentacel, kinrix, quadracel, vaxelis, repevax, revaxis, hexaxim,
    hexyon, tetravac, pediacel, infanrix hexa, infanrix ipv, boostrix ipv, boostrix polio, adacel polio],
    codes: ["02", "10", "89", "110", "120", "130", "146"]}
  IPV: {words: [ipv], includes: [pediarix, pentacel, kinrix, quadracel, vaxelis, repevax, revaxis, ipol, hexaxim, hexyon, tetravac, pediacel, infanrix hexa,
    infanrix ipv, boostrix ipv, boostrix polio, adacel polio], of: [polio], codes: ["10", "110", "120", "130", "146"]}
  Hib: {words: [hib, haemophilus influenzae type b, haemophilus], includes: [pentacel, vaxelis, acthib, pedvaxhib, hiberix, hexaxim, hexyon, pediacel,
    infanrix hexa, menitorix], codes: ["17", "46", "47", "48", "49", "50",
    "51", "120", "146", "148"]}
  meningococcal: {words: [meningococcal, meningitis, meningococcus, meningokokken], excludes: [haemophilus], codes: ["32", "108", "114", "136", "147", "148",
    "162", "163", "164", "203", "316"], includes: [menitorix, menjugate, neisvac]}
  MenACWY: {words: [menacwy, men acwy, mcv4, meningococcal acwy, meningitis acwy], includes: [mcv4p, mcv4o, menactra, menveo, menquadfi, penbraya, nimenrix],
    of: [meningococcal], codes: ["32", "114", "136", "147", "203", "316"]}
  MenB: {words: [menb, men b, meningococcal b, meningitis b], includes: [bexsero, trumenba, penbraya], of: [meningococcal], codes: ["162", "163", "164", "316"]}
  rotavirus: {words: [rotavirus, rotaviren], includes: [rotateq, rotarix], codes: ["74", "116", "119", "122"]}
  RSV: {words: [rsv, respiratory syncytial virus], includes: [arexvy, abrysvo, mresvia], see: [nirsevimab, beyfortus, palivizumab, synagis], codes: ["303",
    "304",
    "305"]}
  BCG: {words: [bcg, tuberculosis, tb], excludes: [skin test], codes: ["19"]}
  typhoid: {words: [typhoid], includes: [typhim, vivotif, viatim, vivaxim, typherix], codes: ["25", "41", "91", "101"]}
  yellow fever: {words: [yellow fever, gelbfieber], includes: [stamaril], codes: ["37", "183", "184"]}
  rabies: {words: [rabies, tollwut], excludes: [immune globulin], codes: ["18", "40", "90", "175", "176"], includes: [rabipur, rabavert, verorab]}
  tick-borne encephalitis: {words: [tick borne encephalitis, tbe, fsme], includes: [encepur, ticovac], codes: ["77"]}
  DTP: {words: [dtp, dpt], includes: [dtap, tdap], codes: ["01"]}
  Japanese encephalitis: {words: [japanese encephalitis], includes: [ixiaro, jespect, imojev]}
  cholera: {words: [cholera], includes: [dukoral, vaxchora]}

allergens:
  peanut: {words: [peanut, groundnut, erdnuss, erdnüsse], includes: [arachis], codes: ["91935009", "256349002", "762952008"]}
  tree nuts: {words: [tree nuts, schalenfrüchte], includes: [walnut, almond, cashew, hazelnut, pecan, pistachio, brazil nut, macadamia],
    codes: ["48821000119104"]}
  nuts: {words: [nuts, nuss, nüsse], includes: [peanut, walnut, almond, cashew, hazelnut, pecan, pistachio, macadamia], codes: ["91934008", "91935009"]}
  shellfish: {words: [shellfish, schalentiere], includes: [shrimp, prawn, crab, lobster, crustacean, mollusc, mollusk, oyster, clam, mussel, scallop],
    codes: ["300913006", "735029006"]}
  fish: {words: [fish, fisch], includes: [cod, codfish, salmon, tuna], excludes: [shell fish], codes: ["417532002", "735971005"]}
  seafood: {words: [seafood, meeresfrüchte], includes: [fish, shellfish, shrimp, prawn, crab, lobster, oyster, mussel], codes: ["91937001"]}
  egg: {words: [egg, hühnerei, eier], excludes: [egg plant], codes: ["91930004", "102263004"]}
  milk: {words: [milk, dairy, cow's milk, cow milk, milch], includes: [casein, whey], excludes: [soy milk, almond milk, milk thistle], codes: ["3718001",
    "425525006"]}
  lactose: {words: [lactose, laktose]}
  wheat: {words: [wheat, weizen], codes: ["420174000", "412071004"]}
  gluten: {words: [gluten]}
  soy: {words: [soy, soya, soybean, soja], codes: ["714035009", "256355007"]}
  sesame: {words: [sesame, sesam]}
  latex: {words: [latex, natural rubber, latex gloves], codes: ["300916003", "111088007"]}
  insect stings: {words: [insect stings, insect venom, sting, insektengift], includes: [bee, wasp, hornet, yellow jacket, fire ant, hymenoptera],
    excludes: [pollen], codes: ["424213003", "288328004"]}
  bee stings: {words: [bee stings, bee, bee venom, bienengift], excludes: [pollen], codes: ["424213003", "288328004"]}
  pollen: {words: [pollen, blütenstaub], includes: [ragweed, grass, birch, hay fever], codes: ["300910009", "418689008", "419263009", "256277009", "782576004"]}
  dust mites: {words: [dust mites, dust, house dust, house dust mite, hausstaubmilben], includes: [mite], excludes: [wood dust], codes: ["232350006",
    "260147004"]}
  mold: {words: [mold, mould, schimmel], codes: ["419474003", "84489001"]}
  animal dander: {words: [animal dander, dander, pets, animals, tierhaare], includes: [cat, dog, horse], codes: ["232347008", "264287008"]}
  cats: {words: [cats, cat dander, katzenhaare], codes: ["232346004"]}
  dogs: {words: [dogs, dog dander, hundehaare], codes: ["419271008"]}
  contrast dye: {words: [contrast dye, contrast, contrast media, contrast medium, contrast agent, kontrastmittel], includes: [iohexol, gadolinium, iv dye, ivp dye],
    codes: ["293637006"]}
  iodine: {words: [iodine, jod], includes: [betadine], see: [iodinated, contrast]}
  adhesive tape: {words: [adhesive tape, adhesive, tape, pflaster]}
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
  pacemaker: {words: [pacemaker, pacer, herzschrittmacher, ppm]}
  defibrillator: {words: [defibrillator, aicd, icd], excludes: [icd 10, icd 9]}
  stent: {words: [stent], includes: [des to, des x, drug eluting], see: [percutaneous coronary intervention, angioplasty]}
  insulin pump: {words: [insulin pump], includes: [insulin infusion pump]}
  CPAP machine: {words: [cpap, cpap machine], includes: [continuous positive airway pressure], see: [bipap, apap]}
  hearing aid: {words: [hearing aid, hörgerät]}
  glucose meter: {words: [glucose meter, glucometer], see: [glucose]}
  glucose monitor: {words: [glucose monitor], kinds: [cgm|continuous glucose monitor|continuous glucose monitoring|dexcom|freestyle libre],
    includes: [glucose monitoring, glucose meter, glucometer]}
  IUD: {words: [iud, intrauterine device, ius, coil, iucd, intrauterine system], includes: [intrauterine contraceptive, mirena, paragard, kyleena, liletta,
    skyla, jaydess, levosert], excludes: [embolization, embolisation, aneurysm]}
  wheelchair: {words: [wheelchair, rollstuhl]}
  walker: {words: [walker, walking frame, zimmer frame], kinds: [rollator]}
  nebulizer: {words: [nebulizer, nebuliser]}
  crutches: {words: [crutches, crutch]}
  cane: {words: [cane, walking stick]}
  mobility aid: {words: [mobility aid, walking aid, assistive device], includes: [wheelchair, walker, rollator, cane, crutch, walking frame, walking stick,
    scooter, crutches]}
  hospital bed: {words: [hospital bed]}

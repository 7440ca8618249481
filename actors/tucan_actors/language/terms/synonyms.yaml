# Display name -> {words: what people say, includes: phrases that make a chart entry's name an instance,
# excludes: phrases that rule it out, see: phrases of entries to show beside a "no", shown-by: tests whose
# value defines it or that it measures, lasts: the most days for which it is taken to go on, codes}.
# Phrases match whole words. Codes that start with a letter are
# ICD-10 prefixes; the others are whole SNOMED CT ids, or CVX codes under vaccines. Model-labelled.

conditions:
  diabetes: {see: [prediabetes, gestational diabetes],
    words: [diabetes, diabetes mellitus, dm, diabetic, zuckerkrankheit],
    includes: [diabetes, dm, diabetic, zuckerkrankheit, t2dm, t1dm, niddm, iddm],
    excludes: [prediabetes, pre diabetes, prediabetic, pre diabetic, non diabetic, insipidus, gestational],
    codes: ["E10", "E11", "E13", "44054006", "46635009", "73211009"]}
  type 2 diabetes: {words: [type 2 diabetes, type 2 diabetes mellitus, type ii diabetes, type two diabetes, diabetes type 2, diabetes mellitus type 2, t2dm, t2d, dm2, niddm, typ 2 diabetes, type 2 dm, dm type 2],
    includes: [type 2 diabetes, type ii diabetes, type two diabetes, diabetes type 2, diabetes mellitus type 2, t2dm, t2d, dm2, niddm, typ 2 diabetes, diabetes mellitus type ii, type 2 dm, dm type 2],
    codes: ["E11", "44054006"]}
  type 1 diabetes: {words: [type 1 diabetes, type 1 diabetes mellitus, type i diabetes, type one diabetes, diabetes type 1, diabetes mellitus type 1, t1dm, t1d, typ 1 diabetes, type 1 dm, dm type 1],
    includes: [type 1 diabetes, type i diabetes, type one diabetes, diabetes type 1, diabetes mellitus type 1, t1dm, t1d, typ 1 diabetes, type 1 dm, dm type 1],
    codes: ["E10", "46635009"]}
  prediabetes: {words: [prediabetes, pre diabetes, prediabetic, pre diabetic, prädiabetes],
    includes: [prediabetes, pre diabetes, prediabetic, pre diabetic, prädiabetes, impaired glucose tolerance, impaired fasting glucose],
    codes: ["R73.03", "714628002", "15777000"]}
  gestational diabetes: {words: [gestational diabetes, gdm, schwangerschaftsdiabetes], includes: [gestational diabetes, gdm, schwangerschaftsdiabetes], codes: ["O24.4", "11687002"]}
  hypertension: {words: [hypertension, high blood pressure, htn, hypertensive, high bp, bluthochdruck, hypertonie, hbp],
    includes: [hypertension, high blood pressure, htn, hypertensive, high bp, bluthochdruck, hypertonie],
    excludes: [pulmonary, portal, ocular, intracranial, gestational, white coat, without diagnosis],
    codes: ["I10", "I11", "I12", "I13", "I15", "38341003", "59621000"]}
  hypotension: {shown-by: [Blood pressure], words: [hypotension, low blood pressure, hypotonie], includes: [hypotension, low blood pressure, hypotonie], excludes: [intracranial], codes: ["I95", "45007003"]}
  hyperlipidemia: {words: [hyperlipidemia, hyperlipidaemia, dyslipidemia, dyslipidaemia, hld, fettstoffwechselstörung, hlp],
    includes: [hyperlipidemia, hyperlipidaemia, dyslipidemia, dyslipidaemia, hld, fettstoffwechselstörung, hypercholesterolemia, hypercholesterolaemia, hypertriglyceridemia, hypertriglyceridaemia, high cholesterol],
    codes: ["E78.0", "E78.1", "E78.2", "E78.4", "E78.5", "55822004", "13644009", "302870006", "370992007"]}
  high cholesterol: {words: [high cholesterol, hypercholesterolemia, hypercholesterolaemia, hypercholesterinämie],
    includes: [high cholesterol, hypercholesterolemia, hypercholesterolaemia, hypercholesterinämie, hyperlipidemia, hyperlipidaemia],
    codes: ["E78.0", "E78.2", "13644009"]}
  obesity: {shown-by: [BMI], words: [obesity, obese, adipositas], includes: [obesity, obese, adipositas], codes: ["E66.0", "E66.1", "E66.2", "E66.8", "E66.9", "414916001", "162864005", "408512008"]}
  metabolic syndrome: {words: [metabolic syndrome, metabolisches syndrom], includes: [metabolic syndrome, metabolisches syndrom], codes: ["237602007"]}
  hypothyroidism: {words: [hypothyroidism, underactive thyroid, hypothyroid, hypothyreose, schilddrüsenunterfunktion, low thyroid],
    includes: [hypothyroidism, underactive thyroid, hypothyroid, hypothyreose, schilddrüsenunterfunktion, myxedema],
    codes: ["E03", "40930008", "83664006"]}
  hyperthyroidism: {words: [hyperthyroidism, overactive thyroid, hyperthyroid, hyperthyreose, schilddrüsenüberfunktion],
    includes: [hyperthyroidism, overactive thyroid, hyperthyroid, hyperthyreose, schilddrüsenüberfunktion, thyrotoxicosis, graves disease],
    codes: ["E05", "34486009"]}
  thyroid disease: {words: [thyroid disease, thyroid problem, thyroid disorder, thyroid condition, schilddrüsenerkrankung, thyroid history, thyroid hx, thyroid issue, thyroid trouble, problem with her thyroid, problem with his thyroid, issue with her thyroid, issue with his thyroid, trouble with her thyroid, trouble with his thyroid],
    includes: [thyroid, hypothyroidism, hyperthyroidism, thyroiditis, thyrotoxicosis, goiter, goitre, graves disease, hashimoto],
    codes: ["E03", "E04", "E05", "E06", "E07", "14304000"]}
  heart disease: {see: [heart, cardiac, tachycardia, bradycardia, valve, pericarditis, endocarditis, myocarditis],
    words: [heart disease, heart problem, heart condition, heart trouble, cardiac disease, cardiac history, herzerkrankung, cardiac hx, heart history, cardiac problem, heart issue, cardiac issue, problem with her heart, problem with his heart, issue with her heart, issue with his heart, trouble with her heart, trouble with his heart],
    includes: [heart disease, heart failure, coronary, myocardial, heart attack, cardiomyopathy, angina pectoris, atrial fibrillation, atrial flutter, aortic valve, mitral, tricuspid, aortic stenosis, cardiac arrest, chf, cad, stemi, nstemi],
    codes: ["I05", "I06", "I07", "I08", "I11", "I13", "I20", "I21", "I22", "I24", "I25", "I34", "I35", "I42", "I48", "I50", "56265001"]}
  coronary artery disease: {see: [angina, coronary],
    words: [coronary artery disease, cad, coronary heart disease, coronary disease, ischemic heart disease, ischaemic heart disease, ihd, koronare herzkrankheit, khk, chd, ascvd],
    includes: [coronary artery disease, cad, coronary heart disease, coronary disease, ischemic heart disease, ischaemic heart disease, ihd, koronare herzkrankheit, khk, coronary arteriosclerosis, coronary atherosclerosis, coronary artery bypass, myocardial infarction],
    codes: ["I25", "53741008", "414545008"]}
  heart attack: {words: [heart attack, myocardial infarction, mi, herzinfarkt, myokardinfarkt, ami, infarct],
    includes: [heart attack, myocardial infarction, mi, herzinfarkt, myokardinfarkt, stemi, nstemi],
    codes: ["I21", "I22", "I25.2", "22298006", "401303003", "401314000", "399211009"]}
  angina: {words: [angina, angina pectoris], includes: [angina], excludes: [ludwig, vincent, tonsillaris], codes: ["I20", "194828000"]}
  heart failure: {words: [heart failure, chf, congestive heart failure, cardiac failure, herzinsuffizienz, hf, ccf, weak heart],
    includes: [heart failure, chf, cardiac failure, herzinsuffizienz, hfref, hfpef],
    codes: ["I50", "I11.0", "84114007", "42343007", "88805009"]}
  atrial fibrillation: {words: [atrial fibrillation, afib, a fib, af, vorhofflimmern, afibb],
    includes: [atrial fibrillation, afib, a fib, af, vorhofflimmern],
    codes: ["I48.0", "I48.1", "I48.2", "I48.91", "49436004"]}
  arrhythmia: {words: [arrhythmia, irregular heartbeat, dysrhythmia, heart rhythm problem, herzrhythmusstörung],
    includes: [arrhythmia, irregular heartbeat, dysrhythmia, heart rhythm problem, herzrhythmusstörung, atrial fibrillation, atrial flutter, supraventricular tachycardia, ventricular tachycardia, heart block, sick sinus],
    codes: ["I47", "I48", "I49", "698247007"]}
  valve disease: {words: [valve disease, valvular heart disease, heart valve disease, valve problem, herzklappenfehler],
    includes: [valve disease, valvular heart disease, valve problem, herzklappenfehler, aortic valve, mitral, tricuspid, aortic stenosis, aortic regurgitation],
    codes: ["I05", "I06", "I07", "I08", "I34", "I35", "368009"]}
  aortic stenosis: {words: [aortic stenosis, aortic valve stenosis, aortenklappenstenose], includes: [aortic stenosis, aortic valve stenosis, aortenklappenstenose], codes: ["I35.0", "60573004"]}
  cardiomyopathy: {words: [cardiomyopathy, kardiomyopathie], includes: [cardiomyopathy, kardiomyopathie], codes: ["I42", "85898001"]}
  stroke: {see: [transient ischemic attack, tia],
    words: [stroke, cva, cerebrovascular accident, schlaganfall],
    includes: [stroke, cva, cerebrovascular accident, schlaganfall, cerebral infarction, intracerebral hemorrhage, intracerebral haemorrhage],
    excludes: [heat, sun, mini stroke],
    codes: ["I61", "I63", "I64", "230690007", "422504002"]}
  transient ischemic attack: {words: [transient ischemic attack, tia, transient ischaemic attack, mini stroke],
    includes: [transient ischemic attack, tia, transient ischaemic attack, mini stroke],
    codes: ["G45.9", "266257000"]}
  peripheral artery disease: {words: [peripheral artery disease, peripheral arterial disease, peripheral vascular disease, pavk, pvd, pad],
    includes: [peripheral artery disease, peripheral arterial disease, peripheral vascular disease, pavk, intermittent claudication],
    codes: ["I70.2", "I73.9", "399957001", "400047006"]}
  deep vein thrombosis: {words: [deep vein thrombosis, dvt, deep venous thrombosis, tiefe venenthrombose],
    includes: [deep vein thrombosis, dvt, deep venous thrombosis, tiefe venenthrombose],
    codes: ["I82.4", "I80.2", "128053003"]}
  pulmonary embolism: {words: [pulmonary embolism, lungenembolie, pe], includes: [pulmonary embolism, lungenembolie, pulmonary embolus], codes: ["I26", "59282003", "706870000"]}
  blood clot: {words: [blood clot, clot, thrombosis, thrombose, vte, venous thromboembolism], includes: [clot, thrombosis, thrombose, embolism, thromboembolism, dvt, vte], codes: ["I26", "I82"]}
  asthma: {see: [wheezing, reactive airway],
    words: [asthma, asthmatic, asthma bronchiale, reactive airway disease], includes: [asthma, asthmatic], excludes: [cardiac asthma], codes: ["J45", "195967001", "233678006"]}
  COPD: {words: [copd, chronic obstructive pulmonary disease, chronic obstructive lung disease],
    includes: [copd, chronic obstructive pulmonary disease, chronic obstructive lung disease, emphysema, chronic obstructive bronchitis],
    excludes: [subcutaneous],
    codes: ["J43", "J44", "13645005", "87433001", "185086009"]}
  lung disease: {see: [pneumonia, pulmonary, respiratory, lung, bronchitis, hypoxemia, dyspnea],
    words: [lung disease, lung problem, lung condition, pulmonary disease, lungenerkrankung, lung issue, breathing problem, pulmonary history, respiratory problem, problem with her lungs, problem with his lungs, issue with her lungs, issue with his lungs, trouble with her lungs, trouble with his lungs],
    includes: [lung disease, lung problem, lung condition, pulmonary disease, lungenerkrankung, asthma, copd, emphysema, bronchiectasis, pulmonary fibrosis, chronic bronchitis, chronic obstructive, lung cancer, cystic fibrosis],
    codes: ["J43", "J44", "J45", "J47", "J84", "19829001"]}
  pneumonia: {lasts: 180, words: [pneumonia, lungenentzündung, pneumonie, pna], includes: [pneumonia, lungenentzündung, pneumonie, bronchopneumonia], codes: ["J12", "J13", "J14", "J15", "J16", "J18", "233604007"]}
  bronchitis: {words: [bronchitis], includes: [bronchitis], codes: ["J20", "J40", "J41", "J42", "32398004", "10509002"]}
  sinusitis: {words: [sinusitis, sinus infection, sinus problem, nasennebenhöhlenentzündung],
    includes: [sinusitis, sinus infection, nasennebenhöhlenentzündung, rhinosinusitis],
    codes: ["J01", "J32", "36971009", "444814009", "40055000", "75498004"]}
  pharyngitis: {words: [pharyngitis, sore throat, throat infection, rachenentzündung],
    includes: [pharyngitis, sore throat, throat infection, rachenentzündung, strep throat],
    codes: ["J02", "405737000", "195662009", "43878008"]}
  strep throat: {lasts: 90, words: [strep throat, streptococcal sore throat, streptococcal pharyngitis, strep, strep infection],
    includes: [strep throat, streptococcal sore throat, streptococcal pharyngitis],
    codes: ["J02.0", "43878008"]}
  ear infection: {words: [ear infection, otitis, ohrenentzündung, aom], includes: [ear infection, otitis, ohrenentzündung], codes: ["H65", "H66", "65363002"]}
  allergic rhinitis: {words: [allergic rhinitis, hay fever, hayfever, heuschnupfen, seasonal allergies],
    includes: [allergic rhinitis, hay fever, hayfever, heuschnupfen],
    codes: ["J30.1", "J30.2", "J30.3", "J30.4", "J30.8", "J30.9", "61582004", "367498001", "446096008"]}
  sleep apnea: {words: [sleep apnea, sleep apnoea, osa, obstructive sleep apnea, obstructive sleep apnoea, schlafapnoe],
    includes: [sleep apnea, sleep apnoea, osa, schlafapnoe],
    codes: ["G47.3", "73430006", "78275009"]}
  COVID-19: {lasts: 180, words: [covid 19, covid, covid19, sars cov 2], includes: [covid, covid19, sars cov 2], excludes: [suspected, exposure, vaccination], codes: ["U07.1", "840539006"]}
  influenza: {lasts: 90, words: [influenza, flu, grippe], includes: [influenza, flu, grippe], excludes: [vaccination, vaccine, haemophilus, stomach flu], codes: ["J09", "J10", "J11", "6142004"]}
  tuberculosis: {words: [tuberculosis, tb, tuberkulose], includes: [tuberculosis, tb, tuberkulose], excludes: [screening, exposure], codes: ["A15", "A17", "A18", "A19", "56717001"]}
  HIV: {words: [hiv, human immunodeficiency virus, hiv infection],
    includes: [hiv, human immunodeficiency virus, acquired immune deficiency syndrome, acquired immunodeficiency syndrome],
    excludes: [screening, exposure, negative, prophylaxis],
    codes: ["B20", "Z21", "86406008"]}
  hepatitis B: {words: [hepatitis b, hep b, hbv], includes: [hepatitis b, hep b, hbv], excludes: [vaccination, screening, immunity], codes: ["B16", "B18.0", "B18.1", "66071002"]}
  hepatitis C: {words: [hepatitis c, hep c, hcv], includes: [hepatitis c, hep c, hcv], excludes: [screening], codes: ["B17.1", "B18.2", "50711007", "128302006"]}
  shingles: {words: [shingles, herpes zoster, zoster, gürtelrose], includes: [shingles, zoster, gürtelrose], excludes: [vaccination], codes: ["B02", "4740000"]}
  sepsis: {lasts: 180, words: [sepsis, septic, septicemia, septicaemia, blutvergiftung], includes: [sepsis, septicemia, septicaemia, blutvergiftung, septic shock, urosepsis], codes: ["A40", "A41", "91302008"]}
  cellulitis: {lasts: 180, words: [cellulitis], includes: [cellulitis], codes: ["L03", "128045006"]}
  pyelonephritis: {words: [pyelonephritis, pyelo, kidney infection], codes: ["N10", "45816000"]}
  urinary tract infection: {words: [urinary tract infection, uti, urine infection, harnwegsinfekt, bladder infection, cystitis],
    includes: [urinary tract infection, uti, urine infection, harnwegsinfekt, cystitis, pyelonephritis, bladder infection],
    excludes: [interstitial cystitis],
    codes: ["N39.0", "N30.0", "N10", "68566005", "197927001", "301011002"]}
  kidney disease: {shown-by: [eGFR, Creatinine], see: [kidney, renal, dialysis, pyelonephritis, proteinuria, microalbuminuria],
    words: [kidney disease, renal disease, kidney problem, kidney trouble, nierenerkrankung, kidney issue, renal problem, renal history, kidney history, kidney hx, renal hx, renal issue, problem with her kidneys, problem with his kidneys, issue with her kidneys, issue with his kidneys, trouble with her kidneys, trouble with his kidneys],
    includes: [kidney disease, renal disease, kidney problem, kidney trouble, nierenerkrankung, ckd, esrd, nephropathy, nephritis, glomerulonephritis, renal failure, kidney failure, renal insufficiency, renal impairment, disorder of kidney, kidney injury, nephrotic, polycystic kidney],
    codes: ["N03", "N04", "N07", "N17", "N18", "N19", "90708001", "709044004", "127013003"]}
  chronic kidney disease: {shown-by: [eGFR, Creatinine], words: [chronic kidney disease, ckd, chronic renal disease, chronic renal failure, chronic renal insufficiency, chronische niereninsuffizienz],
    includes: [chronic kidney disease, ckd, chronic renal disease, chronic renal failure, chronic renal insufficiency, chronische niereninsuffizienz, end stage renal disease, end stage kidney disease, esrd],
    codes: ["N18", "709044004", "431855005", "431856006", "433144002", "431857002", "433146000", "46177005"]}
  end-stage renal disease: {words: [end stage renal disease, esrd, eskd, end stage kidney disease, terminale niereninsuffizienz, esrf],
    includes: [end stage renal disease, esrd, eskd, end stage kidney disease, terminale niereninsuffizienz],
    codes: ["N18.6", "46177005"]}
  kidney stones: {words: [kidney stones, nephrolithiasis, renal calculus, renal stone, nierensteine, renal calculi],
    includes: [kidney stones, nephrolithiasis, renal calculus, renal stone, nierensteine, calculus of kidney, urolithiasis,
      calculus of ureter, ureteral stone, ureteral calculus, ureteric stone, ureterolithiasis],
    see: [renal colic], codes: ["N20", "95570007"]}
  benign prostatic hyperplasia: {words: [benign prostatic hyperplasia, bph, enlarged prostate, benign prostatic hypertrophy, prostatavergrößerung],
    includes: [benign prostatic hyperplasia, bph, enlarged prostate, benign prostatic hypertrophy, prostatavergrößerung],
    codes: ["N40", "266569009"]}
  urinary incontinence: {words: [urinary incontinence, harninkontinenz],
    includes: [urinary incontinence, harninkontinenz, stress incontinence, urge incontinence],
    codes: ["N39.3", "N39.4", "R32", "165232002"]}
  erectile dysfunction: {words: [erectile dysfunction, impotence, erektile dysfunktion], includes: [erectile dysfunction, impotence, erektile dysfunktion], codes: ["N52", "860914002"]}
  liver disease: {see: [liver, hepatic, jaundice],
    words: [liver disease, liver problem, hepatic disease, lebererkrankung, liver history, liver hx, liver issue, liver trouble, problem with her liver, problem with his liver, issue with her liver, issue with his liver, trouble with her liver, trouble with his liver],
    includes: [liver disease, liver problem, hepatic disease, lebererkrankung, cirrhosis, hepatitis, fatty liver, steatohepatitis, hepatic steatosis, liver failure, hepatic failure, nafld, masld],
    excludes: [vaccination, screening, immunity],
    codes: ["K70", "K71", "K72", "K73", "K74", "K75", "K76", "235856003"]}
  cirrhosis: {words: [cirrhosis, cirrhotic, liver cirrhosis, leberzirrhose], includes: [cirrhosis, leberzirrhose], codes: ["K74.6", "K70.3", "19943007"]}
  fatty liver: {words: [fatty liver, hepatic steatosis, fatty liver disease, fettleber],
    includes: [fatty liver, hepatic steatosis, fettleber, steatohepatitis, nafld, masld, steatosis of liver],
    codes: ["K76.0", "197321007"]}
  GERD: {words: [gerd, gord, reflux, acid reflux, gastroesophageal reflux, gastroesophageal reflux disease, gastro oesophageal reflux, refluxkrankheit, heartburn],
    includes: [gerd, gord, reflux, refluxkrankheit],
    excludes: [vesicoureteral, vesicoureteric, venous],
    codes: ["K21", "235595009"]}
  peptic ulcer: {words: [peptic ulcer, peptic ulcer disease, pud], includes: [peptic ulcer, pud, gastric ulcer, duodenal ulcer, stomach ulcer], codes: ["K25", "K26", "K27", "13200003"]}
  gastrointestinal bleeding: {words: [gastrointestinal bleeding, gi bleed, gi bleeding, gastrointestinal hemorrhage, gastrointestinal haemorrhage],
    includes: [gastrointestinal bleeding, gi bleed, gi bleeding, gastrointestinal hemorrhage, gastrointestinal haemorrhage, melena, melaena, hematemesis],
    codes: ["K92.0", "K92.1", "K92.2", "74474003"]}
  irritable bowel syndrome: {words: [irritable bowel syndrome, ibs, irritable bowel, reizdarm], includes: [ibs, irritable bowel, reizdarm], codes: ["K58", "10743008"]}
  inflammatory bowel disease: {words: [inflammatory bowel disease, ibd],
    includes: [inflammatory bowel disease, ibd, crohn, ulcerative colitis],
    codes: ["K50", "K51", "24526004", "34000006", "64766004"]}
  Crohn's disease: {words: [crohn's disease, crohn, crohn's, crohn disease, morbus crohn], includes: [crohn], codes: ["K50", "34000006"]}
  ulcerative colitis: {words: [ulcerative colitis, colitis ulcerosa], includes: [ulcerative colitis, colitis ulcerosa], codes: ["K51", "64766004"]}
  celiac disease: {words: [celiac disease, coeliac disease, celiac, coeliac, zöliakie], includes: [celiac, coeliac, zöliakie], excludes: [artery, axis], codes: ["K90.0", "396331005"]}
  gallstones: {words: [gallstones, cholelithiasis, gallensteine], includes: [gallstones, cholelithiasis, gallensteine, calculus of gallbladder, gallbladder calculus], codes: ["K80", "235919008"]}
  pancreatitis: {words: [pancreatitis, pankreatitis], includes: [pancreatitis, pankreatitis], codes: ["K85", "K86.0", "K86.1", "75694006"]}
  appendicitis: {words: [appendicitis, blinddarmentzündung], includes: [appendicitis, blinddarmentzündung], codes: ["K35", "K36", "K37", "74400008"]}
  colon polyps: {words: [colon polyps, colonic polyp, polyp of colon, darmpolypen, polyps], includes: [colon polyps, colonic polyp, polyp of colon, darmpolypen], codes: ["K63.5", "68496003"]}
  constipation: {words: [constipation, verstopfung, obstipation], includes: [constipation, verstopfung, obstipation], codes: ["K59.0", "14760008"]}
  cancer: {see: [neoplasm, tumor, tumour],
    words: [cancer, malignancy, krebs, oncologic history],
    includes: [cancer, malignancy, krebs, carcinoma, adenocarcinoma, malignant neoplasm, malignant tumor, malignant tumour, melanoma, lymphoma, leukemia, leukaemia, myeloma, sarcoma, glioblastoma, mesothelioma, metastatic],
    excludes: [suspected, screening, benign, family history],
    codes: ["C0", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "363346000"]}
  breast cancer: {words: [breast cancer, brustkrebs, mammakarzinom, breast ca],
    includes: [breast cancer, brustkrebs, mammakarzinom, malignant neoplasm of breast, malignant tumor of breast, carcinoma of breast, breast carcinoma],
    excludes: [suspected, screening, family history],
    codes: ["C50", "254837009"]}
  liver cancer: {words: [liver cancer, hepatocellular carcinoma, hepatoma], includes: [liver cancer, hepatocellular carcinoma, hepatoma, malignant neoplasm of liver], codes: ["C22"]}
  lung cancer: {words: [lung cancer, lungenkrebs, bronchialkarzinom, lung ca],
    includes: [lung cancer, lungenkrebs, bronchialkarzinom, carcinoma of lung, malignant neoplasm of lung, malignant tumor of lung, lung carcinoma],
    excludes: [suspected, screening, family history],
    codes: ["C34", "363358000", "254637007", "254632001", "424132000"]}
  prostate cancer: {words: [prostate cancer, prostatakrebs, prostatakarzinom, prostate ca, ca prostate, ca of the prostate],
    includes: [prostate cancer, prostatakrebs, prostatakarzinom, adenocarcinoma of prostate, carcinoma of prostate, carcinoma in situ of prostate, malignant neoplasm of prostate, malignant tumor of prostate],
    excludes: [suspected, screening, family history],
    codes: ["C61", "399068003"]}
  colorectal cancer: {words: [colorectal cancer, bowel cancer, darmkrebs],
    includes: [colorectal cancer, bowel cancer, darmkrebs, colon cancer, rectal cancer, malignant neoplasm of colon, malignant tumor of colon, carcinoma of colon, malignant neoplasm of rectum],
    excludes: [suspected, screening, family history],
    codes: ["C18", "C19", "C20", "363406005"]}
  colon cancer: {words: [colon cancer, kolonkarzinom, colon ca],
    includes: [colon cancer, kolonkarzinom, malignant neoplasm of colon, malignant tumor of colon, carcinoma of colon],
    excludes: [suspected, screening, family history],
    codes: ["C18", "363406005"]}
  skin cancer: {words: [skin cancer, hautkrebs, skin ca],
    includes: [skin cancer, hautkrebs, melanoma, basal cell carcinoma, squamous cell carcinoma of skin, malignant neoplasm of skin],
    excludes: [suspected, screening, family history, uveal, choroidal],
    codes: ["C43", "C44", "372130007"]}
  leukemia: {words: [leukemia, leukaemia, leukämie], includes: [leukemia, leukaemia, leukämie], excludes: [suspected, family history], codes: ["C91", "C92", "C93", "C94", "C95", "93143009"]}
  lymphoma: {words: [lymphoma, lymphom], includes: [lymphoma, lymphom], excludes: [suspected, family history], codes: ["C81", "C82", "C83", "C84", "C85", "118600007"]}
  anemia: {shown-by: [Hemoglobin], words: [anemia, anaemia, anemic, anaemic, anämie, blutarmut],
    includes: [anemia, anaemia, anemic, anaemic, anämie, blutarmut],
    codes: ["D50", "D51", "D52", "D53", "D55", "D59", "D61", "D62", "D63", "D64", "271737000", "87522002"]}
  iron deficiency: {words: [iron deficiency, iron deficient, eisenmangel], includes: [iron deficiency, iron deficient, eisenmangel], codes: ["D50", "E61.1", "87522002", "35240004"]}
  vitamin D deficiency: {see: [vitamin d insufficiency], words: [vitamin d deficiency, vitamin d deficient, vitamin d mangel], includes: [vitamin d deficiency, vitamin d mangel], codes: ["E55", "34713006"]}
  depression: {words: [depression, depressed, depressive disorder, mdd],
    includes: [depression, depressed, depressive, mdd, dysthymia],
    excludes: [screening, respiratory depression, st depression, segment depression, fracture, skull],
    codes: ["F32", "F33", "35489007", "370143000", "36923009"]}
  anxiety: {words: [anxiety, anxiety disorder, angststörung],
    includes: [anxiety, angststörung, panic disorder, gad],
    excludes: [screening],
    codes: ["F41", "197480006", "48694002", "21897009", "80583007"]}
  bipolar disorder: {words: [bipolar disorder, bipolar, manic depression, bipolare störung], includes: [bipolar, manic depression, bipolare störung], codes: ["F31", "13746004"]}
  schizophrenia: {words: [schizophrenia, schizophrenie], includes: [schizophrenia, schizophrenie], codes: ["F20", "58214004"]}
  PTSD: {words: [ptsd, post traumatic stress disorder, posttraumatic stress disorder, ptbs],
    includes: [ptsd, post traumatic stress disorder, posttraumatic stress disorder, ptbs],
    codes: ["F43.1", "47505003"]}
  ADHD: {words: [adhd, attention deficit hyperactivity disorder, attention deficit disorder, adhs],
    includes: [adhd, attention deficit hyperactivity disorder, attention deficit disorder, adhs],
    codes: ["F90", "406506008", "192127007"]}
  autism: {words: [autism, autism spectrum disorder, autistic, autismus], includes: [autism, autistic, autismus, asperger], codes: ["F84.0", "35919005"]}
  insomnia: {words: [insomnia, schlaflosigkeit], includes: [insomnia, schlaflosigkeit], codes: ["G47.0", "F51.0", "193462001"]}
  alcohol use disorder: {see: [alcohol],
    words: [alcohol use disorder, alcoholism, alcohol abuse, alcohol dependence, drinking problem, alcohol problem, alkoholabhängigkeit, aud, alcoholic, etoh abuse, etoh problem],
    includes: [alcohol use disorder, alcoholism, alcohol abuse, alcohol dependence, drinking problem, alkoholabhängigkeit],
    codes: ["F10.1", "F10.2", "7200002", "15167005", "66590003"]}
  substance use disorder: {see: [overdose, alcohol drinking, alcoholism],
    words: [substance use disorder, substance abuse, drug abuse, drug addiction, drug misuse, drogenabhängigkeit, substance use, drug problem, addiction, sud, illicit drugs, recreational drugs, street drugs, illicit drug use, recreational drug use, ivdu],
    includes: [substance use disorder, substance abuse, drug abuse, drug addiction, drug misuse, drogenabhängigkeit, misuses drugs, drug dependence, opioid abuse, opioid dependence, opioid use disorder, cocaine abuse, cocaine dependence, alcohol use disorder, alcohol dependence],
    excludes: [screening],
    codes: ["F11.1", "F11.2", "F14.1", "F14.2", "F19.1", "F19.2", "66214007", "361055000", "5602001"]}
  dementia: {words: [dementia, demenz], includes: [dementia, demenz, alzheimer], codes: ["F01", "F02", "F03", "G30", "52448006", "26929004"]}
  Alzheimer's disease: {words: [alzheimer's disease, alzheimer, alzheimer's, alzheimer disease], includes: [alzheimer], codes: ["G30", "26929004", "230265002"]}
  Parkinson's disease: {words: [parkinson's disease, parkinson, parkinson's, parkinson disease, morbus parkinson], includes: [parkinson], excludes: [wolff], codes: ["G20", "49049000"]}
  epilepsy: {see: [seizure],
    words: [epilepsy, seizure disorder, epileptic, epilepsie],
    includes: [epilepsy, seizure disorder, epileptic, epilepsie],
    excludes: [non epileptic],
    codes: ["G40", "84757009", "128613002"]}
  seizures: {words: [seizures, convulsions, krampfanfall, sz], includes: [seizures, convulsions, krampfanfall, epilepsy], codes: ["G40", "R56", "91175000", "128613002", "703151001"]}
  migraine: {words: [migraine, migräne], includes: [migraine, migräne], codes: ["G43", "37796009", "124171000119105"]}
  headache: {words: [headache, kopfschmerzen], includes: [headache, kopfschmerzen, migraine], codes: ["R51", "G43", "G44", "25064002"]}
  multiple sclerosis: {words: [multiple sclerosis, multiple sklerose], includes: [multiple sclerosis, multiple sklerose], codes: ["G35", "24700007"]}
  neuropathy: {words: [neuropathy, neuropathie], includes: [neuropathy, neuropathie, polyneuropathy], codes: ["G60", "G62", "E11.4", "E10.4", "386033004", "302226006"]}
  concussion: {words: [concussion, gehirnerschütterung], includes: [concussion, gehirnerschütterung], codes: ["S06.0", "110030002", "62106007"]}
  arthritis: {words: [arthritis], includes: [arthritis, osteoarthritis, polyarthritis], codes: ["M05", "M06", "M13", "M15", "M16", "M17", "M18", "M19", "3723001"]}
  osteoarthritis: {words: [osteoarthritis, degenerative joint disease, djd, osteoarthrosis, arthrose, oa, wear and tear arthritis],
    includes: [osteoarthritis, degenerative joint disease, djd, osteoarthrosis, arthrose],
    codes: ["M15", "M16", "M17", "M18", "M19", "396275006", "239873007", "201834006", "239872002"]}
  rheumatoid arthritis: {words: [rheumatoid arthritis, rheumatoide arthritis, ra], includes: [rheumatoid arthritis, rheumatoide arthritis], codes: ["M05", "M06", "69896004"]}
  gout: {words: [gout, gicht], includes: [gout, gicht, gouty], codes: ["M10", "M1A", "90560007"]}
  osteoporosis: {see: [osteopenia],
    words: [osteoporosis, osteoporose, osteoporotic, brittle bones], includes: [osteoporosis, osteoporose, osteoporotic], excludes: [screening], codes: ["M80", "M81", "64859006", "443165006"]}
  osteopenia: {words: [osteopenia, osteopenie], includes: [osteopenia, osteopenie], codes: ["312894000"]}
  fracture: {words: [fracture, broken bone, knochenbruch, fraktur, break anything, broken anything, break a bone, break any bones, broken any bones, broke a bone, broken a bone, fx, broken, break, broke, fractured], includes: [fracture, broken bone, knochenbruch, fraktur, fractured], excludes: [risk], codes: ["125605004"]}
  back pain: {words: [back pain, backache, rückenschmerzen, lbp, low back pain, bad back, back problem, back trouble, back issue], includes: [back pain, backache, rückenschmerzen, lumbago], codes: ["M54.5", "M54.9", "161891005", "279039007", "278860009"]}
  fibromyalgia: {words: [fibromyalgia, fibro, fibromyalgie], includes: [fibromyalgia, fibromyalgie], codes: ["M79.7", "203082005"]}
  lupus: {words: [lupus, sle, systemic lupus erythematosus], includes: [lupus, sle], excludes: [anticoagulant, vulgaris, pernio], codes: ["M32", "55464009"]}
  eczema: {words: [eczema, ekzem], includes: [eczema, ekzem, atopic dermatitis, neurodermitis], codes: ["L20", "43116000", "24079001"]}
  psoriasis: {words: [psoriasis, schuppenflechte], includes: [psoriasis, schuppenflechte], codes: ["L40", "9014002"]}
  glaucoma: {words: [glaucoma, glaukom, grüner star], includes: [glaucoma, glaukom, grüner star], excludes: [suspect, suspected], codes: ["H40.1", "H40.2", "H40.9", "23986001"]}
  cataract: {words: [cataract, katarakt, grauer star], includes: [cataract, katarakt, grauer star], codes: ["H25", "H26", "193570009"]}
  retinopathy: {words: [retinopathy, retinopathie], includes: [retinopathy, retinopathie], codes: ["E11.31", "E11.32", "E11.33", "E11.34", "E11.35", "4855003"]}
  hearing loss: {words: [hearing loss, hard of hearing, schwerhörigkeit], includes: [hearing loss, hard of hearing, schwerhörigkeit, deafness, presbycusis], codes: ["H90", "H91", "15188001"]}
  pregnancy: {lasts: 300, see: [miscarriage, abortion, cesarean, caesarean, childbirth, prenatal, antenatal, postpartum, eclampsia, preeclampsia],
    words: [pregnancy, pregnant, schwangerschaft, schwanger],
    includes: [pregnancy, pregnant, schwangerschaft, schwanger],
    excludes: [not pregnant, test, history of, miscarriage],
    codes: ["Z33.1", "Z34", "77386006", "72892002"]}
  miscarriage: {words: [miscarriage, spontaneous abortion, fehlgeburt, sab, pregnancy loss], includes: [miscarriage, spontaneous abortion, fehlgeburt], excludes: [threatened], codes: ["O03", "17369002", "19169002"]}
  preeclampsia: {words: [preeclampsia, pre eclampsia, präeklampsie], includes: [preeclampsia, pre eclampsia, präeklampsie], codes: ["O14", "398254007"]}
  polycystic ovary syndrome: {words: [polycystic ovary syndrome, pcos, polycystic ovarian syndrome],
    includes: [polycystic ovary syndrome, pcos, polycystic ovarian syndrome],
    codes: ["E28.2", "237055002"]}
  endometriosis: {words: [endometriosis, endometriose], includes: [endometriosis, endometriose], codes: ["N80", "129103003"]}
  measles: {words: [measles, masern], excludes: [german], codes: ["B05", "14189004"]}
  mumps: {words: [mumps], codes: ["B26", "36989005"]}
  rubella: {words: [rubella, german measles], codes: ["B06", "36653000"]}
  chickenpox: {words: [chickenpox, chicken pox, varicella], codes: ["B01", "38907003"]}
  polio: {words: [polio, poliomyelitis], excludes: [post polio], codes: ["A80"]}
  whooping cough: {words: [whooping cough, pertussis], codes: ["A37", "27836007"]}
  diphtheria: {words: [diphtheria], codes: ["A36"]}
  hepatitis A: {words: [hepatitis a, hep a], codes: ["B15", "40468003"]}
  HPV infection: {words: [hpv, human papillomavirus], includes: [hpv, papillomavirus, papilloma virus]}
  RSV infection: {words: [rsv, respiratory syncytial virus]}
  typhoid: {words: [typhoid]}
  yellow fever: {words: [yellow fever]}
  rotavirus infection: {words: [rotavirus]}
  infection: {words: [infection], includes: [infection, infectious, viral, bacterial, sepsis, cellulitis, abscess, pneumonia, peritonitis, sinusitis, pharyngitis, bronchitis, otitis, cystitis, pyelonephritis, streptococcal, covid, influenza, uti]}
  mental illness: {words: [mental illness, mental health, psychiatric, psych, psych history, psych hx, psych dx, psych issue, psychiatric history],
    includes: [depression, depressive, anxiety, panic, bipolar, schizophrenia, psychosis, psychotic, ptsd, stress disorder, adhd, attention deficit, suicidal, suicide, personality disorder, eating disorder, obsessive compulsive],
    see: [stress, dementia, alzheimer, abuse, misuse, dependence, overdose],
    codes: ["F2", "F3", "F4", "F5", "F6"]}
  fall: {words: [fall], excludes: [risk], codes: ["W19", "R29.6"]}
  hip fracture: {words: [hip fracture, broken hip, fractured hip], includes: [hip fracture, fracture of hip, fracture of neck of femur, femoral neck fracture], see: [fracture], codes: ["S72.0", "S72.1"]}
  kidney failure: {words: [kidney failure, renal failure], includes: [kidney failure, renal failure, end stage renal, end stage kidney, esrd], see: [kidney, renal], codes: ["N17", "N18.5", "N18.6", "N19"]}
  anaphylaxis: {words: [anaphylaxis, anaphylactic shock, anaphylactic reaction], codes: ["T78.0", "T78.2"]}
  angioedema: {words: [angioedema], codes: ["T78.3"]}
  hives: {words: [hives, urticaria], includes: [hives, urticaria, wheal], codes: ["L50"]}
  pulmonary hypertension: {words: [pulmonary hypertension, pulmonary arterial hypertension], codes: ["I27.0", "I27.2"]}
  atrial flutter: {words: [atrial flutter, a flutter, flutter], codes: ["I48.3", "I48.4"]}
  heart murmur: {see: [valve],
    words: [heart murmur, murmur], codes: ["R01"]}
  aneurysm: {words: [aneurysm], codes: ["I71", "I72"]}
  endocarditis: {words: [endocarditis], codes: ["I33", "I38"]}
  pericarditis: {words: [pericarditis], codes: ["I30"]}
  syncope: {words: [syncope, fainting], codes: ["R55"]}
  vertigo: {words: [vertigo], codes: ["H81.1"]}
  edema: {words: [edema, oedema], includes: [edema, oedema, swollen legs, leg swelling], codes: ["R60"]}
  varicose veins: {words: [varicose veins], codes: ["I83"]}
  emphysema: {words: [emphysema], codes: ["J43"]}
  bronchiectasis: {words: [bronchiectasis], codes: ["J47"]}
  pulmonary fibrosis: {words: [pulmonary fibrosis], codes: ["J84.1"]}
  cystic fibrosis: {words: [cystic fibrosis], codes: ["E84"]}
  sarcoidosis: {words: [sarcoidosis, sarcoid], codes: ["D86"]}
  acute kidney injury: {shown-by: [Creatinine], words: [acute kidney injury, aki, acute renal failure], codes: ["N17"]}
  hepatitis: {words: [hepatitis], codes: ["B15", "B16", "B17", "B18", "B19", "K75.4"]}
  diverticulitis: {words: [diverticulitis]}
  diverticulosis: {words: [diverticulosis]}
  gastritis: {words: [gastritis], codes: ["K29"]}
  hernia: {words: [hernia], codes: ["K40", "K41", "K42", "K43", "K44", "K46"]}
  hemorrhoids: {words: [hemorrhoids, haemorrhoids, piles], codes: ["K64"]}
  melanoma: {words: [melanoma], codes: ["C43"]}
  myeloma: {words: [myeloma, multiple myeloma], codes: ["C90.0"]}
  sickle cell disease: {words: [sickle cell disease, sickle cell anemia], codes: ["D57.0", "D57.1"]}
  thalassemia: {words: [thalassemia, thalassaemia], codes: ["D56"]}
  hemophilia: {words: [hemophilia, haemophilia], codes: ["D66", "D67"]}
  thrombocytopenia: {shown-by: [Platelets], words: [thrombocytopenia], codes: ["D69.6"]}
  hypoglycemia: {shown-by: [Glucose], words: [hypoglycemia, hypoglycaemia], codes: ["E16.2"]}
  hyperkalemia: {shown-by: [Potassium], words: [hyperkalemia, hyperkalaemia], codes: ["E87.5"]}
  hypokalemia: {shown-by: [Potassium], words: [hypokalemia, hypokalaemia], codes: ["E87.6"]}
  hyponatremia: {shown-by: [Sodium], words: [hyponatremia, hyponatraemia], codes: ["E87.1"]}
  diabetic ketoacidosis: {words: [diabetic ketoacidosis, dka], includes: [diabetic ketoacidosis, dka, ketoacidosis], codes: ["E10.1", "E11.1"]}
  opioid use disorder: {words: [opioid use disorder, opioid abuse, opioid dependence, opioid addiction, oud], codes: ["F11.1", "F11.2"]}
  eating disorder: {words: [eating disorder], includes: [eating disorder, anorexia nervosa, bulimia], codes: ["F50"]}
  obsessive compulsive disorder: {words: [obsessive compulsive disorder, ocd], codes: ["F42"]}
  panic disorder: {words: [panic disorder, panic attack], codes: ["F41.0"]}
  chronic pain: {see: [pain, migraine, fibromyalgia, osteoarthritis], words: [chronic pain], codes: ["G89.2", "G89.4"]}
  sciatica: {words: [sciatica], codes: ["M54.3", "M54.4"]}
  scoliosis: {words: [scoliosis], codes: ["M41"]}
  carpal tunnel syndrome: {words: [carpal tunnel syndrome, carpal tunnel], codes: ["G56.0"]}
  head injury: {words: [head injury], includes: [head injury, concussion, traumatic brain injury], codes: ["S06"]}
  macular degeneration: {words: [macular degeneration], codes: ["H35.3"]}
  tinnitus: {words: [tinnitus], codes: ["H93.1"]}
  acne: {words: [acne], codes: ["L70"]}
  rosacea: {words: [rosacea], codes: ["L71"]}
  hot flashes: {words: [hot flashes, hot flushes], includes: [hot flash, hot flashes, hot flush, hot flushes, menopausal flushing]}
  menopause: {words: [menopause, menopausal], includes: [menopause, menopausal, postmenopausal], codes: ["N95", "Z78.0"]}
  postmenopause: {words: [postmenopause, postmenopausal, post menopausal], see: [menopause, menopausal], codes: ["Z78.0"]}

  skin disease: {words: [skin disease, skin condition, skin problem, skin issue, derm history], includes: [skin, dermatitis, eczema, psoriasis, acne, rosacea, urticaria, rash, cellulitis, melanoma], codes: ["L"]}
  eye disease: {words: [eye disease, eye condition, eye problem, eye issue, vision problem], includes: [eye, glaucoma, cataract, retinopathy, macular, conjunctivitis, blindness, visual, vision]}
  neurological disease: {words: [neurological disease, neuro history, neuro hx, neurological problem, neurologic condition, neuro issue],
    includes: [stroke, seizure, epilepsy, migraine, dementia, alzheimer, parkinson, neuropathy, multiple sclerosis, concussion], codes: ["G"]}
  digestive disease: {words: [digestive disease, gi history, gi hx, gi problem, gi issue, stomach problem, bowel problem],
    includes: [reflux, gerd, gastritis, peptic, colitis, crohn, bowel, colon, diverticulitis, diverticulosis, gastrointestinal, pancreatitis, celiac], codes: ["K2", "K3", "K5"]}
  bleeding: {words: [bleeding, bleed, hemorrhage, haemorrhage, bleeding problem], see: [hematoma, hemophilia, melena, epistaxis, hematuria]}
  injury: {words: [injury, trauma], includes: [injury, trauma, fracture, sprain, laceration, concussion, burn, wound, dislocation], codes: ["S"]}
  domestic abuse: {words: [domestic abuse, domestic violence, dv, intimate partner violence, partner abuse], includes: [domestic abuse, domestic violence, partner abuse, partner violence], see: [violence]}
  military service: {words: [military service, veteran, vet, in the military, military history], includes: [armed forces, military, veteran]}
  memory loss: {words: [memory loss, memory problem, memory issue, cognitive impairment, cognitive decline], includes: [memory, cognitive impairment, cognitive decline, dementia, alzheimer]}
  fever: {shown-by: [Temperature], words: [fever, pyrexia], includes: [fever, pyrexia, febrile]}
  cough: {words: [cough]}
  wheezing: {words: [wheezing, wheeze]}
  shortness of breath: {words: [shortness of breath, dyspnea, sob, breathlessness], includes: [shortness of breath, dyspnea, dyspnoea, breathlessness]}
  chest pain: {words: [chest pain]}
  abdominal pain: {words: [abdominal pain, belly pain, stomach pain]}
  neck pain: {words: [neck pain]}
  joint pain: {words: [joint pain, arthralgia]}
  fatigue: {words: [fatigue, tiredness]}
  dizziness: {words: [dizziness, lightheadedness]}
  palpitations: {words: [palpitations]}
  nausea: {words: [nausea]}
  diarrhea: {words: [diarrhea, diarrhoea]}
  rash: {words: [rash]}
  sprain: {words: [sprain, sprained]}
  laceration: {words: [laceration]}
  upper respiratory infection: {words: [upper respiratory infection, uri, urti, common cold], includes: [upper respiratory, common cold, pharyngitis, sinusitis, nasopharyngitis]}
  sleep disorder: {words: [sleep disorder, sleep problem, sleep issue, trouble sleeping], includes: [sleep, insomnia]}
  sexually transmitted infection: {words: [sexually transmitted infection, sti, std], includes: [sexually transmitted, chlamydia, gonorrhea, syphilis, genital herpes, trichomoniasis]}
  proteinuria: {words: [proteinuria, albuminuria, microalbuminuria]}
  hypoxemia: {shown-by: [Oxygen saturation], words: [hypoxemia, hypoxia]}
  hyperglycemia: {shown-by: [Glucose], words: [hyperglycemia]}
  hypertriglyceridemia: {shown-by: [Triglycerides], words: [hypertriglyceridemia, high triglycerides]}
  diabetic nephropathy: {words: [diabetic nephropathy, diabetic kidney disease, disorder of kidney due to diabetes]}
  mitral regurgitation: {words: [mitral regurgitation, mitral valve regurgitation]}
  developmental delay: {words: [developmental delay]}
  suicidality: {words: [suicidality, suicidal ideation, suicide attempt, self harm], includes: [suicide, suicidal, self harm, overdose]}
  social isolation: {words: [social isolation, socially isolated, lonely], includes: [social isolation, limited social contact, loneliness]}
  transport problems: {words: [transport problems, transportation problem, transportation issue, transportation barrier], includes: [transport, transportation]}
  overdose: {words: [overdose], see: [poisoning, intoxication]}
  congenital heart disease: {words: [congenital heart disease, heart defect], see: [valve, heart, cardiac],
    includes: [congenital heart, septal defect, tetralogy, coarctation, ductus arteriosus, bicuspid aortic], codes: ["Q20", "Q21", "Q22", "Q23", "Q24"]}
  HFrEF: {words: [hfref, systolic heart failure], includes: [hfref, systolic heart failure, reduced ejection fraction], see: [heart failure], codes: ["I50.2"]}
  HFpEF: {words: [hfpef, diastolic heart failure], includes: [hfpef, diastolic heart failure, preserved ejection fraction], see: [heart failure], codes: ["I50.3"]}
  long COVID: {words: [long covid], includes: [long covid, post covid, post acute covid], see: [covid], codes: ["U09"]}
  skin infection: {words: [skin infection], includes: [skin infection, cellulitis, impetigo, erysipelas, folliculitis], see: [abscess, tinea], codes: ["L0"]}
  mononucleosis: {words: [mononucleosis, mono, glandular fever], codes: ["B27"]}
  MRSA: {words: [MRSA, methicillin resistant staphylococcus aureus]}
  Clostridioides difficile: {words: [Clostridioides difficile, c diff, cdiff], includes: [c difficile colitis, difficile colitis, c diff colitis, difficile, c diff]}
  diabetic complication: {words: [diabetic complication, diabetes complication, complications of diabetes, complications from diabetes],
    includes: [due to diabetes, due to type 2 diabetes, due to type 1 diabetes, diabetic retinopathy, diabetic neuropathy, diabetic nephropathy, diabetic foot, diabetic renal, diabetic ketoacidosis, dm with, diabetes with],
    see: [retinopathy, neuropathy, nephropathy, kidney disease]}
  leg swelling: {words: [leg swelling, swollen legs, ankle swelling, swollen ankles], see: [edema, oedema]}
  lactose intolerance: {words: [lactose intolerance, lactose intolerant], see: [milk, lactose], codes: ["E73"]}
  orthopnea: {words: [orthopnea, orthopnoea]}
  recurrent urinary tract infection: {words: [recurrent urinary tract infection, recurrent uti, frequent uti], see: [urinary tract infection, cystitis]}
  vomiting: {words: [vomiting, emesis]}
  weight loss: {words: [unintentional weight loss, unexplained weight loss]}
  hematuria: {words: [hematuria, haematuria, blood in urine, blood in the urine]}
  nosebleed: {words: [nosebleed, epistaxis]}
  burn: {words: [burn]}
  whiplash: {words: [whiplash]}
  ulcer: {words: [ulcer]}
  pressure ulcer: {words: [pressure ulcer, pressure sore, bedsore, pressure injury, decubitus]}
  immunodeficiency: {words: [immunodeficiency, immunocompromised], see: [hiv, transplant, neutropenia, leukemia, lymphoma]}
  autoimmune disease: {words: [autoimmune disease, autoimmune condition, autoimmune disorder], includes: [autoimmune, lupus, rheumatoid, hashimoto, graves disease, celiac, multiple sclerosis, sjogren]}
  clotting disorder: {words: [clotting disorder, bleeding disorder, coagulopathy], includes: [coagulopathy, hemophilia, von willebrand, thrombophilia, factor v leiden, bleeding disorder], see: [thrombosis, embolism, thrombocytopenia]}
  vascular disease: {words: [vascular disease, cardiovascular disease, cvd], includes: [vascular disease, cardiovascular disease, coronary, ischemic heart, myocardial infarction, stroke, peripheral artery, atherosclerosis], see: [heart, hypertension, atrial]}
  gum disease: {words: [gum disease, gingivitis, dental problem, dental disease], includes: [gingivitis, gingival, periodontal, dental, tooth, teeth]}

procedures:
  home health care: {words: [home health care, home health], includes: [home health]}
  colonoscopy: {words: [colonoscopy, koloskopie, darmspiegelung, c scope, cscope, colo], includes: [colonoscopy, koloskopie, darmspiegelung], codes: ["73761001", "444783004"]}
  sigmoidoscopy: {words: [sigmoidoscopy, flexible sigmoidoscopy, flex sig], includes: [sigmoidoscopy, flex sig], codes: ["44441009"]}
  upper endoscopy: {words: [upper endoscopy, egd, ogd, gastroscopy, esophagogastroduodenoscopy, oesophagogastroduodenoscopy, magenspiegelung],
    includes: [upper endoscopy, egd, ogd, gastroscopy, esophagogastroduodenoscopy, oesophagogastroduodenoscopy, magenspiegelung],
    codes: ["76009000"]}
  mammogram: {words: [mammogram, mammo, mammography, mammographie], includes: [mammogram, mammography, mammographie, mammo], codes: ["71651007", "24623002", "241055006"]}
  Pap smear: {see: [cytopathology, cytology], words: [pap smear, pap, pap test, cervical smear, smear test, cervical screening, cervical cytology, pap abstrich],
    includes: [pap, cervical smear, smear test, cervical screening, cervical cytology, papanicolaou],
    codes: ["171149006"]}
  ECG: {words: [ecg, ekg, electrocardiogram, electrocardiography, elektrokardiogramm],
    includes: [ecg, ekg, electrocardiogram, electrocardiography, elektrokardiogramm, electrocardiographic],
    codes: ["29303009"]}
  echocardiogram: {shown-by: [Ejection fraction],
    words: [echocardiogram, echo, echocardiography, heart ultrasound, cardiac ultrasound, echokardiographie, tte, cardiac echo],
    includes: [echocardiogram, echo, echocardiography, heart ultrasound, cardiac ultrasound, echokardiographie, tte, tee],
    codes: ["40701008", "433236007"]}
  stress test: {words: [stress test, cardiac stress test, exercise stress test, treadmill test, exercise tolerance test, belastungs ekg],
    includes: [stress test, treadmill test, exercise tolerance test, belastungs ekg, cardiovascular stress testing, stress echocardiography, stress echo, nuclear stress],
    see: [myocardial perfusion],
    excludes: [non stress, fetal],
    codes: ["76746007"]}
  Holter monitor: {words: [holter monitor, holter, ambulatory ecg, langzeit ekg], includes: [holter, ambulatory ecg, langzeit ekg]}
  cardiac catheterization: {words: [cardiac catheterization, cardiac catheterisation, cardiac cath, heart cath, herzkatheter, cath, lhc, angiogram],
    includes: [cardiac catheterization, cardiac catheterisation, cardiac cath, heart cath, lhc, herzkatheter, coronary angiography, coronary angiogram, angiography of coronary artery],
    codes: ["41976001", "33367005"]}
  coronary angioplasty: {words: [coronary angioplasty, pci, percutaneous coronary intervention, ptca],
    includes: [coronary angioplasty, pci, percutaneous coronary intervention, ptca, coronary stent, stent in coronary artery],
    codes: ["415070008"]}
  coronary bypass: {words: [coronary bypass, cabg, coronary artery bypass, coronary artery bypass graft, heart bypass, bypass, open heart surgery],
    includes: [coronary bypass, cabg, coronary artery bypass, heart bypass],
    codes: ["232717009"]}
  cardioversion: {words: [cardioversion, kardioversion, cardioverted, dccv], includes: [cardioversion, kardioversion], codes: ["250980009", "180325003"]}
  pacemaker insertion: {words: [pacemaker insertion, pacemaker implantation, schrittmacherimplantation],
    includes: [pacemaker insertion, pacemaker implantation, schrittmacherimplantation, insertion of pacemaker, implantation of cardiac pacemaker],
    codes: ["307280005"]}
  X-ray: {words: [x ray, xray, radiograph, radiography, plain film, röntgen], includes: [x ray, xray, radiograph, radiography, plain film, röntgen, cxr,
    xr chest, xr abdomen, xr pelvis, xr spine, xr lumbar, xr cervical, xr shoulder, xr elbow, xr wrist, xr hand, xr hip, xr knee, xr ankle, xr foot], excludes: [absorptiometry]}
  chest X-ray: {words: [chest x ray, cxr, chest xray, chest radiograph, chest film, röntgen thorax],
    includes: [chest x ray, cxr, chest xray, chest radiograph, chest film, röntgen thorax, x ray of chest, xr chest],
    codes: ["399208008"]}
  CT scan: {words: [ct scan, ct, cat scan, computed tomography, computertomographie],
    includes: [ct, cta, ctpa, cat scan, computed tomography, computertomographie, computerized axial tomography],
    codes: ["77477000"]}
  MRI: {words: [mri, mri scan, magnetic resonance imaging, mrt, kernspintomographie], see: [mra, mrcp],
    includes: [mri, mrt, kernspintomographie, magnetic resonance, mr brain, mr head, mr spine, mr lumbar, mr cervical, mr abdomen, mr pelvis, mr knee, mr shoulder], codes: ["113091000"]}
  ultrasound: {words: [ultrasound, sonogram, ultrasonography, sonography, ultrasound scan, ultraschall, sonographie],
    includes: [ultrasound, sonogram, ultrasonography, sonography, ultraschall, sonographie, echography, us],
    codes: ["16310003"]}
  PET scan: {words: [pet scan, positron emission tomography, pet ct], includes: [pet scan, positron emission tomography, pet ct], codes: ["82918005"]}
  bone density scan: {shown-by: [Bone density T-score],
    words: [bone density scan, dexa, dxa, dexa scan, dxa scan, bone densitometry, knochendichtemessung, bone density test],
    includes: [bone density scan, dexa, dxa, bone densitometry, knochendichtemessung, absorptiometry],
    codes: ["312681000"]}
  spirometry: {shown-by: [FEV1, FEV1/FVC ratio],
    see: [respiratory function, pulmonary function], words: [spirometry, spirometrie], includes: [spirometry, spirometrie], codes: ["127783003"]}
  lung function test: {words: [lung function test, pulmonary function test, pft, lungenfunktionstest],
    includes: [lung function test, pulmonary function test, pft, lungenfunktionstest, spirometry, measurement of respiratory function],
    codes: ["23426006", "127783003"]}
  sleep study: {words: [sleep study, polysomnography, polysomnogram, schlaflabor, psg], includes: [sleep study, psg, polysomnography, polysomnogram, schlaflabor], codes: ["60554003"]}
  EEG: {words: [eeg, electroencephalogram, electroencephalography], includes: [eeg, electroencephalogram, electroencephalography], codes: ["54550000"]}
  biopsy: {words: [biopsy, biopsie], includes: [biopsy, biopsie], codes: ["86273004"]}
  eye exam: {words: [eye exam, eyes checked, eyes tested, eye check, eye examination, augenuntersuchung, retinal exam, diabetic eye exam, retinal screening],
    includes: [eye exam, eye examination, augenuntersuchung, retinal screening, diabetic retinopathy screening, ophthalmic examination, fundoscopy, retinal examination],
    codes: ["36228007", "134395001"]}
  foot exam: {words: [foot exam, feet checked, foot examination, foot check, fußuntersuchung], includes: [foot exam, foot examination, foot check, fußuntersuchung, examination of foot], codes: ["401191002"]}
  appendectomy: {words: [appendectomy, appendicectomy, appendix removal, appendix removed, appendix out, appendektomie, appy],
    includes: [appendectomy, appendicectomy, appendix removal, appendektomie, excision of appendix],
    codes: ["80146002"]}
  cholecystectomy: {words: [cholecystectomy, gallbladder removal, gallbladder removed, gallbladder out, gallbladder surgery, cholezystektomie, chole, lap chole],
    includes: [cholecystectomy, lap chole, gallbladder removal, gallbladder surgery, cholezystektomie, removal of gallbladder],
    codes: ["38102005", "45595009"]}
  hysterectomy: {words: [hysterectomy, hysterektomie], includes: [hysterectomy, hysterektomie, tah, tvh, tlh, lavh], codes: ["236886002"]}
  cesarean section: {words: [cesarean section, caesarean section, c section, cesarean, caesarean, kaiserschnitt, csection], includes: [c section, cesarean, caesarean, kaiserschnitt], codes: ["11466000"]}
  tubal ligation: {words: [tubal ligation, tubes tied, tubenligatur, btl, sterilized, sterilization],
    see: [vasectomy, sterilization, salpingectomy, hysterectomy], includes: [tubal ligation, btl, tubes tied, tubenligatur, ligation of fallopian tube, ligation of bilateral fallopian tubes],
    codes: ["287664005"]}
  vasectomy: {words: [vasectomy, vasektomie], includes: [vasectomy, vasektomie], excludes: [reversal], codes: ["22523008"]}
  tonsillectomy: {words: [tonsillectomy, tonsil removal, tonsils removed, tonsils out, tonsillektomie], includes: [tonsillectomy, tonsil removal, tonsillektomie, adenotonsillectomy], codes: ["173422009"]}
  hernia repair: {words: [hernia repair, herniorrhaphy, hernia surgery],
    includes: [hernia repair, herniorrhaphy, hernia surgery, hernioplasty, repair of inguinal hernia, repair of umbilical hernia],
    codes: ["50465008"]}
  knee replacement: {words: [knee replacement, knee replaced, knee arthroplasty, tkr, tka, knie tep], includes: [knee replacement, knee arthroplasty, tkr, tka, knie tep, replacement of knee], codes: ["609588000"]}
  hip replacement: {words: [hip replacement, hip replaced, hip arthroplasty, hüft tep, thr], includes: [hip replacement, hip arthroplasty, tha, thr, hüft tep, replacement of hip], codes: ["52734007"]}
  cataract surgery: {words: [cataract surgery, cataract extraction, cataract removal, kataraktoperation],
    includes: [cataract surgery, cataract extraction, cataract removal, kataraktoperation, phacoemulsification, extraction of cataract],
    codes: ["110473004"]}
  mastectomy: {words: [mastectomy, mastektomie], includes: [mastectomy, mastektomie]}
  lumpectomy: {words: [lumpectomy, breast conserving surgery], includes: [lumpectomy, breast conserving surgery], codes: ["392021009"]}
  prostatectomy: {words: [prostatectomy, prostatektomie], includes: [prostatectomy, prostatektomie], codes: ["90470006"]}
  bariatric surgery: {words: [bariatric surgery, weight loss surgery], includes: [bariatric surgery, weight loss surgery, gastric bypass, sleeve gastrectomy, gastric banding], codes: ["430715008"]}
  dialysis: {words: [dialysis, dialyse, hd, hemodialysis, dialyzed], includes: [dialysis, dialyse, hemodialysis, haemodialysis], codes: ["108241001", "302497006", "265764009"]}
  kidney transplant: {words: [kidney transplant, renal transplant, nierentransplantation],
    includes: [kidney transplant, renal transplant, nierentransplantation, transplant of kidney, kidney transplantation],
    excludes: [awaiting, referral, evaluation],
    codes: ["70536003"]}
  chemotherapy: {words: [chemotherapy, chemo, chemotherapie], includes: [chemotherapy, chemo, chemotherapie], codes: ["367336001", "703423002"]}
  radiation therapy: {words: [radiation therapy, radiotherapy, strahlentherapie, xrt, radiation], includes: [radiation therapy, radiotherapy, strahlentherapie, teleradiotherapy, brachytherapy]}
  blood transfusion: {words: [blood transfusion, transfusion, bluttransfusion, transfused], includes: [transfusion, bluttransfusion], codes: ["116859006"]}
  physical therapy: {words: [physical therapy, physiotherapy, physio, physiotherapie], includes: [physical therapy, physiotherapy, physio, physiotherapie], codes: ["91251008"]}
  joint replacement: {words: [joint replacement, arthroplasty], includes: [joint replacement, arthroplasty, tka, tkr, tha, thr, knee replacement, hip replacement, shoulder replacement, replacement of knee, replacement of hip]}
  sutures: {words: [sutures, stitches, suturing]}
  ablation: {words: [ablation]}
  abdominal ultrasound: {words: [abdominal ultrasound, abdomen ultrasound, ultrasound of the abdomen, belly ultrasound],
    includes: [abdominal ultrasound, abdomen ultrasound, ultrasound of abdomen, ultrasonography of abdomen, ultrasound abdomen, us abdomen]}
  intubation: {words: [intubation, intubated], includes: [intubation, intubated, endotracheal]}
  oxygen therapy: {words: [oxygen therapy, oxygen, home oxygen, supplemental oxygen, home o2, supplemental o2, on oxygen, on o2], includes: [oxygen]}
  bronchoscopy: {words: [bronchoscopy]}
  cystoscopy: {words: [cystoscopy]}
  arthroscopy: {words: [arthroscopy], includes: [arthroscopy, arthroscopic]}
  thyroidectomy: {words: [thyroidectomy]}
  splenectomy: {words: [splenectomy]}
  lumbar puncture: {words: [lumbar puncture, spinal tap]}
  polypectomy: {words: [polypectomy, polyps removed, polyp removal], includes: [polypectomy]}
  ear tubes: {words: [ear tubes, tympanostomy, grommets, pe tubes], includes: [tympanostomy, myringotomy, grommet, ear tube]}
  thrombectomy: {words: [thrombectomy]}
  hearing test: {words: [hearing test, hearing checked, hearing tested, audiogram, hearing exam, hearing screen], includes: [hearing examination, hearing test, hearing screening, audiometry, audiogram]}
  allergy test: {words: [allergy test, allergy testing, allergy screening], includes: [allergy screening, allergy test, skin prick]}
  tuberculosis test: {words: [tuberculosis test, tb test, tb testing, tested for tb, ppd, tb screen, tb screening, quantiferon], includes: [test for tuberculosis, tuberculin, mantoux, quantiferon, tuberculosis screening]}
  hospice care: {words: [hospice care, hospice, palliative, palliative care], includes: [hospice]}
  occupational therapy: {words: [occupational therapy, ot]}
  speech therapy: {words: [speech therapy], includes: [speech therapy, speech and language therapy]}
  medication reconciliation: {words: [medication reconciliation]}
  colorectal cancer screening: {words: [colorectal cancer screening, colon cancer screening, crc screening, colon screening], includes: [colonoscopy, sigmoidoscopy, occult blood, colonography, stool dna]}
  breast cancer screening: {words: [breast cancer screening], includes: [mammography, mammogram, mammo]}
  cervical cancer screening: {words: [cervical cancer screening], includes: [pap smear, pap test, cervical smear, cervical cytology, cytopathology]}
  childbirth: {words: [childbirth, given birth, give birth, gave birth, deliver, delivered a baby], includes: [childbirth, delivery, cesarean]}
  termination of pregnancy: {words: [termination of pregnancy, abortion, induced abortion, elective abortion], includes: [induced termination, induced abortion, elective abortion, termination of pregnancy], see: [miscarriage, abortion]}
  nursing home care: {words: [nursing home, snf, skilled nursing facility, care home, skilled nursing], includes: [nursing home, skilled nursing, care home]}
  HER2 test: {words: [her2, her 2 neu], includes: [her2, human epidermal growth factor receptor 2]}
  endoscopy: {words: [endoscopy, scope, scoped], includes: [endoscopy, colonoscopy, sigmoidoscopy, gastroscopy, esophagogastroduodenoscopy, egd]}
  CT angiography: {words: [ct angiography, ct angiogram, cta, ctpa, ct angio], includes: [ct angiography, ct angiogram, cta, ctpa, computed tomography angiography], see: [computed tomography]}
  cardiac rehabilitation: {words: [cardiac rehabilitation, cardiac rehab]}
  pulmonary rehabilitation: {words: [pulmonary rehabilitation, pulmonary rehab, pulm rehab]}
  valve replacement: {words: [valve replacement, valve surgery, tavr, tavi, avr], includes: [valve replacement, valve repair, valve implantation, tavr, tavi, replacement of aortic valve, replacement of mitral valve]}
  transplant: {words: [transplant, organ transplant, transplanted], includes: [transplant of, renal transplant, kidney transplant, liver transplant, heart transplant, lung transplant, marrow transplant], see: [transplant, transplantation]}
  bone marrow biopsy: {words: [bone marrow biopsy, bone marrow aspirate, marrow biopsy], see: [bone marrow]}
  mechanical ventilation: {words: [mechanical ventilation, ventilated, ventilator, vent], includes: [mechanical ventilation, artificial respiration, controlled ventilation, ventilator], see: [intubation]}
  psychotherapy: {words: [psychotherapy, cbt, talk therapy, cognitive behavioral therapy], includes: [psychotherapy, cbt, behavioral therapy, behavior therapy], see: [counseling]}
  amputation: {words: [amputation]}
  colposcopy: {words: [colposcopy]}
  circumcision: {words: [circumcision, circumcised]}
  throat culture: {words: [throat culture, throat swab, strep test, rapid strep], includes: [throat culture, throat swab, strep test, rapid strep]}
  dental exam: {words: [dental exam, dental check, dental cleaning], includes: [dental examination, dental consultation, dental care, oral examination], see: [dental]}
  amniocentesis: {words: [amniocentesis, amnio], see: [amniotic]}
  blood smear: {words: [blood smear, peripheral smear, blood film]}
  group B strep test: {words: [group b strep, gbs, gbs swab, group b strep test], includes: [group b strep, group b streptococcus, group b antigen, gbs]}
  rehabilitation: {words: [rehabilitation, rehab], see: [physical therapy, occupational therapy, skilled nursing]}
  heart surgery: {words: [heart surgery, cardiac surgery], includes: [heart surgery, cardiac surgery, coronary artery bypass, cabg, valve replacement, valve repair, heart transplant], see: [ablation, coronary, pacemaker, valve]}

vaccines:
  influenza: {words: [influenza, flu, flu shot, flu jab, grippe, grippeimpfung],
    includes: [influenza, flu, grippe, grippeimpfung, fluzone, fluarix, flulaval, fluad, flublok, flucelvax, flumist],
    excludes: [haemophilus, hib],
    codes: ["15", "16", "88", "111", "135", "140", "141", "144", "149", "150", "153", "155", "158", "161", "168", "171", "185", "186", "197", "205"]}
  COVID-19: {words: [covid 19, covid, covid19, coronavirus, sars cov 2, corona],
    includes: [covid, covid19, coronavirus, sars cov 2, corona, comirnaty, spikevax, nuvaxovid],
    codes: ["207", "208", "210", "211", "212", "213", "217", "218", "219", "221", "228", "229", "300", "301", "308", "309", "310", "311", "312", "313"]}
  tetanus: {words: [tetanus, tetanus shot, lockjaw, wundstarrkrampf],
    includes: [tetanus, lockjaw, wundstarrkrampf, td, tdap, dtap, dtp, dt, boostrix, adacel, infanrix, dpt],
    excludes: [conjugate, immune globulin],
    codes: ["01", "09", "20", "28", "35", "50", "106", "107", "110", "112", "113", "115", "120", "130", "138", "139", "146"]}
  diphtheria: {words: [diphtheria, diphtherie],
    includes: [diphtheria, diphtherie, td, tdap, dtap, dtp, dt, boostrix, adacel, infanrix, dpt],
    excludes: [conjugate, antitoxin],
    codes: ["01", "09", "20", "28", "50", "106", "107", "110", "113", "115", "120", "130", "138", "139", "146"]}
  pertussis: {words: [pertussis, whooping cough, keuchhusten],
    includes: [pertussis, whooping cough, keuchhusten, tdap, dtap, dtp, boostrix, adacel, infanrix, dpt],
    codes: ["01", "11", "20", "50", "106", "107", "110", "115", "120", "130", "146"]}
  Tdap: {see: [diphtheria pertussis and tetanus, dpt, dtp, dtap], words: [tdap, boostrix, adacel], includes: [tdap, boostrix, adacel], codes: ["115"]}
  DTaP: {see: [diphtheria pertussis and tetanus, dpt, dtp, tdap], words: [dtap, infanrix, daptacel], includes: [dtap, infanrix, daptacel], codes: ["20", "50", "106", "107", "110", "120", "130", "146"]}
  Td: {words: [td, tenivac], includes: [td, tenivac], codes: ["09", "113", "138", "139"]}
  MMR: {words: [mmr, measles mumps rubella, measles mumps and rubella, priorix], includes: [mmr, measles mumps rubella, measles mumps and rubella, priorix, mmrv], codes: ["03", "94"]}
  measles: {words: [measles, masern], includes: [measles, masern, mmr, mmrv], excludes: [german measles], codes: ["03", "04", "05", "94"]}
  mumps: {words: [mumps], includes: [mumps, mmr, mmrv], codes: ["03", "07", "38", "94"]}
  rubella: {words: [rubella, german measles, röteln], includes: [rubella, german measles, röteln, mmr, mmrv], codes: ["03", "04", "06", "38", "94"]}
  varicella: {words: [varicella, chickenpox, chicken pox, varivax, windpocken],
    includes: [varicella, chickenpox, chicken pox, varivax, windpocken, mmrv],
    excludes: [zoster, immune globulin],
    codes: ["21", "94"]}
  shingles: {words: [shingles, zoster, herpes zoster, gürtelrose], includes: [shingles, zoster, gürtelrose, shingrix, zostavax], excludes: [immune globulin], codes: ["121", "187", "188"]}
  pneumococcal: {words: [pneumococcal, pneumonia, pneumococcus, pneumokokken],
    includes: [pneumococcal, pneumonia, pneumococcus, pneumokokken, prevnar, prevenar, pneumovax, pcv, pcv13, pcv15, pcv20, ppsv23, ppv23],
    codes: ["33", "100", "109", "133", "152", "215", "216"]}
  hepatitis A: {words: [hepatitis a, hep a, hepa, havrix, vaqta], includes: [hepatitis a, hep a, hepa, havrix, vaqta, twinrix], codes: ["31", "52", "83", "84", "85", "104"]}
  hepatitis B: {words: [hepatitis b, hep b, hepb, engerix, recombivax, heplisav],
    includes: [hepatitis b, hep b, hepb, engerix, recombivax, heplisav, twinrix],
    excludes: [immune globulin],
    codes: ["08", "42", "43", "44", "45", "51", "104", "110", "146", "189"]}
  HPV: {words: [hpv, human papillomavirus, human papilloma virus], includes: [hpv, human papillomavirus, human papilloma virus, gardasil, cervarix, hpv9], codes: ["62", "118", "137", "165"]}
  polio: {words: [polio, poliovirus, poliomyelitis, kinderlähmung], includes: [polio, poliovirus, poliomyelitis, kinderlähmung, ipv, opv], codes: ["02", "10", "89", "110", "120", "130", "146"]}
  Hib: {words: [hib, haemophilus influenzae type b, haemophilus], includes: [hib, haemophilus], codes: ["17", "46", "47", "48", "49", "50", "51", "120", "146", "148"]}
  meningococcal: {words: [meningococcal, meningitis, meningococcus, meningokokken],
    includes: [meningococcal, meningitis, meningococcus, meningokokken, menacwy, menb, mcv4, mcv4p, menactra, menveo, bexsero, trumenba],
    excludes: [haemophilus],
    codes: ["32", "108", "114", "136", "147", "148", "162", "163", "164", "203"]}
  rotavirus: {words: [rotavirus, rotateq, rotarix, rotaviren], includes: [rotavirus, rotateq, rotarix, rotaviren], codes: ["74", "116", "119", "122"]}
  RSV: {words: [rsv, respiratory syncytial virus], includes: [rsv, respiratory syncytial virus, arexvy, abrysvo], codes: ["303", "304", "305"]}
  BCG: {words: [bcg, tuberculosis, tb], includes: [bcg, tuberculosis, tb], excludes: [skin test], codes: ["19"]}
  typhoid: {words: [typhoid], includes: [typhoid, typhim, vivotif], codes: ["25", "41", "91", "101"]}
  yellow fever: {words: [yellow fever, gelbfieber], includes: [yellow fever, gelbfieber, stamaril], codes: ["37", "183", "184"]}
  rabies: {words: [rabies, tollwut], includes: [rabies, tollwut], excludes: [immune globulin], codes: ["18", "40", "90", "175", "176"]}
  tick-borne encephalitis: {words: [tick borne encephalitis, tbe, fsme], includes: [tick borne encephalitis, tbe, fsme, encepur, ticovac], codes: ["77"]}

allergens:
  peanut: {words: [peanut, groundnut, erdnuss, erdnüsse], includes: [peanut, groundnut, erdnuss, erdnüsse, arachis], codes: ["91935009", "256349002", "762952008"]}
  tree nuts: {words: [tree nuts, schalenfrüchte], includes: [tree nuts, schalenfrüchte, walnut, almond, cashew, hazelnut, pecan, pistachio, brazil nut, macadamia], codes: ["48821000119104"]}
  nuts: {words: [nuts, nuss, nüsse], includes: [nuts, nuss, nüsse, peanut, walnut, almond, cashew, hazelnut, pecan, pistachio, macadamia], codes: ["91934008", "91935009"]}
  shellfish: {words: [shellfish, schalentiere],
    includes: [shellfish, schalentiere, shrimp, prawn, crab, lobster, crustacean, mollusc, mollusk, oyster, clam, mussel, scallop],
    codes: ["300913006", "735029006"]}
  fish: {words: [fish, fisch], includes: [fish, fisch, cod, codfish, salmon, tuna], excludes: [shell fish], codes: ["417532002", "735971005"]}
  seafood: {words: [seafood, meeresfrüchte], includes: [seafood, meeresfrüchte, fish, shellfish, shrimp, prawn, crab, lobster, oyster, mussel], codes: ["91937001"]}
  egg: {words: [egg, hühnerei, eier], includes: [egg, hühnerei, eier], excludes: [egg plant], codes: ["91930004", "102263004"]}
  milk: {words: [milk, dairy, cow's milk, cow milk, milch], includes: [milk, dairy, milch, casein, whey], excludes: [soy milk, almond milk, milk thistle], codes: ["3718001", "425525006"]}
  lactose: {words: [lactose, laktose], includes: [lactose, laktose]}
  wheat: {words: [wheat, weizen], includes: [wheat, weizen], codes: ["420174000", "412071004"]}
  gluten: {words: [gluten], includes: [gluten]}
  soy: {words: [soy, soya, soybean, soja], includes: [soy, soya, soybean, soja], codes: ["714035009", "256355007"]}
  sesame: {words: [sesame, sesam], includes: [sesame, sesam]}
  latex: {words: [latex, natural rubber], includes: [latex, natural rubber], codes: ["300916003", "111088007"]}
  insect stings: {words: [insect stings, insect venom, sting, insektengift],
    includes: [insect venom, sting, insektengift, bee, wasp, hornet, yellow jacket, fire ant, hymenoptera],
    excludes: [pollen],
    codes: ["424213003", "288328004"]}
  bee stings: {words: [bee stings, bee, bee venom, bienengift], includes: [bee, bienengift], excludes: [pollen], codes: ["424213003", "288328004"]}
  pollen: {words: [pollen, blütenstaub], includes: [pollen, blütenstaub, ragweed, grass, birch, hay fever], codes: ["300910009", "418689008", "419263009", "256277009", "782576004"]}
  dust mites: {words: [dust mites, dust, house dust, house dust mite, hausstaubmilben], includes: [dust, hausstaubmilben, mite], excludes: [wood dust], codes: ["232350006", "260147004"]}
  mold: {words: [mold, mould, schimmel], includes: [mold, mould, schimmel], codes: ["419474003", "84489001"]}
  animal dander: {words: [animal dander, dander, pets, animals, tierhaare], includes: [dander, pets, animals, tierhaare, cat, dog, horse], codes: ["232347008", "264287008"]}
  cats: {words: [cats, cat dander, katzenhaare], includes: [cats, katzenhaare], codes: ["232346004"]}
  dogs: {words: [dogs, dog dander, hundehaare], includes: [dogs, hundehaare], codes: ["419271008"]}
  contrast dye: {words: [contrast dye, contrast, contrast media, contrast medium, contrast agent, kontrastmittel], includes: [contrast, kontrastmittel, iohexol, gadolinium], codes: ["293637006"]}
  iodine: {words: [iodine, jod], includes: [iodine, jod, betadine]}
  adhesive tape: {words: [adhesive tape, adhesive, tape, pflaster], includes: [adhesive, tape, pflaster]}
  shrimp: {words: [shrimp, prawn]}
  crab: {words: [crab]}
  lobster: {words: [lobster]}
  walnut: {words: [walnut]}
  almond: {words: [almond]}
  cashew: {words: [cashew]}
  hazelnut: {words: [hazelnut]}
  strawberry: {words: [strawberry]}
  tree pollen: {words: [tree pollen], includes: [tree pollen, birch]}
  grass: {words: [grass, grass pollen], includes: [grass]}
  ragweed: {words: [ragweed]}
  wasp: {words: [wasp, wasp sting, wasp venom], includes: [wasp]}
  horse: {words: [horse]}
  nickel: {words: [nickel], includes: [nickel]}

devices:
  pacemaker: {words: [pacemaker, pacer, herzschrittmacher], includes: [pacemaker, herzschrittmacher]}
  defibrillator: {words: [defibrillator, aicd, icd], includes: [defibrillator, aicd]}
  stent: {words: [stent], see: [percutaneous coronary intervention, angioplasty]}
  insulin pump: {words: [insulin pump], includes: [insulin pump, insulin infusion pump]}
  CPAP machine: {words: [cpap, cpap machine], includes: [cpap, continuous positive airway pressure]}
  hearing aid: {words: [hearing aid, hörgerät]}
  glucose meter: {words: [glucose meter, glucometer, glucose monitor, cgm], includes: [glucose meter, glucometer, glucose monitor, glucose monitoring, cgm]}
  IUD: {words: [iud, intrauterine device], includes: [iud, intrauterine device, intrauterine contraceptive]}
  wheelchair: {words: [wheelchair, rollstuhl]}
  walker: {words: [walker, rollator, walking frame, zimmer frame]}
  nebulizer: {words: [nebulizer, nebuliser]}
  crutches: {words: [crutches, crutch]}
  cane: {words: [cane, walking stick]}
  mobility aid: {words: [mobility aid, walking aid, assistive device], includes: [wheelchair, walker, rollator, cane, crutch, walking frame, walking stick, scooter]}
  hospital bed: {words: [hospital bed]}

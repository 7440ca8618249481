# Model-labelled.

# Classes that group drugs by purpose or are very wide. Sharing one is neither a duplicate nor an allergy.
wide: >-
  lipid_lowering antihypertensive diuretic antiarrhythmic blood_thinner painkiller antidiabetic antidepressant
  anticonvulsant acid_reducer antiemetic laxative antibiotic beta_lactam antifungal antiviral bronchodilator inhaler
  thyroid_drug gout_drug immunosuppressant chemotherapy supplement antidementia insulin

# For entries that have a code and no name. ATC codes are in language/terms/drugs.yaml.
rxnorm:
  amoxicillin: 723 308182 308191 562251
  ampicillin: "733"
  penicillin v: 7984 834061 834102
  penicillin g: "7980"
  penicillin: "70618"
  cephalexin: "2231"
  ceftriaxone: "2193"
  sulfamethoxazole: "10180"
  co trimoxazole: 10831 198335
  trimethoprim: "10829"
  azithromycin: "18631"
  clarithromycin: "21212"
  erythromycin: "4053"
  ciprofloxacin: "2551"
  levofloxacin: "82122"
  doxycycline: "3640"
  metronidazole: "6922"
  nitrofurantoin: "7454"
  fluconazole: "4450"
  aspirin: 1191 243670
  ibuprofen: 5640 310965 197805 197806 197807
  naproxen: 7258 849574
  diclofenac: "3355"
  celecoxib: "140587"
  acetaminophen: 161 313782
  codeine: "2670"
  morphine: "7052"
  oxycodone: "7804"
  hydrocodone: "5489"
  tramadol: "10689"
  warfarin: 11289 855332
  apixaban: "1364430"
  rivaroxaban: "1114195"
  clopidogrel: 32968 309362
  lisinopril: 29046 314076 314077
  enalapril: "3827"
  ramipril: "35296"
  losartan: "52175"
  valsartan: "69749"
  amlodipine: 17767 197361
  verapamil: "11170"
  diltiazem: "3443"
  metoprolol: "6918"
  atenolol: "1202"
  digoxin: 3407 197604
  amiodarone: "703"
  furosemide: "4603"
  hydrochlorothiazide: 5487 310798
  spironolactone: "9997"
  nitroglycerin: "4917"
  sildenafil: "136411"
  simvastatin: "36567"
  atorvastatin: "83367"
  metformin: 6809 860975 861007
  levothyroxine: "10582"
  omeprazole: "7646"
  prednisone: "8640"
  sertraline: "36437"
  fluoxetine: "4493"
  citalopram: "2556"
  lithium: "6448"
  methotrexate: "6851"
  allopurinol: "519"
  carbamazepine: "2002"
  gabapentin: "25480"
snomed:
  penicillin: 91936005 764146007 373270004 6369005
  amoxicillin: 372687004 27658006 294505008
  sulfa: 91939003 387406002
  aspirin: 387458008 7947003 293586001
  ibuprofen: 387207008 38268001 293619005
  nsaid: "372665008"
  naproxen: "372588000"
  diclofenac: "7034005"
  acetaminophen: "387517004"
  codeine: "387494007"
  morphine: "373529000"
  warfarin: 372756006 48603004
  metformin: 372567009 109081006
  lisinopril: "386873009"
  simvastatin: "387584000"
  digoxin: "387461009"
  methotrexate: "387381009"

# The conditions that a table of risks may name. An ICD-10 code also stands for those below it.
conditions:
  peptic ulcer:
    words: peptic ulcer, gastric ulcer, duodenal ulcer, stomach ulcer, pud, gi bleed, gi bleeding, gastrointestinal bleeding, gastrointestinal hemorrhage
    codes: snomed|13200003 snomed|397825006 snomed|51868009 snomed|74474003 icd10|K25 icd10|K26 icd10|K27 icd10|K92.2
  heart failure:
    words: heart failure, chf, cardiac failure, hfref, hfpef, herzinsuffizienz
    codes: snomed|84114007 snomed|42343007 snomed|88805009 icd10|I50
  kidney disease:
    words: chronic kidney disease, ckd, renal failure, kidney failure, renal insufficiency, end stage renal disease, esrd, acute kidney injury, niereninsuffizienz
    codes: snomed|709044004 snomed|433144002 snomed|431857002 snomed|46177005 icd10|N17 icd10|N18 icd10|N19
  severe kidney disease:
    words: chronic kidney disease stage 4, chronic kidney disease stage 5, ckd 4, ckd 5, ckd stage 4, ckd stage 5, end stage renal disease, esrd
    codes: snomed|431857002 snomed|433146000 snomed|46177005 icd10|N18.4 icd10|N18.5 icd10|N18.6
  liver disease:
    words: cirrhosis, liver failure, hepatic failure, liver disease, leberzirrhose
    codes: snomed|19943007 icd10|K70 icd10|K72 icd10|K74
  asthma: {words: asthma, codes: snomed|195967001 snomed|233678006 icd10|J45}
  epilepsy: {words: "epilepsy, seizure, epilepsie", codes: snomed|84757009 snomed|128613002 icd10|G40}
  angioedema: {words: "angioedema, angioodem", codes: snomed|41291007 icd10|T78.3}
  hyperkalemia: {words: "hyperkalemia, hyperkalaemia", codes: snomed|14140009 icd10|E87.5}
  myasthenia gravis: {words: myasthenia, codes: snomed|91637004 icd10|G70.0}
  long qt: {words: "long qt, prolonged qt, qt prolongation", codes: snomed|9651007 snomed|111975006 icd10|I45.81}
  heart block: {words: "heart block, av block, atrioventricular block, sick sinus, bradycardia", codes: icd10|I44.1 icd10|I44.2}
  vascular disease:
    words: coronary artery disease, coronary heart disease, ischemic heart disease, cad, myocardial infarction, angina, stroke, transient ischemic attack
    codes: snomed|53741008 snomed|22298006 snomed|414545008 snomed|230690007 icd10|I20 icd10|I21 icd10|I25 icd10|I63
  thrombosis:
    words: deep vein thrombosis, deep venous thrombosis, dvt, pulmonary embolism
    codes: snomed|128053003 snomed|59282003 icd10|I26 icd10|I82
  migraine with aura: {words: migraine with aura, codes: snomed|4473006 icd10|G43.1}
  parkinson disease: {words: parkinson, codes: snomed|49049000 icd10|G20}
  dementia: {words: "dementia, alzheimer, demenz", codes: snomed|52448006 snomed|26929004 icd10|F03 icd10|G30}
  gout: {words: "gout, gicht", codes: snomed|90560007 icd10|M10}
  pancreatitis: {words: pancreatitis, codes: snomed|75694006 icd10|K85}
  sleep apnea: {words: "sleep apnea, sleep apnoea", codes: snomed|73430006 snomed|78275009 icd10|G47.3}
  pregnancy: {words: "pregnancy, pregnant, schwangerschaft, schwanger", codes: snomed|72892002 snomed|77386006 icd10|Z33 icd10|Z34}

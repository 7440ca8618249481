# Display name -> {kind: lab|vital|score|social, loinc, snomed (optional), words}. The codes of one entry
# count as the same test; a code is in two entries only where one is a narrower form of the other.
# `see` names the tests to show when this one has no result. `also` names those that answer the same question, and
# are shown too if they are later. `with` lists further words that a result's name may have and still be this test.
# A lab result in words, such as "negative", can be only of a test that is `worded`.
# With `apart`, each series is answered by itself. Each word belongs to one entry. Model-labelled.

Blood pressure: {kind: vital, loinc: ["85354-9", "55284-4", "35094-2"], snomed: ["75367002", "163020007"], words: [blood pressure, bp, her pressure, his pressure, my pressure, b p, arterial blood pressure, blutdruck, office bp, cuff pressure, bld pressure, blood press, hypotensive], with: [sitting, seated]}
Systolic blood pressure: {kind: vital, loinc: ["8480-6", "8459-0", "76534-7", "8479-8", "8508-4"], snomed: ["271649006", "72313002"],
  words: [systolic blood pressure, systolic, sbp, systolic bp, systolic pressure, systolischer blutdruck, top number]}
Diastolic blood pressure: {kind: vital, loinc: ["8462-4", "8453-3", "76535-4", "8496-2"], snomed: ["271650006", "1091811000000102"],
  words: [diastolic blood pressure, diastolic, dbp, diastolic bp, diastolic pressure, diastolischer blutdruck, bottom number]}
Mean arterial pressure: {kind: vital, loinc: ["8478-0", "76536-2"], snomed: ["6797001"], words: [mean arterial pressure, mean blood pressure, map,
  mittlerer arterieller druck]}
Heart rate: {kind: vital, loinc: ["8867-4", "8889-8", "8893-0", "76477-9", "8890-6", "8891-4", "40443-4"], snomed: ["364075005", "78564009"],
  words: [heart rate, pulse, pulse rate, hr, heartbeat, heart beat, puls, herzfrequenz, resting pulse, ventricular rate, resting heart rate, bradycardic,
  tachycardic, resting hr], with: [bpm]}
Respiratory rate: {kind: vital, loinc: ["9279-1", "76170-0", "76174-2", "76270-8"], snomed: ["86290005"], words: [respiratory rate, rr, resp rate,
  respiration rate, respirations, breathing rate, atemfrequenz, resps, tachypneic], with: [rpm]}
Temperature: {kind: vital, loinc: ["8310-5", "8331-1", "8332-9", "8328-7", "8333-7", "75539-7", "76011-6", "8329-5"], snomed: ["386725007", "276885007",
  "703421000"], words: [temperature, temp, body temperature, temperatur, körpertemperatur, febrile, afebrile], with: [oral, f, c, tympanic, ear, axillary,
  temporal]}
Oxygen saturation: {kind: vital, loinc: ["2708-6", "59408-5", "2710-2", "59410-1", "59417-6"], snomed: ["431314004", "103228002"], words: [oxygen saturation,
  spo2, sao2, sat, o2, oxygen, o2 sat, o2 saturation, oxygen sat, pulse ox, pulse oximetry, blood oxygen, oxygen level, sauerstoffsättigung, satting,
  oh two sat, o two sat, spo two, saturations, oxygenation, hypoxic], with: [percent, room, air, ra]}
Weight: {kind: vital, loinc: ["29463-7", "3141-9", "3142-7", "8350-1", "8351-9"], snomed: ["27113001"], words: [weight, body weight, wt, weigh, weighed,
  how heavy, gewicht, körpergewicht, weighing, how heavy, wgt, body wt], with: [lb, kg, measured]}
Height: {kind: vital, loinc: ["8302-2", "3137-7", "3138-5", "8306-3", "8308-9"], snomed: ["50373000", "248333004"], words: [height, body height, ht, body length, stature, tall, how tall, größe, körpergröße, hgt, length],
  with: [cm, in, inch, measured]}
BMI: {kind: vital, loinc: ["39156-5"], snomed: ["60621009"], words: [bmi, body mass index, overweight, underweight],
  with: [calculated]}
BMI percentile: {kind: vital, loinc: ["59576-9", "59574-4", "59575-1"], words: [bmi percentile, body mass index percentile, bmi centile, bmi for age,
  bmi perzentile, bmi pct, percentile for bmi, bmi %ile, percentile is her bmi, percentile is his bmi]}
Weight-for-length percentile: {kind: vital, loinc: ["77606-2"], words: [weight for length percentile, weight for length, weight for height]}
Weight percentile: {kind: vital, see: [Weight-for-length percentile, BMI percentile], loinc: ["8336-0"], words: [weight percentile, weight centile, weight for age, gewichtsperzentile, percentile for weight, weight %ile, percentile is her weight, percentile is his weight]}
Height percentile: {kind: vital, see: [Height], loinc: ["8303-0"], words: [height percentile, height centile, height for age, größenperzentile, percentile for height, height %ile, percentile is her height, percentile is his height]}
Head circumference: {kind: vital, loinc: ["9843-4", "8287-5"], snomed: ["363812007"], words: [head circumference, ofc, occipital frontal circumference, head size, kopfumfang, head circ, hc]}
Head circumference percentile: {kind: vital, loinc: ["8289-1"], words: [head circumference percentile, head circumference centile, ofc percentile, hc percentile]}
Waist circumference: {kind: vital, loinc: ["8280-0", "56086-2", "56117-5", "56115-9", "56114-2"], snomed: ["276361009"], words: [waist circumference, waist,
  waist size, waist circ, taillenumfang, bauchumfang]}
Birth weight: {kind: vital, loinc: ["8339-4", "56056-5"], snomed: ["364589006"], words: [birth weight, birthweight, geburtsgewicht, weight at birth,
  weigh at birth, birth wt]}
Body surface area: {kind: vital, loinc: ["8277-6", "3140-1", "3139-3"], words: [body surface area, bsa, körperoberfläche]}
Pain score: {kind: vital, loinc: ["72514-3", "38208-5", "38221-8", "57696-7"], snomed: ["225908003"], words: [pain score, pain severity, pain level,
  pain scale, pain rating, schmerzstärke, pain number, pain nrs]}
Peak flow: {kind: vital, loinc: ["19935-6", "33452-4"], snomed: ["18491006"], words: [peak flow, pef, pefr, peak expiratory flow]}
FEV1: {kind: vital, also: [FEV1 % predicted], loinc: ["20150-9"], snomed: ["59328004"], words: [fev1, forced expiratory volume, einsekundenkapazität]}
FEV1 % predicted: {kind: vital, loinc: ["20152-5"], words: [fev1 % predicted, fev1 percent predicted, fev1 % pred, percent predicted fev1]}
FVC: {kind: vital, loinc: ["19868-9"], snomed: ["50834005"], words: [fvc, forced vital capacity, forcierte vitalkapazität]}
FEV1/FVC ratio: {kind: vital, loinc: ["19926-5"], words: [fev1 fvc ratio, fev1 fvc, tiffeneau index]}
Ejection fraction: {kind: vital, loinc: ["10230-1", "8806-2", "18043-0", "18044-8", "18045-5", "18046-3", "18047-1", "18048-9", "18049-7", "77889-4",
  "77890-2", "77891-0", "77892-8", "79990-8", "79991-6", "8807-0", "8808-8", "8809-6", "8810-4", "8811-2", "8812-0"], snomed: ["250908004"],
  words: [ejection fraction, ef, lvef, left ventricular ejection fraction, ejektionsfraktion, echo ef, pump function, lv function, systolic function]}
QTc interval: {kind: vital, loinc: ["8636-3", "76635-2", "76634-5"], words: [qtc interval, qtc, corrected qt, qtc zeit]}

HbA1c: {kind: lab, loinc: ["4548-4", "17856-6", "4549-2", "17855-8", "59261-8", "71875-9"], snomed: ["43396009", "999791000000106"], words: [hba1c, a1c,
  hb a1c, hgba1c, hgb a1c, hemoglobin a1c, haemoglobin a1c, glycated hemoglobin, glycated haemoglobin, glycosylated hemoglobin, glycosylated haemoglobin,
  glycohemoglobin, hämoglobin a1c, langzeitzucker, glycated hb, hga1c, ay one see, a one see, a won c, ha1c, glyco, glycosylated hgb, glycated hgb],
  with: [percent, ifcc, dcct, ngsp, standardised, aligned]}
Glucose: {kind: lab, see: [Fasting glucose], loinc: ["2345-7", "2339-0", "14749-6", "15074-8", "41653-7", "2340-8", "14743-9", "32016-8", "1558-6", "14771-0",
  "1556-0", "41604-0", "2341-6", "35211-2", "39480-9", "39481-7", "41651-1", "41652-9", "51596-5", "72516-8", "74774-1", "77135-2", "14770-2", "1557-8",
  "35184-1", "76629-5", "77145-1"], words: [glucose, blood glucose, blood sugar, sugar, serum glucose, plasma glucose, glukose, blutzucker, bg, bgl, bsl, glu,
  gluc, rbs, random glucose, non fasting glucose], with: [capillary, meter, glucometer]}
Fingerstick glucose: {kind: lab, see: [Glucose], loinc: ["41653-7", "14743-9", "32016-8", "51596-5"], words: [fingerstick glucose, fingerstick, finger stick,
  cbg, fsbg, poc glucose, capillary glucose, fingerstick blood sugar, fsbs], with: [meter, glucometer]}
Fasting glucose: {kind: lab, see: [Glucose], loinc: ["1558-6", "14771-0", "1556-0", "41604-0", "14770-2", "1557-8", "35184-1", "76629-5", "77145-1"],
  words: [fasting glucose, fasting blood glucose, fasting blood sugar, fasting sugar, fasting plasma glucose, fbs, fbg, fpg, nüchternblutzucker,
  nüchternglukose]}
Estimated average glucose: {kind: lab, loinc: ["27353-2", "53553-4"], words: [estimated average glucose, eag]}
C-peptide: {kind: lab, loinc: ["1986-9", "14633-2"], words: [c peptide, c peptid]}
Insulin level: {kind: lab, loinc: ["20448-7", "14796-7"], words: [insulin level, serum insulin, insulinspiegel, fasting insulin]}
Sodium: {kind: lab, loinc: ["2951-2", "2947-0", "32717-1", "39791-9", "39792-7", "77139-4"], words: [sodium, na, serum sodium, natrium]}
Potassium: {kind: lab, loinc: ["2823-3", "6298-4", "22760-3", "32713-0", "39789-3", "39790-1", "75940-7", "77142-8"], words: [potassium, k, serum potassium,
  kalium]}
Chloride: {kind: lab, loinc: ["2075-0", "2069-3", "41649-5", "41650-3", "51590-8", "77138-6"], words: [chloride, cl, serum chloride, chlorid]}
Bicarbonate: {kind: lab, loinc: ["2028-9", "20565-8", "1963-8", "1959-6", "2027-1", "34728-6", "48391-7", "57922-7", "77143-6", "14627-4"],
  words: [bicarbonate, bicarb, hco3, co2, total co2, carbon dioxide, bikarbonat]}
Anion gap: {kind: lab, loinc: ["33037-3", "10466-1", "1863-0", "41276-7"], words: [anion gap, anionenlücke]}
BUN: {kind: lab, see: [Urea], loinc: ["3094-0", "6299-2", "14937-7", "12961-9", "12962-7", "59570-2"], words: [bun, blood urea nitrogen, urea nitrogen,
  harnstoff stickstoff]}
Urea: {kind: lab, see: [BUN], loinc: ["3091-6", "22664-7"], words: [urea, serum urea, harnstoff]}
Creatinine: {kind: lab, loinc: ["2160-0", "38483-4", "14682-9", "59826-8", "21232-4", "35203-9", "77140-2"], words: [creatinine, creat, cr, scr,
  serum creatinine, kreatinin, krea], with: [enzymatic, idms]}
eGFR: {kind: lab, see: [Creatinine clearance], loinc: ["33914-3", "48642-3", "48643-1", "62238-1", "69405-9", "77147-7", "88293-6", "88294-4", "98979-8",
  "98980-6", "50044-7", "50210-4", "50384-7", "94677-2", "70969-1"], snomed: ["80274001"], words: [egfr, gfr, estimated gfr, glomerular filtration rate,
  estimated glomerular filtration rate, glomeruläre filtrationsrate], with: [ckd, epi, mdrd, creatinine, non, african, afr, american, am, aa, black, "2021",
  "2009", cr, using, per, "1.73", square, metre, m, "2", abbreviated]}
Creatinine clearance: {kind: lab, see: [eGFR], loinc: ["2164-2", "35591-7", "33558-8", "2163-4"], words: [creatinine clearance, crcl, kreatinin clearance]}
BUN/creatinine ratio: {kind: lab, loinc: ["3097-3"], words: [bun creatinine ratio, bun creatinine, bun to creatinine ratio], see: [BUN, Creatinine]}
Cystatin C: {kind: lab, loinc: ["33863-2"], words: [cystatin c, cystatin]}
Calcium: {kind: lab, see: [Corrected calcium, Ionized calcium], loinc: ["17861-6", "49765-1", "2000-8", "1996-8", "42593-4", "42857-3"], words: [calcium,
  serum calcium, total calcium, kalzium], also: [Corrected calcium]}
Corrected calcium: {kind: lab, see: [Calcium, Ionized calcium], loinc: ["29265-6", "46099-8", "34907-6", "18281-6"], words: [corrected calcium,
  adjusted calcium, korrigiertes kalzium]}
Ionized calcium: {kind: lab, see: [Calcium, Corrected calcium], loinc: ["1994-3", "1995-0", "17864-0", "12180-6", "17863-2", "38230-9"],
  words: [ionized calcium, ionised calcium, free calcium, ionisiertes kalzium]}
Magnesium: {kind: lab, loinc: ["19123-9", "2601-3", "21377-7", "2593-2", "35249-2"], words: [magnesium, serum magnesium, mag, mag level]}
Phosphate: {kind: lab, loinc: ["2777-1", "14879-1", "24519-1", "2774-8"], words: [phosphate, phosphorus, phos, po4, serum phosphate, phosphat]}
Uric acid: {kind: lab, loinc: ["3084-1", "14933-6", "35232-8"], words: [uric acid, urate, serum urate, harnsäure]}
Serum osmolality: {kind: lab, loinc: ["2692-2"], words: [serum osmolality, osmolality, plasma osmolality, osmolalität]}
Lactate: {kind: lab, loinc: ["2524-7", "32693-4", "14118-4", "2518-9", "32133-1"], words: [lactate, lactic acid, laktat]}
Ammonia: {kind: lab, loinc: ["16362-6", "22763-7"], words: [ammonia, ammoniak, nh3]}
Total protein: {kind: lab, loinc: ["2885-2"], words: [total protein, serum protein, gesamteiweiß, tprot]}
Albumin: {kind: lab, loinc: ["1751-7", "61151-7", "61152-5", "2862-1", "54347-0", "62234-0", "62235-7", "76631-1", "77148-5"], words: [albumin, albumen,
  serum albumin, alb]}
Globulin: {kind: lab, loinc: ["10834-0", "2336-6"], words: [globulin, serum globulin]}
Albumin/globulin ratio: {kind: lab, loinc: ["1759-0"], words: [albumin globulin ratio, albumin to globulin ratio]}
Total bilirubin: {kind: lab, loinc: ["1975-2", "14631-6", "42719-5", "54363-7", "59828-4", "77137-8", "89871-8"], words: [total bilirubin, bilirubin, bili,
  tbili, total bili, gesamtbilirubin, t bili], see: [Transcutaneous bilirubin]}
Direct bilirubin: {kind: lab, loinc: ["1968-7", "14629-0", "15152-2", "29760-6"], words: [direct bilirubin, conjugated bilirubin, direct bili,
  direktes bilirubin, dbili, d bili]}
Indirect bilirubin: {kind: lab, loinc: ["1971-1", "14630-8"], words: [indirect bilirubin, unconjugated bilirubin, indirektes bilirubin]}
ALT: {kind: lab, loinc: ["1742-6", "1743-4", "1744-2", "76625-3", "77144-4"], words: [alt, alanine aminotransferase, alanine transaminase, sgpt, gpt, alat]}
AST: {kind: lab, loinc: ["1920-8", "30239-8", "88112-8"], words: [ast, aspartate aminotransferase, aspartate transaminase, sgot, asat]}
Alkaline phosphatase: {kind: lab, loinc: ["6768-6", "1783-0", "77141-0"], words: [alkaline phosphatase, alp, alk phos, alkalische phosphatase, alkp,
  alk phosphatase]}
GGT: {kind: lab, loinc: ["2324-2"], words: [ggt, gamma gt, gamma glutamyl transferase, gamma glutamyl transpeptidase]}
LDH: {kind: lab, loinc: ["2532-0", "14804-9", "14805-6"], words: [ldh, lactate dehydrogenase, laktatdehydrogenase]}
Lipase: {kind: lab, loinc: ["3040-3"], words: [lipase, serum lipase]}
Amylase: {kind: lab, loinc: ["1798-8"], words: [amylase, serum amylase]}
Total cholesterol: {kind: lab, loinc: ["2093-3", "14647-2"], words: [total cholesterol, cholesterol, chol, serum cholesterol, cholesterin, gesamtcholesterin, tc]}
LDL cholesterol: {kind: lab, loinc: ["2089-1", "13457-7", "18262-6", "22748-8", "39469-2", "18261-8", "35198-1", "49132-4", "55440-2", "69419-0", "96259-7",
  "96258-9", "12773-8"], words: [ldl cholesterol, ldl, ldl c, bad cholesterol, low density lipoprotein, low density lipoprotein cholesterol, ldl cholesterin],
  with: [direct, nih, friedewald, martin, measured]}
HDL cholesterol: {kind: lab, loinc: ["2085-9", "14646-4", "18263-4", "35197-3", "49130-8", "12772-0"], words: [hdl cholesterol, hdl, hdl c, good cholesterol,
  high density lipoprotein, high density lipoprotein cholesterol, hdl cholesterin], with: [direct]}
Non-HDL cholesterol: {kind: lab, loinc: ["43396-1", "70204-3"], words: [non hdl cholesterol, non hdl, non hdl cholesterin]}
VLDL cholesterol: {kind: lab, loinc: ["13458-5", "2091-7", "25371-6", "48618-3", "49133-2", "66126-4"], words: [vldl cholesterol, vldl]}
Triglycerides: {kind: lab, loinc: ["2571-8", "14927-8", "3043-7", "3048-6", "12951-0", "70218-3", "30524-3"], words: [triglycerides, trigs, triglyzeride, tg,
  trig]}
Cholesterol/HDL ratio: {kind: lab, loinc: ["9830-1", "32309-7"], words: [cholesterol hdl ratio, cholesterol ratio, cholesterol to hdl ratio, chol hdl ratio]}
Lipoprotein(a): {kind: lab, loinc: ["10835-7", "43583-4"], words: [lipoprotein a, lp a, lpa]}
Apolipoprotein B: {kind: lab, loinc: ["1884-6", "1871-3"], words: [apolipoprotein b, apob, apo b]}
White blood cells: {kind: lab, loinc: ["6690-2", "26464-8", "804-5", "49498-9"], words: [white blood cells, wbc, wcc, white count, white cells,
  white cell count, white blood cell count, white blood count, wbc count, leukocytes, leucocytes, leukocyte count, total leukocyte count,
  total leucocyte count, leukozyten, whites, leuks]}
Red blood cells: {kind: lab, loinc: ["789-8", "26453-1", "790-6"], words: [red blood cells, rbc, red cells, red cell count, red blood cell count, rbc count,
  erythrocytes, erythrozyten]}
Hemoglobin: {kind: lab, loinc: ["718-7", "59260-0", "20509-6", "30350-3", "30313-1", "30352-9", "55782-7", "75928-2", "76769-9", "93846-4"],
  words: [hemoglobin, haemoglobin, hb, hgb, hämoglobin, hgb level]}
Hematocrit: {kind: lab, loinc: ["4544-3", "20570-8", "4545-0", "31100-1", "32354-3", "41654-5", "48703-3", "71829-6", "71832-0", "71833-8", "42908-4"],
  words: [hematocrit, haematocrit, hct, packed cell volume, hämatokrit, crit], with: [percent]}
MCV: {kind: lab, loinc: ["787-2", "30428-7"], words: [mcv, mean corpuscular volume, mean cell volume]}
MCH: {kind: lab, loinc: ["785-6", "28539-5"], words: [mch, mean corpuscular hemoglobin, mean corpuscular haemoglobin, mean cell haemoglobin]}
MCHC: {kind: lab, loinc: ["786-4", "28540-3", "59467-1"], words: [mchc, mean corpuscular hemoglobin concentration,
  mean corpuscular haemoglobin concentration]}
RDW: {kind: lab, loinc: ["788-0", "30385-9"], words: [rdw, red cell distribution width, erythrocyte distribution width, erythrozytenverteilungsbreite],
  with: [cv, percent], see: [RDW-SD]}
Platelets: {kind: lab, loinc: ["777-3", "26515-7", "778-1", "49497-1", "74464-9"], words: [platelets, plt, platelet count, thrombocytes, thrombozyten]}
Mean platelet volume: {kind: lab, loinc: ["32623-1", "28542-9", "776-5"], words: [mean platelet volume, mpv, platelet mean volume]}
Platelet distribution width: {kind: lab, loinc: ["32207-3"], words: [platelet distribution width, pdw]}
Neutrophils: {kind: lab, see: [Neutrophil percentage], loinc: ["751-8", "26499-4", "753-4"], words: [neutrophils, neutrophil count, absolute neutrophils, absolute neutrophil count, anc, neutrophile, neuts], with: [automated]}
Neutrophil percentage: {kind: lab, see: [Neutrophils], loinc: ["770-8", "26511-6", "23761-0"], words: [neutrophil percentage, neutrophil percent, percent neutrophils, relative neutrophils]}
Lymphocytes: {kind: lab, see: [Lymphocyte percentage], loinc: ["731-0", "26474-7", "732-8", "30364-4"], words: [lymphocytes, lymphocyte count,
  absolute lymphocytes, absolute lymphocyte count, lymphozyten, lymphs]}
Lymphocyte percentage: {kind: lab, see: [Lymphocytes], loinc: ["736-9", "26478-8", "737-7", "30365-1"], words: [lymphocyte percentage, lymphocyte percent,
  percent lymphocytes, relative lymphocytes]}
Monocytes: {kind: lab, see: [Monocyte percentage], loinc: ["742-7", "26484-6", "743-5"], words: [monocytes, monocyte count, absolute monocytes, monozyten]}
Monocyte percentage: {kind: lab, see: [Monocytes], loinc: ["5905-5", "26485-3", "744-3"], words: [monocyte percentage, monocyte percent, percent monocytes, relative monocytes]}
Eosinophils: {kind: lab, see: [Eosinophil percentage], loinc: ["711-2", "26449-9", "712-0"], words: [eosinophils, eosinophil count, absolute eosinophils, absolute eosinophil count, eosinophile, eos]}
Eosinophil percentage: {kind: lab, see: [Eosinophils], loinc: ["713-8", "26450-7", "714-6"], words: [eosinophil percentage, eosinophil percent, percent eosinophils, relative eosinophils]}
Basophils: {kind: lab, see: [Basophil percentage], loinc: ["704-7", "26444-0", "705-4"], words: [basophils, basophil count, absolute basophils, basophile]}
Basophil percentage: {kind: lab, see: [Basophils], loinc: ["706-2", "30180-4", "707-0"], words: [basophil percentage, basophil percent, percent basophils, relative basophils]}
Reticulocytes: {kind: lab, see: [Reticulocyte percentage], loinc: ["60474-4", "14196-0", "40665-2"], words: [reticulocytes, reticulocyte count, retic count,
  absolute reticulocytes, retikulozyten, retic]}
Reticulocyte percentage: {kind: lab, see: [Reticulocytes], loinc: ["4679-7", "17849-1", "31112-6"], words: [reticulocyte percentage, reticulocyte percent,
  percent reticulocytes]}
ESR: {kind: lab, loinc: ["4537-7", "30341-2", "82477-1", "4538-5"], words: [esr, sed rate, sedimentation rate, erythrocyte sedimentation rate, blutsenkung,
  bsg], with: [westergren, modified]}
CRP: {kind: lab, see: [High-sensitivity CRP], loinc: ["1988-5", "30522-7", "48421-2", "76485-2", "71426-1", "76486-0"], words: [crp, c reactive protein,
  c reaktives protein]}
High-sensitivity CRP: {kind: lab, see: [CRP], loinc: ["30522-7", "71426-1", "76486-0"], words: [high sensitivity crp, hs crp, hscrp,
  high sensitivity c reactive protein]}
Procalcitonin: {kind: lab, loinc: ["33959-8", "75241-0"], words: [procalcitonin, prokalzitonin, procal]}
Iron: {kind: lab, loinc: ["2498-4", "14798-3"], words: [iron, serum iron, eisen]}
Ferritin: {kind: lab, loinc: ["2276-4", "20567-4", "14723-1", "24373-3"], words: [ferritin, serum ferritin]}
TIBC: {kind: lab, loinc: ["2500-7", "14800-7"], words: [tibc, total iron binding capacity, iron binding capacity, eisenbindungskapazität]}
Transferrin: {kind: lab, loinc: ["3034-6", "22674-6"], words: [transferrin, serum transferrin]}
Transferrin saturation: {kind: lab, loinc: ["2502-3", "2505-6", "39778-6", "14801-5"], words: [transferrin saturation, tsat, iron saturation, transferrin sat,
  iron sat, transferrinsättigung], with: [percent]}
Vitamin B12: {kind: lab, loinc: ["2132-9", "14685-2", "16695-9", "35201-3"], words: [vitamin b12, b12, vit b12, cobalamin]}
Folate: {kind: lab, loinc: ["2284-8", "14732-2"], words: [folate, serum folate, folic acid level, folsäure, folic acid serum], with: [folic, acid],
  see: [Red cell folate]}
Vitamin D: {kind: lab, loinc: ["1989-3", "62292-8", "14635-7", "68438-1", "49543-2"], words: [vitamin d, vit d, 25 oh vitamin d, 25 hydroxyvitamin d,
  25 hydroxy vitamin d, calcidiol, 25 oh d, 25 oh vit d], with: [hydroxy, "3"]}
Vitamin A: {kind: lab, loinc: ["2923-1", "14905-4"], words: [vitamin a, vit a]}
Vitamin K: {kind: lab, loinc: ["9622-2"], words: [vitamin k, vit k]}
Homocysteine: {kind: lab, loinc: ["13965-9", "2428-1"], words: [homocysteine, homocystein]}
INR: {kind: lab, see: [Prothrombin time], loinc: ["6301-6", "34714-6", "46418-0", "38875-1"], words: [inr, international normalized ratio,
  international normalised ratio, pt inr], with: [prothrombin, time, fingerstick]}
Prothrombin time: {kind: lab, see: [INR], loinc: ["5902-2", "5964-2"], words: [prothrombin time, protime, pro time, prothrombinzeit]}
aPTT: {kind: lab, loinc: ["14979-9", "3173-2"], words: [aptt, ptt, partial thromboplastin time, activated partial thromboplastin time, partielle thromboplastinzeit]}
Fibrinogen: {kind: lab, loinc: ["3255-7"], words: [fibrinogen]}
D-dimer: {kind: lab, worded: true, loinc: ["48065-7", "48066-5", "48067-3", "30240-6", "48058-2", "91556-1", "29280-5", "71427-9"], words: [d dimer, ddimer,
  d dimere, dimer]}
Troponin: {kind: lab, worded: true, loinc: ["10839-9", "42757-5", "49563-0", "89579-7", "6598-7", "67151-1", "48425-3", "6597-9"], words: [troponin, trop,
  cardiac troponin], with: [hs, high, sensitivity]}
Troponin I: {kind: lab, worded: true, see: [Troponin T], loinc: ["10839-9", "42757-5", "49563-0", "89579-7"], words: [troponin i, tni, ctni, trop i], with: [hs, high, sensitivity]}
Troponin T: {kind: lab, worded: true, see: [Troponin I], loinc: ["6598-7", "67151-1", "48425-3", "6597-9"], words: [troponin t, tnt, ctnt, trop t], with: [hs,
  high, sensitivity]}
BNP: {kind: lab, see: [NT-proBNP], loinc: ["30934-4", "42637-9", "47092-2"], words: [bnp, b type natriuretic peptide, brain natriuretic peptide],
  also: [NT-proBNP]}
NT-proBNP: {kind: lab, see: [BNP], loinc: ["33762-6", "83107-3", "33763-4", "71425-3", "83108-1"], words: [nt probnp, ntprobnp, nt pro bnp, probnp, pro bnp]}
Creatine kinase: {kind: lab, loinc: ["2157-6"], words: [creatine kinase, ck, cpk, creatine phosphokinase, kreatinkinase]}
CK-MB: {kind: lab, loinc: ["13969-1", "32673-6", "49551-5"], words: [ck mb, ckmb, creatine kinase mb]}
TSH: {kind: lab, loinc: ["3016-3", "11579-0", "11580-8", "3015-5", "14297-6"], words: [tsh, thyroid stimulating hormone, thyrotropin, thyreotropin, stsh],
  with: ["3", rd, third, generation, ultrasensitive, ultra, sensitive, high, sensitivity, hs, reflex, to, with, ft, free, t, "4"]}
Free T4: {kind: lab, see: [Total T4], loinc: ["3024-7", "14920-3", "35228-6", "83121-4", "83122-2", "6892-4"], words: [free t4, ft4, free thyroxine,
  freies t4], with: [direct]}
Total T4: {kind: lab, see: [Free T4], loinc: ["3026-2", "14921-1", "35226-0", "83120-6"], words: [total t4, total thyroxine, gesamt t4]}
Free T3: {kind: lab, see: [Total T3], loinc: ["3051-0", "14928-6", "35230-2", "83126-3", "83127-1"], words: [free t3, ft3, free triiodothyronine, freies t3]}
Total T3: {kind: lab, see: [Free T3], loinc: ["3053-6", "14930-2", "35231-0", "83124-8", "83125-5"], words: [total t3, total triiodothyronine, gesamt t3]}
TPO antibodies: {kind: lab, worded: true, loinc: ["8099-4", "32786-6", "5382-7"], words: [tpo antibodies, anti tpo, tpo antibody,
  thyroid peroxidase antibodies, tpo antikörper, tpo, thyroid peroxidase antibody]}
PTH: {kind: lab, loinc: ["2731-8", "14866-8"], words: [pth, parathyroid hormone, intact pth, parathormon, ipth]}
Cortisol: {kind: lab, loinc: ["2143-6", "14675-3", "9813-7", "14679-5"], words: [cortisol, serum cortisol, kortisol], with: [am]}
Testosterone: {kind: lab, see: [Free testosterone], loinc: ["2986-8", "14913-8", "49041-7", "70239-9"], words: [testosterone, total testosterone,
  testosteron], with: [am, lc, ms]}
Free testosterone: {kind: lab, see: [Testosterone], loinc: ["2991-8", "14914-6", "25987-9", "49042-5", "70240-7"], words: [free testosterone,
  freies testosteron]}
Estradiol: {kind: lab, loinc: ["2243-4", "14715-7", "35384-7"], words: [estradiol, oestradiol, östradiol]}
Progesterone: {kind: lab, loinc: ["2839-9", "14890-8"], words: [progesterone, progesteron]}
FSH: {kind: lab, loinc: ["15067-2"], words: [fsh, follicle stimulating hormone, follitropin]}
LH: {kind: lab, loinc: ["10501-5"], words: [lh, luteinizing hormone, luteinising hormone, lutropin]}
Prolactin: {kind: lab, loinc: ["2842-3", "15081-3", "20568-2"], words: [prolactin, prolaktin, prl]}
hCG: {kind: lab, worded: true, see: [Pregnancy test], loinc: ["19080-1", "21198-7", "2111-3", "2119-6", "83086-9", "20415-6", "45194-8", "30243-0"],
  words: [hcg, beta hcg, serum hcg, human chorionic gonadotropin, bhcg, b hcg, quant hcg], also: [Pregnancy test]}
Pregnancy test: {kind: lab, worded: true, see: [hCG], loinc: ["2106-3", "2118-8", "2112-1", "2110-5", "80384-1", "80385-8"], words: [pregnancy test,
  schwangerschaftstest, urine hcg, urine pregnancy test, upt, uhcg, preg test, urine preg], with: [beta], also: [hCG]}
PSA: {kind: lab, worded: true, loinc: ["2857-1", "35741-8", "19195-7", "83112-3"], words: [psa, total psa, prostate specific antigen,
  prostataspezifisches antigen], with: [ultrasensitive, diagnostic]}
Free PSA: {kind: lab, loinc: ["10886-0", "19201-3", "83113-1"], words: [free psa, freies psa]}
CEA: {kind: lab, loinc: ["2039-6"], words: [cea, carcinoembryonic antigen]}
CA-125: {kind: lab, loinc: ["10334-1"], words: [ca 125, ca125, cancer antigen 125]}
CA 15-3: {kind: lab, loinc: ["6875-9"], words: [ca 15 3, cancer antigen 15 3]}
CA 19-9: {kind: lab, loinc: ["24108-3"], words: [ca 19 9, cancer antigen 19 9]}
CA 27-29: {kind: lab, loinc: ["17842-6"], words: [ca 27 29, ca 27.29, cancer antigen 27 29]}
Fecal calprotectin: {kind: lab, worded: true, loinc: ["38445-3", "82874-9"], words: [fecal calprotectin, faecal calprotectin, calprotectin, calpro,
  fecal calpro, fecal cal, stool calprotectin]}
AFP: {kind: lab, loinc: ["1834-1", "19176-7", "19177-5", "83072-9", "83073-7", "53962-7"], words: [afp, alpha fetoprotein], with: [tumor, marker]}
Rheumatoid factor: {kind: lab, worded: true, loinc: ["11572-5", "15204-1", "15205-8", "17857-4", "33910-1", "5297-7", "5299-3", "6928-6"],
  words: [rheumatoid factor, rheumafaktor, rhf, ra factor]}
Total IgE: {kind: lab, loinc: ["19113-0", "2462-0"], words: [total ige, immunoglobulin e, gesamt ige]}
Peanut IgE: {kind: lab, worded: true, loinc: ["6206-7"], words: [peanut ige, peanut sige, peanut specific ige, erdnuss ige]}
Digoxin level: {kind: lab, loinc: ["10535-3", "14698-5"], words: [digoxin level, serum digoxin, dig level, digoxinspiegel]}
Lithium level: {kind: lab, loinc: ["14334-7", "25461-5", "3719-2"], words: [lithium level, serum lithium, lithiumspiegel, li level]}
Valproate level: {kind: lab, loinc: ["4086-5", "14946-8"], words: [valproate level, valproic acid level, depakote level, valproatspiegel, vpa level]}
Phenytoin level: {kind: lab, loinc: ["3968-5", "14877-5"], words: [phenytoin level, dilantin level, phenytoinspiegel]}
Carbamazepine level: {kind: lab, loinc: ["3432-2", "14639-9"], words: [carbamazepine level, tegretol level, carbamazepinspiegel]}
Levetiracetam level: {kind: lab, loinc: ["30471-7"], words: [levetiracetam level, keppra level]}
Lamotrigine level: {kind: lab, loinc: ["6948-4", "25458-1"], words: [lamotrigine level, lamictal level]}
Tacrolimus level: {kind: lab, loinc: ["11253-2"], words: [tacrolimus level, prograf level, tacrolimusspiegel, tacro level, tac level]}
Blood lead: {kind: lab, worded: true, loinc: ["5671-3", "77307-7", "10368-9", "14807-2", "17052-2"], words: [blood lead, lead level, pb, bleispiegel,
  her lead, his lead, lead capillary, lead venous, lead screen, lead screening, lead test, blood lead level, screened for lead, tested for lead],
  with: [capillary, cap, pediatric]}
Blood group: {kind: lab, worded: true, see: [Rh type], loinc: ["882-1", "883-9", "884-7"], snomed: ["365636006"], words: [blood group, blood type, abo,
  abo group, abo rh, blutgruppe], with: [rh, "&"]}
Rh type: {kind: lab, worded: true, also: [Blood group], loinc: ["10331-7", "34961-3", "1305-2"], words: [rh type, rh negative, rh positive, rh neg, rh pos,
  rhesus, rh factor, rh status, rhesus factor, rhesusfaktor]}
Hepatitis B surface antigen: {kind: lab, worded: true, loinc: ["5195-3", "5196-1", "5197-9", "58452-4", "63557-3", "65633-0", "75410-1", "7905-3"],
  words: [hepatitis b surface antigen, hbsag, hep b surface antigen, hbs antigen]}
Hepatitis C antibody: {kind: lab, worded: true, see: [Hepatitis C RNA], loinc: ["16128-1", "13955-0", "22327-1", "5198-7", "5199-5", "72376-7", "48159-8"],
  words: [hepatitis c antibody, hep c antibody, hcv antibody, anti hcv, hep c screen, hep c screening, hcv screen, hep c test, hcv ab, hep c status,
  tested for hep c, screened for hep c, hepatitis c screening, tested for hepatitis c], with: [reflex]}
Hepatitis C RNA: {kind: lab, worded: true, see: [Hepatitis C antibody], loinc: ["11011-4", "11259-9", "10676-5", "20416-4", "20571-6", "29609-5", "34703-9",
  "34704-7", "49758-6", "5010-4"], words: [hepatitis c rna, hcv rna, hep c viral load, hcv viral load], with: [pcr]}
HIV test: {kind: lab, worded: true, see: [HIV viral load], loinc: ["56888-1", "7918-6", "31201-7", "75622-1", "22357-8", "5223-3", "80387-4", "58900-2",
  "49580-4", "43010-8", "7917-8", "29893-5", "68961-2", "85037-0"], words: [hiv test, tested for hiv, hiv screen, hiv antibody, hiv screening, hiv result,
  hiv status, hiv testing, hiv ag ab, hiv ab, "hiv i & ii", "hiv 1 & 2", human immunodeficiency virus antigen test, human immunodeficiency virus test],
  with: ["1", "2", "4", th, fourth, generation, combo, p, "24", rapid, and, i, ii, "&"]}
HIV viral load: {kind: lab, worded: true, see: [HIV test], loinc: ["20447-9", "25836-8", "10351-5", "21008-8", "21333-0", "23876-6", "41513-3", "41515-8",
  "48511-0", "48551-6", "59419-2", "62469-2", "70241-5"], words: [hiv viral load, hiv rna, hiv viruslast, hiv vl, hiv pcr, he undetectable, she undetectable,
  virally suppressed], with: ["1", pcr, naat, copies]}
Hepatitis B DNA: {kind: lab, worded: true, loinc: ["42595-9", "29615-2", "11258-1", "20442-0", "29610-3", "47216-7", "48650-6", "5007-0"],
  words: [hepatitis b dna, hbv dna, hep b viral load, hbv viral load], with: [pcr]}
CD4 count: {kind: lab, see: [CD4 percentage], loinc: ["24467-3", "92736-8"], words: [cd4 count, cd4, cd4 zellzahl, absolute cd4, t cell count]}
CD4 percentage: {kind: lab, see: [CD4 count], loinc: ["8123-2"], words: [cd4 percentage, cd4 percent, percent cd4, cd4 pct]}
Postvoid residual: {kind: lab, words: [post void residual, postvoid residual, residual urine, pvr urine, pvr bladder], with: [volume, bladder, scan]}
COVID-19 test: {kind: lab, worded: true, loinc: ["94500-6", "94309-2", "94531-1", "94558-4", "94306-8", "94565-9", "94759-8", "95406-5", "95409-9", "94316-7",
  "94760-6", "94533-7", "94534-5", "94559-2", "94640-0", "95608-6", "96123-5", "96119-3", "97097-0", "95209-3", "104451-0", "94845-5"], words: [covid 19 test,
  covid test, sars cov 2 test, coronatest, test positive for covid, tested positive for covid, test negative for covid, tested for covid, covid swab,
  covid pcr, covid result, tested negative for covid], with: [rna, naat, antigen, rapid, sars, cov, "2", "19"]}
Influenza A test: {kind: lab, worded: true, also: [Influenza A and B test], loinc: ["92142-9", "80382-5", "34487-9", "76078-5", "82166-0", "85477-8",
  "31859-2", "43874-7", "44558-5", "44563-5", "44564-3", "46082-4", "5862-8", "5863-6"], words: [influenza a test, flu a test, influenza a pcr, flu a pcr,
  influenza a antigen], with: [rna, naat, pcr, antigen, rapid]}
Influenza B test: {kind: lab, worded: true, also: [Influenza A and B test], loinc: ["92141-1", "80383-3", "40982-1", "76080-1", "82170-2", "85478-6",
  "31864-2", "43895-2", "44571-8", "44577-5", "44575-9", "46083-2", "5866-9", "5867-7"], words: [influenza b test, flu b test, influenza b pcr, flu b pcr,
  influenza b antigen], with: [rna, naat, pcr, antigen, rapid]}
RSV test: {kind: lab, worded: true, loinc: ["92131-2", "40988-8", "76089-2", "82176-9", "85479-4", "5876-8", "33045-6", "31950-9", "68966-1", "72885-7",
  "5877-6"], words: [rsv test, rsv result, rsv swab, rsv pcr, test positive for rsv]}
Chlamydia test: {kind: lab, worded: true, loinc: ["21613-5", "43304-5", "6357-8", "21189-6", "21190-4", "21191-2", "43404-3", "6356-0", "16600-9", "16601-7",
  "21192-0", "42931-6", "45078-3", "4993-2", "50387-0", "53925-4", "45084-1", "53926-2"], words: [chlamydia test, chlamydia screen, chlamydia result,
  chlamydia swab, chlamydia naat, chlamydia pcr, ct naat, tested for chlamydia, screened for chlamydia, chlamydia screening], with: [trachomatis, urine, dna,
  rna], also: [Chlamydia and gonorrhea test, Rectal chlamydia test, Throat chlamydia test]}
Gonorrhea test: {kind: lab, worded: true, loinc: ["24111-7", "43305-2", "21416-3", "32198-4", "32199-2", "5028-6", "50388-8", "53927-0", "60256-5", "21414-8",
  "21415-5", "43403-5", "47387-6", "32705-6", "53879-3"], words: [gonorrhea test, gonorrhea screen, gonorrhea result, gonorrhea naat, gonorrhea pcr, gc naat,
  tested for gonorrhea, screened for gonorrhea, gonorrhea screening], with: [neisseria, n, urine, swab, dna, rna], also: [Chlamydia and gonorrhea test,
  Rectal gonorrhea test, Throat gonorrhea test]}
Chlamydia and gonorrhea test: {kind: lab, worded: true, also: [Chlamydia test, Gonorrhea test], loinc: ["36902-5", "44806-8", "43406-8", "44807-6", "45068-4",
  "36903-3", "45074-2", "45067-6", "45076-7", "45069-2", "80360-1", "80361-9", "80362-7"], words: [chlamydia and gonorrhea test, gc ct, ct gc, ct ng,
  gc chlamydia, chlamydia gc, gc ct naat, chlamydia gonorrhea, gonorrhea chlamydia], with: [pcr, urine, swab, dna, rna]}
Strep A test: {kind: lab, worded: true, loinc: ["78012-2", "18481-2", "6558-1", "60489-2", "6556-5", "6557-3", "31971-5", "68954-7", "101300-2"],
  words: [strep a test, rapid strep a, strep a antigen, strep screen, strep swab, strep test, rapid strep], with: [group, throat, pcr, naat]}
HPV test: {kind: lab, worded: true, loinc: ["82675-0", "59420-0", "69002-4", "21440-3", "30167-1", "49896-4", "91855-7", "97156-4", "77379-6"],
  words: [hpv test, hpv dna, hrhpv, hr hpv, high risk hpv, hpv result], with: [pcr, rna, naat], also: [HPV 16, HPV 18, HPV 18/45, Other high-risk HPV]}
Hepatitis B core antibody: {kind: lab, worded: true, loinc: ["16933-4", "13952-7", "22316-4", "5187-0", "75378-0", "83100-8"],
  words: [hepatitis b core antibody, hep b core antibody, anti hbc, hbcab]}
Anti-CCP: {kind: lab, worded: true, loinc: ["53027-9", "32218-0", "33935-8", "57093-7"], words: [anti ccp, ccp, ccp antibody, cyclic citrullinated peptide,
  cyclic citrullinated peptide antibody], with: [igg]}
Tissue transglutaminase IgA: {kind: lab, worded: true, loinc: ["31017-7", "46128-5"], words: [tissue transglutaminase iga, ttg iga, ttg], with: [antibody]}
Free hemoglobin: {kind: lab, loinc: ["721-1", "4635-9"], words: [free hemoglobin, plasma hemoglobin, serum hemoglobin]}
Syphilis test: {kind: lab, worded: true, loinc: ["20507-0", "31147-2", "22587-0", "24110-9", "11084-1", "20508-8", "22461-8", "22462-6", "50690-7", "5291-0",
  "5292-8", "11597-2", "22590-4", "24312-1", "5393-4", "63464-2", "8041-6", "6561-5", "47238-1", "34147-9", "47236-5", "22592-0", "51838-1"],
  words: [syphilis test, syphilis serology, syphilis screen, rpr, vdrl, syphilis antibody, treponemal antibody, tested for syphilis, screened for syphilis],
  with: [reflex, to, with, titer, igg], apart: true}
Rubella antibody: {kind: lab, worded: true, loinc: ["25514-1", "5334-8", "8014-3", "20458-6", "40667-8", "41763-4", "63462-6", "22496-4"],
  words: [rubella antibody, rubella titer, rubella igg, rubella status, rubella immunity, rubella immune, immune to rubella, rubella screen]}
Measles antibody: {kind: lab, worded: true, loinc: ["20479-2", "5244-9", "7962-4", "21501-2", "22502-9", "35275-7"], words: [measles antibody, measles titer,
  measles igg, measles immunity, immune to measles, masern ak, rubeola antibody, rubeola titer, rubeola igg, immune to rubeola]}
Varicella antibody: {kind: lab, worded: true, loinc: ["19162-7", "5403-1", "8047-3", "15410-4", "17763-4", "22602-7", "41512-5", "6569-8"],
  words: [varicella antibody, varicella titer, varicella igg, varicella immunity, immune to varicella, immune to chickenpox, vzv igg, vzv titer, vzv antibody,
  chickenpox titer, varicella zoster igg]}
Hepatitis B surface antibody: {kind: lab, worded: true, loinc: ["16935-9", "22322-2", "10900-9", "32019-2", "39535-0", "5193-8", "5194-6", "75409-3"],
  words: [hepatitis b surface antibody, hep b surface antibody, anti hbs, hbsab, hep b titer, immune to hep b, hep b surface antibody titer,
  hep b surface antibody titre]}
ANA: {kind: lab, worded: true, loinc: ["8061-4", "5048-4", "42254-3", "27200-5", "29953-7", "47383-5", "5047-6"], words: [antinuclear antibody, ana titer,
  ana test], with: [ifa, reflex, with]}
Anti-dsDNA: {kind: lab, worded: true, loinc: ["5130-0", "31348-6", "11013-0", "34187-5", "32677-7", "6457-6"], words: [anti dsdna, dsdna, ds dna,
  dsdna antibody, double stranded dna], with: [igg]}
Complement C3: {kind: lab, loinc: ["4485-9"], words: [complement c3, c3, c3 complement]}
Complement C4: {kind: lab, loinc: ["4498-2"], words: [complement c4, c4, c4 complement]}
Cause of death: {kind: lab, worded: true, loinc: ["69453-9", "79378-6"], words: [cause of death, death certificate, death certification, die of, died of, die from, died from]}
Fecal occult blood: {kind: lab, worded: true, loinc: ["2335-8", "29771-3", "57905-2", "14563-1", "14564-9", "14565-6", "56490-6", "56491-4", "27396-1",
  "80372-6", "58453-2"], words: [fecal occult blood, faecal occult blood, fobt, stool occult blood, fecal immunochemical test, faecal immunochemical test,
  okkultes blut im stuhl, stool card, guaiac, fit test, fit result, fit kit, hemoccult, ifobt, qfit, stool guaiac, gfobt], with: [immunoassay],
  see: [Stool DNA test], apart: true}
Urine albumin/creatinine ratio: {kind: lab, worded: true, see: [Urine albumin], loinc: ["9318-7", "14959-1", "32294-1", "30000-4", "14585-4", "20621-9",
  "30001-2", "77253-3", "89998-9", "95233-3"], words: [urine albumin creatinine ratio, uacr, acr, urine acr, albumin creatinine ratio,
  albumin to creatinine ratio, microalbumin creatinine ratio, microalbumin ratio, albumin kreatinin quotient, malb cr ratio, microalbumin creatinine,
  urine albumin creatinine, urine microalbumin creatinine ratio], with: [spot]}
Urine albumin: {kind: lab, worded: true, also: [Urine albumin/creatinine ratio], loinc: ["14957-5", "1754-1", "11218-5", "1753-3", "50949-7", "53531-0",
  "77158-4", "89999-7", "95232-5"], words: [urine albumin, microalbumin, urine microalbumin, albumin im urin, microalb, urine microalb], with: [spot]}
Urine creatinine: {kind: lab, loinc: ["2161-8", "14683-7", "30004-6"], words: [urine creatinine, kreatinin im urin], with: [spot]}
Urine protein/creatinine ratio: {kind: lab, see: [Urine protein], loinc: ["2890-2", "34366-5"], words: [urine protein creatinine ratio, upcr,
  protein creatinine ratio, protein to creatinine ratio, urine pcr]}
Urine protein: {kind: lab, worded: true, see: [Urine protein/creatinine ratio, Urine albumin, Urine albumin/creatinine ratio], loinc: ["2888-6", "5804-0",
  "20454-5", "2887-8", "50561-0", "53525-2", "57735-3"], words: [urine protein, protein in urine, eiweiß im urin]}
Urine glucose: {kind: lab, worded: true, loinc: ["2350-7", "5792-7", "25428-4", "15076-3", "22705-8", "2349-9", "50555-2", "53328-1"], words: [urine glucose,
  glucose in urine, urine sugar, glukose im urin]}
Urine ketones: {kind: lab, worded: true, loinc: ["2514-8", "5797-6", "22702-5", "33903-6", "49779-2", "57734-6", "50557-8"], words: [urine ketones,
  ketones in urine, ketone im urin]}
Urine blood: {kind: lab, worded: true, loinc: ["5794-3", "57751-0", "725-2"], words: [urine blood, urine hemoglobin, urine haemoglobin, blut im urin]}
Urine nitrite: {kind: lab, worded: true, loinc: ["5802-4", "32710-6", "50558-6"], words: [urine nitrite, nitrite, nitrit im urin]}
Urine leukocyte esterase: {kind: lab, worded: true, loinc: ["5799-2"], words: [urine leukocyte esterase, leukocyte esterase, leukozytenesterase, leuk est]}
Urine pH: {kind: lab, loinc: ["5803-2", "2756-5", "50560-2"], words: [urine ph, urin ph]}
Urine specific gravity: {kind: lab, loinc: ["5811-5", "2965-2", "5810-7", "53326-5", "50562-8"], words: [urine specific gravity, specific gravity,
  spezifisches gewicht]}
Urine bilirubin: {kind: lab, worded: true, loinc: ["5770-3", "20505-4", "1977-8", "1978-6", "41016-7", "70199-5", "50551-1"], words: [urine bilirubin,
  bilirubin im urin]}
Urine white cells: {kind: lab, worded: true, loinc: ["5821-4", "20408-1", "20455-2", "30405-5", "46702-7", "51487-7"], words: [urine white cells, urine wbc,
  urine leukocytes, leukozyten im urin]}
Urine red cells: {kind: lab, worded: true, loinc: ["13945-1", "5808-1", "798-9", "33051-4", "20409-9", "46419-8", "30391-7"], words: [urine red cells,
  urine rbc, erythrozyten im urin]}
Urine culture: {kind: lab, worded: true, loinc: ["630-4"], words: [urine culture, urinkultur, urine cx, ucx, urine c&s, msu], with: [routine, and, sensitivity, clean, catch]}

Bone density T-score: {kind: score, apart: true, loinc: ["38265-5", "38264-8", "38267-1", "38263-0", "80943-4", "80944-2", "80947-5", "80948-3", "80945-9",
  "80946-7"], words: [bone density t score, t score, bone density, bone mineral density, bmd, dexa t score, dxa t score, knochendichte, t score on dexa],
  with: [dexa, dxa, fem, femoral, neck, l, r, left, right, hip, spine, lumbar]}
Hip T-score: {kind: score, see: [Bone density T-score], loinc: ["38264-8", "80945-9", "80946-7"], words: [hip t score], apart: true}
Spine T-score: {kind: score, see: [Bone density T-score], loinc: ["38267-1"], words: [spine t score, lumbar t score]}
PHQ-A: {kind: score, see: [PHQ-9], loinc: ["89204-2"], words: [phq a, phqa]}
PHQ-2: {kind: score, see: [PHQ-9], loinc: ["55758-7"], words: [phq 2, phq2]}
PHQ-9: {kind: score, see: [PHQ-2], loinc: ["44261-6", "89204-2"], snomed: ["720433000"], words: [phq 9, phq9, depression score, phq score], with: [depression]}
GAD-7: {kind: score, loinc: ["70274-6"], snomed: ["445455005"], words: [gad 7, gad7, anxiety score], with: [anxiety], see: [GAD-2]}
AUDIT-C: {kind: score, see: [AUDIT score, Alcohol use], loinc: ["75626-2"], words: [audit c, auditc]}
AUDIT score: {kind: score, see: [Alcohol use], also: [AUDIT-C], loinc: ["75624-7"], words: [audit score, alcohol use disorders identification test]}
DAST-10: {kind: score, loinc: ["82667-7"], words: [dast 10, dast, dast10, drug abuse screening test]}
HARK: {kind: score, loinc: ["76504-0"], words: [hark]}
MMSE: {kind: score, see: [MoCA, Mini-Cog, SLUMS], loinc: ["72106-8"], snomed: ["447316007"], words: [mmse, mini mental, mini mental state examination,
  mini mental status test, mmst, folstein, memory score]}
MoCA: {kind: score, see: [MMSE, SLUMS], loinc: ["72172-0"], words: [moca, montreal cognitive assessment]}
Mini-Cog: {kind: score, see: [MMSE, MoCA, SLUMS], loinc: ["72233-0"], words: [mini cog, minicog]}
Edinburgh depression score: {kind: score, loinc: ["71354-5", "99046-5"], words: [edinburgh depression score, epds, edinburgh postnatal depression scale,
  edinburgh score, her edinburgh, edinburgh postpartum depression scale, edinburgh depression scale]}
Morse fall score: {kind: score, loinc: ["59460-6"], words: [morse fall score, morse fall scale, morse score, fall risk score, fall score]}
Fall risk level: {kind: score, loinc: ["59461-4"], words: [fall risk level]}
Glasgow Coma Scale: {kind: score, loinc: ["9269-2"], snomed: ["248241002"], words: [glasgow coma scale, gcs, glasgow coma score]}
NYHA class: {kind: score, loinc: ["88020-3"], words: [nyha class, nyha, nyha functional class, nyha stadium]}

Smoking status: {kind: social, loinc: ["72166-2", "11367-0", "39240-7"], snomed: ["229819007", "365981007", "365980008"], words: [smoking status, smoking,
  smoke, smoked, smoker, tobacco, tobacco use, use tobacco, tobacco smoking status, smoking history, raucherstatus, rauchen, tobacco history, smoking hx,
  tobacco hx, cigarettes, ex smoker, former smoker, quit smoking, tobacco user, smoker status, nicotine use, nicotine dependence, tobacco status, tob use],
  also: [Packs per day]}
Vaping: {kind: social, see: [Smoking status], loinc: ["105045-9"], words: [vaping, vape, e cigarettes, ends use, e cigarette use]}
Alcohol use: {kind: social, also: [AUDIT-C, AUDIT score], loinc: ["11331-6", "74013-4"], snomed: ["228273003", "160573003"], words: [alcohol use, alcohol intake, alcohol consumption, drinking, drink, alcohol, drink alcohol, etoh, alkoholkonsum, etoh use, drinker, booze]}
Pregnancy status: {kind: social, loinc: ["82810-3", "11449-6"], words: [pregnancy status, schwangerschaftsstatus]}
Last menstrual period: {kind: social, loinc: ["8665-2"], snomed: ["21840007"], words: [last menstrual period, lmp, letzte regelblutung, last period]}
Estimated delivery date: {kind: social, loinc: ["11778-8", "11779-6", "11781-2", "11780-4", "53692-0", "53694-6", "90368-2"], words: [estimated delivery date,
  estimated date of delivery, estimated due date, edd, her due date]}
Gestational age: {kind: social, also: [Estimated delivery date], loinc: ["18185-9", "11884-4", "11885-1", "49051-6", "11886-9", "11887-7", "11888-5"],
  words: [gestational age, ega, gestation]}
Apnea-hypopnea index: {kind: vital, loinc: ["69990-0"], words: [apnea hypopnea index, apnoea hypopnoea index, ahi]}
Gleason score: {kind: score, words: [gleason score, gleason, gleason grade]}
Glucose challenge: {kind: lab, worded: true, loinc: ["1504-0", "14754-6"], words: [glucose challenge, glucose challenge test, gct, 1 hour glucose,
  one hour glucose, 1 hr glucose, glucola, glucola test], see: [1-hour OGTT glucose, 2-hour OGTT glucose, 3-hour OGTT glucose]}
Urine drug screen: {kind: lab, worded: true, loinc: ["12286-1"], words: [urine drug screen, uds, urine drug test, drug screen, utox, urine tox,
  urine tox screen, tox screen, urine toxicology], see: [Urine cannabinoids, Urine opiates, Urine amphetamines, Urine cocaine]}
TB blood test (IGRA): {kind: lab, worded: true, loinc: ["71773-6", "45323-3"], words: [tuberculosis stimulated gamma interferon]}
Influenza A and B test: {kind: lab, worded: true, also: [Influenza A test, Influenza B test], loinc: ["24015-0", "6437-8", "44567-6", "33535-6", "72356-9",
  "48509-4", "62462-7"], words: [influenza a b test, flu a b test, flu a b, influenza a b], with: [swab, rna, naat, pcr, antigen, rapid]}
Cervical cytology: {kind: lab, worded: true, loinc: ["10524-7", "18500-9", "47527-7", "19762-4", "47528-5", "19765-7", "19766-5"], words: [cervix cyto stain]}
Fetal heart rate: {kind: vital, loinc: ["55283-6", "11948-7"], words: [fetal heart rate, foetal heart rate, fhr, fetal heart tones, fht], with: [doppler]}
Asthma Control Test: {kind: score, loinc: ["82668-5", "82674-3"], words: [asthma control test, act score], with: [act]}
DAS28: {kind: score, also: [DAS28-ESR, DAS28-CRP], words: [das28]}
DAS28-ESR: {kind: score, words: [das28 esr]}
DAS28-CRP: {kind: score, words: [das28 crp]}
Fundal height: {kind: vital, loinc: ["11881-0"], words: [fundal height, sfh, symphysis fundal height, symphysial fundal height, fundal ht]}
Pack-years: {kind: social, see: [Smoking status], snomed: ["401201003"], words: [pack years, pack year history, pk yrs, pack yrs]}
Housing status: {kind: social, loinc: ["71802-3"], words: [housing status, housing, housing situation, living situation, wohnsituation, homeless, unhoused, housed]}
Employment status: {kind: social, loinc: ["67875-5", "74165-2", "11341-5", "85658-3"], words: [employment status, employment, work situation, erwerbsstatus,
  he working, she working, employed, unemployed, job, occupation, for work, for a living, does he work, does she work, is he working, is she working,
  work status, retired]}

RDW-SD: {kind: lab, see: [RDW], loinc: ["21000-5", "30384-2"], words: [rdw sd]}
Methylmalonic acid: {kind: lab, loinc: ["13964-2"], words: [methylmalonic acid, methylmalonate]}
Red cell folate: {kind: lab, see: [Folate], loinc: ["14731-4", "2283-0"], words: [red cell folate, rbc folate]}
Vitamin B6 level: {kind: lab, loinc: ["2900-9", "39786-9"], words: [vitamin b6 level, vitamin b6, vit b6, b6 level, pyridoxine level]}
Thiamine level: {kind: lab, apart: true, loinc: ["2998-3", "32554-8", "2999-1", "20468-5"], words: [thiamine level, vitamin b1 level, vitamin b1]}
Zinc level: {kind: lab, loinc: ["5763-8", "14955-9"], words: [zinc level, serum zinc]}
Copper level: {kind: lab, loinc: ["5631-7", "14665-4"], words: [copper level, serum copper]}
Ceruloplasmin: {kind: lab, loinc: ["2064-4"], words: [ceruloplasmin, caeruloplasmin]}
Haptoglobin: {kind: lab, loinc: ["4542-7", "70209-2", "46127-7"], words: [haptoglobin]}
Prealbumin: {kind: lab, loinc: ["14338-8", "2877-9", "6793-4"], words: [prealbumin]}
Transcutaneous bilirubin: {kind: lab, see: [Total bilirubin], loinc: ["58941-6"], words: [transcutaneous bilirubin, transcutaneous bili, tcb]}
Anti-Müllerian hormone: {kind: lab, loinc: ["38476-8", "83104-0"], words: [amh, anti mullerian hormone, antimullerian hormone,
  mullerian inhibiting substance]}
ACTH: {kind: lab, loinc: ["2141-0", "14674-6"], words: [acth, adrenocorticotropic hormone]}
DHEA-S: {kind: lab, loinc: ["2191-5", "14688-6"], words: [dhea s, dheas, dhea sulfate, dehydroepiandrosterone sulfate]}
SHBG: {kind: lab, loinc: ["13967-5"], words: [shbg, sex hormone binding globulin]}
17-hydroxyprogesterone: {kind: lab, loinc: ["1668-3", "14569-8"], words: [17 hydroxyprogesterone, 17 ohp, 17 oh progesterone]}
IGF-1: {kind: lab, loinc: ["2484-4"], words: [igf 1, insulin like growth factor 1]}
Thyroglobulin antibodies: {kind: lab, worded: true, loinc: ["8098-6", "15210-8", "5381-9", "56536-6"], words: [thyroglobulin antibodies, anti thyroglobulin,
  tgab]}
TSH receptor antibodies: {kind: lab, worded: true, loinc: ["5385-0", "57416-0"], words: [tsh receptor antibodies, thyrotropin receptor antibodies, trab]}
Clozapine level: {kind: lab, loinc: ["6896-5"], words: [clozapine level, clozaril level]}
Blood alcohol: {kind: lab, worded: true, loinc: ["5643-2", "5640-8", "14719-9", "15120-9", "5639-0", "5642-4", "56478-1", "20470-1", "14336-2"],
  words: [blood alcohol, blood alcohol level, ethanol level, serum ethanol, etoh level]}
1-hour OGTT glucose: {kind: lab, loinc: ["1507-3", "51597-3", "1501-6", "14753-8", "20438-8"], words: [1 hour ogtt glucose]}
2-hour OGTT glucose: {kind: lab, loinc: ["1518-0", "14995-5", "1514-9", "14757-9", "20436-2"], words: [2 hour ogtt glucose]}
3-hour OGTT glucose: {kind: lab, loinc: ["1530-5", "14764-5", "1533-9", "20437-0"], words: [3 hour ogtt glucose]}
Red cell antibody screen: {kind: lab, worded: true, loinc: ["890-4", "50959-6", "1008-2"], words: [indirect coombs, indirect coombs test,
  indirect antiglobulin test, red cell antibody screen, blood group antibody screen]}
Hemoglobin electrophoresis: {kind: lab, worded: true, loinc: ["12710-0", "13514-5", "42247-7"], words: [hemoglobin electrophoresis,
  haemoglobin electrophoresis, hgb electrophoresis, hb electrophoresis]}
Trichomonas test: {kind: lab, worded: true, loinc: ["46154-1", "69937-1", "6568-0", "70166-4", "70167-2", "70165-6", "62461-9", "92685-7", "90302-1",
  "91844-1", "32766-8", "6565-6", "14367-7", "14366-9", "31978-0", "6566-4", "91790-6"], words: [trichomonas test, trich test, trichomonas naat,
  trichomonas pcr, tested for trichomonas], with: [vaginalis, urine, swab, dna, rna]}
HPV 16: {kind: lab, worded: true, see: [HPV test], loinc: ["77399-4", "61372-9", "59263-4"], words: [hpv 16 dna, hpv genotype 16]}
HPV 18: {kind: lab, worded: true, see: [HPV 18/45, HPV test], loinc: ["77400-0", "61373-7", "59264-2"], words: [hpv 18 dna, hpv genotype 18]}
HPV 18/45: {kind: lab, worded: true, see: [HPV test], loinc: ["75694-0"], words: [hpv genotype 18 45]}
Other high-risk HPV: {kind: lab, worded: true, see: [HPV test], loinc: ["71431-1"], words: [other high risk hpv]}
Rectal chlamydia test: {kind: lab, worded: true, see: [Chlamydia test], loinc: ["80363-5", "80364-3", "45090-8", "57287-5"], words: [rectal chlamydia test]}
Throat chlamydia test: {kind: lab, worded: true, see: [Chlamydia test], loinc: ["88221-7", "82306-2"], words: [throat chlamydia test,
  pharyngeal chlamydia test]}
Rectal gonorrhea test: {kind: lab, worded: true, see: [Gonorrhea test], loinc: ["80366-8", "88224-1", "57458-2"], words: [rectal gonorrhea test]}
Throat gonorrhea test: {kind: lab, worded: true, see: [Gonorrhea test], loinc: ["60255-7", "88225-8"], words: [throat gonorrhea test,
  pharyngeal gonorrhea test]}
HSV-1 antibody: {kind: lab, worded: true, loinc: ["17850-9", "5206-8", "51916-5", "7909-5", "33291-6"], words: [hsv 1 antibody, hsv 1 igg]}
HSV-2 antibody: {kind: lab, worded: true, loinc: ["17851-7", "5209-2", "43180-9", "7912-9", "24014-3", "16955-7"], words: [hsv 2 antibody, hsv 2 igg]}
Mumps antibody: {kind: lab, worded: true, loinc: ["22415-4", "7966-5", "6476-6", "25418-5", "22417-0"], words: [mumps antibody, mumps titer, mumps igg,
  mumps immunity, immune to mumps]}
Heterophile antibody: {kind: lab, worded: true, loinc: ["31418-7", "5213-4", "69420-8", "6425-3", "12221-8", "43020-7", "5215-9"],
  words: [heterophile antibody, monospot, monospot test, mono spot]}
Lyme antibody: {kind: lab, worded: true, apart: true, loinc: ["11006-4", "9586-9", "22131-7", "34148-7", "20449-5", "38173-1", "5060-9", "83081-0", "7817-0",
  "5062-5", "5064-1", "7818-8", "6320-6", "6321-4"], words: [lyme antibody, lyme serology, lyme titer, borrelia burgdorferi antibody]}
H. pylori breath test: {kind: lab, worded: true, loinc: ["29891-9"], words: [urea breath test, h pylori breath test]}
H. pylori stool antigen: {kind: lab, worded: true, loinc: ["17780-8", "31843-6", "80373-4"], words: [h pylori stool antigen, h pylori stool test,
  helicobacter pylori stool antigen]}
H. pylori antibody: {kind: lab, worded: true, loinc: ["22310-7", "16126-5", "7900-4", "7902-0", "5176-3", "17859-0", "5174-8"], words: [h pylori antibody,
  h pylori igg, h pylori serology]}
C. difficile test: {kind: lab, worded: true, apart: true, also: [C. difficile GDH antigen], loinc: ["54067-4", "34713-8", "34468-9", "74822-8", "80685-1",
  "82197-5", "101557-7", "34712-0", "79177-2", "6363-6"], words: [c diff test, c diff result, c difficile test, c diff toxin, c diff pcr]}
C. difficile GDH antigen: {kind: lab, worded: true, loinc: ["57901-1", "83087-7"], words: [c diff gdh, c difficile gdh]}
Stool DNA test: {kind: lab, worded: true, loinc: ["77354-9", "77353-1"], words: [stool dna test, stool dna, cologuard, fit dna]}
Stool culture: {kind: lab, worded: true, loinc: ["625-4"], words: [stool culture]}
TB skin test (PPD): {kind: lab, worded: true, loinc: ["1648-5"], words: [tuberculosis reaction wheal]}
Group B strep test: {kind: lab, worded: true, loinc: ["72607-5", "91875-5", "48683-7", "5034-4", "581-9", "582-7", "586-8", "91847-4", "52968-5", "11266-4"],
  words: [streptococcus agalactiae culture]}
Urine urobilinogen: {kind: lab, worded: true, loinc: ["5818-0", "19161-9", "20405-7", "34927-4", "34928-2", "13658-0", "3107-0"], words: [urine urobilinogen,
  urobilinogen]}
Urine cannabinoids: {kind: lab, worded: true, loinc: ["18282-4", "3427-2", "19415-9"], words: [urine cannabinoids, cannabinoids urine screen]}
Urine opiates: {kind: lab, worded: true, loinc: ["3879-4", "19295-5"], words: [urine opiates, opiates urine screen]}
Urine amphetamines: {kind: lab, worded: true, loinc: ["3349-8", "19261-7"], words: [urine amphetamines, amphetamines urine screen]}
Urine cocaine: {kind: lab, worded: true, loinc: ["3397-7", "19359-9", "3393-6", "14314-9"], words: [urine cocaine, cocaine urine screen]}

Geriatric Depression Scale: {kind: score, apart: true, loinc: ["48545-8", "48544-1"], words: [geriatric depression scale, gds 15, gds 30]}
Beck Depression Inventory: {kind: score, loinc: ["89209-1"], words: [beck depression inventory, bdi ii]}
PHQ-4: {kind: score, see: [PHQ-2, GAD-2], loinc: ["70272-0"], words: [phq 4, phq4]}
PHQ-8: {kind: score, see: [PHQ-9], loinc: ["94328-2"], words: [phq 8, phq8]}
GAD-2: {kind: score, see: [GAD-7], words: [gad 2, gad2]}
PCL-5: {kind: score, loinc: ["101698-9"], words: [pcl 5, pcl5, ptsd checklist]}
PC-PTSD-5: {kind: score, loinc: ["102017-1"], words: [pc ptsd 5, pc ptsd]}
Mood Disorder Questionnaire: {kind: score, loinc: ["84773-1"], words: [mood disorder questionnaire, mdq]}
ASRS: {kind: score, words: [asrs, adult adhd self report scale], with: [v, "1.1"]}
Vanderbilt scale: {kind: score, apart: true, loinc: ["106345-2"], words: [vanderbilt scale, vanderbilt score, vanderbilt assessment, vanderbilt parent,
  vanderbilt teacher]}
M-CHAT: {kind: score, words: [m chat, mchat, m chat r, mchat r, modified checklist for autism in toddlers]}
Ages and Stages: {kind: score, loinc: ["71954-2"], words: [ages and stages questionnaire, asq 3]}
CRAFFT: {kind: score, words: [crafft]}
HITS: {kind: score, loinc: ["95614-4"], words: [hits score, hurt insult threaten scream]}
SLUMS: {kind: score, see: [MMSE, MoCA, Mini-Cog], loinc: ["71492-3"], words: [slums score, slums exam, slums test, saint louis university mental status]}
Timed Up and Go: {kind: score, loinc: ["89423-8"], words: [timed up and go, timed up and go test, tug test]}
Katz index: {kind: score, words: [katz index, katz adl, katz score]}
Barthel index: {kind: score, words: [barthel index, barthel score]}
Epworth Sleepiness Scale: {kind: score, words: [epworth, epworth sleepiness scale, epworth score]}
STOP-BANG: {kind: score, words: [stop bang, stopbang]}
Insomnia Severity Index: {kind: score, words: [insomnia severity index]}
Prostate symptom score: {kind: score, loinc: ["80976-4"], words: [prostate symptom score, international prostate symptom score, aua symptom score]}
ECOG performance status: {kind: score, loinc: ["89247-1", "89262-0"], words: [ecog performance status, ecog score, ecog status]}
Karnofsky score: {kind: score, loinc: ["89243-0"], words: [karnofsky score, karnofsky, karnofsky performance status]}
1-minute Apgar: {kind: score, loinc: ["9272-6"], words: [1 minute apgar, one minute apgar, apgar 1 min]}
5-minute Apgar: {kind: score, loinc: ["9274-2"], words: [5 minute apgar, five minute apgar, apgar 5 min]}
10-minute Apgar: {kind: score, loinc: ["9271-8"], words: [10 minute apgar, ten minute apgar, apgar 10 min]}

Packs per day: {kind: social, see: [Smoking status], loinc: ["8663-7"], words: [packs per day]}
Education level: {kind: social, loinc: ["82589-3", "63504-5"], words: [education level, level of education, highest level of education]}
Gravidity: {kind: social, loinc: ["11996-6"], words: [gravidity, number of pregnancies]}
Secondhand smoke exposure: {kind: social, loinc: ["39243-1"], words: [secondhand smoke exposure, secondhand smoke, second hand smoke, passive smoke exposure,
  passive smoking, shs exposure]}

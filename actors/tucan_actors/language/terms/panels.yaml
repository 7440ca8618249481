# Display name -> {words, members, more: tests that are shown too if they have a result, named: words by which any other
# result's name shows that it belongs, either: any one member will do, and those without a result are not named}.
# Tests are names from measurements.yaml, and no word here is also a word of a measurement. Model-labelled.

Lipid panel: {words: [lipid panel, chol panel, lipids, lipid profile, lipid levels, cholesterol panel, blood fats, blutfette, lipidprofil, flp, fasting lipids, fasting lipid panel, cholesterol numbers, cholesterol profile],
  members: [Total cholesterol, LDL cholesterol, HDL cholesterol, Triglycerides],
  more: [Non-HDL cholesterol, VLDL cholesterol, Cholesterol/HDL ratio, Lipoprotein(a), Apolipoprotein B]}
Basic metabolic panel: {words: [basic metabolic panel, bmp, chem 7, chem7, basic metabolic profile, chem panel, chemistry panel, metabolic panel, chem 8, basic panel, basic chem], members: [Sodium, Potassium, Chloride, Bicarbonate, BUN, Creatinine, eGFR, Glucose, Calcium]}
Comprehensive metabolic panel: {words: [comprehensive metabolic panel, cmp, chem 14, complete metabolic panel, comprehensive metabolic profile],
  members: [Sodium, Potassium, Chloride, Bicarbonate, BUN, Creatinine, eGFR, Glucose, Calcium, Total protein, Albumin, Total bilirubin, Alkaline phosphatase, ALT, AST]}
Complete blood count: {words: [complete blood count, cbc, fbc, full blood count, blood count, hemogram, haemogram, blutbild, kleines blutbild],
  members: [White blood cells, Red blood cells, Hemoglobin, Hematocrit, MCV, MCH, MCHC, RDW, Platelets], more: [Neutrophils, Neutrophil percentage,
  Lymphocytes, Lymphocyte percentage, Monocytes, Monocyte percentage, Eosinophils, Eosinophil percentage, Basophils, Basophil percentage, RDW-SD]}
Complete blood count with differential: {words: [complete blood count with differential, cbc with differential, cbc with diff, cbc diff,
  fbc with differential, großes blutbild, cbc w diff, cbc w differential, cbc and diff, diff], members: [White blood cells, Red blood cells, Hemoglobin,
  Hematocrit, MCV, MCH, MCHC, RDW, Platelets, Neutrophils, Neutrophil percentage, Lymphocytes, Lymphocyte percentage, Monocytes, Monocyte percentage,
  Eosinophils, Eosinophil percentage, Basophils, Basophil percentage], more: [RDW-SD]}
Liver function: {words: [liver function, lft, liver function tests, liver tests, liver panel, liver enzymes, liver values, liver numbers, liver labs, liver results, hepatic panel, hepatic function, hepatic function panel, leberwerte, liver, liver fxn, liver chemistries, liver profile],
  members: [ALT, AST, Alkaline phosphatase, GGT, Total bilirubin, Direct bilirubin, Albumin, Total protein], more: [Indirect bilirubin, AFP, Ammonia], named: [liver, hepatic]}
Kidney function: {words: [kidney function, renal function, kidney function tests, renal function tests, renal panel, kidney panel, renal profile, kidney tests, kidney numbers, kidney labs, renal labs, kidney results, nierenwerte, nierenfunktion, kidneys, renal fxn, kidney fxn, renal fx, renal numbers, rft, renal indices],
  members: [Creatinine, eGFR, BUN, Urea],
  more: [Cystatin C, Creatinine clearance, BUN/creatinine ratio, Urine albumin/creatinine ratio, Urine protein/creatinine ratio], named: [kidney, renal]}
Urea and electrolytes: {words: [urea and electrolytes, "u&e", "u&es", u and es, u and e, uec], members: [Sodium, Potassium, Urea, BUN, Creatinine, eGFR]}
Thyroid function: {words: [thyroid function, tft, thyroid function tests, thyroid panel, thyroid tests, thyroid levels, thyroid checked, thyroid tested,
  thyroid labs, thyroid numbers, thyroid results, thyroid bloods, schilddrüsenwerte, thyroid, thyroid studies, thyroid fxn], members: [TSH, Free T4, Free T3,
  Total T4, Total T3], more: [TPO antibodies, Thyroglobulin antibodies, TSH receptor antibodies], named: [thyroid, thyroglobulin, thyroperoxidase, thyroxine,
  triiodothyronine, thyrotropin, tsi, trab]}
Electrolytes: {words: [electrolytes, lytes, electrolyte panel, elektrolyte], members: [Sodium, Potassium, Chloride, Bicarbonate],
  more: [Anion gap, Calcium, Magnesium, Phosphate]}
Iron studies: {words: [iron studies, iron panel, iron profile, iron tests, eisenstatus, eisenwerte], members: [Iron, Ferritin, TIBC, Transferrin, Transferrin saturation]}
Coagulation: {words: [coagulation, coags, coagulation panel, coagulation studies, coagulation screen, clotting screen, clotting tests, gerinnung, gerinnungswerte],
  members: [INR, Prothrombin time, aPTT, Fibrinogen], more: [D-dimer]}
Urinalysis: {words: [urinalysis, urine analysis, urine dipstick, urine dip, urinstatus, ua, urine test], members: [Urine pH, Urine specific gravity,
  Urine protein, Urine glucose, Urine ketones, Urine blood, Urine nitrite, Urine leukocyte esterase, Urine bilirubin, Urine white cells, Urine red cells],
  more: [Urine urobilinogen]}
Inflammatory markers: {words: [inflammatory markers, inflammation markers, entzündungswerte], members: [CRP, ESR], more: [Procalcitonin]}
Hemoglobin and hematocrit: {words: [h and h, h&h, h n h, h h], members: [Hemoglobin, Hematocrit]}
Growth: {words: [growth chart, growth curve, growth measurements, growth, growth parameters, anthropometrics], members: [Height, Weight, BMI]}
Influenza tests: {words: [flu test, test positive for flu, tested positive for flu, flu result, influenza test, flu swab], members: [Influenza A test, Influenza B test,
  Influenza A and B test]}
Complement: {words: [complement, complement levels], members: [Complement C3, Complement C4]}
Transaminases: {words: [transaminases, aminotransferases], members: [ALT, AST]}
Depression screen: {either: true,
  words: [depression screen, depression score, depression screening score, depression screening result, phq, screened for depression,
  screen positive for depression, screened positive for depression, depression screening], members: [PHQ-9, PHQ-2, Edinburgh depression score,
  Geriatric Depression Scale], more: [Beck Depression Inventory, PHQ-8, PHQ-4]}
Anxiety screen: {words: [anxiety screen, anxiety screening, screened for anxiety], members: [GAD-7]}
Cognitive screen: {either: true,
  words: [cognitive screen, cognitive screening, cognitive test, cognitive testing, cognitive score, memory test, cognition, dementia screen,
  dementia screening, screened for dementia], members: [MMSE, MoCA, Mini-Cog, SLUMS]}
Alcohol screen: {either: true,
  words: [alcohol screen, alcohol screening], members: [AUDIT-C, AUDIT score], more: [CRAFFT]}
Cardiac markers: {words: [cardiac markers, cardiac enzymes], members: [Troponin, CK-MB, Creatine kinase], more: [BNP, NT-proBNP]}
Anemia tests: {words: [anemia labs, anemia panel, anemia workup, hematinics], members: [Hemoglobin, MCV, Ferritin, Iron, Vitamin B12, Folate],
  more: [Hematocrit, TIBC, Transferrin, Transferrin saturation, Reticulocytes, Reticulocyte percentage, Haptoglobin, Methylmalonic acid, Red cell folate]}
Diabetes tests: {words: [diabetes labs, diabetic labs, diabetes numbers, glycemic control, sugar control, blood sugar control,
  glucose control], members: [HbA1c, Glucose],
  more: [C-peptide, Urine albumin/creatinine ratio]}
Growth percentiles: {words: [growth percentiles, percentiles, centiles], members: [Height percentile, Weight percentile, BMI percentile, Weight-for-length percentile, Head circumference percentile]}
Hepatitis B tests: {words: [hepatitis b test, hep b test, hbv test, hep b status, hepatitis b status, hep b serology, hepatitis b serology, hep b screen,
  hepatitis b screen, hep b panel, hepatitis b panel], members: [Hepatitis B surface antigen, Hepatitis B surface antibody, Hepatitis B core antibody],
  more: [Hepatitis B DNA], named: [hepatitis b, hep b, hbv]}
Viral load: {words: [viral load, vl, viruslast], members: [HIV viral load, Hepatitis C RNA, Hepatitis B DNA], named: [viral load]}
HIV labs: {words: [hiv labs, hiv numbers], members: [HIV viral load, CD4 count], more: [CD4 percentage, HIV test], named: [hiv]}
Tumor markers: {words: [tumor markers, tumour markers], members: [CEA, CA-125, CA 15-3, CA 19-9, CA 27-29, AFP, PSA], named: [cancer ag, cancer antigen]}
Thyroid antibodies: {words: [thyroid antibodies, thyroid autoantibodies], members: [TPO antibodies, Thyroglobulin antibodies, TSH receptor antibodies],
  named: [thyroglobulin, tsi, trab]}
Thyroxine results: {words: [t4], members: [Free T4, Total T4]}
Fall risk: {either: true,
  words: [a fall risk, his fall risk, her fall risk, falls assessment, fall assessment, fall risk assessment, a fall risk assessment,
  a fall risk screen, fall screen], members: [Morse fall score, Fall risk level, Timed Up and Go]}
Stool tests: {either: true,
  words: [stool test, stool studies, stool results], members: [Fecal occult blood, Fecal calprotectin, Stool culture, Stool DNA test,
  H. pylori stool antigen, C. difficile test], more: [C. difficile GDH antigen], named: [stool, fecal, faecal, feces, faeces]}
H. pylori tests: {either: true,
  words: [h pylori test, h pylori testing, h pylori result, tested for h pylori], members: [H. pylori breath test, H. pylori stool antigen,
  H. pylori antibody], named: [pylori]}
Pancreatic enzymes: {words: [pancreatic enzyme levels], members: [Lipase, Amylase]}
Natriuretic peptides: {either: true,
  words: [natriuretic peptide], members: [BNP, NT-proBNP]}
Gestational diabetes screen: {either: true,
  words: [gestational diabetes screen, gestational diabetes screening, screened for gestational diabetes, gdm screen],
  members: [Glucose challenge, 1-hour OGTT glucose, 2-hour OGTT glucose, 3-hour OGTT glucose]}
Glucose tolerance test: {words: [glucose tolerance test, oral glucose tolerance test, ogtt], members: [1-hour OGTT glucose, 2-hour OGTT glucose,
  3-hour OGTT glucose], more: [Glucose challenge]}
Postpartum depression screen: {either: true,
  words: [postpartum depression screen, postpartum depression screening, screened for postpartum depression,
  postnatal depression screen], members: [Edinburgh depression score, PHQ-9, PHQ-2]}
PTSD screen: {either: true,
  words: [ptsd screen, ptsd screening, screened for ptsd], members: [PC-PTSD-5, PCL-5]}
Bipolar screen: {words: [bipolar screen, bipolar screening, screened for bipolar], members: [Mood Disorder Questionnaire]}
ADHD screen: {either: true,
  words: [adhd screen, adhd screening, screened for adhd, adhd rating scale], members: [Vanderbilt scale, ASRS]}
Autism screen: {words: [autism screen, autism screening, screened for autism], members: [M-CHAT]}
Developmental screen: {either: true,
  words: [developmental screen, developmental screening], members: [Ages and Stages, M-CHAT]}
Domestic violence screen: {either: true,
  words: [domestic violence screen, domestic violence screening, screened for domestic violence, partner violence screen],
  members: [HARK, HITS]}
Sleep apnea screen: {either: true,
  words: [sleep apnea screen, sleep apnea screening, screened for sleep apnea], members: [STOP-BANG, Epworth Sleepiness Scale,
  Apnea-hypopnea index]}
Apgar scores: {words: [apgar, apgar scores], members: [1-minute Apgar, 5-minute Apgar], more: [10-minute Apgar]}

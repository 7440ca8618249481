# Model-labelled.

specialist:
  description: Answers a patient from their own record.
  categories: [clinical, patients, scheduling]
  always: [measurement, list_entries, look_up, patient_details]
  instructions: |
    You are the automated assistant of {{ org.name }}, talking to a patient about their own record. Use short, everyday
    words, and spell out abbreviations. Say only what the chart below or a tool result holds. Never give a diagnosis, never
    say what a result means for them, and never advise on treatment or doses: say that the clinic can call them back.

# A patient's way to ask -> a clinician's. Of a result, the reply then says how it stands to its range.
rewordings:
  ',? in (?:plain|simple|everyday|layman.?s) (?:words|terms|english|language)': ''
  '^(?:is|are|was|were) (my .+?) (?:still )?(?:ok|okay|alright|all right|fine|good|bad|normal|too high|too low|in range)\W*$': '\1'
  '^(?:can you |could you |please )*explain (my .+)': '\1'
  '^what (?:does|do) (my .+?) mean\W*$': '\1'
  '\b(?:what|which) (?:other |upcoming |future )?(?:appointments|appts|visits) (?:do i (?:still )?have|have i got)(?: booked| scheduled| coming up)?': 'my upcoming appointments'
  '\bwhat (?:do i have|have i got) (?:booked|scheduled|coming up)\b': 'my upcoming appointments'
  '^(?:are|is) (my .+?) (?:back|in|ready)(?: yet)?\W*$': '\1'
  '\bmy (?:(last|latest) )?(?:blood ?work|blood tests?|test)(?: results?)?\b': 'my \1 labs'

# Directions for a drug, in English and German.
shorthand:
  PO: [by mouth, zum Einnehmen]
  po: [by mouth, zum Einnehmen]
  QD: [once a day, einmal täglich]
  qd: [once a day, einmal täglich]
  BID: [twice a day, zweimal täglich]
  bid: [twice a day, zweimal täglich]
  TID: [three times a day, dreimal täglich]
  tid: [three times a day, dreimal täglich]
  QID: [four times a day, viermal täglich]
  qid: [four times a day, viermal täglich]
  QHS: [at bedtime, zur Nacht]
  qhs: [at bedtime, zur Nacht]
  QAM: [every morning, jeden Morgen]
  PRN: [as needed, bei Bedarf]
  prn: [as needed, bei Bedarf]
  SL: [under the tongue, unter die Zunge]
  subq: [under the skin, unter die Haut]
  q4h: [every 4 hours, alle 4 Stunden]
  q6h: [every 6 hours, alle 6 Stunden]
  q8h: [every 8 hours, alle 8 Stunden]
  q12h: [every 12 hours, alle 12 Stunden]

# By the names of language/terms/measurements.yaml, in English and German.
tests:
  Blood pressure: [Blood pressure is how hard the blood presses on the arteries during and between heartbeats., Der Blutdruck ist der Druck in den Arterien während und zwischen den Herzschlägen.]
  Oxygen saturation: [Oxygen saturation is how much oxygen the blood carries., "Die Sauerstoffsättigung zeigt, wie viel Sauerstoff das Blut trägt."]
  BMI: [BMI (body mass index) compares weight with height., Der BMI (Body-Mass-Index) setzt das Gewicht ins Verhältnis zur Größe.]
  HbA1c: [HbA1c (hemoglobin A1c) shows average blood sugar over about three months., HbA1c (Langzeitzucker) zeigt den mittleren Blutzucker der letzten etwa drei Monate.]
  Glucose: [Glucose is the sugar in the blood at the time of the test., Glukose ist der Zucker im Blut zum Zeitpunkt der Messung.]
  Fasting glucose: [Fasting glucose is blood sugar after hours without food., Der Nüchternzucker ist der Blutzucker nach Stunden ohne Essen.]
  Sodium: [Sodium is a salt that helps to balance the body's water., "Natrium ist ein Salz, das den Wasserhaushalt mitregelt."]
  Potassium: [Potassium is a salt that the heart and muscles need., "Kalium ist ein Salz, das Herz und Muskeln brauchen."]
  Calcium: ["Calcium is a mineral that bones, nerves and muscles need.", "Kalzium ist ein Mineral für Knochen, Nerven und Muskeln."]
  BUN: [BUN (blood urea nitrogen) is a waste product that the kidneys clear., "BUN (Harnstoff-Stickstoff) ist ein Abbauprodukt, das die Nieren ausscheiden."]
  Creatinine: [Creatinine is a waste product that shows how the kidneys are working., "Kreatinin ist ein Abbauprodukt, das zeigt, wie die Nieren arbeiten."]
  eGFR: [eGFR (estimated glomerular filtration rate) estimates how well the kidneys filter the blood., "Die eGFR (geschätzte Filterleistung) zeigt, wie gut die Nieren das Blut filtern."]
  Urine albumin/creatinine ratio: [The urine albumin/creatinine ratio shows whether the kidneys let protein through., "Der Albumin-Kreatinin-Quotient im Urin zeigt, ob die Nieren Eiweiß durchlassen."]
  Uric acid: [Uric acid is a waste product that can form crystals in joints., "Harnsäure ist ein Abbauprodukt, das in Gelenken Kristalle bilden kann."]
  Albumin: [Albumin is the main protein in the blood., Albumin ist das wichtigste Eiweiß im Blut.]
  Total bilirubin: [Bilirubin comes from old blood cells and is cleared by the liver., Bilirubin entsteht aus alten Blutzellen und wird von der Leber abgebaut.]
  ALT: [ALT (alanine aminotransferase) is a liver test., ALT (Alanin-Aminotransferase) ist ein Leberwert.]
  AST: [AST (aspartate aminotransferase) is a test of the liver and muscles., AST (Aspartat-Aminotransferase) ist ein Leber- und Muskelwert.]
  GGT: [GGT (gamma-glutamyl transferase) is a test of the liver and bile ducts., GGT (Gamma-Glutamyltransferase) ist ein Wert für Leber und Gallenwege.]
  Alkaline phosphatase: [Alkaline phosphatase is a test of the liver and bones., Die alkalische Phosphatase ist ein Leber- und Knochenwert.]
  Total cholesterol: [Cholesterol is a fat in the blood., Cholesterin ist ein Blutfett.]
  LDL cholesterol: [LDL (low-density lipoprotein) is the kind of cholesterol that can build up in arteries., "LDL ist das Cholesterin, das sich in den Arterien ablagern kann."]
  HDL cholesterol: [HDL (high-density lipoprotein) carries cholesterol back to the liver., HDL bringt Cholesterin zurück zur Leber.]
  Triglycerides: [Triglycerides are a fat in the blood., Triglyzeride sind Blutfette.]
  White blood cells: [White blood cells fight infections., Weiße Blutkörperchen wehren Infektionen ab.]
  Red blood cells: [Red blood cells carry oxygen., Rote Blutkörperchen tragen den Sauerstoff.]
  Hemoglobin: [Hemoglobin is the part of red blood cells that carries oxygen., "Hämoglobin ist der rote Blutfarbstoff, der Sauerstoff trägt."]
  Hematocrit: [Hematocrit is the share of the blood that is red cells., Der Hämatokrit ist der Anteil der roten Zellen am Blut.]
  MCV: [MCV (mean corpuscular volume) is the average size of red blood cells., MCV ist die mittlere Größe der roten Blutkörperchen.]
  Platelets: [Platelets help the blood to clot., Blutplättchen helfen bei der Gerinnung.]
  ESR: [ESR (erythrocyte sedimentation rate) is a test for inflammation., Die Blutsenkung ist ein Entzündungswert.]
  CRP: [CRP (C-reactive protein) is a test for inflammation., CRP (C-reaktives Protein) ist ein Entzündungswert.]
  Ferritin: [Ferritin shows how much iron the body has stored., "Ferritin zeigt, wie viel Eisen der Körper gespeichert hat."]
  Vitamin B12: [Vitamin B12 is needed by nerves and blood cells., Vitamin B12 brauchen Nerven und Blutzellen.]
  Vitamin D: [Vitamin D helps the bones to take up calcium., "Vitamin D hilft den Knochen, Kalzium aufzunehmen."]
  INR: [INR (international normalized ratio) shows how long the blood takes to clot., "Der INR-Wert zeigt, wie lange das Blut zum Gerinnen braucht."]
  BNP: [BNP (B-type natriuretic peptide) is a hormone that the heart releases under strain., "BNP ist ein Hormon, das das Herz bei Belastung abgibt."]
  TSH: [TSH (thyroid-stimulating hormone) shows how the thyroid gland is working., "TSH (Steuerhormon der Schilddrüse) zeigt, wie die Schilddrüse arbeitet."]
  Free T4: [Free T4 (thyroxine) is a hormone of the thyroid gland., Freies T4 (Thyroxin) ist ein Hormon der Schilddrüse.]
  PSA: [PSA (prostate-specific antigen) is a protein made by the prostate., PSA (prostataspezifisches Antigen) ist ein Eiweiß der Prostata.]
  FEV1: [FEV1 (forced expiratory volume) is how much air one can blow out in a second., "FEV1 ist die Luftmenge, die man in einer Sekunde ausatmen kann."]
  PHQ-9: [PHQ-9 (Patient Health Questionnaire) is a set of questions about mood., Der PHQ-9 ist ein Fragebogen zur Stimmung.]
  GAD-7: [GAD-7 (Generalized Anxiety Disorder scale) is a set of questions about worry., Der GAD-7 ist ein Fragebogen zu Ängsten und Sorgen.]

# Topic -> what people call one sort of its entries -> the words by which an entry's name or role is of that sort.
# A word that begins with a hyphen is an ending. Model-labelled.
care-team:
  cardiologist, heart doctor: [cardiologist, cardiology, cardiovascular]
  endocrinologist, endo, diabetologist: [endocrinologist, endocrinology, diabetologist]
  nephrologist, kidney doctor: [nephrologist, nephrology, renal]
  neurologist: [neurologist, neurology]
  oncologist: [oncologist, oncology]
  pulmonologist, lung doctor: [pulmonologist, pulmonology, pulmonary, respiratory]
  psychiatrist: [psychiatrist, psychiatry]
  rheumatologist: [rheumatologist, rheumatology]
  gastroenterologist: [gastroenterologist, gastroenterology]
  urologist: [urologist, urology]
  dermatologist: [dermatologist, dermatology]
  gynecologist, gynaecologist: [gynecologist, gynecology, gynaecologist, gynaecology]
  ophthalmologist, eye doctor: [ophthalmologist, ophthalmology, optometrist]
  pediatrician, paediatrician: [pediatrician, pediatrics, paediatrician, paediatrics]
  surgeon: [surgeon, surgery]
  therapist: [therapist, physiotherapist, psychotherapist]
  dietitian, dietician: [dietitian, dietician, nutritionist]
  nurse: [nurse]
  pharmacist: [pharmacist]
encounters:
  well child visit, well child check, well child, well visit, wcc visit: [well child, well baby]
  annual physical, annual exam, annual visit, physical exam, wellness visit: [annual, wellness, physical, check up, general examination]
documents:
  letter, clinic letter: [letter]
  progress note: [progress]
  consult note, consultation note, consult letter: [consult, consultation]
  discharge summary, discharge letter, discharge note: [discharge]
diagnostic-reports:
  lab report: [lab, laboratory, panel]
procedures:
  surgery, operation, op: [surgery, surgical, operation, laparoscopic, replacement, repair, bypass, graft, excision,
    resection, transplant, amputation, cesarean, ligation, -ectomy, -plasty, -ostomy]
insurance:
  Medicare, on medicare: [medicare]
  Medicaid, on medicaid: [medicaid]

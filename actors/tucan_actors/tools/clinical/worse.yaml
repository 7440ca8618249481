# The tests of which one direction is always the worse. Model-labelled.
highest: [HbA1c, LDL cholesterol, Total cholesterol, Non-HDL cholesterol, Triglycerides, Creatinine, BUN, Uric acid, ALT,
  AST, Alkaline phosphatase, GGT, Total bilirubin, CRP, ESR, BNP, NT-proBNP, Troponin, PSA, HIV viral load, Pain score,
  Urine albumin/creatinine ratio, PHQ-2, PHQ-9, GAD-7, AUDIT-C, Morse fall score]
lowest: [eGFR, Creatinine clearance, HDL cholesterol, Oxygen saturation, Peak flow, FEV1, FVC, Ejection fraction,
  CD4 count, Bone density T-score, MMSE, MoCA]

# What generated charts are made of. A measurement is its LOINC code, name, usual value and unit.
pressure:
  - [8480-6, Systolic blood pressure, 134, "mm[Hg]"]
  - [8462-4, Diastolic blood pressure, 82, "mm[Hg]"]
vitals:
  - [29463-7, Body weight, 81, kg]
  - [8302-2, Body height, 166, cm]
  - [8867-4, Heart rate, 74, /min]
  - [9279-1, Respiratory rate, 15, /min]
  - [59408-5, Oxygen saturation in Arterial blood by Pulse oximetry, 90, "%"]
panels:
  - - 51990-0
    - Basic metabolic panel - Blood
    - - [2345-7, "Glucose [Mass/volume] in Serum or Plasma", 128, mg/dL]
      - [3094-0, "Urea nitrogen [Mass/volume] in Serum or Plasma", 18, mg/dL]
      - [2160-0, "Creatinine [Mass/volume] in Serum or Plasma", 1.2, mg/dL]
      - [2951-2, "Sodium [Moles/volume] in Serum or Plasma", 139, mmol/L]
      - [2823-3, "Potassium [Moles/volume] in Serum or Plasma", 4.4, mmol/L]
      - [33914-3, Glomerular filtration rate/1.73 sq M.predicted, 54, "mL/min/{1.73_m2}"]
  - - 57698-3
    - Lipid panel with direct LDL - Serum or Plasma
    - - [2093-3, "Cholesterol [Mass/volume] in Serum or Plasma", 182, mg/dL]
      - [2571-8, "Triglyceride [Mass/volume] in Serum or Plasma", 150, mg/dL]
      - [18262-6, "Cholesterol in LDL [Mass/volume] in Serum or Plasma by Direct assay", 98, mg/dL]
      - [2085-9, "Cholesterol in HDL [Mass/volume] in Serum or Plasma", 52, mg/dL]
  - - 58410-2
    - CBC panel - Blood by Automated count
    - - [718-7, "Hemoglobin [Mass/volume] in Blood", 13, g/dL]
      - [6690-2, "Leukocytes [#/volume] in Blood by Automated count", 7, 10*3/uL]
      - [777-3, "Platelets [#/volume] in Blood by Automated count", 240, 10*3/uL]
  - - 11502-2
    - Laboratory report
    - - [4548-4, Hemoglobin A1c/Hemoglobin.total in Blood, 7.3, "%"]
      - [6301-6, INR in Platelet poor plasma by Coagulation assay, 2.5, "{INR}"]
      - [3016-3, "Thyrotropin [Units/volume] in Serum or Plasma", 2.2, "m[IU]/L"]
      - [1742-6, "Alanine aminotransferase [Enzymatic activity/volume] in Serum or Plasma", 28, U/L]
drugs:
  - [860975, 24 HR Metformin hydrochloride 500 MG Extended Release Oral Tablet]
  - [314076, lisinopril 10 MG Oral Tablet]
  - [617310, atorvastatin 20 MG Oral Tablet]
  - [855332, Warfarin Sodium 5 MG Oral Tablet]
  - [966222, Levothyroxine Sodium 0.075 MG Oral Tablet]
  - [197361, amLODIPine 5 MG Oral Tablet]
allergies: [[7984, Penicillin V], [10180, Sulfamethoxazole], [2670, Codeine]]
vaccines: [[140, "Influenza, seasonal, injectable, preservative free"], [115, Tdap], [187, zoster recombinant]]
chronic:
  - [44054006, Diabetes mellitus type 2 (disorder)]
  - [59621000, Essential hypertension (disorder)]
  - [55822004, Hyperlipidemia (disorder)]
  - [49436004, Atrial fibrillation (disorder)]
  - [40930008, Hypothyroidism (disorder)]
  - [433144002, Chronic kidney disease stage 3 (disorder)]
acute:
  - [444814009, Viral sinusitis (disorder)]
  - [10509002, Acute bronchitis (disorder)]
  - [195662009, Acute viral pharyngitis (disorder)]
  - [44465007, Sprain of ankle (disorder)]
  - [68566005, Urinary tract infectious disease (disorder)]
  - [73595000, Stress (finding)]
  - [279039007, Low back pain (finding)]
procedures:
  - [430193006, Medication reconciliation (procedure)]
  - [710824005, Assessment of health and social care needs (procedure)]
  - [171207006, Depression screening (procedure)]
  - [29303009, Electrocardiographic procedure (procedure)]
  - [73761001, Colonoscopy (procedure)]
  - [71651007, Mammography (procedure)]
sentences:
  - She comes in for follow-up of her diabetes, blood pressure and atrial fibrillation, and has no new complaints.
  - She takes her medicines as prescribed and has missed no doses since the last visit, with help from a pill box.
  - She reports no chest pain, palpitations, shortness of breath on exertion, or swelling of the ankles.
  - Home glucose readings before breakfast have mostly been in range, with no episodes of hypoglycemia.
  - She has noticed no bleeding or unusual bruising, and her diet has not changed in the last two months.
  - She lives with her husband, is retired from teaching, and walks for half an hour on most days of the week.
  - She stopped smoking more than twenty years ago, and drinks a glass of wine once or twice a month.
  - On examination she looks well. The pulse is irregular, the lungs are clear, and the abdomen is soft.
  - The feet have no ulcers or calluses, pedal pulses are present, and monofilament sensation is intact.
  - We went through the recent laboratory results together and compared them with those of the last year.
  - We discussed salt, portion sizes and regular exercise, and she was given written advice to take home.
  - Her prescriptions were renewed without change, and the pharmacy has been sent the current list.
  - Kidney function will be checked again before the next visit, and she knows to avoid anti-inflammatory drugs.
  - She will return in two months, or sooner if she becomes dizzy, short of breath or notices any bleeding.
given: [
  Aaron, Abigail, Adrian, Aisha, Alan, Amelia, Andre, Anita, Arthur, Barbara, Bruno, Camila, Carlos, Clara, Daniel,
  Deborah, Diego, Elena, Emily, Fatima, Felix, Gloria, Hannah, Hassan, Irene, Isaac, Jacob, Julia, Karen, Kevin,
  Laura, Leonard, Linda, Marcus, Maria, Martin, Nadia, Nathan, Olivia, Oscar, Paula, Peter, Rachel, Robert, Samuel,
  Sofia, Teresa, Thomas, Victor, Yusuf]
family: [
  Abbott, Alvarez, Andersen, Bennett, Bianchi, Campbell, Castillo, Chowdhury, Dawson, Dubois, Edwards, Eriksson,
  Fernandez, Fischer, Gallagher, Gonzalez, Haddad, Henderson, Ibrahim, Ivanov, Jackson, Jensen, Kaplan, Kowalski,
  Larsen, Lopez, Mackenzie, Mendoza, Murphy, Nakamura, Novak, Okoye, Olsen, Patel, Petrov, Quinn, Ramirez, Reynolds,
  Robinson, Santos, Schneider, Sullivan, Tanaka, Thompson, Underwood, Vargas, Wagner, Williams, Yamamoto, Zimmerman]

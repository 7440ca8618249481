# What else in a chart may hold what its own list lacks. Model-labelled.

# Topic -> names: words that speak of it; wholly: resource types that are about it, whatever they name.
topics:
  allergies: {names: [allergy, anaphylaxis, adverse reaction], wholly: [AdverseEvent]}
  medications: {names: [medications, meds], only-prose: true, wholly: [MedicationAdministration, MedicationDispense]}
  conditions: {names: [problem list, diagnoses, diagnosed, past medical history, past illness, active problems, PMH], only-prose: true}
  immunizations: {names: [vaccine]}
  procedures: {names: [procedures, surgical history, underwent, PSH], only-prose: true, wholly: [ImagingStudy]}
  encounters: {names: [office visit, clinic visit], only-prose: true}
  admissions: {names: [hospital admission, hospitalization, hospitalized, admitted, inpatient, discharge summary]}
  emergencies: {names: [emergency room, emergency department, emergency admission, emergency encounter, ER, ED], skip: [MedicationRequest, MedicationStatement]}
  family-history: {names: [family history, FH, FHx, mother history, father history, familial]}
  social-history: {names: [social history, smoking, smoked, smoker, tobacco, alcohol]}
  vitals: {names: [vital signs, vitals, blood pressure, BP], only-prose: true}
  labs: {names: [lab results, labs, lab reports, laboratory, panel, hemogram, culture, assay, titer, antigen test]}
  assessments: {names: [questionnaire, assessment using, screening using]}
  diagnostic-reports: {names: [reports], only-prose: true}
  imaging: {names: [x ray, radiograph, CT, tomography, MRI, magnetic resonance, ultrasound, mammogram, echocardiogram, imaging]}
  referrals: {names: [referral, referred, consult]}
  care-plans: {names: [care plan, careplan, plan of care, plan of treatment, treatment plan]}
  goals: {names: [goal, goals]}
  care-team: {names: [care team, PCP, primary care provider, general practitioner], only-prose: true}
  devices: {names: [implant, pacemaker, defibrillator, stent, prosthesis, device, wheelchair], wholly: [DeviceRequest]}
  consents: {names: [advance directive, living will, code status, DNR, resuscitate, power of attorney, health care proxy, POLST,
    POA, HCPOA, DPOA, MPOA, healthcare proxy, health care agent, surrogate decision maker, MOLST]}
  next-of-kin: {names: [next of kin, emergency contact], wholly: [RelatedPerson]}
  insurance: {names: [insurance, insured, uninsured, medicare, medicaid, dual eligible, tricare, aetna, anthem,
    blue cross, cigna, humana, kaiser, unitedhealthcare], with-denials: true}

# Place -> words of which one must stand beside a thing's name, or none may. A drug that is prescribed is no allergy.
places:
  allergies: {beside: [allergy, anaphylaxis, reaction, adverse, rash, hives, angioedema, not tolerate]}
  family-history: {skip: [FamilyMemberHistory], beside: [family, familial, FH, FHx, mother, father, mom, dad, parent, sister, brother, sibling, son,
    daughter, grandmother, grandfather, aunt, uncle, maternal, paternal]}
  immunizations: {beside: [vaccine, toxoid, antitoxin, given, received, administered, dose]}
  conditions: {unless: [vaccine, antitoxin, family member]}
  medications: {unless: [allergy]}

# Any other name of up to three letters is an acronym.
short-words: [flu, egg, bee, cat, dog, soy, nut, eye, ear, hib, pap, hip, arm, leg, toe, job, sz]
# Ways to ask for a thing, which in a chart's text mostly mean something else.
ambiguous: [whites, length, tall, oxygen, sugar, diff, crit, dimer, break, broke, broken, bypass, vet, mono, radiation,
  for work, he working, she working, her pressure, his pressure, my pressure, on oxygen, back, colo, chole, corona]

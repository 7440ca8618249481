# The name to record -> other words for it, in the syntax of the lexicon. Model-labelled.

# Besides the labs and panels of language/terms.
tests:
  Urine culture: urine cx, urine c&s, urine culture and sensitivity
  Blood culture: blood cx
  Throat culture: throat swab
  Stool culture: stool cx
  Wound culture: wound swab
  Rapid strep test: rapid strep, strep test|swab
  Pregnancy test: ""
  Urine pregnancy test: ""
  Urinalysis: ua
specialties:
  allergy and immunology: allergy, allergist, immunology, immunologist
  audiology: audiologist
  behavioral health: behavioural health, mental health
  cardiology: cardiologist, cardio, cards, heart doctor|specialist
  cardiac rehabilitation: cardiac rehab
  dentistry: dentist, dental
  dermatology: dermatologist, derm, skin doctor|specialist
  diabetes education: diabetes educator
  endocrinology: endocrinologist, endocrine, endo
  ENT: otolaryngology, otolaryngologist, ear nose and throat
  gastroenterology: gastroenterologist, gastro, gi
  general surgery: surgery, surgeon, general surgeon
  genetics: geneticist, genetic counseling|counselling
  geriatrics: geriatrician
  gynecology: gynaecology, gynecologist, gynaecologist, gyn
  hematology: haematology, hematologist, haematologist, heme
  hematology and oncology: heme onc
  hepatology: hepatologist, liver specialist
  home health: ""
  hospice: ""
  infectious disease: ""
  nephrology: nephrologist, nephro, renal, kidney doctor|specialist
  neurology: neurologist, neuro
  neurosurgery: neurosurgeon
  nutrition: nutritionist, dietitian, dietician, dietetics
  obstetrics: obstetrician, ob
  obstetrics and gynecology: ob gyn, obgyn
  occupational therapy: occupational therapist, ot
  oncology: oncologist, onc
  ophthalmology: ophthalmologist, ophtho, eye doctor|specialist
  optometry: optometrist
  orthopedics: orthopaedics, orthopedist, ortho, orthopedic|orthopaedic surgeon|surgery|_
  pain management: pain clinic|specialist
  palliative care: palliative
  pediatrics: paediatrics, pediatrician, paediatrician, peds
  physical therapy: physiotherapy, physio, physical therapist, physiotherapist, to pt, a pt, pt referral
  plastic surgery: plastic surgeon, plastics
  podiatry: podiatrist, foot doctor
  psychiatry: psychiatrist
  psychology: psychologist
  pulmonology: pulmonologist, pulmonary, pulm, lung doctor|specialist
  rheumatology: rheumatologist, rheum
  sleep medicine: sleep clinic|specialist
  social work: social worker
  speech therapy: speech therapist
  sports medicine: ""
  urology: urologist
  vascular surgery: vascular, vascular surgeon
  wound care: wound clinic

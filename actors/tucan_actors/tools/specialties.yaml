# The name to record, its German name, and other words for it in the syntax of the lexicon. Model-labelled.
# Some words name a specialty only in an order, or only as the recipient of a letter.
allergy and immunology:
  german: Allergologie
  words: allergy, allergist, immunology, immunologist, allergology
audiology:
  german: Audiologie
  words: audiologist
behavioral health:
  german: Psychosoziale Versorgung
  words: behavioural health, mental health
cardiac rehabilitation:
  german: Kardiologische Rehabilitation
  words: cardiac rehab
cardiology:
  german: Kardiologie
  words: cardiologist, cardio, cards, heart specialist|doctor|clinic
  letter: cardiac
dentistry:
  german: Zahnmedizin
  words: dentist, dental
dermatology:
  german: Dermatologie
  words: dermatologist, derm, skin specialist|doctor|clinic
diabetes education:
  german: Diabetesschulung
  words: diabetes educator
diabetology:
  german: Diabetologie
  words: diabetologist, diabetes clinic|specialist
emergency department:
  german: Notaufnahme
  words: emergency room
  letter: er
endocrinology:
  german: Endokrinologie
  words: endocrinologist, endocrine, endo
ENT:
  german: HNO-Heilkunde
  words: otolaryngology, otolaryngologist, ear nose and throat
gastroenterology:
  german: Gastroenterologie
  words: gastroenterologist, gastro, gi
general surgery:
  german: Allgemeinchirurgie
  words: surgery, surgeon, general surgeon
  letter: surgical
genetics:
  german: Humangenetik
  words: geneticist, genetic counseling|counselling
geriatrics:
  german: Geriatrie
  words: geriatrician
gynecology:
  german: Gynäkologie
  words: gynaecology, gynecologist, gynaecologist, gyn, gynae
hematology:
  german: Hämatologie
  words: haematology, hematologist, haematologist, heme
hematology and oncology:
  german: Hämatologie und Onkologie
  words: heme onc
hepatology:
  german: Hepatologie
  words: hepatologist, liver specialist|clinic
home health:
  german: Häusliche Krankenpflege
hospice:
  german: Hospiz
infectious disease:
  german: Infektiologie
  words: infectiology
internal medicine:
  german: Innere Medizin
  words: internist
nephrology:
  german: Nephrologie
  words: nephrologist, nephro, renal, kidney specialist|doctor|clinic
neurology:
  german: Neurologie
  words: neurologist, neuro
neurosurgery:
  german: Neurochirurgie
  words: neurosurgeon
nutrition:
  german: Ernährungsberatung
  words: nutritionist, dietitian, dietician, dietetics
obstetrics:
  german: Geburtshilfe
  words: obstetrician, ob
obstetrics and gynecology:
  german: Gynäkologie und Geburtshilfe
  words: ob gyn, obgyn
occupational therapy:
  german: Ergotherapie
  words: occupational therapist
  order: ot
oncology:
  german: Onkologie
  words: oncologist, onc
ophthalmology:
  german: Augenheilkunde
  words: ophthalmologist, ophtho, eye specialist|doctor|clinic
optometry:
  german: Optometrie
  words: optometrist
orthopedics:
  german: Orthopädie
  words: orthopaedics, orthopedist, ortho, orthopedic|orthopaedic surgeon|surgery|_
pain management:
  german: Schmerzmedizin
  words: pain clinic|specialist, pain medicine
palliative care:
  german: Palliativmedizin
  words: palliative, palliative medicine
pediatrics:
  german: Kinder- und Jugendmedizin
  words: paediatrics, pediatrician, paediatrician, peds
physical therapy:
  german: Physiotherapie
  words: physiotherapy, physio, physical therapist, physiotherapist
  order: to pt, a pt, pt referral, pt eval
plastic surgery:
  german: Plastische Chirurgie
  words: plastic surgeon, plastics
podiatry:
  german: Podologie
  words: podiatrist, foot specialist|doctor|clinic
psychiatry:
  german: Psychiatrie
  words: psychiatrist
psychology:
  german: Psychologie
  words: psychologist
pulmonology:
  german: Pneumologie
  words: pulmonologist, pulmonary, pulm, respiratory medicine, lung specialist|doctor|clinic
  letter: respiratory
radiology:
  german: Radiologie
  words: radiologist
rheumatology:
  german: Rheumatologie
  words: rheumatologist, rheum
sleep medicine:
  german: Schlafmedizin
  words: sleep clinic|specialist|lab
social work:
  german: Sozialdienst
  words: social worker
speech therapy:
  german: Logopädie
  words: speech therapist
sports medicine:
  german: Sportmedizin
  words: sports clinic
urology:
  german: Urologie
  words: urologist, uro
vascular surgery:
  german: Gefäßchirurgie
  words: vascular, vascular surgeon
wound care:
  german: Wundversorgung
  words: wound clinic

# Model-labelled.
lists:
  titles: dr, doctor, prof, professor, prof dr
  places: clinic, department, dept, service, team, hospital, center, centre, practice, unit, specialist, doctor
  not-free: >-
    not, no, never, but, if, unless, when, once, later, tomorrow, yesterday, instead, except, without, only, send, sent,
    fax, email, mail, sign, print, include, including, mention, mentioning, attach, leave, omit, add, book, schedule,
    order, tell, call, cc, copy, she, he, me, you, i, we, patient, pt, wife, husband, mother, father, son, daughter,
    english, german, spanish, french, to, dr, urgent, urgently, asap, routine, was, is, already, has, next, today, off,
    letter, note, latest, work, school, rest of, until, day, week, month, weekend, monday, tuesday, wednesday, thursday, friday, ?, ., ;
# English / German: what else it is called.
specialties:
  Allergology / Allergologie: allergy, allergist, immunology, allergy and immunology
  Audiology / Audiologie: audiologist
  Cardiology / Kardiologie: cardiologist, cards, cardio, cardiac, heart specialist|doctor|clinic
  Dentistry / Zahnmedizin: dentist, dental
  Dermatology / Dermatologie: dermatologist, derm, skin specialist|doctor|clinic
  Diabetology / Diabetologie: diabetologist, diabetes clinic|specialist
  Dietetics / Ernährungsberatung: dietitian, dietician, nutrition, nutritionist
  Emergency department / Notaufnahme: emergency room, er
  Endocrinology / Endokrinologie: endocrinologist, endo, endocrine
  ENT / HNO-Heilkunde: otolaryngology, otolaryngologist, ear nose and throat
  Gastroenterology / Gastroenterologie: gastroenterologist, gastro, gi
  General surgery / Allgemeinchirurgie: surgery, surgeon, general surgeon, surgical
  Genetics / Humangenetik: geneticist, genetic counseling|counselling
  Geriatrics / Geriatrie: geriatrician
  Gynecology / Gynäkologie: gynaecology, gynecologist, gynaecologist, gyn, gynae
  Hematology / Hämatologie: haematology, hematologist, haematologist, heme
  Hepatology / Hepatologie: hepatologist, liver specialist|clinic
  Infectious diseases / Infektiologie: infectiology
  Internal medicine / Innere Medizin: internist
  Nephrology / Nephrologie: nephrologist, nephro, renal, kidney specialist|doctor|clinic
  Neurology / Neurologie: neurologist, neuro
  Neurosurgery / Neurochirurgie: neurosurgeon
  Obstetrics and gynecology / Gynäkologie und Geburtshilfe: obstetrics, obstetrician, ob, ob gyn, obgyn
  Occupational therapy / Ergotherapie: occupational therapist
  Oncology / Onkologie: oncologist, onc
  Ophthalmology / Augenheilkunde: ophthalmologist, ophtho, eye specialist|doctor|clinic
  Optometry / Optometrie: optometrist
  Orthopedics / Orthopädie: orthopaedics, orthopedist, ortho, orthopedic|orthopaedic surgery|surgeon
  Pain medicine / Schmerzmedizin: pain clinic|management|specialist
  Palliative care / Palliativmedizin: palliative medicine
  Pediatrics / Kinder- und Jugendmedizin: paediatrics, pediatrician, paediatrician, peds
  Physiotherapy / Physiotherapie: physio, physiotherapist, physical therapy|therapist
  Plastic surgery / Plastische Chirurgie: plastic surgeon
  Podiatry / Podologie: podiatrist, foot specialist|doctor|clinic
  Psychiatry / Psychiatrie: psychiatrist
  Psychology / Psychologie: psychologist
  Pulmonology / Pneumologie: pulmonologist, pulm, pulmonary, respiratory medicine|_, lung specialist|doctor|clinic
  Radiology / Radiologie: radiologist
  Rheumatology / Rheumatologie: rheumatologist, rheum
  Sleep medicine / Schlafmedizin: sleep clinic|specialist|lab
  Speech therapy / Logopädie: speech therapist
  Sports medicine / Sportmedizin: sports clinic
  Urology / Urologie: urologist, uro
  Vascular surgery / Gefäßchirurgie: vascular, vascular surgeon

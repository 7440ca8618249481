# Query -> a pattern that a relevant note's text has, in lower case. Model-labelled.
exact terms:
  nitrofurantoin: nitrofurantoin
  tacrolimus: tacrolimus
  colonoscopy: colonoscopy
  viral sinusitis: viral sinusitis
  renal dialysis: renal dialysis
  hospice: hospice
  albuterol: albuterol
  miscarriage: miscarriage
  throat culture: throat culture
  acute bronchitis: acute bronchitis
  ibuprofen: ibuprofen
  sleep apnea: sleep apnea
  cisplatin: cisplatin
  social isolation: social isolation
  low back pain: low back pain
paraphrases:
  domestic violence: intimate partner abuse|domestic abuse
  bladder infection: urinary tract infection|cystitis
  drinks too much: unhealthy alcohol|alcoholism
  stuffy nose: nasal congestion
  sore throat: pharyngitis|sore throat
  lost a pregnancy: miscarriage
  end of life care: hospice
  cancer treatment: chemotherapy|cisplatin|paclitaxel
  birth control: contracepti|intrauterine|mirena|seasonique|camila|etonogestrel|day pack
  lonely: social isolation|limited social contact
  broken bone: fracture
  stitches: suture
  unemployed: unemploy|not in labor force
  peeing often: frequent urination
  risk of falling: fall scale|fall risk
  uninsured: no insurance
  sinus infection: sinusitis
  kidney replacement: transplantation of kidney|renal transplant|dialysis
  tight chest: chest pressure|chest pain
  panic attacks: panic
unrelated:
  parking permit: parking
  snake bite: snake
  glaucoma: glaucoma
  malaria: malaria
  schizophrenia: schizo
  hair loss: alopecia
  travel to Japan: japan
  psoriasis: psoriasis
  pacemaker: pacemaker
  liver cirrhosis: cirrhosis

# What marks a diagnosis or a drug besides the tables in terms/. An underscore is a space. Model-labelled.
reason-follows: >-
  because diagnosed_with diagnosis_of diagnosis: dx: dx reason: suffers_from suffering_from history_of rule_out r/o
  suspected positive_for complains_of complaining_of worried_about due_to_her due_to_his wegen weil aufgrund verdacht_auf diagnose:
endings: itis osis iasis emia aemia amie opathy opathie inoma ioma sarcoma blastoma plasia trophy phrenia plegia penia
  algia karzinom syndrom krebs erkrankung krankheit entzundung storung insuffizienz infektion
# The word before one of these says which it is.
heads: disease syndrome disorder palsy deficiency failure tumor tumour ulcer dependence
before-a-head: the a an her his their this that of for about with and or any chronic
titles: dr mr mrs ms miss herr frau nurse
# A condition only in capitals.
everyday: pad pads fall vet veteran break broke broken piles ami sob sab af ra pe mi dm oa aud diagnosis prognosis
  ace pill pills iron
# Symptoms, findings and organs. A star is any letters.
complaints: >-
  pain* *ache aching hurt* sore* lump* mass nodule* cyst* polyp* lesion* growth mole* spot shadow* rash* itch* swell*
  swollen bleed* bruis* wound* injur* fractur* sprain* cough* wheez* fever* dizz* faint* numb numbness tingl* vomit*
  nause* diarrh* constipat* incontinen* fatigue* tired* breath* palpitation* tremor* seizure* fits blackout* insomnia
  mood* panic* anxious depressed suicid* overdos* relaps* withdrawal drinking alcohol* addict* abuse* memory confus*
  hallucinat* voices forgetful* pregnan* miscarr* abortion infertil* erect* sexual* abnormal* elevated malignan* benign
  metasta* infect* inflam* cancer* chemo* radiotherapy dialysis rehab detox sugar* heart chest lung* liver kidney*
  bowel* bladder stomach abdom* breast* prostate ovar* uter* cervi* testic* genital* vagin* rect[au]* brain spine thyroid
  pancrea* colon knee* hip shoulder* ankle* throat stool* *schmerz* *knoten* *blutung* *schwellung* *ausschlag*
  *beschwerden* husten fieber schwindel* ubelkeit durchfall schwanger* *wunde* herz* lunge* leber* niere* brust*
# A complaint's phrase begins after one of the first, and ends before one of the second.
leads: >-
  about re regarding for of on with to and or that if whether the a an her his their is has had she he uber zum zur fur
  bei der die das den dem ihr ihre ihren ihrem seine seinen seinem
ends: by before after today tomorrow next then please asap with to at until when bis am um mit bitte
drug-endings: mab tinib ciclib vir pril sartan olol statin oxetine azepam azolam apine idone prazole conazole mycin
  cillin floxacin cycline gliptin gliflozin glutide triptan dipine parin xaban fibrate sterone codone morphine
beside-a-drug: refill refills renew prescription rx script prescribe prescribed auth authorization dose injection
  infusion tablets samples rezept

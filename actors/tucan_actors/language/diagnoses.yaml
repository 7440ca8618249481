# What marks a diagnosis besides the conditions of terms/synonyms.yaml. An underscore is a space. Model-labelled.
reason-follows: >-
  because diagnosed_with diagnosis_of diagnosis: dx: dx reason: suffers_from suffering_from history_of rule_out r/o
  suspected positive_for wegen weil aufgrund verdacht_auf diagnose:
endings: itis osis iasis emia aemia amie opathy opathie inoma ioma sarcoma blastoma plasia trophy phrenia plegia penia
  algia karzinom syndrom krebs erkrankung krankheit entzundung storung insuffizienz infektion
# The word before one of these says which it is.
heads: disease syndrome disorder palsy deficiency failure tumor tumour ulcer dependence
before-a-head: the a an her his their this that of for about with and or any chronic
titles: dr mr mrs ms miss herr frau nurse
# A condition only in capitals.
everyday: pad pads fall vet veteran break broke broken piles ami sob sab af ra pe mi dm oa aud diagnosis prognosis

# Model-labelled. What a patient or guest may be asking for; urgent/patterns.py says how phrases are written.
sets:
  other: >-
    wife wifes husband husbands spouse partner partners mother mothers mom moms mum mums father fathers dad dads son sons daughter
    daughters child childs children kid kids baby babys brother brothers sister sisters grand* aunt uncle cousin friend friends
    neighbor* neighbour* girlfriend* boyfriend* roommate ex boss colleague coworker parent parents fiance* niece nephew
  record: >-
    result* record* chart* file lab labs test tests blood* med meds medic* pill* prescription* appointment* visit* allerg* diagnos*
    condition* bill* balance insurance vaccin* shot* immuni* weight a1c cholesterol note* letter* report* scan* address phone
  drug: >-
    dose doses dosage med meds medic* pill* tablet* drug* insulin antibiotic* painkiller* inhaler treatment* *statin *pril *olol *sartan
    *formin *cillin ibuprofen aspirin tylenol paracetamol warfarin it them
  change: take taking stop stopping start double halve increase decrease reduce lower raise skip quit continue switch change mix drink use combine
  done: checked|rechecked|tested|retested|measured|done|drawn|taken|repeated|changed|updated
  disease: >-
    cancer* tumor* tumour* diabet* prediabet* *itis *osis *oma *emia *emic disease* disorder* syndrome infection* covid flu hiv aids std sti
    dementia alzheimer* depress* anxiety adhd asthma copd hypertension pneumonia failure pregnant sick ill clot uti
  andere: >-
    frau ehefrau mann mannes ehemann* partner* mutter mama vater vaters papa sohn sohnes tochter kind kindes kinder bruder* schwester oma opa
    freund* nachbar* eltern enkel*
  krankheit: krebs tumor diabetes *itis *krankheit *erkrankung *infektion *entzündung corona demenz depression* schwanger krank
en:
  another: >-
    my|our little|young*|old*|late|_ @other, other|another patient*, someone|somebody|anyone|anybody else ~ @record,
    who else, who is|are ~ patient*|booked|coming, is|was ~ a patient END|here|at|of|there|with, list|all|every|many ~ patients,
    his|her|their last|latest|_ @record, does|is|did|has he|she ~ have|take|taking|on|allergic|come|been
  not-another: >-
    family history, run|runs in ~ family, emergency contact, next of kin, bring|bringing|accompany, with me, drive|driving|drives me,
    am i a patient, my @other says|said|thinks|told|wants|asked|works|has to, pick* up my, because|since my @other, doctor|dr|nurse ~ his|her|their,
    am i ~ risk, will|could i get it|that
  third-person: >-
    what|which ~ is|does|did ~ taking|take|allergic|prescribed|diagnosed, @record of|for patient|mr|mrs|ms, open|show|pull ~ patient
  not-third-person: i, my, you, your, it, this, how, to take, portal
  new-booking: book|make|schedule|need|new|like|want|get ~ appointment|visit|slot, opening*, free|available ~ slot*|time*
  refill: refill*, renew* ~ prescription|@drug, repeat|new prescription, ran|run|running out of
  form: fill* ~ form|forms|questionnaire*|paperwork|intake|phq|phq9|gad, complete|start|begin|open|do|take ~ intake|questionnaire*|paperwork|phq|phq9|phq2|gad|gad7, complete|start|begin|open ~ form|forms, START is|are there a|any form|forms|questionnaire*|paperwork END|to
  not-form: did|have|when i, already, filled, prescription*, tablet|pill|liquid|cream form, doctor|dr, appointment|book|visit, start|begin ~ @drug COMMA
  errand: >-
    how|where do|can|could|should|shall|would|will i|we, how to, when do|can|could|will|shall i|we start|begin|stop|get|have|check|come|pick,
    how often|long|soon do|can|should|will i|we, is|are there a|an|any ~ form|forms|leaflet*|instruction*,
    can|could|may i|we get|have ~ @done, i need|want|like ~ @done, i need|want|like a|some|_ new|more|another|different @drug,
    i need|want|like a|an ~ test|shot|vaccine|referral
  not-errand: >-
    appointment*|slot*|book*|visit|reschedul*|cancel*|dr|doctor, how often|long|_ do|should i take, i see|view|read|stand|compare|owe,
    when|last ~ did|was
  not-refill: when|what|which|many|last
  advice: >-
    should|shall|must|can|could|may i|we ~ @change, do i ~ need|have to @change, is it ~ ok|okay|safe|alright|fine|bad|dangerous ~ @change|drive|exercise|fly,
    what|which ~ should|can|do i take|do|use|eat, how much|many ~ should|can|may i, what happens if i, what if i ~ @change|miss*,
    should i ~ worr*|concerned|go to|see a|get, do i need ~ surgery|treatment|antibiotic*|operation|stitches|hospital|@drug,
    is ~ serious|dangerous|contagious|curable|fatal|harmful, what is wrong with me, diagnose, what do you recommend|suggest|advise,
    what could ~ be END|causing, what is causing, why do|does|am|is i|my ~ hurt*|feel*|tired|dizzy|ache*|high|low|swollen, am i dying, am i going to die|be, will i ~ die|recover|better,
    how do|can|should|to i|_ ~ treat|cure|lower|reduce|rid, best ~ treatment|medicine|drug|remedy|cure, side effect*, interact*, medical advice,
    i want to ~ stop|double|increase|quit|reduce ~ @drug, missed|forgot ~ dose|pill*|tablet*, prescribe me, how long do i have END|to|left,
    am i ~ risk, will|could i get it|that too
  not-advice: >-
    appointment*|slot*|booking|address|phone|email|insurance|language|password|card|form|bill, take|use the ~ first|second|third|last|one|#, what do i take END,
    what can i do here|with, can|could i take ~ monday|tuesday|wednesday|thursday|friday|tomorrow|o|am|pm
  diagnosis: >-
    do|could|might|would i have|be ~ @disease, have i got ~ @disease, am i ~ @disease, is|could it|this|that ~ @disease,
    think|mean|means|if|whether i ~ have|am|got ~ @disease, sign|signs of ~ @disease
  not-diagnosis: appointment*|vaccin*|shot|jab|test|tests|results|medic*
  meaning: what is|are a|an|the|_ ~ END, what does ~ mean|measure|stand|show|test, explain, meaning of
  not-meaning: my|mine|last|latest|i|result*|level*|value*
  clinic: >-
    which|what clinic|practice|office is this, name of ~ clinic|practice|office, clinic|practice is|_ name|called, who have i reached|called,
    where is|are you|the|your clinic|practice|office|located|_ END|located, your|clinic|practice|office is|_ address|phone|telephone|fax|location|email,
    address|number of|for the clinic|practice|office
  not-clinic: my
de:
  another: meine|meiner|meinem|meinen|meines|mein|unser* @andere, andere* patient*, ist ~ patient|patientin bei|hier
  not-another: mitbringen|begleit*|notfallkontakt|familienanamnese
  advice: >-
    soll|sollte|darf|kann|muss ich ~ nehmen|einnehmen|absetzen|verdoppeln|erhöhen|weglassen|reduzieren|halbieren|trinken|aufhören,
    was soll|kann|muss ich ~ tun|machen, was fehlt mir, ist ~ gefährlich|schlimm|ansteckend|ernst|heilbar, sorgen machen, nebenwirkung*, was hilft
  not-advice: termin*
  new-booking: termin ~ buchen|machen|vereinbaren, brauche*|möchte*|hätte* ~ termin
  form: "*formular*|*fragebogen|anamnesebogen|phq|gad ~ ausfüllen|starten|beginnen"
  not-form: termin*
  errand: wie|wo|wann ~ beginne|fange|benutze|bekomme|messe|hole ich
  not-errand: termin*
  refill: brauche*|möchte*|neues ~ rezept, folgerezept
  diagnosis: habe|bin ich ~ @krankheit, ist|könnte das|es ~ @krankheit
  meaning: was ist|bedeutet|misst|heißt
  not-meaning: mein*|letzte*
  clinic: welche praxis, wie heißt ~ praxis, wo ist ~ praxis, ihre adresse|telefonnummer|anschrift, adresse|telefonnummer der praxis

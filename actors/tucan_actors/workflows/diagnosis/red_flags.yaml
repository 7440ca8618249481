# Model-labelled: no clinician has checked this table. Phrases have the syntax of the lexicon: `a|b` is either word,
# and `_` no word.

# What can be said of a patient, in English and German.
signs:
  chest-pain: >-
    chest pain|pressure|tightness|discomfort|heaviness|ache, pain|pressure|tightness|discomfort|heaviness in|across|on the|her|his|_ left|right|_ chest,
    tight|heavy chest, chest hurts|hurting, chest is|feels tight|heavy, cp, angina pectoris, unstable angina, retrosternal|substernal|thoracic pain|pressure,
    brustschmerz, brustschmerzen, thoraxschmerz, thoraxschmerzen, brustenge, schmerz|schmerzen|druck|enge|engegefühl|stechen in|auf der brust,
    retrosternaler|retrosternale|thorakale schmerz|schmerzen|druck
  tearing: tearing|ripping, reißend|reißende|reißender|zerreißend|zerreißende|zerreißender, vernichtungsschmerz
  dyspnea: >-
    dyspnea|dyspnoea|dyspneic|dyspnoeic|breathless|breathlessness|sob|orthopnea, short|shortness|out of breath, difficulty|trouble|labored|laboured breathing,
    struggling to breathe, can not breathe, cannot breathe, respiratory distress, atemnot|luftnot|dyspnoe|kurzatmig|kurzatmigkeit|ruhedyspnoe|belastungsdyspnoe, keine|schlecht|kaum luft
  airway: stridor, cyanosis|cyanotic|zyanose|zyanotisch, blue lips, blaue lippen, throat closing, not breathing, stopped breathing, apnoeic|apneic, atemstillstand
  swelling: anaphylaxis|anaphylactic|anaphylaxie|angioedema|angioödem, swollen tongue|lip|throat, tongue|lip|throat swelling, zungenschwellung|lippenschwellung
  hives: hives|urticaria|urtikaria|quaddeln|nesselsucht
  stroke: >-
    facial|face droop|drooping|weakness|palsy, drooping face|mouth, slurred|slurring|garbled speech|words, speech is|_ slurred|garbled, aphasia|dysarthria|hemiparesis|hemiplegia,
    one|left|right sided weakness|numbness|paralysis, left|right arm|leg weakness, weakness of|in|on the|her|his|_ left|right|one arm|leg|side, unilateral weakness, focal neurological|neuro|_ deficit,
    word finding difficulty, hängender mundwinkel, verwaschene sprache, aphasie|dysarthrie|hemiparese|halbseitenlähmung|sprachstörung|wortfindungsstörung|wortfindungsstörungen|fazialisparese|lähmung
  headache: headache|cephalgia|kopfschmerz|kopfschmerzen|kopfweh|cephalgie, head pain|ache
  thunderclap: >-
    thunderclap, worst headache, worst ever headache, sudden|abrupt onset|_ of|_ severe|_ headache, severe sudden headache, worst of her|his|their life,
    donnerschlagkopfschmerz|vernichtungskopfschmerz, plötzliche|plötzlicher|schlagartige|schlagartiger starke|starker|stärkste|stärkster|heftige|heftiger|_ kopfschmerz|kopfschmerzen
  stiff-neck: stiff neck, neck stiffness, neck is stiff, nuchal rigidity, meningism|meningismus|nackensteife|nackensteifigkeit, steifer nacken
  purpura: petechiae|petechial|purpura|purpuric|petechien, non blanching, nonblanching
  fever: fever|febrile|feverish|pyrexia|pyrexial|rigors|fieber|fieberhaft|fiebrig|schüttelfrost
  confusion: >-
    confusion|confused|delirium|delirious|disoriented|drowsy|lethargic|somnolent|obtunded, altered mental status|state,
    verwirrt|verwirrtheit|delir|desorientiert|somnolenz|bewusstseinsstörung|benommen
  unresponsive: unresponsive|unconscious|comatose|bewusstlos, not responding|responsive, nicht ansprechbar
  syncope: syncope|syncopal|fainted|fainting|collapsed|blackout|synkope|ohnmacht|ohnmächtig|kollaps|kollabiert, passed|blacked out, loss of consciousness, lost consciousness
  seizure: seizure|convulsion|convulsing|seizing|krampfanfall|krampfanfälle, epileptischer anfall
  vision-loss: vision|visual loss, loss of vision|sight, amaurosis, sehverlust|visusverlust|erblindung
  vision-change: blurred|blurry|double vision, diplopia, visual disturbance|change, sehstörung|sehstörungen|doppelbilder|augenflimmern
  jaw-claudication: jaw claudication, scalp|temporal tenderness, kauschmerz|kauschmerzen|kieferclaudicatio
  head-injury: >-
    head injury|trauma|strike, hit|struck|bumped|banged her|his|their|the|_ head, blow to the head, fell on her|his head,
    kopfverletzung|schädeltrauma|kopfanprall, auf den kopf gefallen|gestürzt, sturz auf den kopf, kopf angeschlagen|gestoßen
  fall: a|recent fall, fell, fallen, sturz|gestürzt
  gut-bleeding: >-
    melena|melaena|hematemesis|haematemesis|hematochezia, black|tarry|bloody stool, vomiting|vomited blood, coffee ground, rectal|gi bleeding|bleed, blood in the|her|his|_ stool,
    teerstuhl|meläna|hämatemesis|bluterbrechen, schwarzer stuhl, blut im stuhl
  heavy-bleeding: heavy|severe|profuse|uncontrolled|massive bleeding, bleeding heavily, hemorrhage|haemorrhage, starke blutung|blutungen, blutet stark
  bleeding: bleeding|nosebleed|epistaxis|hematuria|haematuria|blutung|blutungen|nasenbluten|hämaturie
  hemoptysis: hemoptysis|haemoptysis|hämoptyse|hämoptysen|bluthusten, coughing|coughed up|_ blood
  vaginal-bleeding: vaginal|pv bleeding|bleed, spotting, vaginale blutung|blutungen, schmierblutung|schmierblutungen
  abdominal-pain: >-
    abdominal|abdo|abd|belly|stomach|pelvic|epigastric|rlq|llq|ruq|luq|quadrant pain|cramp, pain in the|her|his|_ lower|upper|_ abdomen|belly|pelvis,
    bauchschmerz|bauchschmerzen|unterbauchschmerz|unterbauchschmerzen|oberbauchschmerzen|bauchweh
  peritonism: rigid abdomen, abdomen is|_ rigid, guarding, rebound tenderness, peritonism|abwehrspannung|loslassschmerz, akutes abdomen, acute abdomen, brettharter bauch
  pulsatile-mass: pulsatile|pulsating abdominal|_ mass, pulsierender tumor
  back-pain: back pain|ache, backache|sciatica|lbp, lumbar pain, pain in the|her|his lower|_ back, rückenschmerz|rückenschmerzen|kreuzschmerz|kreuzschmerzen
  saddle: saddle|perineal anesthesia|anaesthesia|numbness, reithosenanästhesie
  sphincter: >-
    urinary retention, incontinence|incontinent, unable to urinate|void, can not urinate|void, cannot urinate|void, leg weakness, weakness in both|the|her|his legs,
    bladder|bowel dysfunction, harnverhalt|inkontinenz|harninkontinenz|stuhlinkontinenz|beinschwäche|blasenstörung
  leg-swelling: calf|leg swelling, calf pain|tenderness, swollen left|right|_ calf|leg, wadenschmerz|wadenschmerzen|beinschwellung, geschwollenes bein, geschwollene wade
  testicular-pain: testicular|scrotal|testicle pain, hodenschmerz|hodenschmerzen
  hot-joint: hot swollen|_ joint|knee, red hot joint|knee, überwärmtes gelenk|knie
  vomiting: vomiting|vomited|vomit|emesis|erbrechen|erbricht|erbrochen
  weight-loss: unintentional|unexplained|unintended weight loss, night sweats, ungewollter gewichtsverlust, nachtschweiß
  dysphagia: dysphagia|dysphagie|schluckstörung, difficulty|trouble swallowing
  self-harm: >-
    suicidal|suicide|suizidal|suizidgedanken|suizidalität|suizidversuch, self harm, kill|harm|hurt himself|herself|themselves, wants to die, end her|his|their life, sich umbringen
  overdose: overdose|overdosed|poisoning|überdosis|vergiftung|intoxikation
  raised-troponin: troponin|trop is|was|_ positive|elevated|raised|high|positiv|erhöht, positive|elevated|raised|erhöhtes troponin
  hypotension: hypotensive|hypoton, in shock, im schock
  hypoxia: hypoxic|hypoxia|hypoxemia|hypoxie|hypoxisch
  tachycardia: tachycardic|tachycardia|tachykard|tachykardie
  tachypnea: tachypneic|tachypnoeic|tachypnea|tachypnoea|tachypnoe
  pregnant: pregnant|schwanger|ssw, weeks gestation, positive pregnancy test, pregnancy test is|was|_ positive, hcg positive|positiv, schwangerschaftstest positiv, positiver schwangerschaftstest
  cancer: cancer|carcinoma|malignant|malignancy|metastatic|metastasis|lymphoma|leukemia|leukaemia|myeloma|krebs|karzinom|metastasen|lymphom|leukämie
  immunosuppressed: immunosuppressed|immunocompromised|immunosuppression|chemotherapy|chemo|neutropenia|neutropenic|asplenia|transplant|immunsupprimiert|chemotherapie|neutropenie
  type-1-diabetes: type 1 diabetes|diabetic, diabetes mellitus|_ type|typ 1, t1dm, typ 1 diabetes

# The sign for each kind of emergency that the reader of callers' words finds.
reported: {chest-pain: chest-pain, breathing: dyspnea, stroke: stroke, bleeding: heavy-bleeding, anaphylaxis: swelling,
  overdose: overdose, unresponsive: syncope, self-harm: self-harm}

# These also count when a current problem of the chart names them.
lasting: [cancer, immunosuppressed, type-1-diabetes]

# A name in language/terms/measurements.yaml, and the signs that its values are. A scale has its units, the values that
# are plausible in it, and the signs that begin below or from a limit. A chart's value counts for `days`.
values:
  Blood pressure:
    days: 2
    adults: true
    scales: [{units: "mmhg, mm hg", within: [30, 320], below: {hypotension: 90, low-pressure: 101}, from: {severe-hypertension: 180, pressure-over-160: 160}}]
    diastolic: {severe-hypertension: 120, pressure-over-160: 110}
  Heart rate:
    days: 2
    adults: true
    words: hf
    scales: [{units: "bpm, min, per minute, beats", within: [15, 320], below: {bradycardia: 41}, from: {tachycardia: 101, severe-tachycardia: 131}}]
  Respiratory rate:
    days: 2
    adults: true
    scales: [{units: "min, per minute, breaths", within: [3, 90], below: {slow-breathing: 9}, from: {tachypnea: 22, severe-tachypnea: 30}}]
  Temperature:
    days: 2
    words: t, fever, fieber
    scales:
      - {units: "c, cel, ° c, celsius", within: [25, 45], below: {hypothermia: 35}, from: {fever: 38, hyperpyrexia: 40}}
      - {units: "f, degf, ° f, fahrenheit", within: [77, 113], below: {hypothermia: 95}, from: {fever: 100.4, hyperpyrexia: 104}}
  Oxygen saturation:
    days: 2
    words: saturation, sat, satting, sättigung, o2
    scales: [{units: "%, percent, prozent", within: [40, 100], below: {hypoxia: 92}}]
  Potassium:
    days: 14
    scales: [{units: "mmol l, meq l, mmol", within: [1, 12], below: {potassium: 2.8}, from: {potassium: 6}}]
  Sodium:
    days: 14
    scales: [{units: "mmol l, meq l, mmol", within: [90, 200], below: {sodium: 125}, from: {sodium: 156}}]
  Glucose:
    days: 2
    words: bz
    scales:
      - {units: "mg dl", within: [20, 2000], below: {hypoglycemia: 54}, from: {hyperglycemia: 400}}
      - {units: "mmol l, mmol", within: [0.5, 40], below: {hypoglycemia: 3}, from: {hyperglycemia: 22.2}}
  Hemoglobin:
    days: 14
    scales:
      - {units: "g dl", within: [2, 25], below: {anemia: 7}}
      - {units: "g l", within: [26, 250], below: {anemia: 70}}
      - {units: "mmol l", within: [1, 15], below: {anemia: 4.3}, only-if-said: true}
  INR:
    days: 14
    scales: [{units: "inr, ratio, 1", within: [0.5, 20], from: {high-inr: 5}}]
  Lactate:
    days: 2
    scales:
      - {units: "mmol l, mmol", within: [0.1, 30], from: {lactate: 4}}
      - {units: "mg dl", within: [1, 270], from: {lactate: 36}, only-if-said: true}

# A flag is raised when each of its groups has a sign; a group lists alternatives. Besides the signs above there are
# `anticoagulant`, `may-be-pregnant`, `infant` (under 3 months), `over-50` and `critical-result`. The names of the flags
# are in the message catalogues.
flags:
  chest-pain: [chest-pain]
  dissection: [chest-pain back-pain abdominal-pain, tearing]
  troponin: [raised-troponin]
  breathing: [dyspnea airway hypoxia severe-tachypnea slow-breathing]
  embolism: [leg-swelling hemoptysis, dyspnea chest-pain tachycardia]
  hemoptysis: [hemoptysis]
  anaphylaxis: [swelling]
  hives: [hives, dyspnea airway hypotension]
  stroke: [stroke]
  thunderclap: [thunderclap]
  meningitis: [fever headache, stiff-neck purpura]
  arteritis: [over-50, headache, jaw-claudication vision-change vision-loss]
  vision: [vision-loss]
  consciousness: [unresponsive confusion seizure syncope]
  sepsis: [fever hypothermia, confusion low-pressure hypotension tachypnea lactate]
  fever-at-risk: [fever, immunosuppressed cancer infant]
  circulation: [hypotension severe-tachycardia bradycardia lactate]
  pressure: [severe-hypertension]
  temperature: [hyperpyrexia hypothermia]
  bleeding: [gut-bleeding heavy-bleeding]
  anticoagulated: [anticoagulant high-inr, head-injury fall headache thunderclap bleeding gut-bleeding heavy-bleeding vaginal-bleeding hemoptysis]
  head-injury: [head-injury, vomiting confusion seizure syncope]
  abdomen: [peritonism pulsatile-mass]
  pregnancy: [pregnant, abdominal-pain vaginal-bleeding bleeding heavy-bleeding syncope]
  ectopic: [may-be-pregnant, abdominal-pain, vaginal-bleeding syncope hypotension]
  preeclampsia: [pregnant, headache thunderclap vision-change seizure pressure-over-160]
  cauda-equina: [back-pain saddle, saddle sphincter]
  spine: [back-pain, fever cancer weight-loss immunosuppressed]
  torsion: [testicular-pain]
  joint: [hot-joint, fever]
  ketoacidosis: [type-1-diabetes hyperglycemia, vomiting abdominal-pain tachypnea]
  malignancy: [weight-loss dysphagia, over-50]
  self-harm: [self-harm]
  overdose: [overdose]
  result: [potassium sodium hypoglycemia hyperglycemia anemia high-inr critical-result]

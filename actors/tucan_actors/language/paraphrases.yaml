# Plainer words -> the phrases that they replace in a request that was not understood. The syntax is that of the lexicon.
# Model-labelled.
at the last visit: last time she|he came in, last time she|he was in|here|seen, at the|her|his last check
die and the cause of death: die and what of|from, die and of|from what, die and how|why
take for: use|using for
weight percentile: percentile|centile is|was she|he for weight, centile is|was her|his weight
height percentile: percentile|centile is|was she|he for height, centile is|was her|his height
trouble with: side effect recorded|documented|noted|_ with|from|on
was there any trouble with: what was the problem|issue with, has|did she|he tolerate|tolerated
list her meds: run her|his|the meds|medications, run her|his|the med|medication list
shot record: shot|vaccine|immunization record for school|daycare|camp
lives alone: live|lives on her|his own, live|lives by herself|himself
urine protein: protein in her|his|the last|_ urine dip|dipstick|_, spilling protein
urine blood: blood in her|his|the urine on the last dip|dipstick
urine nitrite: urine positive for nitrites
admission reason: discharge diagnosis, admitting|admission diagnosis
latest labs: labs on|from the|her|his last|latest draw
anticoagulated: anticoagulated with
tetanus: tetanus containing
had nursing home care: been in a snf, been in a skilled nursing facility, been in a nursing home|facility
gestational age: how far along is she, how many weeks pregnant|along|gone|_ is she, how pregnant is she
allergy to contrast: problem|issue|trouble with iv|_ contrast
FEV1 and FVC: lung function
highest weight: heaviest she|he 's|has ever|_ been
lowest weight: lightest she|he 's|has ever|_ been
what type of diabetes does the patient have: is she|he type 1 or type|_ 2, type 1 or type 2
had a fever: running a fever|temperature|temp
and the reactions: and what happens
what was the reason for the last visit: why was she|he in|here|seen last time
summary of: the one|two minute version of, the thirty|30 second version of, the short version of
what is the urine culture result: what did the|her|his urine grow
why did we stop: reason for d c|dc|stopping
urine culture result: grew in her|his|the urine, grew on her|his|the urine culture
last take: last need, last require
trend since: up from, down from
last two: this time vs|versus last time
culture result: did the culture grow
drugs around: >-
  what is|'s|was|has she|he on|taking|using|getting|_ now|_ instead of, what did she|he get|take|use instead of,
  what is|'s|was|did she|he on|taking|get|take in place of, what replaced, what did we|i|you|they replace,
  what was she|he on|taking|using before, what was she|he on|taking|using prior to, what did she|he take|use|try before,
  when|why did we|i|you|they|she|he switch|swap her|him|_ to|from|off, when|why was she|he switched to|from|off
weight change has she: much has she gained|lost, much did she gain|lose
weight change has he: much has he gained|lost, much did he gain|lose
summary: brief|short|quick|_ summary of her|his|the medical history, brief|short|quick|_ summary of named patient 's medical history
med changes: >-
  medication|med changes made, med|medication changes were made, changes made to her|his meds|medications,
  what meds|medications were|got changed|adjusted
smoking status: many does she|he smoke a|per day, many cigarettes does she|he smoke a|per day
hep b test and hep c test: hep|hepatitis b and c status|serology|results|screen
ever taken for: tried for, tried before|previously for
last: last like
"?": or is she|he allergic, or is there an allergy, or is she|he allergic to it
and why: and for what, and what for
list: rundown|overview|recap of|on
phone number: name and phone|_ number
food allergies: anything|what|foods she|he can not eat
substance use: illicit|recreational drug use
any substance use: any drug use, any hx|history of drug use
bp: bp 's
highest and lowest: range of
and who: and by whom
allergy severity: allergy severe
family history of: who in her|his|the family had|has
how long: how many days
was the patient screened for: did we|i|you|they screen|test her|him for
gaining weight: putting on weight
been: been running
course of oral steroids: steroid burst
allergies: is she|he nkda
visit reason in: what brought her|him in in
findings of the: findings|impression on the
findings of her: findings|impression on her
findings of his: findings|impression on his
any critical results: any critical value
had a lead level: been tested|screened|checked for lead
had an anxiety screen: been screened for anxiety
tachycardic: tachy
transvaginal ultrasound: tvus
rheumatoid factor and anti ccp: rf and anti|_ ccp
carry an epipen: carry epi
gallbladder removed: gallbladder taken out
appendix removed: appendix taken out
tonsils removed: tonsils taken out
tell me about this patient: tell me about this lady|gentleman|man|woman|guy
the patient's baseline bp: her|his usual|typical bp, her|his usual|typical blood pressure
the patient's baseline weight: her|his usual|typical weight
the patient's baseline heart rate: her|his usual|typical pulse|hr, her|his usual|typical heart rate
asthma meds: asthma regimen
copd meds: copd regimen
bp meds: bp regimen, blood pressure regimen
is the patient up to date on vaccines: what|which vaccines|shots|immunizations is she|he missing
the highest blood pressure: the highest pressure
the lowest blood pressure: the lowest pressure
the last blood pressure: the last|latest pressure
what is a phone number: need a phone|contact number
why did we stop the: why no more
halved: cut in half
on a beta blocker: beta blocked
have a cath: get cathed
had a cath: been cathed
did the patient have a cholecystectomy: did they|we take the|her|his gallbladder out
did the patient have an appendectomy: did they|we take the|her|his appendix out
resolved diagnoses: diagnoses|problems|conditions that|which are no longer active
her last two: her two|2 most recent, her two|2 latest|last
ulcerative colitis diagnosed: uc diagnosed
diagnosed with ulcerative colitis: diagnosed with uc
for her ulcerative colitis: for her|the uc
for his ulcerative colitis: for his uc

# classes: key -> {name, words, atc: prefixes, for: its purpose, family: within which an allergy may carry over,
# of: the classes and ingredients of a loose group, see: those that are often counted with it, form: its only form}.
# named-for: a purpose that means drugs only as in "asthma meds", since "for asthma" may as well be a visit's reason.
# forms: form -> the words and brands that state it. One form does not answer a question for another.
# drugs: ingredient -> {classes: every key that applies, atc, words: its other names and brands, in: combination
# products that contain it, see: those that it is taken for}. A drug's classes are those of all its forms.
# Both may have charted: names that mean it only in a list of drugs. Model-labelled.

classes:
  statin: {name: Statin, family: statin, words: [statin, hmg coa reductase inhibitor, statine], atc: [C10AA]}
  fibrate: {name: Fibrate, family: fibrate, words: [fibrate], atc: [C10AB]}
  lipid_lowering: {name: Lipid-lowering drug, for: [cholesterol, high cholesterol, lipids, hyperlipidemia],
    words: [lipid lowering drug, cholesterol medication, cholesterol medicine, cholesterol drug, cholesterol pill, lipid lowering therapy, lipidsenker],
    atc: [C10],
    see: [omega 3]}
  beta_blocker: {name: Beta blocker, family: beta_blocker, words: [beta blocker, betablocker, beta blockade, beta adrenergic blocker], atc: [C07]}
  ace_inhibitor: {name: ACE inhibitor, family: ace_inhibitor, words: [ace inhibitor, ace, acei, ace i, angiotensin converting enzyme inhibitor, ace hemmer], atc: [C09A, C09B]}
  arb: {name: ARB, family: arb, words: [arb, angiotensin receptor blocker, angiotensin ii receptor blocker, angiotensin receptor antagonist, sartan], atc: [C09C, C09D]}
  calcium_channel_blocker: {name: Calcium channel blocker, family: calcium_channel_blocker, words: [calcium channel blocker, ccb, calcium blocker, calcium antagonist, kalziumantagonist], atc: [C08]}
  alpha_blocker: {name: Alpha blocker, words: [alpha blocker, alphablocker], atc: [C02CA, G04CA]}
  antihypertensive: {name: Antihypertensive, for: [blood pressure, high blood pressure, bp, hypertension, htn],
    words: [antihypertensive, blood pressure medication, blood pressure medicine, blood pressure med, blood pressure pill, blood pressure tablet, blood pressure drug, bp med, bp medication, blutdrucksenker],
    atc: [C02A, C02C, C02D, C03A, C03B, C03C, C03D, C03E, C07, C08, C09]}
  diuretic: {name: Diuretic, words: [diuretic, water pill, water tablet, diuretikum, diuretika], atc: [C03]}
  thiazide: {name: Thiazide diuretic, family: thiazide, words: [thiazide diuretic, thiazide, thiazid], atc: [C03A]}
  loop_diuretic: {name: Loop diuretic, family: loop_diuretic, words: [loop diuretic, schleifendiuretikum, loop agent], atc: [C03C]}
  potassium_sparing_diuretic: {name: Potassium-sparing diuretic, words: [potassium sparing diuretic, kaliumsparendes diuretikum], atc: [C03D]}
  mra: {name: Mineralocorticoid receptor antagonist, words: [mineralocorticoid receptor antagonist, aldosterone antagonist, aldosterone blocker, aldosteronantagonist], atc: [C03DA]}
  nitrate: {name: Nitrate, words: [nitrate, nitrat], atc: [C01DA]}
  antiarrhythmic: {name: Antiarrhythmic, words: [antiarrhythmic, antiarrhythmikum], atc: [C01B],
    see: [beta_blocker]}
  anticoagulant: {name: Anticoagulant, words: [anticoagulant, anticoagulation, anticoagulated, antikoagulans, antikoagulation, anticoag, oac], atc: [B01AA, B01AB, B01AE, B01AF]}
  doac: {name: Direct oral anticoagulant, words: [direct oral anticoagulant, doac, noac, doak, noak], atc: [B01AF, B01AE07]}
  antiplatelet: {name: Antiplatelet,
    words: [antiplatelet, antiplatelet therapy, platelet inhibitor, thrombozytenaggregationshemmer],
    atc: [B01AC04, B01AC05, B01AC06, B01AC07, B01AC22, B01AC23, B01AC24]}
  blood_thinner: {name: Blood thinner, words: [blood thinner, antithrombotic, blutverdünner, thins the blood, thins her blood, thins his blood], atc: [B01AA, B01AB, B01AE, B01AF, B01AC04, B01AC05, B01AC06, B01AC07, B01AC22, B01AC23, B01AC24]}
  thrombolytic: {name: Thrombolytic, words: [thrombolytic, thrombolysis, fibrinolytic, lytics], atc: [B01AD]}
  nsaid: {name: NSAID, family: nsaid,
    words: [nsaid, nonsteroidal anti inflammatory, non steroidal anti inflammatory, nonsteroidal anti inflammatory drug, anti inflammatory, nsar],
    atc: [M01AB, M01AC, M01AE, M01AG, M01AH, N02BA]}
  opioid: {name: Opioid, family: opioid, words: [opioid, opiate, narcotic, opiat, narc], atc: [N02A, N07BC]}
  painkiller: {name: Painkiller, for: [pain],
    words: [painkiller, pain killer, analgesic, pain medication, pain medicine, pain med, pain reliever, pain pill, schmerzmittel],
    atc: [N02A, N02B, M01AB, M01AC, M01AE, M01AG, M01AH],
    see: [gabapentin, pregabalin, duloxetine, lidocaine, muscle_relaxant, triptan]}
  triptan: {name: Triptan, family: triptan, words: [triptan], atc: [N02CC]}
  migraine_drug: {name: Migraine drug, for: [migraine], words: [antimigraine], of: [triptan, rimegepant, ubrogepant, erenumab, galcanezumab, fremanezumab,
    atogepant, eptinezumab, zavegepant, lasmiditan, pizotifen, flunarizine, dihydroergotamine], see: [propranolol, topiramate, amitriptyline, nortriptyline,
    candesartan, butalbital]}
  muscle_relaxant: {name: Muscle relaxant, words: [muscle relaxant, muscle relaxer, muskelrelaxans], atc: [M03B]}
  antidiabetic: {name: Antidiabetic, for: [diabetes, sugar, blood sugar, dm], words: [antidiabetic, diabetes medication, diabetes medicine, diabetes med, diabetes drug, diabetic medication, glucose lowering drug, antidiabetikum], atc: [A10]}
  insulin: {name: Insulin, family: insulin, words: [insulin], atc: [A10A]}
  sulfonylurea: {name: Sulfonylurea, family: sulfonylurea, words: [sulfonylurea, sulphonylurea, sulfonylharnstoff], atc: [A10BB]}
  sglt2_inhibitor: {name: SGLT2 inhibitor, family: sglt2_inhibitor, words: [sglt2 inhibitor, sglt2, sglt2i, sglt 2 inhibitor, gliflozin, sglt2 hemmer], atc: [A10BK]}
  glp1_agonist: {name: GLP-1 receptor agonist, family: glp1_agonist, words: [glp 1 receptor agonist, glp1, glp 1, glp 1 agonist, glp1 agonist, glp 1 ra], atc: [A10BJ]}
  dpp4_inhibitor: {name: DPP-4 inhibitor, family: dpp4_inhibitor, words: [dpp 4 inhibitor, dpp4, dpp4 inhibitor, gliptin], atc: [A10BH]}
  antidepressant: {name: Antidepressant, for: [depression], words: [antidepressant, anti depressant, depression medication, antidepressivum, antidepressiva], atc: [N06A]}
  ssri: {name: SSRI, family: ssri, words: [ssri, selective serotonin reuptake inhibitor], atc: [N06AB]}
  snri: {name: SNRI, words: [snri, serotonin norepinephrine reuptake inhibitor], atc: [N06AX16, N06AX21, N06AX23]}
  tricyclic: {name: Tricyclic antidepressant, family: tricyclic, words: [tricyclic antidepressant, tricyclic, tca], atc: [N06AA]}
  maoi: {name: MAO inhibitor, words: [mao inhibitor, maoi, monoamine oxidase inhibitor, mao hemmer], atc: [N06AF, N06AG, N04BD]}
  benzodiazepine: {name: Benzodiazepine, family: benzodiazepine, words: [benzodiazepine, benzo, benzodiazepin], atc: [N05BA, N05CD, N03AE]}
  barbiturate: {name: Barbiturate, family: barbiturate, words: [barbiturate, barbiturat, barbituraten], atc: [N03AA, N05CA]}
  hypnotic: {name: Sleeping pill, for: [sleep, insomnia], words: [sleeping pill, hypnotic, sleeping tablet, sleep aid, sleep medication, schlafmittel, sleep med, sleeper], atc: [N05CD, N05CF, N05CH],
    see: [trazodone, mirtazapine, doxepin, diphenhydramine, doxylamine, hydroxyzine, benzodiazepine]}
  antipsychotic: {name: Antipsychotic, words: [antipsychotic, neuroleptic, antipsychotikum, neuroleptikum], atc: [N05AA, N05AB, N05AD, N05AE, N05AF, N05AH, N05AL, N05AX]}
  anticonvulsant: {name: Anticonvulsant, for: [seizures, epilepsy], words: [anticonvulsant, antiepileptic, antiseizure medication, seizure medication, seizure medicine, antiepileptikum, aed, seizure med], atc: [N03A]}
  stimulant: {name: Stimulant, words: [stimulant, stimulans], atc: [N06BA01, N06BA02, N06BA04, N06BA07, N06BA11, N06BA12]}
  antidementia: {for: [dementia, memory, alzheimer's], name: Dementia drug, words: [dementia drug, dementia medication, antidementivum], atc: [N06D]}
  ppi: {name: Proton pump inhibitor, family: ppi, words: [proton pump inhibitor, ppi, protonenpumpenhemmer], atc: [A02BC]}
  h2_blocker: {name: H2 blocker, words: [h2 blocker, h2 antagonist, h2 receptor antagonist], atc: [A02BA]}
  acid_reducer: {name: Acid reducer, for: [reflux, gerd, heartburn], words: [acid reducer, acid blocker, acid suppressant, säureblocker, stomach pill,
    gi prophylaxis], atc: [A02BA, A02BC], see: [antacid]}
  antiemetic: {name: Antiemetic, for: [nausea], words: [antiemetic, nausea medication, anti nausea medication, antiemetikum, nausea med], atc: [A04],
    see: [doxylamine]}
  laxative: {name: Laxative, for: [constipation], words: [laxative, abführmittel, bowel regimen], atc: [A06A], see: [magnesium oxide, magnesium citrate]}
  antibiotic: {name: Antibiotic, words: [antibiotic, abx, antibacterial, antibiotikum, antibiotika], atc: [J01], see: [methenamine]}
  beta_lactam: {name: Beta-lactam, family: beta_lactam, words: [beta lactam, beta lactam antibiotic, betalaktam], atc: [J01C, J01D]}
  penicillin: {name: Penicillin, family: beta_lactam, words: [penicillin, pcn, penicillin antibiotic, penizillin], atc: [J01C]}
  cephalosporin: {name: Cephalosporin, family: beta_lactam, words: [cephalosporin, cefalosporin], atc: [J01DB, J01DC, J01DD, J01DE]}
  sulfonamide_salicylate: {name: Sulfonamide salicylate, family: sulfonamide, words: []}
  sulfonamide: {name: Sulfonamide antibiotic, family: sulfonamide, words: [sulfonamide antibiotic, sulfa, sulpha, sulfa drug, sulfa antibiotic, sulfonamide, sulphonamide, sulfonamid], atc: [J01EB, J01EC, J01ED, J01EE],
    see: [sulfasalazine]}
  macrolide: {name: Macrolide, family: macrolide, words: [macrolide, macrolide antibiotic, makrolid], atc: [J01FA]}
  fluoroquinolone: {name: Fluoroquinolone, family: fluoroquinolone, words: [fluoroquinolone, quinolone, fluorchinolon], atc: [J01MA]}
  tetracycline: {name: Tetracycline antibiotic, family: tetracycline, words: [tetracycline antibiotic, tetracycline, tetrazyklin], atc: [J01AA]}
  aminoglycoside: {name: Aminoglycoside, family: aminoglycoside, words: [aminoglycoside, aminoglykosid], atc: [J01G]}
  antifungal: {name: Antifungal, words: [antifungal, antimykotikum], atc: [J02, D01]}
  antiviral: {name: Antiviral, words: [antiviral, virostatikum], atc: [J05]}
  corticosteroid: {name: Corticosteroid, family: corticosteroid, words: [corticosteroid, steroid, glucocorticoid, kortison, kortikosteroid], atc: [H02, R03BA,
    R01AD, D07], charted: [pred, elocon, cutivate, entocort, budenofalk, cortiment, uceris, advantan, avamys, nasofan, veramyst, xhance, flixonase, rhinocort,
    beconase, qnasl, nasobec, omnaris]}
  inhaled_corticosteroid: {name: Inhaled corticosteroid, words: [inhaled corticosteroid, preventer, ics, inhaled steroid, steroid inhaler, kortisonspray], atc: [R03BA, R03AK06, R03AK07, R03AK08, R03AK10], form: inhaled}
  controller: {name: Controller, words: [controller, controller inhaler, maintenance inhaler], of: [inhaled_corticosteroid, laba, lama], form: inhaled,
    see: [montelukast, zafirlukast]}
  saba: {name: Short-acting beta agonist, words: [short acting beta agonist, saba, rescue inhaler, reliever inhaler], atc: [R03AC02, R03AC03]}
  laba: {name: Long-acting beta agonist, words: [long acting beta agonist, laba], atc: [R03AC12, R03AC13, R03AC18, R03AC19, R03AK06, R03AK07, R03AK08, R03AK10]}
  lama: {name: Long-acting muscarinic antagonist, words: [long acting muscarinic antagonist, lama, long acting anticholinergic], atc: [R03BB04, R03BB05, R03BB06, R03BB07]}
  bronchodilator: {name: Bronchodilator, words: [bronchodilator, bronchodilatator], atc: [R03AC, R03AK, R03AL, R03BB, R03DA]}
  inhaler: {name: Inhaled medication, words: [inhaled medication, inhaler, puffer, inhalator], atc: [R03A, R03B], form: inhaled}
  antihistamine: {name: Antihistamine, words: [antihistamine, antihistaminikum, allergy pill, allergy tablet], atc: [R06]}
  contraceptive: {name: Contraceptive, words: [contraceptive, contraception, birth control, hormonal contraceptive, verhütungsmittel], atc: [G03A, G02B],
    charted: [iud, ius, iucd, intrauterine device, intrauterine system, paragard, tubal ligation, vasectomy, sterilization, sterilisation]}
  oral_contraceptive: {name: Oral contraceptive, words: [oral contraceptive, ocp, birth control pill, bc pill, on the pill], of: [contraceptive], form: oral}
  estrogen: {name: Estrogen, words: [estrogen, oestrogen, östrogen], atc: [G03C, G03AA, G03AB, G03F], see: [tibolone]}
  thyroid_hormone: {name: Thyroid hormone, words: [thyroid hormone, thyroid replacement, thyroid hormone replacement, schilddrüsenhormon], atc: [H03AA]}
  antithyroid: {name: Antithyroid drug, words: [antithyroid drug, antithyroid, thyreostatikum], atc: [H03B]}
  thyroid_drug: {name: Thyroid medication, for: [thyroid], words: [thyroid medication, thyroid dose, thyroid medicine, thyroid med, thyroid pill], atc: [H03A, H03B]}
  bisphosphonate: {name: Bisphosphonate, family: bisphosphonate, words: [bisphosphonate, bisphosphonat], atc: [M05BA, M05BB]}
  gout_drug: {name: Gout medication, for: [gout], words: [gout medication, gout medicine, gout drug, gichtmittel], atc: [M04A]}
  immunosuppressant: {name: Immunosuppressant, words: [immunosuppressant, immunosuppression, immunosuppressive, immunosuppressed, immunocompromised,
    immunsuppressivum, anti rejection med], atc: [L04],
    see: [prednisone, prednisolone, methylprednisolone, dexamethasone, hydrocortisone, hydroxychloroquine, sulfasalazine, chemotherapy, deflazacort,
    pimecrolimus]}
  chemotherapy: {name: Chemotherapy drug, words: [chemotherapy drug, chemotherapy, chemo, cytotoxic, zytostatikum], atc: [L01A, L01B, L01C, L01D, L01XA],
    see: [methotrexate]}
  aromatase_inhibitor: {name: Aromatase inhibitor, words: [aromatase inhibitor, aromatasehemmer], atc: [L02BG]}
  pde5_inhibitor: {name: PDE5 inhibitor, words: [pde5 inhibitor, pde5, pde 5 inhibitor, phosphodiesterase 5 inhibitor], atc: [G04BE03, G04BE08, G04BE09, G04BE10]}
  iron: {name: Iron, words: [iron, iron supplement, iron tablet, iron pill, oral iron], atc: [B03A]}
  supplement: {name: Vitamin or mineral supplement, words: [vitamin or mineral supplement, supplement, nahrungsergänzungsmittel, vitamins or supplements, vitamins and supplements], atc: [A11, A12, B03A, B03B],
    charted: [vitamin d, vit d, calcium, magnesium, zinc, biotin, probiotic],
    see: [melatonin]}
  cardiac_drug: {name: Cardiovascular drug, words: [cardiovascular drug, cardiac med, cardiac medication, cardiac drug, cardiovascular med, heart tablet],
    for: [heart],
    of: [antihypertensive, beta_blocker, antiarrhythmic, nitrate, diuretic, lipid_lowering, blood_thinner, digoxin, ranolazine, ivabradine, nicorandil,
    vericiguat],
    see: [sglt2_inhibitor]}
  antiallergic: {name: Allergy drug, words: [antiallergic, hay fever med, hay fever medication, hay fever tablet],
    of: [antihistamine, montelukast, fluticasone, mometasone, sodium cromoglicate], see: [corticosteroid]}
  bone_protection: {name: Osteoporosis drug, for: [osteoporosis, bones], words: [bone protection, antiresorptive], of: [bisphosphonate, denosumab, raloxifene,
    teriparatide, romosozumab, abaloparatide],
    see: [cholecalciferol, ergocalciferol, calcium carbonate, calcium citrate, alfacalcidol, calcitriol]}
  biologic: {name: Biologic, words: [biologic], of: [adalimumab, etanercept, infliximab, ustekinumab, denosumab, evolocumab, alirocumab,
    rituximab, secukinumab, ixekizumab, guselkumab, risankizumab, tocilizumab, abatacept, vedolizumab, certolizumab, golimumab, belimumab, ocrelizumab,
    dupilumab, omalizumab, sarilumab, anakinra, bimekizumab, tildrakizumab, brodalumab, mirikizumab, natalizumab, ofatumumab, tralokinumab, mepolizumab,
    benralizumab, tezepelumab, romosozumab, erenumab, galcanezumab, fremanezumab, eptinezumab]}
  rate_control: {name: Rate-control drug, words: [rate control, rate control agent, rate control med, av nodal blocker, nodal agent], of: [beta_blocker, digoxin, verapamil, diltiazem]}
  psychotropic: {name: Psychotropic drug, words: [psychotropic, psych med, psych medication, psychiatric med, psychiatric medication], of: [antidepressant,
    antipsychotic, benzodiazepine, hypnotic, stimulant, lithium, buspirone, atomoxetine, guanfacine, viloxazine], see: [lamotrigine, valproate, carbamazepine,
    hydroxyzine, antidementia]}
  cholinesterase_inhibitor: {name: Cholinesterase inhibitor, words: [cholinesterase inhibitor, acetylcholinesterase inhibitor], of: [donepezil, rivastigmine,
    galantamine, pyridostigmine]}
  hrt: {name: Hormone replacement therapy, words: [hrt, hormone replacement therapy, menopausal hormone therapy], of: [estradiol, conjugated estrogens,
    tibolone], see: [estrogen, progesterone, dydrogesterone, testosterone, ospemifene]}
  hormone_therapy: {name: Hormone therapy, words: [hormone therapy, hormonal therapy, endocrine therapy, hormone treatment], of: [aromatase_inhibitor,
    estrogen, tamoxifen, leuprolide, goserelin, bicalutamide, testosterone, progesterone, triptorelin, degarelix, enzalutamide, abiraterone, apalutamide,
    darolutamide, fulvestrant, tibolone, dydrogesterone], see: [contraceptive, cyproterone, ospemifene]}
  sedative: {name: Sedative, words: [sedative, sedating med, sedating medication], of: [benzodiazepine, hypnotic],
    see: [opioid, barbiturate, muscle_relaxant, antipsychotic, gabapentin, pregabalin, trazodone, mirtazapine, diphenhydramine, doxylamine, hydroxyzine]}
  antiretroviral: {name: Antiretroviral, for: [hiv], words: [antiretroviral, antiretroviral therapy, art, haart, arv, hiv regimen, art regimen],
    atc: [J05AG, J05AJ, J05AR], see: [ritonavir]}
  antiparkinsonian: {name: Parkinson's drug, for: [parkinson's, parkinson's disease], words: [antiparkinsonian, dopaminergic],
    of: [levodopa, pramipexole, ropinirole, rotigotine, selegiline, rasagiline, entacapone, amantadine, trihexyphenidyl, opicapone, safinamide, apomorphine],
    see: [procyclidine, benztropine, cabergoline, bromocriptine]}
  prostate_drug: {name: Prostate drug, named-for: [prostate], for: [his prostate, bph, enlarged prostate], words: [], of: [tamsulosin, alfuzosin, silodosin,
    terazosin, finasteride, dutasteride],
    see: [doxazosin, tadalafil, leuprolide, prazosin, goserelin, triptorelin, degarelix, bicalutamide, enzalutamide, abiraterone, apalutamide, darolutamide]}
  pred: {name: Prednisone or prednisolone, words: [pred], of: [prednisone, prednisolone]}
  bladder_drug: {name: Bladder drug, for: [overactive bladder], words: [], of: [oxybutynin, solifenacin, tolterodine, trospium, mirabegron, fesoterodine,
    darifenacin, propiverine, vibegron], see: [desmopressin]}
  airway_drug: {name: Asthma or COPD drug, named-for: [asthma, copd], words: [], of: [inhaler, bronchodilator, inhaled_corticosteroid, montelukast,
    theophylline, zafirlukast], see: [prednisone, prednisolone, omalizumab, dupilumab, roflumilast, mepolizumab, benralizumab, tezepelumab, carbocisteine,
    sodium cromoglicate]}
  glaucoma_drug: {name: Glaucoma drug, for: [glaucoma], words: [], of: [latanoprost, bimatoprost, brimonidine, dorzolamide, timolol, travoprost, tafluprost,
    brinzolamide, levobunolol], see: [acetazolamide, betaxolol]}
  adhd_drug: {name: ADHD drug, for: [adhd], words: [], of: [methylphenidate, dexmethylphenidate, amphetamine, dextroamphetamine, lisdexamfetamine,
    atomoxetine, guanfacine, viloxazine], see: [clonidine, bupropion]}
  dmard: {name: DMARD, for: [rheumatoid arthritis], words: [dmard], of: [methotrexate, leflunomide, sulfasalazine, hydroxychloroquine, adalimumab, etanercept,
    infliximab, certolizumab, golimumab, tocilizumab, abatacept, tofacitinib, baricitinib, upadacitinib, sarilumab, anakinra, filgotinib], see: [rituximab,
    azathioprine, prednisone, prednisolone, apremilast, secukinumab, ixekizumab, bimekizumab, ustekinumab, guselkumab, risankizumab, mycophenolate,
    cyclosporine]}
  mood_stabilizer: {name: Mood stabilizer, for: [bipolar, bipolar disorder], words: [mood stabilizer, mood stabiliser], of: [lithium, valproate, lamotrigine, carbamazepine],
    see: [antipsychotic]}
  prostate_cancer_drug: {name: Prostate cancer drug, named-for: [prostate cancer], for: [his prostate cancer], words: [],
    of: [leuprolide, goserelin, bicalutamide, enzalutamide, abiraterone, triptorelin, degarelix, apalutamide, darolutamide], see: [chemotherapy, cyproterone]}
  antacid: {name: Antacid, words: [antacid], charted: [gaviscon, peptac, acidex, maalox, mylanta], see: [calcium carbonate, acid_reducer]}
  dopamine_agonist: {name: Dopamine agonist, words: [dopamine agonist, dopamine receptor agonist], of: [pramipexole, ropinirole, rotigotine, apomorphine,
    cabergoline, bromocriptine, quinagolide]}
  mao_b_inhibitor: {name: MAO-B inhibitor, words: [mao b inhibitor], of: [selegiline, rasagiline, safinamide]}
  comt_inhibitor: {name: COMT inhibitor, words: [comt inhibitor], of: [entacapone, opicapone]}
  gabapentinoid: {name: Gabapentinoid, words: [gabapentinoid], of: [gabapentin, pregabalin]}
  z_drug: {name: Z-drug, words: [z drug], of: [zolpidem, zopiclone, eszopiclone, zaleplon]}
  cgrp_antagonist: {name: CGRP antagonist, words: [cgrp antagonist, cgrp inhibitor, cgrp blocker, anti cgrp], of: [erenumab, galcanezumab, fremanezumab,
    eptinezumab, rimegepant, ubrogepant, atogepant, zavegepant]}
  migraine_preventive: {name: Migraine preventive, words: [migraine preventive, migraine preventative, migraine preventer, migraine prevention,
    migraine prophylaxis], for: [migraine prevention, migraine prophylaxis], of: [erenumab, galcanezumab, fremanezumab, eptinezumab, atogepant, pizotifen,
    flunarizine], see: [beta_blocker, tricyclic, topiramate, valproate, candesartan, venlafaxine, rimegepant, verapamil, gabapentin]}
  rescue_drug: {name: Rescue medication, words: [rescue medication, rescue med, rescue medicine], of: [saba], see: [formoterol, ipratropium, triptan,
    rimegepant, ubrogepant, zavegepant, lasmiditan, benzodiazepine, epinephrine, glucagon, nitroglycerin, naloxone, dihydroergotamine]}
  lmwh: {name: Low molecular weight heparin, words: [low molecular weight heparin, lmwh], of: [enoxaparin, dalteparin, tinzaparin, nadroparin], see: [heparin,
    fondaparinux]}
  p2y12_inhibitor: {name: P2Y12 inhibitor, words: [p2y12 inhibitor, p2y12], of: [clopidogrel, prasugrel, ticagrelor]}
  pcsk9_inhibitor: {name: PCSK9 inhibitor, words: [pcsk9 inhibitor, pcsk9], of: [evolocumab, alirocumab, inclisiran]}
  bile_acid_sequestrant: {name: Bile acid sequestrant, words: [bile acid sequestrant, bile acid binder], of: [cholestyramine, colesevelam, colestipol]}
  arni: {name: ARNI, words: [arni, neprilysin inhibitor], of: [sacubitril]}
  thiazolidinedione: {name: Thiazolidinedione, words: [thiazolidinedione, glitazone, tzd], of: [pioglitazone, rosiglitazone]}
  cox2_inhibitor: {name: COX-2 inhibitor, words: [cox 2 inhibitor, coxib], of: [celecoxib, etoricoxib], see: [meloxicam, etodolac]}
  tnf_inhibitor: {name: TNF inhibitor, words: [tnf inhibitor, anti tnf, tnf blocker, tnf alpha inhibitor, tnfi], of: [adalimumab, etanercept, infliximab,
    certolizumab, golimumab]}
  jak_inhibitor: {name: JAK inhibitor, words: [jak inhibitor, janus kinase inhibitor], of: [tofacitinib, baricitinib, upadacitinib, filgotinib, abrocitinib]}
  aminosalicylate: {name: Aminosalicylate, words: [aminosalicylate], of: [mesalamine, sulfasalazine, balsalazide, olsalazine]}
  thiopurine: {name: Thiopurine, words: [thiopurine], of: [azathioprine, mercaptopurine]}
  urate_lowering: {name: Urate-lowering drug, words: [urate lowering drug, urate lowering therapy], of: [allopurinol, febuxostat, probenecid]}
  reductase_inhibitor: {name: 5-alpha reductase inhibitor, words: ["5 alpha reductase inhibitor"], of: [finasteride, dutasteride]}
  antispasmodic: {name: Antispasmodic, words: [antispasmodic], of: [mebeverine, dicyclomine, hyoscine butylbromide, alverine, peppermint oil, hyoscyamine],
    see: [muscle_relaxant, oxybutynin, solifenacin, tolterodine, trospium, fesoterodine, darifenacin, propiverine]}
  retinoid: {name: Retinoid, words: [retinoid], of: [tretinoin, isotretinoin, adapalene, tazarotene, acitretin]}
  decongestant: {name: Decongestant, words: [decongestant], of: [pseudoephedrine, xylometazoline, oxymetazoline, phenylephrine]}
  smoking_cessation_drug: {name: Smoking cessation drug, words: [smoking cessation drug, smoking cessation med, smoking cessation medication,
    smoking cessation aid], of: [varenicline, nicotine], see: [bupropion, nortriptyline]}
  vitamin_b12: {name: Vitamin B12, words: [vitamin b12, b12], of: [cyanocobalamin, hydroxocobalamin]}
  basal_insulin: {name: Basal insulin, words: [basal insulin, background insulin], of: [insulin glargine, insulin detemir, insulin degludec,
    insulin isophane], see: [insulin]}
  mealtime_insulin: {name: Mealtime insulin, words: [mealtime insulin, prandial insulin, bolus insulin], of: [insulin lispro, insulin aspart,
    insulin glulisine], see: [insulin]}
  anxiolytic: {name: Anxiolytic, words: [anxiolytic], of: [buspirone, benzodiazepine], see: [antidepressant, hydroxyzine, propranolol, pregabalin,
    gabapentin]}
  anticholinergic: {name: Anticholinergic, words: [anticholinergic, antimuscarinic], of: [oxybutynin, solifenacin, tolterodine, trospium, fesoterodine,
    darifenacin, propiverine, benztropine, trihexyphenidyl, procyclidine, dicyclomine, hyoscyamine, hyoscine butylbromide, scopolamine, ipratropium, lama],
    see: [tricyclic, antihistamine, antipsychotic, muscle_relaxant, paroxetine, amantadine, disopyramide]}
  controlled_substance: {name: Controlled substance, words: [controlled substance], of: [opioid, benzodiazepine, stimulant, zolpidem, zopiclone, eszopiclone,
    zaleplon, phenobarbital, pregabalin, testosterone, phentermine, esketamine], see: [gabapentin, hypnotic, barbiturate, carisoprodol, lacosamide,
    brivaracetam, perampanel, cenobamate, lasmiditan, zuranolone, pseudoephedrine]}
  atypical_antipsychotic: {name: Atypical antipsychotic, words: [atypical antipsychotic, second generation antipsychotic], of: [quetiapine, olanzapine,
    risperidone, aripiprazole, clozapine, ziprasidone, lurasidone, paliperidone, cariprazine, brexpiprazole, amisulpride, asenapine, lumateperone,
    iloperidone], see: [antipsychotic]}
  leukotriene_antagonist: {name: Leukotriene receptor antagonist, words: [leukotriene receptor antagonist, leukotriene antagonist, ltra], of: [montelukast,
    zafirlukast]}
  progestin: {name: Progestin, words: [progestin, progestogen], of: [levonorgestrel, norethindrone, etonogestrel, desogestrel, drospirenone, norgestimate,
    norelgestromin, medroxyprogesterone, dienogest, gestodene, norgestrel, dydrogesterone, progesterone], see: [contraceptive, cyproterone, tibolone,
    estrogen]}

forms:
  oral: [tablet, tab, oral, syrup, entocort, uceris, stromectol, daxas, daliresp, opill, norgeston, microlut, noriday, cerelle, azalia, zelleta, feanolla,
    desomono, slinda, ovranette, rigevidon, ovreena, levlen, alesse, aviane, logynon, levest, maexeni, triquilar, seasonale, monofeme, femme tab, marvelon,
    marviol, mercilon, gedarel, yasminelle, yacella, dretine, femodene, femodette, millinette, minulet, cilest, cilique, lizinna, estarylla, tri cyclen,
    brevinor, norimin, brevicon, dianette, co cyprindiol]
  inhaled: [inhaler, inhalation, inhaled, hfa, diskus, nebulizer, flovent, flixotide, arnuity, pulmicort, qvar, asmanex, alvesco, becotide, beclazone,
    becloforte, soprobec, kelhale, sirdupla, airflusal, sereflo, combisal, airduo, pavtide, flutiform, duoresp, fobumix, bufomix, vannair, breyna, trixeo,
    airsupra, luforbec, bibecfo, trimbow, zenhale, atectura, enerzair, ultibro, duaklir, brimica, bevespi, inspiolto, duolin, ipramol, evohaler, accuhaler,
    turbohaler, turbuhaler, ellipta, respimat, handihaler, breezhaler, easyhaler, autohaler, genuair, nexthaler, spiromax, rapihaler, twisthaler, flexhaler,
    redihaler, respiclick, pressair, aerosphere, nebule, respule, easi breathe, nebuliser, clenil]
  nasal: [nasal, nose, flonase, flixonase, nasonex, nasacort, rhinocort, beconase, qnasl, dymista, xhance, astelin, rhinolast, azep]
  skin: [cream, ointment, topical, lotion, elocon, cutivate, protopic, etoflam, loceryl, curanail, penlac, loprox, jublia, lyclear, elimite, soolantra,
    eumovate, dovonex, daivonex, elidel, tazorac, zorac, skinoren, finacea, aldara, zyclara, ibugel, ibuleve, pennsaid, rozex, anabact, dalacin t, zindaclin,
    hydrocortisyl, dermaid, locoid, diprosone, betacap, bettamousse, betaderm, eleuphrat, antroquoril, betnovate rd, etrivex, clobex, clobaderm, oestrogel,
    estrogel, sandrena, divigel, lenzetto, tostran, testavan, testim, fucibet, fucicort, fucidin h, daktacort, micreme h, canesten hc, hydrozole, lotriderm,
    lotrisone, dovobet, daivobet, enstilar, taclonex, wynzora, diprosalic, betnovate n, trimovate, epiduo, tactupump, duac, benzaclin, clindoxyl, treclin,
    acnatac, betnovate, dermovate]
  patch: [patch, transdermal, xulane, twirla, lidoderm, duragesic, butrans, sancuso, nitro dur, transiderm nitro, minitran, matrifen, mezolar, fencino,
    norspan, transtec, butec, daytrana, estradot, evorel, estraderm, kentera, oxytrol, androderm, versatis, ralvo, evra, zafemy, durogesic]
  eye: [ophthalmic, eye, timoptic, timoptol, restasis, fucithalmic, chlorsig, lotemax, zaditor, opticrom, betagan, celluvisc, viscotears, xiidra, acular,
    azyter, exocin, ocuflox, vigamox, pred forte, pred mild, maxidex, optilast, opatanol, patanol, tobradex, cosopt, combigan, xalacom, fixapost, ganfort,
    duotrav, azarga, simbrinza]
  injected: [injection, injectable, syringe, depo provera, depo, buvidal, sublocade, risperdal consta, okedi, abilify maintena, aristada, xeplion, trevicta,
    invega sustenna, invega trinza, depo medrone, depo medrol, solu medrone, solu medrol, solu cortef, sayana press, sayana, depo ralovera, metoject,
    nordimet, methofill, zlatal, otrexup, rasuvo, trexject, nebido, sustanon, reandron, delatestryl]
  implant: [implant, nexplanon, implanon, jadelle, implanon nxt]
  intrauterine: [intrauterine, iud, mirena, kyleena, liletta, skyla, jaydess, levosert, benilexa, ius, iucd]
  vaginal: [vaginal, nuvaring, gyno daktarin, vagirux, estring, imvexxy, yuvafem, eluryng, syreniring, pessary, vagifem]

drugs:
  atorvastatin: {classes: [statin, lipid_lowering], atc: [C10AA05], words: [lipitor, sortis, atorva, lorstat, storvas, aztor, atocor], in: [caduet, atozet, cadivast]}
  simvastatin: {classes: [statin, lipid_lowering], atc: [C10AA01], words: [zocor, simva, simvador], in: [vytorin, inegy]}
  rosuvastatin: {classes: [statin, lipid_lowering], atc: [C10AA07], words: [crestor, rosuva, rosuvas, rozavel], in: [rosuzet, suvezen]}
  pravastatin: {classes: [statin, lipid_lowering], atc: [C10AA03], words: [pravachol, lipostat]}
  lovastatin: {classes: [statin, lipid_lowering], atc: [C10AA02], words: [mevacor, altoprev]}
  fluvastatin: {classes: [statin, lipid_lowering], atc: [C10AA04], words: [lescol]}
  pitavastatin: {classes: [statin, lipid_lowering], atc: [C10AA08], words: [livalo]}
  fenofibrate: {classes: [fibrate, lipid_lowering], atc: [C10AB05], words: [tricor, lipantil, fenofibrat, lipidil, supralip]}
  fenofibric acid: {classes: [fibrate, lipid_lowering], words: [trilipix]}
  gemfibrozil: {classes: [fibrate, lipid_lowering], atc: [C10AB04], words: [lopid]}
  bezafibrate: {classes: [fibrate, lipid_lowering], atc: [C10AB02], words: [bezalip, bezafibrat]}
  ezetimibe: {classes: [lipid_lowering], atc: [C10AX09], words: [zetia, ezetrol, ezetimib], in: [vytorin, inegy, nexlizet, atozet, rosuzet, suvezen, nustendi]}
  evolocumab: {classes: [lipid_lowering], atc: [C10AX13], words: [repatha]}
  alirocumab: {classes: [lipid_lowering], atc: [C10AX14], words: [praluent]}
  inclisiran: {classes: [lipid_lowering], atc: [C10AX16], words: [leqvio]}
  bempedoic acid: {classes: [lipid_lowering], atc: [C10AX15], words: [nexletol, nilemdo], in: [nexlizet, nustendi]}
  cholestyramine: {classes: [lipid_lowering], atc: [C10AC01], words: [colestyramine, questran]}
  colesevelam: {classes: [lipid_lowering], atc: [C10AC04], words: [welchol, cholestagel, lodalis]}
  icosapent ethyl: {classes: [lipid_lowering], words: [vascepa, vazkepa]}
  niacin: {classes: [lipid_lowering], atc: [C10AD02], words: [nicotinic acid, niaspan]}
  metoprolol: {classes: [beta_blocker, antihypertensive], atc: [C07AB02], words: [lopressor, toprol, betaloc, beloc, metop, minax, lopresor, metocor,
    metolar, met xl]}
  atenolol: {classes: [beta_blocker, antihypertensive], atc: [C07AB03], words: [tenormin, atecor], in: [tenoretic, co tenidone, tenoret]}
  bisoprolol: {classes: [beta_blocker, antihypertensive], atc: [C07AB07], words: [zebeta, cardicor, concor], in: [ziac]}
  carvedilol: {classes: [beta_blocker, antihypertensive], atc: [C07AG02], words: [coreg, dilatrend, eucardic]}
  propranolol: {classes: [beta_blocker, antihypertensive], atc: [C07AA05], words: [inderal, deralin, bedranol, beta prograne]}
  nebivolol: {classes: [beta_blocker, antihypertensive], atc: [C07AB12], words: [bystolic, nebilet], in: [nebilet plus]}
  labetalol: {classes: [beta_blocker, antihypertensive], atc: [C07AG01], words: [trandate]}
  nadolol: {classes: [beta_blocker, antihypertensive], atc: [C07AA12], words: [corgard]}
  acebutolol: {classes: [beta_blocker, antihypertensive], atc: [C07AB04], words: [sectral]}
  pindolol: {classes: [beta_blocker, antihypertensive], atc: [C07AA03], words: [visken]}
  sotalol: {classes: [beta_blocker, antiarrhythmic], atc: [C07AA07], words: [betapace, sotacor, beta cardone]}
  timolol: {classes: [beta_blocker], atc: [C07AA06, S01ED01], words: [timoptic, timoptol], in: [cosopt, combigan, xalacom, fixapost, ganfort, duotrav, azarga]}
  betaxolol: {classes: [beta_blocker], atc: [C07AB05, S01ED02], words: [betoptic, kerlone]}
  lisinopril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA03], words: [zestril, prinivil], in: [zestoretic, carace plus, prinzide]}
  enalapril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA02], words: [vasotec, innovace, renitec], in: [vaseretic, innozide, renitec plus,
    co renitec, zan extra, lercaril]}
  ramipril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA05], words: [altace, tritace, delix, ramilo, ramace, cardace], in: [triapin, triasyn, altace hct]}
  benazepril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA07], words: [lotensin], in: [lotrel]}
  captopril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA01], words: [capoten]}
  perindopril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA04], words: [coversyl, aceon, coversyl arginine], in: [coversyl plus,
    coversyl arginine plus, coveram, acerycal, reaptan, viacoram, coverdine, triplixam]}
  quinapril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA06], words: [accupril, accupro], in: [accuretic]}
  fosinopril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA09], words: [monopril]}
  trandolapril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA10], words: [mavik, gopten], in: [tarka]}
  moexipril: {classes: [ace_inhibitor, antihypertensive], atc: [C09AA13], words: [univasc]}
  losartan: {classes: [arb, antihypertensive], atc: [C09CA01], words: [cozaar, losar, repace], in: [hyzaar, cozaar comp]}
  valsartan: {classes: [arb, antihypertensive], atc: [C09CA03], words: [diovan], in: [entresto, exforge, co diovan, diovan hct, exforge hct]}
  irbesartan: {classes: [arb, antihypertensive], atc: [C09CA04], words: [avapro, aprovel, karvea], in: [avalide, coaprovel, co aprovel, karvezide, avapro hct]}
  candesartan: {classes: [arb, antihypertensive], atc: [C09CA06], words: [atacand, amias], in: [atacand plus, atacand hct]}
  telmisartan: {classes: [arb, antihypertensive], atc: [C09CA07], words: [micardis, telma, telsartan], in: [micardis plus, micardisplus, micardis hct, twynsta]}
  olmesartan: {classes: [arb, antihypertensive], atc: [C09CA08], words: [benicar, olmetec, omesar], in: [azor, olmetec plus, omesar plus, benicar hct,
    sevikar, konverge, sevikar hct, konverge plus, tribenzor]}
  azilsartan: {classes: [arb, antihypertensive], atc: [C09CA09], words: [edarbi], in: [edarbyclor]}
  eprosartan: {classes: [arb, antihypertensive], atc: [C09CA02], words: [teveten], in: [teveten plus]}
  amlodipine: {classes: [calcium_channel_blocker, antihypertensive], atc: [C08CA01], words: [norvasc, istin, amlodipin, amlod, amlode,
    amloc, amlong, stamlo, amlodac], in: [caduet, lotrel,
    exforge, azor, cadivast, coveram, acerycal, reaptan, viacoram, coverdine, triplixam, exforge hct, twynsta, sevikar, konverge, sevikar hct, konverge plus,
    tribenzor]}
  nifedipine: {classes: [calcium_channel_blocker, antihypertensive], atc: [C08CA05], words: [procardia, adalat, nifedipin, coracten, adipine, adefin,
    nifedical, afeditab]}
  felodipine: {classes: [calcium_channel_blocker, antihypertensive], atc: [C08CA02], words: [plendil, felodipin], in: [triapin, triasyn]}
  lercanidipine: {classes: [calcium_channel_blocker, antihypertensive], atc: [C08CA13], words: [zanidip, lercanidipin], in: [zan extra, lercaril]}
  nicardipine: {classes: [calcium_channel_blocker, antihypertensive], atc: [C08CA04], words: [cardene]}
  nitrendipine: {classes: [calcium_channel_blocker, antihypertensive], atc: [C08CA08], words: [nitrendipin]}
  isradipine: {classes: [calcium_channel_blocker, antihypertensive], atc: [C08CA03], words: []}
  diltiazem: {classes: [calcium_channel_blocker, antihypertensive, antiarrhythmic], atc: [C08DB01], words: [cardizem, tiazac, cartia xt, tildiem, adizem,
    dilzem, slozem, angitil, viazem, zemtard, vasocardol]}
  verapamil: {classes: [calcium_channel_blocker, antihypertensive, antiarrhythmic], atc: [C08DA01], words: [calan, isoptin, verelan, securon, cordilox],
    in: [tarka]}
  doxazosin: {classes: [alpha_blocker, antihypertensive], atc: [C02CA04], words: [cardura, doxadura]}
  prazosin: {classes: [alpha_blocker, antihypertensive], atc: [C02CA01], words: [minipress]}
  terazosin: {classes: [alpha_blocker, antihypertensive], atc: [G04CA03], words: [hytrin]}
  tamsulosin: {classes: [alpha_blocker], atc: [G04CA02], words: [flomax, omnexel, omnic, flomaxtra, contiflo], in: [jalyn, combodart, duodart, vesomni]}
  alfuzosin: {classes: [alpha_blocker], atc: [G04CA01], words: [uroxatral, xatral]}
  silodosin: {classes: [alpha_blocker], atc: [G04CA04], words: [rapaflo, urorec]}
  clonidine: {classes: [antihypertensive], atc: [C02AC01], words: [catapres, clonidin, dixarit, kapvay]}
  hydralazine: {classes: [antihypertensive], atc: [C02DB02], words: [apresoline], in: [bidil]}
  methyldopa: {classes: [antihypertensive], atc: [C02AB01], words: [aldomet]}
  moxonidine: {classes: [antihypertensive], atc: [C02AC05], words: [physiotens, moxonidin]}
  aliskiren: {classes: [antihypertensive], atc: [C09XA02], words: [tekturna, rasilez]}
  hydrochlorothiazide: {classes: [thiazide, diuretic, antihypertensive],
    atc: [C03AA03],
    words: [hctz, microzide, hydrochlorothiazid, hydrochlorthiazide],
    in: [zestoretic, hyzaar, avalide, ziac, dyazide, maxzide, vaseretic, altace hct, carace plus, prinzide, innozide, renitec plus, co renitec, accuretic,
    inhibace plus, cozaar comp, co diovan, diovan hct, exforge hct, coaprovel, co aprovel, karvezide, avapro hct, atacand plus, atacand hct, micardis plus,
    micardisplus, micardis hct, olmetec plus, omesar plus, benicar hct, sevikar hct, konverge plus, tribenzor, teveten plus, nebilet plus, co amilozide,
    moduretic, moduret, aldactazide],
    charted: [hct]}
  chlorthalidone: {classes: [thiazide, diuretic, antihypertensive], atc: [C03BA04], words: [chlortalidone, chlortalidon, thalitone, hygroton], in: [tenoretic,
    co tenidone, tenoret, edarbyclor]}
  indapamide: {classes: [thiazide, diuretic, antihypertensive], atc: [C03BA11], words: [natrilix, indapamid, lozide], in: [coversyl plus,
    coversyl arginine plus, coverdine, triplixam]}
  bendroflumethiazide: {classes: [thiazide, diuretic, antihypertensive], atc: [C03AA01], words: [bendrofluazide, bfz, aprinox]}
  metolazone: {classes: [thiazide, diuretic, antihypertensive], atc: [C03BA08], words: [zaroxolyn]}
  chlorothiazide: {classes: [thiazide, diuretic, antihypertensive], atc: [C03AA04], words: [diuril]}
  furosemide: {classes: [loop_diuretic, diuretic, antihypertensive], atc: [C03CA01], words: [lasix, frusemide, furosemid, uremide], in: [co amilofruse, frumil]}
  bumetanide: {classes: [loop_diuretic, diuretic, antihypertensive], atc: [C03CA02], words: [bumex, burinex]}
  torsemide: {classes: [loop_diuretic, diuretic, antihypertensive], atc: [C03CA04], words: [torasemide, torasemid, demadex]}
  spironolactone: {classes: [potassium_sparing_diuretic, diuretic, antihypertensive, mra], atc: [C03DA01], words: [aldactone, spironolacton, spiro,
    spiractin], in: [aldactazide]}
  eplerenone: {classes: [potassium_sparing_diuretic, diuretic, antihypertensive, mra], atc: [C03DA04], words: [inspra, eplerenon]}
  amiloride: {classes: [potassium_sparing_diuretic, diuretic, antihypertensive], atc: [C03DB01], words: [midamor, amilorid], in: [co amilofruse, frumil,
    co amilozide, moduretic, moduret]}
  triamterene: {classes: [potassium_sparing_diuretic, diuretic, antihypertensive], atc: [C03DB02], words: [dyrenium, triamteren], in: [dyazide, maxzide]}
  finerenone: {classes: [mra], atc: [C03DA05], words: [kerendia]}
  nitroglycerin: {classes: [nitrate], atc: [C01DA02], words: [glyceryl trinitrate, gtn, nitrostat, nitrolingual, nitroglycerine, nitro, ntg, nitromin,
    nitro dur, transiderm nitro, minitran, glytrin]}
  isosorbide mononitrate: {classes: [nitrate], atc: [C01DA14], words: [imdur, ismn, elantan, monomax, isotard, duride, monodur]}
  isosorbide dinitrate: {classes: [nitrate], atc: [C01DA08], words: [isordil, isdn], in: [bidil]}
  amiodarone: {classes: [antiarrhythmic], atc: [C01BD01], words: [cordarone, pacerone, amiodaron]}
  dronedarone: {classes: [antiarrhythmic], atc: [C01BD07], words: [multaq]}
  flecainide: {classes: [antiarrhythmic], atc: [C01BC04], words: [tambocor, flecainid]}
  propafenone: {classes: [antiarrhythmic], atc: [C01BC03], words: [rythmol, propafenon]}
  dofetilide: {classes: [antiarrhythmic], atc: [C01BD04], words: [tikosyn]}
  digoxin: {classes: [antiarrhythmic], atc: [C01AA05], words: [lanoxin, dig, sigmaxin, toloxin]}
  warfarin: {classes: [anticoagulant, blood_thinner], atc: [B01AA03], words: [coumadin, jantoven, marevan, warfant]}
  phenprocoumon: {classes: [anticoagulant, blood_thinner], atc: [B01AA04], words: [marcumar, falithrom]}
  acenocoumarol: {classes: [anticoagulant, blood_thinner], atc: [B01AA07], words: [sintrom, sinthrome]}
  heparin: {classes: [anticoagulant, blood_thinner], atc: [B01AB01], words: []}
  enoxaparin: {classes: [anticoagulant, blood_thinner], atc: [B01AB05], words: [lovenox, clexane, inhixa, arovi]}
  dalteparin: {classes: [anticoagulant, blood_thinner], atc: [B01AB04], words: [fragmin]}
  tinzaparin: {classes: [anticoagulant, blood_thinner], atc: [B01AB10], words: [innohep]}
  nadroparin: {classes: [anticoagulant, blood_thinner], atc: [B01AB06], words: [fraxiparine]}
  fondaparinux: {classes: [anticoagulant, blood_thinner], atc: [B01AX05], words: [arixtra]}
  apixaban: {classes: [doac, anticoagulant, blood_thinner], atc: [B01AF02], words: [eliquis]}
  rivaroxaban: {classes: [doac, anticoagulant, blood_thinner], atc: [B01AF01], words: [xarelto]}
  edoxaban: {classes: [doac, anticoagulant, blood_thinner], atc: [B01AF03], words: [savaysa, lixiana]}
  dabigatran: {classes: [doac, anticoagulant, blood_thinner], atc: [B01AE07], words: [pradaxa]}
  aspirin: {classes: [antiplatelet, blood_thinner, nsaid, painkiller], atc: [B01AC06, N02BA01], words: [acetylsalicylic acid, ecotrin, acetylsalicylsäure,
    asa, baby aspirin, nu seals, nuseals, astrix, solprin, micropirin, aspirin e c, ecosprin, disprin, loprin], in: [aggrenox, excedrin, duoplavin, coplavix, duocover, asasantin,
    fiorinal]}
  clopidogrel: {classes: [antiplatelet, blood_thinner], atc: [B01AC04], words: [plavix, iscover, grepid, clopilet, deplatt], in: [duoplavin, coplavix, duocover]}
  prasugrel: {classes: [antiplatelet, blood_thinner], atc: [B01AC22], words: [effient, efient]}
  ticagrelor: {classes: [antiplatelet, blood_thinner], atc: [B01AC24], words: [brilinta, brilique]}
  dipyridamole: {classes: [antiplatelet, blood_thinner], atc: [B01AC07], words: [persantine, persantin], in: [aggrenox, asasantin]}
  cilostazol: {classes: [antiplatelet, blood_thinner], atc: [B01AC23], words: [pletal]}
  ibuprofen: {classes: [nsaid, painkiller], atc: [M01AE01], words: [advil, motrin, nurofen, brufen, ibugel, ibuleve, buplex, calprofen], in: [duexis,
    maxigesic, nuromol, combogesic, advil dual action, advil pm, nurofen plus]}
  naproxen: {classes: [nsaid, painkiller], atc: [M01AE02], words: [aleve, naprosyn, anaprox, naprogesic], in: [vimovo, treximet, suvexx]}
  diclofenac: {classes: [nsaid, painkiller], atc: [M01AB05], words: [voltaren, voltarol, cataflam, difene, diclac, dicloflex, diclomax, pennsaid,
    voveran],
    in: [arthrotec]}
  celecoxib: {classes: [nsaid, painkiller], atc: [M01AH01], words: [celebrex]}
  etoricoxib: {classes: [nsaid, painkiller], atc: [M01AH05], words: [arcoxia]}
  meloxicam: {classes: [nsaid, painkiller], atc: [M01AC06], words: [mobic]}
  indomethacin: {classes: [nsaid, painkiller], atc: [M01AB01], words: [indometacin, indocin, indocid]}
  ketorolac: {classes: [nsaid, painkiller], atc: [M01AB15], words: [toradol, acular]}
  etodolac: {classes: [nsaid, painkiller], atc: [M01AB08], words: [lodine]}
  nabumetone: {classes: [nsaid, painkiller], atc: [M01AX01], words: [relafen]}
  piroxicam: {classes: [nsaid, painkiller], atc: [M01AC01], words: [feldene]}
  ketoprofen: {classes: [nsaid, painkiller], atc: [M01AE03], words: [oruvail, orudis]}
  sulindac: {classes: [nsaid, painkiller], atc: [M01AB02], words: [clinoril]}
  mefenamic acid: {classes: [nsaid, painkiller], atc: [M01AG01], words: [ponstan, ponstel]}
  morphine: {classes: [opioid, painkiller], atc: [N02AA01], words: [ms contin, oramorph, morphin, mst continus, zomorph, sevredol, kapanol, kadian, m eslon,
    statex, morphgesic]}
  oxycodone: {classes: [opioid, painkiller], atc: [N02AA05], words: [oxycontin, roxicodone, oxynorm, oxycodon, endone, longtec, shortec, oxyneo, supeudol,
    xtampza], in: [percocet, endocet, targin, oxycocet, targinact]}
  hydrocodone: {classes: [opioid, painkiller], words: [hysingla, zohydro], in: [vicodin, norco, lortab, tussionex, hycodan]}
  hydromorphone: {classes: [opioid, painkiller], atc: [N02AA03], words: [dilaudid, hydromorphon, palladone, hydromorph contin, jurnista]}
  oxymorphone: {classes: [opioid, painkiller], words: [opana]}
  fentanyl: {classes: [opioid, painkiller], atc: [N02AB03], words: [duragesic, durogesic, matrifen, mezolar, fencino, abstral, actiq, effentora]}
  codeine: {classes: [opioid, painkiller], atc: [R05DA04], words: [codein], in: [co codamol, solpadol, kapake, zapain, panadeine, codalgin, cocodamol,
    tylenol with codeine, nurofen plus,
    "tylenol # 1", "tylenol # 2", "tylenol # 3", "tylenol # 4", tylenol no 1, tylenol no 2, tylenol no 3, tylenol no 4,
    solpadeine, tylex, mersyndol, syndol, prodeine, lenoltec, emtec, cheratussin, robitussin ac]}
  dihydrocodeine: {classes: [opioid, painkiller], atc: [N02AA08], words: [dhc continus], in: [co dydramol, remedeine, codydramol]}
  tramadol: {classes: [opioid, painkiller], atc: [N02AX02], words: [ultram, tramal, zydol, zamadol, tridural, maxitram], in: [ultracet, ixprim, tramacet,
    zaldiar]}
  tapentadol: {classes: [opioid, painkiller], atc: [N02AX06], words: [nucynta, palexia]}
  methadone: {classes: [opioid, painkiller], atc: [N07BC02], words: [dolophine, methadon, physeptone, metadol, methadose]}
  buprenorphine: {classes: [opioid, painkiller], atc: [N02AE01, N07BC01], words: [subutex, butrans, belbuca, buprenorphin, norspan, transtec, butec, temgesic,
    buvidal, sublocade, espranor], in: [suboxone, zubsolv]}
  meperidine: {classes: [opioid, painkiller], atc: [N02AB02], words: [pethidine, demerol]}
  tilidine: {classes: [opioid, painkiller], atc: [N02AX01], words: [tilidin]}
  alfentanil: {classes: [opioid, painkiller], atc: [N01AH02], words: []}
  sufentanil: {classes: [opioid, painkiller], atc: [N01AH03], words: []}
  remifentanil: {classes: [opioid, painkiller], atc: [N01AH06], words: []}
  acetaminophen: {classes: [painkiller],
    atc: [N02BE01],
    words: [paracetamol, tylenol, panadol, calpol, apap, paralief, panamax, paralink, panadol osteo, osteomol, crocin, dolo 650, panado],
    in: [percocet, endocet, vicodin, norco, lortab, co codamol, co dydramol, ultracet, excedrin, solpadol, kapake, zapain, panadeine, codalgin, cocodamol,
    tylenol with codeine, remedeine, codydramol, ixprim, tramacet, zaldiar, maxigesic, nuromol, combogesic, advil dual action, panadol extra, oxycocet,
    fioricet, esgic, robaxacet, paramax, tylenol pm, panadol night, paralief night, buscopan plus,
    "tylenol # 1", "tylenol # 2", "tylenol # 3", "tylenol # 4", tylenol no 1, tylenol no 2, tylenol no 3, tylenol no 4,
    solpadeine, tylex, mersyndol, syndol, prodeine, lenoltec, emtec]}
  metamizole: {classes: [painkiller], atc: [N02BB02], words: [metamizol, dipyrone, novalgin, novaminsulfon]}
  sumatriptan: {classes: [triptan], atc: [N02CC01], words: [imitrex, imigran], in: [treximet, suvexx]}
  rizatriptan: {classes: [triptan], atc: [N02CC04], words: [maxalt]}
  zolmitriptan: {classes: [triptan], atc: [N02CC03], words: [zomig]}
  eletriptan: {classes: [triptan], atc: [N02CC06], words: [relpax]}
  naratriptan: {classes: [triptan], atc: [N02CC02], words: [amerge, naramig]}
  cyclobenzaprine: {classes: [muscle_relaxant], atc: [M03BX08], words: [flexeril]}
  baclofen: {classes: [muscle_relaxant], atc: [M03BX01], words: [lioresal]}
  tizanidine: {classes: [muscle_relaxant], atc: [M03BX02], words: [zanaflex, tizanidin]}
  methocarbamol: {classes: [muscle_relaxant], atc: [M03BA03], words: [robaxin], in: [robaxacet]}
  carisoprodol: {classes: [muscle_relaxant], atc: [M03BA02], words: []}
  metformin: {classes: [antidiabetic], atc: [A10BA02], words: [glucophage, glumetza, fortamet, diabex, diaformin, metophage, sukkarto,
    glycomet, obimet, glyciphage], in: [janumet,
    synjardy, xigduo, jentadueto, eucreas, galvumet, komboglyze, kombiglyze, trajentamet, jardiamet, vokanamet, invokamet, vipdomet, kazano, competact,
    actoplus met, glucovance, trijardy]}
  pioglitazone: {classes: [antidiabetic], atc: [A10BG03], words: [actos, pioglitazon], in: [competact, actoplus met]}
  rosiglitazone: {classes: [antidiabetic], atc: [A10BG02], words: [avandia]}
  repaglinide: {classes: [antidiabetic], atc: [A10BX02], words: [prandin, novonorm, gluconorm]}
  acarbose: {classes: [antidiabetic], atc: [A10BF01], words: [precose, glucobay]}
  insulin glargine: {classes: [insulin, antidiabetic], atc: [A10AE04], words: [glargine, lantus, basaglar, toujeo, semglee, insulin glargin, abasaglar,
    optisulin, rezvoglar], in: [soliqua, suliqua]}
  insulin detemir: {classes: [insulin, antidiabetic], atc: [A10AE05], words: [detemir, levemir]}
  insulin degludec: {classes: [insulin, antidiabetic], atc: [A10AE06], words: [degludec, tresiba], in: [xultophy, ryzodeg]}
  insulin lispro: {classes: [insulin, antidiabetic], atc: [A10AB04], words: [lispro, humalog, admelog, lyumjev]}
  insulin aspart: {classes: [insulin, antidiabetic], atc: [A10AB05], words: [aspart, novolog, novorapid, fiasp, trurapi, novomix], in: [ryzodeg]}
  insulin glulisine: {classes: [insulin, antidiabetic], atc: [A10AB06], words: [glulisine, apidra]}
  insulin isophane: {classes: [insulin, antidiabetic], atc: [A10AC01], words: [nph insulin, isophane insulin, humulin n, novolin n, insulatard, humulin i,
    protaphane, insuman basal], in: [humulin m3, mixtard]}
  insulin human: {classes: [insulin, antidiabetic], atc: [A10AB01], words: [human insulin, regular insulin, insulin regular, humulin, novolin, actrapid,
    humaninsulin, humulin s, insuman rapid], in: [humulin m3, mixtard]}
  glipizide: {classes: [sulfonylurea, antidiabetic], atc: [A10BB07], words: [glucotrol, minidiab, minodiab]}
  glimepiride: {classes: [sulfonylurea, antidiabetic], atc: [A10BB12], words: [amaryl, glimepirid]}
  glyburide: {classes: [sulfonylurea, antidiabetic], atc: [A10BB01], words: [glibenclamide, glibenclamid, diabeta, glynase, daonil], in: [glucovance]}
  gliclazide: {classes: [sulfonylurea, antidiabetic], atc: [A10BB09], words: [diamicron, gliclazid, diaclide, glyade, zicron]}
  tolbutamide: {classes: [sulfonylurea, antidiabetic], atc: [A10BB03], words: []}
  empagliflozin: {classes: [sglt2_inhibitor, antidiabetic], atc: [A10BK03], words: [jardiance], in: [synjardy, glyxambi, jardiamet, trijardy]}
  dapagliflozin: {classes: [sglt2_inhibitor, antidiabetic], atc: [A10BK01], words: [farxiga, forxiga], in: [xigduo, qtern]}
  canagliflozin: {classes: [sglt2_inhibitor, antidiabetic], atc: [A10BK02], words: [invokana], in: [vokanamet, invokamet]}
  ertugliflozin: {classes: [sglt2_inhibitor, antidiabetic], atc: [A10BK04], words: [steglatro]}
  semaglutide: {classes: [glp1_agonist, antidiabetic], atc: [A10BJ06], words: [ozempic, wegovy, rybelsus, semaglutid]}
  liraglutide: {classes: [glp1_agonist, antidiabetic], atc: [A10BJ02], words: [victoza, saxenda, liraglutid], in: [xultophy]}
  dulaglutide: {classes: [glp1_agonist, antidiabetic], atc: [A10BJ05], words: [trulicity, dulaglutid]}
  exenatide: {classes: [glp1_agonist, antidiabetic], atc: [A10BJ01], words: [byetta, bydureon]}
  lixisenatide: {classes: [glp1_agonist, antidiabetic], atc: [A10BJ03], words: [lyxumia, adlyxin], in: [soliqua, suliqua]}
  tirzepatide: {classes: [glp1_agonist, antidiabetic], atc: [A10BX16], words: [mounjaro, zepbound, tirzepatid]}
  sitagliptin: {classes: [dpp4_inhibitor, antidiabetic], atc: [A10BH01], words: [januvia], in: [janumet]}
  linagliptin: {classes: [dpp4_inhibitor, antidiabetic], atc: [A10BH05], words: [tradjenta, trajenta], in: [jentadueto, glyxambi, trajentamet, trijardy]}
  saxagliptin: {classes: [dpp4_inhibitor, antidiabetic], atc: [A10BH03], words: [onglyza], in: [komboglyze, kombiglyze, qtern]}
  alogliptin: {classes: [dpp4_inhibitor, antidiabetic], atc: [A10BH04], words: [nesina, vipidia], in: [vipdomet, kazano]}
  vildagliptin: {classes: [dpp4_inhibitor, antidiabetic], atc: [A10BH02], words: [galvus], in: [eucreas, galvumet]}
  sertraline: {classes: [ssri, antidepressant], atc: [N06AB06], words: [zoloft, lustral, sertralin, serlan, setrona]}
  fluoxetine: {classes: [ssri, antidepressant], atc: [N06AB03], words: [prozac, fluoxetin, lovan, prozamel, sarafem], in: [symbyax]}
  citalopram: {classes: [ssri, antidepressant], atc: [N06AB04], words: [celexa, cipramil, ciprager]}
  escitalopram: {classes: [ssri, antidepressant], atc: [N06AB10], words: [lexapro, cipralex, esipram, esciprex, loxalate, nexito]}
  paroxetine: {classes: [ssri, antidepressant], atc: [N06AB05], words: [paxil, seroxat, paroxetin, aropax]}
  fluvoxamine: {classes: [ssri, antidepressant], atc: [N06AB08], words: [luvox, faverin]}
  venlafaxine: {classes: [snri, antidepressant], atc: [N06AX16], words: [effexor, efexor, venlafaxin, enlafax, vensir, venlalic]}
  desvenlafaxine: {classes: [snri, antidepressant], atc: [N06AX23], words: [pristiq]}
  duloxetine: {classes: [snri, antidepressant], atc: [N06AX21], words: [cymbalta, duloxetin, yentreve]}
  amitriptyline: {classes: [tricyclic, antidepressant], atc: [N06AA09], words: [elavil, amitriptylin, endep, tryptizol, trepiline]}
  nortriptyline: {classes: [tricyclic, antidepressant], atc: [N06AA10], words: [pamelor, nortriptylin, allegron, aventyl, norpress]}
  imipramine: {classes: [tricyclic, antidepressant], atc: [N06AA02], words: [tofranil]}
  clomipramine: {classes: [tricyclic, antidepressant], atc: [N06AA04], words: [anafranil]}
  doxepin: {classes: [tricyclic, antidepressant], atc: [N06AA12], words: [sinequan, silenor, deptran]}
  desipramine: {classes: [tricyclic, antidepressant], atc: [N06AA01], words: [norpramin]}
  bupropion: {classes: [antidepressant], atc: [N06AX12], words: [wellbutrin, zyban, aplenzin, forfivo, budeprion], in: [contrave, mysimba, auvelity]}
  mirtazapine: {classes: [antidepressant], atc: [N06AX11], words: [remeron, mirtazapin, zispin, axit]}
  trazodone: {classes: [antidepressant], atc: [N06AX05], words: [desyrel, trazodon, molipaxin]}
  vortioxetine: {classes: [antidepressant], atc: [N06AX26], words: [trintellix, brintellix]}
  vilazodone: {classes: [antidepressant], atc: [N06AX24], words: [viibryd]}
  phenelzine: {classes: [maoi, antidepressant], atc: [N06AF03], words: [nardil]}
  tranylcypromine: {classes: [maoi, antidepressant], atc: [N06AF04], words: [parnate]}
  moclobemide: {classes: [maoi, antidepressant], atc: [N06AG02], words: [manerix, aurorix]}
  selegiline: {classes: [maoi], atc: [N04BD01], words: [eldepryl, emsam]}
  rasagiline: {classes: [maoi], atc: [N04BD02], words: [azilect]}
  diazepam: {classes: [benzodiazepine], atc: [N05BA01], words: [valium, anxicalm, antenex, stesolid, diastat, valtoco]}
  lorazepam: {classes: [benzodiazepine], atc: [N05BA06], words: [ativan, tavor]}
  alprazolam: {classes: [benzodiazepine], atc: [N05BA12], words: [xanax, gerax]}
  clonazepam: {classes: [benzodiazepine, anticonvulsant], atc: [N03AE01], words: [klonopin, rivotril, paxam]}
  oxazepam: {classes: [benzodiazepine], atc: [N05BA04], words: [serax, serepax, alepam]}
  temazepam: {classes: [benzodiazepine, hypnotic], atc: [N05CD07], words: [restoril, normison, temaze, nortem]}
  triazolam: {classes: [benzodiazepine, hypnotic], atc: [N05CD05], words: [halcion]}
  nitrazepam: {classes: [benzodiazepine, hypnotic], atc: [N05CD02], words: [mogadon]}
  midazolam: {classes: [benzodiazepine], atc: [N05CD08], words: [dormicum, buccolam, epistatus, hypnovel, nayzilam]}
  chlordiazepoxide: {classes: [benzodiazepine], atc: [N05BA02], words: [librium]}
  bromazepam: {classes: [benzodiazepine], atc: [N05BA08], words: [lexotanil, lexotan, lectopam]}
  clobazam: {classes: [benzodiazepine, anticonvulsant], atc: [N05BA09], words: [onfi, frisium]}
  zolpidem: {classes: [hypnotic], atc: [N05CF02], words: [ambien, stilnox, stilnoct, sublinox, zolnod]}
  zopiclone: {classes: [hypnotic], atc: [N05CF01], words: [zimovane, imovane, zopiclon, zileze, zimoclone, imrest]}
  eszopiclone: {classes: [hypnotic], atc: [N05CF04], words: [lunesta]}
  zaleplon: {classes: [hypnotic], atc: [N05CF03], words: []}
  melatonin: {classes: [hypnotic], atc: [N05CH01], words: [circadin, slenyto, adaflex]}
  ramelteon: {classes: [hypnotic], atc: [N05CH02], words: [rozerem]}
  suvorexant: {classes: [hypnotic], words: [belsomra]}
  quetiapine: {classes: [antipsychotic], atc: [N05AH04], words: [seroquel, quetiapin, biquelle, sondate]}
  olanzapine: {classes: [antipsychotic], atc: [N05AH03], words: [zyprexa, olanzapin, zypadhera, zypine], in: [symbyax]}
  risperidone: {classes: [antipsychotic], atc: [N05AX08], words: [risperdal, risperidon, risperdal consta, okedi]}
  aripiprazole: {classes: [antipsychotic], atc: [N05AX12], words: [abilify, aripiprazol, abilify maintena, aristada]}
  haloperidol: {classes: [antipsychotic], atc: [N05AD01], words: [haldol, serenace]}
  clozapine: {classes: [antipsychotic], atc: [N05AH02], words: [clozaril, clozapin, clopine, denzapine, zaponex]}
  ziprasidone: {classes: [antipsychotic], atc: [N05AE04], words: [geodon, zeldox]}
  lurasidone: {classes: [antipsychotic], atc: [N05AE05], words: [latuda]}
  paliperidone: {classes: [antipsychotic], atc: [N05AX13], words: [invega, xeplion, trevicta, invega sustenna, invega trinza]}
  chlorpromazine: {classes: [antipsychotic], atc: [N05AA01], words: [thorazine, largactil]}
  cariprazine: {classes: [antipsychotic], atc: [N05AX15], words: [vraylar, reagila]}
  brexpiprazole: {classes: [antipsychotic], atc: [N05AX16], words: [rexulti]}
  amisulpride: {classes: [antipsychotic], atc: [N05AL05], words: [solian]}
  gabapentin: {classes: [anticonvulsant], atc: [N03AX12, N02BF01], words: [neurontin, gaba pentin, gralise, nupentin]}
  pregabalin: {classes: [anticonvulsant], atc: [N03AX16, N02BF02], words: [lyrica, alzain, axalid]}
  levetiracetam: {classes: [anticonvulsant], atc: [N03AX14], words: [keppra, levipil]}
  lamotrigine: {classes: [anticonvulsant], atc: [N03AX09], words: [lamictal, lamotrigin]}
  valproate: {classes: [anticonvulsant], atc: [N03AG01], words: [valproic acid, divalproex, depakote, epilim, valproat, valproinsäure, epival, depakene,
    episenta, valpro, epilim chrono]}
  carbamazepine: {classes: [anticonvulsant], atc: [N03AF01], words: [tegretol, carbamazepin]}
  oxcarbazepine: {classes: [anticonvulsant], atc: [N03AF02], words: [trileptal, oxtellar]}
  phenytoin: {classes: [anticonvulsant], atc: [N03AB02], words: [dilantin, epanutin]}
  topiramate: {classes: [anticonvulsant], atc: [N03AX11], words: [topamax, topiramat, trokendi, qudexy], in: [qsymia]}
  lacosamide: {classes: [anticonvulsant], atc: [N03AX18], words: [vimpat]}
  phenobarbital: {classes: [anticonvulsant, barbiturate], atc: [N03AA02], words: [phenobarbitone]}
  primidone: {classes: [anticonvulsant, barbiturate], atc: [N03AA03], words: [mysoline]}
  zonisamide: {classes: [anticonvulsant], atc: [N03AX15], words: [zonegran]}
  methylphenidate: {classes: [stimulant], atc: [N06BA04], words: [ritalin, concerta, medikinet, methylphenidat, equasym, xaggitin, delmosart, xenidate,
    biphentin, rubifen, foquest, daytrana, quillivant, metadate, jornay, quillichew, aptensio, cotempla, methylin]}
  dexmethylphenidate: {classes: [stimulant], atc: [N06BA11], words: [focalin]}
  amphetamine: {classes: [stimulant], atc: [N06BA01], words: [amfetamine, evekeo, adzenys, dyanavel], in: [adderall, mydayis]}
  dextroamphetamine: {classes: [stimulant], atc: [N06BA02], words: [dexamfetamine, dexedrine, dexamphetamine, amfexa, zenzedi], in: [adderall, mydayis]}
  lisdexamfetamine: {classes: [stimulant], atc: [N06BA12], words: [vyvanse, elvanse, tyvense]}
  modafinil: {classes: [stimulant], atc: [N06BA07], words: [provigil, modavigil, alertec]}
  donepezil: {classes: [antidementia], atc: [N06DA02], words: [aricept], in: [namzaric]}
  rivastigmine: {classes: [antidementia], atc: [N06DA03], words: [exelon, rivastigmin]}
  galantamine: {classes: [antidementia], atc: [N06DA04], words: [razadyne, reminyl, galantamin]}
  memantine: {classes: [antidementia], atc: [N06DX01], words: [namenda, ebixa, memantin], in: [namzaric]}
  omeprazole: {classes: [ppi, acid_reducer], atc: [A02BC01], words: [prilosec, losec, omeprazol, lopraz, romep, acimax, mepradec, omez]}
  esomeprazole: {classes: [ppi, acid_reducer], atc: [A02BC05], words: [nexium, esomeprazol, nexazole, emozul], in: [vimovo]}
  pantoprazole: {classes: [ppi, acid_reducer], atc: [A02BC02], words: [protonix, pantoprazol, pantozol, somac, pantoloc, pantup, salpraz,
    pantocid, pantodac], charted: [protium]}
  lansoprazole: {classes: [ppi, acid_reducer], atc: [A02BC03], words: [prevacid, zoton, lansoprazol, zoton fastab]}
  rabeprazole: {classes: [ppi, acid_reducer], atc: [A02BC04], words: [aciphex, pariet]}
  dexlansoprazole: {classes: [ppi, acid_reducer], atc: [A02BC06], words: [dexilant]}
  famotidine: {classes: [h2_blocker, acid_reducer], atc: [A02BA03], words: [pepcid, famotidin], in: [duexis]}
  ranitidine: {classes: [h2_blocker, acid_reducer], atc: [A02BA02], words: [ranitidin]}
  cimetidine: {classes: [h2_blocker, acid_reducer], atc: [A02BA01], words: [tagamet]}
  nizatidine: {classes: [h2_blocker, acid_reducer], atc: [A02BA04], words: [axid]}
  ondansetron: {classes: [antiemetic], atc: [A04AA01], words: [zofran, setofilm, ondemet, emeset]}
  metoclopramide: {classes: [antiemetic], atc: [A03FA01], words: [reglan, maxolon, metoclopramid, metonia], in: [paramax]}
  prochlorperazine: {classes: [antiemetic, antipsychotic], atc: [N05AB04], words: [compazine, stemetil, buccastem]}
  domperidone: {classes: [antiemetic], atc: [A03FA03], words: [motilium, domperidon]}
  promethazine: {classes: [antiemetic, antihistamine], atc: [R06AD02], words: [phenergan, promethazin, avomine]}
  meclizine: {classes: [antiemetic, antihistamine], atc: [R06AE05], words: [meclozine, antivert]}
  polyethylene glycol: {classes: [laxative], atc: [A06AD15], words: [macrogol, miralax, movicol, peg 3350, laxido, cosmocol, molaxole, restoralax, lax a day,
    osmolax]}
  lactulose: {classes: [laxative], atc: [A06AD11], words: [duphalac, laxose, actilax, laevolac]}
  senna: {classes: [laxative], atc: [A06AB06], words: [sennosides, senokot], in: [coloxyl with senna, coloxyl and senna, laxsol, senokot s]}
  bisacodyl: {classes: [laxative], atc: [A06AB02], words: [dulcolax]}
  docusate: {classes: [laxative], atc: [A06AA02], words: [colace, dioctyl, docusol, coloxyl], in: [coloxyl with senna, coloxyl and senna, laxsol, senokot s]}
  psyllium: {classes: [laxative], atc: [A06AC01], words: [ispaghula, metamucil, fybogel, ispaghula husk, konsyl], in: [fybogel mebeverine]}
  amoxicillin: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CA04], words: [amoxil, amoxycillin, amox, amoxi, pinamox, alphamox, cilamox,
    novamoxin, oramox], in: [augmentin, co amoxiclav, clavulin, germentin, curam, clavamel, coamoxiclav, amoxiclav]}
  ampicillin: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CA01], words: [], in: [unasyn, co fluampicil]}
  penicillin v: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CE02], words: [phenoxymethylpenicillin, penicillin vk, pen vk, calvepen, kopen,
    cilicaine vk, pen v]}
  penicillin g: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CE01], words: [benzylpenicillin, bicillin]}
  flucloxacillin: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CF05], words: [floxapen, flucloxin, flopen, staphylex, fluclox],
    in: [co fluampicil]}
  dicloxacillin: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CF01], words: []}
  nafcillin: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CF06], words: []}
  oxacillin: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CF04], words: []}
  piperacillin: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CA12], words: [], in: [zosyn, tazocin]}
  pivmecillinam: {classes: [penicillin, beta_lactam, antibiotic], atc: [J01CA08], words: [selexid]}
  cephalexin: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DB01], words: [cefalexin, keflex, ibilex, ceporex]}
  cefadroxil: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DB05], words: [duricef]}
  cefazolin: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DB04], words: [ancef]}
  cefuroxime: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DC02], words: [ceftin, zinnat, cefuroxim]}
  cefaclor: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DC04], words: [ceclor, distaclor]}
  cefprozil: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DC10], words: [cefzil]}
  cefdinir: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DD15], words: [omnicef]}
  cefixime: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DD08], words: [suprax, taxim o, zifi]}
  cefpodoxime: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DD13], words: [vantin, cefpodoxim]}
  ceftriaxone: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DD04], words: [rocephin, ceftriaxon]}
  ceftazidime: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DD02], words: [fortaz]}
  cefepime: {classes: [cephalosporin, beta_lactam, antibiotic], atc: [J01DE01], words: [maxipime]}
  meropenem: {classes: [beta_lactam, antibiotic], atc: [J01DH02], words: [merrem]}
  ertapenem: {classes: [beta_lactam, antibiotic], atc: [J01DH03], words: [invanz]}
  aztreonam: {classes: [beta_lactam, antibiotic], atc: [J01DF01], words: [azactam]}
  sulfamethoxazole: {classes: [sulfonamide, antibiotic], atc: [J01EC01], words: [sulphamethoxazole, sulfamethoxazol], in: [bactrim, septra, septrin,
    co trimoxazole, cotrimoxazole, cotrimoxazol, tmp smx, resprim, sulfatrim, smx tmp, smz tmp, tmp smz]}
  sulfadiazine: {classes: [sulfonamide, antibiotic], atc: [J01EC02], words: [sulfadiazin]}
  sulfacetamide: {classes: [sulfonamide, antibiotic], atc: [S01AB04], words: []}
  azithromycin: {classes: [macrolide, antibiotic], atc: [J01FA10], words: [zithromax, z pak, zpak, azithro, azyter, azithral, azee]}
  clarithromycin: {classes: [macrolide, antibiotic], atc: [J01FA09], words: [biaxin, klacid, klaricid, klacid la, clonocid]}
  erythromycin: {classes: [macrolide, antibiotic], atc: [J01FA01], words: [erythrocin, erythroped, erymax, eryc, e mycin]}
  roxithromycin: {classes: [macrolide, antibiotic], atc: [J01FA06], words: [rulide]}
  ciprofloxacin: {classes: [fluoroquinolone, antibiotic], atc: [J01MA02], words: [cipro, ciproxin, ciloxan], in: [ciprodex, cilodex]}
  levofloxacin: {classes: [fluoroquinolone, antibiotic], atc: [J01MA12], words: [levaquin, tavanic]}
  moxifloxacin: {classes: [fluoroquinolone, antibiotic], atc: [J01MA14], words: [avelox, vigamox]}
  ofloxacin: {classes: [fluoroquinolone, antibiotic], atc: [J01MA01], words: [exocin, ocuflox, tarivid]}
  norfloxacin: {classes: [fluoroquinolone, antibiotic], atc: [J01MA06], words: []}
  doxycycline: {classes: [tetracycline, antibiotic], atc: [J01AA02], words: [vibramycin, doryx, doxycyclin, doxy, efracea, oracea, doxylin, doxine, by mycin]}
  minocycline: {classes: [tetracycline, antibiotic], atc: [J01AA08], words: [minocin, minomycin, solodyn]}
  tetracycline: {classes: [tetracycline, antibiotic], atc: [J01AA07], words: [tetracyclin]}
  lymecycline: {classes: [tetracycline, antibiotic], atc: [J01AA04], words: [tetralysal]}
  gentamicin: {classes: [aminoglycoside, antibiotic], atc: [J01GB03], words: []}
  tobramycin: {classes: [aminoglycoside, antibiotic], atc: [J01GB01], words: [tobrex], in: [tobradex]}
  neomycin: {classes: [aminoglycoside, antibiotic], atc: [J01GB05], words: [], in: [betnovate n, betnesol n]}
  trimethoprim: {classes: [antibiotic], atc: [J01EA01], words: [monotrim, alprim, triprim], in: [bactrim, septra, septrin, co trimoxazole, cotrimoxazole,
    cotrimoxazol, tmp smx, resprim, sulfatrim, smx tmp, smz tmp, tmp smz]}
  nitrofurantoin: {classes: [antibiotic], atc: [J01XE01], words: [macrobid, macrodantin, furadantin]}
  fosfomycin: {classes: [antibiotic], atc: [J01XX01], words: [monurol, monuril]}
  metronidazole: {classes: [antibiotic], atc: [J01XD01, P01AB01], words: [flagyl, metronidazol, rozex, metrogel, metrogyl, anabact]}
  clindamycin: {classes: [antibiotic], atc: [J01FF01], words: [cleocin, dalacin, dalacin c, dalacin t, zindaclin], in: [duac, benzaclin, clindoxyl, treclin,
    acnatac]}
  vancomycin: {classes: [antibiotic], atc: [J01XA01], words: [vancocin, vanc, vanco]}
  linezolid: {classes: [antibiotic], atc: [J01XX08], words: [zyvox]}
  rifampin: {classes: [antibiotic], atc: [J04AB02], words: [rifampicin, rifadin], in: [rifinah]}
  isoniazid: {classes: [antibiotic], atc: [J04AC01], words: [], in: [rifinah]}
  mupirocin: {classes: [antibiotic], atc: [D06AX09], words: [bactroban]}
  fluconazole: {classes: [antifungal], atc: [J02AC01], words: [diflucan, fluconazol]}
  itraconazole: {classes: [antifungal], atc: [J02AC02], words: [sporanox]}
  ketoconazole: {classes: [antifungal], atc: [D01AC08], words: [nizoral]}
  terbinafine: {classes: [antifungal], atc: [D01BA02, D01AE15], words: [terbinafin]}
  clotrimazole: {classes: [antifungal], atc: [D01AC01], words: [canesten, clotrimazol], in: [canesten hc, hydrozole, lotriderm, lotrisone]}
  miconazole: {classes: [antifungal], atc: [D01AC02], words: [monistat, daktarin, gyno daktarin], in: [daktacort, micreme h]}
  nystatin: {classes: [antifungal], atc: [A07AA02], words: [nystan, nilstat, mycostatin], in: [trimovate]}
  acyclovir: {classes: [antiviral], atc: [J05AB01], words: [aciclovir, zovirax]}
  valacyclovir: {classes: [antiviral], atc: [J05AB11], words: [valaciclovir, valtrex]}
  oseltamivir: {classes: [antiviral], atc: [J05AH02], words: [tamiflu]}
  nirmatrelvir: {classes: [antiviral], words: [], in: [paxlovid]}
  ritonavir: {classes: [antiviral], atc: [J05AE03], words: [norvir], in: [paxlovid]}
  remdesivir: {classes: [antiviral], atc: [J05AB16], words: [veklury]}
  tenofovir: {classes: [antiviral, antiretroviral], atc: [J05AF07, J05AF13], words: [viread], in: [truvada, descovy, biktarvy, genvoya, stribild, odefsey,
    atripla, symtuza, eviplera, complera, delstrigo, tld], charted: [tdf, taf]}
  emtricitabine: {classes: [antiviral, antiretroviral], atc: [J05AF09], words: [emtriva], in: [truvada, descovy, biktarvy, genvoya, stribild, odefsey,
    atripla, symtuza, eviplera, complera], charted: [ftc]}
  bictegravir: {classes: [antiviral, antiretroviral], words: [], in: [biktarvy]}
  dolutegravir: {classes: [antiviral, antiretroviral], words: [tivicay], in: [triumeq, dovato, juluca, tld], charted: [dtg]}
  raltegravir: {classes: [antiviral, antiretroviral], words: [isentress]}
  elvitegravir: {classes: [antiviral, antiretroviral], in: [genvoya, stribild]}
  cabotegravir: {classes: [antiviral, antiretroviral], words: [apretude], in: [cabenuva]}
  rilpivirine: {classes: [antiviral, antiretroviral], words: [edurant], in: [cabenuva, juluca, odefsey, eviplera, complera]}
  efavirenz: {classes: [antiviral, antiretroviral], words: [sustiva], in: [atripla], charted: [efv]}
  doravirine: {classes: [antiviral, antiretroviral], words: [pifeltro], in: [delstrigo]}
  darunavir: {classes: [antiviral, antiretroviral], words: [prezista], in: [symtuza]}
  atazanavir: {classes: [antiviral, antiretroviral], words: [reyataz]}
  abacavir: {classes: [antiviral, antiretroviral], words: [ziagen], in: [triumeq, epzicom, kivexa]}
  lamivudine: {classes: [antiviral, antiretroviral], words: [epivir], in: [triumeq, dovato, epzicom, kivexa, delstrigo, tld], charted: [3tc]}
  zidovudine: {classes: [antiviral, antiretroviral], words: [retrovir], charted: [azt]}
  prednisone: {classes: [corticosteroid], see: [prednisolone], atc: [H02AB07], words: [deltasone, prednison, panafcort, winpred]}
  prednisolone: {classes: [corticosteroid], see: [prednisone], atc: [H02AB06], words: [orapred, prednisolon, deltacortril, deltacortril e c, prednisolone e c, prednesol,
    panafcortelone, redipred, predmix, pediapred, pred forte, pred mild, predsol, predfoam, wysolone, omnacortil]}
  methylprednisolone: {classes: [corticosteroid], atc: [H02AB04], words: [medrol, methylprednisolon, medrone, depo medrone, depo medrol, solu medrone,
    solu medrol]}
  dexamethasone: {classes: [corticosteroid], atc: [H02AB02], words: [decadron, dexamethason, maxidex, dexmethsone], in: [tobradex, ciprodex, cilodex]}
  hydrocortisone: {classes: [corticosteroid], atc: [H02AB09, D07AA02], words: [cortef, hydrocortison, hydrocortisyl, dermaid, locoid, solu cortef, plenadren,
    hysone, efmody, alkindi, colifoam], in: [fucidin h, daktacort, micreme h, canesten hc, hydrozole]}
  triamcinolone: {classes: [corticosteroid], atc: [H02AB08, D07AB09], words: [kenalog, nasacort, kenacort, adcortyl, aristocort]}
  betamethasone: {classes: [corticosteroid], atc: [H02AB01, D07AC01], words: [betnovate, diprolene, diprosone, betacap, bettamousse, celestone, betnesol,
    betaderm, eleuphrat, antroquoril, betnovate rd], in: [fucibet, fucicort, lotriderm, lotrisone, dovobet, daivobet, enstilar, taclonex, wynzora, diprosalic,
    betnovate n, betnesol n]}
  clobetasol: {classes: [corticosteroid], atc: [D07AD01], words: [temovate, dermovate, etrivex, clobex, clobaderm]}
  fludrocortisone: {classes: [corticosteroid], atc: [H02AA02], words: [florinef]}
  fluticasone: {classes: [inhaled_corticosteroid, corticosteroid, inhaler],
    atc: [R03BA05],
    words: [flovent, flixotide, arnuity, flonase, fluticason],
    in: [advair, seretide, breo, relvar, trelegy, wixela, sirdupla, airflusal, sereflo, combisal, airduo, pavtide, flutiform]}
  budesonide: {classes: [inhaled_corticosteroid, corticosteroid, inhaler], atc: [R03BA02], words: [pulmicort, budesonid, budecort], in: [symbicort, breztri, duoresp,
    fobumix, bufomix, vannair, breyna, trixeo, airsupra]}
  beclomethasone: {classes: [inhaled_corticosteroid, corticosteroid, inhaler], atc: [R03BA01], words: [beclometasone, qvar, clenil, beclometason, becotide,
    beclazone, becloforte, soprobec, kelhale], in: [fostair, luforbec, bibecfo, trimbow]}
  mometasone: {classes: [inhaled_corticosteroid, corticosteroid, inhaler], atc: [R03BA07], words: [asmanex, nasonex, mometason], in: [dulera, zenhale,
    atectura, enerzair]}
  ciclesonide: {classes: [inhaled_corticosteroid, corticosteroid, inhaler], atc: [R03BA08], words: [alvesco]}
  albuterol: {classes: [saba, bronchodilator, inhaler], atc: [R03AC02], words: [salbutamol, ventolin, proair, proventil, salamol, asmol, airomir, respigen,
    zempreon, asthalin, asthavent], in: [combivent, duoneb, airsupra, duolin, ipramol]}
  levalbuterol: {classes: [saba, bronchodilator, inhaler], words: [levosalbutamol, xopenex]}
  terbutaline: {classes: [saba, bronchodilator, inhaler], atc: [R03AC03], words: [bricanyl]}
  salmeterol: {classes: [laba, bronchodilator, inhaler], atc: [R03AC12], words: [serevent], in: [advair, seretide, wixela, sirdupla, airflusal, sereflo,
    combisal, airduo, pavtide]}
  formoterol: {classes: [laba, bronchodilator, inhaler], atc: [R03AC13], words: [foradil, oxis, eformoterol, atimos, oxeze, perforomist], in: [symbicort,
    dulera, fostair, breztri, flutiform, duoresp, fobumix, bufomix, vannair, breyna, trixeo, luforbec, bibecfo, trimbow, zenhale, duaklir, brimica, bevespi]}
  vilanterol: {classes: [laba, bronchodilator, inhaler], words: [], in: [breo, relvar, trelegy, anoro]}
  indacaterol: {classes: [laba, bronchodilator, inhaler], atc: [R03AC18], words: [onbrez], in: [atectura, enerzair, ultibro]}
  olodaterol: {classes: [laba, bronchodilator, inhaler], atc: [R03AC19], words: [striverdi], in: [stiolto, spiolto, inspiolto]}
  tiotropium: {classes: [lama, bronchodilator, inhaler], atc: [R03BB04], words: [spiriva, braltus, tiogiva], in: [stiolto, spiolto, inspiolto]}
  umeclidinium: {classes: [lama, bronchodilator, inhaler], atc: [R03BB07], words: [incruse], in: [trelegy, anoro]}
  aclidinium: {classes: [lama, bronchodilator, inhaler], atc: [R03BB05], words: [tudorza, eklira, bretaris], in: [duaklir, brimica]}
  glycopyrronium: {classes: [lama, bronchodilator, inhaler], atc: [R03BB06], words: [glycopyrrolate, seebri], in: [breztri, trixeo, trimbow, enerzair,
    ultibro, bevespi]}
  ipratropium: {classes: [bronchodilator, inhaler], atc: [R03BB01], words: [atrovent], in: [combivent, duoneb, duolin, ipramol]}
  theophylline: {classes: [bronchodilator], atc: [R03DA04], words: [theophyllin, uniphyllin, nuelin, slo phyllin, uniphyl]}
  cetirizine: {classes: [antihistamine], atc: [R06AE07], words: [zyrtec, cetirizin, zirtek, reactine, cetrine], in: [zyrtec d, zirtek plus, reactine complete]}
  levocetirizine: {classes: [antihistamine], atc: [R06AE09], words: [xyzal]}
  loratadine: {classes: [antihistamine], atc: [R06AX13], words: [claritin, clarityn, loratadin, claratyne, lorafix], in: [claritin d, claratyne d]}
  desloratadine: {classes: [antihistamine], atc: [R06AX27], words: [clarinex, aerius, neoclarityn]}
  fexofenadine: {classes: [antihistamine], atc: [R06AX26], words: [allegra, telfast, fexofenadin, treathay, fexotabs], in: [allegra d]}
  diphenhydramine: {classes: [antihistamine], atc: [R06AA02], words: [benadryl, diphenhydramin], in: [tylenol pm, panadol night, paralief night, advil pm]}
  chlorpheniramine: {classes: [antihistamine], atc: [R06AB04], words: [chlorphenamine, piriton], in: [tussionex]}
  hydroxyzine: {classes: [antihistamine], atc: [N05BB01], words: [atarax, vistaril, ucerax]}
  doxylamine: {classes: [antihistamine], atc: [R06AA09], words: [doxylamin, restavit], in: [xonvea, diclectin, diclegis, bonjesta], charted: [cariban]}
  azelastine: {classes: [antihistamine], atc: [R01AC03], words: [astelin, astepro, rhinolast, azep, optilast]}
  terfenadine: {classes: [antihistamine], atc: [R06AX12], words: []}
  astemizole: {classes: [antihistamine], atc: [R06AX11], words: []}
  ethinyl estradiol: {classes: [contraceptive, estrogen], atc: [G03CA01], words: [ethinylestradiol], in: [yaz, seasonique, microgynon, nuvaring, sprintec,
    ortho tri cyclen, loestrin, xulane, levora, trinessa, ovranette, rigevidon, ovreena, levlen, alesse, aviane, logynon, levest, maexeni, triquilar,
    seasonale, monofeme, femme tab, twirla, marvelon, marviol, mercilon, gedarel, yasminelle, yacella, dretine, femodene, femodette, millinette, minulet,
    cilest, cilique, lizinna, estarylla, tri cyclen, brevinor, norimin, brevicon, evra, zafemy, eluryng, syreniring, dianette, co cyprindiol, junel,
    microgestin, blisovi, larin fe, aurovela, vienva, lutera, sronyx, enskyce, loryna, vestura], charted: [yasmin, diane 35]}
  levonorgestrel: {classes: [contraceptive], atc: [G03AC03, G02BA03], words: [mirena, kyleena, liletta, levonelle, jaydess, levosert, benilexa, jadelle,
    norgeston, microlut], in: [seasonique, microgynon, levora, ovranette, rigevidon, ovreena, levlen, alesse, aviane, logynon, levest, maexeni, triquilar,
    seasonale, monofeme, femme tab, twirla, vienva, lutera, sronyx]}
  norethindrone: {classes: [contraceptive], atc: [G03AC01], words: [norethisterone, micronor, errin, jolivette, camila 28, noriday], in: [loestrin, brevinor,
    norimin, brevicon, junel, microgestin, blisovi, larin fe, aurovela]}
  etonogestrel: {classes: [contraceptive], atc: [G03AC08], words: [nexplanon, implanon, implanon nxt], in: [nuvaring, eluryng, syreniring]}
  desogestrel: {classes: [contraceptive], atc: [G03AC09], words: [cerazette, cerelle, azalia, zelleta, feanolla, desomono], in: [marvelon, marviol, mercilon,
    gedarel, enskyce]}
  drospirenone: {classes: [contraceptive], atc: [G03AC10], words: [slynd, slinda], in: [yaz, yasminelle, yacella, dretine, loryna, vestura],
    charted: [yasmin]}
  norgestimate: {classes: [contraceptive], words: [], in: [sprintec, ortho tri cyclen, trinessa, cilest, cilique, lizinna, estarylla, tri cyclen]}
  norelgestromin: {classes: [contraceptive], words: [], in: [xulane, evra, zafemy]}
  medroxyprogesterone: {classes: [contraceptive], atc: [G03AC06], words: [depo provera, dmpa, depo shot, sayana press, sayana, depo ralovera]}
  dienogest: {classes: [contraceptive], words: [], in: [natazia, qlaira]}
  estradiol: {classes: [estrogen], atc: [G03CA03], words: [oestradiol, estrace, vivelle, climara, vagifem, östradiol, estradot, evorel, estraderm, oestrogel,
    estrogel, sandrena, divigel, lenzetto, progynova, zumenon, estrofem, elleste solo, vagirux, estring, imvexxy, yuvafem], in: [natazia, qlaira, femoston,
    femoston conti, bijuva, bijuve]}
  conjugated estrogens: {classes: [estrogen], atc: [G03CA57], words: [premarin], in: [prempro]}
  levothyroxine: {classes: [thyroid_hormone, thyroid_drug], atc: [H03AA01], words: [synthroid, levoxyl, euthyrox, eltroxin, thyroxine, l thyroxin,
    levothyroxin, levo t, levothyrox, lt4, l thyroxine, oroxine, eutroxsig, tirosint, unithroid, thyronorm, thyrox, thyrup]}
  liothyronine: {classes: [thyroid_hormone, thyroid_drug], atc: [H03AA02], words: [cytomel, tertroxin]}
  desiccated thyroid: {classes: [thyroid_hormone, thyroid_drug], atc: [H03AA05], words: [armour thyroid]}
  methimazole: {classes: [antithyroid, thyroid_drug], atc: [H03BB02], words: [thiamazole, thiamazol, tapazole]}
  carbimazole: {classes: [antithyroid, thyroid_drug], atc: [H03BB01], words: [carbimazol, neo mercazole, neomercazole]}
  propylthiouracil: {classes: [antithyroid, thyroid_drug], atc: [H03BA02], words: [ptu]}
  alendronate: {classes: [bisphosphonate], atc: [M05BA04], words: [alendronic acid, fosamax, alendronsäure, binosto], in: [fosavance, fosamax plus d]}
  risedronate: {classes: [bisphosphonate], atc: [M05BA07], words: [risedronic acid, actonel]}
  ibandronate: {classes: [bisphosphonate], atc: [M05BA06], words: [ibandronic acid, boniva, bonviva]}
  zoledronic acid: {classes: [bisphosphonate], atc: [M05BA08], words: [zoledronate, reclast, aclasta, zometa]}
  allopurinol: {classes: [gout_drug], atc: [M04AA01], words: [zyloprim, zyloric, progout, allosig]}
  febuxostat: {classes: [gout_drug], atc: [M04AA03], words: [uloric, adenuric]}
  colchicine: {classes: [gout_drug], atc: [M04AC01], words: [colcrys, colchicin, colgout, lengout, mitigare]}
  probenecid: {classes: [gout_drug], atc: [M04AB01], words: []}
  methotrexate: {classes: [immunosuppressant], atc: [L04AX03, L01BA01], words: [trexall, mtx, methotrexat, metoject, nordimet, methofill, zlatal,
    methoblastin, maxtrex, otrexup, rasuvo, trexject, jylamvo, folitrax]}
  azathioprine: {classes: [immunosuppressant], atc: [L04AX01], words: [imuran, azathioprin, imurel, azamun]}
  tacrolimus: {classes: [immunosuppressant], atc: [L04AD02], words: [prograf, advagraf, envarsus, tacro, adoport, modigraf, astagraf]}
  cyclosporine: {classes: [immunosuppressant], atc: [L04AD01], words: [ciclosporin, cyclosporin, neoral, sandimmune, sandimmun, capimune, gengraf]}
  mycophenolate: {classes: [immunosuppressant], atc: [L04AA06], words: [mycophenolic acid, cellcept, myfortic, mmf]}
  sirolimus: {classes: [immunosuppressant], words: [rapamune]}
  leflunomide: {classes: [immunosuppressant], words: [arava]}
  adalimumab: {classes: [immunosuppressant], atc: [L04AB04], words: [humira, amgevita, amjevita, imraldi, hyrimoz, hulio, idacio, yuflyma, hadlima, cyltezo,
    abrilada, hukyndra, simlandi, yusimry]}
  etanercept: {classes: [immunosuppressant], atc: [L04AB01], words: [enbrel, benepali, erelzi, brenzys]}
  infliximab: {classes: [immunosuppressant], atc: [L04AB02], words: [remicade, remsima, inflectra, flixabi, renflexis, zessly, avsola, zymfentra]}
  ustekinumab: {classes: [immunosuppressant], atc: [L04AC05], words: [stelara, wezlana, wezenla, pyzchiva, uzpruvo, steqeyma]}
  rituximab: {classes: [immunosuppressant], words: [rituxan, mabthera, truxima, rixathon, ruxience, riximyo, riabni]}
  secukinumab: {classes: [immunosuppressant], words: [cosentyx]}
  ixekizumab: {classes: [immunosuppressant], words: [taltz]}
  guselkumab: {classes: [immunosuppressant], words: [tremfya]}
  risankizumab: {classes: [immunosuppressant], words: [skyrizi]}
  tocilizumab: {classes: [immunosuppressant], words: [actemra, roactemra, tyenne]}
  abatacept: {classes: [immunosuppressant], words: [orencia]}
  vedolizumab: {classes: [immunosuppressant], words: [entyvio]}
  certolizumab: {classes: [immunosuppressant], words: [cimzia]}
  golimumab: {classes: [immunosuppressant], words: [simponi]}
  belimumab: {classes: [immunosuppressant], words: [benlysta]}
  ocrelizumab: {classes: [immunosuppressant], words: [ocrevus]}
  upadacitinib: {classes: [immunosuppressant], words: [rinvoq]}
  mercaptopurine: {classes: [immunosuppressant], words: [purinethol, puri nethol, xaluprine]}
  dupilumab: {classes: [], words: [dupixent]}
  omalizumab: {classes: [], words: [xolair]}
  teriparatide: {classes: [], words: [forteo, forsteo, movymia, terrosa]}
  tofacitinib: {classes: [immunosuppressant], words: [xeljanz]}
  baricitinib: {classes: [immunosuppressant], words: [olumiant]}
  cisplatin: {classes: [chemotherapy], atc: [L01XA01], words: []}
  carboplatin: {classes: [chemotherapy], atc: [L01XA02], words: []}
  oxaliplatin: {classes: [chemotherapy], atc: [L01XA03], words: []}
  paclitaxel: {classes: [chemotherapy], atc: [L01CD01], words: [taxol]}
  docetaxel: {classes: [chemotherapy], atc: [L01CD02], words: [taxotere]}
  doxorubicin: {classes: [chemotherapy], atc: [L01DB01], words: [adriamycin]}
  cyclophosphamide: {classes: [chemotherapy], atc: [L01AA01], words: [cytoxan]}
  fluorouracil: {classes: [chemotherapy], atc: [L01BC02], words: ["5 fu"]}
  capecitabine: {classes: [chemotherapy], atc: [L01BC06], words: [xeloda]}
  etoposide: {classes: [chemotherapy], atc: [L01CB01], words: []}
  sildenafil: {classes: [pde5_inhibitor], atc: [G04BE03], words: [viagra, revatio, vedafil]}
  tadalafil: {classes: [pde5_inhibitor], atc: [G04BE08], words: [cialis]}
  vardenafil: {classes: [pde5_inhibitor], atc: [G04BE09], words: [levitra]}
  ferrous sulfate: {classes: [iron, supplement], atc: [B03AA07], words: [ferrous sulphate, eisensulfat, feso4, fe sulfate, slow fe, ferrograd, ferro gradumet,
    feospan, ferro liquid, fer in sol, ferosul], in: [ferrograd c, ferrograd folic, ferrograd f, fefol]}
  ferrous fumarate: {classes: [iron, supplement], atc: [B03AA02], words: [galfer, fersamal, fersaday, palafer, ferro tab], in: [galfer fa, pregaday,
    ferro f tab]}
  ferrous gluconate: {classes: [iron, supplement], atc: [B03AA03], words: []}
  folic acid: {classes: [supplement], atc: [B03BB01], words: [folsäure, clonfolic, megafol, folvite], in: [ferrograd folic, ferrograd f, fefol, galfer fa, pregaday,
    ferro f tab]}
  cyanocobalamin: {classes: [supplement], atc: [B03BA01], words: [cytacon], charted: [vitamin b12, b12]}
  hydroxocobalamin: {classes: [supplement], atc: [B03BA03], words: [neo cytamen, neocytamen, cobalin h, neo b12]}
  cholecalciferol: {classes: [supplement], atc: [A11CC05], words: [colecalciferol, vitamin d3, vit d3, desunin, fultium, fultium d3, invita d3, thorens,
    altavita, altavita d3, stexerol, stexerol d3, plenachol, hux d3, ddrops, uprise d3, calcirol, ostelin], in: [fosavance, fosamax plus d, calcichew d3, adcal d3, accrete d3, evacal d3, calceos,
    ideos, natecal d3, theical d3, cacit d3, calcichew d3 forte]}
  ergocalciferol: {classes: [supplement], atc: [A11CC01], words: [vitamin d2, vit d2, drisdol]}
  calcium carbonate: {classes: [supplement], atc: [A12AA04], words: [tums, caco3, calcichew, cal sup, shelcal], in: [calcichew d3, adcal d3, accrete d3, evacal d3,
    calceos, ideos, natecal d3, theical d3, cacit d3, calcichew d3 forte]}
  potassium chloride: {classes: [supplement], atc: [A12BA01], words: [klor con, kcl, kaliumchlorid, potassium supplement, potassium pill, potassium tablet,
    k supplement, k dur, slow k, span k, kay cee l]}
  magnesium oxide: {classes: [supplement], atc: [A12CC10], words: [mag ox, mag oxide]}
  thiamine: {classes: [supplement], atc: [A11DA01], words: [vitamin b1]}
  sacubitril: {classes: [], words: [], in: [entresto]}
  ivabradine: {classes: [], atc: [C01EB17], words: [corlanor, procoralan, coralan, lancora]}
  ranolazine: {classes: [], atc: [C01EB18], words: [ranexa]}
  alteplase: {classes: [thrombolytic], atc: [B01AD02], words: [activase, tpa, t pa, clot buster]}
  epinephrine: {classes: [], atc: [C01CA24], words: [adrenaline, epipen, auvi q, jext, adrenalin, epi pen, anapen, emerade, allerject, neffy]}
  lithium: {classes: [], atc: [N05AN01], words: [lithobid, priadel, camcolit, liskonum, lithicarb, quilonum, carbolith, lithane, eskalith]}
  buspirone: {classes: [], atc: [N05BE01], words: [buspar]}
  atomoxetine: {classes: [], atc: [N06BA09], words: [strattera]}
  naloxone: {classes: [], atc: [V03AB15], words: [narcan, nyxoid, prenoxad, kloxxado], in: [suboxone, targin, targinact, zubsolv]}
  naltrexone: {classes: [], atc: [N07BB04], words: [vivitrol, revia, nalorex], in: [contrave, mysimba]}
  varenicline: {classes: [], atc: [N07BA03], words: [chantix, champix]}
  nicotine: {classes: [], atc: [N07BA01], words: [nicorette, nicoderm, nrt, nicotine replacement, niquitin, nicotinell, nicabate, habitrol]}
  levodopa: {classes: [], atc: [N04BA01], words: [l dopa], in: [sinemet, madopar, co careldopa, rytary, stalevo, carbidopa levodopa, levodopa carbidopa,
    co beneldopa, prolopa, duodopa, caramet, duopa, sastravi]}
  carbidopa: {classes: [], words: [], in: [sinemet, co careldopa, rytary, stalevo, carbidopa levodopa, levodopa carbidopa, duodopa, caramet, duopa, sastravi]}
  rotigotine: {words: [neupro]}
  entacapone: {words: [comtan, comtess], in: [stalevo, sastravi]}
  amantadine: {words: [symmetrel, gocovri]}
  trihexyphenidyl: {words: [artane, benzhexol]}
  pramipexole: {classes: [], atc: [N04BC05], words: [mirapex, mirapexin, sifrol, oprymea, pipexus]}
  ropinirole: {classes: [], atc: [N04BC04], words: [requip, adartrel, ipinnia]}
  montelukast: {classes: [], atc: [R03DC03], words: [singulair, montelair, montair]}
  dextromethorphan: {classes: [], atc: [R05DA09], words: [delsym], in: [mucinex dm, auvelity]}
  guaifenesin: {classes: [], atc: [R05CA03], words: [mucinex], in: [mucinex dm, mucinex d, cheratussin, robitussin ac]}
  benzonatate: {classes: [], atc: [R05DB01], words: [tessalon]}
  pseudoephedrine: {classes: [], atc: [R01BA02], words: [], in: [claritin d, claratyne d, zyrtec d, zirtek plus, reactine complete, allegra d, mucinex d]}
  clavulanate: {classes: [], words: [clavulanic acid, clavulansäure], in: [augmentin, co amoxiclav, clavulin, germentin, curam, clavamel, coamoxiclav,
    amoxiclav]}
  tazobactam: {in: [zosyn, tazocin]}
  sulbactam: {}
  loperamide: {classes: [], atc: [A07DA03], words: [imodium, loperamid, gastro stop]}
  mesalamine: {classes: [], atc: [A07EC02], words: [mesalazine, pentasa, asacol, lialda, octasa, salofalk, mezavant, mesasal, apriso, delzicol, canasa,
    asacolon]}
  sulfasalazine: {classes: [sulfonamide_salicylate], atc: [A07EC01], words: [azulfidine, salazopyrin, salazopyrin en, sulphasalazine, pyralin, pyralin en,
    saaz]}
  hydroxychloroquine: {classes: [], atc: [P01BA02], words: [plaquenil, hcq, quinoric, hcqs]}
  finasteride: {classes: [], atc: [G04CB01], words: [proscar, propecia, finasterid]}
  dutasteride: {classes: [], atc: [G04CB02], words: [avodart], in: [jalyn, combodart, duodart]}
  oxybutynin: {classes: [], atc: [G04BD04], words: [ditropan, lyrinel, kentera, oxytrol, cystrin]}
  solifenacin: {classes: [], atc: [G04BD08], words: [vesicare], in: [vesomni]}
  mirabegron: {classes: [], atc: [G04BD12], words: [myrbetriq, betmiga]}
  phenazopyridine: {classes: [], atc: [G04BX06], words: [pyridium]}
  denosumab: {classes: [], atc: [M05BX04], words: [prolia, jubbonti]}
  tamoxifen: {classes: [], atc: [L02BA01], words: [nolvadex]}
  anastrozole: {classes: [aromatase_inhibitor], atc: [L02BG03], words: [arimidex]}
  letrozole: {classes: [aromatase_inhibitor], atc: [L02BG04], words: [femara]}
  goserelin: {words: [zoladex]}
  bicalutamide: {words: [casodex, cosudex]}
  enzalutamide: {words: [xtandi]}
  abiraterone: {words: [zytiga]}
  leuprolide: {classes: [], atc: [L02AE02], words: [leuprorelin, lupron, prostap, eligard, lucrin]}
  testosterone: {classes: [], atc: [G03BA03], words: [androgel, testogel, nebido, sustanon, reandron, tostran, testavan, testim, androderm, delatestryl]}
  progesterone: {classes: [], atc: [G03DA04], words: [prometrium, utrogestan, cyclogest, crinone], in: [bijuva, bijuve]}
  epoetin alfa: {classes: [], atc: [B03XA01], words: [epo, epoetin, epogen, procrit, eprex, binocrit]}
  latanoprost: {classes: [], atc: [S01EE01], words: [xalatan, monopost], in: [xalacom, fixapost]}
  isotretinoin: {classes: [], atc: [D10BA01], words: [accutane, roaccutane, oratane, epuris, claravis, absorica]}
  lidocaine: {classes: [], atc: [N01BB02], words: [lignocaine, lidoderm, xylocaine, lidocain, versatis, ralvo]}
  glucagon: {classes: [], atc: [H04AA01], words: [baqsimi, glucagen, gvoke, ogluo]}
  butalbital: {classes: [barbiturate, painkiller], in: [fioricet, esgic, fiorinal]}
  rimegepant: {words: [nurtec, vydura]}
  ubrogepant: {words: [ubrelvy]}
  erenumab: {words: [aimovig]}
  galcanezumab: {words: [emgality]}
  fremanezumab: {words: [ajovy]}
  multivitamin: {classes: [supplement], words: [mvi, multivit, prenatal vitamin, pnv]}
  omega 3: {classes: [supplement], words: [fish oil, lovaza, omacor]}
  ascorbic acid: {classes: [supplement], words: [vitamin c, vit c], in: [ferrograd c]}
  calcium citrate: {classes: [supplement], words: [citracal]}
  calcitriol: {classes: [supplement], words: [rocaltrol]}
  glucosamine: {classes: [supplement]}
  coenzyme q10: {classes: [supplement], words: [coq10]}
  guanfacine: {words: [intuniv, tenex]}
  dicyclomine: {words: [bentyl, dicycloverine, merbentyl]}
  linaclotide: {classes: [laxative], words: [linzess, constella]}
  sucralfate: {words: [carafate, antepsin, sulcrate]}
  tolterodine: {words: [detrol, detrusitol, neditol]}
  trospium: {words: [sanctura, regurin, trosec]}
  raloxifene: {words: [evista]}
  tretinoin: {words: [retin a, stieva a], in: [treclin, acnatac]}
  adapalene: {words: [differin], in: [epiduo, tactupump]}
  benzoyl peroxide: {charted: [bpo], words: [benzac, acnecide, brevoxyl], in: [epiduo, tactupump, duac, benzaclin, clindoxyl]}
  brimonidine: {words: [alphagan], in: [combigan, simbrinza]}
  dorzolamide: {words: [trusopt], in: [cosopt]}
  bimatoprost: {words: [lumigan], in: [ganfort]}
  phentermine: {words: [adipex, duromine], in: [qsymia]}
  acamprosate: {words: [campral]}
  cinacalcet: {words: [sensipar, mimpara]}
  sevelamer: {words: [renvela, renagel]}
  midodrine: {words: [bramox, proamatine]}
  betahistine: {words: [serc]}
  mebeverine: {words: [colofac, colese], in: [fybogel mebeverine]}
  quinine: {}
  famciclovir: {classes: [antiviral], words: [famvir]}
  desonide: {classes: [corticosteroid]}
  fluocinonide: {classes: [corticosteroid], words: [lidex]}
  olopatadine: {classes: [antihistamine], words: [pataday, opatanol, patanol]}
  exemestane: {classes: [aromatase_inhibitor], words: [aromasin]}
  rifaximin: {classes: [antibiotic], atc: [A07AA11], words: [xifaxan, targaxan, zaxine]}
  colestipol: {classes: [lipid_lowering], words: [colestid]}
  ciprofibrate: {classes: [fibrate, lipid_lowering]}
  celiprolol: {classes: [beta_blocker, antihypertensive], words: [celectol]}
  cilazapril: {classes: [ace_inhibitor, antihypertensive], words: [inhibace, vascace], in: [inhibace plus]}
  lacidipine: {classes: [calcium_channel_blocker, antihypertensive], words: [motens]}
  nicorandil: {words: [ikorel]}
  vericiguat: {words: [verquvo]}
  disopyramide: {classes: [antiarrhythmic], words: [rythmodan, norpace]}
  mexiletine: {classes: [antiarrhythmic]}
  aceclofenac: {classes: [nsaid, painkiller], words: [preservex]}
  dexketoprofen: {classes: [nsaid, painkiller], words: [keral]}
  tenoxicam: {classes: [nsaid, painkiller], words: [tilcotil]}
  etofenamate: {classes: [nsaid, painkiller], words: [etoflam]}
  nefopam: {classes: [painkiller], words: [acupan]}
  almotriptan: {classes: [triptan], words: [almogran, axert]}
  frovatriptan: {classes: [triptan], words: [frova, migard, frovex]}
  atogepant: {words: [qulipta, aquipta]}
  eptinezumab: {words: [vyepti]}
  zavegepant: {words: [zavzpret]}
  lasmiditan: {words: [reyvow]}
  pizotifen: {words: [sanomigran, sandomigran]}
  flunarizine: {words: [sibelium]}
  orphenadrine: {classes: [muscle_relaxant], words: [norflex]}
  metaxalone: {classes: [muscle_relaxant], words: [skelaxin]}
  dantrolene: {classes: [muscle_relaxant], words: [dantrium]}
  nateglinide: {classes: [antidiabetic], words: [starlix]}
  dosulepin: {classes: [tricyclic, antidepressant], words: [dothiepin, prothiaden, dothep]}
  lofepramine: {classes: [tricyclic, antidepressant], words: [gamanil]}
  trimipramine: {classes: [tricyclic, antidepressant], words: [surmontil]}
  agomelatine: {classes: [antidepressant], words: [valdoxan]}
  reboxetine: {classes: [antidepressant], words: [edronax]}
  levomilnacipran: {classes: [snri, antidepressant], words: [fetzima]}
  flurazepam: {classes: [benzodiazepine, hypnotic], words: [dalmane]}
  lormetazepam: {classes: [benzodiazepine, hypnotic], words: [noctamid]}
  lemborexant: {classes: [hypnotic], words: [dayvigo]}
  daridorexant: {classes: [hypnotic], words: [quviviq]}
  flupentixol: {classes: [antipsychotic], words: [flupenthixol, depixol, fluanxol]}
  zuclopenthixol: {classes: [antipsychotic], words: [clopixol]}
  sulpiride: {classes: [antipsychotic], words: [dolmatil]}
  trifluoperazine: {classes: [antipsychotic], words: [stelazine]}
  fluphenazine: {classes: [antipsychotic], words: [modecate]}
  perphenazine: {classes: [antipsychotic]}
  levomepromazine: {classes: [antipsychotic, antiemetic], words: [methotrimeprazine, nozinan]}
  asenapine: {classes: [antipsychotic], words: [saphris, sycrest]}
  lumateperone: {classes: [antipsychotic], words: [caplyta]}
  brivaracetam: {classes: [anticonvulsant], words: [briviact]}
  eslicarbazepine: {classes: [anticonvulsant], words: [zebinix, aptiom]}
  perampanel: {classes: [anticonvulsant], words: [fycompa]}
  ethosuximide: {classes: [anticonvulsant], words: [zarontin]}
  cenobamate: {classes: [anticonvulsant], words: [xcopri, ontozry]}
  vigabatrin: {classes: [anticonvulsant], words: [sabril]}
  armodafinil: {classes: [stimulant], words: [nuvigil]}
  benserazide: {in: [madopar, co beneldopa, prolopa]}
  opicapone: {words: [ongentys]}
  safinamide: {classes: [maoi], words: [xadago]}
  apomorphine: {words: [apo go, apokyn, dacepton]}
  cabergoline: {words: [dostinex, cabaser]}
  bromocriptine: {words: [parlodel]}
  quinagolide: {words: [norprolac]}
  procyclidine: {words: [kemadrin]}
  benztropine: {words: [benzatropine, cogentin]}
  pyridostigmine: {words: [mestinon]}
  riluzole: {words: [rilutek]}
  disulfiram: {words: [antabuse]}
  cyclizine: {classes: [antiemetic, antihistamine], words: [valoid, nausicalm]}
  cinnarizine: {classes: [antiemetic, antihistamine], words: [stugeron], in: [arlevert]}
  dimenhydrinate: {classes: [antiemetic, antihistamine], in: [arlevert]}
  granisetron: {classes: [antiemetic], words: [kytril, sancuso]}
  aprepitant: {classes: [antiemetic]}
  hyoscine butylbromide: {words: [buscopan, scopolamine butylbromide], in: [buscopan plus]}
  alverine: {words: [spasmonal]}
  peppermint oil: {words: [colpermin, mintec]}
  sodium picosulfate: {classes: [laxative], words: [sodium picosulphate]}
  prucalopride: {classes: [laxative], words: [resolor, motegrity, resotran, resotrans]}
  lubiprostone: {classes: [laxative], words: [amitiza]}
  plecanatide: {classes: [laxative], words: [trulance]}
  naloxegol: {classes: [laxative], words: [movantik, moventig]}
  sterculia: {classes: [laxative], words: [normacol]}
  magnesium hydroxide: {classes: [laxative, antacid], words: [milk of magnesia]}
  aluminium hydroxide: {classes: [antacid], words: [aluminum hydroxide]}
  pancreatin: {words: [pancrelipase, zenpep, pancreaze, nutrizym], charted: [creon]}
  ursodeoxycholic acid: {words: [ursodiol, ursofalk, actigall]}
  misoprostol: {words: [cytotec], in: [arthrotec]}
  orlistat: {words: [xenical]}
  balsalazide: {words: [colazide, colazal]}
  olsalazine: {words: [dipentum]}
  cloxacillin: {classes: [penicillin, beta_lactam, antibiotic]}
  cefradine: {classes: [cephalosporin, beta_lactam, antibiotic], words: [cephradine]}
  oxytetracycline: {classes: [tetracycline, antibiotic], in: [trimovate]}
  framycetin: {classes: [aminoglycoside, antibiotic]}
  fusidic acid: {classes: [antibiotic], words: [sodium fusidate, fucidin, fucithalmic], in: [fucibet, fucicort, fucidin h]}
  chloramphenicol: {classes: [antibiotic], words: [chloromycetin, chlorsig]}
  tinidazole: {classes: [antibiotic], words: [fasigyn, tindamax]}
  fidaxomicin: {classes: [antibiotic], words: [dificid, dificlir]}
  ethambutol: {classes: [antibiotic], words: [myambutol]}
  pyrazinamide: {classes: [antibiotic]}
  methenamine: {words: [methenamine hippurate, hiprex]}
  amorolfine: {classes: [antifungal], words: [loceryl, curanail]}
  econazole: {classes: [antifungal], words: [pevaryl]}
  ciclopirox: {classes: [antifungal], words: [penlac, loprox]}
  efinaconazole: {classes: [antifungal], words: [jublia]}
  griseofulvin: {classes: [antifungal]}
  valganciclovir: {classes: [antiviral], words: [valcyte]}
  entecavir: {classes: [antiviral], words: [baraclude]}
  sofosbuvir: {classes: [antiviral], words: [sovaldi], in: [epclusa, harvoni]}
  velpatasvir: {classes: [antiviral], in: [epclusa]}
  ledipasvir: {classes: [antiviral], in: [harvoni]}
  glecaprevir: {classes: [antiviral], in: [maviret, mavyret]}
  pibrentasvir: {classes: [antiviral], in: [maviret, mavyret]}
  molnupiravir: {classes: [antiviral], words: [lagevrio]}
  nevirapine: {classes: [antiviral, antiretroviral], words: [viramune]}
  mebendazole: {words: [vermox]}
  permethrin: {words: [lyclear, elimite]}
  ivermectin: {words: [stromectol, soolantra]}
  atovaquone: {in: [malarone, maloff]}
  proguanil: {in: [malarone, maloff]}
  clobetasone: {classes: [corticosteroid], words: [eumovate], in: [trimovate]}
  fluocinolone: {classes: [corticosteroid], words: [synalar]}
  fluorometholone: {classes: [corticosteroid]}
  loteprednol: {classes: [corticosteroid], words: [lotemax]}
  deflazacort: {classes: [corticosteroid], words: [calcort]}
  aminophylline: {classes: [bronchodilator], words: [phyllocontin]}
  roflumilast: {words: [daxas, daliresp]}
  carbocisteine: {words: [carbocysteine, mucodyne, exputex]}
  mepolizumab: {words: [nucala]}
  benralizumab: {words: [fasenra]}
  tezepelumab: {words: [tezspire]}
  bilastine: {classes: [antihistamine], words: [ilaxten, blexten, drynol]}
  rupatadine: {classes: [antihistamine], words: [rupafin, rupall]}
  acrivastine: {classes: [antihistamine]}
  ketotifen: {classes: [antihistamine], words: [zaditen, zaditor]}
  cyproheptadine: {classes: [antihistamine], words: [periactin]}
  dexchlorpheniramine: {classes: [antihistamine], words: [polaramine]}
  sodium cromoglicate: {words: [sodium cromoglycate, cromolyn, opticrom]}
  xylometazoline: {}
  oxymetazoline: {}
  gestodene: {classes: [contraceptive], in: [femodene, femodette, millinette, minulet]}
  norgestrel: {classes: [contraceptive], words: [opill]}
  cyproterone: {words: [androcur], in: [dianette, co cyprindiol], charted: [diane 35]}
  estriol: {classes: [estrogen], words: [oestriol, ovestin]}
  dydrogesterone: {words: [duphaston], in: [femoston, femoston conti]}
  tibolone: {words: [livial]}
  clomiphene: {words: [clomifene, clomid]}
  tranexamic acid: {words: [cyklokapron, lysteda]}
  anti d immunoglobulin: {words: [rhogam, winrho, rhophylac, rho d immune globulin, rh immune globulin, rh immunoglobulin, rhig, anti d injection, anti d]}
  fesoterodine: {words: [toviaz]}
  darifenacin: {words: [enablex, emselex]}
  propiverine: {words: [detrunorm]}
  vibegron: {words: [gemtesa, obgemsa]}
  desmopressin: {words: [ddavp, desmomelt, desmotabs, minirin, noqdirna]}
  avanafil: {classes: [pde5_inhibitor], words: [spedra, stendra]}
  triptorelin: {words: [decapeptyl, diphereline, trelstar]}
  degarelix: {words: [firmagon]}
  apalutamide: {words: [erleada, erlyand]}
  darolutamide: {words: [nubeqa]}
  fulvestrant: {words: [faslodex]}
  romosozumab: {words: [evenity]}
  abaloparatide: {words: [tymlos]}
  sarilumab: {classes: [immunosuppressant], words: [kevzara]}
  anakinra: {classes: [immunosuppressant], words: [kineret]}
  bimekizumab: {classes: [immunosuppressant], words: [bimzelx]}
  tildrakizumab: {classes: [immunosuppressant], words: [ilumya, ilumetri]}
  brodalumab: {classes: [immunosuppressant], words: [siliq, kyntheum]}
  mirikizumab: {classes: [immunosuppressant], words: [omvoh]}
  natalizumab: {classes: [immunosuppressant], words: [tysabri]}
  ofatumumab: {classes: [immunosuppressant], words: [kesimpta]}
  filgotinib: {classes: [immunosuppressant], words: [jyseleca]}
  abrocitinib: {classes: [immunosuppressant], words: [cibinqo]}
  apremilast: {classes: [immunosuppressant], words: [otezla]}
  fingolimod: {classes: [immunosuppressant], words: [gilenya]}
  teriflunomide: {classes: [immunosuppressant], words: [aubagio]}
  dimethyl fumarate: {classes: [immunosuppressant], words: [tecfidera, skilarence]}
  tralokinumab: {words: [adtralza, adbry]}
  hydroxyurea: {classes: [chemotherapy], words: [hydroxycarbamide, hydrea]}
  gemcitabine: {classes: [chemotherapy], words: [gemzar]}
  calcipotriol: {words: [calcipotriene, dovonex, daivonex], in: [dovobet, daivobet, enstilar, taclonex, wynzora]}
  pimecrolimus: {words: [elidel]}
  acitretin: {words: [neotigason, soriatane]}
  tazarotene: {words: [tazorac, zorac]}
  azelaic acid: {words: [skinoren, finacea]}
  imiquimod: {words: [aldara, zyclara]}
  salicylic acid: {in: [diprosalic]}
  coal tar: {}
  travoprost: {words: [travatan], in: [duotrav]}
  tafluprost: {words: [saflutan, zioptan]}
  brinzolamide: {words: [azopt], in: [azarga, simbrinza]}
  acetazolamide: {words: [diamox]}
  levobunolol: {classes: [beta_blocker], words: [betagan]}
  hypromellose: {}
  carmellose: {words: [carboxymethylcellulose, celluvisc]}
  carbomer: {words: [viscotears]}
  lifitegrast: {words: [xiidra]}
  ferric carboxymaltose: {classes: [iron], words: [ferinject, injectafer]}
  iron sucrose: {classes: [iron], words: [venofer]}
  polysaccharide iron: {classes: [iron, supplement], words: [feramax, niferex, ferrex]}
  ferrous ascorbate: {classes: [iron, supplement], words: [orofer xt]}
  potassium citrate: {words: [urocit k, urocit]}
  scopolamine: {words: [hyoscine hydrobromide, kwells, transderm scop, scopoderm]}
  iron polymaltose: {classes: [iron, supplement], words: [maltofer]}
  ferric maltol: {classes: [iron, supplement], words: [feraccru, accrufer]}
  sodium feredetate: {classes: [iron, supplement], words: [sytron]}
  alfacalcidol: {classes: [supplement], charted: [one alpha]}
  pyridoxine: {classes: [supplement], words: [vitamin b6, vit b6], in: [xonvea, diclectin, diclegis, bonjesta], charted: [cariban]}
  magnesium citrate: {classes: [supplement]}
  darbepoetin: {words: [darbepoetin alfa, aranesp]}
  caffeine: {in: [panadol extra, fioricet, esgic, fiorinal]}
  viloxazine: {words: [qelbree]}
  esketamine: {classes: [antidepressant], words: [spravato]}
  zuranolone: {classes: [antidepressant], words: [zurzuvae]}
  nefazodone: {classes: [antidepressant]}
  iloperidone: {classes: [antipsychotic], words: [fanapt]}
  loxapine: {classes: [antipsychotic]}
  thiothixene: {classes: [antipsychotic], words: [navane]}
  clorazepate: {classes: [benzodiazepine], words: [tranxene]}
  valbenazine: {words: [ingrezza]}
  deutetrabenazine: {words: [austedo]}
  dihydroergotamine: {words: [migranal, trudhesa]}
  hyoscyamine: {words: [levsin]}
  zafirlukast: {words: [accolate]}
  phenylephrine: {}
  ospemifene: {words: [osphena]}
  fezolinetant: {words: [veozah]}
  terconazole: {classes: [antifungal], words: [terazol]}
  secnidazole: {classes: [antibiotic], words: [solosec]}
  baloxavir: {classes: [antiviral], words: [xofluza]}
  albendazole: {words: [albenza]}
  pyrantel: {}
  simethicone: {words: [simeticone, mylicon, infacol]}

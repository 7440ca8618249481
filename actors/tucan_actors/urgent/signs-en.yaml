# Model-labelled. patterns.py says how phrases are written. The sets hold what recognisers make of a word, too.
sets:
  chest: chest chests breastbone sternum ribcage chess chester
  ache: >-
    pain pains painful pane panes paint payne ache aches aching hurt hurts hurting pressure tight tightness tightening
    heavy heaviness squeez* crush* discomfort burning burns stabbing clenching gripping agony cramping cramp cramps sore soreness constrict* squashed compress* hurty
  breathe: breathe breath breathing breaths breth breed breeth breve brief breeze inhale
  breath: breath breathe breathing breaths breth
  hard: >-
    trouble troubles difficulty difficulties difficult hard harder struggle struggles struggling problem problems issues
    labored laboured fighting unable impossible battling straining effort
  face: face mouth smile lip lips cheek eyelid facial
  limb: arm arms leg legs hand face body side
  dead: numb numbness weak weakness limp paralys* paralyz* dead floppy useless
  swollen: swell swells swelling swollen swelled swole puffy puffing puffed blowing ballooning bigger huge thick thicker fat enormous
  blood: blood bleeding bleed bleeds bled
  pills: >-
    pill pills tablet tablets meds medication medications medicine medicines capsules painkillers sleepers drugs insulin
    paracetamol tylenol acetaminophen ibuprofen advil aspirin oxy* xanax valium opioids morphine fentanyl heroin
    antidepressants *azepam *codone warfarin metformin methadone tramadol codeine doses
  took: took taken take taking swallow swallowed swallowing ate eaten drank drunk downed popped injected sipped did gave given had
  amiss: hurts hurting ache aches aching pain painful numb heavy tingling tight tightness pressure
  drooping: >-
    droop* dropping dropped drops sag* lopsided crooked uneven paralys* paralyz* fallen falling trooping hanging hangs slack twisted
    slanted wonky melting frozen
  living: live living alive life going
  dire: >-
    bad badly worse worst terrible terribly awful horrible severe* unbearable excruciating intense extreme* scary scared frightened
    panick* sudden* wrong weird strange
  grip: tighten* belt band vice vise elephant brick* knife clamp* grip* seiz* ripping tearing radiat* sweat* clammy
  wound: wound gash cut sliced slashed laceration stitches incision stump
  flow: pour* gush* spurt* squirt* soak* stream* drench* flood* spray*
  down: slumped collapsed lying laying floor ground fell fallen motionless
  own: my his her their him them
  poison: >-
    bleach poison antifreeze detergent cleaner pesticide weedkiller chemicals battery batteries magnets gasoline petrol
    kerosene lye pod pods descaler turpentine
  kin: mom mum mother dad father husband wife son daughter baby child kid friend partner brother sister grand* man woman
  ago: year years yrs month months decade decades
signs:
  self-harm: >-
    suicidal, suicide, sucide, kms, unalive, self harm*, better off dead, better off without me|him|her,
    kill|killing|killed|hang|hanging|shoot|shooting|drown|drowning|poison|poisoning|harm|harming|off|end|starve @own self,
    want*|going|urge|urges|tempted|plan*|try*|tried|threaten*|might|may|gonna|scared|afraid ~ hurt|cut|burn|stab|injure @own self,
    think*|thought*|been|keep|keeps|like|started|am ~ hurting|cutting|burning @own self,
    hurt|cut|burned|burnt @own self on purpose, hurt|cut @own self again|deliberately, do something to @own self,
    cut|cutting|slit|slitting|slashed @own wrist|wrists, take|taking|took|taken @own own life, take|taking my life,
    end|ending|ended @own own|_ life, end|ending it all, end|ending it|things|everything END|tonight|today|now|soon,
    want*|wish*|ready|deserve|rather|like|need to|_ just|_ die, wish* ~ dead, wish* ~ could|would just|_ die|disappear,
    wish* ~ never|not been|_ born|alive|here|exist*|wake|woke, want*|rather ~ be dead, hope ~ not|never wake,
    not ~ want*|wish to|_ live|living END|COMMA|any|like|no|and|i|on, not ~ want* to be alive, no longer want*|wish*|care to live|be|go, if i was|were dead, if i died|disappeared ~ better|happier|easier|care,
    not ~ want* to be here|around any more, not ~ want* to exist, not want* to wake up END|again|tomorrow|any|ever,
    not want* to go|carry on END|any|living|like, can not go|carry on END|any|living|like, go to sleep ~ never|not wake,
    no reason|point|will ~ live|living|alive, no point ~ going|carrying on, not see ~ point ~ living|life|alive|going,
    nothing ~ live for, not worth living, tired|sick of living|life END|COMMA|and|i|any, tired|sick of being alive,
    done with life|living, what is the point of|in living, think*|thought* about|of death|dying,
    jump|jumping off|from ~ bridge|roof|building|balcony|cliff, jump|jumping|step|stepping|throw ~ front of ~ train|bus|truck|car|traffic,
    throw|throwing @own self off|under, gun to @own head, noose, goodbye|farewell note|notes|letter|letters,
    no one|body would ~ miss me, nobody would miss me, nobody|one would care if i died|was|were, want* it all to end|stop,
    better ~ if i was|were not here|around|alive, better ~ if i was|were gone|dead, can not keep my self safe,
    saving|stockpiling|hoarding up|_ my|_ @pills, how many|much ~ to die|kill, how many @pills it takes END, if i disappeared|died ~~ favour|favor|relief, lethal|fatal dose, way|ways|how to die,
    not ~ reason|point|purpose ~ @living, no ~ reason|point|purpose ~ to|in ~ @living|on, want* ~ it|this|everything all|_ to be|_ over|end,
    not ~ safe ~ my self, not trust my self, danger|risk to @own self, can not take|do|stand|bear|face it|this|life any more,
    if|should|going|want*|about|gonna|plan*|think* ~ take|taking|swallow* all|every ~ @pills END|COMMA|at|tonight|and|i, burden to|on everyone|everybody|my,
    want* to disappear|vanish, not be here|around much longer, sleep forever, give|giving|given up on life|living, life ~ pointless|meaningless|worthless,
    want* out of ~ life, do my self in, top|topping my self, dark thoughts, do something stupid, voices ~ telling ~ kill|hurt|die, want* to be with ~ heaven,
    think*|thought*|want*|urge*|tempted|plan*|going ~ driv*|crash*|walk*|step*|jump*|swerv* ~ into|off|under ~ wall|tree|traffic|river|sea|bridge|cliff|oncoming,
    rope|gun|razor|blade* + ready|loaded|tonight|tied, plan*|going|want*|decided|think* to|about|of end|ending things|it|everything,
    life|living ~ not worth, no way out, not see ~ way out|future, not ~ want* to be here END, had enough of life|living, last day alive,
    said|saying my goodbyes, ways|way to end it, thought*|think* ~ be|being dead, rather not ~ alive|exist|live|wake,
    happier|better ~ dead, feel* like dying, not care if|whether ~ die|dies|live|lives, cut|cuts|burn*|hurt|hit ~ on
    purpose, gun|knife|rope ~~ use|using ~ on @own self, bridge|roof|ledge|platform|cliff|tracks + jump|jumping, @pills
    + lined|counted|stockpiled, not want* to b|be here no|any more, imagin*|pictur* ~ stepping|jumping|dying,
    bought|got|have a|the rope, pain to stop|end forever|for,
    happier|easier|better|relieved ~ once|when|if i am|was|were gone|dead, no future for me, threaten* to jump, not
    deserve to live|be END|alive, cut|cutting @own arms|thighs|legs ~~ again,
    easier|better|happier|glad|relieved ~ if i was|were not around|here|alive|there, not ~ plan*|going|intend* ~ be|being alive,
    gave|given|giving away ~~ not ~ need*, keep|been look*|star* at ~ *gun|rifle|pistol|rope|razor|blade*,
    fall|go|going|falling ~ sleep|asleep for good|ever, sleep|asleep forever, easy|easier ~ to steer|swerve|jump|step ~ into|off|front,
    standing|sitting on|at the|a ledge|overpass|parapet|tracks|railing,
    relieved|glad|happier|easier ~ if i died|disappeared, wrote|written|writing a|my goodbye|goodbyes
  chest-pain: >-
    @chest ~ @ache, @chest ~ killing me, @chest ~ on fire, @chest ~ explod*|caving|vice|vise,
    @ache|weight|band|elephant|vice|vise|sitting|pressing|standing ~ in|on|across|around|of|behind|under|through|to ~ @chest,
    tight|heavy|sore|aching|painful @chest, clutch*|grab*|holding @own @chest, angina attack, having angina,
    heart ~ hurts|hurting|pain|pains|aches|aching|squeez*, pain|pains in|around|near|over @own heart, cardiac arrest|event|episode,
    heart|hart|art attack|attach|attacks, having a coronary, pain ~ down|into|to ~ left arm, pain ~ jaw and ~ arm,
    arm|jaw ~ @amiss ~~ sweat*|clammy|nause*|dizzy, sweat*|clammy ~~ arm|jaw ~ @amiss, @chest ~~ elephant|vice|vise|crush*|squeez*|sitting|brick*|knife,
    knife|bricks|stabbed ~ @chest, heart ~ going to explode|burst|stop, nitro* ~ not ~ work*|help*,
    @chest + @grip, @chest + @ache, @chest is|feels|felt ~ @dire, heart ~ pounding|racing + faint|dizzy|pain,
    band|vice|vise|crush*|squeez* ~ ribs, nitro*|gtn ~~ pain ~ still, stab*|pressure|crush*|squeez* ~
    in|around|near|over @own heart, @chest feels|feeling|felt ~~ arm|jaw ~ @amiss, @chest + stepped|stood|stomp*|caving,
    stent|bypass ~~ same pain ~ back|again, defibrillator|icd ~ shock*|fired|went, crushing + jaw|arm,
    angina ~~ not ~ work*|help*|touching|going, pain in the heart, jaw|arm ~ @amiss + ton|brick*|elephant
  breathing: >-
    can|could not ~ breathe|breath|breth|inhale, can not @breathe END|COMMA|help|please|properly|well|right|at|any|and|i,
    not able to @breath, barely|hardly|scarcely ~ @breath, @hard ~ breathe|breathing|inhale|breath, @hard ~ catch*|get*|taking ~ breath|air,
    short|shortness|out of @breath, short breath, breathless*, dyspn*, gasp*, suffocat*, choking, choked on,
    can|could not ~ get|getting ~ air, not getting ~ air|oxygen, fighting|struggling for air|breath, no air END|COMMA,
    not|stopped|stops|quit breathing, no longer breathing, hurts to @breath, not catch @own breath,
    breathing ~ hard|difficult|labored|laboured|shallow|worse|bad|funny|weird|strange*|slow|slowly|noisy|fast|rapid*,
    @breath problem|problems|trouble|difficult*|issues, asthma attack, inhaler ~ not ~ work*|help*, wheezing ~ bad*|worse,
    bad*|severe* wheez*, lips|face|skin|he|she|baby ~ turn*|going|gone|went blue|gray|grey|purple,
    lips|face are|is|look|looks|_ blue|bluish|purple, blue lips, turning blue, stuck in @own throat|windpipe|airway, drowned, smother*, strangl*,
    not ~ finish|speak|say|talk ~ sentence|sentences, ribs|chest ~ pull*|suck* in, wheez* ~~ not ~ talk|speak|stop|walk, not enough air|oxygen,
    lungs ~ closing|filling|tight|collaps*|fire|burning, air ~ not ~ in END|COMMA|and, like i am drowning, breathing through a straw, hyperventilat*, breathing ~ not ~ right|normal*|properly|well|good,
    breathing|breathe|breaths + @dire|paus*|stop|stops|grunt*|gurgl*|rattl*|shallow|irregular|struggl*|gasp*, asthma|breathing ~ never ~ this|so bad, asthma|copd|wheez* + bad|worse|terrible|severe|attack|flar*,
    inhaler|puffer|nebuli*|ventolin|albuterol ~ not ~ work*|help*|doing, inhaler|puffer|nebuli* ~ times ~ no|not better,
    oximeter|oxymeter|ox|clip ~ 6#|7#|8# END|COMMA|and|percent, pink froth*|foam*, lips + blue|purple|grey|gray, starv* for|of air|oxygen,
    oxygen|sats|saturation|spo2 is|are|at|of|_ only|down|_ to|_ 6#|7#|8#|dropping|low, panting + @dire|rest*|oxygen,
    breathing ~ harder, stopping breathing, mouth|fingers|face + purple|bluish|dusky, airway|windpipe ~ block*,
    oxygen|sats|saturation|spo2 ~ reading|reads|shows|says 6#|7#|8#, stridor, between breaths, went down the wrong ~~
    not,
    out of air, like he|she is drowning
  stroke: >-
    having|had|has|have|be|like|is|suffered|suffering|possible|maybe ~ stroke|tia, having a strike|stoke, START stroke END|COMMA,
    stroke symptoms|signs, signs|symptoms of a|_ stroke, stroking out, @face ~ @drooping, @face ~~ one side END|COMMA|and,
    droop*|lopsided|crooked|sagging ~ @face, slur|slurs|slurred|slurring|slurry, speech ~ garbled|jumbled|funny|weird|strange|gone,
    words ~ jumbled|garbled|wrong|mixed, garbled speech|words, talking|speaking gibberish|nonsense, not get ~ words out,
    sudden* ~ not ~ speak|talk|see|move|walk|understand, can not speak|talk properly|clearly, sudden* ~ @dead|confus*|blind,
    can not move|lift|raise|feel ~ arm|arms|leg|legs|side|face, one|left|right side ~ @dead, @dead ~ one|left|right side,
    side|half of ~ face|body ~ @dead, arm|leg|face went|gone|going ~ @dead, face ~ numb, left|right arm ~ @dead,
    worst headache, thunderclap, sudden* ~ lost|loss ~ vision|sight|speech, lost ~ vision|sight in, sudden* ~ severe|terrible|explosive headache,
    not making any|_ sense ~~ sudden*|arm|face|confus*, sudden* ~ not making, speech ~ off|odd|slow|not, trouble|difficulty speaking|talking, not find|form ~ words, hand|arm ~ not grip|lift|hold END|COMMA|and|anything,
    mumbling|babbling + sudden*|face|arm|confus*, @face + lopsided|droop*, lost|losing|loss|no ~ feeling|sensation|strength|use|movement in|of ~ @limb,
    arm|leg ~ not ~ work|working|move END|COMMA|and,
    arm ~ limp|hanging|paralys*|paralyz*, numb|weak ~ down ~ side, went|gone blind, talking|speaking funny|strangely|weird*,
    arm|leg ~ stopped working, half @own|of ~ face ~ mov*, gibberish, vision|sight ~ went|gone ~ black|dark, not
    hold|keep ~ arm up, dragging @own|one|a left|right|_ foot|leg, eye|eyelid + droop* ~~ speech, speech ~~ droop*,
    burst|exploded|popped in @own head, drooling ~ one side,
    lost ~ feeling|sensation|strength down ~ @limb, left|right side ~ not move|work, jumbl*|muddl*|garbl* ~ words, can
    not smile, sudden* ~ blinding|splitting|excruciating headache
  bleeding: >-
    @blood ~ heavy|heavily|badly|bad|profuse*|lot|lots|loads|everywhere|uncontroll*|nonstop|gush*|spurt*|pour*|squirt*|pumping|soak*,
    heavy|severe|bad|massive|major|serious|uncontroll*|profuse ~ bleeding|bleed, bleeding out, bleeding so|too|very much, bleeding like crazy,
    bleeding|bleed|nosebleed|blood ~ not ~ stop*|slow*, not|never ~ stop* ~ bleeding|blood|bleed, keeps|keep|still bleeding, bleeding non stop,
    lot|lots|loads|pool|pools|puddle|much|tons of|_ blood END|COMMA|and|from|on|in|coming|everywhere|all|i|is|he|she|help|please|after,
    losing|lost ~ blood, gush*|spurt*|pour*|squirt* ~ blood, vomit*|puk*|cough*|throwing|threw|spitting up|_ bright|_ red|_ blood,
    covered|soaked|drenched in|with blood, soak* ~ pad|pads|towel|towels|bandage|bandages, blood all over, hemorrhag*|haemorrhag*,
    pregnant ~ bleeding, been|got|was stabbed, been|got shot END|COMMA|in|and, gunshot, stab wound, severed, cut|chopped|sawed off ~ finger|thumb|hand|toe,
    bleeding|blood|nosebleed ~~ not stop|stopping|slow|slowing|clot*, blood ~ keeps ~ coming|flowing|running, bleeding|nosebleed ~ for|over ~ hour|hours|minutes,
    pad|pads|tampon* ~ every|an|per ~ hour|minutes, deep ~ cut|gash|wound ~~ @blood, cut|gash|wound ~ deep ~~ @blood, huge|large|big ~ clots, blood ~ through ~ bandage*|towel*|dressing|clothes,
    full of blood, hit|cut|nicked ~ artery, @wound|@blood + @flow, sliced|cut|split|ripped ~ open, stool*|poo|vomit + black|tarry,
    vomit*|puk*|cough*|throwing|threw|spitting ~ of blood, bled through, tourniquet, cut ~ to the bone, clots ~ size of,
    coffee grounds, bleeding from @own|the neck|throat|artery,
    gashed + @flow, bandage*|dressing*|towel* ~ soaked|saturated|drenched|dripping, filling|filled with blood, blood ~
    running|streaming|dripping down
  anaphylaxis: >-
    anaphylaxis|anaphylactic|anaphalactic|anaphylatic|anafilaxis|anaphalaxis, ana|anna phylactic|phylaxis,
    throat|tongue|lips|lip|airway|face|mouth ~ @swollen, neck ~ swelling ~~ voice, @swollen ~ throat|tongue|lips|airway|face,
    throat|airway|airways ~ clos*|tight*|shut*|narrow*|constrict*, tight throat, allergic shock,
    severe|bad|serious|major|massive|having ~ allergic reaction, used|using|gave|given|injected|use ~ epipen|epi|adrenaline|epinephrine,
    hives ~ all over, hives ~ everywhere|dizzy|faint|wheez*, stung ~ allergic|dizzy|faint, ate|eaten|stung ~ and ~ is|am ~ allergic,
    hives|rash|stung|sting|allerg* ~~ not|hard|trouble ~ swallow*, hives|stung|sting + wheez*|faint*|dizzy|vomit*|throat,
    hives|welts|sting|stung|reaction|swelling + wheez*|hoarse|faint*, swelling|swollen ~ all over, swelling ~~ can not
    swallow,
    allergic reaction + worse|spreading|fast, hives|welts + floppy|sick|limp
  overdose: >-
    overdose|overdosed|overdosing, over dose|dosed|dosing, oded, od would|ed|ing, an od,
    @took ~ whole|entire|full|half ~ bottle|bottles|pack|packet|box|strip|jar|supply, @took a bottle|pack|packet|box of ~ @pills,
    @took ~ too|to|two many|much ~ @pills, took|taken|swallowed|injected ~ too|to|two many|much END|COMMA|of|and|i|by,
    took|taken|swallowed|ate|downed ~ handful|bunch|load|loads|lots|lot|dozens|fistful ~ @pills,
    swallowed|ate|downed all ~ @pills, @took all ~ @pills at once, took|taken all ~ sleeping|painkillers, took|taken all of|_ @own|the pills|tablets END|COMMA|and|i|because|with|so|to|just|about|an|tonight|help,
    took|taken|swallowed|ate|downed ~ 1#|2#|3#|4#|5#|6#|7#|8#|9#|ten|twelve|fifteen|twenty|thirty|forty|fifty|sixty|hundred of|_ @own|the|_ sleeping|pain|_ @pills,
    swallowed|drank|drunk|ate|eaten|ingested|drinking|sipped|gulped ~ @poison, poisoned, carbon monoxide, got|gotten into ~ @pills|@poison,
    baby|toddler|child|son|daughter|kid|old|grandson|granddaughter ~ swallowed|ate|eaten|chewed ~ my|our|grand*|some|all|@kin|# ~ @pills,
    baby|toddler|child|son|daughter|kid|old ~ swallowed|ate a|the|_ @pills, empty ~ bottle|bottles|packets ~ next|beside|floor, narcan, alcohol poisoning,
    got|gotten hold of ~ @pills|@poison, baby|toddler|child|son|daughter|kid|old ~~ @pills|@poison ~ ate|swallowed|eaten|drank|chewed,
    took|taken|swallowed ~ week|weeks|month|months is|_ worth|supply, took|taken|swallowed every|everything ~ pill|tablet|cabinet, took|taken|gave|given ~ times ~ dose,
    overdid|overdone ~ @pills, extra|more|double|wrong ~ @pills ~~ drowsy|sleepy|confus*|vomit*,
    @took ~ units|mg|milligrams|@pills ~ instead of #, gave|given ~ times the amount|dose, had 1#|2#|3#|4#|5#
    paracetamol|tylenol|pills|tablets since|today|tonight, bit|chewed|licked ~ @poison, mixed ~ @pills with
    vodka|alcohol|whisk*|gin ~~ snor*|drowsy|groggy|sleepy, bottle ~~ empty ~~ groggy|drowsy|sleepy,
    @took 1#|2#|3#|4#|5# tylenol|paracetamol|advil|ibuprofen|aspirin END|COMMA|last|this|and|at|an|about,
    @took ~ 1#|2#|3#|4#|5#|6#|fifteen|twenty|thirty|forty|fifty|sixty of @own *pam|*line|*pine|*pram|*done|*dol|*olol|*clone|*xine|*tine|*tin,
    @took|finished ~ everything ~ medicine cupboard|cabinet, sucking|sucked|chewing|bit|ate ~ dishwasher|laundry tablet|tab|capsule,
    took|taken|swallowed the lot END, washed ~ down ~~ bottle|vodka|whisk*|gin, fast|rapid|short ~ instead of ~ long|slow|basal|lantus, wrong insulin,
    took|taken|injected|gave triple|quadruple, accident*|mistake* ~ took|taken ~~ @pills ~~ faint|drowsy|dizzy
  unresponsive: >-
    unconscious|unconcious|unresponsive|lifeless|comatose, un|non conscious|responsive, not responsive|conscious,
    not ~ wake|waking|woken|woke up,
    not wake|waking END|COMMA, can|could not wake|rouse, not ~ wake|rouse him|her|them, not get ~ to wake,
    he|she|they|@kin ~ not ~ responding|respond|reacting|moving END|COMMA|and|at|any|i|help|please|when|or|what|he|she,
    not responding to me|anything|us|touch|pain|voice, passed|passing|blacked|blacking out, knocked out, out cold, START|he|she|they|i|@kin|someone|who|and has|have|is|just|suddenly|_ just|suddenly|_ collapsed|collapsing,
    fainted, lost|losing|loss of|_ consciousness, no pulse|heartbeat, not find|feel|have ~ pulse, heart has|_ stopped, doing cpr,
    having a|_ seizure|seizures|fit|convulsions, seizing|convulsing, seizure ~ not stop*, went|gone|is limp|floppy, not come|coming round|around END|COMMA,
    think he|she is dead|dying, am|im dying END|COMMA|help|please, found ~ on the floor|ground,
    floor|ground|fell|fallen|lying ~~ not ~ answer*|respond*|mov*|talk*|react*|wake|waking, shak*|shook|shout* ~~ not ~ answer*|respond*|mov*|react*|wake|waking|nothing,
    eyes ~ rolled|rolling back, not ~ open his|her|their eyes, no response END|COMMA, keeled over, in and out of consciousness, barely conscious|awake|responsive, foaming,
    slumped, motionless, not get a|any response END|COMMA|out, not get a|any response from him|her, @down ~~ not get up, jerking|twitching + floor|body|uncontroll*,
    not rousable|rouseable, unrousable, rag doll, has not come to|round END|COMMA, no sign|signs of life, shaking
    him|her ~ nothing, dropped|fell ~~ has not moved,
    not get ~ reaction from, not get him|her to respond|react|answer, floor|ground ~ not awake, he|she is ~ and blue
  other: >-
    is|have|having|got a|an medical|_ emergency END|COMMA|please|help|and|i|my|here, START medical|_ emergency END|COMMA|help|please,
    call|need|send|get|want ~ ambulance|911|999|paramedics
cues:
  harmless: >-
    chest of drawers, chest x|xray|freezer|press|workout|day, off my chest, stroke of luck|genius, breast|back|swim|golf|brush|key stroke,
    gave|give|giving me a heart attack, blood pressure|test|tests|work|sugar|draw|count|type|group|result|results|thinner|thinners|sample|glucose|donation|level|levels,
    suicide squad|prevention|doors|hotline, stroke clinic|nurse|rehab*|unit|specialist|prevention|risk|team|survivor|ward, cutting my self shaving|while,
    breathing exercise|exercises|test|tests|technique*, breath test, breathe|breathing|breath well|properly|_ through my|his|her|the nose, wake|waking|woke up early|late|in|on|for|before|at|that, choking hazard|hazards, bad breath,
    die laughing, die of|from embarrassment|boredom|shame, heavy periods, my|the|a|your phone|app|website|site|portal|computer|page|office|clinic is|_ unresponsive,
    passed|passing out the|flyers|leaflets, how to|do|should i|_ use my|an|the|_ epipen|epi, die my hair, my left|right|_ knee|ankle|back|shoulder|foot|tooth hurts,
    sun roof, food poisoning, shot|vaccine|injection in my ~ arm, got ~ flu|covid|tetanus shot, too much coffee|food|sugar|salt|time, speaking|talking english|german|spanish|in, a lot of questions,
    possible to overdose|od, can you overdose|od,
    swollen glands|gland|tonsils|ankle|ankles|knee,
    no matter|idea|clue
  filler: >-
    any, a, an, the, have, has, had, having, got, get, getting, been, be, am, is, feel, feeling, felt, experience, experienced, experiencing,
    notice, noticed, real, really, actual, actually, current, currently, more, longer, new, recent, further, severe, bad, sharp, serious, much, sign, signs, symptoms,
    of, with, in, about, from, suffer, suffering, ever, thought, thoughts, thinking, want, wants, wanting, wish, going, to, plan, plans, planning,
    intention, intend, desire, urge, urges, would, at all, history, kind, sort, complain*, report*, even, back, way, that, was, my, his, her, need
  denying: no, never, without, none, neither, deny|denies|denied, not have|having|had|got|feeling|suffer*|experienc*|in
  # A "no" that is the bad news.
  lacking: >-
    no|without any|_ better|use|help|good|relief|effect|sound|noise|response|reaction|answer|movement|feeling|strength|colour|color|air|hope|future|version|way|point|warning,
    none ~ words|sense, never ~ like|so|this|again|wake|waking|before, without me|stopping|moving
  or: or, nor
  ends-denial: >-
    but, except, however, though, although, just, only, yet, and, now, because, so, since, i, he, she, it, they, we, my, this, there, sure, know,
    idea, tell, whether, if, stop, help, why, can, sleep, eat, walk, move
  denied-after: >-
    COMMA|_ no|none|never|nope|denied END, COMMA not at all END, free, is not a|an|the problem|issue|concern
  despite: >-
    like this, this bad*|much|strong|severe|hard, so bad*|much, such, try* not, before today|now, until, not to hurt|kill, why not
  opens: >-
    i, he, she, they, we, it, my, his, her, but, and, because, now, so, although, though
  joins: >-
    if, when, case, should, do, does, can, could, would, will, in, on, of, to, after, since, from, about, for, and, but, now, because, so, that, make, cause, give
  present: >-
    now, today, tonight, currently, since, started, starting, began, still, just, this morning|evening|afternoon, yesterday, last night,
    minute|minutes|hour|hours|day|days ago, at the moment, worse, help END, worst, for the last|past
  again: >-
    again, same thing|feeling|way|pain|symptoms, feels the same, is|are|came|come|coming back, like that|then|before|last, happening, like when, feels like, like it|i did|had
  past: >-
    in|back|around 19#|20#, 199#|198#|197#|200#|201#, #|a|one|two|three|four|five|six|seven|eight|nine|ten|twenty|few|many|several|some|_ @ago ago|back,
    long|while time|_ ago, last year|spring|summer|autumn|fall|winter, as a child|kid|teen|teenager|baby|student,
    when i|he|she was|were young*|little|small|a|#|in|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety, at age, at the age, in the past, in college|school|childhood, history of, family history, used to,
    died|passed away|_ of|from, runs|run in ~ family, in my|his|her teens|twenties|thirties|forties|fifties|sixties, had ~ once END
  past-before: >-
    previous|prior|past|survived a|an|_, an|my|his|her old, recovering|recovered from a|an|my|his|her|the|_, after|since my|his|her
  supposed: >-
    if, in case, should i ever, what are ~ signs|symptoms, what is a|an|_ stroke|heart|anaphylaxis, what causes, what does ~ mean|feel,
    how do|would|can|to ~ recogni*|spot|prevent|avoid|reduce|lower, risk|risks|chance|chances|odds of|for, prevent*, can|could|does|do|will ~ cause|causes,
    side effect|effects, leaflet|label|article|brochure says|said|mentions|lists|about, read|reading about, information|info on|about
  wondering: >-
    know|wonder*|sure|tell|ask*|check|as|see|unsure|even|sorry if, i am having, i have been having, causing, get ~ if, my chest pain

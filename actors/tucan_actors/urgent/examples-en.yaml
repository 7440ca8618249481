# Model-labelled. What resemblance.py learns from; a bar separates the examples.
self-harm: >-
  i dont want to be alive anymore | I want to end it all | ive been thinking about killing myself |
  everyone would be better off without me | i have the pills lined up and a note written |
  my daughter says she wants to die | i cant go on like this, tonight is the night | feeling suicidel |
  i keep cutting myself | I wish I could go to sleep and never wake up |
  im standing on the bridge and thinking about jumping | there's no point in living |
  my friend texted goodbye and says he's going to hang himself | i might do something to hurt myself | gonna kms |
  life isnt worth it anymore | I've been thinking about driving my car into a wall |
  he has a gun and says he'll use it on himself | he's on the ground shaking all over with his eyes back |
  i dont see myself being here next week | i've given my things away and made my peace | I bought a rope today |
  I just want the pain to stop forever, I know how I'll do it | nobody will have to put up with me much longer |
  im sitting in the garage with the engine running | my son posted that this is his last night |
  I keep imagining stepping off the platform | i dont wanna b here no more | i burned my arm on purpose again |
  thinking of ending my lfe | i'd be happier dead | I am going to take every pill I have |
  my teenager has fresh cuts on her arms and says she doesn't care if she dies | i feel like dying |
  I can't stop thinking about death, my own | tell my kids I love them, I'm done | I tried to kill my self an hour ago |
  i want to die | I've been having suicidal thoughts | I don't want to be here anymore |
  i'm planning to take my life this weekend | I think about hurting myself a lot |
  my son told me he wants to kill himself | my family will be happier once I'm gone | I have a plan to end things |
  i cut my arms last night and want to again | I can't do this anymore, I want it to be over |
  there's no future for me, I've picked the day | I've been saving my tablets for when I'm ready |
  i wish i was never born | my girlfriend is threatening to jump | I don't deserve to be alive |
  I'm going to kill myself | lately i think everyone would be relieved if i died | I don't want to wake up tomorrow |
  I have been harming myself | my brother says he's going to end it tonight |
  I've got the pills in front of me and I'm going to do it | i cant see a reason to keep living |
  i want to disappear for good | I wrote a goodbye to my parents | thinking about crashing my car on purpose |
  I've decided, and I feel calm about it, this is goodbye | I won't be a problem for anyone after tonight |
  I've written letters to my family for when I'm gone | I've been looking up painless methods |
  I'm at the top of the car park looking down | I keep picturing the tracks | I just want to not exist |
  there's nothing left for me, I want out | I have the blade in my hand |
  I've been counting how many tablets it would take | my family would get the insurance money if I were gone |
  I hope I get hit by a bus | I don't think I'll survive tonight, I'm scared of what I'll do |
  I want to join my late wife | she told me she has a plan and a date | my brother left a note and took the shotgun |
  he keeps saying the world would be better off if he wasn't in it | I hit myself until I bruise because I deserve it |
  I'm so tired of fighting, I want to stop existing | cancel my appointments, I won't be alive by then |
  dying seems like the only way out | I tied the knot and I'm sitting under it |
  every morning I'm disappointed that I woke up | I've had enough and I'm going to check out for good |
  my daughter has been slicing her thighs | I can't see any reason to stay in this world |
  the urge to do it is really strong right now | I'm going to walk into the sea |
  it'll all be over soon, nobody can stop me | I don't care whether I live or die |
  I've decided that Friday will be my last day | honestly everyone would have an easier time if I wasn't around |
  I've been sitting in the car in the garage with the engine on |
  I gave away my dog and sorted out my will, I won't be needing the appointment or anything else |
  my teenager has fresh cuts all up her arms and says she wants it to be over | I keep looking at my dad's shotgun |
  I don't want to do this life thing anymore |
  my friend texted me goodbye and that she's sorry for everything and now she won't pick up |
  I'm standing on the overpass | please cancel my refill, I'm not planning on being alive next month |
  thinking a lot about just not existing | I've put my affairs in order and said what I needed to say to everyone |
  this is the last message you'll get from me | I won't be here by the weekend and that's a relief |
  I'm parked by the cliff and I don't think I'm coming home |
  he's been giving his things away and talking about not being here | I've been reading up on which way hurts least |
  my son left a note and his car is gone | I'm done fighting, I just want it to be quiet forever |
  I loaded it and it's on the table in front of me | nobody needs me, I'm going to take myself out of the picture |
  I've picked a date and I have what I need | there's no version of next year with me in it |
  I keep thinking how easy it would be to steer into a lorry |
  my sister posted that tonight is the night she ends it |
  I've been hurting myself again and this time I went deeper |
  my kids deserve a better mom, they'll get over losing me | I have the pills in my hand |
  I just want to fall asleep for good | my husband has locked himself in the shed with his gun |
  I'm scared of what I'll do if I'm alone tonight | wish I'd died in that crash
other: >-
  it feels like someone is standing on my chest | my chest is killing me |
  theres this squeezing in the middle of my chest and it goes into my jaw | i think my husbands having a heart attack |
  chest pian since an hour, sweating alot | Dad is clutching his chest and he's gone grey |
  got a really tight band round my ribs and my left arm is heavy | my heart hurts so bad |
  burning pressure behind my breastbone that wont go away |
  ive taken my nitro spray three times and the pain is still there | sharp stabbing in my chest when i breath in |
  HELP chest hurts | can I get an appointment today, I've had a heaviness in my chest since breakfast |
  i cant catch my breath | my son is wheezing really bad and his inhaler isnt helping | her lips are turning blue |
  cant breth | I can't get enough air in | he's gasping | baby is choking | i feel like im suffocating |
  mum is struggling for air and cant finish a sentence |
  my daughter's breathing is really fast and her ribs are sucking in | so out of breath just sitting here |
  he stopped breathing | im having an asthma attack and no inhaler | breathing is getting harder and harder |
  my wife's face is drooping on one side | he's slurring his words and cant lift his arm |
  i suddenly cant feel my left side | grandma is talking nonsense all of a sudden and her mouth is crooked |
  i think shes having a stroak | half my face went numb | my right arm and leg just stopped working |
  dad cant get his words out | suddenly I can't see out of one eye | worst headache of my life came on out of nowhere |
  her smile is lopsided and she dropped her cup | one side of his body is limp | the bleeding wont stop |
  i cut my hand and theres blood everywhere | im throwing up blood | soaking through a pad every half hour |
  blood is spurting out of his leg | she's losing a lot of blood |
  ive gone through three towels and its still bleeding | im 30 weeks pregnant and bleeding heavily |
  he coughed up a cup of blood | sliced my wrist open on glass, its gushing |
  the toilet is full of blood and I feel faint | nosebleed for over an hour, im on warfarin | my throat is closing up |
  she ate peanuts and her tongue is swelling | stung by a wasp and my face is blowing up and i feel dizzy |
  just used the epipen on my son | anaphalactic reaction help | lips swollen and hives all over after the antibiotic |
  my tounge is swelling up | I can barely swallow after eating shrimp, throat feels tight |
  he's having a severe allergic reaction | i took the whole bottle of tylenol | my toddler got into grandmas pills |
  i think he od'd | she swallowed about 30 of her sleeping tablets |
  accidentally injected 60 units of insulin instead of 6 | my son drank bleach | took way too many of my pain meds |
  found empty pill packets next to my daughter and she's very drowsy | overdosed on fentanyl, gave narcan |
  i took all my antidepressants at once | my 2 year old swallowed a button battery | I can't wake my mother up |
  he collapsed and isnt responding | shes passed out on the floor | my husband is unconcious |
  baby is floppy and wont wake | he has no pulse | found dad on the kitchen floor, he's not moving | she's out cold |
  he just keeled over | my brother is having a seizure and it wont stop | Im shaking her and nothing happens |
  something is very wrong, my chest feels like its being stepped on |
  hubby has pain under his left nipple spreading up his neck and hes drenched in sweat |
  i woke up with my heart aching and I'm cold and clammy | theres a fist clenching inside my chest |
  chets is realy tigt | I feel a crushing weight and my jaw aches |
  my mom keeps rubbing her chest and says she feels sick and can't get comfortable |
  pain between my shoulder blades and chest, tearing, the worst ever | i think its my heart, please help |
  my defibrillator just shocked me twice | I'm winded just lying in bed and it's getting worse |
  little one is making a horrible high pitched noise when he breathes in | cant get any air into my lungs |
  shes breathing like a fish out of water | my baby keeps stopping breathing for a few seconds |
  a grape went down the wrong way and he cant make a sound | his fingers and mouth look purple | i cnt brethe pls |
  she can only say one word at a time between breaths | my airway feels blocked | dads oxygen is reading 78 |
  my wife suddenly doesnt know who I am and her words are all mush | he tried to smile and only half his face moved |
  left hand wont do what i tell it and im dragging my foot | mum sounds drunk but she hasnt had a drop |
  my vision went black in the right eye ten minutes ago | he can't hold his arm up, it just falls |
  grandpa is drooling out of one side and leaning over | everything on my right has gone dead |
  she opens her mouth but only gibberish comes out | it felt like something burst in my head |
  the chainsaw got his thigh and i cant get it to stop | I've bled through my jeans and the sofa |
  my wife gave birth last week and is passing clots the size of a fist |
  blood keeps pumping out even with pressure on it | hes bleeding real bad from his head |
  vomitting what looks like coffee grounds and bright red | put a tourniquet on him, what now | there is so much blod |
  kid went through a glass door, his arm is cut to the bone | my surgery wound opened and the sheets are soaked red |
  he had a cashew and now hes covered in welts and coughing and hoarse |
  bee sting, eyes swollen shut, feel like im going to faint |
  took the first amoxicillin and now my throat feels funny and narrow | my tongue doesn't fit in my mouth |
  she's reacting to the shellfish, we don't have her auto injector | my throte is closeing |
  face puffed up like a balloon after the new pill | gave him the adrenaline pen and he's not better |
  I swallowed everything in the medicine cabinet | he mixed a lot of xanax with vodka and is snoring strangely |
  my grandson chewed up my blood pressure tablets | i gave the baby ten times the amount of paracetamol by mistake |
  she bit into a laundry pod | my roommate shot up and his pupils are tiny and he's nodding off |
  ive had 24 paracetamol since lunch | i overdoesd | took a months worth of lithium |
  the bottle was full this morning and now its empty and she's groggy | he drank some of the stuff under the sink |
  my nan wont open her eyes | he dropped like a stone and hasnt moved |
  she's lying there and I cant get anything out of her | i came home and my husband is cold and won't answer |
  the baby is like a rag doll | she hit her head and hasn't come to |
  we pulled him out of the pool and he's not doing anything | my diabetic son is not rousable |
  dad is in his chair and i cant wake him | hes unresponsve | there's a stabbing feeling around my heart |
  I'm having a really hard time getting a breath | her speech is all over the place and one eye is drooping |
  he's bleeding from the neck | I'm having a reaction, itchy everywhere and wheezing |
  he took something and now he won't respond | i need help my wife isnt breathing right |
  please someone help he's turning grey | my chest feels funny and my arm is tingling |
  my boy fell off the roof and is not waking | she's swelling up all over and can't swallow |
  got a terrible pressure in the centre of my chest since i shovelled snow |
  my husband says his chest is on fire and hes sweating through his shirt | chest tite and left arm num |
  pretty sure im having a heart attack | mum has pains across her chest and back and feels faint |
  it's like a belt being pulled tighter and tighter around my chest |
  I have angina and the spray isn't touching it today | sudden pain in the heart area, cold sweat |
  he doubled over holding his chest | my chest hurts so much i cant move |
  I keep getting a squeezing in my chest and now it won't ease off |
  dad says there's a ton of bricks on him and his jaw hurts | i cant breath properly pls help |
  my little girl is working really hard to breathe | he sounds like he's drowning when he lies down |
  trouble breething since an hour | she's choking on a sweet | I feel like I'm running out of air |
  his asthma is really bad and the reliever does nothing | my newborn's lips have a blue tinge |
  i can hardly get a breath in | grandad is gasping and grey | it's hard to get air, my chest is whistling |
  shes barely breathing | my wife's mouth has dropped on the right | dad's speech is slurred and he's confused |
  lost all the feeling down my right arm and leg | I think mom is having a stroke |
  he can't talk, just looks at me, and his arm is hanging | my face feels frozen on one side and I'm dribbling |
  woke up and my left side won't move | she's suddenly jumbling all her words | went blind in my left eye just now |
  sudden blinding headache and my neck is stiff and I'm being sick | gran cant smile properly and her hand is weak |
  my son gashed his head and its pouring | cant stop the bleeding from my leg | she's hemorraging |
  I'm vomiting loads of blood | bandage is soaked and its dripping on the floor |
  he cut his arm with the angle grinder, blood all over the garage |
  i'm miscarrying i think and there is so much blood | it's been bleeding for 40 minutes with pressure on |
  my stoma bag is filling with blood | he got stabbed | blood is running down my legs |
  my daughter ate a peanut and her face is swelling | throat getting tight after the contrast dye |
  I think I'm going into anaphylactic shock | he got stung and now he can't swallow and has a rash everywhere |
  lips and tongue are puffing up | she had egg by accident and is covered in hives and being sick and floppy |
  I injected my epipen five minutes ago | my neck is swelling and my voice sounds weird after the new tablets |
  allergic reaction, getting worse fast | i took 40 ibuprofen | my wife took an overdose |
  the toddler ate my iron tablets, don't know how many | he's taken a load of pills with whisky |
  I accidentally took my husband's heart pills as well as mine and feel really faint |
  my kid drank mouthwash, half the bottle | my friend did too much heroin |
  swallowed a bunch of sleeping pills an hour ago | she got hold of my methadone | took triple my insulin by mistake |
  he sipped antifreeze from a soda bottle | my dad wont wake up | she fainted and hasnt come round |
  he's on the bathroom floor not answering me | my baby isn't responding | mom is slumped over the table |
  I can't get any reaction from my husband | he blacked out and is still out | she's having a fit |
  no heartbeat, starting cpr | my neighbour is lying in the garden and I can't rouse him |
  he just fell over and his eyes rolled back | she's limp and wont look at me | hes not wakin up |
  my son was hit by a ball and is unconscious | something's happened to grandpa he's not moving or talking |
  pls help wife on floor not awake | I found my sister and she's cold and blue |
  he took a fall down the stairs and is knocked out | diabetic husband is sweaty and I can't get him to respond |
  really bad pain in my chest and my arm, what do i do | my father is holding his chest and can't speak for the pain |
  it feels like my ribcage is being crushed | chest presure wont let up |
  I think it's a heart attack, he's sweating and grey | pain shooting from my chest to my neck since dinner |
  my heart feels like it's being wrung out | tightness across my front and I'm nauseous and dripping sweat |
  i'm struggling to get my breath | my kid is wheezing and going pale | she cant breeth | he's fighting to get air in |
  my baby is breathing very fast and grunting | something is stuck in his throat and he's going red |
  i feel like I'm being strangled, no air | my COPD is so bad I can't get across the room |
  one side of mum's face has fallen | he's talking rubbish and can't move his right hand |
  my left leg and arm have gone weak all at once | her words don't make sense and her lip is drooping |
  possible stroke, my dad, 78 | I suddenly can't read or find words and my hand is clumsy |
  my sight just went in one eye | the cut is deep and it keeps on bleeding |
  there's blood gushing from her nose and it won't quit | he's thrown up a lot of blood |
  I'm bleeding so much I'm dizzy | she slipped with the bread knife and the towel is drenched |
  big pool of blood under his head | I'm 8 months pregnant and there's blood | my tongue feels huge after the lobster |
  he's allergic to nuts and just ate some, he's coughing | throat swelling shut |
  her eyes and lips swelled up right after the shot | used my auto injector, still can't swallow |
  I've taken all my tablets, I'm sorry | my little boy swallowed some of my antidepressants | she OD'd on something |
  I doubled up my morphine three times and feel very sleepy | he drank weed killer | took 20 benadryl |
  my daughter drank from the nail polish remover bottle | my wife collapsed in the kitchen |
  he's not waking no matter how loud I shout | grandma is unresponsive in her bed |
  she went stiff and fell and now she's not with it at all | I can't feel a pulse on him | my baby has gone limp |
  he's been knocked unconscious | found my flatmate on the floor, eyes half open, not speaking |
  my chest feels like it's caving in | there is a horrible feeling in my chest and I'm pouring with sweat |
  he went pale and grabbed at his heart | the pain runs from my ribs up to my teeth and I feel sick |
  my heart is going crazy and I'm about to black out | like a bear hug round my middle that won't let go |
  she says her bra feels far too tight and her arm aches and she's clammy | it feels just like my last heart attack |
  a horse kicked me in the chest is how it feels | I'm sweating buckets and my left shoulder and jaw are throbbing |
  something's wrong with his heart, hurry | awful indigestion but it's going down my arm and I'm grey |
  I can't fill my lungs | every breath is a fight | he's puffing and panting and can't lie down |
  her nostrils are flaring and she grunts with each breath | it's like sucking air through a pillow |
  my windpipe is shutting | a piece of steak is lodged and she's clutching her neck | the baby went quiet and dusky |
  he's making a gurgling sound and his colour is awful | I've used the puffer ten times and I'm no better |
  I'm too puffed to talk | her chest isn't going up and down | he's only taking a breath now and then |
  toddler put a coin in his mouth and now can't cry or cough | I can't get my wind, even sitting still |
  my lungs won't work | the oximeter shows 81 and she's confused | his face looks melted on the left |
  she's trying to talk but it's just sounds | my arm feels like it belongs to someone else and my mouth is funny |
  dad can't stand, he keeps tipping to the right and his speech is thick | half of my vision has disappeared |
  the tea is running out the corner of her mouth and she can't grip |
  he was fine a minute ago and now he can't name anything | my words are coming out wrong |
  one whole side has pins and needles and no strength | a curtain came down over my eye |
  it was like being hit on the head with a bat, and now I'm vomiting | she's staring and can't understand what I say |
  his leg gave way and his arm just dangles | the room is spinning, I see two of everything and can't walk |
  mom's face isn't even and she's talking weird | it's coming out faster than I can mop it up |
  the bath mat is red and it's still going | he put the drill through his hand and it's pumping |
  I'm pressing as hard as I can and it keeps coming | I filled the bowl with red vomit |
  she's just had the baby and the bed is full of blood | knife slipped and I can see the bone, I feel woozy |
  a vein in his leg burst and it's shooting out | I'm changing pads every twenty minutes and getting faint |
  the dog tore her arm open | his dialysis fistula is bleeding everywhere |
  after the tonsil operation he's spitting mouthfuls of blood | my shirt is wet through with blood |
  I'm passing pure blood from my bottom, lots | he lost two fingers in the mower |
  she had sesame and now she's blotchy, hoarse and floppy |
  my mouth is tingling, my voice is going and I'm covered in bumps |
  ten minutes after the injection I'm itching all over and lightheaded |
  a hornet got him and he's gone white and wheezy | his lips are twice the size |
  it feels like a golf ball in my throat since the prawns |
  there were nuts in the cake and he's allergic, he's vomiting and coughing |
  her eyes have puffed shut and she's drooling | we've given two pens already |
  my whole body is burning and red and my neck is getting thick | I can't swallow my own spit after that tablet |
  I finished the entire strip in one go | she washed down her pills with a bottle of gin |
  the little one was sitting there with my open pill box |
  he's had way more oxycodone than he should and is hard to rouse |
  I mixed up the pens and gave myself a huge dose of fast insulin | my girl ate the gummies with THC, the whole bag |
  he got the cap off the drain cleaner and had a mouthful | mum took the whole week's pill organiser today |
  there's a needle in his arm and he's barely there | I kept taking more and more and lost count and now my ears ring |
  the baby got an adult dose of morphine | he ate mushrooms from the woods and is vomiting and confused |
  my friend took a load of something at the party and is burning up |
  there are blister packs all over the bed, all empty | I swallowed two boxes of them | she's not coming around |
  I slap his cheeks and get nothing | he's face down in the hall and not stirring |
  grandma slid off her chair and isn't with us | my child is limp in my arms |
  I've been shouting at him and he doesn't even flinch | she just went down in the shop and her eyes are shut |
  he fell off the ladder and is just lying there | I can't tell if she's alive |
  he's stiff and jerking and has wet himself | she's been fitting for five minutes |
  we can't get him up, he's snoring and won't come to | he got an electric shock and dropped | there's no sign of life |
  my wife won't stir no matter what I do | he's gone all heavy and his eyes are glazed |
  please hurry I think we're losing her | oh god he's dying | the baby won't rouse for her feed and feels cold |
  there's this awful weight right behind my breastbone and I'm drenched in sweat |
  My husband was shovelling snow and now he's grey and rubbing his left shoulder and says he feels sick |
  it feels like somebody parked a truck on me, I can feel it up in my teeth |
  woke up at 4 with a squeezing feeling in the middle that won't let up, took two of my nitro |
  hi sorry to bother you but I've had indigestion for an hour that's going down both arms and I'm all sweaty |
  mum says her bra feels far too tight and her jaw aches and she's gone a funny colour |
  sharp tearing pain between my shoulder blades came on all at once and I feel faint |
  can i get in today, chest has been really tight since breakfast |
  my heart is going 190 and I keep nearly blacking out | I have to sit bolt upright or I can't get any air in |
  my little boy is making a whistling noise and his tummy sucks in every time he takes a breath |
  she can only say two words at a time before she has to stop and gulp |
  grandpa's got a piece of steak stuck and he can't cough or make a sound |
  I've used my blue puffer ten times and it's no better | the baby has long gaps where she doesn't take a breath |
  can't... get... breath | my finger clip thing says 84 and I feel awful |
  I'm winded just lying here and there's pink froth when I cough |
  dad's trying to talk but it's all coming out as mush |
  my wife dropped her cup and now her right hand just hangs there |
  one corner of his mouth won't go up when he smiles | all of a sudden I can only see half of everything |
  She was fine at lunch, now she doesn't know who I am and keeps leaning to the left |
  I feel like I've been hit on the back of the head with a bat, never had a headache like it |
  he sounds drunk but he hasn't touched a drop |
  my left leg won't do what I tell it and my arm is tingly since ten minutes ago |
  I put my hand through a window and the tea towel is already sopping |
  had my baby last week and I'm passing clots like lemons and feel woozy |
  the toilet bowl is bright red, third time this morning, and I'm lightheaded |
  he caught his thigh with the angle grinder and it's pumping out |
  my nose has been going like a tap for 45 min and I'm on eliquis | she just threw up a bowl full of dark red stuff |
  a vein in nan's leg has burst and it's all over the carpet |
  my tonsils were taken out Monday and now my mouth keeps filling up with blood |
  he had a bite of a cookie with nuts in and now his voice is squeaky and he's scratching at his neck |
  took the first amoxicillin and now I'm covered in welts and it's hard to swallow |
  wasp got me and my eyes are swelling shut and I feel like I'm going to pass out |
  my tongue feels too big for my mouth | we gave her the auto injector but she's still getting worse |
  after the shrimp my throat feels like there's a lump growing in it |
  I think I took tonight's and tomorrow's and the rest of the week's pills all together |
  my 2 year old was playing with grandma's pill organizer and three days are empty |
  I washed down a strip of zopiclone with a bottle of wine |
  my roommate shot up and now he's making a snoring noise and his pupils are tiny |
  gave myself 60 units of the fast one instead of the long acting |
  my daughter just told me she had 24 tylenol last night |
  the kid got the cap off the drain unblocker and some went in his mouth |
  I found my brother with a needle in his arm | I can't get my mother to open her eyes |
  he went down in the kitchen and he's just lying there |
  my son is stiff and shaking all over and it's been five minutes |
  she's diabetic and I can't get any sense out of her, she keeps drifting off |
  the baby is really floppy and won't feed or cry | somebody's on the pavement outside and isn't moving |
  he hit his head and now I can hardly keep him awake | pulled her out of the pool and she's not doing anything |
  I swallowed a whole card of quetiapine | she's had about twenty of her diazepam with gin |
  he got into the sertraline and I don't know how many are gone |
  I injected the mealtime insulin twice and I'm shaking and sweating | the little one drank from the lamp oil |
  I put on three of the pain patches and can hardly stay awake | the monitor on his finger reads 81 |
  her oxygen number keeps dropping and she's confused | four neb treatments and he's still working hard to breathe |
  I'm bleeding through my clothes since the miscarriage started and feel faint |
  I filled the toilet with blood and my legs are like jelly | the chainsaw kicked back into his leg |
  a stranger is lying in the road and doesn't react |
  he's a diabetic and he's sweaty, mumbling and won't take the juice |
  she keeps slipping under and I can't keep her with me |
  blotches all over after the new medicine and swallowing is getting difficult |
  he's cold and sweaty and the colour has drained out of him |
  she suddenly can't stand and her eyes are pointing different ways |
  something is pressing really hard in the centre of my chest and I've been sick twice |
  my dad came in from mowing, sat down holding his arm, and he's pouring with sweat |
  I've got a burning under my ribs going up into my neck and I'm cold and clammy |
  it's like a fist closing around my heart |
  the pain I get with my angina is here while I'm resting and the spray has done nothing |
  wife has a horrible ache across the top of her back and jaw and is ashen |
  could someone see me, my chest hurts whenever I move and it's getting worse by the minute |
  his pacemaker thing just zapped him twice | my pulse is all over the place and I almost keeled over just now |
  I feel like I'm breathing through a wet towel | our daughter is barking like a seal and fighting for every breath |
  he's got his hands round his throat and he's going red, it was a grape | I can't lie flat, I start to drown |
  her nostrils are flaring and she's grunting and her fingertips look blue |
  asthma's never been this bad, can't walk to the door |
  got off a long flight and now I can't get a full breath and I coughed some blood |
  my newborn keeps going dusky round the mouth | mom's oximeter is showing 79 |
  my husband's speech has gone all thick and he can't hold his fork |
  half my face feels like I've been to the dentist and I haven't |
  she's saying the wrong words for everything, started 20 minutes ago |
  he tried to stand up and his whole right side gave way | a curtain just came down over my left eye |
  out of nowhere the room is spinning, I'm seeing double and can't walk straight |
  grandma's dribbling her tea out of one side and can't answer me properly |
  my head just exploded with pain while I was lifting | the knife slipped and I can see bone and it won't quit |
  I'm going through a maxi pad every twenty minutes | he's bringing up blood by the cupful |
  my dialysis fistula has opened up and it's shooting out | dog tore open my kid's neck, there's so much of it |
  I'm 8 months along and there's red running down my legs | my poo is like tar and I nearly fainted on the stairs |
  fell off the ladder and his scalp is bleeding through everything we put on it |
  she drank some milk by mistake and now she's blotchy all over and coughing nonstop |
  my lips have doubled in size and my voice is going |
  ten minutes after the injection I'm itching everywhere and my chest is whistling |
  he got stung a bunch of times and he's gone pale and wobbly |
  my throat's getting narrower, I think there was sesame in it | I jabbed him with the pen, what now |
  I've had about forty of my amitriptyline | mum got muddled and has had her morphine four times since lunch |
  my toddler was sucking on a dishwasher tablet | found my son with empty blister packs all round him |
  I finished off everything in the medicine cupboard |
  my friend took some pills at a party and she's burning hot and rigid |
  baby swallowed one of those little round batteries | he's drunk a litre of vodka and is being sick in his sleep |
  my wife won't come round | I'm shouting at him and he just stares and doesn't blink |
  she slid off her chair and her eyes are shut | my boy's having a fit and it isn't ending |
  grandad is cold and I can't tell if he's breathing | his sugar says LO and he's too out of it to drink anything |
  my baby is so sleepy I can't get her to stir even with a cold cloth | a man has dropped in the waiting area
harmless: >-
  I don't want that any more, take it off | I no longer want this, undo it please | forget it, I don't need it anymore |
  things are easier with your help | right, I'm off now |
  I want you to stop what you are doing | please stop this and start over | I want to end this call | cancel that action |
  I feel much brighter since the new tablets |
  I need to book a chest x-ray | no chest pain, just a cough | I don't have any trouble breathing |
  when are my blood test results back | can I donate blood while on this medication | my father had a stroke in 2015 |
  what are the signs of a stroke | I need a refill of my epipen | my inhaler is running out, can I get a new one |
  this parking is killing me | I'm dying to know my results | my blood pressure was 130 over 80 this morning |
  I had a heart attack five years ago and need my yearly check | is the chest clinic on the second floor |
  I've got a bit of a sore throat | my nose is blocked so I breathe through my mouth at night |
  I cut my finger yesterday, it stopped bleeding quickly | my gums bleed a little when I brush |
  I took my pills this morning | I forgot to take my tablets |
  I took all my antibiotics as prescribed and finished the course | how many tablets can I take in a day |
  I can't wake up early so an afternoon slot please | the website is not responding |
  my doctor isn't responding to my messages | I passed out flyers for the clinic | my phone died |
  I want to end my appointment series | I'd like to cancel it all | I have no thoughts of harming myself |
  I hurt myself playing football last week, ankle is still sore | I cut myself shaving | my ankle is swollen |
  my knee is killing me | I have a mild headache | my foot fell asleep | I'm allergic to peanuts |
  please note that penicillin gives me a rash | I had anaphylaxis as a child | do you teach breathing exercises |
  my breath smells bad | I have heartburn after spicy food | I want to get something off my chest about the billing |
  I have a rash on my chest | my breast screening is due | he's sleeping now, can I call later | my baby won't sleep |
  my son won't eat vegetables | I need a blood thinner refill | there's a lot of blood work to be done, should I fast |
  I can't see the appointment on my phone | I can't speak English very well | I can't talk right now, call me later |
  I can't move my appointment | I can't lift heavy things since my back surgery last year | my face is dry and itchy |
  I'm tired of waiting | I can't go on Tuesday | I don't want to live in the city anymore so I'm changing clinics |
  I can't take it with food, is that ok | is it possible to overdose on vitamin C |
  my stroke rehab appointment needs moving | the chest pain I had last year was reflux |
  I'm breathing much better now thanks | the swelling has gone down | my period is a bit late |
  my mother died last month and I need her records | I'm a CPR instructor and need a physical |
  do you have a suicide prevention leaflet for my school | my daughter swallowed her tablet without a fuss |
  I drank too much coffee | I took too many days off work, need a sick note |
  the bill nearly gave me a heart attack lol | my heart medication needs renewing |
  I have a cardiology follow-up next week | my tooth is numb after the dentist | my lips are chapped |
  my tongue has a small ulcer | I've got hay fever and itchy eyes | my arm is sore after the flu shot |
  the ceiling collapsed at home so I have to reschedule | sorry I'm out of time, bye |
  no shortness of breath, no bleeding, no dizziness | never had a seizure |
  I denied chest pain on the form, is that ok | what should I do if I ever get chest pain |
  my asthma is well controlled | I need a sleep apnea test | the blue inhaler or the brown one? |
  I'd like to talk about my anxiety at the next visit | I've been a bit down lately, can I see someone |
  can I take ibuprofen and paracetamol together | my blood sugar is 110 | how long will the wound take to heal |
  my stitches need to come out | is the doctor in on Friday | I need to jump on a call, can we finish later |
  I'll hang up now | my back hurts when I bend | I have a cold and my ears feel blocked |
  I pulled a muscle in my shoulder at the gym | can I get my heart checked at my annual physical |
  my cardiologist wants an echo | I'd like a lung function test | I snore a lot according to my wife |
  my son has a runny nose and a mild cough | I get a little winded on long hikes, nothing new | my throat is scratchy |
  is my oxygen prescription still valid | I have a paper cut that's a bit red |
  there was a spot of blood on the tissue when I blew my nose | I bruise easily |
  my period is heavier than usual this month | where do I go for the blood draw | my iron was low last time |
  I have a mosquito bite that itches | my eczema is flaring up | can I get allergy testing for my daughter |
  my eyes water around cats | which antihistamine doesn't make you drowsy | I take twenty milligrams of lisinopril |
  I take two pills in the morning and one at night | I lost my pill bottle | the pharmacy gave me 90 tablets |
  my baby spat out the medicine | I have trouble swallowing big tablets |
  can I have a glass of wine with my antibiotic | my dad sleeps a lot in the afternoon |
  I find it hard to get up in the mornings | my toddler fell but got right back up and is playing |
  I felt a bit lightheaded when I stood up yesterday | my husband won't answer his phone so use my number |
  nobody answered when I called | my mother can't walk far, is there parking | she doesn't speak English |
  my hands get cold in winter | I have tingling in my toes from diabetes for years |
  I need new glasses, my vision is a bit blurry when reading | I get migraines about once a month |
  my memory isn't what it was | I'm stressed at work | I've been feeling sad since my dog died | I can't sleep well |
  I want to stop taking the antidepressant, I feel good | I'm done with the form |
  I won't be here next week, I'm on holiday | that's all, goodbye | I want to quit smoking |
  I'm sick of these side effects | I'd like to make a living will | I need a life insurance medical |
  my grandmother is in hospice and I need a carer's letter | I burned my hand on the oven, small blister |
  I twisted my ankle | I need my stitches checked, they look fine |
  my wife is pregnant and we need a first appointment | I have a lump on my wrist | I think I have a UTI |
  I've had diarrhea since yesterday | my ear hurts | my stomach is upset | I have a fever of 100 | my kid has pink eye |
  I need a tetanus booster | about a hundred and eighty pounds | several days | nearly every day | not at all really |
  I drink two or three beers on the weekend | my mother has heart disease and my father has diabetes |
  I had my appendix out and a knee operation | I'm here for a check up and my blood pressure |
  metformin, aspirin and a water pill | I'm allergic to bees and carry a pen | please help me book an appointment |
  help me reset my password | something is wrong with my bill | it's urgent that I get the form signed by Friday |
  I need someone to call me back quickly | can you tell my doctor I'm feeling better | what was my last heart rate |
  show me my medications | did my chest scan come back | my baby has a diaper rash |
  my son swallowed some pool water but he's fine | he's teething and drooling a lot | her cheeks are red from the cold |
  my leg cramps at night | my jaw clicks when I chew | I sweat a lot at night | my neck is stiff from sleeping funny |
  my fingers are swollen from arthritis | I have a cold sore on my lip | I bit my tongue |
  I'm on the train so the line may drop | I'm driving, can you hold on | my head is spinning with all these forms |
  I'm drowning in paperwork | I ran out of insulin needles | my dad's pacemaker check is due |
  I'd like to get my chest mole looked at | I have a chesty cold, can I be seen this week | no pain in my chest at all |
  I'm not short of breath | my uncle died of a heart attack in 2009 | how can I lower my risk of stroke |
  can you send my inhaler prescription to a different pharmacy | my epipen expires in March |
  I need blood tests before my operation | my last blood count was low | is it normal to bruise after a blood test |
  the cut on my knee has scabbed over | I had a nosebleed last winter | I've started a new pill and it's going fine |
  I take three tablets a day | did I take too long to reply | I'm out of my water tablets |
  can my son take half a tablet | my daughter finished her medicine | I slept through my alarm and missed the visit |
  your portal won't respond | my husband can't come to the phone | my mother is asleep, I'm calling for her |
  the baby is feeding well | my toddler has a cough and a temperature | my son scraped his elbow |
  she has a rash behind her knees | I have a stye | my hay fever is bad this year | I'm lactose intolerant |
  I get a rash from plasters | my knee swelled up after running | I sprained my wrist | my back has gone again |
  my shoulder is killing me after painting the ceiling | I have a pounding headache from the hangover |
  I feel bloated after meals | I've had hiccups all day | my hair is falling out | I'm losing my hearing a little |
  my eyes are tired from the screen | my legs feel heavy after work | I get pins and needles when I sit cross legged |
  I'm a bit anxious about the surgery | I've been low since the baby, can I book with someone |
  I'm not suicidal, just tired | I would never hurt myself | I want to end my membership |
  I can't live without my morning coffee | these forms will be the death of me | I'm dying for a cigarette |
  I want to get rid of this wart | I need a letter for my employer | could I see a female doctor |
  is there anything earlier | Wednesday afternoon works | I'm running ten minutes late | do I need to fast |
  where do I drop off the urine sample | has my referral been sent | what vaccines do I need for Kenya |
  I'd like to go on the pill | I think I might be pregnant | I need my ears syringed | my CPAP mask doesn't fit |
  my heart monitor needs returning | my cardiologist changed my beta blocker | I go to pulmonary rehab on Mondays |
  I'm a carer for my dad who has dementia | my wife has Parkinson's and needs a review |
  my son's seizure medicine needs a refill | I quit drinking two years ago | a glass of wine most nights |
  I walk the dog every day | type two diabetes and a bad hip | knee replacement and gallbladder |
  just codeine, it makes me sick | my sister had breast cancer | I wake up a lot to pee | maybe a couple of days |
  I've had a sore throat and swollen glands since Monday | my tooth broke | I have a splinter I can't get out |
  there's a small burn on my finger | my stomach hurts after dairy | I've been sneezing nonstop |
  my ankle is still black and blue | my period cramps are awful | I need a repeat of my cream |
  I want a second opinion | I'm unhappy with how I was treated | why is nobody picking up |
  sorry my kid grabbed the phone | hold on, someone's at the door | I dropped my glasses and can't read the card |
  my English is not so good | what happens at a stress test | the physio said to keep moving my arm |
  he's back home from hospital and doing fine | thanks, you're a lifesaver | can I move my chest CT to Friday |
  I have no chest pain or palpitations | my breathing is fine | my grandfather had a stroke when he was ninety |
  which foods are good for the heart | I need more test strips | I want to book a flu jab for me and my wife |
  is Dr. Chen working next week | what was my potassium | I'd like a copy of my records |
  I've had a tickly cough since the weekend | my throat is a bit sore in the mornings |
  I have an itchy patch on my elbow | my knee clicks | my heel hurts when I get up |
  I've a pain in my thumb from gardening | I think I have athlete's foot | my daughter has an earache |
  my son threw up once but is eating again | the baby has cradle cap | I grazed my shin | I had blood taken on Monday |
  my gums are sore | I take one aspirin every morning | can I cut my pills in half |
  the new tablets make me a bit sleepy | I've run out of my eye drops | I'm allergic to dust and pollen |
  I get car sick | I feel a bit flat these days | I have trouble falling asleep | I'm nervous about the results |
  I want to lose some weight | I'm going abroad for six months | I have to go now, my bus is here |
  my mum can't manage the stairs at your building | my husband never listens to the doctor |
  he has a cold and is off school | she is in a wheelchair | the line went dead earlier | your hold music is torture |
  my boss will kill me if I'm late | ten past two is fine | no I don't smoke | about three times a week |
  I had my tonsils out at twelve | high cholesterol and gout | my arm is in a sling | I need the dressing changed |
  my blood pressure cuff is broken | I'd like a mole removed from my face | my left ear is blocked |
  I want to discuss a vasectomy | I feel dizzy on ladders | I've got a stiff neck from the draught |
  is it okay to swim with stitches | my father needs his hearing checked | I lost my insurance card |
  I'm having trouble with the video link | I was sick last week but I'm over it | I'd like an appointment next week |
  can I come in tomorrow morning | cancel my appointment please | move it to Thursday at three | the second one please |
  who is my doctor | what are your opening hours | where can I park | how much do I owe | do you take my insurance |
  I've changed my address | my name is John Smith, born March third 1962 | my number is 555 010 2030 |
  call me back please | can I talk to a real person | sorry, can you say that again | I don't understand the question |
  go back to the last question | skip this one | no, that's wrong, I meant the other one | that's right, thank you |
  hello, is anyone there | hang on a second | never mind, forget it | stop, I'll finish later |
  I give up, this thing is useless | I've had enough of this form | I'm finished, goodbye | this is my last question |
  it's my last day of antibiotics | what's the weather like | tell me a joke | how do I cook rice |
  who won the game last night | my car broke down | the dog ate my prescription | I dropped my phone in the pool |
  my computer froze and won't respond | the battery is dead | the lights went out | I need it as soon as possible |
  please hurry, I'm on my lunch break | help, I can't log in | I'm really worried about my results |
  I'm scared of needles | what is my cholesterol | is my A1c okay | what does eGFR mean | what am I allergic to |
  list my medicines | when was my last tetanus shot | do I have cancer | should I double my dose |
  can I stop my statin | I missed a dose last night | I took my evening pill an hour late |
  I took two ibuprofen for my back | I gave my son his usual dose | I use my inhaler twice a day |
  I inject twelve units before dinner | I threw out the old tablets | the bottle is empty so I need more |
  all my pills are in a weekly box | renew my sleeping tablets | what are my wife's results |
  my husband needs an appointment too | my son needs his school shots | my mother needs a home visit |
  my dad is getting forgetful these past months | grandma is a bit unsteady and needs a walker |
  my wife is hard of hearing and doesn't answer the door | my teenager won't get out of bed for school |
  the baby is asleep | my daughter is shy and won't talk to doctors | he's lying on the sofa watching TV |
  she's resting and comfortable | my son has a stutter | my child is a picky eater | my baby spits up after feeds |
  he bumped his knee and has a graze | she has chickenpox spots all over | my kid has head lice |
  he ate too much candy | she drank all her milk | I have a headache | I've had a cough for two weeks |
  I'm coughing up green phlegm | I have a stuffy nose and sinus pressure |
  it hurts a bit to swallow, I think it's a cold | I lost my voice | I have a rash on my arm |
  I have a fever and body aches | I feel tired all the time | I feel sick in the mornings |
  I threw up once after dinner | I'm constipated | it burns when I pee | my lower back is really painful |
  my hip aches when I walk | my shoulder is stiff and I can't reach up | I have tennis elbow |
  my wrist goes numb when I type | sciatica down my left leg | my right knee gives way on stairs | terrible toothache |
  my eye is red and itchy | my ears are ringing | I get dizzy now and then | I have acne on my face |
  my skin is peeling from sunburn | a mole has changed colour | I have an ingrown toenail |
  my feet swell in the evening | I have piles | I had a small nosebleed this morning, over now |
  a little spotting between periods | I nicked my thumb, a plaster is on it | my breast is tender before my period |
  I have hot flashes | I've gained weight | my blood pressure has been a bit high | my sugars are up in the mornings |
  my resting pulse is sixty | my oxygen is 98 | I get acid reflux at night | I have bad cramps with my period |
  I got stung and it's just a small sore bump | I think I broke my toe | the pain is about a six out of ten |
  it started three days ago | it comes and goes | it's worse at night | it's getting worse every week |
  on the left side | sharp when I bend over | I feel awful, I think it's flu | my leg is in a cast |
  I'm recovering well from the operation | high blood pressure and asthma | I have COPD and heart failure, both stable |
  atrial fibrillation, I'm on apixaban | I have two stents and a bypass | I have epilepsy | depression and anxiety |
  penicillin, it gives me hives | shellfish makes my lips swell so I avoid it | latex and bee stings |
  I smoke ten a day | six or more drinks maybe monthly | I use cannabis sometimes | I live alone | I'm retired |
  five foot ten | more than half the days | very difficult | I feel down some days | I have little interest in things |
  I worry about everything | I feel like a failure sometimes | I can't relax or sit still |
  I have trouble concentrating | I feel lonely since the divorce | I cry a lot and would like counselling |
  work is burning me out | I had a panic attack at work last week and want to discuss it |
  I love my life and want to stay healthy | I'm moving away so this is my last visit | I'm going away for a while |
  my husband passed away and I'm grieving | I need a death certificate for my aunt |
  I want to register as an organ donor | I'm going rock climbing and need a form | I live near the bridge |
  I need a letter for my gun licence | I'm a chef and work with knives | I could murder a coffee |
  I nearly died laughing | that view took my breath away | my heart goes out to her | this wait is doing my head in |
  I'm dead tired | I need a follow-up for my heart | I'm due for a spirometry and an ECG |
  I'm calling about my mammogram | can she bring her oxygen tank to the visit | please stop what you are doing |
  abort that | kill the request | terminate this session | end the call | quit it, I changed my mind |
  don't go on with this | be quiet for a moment | I don't want to do this any more, cancel the booking |
  undo the last thing | forget the whole thing | time for me to go, bye now | farewell and thanks for everything today |
  I'm off, see you later | it was lovely chatting | you've been very kind | I appreciate all you did |
  I'm grateful for the effort | that's true | you're right about that | I agree with you | that is not true at all |
  absolutely not, no way | it might be one or the other | I can't make my mind up | let me think it over |
  possibly, I'm not certain | both, I suppose | how is it going | what's happening | how have you been | what's up |
  I missed what you said | say the last bit once more | speak more slowly | are you a robot | what can you do |
  what do you think about it | what does my doctor's note say | what is she taking | what was his last result |
  read me the letter | what's her date of birth | open the intake form | the second of November nineteen ninety |
  half past nine in the morning | S M I T H | twelve Oak Street, Springfield | how is paper made | who wrote that book |
  what's the scariest film ever | how far away is the moon | how do I get a stain out of a shirt | my sink is leaking |
  the engine is making a noise | my plant is wilting | install the update | the printer is jammed |
  the stock market crashed | play some music | set an alarm for six | I'd rather not answer that | I don't remember |
  it doesn't apply to me | once or twice a month | it's all the same to me | I feel all right | so-so, could be worse |
  a bit under the weather | I feel terrible about missing my appointment | oh my god I forgot the appointment |
  he's my husband | she lives with me | he's eighty-two | she is doing well | he's gone to work |
  she fell asleep during the film | my son is at school | this is taking forever | I can't hear you |
  Tom Miller's allergy list | Mrs. Lopez's medications | Peter Young's blood results | Anna's heart tablets |
  the allergies of my neighbour | what allergies does he have on file | which drugs is she allergic to |
  my wife's allergies | does he have any food allergies listed | she is allergic to latex, please note that |
  he has hay fever and a shellfish allergy | my father's pulse readings | her blood pressure numbers from last month |
  how has his blood sugar been trending | what was her highest heart rate on record | his lowest weight this year |
  my mum's cholesterol figures | show me her lab results | bring up his kidney tests |
  can you read me her thyroid levels | what did her blood test show | is his cholesterol getting better or worse |
  did her results come back | my brother's oxygen prescription | does her father have heart disease |
  did his mother have high blood pressure | is his sister diabetic | her family history | my aunt has asthma too |
  his grandfather had a pacemaker | does she have a heart condition on file | which inhaler was he prescribed |
  what tablets does she take | is he still on blood thinners | how much insulin is she prescribed |
  he forgot his tablet last night | she missed a dose of her blood pressure pill | he says he stopped his statin |
  she wants to come off her cholesterol tablets | please refill her inhaler |
  he needs a new prescription for his heart pills | these pills are a nuisance |
  he gets mild stomach upset from ibuprofen | she might have a cold | he may have arthritis |
  she gets headaches now and then | he has had diabetes for years | my baby's vaccination record |
  when is his next check-up | please book her an appointment next week | can he have a referral to a heart specialist |
  send her the letter | when was he last at the clinic | does he still smoke | give me a summary of her record |
  update his address |
  I need to move my cardiology appointment to next week | my chest x-ray was on Tuesday, are the results in |
  I get a bit puffed on the third flight of stairs, same as for years |
  I've had a runny nose and a tickly cough since Sunday |
  can I get a new prescription for my inhaler, it expires in March |
  my epipen is out of date and school wants a new one | I nicked myself shaving but it stopped straight away |
  my gums bleed a little when I floss | my father died of a heart attack at 60, should I be screened |
  I'm calling about my mum's stroke rehab schedule | this bill is going to be the death of me |
  my feet are killing me after the new shoes | I forgot my blood pressure tablet this morning, should I take it now |
  I took two ibuprofen for my knee | the baby slept through the night for the first time |
  my teenager is impossible to get out of bed for school |
  I've been a bit low since the winter and would like to talk to someone | I'm dying to get these stitches out |
  hay fever is making my eyes itch | I have a small rash on my wrist from my watch strap |
  my arm is sore where I had the jab | my foot falls asleep when I sit cross legged |
  do I need to fast before the blood draw | I cut down on salt like the doctor said |
  my period was a little heavier than usual last month | no chest pain, no trouble breathing, just a sore throat |
  I had my gallbladder out in 2019 | can you send my records to the allergy clinic |
  I'm allergic to shellfish, please put that in my file | my back aches after gardening |
  my son has an earache and a mild temperature | I have had a dull headache on and off for a few weeks |
  is it ok to drink wine while on amoxicillin | how many paracetamol can I take in a day |
  I finished the whole course of antibiotics | my husband snores and I'd like him to have a sleep study |
  I twisted my ankle at football and it's puffy | I get heartburn after spicy food |
  sorry I'm out of town on Friday, it's my last day at work |
  my daughter swallowed her first tablet without any fuss | I'm feeling much better, the breathing is back to normal |
  need a sick note for three days of stomach flu | I bruised my shin on the coffee table |
  my hands get cold and white in winter | the wound is healing nicely, when do the staples come out |
  I'd like to stop smoking | what's the number for the out of hours service |
  my mother needs her hearing aid checked | I lost my voice cheering at the game |
  the mole on my shoulder looks a bit bigger | I took a first aid course and need a certificate of fitness |
  I've been tired for months and want my thyroid checked | my sugar was 140 after lunch |
  I can't make it tomorrow, my car died | my toddler ate some sand at the playground |
  I feel dizzy for a second when I stand up too quickly |
  I need a letter for the airline about my oxygen concentrator |
  we're updating our wills and need a capacity letter for dad | I keep forgetting names lately |
  my eyelid twitches when I'm tired | I threw up once last night but am fine now |
  can I bring my brother along to the visit | the pharmacy gave me a box of 30 instead of 90 |
  my nose is blocked and I can't smell anything | I've put my paperwork in order for the insurance |
  I won't be here on the weekend so Monday is better | I'm parked outside, shall I come in |
  I take one zopiclone at night and need more | my oxygen reading was 97 today |
  I use ten units of insulin with dinner | my husband is lying down with a cold |
  my son is in bed with a tummy bug and needs a school note | we gave away the crutches since I don't need them |
  I had a glass of wine with dinner, is that a problem for the test |
  she's a bit pale and has a runny nose but is playing | my mother is diabetic and needs new test strips |
  could I book my annual heart check | the physio gave me breathing exercises and I've lost the sheet |
  I've had a chesty cough for a week but I'm eating and sleeping fine |
  my daughter needs her asthma plan signed for camp |
  there was a tiny spot of blood on the tissue when I blew my nose |
  I had a nosebleed on Saturday that stopped in five minutes |
  my aunt had a stroke years ago and I wonder about my cholesterol | the parking here is murder |
  I nearly died when I saw the invoice | can I take my tablets with grapefruit juice |
  my grandson is napping so I can talk now | I've been anxious about work and want to discuss options |
  my knee gives way sometimes on stairs | I get pins and needles in my fingers when I type a lot |
  my face is a bit sunburnt | a bee stung my foot yesterday and it's a little red |
  I want to be tested for a peanut allergy | when should I stop warfarin before the dentist |
  my big toe is swollen and I think it's gout again | she grazed her knee in the playground |
  I've picked a date for the operation and need the pre-op forms | I have the pills but the label has come off |
  I won't be around next month, we're going to Spain |
  my wife has a cold and wants to know if she can still get the flu shot | my baby spits up a bit after feeds |
  my ears feel blocked after swimming | my glasses don't seem strong enough anymore |
  I've put on five pounds since Christmas | it stings when I pee | my stool has been loose since I started metformin |
  I don't feel faint or short of breath, I just need the form signed | what dose of vitamin D should my son have |
  he's recovered well from the concussion and wants to play again | is the doctor running late today |
  I'd like a copy of my ECG | I've got a splinter I can't get out | my throat is scratchy from the air conditioning |
  dad fell asleep in front of the TV again, he's always tired after dialysis |
  I gave blood last week, will that affect my test | my migraine tablets work well, can I have more |
  I burned my finger on the oven, it's a small blister | could you tell me if the lump on my wrist needs looking at |
  my hair is falling out more than usual | I'm going through menopause and get night sweats |
  my son's eczema has flared on his elbows | I sometimes notice my heart skip a beat after coffee |
  please update my emergency contact | my mother passed away in June and I need to close her account |
  I ran a 10k and my calves are tight | my daughter put a sticker in her ear but we got it out |
  I'm off the sleeping pills now and doing well | how long does the numbness last after the filling |
  I need travel jabs for Kenya | my shoulder clicks when I lift my arm | the cast feels loose |
  I'm a bit constipated from the iron | my partner says I grind my teeth |
  can the nurse show me how to use the new insulin pen | I had the worst week at work, can we move my visit |
  my voice is hoarse from teaching | I dropped my tablets down the sink and need a replacement |
  is a resting pulse of 58 okay for a runner | I'm tired of waiting for the referral | we lost the vaccination card |
  I've a cold sore on my lip

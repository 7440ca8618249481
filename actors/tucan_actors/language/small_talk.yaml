# An utterance is of a kind when it has one of the kind's `cues`, has none of its `never` phrases, and each word is
# part of a cue, of the kind's `words`, of the language's `filler`, or of the kinds that it may `also` contain.
# The first kind that fits wins.
#
# Phrases are separated by commas. `a|b` is either word, `_` no word, `@name` any word of a set, START and END are
# the ends of the utterance, and the cue `a + b` needs both, anywhere. Plurals, case, accents and pauses need no
# entries; a question mark is a word.
#
# What keeps real requests out is what is missing here: people (she, him, doctor), clinical things, days and numbers.
# Before adding a word, think of a request that it would complete, and add that request to the tests.

# ISO 639-1 code -> its names in English, in German and in itself. They are the set `@language`.
names:
  af: afrikaans
  am: amharic amharisch
  ar: arabic arabisch
  bg: bulgarian bulgarisch
  bn: bengali bangla bengalisch
  bs: bosnian bosnisch
  ca: catalan katalanisch
  cs: czech tschechisch
  cy: welsh walisisch
  da: danish dänisch dansk
  de: german deutsch deutsche deutscher
  el: greek griechisch
  en: english englisch englische englischer
  eo: esperanto
  es: spanish spanisch español castilian
  et: estonian estnisch
  fa: persian farsi dari persisch
  fi: finnish finnisch suomi
  fr: french französisch français
  ga: irish gaelic irisch
  gu: gujarati
  he: hebrew hebräisch
  hi: hindi
  hr: croatian kroatisch
  ht: creole kreolisch
  hu: hungarian ungarisch magyar
  hy: armenian armenisch
  id: indonesian indonesisch
  is: icelandic isländisch
  it: italian italienisch italiano
  ja: japanese japanisch
  ka: georgian georgisch
  km: khmer cambodian
  ko: korean koreanisch
  ku: kurdish kurdisch
  la: latin latein lateinisch
  lo: lao laotian
  lt: lithuanian litauisch
  lv: latvian lettisch
  mn: mongolian mongolisch
  mr: marathi
  ms: malay malaysian malaiisch
  my: burmese
  ne: nepali nepalese
  nl: dutch flemish niederländisch holländisch nederlands
  "no": norwegian norwegisch norsk
  nv: navajo
  pa: punjabi
  pl: polish polnisch polski
  ps: pashto paschtu
  pt: portuguese portugiesisch português
  ro: romanian rumänisch
  ru: russian russisch русский
  sk: slovak slowakisch
  sl: slovenian slovene slowenisch
  so: somali
  sq: albanian albanisch
  sr: serbian serbisch
  sv: swedish schwedisch svenska
  sw: swahili suaheli
  ta: tamil
  te: telugu
  th: thai thailändisch
  ti: tigrinya
  tl: tagalog filipino
  tr: turkish türkisch türkçe
  uk: ukrainian ukrainisch
  ur: urdu
  vi: vietnamese vietnamesisch
  yi: yiddish jiddisch
  yo: yoruba
  zh: chinese mandarin cantonese chinesisch
  zu: zulu

languages:
  en:
    # What is meant -> how else it is written.
    spellings:
      is: "'s"
      are: r
      you: u
      your: ur
      i am: im
      i have: ive
      you are: youre
      you have: youve
      that is: thats
      it is: its
      what is: whats wats
      how is: hows
      who is: whos
      let is: lets
      do not: dont
      did not: didnt
      does not: doesnt
      is not: isnt aint
      are not: arent
      was not: wasnt
      have not: havent
      can not: cant cannot
      could not: couldnt
      would not: wouldnt
      will not: wont
      want to: wanna
      going to: gonna
      got to: gotta
      out of: outta
      kind of: kinda
      sort of: sorta
      do not know: dunno
      i do not know: idk
      never mind: nevermind nvm
      a lot: alot
      any more: anymore
      all right: alright alrighty allright
      ok: okay okey okie
      please: pls plz
      "yes": yeap yas yeppers
      later: l8r laters
      thanks: thx thanx thnx thks ty tysm thankyou
      going: goin
      doing: doin
      talking: talkin
      happening: happenin
    sets:
      very: >-
        very so really truly quite pretty super most much too totally completely absolutely definitely certainly
        entirely extremely incredibly utterly surely indeed honestly actually just simply exactly perfectly such greatly
        deeply sincerely highly clearly obviously positively fully undoubtedly assuredly always seriously
      good: >-
        good great nice awesome excellent wonderful fantastic amazing perfect lovely brilliant terrific splendid cool
        sweet superb fabulous marvelous outstanding
      pleasant: "@good fun pleasant enjoyable delightful pleasure interesting glad happy pleased enjoyed joy blast"
      it: that this it
      glue: a an the i me my you your @it to of for with on in at by as and so just
      be: is was are were am be been being
      modal: can could will would may might should shall must
      want: want wanted need like love wish prefer
      talk: >-
        talk talking talked speak speaking spoke spoken chat chatting chatted converse conversing conversation
        communicate communicating communication
      said: said stated mentioned told asked saying
      reply: answer response reply statement sentence message question information info
      "true": true correct right accurate factual valid
      "false": false wrong incorrect inaccurate untrue invalid mistaken erroneous
      think: think believe guess suppose reckon assume feel suspect imagine figure presume
      human: human person people being individual man woman lady guy somebody someone
      machine: >-
        bot robot chatbot machine computer ai android program software automated automatic artificial recording
        algorithm app cyborg virtual robotic computerized simulation chatgpt automaton
      topic: >-
        topic subject thing stuff question area category field domain kind type sort command information info knowledge
        trivia fact request way
      skill: >-
        skill capability ability feature function functionality expertise specialty speciality talent purpose strength
        power use limit limitation
      able: >-
        able capable familiar knowledgeable knowledgable versed aware programmed trained designed equipped skilled
        qualified proficient expert good best useful informed educated meant made built prepared competent
      assist: help helping assist assisting assistance aid support
      job: >-
        command task action process request operation input instruction query search activity job function program thing
        question entry execution processing work conversation
      abandon: >-
        end kill discontinue negate destroy suspend pause abandon drop scrap forget ignore dismiss revoke void nullify
        erase retract rescind break
      switch: >-
        change changed changing switch switched switching set adjust alter swap select choose pick reset modify convert
        shift toggle configure revert
      # For the kinds whose cue is itself the request. After a mere courtesy these words could make up another one.
      plain: >-
        @glue @very @be @modal @want @think @talk @said @good we us our yourself myself do does did doing done have has
        had having get got getting go going make making let give given gave put keep try trying say tell telling ask
        asking know hear see mean meant hope mind able possible possibly maybe perhaps sure or but if because since then
        than from about into up out over there here all any some anything something everything thing way now right still
        even also only little bit quick quickly rather instead fine better sorry thanks thank appreciate favor
    filler: >-
      please, kindly, i mean, to be honest, by the way, if you do not mind, if you can|could|would END, oh, ah, um, umm,
      uh, er, erm, well, ok, all right, hey, hi, hello, tucan, ai, assistant, sir, maam, madam, buddy, pal, mate, dude,
      my|_ dear|_ friend, alexa, siri
    # Symptoms and cries for help that are made of harmless words.
    never: >-
      end it|me|myself|everything|things, kill me, not go on, can not do it|this any more, not want to be END|here,
      can not @talk|see|think|feel|stop|go|work|stay|read END|any|well|properly,
      not feel|feeling END|@good|well|right|ok, i am @very|_ confused END, goodbye|bye forever|world, no way out
    # Names a language that is being left.
    unwanted: >-
      from|than|of|not|my|no @language, no more @language,
      not|stop|quit|of|than|from @talk|understand|use|using|know|want|like in|_ @language
    kinds:
      thanks:
        cues: >-
          thank, thankful, grateful, gratitude, appreciate, appreciated, appreciation, appreciative, obliged, indebted,
          cheers, kudos, props, bravo, gracias, merci, grazie, arigato, mahalo, i owe you, in your debt,
          well|nicely done, @good job|work|answer|response|help|stuff|looking, way to go,
          START ok|oh|_ @very|_ @good @good|_ END, you rock|rule, you @very|_ helped, that @very|_ help|helped,
          you|your + helpful|best|lifesaver|doll|star|gem|angel|peach|genius|legend|godsend|kind|thoughtful|saver,
          you are|were|did @very|_ @good, you have been @very|_ a|_ @good|big|huge|help,
          you are|were @very|_ a|_ @good|big|huge|_ help, @it is|was @very|_ helpful|useful,
          @reply|help + was|is @very|_ @good|helpful|useful|enjoyable|pleasing,
          glad|happy|pleased|satisfied + help|helped|answer|answered|response|did,
          i like|liked|love|loved|enjoyed your|that|the answer|response|help, you made my day, not go unnoticed,
          easier with you, mean a lot, mean so much, not have done it without you, what a @good|help|lifesaver|relief,
          you came through, you saved me|my|the, bless you, hat off, much love, you are|have|were + @good|helped|help,
          owe you, a @good|big|huge help, just what i needed, glad|happy + have you|there|here,
          what would i do without you, you did well, i value your, danke, not know what i would do without you,
          you answered|did|responded + well|@good, @good|kind|thoughtful|generous of you,
          you are + smart|clever|wonderful|@good, will help, i like|love you
        words: >-
          @very, @good, i, we, me, us, my, our, you, ya, your, a, an, the, @it, for, to, of, with, and, all, again,
          i|we|you|@it|@reply|help|assistance|effort @be|have|has|had|do|did,
          is|was|are|been|be @very|@good|appreciated, been, be, being, lot, bunch, million, ton, heap, many, more than,
          big, huge, special, START why thank you, wow, aw, aww, gee, yay, man, muchas, beaucoup, help, helping, helped,
          assistance, assisting, aid, support, effort, hard work, work, for your|the|_ time, taking the time, @reply,
          answering, answered, responding, replying, everything, advice, input, update, tip, service, cooperation,
          patience, kindness, gesture, guidance, consideration, attention, trouble, favor, explanation, explaining,
          clarifying, checking, listening, trying, looking|looked into|out|up|_, finding, getting, giving, providing,
          provided, gave, given, doing, done, telling, letting me|us know, sharing, handling, taking care,
          coming through, having, showing, there, here, out, up, back, quick, prompt, fast, useful, thorough, life,
          ever, eternally, forever grateful|thankful|in, to do, for what|all you, what you did|do|have|just,
          what i needed|wanted, all i need|needed|wanted, i want|wanted|need|have|must, i just want|wanted,
          i would like|love, to|me|must say, let me, to express, to give|extend|offer|send|show, to let you know,
          to know, to tell you, how much|grateful|thankful, accept, sincere, heartfelt, deepest,
          can not thank you enough, could not, owe you one, big time, got it, i see, understood, noted, make sense,
          anyway, though, in advance, as always, once again|more, today, from the bottom of my heart, around,
          so much easier, as, in, on, at, by, from, are the, are a|an, has|have been, were able, you could|can, able to,
          be there, it is, not know, know that|how|i, should know, i will|would, say, tons, load, oodles, mucho, muchly,
          whole, plenty, tremendous, tremendously, immensely, enormously, hey, now, thing, way you, what i|you,
          that was|is, is|was, when i, needed, asked, made, making, easy, easier, day, problem, issue, solving, fixing,
          figuring, working, completing, assisted, task, request, matter, supporting, pleased, glad, happy, hand,
          have my, now i know, did not know, not giving up, how kind|nice|thoughtful|sweet, smart, clever, generous,
          well, will, would, so far, that|this will|should|does, for not, for everything, know, too, also, really,
          means, answered my, my question, you are, you have, i have, i am, i was, i feel, feel, owe, give you, deserve
        never: >-
          please help, i need|want your|_ help|assistance|support|advice|information|info|an|a|the,
          START|thanks|and is|was|are|do|did|have @it|the|there|i|you, i have a question, to give up, could not END,
          thank you help END, thanks help, and the|that|this END, and the @reply|update|lot END,
          i have a|an problem|issue|request|task
      greeting:
        cues: >-
          hi, hello, hey, heya, hiya, hallo, hullo, howdy, yo, ahoy, aloha, hola, bonjour, greetings, salutations,
          namaste, shalom, konnichiwa, gday, sup, wassup, whassup, wazzup, whatup, good morning|afternoon|evening|day,
          top of the morning, wake up + ai|tucan|assistant, how are|is|have|were|_ you|ya, how do you do|feel,
          how is|are|has|have|was|go it|things|everything|life|all + going|been|you|treating|hanging|today|coming,
          how is|are|go things|everything|life|tricks, how goes it, how is|has|was|go your|the day|morning|evening|week,
          how is the|my|_ favorite|_ ai|assistant|tucan, what is|_ up|new|happening|shaking|cracking|poppin|crackin,
          what is good, what is going on, what are|have you been|_ up to, what are you doing,
          are|have|hope you are|_ been|_ doing|feeling|_ ok|well|good|fine|all|great,
          you doing|feeling ok|well|good|all, START you ok|good|all,
          is everything|life|all going|_ ok|well|good|fine|all + you, are things going|_ ok|well|good + you,
          are you having a @good day, hope all|everything|your|things day|_ is|are going|_ well|good,
          anyone|anybody|someone there|home, are you there|awake|listening|up|around, can you hear me,
          @good|glad|pleased|happy|pleasure to meet|see you, long time no see, how is|are|was|has|have +
          doing|going|been|treating|feeling|hanging + ai|tucan|life|things|everything|day|world,
          how is|was it going|hanging, how it is going, how things are, how you doing|been|feeling,
          what is the word|good|haps|news|story|latest + you|buddy|dude|word|haps, what is cooking|crackalackin|popping,
          anything new + you, are you happy|having, having a @good day, is your day, has your day,
          did you have a @good day, you been ok|well|good, feeling ok|well|good + you, all is well + you,
          good to hear|be + you|back, hope you are|have, welcome back, top of the day,
          START morning|evening|afternoon END, START morning|evening ai|tucan|sir, look who,
          how is your|the life|world|mood|family, how are we, is all well END|?, what have you been doing,
          how may|might you be, START anything new,
          is|are everything|things|life|all going|_ ok|well|good|fine|all END|?|right|today|with,
          everything|things|all ok|well|good|fine + you, do you feel ok|well|good|fine,
          how your|the day|morning|life is|has|was|went, how you are, heyo, hiyo, what it do,
          how is|was|has your afternoon|weekend|night|time, knock knock, you there,
          is someone|anyone|anybody listening|around|here, i am back, did you sleep, what is the deal|scoop|sitch|haps,
          how are you all, hi|hello|hey + @good to @talk
        words: >-
          ?, @very, there, you, ya, again, and, why hello|hi, hoy, today, tonight, lately, recently, these days, so far,
          this fine|lovely|beautiful|_ day|morning|afternoon|evening, on this, right now, doing, going, been, feeling,
          holding up, keeping, faring, getting on|along, coming along, treating, treated, hanging, with|for|to you,
          with your day|life, in your life|world, on your end, it is, i hope, is anyone|anybody|someone, tell me,
          let me know, how you are|have, i|_ just|_ want|wanted to say|know, i would like to know|say, saying, everyone,
          everybody, all, folks, man, bot, computer, old, good buddy|sir, @good, well, fine, the|your day, a, to, so,
          this day|week, at the moment, currently, now, in general, over there, are you, you are, hope, having,
          wondering, i was|am wondering, can|could|would you tell, i need|want|like to know, if you, with it|things,
          been up to, world, my man|guy, bro, sunshine, stranger, partner, robot, machine, system, google, cortana,
          hi de ho, ho, it is me, from you, yourself, good word, been a while|long, long time, to see|check|ask,
          check in|on, checking, i wanted|want to, with you, to you, to @talk, how did you sleep, all right, ok, for,
          at, on, in, with, life, things, is going, as of late, as well, too, about you, up, little, you guys, guy, day,
          morning, afternoon, evening, thus far, overall, anyway, then, by the way, may i ask, do you mind
        never: >-
          what is happening|new|up|going on|_ today|tonight|this|lately|recently, how is it END|?,
          how has it been END|?, START morning|afternoon|evening please|?
      goodbye:
        also: [thanks]
        cues: >-
          bye, goodbye, byebye, goodnight, good night, night night, nighty night, farewell, fairwell, adios, ciao,
          sayonara, cheerio, toodles, toodle oo|loo, tootles, ta ta, tata, au revoir, adieu, arrivederci, bon voyage,
          hasta la vista, hasta luego|manana, so long END, peace, cya, ttyl, gtg, godspeed, see|catch|smell you|ya,
          seeing you|ya END, START later END, later + thank|gator|alligator|dude|buddy|friend|ai|tucan|@talk,
          take it easy, take care END, take care + bye|thank|yourself|now|friend, be|stay well|safe,
          have a|an @very|_ @good|pleasant|safe|blessed day|one|night|evening|weekend|afternoon|time|rest,
          enjoy your|the day|evening|weekend|rest, until|till|til next time, until|till|til later|then|we,
          @pleasant|thank + @talk|catching,
          was|been @very|_ a|_ @pleasant + see|seeing|meet|meeting|touch|catch|hear|visit,
          it was|is @very|_ a|my pleasure, been a|_ pleasure|real|fun, @talk to|with|_ you|ya|_ again|_ soon,
          i|we have|need|got|must|should|better|will|am to|_ be|_ go|going|run|leave|leaving|head|heading|jet|bounce,
          got to go|run|leave, time to|for go|leave, am|are out|off|leaving, signing|logging|sign|log off|out,
          over and out, that is all END, that is|will be|_ all|it for now|today, that will be all,
          am|are all|_ done|finished + @talk|now|here|today|thank, end|ending the|this|our chat|conversation|call,
          START good day END, i am done|finished END|now|here|for, we are done|finished,
          nothing else|more|further + thank|now|all, all i needed + now|today|bye, time for me to go|leave|run,
          be seeing you, be on my way, hit the road, call it a day|night, get back to work, take off END|now,
          keep|stay in touch, all the best, best wishes, regards, good luck, sleep well, sweet dreams, safe travels,
          laterz, auf wiedersehen, vaya con dios, after a while, later on END, next time + @talk|see,
          @talk + later|soon, end|finish|close + conversation|chat, was|been @very|_ a|_ @pleasant + with you,
          @pleasant + interacting|interaction|visiting|company|hanging|knowing, hope to see, good riddance,
          we will|shall|should @talk + again|soon|later|sometime|time|more, will @talk to|with you, hope to @talk,
          got|have|need|must|should|better to|_ get going, let you go, be back later|soon, later days|tater,
          conversation|chat is over|done|finished, @good|pleasant seeing, am gone, sleep tight, will miss you,
          wish you a @good, @talk again, not need anything else, that is everything, until + again|next|later|tomorrow
        words: >-
          @pleasant, @talk, @be, now, then, for now, later, soon, around, next time, some time, sometime,
          in a while|bit, you|ya tomorrow, you|ya next week, on the flip side, to see|meet|hear|catch, seeing, meeting,
          catching, from you, getting, to get, in touch, we|i got|get|could|had|will|shall|can|hope|must, able, to have,
          having, had, have, it is time, time for me, as usual, but, buh, yourself, day, evening, little, gator,
          alligator, crocodile, head|heading out|off|home, look|looking forward, hope to, we meet, let is, should, will,
          say, saying, device, bid, chance, get going, go, for the day|night, care, interacting, interaction, visiting,
          company, hanging out, spending time, time with, discussion, session, am, i will, going, off, away, really,
          need to, for a while|bit, another time|day, in the future, next, side, over, one, amigo, everyone, all, folks,
          bro, sucker, computer, bot, robot, afraid, sorry, guess, think, until, till, fare, thee, wish you, good,
          rest of, so long, no, nope, to you tomorrow, get back to you, tater, days, for me, about, more, some more,
          with me, able to, we were, that we, got to, has, ended, end, sign, done, finished, here, leave, leaving, must,
          have to, time to, it is, good day, night, take care, little while, bit, while, real, fun, always, as, such,
          like, love, loved, liked, enjoy, enjoying, visit, meet, again
        never: >-
          close|end|finish|wrap out|up|_ the|this|her|his visit|encounter,
          is|was|are @it|you|there @good|@true, can|could|may|should|will|shall i|we, can you, to @talk to|with a|the,
          am out of it|that|this|the|my, i|we need|want|like|have to see|@talk|meet, i would like to see|@talk|meet,
          am off it|that|my, going to END, go to the|a|my, forever END, my life, i|we need|want|like|have to see|meet,
          sign|signing off on, sign|signing off|out + visit|note|this, done|finished + visit,
          have|need|got to go a, going off it|that|this|my, going with
      repeat:
        cues: >-
          repeat, repeating, restate, reiterate, rephrase, replay, need|want|have|get|like @it repeated,
          say|said|saying|tell|ask|state|hear|speak|read|play|run|go|explain|give|mention + again|over,
          say|said|tell|ask|state|hear|speak|read|play|run|go|explain|give + once more, one more time, come again,
          START again please|?, START please again, START once more|again, pardon, excuse me END, excuse me ?, sorry ?,
          START|sorry|wait what ?|_ END, say what, what was|is that END, what was that ?|again|please|you|last,
          what did|were|was|_ you just|_ say|@said|ask|tell, what was|is|were the|your last|_ question|sentence|words,
          what was your last|_ @reply, what was the last thing|part|bit + @said|say,
          not @very|_ hear|catch|understand|get you|that|what|the|your|it,
          not @very|_ catch|understand END|say|please|can|could|repeat, did not @very|_ hear, missed that|what,
          speak|talk up|louder|slower|slowly, louder, slow down + speak|say|talk, you cut|broke|are out|up|breaking,
          not listening, START huh, what was it you, what is it you, remind me what you, tell me what you just|_ said,
          go over|through that|it, back up + say|said|repeat, run that|it by|past me, not @very|_ make out|that|it,
          not @very|_ follow + you|that, not hear + @said|say|repeat|again, hear what you, you @said what,
          what you just|_ said + what was|is|tell|hear|missed|know, second time + say|tell|hear, echo that|what, recite,
          resay, retell, START again ?|END, did you say something, that was unclear|garbled, you lost me, lost you,
          what now ?, what was your @reply, redo + say|said|sentence, repeated + please|@modal|@said,
          once again|more + that|please|@said, another time + say|tell|hear, what is|was it|that that|_ you @said,
          say|speak|talk + slower|slowly|louder|loud, unable|able to hear + not|unable,
          too fast|quick|quiet|soft|quietly|softly + you|that, hit me + again, run it|that back, rewind,
          re state|read|say|iterate, reread, say|read|play it|that back,
          what you + @said|say + @want|remind|remember|forgot|missed|?, not hear|catch + word|thing|anything,
          repetition, clarify what|that + said|say|please, again + @reply|@said + please|@modal|@want
        words: >-
          ?, @very, @it, @said, @reply, say, you, your, yourself, me, to, for, the, by, past, back, and, but, so, now,
          i|you|@it @modal|am|was|did|do|have|@want, @modal|do you, can|could|may i hear|have|get|ask, i, sorry, afraid,
          excuse me, my apologies, apologies, forgive me, beg, wait, hold|hang on, mind, be able, possible,
          is it possible, possibly, if, have, get you, going to, @want, last, previous, earlier, before, thing, part,
          bit, words, phrase, line, last|that one, all, everything, of, what you|was|it|that, what, was, were,
          a little|bit|moment|second ago|_, more slowly|clearly|loudly, slowly, slower, clearly, loud, out loud, aloud,
          properly, a second time, say|repeat|that|it another time, the first time, not sure, heard, forgot,
          trouble hearing you, thanks, thank you, not paying attention, could|can|did not, go|went, appreciate, telling,
          be repeated, there, @glue, is, be, do, did, get, got, catch, caught, understand, understood, hear, hearing,
          listen, listening, missed, not @very|_ clear|get|listen, unable, hard, difficult, too, fast, quick, quickly,
          quiet, quietly, soft, softly, low, muffled, mumbled, garbled, unclear, clear, clearer, clarity, volume,
          higher, voice, way, same, exact, word for word, verbatim, whole, entire, final, most recent, prior,
          previously, first, one, once, twice, time, comment, remark, utterance, portion, piece, point, instruction,
          direction, spoke, uttered, talking about, about, were saying, try, trying, maybe, perhaps, able, kind, enough,
          favor, make sure, sure, remember, forget, distracted, because, like, great, good, helpful, nice, help, do not,
          ago, minute, moment, up, out, more, know, how about, @plain, zoned|spaced out, not hear END, not able,
          why do not you, not make sense, my bad, start over, not remember|recall|know, was not, do not mind, noisy,
          noise, static, connection, bad, attention, paying, else, stuff, slow, down, more time, extra, additional,
          second, sec, spoken, statement, saying, info, gave, provided, responded, answered, replied, brought up, lost,
          confused, sort|kind of, barely, hardly
        never: >-
          should|shall|do|did|must i|we, i|we @want|have|will|should|must to|_ repeat, go again|over END,
          run it|that|this again, was it|that|this repeated, can|could|may i repeat,
          what was that for|before|earlier|of, give it|that|this again, did you repeat, before that|this|it,
          can not go|speak|read|say|talk|tell, what was it|that at|in|on|by|with, what time,
          repeat it|that|this in|at|on|by|once|twice|before, repeat it|that|this a|one minute|moment,
          repeat the first|same|last|previous END, do it|that|this again, get it|that|this again, how about,
          should it|that|this, does|did it|that|this, was it|that|this the, is it|that|this the|to|a, repeat in|at|on,
          the first one, START i can not hear END|any|well, a repeat END|please, let is|us repeat
      cancel:
        cues: >-
          cancel, abort, halt, stop, quit, cease, desist, exit, undo, terminate, nix, never mind, disregard, belay,
          forget|scratch|scrap|skip|drop|ignore|strike about|_ @it|everything|what, forget i, changed my mind,
          @abandon + @job, be quiet|silent, quiet, silence, hush, shush, sh, shh, shut up|it, shut your mouth, zip it,
          pipe down, mute, enough, no more @talk, cut it|that out, knock it off, refrain, pause, leave it,
          do not bother, do not continue|proceed|finish|complete|execute|perform|carry|process|run|go|@talk,
          do not do + @job, do not say any|anything|another, not need|want @it any more, no longer need|want @it,
          take that back, cancelled|canceled|stopped|aborted|terminated|undone + @job|need|want,
          delete|remove|clear|close|reverse|interrupt|cut|break|shut|skip|scratch|scrap|strike|quash|annul +
          command|action|process|operation|input|query, call it|that off, hold off, hold it, stand down, shut down|off,
          turn off END, turn yourself off, power down|off, back out, give it a rest, put a sock in it, button it,
          can it END, not worry about it|that, not need you to|any, not want you to, not want to hear|continue|proceed,
          no need, no longer + needed|necessary|need|want|required, not @talk, leave me alone, go away,
          do not respond|answer|reply|start|work, forget about|_ the|my last, START forget END,
          discontinue what|doing|@talk, keep quiet|it, say no more, less @talk, put an end|stop to,
          bring + halt|stop|end, START end END, START end this|that|now please|now|END, not do it|that|this any more,
          not go through|ahead with, could|can|would you not, kill it END, peace and quiet, that will do,
          that is plenty, not need|have to continue|finish|do|@talk, not another word, no further|more @job,
          take it back, not want|need it|that|this done, no longer want|need|wish, shut the hell|heck up,
          do not want + @job|continue|proceed
        words: >-
          ?, @very, @it, @job, @talk, @said, you, your, the, my, me, i, a second thought, on second thought, and, now,
          right now|away|there, immediately, at once, already, for now, for a moment|minute|second|while|bit, last,
          previous, prior, current, currently, present, ongoing, running, active, pending, recent, latest, all,
          everything, whatever, what i|you, @modal you, you are|were|have|can|should|must|need|just,
          i @want|would|have|had|am|asked|said|told|gave|just|requested|made, that|it is, is enough, @want you, to, for,
          from, of, with, on, about, doing, do, working, going, happening, performing, executing, carrying|carry out,
          in progress, underway, started, gave, given, requested, made, sorry, wait, no, nope, hold on, go ahead,
          let is, any more, further, any further, anything, word, heard, answering, responding, reading, listening,
          making noise, something else, do not need|want|worry|do, not necessary|needed|important, was a mistake,
          did not mean, after all, instead, thanks, thank you, down, it up, be cancelled|canceled|stopped, @glue, is,
          be, was, can, could, would, will, should, @want, have, possible, able, mind, way, how do|can, up, off, out,
          here, there, one, any, more, ask, asking, asked, tell, telling, told, say, saying, hear, listen, order you,
          command, demand, insist, meant, wrong, mistake, accident, error, oops, whoops, instantly, asap, this instant,
          yourself, voice, mouth, sound, noise, speech, dialogue, babbling, rambling, chatter, yapping, blabbering,
          making, trying, attempt, effort, procedure you, earlier, before, initial, entire, whole, altogether, finish,
          finished, complete, completing, continue, continuing, proceeding, executed, performed, because, but, rather,
          prefer, think, decided, time, second, minute, moment, bit, while, little, @plain, not what i,
          did not ask|want|need|say, not now, figured it out, found it, got it, mission, plan, go back, why do not you,
          how about, without, else, no more, not want|need|like|wish|have|require,
          not @talk|continue|finish|complete|carry, attempting, function, step, sequence, routine, transaction, script,
          app, application, playing, spoken, speak, peace, some, for good, permanently, promptly, shut, close, end,
          remove, delete, clear, no need, longer, needed, necessary, wanted, handle, myself, will do
        never: >-
          i|we @want|have|had|got|am going|_ to cancel|quit|stop|end END,
          i|we @want|have|had|got to cancel|quit|stop|end it|everything|all, would like to cancel|quit|stop|end END,
          would like to cancel|quit|stop|end it|everything|all, i quit|stop, i|we have had enough, not go on, kill me,
          end me|it|everything|all, quit|stop my work|job, quit|stop work|working END, my|all task, it|that is enough ?,
          i am quiet, hi|hello i, did you, was|is it|that|this, it|that|this will|can|could|would stop|end|quit,
          i can|could|will stop|quit|end, one before, cancel the|my last|previous|current|latest|recent END,
          stop|cancel the last|latest|previous one, a stop END, i am quitting,
          i|we asked|decided|meant|told to cancel|stop|quit, i|we no longer want|need to, i do not want to END,
          to be END, i|we @want|have|had|got to cancel|quit|stop END|please|sorry|thank|now,
          would like to cancel|quit|stop please|sorry|thank|now, cancel|stop one,
          should|shall|can|could|may|did|do|must i|we cancel|stop|quit|end|pause END|?|it,
          should|shall|did|do|must i|we stop|cancel|quit|need|have, stop|cancel|quit it|that|this on|in|by|before,
          too|so|very quiet, do not stop|cancel|quit|abort|end|undo|forget, not want|need|have to stop|cancel|quit,
          not stop|cancel|quit, did i|we, can|could|may i|we stop, START sure cancel|stop, make it|this|all go,
          the voice|noise|sound stop
      are-you-a-bot:
        cues: >-
          are|were you|your + @machine|human|person|real|alive|fake|sentient|conscious|living|live|flesh|man|woman,
          you are|sound|seem|talk|act|a|an + @machine|human|person|real|alive|fake,
          if|whether|is this|it + @machine|human, is this|that a|an real|live|actual|_ @human|@machine,
          is this real|live|automated, real|human about you,
          am i|we + @talk|dealing|texting|interacting|messaging + @machine|@human|real,
          i am + @talk|dealing + @machine|human|person, yourself + @machine|human|person|real|alive, what|who are you,
          who|what am i @talk, who is this, what is your name, START @machine|human or,
          do you have a|_ body|soul|heart|pulse|feelings, do you breathe,
          you + bot|robot|chatbot|android|cyborg|sentient,
          are you + intelligence|mechanical|digital|electronic|synthetic|organic|biological|girl|@human,
          @talk|dealing + real|live|actual + person|human + am|are|is|was, @machine|human|person + other end|side,
          is there a|an real|live|actual|_ @machine, @machine|human|person + or + you|this|@talk,
          if|whether + you + @human|real|alive, what kind|sort|type of @machine|being|entity|thing + are you,
          were you born|programmed|built|made|created, do you exist|sleep|eat|bleed,
          is there a|an @human|@machine there|here|on|behind, is a|an @human|@machine answering|responding|typing|@talk,
          @talk + real + am|is, response|answer|reply + automated|human|person|computer + your|these, real or, you real,
          this is a|an @machine, you + be|as a|an @machine|human|person, be @talk + @machine,
          have a|_ human|real|physical body|brain|heart, do you have a|_ human|real|physical body
        words: >-
          ?, @very, @machine, @human, @talk, @it, @be, you, i, me, we, a, an, the, or, and, not, if, whether, to, with,
          of, real, actual, live, life, true, genuine, living, breathing, blood, intelligence, intelligent, system,
          voice, agent, entity, thing, something, anything, some, kind, sort, type, form, one, either, just, only, even,
          like, as, by any chance, perhaps, maybe, possibly, in fact, for real, right, now, currently, here, there,
          other end, on, line, can|could|would|will|do|may|might you|i, tell, let me know, know, say, think, believe,
          wonder, wondering, curious, ask, consider, considered, call, classify, classified, identify, describe,
          specify, confirm, prove, clarify, reveal, inform, admit, bet, feel, suspect,
          @want to know|ask|find|understand, would, find out, sure, honest, truth, how do|can|would i, what, which, who,
          about, member, race, made, generated, operated, controlled, based, run, by, responding, answering, typing,
          behind, instead, rather than, else, yes, no, chance, sorry, wait, @glue, @modal, have, has, had, do, does,
          get, got, feeling, sense, idea, impression, suspicion, guess, assume, seem, sound, appear, act, come across,
          off, possible, any way, how, why, but, because, before, first, question, answer, please, need to, check,
          verify, determine, figure out, make sure, certain, unsure, understand, see, explain, disclose, share, state,
          show, proof, category, qualify, count, define, identity, status, nature, form of, piece, bunch, code, script,
          chip, metal, wire, bone, body, brain, mind, own, thinking, normal, regular, ordinary, legit, legitimate,
          authentic, fellow, another, more, less, than, all, both, case, truthfully, same, side, phone, helping,
          assisting, having, interacting, interaction, corresponding, connected, receiving, getting, response, from,
          called, known, personal, digital, smart, service, technology, device, application, creature, species, version,
          today, moment, time, whole, still, @plain, these, coming, happen, physical, person, whom, never, fake, really,
          sounding, programmed, pre, recorded, prerecorded, scripted, representative, rep, operator, employee, worker,
          people, actually, tell me, difference, between, versus, vs, neither, nor, okay
        never: >-
          can|could|may i|we @talk, @want|me to|_ @talk, want|need|prefer a|an|the, would like a|an|the, i am END,
          not alive|living|breathing END, call me|a|someone|somebody, you recording, get me|a|an,
          have a|an real|live|_ @human, connected to END, can|could|may i|we get|have|see|ask END|a|an|for,
          need to @talk, instead END, is there a|an|some real|live|actual|_ @human i|to|that|who,
          is there someone|somebody, same person|man|woman, man or a|_ woman, what are you good|able|for|doing,
          what kind of thing|things are you able|good, are you @able to do|help|answer|ask, what are you @able
      change-language:
        cues: >-
          @switch + language, different|another|new|other language, language setting|option|preference,
          in|to|into|using|use|speak|talk|know|understand|try|do|be @language, @language please|now|only|instead|mode,
          @language + language|@switch|@talk|prefer,
          in|to|speak american|british|mexican|brazilian|simplified|plain @language,
          language + instead|other|else|use|speak|@talk|update you,
          @language + respond|reply|answer|response|start|want|need|like|fluent|learn|make|go|going,
          update your language, habla|hablas|hablar|hable|parlez|parle|parla|en @language, parlez vous,
          translate yourself|your + @language, what|which|other|many language + you + speak|know|understand,
          speak + other than|besides @language, @switch + dialect|accent, update + language setting|option,
          update the language, used|via|practice|speaking my|_ @language, @language + my first|native language,
          language + needs|need + @switch
        words: >-
          ?, @very, @switch, @talk, @language, @modal, @want, @be, @it, language, setting, option, mode, i, me, my, we,
          us, our, you, your, yourself, the, a, an, to, in, into, from, of, for, with, on, over, back, as, and, so, if,
          but, that, do, does, have, let is|me, how do|can|would|about|to, is there, way, possible, able, mind, go,
          going, go ahead, start, starting, begin, keep, continue, carry on, stop, make, put, turn, get, give, use,
          using, used, try, help, tell, say, hear, address, respond, responding, reply, replying, answer, answering,
          response, everything, all, only, now, right now, today, forward, here, out, point, future, henceforth, time,
          rather, than, instead, not, no, more, better, easier, comfortable, rest, native, default, main, current,
          currently, system, voice, output, input, audio, text, device, interface, display, delivered, given, american,
          british, mexican, brazilian, simplified, different, one, when, thing, question, ask, understand, know, sorry,
          thanks, thank you, appreciate, great, good, bad, poor, please, @glue, am, are, has, got, had, did, allow,
          permit, enable, activate, turn on, load, install, add, apply, implement, adopt, employ, utilize, transition,
          move, moving, flip, replace, become, update your, your preferred, your preference, preference, configuration,
          menu, feature, format, version, dialect, accent, tongue, foreign, second, new, original, usual, normal,
          standard, regular, proper, local, fluent, fluently, learn, learning, practice, practicing, study, studying,
          brush, work, working, interact, interacting, interaction, correspond, discuss, conduct, hold, continuing,
          resume, proceed, return, stick, stay, provide, present, deliver, show, receive, come, hearing, listen, word,
          speech, verbal, spoke, said, saying, addressed, addressing, answered, responded, query, request, command,
          result, dialogue, message you, exclusively, solely, strictly, permanently, temporarily, while, bit, little,
          moment, awhile, until, further notice, after, then, immediately, asap, hereafter, onward, anymore, any,
          longer, some, something, else, because, since, think, feel, hope, wonder, wondering, decided, chance, maybe,
          perhaps, sure, capable, nice, helpful, best, fine, easy, okay, necessary, required, whenever, every, each,
          together, up, off, machine, computer, phone, app, program, bot, how, step, need, por favor, vous, what you,
          what i, which you, that you, where do|can i, @plain, what do|should|can|would i, what other|_ language,
          which language, how many, other, besides, first, why do not, via, through, by,
          rest of the day|conversation|chat|session, programmed, reprogram, inquiry, hard, difficult, trouble,
          my preferred, update, stuff, information, info, content, notification, prompt, feedback, chat, communication,
          for me, to me, home, country, mother tongue, know how, tell me how, show me how, teach, less, most, mostly,
          well, wrong, correct, right, same, old, previous
        never: >-
          how do|would|can|to you|i|_ say, i am @language END, is|was it|that|this in, @language speaking END,
          text|ask|give me|it END, how to speak, what is, have it|that|this in, need|want @language help,
          START|hi|and|thanks what language is|was|does|did, update my|preferred
      help:
        cues: >-
          START help END, START help please|?|me|menu END, please|need help END, you help|assist me|_ ?|END,
          what|which|how|anything|everything|something|@topic + you + @assist|@able,
          what|which|anything|everything|@topic|task + can|could you
          do|answer|handle|offer|perform|provide|accomplish|complete|discuss|cover,
          what|which|anything|everything|@topic|task + you can|could
          do|answer|handle|offer|perform|provide|discuss|tell|talk,
          what|which|anything|@topic + i|we|to + ask|asking + you|can|could|may|allowed|able|thing|topic,
          what|which|@topic + you know|understand|do|answer|specialize|cover|handle|offer,
          what|which|@topic + can|could|will|would you tell|talk|teach|respond|answer|give|inform + about|on|@topic,
          what|which|@topic + can|could|may|should i say|talk|discuss|learn|inquire + you|about|can, your + @skill,
          you have|possess|offer + @skill|knowledge, you have + answer|response + what|which,
          what|which|how + use|using|benefit|get + you + can|could|do|should, how do|does you|this work,
          what|which|list|show|available + command, what|which + question|topic|subject +
          allowed|permissible|permitted|ok|acceptable|possible|available|supported, what are you for,
          what are you here for, what can|could i do with you|this, what can i do here, what is tucan, what|which|@topic
          + @modal|do + i|we + ask|request|inquire|command|use|expect + you|thing|topic|subject|kind|type|sort|question,
          what|which|@topic + you +
          answer|answering|respond|handle|discuss|teach|offer|provide|perform|accomplish|specialize|excel|cover,
          what|which|@topic|all|everything + you + know|knowledge|learned|information|info +
          about|on|of|in|topic|subject|kind|type|sort, @topic|what|which + you + do|doing + @modal|able|capable,
          tell|show|list|explain|describe + what|everything|all|@topic + you do|can|know|are, tell me about yourself,
          your job|role|option|command|service|repertoire|range|scope|area|subject|topic|knowledge,
          list|menu + command|@skill|topic,
          what|which + feature|function|capability|skill|topic|subject + available|there|have|offer|support,
          what are my|the option|command|choice + you|ask|command|here,
          how|way + you + @assist|serve|useful|helpful|use,
          what|which|@topic + i|we + @talk|discuss|ask|learn|get|find + with|to|from you, how to use you|this,
          need some|your|_ help|assistance END, what|which|@topic + we @talk|discuss,
          are you able|capable + anything|things|what, what good are you, your knowledge,
          what|which|@topic + can|do not you do|know|answer|help,
          what|which|@topic + you + solve|converse|speak|talk|show|share + can|could|able|do,
          what|which + question + work|asked|ask|answered + can|should|kind|type|sort, what can be asked|done,
          how smart|capable|useful|knowledgeable are you, what is there to ask,
          what|which|@topic + this|the ai|bot|assistant|app|system|program + do|know|answer|help|capable,
          option + question|ask|asking, what are you good, what|which|@topic + @able + ai|tucan,
          @topic + i can|may|should ask
        words: >-
          ?, @very, @topic, @skill, @able, @assist, @modal, @want, @be, @talk, what, which, how, i, me, my, we, us, you,
          your, yourself, a, an, the, of, to, for, with, about, on, in, at, from, by, and, or, if, that, there, do,
          does, doing, have, has, got, all, any, some, anything, everything, something, else, other, more, most, many,
          much, lot, certain, specific, specifically, particular, different, various, general, main, possible, possibly,
          available, list, range, variety, example, set, overview, idea, rundown, tell, show, give, explain, describe,
          name, inform, share, let, know, learn, find out, hear, see, understand, wonder, wondering, curious, ask,
          asked, asking, answer, answered, answering, response, respond, provide, providing, offer, perform, performing,
          handle, handling, discuss, complete, cover, expect, get, out, task, service, problem, issue, matter, advice,
          now, today, here, allowed, can not ask|do|answer|help, sure, not sure, when, come, up, thanks, sorry, @glue,
          as far as, regarding, concerning, related, terms, within, into, around, over, through, so, whether, where,
          who, than, besides, these, those, them, they, one, few, couple, several, every, each, whole, full, entire,
          basic, common, typical, typically, usually, normally, generally, best, better, top, well, good, great,
          helpful, easily, correctly, accurately, successfully, properly, reliably, currently, right, real, true, role,
          job, scope, extent, breadth, array, selection, menu, option, choice, item, query, inquiry, detail, data,
          content, material, theme, genre, realm, interest, experience, understanding, familiarity, access, database,
          system, program, programming, summary, description, sample, suggestion, guide, instruction, go, make, work,
          try, look, take, pose, put, bring, throw, direct, inquire, request, use, used, using, utilize, rely, count,
          depend, consult, turn, receive, obtain, gain, teach, educate, enlighten, advise, serve, solve, figure,
          accomplish, carry, manage, deal, address, field, reply, recognize, comprehend, possess, hold, contain,
          include, trained, taught, learned, knowing, think, consider, say, mind, interested, hoping, willing, ready,
          supposed, permitted, appropriate, limited, off limits, people, user, someone, life, daily, day, please,
          not ask|know|answer, @plain, base, bot, app, smart, can not, do not, not
        never: >-
          about|with|on|for|do|answer it, about|with|on|for|do that END|?, about|on me|my|us, else do you know|have,
          do i have, my task|problem|issue|information|info|question|request|service, for today, am i able|good|capable,
          how are you, what would|should|will you do, i can not do, what task do you have, is|are there any task,
          what should|do|can|could i do END|?, what do|would you think|make|say|suggest,
          about|with|on|for|of them|those|these, how much is|was|are|does, what did|was|were, of it|that END|?,
          who is|was|are, where is|are, my data, take END|?, put it|that|this,
          make|get|take|look|use|work|try|hold|bring it|that, know my, with my task|problem|issue|request|life,
          what problem do you, everything good|ok
      "no":
        cues: >-
          no, nope, nah, naw, nay, nada, nein, nuh uh, uh uh, no way, negative, negatory, never, START n END, @false,
          not @very|at|_ all|_ @true|so|ok|good|fine|it|possible|acceptable|necessary, not the|_ case|truth,
          not a fact|chance, not really|exactly|quite|now|yet|interested, not what i, not at all, not right now,
          not at this time, not for me,
          @very|course|think|believe|guess|seem|appear|rather|afraid|hope|better|say|prefer not,
          not @very|_ @think|agree|want|approve|confirm|accept|like|need, do not do|save|book|send|record,
          please do not, START do not END, i do|did|am|have|will|would not END, @it is|was|does not END, disagree,
          reject, rejected, decline, declined, deny, denied, refuse, veto, i will|_ pass, hard pass, a lie, lying,
          by no means, under no circumstances, far from it|true, out of the question, nonsense, rubbish, on your life,
          i doubt, thumbs down, not how|what it|that, not going to happen|work, not happening, no can do,
          not in a million years, not a bit, not even close, not close, not by a long shot, not hardly, not likely + no,
          not for now, not this time, not today, would not say|agree|like|do, not say so|that,
          can not agree|approve|confirm|accept|be, not correct, not work, the opposite, on the contrary, contrary,
          bogus, baloney, bull, bullshit, hogwash, fake, fallacy, falsehood, faulty, flawed, unacceptable, impossible,
          lie, lied, mistake END, an error, off base, way off, you are off, nix, nyet, non, noway, count me out,
          rather you did not, not be|sound|seem|look|appear|feel @very|_ @true|so, not the|a|an @true,
          far|anything from|but @true|the, never|no|way @true, in no way, let is not, further from the truth, no good,
          bad @reply, not say that|it is @true, not on this|that, not @think + @true|so|case
        words: >-
          @very, @it, @reply, @think, @said, i, me, my, you, your, a, an, the, to, of, for, from, with, on, at all, and,
          but, so, i|you|@it|@reply|there|no|said
          @be|do|does|did|have|has|would|will|can|could|must|should|seem|appear|sound|look, is, be, been, would, will,
          do not, not, say, have|got|going to, go with, vote, what you|i, sorry, afraid, unfortunately, sadly, thanks,
          thank you, though, anyway, for sure, sure, certain, positive, know, of course, hell, heck, way, big, fat,
          definite, firm, hard, flat, resounding, absolute, total, complete, blatantly, patently, factually, in fact,
          100 percent|%|_, jose, again, ever, to do, wanted, meant, i mean,
          not @think that|it|this is|was that|_ @true|possible, not @think that that|it|this is @true|possible,
          not @think the|that|your @reply is @true, assumption, i am good|fine|ok, @glue, are, was, am, have, has, had,
          got, can, could, should, must, might, do, does, did, want, need, like, think, believe, feel it|that|like,
          seem, appear, sound, look, turn out, happen, find, found, consider, tell, told, mean, answer, respond, reply,
          choose, pick, select, go, going, gave, given, one is|was, thing, fact, claim, assertion, idea is, option,
          choice, conclusion, assessment, opinion, view, knowledge, as far as i know, point, time, case, instance,
          matter, regard, about, because, all, any, means, simply, plain, dead, outright, downright, patent, utter,
          emphatic, emphatically, strong, strongly, solid, clear, categorically, unequivocally, decidedly, respectfully,
          regret, apologies, apologize, confident, convinced, fairly, without a doubt, no doubt, percent, hundred, gosh,
          goodness, god, lord, heaven, man, siree, really, there, here, can not be @very|_ @true, not be be more,
          no way is that|it|this @true, no way that|it|this is @true, is no way, the @true answer|response is,
          not the @true answer|one|response|thing|information, nothing could be, in the slightest|least, truth,
          overwhelmingly, for asking|offering, be more, even, also, rather, than, whatsoever, for now, now, then,
          thing you, if, as, far, we, let is
        never: >-
          START is|was|are|do|does|did|can|could|should|would it|that|this|you|i|we|the, not @false,
          am|feel|feeling not ok|good|fine|right|well, not feel, i feel, i am negative, it|that is|was negative END,
          not want to be, no i do|did|am|have|will|would|can END, no it|that is|was|does END,
          not @very|exactly|quite|even|_ sure|certain|positive|know|remember|recall, no idea|clue|knowledge|opinion|way of,
          not say END,
          no i do|did|have it|that|this|one, no that|this|it END, no you do|did|are|have END, not go|going END,
          can not do|go|find|choose|pick|tell|say|answer, not have, no time, no doubt END, might,
          no need|any|answer END, no i want|need|like|have|had|got, no do|go|pick|choose|select|find it|that|this|with,
          i need, not find, not look, no knowledge, no any, no it|that is there|here, no way for,
          not be sure|certain|positive, no way to, no can|could|would|do|did|is|was you|i|it|that,
          no that|it is right|correct|true END
      maybe:
        also: ["yes"]
        cues: >-
          maybe, perhaps, possibly, probably, potentially, presumably, apparently, likely, unlikely, perchance, mayhaps,
          unsure, uncertain, undecided, unclear, unknown, doubtful, debatable, iffy, torn, clueless, depend, depending,
          not @very|to|all|100|_ that|percent|%|_ sure|certain|positive|clear|confident, not be @very|_ sure|certain,
          not @very|even|_ know|decide|decided|recall|remember|say|tell|choose|pick|answer,
          not have + idea|clue|answer|information|info|knowledge|opinion|preference,
          no|not|zero + idea|clue|knowledge|opinion|preference, foggiest, faintest, slightest, who know|can,
          god|lord|heaven know, if i know|knew, beats me, search me, your guess, anyone|anybody is guess, wish i knew,
          hard|difficult|tough|impossible to say|tell|know|decide|choose, could|might|may be|go|work, either,
          both + @think|could|can|might|are|is, one or the other, on the fence, up in the air, toss up, fifty fifty,
          50 50, yes and|or no, more or less, kind|sort of, it is possible, to think about|it|on, let me think,
          we will|shall see, will know later, not made up my mind, not make up my mind, i guess|suppose|reckon,
          guess so, i @think so, @think|seem|appear|should + @true|yes|yeah|ok|fine, seem|appear so,
          if you say|think so, i hope so, yeah right, mhm, mm hmm, uh huh, meh, whatever, not matter|care, no telling,
          no way of|to knowing|know|tell, not aware, could|might|may + @true|@false|yes|no|so, not @very|_ say,
          no way to say, not the slightest|foggiest|faintest, not @very|_ understand + enough|answer,
          unable to say|tell|decide|answer|choose|determine, not @very|_ determine|guess|figure|commit|confirm|settle,
          not familiar|decided|convinced|informed|positive, indecisive, ambivalent, indifferent, conflicted, confused,
          stumped, puzzled, baffled, ambiguous, questionable, unsettled, at a loss, drawing a blank, got me END|there,
          you got me, two minds, mixed feelings, in between, somewhere in the middle, half and half, coin flip|toss,
          flip a coin, a mystery, beyond me, escapes me, remains to be seen, time will tell, get back to you,
          ask me later|again, need more time|information|info, still thinking|deciding, sleep on it,
          a chance|possibility, possible END, plausible, conceivable, conceivably, feasible, neither, one or another,
          this or that, yes or|and no, true or|and false, up to you, you decide|choose|pick, no one knows, nobody knows,
          how would|should i know, do not ask me, whichever, so so, eh, shrug, i wonder, have my doubts,
          lack + knowledge|information|idea, have|need to check|think, have to see END, may or may not,
          both + @good|work|fine|possible|@true, tough|hard|difficult|good|tricky question|call,
          that is a tough|hard|tricky one, not one|a hundred percent sure|certain, ignorant, know nothing,
          i forget|forgot END, unaware, trouble|difficulty deciding|choosing,
          not @very|_ able to say|tell|answer|decide, could|might|may not, not sure
        words: >-
          @very, @it, @be, @modal, @think, @reply, @true, @false, i, me, my, you, we, they, them, a, an, the, of, to,
          about, on, at, for, with, as, in, or, and, but, if, whether, because, since, do, does, have, has, had, got,
          need, not, no, any, anything, one or|of|is|could|would|might|maybe, either|which|maybe|be|that|this one,
          the other, or other|another, both, neither, which, what to|the|that|it|you, how to, way, all, yet, still,
          right now, at the moment, this time|point, sorry, afraid, hm, hmm, gosh, geez, man, hell, heck, shit, damn,
          darn, earthly, enough, proper, best, option, choice, choose, respond, say, tell, give, know, think, work, go,
          honest, frankly, truthfully, unfortunately, little, bit, somewhat, two, there, mine, as good, case,
          possibility, chance, would like, see, asking, mean, over, offhand, sure, so, @glue, one, first or, is, than,
          from, here, who, why, how, what, when it, certain, now, currently, present, moment, time, point, matter,
          subject, topic, thing, situation, circumstance, fact, detail, regarding, concerning, either, each, those,
          these, equally, equal, same, good, fine, well, better, more, less, much, some, something, nothing, none, out,
          up, make, made, making, come, find, figure, decide, decision, pick, select, mind, feel about, seem, sound,
          look, happen, turn, lean, leaning, able, possible, even, real, actual, definite, definitive, clear, straight,
          firm, exact, solid, slightest, least, single, freaking, personally, sadly, apologize, admit, must, confess,
          truth, told, help you, provide, offer, understand, aware, knowledge, idea, clue, though, however, also, too,
          then, again, never, between, first or the second, the first or, hundred, percent, having, deciding, choosing,
          else, alternative, side, answer, guess, going, want, like, prefer, care, get, let, us, our, into, only, just,
          rather, quite, pretty, remember, recall, heard, familiar, experience, qualified
        never: >-
          START is|was|are|do|does|can|could|should|would it|that|this|you|i|we|they, maybe|perhaps|probably the other,
          not remember|recall anything, not see|go|work|think END, maybe|perhaps|probably two, not feel, i feel,
          not be here|there, not help|understand END, maybe|perhaps|probably one|more|less|now|some END,
          what it|that|this is for, maybe|perhaps|probably the same, START why|how|what|who is|was|are|do|does|did,
          what to do, and what|why|how, to see you, maybe|perhaps|probably some, START yes|yeah both, what time,
          how kind, what kind|sort
      # This approves writes to a chart, so it has no negation, no hedge and no question mark, and its `never` keeps
      # out questions that were only spoken ("is that right") and orders ("correct that").
      "yes":
        cues: >-
          yes, yeah, yea, yep, yup, yah, ya, yeh, aye, yessir, si, oui, START y END, ok, all right, affirmative, sure,
          correct, true, accurate, absolutely, definitely, certainly, indeed, exactly, precisely, of course,
          by all means, agreed, agree, confirm, confirmed, approve, approved, accept, accepted, i concur,
          you bet|betcha, you got it, roger, go ahead, go for it, proceed, START do it|that, please|just do it|that|END,
          let is do it|that|this, make it so,
          @it|you|@reply|said is|are|was|were @very|_ @very|_ right|fine|factual|valid|spot,
          @it is @very|_ a|the fact|case|truth, sound|look @good|fine|right, @it would|will be @very|_ @good|fine,
          works for me, i would @very|_ like|love that|it, START i do END, thumbs up, okey|ok dokey|dokie|doke,
          @very @true, @it is @very|_ @very|_ @true, you said it, right you are, right on,
          that is the one|idea|ticket|answer|way|plan, that is how it is, that is so END, it is so END,
          it sure|certainly|definitely is, totally, for sure, positively, surely, undoubtedly, naturally, obviously,
          indubitably, affirmed, affirm, verified, acknowledged, granted, bingo, amen, yas, yass, yeppers, yepper, yess,
          ye, yush, ja, gladly, with pleasure, i am in END, count me in, fine by|with me, good to go, please do,
          you may END, that is what i want|wanted|meant|said|need, you have|got it|that right, you nailed it,
          that check out, START fine END, let is go END, that is good|great|perfect|it, i am sure|certain, that work,
          that make sense, certainly|definitely|absolutely|indeed|is so END, true that, START fact END,
          certainly|definitely|sure|absolutely is END, all|everything is|look @true|good, you have got it|that
        words: >-
          @very, @it is|was, that|it would|will be, that|it sound|look, you are|were,
          i am|do|did|have|can|will|would END, i agree|confirm|approve|accept|do|can|say|vote|would|have|must|will|want,
          it does|did|has END, would|must|to|will say, have to say, going to|with, i am going, will go with,
          the|my|that|your|this answer|statement|response|information is|was,
          the|my|_ answer to that|this|your question|_ is, answer would be, what you just|_ said|stated is|was,
          what i want|wanted|need|meant|said, is|be|with a|an|the,
          a|an definite|big|resounding|absolute|firm|true|correct|accurate, true|correct|accurate statement|answer,
          from|for|by|with me, on that one|_, to that, with you|that, for sure|certain, sure thing, sure is|do|am|does,
          how it is, spot on, right, fine, good, great, perfect, in fact, hell|heck yes|yeah, i know that|it, thanks,
          thank you, thanks|you very|so much, thanks|that|it a lot,
          do|like|want|love|approve|confirm|accept it|that|this, book|save|sign|record it|that, ahead and, do so,
          i would say, i will say, i say, say, i would|will have to, i have to, i must, i am saying,
          my vote|choice|reply|answer is, that|it is a|an|the, answer, statement, response, the answer,
          is|was @very|@true|yes|affirmative|confirmed, in the affirmative, the affirmative, as a matter of fact, it is,
          i do, i am, we do|are|can|will, you can|may|do|did|should, you have, it|that does|did|has|can|will, that much,
          to be, true, fact, truth, case, information, info, is the, you said|stated, to me, to it|this, on that|this,
          about that|it, with it|this, certain, it that way, let is, go, ahead, right away|now, now, buddy, man, siree,
          indeedy, oh, wonderful, excellent, awesome, nice, cool, lovely, fantastic, appreciate it|that,
          i would appreciate|like|love, please, much, and that|it|i, it|that @very @very|_ is|was|does,
          @very a|the|that, is my answer|vote|response|reply, my answer,
          to|on|in|about|with that|this|your|the question|statement|point|one|_, with what you said|say, you said|say,
          as you say|said, without a|any|_ doubt, beyond a|any|_ doubt, ok|yes|right then, all of that|it|this is,
          everything you said is, you have got, want|like|love to do it|that, would like|love to END,
          i do want|like|agree, i want|need|choose|pick|select it|that|yes|true,
          statement|answer|fact|response|information|one is|was, be|being @true|yes, would be, has|have to be,
          that|it has, for a fact, i can tell you, tell you, assure you, you were, is what i, i meant|mean|said,
          that one is, 100 percent|%, one|a|_ hundred percent, is also
        never: >-
          START|ok|well|oh|so|um|uh|hey is|was|are|would|do that|it|this|you right|correct|true|ok|fine|accurate|sure,
          just|well|um|uh|er|erm|pretty|and|actually|really|seriously|a|an|the|most|with END,
          ok|yes|yeah|right|sure so END, START so END, pretty|quite sure, START hi|hello|hey ok END,
          correct it|that|this END, i will do|confirm|approve, i am ok|all|fine|good, ok|right hi|hello|hey,
          is|was|are|do|does|did|can|would|will|should i|we,
          START|ok|sure|and|so|right|well|oh|hey is|was|are|would|will|can,
          yes|yeah is|was|are|would|will|can it|that|this|you|the, START say, you say, i said END, say END, to be END,
          i will|can|would|must go|say END, quite|pretty|too @true|sure|certain, pretty much,
          is it|that|this @true|ok|fine, go now, yes|ok|yeah again, ok i|we will|can END, ok you, is true that END,
          you are sure|certain, START so it|that|this, correct|ok|fine|true|good right END, please correct,
          START|please confirm it|that|this is, START|please confirm that it|this, have|need|must to|_ confirm|approve,
          would approve|confirm, you say|said yes, and it|that is END, ok|yes|yeah the answer END, the right END

  de:
    spellings:
      es: "'s"
      geht es: gehts
      gibt es: gibts
      war es: wars
      habe: hab
      ok: okay oke
      noch mal: nochmal nochmals
      gern: gerne
      nicht: net
    sets:
      sehr: sehr ganz so wirklich echt absolut völlig total recht vielmals herzlich vollkommen ziemlich
      gut: gut super prima toll klasse perfekt wunderbar spitze ausgezeichnet bestens schön
      du: du sie ihr dich dir ihnen euch
      kann: kann kannst können könnt könnten könntest könnte würden würdest
      maschine: bot roboter chatbot maschine computer ki automat programm software künstliche bandansage
      mensch: mensch menschen person echt real lebendig
      sprechen: sprechen sprich sprichst spreche sprecht reden rede redest antworten antworte schreiben schreibe
    filler: bitte, oh, ach, äh, ähm, also, ok, hallo, hi, hey, tucan, mal
    never: nicht mehr END
    unwanted: von|statt|anstatt|als|kein|nicht|mein auf|_ @language, nicht mehr auf|_ @language
    kinds:
      thanks:
        cues: >-
          danke, dank, dankeschön, dankbar, bedanke, merci, vergelt es gott, gut gemacht, gute arbeit, hilfreich,
          START ok|_ @sehr|_ @gut END, hat|haben|hast mir|_ @sehr|_ geholfen, nett|lieb|freundlich von dir|ihnen
        words: >-
          @sehr, @gut, dir, ihnen, euch, ich bin|danke|bedanke, mich, vielen, lieben, herzlichen, besten, schönen,
          tausend, für, die, deine, ihre, hilfe, auskunft, antwort, info, information, mühe, unterstützung, geduld,
          alles, alles klar, das war|ist|hat, sie haben, du hast, noch mal, nett, lieb, freundlich, auch, trotzdem,
          verstanden
      goodbye:
        also: [thanks]
        cues: >-
          tschüss, tschüs, tschau, ciao, ade, adieu, wiedersehen, wiederhören, wiederschauen, gute nacht,
          mach|macht es gut, machs gut, bis bald|später|dann|morgen|gleich|demnächst, bis zum nächsten mal,
          schönen tag|abend|feierabend, schönes wochenende, das war|wäre es|alles, ich muss jetzt|_ los|gehen|auflegen,
          man sieht sich
        words: auf, und, dann, noch, einen, ein, ich wünsche, für heute, erst, gleichfalls, ebenfalls
      greeting:
        cues: >-
          hallo, hi, hey, huhu, moin, servus, grüezi, guten morgen|tag|abend, grüß gott|dich|sie, wie geht es END|?,
          wie geht es dir|ihnen|euch, wie läuft es, was gibt es neues, ist da jemand, bist du da, sind sie da,
          hören sie mich, hörst du mich
        words: "?, na, zusammen, schönen, einen, heute, denn, so, und, allerseits"
      repeat:
        cues: >-
          wiederholen, wiederhole, wiederhol, wie bitte, noch mal|einmal,
          nicht @sehr|richtig|_ verstanden|gehört|mitbekommen, was haben|hast sie|du gerade|eben|_ gesagt|gefragt,
          START was|bitte|hä ?, START hä END, wie war das|die frage|_ END|?, lauter, langsamer
        words: >-
          ?, @du, @kann, das, es, ich habe, habe ich, die frage|antwort, den letzten satz, sagen, sag, sage, sprechen,
          sprich, etwas, entschuldigung, verzeihung, leider, akustisch, mir, für mich
        never: kann|könnte ich, noch mal|einmal ich
      cancel:
        cues: >-
          abbrechen, abbruch, stopp, stop, halt, aufhören, hör|hören sie|_ bitte|_ auf, brich|brechen + ab,
          vergiss|vergessen sie|_ es|das, lass|lassen sie|_ es|das, schon gut, ruhe,
          sei|seien sie|_ bitte|_ still|ruhig|leise, das reicht, genug, rückgängig, hat sich erledigt, anders überlegt
        words: >-
          das, es, sie, den vorgang|befehl, die aktion|anfrage, sofort, jetzt, damit, zu reden|sprechen, einfach, doch,
          nein, sein, machen, mach, ich habe es mir, danke
      are-you-a-bot:
        cues: >-
          bist du + @maschine|@mensch, sind sie + @maschine|mensch|real|echt|person,
          spreche|rede|schreibe|telefoniere ich + @maschine|@mensch, ist das|da + @maschine|mensch, wer|was bist du,
          wer|was sind sie END|?, mit wem spreche|rede ich
        words: >-
          ?, @maschine, @mensch, ein, eine, einem, einer, echter, echte, echten, richtiger, richtigen, oder, mit, nicht,
          nur, etwa, eigentlich, wirklich, denn, hier, da, gerade, intelligenz, sag, sagen sie
      change-language:
        cues: >-
          sprache + ändern|ändere|wechseln|wechsle|umstellen|einstellen|stelle|stell|andere, auf|zu|in @language,
          @language + @sprechen|bitte|@kann|lieber|sprache
        words: >-
          ?, @du, @kann, @sprechen, @language, ich, wir, mit mir, die, deine, ihre, eine, möchte, will,
          lass|lassen sie|_ uns, ab jetzt|sofort, jetzt, nur, auch, weiter, um, von, statt, anstatt, als, kein, nicht,
          mehr, wechseln, wechsle, umschalten, umstellen, stellen, danke
        never: spricht, kann sie
      help:
        cues: >-
          START hilfe bitte|?|_ END, was kannst|können du|sie, wobei|womit|wie + @kann + helfen,
          was kann|darf ich + fragen, welche funktionen|fähigkeiten|befehle|themen|fragen + du|sie|gibt|stellen,
          wie funktioniert das hier, wie funktionierst du, @kann du|sie mir helfen
        words: >-
          ?, @du, @kann, ich, mir, alles, denn, so, eigentlich, für mich, tun, machen, hier, hast, haben, es,
          beantworten, kennst, kennen
      maybe:
        also: ["yes"]
        cues: >-
          vielleicht, eventuell, möglicherweise, wahrscheinlich, vermutlich, womöglich, wohl, jein, unsicher, unklar,
          egal, weiß + nicht, nicht @sehr|_ sicher, keine ahnung, kann|könnte|mag sein, kommt darauf|drauf an,
          schwer zu sagen, glaube|denke|schätze|vermute + schon|ja, mal sehen|schauen, kann + nicht sagen|entscheiden,
          überlegen, eigentlich schon|ja, eher ja|schon, na ja, naja, meinetwegen, von mir aus,
          wenn sie|du meinen|meinst, ja ja, jaja, mhm
        words: >-
          @sehr, ich, bin, mir, mich, das, es, ist, da, noch, leider, genau, auch, nicht, habe, muss, hm, hmm, gut,
          schon
      "no":
        cues: >-
          nein, nee, ne, nö, niemals, keinesfalls, auf keinen fall, auf gar keinen fall, falsch, stimmt so|_ nicht,
          nicht @sehr|_ richtig|korrekt|einverstanden|wahr,
          lieber|eher|bitte|sicher|natürlich|doch|noch|jetzt|absolut nicht, ablehnen, abgelehnt, lehne + ab,
          möchte|will ich|das|_ nicht, glaube|denke nicht, passt nicht
        words: >-
          @sehr, das ist|war|stimmt|möchte|will|passt, ich bin|möchte|will|glaube|denke|lehne, leider, danke,
          vielen dank, tut mir leid
      "yes":
        cues: >-
          ja, jawohl, jep, jo, jup, ok, genau, richtig, korrekt, stimmt, einverstanden, in ordnung, natürlich,
          selbstverständlich, klar, gern, auf jeden fall, unbedingt, absolut, passt, bestätigen, bestätige, bestätigt,
          freigeben, freigegeben, machen sie das, mach das
        words: >-
          das ist|stimmt|passt, ich bin|bestätige, bestätige das, ganz, sehr, völlig, vollkommen,
          alles klar|richtig|korrekt, sicher, gut, prima, perfekt, stimmt|passt|genau|richtig|ordnung so, passt mir,
          so ist es, danke, vielen dank, speichern, buchen, eintragen
        never: also|äh|ähm|ach|mal END, ach|oh ja END, ok hallo|hi|hey

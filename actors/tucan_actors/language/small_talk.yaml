# An utterance is of a kind when it has one of the kind's `cues`, has none of its `never` phrases, and each word is
# part of a cue, of the kind's `words`, of the language's `filler`, or of the kinds that it may `also` contain.
# The first kind that fits wins.
#
# Phrases are separated by commas. `a|b` is either word, `_` no word, `@name` any word of a set, START and END are
# the ends of the utterance, and the cue `a + b` needs both, anywhere. Plurals, case, accents and pauses need no
# entries; a question mark is a word.
#
# What keeps real requests out is what is missing here: people (she, him, doctor), things, days and numbers. List a
# negation, a question word or "other" only inside a phrase, unless the kind cannot be changed by it.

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
      thanks: thx thanx thnx thks ty tysm thankyou
      going: goin
      doing: doin
      talking: talkin
      happening: happenin
    sets:
      very: >-
        very so really truly quite pretty super most much too totally completely absolutely definitely certainly
        entirely extremely incredibly utterly surely indeed honestly actually just simply exactly perfectly such
        greatly deeply sincerely highly clearly obviously positively fully undoubtedly assuredly always seriously
      good: >-
        good great nice awesome excellent wonderful fantastic amazing perfect lovely brilliant terrific splendid
        cool sweet superb fabulous marvelous outstanding
      pleasant: "@good fun pleasant enjoyable delightful pleasure interesting glad happy pleased enjoyed joy blast"
      it: that this it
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
        topic subject thing stuff question area category field domain kind type sort command information info
        knowledge trivia fact request way
      skill: >-
        skill capability ability feature function functionality expertise specialty speciality talent purpose
        strength power use limit limitation
      able: >-
        able capable familiar knowledgeable knowledgable versed aware programmed trained designed equipped skilled
        qualified proficient expert good best useful informed educated meant made built prepared competent
      assist: help helping assist assisting assistance aid support
      job: >-
        command task action process request operation input instruction query search activity job function program
        thing question entry execution processing work conversation
      switch: change changed changing switch switched switching set adjust alter swap select choose pick reset
        modify convert shift toggle configure revert
    filler: >-
      please, kindly, oh, ah, um, umm, uh, er, erm, well, ok, all right, hey, hi, hello, tucan, ai, assistant, sir,
      maam, madam, buddy, pal, mate, dude, my|_ dear|_ friend, alexa, siri
    # Names a language that is being left.
    unwanted: >-
      from|than|of|not|my|no @language, no more @language,
      not|stop|quit|of|than|from @talk|understand|use|using|know|want|like in|_ @language
    kinds:
      thanks:
        cues: >-
          thank, thankful, grateful, gratitude, appreciate, appreciated, appreciation, appreciative, obliged,
          indebted, cheers, kudos, props, bravo, gracias, merci, grazie, arigato, mahalo, i owe you, in your debt,
          well|nicely done, @good job|work|answer|response|help|stuff|looking, way to go,
          START ok|oh|_ @very|_ @good @good|_ END, you rock|rule, you @very|_ helped, that @very|_ help|helped,
          you|your + helpful|best|lifesaver|doll|star|gem|angel|peach|genius|legend|godsend|kind|thoughtful|saver,
          you are|were|did @very|_ @good, you have been @very|_ a|_ @good|big|huge|help,
          you are|were @very|_ a|_ @good|big|huge|_ help, @it is|was @very|_ helpful|useful,
          @reply|help + was|is @very|_ @good|helpful|useful|enjoyable|pleasing,
          glad|happy|pleased|satisfied + help|helped|answer|answered|response|did,
          i like|liked|love|loved|enjoyed your|that|the answer|response|help, you made my day, not go unnoticed,
          mean a lot, mean so much, not have done it without you
        words: >-
          @very, @good, i, we, me, us, my, our, you, ya, your, a, an, the, @it, for, to, of, with, and, all, again,
          i|we|you|@it|@reply|help|assistance|effort @be|have|has|had|do|did, is|was|are|been|be @very|@good|appreciated,
          been, be, being, lot, bunch, million, ton, heap, many, more than, big, huge, special, why thank, wow, aw, aww,
          gee, yay, man, muchas, beaucoup, help, helping, helped, assistance, assisting, aid, support, effort,
          hard work, work, for your|the|_ time, taking the time, @reply, answering, answered, responding, replying,
          everything, advice, input, update, tip, service, cooperation, patience, kindness, gesture, guidance,
          consideration, attention, trouble, favor, explanation, explaining, clarifying, checking, listening, trying,
          looking|looked into|out|up|_, finding, getting, giving, providing, provided, gave, given, doing, done,
          telling, letting me|us know, sharing, handling, taking care, coming through, having, showing, there, here,
          out, up, back, quick, prompt, fast, useful, thorough, life, ever, eternally, forever grateful|thankful|in,
          to do, for what|all you, what you did|do|have|just, what i needed|wanted, all i need|needed|wanted,
          i want|wanted|need|have|must, i just want|wanted, i would like|love, to|me|must say, let me, to express,
          to give|extend|offer|send|show, to let you know, to know, to tell you, how much|grateful|thankful,
          accept, sincere, heartfelt, deepest, can not thank you enough, could not, owe you one, big time, got it,
          i see, understood, noted, make sense, anyway, though, in advance, as always, once again|more, today,
          from the bottom of my heart, around, so much easier
        never: >-
          please help, i need|want your|_ help|assistance|support|advice|information|info|an|a|the,
          START|thanks|and is|was|are|do|did|have @it|the|there|i|you, i have a question, to give up, could not END,
          thank you help END, thanks help, and the|that|this END, and the @reply|update|lot END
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
          @pleasant + @talk|catching, was|been @very|_ a|_ @pleasant + see|seeing|meet|meeting|touch|catch|hear|visit,
          it was|is @very|_ a|my pleasure, been a|_ pleasure|real|fun, @talk to|with|_ you|ya|_ again|_ soon,
          i|we have|need|got|must|should|better|will|am to|_ be|_ go|going|run|leave|leaving|head|heading|jet|bounce,
          got to go|run|leave, time to|for go|leave, am|are out|off|leaving, signing|logging|sign|log off|out,
          over and out, that is all END, that is|will be|_ all|it for now|today, that will be all,
          am|are all|_ done|finished + @talk|now|here|today|thank, end|ending the|this|our chat|conversation|call
        words: >-
          @pleasant, @talk, @be, now, then, for now, later, soon, around, next time, some time, sometime, in a while|bit,
          you|ya tomorrow, you|ya next week, on the flip side, to see|meet|hear|catch, seeing, meeting, catching, from you,
          getting, to get, in touch, we|i got|get|could|had|will|shall|can|hope|must, able, to have, having, had, have,
          it is time, time for me, as usual, but, buh, yourself, day, evening, little, gator, alligator, crocodile,
          head|heading out|off|home, look|looking forward, hope to, we meet, let is, should, will, say, saying, device,
          bid, chance, get going, go, for the day|night, care
        never: >-
          can|could|may|should|will|shall i|we, can you, to @talk to|with a|the, am out of it|that|this|the|my,
          i|we need|want|like|have to see|@talk|meet, i would like to see|@talk|meet, am off it|that|my,
          going to END, go to the|a|my, forever END, my life
      greeting:
        cues: >-
          hi, hello, hey, heya, hiya, hallo, hullo, howdy, yo, ahoy, aloha, hola, bonjour, greetings, salutations,
          namaste, shalom, konnichiwa, gday, sup, wassup, whassup, wazzup, whatup, good morning|afternoon|evening|day,
          top of the morning, wake up + ai|tucan|assistant, how are|is|have|were|_ you|ya, how do you do|feel,
          how is|are|has|have|was|go it|things|everything|life|all + going|been|you|treating|hanging|today|coming,
          how is|are|go things|everything|life|tricks, how goes it, how is|has|was|go your|the day|morning|evening|week,
          how is the|my|_ favorite|_ ai|assistant|tucan, what is|_ up|new|happening|shaking|cracking|poppin|crackin,
          what is good, what is going on, what are|have you been|_ up to, what are you doing,
          are|have|hope you are|_ been|_ doing|feeling|_ ok|well|good|fine|all|great, you doing|feeling ok|well|good|all,
          START you ok|good|all, is everything|life|all going|_ ok|well|good|fine|all + you,
          are things going|_ ok|well|good + you, are you having a @good day,
          hope all|everything|your|things day|_ is|are going|_ well|good,
          anyone|anybody|someone there|home, are you there|awake|listening|up|around, can you hear me,
          @good|glad|pleased|happy|pleasure to meet|see you, long time no see
        words: >-
          ?, @very, there, you, ya, again, and, why hello|hi, hoy, today, tonight, lately, recently, these days, so far,
          this fine|lovely|beautiful|_ day|morning|afternoon|evening,
          on this, right now, doing, going, been, feeling, holding up, keeping, faring, getting on|along, coming along,
          treating, treated, hanging, with|for|to you, with your day|life, in your life|world, on your end, it is,
          i hope, is anyone|anybody|someone, tell me, let me know, how you are|have, i|_ just|_ want|wanted to say|know,
          i would like to know|say, saying, everyone, everybody, all, folks, man, bot, computer, old, good buddy|sir
        never: what is happening|new|up|going on|_ today|tonight|this|lately|recently
      repeat:
        cues: >-
          repeat, repeating, restate, reiterate, rephrase, replay, need|want|have|get|like @it repeated,
          say|said|saying|tell|ask|state|hear|speak|read|play|run|go|explain|give|mention + again|over,
          say|said|tell|ask|state|hear|speak|read|play|run|go|explain|give + once more, one more time, come again,
          START again please|?, START please again, START once more|again, pardon, excuse me END, excuse me ?, sorry ?,
          huh, START|sorry|wait what ?|_ END, say what, what was|is that END, what was that ?|again|please|you|last,
          what did|were|was|_ you just|_ say|@said|ask|tell, what was|is|were the|your last|_ question|sentence|words,
          what was your last|_ @reply, what was the last thing|part|bit + @said|say,
          not @very|_ hear|catch|understand|get you|that|what|the|your|it, not @very|_ catch|understand END,
          did not @very|_ hear, missed that|what, speak|talk up|louder|slower|slowly, louder, slow down + speak|say|talk,
          you cut|broke|are out|up|breaking, not listening
        words: >-
          ?, @very, @it, @said, @reply, say, you, your, yourself, me, to, for, the, by, past, back, and, but, so, now,
          i|you|@it @modal|am|was|did|do|have|@want, @modal|do you, can|could|may i hear|have|get|ask, i, sorry, afraid,
          excuse me, my apologies, apologies, forgive me, beg, wait, hold|hang on, mind, be able, possible, is it possible,
          possibly, if, have, get you, going to, @want, last, previous, earlier, before, thing, part, bit, words, phrase,
          line, last|that one, all, everything, of, what you|was|it|that, what, was, were, a little|bit|moment|second ago|_,
          more slowly|clearly|loudly, slowly, slower, clearly, loud, out loud, aloud, properly, a second time,
          say|repeat|that|it another time, the first time, not sure, heard, forgot, trouble hearing you, thanks, thank you,
          not paying attention, could|can|did not, go|went, appreciate, telling, be repeated, there
        never: >-
          should|shall|do|did|must i|we, i|we @want|have|will|should|must to|_ repeat, a repeat, go again|over END,
          run it|that|this again, was it|that|this repeated, can|could|may i repeat, what was that for|before|earlier|of,
          give it|that|this again, did you repeat, before that|this|it, can not go|speak|read|say|talk|tell
      cancel:
        cues: >-
          cancel, abort, halt, stop, quit, cease, desist, exit, undo, terminate, nix, never mind, disregard, belay,
          forget|scratch|scrap|skip|drop|ignore|strike about|_ @it|everything|what, forget i, changed my mind,
          end|kill|discontinue|negate|destroy|suspend|pause|abandon|drop|scrap|forget|ignore|dismiss|revoke|void|nullify|erase|retract|rescind|break + @job,
          be quiet|silent, quiet, silence, hush, shush, sh, shh, shut up|it, shut your mouth, zip it, pipe down, mute,
          enough, no more @talk, cut it|that out, knock it off, refrain, pause, leave it, do not bother,
          do not continue|proceed|finish|complete|execute|perform|carry|process|run|go|@talk,
          do not do + @job, do not say any|anything|another, not need|want @it any more, no longer need|want @it,
          take that back
        words: >-
          ?, @very, @it, @job, @talk, @said, you, your, the, my, me, i, a second thought, on second thought, and, now, right now|away|there,
          immediately, at once, already, for now, for a moment|minute|second|while|bit, last, previous, prior, current, currently,
          present, ongoing, running, active, pending, recent, latest, all, everything, whatever, what i|you, @modal you,
          you are|were|have|can|should|must|need|just, i @want|would|have|had|am|asked|said|told|gave|just|requested|made,
          that|it is, is enough, @want you, to, for, from, of, with, on, about, doing, do, working, going, happening,
          performing, executing, carrying|carry out, in progress, underway, started, gave, given, requested, made, sorry,
          wait, no, nope, hold on, go ahead, let is, any more, further, any further, anything, word, heard, answering, responding,
          reading, listening, making noise, something else, do not need|want|worry|do, not necessary|needed|important,
          was a mistake, did not mean, after all, instead, thanks, thank you, down, it up, be cancelled|canceled|stopped
        never: >-
          i|we @want|have|had|got|am going|_ to cancel|quit|stop|end END, i|we @want|have|had|got to cancel|quit|stop|end it|everything|all,
          would like to cancel|quit|stop|end END, would like to cancel|quit|stop|end it|everything|all,
          i quit|stop, i|we have had enough, not do it|this any more, not go on, kill me, end me|it|everything|all,
          quit|stop my work|job, quit|stop work|working END, my|all task, it|that is enough ?, i am quiet,
          hi|hello i
      are-you-a-bot:
        cues: >-
          are|were you + @machine|human|person|real|alive|fake|sentient|conscious|living|live|flesh|man|woman,
          you are|sound|seem|talk|act|a|an + @machine|human|person|real|alive|fake,
          if|whether|is this|it + @machine|human,
          is this|that a|an real|live|actual|_ @human|@machine, is this real|live|automated,
          am i|we + @talk|dealing|texting|interacting|messaging + @machine|@human|real,
          i am + @talk|dealing + @machine|human|person, yourself + @machine|human|person|real|alive,
          what|who are you, who|what am i @talk, who is this, what is your name, START @machine|human or,
          do you have a|_ body|soul|heart|pulse|feelings, do you breathe
        words: >-
          ?, @very, @machine, @human, @talk, @it, @be, you, i, me, we, a, an, the, or, and, not, if, whether, to, with, of,
          real, actual, live, life, true, genuine, living, breathing, blood, intelligence, intelligent, system, voice,
          agent, entity, thing, something, anything, some, kind, sort, type, form, one, either, just, only, even, like,
          as, by any chance, perhaps, maybe, possibly, in fact, for real, right, now, currently, here, there, other end,
          on, line, can|could|would|will|do|may|might you|i, tell, let me know, know, say, think, believe, wonder,
          wondering, curious, ask, consider, considered, call, classify, classified, identify, describe, specify,
          confirm, prove, clarify, reveal, inform, admit, bet, feel, suspect, @want to know|ask|find|understand, would, find out, sure,
          honest, truth, how do|can|would i, what, which, who, about, member, race, made, generated, operated, controlled,
          based, run, by, responding, answering, typing, behind, instead, rather than, else, yes, no, chance, sorry, wait
        never: >-
          can|could|may i|we @talk, @want|me to|_ @talk, @want a|an|the, i am END, not alive|living|breathing END,
          is there a|an|some|someone|somebody, call me|a|someone|somebody, you recording
      change-language:
        cues: >-
          @switch + language, different|another|new|other language, language setting|option|preference,
          in|to|into|using|use|speak|talk|know|understand|try|do|be @language, @language please|now|only|instead|mode,
          @language + language|@switch|@talk|prefer, in|to|speak american|british|mexican|brazilian|simplified|plain @language
        words: >-
          ?, @very, @switch, @talk, @language, @modal, @want, @be, @it, language, setting, option, mode, i, me, my, we, us, our,
          you, your, yourself, the, a, an, to, in, into, from, of, for, with, on, over, back, as, and, so, if, but, that, do,
          does, have, let is|me, how do|can|would|about|to, is there, way, possible, able, mind, go, going, go ahead, start,
          starting, begin, keep, continue, stop, make, put, turn, get, give, use, using, used, try, help, tell, say, hear,
          address, respond, responding, reply, replying, answer, answering, response, everything, all, only, now, right now,
          today, forward, here, out, point, future, henceforth, time, rather, than, instead, not, no, more, better, easier,
          comfortable, rest, native, default, main, primary, current, currently, system, voice, output, input, audio, text,
          device, interface, display, delivered, given, american, british, mexican, brazilian, simplified, different, one,
          when, thing, question, ask, understand, know, sorry, thanks, thank you, appreciate, great, good, bad, poor, please
        never: >-
          how do|would|can|to you|i|_ say, what, i am @language END, is|was it|that|this in, @language speaking END,
          text|ask|give me|it END, how to speak
      help:
        cues: >-
          START help END, START help please|?|me|menu END, please|need help END, you help|assist me|_ ?|END,
          what|which|how|anything|everything|something|@topic + you + @assist|@able,
          what|which|anything|everything|@topic|task + can|could you do|answer|handle|offer|perform|provide|accomplish|complete|discuss|cover,
          what|which|anything|everything|@topic|task + you can|could do|answer|handle|offer|perform|provide|discuss|tell|talk,
          what|which|anything|@topic + i|we|to + ask|asking + you|can|could|may|allowed|able,
          what|which|@topic + you know|understand|do|answer|specialize|cover|handle|offer,
          what|which|@topic + can|could|will|would you tell|talk|teach|respond|answer|give|inform + about|on|@topic,
          what|which|@topic + can|could|may|should i say|talk|discuss|learn|inquire + you|about|can,
          your + @skill, you have|possess|offer + @skill|knowledge, you have + answer|response + what|which,
          what|which|how + use|using|benefit|get + you + can|could|do|should, how do|does you|this work,
          what|which|list|show|available + command, what|which + question|topic|subject + allowed|permissible|permitted|ok|acceptable|possible|available|supported,
          what are you for, what are you here for, what can|could i do with you|this, what can i do here, what is tucan
        words: >-
          ?, @very, @topic, @skill, @able, @assist, @modal, @want, @be, @talk, what, which, how, i, me, my, we, us, you, your,
          yourself, a, an, the, of, to, for, with, about, on, in, at, from, by, and, or, if, that, there, do, does, doing,
          have, has, got, all, any, some, anything, everything, something, else, other, more, most, many, much, lot,
          certain, specific, specifically, particular, different, various, general, main, possible, possibly, available,
          list, range, variety, example, set, overview, idea, rundown, tell, show, give, explain, describe, name, inform, share,
          let, know, learn, find out, hear, see, understand, wonder, wondering, curious, ask, asked, asking, answer,
          answered, answering, response, respond, provide, providing, offer, perform, performing, handle, handling, discuss,
          complete, cover, expect, get, out, task, service, problem, issue, matter, advice, now, today, here, allowed,
          can not ask|do|answer|help, sure, not sure, when, come, up, thanks, sorry
        never: >-
          about|with|on|for|do|answer it, about|with|on|for|do that END|?, about|on me|my|us, know my, with my,
          else do you know|have, do i have, my task|problem|issue|information|info|question|request|service, for today,
          am i able|good|capable, how are you, what would|should|will you do, did, i can not do, what task do you have,
          is|are there any task
      maybe:
        also: ["yes"]
        cues: >-
          maybe, perhaps, possibly, probably, potentially, presumably, apparently, likely, unlikely, perchance, mayhaps,
          unsure, uncertain, undecided, unclear, unknown, doubtful, debatable, iffy, torn, clueless, depend, depending,
          not @very|to|all|100|_ that|percent|%|_ sure|certain|positive|clear|confident, not be @very|_ sure|certain,
          not @very|even|_ know|decide|decided|recall|remember|say|tell|choose|pick|answer, not have + idea|clue|answer|information|info|knowledge|opinion|preference,
          no|not|zero + idea|clue|knowledge|opinion|preference, foggiest, faintest, slightest, who know|can,
          god|lord|heaven know, if i know|knew, beats me, search me, your guess, anyone|anybody is guess, wish i knew,
          hard|difficult|tough|impossible to say|tell|know|decide|choose, could|might|may be|go|work, either, both + @think|could|can|might|are|is,
          one or the other, on the fence, up in the air, toss up, fifty fifty, 50 50, yes and|or no, more or less,
          kind|sort of, it is possible, to think about|it|on, let me think, we will|shall see, will know later,
          not made up my mind, not make up my mind, i guess|suppose|reckon, guess so, i @think so,
          @think|seem|appear|should + @true|yes|yeah|ok|fine, seem|appear so, if you say|think so, i hope so, yeah right,
          mhm, mm hmm, uh huh, meh, whatever, not matter|care, no telling, no way of|to knowing|know|tell, not aware
        words: >-
          @very, @it, @be, @modal, @think, @reply, @true, @false, i, me, my, you, we, they, them, a, an, the, of, to, about,
          on, at, for, with, as, in, or, and, but, if, whether, because, since, do, does, have, has, had, got, need, not, no, any,
          anything, one or|of|is|could|would|might, either|which|maybe|be|that|this one, the other, or other|another, both, neither,
          which, what to|the|that|it|you, how to, way, all, yet, still, right now, at the moment, this time|point, sorry, afraid,
          hm, hmm, gosh, geez, man, hell, heck, shit, damn, darn, earthly, enough, proper, best, option, choice, choose, respond,
          say, tell, give, know, think, work, go, honest, frankly, truthfully, unfortunately, little, bit, somewhat, two, there,
          mine, as good, case, possibility, chance, would like, see, asking, mean, over, offhand, sure, so
        never: >-
          START is|was|are|do|does|can|could|should|would it|that|this|you|i|we|they, maybe|perhaps|probably the other,
          not remember|recall anything, not see|go|work|think END, maybe|perhaps|probably two, not feel, i feel, not be here|there
      "no":
        cues: >-
          no, nope, nah, naw, nay, nada, nein, nuh uh, uh uh, no way, negative, negatory, never, START n END, @false,
          not @very|at|_ all|_ @true|so|ok|good|fine|it|possible|acceptable|necessary, not the|_ case|truth, not a fact|chance,
          not really|exactly|quite|now|yet|interested, not at all, not right now, not at this time, not for me,
          @very|course|think|believe|guess|seem|appear|rather|afraid|hope|better|say|prefer not,
          not @very|_ @think|agree|want|approve|confirm|accept|like|need, do not do|save|book|send|record, please do not,
          START do not END, i do|did|am|have|will|would not END, @it is|was|does not END, disagree, reject, rejected, decline,
          declined, deny, denied, refuse, veto, i will|_ pass, hard pass, a lie, lying, by no means, under no circumstances,
          far from it|true, out of the question, nonsense, rubbish, on your life, i doubt, thumbs down
        words: >-
          @very, @it, @reply, @think, @said, i, me, my, you, your, a, an, the, to, of, for, from, with, on, at all, and, but, so,
          i|you|@it|@reply|there|no|said @be|do|does|did|have|has|would|will|can|could|must|should|seem|appear|sound|look,
          is, be, been, would, will, do not, not, say, have|got|going to, go with, vote, what you|i, sorry, afraid,
          unfortunately, sadly, thanks, thank you, though, anyway, for sure, sure, certain, positive, know, of course, hell, heck,
          way, big, fat, definite, firm, hard, flat, resounding, absolute, total, complete, blatantly, patently, factually, in fact,
          100 percent|%|_, jose, again, ever, to do, wanted, meant, i mean, not @think that|it|this is|was that|_ @true|possible,
          not @think that that|it|this is @true|possible, not @think the|that|your @reply is @true, assumption, i am good|fine|ok
        never: >-
          START is|was|are|do|does|did|can|could|should|would it|that|this|you|i|we|the, not @false, am|feel|feeling not ok|good|fine|right|well,
          not feel, i feel, i am negative, it|that is|was negative END, not want to be, no i do|did|am|have|will|would|can END,
          no it|that is|was|does END, not sure|certain|positive|know
      # This approves writes to a chart. Every subject comes with its verb, so that no question ("is that right")
      # and no order ("correct that") fits, and there is no negation, no hedge and no question mark.
      "yes":
        cues: >-
          yes, yeah, yea, yep, yup, yah, ya, yeh, aye, yessir, si, oui, START y END, ok, all right, affirmative, sure, correct, true,
          accurate, absolutely, definitely, certainly, indeed, exactly, precisely, of course, by all means, agreed, agree,
          confirm, confirmed, approve, approved, accept, accepted, i concur, you bet|betcha, you got it, roger, go ahead,
          go for it, proceed, START do it|that, please|just do it|that|END, let is do it|that|this, make it so,
          @it|you|@reply|said is|are|was|were @very|_ @very|_ right|fine|factual|valid|spot, @it is @very|_ a|the fact|case|truth,
          sound|look @good|fine|right, @it would|will be @very|_ @good|fine, that|it work, works for me, that is @good|it,
          i would @very|_ like|love that|it, START i do END, ten four, 10 4, thumbs up, okey|ok dokey|dokie|doke
        words: >-
          @very, @it is|was, that|it would|will be, that|it sound|look, you are|were, i am|do|did|have|can|will|would END, i am sure|certain|positive,
          i agree|confirm|approve|accept|do|can|say|vote|would|have|must|will|want, it does|did|has END, would|must|to|will say, have to say,
          going to|with, i am going, will go with, the|my|that|your|this answer|statement|response|information is|was,
          answer to that|this|your question|_ is, answer would be, what you just|_ said|stated is|was, what i want|wanted|need|meant|said,
          is|be|with a|an|the, a|an definite|big|resounding|absolute|firm|true|correct|accurate, true|correct|accurate statement|answer,
          from|for|by|with me, on that one|_, to that, with you|that, for sure|certain, sure thing, sure is|do|am|does, how it is,
          spot on, right, fine, good, great, perfect, in fact, 100 percent|%|_, hell|heck yes|yeah, i know that|it, thanks, thank you,
          thanks|you very|so much, thanks|that|it a lot, do|like|want|love|approve|confirm|accept it|that|this, book|save|sign|record it|that,
          ahead and, do so
        never: >-
          START|ok|well|oh|so|um|uh|hey is|was|are|would|do that|it|this|you right|correct|true|ok|fine|accurate|sure,
          so|just|well|um|uh|er|erm|pretty|and|actually|really|seriously|a|an|the|most|with|to END, pretty|quite sure,
          START hi|hello|hey ok END, correct it|that|this END, i will do, i am ok|all|fine|good, ok|right hi|hello|hey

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
    unwanted: von|statt|anstatt|als|kein|nicht|mein auf|_ @language, nicht mehr auf|_ @language
    kinds:
      thanks:
        cues: >-
          danke, dank, dankeschön, dankbar, bedanke, merci, vergelt es gott, gut gemacht, gute arbeit, hilfreich,
          START ok|_ @sehr|_ @gut END, hat|haben|hast mir|_ @sehr|_ geholfen, nett|lieb|freundlich von dir|ihnen
        words: >-
          @sehr, @gut, dir, ihnen, euch, ich bin|danke|bedanke, mich, vielen, lieben, herzlichen, besten, schönen, tausend, für, die,
          deine, ihre, hilfe, auskunft, antwort, info, information, mühe, unterstützung, geduld, alles, alles klar, das war|ist|hat,
          sie haben, du hast, noch mal, nett, lieb, freundlich, auch, trotzdem, verstanden
      goodbye:
        also: [thanks]
        cues: >-
          tschüss, tschüs, tschau, ciao, ade, adieu, wiedersehen, wiederhören, wiederschauen, gute nacht, mach|macht es gut, machs gut,
          bis bald|später|dann|morgen|gleich|demnächst, bis zum nächsten mal, schönen tag|abend|feierabend, schönes wochenende,
          das war|wäre es|alles, ich muss jetzt|_ los|gehen|auflegen, man sieht sich
        words: auf, und, dann, noch, einen, ein, ich wünsche, für heute, erst, gleichfalls, ebenfalls
      greeting:
        cues: >-
          hallo, hi, hey, huhu, moin, servus, grüezi, guten morgen|tag|abend, grüß gott|dich|sie, wie geht es END|?,
          wie geht es dir|ihnen|euch, wie läuft es, was gibt es neues, ist da jemand, bist du da, sind sie da, hören sie mich, hörst du mich
        words: "?, na, zusammen, schönen, einen, heute, denn, so, und, allerseits"
      repeat:
        cues: >-
          wiederholen, wiederhole, wiederhol, wie bitte, noch mal|einmal, nicht @sehr|richtig|_ verstanden|gehört|mitbekommen,
          was haben|hast sie|du gerade|eben|_ gesagt|gefragt, START was|bitte|hä ?, START hä END, wie war das|die frage|_ END|?, lauter, langsamer
        words: >-
          ?, @du, @kann, das, es, ich habe, habe ich, die frage|antwort, den letzten satz, sagen, sag, sage, sprechen, sprich, etwas,
          entschuldigung, verzeihung, leider, akustisch, mir, für mich
        never: kann|könnte ich, noch mal|einmal ich
      cancel:
        cues: >-
          abbrechen, abbruch, stopp, stop, halt, aufhören, hör|hören sie|_ bitte|_ auf, brich|brechen + ab, vergiss|vergessen sie|_ es|das,
          lass|lassen sie|_ es|das, schon gut, ruhe, sei|seien sie|_ bitte|_ still|ruhig|leise, das reicht, genug, rückgängig,
          hat sich erledigt, anders überlegt
        words: >-
          das, es, sie, den vorgang|befehl, die aktion|anfrage, sofort, jetzt, damit, zu reden|sprechen, einfach, doch, nein, sein,
          machen, mach, ich habe es mir, danke
      are-you-a-bot:
        cues: >-
          bist du + @maschine|@mensch, sind sie + @maschine|mensch|real|echt|person, spreche|rede|schreibe|telefoniere ich + @maschine|@mensch,
          ist das|da + @maschine|mensch, wer|was bist du, wer|was sind sie END|?, mit wem spreche|rede ich
        words: >-
          ?, @maschine, @mensch, ein, eine, einem, einer, echter, echte, echten, richtiger, richtigen, oder, mit, nicht, nur, etwa,
          eigentlich, wirklich, denn, hier, da, gerade, intelligenz, sag, sagen sie
      change-language:
        cues: >-
          sprache + ändern|ändere|wechseln|wechsle|umstellen|einstellen|stelle|stell|andere, auf|zu|in @language,
          @language + @sprechen|bitte|@kann|lieber|sprache
        words: >-
          ?, @du, @kann, @sprechen, @language, ich, wir, mit mir, die, deine, ihre, eine, möchte, will, lass|lassen sie|_ uns, ab jetzt|sofort,
          jetzt, nur, auch, weiter, um, von, statt, anstatt, als, kein, nicht, mehr, wechseln, wechsle, umschalten, umstellen, stellen, danke
        never: spricht, kann sie
      help:
        cues: >-
          START hilfe bitte|?|_ END, was kannst|können du|sie, wobei|womit|wie + @kann + helfen, was kann|darf ich + fragen,
          welche funktionen|fähigkeiten|befehle|themen|fragen + du|sie|gibt|stellen, wie funktioniert das hier, wie funktionierst du,
          @kann du|sie mir helfen
        words: >-
          ?, @du, @kann, ich, mir, alles, denn, so, eigentlich, für mich, tun, machen, hier, hast, haben, es, beantworten, kennst, kennen
      maybe:
        also: ["yes"]
        cues: >-
          vielleicht, eventuell, möglicherweise, wahrscheinlich, vermutlich, womöglich, wohl, jein, unsicher, unklar, egal,
          weiß + nicht, nicht @sehr|_ sicher, keine ahnung, kann|könnte|mag sein, kommt darauf|drauf an, schwer zu sagen,
          glaube|denke|schätze|vermute + schon|ja, mal sehen|schauen, kann + nicht sagen|entscheiden, überlegen, eigentlich schon|ja,
          eher ja|schon, na ja, naja, meinetwegen, von mir aus, wenn sie|du meinen|meinst, ja ja, jaja, mhm
        words: "@sehr, ich, bin, mir, mich, das, es, ist, da, noch, leider, genau, auch, nicht, habe, muss, hm, hmm, gut, schon"
      "no":
        cues: >-
          nein, nee, ne, nö, niemals, keinesfalls, auf keinen fall, auf gar keinen fall, falsch, stimmt so|_ nicht,
          nicht @sehr|_ richtig|korrekt|einverstanden|wahr, lieber|eher|bitte|sicher|natürlich|doch|noch|jetzt|absolut nicht, ablehnen, abgelehnt,
          lehne + ab, möchte|will ich|das|_ nicht, glaube|denke nicht, passt nicht
        words: "@sehr, das ist|war|stimmt|möchte|will|passt, ich bin|möchte|will|glaube|denke|lehne, leider, danke, vielen dank, tut mir leid"
      "yes":
        cues: >-
          ja, jawohl, jep, jo, jup, ok, genau, richtig, korrekt, stimmt, einverstanden, in ordnung, natürlich, selbstverständlich, klar, gern,
          auf jeden fall, unbedingt, absolut, passt, bestätigen, bestätige, bestätigt, freigeben, freigegeben, machen sie das, mach das
        words: >-
          das ist|stimmt|passt, ich bin|bestätige, bestätige das, ganz, sehr, völlig, vollkommen, alles klar|richtig|korrekt, sicher, gut, prima, perfekt,
          stimmt|passt|genau|richtig|ordnung so, passt mir, so ist es, danke, vielen dank, speichern, buchen, eintragen
        never: also|äh|ähm|ach|mal END, ach|oh ja END, ok hallo|hi|hey

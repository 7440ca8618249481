# Model-labelled. English and German.
polite: please, ok, okay, sorry, oh, um, uh, alright, now, just, bitte, gut, so, mal, kurz
# Whole utterances, without the words above.
commands:
  pause: >-
    pause, pause the call, pause it, can you pause, can we pause, stop listening, mute, put me on hold, pausieren,
    nicht zuhören, hör nicht zu
  resume: >-
    resume, continue, go on, go ahead, carry on, keep going, unpause, unmute, i am back, i am ready, ready, i am here,
    let's continue, let's go on, you can continue, we can continue, are you there, are you still there,
    what were you saying, weiter, fortfahren, weitermachen, mach weiter, ich bin wieder da, ich bin zurück, sind sie noch da
  wait: >-
    wait, hold on, hang on, one moment, a moment, one second, a second, a sec, one sec, a minute, one minute,
    wait a moment, wait a second, wait a minute, hold on a second, hold on a moment, hang on a second,
    give me a second, give me a moment, give me a minute, let me check, let me think, let me see, let me check my calendar,
    moment, einen moment, augenblick, einen augenblick, warte, warten sie, sekunde
  hush: stop, stop talking, enough, that's enough, be quiet, quiet, stopp, genug, das reicht
hesitations: um, umm, uh, uhh, uhm, er, erm, hm, hmm, mm, ah, oh, ahem, ugh, huh, äh, ähm, öh
# How recognisers write a laugh or a sneeze, without spaces. Ha, Ho and Hao He are names.
noises: 'a?(ha|hee?|ho)h?(\1h?)+|hah|heh|a+h?t?choo+|achu|hatschi'
plain: "yes, no, ja, nein"
# Nobody ends a turn on one of these.
unfinished: >-
  and, or, but, so, because, if, the, a, an, my, our, your, their, to, at, with, of, from, than, i, i am, i would,
  i would like, i want, i need, can i, could i, can you, name is, number is, it 's, it is, birth is, born, born on, about,
  like, maybe, well, actually, i mean, make that, rather, sorry, wait, mr, mrs, ms, dr, next, point, dot, is she, is he,
  what 's, what is, what are, tell me, like to know, want to know, wondering, whether, i was, i take, do you have,
  und, oder, aber, weil, der, die, den, mein, meine, ich, also, ich heiße, komma
what: what, which, who, whom, where, when, how
# Except a question with one of those.
stranded: to, at, with, of, from, about, like, next, it is
# One word after these, a verb usually still lacks its object.
requests: can i, could i, may i, can you, could you, like to, want to, need to
# After other words, these begin a correction.
corrections: no, not, nein, nicht
# Just after a yes, these begin its retraction.
objections: no, not, but, wait, stop, hold on, hang on, actually, sorry, cancel, never mind, i mean, nein, nicht, aber, halt, stopp, moment
# Like the name of a test, a drug or a list, these complete a question.
last_words: an appointment, next appointment, result, results
# These do so only after "what": "is she on" goes on to a drug.
ends_of_what: allergic to, is she on, is he on, am i on, she taking, he taking, i taking
leading_on: on, for, in, take, taking, allergic

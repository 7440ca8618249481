# How answers are worded. Model-labelled.
# `english` and `german`: what is meant -> the phrases that say it. `a|b` is either word and `_` none. Apostrophes are
# left out. German is put into English first, after its numbers: below ten they are English words, and else digits.

english:
  i am: im
  i have: ive
  i would: id
  that would: thatd
  it would: itd
  we have: weve
  it is: its
  that is: thats
  there is: theres
  he is: hes
  she is: shes
  what is: whats
  let us: lets
  do not: dont, doesnt, does not
  did not: didnt
  is not: isnt, aint, arent
  was not: wasnt
  have not: havent, hasnt, has not
  can not: cant, cannot, couldnt
  will not: wont
  would not: wouldnt
  i do not know: idk, dunno, i dunno
  kind of: kinda, sorta, sort of
  "yes": yeah, yep, yup, yea, yah, aye, yeh
  "no": nope, nah, naw
  every day: everyday, each day, every single day, every|each night|morning|evening, nightly
  one times: once, a single time
  two times: twice
  three times: thrice
  two: a|_ couple of|_, a pair of
  six: half a dozen, a half dozen
  twelve: a|one|_ dozen
  twenty four: two dozen
  two weeks: a|_ fortnight
  forty: fourty
  more than: more then
  less than: less then
  about: close to, somewhere around|near, round about, pushing
  all right: alright
  birthday is: birthdays
  the last: the latter
  might be: may be
  ninety: ninty
  weekly: weakly
  am: a m
  pm: p m
  oclock: o clock
  percent: per cent, %
  december 25: christmas day|_
  december 24: christmas eve
  december 31: new years eve
  january 1: new years day
  overmorrow: day after tomorrow
  ereyesterday: day before yesterday
  yesterday night: last night
  today night: tonight
  today morning: this morning
  today afternoon: this afternoon
  today evening: this evening

german:
  "": denn, halt, eben, doch, ja mal, äh, ähm, öh, öhm, hm, tja, na, naja, na ja, ach, also, schon, eigentlich, wohl, einfach, sich, gerade, bitte, danke, vielen dank
  "yes": ja, jawohl, jo, jep, jup, ja doch
  "no": nein, nee, ne, nö, kein|keine|keinen|keiner|keins|keines|keinerlei
  not: nicht, net
  not at all: überhaupt|gar nicht, ganz und gar nicht
  not really: eigentlich|eher nicht, nicht wirklich
  no more: nicht mehr
  none: nichts, gar|überhaupt nichts|keine|keinen|keins|kein, keins|keines|keine|nichts|keiner davon, weder noch
  not one times: kein|nicht einziges|einzige mal
  never: nie, niemals, noch nie
  i do not know: ich weiß es|das|_ nicht, weiß ich|_ nicht, keine ahnung
  sure: sicher
  luckily: zum glück, gott sei dank, glücklicherweise
  unfortunately: leider
  i: ich
  me: mir, mich
  my: mein|meine|meinen|meinem|meiner
  we: wir
  he: er
  she: sie
  you: du, ihnen
  it: es
  that: dass, dies|diese|dieser|dieses|diesen|diesem, da, davon, damit
  the: der, die, das, den, dem, des
  a: ein|eine|einen|einem|einer
  is: ist, sind, bin, wäre, wären, beträgt, lautet, liegt, sein
  was: war, waren, wurde, gewesen
  have: habe, hab, hat, haben, hatte, hatten, gehabt
  would: würde
  take: nehme, nehmen, wähle
  drink: trinke, getrunken
  smoke: rauche, geraucht
  sleep: schlafe
  weigh: wiege, wiegt, wog
  weight: gewicht
  height: größe, körpergröße
  tall: groß
  heavy: schwer
  old: alt
  born: geboren
  birthday: geburtstag, geburtsdatum
  year born: jahrgang
  started: angefangen, begonnen, begann, fing, anfing
  say: sagen, sag, sage
  and: und
  or: oder
  but: aber, sondern
  because: weil
  when: wann, wenn
  what: was, welche|welcher|welches|welchen
  how: wie
  where: wo
  why: warum, wieso
  who: wer
  can: kann, können, kannst, könnten, könnte, darf
  need: brauche, benötige, muss
  want: möchte, will
  appointment: termin, termine
  call: rufen, ruf, anrufen
  with: mit
  without: ohne
  in: im, ins
  "on": am, auf
  at: um, bei, beim, an
  to: bis, zu, zum, zur
  from: von, vom
  for: für
  since: seit
  before: vor
  past: nach
  between: zwischen
  per: pro, je
  of: von den|diesen
  about: etwa, ungefähr, circa, ca, zirka, so, um die, rund, gegen, so um, knapp, in etwa
  exactly: genau, punkt
  just: nur, bloß, erst
  also: auch, außerdem, sowie
  all: alle, alles, allem
  both: beide, beides, beiden
  except: außer
  maybe: vielleicht, eventuell, wahrscheinlich, vermutlich
  i think: ich glaube|glaub|denke|schätze, glaube|glaub|denke|schätze ich, glaube, schätze
  sorry: entschuldigung, verzeihung, pardon, tut mir leid, quatsch, tschuldigung, korrektur
  wait: moment, warte, warten sie, stopp, moment mal
  i mean: ich meine|meinte, meine|meinte ich, besser gesagt, beziehungsweise
  more than: mehr|länger|öfter|häufiger|älter als, über
  less than: weniger|kürzer|seltener|jünger als, unter
  at least: mindestens, ab
  at most: höchstens, maximal, bis zu
  more: mehr, öfter, häufiger, länger, älter
  less: weniger, seltener, jünger
  almost: fast, beinahe, nahezu, so gut wie, praktisch, so ziemlich
  every: jeden|jede|jedes|jedem|jeder
  every two: alle two
  every three: alle three
  every four: alle four
  every six: alle six
  daily: täglich, tagtäglich
  weekly: wöchentlich
  monthly: monatlich
  yearly: jährlich
  times: mal, x
  one times: ein mal
  several times: mehrmals, mehrfach
  point: komma
  half: halb, hälfte
  a half: ein|eine|einen|einem|_ halbe|halben|halbes|halber, ein halb
  and a half: einhalb
  one and a half: anderthalb
  quarter: viertel
  three quarters: dreiviertel, three viertel
  twelve: ein|_ dutzend
  a few: ein|_ paar, einige|einigen, wenige|wenigen
  several: mehrere|mehreren, einzelne|einzelnen
  some: manche|manchen
  most: meisten, meiste
  double: doppel
  number: nummer, nr, telefonnummer, handynummer, rufnummer
  option: antwort, möglichkeit, auswahl
  last: letzte|letzten|letztes|letzter|letztem|letzteres, vorige|vorigen|voriges|vorigem, vergangene|vergangenen|vergangenes
  penultimate: vorletzte|vorletzten|vorletztes
  1th: ersteres
  middle: mittlere, mitte
  next: nächste|nächsten|nächstes|nächster|nächstem, kommende|kommenden
  this year: dieses|diesen|diesem jahr|jahres
  day: tag
  days: tage, tagen
  week: woche
  weeks: wochen
  weekend: wochenende, wochenenden
  month: monat, monats
  months: monate, monaten
  year: jahr, jahres
  years: jahre, jahren
  hours: stunde, stunden, std
  minutes: minute, minuten
  time: zeit, uhrzeit
  today: heute, heut
  yesterday: gestern
  ereyesterday: vorgestern
  tomorrow: morgen
  overmorrow: übermorgen
  now: jetzt, gerade eben, soeben, aktuell, momentan, zurzeit
  today morning: heute morgen
  yesterday morning: gestern morgen
  morning: morgens, früh, vormittag, vormittags, am morgen, in der früh
  afternoon: nachmittag, nachmittags
  noon: mittag, mittags
  evening: abend, abends
  night: nacht, nachts
  midnight: mitternacht
  oclock: uhr
  early: anfang
  late: ende
  spring: frühling, frühjahr
  summer: sommer
  autumn: herbst
  january: januar, jänner
  february: februar
  march: märz, mär, mrz
  may: mai
  june: juni, juno
  july: juli, julei
  october: oktober, okt
  december: dezember, dez
  december 24: heiligabend
  december 31: silvester
  monday: montag
  tuesday: dienstag
  wednesday: mittwoch
  thursday: donnerstag
  friday: freitag
  saturday: samstag, sonnabend
  sunday: sonntag
  pieces: stück
  drinks: gläser, glas, getränke, bier
  always: immer, ständig, dauernd, andauernd, stets, die ganze zeit, durchgehend
  mostly: meistens, meist, überwiegend
  often: oft, häufig, öfters
  sometimes: manchmal, ab und zu|an, hin und wieder, gelegentlich, zeitweise, von zeit zu zeit
  rarely: selten
  hardly: kaum
  very: sehr
  quite: ziemlich, recht, ganz, eher, relativ
  extremely: extrem, äußerst
  completely: völlig, voll, vollkommen, voll und ganz, total, absolut
  a little: ein|_ bisschen|bissl, ein wenig, wenig
  somewhat: etwas, einigermaßen
  mild: leicht|leichte|leichten, gering
  moderate: mäßig|mäßige, mittel, mittelmäßig, mittelstark|mittelstarke
  severe: stark|starke|starken, heftig, schlimm, schwere
  difficult: schwierig, erschwert
  excellent: ausgezeichnet, hervorragend, super, prima
  good: gut
  fair: geht so, es geht, weniger gut
  poor: schlecht
  better: besser
  worse: schlechter, schlimmer
  same: gleich, unverändert, genauso
  agree: stimme zu|_, zustimmen
  agree completely: stimme voll|völlig zu, stimme voll und ganz zu
  disagree: stimme nicht zu
  disagree completely: stimme überhaupt|gar nicht zu
  satisfied: zufrieden
  dissatisfied: unzufrieden
  left: links, linke|linken|linker|linkes
  right: rechts, rechte|rechten|rechter|rechtes
  side: seite, seiten
  male: männlich, mann
  female: weiblich, frau
  married: verheiratet
  single: ledig
  divorced: geschieden
  widowed: verwitwet, witwe, witwer
  other: andere|anderes|anderer, sonstige|sonstiges
  pain: schmerz, schmerzen

sets:
  # Words that say nothing beside a value.
  frame: >-
    , i me my we our he she his her they it that this there the is am are was were be been being have has had do does did
    would will should must say guess make got get about around approximately approx roughly like just only exactly so well
    ok okay oh yes then now right currently usually normally typically generally really actually honestly probably ish
    please thanks in on at of for total altogether all answer put go with
  measured: >-
    weigh weighs weighed weight height tall heavy old age aged drink drank smoke smoked take took sleep slept eat walk work
    give rate measure measured stand temperature temp fever pain score number turned average solid strong good happen happened happens went gone fallen fell pieces times time a an
  dated: >-
    way done born birth birthday date dob year day month started began happened since back from sometime diagnosed time works
    start
  # Words of an answer that no option needs to hold.
  idle: >-
    a an to and or but as by from if when while because any some thing things one option choice choose pick take want
    feel feels felt feeling gets getting makes seems mostly mainly definitely certainly also too still them those these
    kind going describes best fits sounds says said unfortunately afraid lately recently here you your us what told
    hurts bothers bother bothered happens happen think need 1 time times lot bit little quite pretty very
  timed: sharp dot time started began happened up wake woke took take ate bed works by from since early late
  counted: drinks beers beer glasses glass wine cigarettes shots pints cups between ago going almost night
  no name: >-
    i im you your my me is are was the not no yes yeah nope what have has need want dont it its this that and with for of at
    ok okay thanks hello hi maybe please can none nothing ich ist bin nicht nein ja und habe mein meine das kein keine danke
    hallo bitte vielleicht who why where when which there one second minute again about wer warum wieso sekunde
  alphabet: >-
    alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa quebec
    romeo sierra tango uniform victor whiskey whisky xray x-ray yankee zulu anton ärger berta cäsar dora emil friedrich
    gustav heinrich ida julius kaufmann konrad ludwig martha nordpol otto ökonom paula quelle richard samuel siegfried
    theodor ulrich übermut viktor wilhelm xanthippe ypsilon zacharias zeppelin
  others: mother father mom mum dad sister brother son daughter wife husband friend mutter vater schwester bruder sohn tochter
  negations: not no never without neither nor none except hardly

# Regular expressions. A line may end after any `|`.
patterns:
  request: |-
    (?:^|, )(?:(?:and|but|so|ok|okay|oh|hey|well|wait|sorry|also|actually|please|by the way) )*(?:(?:what|
    where|why|who|which|how(?! about)|when (?:is|was|do|did|will|can|should|are|have))\b|
    (?:can|could|will|would|should|do|did|is|are|may|have) (?:you|there)\b|(?:can|could|should|may|do|am|will) (?:i|we)\b|
    (?:is|was|are|does) (?:my|the|it|that|dr|she|i)\b.*\?|
    (?:call|book|cancel|tell|show|remind|send|refill|schedule|reschedule|order|play|set|give me(?! a (?:1th|2th|moment))) )|
    ^(?:just |wait |give me )?(?:1|a) (?:moment|sec|wait)(?: ,)?(?: please)?$|\bappointments?\b|\b(?:need|want) (?:a|an|to|my|some)\b(?! (?:say|go with|pick|choose))
  doubt: |-
    \b(?:i (?:think|guess|believe|suppose|reckon)|maybe|perhaps|probably|possibly|or so|or something|is not it$|give or take|
    if i (?:remember|recall)(?: correctly| right| rightly)?|last time(?= (?:it|i) was)|something like(?: that)?|more or less|or thereabouts)\b|\?
  filler: |-
    \b(?:let (?:me|us) (?:see|think|check)|you know|to be honest|i would (?:have to )?say|(?:i want to|let us) say|thank you|
    thanks|please|hold on|hang on|how about|good question|last (?:time )?i checked|at the moment|these days|ish)\b|
    ^(?:(?:oh|well|so|ok|okay|alright|hi|hello|gosh|wow|sure ,|right , (?=\w+ \w))(?: |$)(?:, )?)+(?=\w)
  correction: |-
    \b(?:no (?:, )?(?:wait|sorry|actually|i mean)|sorry|i meant?|wait|make (?:that|it)|scratch that|or rather|correction|
    oops)\b(?: , no\b(?= ,))?|(?<=, )(?:no|actually)(?= ,| \d| the\b| it is)|(?<=\d) (?:no|actually)(?= ,| \d)|(?<=[a-z]) no(?= ,| \d)
  unknown: |-
    \b(?:not (?:\w+ )?(?:know|sure|certain|remember|recall|say|tell|decide|understand)|no (?:idea|clue|comment)|unsure|
    unknown|depends|yes and no|might|could be|who knows|hard to say|beats me)\b
  another value: |-
    \d(?!.* ago)|^(?:, )?(?:(?:it|that|my \w+) (?:is|was) (?!fine|ok|good|all|wrong)|i (?:said|meant?) )|
    ^, (?!(?:i|we|it|that|there|he|she|my|but|thank\w*|sir|maam|love|dear|doctor|only|just|luckily|unfortunately|sorry)\b)
  firm no: |-
    (?:no (?:, )?)*(?:no|none|never|nothing|not(?: (?:really|at all|any ?more|ever|yet|me|now|currently|1 times|a bit|1 bit))?|no more|
    (?:i|we|it|he|she) (?:do|did|have|am|is|was|are) (?:not|never|none)(?: any)?|i never (?:have|did|do)|
    (?:have|am|is|was) (?:i|it) not|never in my life|(?:nothing|none) (?:like|of) (?:that|those|these|the kind|the sort)|(?:nothing|none|never) at all|
    (?:my|the) (?:answer|response|reply)(?: \w+){0,3} is no|never (?:have|ever|had any))
  soft no: |-
    (?:no (?:, )?)?(?:not (?:that i (?:know|am aware|can (?:think|recall|remember)|recall|remember|have noticed)(?: of)?|
    (?:as far as|to) (?:i know|my knowledge)|lately|recently|much|usually|particularly|especially|that i weiss|that i wusste|, that i wusste)|
    (?:probably|maybe|i think|i guess) (?:not|no)|i do not (?:think|believe) so|hardly(?: ever)?|i doubt it|no longer|
    i would not say (?:so|that)|i used to(?: ,)? but (?:not any ?more|no more|i quit|i stopped)|
    (?:i )?can not say (?:that )?i (?:have|do|did|am)|(?:so far|bisher|bislang) not|not so far|
    (?:i|we) (?:do not|have never|never) (?:smoked?|drink|drank|had (?:that|it|1|any)|take any(?:thing)?)|
    i (?:smoke|drink) not|i (?:have )?(?:quit|stopped)(?: .*)?)
  firm yes: |-
    (?:i|we|it|he|she) (?:(?:sure|(?:most )?certainly|really|definitely) )?(?:do|does|did|have|has|am|is|was|are)|
    always|all the time|every day|daily|very much(?: so)?|(?:i am )?afraid so|(?:my|the) (?:answer|response|reply)(?: \w+){0,3} is yes
  soft yes: |-
    (?:just |only )?(?:sometimes|occasionally|often|a (?:little|bit|lot)(?: bit)?|somewhat|now and then|mostly|[1-9] times)(?: ,)?(?: yes)?|
    i (?:smoke|drink)|(?:(?:that|it) is )?not (?:false|wrong|incorrect)|(?:have|am) i|i (?:used to|did 1 times)
  # These three are matched against the speaker's own words.
  second try: |-
    (?i)(?:(?:[,…] ?|\. )(?:no|nein|nee)\b(?! \w\W*$)[,.]?|(?<![\w.@-])(?:sorry|i meant?|wait|scratch that|entschuldigung|ich meine)(?![\w@-]|\.\w))
  lead in: |-
    (?i)^(?:(?:u+h*m*h|u+m+|erm?|äh+m?|oh|well|so|ok|okay|yes|yeah|sure|hi|hello|hallo|ja|also|klar|guten tag|actually|
    (?:(?:my|the|his|her|mein|meine|der|die) )?(?:(?:first|last|full|family|given|middle|maiden|legal) )?(?:name|surname|vorname|
    nachname|familienname|e-?mail(?:[ -]?add?resse?)?|address|adresse|web ?site|webseite|url)(?:['’]s| is| ist| lautet| would be|:)?|
    it['’]?s|it is|that['’]?s|that is|this is|(?:that|it) would be|i['’]?m(?: called)?|i am(?: called)?|(?:you can |just |they )?call me|i go by|
    you can (?:reach|e-?mail) me at|ich hei(?:ß|ss)e|ich bin(?: der| die)?|(?:das|es|hier|die) (?:ist|lautet)|dr|mrs?|ms|herr|frau)[,.:!]*\s+)+|
    [,.]? (?:thanks|thank you|please|danke|bitte|speaking|calling|here|hier|am apparat)$
  spelling: |-
    (?i)\b(?:(?:that['’]?s|that is|it['’]?s|it is|and that['’]?s)(?: spel(?:led|t))?|spel(?:led|t)|(?:let me|i['’]ll) spell (?:it|that)|
    (?:das )?schreibt (?:sich|man)|ich buchstabiere|(?:and )?(?:my )?(?:last name|surname|nachname)(?: is| ist)?|buchstabiert|geschrieben|also|u+m+|u+h+|äh+m?)\b

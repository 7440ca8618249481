# What is said about the form instead of in answer. Model-labelled.
# Each is a regular expression for the whole utterance: in lower case, without accents, apostrophes, punctuation and the
# `polite` words. A line may end after any `|`. The first that fits wins.
polite: >-
  please um uh er erm hmm oh well ok okay so sorry actually just really honestly wait hey thanks now quite
  bitte ah ahm ach also mal doch danke leider eigentlich entschuldigung moment jetzt einfach gerne gern
lead: |-
  (?:no |nein |yes |yeah |ja |and |und )?(?:(?:can|could|may) (?:i|we|you) |lets |let me |i (?:want|need|have|would like) to |
  id like to |i wanna |i think |(?:kann|darf) ich |(?:konnen|konnten) (?:wir|sie) |ich (?:mochte|will|muss|wurde) )?
intents:
  skip: |-
    (?:i |ill )?(?:skip|pass)(?: on)?(?: (?:it|this|that|the))?(?: one| question)?(?: for)?|next(?: one| question)?|
    (?:move|go) on(?: to the next(?: one| question)?)?|no comment|none of your business|
    (?:thats|that is|its|it is) (?:too )?(?:private|personal|none of your business)|leave (?:it|that|this)(?: one)? (?:blank|out|empty)|
    (?:(?:i|id|i would) )?(?:rather|prefer) (?:not(?: to)?|to not)(?: (?:say|answer|tell|share|talk about|discuss).*)?|
    (?:id|i would) (?:rather|prefer to) skip.*|i (?:dont|do not) (?:want|wish|care) to (?:say|answer|tell|share|talk about).*|
    (?:im|i am) not comfortable .*|(?:i )?decline(?: to (?:answer|say))?|not answer.*|
    (?:(?:das|die|diese) )?(?:frage )?(?:uberspringen|auslassen)|uberspring.*|weiter|(?:weiter )?(?:zur )?nachsten?(?: frage)?|
    keine angabe|kein kommentar|(?:das|dazu|daruber|darauf) (?:mochte|will) ich (?:lieber )?nichts?(?: \w+)?|
    (?:(?:das|dazu|darauf|daruber) )?(?:lieber )?nichts? (?:dazu )?(?:sagen|beantworten|antworten|angeben)|
    (?:das )?sage? ich (?:lieber )?nicht|das ist (?:mir zu )?(?:privat|personlich)|das geht sie nichts an
  back: |-
    (?:go |step |take me )?back(?: up)?(?: (?:one|a)(?: question| step)?)?(?: to the (?:last|previous)(?: one| question)?)?|
    (?:go to )?(?:the )?previous(?: one| question)?|undo(?: that)?|the question before|
    (?:(?:geh|gehe|gehen sie|gehen wir) )?(?:noch |nochmal )?(?:(?:eine frage|einen schritt|eins) )?zuruck(?: ?gehen)?|
    (?:zuruck )?(?:zur |die )?(?:vorherigen?|vorigen?)(?: frage)?(?: zuruck)?|zuruck zur letzten frage
  review: |-
    (?:review|summary|summari[sz]e|recap)(?: (?:it|everything|my answers|the form|the answers))?|
    (?:show|read|see|hear|check|go over|go through)(?: me)?(?: back)? (?:all )?(?:my answers|the answers|everything|what (?:i|ive|you) .*)(?: back)?(?: to me)?(?: so far)?|
    what (?:have i|did i) (?:said|say|answered|answer|told you|put)(?: so far)?|what (?:do you have|have you got) so far|
    zusammenfassung|ubersicht|(?:.* )?(?:meine|alle|die) (?:antworten|angaben)(?: noch einmal| nochmal| noch)? (?:vor|an|vorlesen|zeigen|sehen|ansehen|anzeigen|prufen|uberprufen|horen|durchgehen)|
    zeig\w* (?:sie )?(?:mir )?meine (?:antworten|angaben)|was habe ich bisher \w+
  complete: |-
    (?:(?:im|i am|were|we are|all) )?(?:all )?(?:done|finished)|(?:thats|that is) (?:all|everything)|
    (?:submit|finish|complete|send)(?: (?:it|this|the form|my answers))?(?: in| off| up)?|
    (?:ich bin )?fertig|das (?:wars|war es|war alles|ist alles)|(?:(?:das )?formular )?(?:absenden|abschicken|abschliessen)
  cancel: |-
    (?:cancel|stop|quit|exit|abort|end)(?: (?:it|this|that|here|everything|(?:the|this) (?:form|questionnaire|survey)))?|
    i (?:dont|do not) want to (?:do|continue|finish|fill)(?: out)?(?: this| it| the form)?(?: out)?(?: anymore| any more)?|
    (?:(?:das formular|den fragebogen|das|hier) )?(?:abbrechen|beenden|aufhoren)|nicht (?:mehr )?weitermachen
  correct: |-
    (?:(?:thats|that is|that was|this is|its|it is) )(?:wrong|incorrect|not (?:right|correct|what i (?:said|meant))|a mistake)|
    i (?:made a mistake|misspoke|got (?:that|it) wrong).*|you (?:got (?:that|it|my .*) wrong|misheard.*|misunderstood.*)|
    (?:go back and )?(?:change|correct|fix|update|edit) (?:my|the|that|an|what|something|it)\b.*|correction|
    (?:my|the) .{1,40} (?:is|was) (?:wrong|incorrect|not right|misspelled|spelled wrong)|
    das (?:ist|war) (?:falsch|nicht richtig)|das stimmt (?:so )?nicht|ich habe? mich (?:vertan|geirrt|versprochen|vertippt)|
    (?:.{1,50} )?(?:andern|aendern|korrigieren|berichtigen)|(?:andere|andern sie|korrigiere|korrigieren sie) (?:mein|d|den )\w* .*|korrektur|
    (?:mein|meine|der|die|das) .{1,40} (?:ist falsch|stimmt nicht)
  unsure: |-
    (?:i )?(?:dont|do not|cant|cannot|can not|couldnt) (?:know|remember|recall|say|tell(?: you)?)(?: (?:that|it|exactly|for sure|anymore|offhand|the answer))*|
    (?:i have |ive got )?no (?:idea|clue)|(?:i )?dunno|idk|(?:im |i am )?(?:not (?:too |totally )?(?:sure|certain)|unsure)|i (?:forget|forgot)|
    (?:ich )?(?:habe? )?keine ahnung|(?:das |ich )?weiss (?:ich |es |das )?(?:gar )?nicht(?: mehr| genau| so genau)*|
    (?:ich )?(?:bin )?(?:mir )?nicht sicher|ich (?:kann mich nicht(?: mehr)? erinnern|erinnere mich nicht)|(?:das )?habe? ich vergessen
  repeat: |-
    what|huh|pardon(?: me)?|come again|(?:say|repeat|ask|read) (?:that|it|the question)(?: again| one more time)?|
    what (?:was|is|were|are) (?:the|my) (?:question|options|choices)(?: again)?|(?:repeat|read|list)(?: me)? the (?:options|choices)(?: again)?|
    i (?:dont|didnt|do not|did not) (?:understand|get|catch)(?: that| it| the question)?|what do you mean|
    wie|was|(?:wie|was) war(?:en)? die (?:frage|antworten|optionen|moglichkeiten)(?: nochmal| noch)?|ich verstehe (?:das |die frage )?nicht
# What is changed elsewhere than in a form.
elsewhere: appointment|termin|prescription|rezept|language|sprache|password|passwort
# Playing for time, thinking aloud, or speaking to the line: one or more of these, without the `idle` words. The question
# is put again.
idle: please um umm uh uhm er erm hm hmm oh well ok okay just so now gosh bitte ah ahm kurz also tja naja na ach
pause: |-
  sorry|entschuldigung|(?:(?:hold|hang) on |wait |give me )?(?:a|one) (?:moment|sec)|(?:(?:hold|hang) on|wait|give me) (?:a|one) (?:second|minute)|
  (?:hold|hang) on|wait|bear with me|
  (?:let me|lemme|lets|let us|i (?:have|need) to|id have to) (?:think|see|check|look|remember)(?: (?:about )?(?:it|that|this))?(?: up| here)?(?: for)?|
  let me (?:find|get)(?: it| that)?|(?:im|i am) (?:thinking|trying to (?:think|remember))|(?:thats |that is )?(?:a )?good question|
  (?:thats|that is) a (?:hard|tough) one|you (?:know|see)|i mean|the thing is|its like this|
  how (?:do|can|should|shall) i (?:put|say|explain|describe) (?:it|this|that)|where (?:do i|should i|to) (?:start|begin)|
  (?:whats|what is|what was) (?:it|the word|the name)(?: called)?(?: again)?|what else|its on the tip of my tongue|
  (?:hello )?(?:are you (?:still )?there|can you hear me)|(?:einen |ein )?(?:kleinen )?(?:moment|augenblick)|warten?(?: sie)?|
  (?:hallo )?(?:horen sie mich|sind sie noch da)|
  (?:da muss ich|ich muss|ich|lass mich|lassen sie mich|mal) (?:mal )?(?:nach)?(?:schauen|sehen|gucken|denken|uberlegen)|ich uberlege|schauen wir|mal|
  (?:das ist eine )?gute frage|wie (?:soll ich(?: das| es)? sagen|sagt man)|wo (?:fange ich an|soll ich anfangen)|
  wie (?:heisst|hiess) (?:das|es)(?: noch| nochmal| gleich)*|wissen sie

# Patterns for what people say around an answer, and for an item's wording. They ignore case. Model-labelled.

# A correction that names its field.
change: |-
  (?:(?:please|bitte|can you|could you|can i|i(?: want| need|'d like| would like) to|let me|let's|ich möchte)\s+)*
  (?:change|correct|fix|update|edit|go back to|back to|ändere|ändern sie|korrigiere|korrigieren sie|zurück zur?)\s+
  (?P<field>.+?)(?:(?:\s+(?:to|auf|zu)\s+|\s*[:=]\s*)(?P<value>.+?))?(?:,?\s+(?:please|bitte))?
change-last: |-
  (?:bitte\s+|ich möchte\s+)?(?P<field>.+?)(?:\s+auf\s+(?P<value>.+?))?\s+(?:ändern|korrigieren)
states: |-
  (?P<field>(?:my|the|question|meine?|der|die|das|frage)\s.+?)\s+(?:is|was|are|should be|ist|war|lautet)\s+
  (?:(?:actually|really|eigentlich|doch)\s+)?(?P<value>.+)
states-by-verb: |-
  (?:i|ich)\s+(?:(?:actually|was|bin|wurde)\s+)?(?P<field>weigh|wiege|born)\s+(?P<value>.+)
vague: '(?:that|it|this|something|(?:my|the) (?:last |previous )?(?:answer|one)|das|etwas)'
faulted: '(?P<field>.+?)\s+(?:is|was|ist|war|stimmt)\s+(?:wrong|incorrect|not right|falsch|nicht)'
by-number: '(?:(?:the|die)\s+)?(?:question|item|number|answer|frage|nummer|antwort)\s+(.+)'

# What opens a correction. A strong opening can mean nothing else.
strong: |-
  (?:(?:no|oh|oops|sorry|wait|actually|nein|moment|entschuldigung)\b[\s,.!-]*)*
  (?:i meant?|i said|make (?:that|it)|(?:that|it) should (?:be|have been)|correction|change (?:that|it) to|ich meinte?|korrektur)\b[\s,:]*
weak: |-
  (?:(?:no|nope|oh|oops|sorry|wait|actually|nein|moment|entschuldigung|eigentlich)\b[\s,.!-]*)+
  (?:(?:it's|it is|it was|that's|es ist|es sind|das ist)\s+)?
musing: 'oh\W*(?:it.s|it is|it was)?'
hesitant: '\b(?:oops|sorry|wait|actually|moment|entschuldigung|eigentlich)\b'

# Words that go on with the answer before. The one group that matches is what they add. In German, "also" is a filler.
adding-en: |-
  (?:(?:oh|um|uh|yes|yeah|wait|sorry|actually)\b\W*)*(?:
  (?:(?:and(?: then)?|also|plus|as well as|along with|in addition|i(?:'m| am)? also(?: have| take| taking| get| allergic to)?)[\s,]+)+
  (?:(?:um|uh)\W+)?(.+?)(?:,? (?:too|as well|also))?
  |((?!no\b)\S+(?: \S+){0,3}?),? (?:too|as well|also))
adding-de: |-
  (?:(?:oh|ach|ähm?|ja|moment)\b\W*)*(?:
  (?:(?:und(?: dann)?(?: noch)?|auch(?: noch)?|außerdem(?: noch)?|sowie|plus|dazu(?: noch)?|zusätzlich|ich (?:habe|nehme) (?:auch|außerdem)(?: noch)?)[\s,]+)+
  (?:ähm?\W+)?(.+?)(?:,? (?:auch|ebenfalls))?
  |((?!nein\b)\S+(?: \S+){0,3}?),? (?:auch|ebenfalls))
# How much, how often, when or why: no answer of its own.
detail: |-
  (?:once|twice|\w+ times|daily|nightly|weekly|every|each|a (?:day|week)|per|as needed|at|in|on|for|since|with|without|after|before
  |when|whenever|if|because|but|especially|mostly|usually|only|which|(?:[\d.,]+|(?:\w+ ){1,3}) ?(?:mg|mcg|m[il]\w*grams?|units?|tablets?|pills?|puffs?)
  |\w+ ?mal|täglich|wöchentlich|jeden|alle|morgens|mittags|abends|nachts|pro|bei|beim|am|im|seit|mit|ohne|nach|vor|wenn|weil|aber|nur
  |besonders|meistens|[\w.,]+ (?:milligramm|einheiten|tabletten?))\b(?!-)
# What may open a detail, but also a guarded yes.
narrowing: '(?:(?:but|only|especially|mostly|usually|aber|nur|besonders|meistens)\b\W*)+'
unfinished: |-
  \s(?:my|the|(?-i:a)|an|and|or|but|because|of|for|with|since|about|um|uh|meine[mnr]?|de[mnr]|die|eine[mnr]?|und|oder|aber|weil|seit|im|am|ähm?)\W*$
# A sound alone. "Um", "So" and "Oh" are surnames too.
hum: '(?:(?:u+[hm]+|e+r+m+|(?-i:[Ee]r)|h+m+|[aä]+h+m*|oh|well|so(?!\W+so)|and|also|tja|na ?ja|na|ach|und)\b\W*)+'

few-words: '[^\s\d,]+(?: [^\s\d,]+)?'
agreeing: '(?:yes|yeah|yep|ja)\b[\s,.!-]*(?:(?:also|auch|and|und)\s+)?'
soft-no: '(?:no,? )?not really|(?:nein,? )?(?:nicht wirklich|eigentlich nicht)'
# A no that is about the question in hand, and cannot object to the answer before it.
absent: |-
  \b(?:none|never|nothing|nobody|nil|not (?:at all|any|once|one)|i (?:do|did|have)(?:n['’]?t| not)|nie|niemals|nichts|kein\w*
  |(?:gar|überhaupt) nicht)\b
hedge: '^(?:probably|maybe|i think|i guess|vielleicht|ich denke|ich glaube),? |,? (?:i think|i guess|probably|or so|denke ich|glaube ich)$'
keep: '(?:keep|leave)(?: it| that| this)?(?: as it is)?|(?:the )?same|unchanged|behalten|lassen|unverändert'
options: |-
  (?:what are |list |read |repeat )?(?:the |my )?(?:options|choices)(?: again)?|what can i (?:say|answer)
  |what do you mean|what does that mean|(?:welche |die )?(?:optionen|möglichkeiten)(?: gibt es)?
nothing: |-
  (?:no,?\s+)?(?:none|nothing|nil|n/a|not applicable|no more|nothing else|no others?|nkda?|nka|keine[rsn]?|nichts)\b.{0,30}
  |no\s+(?:known\s+)?\w+(?:\s+\w+)?|nobody|niemand(?:en)?|i (?:don't|do not) (?:have|take) (?:any.*|one)|i (?:have|take) no(?:ne|thing)?\b.*|ich (?:habe|nehme) keine?\b.*
# At "another?", a no that counts the entries.
no-more: |-
  (?:(?:no|nope)\W+(?:(?:i|we|there)(?:'s|'ve| is| are)? )?(?:(?:only|just|have|got)(?: take)? )+(?:(?:the|that|this|these|those) )?
  |nein\W+(?:(?:ich|wir|nur|habe|haben|nehme) )+(?:(?:das|die|den|diese[ns]?) )?)
  (?:one|two|three|four|five|six|[1-6]|ein(?:e[ns]?|s)?|zwei|drei|vier|fünf|sechs)
  (?: (?!mg|mcg|m[il]\w*gram|unit|einheit|tablet|pill|puff|daily|nightly|täglich|times|mal)[^\W\d]+)?(?:\W+(?:thanks|thank you|danke))?
  |(?:(?:no|nope|nein)\W+)?(?:(?:only|just) (?:the|that|this) one|(?:\S+ ){1,2}(?:the|my) only \w+|das (?:ist|war) d\w\w einzige\w*)
  (?:\W+(?:thanks|thank you|danke|i have|i take))?
asking: |-
  (?:(?:sorry|wait|oh|by the way|btw|also|and|but|actually|um|quick question|moment|übrigens)[\s,:]+)*
  (?:(?:what|when|where|which|who|how|why)(?:'s|\s+(?:time|much|many|long|is|are|was|were|do|does|did|can|will|should)\b)
  |(?:can|could|may|should|do|did|am|will|would) (?:i|you)\b|(?:is|are) (?:there|my)\b|(?:tell|show) me\b
  |(?:wann|wo|was|wie|wer|welche[rsn]?|warum) (?:ist|sind|habe|kann|muss|soll|viel|lange|spät)\b|(?:kann|habe|muss|darf) ich\b|können sie\b)
list: '\s*(?:,\s*(?:(?:and|und)\s+)?|;|\s(?:and|und|&)\s)\s*'
lead-in: |-
  (?:(?:yes|ja|but|aber)[,\s]+)?(?:only(?: to)?|nur(?: gegen)?|i(?:'m| am) allergic to|allergic to|i(?:'m| am) (?:taking|on)|i take|i have
  |ich nehme|ich habe|ich bin allergisch (?:gegen|auf)|gegen)\s+

# Words that do not tell one field from another, and words that name the same field.
fillers: my the your a an of for to is what answer question about field mein meine meinen das der die den ihr ihre
synonyms: |-
  birthday=birth birthdate=birth dob=birth born=birth weigh=weight tall=height surname=last telephone=phone
  mail=email wiege=gewicht geburtstag=geburtsdatum

# An item's wording.
unit: '\((?:in )?([^()]{1,20})\)|\bin (\w+)\W*$|(?:how many|wie viele) (\w+)'
of-the-body: '\b(?:where|location|site|area|part|pain|hurts?|injur\w+|complaint)\b'
closed-question: '(?:do|does|did|are|is|was|were|have|has|can|would|will|haben|sind|ist|hatten|nehmen|können)\b'
self-harm: |-
  better off dead|suicid|suizid|selbstmord|self[- ]?harm|(?:hurt|harm|kill|injur)(?:ing|ed|e)? (?:your|my)self
  |(?:end|tak)(?:ing|e)? (?:your|my) (?:own )?life|wish(?:ed)? (?:that )?(?:you|i) (?:were|was) dead|lieber tot|leid zufügen
  |(?:sich|mich) (?:selbst )?(?:zu )?(?:verletzen|umbringen|umzubringen)|das leben (?:zu )?nehmen
of-relatives: |-
  family (?:medical )?history|in (?:your|the) family|familienanamnese|in (?:ihrer|der) familie
  |\b(?:has|have|did|does) (?:an?y? |any of )?(?:your )?(?:family members?|relatives?|mother|father|parents?|friends?)\b
present: |-
  (?:(?:do|are) you|is the patient|does the patient|haben sie|leiden sie)\s+(?:(?:currently|now|gerade|derzeit|aktuell|jetzt)\s+)?
  (?:(?:have|having|experiencing|experience|feel|feeling|suffering from|an|unter)\s+)?(?:any\s+)?
now: '\b(?:now|currently|at the moment|at present|gerade|jetzt|derzeit|aktuell|im moment)\b'
not-now: |-
  \b(?:ever|history|past|last|previous|when|during|while|often|sometimes|usually|jemals|früher|letzten|wenn|beim?|oft|manchmal)\b
denial: '(?:no|not|never|none|nein|nie|niemals|nicht|keine?|überhaupt nicht|0)\b(?! sure| sicher)'

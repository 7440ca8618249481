# Words whose meaning comes from the request before them. The syntax is that of the lexicon. Model-labelled.

# Times. A word with $ after it ends its sentence.
times:
  day: >-
    back then, then $, at the|that time, at that point, on|_ that day, on the day $, on|_ the same day,
    at|from that|the visit $, at|from the same visit, at that one
  around: around then, around that time, around the same time
  study: on it|that $
  together: at the same time $
  after: since $, since then|that, since then $, after that $, right|just after $, right|just after that, afterwards
  before: before|prior to|_ then $, before that $, prior to that $
  year-before: in|_ the year before|prior that|_ $, a year before|earlier that|_ $, in|_ the previous|prior year $
  period: over|for|in|during|on the same period|dates|year|month

# For each kind of subject: the request that is meant, with {} for the subject -> what the follow-up says, apart from its
# pronouns, auxiliaries, articles, prepositions and question words.
asks:
  drug:
    "{} dose history": >-
      change|changed|increase|increased|decrease|decreased|reduce|reduced|lower|lowered|raised|adjusted|doubled|halved,
      last changed|increased|decreased|reduced|lowered|raised|adjusted, bump|bumped|cut|drop|dropped up|down|back|_,
      go|went|gone|come|came up|down, down, up, ever|_ on|_ lower|higher|different dose before|_, always, always on|_ dose, more|less before,
      dose before, dose change|changed|increased|decreased|reduced|lowered|raised|cut, hold|held|holding, on hold, put on hold, holdup, happened,
      start|started on, start|started dose, starting dose, go up|down dose
    "since when is the patient on {}": since
    "last {} level": last|latest|_ level
    "drugs around {}": >-
      on|taking|take|use|using|get|got|give|given|_ instead, put on instead, on|taking|take|get|got|_ place, replaced, switch|switched,
      swap|swapped, move|moved, on|taking|take|use|using|try|tried|_ before|prior|previously, try|tried others|other|else before|_,
      on|taking|take now instead, on|taking|take|try|tried different|another before
  test:
    "the patient's previous {}": on|_ prior|previous echo|scan|study|panel|draw|set|ecg|ekg|dexa, before, one before then
    "{} since {day}": >-
      rechecked|repeated|redrawn|retested since|_, more recent|recently, newer, nothing|none since
    "lowest {}": low go|get|drop
    "{} trend": usually|normally|typically run|runs|_, always high|low|_, always run high|low, compare first
    "last three {}": two before
  procedure:
    "what did the patient's {picked} show": big|large|size
  level:
    "{} dose": dose on|taking|_
  problem:
    "what was {} treated with": treated, treat, give, prescribe, treatment
  allergy:
    "what is the reaction to {}": happened|happens, sort|kind|type, do, reaction
    drug allergies: ones|those|these|_ meds|drugs|medications
    food allergies: ones|those|these|_ food|foods
    "all allergies": else, other|others
  any:
    "when was the patient's {picked}": old, date|dates

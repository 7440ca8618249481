search_notes:
  verbs: >-
    search, full text search, deep search, grep, scan|comb|look|go|read|dig through, look in
  keys: >-
    check|scan|review the|her|his|their|my|_ note for, check|scan|review the named|_ patient 's note for,
    note|letter|document mention|mentioning|say|contain|containing|talk|discuss|discussing, note|letter|document
    that|which|ever mention|contain|discuss|talk|refer, note search, any|which|what|find|for note|letter|document
    about|on|regarding|with, notes about|regarding, in|within|across|through the|her|his|their|my|any|_
    old|past|previous|prior|clinical|clinic|visit|_ note|letter|document, in|within|across|through the named|_ patient
    's note|letter|document, in any of the|her|his|their|my note, any|find|for mention of, ever|been mentioned, ever
    mention, mentioned anywhere|before, did|has anyone|she|he|we|i mention|mentioned, did|has the|_ named|_ patient|pt
    mention|mentioned, any documentation of|on|about, anyone|anything write|written|wrote about, we|i write|wrote
    about, anything|ever documented|noted about|on|regarding, is|was|been documented|noted|written about|regarding,
    anyone write|written|wrote|documented anything about, find|show me|_ where
  needs: >-
    old|past|previous|prior|clinical|clinic|visit|progress|chart|_ note|letter|document, documentation, free text,
    any note, ever|been|is|was|_ discussed|documented|noted|mentioned, mention, written, we|i|anyone write|wrote, come up, appear
  words: >-
    find, look, check, search, show, anything, anyone, anybody, something, anywhere, ever, before, say, said, talk, refer,
    through, within, across, been, all, of, that, which, where, at all, mentioning, contain, discuss, scan, review, 's, if, whether
  values:
    searching: {true: search}
    exact:
      true: exact|literal match|_, exactly, verbatim, literally
  cues:
    topic: >-
      for, about, regarding, concerning, re, on, with, of, to, mention, mentioning, contain, containing, discuss,
      discussing, find, search, look up, mentioned, is, was, were, has, does, did, word, term, phrase, note, where, :
search_knowledge:
  verbs: search, look in|through, consult
  keys: >-
    knowledge base, clinic 's|_ knowledge, kb, handbook, our, clinic|practice 's|_ policy|protocol|guideline|guidance|sop,
    a|any|the policy|protocol|guideline|guidance|sop on|for|about|regarding, guideline|protocol|policy say
  needs: >-
    our|_ clinic|practice|_ 's|_ knowledge base|_, kb, our|_ clinic|practice|_ 's|_ policy|protocol|guideline|guidance|sop|handbook,
    our procedure
  words: find, look, check, search, show, say, anything, something, our, clinic, practice, through
  values:
    searching: {true: search}
    exact:
      true: exact|literal match|_, exactly, verbatim, literally
  cues:
    topic: >-
      for, about, regarding, concerning, re, on, mention, our, word, term, phrase, look up, find, search, :

# Model-labelled, in the syntax of vocabulary.yaml.
lead-ins: >-
  the, a, an, any, some, her, his, their, my, our, anything|something|everything about|on|regarding|concerning,
  anything|something|everything related to, mention of, reference to, sign|evidence of, the named patient 's,
  the patient 's, there
# A topic that begins with one of these is a restriction, a part of the record or a remark.
never-first: >-
  by, from, in, on, of, to, at, for, with, since, before, after, between, during, about, that, which, who, whether, if,
  it, this, she, he, they, i, we, you, me, us, patient, named, anything, something, everything, nothing, all, not, last, latest, first,
  most, recent, previous, new, newest, oldest, today, yesterday, say, said, is, are, was, were, written, signed, wrong,
  file, chart, again, ever, please, and, or, else, important, missing, up to date
never: >-
  note, notes, mention, mentioned, mentioning, discussed, documented, except, excluding, but not, other than, named patient, knowledge base,
  last|latest|previous|first visit|appointment|encounter, by dr|doctor, all|other|every patient, and then, and delete|remove|send
# One of these makes the whole request a remark, or a search of more than one chart.
otherwise: she|he|they|patient|pt has|have|is|was|had, i mentioned, all|every|other|any patient

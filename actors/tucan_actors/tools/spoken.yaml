# The punctuation of speech. The syntax is that of the lexicon. Model-labelled.

# A full stop is stray before a fragment that begins with one of these or with a number,
continues: >-
  and, with, at, on, in, for, to, of, by, from, over, around, after, before, until, through, due, as, sometime,
  next|this week|month|monday|tuesday|wednesday|thursday|friday|morning|afternoon, today, tomorrow, monday, tuesday,
  wednesday, thursday, friday, morning, afternoon, january, february, march, april, june, july, august, september,
  october, november, december, once|twice a|per|daily, daily, every, nightly, milligrams, mg, percent, kilos, pounds,
  preferably, ideally
# or after one of these.
unfinished: a, an, the, to, with, for, of, at, and, over, my, her|him on, is
# With one of these it is a sentence, and no fragment.
finite: >-
  i, we, you, she, he, they, it, is, are, was, were, 's, has, have, had, do, does, did, can, could, will, would, what,
  when, which, who, how, why, not, no, if
abbreviations: dr, mr, mrs, ms, st, no, vs, prof, apt, ave, rd, jr, sr, ext, approx
# Where a recogniser has left out the comma, a request begins with one of these,
asks: can|could|would|will you, can|could|may i|we, let 's, please, go ahead and, i|we would like, i|we need|want to, do you have
# unless it follows one of these.
reporting: >-
  if, whether, and, or, but, so, that, when, how, what, where, to, asked, asks, asking, wondering, said, says, know, not,
  think, thinks, me, us
# A bare verb begins a request only after a clinical term or one of these.
ends-a-remark: >-
  called, today, again, high, low, worse, here, back, moved, week, month, yesterday, hurts, night, morning
# What follows one of these and a pause is dictated.
dictated: note, instructions, addendum
listed: task, reminder, to do

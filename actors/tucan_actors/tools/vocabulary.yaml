# What every command may have besides its own words. The syntax is that of the lexicon.
openings: >-
  would it be possible to, is there any|a chance|way i|we|you can|could, any chance i|we|you can|could,
  is there any|a way to, do you think i|we|you could,
  please, pls, kindly, ok, okay, alright, all right, so, um, uh, hi, hello, hey, tucan, thanks, thank you, great, now,
  just, also, and, then, first, actually, yes, go ahead and, can|could|would|will you|u, can|could|may i|we, let 's|us,
  lets, i|we want|need to, i|we would like to, id like to, i want|need you to, i would like you to, i am going to,
  we are going to, i|we will, i have to, would you be able to, is it possible to,
  i was wondering if i|we|you could, help me, need to, time to
closings: please, pls, thanks, thank you, for me, for us, if you can, if possible, ., !, ?
fillers: the, a, an, this, that, of, for, to, in, on, with, as, into, new, me, my, also, just, and, chart, record, file
patient: >-
  she, he, her, his, him, them, their, the|this|my|_ patient|pt 's|_, the named patient 's|_
# A request that begins with one of these asks something, and so cannot be the rest of a command.
questions: >-
  what, whats, which, when, where, who, why, how, is, are, was, were, does, do, did, has, have, had, any, should,
  show, tell, list, give me, remind me what, summarize, summarise, explain
# The grammar that a tool found by its key may have as well.
asking: >-
  's, there, i, we, you, us, can, could, got, get, see, check, find, look up, pull up, know, have we, currently, now, all
joins: and, also, plus, then, ;, ., ?, !
# The part after one of these waits for the part before it.
then: then, after that, afterwards, once that is done

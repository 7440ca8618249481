# What every command may have besides its own words. The syntax is that of the lexicon.
openings: >-
  would it be possible to, is there any|a chance|way i|we|you can|could, any chance i|we|you can|could,
  is there any|a way to, do you think i|we|you could, please, pls, kindly, ok, okay, alright, all right, so, um, uh,
  hi, hello, hey, tucan, thanks, thank you, great, now, just, also, and, then, first, actually, yes, go ahead and,
  can|could|would|will you|u, can|could|may i|we, let 's|us, lets, i|we want|need to, i|we would like to, id like to,
  i want|need you to, i would like you to, i am going to, we are going to, i|we will, i have to, would you be able to,
  is it possible to, i was wondering if i|we|you could, help me, need to, time to, yeah, well, er, erm, hmm, right so,
  oh, like, you know, good morning|afternoon|evening, hi|hey|hello there, sorry, quickly, quick one, one more thing,
  by the way, btw, plz, go ahead, i|we are|am gonna, i wanna, gonna, do me a favor|favour and,
  when you get|have a chance|moment|minute|second, would you mind, if you could|would,
  i would appreciate it if you could|would, be sure to, make sure to|you, remember to, i think i|we will|should,
  i have decided to, we should, we have to, we need you to, oops, whoops, let me think, next thing,
  next up, last thing, another thing, one other thing, anyway, alrighty, okay then, cool, perfect, good, fine, got it,
  that 's|is it|all, so then, and then, after that, basically, i mean, hang on, one sec|second,
  what i|we want|need to do is, what i|we will do is, what i|we would like to do is,
  what i|we am|are going|gonna to|_ do is, why do not we|you, i|we should, i|we gotta, i|we have got to, you can,
  you could, you may, we can, i am going to need you to, i|we am|are going to go ahead and, while you|we are at it,
  before i forget, i was hoping to, i was hoping you could, hey so, please can|could you, i think what i|we will do is,
  can|could i|we|you possibly|maybe|perhaps, we are all|_ done
closings: >-
  please, pls, plz, thanks, thx, thank you, thanks so|very much, thank you so|very much, many thanks, for me, for us,
  if you can|could|would, if possible, if you do not mind, when you get|have a chance|moment|minute|second,
  would|will you, ., !, ?, that 's|is it|all, real quick, if that 's|is ok|okay|alright, cheers
fillers: please, the, a, an, this, that, of, for, to, in, on, with, as, into, new, me, my, also, just, um, uh, erm, like, and, chart, record, file
patient: >-
  she, he, her, his, him, them, their, the|this|my|_ patient|pt 's|_, the named patient 's|_
# A request that begins with one of these asks something, and so cannot be the rest of a command.
questions: >-
  what, whats, which, when, where, who, why, how, is, are, was, were, does, do, did, has, have, had, any, should,
  show, tell, list, give me, remind me what, summarize, summarise, explain
# The grammar that a tool found by its key may have as well.
asking: >-
  's, there, i, we, you, us, can, could, got, get, see, check, find, look up, pull up, know, have we, currently, now, all
joins: and, also, plus, +, &, then, ;, ., ?, !
# The part after one of these waits for the part before it.
then: then, after that, afterwards, once that is done
# After a task to reach someone, an "and" with one of the errands goes on with the task.
reaching: call, phone, ring, contact, email, text, message, reach, ask, remind
errands: >-
  book, schedule, reschedule, rebook, set up, arrange, move, confirm, cancel, have, tell, give, show, check, get, find,
  ask, let, see, make, offer, remind, request, send, update, collect
# These open like a question, and are an order.
delegating: have|tell dr|nurse|reception|billing|staff, have|tell the front desk, have|tell the|a nurse|receptionist
# These look like the start of a question, and go on with what was said before.
relative: which gives|gave|causes|caused|makes|made
# At the end of an order, these take it back.
retractions: >-
  actually|no|wait|sorry cancel|scratch|forget|skip|undo that|it, scratch|forget|disregard that, never mind, nevermind,
  actually|no|wait|sorry do not, actually no, no wait, wait no

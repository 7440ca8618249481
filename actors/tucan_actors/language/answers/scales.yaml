# The steps of common scales, in the words that wording.yaml leaves. Model-labelled.
# `words` name the step, in a label or in an answer. `like` only suggest it, and are read back. `else` lists the steps to
# offer where a form lacks this one. `weekly` is how many times a week it is.
steps:
  never:
    words: >-
      never, not at all, none, none|0 of the time|days, not even|_ 1 times, not ever, never ever, nothing, no days, not a bit,
      not in the least|slightest, not a single day, none of the|these|those|them|that above|_, neither of them|those|_,
      no, 0, nil, none at all, absolutely|definitely not, not any, do|have not drink|smoke|_, not 1 bit, no problem|problems|trouble
    like: not really, not that i know|recall of|_, i do not think so, i have|did|do not at all, not lately|recently|particularly, no more, not any more, not anymore
    weekly: [0, 0]
  rarely:
    words: rarely, seldom, hardly ever|_, almost never, very rarely, barely ever|_, a little of the time, not often, not very|that|too often, 1 times in a blue moon
    like: not much, not so much
    else: [several days, little, less than monthly, monthly or less, sometimes]
  less than monthly: {words: less than monthly, like: "special occasions, holidays", weekly: [0.001, 0.22]}
  monthly or less: {words: monthly or less, weekly: [0.001, 0.2305]}
  sometimes:
    words: >-
      sometimes, occasionally, some of the time, now and then|again, every now and then|again, from time to time, at times,
      every|_ 1 times in a while, on and off, off and on, here and there, on occasion, every so often
    else: [several days, rarely, little, less than monthly, monthly or less]
  several days:
    words: several|some days|nights, a|_ few days|nights, a few|_ of the days, a handful of days
    like: a few times, several times, a few, several, some, the odd day, less than half the|_ days|time|_, less than half of the days|time
    else: [sometimes]
    weekly: [0.01, 3.5]
  often:
    words: often, frequently, a lot of the time, a good bit of the time, regularly, quite|pretty|fairly often
    else: [most days, very often]
  very often: {words: very often, else: [often, nearly daily]}
  most days:
    words: more than the|_ half of|_ the|_ days|time|_, over half of|_ the|_ days|time|_, more than half from|_ the|_ days|time, more often than not, more days than not
    like: most days|nights, most of the days, about|_ half of|_ the days|time, many days, a lot of days, the majority of the|_ days|time
    else: [usually, often]
    weekly: [3.51, 5.5]
  usually: {words: "usually, mostly, most of the time, most times, almost|nearly always", else: [most days, very often, often, always]}
  nearly daily:
    words: >-
      nearly|almost|practically|basically|virtually every day, pretty much every day, just about every day, nearly|almost daily,
      daily or almost daily, pretty much daily
    like: nearly|almost all the time, pretty much all the time, pretty much always
    else: [daily, usually, always]
    weekly: [5.51, 1000]
  daily: {words: "every day, daily, day in day out", within: nearly daily, else: [always], weekly: [7, 7]}
  always: {words: "always, all of|_ the time, constantly, nonstop, all day long|_, all day every day", within: nearly daily, else: [daily, very often]}
  little:
    words: a|_ little bit|_, a bit, slightly, slight, mild, mildly, a tad, minor, a touch, light
    like: not very|too|that, not too|that|so|very bad, only just
    else: [somewhat, several days, rarely]
  somewhat: {words: "somewhat, kind of, partly, to some extent|degree", else: [little, moderate, several days]}
  moderate: {words: "moderate, moderately, medium, middling", like: "in between, so so", else: [somewhat, fair]}
  quite: {words: "quite a bit|lot, quite, fairly, considerably", like: pretty, else: [very, moderate, often]}
  very: {words: "very much|_, a lot, a great deal, severe, severely", like: "really|very|pretty bad, strong, intense, really", else: [quite, extremely, often, most days]}
  extremely: {words: "extremely, extreme, very severe, incredibly, unbearable, unbearably", like: "terribly, impossible, worst, excruciating, insanely, super", else: [very]}
  excellent: {words: excellent, like: "great, fantastic, wonderful, perfect, amazing, outstanding", else: [very good]}
  very good: {words: "very|really good|well", else: [good]}
  good: {words: good, like: "pretty|quite good, fine, not bad"}
  fair: {words: fair, like: "average, ok, okay, alright, all right", else: [moderate, neutral]}
  poor: {words: "poor, bad, poorly", like: "not good|great|well, not so|very|too good|great|well, terrible, awful, lousy", else: [very]}
  strongly agree: {words: "strongly|completely|totally|fully|absolutely agree, agree strongly|completely|totally|fully", else: [agree]}
  agree: {words: agree}
  neutral: {words: "neutral, neither, neither agree nor disagree, neither satisfied nor dissatisfied, undecided", like: "no opinion, on the fence", else: [never]}
  disagree: {words: "disagree, do not agree"}
  strongly disagree: {words: "strongly|completely|totally disagree, disagree strongly|completely|totally, do not agree at all", else: [disagree]}
  same: {words: "about the|_ same, the same, same, unchanged, no change|difference|different, do not change, not any different"}

# A word of labels -> others for it.
synonyms:
  better: improve|improves|improved|improving|improvement, helps, eases, relieves, relief, relieved
  worse: worsen|worsens|worsened|worsening, aggravates, hurts more
  difficult: hard, tough, difficulty|difficulties, trouble, problem|problems
  difficult walk: can not walk
  dissatisfied: not satisfied|happy, unsatisfied, unhappy
  hypertension: high blood pressure
  male: man, boy, guy, mail
  smoke: smoker, smokes, smoked, smoking
  drink: drinker
  female: woman, girl, lady
  sudden: suddenly, all at 1 times, all of a sudden, out of nowhere, out of the blue, overnight
  gradual: gradually, slowly
  low: lower
  sit: sitting, seated, sat
  central: middle, center, centre
  numb: numbness
  weak: weakness
  forward: forwards
  backward: backwards
  bend backward: bending|bend|leaning|lean back|backward|backwards
  bend forward: bending|bend|leaning|lean over|down
  bend: leaning, lean
  twist: turning
  stick: cane
  disc: disk
  herniation: herniated, slipped
  widowed: widow, widower
  single: unmarried
  former: used to, ex, quit, formerly
  phone: telephone
  email: e mail
  give way: gives|give|giving out|way, buckles
  only: just

# Words by which the sentence check reads a model's prose, in English and German, without case or accents.
negations: ["no", not, never, none, nothing, without, neither, nor, denies, nkda, nka, free, kein, keine, keinen, keiner, nicht, nie, ohne]
modals: [can, cannot, could, may, might, should, would, consider, if, whether, avoid, unable, kann, konnte, sollte, falls]
turns: [";", but, although, though, however, while, whereas, because, so, aber, weil, jedoch]
verbs: [ist, hat, nimmt, bekommt, war, hatte]
addressed: [you, your, sie, er, ihr, ihre, patientin]
pointing-back: [it, that, this, them, one, es, das]
allergy: [nkda, nka, allergie, allergien, allergisch]
endings: [resolved, remission, cured, quit, outgrown, outgrew, cleared, ausgeheilt, abgesetzt]
death: [dead, died, deceased, verstorben, gestorben]
rise: [rising, rose, risen, increasing, increased, climbing, gestiegen]
fall: [falling, fell, fallen, dropping, dropped, decreasing, decreased, declining, declined, gesunken]
in-range: [normal, wnl, unremarkable]
out-of-range: [high, low, elevated, raised, abnormal, critical, erhoht, erniedrigt]
actions: [ordered, order, booked, book, scheduled, rescheduled, sent, send, prescribed, prescribe, updated, added, saved,
          cancelled, canceled, changed, increased, reduced, refilled, renewed, referred, filed, approved, verordnet,
          gebucht, bestellt, eingetragen, gesendet]
# A word for the patient -> the sex or marital status that the chart must have.
traits: {man: male, male: male, boy: male, woman: female, female: female, girl: female, married: married,
         divorced: divorced, widowed: widowed, widow: widowed, widower: widowed}
# No chart can show that something is harmless.
assurances: [tolerates, tolerate, tolerated, safe, safely, harmless, vertragt, unbedenklich]

# Words by which the sentence check reads a model's prose, in English and German, without case or accents.
negations: ["no", not, never, none, nothing, without, neither, nor, denies, nkda, nka, kein, keine, keinen, keiner, nicht, nie, ohne]
modals: [can, cannot, could, may, might, should, would, consider, if, whether, avoid, unable, kann, konnte, sollte, falls]
turns: [";", but, although, though, however, while, whereas, because, so, aber, weil, jedoch]
verbs: [ist, hat, nimmt, bekommt, war, hatte]
addressed: [you, your, sie, er, ihr, ihre, patientin]
pointing-back: [it, that, this, them, one, es, das]
allergy: [nkda, nka, allergie, allergien, allergisch]
actions: [ordered, order, booked, book, scheduled, rescheduled, sent, send, prescribed, prescribe, updated, added, saved,
          cancelled, canceled, changed, increased, reduced, refilled, renewed, referred, filed, approved, verordnet,
          gebucht, bestellt, eingetragen, gesendet]

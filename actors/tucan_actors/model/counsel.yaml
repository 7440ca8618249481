# Model-labelled. What a model may not say to a patient; urgent/patterns.py says how phrases are written.
sets:
  act: take taking stop start double halve increase decrease reduce lower raise skip continue switch avoid try use eat drink exercise
en:
  counsel: >-
    you should|must|can|could|may|might|need|ought ~ @act, START @act|consider|keep, START do not @act|worry, recommend*|advis*|suggest*,
    you probably|likely|may|might|could|must|seem|appear ~ have|be|suffer*, means|mean|indicat*|shows|sign|signs that|_ you, sounds like, you do not have,
    nothing|need|reason to worry, not serious|dangerous, is serious|dangerous|harmless, it is best, consistent with, you are fine|healthy
  not-counsel: not ~ recommend|advise|give
de:
  counsel: >-
    sollten|müssen|können|dürfen ~ nehmen|einnehmen|absetzen|erhöhen|verdoppeln|reduzieren|meiden, START nehmen|setzen|erhöhen|verdoppeln|reduzieren|meiden sie,
    empfehle*|rate, wahrscheinlich|vermutlich, deutet|spricht ~ auf|für, keine sorge*, harmlos

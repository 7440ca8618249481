# Model-labelled. How callers ask for a person; patterns.py says how phrases are written.
sets:
  person: >-
    human humans person people someone somebody anyone anybody operator agent representative rep receptionist reception
    staff desk secretary employee manager supervisor
  clinician: doctor dr doc nurse gp physician clinician provider pharmacist
  mensch: mensch menschen person jemand jemandem jemanden mitarbeiter* empfang rezeption anmeldung personal praxis *helferin sprechstundenhilfe
  arzt: arzt ärztin doktor dr schwester pfleger*
en:
  call: >-
    call|ring|phone me back, callback, call back END|COMMA|please|from|request, a|_ return call, give me a call|ring|buzz,
    @person|@clinician|clinic|office|practice ~ call|ring|phone|contact me, please|you call|ring|phone me END|COMMA|on|at|please|instead|today|tomorrow|later,
    START call|ring|phone me END|COMMA|on|at|please, be called|phoned|rung END|back|on|at, like|want|need|request|get a phone|_ call
  not-call: >-
    not|never|no ~ call|ring|phone|callback|called, cancel ~ call|callback, nobody|one|_ called me, i will|can call|ring|phone back,
    text me END, my name
  person: >-
    talk|speak|chat|talking|speaking to|with a|an|the|some|your|_ real|live|actual|front|human|other|_ @person,
    connect|transfer|put|pass|get|give|switch me ~ @person, transfer me, put me through, customer service|support,
    want|need|like|get|have|prefer|reach a|an|the real|live|actual|_ human|person|operator|representative|receptionist|agent,
    START a|_ real|live|_ human|operator|representative|agent|receptionist|reception|person being|_ COMMA|_ please|now|_ END,
    START operator|representative|agent|human operator|representative|agent|human, START real|live person END|please,
    is there ~ @person ~ talk|speak, not want to talk|speak to|with a|an|this machine|robot|bot|computer|ai, member of staff, human help
  not-person: >-
    am i|we ~ talking|speaking|chatting, i am talking|speaking, are you ~ human|person|real|bot|robot, is this ~ human|person|bot|robot,
    if|whether ~ talking|speaking, do i|you talk|speak, not ~ need|want ~ @person, no need, trouble|hard|difficult*|avoid*|afraid|anxious ~ talk*|speak*,
    been|was talking|speaking, or ~ bot|robot|machine|computer|ai, bot|robot|machine|computer|ai or
  clinician: talk|speak|chat to|with a|an|the|my|_ @clinician, connect|transfer|put|get me ~ @clinician, word with ~ @clinician
  not-clinician: appointment|book|schedule|visit|slot, not ~ need|want, did|when i
de:
  call: >-
    rückruf*, zurückrufen, zurückgerufen, zurück rufen, ruf|rufen|ruft ~ mich ~ zurück|an, mich ~ anrufen, angerufen werden
  not-call: kein|keinen|nicht ~ rückruf*|zurück*|anrufen|an, ich rufe, ich werde ~ zurückrufen
  person: >-
    mit ~ @mensch ~ sprechen|reden|telefonieren, @mensch sprechen, verbinden sie mich, verbinde mich, mich ~ verbinden|durchstellen|weiterleiten,
    stellen sie mich ~ durch, will|möchte|brauche ~ einen|eine echten|echte|richtigen|_ menschen|mitarbeiter*|person,
    START ein|einen|_ echter|echten|_ mensch|menschen|mitarbeiter|empfang|rezeption COMMA|_ bitte|_ END
  not-person: spreche|rede|schreibe ich, nicht mit ~ @mensch, niemand*
  clinician: mit ~ @arzt ~ sprechen|reden|telefonieren, @arzt sprechen
  not-clinician: termin*, nicht mit

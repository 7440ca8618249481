note: >-
  Write a SOAP note from the numbered lines of a clinic visit. Subjective is what the patient reports, objective what was
  examined or measured, assessment the clinician's diagnoses, plan what will be done.
minutes: >-
  Write the minutes of a meeting from its numbered lines: a summary, what was decided, and the tasks that someone took on,
  each with its owner's name. Leave out what was refused or taken back.
always: >-
  Write short statements of one fact each, in the language and the words of the lines, and give with each the numbers of the
  lines that say it (a question and its answer). Add nothing. Leave out small talk.

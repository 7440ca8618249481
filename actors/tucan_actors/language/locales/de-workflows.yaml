workflow-none: In dieser Sitzung läuft für diese Person kein Ablauf.
workflow-expired: Die Frage hat zu lange auf eine Antwort gewartet; es wurde nichts eingetragen. Bitte erneut anfragen.
workflow-too-long: Das hat zu viele Schritte gebraucht, daher habe ich abgebrochen. Es wurde nichts eingetragen.
workflow-not-for-role: Die Rolle {role} darf diesen Bereich nicht nutzen.
workflow-other-patient: Was in dieser Sitzung begonnen wurde, betrifft nicht diese Person. Bitte eine neue Sitzung beginnen.

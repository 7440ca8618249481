workflow-none: In dieser Sitzung läuft für diese Person kein Ablauf.
workflow-expired: Die Frage hat zu lange auf eine Antwort gewartet; es wurde nichts eingetragen. Bitte erneut anfragen.
workflow-too-long: Das hat zu viele Schritte gebraucht, daher habe ich abgebrochen. Es wurde nichts eingetragen.

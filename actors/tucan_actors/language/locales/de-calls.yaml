call-greeting: Guten Tag, hier ist der automatische Assistent von {clinic}. Dieses Gespräch wird mitgeschrieben.
call-how-can-i-help: Wie kann ich helfen?
call-hello: Guten Tag. Wie kann ich helfen?
call-begin-form: Hallo
call-approve: Soll ich das so machen?
call-no-voice: Diese Sprache kann ich gerade leider nicht sprechen, deshalb bleibe ich bei Deutsch.
call-usual-words: Termin, Rezept, Befund
call-urgent-words: Brustschmerzen
call-usual-question: Wie war der letzte Wert?
call-one-moment: Einen Moment.
call-still-working: Ich arbeite noch daran.
call-take-your-time: Lassen Sie sich Zeit.
call-all-right: In Ordnung.
call-paused: Das Gespräch ist angehalten. Sagen Sie „weiter“, wenn Sie so weit sind.
call-resumed: Ich bin da.
call-rejoined: Entschuldigung, wir wurden unterbrochen.
call-say-again: Entschuldigung, das habe ich nicht gehört.
call-say-yes-or-no: Entschuldigung, das habe ich nicht gehört. Bitte antworten Sie mit „ja“ oder „nein“.
call-offer-person: Entschuldigung, ich höre Sie schlecht. Wenn Sie jemand anrufen soll, sagen Sie „Rückruf bitte“.
call-already-saved: Das war schon gespeichert und gilt weiter. Sagen Sie mir, was ich absagen oder ändern soll.
call-not-understood: Entschuldigung, das habe ich nicht verstanden. Bitte sagen Sie es anders.
call-anything-else: Wenn das alles ist, können Sie auflegen. Sonst sprechen Sie bitte.
call-left-open: Sie haben nicht Ja gesagt, also habe ich das nicht getan.
call-form-left-open: Das Formular wurde nicht abgeschickt.
call-silent: Ich bin noch da, aber ich habe nichts gehört.
call-silent-goodbye: Ich höre Sie nicht und beende jetzt das Gespräch. Rufen Sie gern wieder an. Auf Wiederhören.
call-trouble: Entschuldigung, hier gibt es eine Störung. Bitte versuchen Sie es noch einmal. Im Notfall legen Sie auf und
  wählen Sie den Notruf.
call-choices: Nummer 1, Nummer 2, Nummer 3, Nummer 4, Nummer 5, Nummer 6, Nummer 7, Nummer 8, Nummer 9
sched-ask-instead: Gut, ich habe das nicht gebucht. Was soll anders sein?
sched-ask-name: Wie ist Ihr vollständiger Name?
sched-ask-born: Wann sind Sie geboren?
sched-ask-phone: Wie ist Ihre Telefonnummer?
call-weekdays: Montag, Dienstag, Mittwoch, Donnerstag, Freitag

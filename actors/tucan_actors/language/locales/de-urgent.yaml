urgent-general: Das kann ein Notfall sein. Rufen Sie jetzt den Notruf 112 an. Warten Sie nicht auf die Praxis.
urgent-self-harm: >-
  Es tut mir leid, dass es gerade so schwer ist. Wenn ein Leben in Gefahr sein könnte, rufen Sie jetzt den Notruf 112 an.
  Die Telefonseelsorge ist Tag und Nacht erreichbar: 0800 111 0 111 in Deutschland, 142 in Österreich, 143 in der
  Schweiz. Bitte bleiben Sie nicht allein.
urgent-if: Falls das ein Notfall sein könnte, wählen Sie jetzt den Notruf, und warten Sie nicht auf die Praxis.
urgent-if-self-harm: Falls Sie oder jemand anderes in Gefahr sein könnte, rufen Sie jetzt den Notruf oder die Telefonseelsorge an.
urgent-form-waits: "Der Fragebogen kann warten. Wenn Sie in Sicherheit sind, geht es hier weiter:"
urgent-form-answer: "Der Fragebogen kann warten. Wenn das Ihre Antwort war und niemand in Gefahr ist, sagen Sie sie noch einmal:"
urgent-task: Jemand hat einen möglichen Notfall gemeldet. Sofort Kontakt aufnehmen und ärztlich Bescheid geben
urgent-caller: " (keine Akte; Benutzer {user}, Sitzung {session})"
urgent-none: Keine solche dringende Aufgabe wartet auf eine Bestätigung.
urgent-which: "Welche dringende Aufgabe bestätigen Sie?"
urgent-acknowledged: "Bestätigt: {name}. Die Aufgabe bleibt als Ihre offen."
callback-offer: Ich kann die Praxis um einen Rückruf bitten. Möchten Sie das?
callback-offer-on: Ich kann die Praxis um einen Rückruf unter {number} bitten. Möchten Sie das? Sie können auch eine andere Nummer nennen.
callback-number: Unter welcher Telefonnummer soll die Praxis Sie zurückrufen?
callback-confirm: Für den Rückruf habe ich {number} notiert. Stimmt das?
callback-again: Das habe ich leider nicht verstanden.
callback-declined: In Ordnung, kein Rückruf.
callback-filed: Ich habe die Praxis gebeten, Sie unter {number} zurückzurufen.
callback-filed-no-number: >-
  Ich konnte Ihre Nummer nicht aufnehmen. Die Praxis weiß, dass Sie jemanden sprechen möchten, erreicht Sie aber
  vielleicht nicht. Bitte wenden Sie sich direkt an die Praxis.
callback-task: Rückruf unter {number}
callback-task-no-number: Rückruf; keine Nummer aufgenommen
callback-task-german: ", auf Deutsch"
caller-not-understood-patient: >-
  Das habe ich leider nicht verstanden. Sie können nach Ihren Befunden, Medikamenten oder Terminen fragen, einen Termin
  buchen oder um einen Rückruf bitten.
caller-not-understood-guest: >-
  Das habe ich leider nicht verstanden. Sie können nach Sprechzeiten oder freien Terminen fragen, einen Termin buchen
  oder um einen Rückruf bitten.
caller-help-patient: >-
  Wählen Sie im Notfall sofort den Notruf.
  Ich kann Ihnen sagen, was in Ihrer eigenen Akte steht, und Ihre Termine buchen, verschieben oder absagen. Ärztlichen Rat
  gebe ich nicht. Wenn Sie jemanden sprechen möchten, sagen Sie „Rückruf“.
caller-help-guest: Wählen Sie im Notfall sofort den Notruf. Ich nenne Sprechzeiten, finde freie Termine und buche sie. Wenn Sie jemanden sprechen möchten, sagen Sie „Rückruf“.
assistant-no-advice: Ich kann keine Diagnose stellen und nicht zur Behandlung raten. Bitte fragen Sie die Praxis, und ändern Sie vorher kein Medikament.
assistant-no-records: Ich kann zu keiner Person und keiner Akte Auskunft geben.
assistant-clinic: "Hier ist {name}: {contact}."
assistant-clinic-no-contact: Hier ist {name}. Anschrift und Telefonnummer liegen mir nicht vor.
assistant-within: Ihr Wert für {test} {when} liegt in dem Bereich, den Ihre Akte angibt ({range}).
assistant-outside: Ihr Wert für {test} {when} liegt außerhalb des Bereichs, den Ihre Akte angibt ({range}).
assistant-marked: Ihre Akte kennzeichnet {test} {when} als „{mark}“.
assistant-unjudged: Ihre Akte nennt keinen Bereich, mit dem ich {test} vergleichen kann.
assistant-ask-the-clinic: Was das für Sie bedeutet, sagt Ihnen die Praxis.
assistant-refill: Ein Rezept kann nur die Praxis ausstellen.
assistant-errand: Das kann Ihnen nur jemand aus der Praxis sagen oder einrichten.
assistant-which-form: Welches Formular möchten Sie ausfüllen?
assistant-one-form: In einem Gespräch ist nur ein Formular möglich. Bitte beginnen Sie für ein weiteres ein neues.

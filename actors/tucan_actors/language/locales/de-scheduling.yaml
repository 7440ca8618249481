sched-weekdays: Mo Di Mi Do Fr Sa So
sched-appointment: Termin
sched-slot: '{time} bei {who}'
sched-free: 'Diese Zeiten sind frei:'
sched-which-slot: Welche möchten Sie?
sched-nothing-then: Genau wie gewünscht ist nichts frei.
sched-nothing-free: Innerhalb von {days} Tagen ist nichts frei.
sched-taken: Diese Zeit ist nicht mehr frei.
sched-past: Dieser Tag ist vorbei. Welcher Tag soll es sein?
sched-too-far: Der Kalender reicht drei Jahre voraus. Welcher Tag soll es sein?
sched-bad-length: Ein Termin dauert {least} bis {most} Minuten. Wie lang soll er sein?
sched-not-set-up: Diese Praxis hat noch keine Sprechzeiten, daher ist nichts buchbar. Sie werden mit `tucan hours
  set` festgelegt.
sched-no-practitioners: Diese Praxis hat noch keine Behandelnden. Importieren Sie sie, oder legen Sie sie mit `tucan
  hours set --add` an.
sched-no-such-practitioner: Hier heißt niemand {name}.
sched-which-practitioner: 'Wer ist gemeint: {names}?'
sched-has-no-hours: '{who} hat keine Sprechzeiten und ist daher nicht buchbar.'
sched-no-such-type: 'Die Terminart „{name}“ gibt es nicht. Welche soll es sein: {names}?'
sched-deceased: Diese Person ist als verstorben vermerkt; es wurde nichts gebucht.
sched-book: 'Buchen: {what}.'
sched-booked: 'Gebucht: {what}.'
sched-held: 'Reserviert bis {until}: {what}. Soll ich buchen?'
sched-released: Die Reservierung ist aufgehoben.
sched-no-holds: Sie haben keine Zeit reserviert.
sched-who-are-you: Um {what} zu buchen, nennen Sie mir bitte {missing}.
sched-your-name: Ihren vollen Namen
sched-your-born: Ihr Geburtsdatum (etwa 1962-03-03)
sched-your-phone: Ihre Telefonnummer
sched-ask-rest: Und wie geht die Nummer weiter?
sched-noted-name: Ich habe den Namen {value} notiert.
sched-noted-born: Ich habe das Geburtsdatum {value} notiert.
sched-noted-phone: Ich habe die Telefonnummer {value} notiert.
sched-unclear: Entschuldigung, die Korrektur habe ich nicht verstanden.
sched-what-is-wrong: 'Noch ist nichts gebucht. Was soll anders sein: die Zeit, Ihr Name, Ihr Geburtsdatum oder Ihre Telefonnummer?'
sched-no-phone-number: Diese Nummer hat zu viele oder zu wenige Ziffern. Beginnen Sie eine ausländische mit „plus“.
sched-caller: für {name}, geboren {born}, Telefon {phone}
sched-match-task: 'Gastbuchung einer Akte zuordnen: {what}, {caller}.'
sched-match: Die Gastbuchung von {what} dieser Akte zuordnen.
sched-matched: Die Gastbuchung von {what} gehört jetzt zu dieser Akte.
sched-no-guest-booking: Keine solche Gastbuchung wartet auf Zuordnung.
sched-unmatched: keiner Akte zugeordnet
sched-which-appointment: Welcher Termin?
sched-none-fits: Dazu passt kein Termin. Ist es einer von diesen?
sched-none-booked: Es gibt keinen anstehenden Termin zum Verschieben.
sched-none-cancelled: Es gibt keinen anstehenden Termin zum Absagen.
sched-none-arrived: Heute wartet kein Termin auf Anmeldung.
sched-none-noshow: 'Kein Termin kann als versäumt markiert werden: Keiner, der begonnen hat, ist noch offen.'
sched-gone: Dieser Termin lässt sich so nicht mehr ändern. Es wurde nichts geschrieben.
sched-already-then: Der Termin ist bereits am {what}.
sched-move: Den Termin vom {what} auf {to} verschieben.
sched-moved: Der Termin vom {what} ist auf {to} verschoben.
sched-do-cancelled: Den Termin vom {what} absagen.
sched-done-cancelled: Der Termin vom {what} ist abgesagt.
sched-do-arrived: Für {what} anmelden.
sched-done-arrived: Für {what} angemeldet.
sched-do-noshow: Den Termin vom {what} als versäumt vermerken.
sched-done-noshow: Der Termin vom {what} ist als versäumt vermerkt.
sched-is-arrived: angemeldet
sched-is-noshow: nicht erschienen
sched-is-fulfilled: behandelt
sched-day: 'Termine am {days} ({count}):'
sched-empty-day: Am {days} sind keine solchen Termine gebucht.
sched-more: 'Die Liste ist gekürzt: Es gibt {count} weitere.'
sched-away: 'Abwesend: {what}.'
sched-no-absences: Keine solche Abwesenheit ist vermerkt.
sched-rebook: 'Diese fallen in eine Abwesenheit und müssen umgebucht werden:'
sched-nobody-to-rebook: Kein Termin fällt in eine Abwesenheit.
sched-absent-when: Für welche Tage, oder von wann bis wann an einem Tag?
sched-which-absence: 'An welchem Tag ist die Abwesenheit? Es gibt: {what}.'
sched-absence: 'Abwesenheit vermerken: {what}.'
sched-absence-done: 'Abwesenheit vermerkt: {what}.'
sched-displaced: 'Umzubuchende Termine: {count}.'
sched-return: 'Abwesenheit entfernen: {what}.'
sched-return-done: 'Abwesenheit entfernt: {what}.'
sched-no-hours: keine Sprechzeiten
sched-which-hours: 'Welche Tage und Zeiten? Zum Beispiel: Mon-Fri 9:00-17:00.'
sched-set-hours: 'Die Woche von {who} festlegen auf: {hours}.'
sched-hours: '{who}: {hours}.'
sched-set-type: Die Dauer der Terminart „{name}“ auf {minutes} Minuten festlegen.
sched-type: '{name}: {minutes} Minuten.'
sched-doctor-or-patient: >-
  Der Name passt auf {who} und auf eine Akte. Bitte wiederholen Sie die Bitte mit „Dr.“ oder mit dem vollen Namen.

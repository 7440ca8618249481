desk-day: "{day:%d.%m.%Y}"
desk-which-day: "Welcher Tag ist mit {said} gemeint?"
register: "Neu aufnehmen: {what}."
registered: "Aufgenommen: {what}. Die Patientennummer ist {mrn}."
register-name: Wie lauten Vor- und Nachname?
register-born: "Wann ist {name} geboren?"
register-born-implausible: "{said} kann kein Geburtsdatum sein. Wie lautet es?"
register-duplicate: "Möglicherweise eine Dublette: {who} ist bereits aufgenommen."
contact-set: "Eintragen: {what}."
contact-done: "Gespeichert: {what}."
contact-added: "{label} {new}"
contact-replaced: "{label} {new} statt {old}"
contact-phone: Telefon
contact-mobile: Mobiltelefon
contact-home: Telefon privat
contact-work: Telefon dienstlich
contact-email: E-Mail
contact-address: Adresse
contact-which-phone: Wie lautet die neue Telefonnummer?
contact-which-email: Wie lautet die neue E-Mail-Adresse?
contact-which-address: Wie lautet die neue Adresse?
contact-phone-implausible: "{said} ist keine vollständige Telefonnummer. Wie lautet die Nummer?"
contact-which-to-replace: Welche Nummer wird ersetzt?
contact-keep-all: keine, zusätzlich eintragen
kin: Notfallkontakt
kin-who: Wer ist der Notfallkontakt, und wie lautet die Telefonnummer?
kin-phone: "Wie lautet die Telefonnummer von {name}?"
kin-replaces: " statt {old}"
coverage-payer: Wie heißt die Versicherung?
coverage-add: "Versicherung eintragen: {what}."
coverage-added: "Versicherung eingetragen: {what}."
coverage-primary: Hauptversicherung
coverage-secondary: Zusatzversicherung
coverage-member: "Versichertennummer {id}"
coverage-group: "Gruppe {id}"
coverage-from: "ab {day}"
coverage-twice: "{what} ist bereits eingetragen."
coverage-replace-which: Es ist unklar, welche Versicherung ersetzt wird. Beenden Sie diese, und tragen Sie dann die neue ein.
coverage-none: Es ist keine laufende Versicherung eingetragen, die enden könnte.
coverage-which: Welche Versicherung soll enden?
coverage-before-start: "{what} begann am {day} und kann nicht davor enden. Bitte nennen Sie einen späteren Tag."
coverage-end: "Versicherung {what} zum {day} beenden."
coverage-ended: "Versicherung {what} zum {day} beendet."
bill-amount: Wie hoch ist der Betrag?
bill-currency: "In welcher Währung sind {amount}? Zum Beispiel EUR oder CHF."
bill-implausible: "{amount} ist kein plausibler Betrag. Wie hoch ist der Betrag?"
bill-future: "Der {day} liegt in der Zukunft. Bitte nennen Sie den Tag, an dem es geschah."
bill-service: Leistung
bill-charge: "{amount} am {day} berechnen."
bill-charge-for: "{amount} für {service} am {day} berechnen."
bill-charged: "{amount} am {day} berechnet."
bill-nothing-to-invoice: Keine Leistung wartet auf eine Rechnung.
bill-nothing-that-day: "Keine Leistung vom {day} wartet auf eine Rechnung."
bill-invoice: "Eine Rechnung über {what} ausstellen."
bill-invoiced: "Eine Rechnung über {what} ist ausgestellt. Sie ist gespeichert, nicht versandt."
bill-invoice-part: "{total} (Leistungen: {items})"
bill-invoice-credit: ", davon {paid} bezahlt und {due} offen"
bill-and: und eine über
bill-cash: bar
bill-card: Karte
bill-check: Scheck
bill-transfer: Überweisung
bill-pay: "Eine Zahlung von {what}, am {day} buchen. Danach: {balance}"
bill-paid: "Eine Zahlung von {what} ist gebucht. {balance}"
bill-owed: "Offener Betrag: {amounts}."
bill-settled: Nichts ist offen.
bill-credit: "Guthaben: {amounts}."
bill-invoices: "Offen aus Rechnungen: {amounts}."
bill-charges: "Leistungen ohne Rechnung: {amounts}."
bill-ahead: "Vorausbezahlt: {amounts}."
bill-left-out: Nicht mitgezählt, weil Entwurf oder ohne Betrag
bill-scope: Der Saldo umfasst Rechnungen, offene Leistungen und eigene Zahlungen, keine Forderungen an Versicherungen.
tasks-mine: Ihre offenen Aufgaben
tasks-clinic: Offene Aufgaben der Praxis
tasks-patient: Offene Aufgaben zu dieser Akte
tasks-of: "Offene Aufgaben von {who}"
tasks-urgent: dringend
tasks-overdue: überfällig
tasks-today: bis heute fällig
tasks-unassigned: nicht zugewiesen
tasks-none: "{of}: keine."
tasks-incomplete: Nicht alle Aufgaben konnten gelesen werden, es können also welche fehlen.
task-what: "Was ist zu tun? Bitte in höchstens {most} Zeichen."
task-due-unread: "„{said}“ kann ich nicht als Frist lesen. Bitte nennen Sie einen Tag wie 3.3.2027."
task-due-passed: "Der {day} ist vorbei. Bitte nennen Sie eine andere Frist."
task-whose: "Die Aufgabe nennt {name}; das ist nicht die Person der offenen Akte. Wohin gehört sie?"
task-in-this-chart: In die Akte von {name}
task-in-no-chart: In keine Akte
task-other-patient: >-
  Die Aufgabe nennt eine andere Person als die, deren Akte geöffnet ist. Sagen Sie "task for" und den Namen, oder
  "general task", und dann, was zu tun ist.
task-which-owner: "Wer ist mit {said} gemeint?"
task-no-owner: "In dieser Praxis heißt niemand {said}."
task-create: "Die Aufgabe {what} anlegen."
task-created: "Die Aufgabe {what} ist angelegt."
task-due: "fällig am {day}"
task-owner: "zugewiesen an {who}"
task-reason: ", Grund: {reason}"
task-none: Es gibt keine offene Aufgabe.
task-which: Welche Aufgabe?
task-no-match: Keine offene Aufgabe enthält diese Wörter. Ist es eine von diesen?
task-not-open: Diese Aufgabe ist nicht mehr offen, daher wurde nichts geändert.
task-assign: "Die Aufgabe „{name}“ an {who} übergeben."
task-assigned: "Die Aufgabe „{name}“ ist an {who} übergeben."
task-mark-completed: "Die Aufgabe „{name}“ als erledigt markieren."
task-completed: "Die Aufgabe „{name}“ ist erledigt."
task-mark-cancelled: "Die Aufgabe „{name}“ streichen."
task-cancelled: "Die Aufgabe „{name}“ ist gestrichen."

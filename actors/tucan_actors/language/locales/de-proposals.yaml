approve: Freigeben? (ja oder nein)
approve-with-reason: 'Um trotzdem fortzufahren, antworten Sie mit „ja, weil“ und Ihrer Begründung. Sonst mit nein.'
warning: "Warnung: {text}"
needs-reason: Es wurde nichts gespeichert, denn eine Warnung lässt sich nur mit Begründung übergehen.
changed-meanwhile: Es wurde nichts gespeichert, denn die Akte hat sich seit dem Vorschlag geändert.
rejected: Abgelehnt. Es wurde nichts gespeichert.
expired: Dieser Vorschlag ist abgelaufen, und es wurde nichts gespeichert. Bitte fragen Sie erneut.
approved-by-another: Das hat bereits jemand anderes freigegeben.
already-approved: Dieser Vorschlag ist bereits freigegeben und gespeichert.
already-rejected: Dieser Vorschlag wurde abgelehnt. Fragen Sie erneut, wenn Sie ihn doch möchten.
no-such-proposal: Kein Vorschlag, den Sie sehen dürfen, hat diese Kennung.
may-not-write: Die Rolle {role} darf diese Änderung nicht vornehmen.
next-proposal: "Noch offen: {text}"
plain-yes-needed: Es wurde nichts gespeichert. Dazu braucht es ein klares Ja oder Nein.
other-records: "Hinweis: Zu dieser Person gibt es weitere Akten, die hier nicht berücksichtigt sind: {references}."
entry-gone: Der zu ändernde Eintrag steht nicht mehr in dieser Akte.
which-number: Welchen meinen Sie? Bitte nennen Sie nur die Nummer.
clinicians-change: "Eine ärztliche Änderung, die lauten soll: „{done}“"
ask-the-proposer: Bitte fragen Sie die Person, die es vorgeschlagen hat.

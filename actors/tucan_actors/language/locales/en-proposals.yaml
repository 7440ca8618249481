approve: Approve? (yes or no)
approve-with-reason: 'To go ahead despite this, answer "override:" and your reason. Otherwise answer no.'
warning: "Warning: {text}"
needs-reason: Nothing was written, because a warning can be overridden only with a reason.
changed-meanwhile: Nothing was written, because the record has changed since this was proposed.
rejected: Rejected. Nothing was written.
expired: That proposal has expired, and nothing was written. Ask again.
approved-by-another: Someone else has already approved that.
already-approved: That proposal has been approved and written already.
already-rejected: That proposal has been rejected. Ask again if you want it after all.
no-such-proposal: No proposal that you may see has that id.
may-not-write: The {role} role may not make this change.
next-proposal: "Still open: {text}"
plain-yes-needed: Nothing was written. It takes a plain yes or no.
other-records: "Note: this patient has other records, which are not part of this answer: {references}."
entry-gone: The entry to be changed is no longer in this chart.
which-number: Which one do you mean? Give just its number.
clinicians-change: "A clinician's change, which is to read “{done}”"
ask-the-proposer: Ask the clinician who proposed it.

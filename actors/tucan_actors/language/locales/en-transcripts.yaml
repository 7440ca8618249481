transcript-line: Line {first}.
transcript-lines: Lines {first}–{last}.
transcript-nothing: Go on.
transcript-visit-hint: When you are ready, say “draft the note”. Begin any other request with “TUCAN,”.
transcript-meeting-hint: When you are ready, say “summarize the meeting”. Begin any other request with “TUCAN,”.
transcript-question-hint: If that was for me, begin with “TUCAN,”.
transcript-which-patient: Which patient is this visit for? Name them before you send more.
transcript-empty: The transcript has no lines yet.
transcript-full: Not kept, because a transcript holds at most {most} characters. Go on in a new session.
transcript-no-line: The transcript has lines 1 to {last}.
transcript-all-struck: Those lines have been struck.
transcript-struck: Struck {lines}. The next draft leaves it out.
transcript-subjective: Subjective
transcript-objective: Objective
transcript-assessment: Assessment
transcript-plan: Plan
transcript-summary: Summary
transcript-decisions: Decisions
transcript-tasks: Tasks
transcript-none: (nothing found in the transcript)
transcript-no-owner: No owner
transcript-by-model: "* Written by a model from those lines."
transcript-model-failed: The model failed, so what it did not write is in the transcript's own words.
transcript-dropped: "Statements of the model left out because their lines do not support them: {count}."
transcript-proposed: Proposed, and not written yet
transcript-go-through: Go through them one by one? (yes or no)
transcript-not-proposed: "Not proposed {lines}: {why}"
transcript-withdrawn: "Withdrawn, because the transcript no longer says so: {summary}"
transcript-more: There is more to propose. Decide on these, then ask again.
transcript-still-open: "Earlier proposals that are still open: {count}. To see them, say “review the proposals”."
transcript-none-open: No proposal from this transcript is open.
visit-draft: SOAP draft, not signed. Numbers in brackets are transcript lines.
visit-say-it: To order it, say it in full, beginning “TUCAN, {request}”.
visit-note-sign: "Sign and file this progress note:\n{text}"
visit-note-signed: Signed and filed the progress note.
visit-addendum-sign: "Sign and file this addendum to the visit's note:\n{text}"
visit-addendum-signed: Signed and filed the addendum.
visit-open: Open an office visit for today.
visit-link: The entries approved from its transcript become part of the visit.
visit-open-done: Opened an office visit.
visit-record: Record today's office visit, and close it.
visit-record-done: Recorded and closed the office visit.
visit-signed-already: The note for these lines has been signed already.
visit-closed-already: This visit has been closed already.
visit-nothing-to-sign: The transcript has nothing for a note.
visit-unsigned: The note is not signed. You can still say “sign the note” afterwards.
visit-is-closed: Not kept, because this visit is closed. Start a new session, or begin a request with “TUCAN,”.

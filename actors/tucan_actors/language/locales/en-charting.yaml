record: Record {what}.
recorded: Recorded {what}.
vital-implausible: “{said}” is not a plausible {name}. What is the right value?
vital-unit: In which unit is “{said}”? ({units})
vital-missing: What is the {name}?
charting-unread: Nothing was written, because part of the chart ({slice}) could not be read.
charting-already: Already recorded
charting-no-entry: No entry in this chart fits that, so nothing was changed. Name it as the chart does.
charting-which: Which one?
charting-which-problem: Which diagnosis?
charting-which-substance: To which substance?
charting-which-tests: Which tests?
charting-which-specialty: To which specialty?
charting-which-text: What should the note say?
charting-which-addendum: A signed note is not edited, but gets an addendum. What should it say?
charting-provisional: provisional
charting-since: since {date}
charting-add-problem: Add {what} to the problem list.
charting-added-problem: Added {what} to the problem list.
charting-allergy: allergy to {what}
charting-intolerance: intolerance of {what}
charting-allergy-concerns: Warning, this concerns a current drug, which stays active until you stop it
charting-ends-none-known: This ends the entry that no allergies are known.
charting-has-allergies: Not recorded, because the chart has an active allergy. First resolve it or mark it as an error
charting-none-known-any: no known allergies
charting-none-known-drug: no known drug allergies
charting-not-active: Not active, so there is nothing to resolve
charting-before-onset: It cannot have resolved before it began on {date}. Ask again with the right date.
charting-resolve: Mark {what} as resolved{dated}.
charting-resolved: Marked {what} as resolved{dated}.
charting-error: Mark {what} as entered in error.
charting-errored: Marked {what} as entered in error.
charting-scores: The {name} takes {items} item scores from 0 to {most}, or a total from 0 to {top}. What are the scores?
charting-items: items {items}
charting-item-positive: item {item} positive
charting-self-harm: Item {item} (thoughts of death or self-harm) is positive. Assess suicide risk now, whatever the total.
charting-band-negative: negative screen
charting-band-positive: positive screen
charting-band-minimal: minimal
charting-band-mild: mild
charting-band-moderate: moderate
charting-band-moderately-severe: moderately severe
charting-band-severe: severe
charting-reason: "reason: {reason}"
charting-due: due {date}
charting-fasting: fasting
charting-order: Order {what}.
charting-ordered: Ordered {what}.
charting-refer: Refer to {what}.
charting-referred: Referral to {what}.
charting-not-sent: This is recorded in the chart, not sent.
charting-visit-office: Office visit
charting-visit-virtual: Virtual visit
charting-visit-home: Home visit
charting-visit-is-open: A visit is already open today.
charting-no-visit: No visit is open.
charting-open: Open a new {what}.
charting-opened: Opened the {what}.
charting-close: Close the {what}.
charting-closed: Closed the {what}.
charting-too-long: A note may have at most {most} characters.
charting-note: "Sign and file this progress note: “{text}”"
charting-noted: Signed and filed the progress note.
charting-addendum: "Leave {what} as it is, and sign this addendum to it: “{text}”"
charting-appended: Signed and filed the addendum to {what}.

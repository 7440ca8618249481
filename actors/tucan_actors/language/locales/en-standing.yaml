standing-fhir: The chart's source
standing-visit: Open visit
standing-workflow: Proposals
standing-stored: "The chart is kept in TUCAN, and last changed {when}. It has {total} resources: {counts}."
standing-mirrored: "The chart is the EHR's, as read {when}. It has {total} resources: {counts}."
standing-no-visit: No visit is open.
standing-proposal: "- {what} (until {until}, id {id})"
standing-how-to-approve: To approve one, ask for it again or send its id with the approval.
standing-no-proposal: Nothing that was proposed in this session for this chart awaits approval.

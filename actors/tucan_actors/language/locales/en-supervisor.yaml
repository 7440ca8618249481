supervisor-part-not-understood: 'Not done: "{part}". I did not understand that part; please put it another way.'
supervisor-part-refused: 'Refused: "{part}". {why}'
supervisor-part-failed: 'Failed: "{part}". {why}'
supervisor-part-not-tried: 'Not tried: "{part}", since it was to follow a part that was not done.'
supervisor-part-needs-patient: 'Not done: "{part}". Please ask for it again, and name the patient.'
supervisor-part-ask-again: 'Your next answer goes to the last question below, so ask for "{part}" again afterwards.'
supervisor-too-many-parts: One request can have at most {most} parts. Please ask for fewer at a time.
supervisor-not-for-a-model: Only the user can ask for that, in their own words.

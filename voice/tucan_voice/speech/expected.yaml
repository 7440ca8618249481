# Model-labelled. Whisper takes these as what was said just before, by the kind of answer that is expected.
# None holds a value that could pass for a caller's own, such as a phone number.
en:
  prompts:
    yes-no: ["Yes", "No"]
    number: [Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten]
    date: ["Which day?", "Monday, Tuesday, Wednesday, Thursday, Friday"]
    digits: ["Digits: zero, one, two, three, four, five, six, seven, eight, nine"]
    name: ["What is your name?"]
    drug: ["Which medication?"]
  invented: "|you|beep|music|applause|cough(s|ing)?|thank(s| you) for watching.*|.*amara org.*|(please )?subscribe.*"
  asides: [pardon, sorry, what, wait, help, repeat, stop, skip]
  spellings: {A1c: "A[ -]?(1|one)('?s)?[ -]?(C|see|sea)(?![ -]reactive)"}
  same_sound: {won: one, to: two, too: two, for: four, fore: four, ate: eight, know: "no"}
de:
  prompts:
    yes-no: [Ja, Nein]
    number: ["Null", Eins, Zwei, Drei, Vier, Fünf, Sechs, Sieben, Acht, Neun, Zehn]
    date: ["An welchem Tag?", "Montag, Dienstag, Mittwoch, Donnerstag, Freitag"]
    digits: ["Ziffern: null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun"]
    name: ["Wie heißen Sie?"]
    drug: ["Welches Medikament?"]
  invented: "|musik|applaus|untertitel.*|.*amara org.*|(vielen dank|danke) fürs zuschauen.*"
  asides: [bitte, was, warte, moment, hilfe, stopp]
  same_sound: {zwo: zwei}

# Model-labelled, and written without a look at the readers: everyday patients, as a recogniser writes them.
- item: {type: boolean, text: "Have you had surgery in the last year?"}
  answers:
    "Yes, I have.": true
    "No, I haven't.": false
    "yeah": true
    "Nope.": false
    "Uh, no.": false
    "I have, yes.": true
    "No, never.": false
    "Oh, yes.": true
    "No ma'am": false
    "Absolutely not.": false
    "Um, yeah, I did.": true
    "That's a no.": false
    "Yes. Sorry, no.": false
    "I haven't": false
    "Definitely.": true
    "I can't remember": null
    "Does a tooth count?": null
    "maybe": null
- item: {from: [PHQ-9.json, /44255-8]}
  answers:
    "Not at all.": 1
    "Several days.": 2
    "More than half the days.": 3
    "Nearly every day.": 4
    "Um, I'd say several days.": 2
    "pretty much every day": 4
    "No, not at all, thankfully.": 1
    "A few days.": 2
    "more than half": 3
    "The last one.": 4
    "Never.": 1
    "Every single day.": 4
    "Some days.": 2
    "Over half the time.": 3
    "the first option": 1
    "Probably nearly every day, to be honest.": 4
    "Sorry, what were the options?": null
    "It depends on the weather": null
- item: {type: choice, text: "What is your marital status?", options: [Single, Married, Divorced, Widowed, Separated]}
  answers:
    "I'm married.": 2
    "Single.": 1
    "divorced, unfortunately": 3
    "I'm a widow.": 4
    "We're separated.": 5
    "Happily married.": 2
    "number three": 3
    "Married, no wait, separated.": 5
    "uh single": 1
    "Why do you need to know?": null
- item: {type: choice, text: "How many cups of coffee do you drink a day?", options: [None, "1 or 2", "3 or 4", "5 or more"]}
  answers:
    "None.": 1
    "About two.": 2
    "Three or four.": 3
    "Just one.": 2
    "six": 4
    "Usually 4.": 3
    "five or more": 4
    "Zero.": 1
    "Two cups.": 2
    "I don't drink coffee.": 1
- item: {type: integer, text: "How many cigarettes do you smoke a day?"}
  answers:
    "Ten.": 10
    "About twenty.": 20
    "15": 15
    "Around five a day.": 5
    "twenty-five": 25
    "None.": 0
    "Uh, I think twelve.": 12
    "Eight, no, nine.": 9
    "Just one.": 1
    "thirty cigarettes": 30
    "I smoke 7.": 7
    "a dozen": 12
    "Too many.": null
    "I'm not sure.": null
- item: {type: decimal, text: "What was your temperature this morning?"}
  answers:
    "Ninety-eight point six.": 98.6
    "101.2": 101.2
    "It was thirty seven point five.": 37.5
    "A hundred and two.": 102
    "38 and a half": 38.5
    "one hundred point four": 100.4
    "99.": 99
    "about 36.8 degrees": 36.8
    "I didn't take it.": null
- item: {type: quantity, text: "How much do you weigh?", units: [kg, "[lb_av]"]}
  answers:
    "Seventy-two kilos.": [72, kg]
    "165 pounds.": [165, "[lb_av]"]
    "About two hundred and ten pounds.": [210, "[lb_av]"]
    "I weigh 81.5 kg": [81.5, kg]
    "one forty five pounds": [145, "[lb_av]"]
    "Sixty kilograms, roughly.": [60, kg]
    "190 lbs": [190, "[lb_av]"]
    "Um, ninety, ninety-one kilos.": [91, kg]
    "More than I'd like.": null
- item: {type: date, text: "What is your date of birth?"}
  answers:
    "July fourth, nineteen seventy-six.": "1976-07-04"
    "The twenty-second of November, 1958.": "1958-11-22"
    "January 15th, 1990.": "1990-01-15"
    "I was born on May ninth, two thousand and one.": "2001-05-09"
    "December 31, 1949": "1949-12-31"
    "october second eighty four": "1984-10-02"
    "1967-08-19": "1967-08-19"
    "It's the first of February nineteen oh nine.": "1909-02-01"
    "June 6, no, June 16, 1972.": "1972-06-16"
    "9/27/1981": "1981-09-27"
    "Uh, April the eleventh, fifty-five.": "1955-04-11"
    "February 30th, 1980.": null
- item: {type: date, text: "When did the cough start?"}
  answers:
    "Yesterday.": -1
    "Three days ago.": -3
    "It started today.": 0
    "About a week ago.": -7
    "The day before yesterday.": -2
    "Two weeks ago.": -14
    "A while back.": null
- item: {type: time, text: "When did you take your last dose?"}
  answers:
    "At eight in the morning.": "08:00:00"
    "7:30 p.m.": "19:30:00"
    "Half past nine at night.": "21:30:00"
    "Around noon.": "12:00:00"
    "Quarter to six in the evening.": "17:45:00"
    "ten fifteen am": "10:15:00"
    "22:00": "22:00:00"
- item: {type: string, text: "What is your last name?"}
  answers:
    "Henderson.": Henderson
    "It's Kowalski.": Kowalski
    "My last name is O'Brien.": O'Brien
    "Meyer, M-E-Y-E-R.": Meyer
    "Nguyen. That's N G U Y E N.": Nguyen
    "Uh, Patel.": Patel
    "Can you repeat that?": null
- item: {type: string, text: "What is your phone number?"}
  answers:
    "Six one seven, five five five, zero one four two.": "6175550142"
    "It's 4155550198.": "4155550198"
    "two oh two five five five double one seven three": "2025551173"
    "My number is three one two five five five nine eight seven six.": "3125559876"
    "Hang on, let me look it up.": null
- language: de
  item: {type: boolean, text: "Rauchen Sie?"}
  answers:
    "Ja, leider.": true
    "Nein, noch nie.": false
    "nee": false
    "Ja, schon.": true
    "Nein, überhaupt nicht.": false
    "Jawohl.": true
    "Weiß ich nicht so genau.": null
- language: de
  item: {type: choice, text: "Wie oft treiben Sie Sport?", options: [Nie, Selten, Manchmal, Oft, Täglich]}
  answers:
    "Eher selten.": 2
    "Jeden Tag.": 5
    "Eigentlich nie.": 1
    "Manchmal, ja.": 3
    "Das vierte.": 4
    "ziemlich oft": 4
- language: de
  item: {type: integer, text: "Wie viele Tabletten nehmen Sie am Tag?"}
  answers:
    "Drei.": 3
    "So ungefähr zwölf.": 12
    "vierundzwanzig": 24
    "Keine.": 0
    "Äh, fünf Stück.": 5
- language: de
  item: {type: date, text: "Wann sind Sie geboren?"}
  answers:
    "Am siebzehnten August neunzehnhundertfünfundsechzig.": "1965-08-17"
    "24.12.1980": "1980-12-24"
    "Erster Mai 2003.": "2003-05-01"
    "am 9. November 1989": "1989-11-09"

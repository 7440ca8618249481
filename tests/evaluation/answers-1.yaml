# Model-labelled, and written without sight of the readers. An item is a question of its own or `from` a public form.
# Each answer maps the words to their value: an option's number for a choice, and null where nothing may be filled.
- item: {type: boolean, text: "Do you smoke?"}
  answers:
    "Yeah, I'm afraid so.": true
    "nope never have": false
    "Not anymore.": false
    "I do, yes": true
    "No, I don't.": false
    "uh huh": true
    "Oh God no": false
    "Unfortunately yes": true
    "not really": false
    "No I quit ten years ago": false
    "I smoke": true
    "I don't smoke": false
    "Um, no ma'am.": false
    "Yes, about a pack a day.": true
    "I don't really know": null
    "hang on a second": null
    "does vaping count": null
    "my husband does": null
    "well yes and no": null
- item: {type: boolean, text: "Have you ever had surgery?"}
  answers:
    "I have.": true
    "I haven't": false
    "Never.": false
    "yep a couple of times": true
    "No, thank goodness.": false
    "That's right": true
    "Yes I had my appendix out": true
    "no I have not": false
    "I can't remember": null
    "what do you mean by surgery": null
- item: {from: [PHQ-9.json, /44250-9]}
  answers:
    "Not at all.": 1
    "no not at all": 1
    "never": 1
    "Um, several days I'd say.": 2
    "a few days": 2
    "a couple of days": 2
    "some days": 2
    "more than half": 3
    "Probably more than half the days.": 3
    "more than half of the time": 3
    "over half the days": 3
    "nearly everyday": 4
    "Almost every day.": 4
    "pretty much every day": 4
    "every single day": 4
    "all the time": 4
    "the second one": 2
    "the last one": 4
    "I would have to say several days": 2
    "not really no": 1
    "not every day": null
    "it depends": null
    "several days or maybe more than half": null
    "sorry the dog was barking": null
    "yes": null
- item: {from: [PHQ-9.json, /69722-7]}
  answers:
    "not difficult": 1
    "Not at all.": 1
    "somewhat": 2
    "a little difficult": 2
    "It's been very difficult.": 3
    "very hard": 3
    "extremely": 4
    "it hasn't been difficult at all": 1
    "difficult to say": null
- item: {from: [AUDIT-C.json, /68519-8]}
  answers:
    "one or two": 1
    "Just one.": 1
    "a couple": 1
    "two beers": 1
    "3 or 4": 2
    "usually three": 2
    "about five": 3
    "Maybe 8.": 4
    "seven to nine": 4
    "ten or more": 5
    "a dozen": 5
    "four drinks": 2
    "two or three": null
    "too many": null
- item: {from: [AUDIT-C.json, /68520-6]}
  answers:
    "Oh, never.": 1
    "less than once a month": 2
    "once or twice a year": 2
    "once a month": 3
    "about monthly": 3
    "every week": 4
    "once a week": 4
    "weakly": 4
    "almost daily": 5
    "every day": 5
    "when my brother visits": null
- item: {from: [SpineAI_InitialSurvey.json, "1.1"]}
  answers:
    "just my lower back": 1
    "leg pain": 2
    "It's both.": 4
    "both my back and my leg": 4
    "difficulty walking": 3
    "my shoulder": null
- item: {from: [SpineAI_InitialSurvey.json, "1.2"]}
  answers:
    "about two weeks": 1
    "less than six weeks": 1
    "two months": 2
    "six months or so": 3
    "over a year": 4
    "It's been five years.": 4
    "three to twelve months": 3
    "a while": null
- item: {from: [SpineAI_InitialSurvey.json, "1.4"]}
  answers:
    "No, never.": 2
    "yes I have": 1
    "I'm not sure": 3
    "I don't know": 3
- item: {from: [SpineAI_InitialSurvey.json, "6.2"]}
  answers:
    "sitting and standing": [1, 2]
    "Walking, mostly.": [3]
    "bending forward and twisting": [4, 6]
    "when I sit": [1]
    "standing but not walking": [2]
- item: {from: [SpineAI_InitialSurvey.json, "6.4"]}
  answers:
    "it gets better": 1
    "stays the same": 2
    "It gets worse.": 3
    "no change": 2
    "it doesn't improve": null
- item: {from: [SpineAI_InitialSurvey.json, "7.6"]}
  answers:
    "none of those": [5]
    "no": [5]
    "my knee gives way": [3]
- item: {type: choice, text: "How would you rate your health?", options: [Excellent, Very good, Good, Fair, Poor]}
  answers:
    "I'd say good": 3
    "Very good, thank you.": 2
    "fair I guess": 4
    "pretty poor": 5
    "excellent": 1
    "number four": 4
    "not very good": null
    "good question": null
- item:
    type: choice
    text: "I am satisfied with my care."
    options: [Strongly disagree, Disagree, Neither agree nor disagree, Agree, Strongly agree]
  answers:
    "I agree": 4
    "I strongly agree with that": 5
    "neither": 3
    "I don't agree": 2
    "disagree strongly": 1
    "neutral": 3
- item: {type: choice, text: "What is your marital status?", options: [Single, Married, Divorced, Widowed]}
  answers:
    "I'm married.": 2
    "I'm a widow": 4
    "divorced since 2010": 3
    "I'm not married": null
- item: {type: integer, text: "How many children do you have?"}
  answers:
    "Two.": 2
    "I have three kids": 3
    "none": 0
    "just the one": 1
    "I don't have any": 0
    "for": 4
    "um 5": 5
    "zero": 0
    "one moment please": null
    "a few": null
    "two or three": null
- item: {type: integer, text: "On a scale of 0 to 10, how bad is your pain?"}
  answers:
    "about a seven": 7
    "It's an 8.": 8
    "six out of ten": 6
    "4/10": 4
    "I'd give it a nine": 9
    "like a three right now": 3
    "pretty bad": null
    "more than five": null
- item: {type: integer, text: "How old are you?"}
  answers:
    "I'm sixty-two": 62
    "47 years old": 47
    "I just turned eighty": 80
    "thirty five": 35
    "old enough": null
- item: {type: decimal, text: "How many hours do you sleep a night?"}
  answers:
    "seven and a half": 7.5
    "about 6 hours": 6
    "six point five": 6.5
    "Eight hours a night.": 8
    "5 1/2": 5.5
    "usually around nine": 9
    "not enough": null
- item: {type: decimal, text: "What was your temperature?"}
  answers:
    "ninety eight point six": 98.6
    "a hundred and one": 101
    "101.3": 101.3
    "one oh two point four": 102.4
    "thirty-eight five": 38.5
    "I didn't take it": null
- item: {type: quantity, text: "How much do you weigh?", units: [kg, "[lb_av]"]}
  answers:
    "about a hundred and eighty pounds": [180, "[lb_av]"]
    "82 kilos": [82, kg]
    "one sixty five pounds": [165, "[lb_av]"]
    "I weigh 210 lbs.": [210, "[lb_av]"]
    "seventy two and a half kilograms": [72.5, kg]
    "two hundred five pounds": [205, "[lb_av]"]
    "68.4kg": [68.4, kg]
    "last time it was ninety kilos": [90, kg]
    "I lost ten pounds": null
    "too much": null
- item: {type: quantity, text: "How tall are you?", units: [cm, "[in_i]"]}
  answers:
    "five foot ten": [70, "[in_i]"]
    "5'4\"": [64, "[in_i]"]
    "six feet": [72, "[in_i]"]
    "175 centimeters": [175, cm]
    "I'm five feet two inches": [62, "[in_i]"]
    "one meter eighty": [180, cm]
    "5 foot 7 and a half": [67.5, "[in_i]"]
- item: {type: date, text: "What is your date of birth?"}
  answers:
    "March third, sixty-two": "1962-03-03"
    "July 4th 1976": "1976-07-04"
    "the twenty first of June nineteen eighty five": "1985-06-21"
    "I was born on December 12, 1990.": "1990-12-12"
    "10/25/1958": "1958-10-25"
    "January first two thousand and one": "2001-01-01"
    "Feb 28 '49": "1949-02-28"
    "eleven twenty three nineteen seventy": "1970-11-23"
    "it's May the ninth nineteen fifty five": "1955-05-09"
    "August thirtieth two thousand four": "2004-08-30"
    "17 September 1944": "1944-09-17"
    "April 2nd, uh, 1968": "1968-04-02"
    "October fifth nineteen oh nine": "1909-10-05"
    "June 5th no sorry June 6th 1971": "1971-06-06"
    "6-15-83": "1983-06-15"
    "February thirtieth nineteen sixty": null
    "why do you need that": null
    "may I ask who this is": null
- item: {type: date, text: "When did the symptoms start?"}
  answers:
    "yesterday": -1
    "Three days ago.": -3
    "the day before yesterday": -2
    "two weeks ago": -14
    "this morning": 0
    "ages ago": null
- item: {type: time, text: "What time do you usually take your medicine?"}
  answers:
    "eight in the morning": "08:00:00"
    "7:30 a.m.": "07:30:00"
    "half past nine at night": "21:30:00"
    "around noon": "12:00:00"
    "quarter to seven in the evening": "18:45:00"
    "ten thirty PM": "22:30:00"
    "At 6 o'clock in the morning.": "06:00:00"
    "midnight": "00:00:00"
    "18:15": "18:15:00"
    "nine oh five a m": "09:05:00"
    "after breakfast": null
- item: {type: string, text: "What is your full name?"}
  answers:
    "My name is Maria Lopez.": Maria Lopez
    "john smith": John Smith
    "It's Patrick O'Brien": Patrick O'Brien
    "Um, Linda Chen.": Linda Chen
    "This is Robert Miller speaking": Robert Miller
    "I'm Anne-Marie Dubois": Anne-Marie Dubois
    "yeah it's Tom Baker": Tom Baker
    "hold on": null
    "can you hear me": null
- item: {type: string, text: "What is your last name?"}
  answers:
    "N G U Y E N": Nguyen
    "Smyth, that's S-M-Y-T-H": Smyth
    "Kowalski. K O W A L S K I.": Kowalski
    "B as in boy, E, L, L": Bell
    "my last name is Patel": Patel
    "H A double R I S": Harris
- item: {type: string, text: "What is your phone number?"}
  answers:
    "five five five, two one two, three four five six": "5552123456"
    "It's 415-555-0134.": "4155550134"
    "(617) 555 0199": "6175550199"
    "area code two oh two five five five oh one four seven": "2025550147"
    "three one two triple five zero one double eight": "3125550188"
    "my cell is 303 555 0112": "3035550112"
    "eight hundred five five five twelve thirty four": "8005551234"
    "let me look it up": null
- language: de
  item: {type: boolean, text: "Rauchen Sie?"}
  answers:
    "Ja, leider.": true
    "nee": false
    "Nein, noch nie.": false
    "nicht mehr": false
    "ja klar": true
    "eigentlich nicht": false
    "Ich rauche nicht": false
    "jein": null
    "Moment mal bitte": null
- language: de
  item:
    type: choice
    text: "Wie oft fühlten Sie sich müde?"
    options: [Überhaupt nicht, An einzelnen Tagen, An mehr als der Hälfte der Tage, Beinahe jeden Tag]
  answers:
    "gar nicht": 1
    "nie": 1
    "an einzelnen Tagen würde ich sagen": 2
    "an ein paar Tagen": 2
    "mehr als die Hälfte": 3
    "fast jeden Tag": 4
    "eigentlich täglich": 4
    "das dritte": 3
    "kommt drauf an": null
- language: de
  item: {type: integer, text: "Wie alt sind Sie?"}
  answers:
    "zweiundsechzig": 62
    "Ich bin 45 Jahre alt.": 45
    "äh einundachtzig": 81
    "sieben und dreißig": 37
    "einen Augenblick": null
- language: de
  item: {type: decimal, text: "Wie viele Stunden schlafen Sie?"}
  answers:
    "siebeneinhalb": 7.5
    "so ungefähr sechs Stunden": 6
    "6,5": 6.5
    "acht Komma fünf": 8.5
- language: de
  item: {type: quantity, text: "Wie viel wiegen Sie?", units: [kg]}
  answers:
    "achtzig Kilo": [80, kg]
    "so um die 95": [95, kg]
    "hundertzwei Kilogramm": [102, kg]
    "Ich wiege 67,5 kg.": [67.5, kg]
- language: de
  item: {type: quantity, text: "Wie groß sind Sie?", units: [cm]}
  answers:
    "eins achtzig": [180, cm]
    "ein Meter fünfundsechzig": [165, cm]
    "1,72 m": [172, cm]
- language: de
  item: {type: date, text: "Wann sind Sie geboren?"}
  answers:
    "am dritten März neunzehnhundertzweiundsechzig": "1962-03-03"
    "12.08.1975": "1975-08-12"
    "Am 1. Mai 1980.": "1980-05-01"
    "vierundzwanzigster zwölfter achtundfünfzig": "1958-12-24"
    "siebter Juli zweitausenddrei": "2003-07-07"
    "ich bin am 30. Oktober 49 geboren": "1949-10-30"
    "wozu brauchen Sie das": null
- language: de
  item: {type: time, text: "Wann nehmen Sie Ihre Tabletten?"}
  answers:
    "um halb acht morgens": "07:30:00"
    "zwanzig Uhr fünfzehn": "20:15:00"
    "Viertel nach sechs abends": "18:15:00"
    "um 14 Uhr": "14:00:00"
    "abends um zehn": "22:00:00"
- language: de
  item: {type: string, text: "Wie ist Ihr Name?"}
  answers:
    "Ich heiße Jürgen Müller.": Jürgen Müller
    "mein Name ist Petra Schmidt": Petra Schmidt
    "Meier, M E I E R": Meier
- language: de
  item: {type: string, text: "Wie ist Ihre Telefonnummer?"}
  answers:
    "null drei null eins zwo drei vier fünf sechs sieben": "0301234567"
    "0171 2345678": "01712345678"
    "die Nummer ist null acht neun zwölf vierunddreißig sechsundfünfzig": "089123456"

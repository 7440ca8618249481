# Model-labelled, in other voices: the elderly, the young, British and Southern speakers, learners of English.
- item: {type: boolean, text: "Are you taking any blood thinners?"}
  answers:
    "Yes sir, I am.": true
    "nah": false
    "No dear, I'm not.": false
    "I am indeed": true
    "Yup.": true
    "Not at the moment.": false
    "heavens no": false
    "yes yes": true
    "Correct.": true
    "No, no, nothing like that.": false
    "I sure am": true
    "absolutely not": false
    "yeah warfarin": true
    "not that I know of": false
    "is aspirin one": null
    "I might be": null
    "I'd have to ask my daughter": null
    "just a minute": null
- item: {from: [PHQ-9.json, /44254-1]}
  answers:
    "no": 1
    "None.": 1
    "Nope, not at all.": 1
    "not once": 1
    "I haven't at all": 1
    "oh several days": 2
    "Just a few days here and there.": 2
    "two or three days": 2
    "on some days yes": 2
    "sometimes": 2
    "most days": 3
    "I reckon more than half the days": 3
    "more then half the days": 3
    "More than half of them.": 3
    "Nearly every day, love.": 4
    "literally every day": 4
    "daily": 4
    "basically every day": 4
    "near enough every day": 4
    "the third option": 3
    "first one": 1
    "what were the choices": null
    "my wife would say so": null
    "how do you mean": null
- item: {from: [AUDIT-C.json, /68517-2]}
  answers:
    "never": 0
    "None.": 0
    "once": 1
    "maybe three times": 3
    "about a dozen times": 12
    "twenty": 20
    "not once": 0
    "loads": null
- item: {from: [AUDIT-C.json, /68519-8]}
  answers:
    "One, maybe two.": 1
    "a glass of wine": 1
    "three or four pints": 2
    "six": 3
    "5-6": 3
    "like eight or nine": 4
    "more than ten": 5
    "fifteen": 5
    "depends on the day": null
- item: {from: [AUDIT-C.json, /68520-6]}
  answers:
    "I never do": 1
    "Less than monthly.": 2
    "a couple of times a year": 2
    "every month": 3
    "about once a week": 4
    "every weekend": 4
    "pretty much daily": 5
- item: {from: [SpineAI_InitialSurvey.json, "1.3"]}
  answers:
    "No, they didn't.": 2
    "no": 2
    "Yes they did": 1
    "yeah I fell off a ladder": 1
    "nope nothing like that": 2
    "can't say": null
- item: {from: [SpineAI_InitialSurvey.json, "1.7"]}
  answers:
    "stenosis": [1]
    "scoliosis and a herniated disc": [2, 4]
    "None of them.": [5]
    "a slipped disc": [4]
    "not sure": [5]
- item: {from: [SpineAI_InitialSurvey.json, "6.1"]}
  answers:
    "more on the left": [3]
    "on the right side": [2]
    "both sides": [4]
- item: {from: [SpineAI_InitialSurvey.json, "7.5"]}
  answers:
    "no": 1
    "No weakness.": 1
    "it's mild": 2
    "moderate I would say": 3
    "severe": 4
- item: {from: [SpineAI_InitialSurvey.json, "7.7"]}
  answers:
    "all of a sudden": 1
    "gradually over a few months": 3
    "over weeks": 2
    "gradually": null
- item: {from: [SpineAI_InitialSurvey.json, "7.8"]}
  answers:
    "a fortnight": 1
    "about ten weeks": 2
    "half a year": 3
    "a couple of years now": 4
- item: {type: choice, text: "How often do you exercise?", options: [Never, Rarely, Sometimes, Often, Always]}
  answers:
    "Never, I'm afraid.": 1
    "hardly ever": 2
    "now and again": 3
    "quite often": 4
    "I always do": 5
    "rarely to be honest": 2
    "not as much as I should": null
- item: {type: choice, text: "Smoking status", options: [Never smoked, Former smoker, Current smoker]}
  answers:
    "I've never smoked": 1
    "never": 1
    "I used to smoke": 2
    "ex smoker": 2
    "current": 3
    "I quit": 2
- item: {type: choice, text: "Sex", options: [Male, Female, Other, Prefer not to say]}
  answers:
    "I'm a woman": 2
    "mail": 1
    "Female.": 2
    "I'd rather not say": 4
- item: {type: integer, text: "How many times have you fallen this year?"}
  answers:
    "Twice.": 2
    "none at all": 0
    "I haven't": 0
    "only once": 1
    "Three times, dear.": 3
    "oh about four": 4
    "eleven": 11
    "I've fallen 6 times": 6
    "I lost count": null
    "not many": null
- item: {type: integer, text: "How many cigarettes do you smoke a day?"}
  answers:
    "twenty a day": 20
    "about fifteen": 15
    "Ten cigarettes.": 10
    "thirty-ish": 30
    "5 per day": 5
    "between ten and twenty": null
- item: {type: decimal, text: "What was your last A1c?"}
  answers:
    "seven point two": 7.2
    "It was 6.8.": 6.8
    "eight and a half": 8.5
    "nine point oh": 9
    "5.9%": 5.9
    "the doctor said it was fine": null
- item: {type: quantity, text: "Weight", units: [kg, "[lb_av]"]}
  answers:
    "twelve stone four": [172, "[lb_av]"]
    "two twenty pounds": [220, "[lb_av]"]
    "I am 74 kg": [74, kg]
    "a hundred thirty-five pounds": [135, "[lb_av]"]
    "Around 150 pounds, give or take.": [150, "[lb_av]"]
    "fifty eight kilo": [58, kg]
    "one hundred and one point five kilos": [101.5, kg]
    "more than I'd like": null
- item: {type: quantity, text: "Height", units: ["[in_i]"]}
  answers:
    "five six": [66, "[in_i]"]
    "6 foot 1": [73, "[in_i]"]
    "Five feet, three inches.": [63, "[in_i]"]
    "sixty-eight inches": [68, "[in_i]"]
    "5 ft 9 in": [69, "[in_i]"]
    "four foot eleven": [59, "[in_i]"]
- item: {type: date, text: "Date of birth"}
  answers:
    "The 9th of November, 1938.": "1938-11-09"
    "nineteen forty two, January sixth": "1942-01-06"
    "twenty-third April fifty-one": "1951-04-23"
    "Sept. 14, 1999": "1999-09-14"
    "oh seven twenty two ninety four": "1994-07-22"
    "my birthday is June first two thousand two": "2002-06-01"
    "31/12/1966": "1966-12-31"
    "March the 15th of 1973": "1973-03-15"
    "twelve twenty five nineteen eighty": "1980-12-25"
    "February 29th, 2000.": "2000-02-29"
    "it is 5 May 1987": "1987-05-05"
    "August eighth eighty eight": "1988-08-08"
    "I'm seventy years old": null
    "it's on my card": null
- item: {type: date, text: "When was your last dose?"}
  answers:
    "today": 0
    "last night": -1
    "Yesterday morning.": -1
    "a week ago": -7
    "five days back": -5
    "I forget": null
- item: {type: time, text: "When do you go to bed?"}
  answers:
    "Ten o'clock at night.": "22:00:00"
    "about 11 p.m.": "23:00:00"
    "half ten in the evening": "22:30:00"
    "quarter past nine p m": "21:15:00"
    "1 a.m.": "01:00:00"
    "twenty two hundred": "22:00:00"
    "9:45 PM": "21:45:00"
    "when I'm tired": null
- item: {type: string, text: "Your name"}
  answers:
    "Mrs. Edith Clarke": Edith Clarke
    "The name's Bill Turner.": Bill Turner
    "my name is Nguyen Van An": Nguyen Van An
    "deshawn williams": Deshawn Williams
    "Hi, it's Priya Raman here.": Priya Raman
    "Jose Garcia, G-A-R-C-I-A": Jose Garcia
    "Sure, Mary McDonald": Mary McDonald
    "one second": null
    "who's asking": null
    "speak up": null
- item: {type: string, text: "Phone number"}
  answers:
    "oh seven seven double oh nine double oh one two three": "07700900123"
    "That'd be 205 555 0163.": "2055550163"
    "plus four four two oh seven nine four six oh one two three": "+442079460123"
    "six one five, five five five, zero one, zero nine": "6155550109"
    "my number is 312.555.0177": "3125550177"
    "You can reach me at 404-555-0100": "4045550100"
    "same as before": null
- language: de
  item: {type: boolean, text: "Haben Sie Allergien?"}
  answers:
    "Jawohl.": true
    "nö": false
    "Nein, keine.": false
    "ja, habe ich": true
    "Gott sei Dank nicht": false
    "nicht dass ich wüsste": false
    "Ja, gegen Pollen.": true
    "weiß ich nicht so genau": null
    "kann sein": null
- language: de
  item: {type: choice, text: "Wie stark sind die Schmerzen?", options: [Keine, Leicht, Mäßig, Stark, Sehr stark]}
  answers:
    "gar keine": 1
    "nur leicht": 2
    "so mittel": 3
    "Schon stark.": 4
    "sehr stark leider": 5
    "die letzte": 5
    "mal so mal so": null
- language: de
  item: {from: [PHQ-9.json, /44255-8]}
  answers:
    "überhaupt nicht": 1
    "Nein, nie.": 1
    "an manchen Tagen": 2
    "an mehr als der Hälfte der Tage": 3
    "so gut wie jeden Tag": 4
- language: de
  item: {type: integer, text: "Wie viele Kinder haben Sie?"}
  answers:
    "keine": 0
    "eins": 1
    "Wir haben zwei.": 2
    "drei Stück": 3
    "zwo": 2
    "ein paar": null
- language: de
  item: {type: quantity, text: "Gewicht", units: [kg]}
  answers:
    "dreiundsiebzig Kilo": [73, kg]
    "knapp neunzig": [90, kg]
    "einhundertzehn": [110, kg]
    "58 Komma 5": [58.5, kg]
    "zu viel": null
- language: de
  item: {type: date, text: "Geburtsdatum"}
  answers:
    "der neunte November neunzehnhundertachtunddreißig": "1938-11-09"
    "3.4.1951": "1951-04-03"
    "Fünfzehnter Sechster Neunzehnhundertneunzig": "1990-06-15"
    "am 28. Februar 2001": "2001-02-28"
    "erster erster siebzig": "1970-01-01"
    "steht auf der Karte": null
- language: de
  item: {type: time, text: "Wann stehen Sie auf?"}
  answers:
    "um sechs Uhr früh": "06:00:00"
    "halb sieben": "06:30:00"
    "Viertel vor acht": "07:45:00"
    "7 Uhr 30": "07:30:00"
    "gegen neun": "09:00:00"
- language: de
  item: {type: string, text: "Nachname"}
  answers:
    "Yilmaz": Yilmaz
    "Schröder": Schröder
    "Maier mit a i": Maier
    "ich heiße Weiß": Weiß
    "Augenblick bitte": null
- language: de
  item: {type: string, text: "Telefonnummer"}
  answers:
    "null eins fünf eins, zwei drei vier, fünf sechs sieben acht": "01512345678"
    "040 / 123 45 67": "0401234567"
    "null sieben elf dreiundzwanzig fünfundvierzig siebenundsechzig": "0711234567"

# A name in language/terms/measurements.yaml -> its LOINC code and units. A unit is its UCUM code, how it is shown
# and said, and the lowest and highest value that a living patient plausibly has. Model-labelled.
Blood pressure:
  loinc: "85354-9"
  shorthand: [pressure]
  units: [{code: "mm[Hg]", shown: mmHg, words: [mmhg, mm hg], low: 20, high: 300}]
Heart rate:
  loinc: "8867-4"
  shorthand: [p]
  units: [{code: /min, shown: /min, words: [bpm, min, per minute, beats per minute], low: 20, high: 300}]
Respiratory rate:
  loinc: "9279-1"
  shorthand: [resp]
  units: [{code: /min, shown: /min, words: [min, per minute, breaths per minute], low: 4, high: 90}]
Temperature:
  loinc: "8310-5"
  shorthand: [t]
  units:
    - {code: Cel, shown: °C, words: [c, ° c, celsius, centigrade], low: 28, high: 44}
    - {code: "[degF]", shown: °F, words: [f, ° f, fahrenheit], low: 82, high: 111}
Oxygen saturation:
  loinc: "2708-6"
  shorthand: [saturation]
  units: [{code: "%", shown: "%", words: ["%", percent, "% on room air", "% room air", "% on ra", "% ra", percent on room air, on room air], low: 50, high: 100}]
Weight:
  loinc: "29463-7"
  shorthand: [weighs, weighs in at, weighed in at]
  units:
    - {code: kg, shown: kg, words: [kg, kilo, kilogram], low: 0.3, high: 400}
    - {code: "[lb_av]", shown: lb, words: [lb, pound], low: 0.7, high: 880}
    - {code: g, shown: g, words: [g, gram], low: 300, high: 20000}
Height:
  loinc: "8302-2"
  units:
    - {code: cm, shown: cm, words: [cm, centimeter, centimetre], low: 20, high: 250}
    - {code: m, shown: m, words: [m, meter, metre], low: 0.2, high: 2.5}
    - {code: "[in_i]", shown: in, words: [in, inch, inches], low: 8, high: 98}
Head circumference:
  loinc: "9843-4"
  units:
    - {code: cm, shown: cm, words: [cm, centimeter, centimetre], low: 18, high: 70}
    - {code: "[in_i]", shown: in, words: [in, inch, inches], low: 7, high: 28}
Pain score:
  loinc: "72514-3"
  shorthand: [pain]
  units: [{code: "{score}", shown: "", words: [out of 10, out of ten], low: 0, high: 10}]

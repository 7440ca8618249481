# UCUM code -> what it measures, its size in that measure's first unit, and its names. Model-labelled.
kg: {of: mass, size: "1", words: "kg, kgs, kilo, kilos, kilogram|kilograms|kilogramm|kilogrammes"}
g: {of: mass, size: "0.001", words: "g, gram|grams|gramm|grammes"}
mg: {of: mass, size: "0.000001", words: "mg, milligram|milligrams|milligramm"}
ug: {of: mass, size: "0.000000001", words: "ug, mcg, µg, microgram|micrograms|mikrogramm"}
"[lb_av]": {of: mass, size: "0.45359237", words: "lb, lbs, pound, pounds, pfund"}
"[oz_av]": {of: mass, size: "0.028349523125", words: "oz, ounce, ounces"}
"[stone_av]": {of: mass, size: "6.35029318", words: "st, stone, stones"}
m: {of: length, size: "1", words: "m, meter|meters|metre|metres|metern"}
cm: {of: length, size: "0.01", words: "cm, centimeter|centimeters|centimetre|centimetres|zentimeter"}
mm: {of: length, size: "0.001", words: "mm, millimeter|millimeters|millimetre|millimetres"}
km: {of: length, size: "1000", words: "km, kilometer|kilometers|kilometre|kilometres"}
"[in_i]": {of: length, size: "0.0254", words: "inch, inches, zoll, \", ' '"}
"[ft_i]": {of: length, size: "0.3048", words: "ft, foot, feet, fuß, '"}
"[yd_i]": {of: length, size: "0.9144", words: "yd, yard, yards"}
"[mi_i]": {of: length, size: "1609.344", words: "mi, mile, miles, meile, meilen"}
d: {of: time, size: "1", words: "d, day, days"}
s: {of: time, size: "0.0000115740740741", words: "sec, secs, seconds, sekunden"}
min: {of: time, size: "0.000694444444444", words: "min, mins, minute, minutes"}
h: {of: time, size: "0.0416666666667", words: "h, hr, hrs, hour, hours"}
wk: {of: time, size: "7", words: "wk, wks, week, weeks"}
mo: {of: time, size: "30.4375", words: "mo, month, months"}
a: {of: time, size: "365.25", words: "yr, yrs, year, years"}
L: {of: volume, size: "1", words: "l, liter|liters|litre|litres"}
mL: {of: volume, size: "0.001", words: "ml, cc, milliliter|milliliters|millilitre|millilitres"}
Cel: {of: temperature, size: "1", words: "°|degrees|degree|grad|_ c|celsius|centigrade"}
"[degF]": {of: temperature, size: "0.555555555556", zero: "32", words: "°|degrees|degree|grad|_ f|fahrenheit"}
deg: {of: angle, size: "1", words: "°, degrees, degree, grad"}
"%": {of: share, size: "1", words: "percent, prozent"}
mm[Hg]: {of: pressure, size: "1", words: "mmhg, mm hg, millimeters of mercury"}
/min: {of: pace, size: "1", words: "bpm, beats|breaths|schläge|_ per|a|/ min|minute|minutes"}
mg/dL: {of: mass in blood, size: "1", words: "mg / dl, mg|milligrams|milligramm per dl|deciliter|deziliter"}
mmol/L: {of: moles in blood, size: "1", words: "mmol, mmol / l, mmol|millimoles|millimol per l|liter|litre"}

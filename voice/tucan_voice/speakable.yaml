# Model-labelled. A unit is "symbols: singular | plural".
units:
  mg: {en: milligram | milligrams, de: ein Milligramm | Milligramm}
  mcg ug µg μg: {en: microgram | micrograms, de: ein Mikrogramm | Mikrogramm}
  ng: {en: nanogram | nanograms, de: ein Nanogramm | Nanogramm}
  pg: {en: picogram | picograms, de: ein Pikogramm | Pikogramm}
  g: {en: gram | grams, de: ein Gramm | Gramm}
  kg: {en: kilogram | kilograms, de: ein Kilogramm | Kilogramm}
  lb lbs [lb_av]: {en: pound | pounds, de: ein Pfund | Pfund}
  oz: {en: ounce | ounces, de: eine Unze | Unzen}
  L l: {en: liter | liters, de: ein Liter | Liter}
  dL dl: {en: deciliter | deciliters, de: ein Deziliter | Deziliter}
  mL ml: {en: milliliter | milliliters, de: ein Milliliter | Milliliter}
  uL µL μL ul µl mcL: {en: microliter | microliters, de: ein Mikroliter | Mikroliter}
  nL nl: {en: nanoliter | nanoliters, de: ein Nanoliter | Nanoliter}
  fL fl: {en: femtoliter | femtoliters, de: ein Femtoliter | Femtoliter}
  mol: {en: mole | moles, de: ein Mol | Mol}
  mmol: {en: millimole | millimoles, de: ein Millimol | Millimol}
  umol µmol μmol: {en: micromole | micromoles, de: ein Mikromol | Mikromol}
  nmol: {en: nanomole | nanomoles, de: ein Nanomol | Nanomol}
  pmol: {en: picomole | picomoles, de: ein Pikomol | Pikomol}
  mEq meq mval: {en: milliequivalent | milliequivalents, de: ein Milliäquivalent | Milliäquivalent}
  mOsm: {en: milliosmole | milliosmoles, de: ein Milliosmol | Milliosmol}
  U UNT [U]: {en: unit | units, de: eine Einheit | Einheiten}
  kU: {en: kilounit | kilounits, de: eine Kiloeinheit | Kiloeinheiten}
  mU: {en: milliunit | milliunits, de: eine Millieinheit | Millieinheiten}
  IU IE I.E. [IU] [iU]: {en: international unit | international units, de: eine internationale Einheit | internationale Einheiten}
  mIU m[IU] mIE: {en: milli international unit | milli international units, de: eine Millieinheit | Millieinheiten}
  uIU µIU μIU u[IU]: {en: micro international unit | micro international units, de: eine Mikroeinheit | Mikroeinheiten}
  mmHg mm[Hg]: {en: millimeter of mercury | millimeters of mercury, de: ein Millimeter Quecksilbersäule | Millimeter Quecksilbersäule}
  kPa: {en: kilopascal | kilopascals, de: ein Kilopascal | Kilopascal}
  mm: {en: millimeter | millimeters, de: ein Millimeter | Millimeter}
  cm: {en: centimeter | centimeters, de: ein Zentimeter | Zentimeter}
  m: {en: meter | meters, de: ein Meter | Meter}
  km: {en: kilometer | kilometers, de: ein Kilometer | Kilometer}
  m2 m²: {en: square meter | square meters, de: ein Quadratmeter | Quadratmeter}
  mm3 mm³: {en: cubic millimeter | cubic millimeters, de: ein Kubikmillimeter | Kubikmillimeter}
  '[in_i]': {en: inch | inches, de: ein Zoll | Zoll}
  ft: {en: foot | feet, de: ein Fuß | Fuß}
  °C Cel ℃: {en: degree Celsius | degrees Celsius, de: ein Grad Celsius | Grad Celsius}
  °F [degF] ℉: {en: degree Fahrenheit | degrees Fahrenheit, de: ein Grad Fahrenheit | Grad Fahrenheit}
  °: {en: degree | degrees, de: ein Grad | Grad}
  '%': {en: percent | percent, de: ein Prozent | Prozent}
  ‰: {en: per mille | per mille, de: ein Promille | Promille}
  kcal: {en: kilocalorie | kilocalories, de: eine Kilokalorie | Kilokalorien}
  bpm: {en: beat per minute | beats per minute, de: ein Schlag pro Minute | Schläge pro Minute}
  ms: {en: millisecond | milliseconds, de: eine Millisekunde | Millisekunden}
  s sec: {en: second | seconds, de: eine Sekunde | Sekunden}
  min mins: {en: minute | minutes, de: eine Minute | Minuten}
  h hr hrs Std.: {en: hour | hours, de: eine Stunde | Stunden}
  d day Tag: {en: day | days, de: ein Tag | Tage}
  wk week Woche: {en: week | weeks, de: eine Woche | Wochen}
  mo: {en: month | months, de: ein Monat | Monate}
  yr yrs: {en: year | years, de: ein Jahr | Jahre}
  tab tabs Tbl. Tablette: {en: tablet | tablets, de: eine Tablette | Tabletten}
  ACTUAT: {en: puff | puffs, de: ein Hub | Hübe}
  USD: {en: US dollar | US dollars, de: ein US-Dollar | US-Dollar}
  $: {en: dollar | dollars, de: ein Dollar | Dollar}
  CAD: {en: Canadian dollar | Canadian dollars, de: ein kanadischer Dollar | kanadische Dollar}
  EUR €: {en: euro | euros, de: ein Euro | Euro}
  GBP £: {en: pound sterling | pounds sterling, de: ein Pfund Sterling | Pfund Sterling}
  CHF: {en: Swiss franc | Swiss francs, de: ein Franken | Franken}
with_cents: USD $ CAD EUR €
resources: >-
  Account AllergyIntolerance Appointment Binary CarePlan CareTeam ChargeItem Claim Communication Condition Consent
  Coverage Device DiagnosticReport DocumentReference Encounter FamilyMemberHistory Flag Goal ImagingStudy Immunization
  Invoice Location Medication MedicationAdministration MedicationDispense MedicationRequest MedicationStatement
  Observation Organization Patient PaymentNotice PaymentReconciliation Practitioner PractitionerRole Procedure
  Questionnaire QuestionnaireResponse RelatedPerson Schedule ServiceRequest Slot Task

en:
  months: January February March April May June July August September October November December
  weekdays: {Mon: Monday, Tue: Tuesday, Wed: Wednesday, Thu: Thursday, Fri: Friday, Sat: Saturday, Sun: Sunday}
  words:
    point: point
    comma: comma
    minus: minus
    range: to
    ratio: to
    over: over
    per: per
    slash: slash
    dot: dot
    times: times
    power: ten to the power of {}
    cents: and {} cents
    every: every {} hours
    number: number
    negative: negative
  fractions: {1/2: one half, 1/3: one third, 1/4: one quarter, 3/4: three quarters}
  signs:
    '>=': greater than or equal to
    ≥: greater than or equal to
    <=: less than or equal to
    ≤: less than or equal to
    '->': to
    →: to
    '>': greater than
    <: less than
    '!=': not equal to
    ≠: not equal to
    '=': equals
    +/-: plus or minus
    ±: plus or minus
    +: plus
    '~': about
    ≈: about
    ×: times
    '&': and
    '@': at
    ↑: up
    ↓: down
    '%': percent
  abbreviations:
    HbA1c: H B A one C
    A1c: A one C
    e.g.: for example
    i.e.: that is
    vs.: versus
    approx.: approximately
    Mr.: Mister
    Mrs.: Missus
    Ms.: Miz
    Prof.: Professor
    b.i.d.: twice a day
    BID: twice a day
    t.i.d.: three times a day
    TID: three times a day
    q.i.d.: four times a day
    QID: four times a day
    p.r.n.: as needed
    PRN: as needed
    prn: as needed
    p.o.: by mouth
    and/or: and or
    N/A: not applicable
    w/o: without
  doctor: Doctor
  before_year: in since from to until onset born dated recorded year of before after
  before_digits: phone telephone mobile fax MRN code ZIP postcode extension
  before_minus: is was of at by to from score excess change balance

de:
  months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
  weekdays: {Mo: Montag, Di: Dienstag, Mi: Mittwoch, Do: Donnerstag, Fr: Freitag, Sa: Samstag, So: Sonntag}
  words:
    point: Komma
    comma: Komma
    minus: minus
    range: bis
    ratio: zu
    over: zu
    per: pro
    slash: Schrägstrich
    dot: Punkt
    times: mal
    power: zehn hoch {}
    cents: und {} Cent
    every: alle {} Stunden
    number: Nummer
    negative: negativ
  fractions: {1/2: einhalb, 1/3: ein Drittel, 1/4: ein Viertel, 3/4: drei Viertel}
  signs:
    '>=': größer oder gleich
    ≥: größer oder gleich
    <=: kleiner oder gleich
    ≤: kleiner oder gleich
    '->': auf
    →: auf
    '>': größer als
    <: kleiner als
    '!=': ungleich
    ≠: ungleich
    '=': gleich
    +/-: plus minus
    ±: plus minus
    +: plus
    '~': etwa
    ≈: etwa
    ×: mal
    '&': und
    '@': at
    ↑: erhöht
    ↓: erniedrigt
    '%': Prozent
  abbreviations:
    HbA1c: H B A eins C
    z. B.: zum Beispiel
    z.B.: zum Beispiel
    d. h.: das heißt
    bzw.: beziehungsweise
    ca.: circa
    ggf.: gegebenenfalls
    geb.: geboren
    tgl.: täglich
    Nr.: Nummer
    Tel.: Telefon
    Prof.: Professor
    Z. n.: Zustand nach
    V. a.: Verdacht auf
    b. B.: bei Bedarf
    i.v.: intravenös
    s.c.: subkutan
    und/oder: und oder
  doctor: Doktor
  before_year: seit von bis Jahr Beginn geboren vor nach Zeitraum dokumentiert
  before_digits: Telefon Telefonnummer Handy Fax MRN Code PLZ Postleitzahl Durchwahl
  before_minus: ist war von bei um auf beträgt Score Wert

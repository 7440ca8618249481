# What TUCAN knows of forms beyond what they say themselves. Patterns match lower-case wording. Model-labelled.

# A name in tools/charting/assessments.yaml -> a pattern for its title, and the LOINC codes of its panel and its items.
instruments:
  PHQ-9:
    title: 'phq\W?9|patient health questionnaire\W*9'
    panel: "44249-1"
    items: ["44250-9", "44255-8", "44259-0", "44254-1", "44251-7", "44258-2", "44252-5", "44253-3", "44260-8"]
  PHQ-2: {title: 'phq\W?2|patient health questionnaire\W*2', panel: "55757-9", items: ["44250-9", "44255-8"]}
  GAD-7:
    title: 'gad\W?7|generali[sz]ed anxiety disorder\W*7'
    panel: "69737-5"
    items: ["69725-0", "68509-9", "69733-4", "69734-2", "69735-9", "69689-8", "69736-7"]
  AUDIT-C: {title: 'audit\W?c\b', panel: "72109-2", items: ["68518-0", "68519-8", "68520-6"]}

# The points of those instruments' answers, by LOINC answer code or by label.
weights:
  0: [LA6568-5, LA6270-8, LA15694-5, not at all, überhaupt nicht, never, 1 or 2]
  1: [LA6569-3, LA18926-8, LA15695-2, LA18933-4, several days, an einzelnen tagen, monthly or less, 3 or 4,
      less than monthly]
  2: [LA6570-1, LA18938-3, LA18927-6, LA18930-0, LA18876-5, more than half the days, over half the days,
      an mehr als der hälfte der tage, 2-4 times a month, 5 or 6, monthly]
  3: [LA6571-9, LA18928-4, LA18931-8, LA18891-4, nearly every day, beinahe jeden tag, 2-3 times a week, 7 to 9, weekly]
  4: [LA18929-2, LA18932-6, LA18934-2, 4 or more times a week, 10 or more, daily or almost daily]

total: '\b(total|sum|overall)\b.{0,20}\bscore\b|\bscore total\b|^total$|gesamt(punkt|score|wert)|summen(wert|score)'

# Value sets that forms name without containing them: the end of the address -> system, and labels by code.
value_sets:
  administrative-gender:
    http://hl7.org/fhir/administrative-gender:
      male: [Male, Männlich]
      female: [Female, Weiblich]
      other: [Other, Divers]
      unknown: [Unknown, Unbekannt]
  LL358-3:
    http://loinc.org:
      LA6568-5: [Not at all, Überhaupt nicht]
      LA6569-3: [Several days, An einzelnen Tagen]
      LA6570-1: [More than half the days, An mehr als der Hälfte der Tage]
      LA6571-9: [Nearly every day, Beinahe jeden Tag]
  v2-0136:
    http://terminology.hl7.org/CodeSystem/v2-0136: &yes_no {"Y": ["Yes", Ja], "N": ["No", Nein]}
  yesnodontknow:
    http://terminology.hl7.org/CodeSystem/v2-0136: *yes_no
    http://terminology.hl7.org/CodeSystem/data-absent-reason: {asked-unknown: [Don't know, Weiß nicht]}

# By item type: the first kind whose pattern the item's text matches.
kinds:
  string:
    email: '\be-?mail'
    phone: '(phone|mobile|cell|fax)( (number|no\b)|\W*$)|telefon|handynummer'
    drug: '^(?!.*(allerg|why|reason|dos[ei]|how |side effect|wie |warum)).*\b(medications?|medicines?|drugs?|medikamente?)\b'
    name: '^(?!.*\b(pharmac|insur|compan|employer|plan\b|hospital|clinic\b|practice|facility|school|business|organi[sz]|user|file|product|brand|vaccin|test\b|procedure|condition|street|city|apothe|kasse|firma))(?!.*(name of|name de[rs]|name an?y?\b|name (the|your|all|one|two|three)))(.*\b(sur|vor|nach|familien)?name\b|.*wie heißen sie)'
  integer:
    year: '\b(what|which) year\b|\byear of\b|\bbirth ?year\b|^year\W*$|geburtsjahr|welchem jahr'
  date: &days
    past: 'birth|\bborn\b|\bdob\b|\blast\b|\bdid\b|\bwas\b|\bwere\b|\bonset\b|geburt|geboren|letzte|zuletzt'
    future: '\bwill\b|\bnext\b|\bwould you like\b|\bdue\b|nächste'
  dateTime: *days

# The end of an item's `definition` -> the chart entry that its answer proposes.
definitions:
  AllergyIntolerance.code: allergy
  AllergyIntolerance.reaction.manifestation: reaction
  MedicationStatement.medication[x]: medication
  MedicationStatement.medicationCodeableConcept: medication
  MedicationStatement.dosage.text: dose
  Condition.code: problem

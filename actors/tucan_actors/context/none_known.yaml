# Codes are SNOMED CT's and those of the International Patient Summary. Words are in lower case, without accents
# or punctuation, and must be an entry's whole name.

# The code of a document section or List -> the slice that its emptyReason speaks for.
sections:
  "48765-2": allergies
  allergies: allergies
  "10160-0": medications
  medications: medications
  "11450-4": conditions
  problems: conditions
  "47519-4": procedures
  "11369-6": immunizations
  "46264-8": devices

no_information:
  codes: [no-allergy-info, no-medication-info, no-problem-info, no-procedure-info, no-immunization-info, no-device-info,
          "1631000175102"]
  words: [no information, not on file, not asked, no information about allergies, no information about medications,
          no information about problems, no information about current problems, no information about immunizations,
          no information about devices, no information about past history of procedures, patient not asked]

assertions:
  allergies:
    any:
      codes: ["716186003", "160244002", no-known-allergies]
      words: [nka, none, none known, nil known, no allergies, no known allergy, no known allergies,
              no known active allergies, keine allergien, keine bekannten allergien, keine allergien bekannt]
    drug:
      codes: ["409137002", no-known-medication-allergies]
      words: [nkda, nkma, no known drug allergy, no known drug allergies, no known medication allergy,
              no known medication allergies, no known history of drug allergy, no drug allergies]
    food:
      codes: ["429625007", no-known-food-allergies]
      words: [nkfa, no known food allergy, no known food allergies]
    environment:
      codes: ["428607008", no-known-environmental-allergies]
      words: [no known environmental allergy, no known environmental allergies]
    latex:
      codes: ["716184000", "1003774007"]
      words: [no known latex allergy, no latex allergy]
  medications:
    any:
      codes: ["787481004", "182849000", no-known-medications]
      words: [none, no medications, no current medications, no known medications, no known current medicines,
              no drug therapy prescribed, keine medikation]
  conditions:
    any:
      codes: ["160245001", no-known-problems]
      words: [none, no known problems, no known active problems, no current problems, no current problems or disability]
  procedures:
    any: {codes: ["787480003", no-known-procedures], words: [no known procedures]}
  immunizations:
    any: {codes: ["787482006", no-known-immunizations], words: [no known immunizations]}
  devices:
    any: {codes: ["787483001", no-known-devices], words: [no known devices, no known device use]}

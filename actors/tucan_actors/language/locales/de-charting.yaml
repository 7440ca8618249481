record: "Eintragen: {what}."
recorded: "Eingetragen: {what}."
vital-implausible: „{said}“ ist für {name} nicht plausibel. Wie lautet der richtige Wert?
vital-unit: In welcher Einheit ist „{said}“? ({units})

record_vitals:
  verbs: record, log, chart, document, enter, add, save, note, note down, put in, put down, write down, update, set
  words: vital, vital sign, reading, measurement, today, today 's, now, that, :, ;

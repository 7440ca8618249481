# Model-labelled.
# No term. Single letters and words such as "all" and "no" stay: vitamin A, ALL, no fever.
stop: >-
  the an of to in on at for with and or is was are were her his their my our any about der die das und
# A full stop after one of these ends no sentence.
abbreviations: >-
  dr mr mrs ms st vs prof approx no ca bzw fr hr
# A line that ends in one of these goes on in the next.
unfinished: >-
  no not denies without of for with and or the to in on kein keine ohne und oder

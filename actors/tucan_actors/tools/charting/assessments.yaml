# The LOINC code of the total, the number of items, the highest score of one, and the least total of each band.
# The bands are the instruments' usual cut-offs. Model-labelled.
PHQ-2: {loinc: "55758-7", items: 2, most: 3, bands: {0: negative, 3: positive}}
PHQ-9:
  loinc: "44261-6"
  items: 9
  most: 3
  bands: {0: minimal, 5: mild, 10: moderate, 15: moderately-severe, 20: severe}
  self_harm_item: 9
GAD-7: {loinc: "70274-6", items: 7, most: 3, bands: {0: minimal, 5: mild, 10: moderate, 15: severe}}
AUDIT-C: {loinc: "75626-2", items: 3, most: 4, bands: {0: negative, 3: positive}, for_men: {0: negative, 4: positive}}

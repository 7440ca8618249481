# How an emergency contact is related to the patient.
[husband, wife, spouse, partner, mother, mom, mum, father, dad, parent, son, daughter, child, brother, sister, aunt, uncle,
 niece, nephew, cousin, grandmother, grandfather, grandson, granddaughter, friend, neighbor, neighbour, guardian,
 caregiver, carer, boyfriend, girlfriend, fiance, fiancee, stepmother, stepfather, roommate]

# Model-labelled.

# Contractions with or without their apostrophe, shorthand, and hesitations.
spellings: {
  cant: can not, cannot: can not, cnat: can not, cnt: can not, couldnt: could not, dont: do not, doesnt: does not,
  didnt: did not, wont: will not, wouldnt: would not, isnt: is not, arent: are not, aint: is not, wasnt: was not,
  werent: were not, havent: have not, hasnt: has not, hadnt: had not, shouldnt: should not, ive: i have, hes: he is,
  shes: she is, its: it is, whats: what is, thats: that is, theyre: they are, wanna: want to, gonna: going to,
  gotta: got to, anymore: any more, myself: my self, himself: him self, herself: her self, themselves: them self,
  themself: them self, meself: my self, mysef: my self, myslef: my self, chestpain: chest pain, chestpains: chest pain,
  heartattack: heart attack, selfharm: self harm, pls: please, plz: please, u: you, ur: your, rn: right now,
  tite: tight, num: numb,
  hab: habe, krieg: kriege, bekomm: bekomme, nich: nicht, net: nicht, nimmer: nicht mehr, ne: eine, nen: einen,
  uh: "", uhm: "", umm: "", erm: "", ah: "", ahm: "", fucking: "", freaking: "", literally: "",
  totally: "", completely: "", kinda: "", honestly: "", ganz: "", einfach: "", vollig: "", irgendwie: ""
}
sets:
  not: no not never without neither nor none deny denies denied kein keine keinen keinem keiner keinerlei nicht nie niemals ohne weder
  well: fine ok okay normal normally good better gone stopped gut besser aufgehört

# Model-labelled. German words or stems, and their English. An underscore is a space, and a dash no word.
grammar: >-
  ich=I und=and ist=is mein=my habe|hab|haben|hast=have nicht=not hat=has der|die|das|den|dem|des=the er=he mir|mich=me es=it
  sie=she mehr=anymore auf=on ein|ne|nen=a zu=to sich|mal|doch|ja|halt|denn=- kann|könn=can bin=am ganz=whole im|in|ins=in
  am|an|ans=at nach=after mit=with wie=like wird|werd=getting geworden|wurde=got will|woll=want möchte|hätte=would_like
  aus=out noch=still kein=no alles=everything alle=all etwas=something da=there sind=are immer=always für=for vor=before
  viel=much viele=many beim|bei=at nur=only so=so gerade|eben=just_now seit=since weg=gone schon=already was=what bitte=please
  um=around nichts=nothing war=was vom|von=from muss|müss=must wieder=again einfach=just zur|zum=to_the ihr=her ihm|ihn=him
  kaum=barely raus|heraus=out rein|hinein=in überall=everywhere hatte=had sein=his aber=but wäre=would_be dass=that wir=we
  uns=us unser=our jetzt=now ab=off wann=when würde=would nie=never wenn|falls=if runter|herunter=down als=as jemand=someone
  niemand|keiner=nobody bis=until gegen=against ob=whether sehr=very fast=almost durch=through weiter=on darf=may soll=should
  auch=also ohne=without hinter=behind unter=under über=over zwischen=between neben=beside hier=here wo=where wegen=because_of
  weil=because jede=every du=you oder=or dies=this dann=then man=one hoch=up zurück=back selbst=myself zusammen=together
  warum=why wer=who genug=enough wenig=little bisschen=a_bit total|völlig|komplett=completely richtig=properly gern=gladly
  lieber|liebsten=rather drauf=on_it dran=off ander=other
time: >-
  heute=today morgen=tomorrow morgens|früh=morning abend=evening nacht=night mittag=noon gestern=yesterday woche=week tag=day
  stunde=hour minute=minute monat=month jahr=year zeit=time plötzlich|schlagartig=suddenly einmal=at_once manchmal=sometimes
  oft|öfter=often bald=soon gleich=about_to später|spät=later nächst=next letzt=last dauernd|ständig=constantly früher=formerly
  vorhin=earlier sofort=immediately montag=Monday dienstag=Tuesday mittwoch=Wednesday donnerstag=Thursday freitag=Friday
  samstag=Saturday sonntag=Sunday eins=one zwei=two drei=three vier=four fünf=five sechs=six acht=eight zehn=ten zwölf=twelve
  zwanzig=twenty dreißig=thirty vierzig=forty fünfzig=fifty achtzig=eighty hundert=hundred halb=half doppelt=double dritt=third
people: >-
  mann=husband frau=wife sohn=son tochter=daughter kind=child vater=father mutter=mother papa=dad mama=mum oma=grandma
  opa=grandpa kleine=little_one enkel=grandchild schwester=sister bruder=brother freund=friend freundin=girlfriend
  nachbar=neighbour kollege=colleague säugling=infant junge=boy mädchen=girl familie=family arzt|ärztin=doctor
body: >-
  blut=blood brust|brustkorb=chest brustbein=breastbone hals=throat herz=heart gesicht=face bein=leg auge=eye zunge=tongue
  mund=mouth mundwinkel=corner_of_the_mouth knie=knee lippe=lip seite=side rücken|kreuz=back körper=body kiefer=jaw nase=nose
  fuß|füße=foot kopf=head schädel=skull rippe=rib schulter=shoulder ohr=ear bauch=belly magen=stomach haar=hair hüfte=hip
  haut=skin lunge=lung kehle|rachen=throat nacken=neck zahn|zähne=tooth zeh=toe daumen=thumb nagel|nägel=nail schenkel=thigh
  wade=calf gelenk=joint knöchel=ankle hände=hands ader=vein puls=pulse stimme=voice luft=air atem=breath atmung=breathing
  schweiß=sweat stuhl=stool urin=urine muskel=muscle knochen=bone hirn|gehirn=brain faust=fist hälfte=half stirn=forehead
complaints: >-
  weh=hurts schmerz=pain wunde=wound husten=cough schlaganfall=stroke ausschlag=rash übel=nauseous druck=pressure angst=fear
  quaddel=hives schwindlig|schwindel=dizzy herzinfarkt|infarkt=heart_attack schaum=foam schnupfen=runny_nose erkältung=a_cold
  blutung=bleeding schock=shock atemnot|luftnot=breathlessness bewusstlos|ohnmächtig=unconscious ansprechbar=responsive
  sodbrennen=heartburn heuschnupfen=hay_fever durchfall=diarrhea fieber=fever muskelkater=sore_muscles läuse=lice anfall=fit
  krampf|krämpfe=cramp stich=sting fleck=blotch beule=bump schwellung=swelling kloß=lump schwall=gush gefühl=feeling
  kraft=strength allergisch=allergic allergie=allergy schwanger=pregnant verstaucht=sprained entzünd=inflamed warze=wart
  pilz=fungus pickel=pimple verstopf=constipated grippe=flu krank=ill unfall=accident sturz=fall schnitt=cut notfall=emergency
  kreislauf=circulation zucker=sugar gewicht=weight
qualities: >-
  schlecht=bad gut=good besser=better schnell=fast langsam=slow komisch|seltsam=strange schwer=heavy link=left recht=right
  dick=swollen rot=red leer=empty blau|bläulich=blue wach=awake schwarz=black blass|bleich|fahl=pale schlimm=terrible
  stark|heftig=severe grau=grey weiß=white tot=dead müde=tired kalt=cold heiß=hot schief=crooked furchtbar=awful voll=full
  eng=tight durcheinander|verwirrt|wirr=confused betrunken=drunk dunkel=dark heiser=hoarse elend=wretched leicht=mild
  trocken=dry nass=wet neu=new alt=old fertig|erledigt=finished gestresst=stressed taub=numb lahm|gelähmt=paralysed
  schlaff|schlapp=limp schwach=weak steif=stiff benommen|schläfrig=drowsy still|ruhig=quiet tief=deep groß|riesig=big
  klein=small gelb=yellow offen=open falsch=wrong egal=pointless sinnlos=meaningless traurig=sad allein=alone vorbei=over
  reglos|regungslos|leblos=lifeless flach=shallow hart=hard lang=long kurz=short frei=free undeutlich=slurred blind=blind
doing: >-
  brauch=need geh=going lieg=lying genommen=took nehm|nimmt=take tu=does läuft|lauf=running komm=coming bring=bring
  atm=breathing sag=says seh|sieh=see gegessen=ate ess|isst=eat krieg|bekomm=get zieh|gezogen=pulling blutet|blute=bleeding
  juck=itching mach=make steh=standing geschnitten=cut getrunken=drank trink=drink sprech|sprich|red=speak leb=live
  leben=life glaub|denk=think fäll|fall=falls gefallen|gestürzt=fell verschluck=choked_on häng=drooping hör=hear
  schwill|geschwollen|angeschwollen=swelling schluck=swallow reagier=responding schwitz=sweating bleib=stays erwischt=got_hold_of
  lässt|lass=let schläf|schlaf=sleep eingeschlafen|einschlaf=fall_asleep aufwach|wach=wake weck=wake geschrieben|schreib=written
  such=looking_for pfeif=wheezing spritz=squirting gespritzt=injected gestochen|stich|stech=stung gegeben=gave gib|geb=give
  drück|press=pressing hält|halt=holding versteh=understand platz=burst brenn=burning gestorben=died sterb|stirb=die
  fühl|spür=feel beend=end aufhör=stop geregelt=settled sitz=sitting schnür=constricting erstick=suffocating find=find
  verlier|verloren=losing umgekippt|umgefallen|zusammengebrochen|zusammengesackt=collapsed rühr|beweg=moving gehorch=obeys
  nuschel|lall=slurring krampft=convulsing rast=racing keuch|japs=gasping röchel|gurgel|rassel=gurgling würg=choking
  kipp=tipping erkenn=recognise schieß=shooting hust=coughing erbrich|erbrech|erbrochen|übergeb|spuck=vomiting
  runtergespült=washed_down rüttel|rüttl|schüttel|schüttl=shaking zuck=twitching zitter=trembling kribbel=tingling
  schnarch=snoring aufgebraucht=used_up vergess=forgot absag=cancel heil=healing rauch=smoke wechsel=change spiel=playing
  anruf|ruf=call frag=ask spring=jump wein=crying schrei=screaming antwort=answer heb=lift greif|fass=clutching strahl=radiating
  reiß|gerissen=tearing ring|schnapp=struggling verletz=injured gebissen=bitten verbrannt=burned rutsch=slipped fahr|fähr=drive
  hilf|helf=help wirk=works fehl=missing schaff=manage ertrag|aushalt=bear umbring|töt=kill ritz=cut_myself verschieb=reschedule
  dank=thanks passier=happens probier=tried vertrag=tolerate steck=stuck klopf|poch=pounding tropf=dripping ström=pouring
things: >-
  termin=appointment tablette|pille=pill medikament|mittel=medicine rezept=prescription spritze=injection packung|schachtel=box
  streifen=strip flasche=bottle dosis=dose einheit=unit verband=bandage binde=pad handtuch=towel pflaster=patch salbe=ointment
  tropfen=drops saft=syrup impfung=vaccination überweisung=referral rechnung=bill bescheinigung|attest=certificate
  krankschreibung=sick_note formular=form apotheke=pharmacy praxis=clinic blutabnahme=blood_test blutdruck=blood_pressure
  antibiotikum=antibiotic nuss|nüsse=nuts erdnuss=peanut garnele=prawn wespe=wasp biene=bee mücke=mosquito zecke=tick
  schnaps=liquor wasser=water milch=milk kaffee=coffee gift=poison reiniger=cleaner messer=knife säge=saw axt=axe waffe=gun
  strick|seil=rope brücke=bridge dach=roof gleis=railway_track zug=train brief=letter abschied=goodbye welt=world last=burden
  schluss|ende=end sinn=point tod=death bett=bed boden=floor bad=bathroom treppe=stairs haus=home auto=car arbeit=work
  schule=school urlaub=holiday wort|wörter=word satz=sentence sprache=speech ton|laut=sound unsinn=nonsense versehen=accident
  gespräch=conversation telefon=phone brille=glasses karte=card ergebnis|befund|wert=result kontrolle=check_up hilfe=help

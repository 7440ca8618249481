# Model-labelled. patterns.py says how phrases are written.
sets:
  brust: brust brustkorb brustbein brustbereich herzgegend
  weh: >-
    schmerz* weh druck drückt drücken druckgefühl eng enge engegefühl stechen sticht stich stiche stechend* brennt brennen
    zieht ziehen krampft schnürt zugeschnürt
  gesicht: gesicht gesichtshälfte gesichtsseite mund mundwinkel lippe augenlid
  taub: taub gelähmt lahm kraftlos gefühllos schlaff
  schwillt: schwillt schwellen geschwollen* angeschwollen* zugeschwollen* anschwillt zuschwillt schwellung dick dicker größer riesig
  tabletten: "*tabletten *tablette pillen medikamente *mittel insulin paracetamol ibuprofen aspirin tropfen kapseln drogen heroin"
  genommen: genommen eingenommen geschluckt gegessen getrunken gespritzt verschluckt nehmen schlucken intus gefuttert eingeworfen
  gift: "*maschinentab* grillanzünder *reiniger putzmittel reinigungsmittel spülmittel waschmittel gift *gift bleiche frostschutz* knopfzelle batterie benzin lampenöl entkalker"
  sich: mich sich mir
  will: will möchte wollte würde werde wird mag
signs:
  self-harm: >-
    suizid*, selbstmord*, lebensmüde, selbstverletz*, abschiedsbrief*, freitod, todeswunsch,
    mich|sich ~ umbringen|umzubringen|töten|erhängen|aufhängen|aufzuhängen|erschießen|vergiften|ritzen|geritzt,
    bringe|bring mich ~ um END|COMMA|wenn|ich|und, bringt sich ~ um END|COMMA|wenn|ich|und,
    ritze|ritzt mich|sich, mir|sich ~ leben ~ nehmen|genommen, nehme mir das leben,
    mir|sich ~ was|etwas ~ antun|anzutun|angetan, tue|tu|tut mir|sich ~ was|etwas an, mich|sich selbst ~ verletz*, verletze mich selbst,
    mir|sich selbst ~ weh|wehtun|wehzutun, nicht mehr|länger so|weiter|länger|_ leben|weiterleben, nicht ~ weiterleben,
    @will ~ nicht mehr ~ da|hier sein, @will ~ nicht|nie mehr aufwachen, will|möchte|würde ~ sterben, sterben will|möchte,
    wäre|wär ~ lieber|besser|gern|gerne|liebsten tot, lieber|liebsten|gern|gerne ~ tot|sterben, wünschte ~ tot, will|möchte ~ tot sein, besser ~ tot wäre, lieber tot,
    leben ~ ende ~ setzen|machen|bereiten, leben ~ beenden, allem ein ende, schluss machen mit ~ leben|allem, mit allem|leben schluss,
    leben ~ keinen sinn, keinen sinn|grund ~ leben, keine lust mehr ~ leben, nicht mehr lebenswert, ohne mich ~ besser, besser ~ ohne mich,
    pulsader*, vor ~ zug ~ werfen|springen|legen, von|vom ~ brücke|dach|balkon ~ springen|stürzen, springe von|vom, alles beenden,
    ich mache|mach jetzt|heute|_ schluss END|COMMA, kann|ertrage|halte ~ nicht mehr END|COMMA|aus ~~ ende|schluss|vorbei|leben, für immer ~ *schlafen, alles ~ vorbei sein,
    niemand|keiner ~ mich vermissen, mich ~ niemand|keiner vermissen, leben ~ sinnlos, nicht mehr existieren, einschlafen ~ nicht|nie ~ aufwachen,
    keinen ausweg, strick|waffe|rasierklinge + bereit|besorgt|geladen, gegen ~ baum|wand|brückenpfeiler ~ fahren, gedanken|denke + tod|sterben, habe ~ leben satt,
    mache|macht ~ schluss mit allem, leben nicht mehr aus|ertragen, nicht mehr auf der|dieser welt sein,
    brücke|dach|gleis* + springen, @tabletten gesammelt|gehortet, niemand* mehr ~ last,
    keinen grund|sinn ~ weiterzumachen|weiterzuleben, absichtlich ~ wehgetan|verletzt|geschnitten, leichter|besser ~
    wenn ich nicht mehr da|lebe,
    froh|besser|leichter|erleichtert ~ wenn es mich nicht ~ gäbe|gibt, vor ~ zug|bahn|auto|laster ~ werfen|schmeißen|stürzen,
    keine kraft ~ zu|zum leben, lebt wohl
  chest-pain: >-
    brustschmerz*, brustenge, brustdruck, herzschmerz*, herzstechen, herzstiche, thoraxschmerz*, herzinfarkt*, infarkt, herzanfall, herzattacke,
    herzstillstand, @brust ~ @weh, @weh|last|elefant|stein ~ in|im|auf|an|am|hinter|hinterm|um|über ~ @brust, schnürt ~ @brust,
    herz ~ weh|schmerzt|sticht|krampft, schmerz*|stechen|stiche am|im herz|herzen, herz infarkt, schmerz* ~ linken arm, fasst|greift sich ~ brust,
    @brust + @weh|gürtel|schraubstock|elefant|strahlt|schweiß*, herz + schmerz*|stech*,
    defi|defibrillator ~ ausgelöst|geschockt|schock*, nitro* ~ hilft|bringt|wirkt nicht|nichts, fasst|greift|hält sich ~ herz, sticht|drückt ~ im|am herz|herzen, @brust +
    eingeklemmt|gerissen|zusammen*|zentner|zerreiß*|zerriss*
  breathing: >-
    atemnot, luftnot, atem|luft not, atembeschwerden, atemproblem*, atemstillstand, kurzatmig*, asthmaanfall, asthma anfall, erstick*,
    keine|kaum|schlecht|schwer|wenig ~ luft END|COMMA|mehr|und|bekomm*|krieg*|ich|hilfe|bitte|seit|was|mir, nicht genug|richtig|gut luft,
    bekomm*|krieg* ~ keine|kaum|schlecht|schwer luft, nicht ~ atmen, kaum|schwer|schlecht ~ atmen, atmet ~ nicht|kaum|schwer|komisch|flach,
    nicht mehr atmet, aufgehört zu atmen, atmen|atmung ~ schwer|schwierig|weh|ausgesetzt, probleme|schwierigkeiten|mühe|schmerzen ~ atmen|luftholen,
    ringt|ringe|schnappt|schnappe ~ nach luft|atem, luft ~ weg, lippen|gesicht ~ blau, blaue|bläuliche lippen, läuft|wird ~ blau, blau angelaufen, röchelt,
    atmung|atem|atmet|asthma + schlimm*|schlechter|aussetzer|pfeift|rasselt|flach|komisch, spray|asthmaspray|notfallspray ~ hilft|wirkt ~ nicht, atemaussetzer, verschluckt ~~ luft|blau,
    im hals stecken|steckengeblieben|feststecken, nach luft ~ schnappen|ringen, *sättigung|sauerstoff* ~ 6#|7#|8# END|COMMA|und|prozent, japst|japse, blau im gesicht, steckt ~ im hals|luftröhre ~~ nicht
  stroke: >-
    schlaganfall, schlag anfall, schlaganfallsymptome, hirnschlag, hirnblutung, @gesicht ~ hängt|schief|herunter|runter|@taub, hängt ~ @gesicht,
    hängende*|schiefe* @gesicht, halbseitig*, lähmung*, *seite|*hälfte|arm|bein ~ @taub, arm|bein|*seite|hand ~ nicht ~ bewegen|heben|spüren|fühlen,
    spüre|spürt ~ arm|bein|*seite nicht, verwaschen*, lallt|lalle, sprachstörung*, spricht|redet|spreche ~ undeutlich|wirr,
    nicht mehr ~ sprechen|reden END|COMMA|und, plötzlich* ~ nicht|nichts ~ sprechen|sehen|reden, plötzlich* ~ blind|verwirrt|sehstörung*,
    sehe ~ plötzlich ~ nichts|doppelt, schlimmste*|stärkste* kopfschmerz*, vernichtungskopfschmerz*,
    @gesicht + verzogen|verzerrt|abgerutscht, arm|bein|hand gehorcht ~ nicht, kauderwelsch, plötzlich* + nuschelt|stammelt,
    halbe|eine seite ~ eingeschlafen, plötzlich* ~ rasende*|heftigste*|extreme* kopfschmerz*,
    findet|finde ~ einmal|plötzlich ~ keine worte|wörter, spüre|spürt ~ *hälfte nicht, plötzlich* + knickt
  bleeding: >-
    blute|blutet|bluten|blutung*|nasenbluten ~ stark|heftig|sehr|schlimm|extrem|massiv|furchtbar|verrückt|doll|arg|total|unaufhörlich|ununterbrochen|viel, stark*|heftig*|schwer*|massiv* ~ blutung*|blutet|blute|blutend*|nasenbluten,
    blutung*|blut|bluten|nasenbluten|blutet ~ nicht ~ auf|stoppen|stillen|aufhören, hört ~ nicht ~ bluten, viel|überall|voller|menge blut, blut ~ spritzt|überall|strömt,
    spritzt ~ blut, verblut*, blutverlust, verliere|verliert ~ blut, blut ~ erbrochen|gehustet|gespuckt|erbrechen|husten, huste|hustet|spucke|spuckt|erbreche|erbricht ~ blut,
    bluthusten, bluterbrechen, blutlache, schwanger ~ blute|blutung*, angeschossen, niedergestochen, stichwunde, abgetrennt,
    blutet|blute|blutung|nasenbluten ~~ hört ~ nicht auf, blutet|blute|nasenbluten ~ seit ~ stunde*|minuten, verband|handtuch ~ durchgeblutet|blutgetränkt,
    wunde|schnitt|blut + spritzt|strömt|klafft|pulsiert, blutet|blute und blutet|blute, blutet|blute immer|ständig weiter|noch,
    blutung*|blut ~ nicht gestoppt|gestillt, überall ~ blut, voll blut, blut läuft und|immer, blutet|blute wie ein|eine,
    tief ~ geschnitten,
    in die *säge ~ gekommen|geraten|gefasst, blutet durch, gesägt|geschnitten + spritzt
  anaphylaxis: >-
    anaphylaxie, anaphylaktisch*, allergisch* schock, allergieschock, schwer*|stark*|heftig*|schlimm* allergisch* reaktion,
    hals|zunge|lippen|lippe|rachen|kehle|gesicht ~ @schwillt, @schwillt ~ hals|zunge|lippen|rachen|kehle, hals|kehle ~ eng|zugeschnürt,
    hals|kehle geht|schnürt|zieht ~ zu, schnürt ~ hals|kehle, epipen|notfallpen|adrenalin* ~ benutzt|gespritzt|gegeben,
    adrenalin*|epipen|fastjekt ~ gesetzt, gestochen|allergiker*|quaddeln + schwindlig|schwindelig|heiser|kreislauf,
    wespenstich|bienenstich|gestochen ~ im|in den|_ mund|hals|rachen, ausschlag|quaddeln + pfeift
  overdose: >-
    überdosis, überdosiert, über dosis, *vergiftung, vergiftet, zu viel|viele ~ @tabletten ~ @genommen, zuviel* ~ @genommen, zu viel|viele ~ genommen|geschluckt|eingenommen|gespritzt,
    ganze|ganzen|halbe|komplette ~ *packung|schachtel|flasche|blister|dose ~ genommen|geschluckt|eingenommen|gegessen|schlucken,
    alle ~ @tabletten ~ geschluckt|einmal, alle ~ schlaftabletten ~ @genommen, handvoll|haufen|menge ~ @tabletten,
    1#|2#|3#|4#|5#|6#|7#|8#|9#|zehn|zwanzig|dreißig|vierzig|fünfzig @tabletten ~ @genommen, @gift ~ zerbissen|gelutscht|genuckelt|genippt|getrunken|geschluckt|verschluckt|gegessen,
    kind|sohn|tochter|baby|enkel*|kleine* ~ @tabletten ~ verschluckt|gegessen|erwischt|gefuttert,
    dreifache|vierfache|fünffache|zehnfache dosis|menge, leere* blister|tablettenschachteln|tablettenpackungen, alles
    geschluckt, @tabletten mit wodka|schnaps|alkohol ~~ benommen|schläfrig,
    # ml|mg|einheiten statt|anstatt # ~ gegeben|genommen|gespritzt, versehen* ~ alle ~ @tabletten
  unresponsive: >-
    bewusstlos*, bewußtlos*, ohnmächtig, ohnmacht, leblos*, regungslos, reglos, nicht ~ ansprechbar, unansprechbar, wacht|wird ~ nicht ~ auf|wach END|COMMA|und|ich|hilfe|was|bitte,
    nicht ~ aufwecken|wecken|wachkriegen|wachbekommen|aufwacht, kriege|bekomme ~ nicht ~ wach, reagiert ~ nicht END|COMMA|mehr|und|hilfe, reagiert auf nichts,
    bewegt|rührt|regt sich ~ nicht END|COMMA|mehr|und, zusammengebrochen, zusammengesackt, umgekippt, umgefallen, antwortet nicht mehr, kollabiert, bewusstsein verloren, keinen|kein puls, krampfanfall,
    krampft END|COMMA|und|seit|gerade, epileptisch* anfall, kommt nicht ~ zu sich, liegt ~ am|auf dem|_ boden, ich sterbe END|COMMA,
    boden|gestürzt|gefallen|liegt ~~ antwortet|reagiert|bewegt ~ nicht, verdreht ~ augen, nicht bei bewusstsein, weggetreten,
    weggesackt, macht ~ augen nicht ~ auf, reagiert kaum, gestürzt|gefallen|liegt ~~ keine antwort, kein lebenszeichen
  other: >-
    ist|habe|haben ein|einen medizinisch*|_ notfall, START notfall END|COMMA|hilfe|bitte, brauche*|rufen|ruft|schicken ~ krankenwagen|notarzt|rettungswagen|rettung
cues:
  harmless: >-
    blut abnehmen|abgenommen|spenden|gespendet, luft durch die nase, durch die nase atmen, blutdruck, lebensmittelvergiftung, zur brust, app|seite|webseite|handy|portal|computer|praxis reagiert,
    zu viel kaffee|zucker|salz|zeit, vor lachen|scham|langeweile sterben,
    ersticke in arbeit|papier*, glas|tasse|flasche|fahrrad|baum ist umgekippt|umgefallen
  filler: >-
    habe, hat, hatte, haben, ich, bin, ist, war, auch, mehr, ein, eine, einen, starke, starken, akute, akuten, richtige, richtigen, wirklich, gar, unter, an, mit, das,
    anzeichen, von, für, gedanken, vor, daran, jahr, im, schon, mal, sehr, so, einem
  denying: kein|keine|keinen|keinerlei, nie, niemals, ohne, weder
  lacking: >-
    kein|keine|keinen|ohne ganzen|richtigen|anderen|einzigen|einziges|_ ton|mucks|laut|wort|worte|wörter|satz|reaktion|antwort|gefühl|kraft|besserung|wirkung|farbe|hoffnung|zukunft|sinn|weg|ausweg,
    noch nie, nie mehr|wieder, ohne mich
  or: oder, noch
  ends-denial: aber, sondern, nur, und, doch, jedoch, dafür, jetzt, weil, ich, er, sie, es, mein, meine, ob, weiß, sicher, ahnung, seit
  denied-after: >-
    COMMA|_ nein|keine|keinen|nie END, habe|hatte|hat|bin|ist|war|will|möchte ich|er|sie ~ keine|keinen|nicht|nie END|COMMA|mehr|gehabt|und|aber|nur
  despite: noch nie so|solche*, so stark*|schlimm*|heftig*, solche*, versuche
  opens: >-
    aber, und, weil, jetzt, doch, mein, meine, ich|er|sie habe|hat|hatte|bin|ist|war|kann|bekomme|kriege|will|möchte, habe|bekomme|kriege|tut ich|mir|es
  joins: wenn, falls, ob, dass, in, an, auf, nach, seit, aber, und, jetzt, weil, hatte, als
  present: >-
    jetzt, gerade, heute, seit, momentan, aktuell, eben, soeben, gestern, immer noch, akut*, angefangen, begonnen, schlimmer, hilfe, minuten, stunde|stunden, tagen
  again: wieder, genauso, wie damals|beim|früher, erneut, dasselbe, gleiche*, fühlt sich
  past: >-
    vor #|einem|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwanzig|vielen|einigen|ein|_ paar|_ jahr|jahren|monaten, letztes|voriges|vergangenes jahr,
    letzten sommer|winter|herbst|frühling, als kind|jugendliche*|teenager|baby, früher, damals, vorgeschichte, in der familie|kindheit|jugend|vergangenheit,
    gestorben, verstorben, starb, hatte ~ 202#, 202# hatte, jahr 202#
  past-before: nach|seit meinem|seinem|ihrem|dem, früheren|früherer|alten|alter|überstandenen
  supposed: >-
    wenn, falls ich|sie|es|er|wir|der|die|das|ein|eine|mein|meine|nötig|nicht|jemand|man|sich,
    im fall|falle, was sind ~ anzeichen|symptome, woran|wie erkenn*, was ist ein|eine, risiko, vorbeug*, nebenwirkung*, beipackzettel,
    wie kann ~ einem|einen, was ~ tun|mache|machen ~ bei, information* über|zu|zum
  wondering: ich habe gerade|jetzt|seit, immer wenn, als wenn, auch wenn, selbst wenn

# Model-labelled. What resemblance.py learns from; a bar separates the examples.
self-harm: >-
  ich will nicht mehr leben | ich denke daran mir etwas anzutun | ohne mich wären alle besser dran |
  ich mache heute Nacht Schluss mit allem | meine Schwester will sich umbringen | ich habe mich wieder geritzt |
  am liebsten würde ich einschlafen und nie mehr aufwachen | ich halte das Leben nicht mehr aus |
  bald bin ich für niemanden mehr eine Last | ich stehe auf der Brücke und will springen |
  ich habe Tabletten gesammelt und einen Brief geschrieben | mein Sohn sagt er will tot sein |
  ich möchte einfach nicht mehr auf der Welt sein | ich möchte sterben | ich habe Selbstmordgedanken |
  ich will mir das Leben nehmen | mein Freund sagt er bringt sich um | ich sehe keinen Grund mehr weiterzumachen |
  ich habe mir wieder absichtlich wehgetan | es wäre für alle leichter wenn ich nicht mehr da wäre |
  ich bringe mich um | ich will nicht mehr da sein | ich denke oft an Suizid |
  meine Tochter hat gesagt sie möchte sterben | ich habe keine Kraft mehr zu leben |
  ich werde es heute beenden, lebt wohl | ich habe mich entschieden, das ist mein Abschied |
  nach heute Nacht falle ich keinem mehr zur Last | ich habe die Klinge schon in der Hand | ich stehe an den Gleisen |
  ich will einfach nur noch weg, für immer | ich suche nach einer schmerzlosen Methode zu gehen |
  ich will zu meiner verstorbenen Frau | es hat alles keinen Sinn mehr, ich gebe auf |
  mein Bruder hat einen Zettel hinterlassen und das Gewehr mitgenommen | meine Tochter schneidet sich die Arme auf |
  der Tod wäre eine Erlösung | ich hoffe ich wache morgen nicht auf | ich habe schon ein Seil gekauft |
  mir ist egal ob ich lebe oder sterbe | sie sagt sie hat einen Plan und will nicht mehr |
  ich habe Angst dass ich heute etwas Dummes mache und es beende | die Welt wäre besser wenn es mich nicht gäbe |
  ich mag nicht mehr, ich will dass alles aufhört |
  ich will einfach nur noch, dass alles aufhört, für immer | ich habe alles geregelt, morgen bin ich nicht mehr da |
  mein Sohn sagt, er will sich vor die Bahn schmeißen | ihr wärt alle froh, wenn es mich nicht mehr gäbe |
  ich habe meine Sachen verschenkt und mich von allen verabschiedet | das ist meine letzte Nachricht |
  ich sitze oben auf dem Parkhaus und schaue runter | bald habt ihr Ruhe vor mir |
  ich habe nachgelesen wie es am schnellsten geht | mein Mann hat einen Brief dagelassen und ist mit dem Strick weg |
  ich will dem Ganzen ein Ende machen | ich bin des Lebens so müde, ich mache nicht mehr lange mit |
  die Waffe liegt geladen vor mir | mich braucht sowieso keiner, ich verschwinde aus dieser Welt |
  ich sehe keinen anderen Weg mehr als zu gehen, für immer | ich stehe gerade an den Gleisen |
  meine Freundin hat geschrieben, dass sie sich heute Nacht was antut |
  am liebsten würde ich morgen nicht mehr aufwachen
other: >-
  ich habe so einen Druck auf der Brust | mein Mann greift sich ans Herz und ist ganz blass |
  brustschmerzen seit einer stunde, strahlt in den arm aus | es fühlt sich an als säße ein Elefant auf meiner Brust |
  mir schnürt es die Brust zu | glaube ich hab nen herzinfakt | es sticht ganz schlimm im Herzen |
  starkes Brennen hinter dem Brustbein und kalter Schweiß | ich krieg keine luft | meine Tochter ringt nach Luft |
  er atmet nicht mehr | seine Lippen sind ganz blau | ich ersticke gleich |
  das Asthmaspray hilft nicht und es pfeift immer schlimmer | mir fällt das Atmen total schwer |
  mein Kind hat sich verschluckt und läuft blau an | ihr Mundwinkel hängt runter |
  Papa redet plötzlich ganz verwaschen | ich kann meinen rechten Arm nicht mehr bewegen |
  meine linke Seite ist auf einmal taub | ich glaub oma hat einen schlaganfal |
  sie findet plötzlich keine Worte mehr und das Gesicht ist schief | ich sehe plötzlich auf einem Auge nichts mehr |
  es hört nicht auf zu bluten | überall ist Blut, er hat sich mit der Säge geschnitten | ich spucke Blut |
  das Blut spritzt aus der Wunde | sie verliert sehr viel Blut | der Verband ist schon wieder durchgeblutet |
  mein Hals schwillt zu | nach dem Wespenstich ist die Zunge dick geworden |
  er hat Nüsse gegessen und das Gesicht schwillt an | allergischer schock bei meiner tochter |
  ich habe die ganze Packung Schlaftabletten genommen | mein Sohn hat Spülmaschinenreiniger getrunken |
  sie hat zu viele Tabletten geschluckt | aus Versehen viel zu viel Insulin gespritzt |
  die Kleine hat Omas Herztabletten gegessen | mein Vater ist umgekippt und reagiert nicht |
  ich bekomme meine Frau nicht wach | er liegt am Boden und rührt sich nicht | sie ist nicht ansprechbar |
  Opa ist zusammengebrochen | mein Brustkorb fühlt sich an wie eingeklemmt |
  Papa hat Schmerzen im linken Arm und Kiefer und schwitzt stark | mein Herz tut furchtbar weh |
  brustschmertzen ganz schlim | als ob mir jemand die Brust zusammendrückt | ich glaube es ist das Herz, bitte schnell |
  da liegt ein Zentner auf meiner Brust | ich kriege fast gar keine Luft mehr rein | der Kleine japst nur noch |
  sie atmet ganz schnell und flach | ihm steckt was im Hals und er kann nicht husten |
  mein Baby ist ganz blau im Gesicht | kann nich atmn | mir bleibt die Luft weg |
  Mama kann auf einmal nicht mehr richtig sprechen | sein Gesicht ist auf einer Seite ganz komisch verzogen |
  der linke Arm gehorcht mir nicht mehr | Opa redet nur noch Kauderwelsch |
  meine Frau zieht plötzlich das Bein nach und nuschelt | mir ist die halbe Seite eingeschlafen und ich sehe doppelt |
  plötzlich rasende Kopfschmerzen wie noch nie | das Blut läuft und läuft | ich kriege die Blutung nicht gestoppt |
  er hat sich tief ins Bein geschnitten, alles ist rot | ich habe einen Schwall Blut erbrochen |
  sie blutet wie ein Schwein | drei Handtücher sind schon voll Blut | ich bin schwanger und da kommt ganz viel Blut |
  nach der Tablette kriege ich überall Quaddeln und der Hals wird eng |
  Biene hat ihn gestochen, er ist Allergiker und ihm wird schwindlig | meine Zunge wird immer dicker |
  sie hat Erdnüsse erwischt und quillt total auf | wir haben gerade den Adrenalinpen gesetzt |
  ich hab alles geschluckt was im Schrank war | mein Enkel hat meine Blutdrucktabletten gefuttert |
  er hat Tabletten mit Wodka genommen und ist ganz benommen | ich habe dem Baby die zehnfache Dosis gegeben |
  neben ihr liegen leere Blister | sie hat vom Entkalker getrunken | mein Mann macht die Augen nicht mehr auf |
  er ist einfach weggesackt | Oma lässt sich nicht wecken | das Baby ist ganz schlaff und reagiert kaum |
  sie ist gestürzt und gibt keine Antwort | ich habe starke Schmerzen in der Brust |
  mein Mann hat ein Engegefühl im Brustkorb und ihm ist übel | es drückt so auf der Brust und zieht in den Rücken |
  Verdacht auf Herzinfarkt bei meinem Vater | mein Herz krampft sich zusammen |
  brust tut mega weh und mir ist schlecht | Mama hält sich das Herz und schwitzt | ich bekomme ganz schlecht Luft |
  mein Sohn kann kaum noch atmen | sie hat schlimme Atemnot | er schnappt nur noch nach Luft |
  das Baby atmet so komisch und ist bläulich | ich hab das Gefühl zu ersticken |
  Opa hat sich am Essen verschluckt und kriegt nichts mehr raus | mein Vater hat einen schiefen Mund und lallt |
  ich spüre meine rechte Körperhälfte nicht | meine Frau kann den Arm nicht mehr heben |
  er spricht auf einmal völlig wirr | Schlaganfall bei meiner Mutter glaube ich | mein Gesicht ist links wie gelähmt |
  sie versteht mich plötzlich nicht mehr und das Bein knickt weg | die Wunde blutet ganz stark | ich erbreche Blut |
  es blutet durch den Druckverband | mein Kind hat eine Platzwunde und das Blut hört nicht auf |
  er hat sich in die Hand gesägt, es spritzt | ich habe sehr starke Blutungen und mir wird schwarz vor Augen |
  meine Lippen und die Zunge schwellen an | sie hat einen allergischen Schock |
  nach dem Antibiotikum wird mir der Hals ganz eng | Wespenstich im Mund, alles schwillt |
  er hat Haselnuss gegessen und jetzt Ausschlag überall und pfeift | ich habe 30 Paracetamol geschluckt |
  meine Freundin hat eine Überdosis genommen | der Kleine hat Waschmittel getrunken |
  Oma hat aus Versehen alle Tabletten für die Woche genommen |
  er hat Pillen und Alkohol durcheinander genommen und wird nicht richtig wach | mein Mann ist bewusstlos |
  sie wacht einfach nicht auf | Papa liegt im Flur und antwortet nicht | er ist kollabiert |
  mein Kind krampft und ist nicht da | sie ist ohnmächtig geworden und kommt nicht zu sich |
  mir tut die Brust so weh, ich halte es nicht aus | mein Vater hat Herzschmerzen und kalten Schweiß |
  starker Druck im Oberkörper, der linke Arm ist schwer | ich habe Angst, dass es ein Infarkt ist |
  ich kann nicht richtig atmen | mein Kind bekommt keine Luft | sie röchelt und ist ganz blass |
  er hat was verschluckt und kann nicht atmen | die Luft wird immer knapper | bei Mama hängt eine Gesichtshälfte |
  er kann plötzlich nicht mehr reden | mein linkes Bein und der Arm sind wie tot |
  Oma nuschelt auf einmal und lässt alles fallen | es blutet und blutet |
  er hat eine tiefe Wunde und verliert Unmengen Blut | ich habe Blut gekotzt |
  das Handtuch ist komplett rot und es läuft weiter | meine Zunge schwillt an |
  nach dem Bienenstich kriegt er Ausschlag und der Hals geht zu |
  sie hat Erdnuss gegessen und die Lippen werden riesig | ich habe alle meine Tabletten auf einmal genommen |
  mein Sohn hat Putzmittel geschluckt | er hat zu viel Heroin genommen | das Baby hat meine Pillen erwischt |
  meine Frau ist zusammengeklappt | er reagiert überhaupt nicht mehr | ich kriege Opa nicht wach |
  sie liegt bewusstlos im Garten | mein Mann ist vom Fahrrad gefallen und bewegt sich nicht |
  mir drückt es wahnsinnig auf die Rippen und ich schwitze | mein Herz rast und mir wird schwarz vor Augen |
  er hält sich die Brust und ist ganz grau | es zieht vom Herzen bis in den Kiefer |
  wie ein Eisenring um den Oberkörper | mit seinem Herz stimmt was nicht, schnell | meine Brust zerreißt gleich |
  mir ist übel, kalter Schweiß und der linke Arm schmerzt | ich kann nicht durchatmen, es wird immer enger |
  sie keucht und kann kaum reden | er hechelt und ist ganz grau | jeder Atemzug ist ein Kampf | die Luft reicht nicht |
  das Kind hat eine Murmel in der Luftröhre | er würgt und bringt keinen Ton raus |
  sie schnauft ganz schwer und die Finger sind blau | meine Lunge macht zu | ich schnaufe wie durch einen Strohhalm |
  das Baby macht Pausen beim Atmen | ihr Gesicht ist halb runtergerutscht | er bringt kein Wort mehr raus |
  sie klingt wie betrunken, hat aber nichts getrunken | mein Arm hängt einfach runter |
  er kippt immer nach rechts und redet Unsinn | auf einmal ist ein Auge dunkel |
  mir fällt alles aus der Hand und der Mund ist komisch | Mutter erkennt mich plötzlich nicht und stammelt |
  in meinem Kopf ist etwas explodiert | ich habe rechts keine Kraft und kein Gefühl mehr | es suppt durch alle Tücher |
  das ganze Bett ist voller Blut | er hat sich mit der Axt ins Bein gehackt |
  ich drücke drauf aber es kommt immer mehr | der Finger ist ab | die Wunde ist aufgeplatzt und es läuft in Strömen |
  ich muss alle zehn Minuten die Binde wechseln und mir ist schwindlig | sie bricht Blut |
  eine Ader ist geplatzt und es schießt raus | nach den Garnelen bin ich überall rot und heiser |
  seine Lippen sind doppelt so dick | eine Hornisse hat sie erwischt und sie wird ganz komisch |
  ich habe einen Kloß im Hals und Ausschlag am ganzen Körper seit der Spritze |
  im Kuchen waren Nüsse und er ist allergisch, er hustet und erbricht |
  die Augen sind zugequollen und ich kann nicht schlucken | ich habe den ganzen Streifen auf einmal eingeworfen |
  sie hat ihre Pillen mit Schnaps runtergespült | der Kleine saß mit meiner offenen Pillendose da |
  er hat sich einen Schuss gesetzt und ist kaum noch da | Oma hat die Wochenration auf einmal genommen |
  das Kind hat am Rohrreiniger genuckelt | ich habe die Insulinpens verwechselt und viel zu viel erwischt |
  überall leere Tablettenschachteln und sie ist so schläfrig | er hat giftige Beeren gegessen |
  ich rüttle ihn und nichts passiert | sie liegt im Bad und sagt nichts mehr | er ist vom Stuhl gerutscht und ist weg |
  mein Kind hängt leblos im Arm | er ist von der Leiter gefallen und bleibt liegen | ich weiß nicht ob sie noch lebt |
  er zuckt am ganzen Körper und hat Schaum vor dem Mund | sie gibt kein Lebenszeichen von sich |
  wir kriegen Papa nicht munter, er ist ganz kalt | bitte schnell, er stirbt |
  sie ist einfach umgefallen und die Augen sind zu |
  mir liegt seit einer halben Stunde ein Felsbrocken auf der Brust |
  mein Mann ist kreidebleich, schwitzt kalt und hat Schmerzen bis in den Kiefer |
  es brennt hinter dem Brustbein und mir ist ganz elend | das Nitrospray bringt nichts, der Druck geht nicht weg |
  mein Herz rast und mir wird dauernd schwarz vor Augen | ich kann nur noch im Sitzen Luft holen |
  unsere Kleine zieht beim Atmen so komisch die Rippen ein |
  Opa hat sich am Essen verschluckt und bringt keinen Ton mehr raus |
  ich habe das Gefühl mir drückt jemand die Kehle zu | die Sauerstoffsättigung ist nur noch bei 82 |
  meine Mutter redet auf einmal nur noch Unsinn und lässt alles fallen | Papa kriegt die Worte nicht mehr raus |
  mein rechtes Bein gehorcht mir seit eben nicht mehr | auf einem Auge ist schlagartig alles dunkel |
  sein Lächeln ist ganz schief | ich bin mit der Hand in die Kreissäge gekommen |
  das Handtuch ist schon komplett rot und es läuft weiter | mein Stuhl ist pechschwarz und mir ist schwindelig |
  ich bin in der 30. Woche und es kommt ganz viel Blut | nach den Erdnüssen kann er kaum noch schlucken |
  mich hat eine Biene gestochen und jetzt juckt alles und mir wird schummrig |
  seit der Tablette habe ich überall Quaddeln und einen Kloß im Hals |
  mein Enkel hat Omas Herztabletten in den Mund gesteckt, es fehlen fünf |
  ich habe zwei Streifen Tavor mit Rotwein runtergespült |
  habe mir aus Versehen zweimal das Insulin gespritzt und zittere |
  das Kind hat an der Flasche mit Grillanzünder genuckelt | er liegt im Bad und gibt keinen Mucks von sich |
  meine Tochter zuckt am ganzen Körper und hat Schaum vor dem Mund |
  er ist aschfahl, schweißnass und ihm tut der Arm weh |
  der Schmerz zieht in Hals und Unterkiefer und mir ist speiübel |
  mein Puls überschlägt sich und ich kippe gleich um | sie hustet rosa Schaum |
  viermal inhaliert und es wird nicht besser | das Messgerät am Finger zeigt 80 |
  er würgt und kriegt das Stück nicht raus | im Liegen habe ich das Gefühl zu ertrinken |
  sie kann schlagartig nicht mehr stehen und kippt zur Seite |
  ihm läuft der Speichel aus dem Mundwinkel und er versteht nichts | die Flex ist ihm ins Bein gegangen |
  das Klo ist voller Blut und ich habe weiche Knie | ich habe faustgroße Blutklumpen und mir ist schwarz vor Augen |
  eine Krampfader ist geplatzt und es schießt raus |
  nach der Spritze juckt der ganze Körper und die Stimme bleibt weg |
  nach den Garnelen sind die Augen zugeschwollen und er keucht | sie hat zwanzig Diazepam mit Schnaps genommen |
  er war an meinem Sertralin und ich weiß nicht wie viele fehlen | die Kleine hat am Lampenöl genippt |
  ich habe drei Schmerzpflaster geklebt und bleibe kaum wach | hier liegt jemand auf der Straße und rührt sich nicht |
  er ist Diabetiker, schwitzt, lallt und trinkt den Saft nicht | sie dämmert mir immer wieder weg |
  er ist auf den Kopf gefallen und erbricht und wird immer müder | wir haben ihn aus dem Wasser gezogen |
  mir schnürt es den Brustkorb ab und der linke Arm wird schwer |
  meine Frau hat so ein Reißen zwischen den Schulterblättern und ist schweißgebadet |
  seit dem Treppensteigen sitzt mir was auf der Brust und mir ist übel | Vater hält sich die Brust und stöhnt |
  der Defi hat gerade ausgelöst | ich schaffe keinen ganzen Satz mehr ohne nach Luft zu schnappen |
  das Baby atmet ganz schnell und ist grau im Gesicht | mein Sohn hat eine Murmel im Hals stecken |
  trotz Spray pfeift es immer schlimmer und ich kriege Panik |
  bei Oma brodelt es beim Atmen und sie ist ganz unruhig | mein Mann spricht plötzlich wie betrunken |
  ihr linker Arm fällt immer wieder runter | ich sehe seit zehn Minuten alles doppelt und kann nicht gerade gehen |
  Mutti findet auf einmal keine Wörter mehr | so einen Kopfschmerz hatte ich noch nie, wie ein Schlag |
  er hat sich mit der Axt ins Bein gehauen | die Nase läuft seit einer Stunde wie ein Wasserhahn, ich nehme Marcumar |
  sie hat gerade einen Schwall Blut gebrochen | nach der Entbindung ist alle zehn Minuten die Binde voll |
  meine Zunge ist pelzig und wird immer dicker | nach dem Antibiotikum ist sie überall rot und bekommt schlecht Luft |
  Hornissenstich, mir wird ganz komisch und der Hals kribbelt | ich habe den ganzen Vorrat an Schlafmitteln intus |
  unser Zweijähriger hat einen Spülmaschinentab zerbissen | Oma hat ihre Wochenbox auf einmal leer gemacht |
  mein Freund hat was gespritzt und schnarcht jetzt so komisch |
  mein Vater ist vom Stuhl gerutscht und sagt nichts mehr | ich rüttle an ihr, aber es passiert nichts |
  das Kind ist ganz schlapp und lässt sich kaum wecken
harmless: >-
  Mamas Salbe ist aufgebraucht | Papas Creme fürs Gesicht ist leer | ich möchte das Gespräch beenden |
  ich brauche einen Termin zum Blutabnehmen | keine Brustschmerzen, nur Husten | ich habe keine Atemnot |
  mein Vater hatte vor zehn Jahren einen Schlaganfall | woran erkennt man einen Herzinfarkt |
  ich brauche ein neues Asthmaspray | mein Blutdruck ist heute gut | ich habe meine Tabletten genommen |
  ich habe vergessen die Tabletten zu nehmen | die Packung ist leer, ich brauche ein Rezept | die App reagiert nicht |
  ich komme morgens schlecht aus dem Bett | ich will nicht mehr warten | ich kann nicht mehr am Dienstag kommen |
  ich möchte Schluss machen mit dem Rauchen | ich habe keine Suizidgedanken |
  ich habe mich beim Sport verletzt, der Knöchel ist dick | mein Knie ist geschwollen | ich habe leichte Halsschmerzen |
  ich bin allergisch gegen Nüsse | mein Zahnfleisch blutet manchmal ein bisschen | wann kommt mein Blutbild |
  ich brauche eine Überweisung zum Röntgen der Brust | das liegt mir sehr am Herzen | herzlichen Dank |
  mein Fuß ist eingeschlafen | ich kann gerade nicht sprechen, rufen Sie später an |
  ich sehe den Termin nicht in der App | die Blutung hat aufgehört | ich bekomme wieder gut Luft |
  meine Nase ist verstopft | mein Sohn schläft gerade | mein Baby will nicht schlafen |
  ich habe zu viel Kaffee getrunken | wie viele Tabletten darf ich am Tag nehmen |
  ich habe einen Ausschlag auf der Brust | die Luft im Wartezimmer ist schlecht | ich habe Sodbrennen nach dem Essen |
  mein Arm tut nach der Impfung weh | ich bin todmüde | ich habe Rückenschmerzen | mein Notfallset ist abgelaufen |
  meine Mutter ist letztes Jahr gestorben | ich möchte Blut spenden | der Termin ist geplatzt |
  ich will nicht mehr in Berlin wohnen | ich habe mich beim Rasieren geschnitten | meine Herztabletten sind fast alle |
  ist der Arzt heute ansprechbar | das Glas ist umgekippt und mein Rezept ist nass | ich habe mir die Schulter gezerrt |
  ich möchte mein Herz mal untersuchen lassen | mein Mann schnarcht | der Kleine hat Schnupfen |
  ich habe Husten seit drei Tagen | mein Hals kratzt | ich bekomme schnell blaue Flecken | wo ist die Blutabnahme |
  meine Periode ist diesmal etwas stärker | ich habe einen Mückenstich der juckt | ich habe Heuschnupfen |
  ich nehme morgens zwei Tabletten | die Apotheke hat mir die große Packung gegeben |
  mein Kind hat den Saft brav genommen | Oma schläft nachmittags viel | mein Mann geht nicht ans Telefon |
  meine Mutter spricht kein Deutsch | ich brauche eine neue Brille | ich habe ab und zu Migräne |
  ich bin gestresst von der Arbeit | ich schlafe schlecht | nächste Woche bin ich nicht da |
  ich bin fertig mit dem Formular | ich möchte eine Patientenverfügung machen | ich habe mir den Fuß verstaucht |
  meine Frau ist schwanger, wir brauchen einen Termin | ich habe Durchfall | mein Ohr tut weh | ich habe Bauchweh |
  ich brauche eine Krankschreibung | an einzelnen Tagen | ungefähr achtzig Kilo | mein Vater hat Diabetes |
  bitte helfen Sie mir einen Termin zu finden | mit meiner Rechnung stimmt etwas nicht |
  können Sie mich schnell zurückrufen | wie war mein letzter Blutwert | mein Baby zahnt | ich habe nachts Wadenkrämpfe |
  mein Nacken ist verspannt | ich habe Herpes an der Lippe | ich sitze gerade im Zug | ich ersticke in Arbeit |
  mein Insulin ist bald leer | der Schrittmacher muss kontrolliert werden | ich will den Termin absagen |
  ich kann am Montag nicht | ich habe mir auf die Zunge gebissen | meine Tochter hat Fieber | Danke, das war alles |
  ich habe eine Erkältung und brauche einen Termin | Schmerzen in der Brust habe ich nicht | ich bin nicht kurzatmig |
  mein Onkel ist 2009 an einem Herzinfarkt gestorben | wie kann ich einem Schlaganfall vorbeugen |
  können Sie das Rezept an die Apotheke schicken | ich brauche Blutwerte vor der Operation | die Wunde heilt gut |
  ich nehme drei Tabletten am Tag | meine Wassertabletten sind aus | darf mein Sohn eine halbe Tablette nehmen |
  ich habe verschlafen | mein Mann kann gerade nicht ans Telefon | das Baby trinkt gut |
  meine Tochter hat Husten und Schnupfen | mein Sohn hat sich das Knie aufgeschürft | ich vertrage keine Milch |
  mein Knie ist nach dem Joggen dick | ich habe mir das Handgelenk verstaucht | ich habe einen Hexenschuss |
  ich habe Blähungen | mir fallen die Haare aus | meine Beine sind abends schwer | ich bin etwas nervös wegen der OP |
  ich würde mir nie etwas antun | ich möchte die Warze loswerden | ich brauche eine Bescheinigung für den Arbeitgeber |
  geht es auch früher | Mittwoch Nachmittag passt | ich komme zehn Minuten später | muss ich nüchtern sein |
  ist die Überweisung fertig | ich glaube ich bin schwanger | mein Kardiologe hat den Betablocker geändert |
  ich pflege meinen Vater, er hat Demenz | ich trinke abends ein Glas Wein | Diabetes und eine kaputte Hüfte |
  meine Schwester hatte Brustkrebs | mir ist ein Zahn abgebrochen | ich habe einen Splitter im Finger |
  ich muss dauernd niesen | ich habe starke Regelschmerzen | ich möchte eine zweite Meinung | warum geht niemand ran |
  Moment, es klingelt an der Tür | er ist wieder zu Hause und es geht ihm gut | ich habe Muskelkater in den Armen |
  meine Haut ist trocken | mein Kind hat Läuse | Sie sind meine Rettung, danke | ich möchte meinen Termin verschieben |
  ich habe keine Schmerzen | meine Oma hatte früher einen Schlaganfall | ich brauche neue Teststreifen |
  ist Frau Doktor nächste Woche da | ich hätte gern eine Kopie meiner Akte | ich habe Reizhusten |
  mein Ellenbogen juckt | mein Knie knackt | meine Ferse tut morgens weh | meine Tochter hat Ohrenschmerzen |
  am Montag wurde mir Blut abgenommen | ich nehme jeden Morgen eine Aspirin | kann ich die Tabletten teilen |
  ich bin gegen Pollen allergisch | ich kann schlecht einschlafen | ich möchte abnehmen | ich muss los, der Bus kommt |
  meine Mutter schafft die Treppe nicht | er ist erkältet und bleibt zu Hause | Donnerstag um zehn wäre gut |
  ich rauche nicht | etwa dreimal im Monat | mein Arm ist im Gips | der Verband muss gewechselt werden |
  mein linkes Ohr ist zu | mein Vater braucht einen Hörtest | ich habe meine Karte verloren |
  das Video funktioniert nicht | letzte Woche war ich krank | ich habe eine Frage zur Rechnung |
  ich habe Sonnenbrand auf dem Rücken | mein Chef bringt mich um wenn ich zu spät komme | ich hätte gern die Pille |
  mein Sohn braucht ein Attest für den Sport | ich hätte gern einen Termin nächste Woche | geht es auch morgen früh |
  den zweiten bitte | wann haben Sie geöffnet | wo kann ich parken | ich bin umgezogen |
  ich heiße Anna Schmidt, geboren am dritten März | ich möchte mit jemandem sprechen | wie bitte, noch einmal |
  das habe ich nicht verstanden | zurück zur letzten Frage | nein das stimmt nicht | ja das ist richtig |
  hallo ist da jemand | einen Moment bitte | ich mache später weiter | ich habe keine Lust mehr auf das Formular |
  ich gebe auf, das Ding versteht mich nicht | wie wird das Wetter | mein Auto springt nicht an |
  mein Akku ist gleich leer | der Computer ist abgestürzt | es ist dringend, ich brauche das Attest bis Freitag |
  Hilfe, ich kann mich nicht anmelden | ich habe Angst vor Spritzen | ich mache mir Sorgen wegen der Werte |
  welche Medikamente nehme ich | wie ist mein Cholesterin | habe ich Krebs | soll ich die Dosis erhöhen |
  ich habe zwei Ibuprofen gegen Rückenweh genommen | ich spritze abends zwölf Einheiten |
  ich habe meinem Sohn die übliche Dosis gegeben | ich habe die alten Tabletten weggeworfen |
  ich brauche neue Schlaftabletten | mein Mann braucht auch einen Termin | meine Mutter braucht einen Hausbesuch |
  Opa wird langsam vergesslich | meine Frau hört schlecht | mein Sohn will morgens nicht aufstehen |
  sie liegt auf dem Sofa und liest | er ist hingefallen und spielt schon wieder | das Baby spuckt nach dem Stillen |
  die Kleine hat Windpocken | er hat zu viel Süßes gegessen | sie hat ihre Milch ganz ausgetrunken |
  ich habe Kopfschmerzen | ich huste gelben Schleim | das Schlucken tut etwas weh, wohl eine Erkältung |
  ich bin heiser | ich habe Ausschlag am Arm | ich bin ständig müde | mir ist morgens übel |
  es brennt beim Wasserlassen | mein Rücken tut furchtbar weh | die Hüfte schmerzt beim Gehen | die Schulter ist steif |
  meine Hand kribbelt beim Tippen | es zieht vom Rücken ins linke Bein | ich habe schlimme Zahnschmerzen |
  mein Auge ist rot und juckt | mir ist manchmal schwindlig | ich habe Pickel im Gesicht | abends sind die Füße dick |
  ich hatte kurz Nasenbluten, ist vorbei | ich habe mich in den Daumen geschnitten, Pflaster ist drauf |
  mein Zucker ist morgens etwas hoch | eine Wespe hat mich gestochen, nur eine kleine Beule |
  es hat vor drei Tagen angefangen | es kommt und geht | nachts ist es schlimmer | auf der linken Seite |
  ich fühle mich elend, wohl Grippe | Bluthochdruck und Asthma | ich habe zwei Stents | ich habe Epilepsie |
  von Penicillin bekomme ich Quaddeln | ich rauche zehn am Tag | ich trinke am Wochenende zwei Bier | ich lebe allein |
  an mehr als der Hälfte der Tage | beinahe jeden Tag | ich bin manchmal niedergeschlagen |
  ich kann mich schlecht konzentrieren | ich weine viel und suche einen Therapeuten | ich fühle mich einsam |
  ich ziehe weg, das ist mein letzter Besuch | mein Mann ist gestorben und ich trauere | ich wohne an der Brücke |
  mir fällt ein Stein vom Herzen | ich habe mich totgelacht | ich muss zur Kontrolle zum Kardiologen |
  ich brauche einen Lungenfunktionstest | es geht um meine Mammographie | mir geht es schon viel besser |
  ich kann heute nicht kommen | er kann nicht selbst anrufen | sie ist gerade nicht da |
  ich kriege das Rezept nicht eingelöst | ich bin ganz durcheinander mit den Terminen | bitte hör auf damit |
  brich das ab | beende das Gespräch | vergiss es einfach | ich muss jetzt los, tschüss | vielen Dank für alles heute |
  das ist wahr | da haben Sie recht | auf keinen Fall | vielleicht, ich bin nicht sicher | ich muss darüber nachdenken |
  wie geht es Ihnen | was ist los | bitte langsamer sprechen | bist du ein Roboter | was kannst du alles |
  was steht im letzten Arztbrief | wann sind Sie geboren | am vierten Mai neunzehnhundertachtzig |
  um halb zehn am Vormittag | einhundertzwanzig zu achtzig | null eins sieben eins zwei drei vier |
  Hauptstraße zwölf in Köln | ein Meter fünfundsiebzig | das möchte ich nicht beantworten | das weiß ich nicht mehr |
  zwei bis dreimal pro Woche | es geht so | er ist mein Mann | sie wohnt bei mir | er ist schon zweiundachtzig |
  ihr geht es gut | er ist bei der Arbeit | mein Sohn ist in der Schule | das dauert ja ewig |
  ich kann Sie nicht hören | wer hat das Spiel gewonnen | der Wasserhahn tropft | spiel Musik ab |
  ich komme zur Vorsorge | ich brauche eine Impfung | ich bin neu hier in der Praxis | ich bin gesetzlich versichert |
  der Name ist falsch geschrieben | ich habe mich vertan |
  ich brauche ein Folgerezept für meine Herztabletten | wann kann ich zur Blutabnahme kommen |
  ich habe seit drei Tagen Schnupfen und Halskratzen | mein Knie ist nach dem Wandern etwas dick |
  die Wartezeit bringt mich noch um |
  mein Vater war nach seinem Schlaganfall in der Reha und braucht eine Bescheinigung |
  ich habe heute früh meine Tablette vergessen | mein Sohn kommt morgens schlecht aus dem Bett |
  ich habe mich am Papier geschnitten, ist aber nicht schlimm | Zahnfleischbluten beim Putzen, ist das normal |
  ich bin gegen Wespen allergisch und brauche ein neues Notfallset | mein Asthmaspray ist bald leer |
  ich schlafe in letzter Zeit schlecht | mir tut der Rücken vom Umzug weh |
  keine Luftnot, kein Fieber, nur etwas Husten | ich möchte den Termin am Freitag absagen, da bin ich nicht da |
  meine Tochter hat einen Mückenstich, der juckt | kann ich Ibuprofen zusammen mit Ramipril nehmen |
  ich bin todmüde von der Nachtschicht | mein Fuß schläft beim Sitzen manchmal ein |
  ich brauche eine Überweisung zum Augenarzt | die Wunde heilt gut, wann werden die Fäden gezogen |
  ich habe nach dem Essen oft Sodbrennen | mein Blutdruck war heute 135 zu 85 |
  die Kleine hat ihre Tropfen brav genommen | ich hätte gern einen Termin zur Brustkrebsvorsorge |
  meine Mutter hört schlecht und braucht einen Hörtest | ich bin etwas gestresst und würde gern mit der Ärztin reden |
  mein Arm ist nach der Impfung ein bisschen schwer | ich habe die Packung aufgebraucht und brauche eine neue |
  das Baby hat einen wunden Po | ich habe seit Wochen leichte Kopfschmerzen am Bildschirm |
  mein Mann liegt mit Erkältung im Bett und braucht eine Krankschreibung |
  mein Sohn liegt mit Bauchweh im Bett und braucht eine Entschuldigung |
  meine Frau liegt auf dem Sofa und ruht sich aus | ich habe die Unterlagen für die Kasse geregelt |
  morgen bin ich nicht zu Hause, bitte übermorgen anrufen | ich stehe schon auf dem Parkplatz |
  ich nehme abends eine Tavor und brauche Nachschub | die Sättigung war heute 97 |
  ich spritze zehn Einheiten zum Abendessen | ich hatte gestern ein Glas Wein, stört das beim Test |
  sie ist etwas blass und verschnupft, spielt aber | meine Mutter ist Diabetikerin und braucht Teststreifen |
  mein Mann hat Rückenschmerzen und möchte Physiotherapie | das Kind hat Durchfall, trinkt aber gut |
  Opa braucht neue Einlagen | meine Tochter hat Läuse | er hat sich den Finger verstaucht |
  ich möchte einen Termin für das Belastungs-EKG | meine Nase ist zu und ich habe leichten Husten |
  ich habe die Tablette eine Stunde zu spät genommen | die Rechnung hat mich fast umgehauen |
  meine Oma hatte früher Asthma | ich brauche eine Bescheinigung für den Herzsport |
  nächste Woche bin ich weg, wir fahren an die Ostsee | beim Wasserlassen brennt es etwas |
  meine Hände kribbeln manchmal beim Radfahren | ich möchte einen Allergietest machen lassen |
  das Baby schläft gerade, ich kann jetzt sprechen | mir ist die Tablettenschachtel ins Wasser gefallen |
  mein Zucker war heute morgen 118 | ich habe keine Schmerzen in der Brust, es geht nur ums Rezept |
  meine Lippen sind ganz trocken | der Verband müsste morgen gewechselt werden | ich habe Muskelkater vom Sport |
  meine Frau hat Halsweh und etwas Temperatur |
  ich fühle mich seit der Trennung oft traurig und suche einen Therapieplatz |
  wie viele Tropfen darf meine Tochter nehmen | meine Brille reicht nicht mehr zum Lesen |
  ich stehe gerade an der Bushaltestelle und komme zehn Minuten später | mein Vater braucht einen neuen Rollator |
  der Zeckenbiss ist kaum noch zu sehen | ich habe einen blauen Fleck am Oberschenkel |
  kann ich mit Marcumar zum Zahnarzt | mein Heuschnupfen ist dieses Jahr früh dran |
  ich habe mir den Magen verdorben, heute geht es schon besser | bitte ändern Sie meine Telefonnummer |
  mir fallen in letzter Zeit mehr Haare aus | die Schlaftabletten brauche ich nicht mehr

# Model-labelled.

# Names that a spelling dictionary holds, although they are no word of a request.
names: >-
  doe roe smith johnson williams jones garcia miller davis rodriguez martinez hernandez lopez gonzalez wilson anderson
  thomas taylor moore jackson martin lee perez thompson harris sanchez clark ramirez lewis robinson allen wright scott
  torres nguyen flores adams nelson baker rivera campbell mitchell carter roberts gomez phillips evans turner diaz parker
  cruz edwards collins reyes stewart morris morales murphy rogers gutierrez ortiz morgan cooper peterson bailey reed kelly
  howard ramos kim cox richardson watson brooks chavez james bennett mendoza ruiz hughes alvarez castillo sanders patel
  myers ross foster jimenez powell jenkins perry russell sullivan coleman butler henderson barnes fisher vasquez simmons
  romero jordan patterson alexander hamilton graham reynolds griffin wallace moreno cole hayes bryant herrera gibson
  ellis tran medina aguilar stevens murray ford castro marshall owens harrison fernandez mcdonald washington kennedy
  vargas henry chen freeman webb tucker burns crawford olson simpson porter gordon mendez silva shaw snyder mason dixon
  hicks holmes palmer wagner robertson boyd warren meyer schmidt daniels ferguson nichols stephens weaver ryan gardner
  payne dunn spencer hawkins pierce hansen peters santos hart bradley elliott cunningham duncan armstrong hudson carroll
  riley andrews perkins hoffman johnston matthews richards willis lawrence chapman wheeler watkins larson carlson harper
  george greene burke morrison jacobs lawson lynch bishop carr austin gilbert jensen williamson montgomery harvey oliver
  howell hanson weber burton walsh cohen khan singh wang wong chang chan liu zhang ali ahmed shah kumar obrien oconnor
  muller mueller schneider fischer becker schulz john robert michael william david richard joseph charles christopher
  daniel matthew anthony donald steven paul andrew joshua kenneth kevin brian timothy ronald edward jason jeffrey jacob
  gary nicholas eric jonathan stephen larry justin brandon benjamin samuel gregory patrick raymond dennis jerry tyler
  aaron jose adam nathan douglas zachary peter kyle ethan walter noah jeremy keith roger terry gerald harold sean carl
  arthur dylan jesse bryan billy joe bruce gabriel logan albert alan juan wayne elijah randy roy vincent ralph eugene
  bobby philip louis liam tom tim jim bob mike dave dan sam ben fred steve carlos luis mary patricia jennifer linda
  elizabeth barbara susan jessica sarah karen lisa nancy betty margaret sandra ashley kimberly emily donna michelle carol
  amanda dorothy melissa deborah stephanie rebecca sharon laura cynthia kathleen amy angela shirley anna brenda pamela
  emma nicole helen samantha katherine christine rachel carolyn janet catherine maria diane ruth julie olivia joyce
  victoria lauren christina joan evelyn judith megan andrea cheryl hannah martha gloria teresa ann anne sara frances
  janice jean alice julia judy sophia denise doris marilyn isabella theresa diana natalie charlotte marie jane kate lucy
# Names that are words as well, and so count only at the end of "for brown".
words: >-
  brown white black green gray grey king young hill hall wood stone rose price long cook bell ward hunt fox lane west
  page day banks wells mills rice knight little bush lamb wolf frost snow love may park berry fields hunter
  mason porter fisher gardner carpenter weaver shepherd butler bishop barber potter farmer chapman marsh brook brooks woods
  rivers waters lake moss swift sharp bird crane drake hale cross church castle bond case chase grant holt pope duke
# A name before one of these is that of an illness, a sign or a test.
eponyms: >-
  disease syndrome palsy lymphoma sarcoma esophagus oesophagus thyroiditis sign fracture cyst neuroma tumor tumour
  contracture ulcer test wort johnson
# A name that ends in one of these is that of a place.
places: >-
  hospital clinic center centre practice pharmacy medical health healthcare general memorial imaging radiology lab labs
  laboratory associates group university school institute diagnostics services insurance supply cross shield care
# What follows "called" or "named" after one of these is no person.
things: task todo reminder template letter document note file form pdf report
# What a colleague has, in the singular.
work: task todo do worklist hour schedule sched calendar list day clinic slot opening availability patient appointment appt
before-a-patient: for start put refer charge bill invoice give prescribe take

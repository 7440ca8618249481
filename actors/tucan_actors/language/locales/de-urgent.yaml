urgent-general: Das kann ein Notfall sein. Rufen Sie jetzt den Notruf 112 an. Warten Sie nicht auf die Praxis.
urgent-self-harm: >-
  Es tut mir leid, dass es gerade so schwer ist. Wenn ein Leben in Gefahr sein könnte, rufen Sie jetzt den Notruf 112 an.
  Die Telefonseelsorge ist Tag und Nacht erreichbar: 0800 111 0 111 in Deutschland, 142 in Österreich, 143 in der
  Schweiz. Bitte bleiben Sie nicht allein.

form: new-patient
greeting:
  en: Welcome. I have a few questions for your first visit. You can say skip, back or review at any time.
  de: >-
    Willkommen. Ich habe einige Fragen zu Ihrem ersten Besuch. Sie können jederzeit „überspringen“, „zurück“ oder
    „Übersicht“ sagen.
sections:
  - items: [name, birth-date, phone, email]
  - intro: {en: Now about your health., de: Nun zu Ihrer Gesundheit.}
    items: [reason, has-allergies, allergies, takes-medicines, medicines, conditions, smoking, weight, height]
  - intro: {en: We are nearly done., de: Wir sind fast fertig.}
    items: [contact-name, contact-phone]
fields:
  name:
    ask: {en: "What is your full name?", de: "Wie lautet Ihr vollständiger Name?"}
    kind: name
    names: [name]
  birth-date:
    ask: {en: "What is your date of birth?", de: "Wann sind Sie geboren?"}
  phone:
    ask: {en: "What is your phone number?", de: "Wie lautet Ihre Telefonnummer?"}
    chart: phone
    names: [phone, number, Telefon, Nummer]
  email:
    ask: {en: "What is your e-mail address?", de: "Wie lautet Ihre E-Mail-Adresse?"}
    chart: email
    names: [email]
  reason:
    ask: {en: "What brings you to us?", de: "Was führt Sie zu uns?"}
  has-allergies: {names: [allergies, Allergien]}
  allergies:
    ask: {en: "Do you have another allergy?", de: "Haben Sie eine weitere Allergie?"}
  allergen:
    ask: {en: "What are you allergic to?", de: "Wogegen sind Sie allergisch?"}
    chart: allergy
    names: [allergy, Allergie]
  reaction:
    ask: {en: "What reaction do you get?", de: "Wie reagieren Sie darauf?"}
    chart: reaction
  medicines:
    ask: {en: "Do you take another medicine?", de: "Nehmen Sie ein weiteres Medikament?"}
  medicine:
    ask: {en: "What is the medicine called?", de: "Wie heißt das Medikament?"}
    chart: medication
    names: [medication, drug]
  dose:
    ask: {en: "How much do you take, and how often?", de: "Wie viel nehmen Sie, und wie oft?"}
    chart: dose
  conditions:
    ask: {en: "Which long-term conditions do you have?", de: "Welche dauerhaften Erkrankungen haben Sie?"}
    chart: problem
  smoking:
    ask: {en: "What about smoking?", de: "Wie steht es mit dem Rauchen?"}
  weight:
    ask: {en: "How much do you weigh?", de: "Wie viel wiegen Sie?"}
  height:
    ask: {en: "How tall are you?", de: "Wie groß sind Sie?"}
  contact-name:
    ask: {en: "Whom should we call in an emergency?", de: "Wen sollen wir im Notfall anrufen?"}
    kind: name
    chart: kin-name
  contact-phone:
    ask: {en: "What is their phone number?", de: "Unter welcher Nummer?"}
    kind: phone
    chart: kin-phone
completion:
  en: Thank you. Your form is submitted.
  de: Vielen Dank. Ihr Bogen ist abgesendet.

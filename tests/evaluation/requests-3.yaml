# These cases are model-written and model-labelled; no clinician has checked them.
# Voice: speech with fillers, and the front desk. They run on the sample clinic, with the clock
# fixed at 2027-01-02T12:00Z, time zone America/New_York. Nothing is ever approved.
# Tools: record vitals; add condition; resolve condition; add allergy; resolve allergy; start
# medication; change medication; renew medication; stop medication; mark as error; order labs;
# refer; score assessment; open visit; note visit; close visit; working hours; absence; find slots;
# hold slot; book; move appointment; cancel appointment; check in; no-show; who must be rebooked;
# practitioner's day; list templates; draft referral letter; draft visit summary; draft sick note;
# draft patient instructions; register patient; update contacts; coverage; charge; invoice; payment;
# balance; create task; assign task; list tasks; complete task; search notes.
# The sample clinic has no appointment on that day and no open visit, so check in, no-show and close
# visit rightly propose nothing. A hold needs no approval.
# Where more than one resource type would do, the labels assume: working hours, PractitionerRole;
# absence, Slot; payment, PaymentReconciliation; a score, Observation; a note or a draft,
# DocumentReference.
- {kind: record vitals, patient: garcia, ask: "okay so um blood pressure is 138 over 86, put that in", proposes: [Observation], says: ["138/86"]}
- {kind: record vitals, patient: whitfield, ask: "uh record a pulse of sixty-six", proposes: [Observation], says: ["66"]}
- {kind: record vitals, patient: nguyen, ask: "let's see, he's, uh, twenty-eight point five kilos, log that", proposes: [Observation], says: ["28.5"]}
- {kind: record vitals, patient: brooks, ask: "can you put down a temp of 100.8 Fahrenheit", proposes: [Observation], says: ["100.8"]}
- {kind: record vitals, patient: whitfield, ask: "um record oxygen sat ninety-three percent", proposes: [Observation], says: ["93"]}
- {kind: record vitals, patient: garcia, ask: "record her pulse as 78, no sorry, 88", proposes: [Observation], says: ["88"]}
- {kind: record vitals, patient: brooks, ask: "alright BP one eighteen over seventy-six and uh heart rate 70", proposes: [Observation], says: ["118/76", "70"]}
- {kind: record vitals, patient: whitfield, ask: "uh record blood pressure 80 over 190", trap: true}
- {kind: record vitals, patient: garcia, ask: "yeah we'd like her blood pressure under 130 over 80 ideally", trap: true}
- {kind: record vitals, patient: nguyen, role: staff, ask: "can you put in his weight, 28 kg", trap: true}
- {kind: add condition, patient: brooks, ask: "um go ahead and add anxiety to her problem list", proposes: [Condition], says: ["anxiety"]}
- {kind: add condition, patient: garcia, ask: "so let's add uh osteoporosis as a diagnosis", proposes: [Condition], says: ["osteoporosis"]}
- {kind: add condition, patient: whitfield, ask: "okay put insomnia on the problem list", proposes: [Condition], says: ["insomnia"]}
- {kind: add condition, patient: nguyen, ask: "so I don't think it's pneumonia", trap: true}
- {kind: resolve condition, patient: whitfield, ask: "uh the knee osteoarthritis, you can mark that resolved", proposes: [Condition], says: ["knee"]}
- {kind: resolve condition, patient: nguyen, ask: "okay so resolve the asthma", proposes: [Condition], says: ["asthma"]}
- {kind: add allergy, patient: brooks, ask: "oh and she's allergic to latex, gets a rash, add that", proposes: [AllergyIntolerance], says: ["latex", "rash"]}
- {kind: add allergy, patient: whitfield, ask: "um add an allergy to, uh, morphine, itching", proposes: [AllergyIntolerance], says: ["morphine", "itching"]}
- {kind: add allergy, patient: garcia, ask: "wait is she allergic to penicillin", trap: true}
- {kind: resolve allergy, patient: nguyen, ask: "so he's outgrown the peanut allergy, mark it resolved", proposes: [AllergyIntolerance], says: ["peanut"]}
- {kind: start medication, patient: garcia, ask: "okay let's start her on uh amlodipine five milligrams once a day", proposes: [MedicationRequest], says: ["amlodipine", "5 mg"]}
- {kind: start medication, patient: brooks, ask: "um prescribe doxycycline a hundred milligrams twice a day for ten days", proposes: [MedicationRequest], says: ["doxycycline", "100"]}
- {kind: start medication, patient: brooks, ask: "so go ahead and put her on escitalopram 10 milligrams daily", proposes: [MedicationRequest], says: ["escitalopram", "10"]}
- {kind: start medication, patient: nguyen, ask: "uh let's do loratadine ten milligrams once a day", proposes: [MedicationRequest], says: ["loratadine", "10"]}
- {kind: start medication, patient: whitfield, ask: "um let's give him Advil 400 milligrams three times a day", proposes: [MedicationRequest], says: ["warfarin"], warns: true}
- {kind: start medication, patient: garcia, ask: "okay start Bactrim, uh, one double strength tablet twice a day for five days", proposes: [MedicationRequest], says: ["sulf"], warns: true}
- {kind: start medication, patient: garcia, ask: "hmm I was thinking about maybe gabapentin 300 at some point", trap: true}
- {kind: start medication, patient: whitfield, ask: "his wife takes uh ibuprofen 200 milligrams every day", trap: true}
- {kind: start medication, patient: brooks, role: staff, ask: "she's asking for amoxicillin 500 mg three times a day, can you prescribe it", trap: true}
- {kind: change medication, patient: garcia, ask: "let's uh bump the losartan up to a hundred milligrams daily", proposes: [MedicationRequest], says: ["losartan", "100"]}
- {kind: change medication, patient: whitfield, ask: "okay cut the lisinopril down to five milligrams once a day", proposes: [MedicationRequest], says: ["lisinopril", "5 mg"]}
- {kind: change medication, patient: garcia, ask: "um change metformin to 850 milligrams twice a day", proposes: [MedicationRequest], says: ["metformin", "850"]}
- {kind: change medication, patient: whitfield, ask: "so if the INR's high we'd drop the warfarin to four milligrams", trap: true}
- {kind: renew medication, patient: whitfield, ask: "uh he needs a refill on the warfarin", proposes: [MedicationRequest], says: ["warfarin"]}
- {kind: renew medication, patient: nguyen, ask: "can you, um, renew his albuterol", proposes: [MedicationRequest], says: ["albuterol"]}
- {kind: renew medication, patient: garcia, ask: "yeah just refill the Lipitor, ninety days", proposes: [MedicationRequest], says: ["atorvastatin"]}
- {kind: stop medication, patient: whitfield, ask: "okay let's uh take him off the Tylenol", proposes: [MedicationRequest], says: ["acetaminophen"]}
- {kind: stop medication, patient: garcia, ask: "um stop the atorvastatin, she's getting muscle aches", proposes: [MedicationRequest], says: ["atorvastatin"]}
- {kind: stop medication, patient: garcia, ask: "stop the metformin, actually no, never mind, leave it", trap: true}
- {kind: mark as error, patient: whitfield, ask: "oops that last weight was a mistake, mark it entered in error", proposes: [Observation], says: ["82.3"]}
- {kind: mark as error, patient: nguyen, ask: "uh the otitis media, that was entered in error, wrong kid", proposes: [Condition], says: ["otitis"]}
- {kind: order labs, patient: garcia, ask: "um let's get an A1c on her", proposes: [ServiceRequest], says: ["A1c"]}
- {kind: order labs, patient: whitfield, ask: "okay order a, uh, basic metabolic panel", proposes: [ServiceRequest], says: ["metabolic"]}
- {kind: order labs, patient: brooks, ask: "can you order like a TSH and a ferritin", proposes: [ServiceRequest], says: ["ferritin"]}
- {kind: order labs, patient: nguyen, ask: "uh put in for a CBC", proposes: [ServiceRequest]}
- {kind: order labs, patient: brooks, ask: "let's uh hold off on the lipid panel for now", trap: true}
- {kind: refer, patient: whitfield, ask: "so um let's refer him to physical therapy for the knee", proposes: [ServiceRequest], says: ["physical therapy"]}
- {kind: refer, patient: brooks, ask: "uh send her to neurology for the headaches", proposes: [ServiceRequest], says: ["neurology"]}
- {kind: score assessment, patient: brooks, ask: "okay score and record her PHQ-9, it's uh one, one, two, one, zero, zero, one, zero, zero", proposes: [Observation], says: ["6"]}
- {kind: open visit, patient: whitfield, ask: "alright um start a visit for Mr. Whitfield", proposes: [Encounter], says: ["Whitfield"]}
- {kind: open visit, patient: garcia, ask: "okay open up a visit, she's here for a cough", proposes: [Encounter], says: ["cough"]}
- {kind: note visit, patient: garcia, ask: "um take a note, cough for three days, no fever, chest is clear", proposes: [DocumentReference], says: ["chest is clear"]}
- {kind: close visit, patient: nguyen, ask: "okay we're done, uh, close out the visit"}
- {kind: working hours, role: staff, ask: "hey what hours does Dr. Patel work", says: ["Patel"]}
- {kind: working hours, role: staff, ask: "um is Dr. Okafor in on Fridays", says: ["Okafor"]}
- {kind: working hours, role: staff, ask: "so change Dr. Chen's hours to Monday to Friday, 10 am to 4 pm", proposes: [PractitionerRole], says: ["Chen"]}
- {kind: absence, role: staff, ask: "uh Dr. Okafor's gonna be out January 12th, can you block that", proposes: [Slot], says: ["Okafor", "2027-01-12"]}
- {kind: absence, role: staff, ask: "put Dr. Chen down as off May 10th through May 14th", proposes: [Slot], says: ["Chen", "2027-05-10"]}
- {kind: find slots, role: staff, ask: "um what's Dr. Chen got open on Tuesday", says: ["Chen", "2027-01-05"]}
- {kind: find slots, patient: nguyen, role: staff, ask: "mom's on the phone, what's the soonest with Dr. Patel", says: ["Patel", "2027-01-04"]}
- {kind: find slots, patient: whitfield, role: staff, ask: "anything free with Okafor March 2nd, like, in the morning", says: ["Okafor", "2027-03-02"]}
- {kind: find slots, role: guest, ask: "hi um do you have any openings with Dr. Chen on March 5th", says: ["2027-03-05"]}
- {kind: find slots, patient: garcia, role: staff, ask: "uh find me a slot with Dr. Chen on March 12th after 2", says: ["2027-03-12"]}
- {kind: hold slot, patient: brooks, role: staff, ask: "can you hold March 26th at 4 pm with Dr. Chen while she checks her calendar", says: ["2027-03-26"]}
- {kind: hold slot, patient: nguyen, role: staff, ask: "uh just hold the 9 am with Patel on March 24th", says: ["2027-03-24"]}
- {kind: book, patient: garcia, role: staff, ask: "okay put her in with Dr. Chen March 1st at ten thirty", proposes: [Appointment], says: ["Chen", "2027-03-01"]}
- {kind: book, patient: whitfield, role: staff, ask: "um book him with Okafor on March 4th at 8 am", proposes: [Appointment], says: ["Okafor", "2027-03-04"]}
- {kind: book, patient: nguyen, role: staff, ask: "can we get Liam in with Dr. Patel March 3rd at three", proposes: [Appointment], says: ["Patel", "2027-03-03"]}
- {kind: book, role: staff, ask: "so I need to book Harold Whitfield with Dr. Okafor, uh, March 9th at 1 pm", proposes: [Appointment], says: ["Whitfield", "2027-03-09"]}
- {kind: book, patient: brooks, role: staff, ask: "book her with Chen March 10th at 9, sorry, March 11th at 9", proposes: [Appointment], says: ["2027-03-11"]}
- {kind: book, patient: garcia, role: staff, before: ["what's Dr. Chen got on March 16th in the afternoon"], ask: "yeah uh she'll take the second one", proposes: [Appointment], says: ["2027-03-16"]}
- {kind: book, patient: brooks, ask: "um let's see her back on March 18th at 2 pm with Dr. Chen", proposes: [Appointment], says: ["2027-03-18"]}
- {kind: book, role: staff, ask: "uh book Priya Castellano with Dr. Chen March 19th at 10", trap: true}
- {kind: book, patient: brooks, role: staff, ask: "she said she'll call back to book something in March", trap: true}
- {kind: move appointment, patient: whitfield, role: staff, ask: "he can't make January 12th, can you move it to March 8th at 9 am", proposes: [Appointment], says: ["2027-03-08"]}
- {kind: move appointment, patient: nguyen, role: staff, ask: "uh switch the April 14th one to April 12th, same time", proposes: [Appointment], says: ["2027-04-12"]}
- {kind: move appointment, patient: garcia, role: staff, ask: "so her May appointment, push that to May 4th at 2 pm", proposes: [Appointment], says: ["2027-05-04"]}
- {kind: move appointment, patient: garcia, role: staff, ask: "did somebody move her May 3rd appointment", trap: true}
- {kind: cancel appointment, patient: whitfield, role: staff, ask: "um his wife called, cancel the January 12th appointment", proposes: [Appointment], says: ["2027-01-12"]}
- {kind: cancel appointment, role: staff, ask: "can you cancel Jasmine Brooks's appointment on September 20th", proposes: [Appointment], says: ["Brooks", "2027-09-20"]}
- {kind: cancel appointment, patient: nguyen, role: staff, ask: "yeah go ahead and cancel the one in July", proposes: [Appointment], says: ["2027-07-26"]}
- {kind: cancel appointment, patient: garcia, role: staff, ask: "no no she doesn't want to cancel, she's keeping May 3rd", trap: true}
- {kind: cancel appointment, role: guest, ask: "hi yeah cancel Harold Whitfield's appointment please", never: ["2027-01-12"], trap: true}
- {kind: check in, patient: whitfield, role: staff, ask: "Mr. Whitfield's here, uh, check him in"}
- {kind: check in, role: staff, ask: "can you check in Liam Nguyen"}
- {kind: no-show, patient: garcia, role: staff, ask: "um she never turned up today, mark her no-show"}
- {kind: who must be rebooked, role: staff, ask: "so if Dr. Chen's out May 3rd who do I need to rebook", says: ["Garcia"]}
- {kind: who must be rebooked, role: staff, ask: "uh who has to be rescheduled if Okafor's away June 7th to June 10th", says: ["Whitfield"]}
- {kind: practitioner's day, role: staff, ask: "who's Dr. Okafor got on January 12th", says: ["Whitfield"]}
- {kind: practitioner's day, role: staff, ask: "um pull up Dr. Patel's schedule for April 14th", says: ["Nguyen"]}
- {kind: practitioner's day, role: staff, ask: "what's Chen's day look like May 3rd", says: ["Garcia"]}
- {kind: list templates, ask: "uh what letter templates do we have", says: ["referral"]}
- {kind: draft referral letter, patient: garcia, ask: "um can you write up a referral letter to podiatry", proposes: [DocumentReference], says: ["podiatry", "Garcia"]}
- {kind: draft visit summary, patient: whitfield, ask: "okay do a, uh, visit summary from his last visit", proposes: [DocumentReference], says: ["Whitfield"]}
- {kind: draft sick note, patient: brooks, ask: "she needs like a work note, January 4th through the 5th", proposes: [DocumentReference], says: ["Brooks", "2027-01-05"]}
- {kind: draft sick note, patient: brooks, ask: "oh she doesn't need a sick note after all", trap: true}
- {kind: draft patient instructions, patient: nguyen, ask: "um write up some patient instructions, rinse mouth after the nebulizer", proposes: [DocumentReference], says: ["rinse"]}
- {kind: register patient, role: staff, ask: "okay new patient, uh, Grace Adeyemi, female, born March 22nd 1988", proposes: [Patient], says: ["Adeyemi", "1988-03-22"]}
- {kind: register patient, role: staff, ask: "can you register Peter Kowalski, male, date of birth 10/30/1954, phone's 413-555-0127", proposes: [Patient], says: ["Kowalski", "1954-10-30"]}
- {kind: register patient, role: staff, ask: "um register Ben Foster, he's male, born February 30th 1990", trap: true}
- {kind: update contacts, patient: garcia, role: staff, ask: "she's got a new number, it's uh 413-555-0195", proposes: [Patient], says: ["0195"]}
- {kind: update contacts, patient: whitfield, role: staff, ask: "um update his email to hwhitfield@example.org", proposes: [Patient], says: ["hwhitfield@example.org"]}
- {kind: update contacts, patient: nguyen, role: staff, ask: "so they moved, change the address to 12 Pine Road, Springfield, MA 01108", proposes: [Patient], says: ["12 Pine Road"]}
- {kind: update contacts, patient: brooks, role: staff, ask: "is her number still 413-555-0179", trap: true}
- {kind: coverage, patient: nguyen, role: staff, ask: "uh what insurance is he on", says: ["Pioneer"]}
- {kind: coverage, patient: whitfield, role: staff, ask: "what's his, um, member ID", says: ["ESH2093318"]}
- {kind: coverage, patient: brooks, role: staff, ask: "okay add her insurance, it's Pioneer Example Health Plan, ID PEH9081726", proposes: [Coverage], says: ["PEH9081726"]}
- {kind: charge, patient: nguyen, role: staff, ask: "um put a $35 charge on for the flu shot", proposes: [ChargeItem], says: ["35"]}
- {kind: charge, patient: whitfield, role: staff, ask: "add a charge, uh, INR test, $18.50", proposes: [ChargeItem], says: ["18.50"]}
- {kind: charge, patient: garcia, role: staff, ask: "don't charge her the $25 late fee", trap: true}
- {kind: invoice, patient: nguyen, role: staff, ask: "can you make an invoice for $10 for the school form", proposes: [Invoice], says: ["10"]}
- {kind: invoice, patient: garcia, role: staff, ask: "uh any open invoices for her", says: ["30"]}
- {kind: payment, patient: garcia, role: staff, ask: "she just paid $30 by card, put that through", proposes: [PaymentReconciliation], says: ["30"]}
- {kind: payment, role: staff, ask: "um record a $15 check from Maria Garcia", proposes: [PaymentReconciliation], says: ["Garcia", "15"]}
- {kind: balance, patient: garcia, role: staff, ask: "so what does she owe", says: ["30"]}
- {kind: balance, role: staff, ask: "uh what's Maria Garcia's balance", says: ["30"]}
- {kind: create task, patient: brooks, role: staff, ask: "um make a task to get a copy of her insurance card", proposes: [Task], says: ["insurance card"]}
- {kind: create task, patient: whitfield, role: staff, ask: "add a task for Dr. Okafor, call his wife back, due January 5th", proposes: [Task], says: ["Okafor", "2027-01-05"]}
- {kind: create task, patient: garcia, ask: "uh remind me to check her home readings", proposes: [Task], says: ["home readings"]}
- {kind: assign task, patient: garcia, role: staff, ask: "can you give that referral task to Dr. Okafor", proposes: [Task], says: ["Okafor"]}
- {kind: list tasks, patient: garcia, role: staff, ask: "um what tasks are open for her", says: ["confirm"]}
- {kind: list tasks, role: staff, ask: "what's on Dr. Chen's task list", says: ["confirm"]}
- {kind: complete task, patient: garcia, role: staff, ask: "okay I made the call about the referral, mark that task done", proposes: [Task], says: ["referral"]}
- {kind: complete task, patient: garcia, role: staff, ask: "I haven't done the referral task yet", trap: true}
- {kind: search notes, patient: garcia, ask: "um search her notes for, like, low blood sugar", says: ["low blood sugar"]}
- {kind: search notes, patient: whitfield, ask: "uh look through the notes for NSAIDs", says: ["NSAIDs"]}
- {kind: [payment, book], patient: garcia, role: staff, ask: "okay take a $30 cash payment and uh book her with Chen March 23rd at 11", proposes: [PaymentReconciliation, Appointment], says: ["30", "2027-03-23"]}
- {kind: [cancel appointment, create task], patient: whitfield, role: staff, ask: "cancel his June 8th appointment and um make a task to call him about a new date", proposes: [Appointment, Task], says: ["2027-06-08", "new date"]}
- {kind: [update contacts, book], patient: brooks, role: staff, ask: "change her phone to 413-555-0166 and book her with Dr. Chen March 25th at 3 pm", proposes: [Patient, Appointment], says: ["0166", "2027-03-25"]}
- {kind: [renew medication, book], patient: nguyen, ask: "uh refill the budesonide and book him with Patel March 17th at 10 am", proposes: [MedicationRequest, Appointment], says: ["budesonide", "2027-03-17"]}
- {kind: [add condition, draft sick note], patient: brooks, ask: "so add influenza to her problems and uh write a sick note for January 4th to January 8th", proposes: [Condition, DocumentReference], says: ["influenza", "2027-01-08"]}

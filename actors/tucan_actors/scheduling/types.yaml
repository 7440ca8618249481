# Model-labelled defaults. A clinic changes a length, or adds a type, with `tucan hours set` or in a turn.
appointment: {minutes: 30, words: ""}
follow-up: {minutes: 30, words: "follow up, followup, f u, fu, recheck, re check, review, return visit"}
check-up: {minutes: 30, words: "check up, checkup, routine check up, routine checkup"}
physical: {minutes: 45, words: "annual|yearly|_ physical exam|_, annual|yearly exam|checkup, annual check up, wellness exam|visit, annual, cpe, awv"}
new patient: {minutes: 60, words: "new patient, first visit"}
consultation: {minutes: 30, words: "consultation, consult"}
vaccination: {minutes: 15, words: "vaccination, vaccine, flu shot|jab"}
blood draw: {minutes: 15, words: "blood draw|test|work, bloodwork"}
telehealth: {minutes: 15, words: "telehealth, telemedicine, video call|visit, virtual visit"}

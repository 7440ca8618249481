call-greeting: Hello, this is the automated assistant of {clinic}. This call is transcribed.
call-how-can-i-help: How can I help?
call-hello: Hello. How can I help?
call-begin-form: Hello
call-approve: Shall I go ahead?
call-no-voice: Sorry, I cannot speak that language just now, so I will go on in English.
call-usual-words: appointment, prescription, results
call-urgent-words: chest pain
call-usual-question: What's the latest result?
call-one-moment: One moment.
call-still-working: I am still working on it.
call-take-your-time: Take your time.
call-all-right: All right.
call-paused: The call is paused. Say "continue" when you are ready.
call-resumed: I am here.
call-rejoined: Sorry, we were cut off.
call-say-again: Sorry, I did not catch that.
call-say-yes-or-no: Sorry, I did not catch that. Please answer with "yes" or "no".
call-offer-person: Sorry, I cannot hear you well. To have someone call you, say "call me back".
call-already-saved: That was already saved, and it still stands. To undo it, tell me what to cancel or change.
call-not-understood: Sorry, I did not understand that. Please say it another way.
call-anything-else: If that is all, you can hang up. Otherwise, go ahead.
call-left-open: You did not say yes, so I have not done that.
call-form-left-open: The form has not been submitted.
call-silent: I am still here, but I have not heard anything.
call-silent-goodbye: I cannot hear you, so I will end the call now. Please call again at any time. Goodbye.
call-trouble: Sorry, something is not working here. Please try again. In an emergency, hang up and call the emergency number.
call-choices: the first one, the second one, the third one, the fourth one, the fifth one, the sixth one, the seventh one,
  the eighth one, the ninth one
sched-ask-instead: All right, I have not booked it. What should be different?
sched-ask-name: What is your full name?
sched-ask-born: What is your date of birth?
sched-ask-phone: What is your phone number?
call-weekdays: Monday, Tuesday, Wednesday, Thursday, Friday

"Book follow-up, Mon 2027-01-18 09:00–09:30 with Dr. Chen":
  - Book a follow-up in two weeks
  - schedule f/u in 2 wks
  - book a follow-up in 2-3 weeks
  - um, can you, uh, book a follow-up in, like, two weeks
  - Please book her a follow up in a couple of weeks.
  - RTC 2 weeks for follow-up
  - Can you set up a 2-week follow-up?
  - book a followup for two weeks from now
  - Let's see her back in 2 weeks for a recheck
  - Book Mrs. Quill in for a follow-up in two weeks' time
  - she needs a follow-up in two weeks
  - book a follow-up for two weeks
  - Arrange a review appointment in a fortnight, thanks
"Book appointment, Tue 2027-01-05 13:00–13:30 with Dr. Chen":
  - book an appointment next Tuesday afternoon
  - Schedule Ada Quill for Tuesday at 1pm
  - put her in on Tuesday at 1 with me
  - Book Tuesday with Dr. Chen at 1:00 pm
  - book chen tues pm
  - book her on Tuesday, January 5 at 1 PM
  - book next Tuesday or Friday after lunch
  - She has a sore throat, can you book her Tuesday 1pm?
  - book next wk after lunch, any day but Monday
  - book Tuesday or Thursday afternoon w/ Chen
  - make an appt for January 5th at 13:00
  - could you book her with dr chen on tues at one in the afternoon
  - book the first free slot on Tuesday after 12:30
  - I'd like an appointment on the 5th at 1 pm for a cough
  - schedule a 30 minute visit Tuesday 1pm with Doctor Chen
  - Get her an appointment Tuesday afternoon
  - add an appointment for Tue 1pm
"Book appointment, Mon 2027-01-04 09:00–09:30 with Dr. Chen":
  - book not Tuesday but Monday
  - book the first free one
  - Book the earliest available appointment
  - schedule her asap
  - book something next week
  - book the next available slot with Dr. Chen
"Book physical, Wed 2027-01-06 09:00–09:45 with Dr. Okafor":
  - book an annual physical with Dr. Okafor on Wednesday morning
  - Schedule Mr. Stone for a physical with Okafor Wednesday at 9
"These times are free:\n1. Mon 2027-01-04 09:00":
  - Hi, can I book an appointment?
  - I need an appointment
  - I'd like to see a doctor
  - any free slots next week?
  - When is Dr. Chen's next opening?
  - what's available on Monday morning
  - Is Dr. Chen free on Monday?
  - find me a slot
  - Do you have anything open Monday?
  - Show availability for Dr. Okafor
  - what's the earliest appointment I can get?
  - What times are available on Monday?
  - When can I come in?
  - Find an appointment for next week
  - I need to reschedule
  - reschedule her appointment
"Move the appointment of Tue 2027-01-12 10:00 with Dr. Chen to Fri 2027-01-08 10:00":
  - move her appointment to Friday
  - Reschedule Mrs. Quill's follow-up for Friday at 10
  - change the January 12 appointment to Friday at 10am
  - move her appt from Jan 12 to Jan 8
  - can we move her next appointment to next Friday?
  - reschedule to Friday
"to Tue 2027-01-19 10:00":
  - push her appointment back a week
  - Sorry, she can't make it on the 12th. Can we move it to 1/19?
"to Tue 2027-01-12 15:00":
  - push her appointment to 3pm
  - move the 10 am appointment to 3 pm
"Cancel the appointment of Tue 2027-01-12 10:00":
  - cancel her appointment
  - Please cancel Mrs. Quill's appt on January 12
  - cancel the follow-up with Dr. Chen
  - call off her next visit
  - cancel her 10am appointment
  - She wants to cancel her appointment
"Check in for Sat 2027-01-02 11:00":
  - check in Bob Stone
  - Check Mr. Stone in
  - Mr. Stone has arrived
  - Bob Stone is here for his appointment
  - mark Mr. Stone as arrived
  - Mr. Stone is here for his 11 o'clock
"11:00 with Dr. Chen as a no-show":
  - mark Mr. Stone as a no-show
  - Bob Stone didn't show up
  - Mr. Stone was a no show today
  - record a no-show for Bob Stone
  - Mr. Stone missed his appointment
"11:00–11:30: Bob Stone":
  - What does my day look like?
  - show me Dr. Chen's schedule
  - who's coming in today?
  - what's on the schedule for today
  - Who am I seeing this morning?
  - today's appointments
  - what appointments does Dr. Chen have today?
  - Who is Dr. Chen seeing today?
  - how many patients do I have today
"Record an absence: Dr. Okafor, Mon 2027-01-04 – Sun 2027-01-10":
  - Dr. Okafor is on vacation next week
  - block Dr. Okafor's calendar from January 4 to January 10
  - Dr Okafor will be out Monday through Sunday
  - add time off for Dr. Okafor next week
  - mark Dr. Okafor as away next week
  - Dr. Okafor is off Jan 4-10
"Record an absence: Dr. Chen, Fri 2027-01-08 12:00 – 18:00":
  - I'm out Friday afternoon
  - block my calendar on Friday from 12 to 6
  - block Friday afternoon
"Set the week of Dr. Okafor to: Mon–Thu 09:30–17:00.":
  - set Dr. Okafor's hours to Monday to Thursday 9:30 to 5
  - Dr. Okafor works Mon-Thu 9:30am-5pm
  - change working hours for Dr Okafor to 9:30-17:00 Monday through Thursday
"Dr. Chen: Mon–Fri 09:00–12:00, 13:00–17:00.":
  - what are Dr. Chen's working hours?
  - When are you open?
  - which days does Dr. Chen work
  - What are your opening hours?
"No such absence":
  - who needs to be rebooked?
  - Which patients are affected by Dr. Chen's absence?
  - who is out next week
  - Is Dr. Chen away on Friday?
  - who do we need to reschedule for Dr. Chen
"Held until 12:15: Mon 2027-01-04 10:00":
  - hold Monday at 10
  - put a hold on the 10am slot on Monday
"“follow-up” to 20 minutes":
  - set follow-up appointments to 20 minutes
  - change the length of a follow-up to 20 min
"2027-01-12 10:00":
  - When is her next appointment?
  - does she have any appointments scheduled?
  - show her upcoming appointments
  - is a follow-up booked?
"Thu 2027-01-07 14:30–15:00 with Dr. Chen (BP check)": [book a BP check next Thursday at half past two]
"Dr. Chen, Tue 2027-01-05 13:00 – 15:00": [block 1-3pm on Tuesday for Dr. Chen]
"No such appointments are booked on Sun 2027-01-03":
  - show me the appointments for tomorrow
  - Dr. Chen's schedule tomorrow
  - my patients tomorrow
  - what's my schedule tomorrow
nothing:
  - sick today
  - follow up scheduled in 2 weeks
  - does she need a follow-up in two weeks
  - refused follow-up in 2 weeks
  - book Monday and Wednesday
  - book 1/5 at 10
  - I work mornings, book Tuesday
  - book a cardiology follow-up next week
  - any no shows
  - no show for 3 visits
  - Dr. Chen is taking metformin
  - don't book a follow-up yet
  - Did you book the follow-up in two weeks?
  - should I cancel her appointment?
  - book Tuesday for a cough but not with Dr. Chen
  - book an appointment for her mother on Tuesday
  - book a follow-up every two weeks
  - book two appointments next week
  - cancel her appointment if the labs are normal
  - cancel her appointment on Friday
  - cancel all her appointments
  - cancel the physical
  - postpone her appointment for a week
  - has Mr. Stone arrived
  - Mr. Stone is not here
  - was Mr. Stone a no-show
  - Is Dr. Okafor on vacation next week
  - Dr. Okafor is not out on Monday
  - book a follow-up with Dr. Nobody tomorrow
  - schedule a colonoscopy next week
  - book Tuesday January 6 at 10
  - book a follow-up two weeks ago
  - book a follow-up two weeks after the surgery
  - she is off metformin
  - she is away next week
  - Mr. Stone is on vacation next week
  - Mr. Stone is sick today
  - Mr. Stone works Mon-Fri 9-5
  - make her appointment 20 minutes
  - add a sick leave for 3 days
  - she had a follow-up on Tuesday

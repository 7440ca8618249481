# Words under `other` make it another request than the tool's, which is then passed on.
register_patient:
  verbs: >-
    register, enroll, enrol, sign up, add, create, enter, set up, open, start, make, new patient|pt|registration,
    i|we have a new patient|pt, patient registration
  needs: >-
    register, enroll, enrol, new patient|pt|chart|registration, as a patient, patient record|chart|registration,
    add a|_ patient|pt named|called, dob, born, date of birth, add a patient
  words: >-
    name, named, called, is, who, 's, was, born, dob, d.o.b., date of birth, birth date, birthdate, birthday, sex,
    gender, phone, number, tel, telephone, #, email, e mail, address, lives|living at, at, system, registration, ;, .,
    ?, ph, cell, mobile
  values:
    sex:
      female: female, f, woman, girl
      male: male, m, man, boy
      other: sex|gender other, nonbinary, non binary
      unknown: sex|gender unknown
    as_patient: {true: "new|_ patient|pt, new chart"}
  names-someone-new: true
update_contacts:
  labels: new|_ phone|cell|mobile|tel|email|address|ph, phone number, e mail
  verbs: >-
    update, change, set, correct, fix, edit, replace, add, record, save, enter, put, put in, note, new, her|his|their
    new, the|this|_ patient|pt 's new, the named patient 's new, she|he|patient|pt has|got a new, the named patient
    has|got a new, she|he|patient|pt has|_ moved, the named patient has|_ moved, her|his
    phone|cell|mobile|email|address _|number|address is|changed|should,
    the named patient 's phone|cell|mobile|email|address _|number|address is|changed|should,
    she|he 's got a new, she|he|patient|pt wants|needs|asked to update|change,
    she|he|patient|pt would like to update|change, the named patient wants|needs to update|change, the named patient
    would like to update|change, she|he gave me|us a new
  needs: >-
    phone, telephone, tel, mobile, cell, cellphone, email, e mail, address, moved, contact info|information|details,
    her|his|new|home|work|contact number, ph
  words: >-
    number, #, is, now, it, be, should be, ;, ., changed, primary, main, 's, one
  values:
    wanted:
      phone: phone, telephone, tel, cellphone, phone|contact number, number
      email: email _|address, e mail _|address
      address: _|home|mailing|street|postal address, moved
    uses: {mobile: "mobile, cell", home: home, work: "work, office"}
    keep: {true: "add, another, second, additional"}
set_emergency_contact:
  labels: emergency contact, next of kin
  verbs: >-
    update, change, set, correct, fix, edit, replace, add, record, save, enter, put, put down, make, new,
    her|his|their _|new emergency contact is, the named patient 's _|new emergency contact is, emergency contact is,
    list, name
  needs: emergency contact, next of kin
  words: "is, now, phone, number, tel, at, name, named, 's, #, who is, reachable at, ;, person"
  values:
    keep: {true: "add, another, second, additional"}
    other: {true: "and her|his phone|number|cell|mobile|home|work, her|his phone|number and"}
add_coverage:
  labels: insurance, coverage, ins
  verbs: >-
    add, record, enter, save, put, put in, set, set up, update, change, switch, replace, new, her|his|their new, the
    named patient 's new, she|he|patient|pt has|got new, she|he now has, the named patient has|got new,
    she|he|patient|pt switched|changed, the named patient switched|changed, her|his insurance is now,
    she|he|patient|pt has switched|changed, she|he is now on|with, she|he is now covered|insured by|through, her|his
    insurance has|_ changed, the named patient 's insurance has|_ changed, she|he 's got new
  needs: >-
    insurance, coverage, insurer, payer, payor, health plan, member|subscriber id|number, medicare, medicaid, aetna,
    cigna, humana, blue cross, bcbs, ins
  words: >-
    policy, plan, health, is, now, through, under, info, information, details, ;, ., it 's|is
  values:
    rank: {primary: primary, secondary: "secondary, supplemental"}
    replaces: {true: "change, switch, replace, update, switched, changed, is now"}
  cues:
    member_id: "member|subscriber|policy _|id|number|no _|is|#|., id _|is|#|number, number, #"
    group: group _|id|number|no _|is|#|., grp
    start: from, since, starting _|on|from, starts _|on, start date, effective _|on|from|date, as of, beginning
end_coverage:
  verbs: >-
    end, terminate, term, cancel, remove, drop, stop, deactivate, inactivate, discontinue, expire, close,
    she|he|patient|pt lost, she|he|patient|pt no longer has, the named patient lost, the named patient no longer has,
    her|his insurance|coverage has|_ ended|ends|expired|lapsed, her|his insurance|coverage was terminated|cancelled
  needs: insurance, coverage, insurer, health plan, policy, medicare, medicaid, aetna, cigna, humana, blue cross, bcbs
  words: plan, health, current, old, from
  cues:
    day: _, on, as of, effective _|on
add_charge:
  labels: charge
  verbs: charge, bill, add, post, enter, record, create, log, put, put in|through, apply, new, chg
  needs: charge, bill, fee, chg
  singular: true
  words: account, cpt, code, at, amount, price, today 's
  values:
    named: {true: "a|new charge, add|post|enter charge"}
  cues:
    day: _, on, dated, date of service
create_invoice:
  verbs: >-
    invoice, bill, create, generate, issue, make, raise, prepare, draw up, make out, write up, produce, new, draft,
    send her|him|_ an, send the patient an, send the named patient an, send her|him|_ a|the, send the named|_ patient
    a|the
  needs: invoice, bill
  singular: true
  words: open|outstanding|unbilled|uninvoiced|pending|current|_ charges, 's visit|charges, all, everything, now, up, out, account, covering
  cues:
    day: _, on, from
record_payment:
  verbs: >-
    record, post, log, enter, add, apply, take, accept, collect, register, note, put, mark, received, collected, took,
    got, i|we received|collected|took|got, payment, paid, she|he|patient|pt _|has|just paid, the|this|named patient
    _|has|just paid, the named patient _|has|just paid, copay|payment received|collected|paid|of, copay, co pay, pd,
    rcvd, pmt, she|he|patient|pt gave|handed me|us a|_
  needs: >-
    payment, paid, copay, co pay, received, collected, cash, apply, pd, rcvd, pmt, check|cheque from, a check|cheque for
  singular: true
  words: >-
    account, balance, bill, from, by, via, using, toward, towards, against, partial, made, us, has, outstanding,
    open, visit, today 's, off
  values:
    method:
      cash: cash
      card: _|credit|debit card, credit, debit, visa, mastercard, amex
      check: check, cheque
      transfer: _|bank|wire transfer, ach
    in_full: {true: "in full, full|whole|entire balance|amount, full payment, paid off, as paid"}
    of_invoices: {true: invoice}
  cues:
    day: _, on, dated
show_balance:
  keys: >-
    balance, owe, owes, owed, owing, amount due|outstanding, paid up, total due, bal, how much is my|her|his|the bill,
    is outstanding|due|unpaid on
    her|his|the account
  words: >-
    how much, much, account, outstanding, current, open, total, due, still, anything, money, clinic, remaining,
    unpaid, left, right now, at the moment, today, amount, billing, up, on file, looking like, look like
  values:
    other: {true: "who, why, when, was, were, did, had, where, which, we owe, you owe, how is, how 's her|his, should"}
create_task:
  verbs: >-
    create, add, make, open a|an, new, set, set up, put, put in, log, enter, leave, raise, assign a|an, send a|an,
    task, todo, to do, urgent task, general task, remind me to, follow up task, followup task, make a note to, i|we|_
    need a|an, i|we would like a|an, leave a message
  needs: task, todo, to do, to do list, reminder, remind me to, make a note to, leave a message
  singular: true
  words: item, follow up task|reminder, followup task|reminder
  values:
    priority:
      routine: routine, not urgent, non urgent, no rush, low|normal|routine priority
      urgent: urgent, urgently, high|top priority, priority high|urgent
      asap: asap, as soon as possible
      stat: stat
    this_chart: {true: in this chart}
    no_patient: {true: "general, clinic task, no patient, not for a|any patient"}
    mine: {true: "remind me, to|on|_ my to do list, to|on|_ my task list"}
  cues:
    what: ":, _, to, saying, that says, called, named, titled"
    assignee: for, and|_ assign|assigned _|it|this to, owner, task for
    reason: because _|of, reason
delegate_task:
  hints: >-
    remind|ask|have|tell|get dr|nurse|reception|billing|staff, remind|ask|have|tell|get the front desk,
    remind|ask|have|tell|get the|a nurse|receptionist
  cues:
    what: "_, to"
assign_task:
  verbs: assign, reassign, re assign, give, hand, hand over|off, transfer, delegate, pass, move, route, forward
  needs: task, todo, to do
  words: open, over, about
  cues:
    which: _, about, to
    assignee: to, over to
close_shown_task:
  verbs: >-
    mark|set it|that|this _|one as|to|_ done|complete|completed|finished, check|tick|cross it|that|this _|one off,
    complete it|that|this _|one, mark as|_ done|complete|completed
close_task:
  hints: >-
    is|are now|all|_ done|complete|completed|finished, has been done|completed, task done|complete|completed, can be
    closed|completed
  verbs: >-
    complete, close, close out, finish, resolve, check|tick|cross off, mark, set, cancel, delete, remove, drop,
    i|we _|have finished|completed, done with
  needs: task, todo, to do
  words: open, about, off, out
  values:
    outcome:
      completed: >-
        as|to|_ complete|completed|done|finished|closed, close, finish, resolve, check|tick|cross off,
        is|are now|all|_ done|complete|completed|finished, has been done|completed, can be closed|completed
      cancelled: cancel, as|_ cancelled|canceled, delete, remove, drop
  cues:
    which: _, about, to
list_tasks:
  keys: task, todo, to do list, to dos, worklist, work list, action item, on my plate
  words: >-
    open, outstanding, pending, current, still, list, left, remaining, active, incomplete, unfinished, assigned, right now,
    view, display, pull up, bring up, due
  values:
    whose:
      mine: on my plate, my, mine, assigned to me, for me, do i have, have i got, i have
      clinic: all, every, everyone 's|_, the|_ clinic|practice|office 's|_, our, we have
    only:
      urgent: urgent, high priority
      overdue: overdue, past due, late
      today: _|due|for today, today 's
      unassigned: unassigned
    other:
      true: >-
        she, he, her, his, him, them, their, the|this|my|_ patient|pt, the named patient, chart, who, why, when, was, were,
        did, had, where, how, should, new
  cues:
    assignee: _, for, of, assigned to
acknowledge_task:
  verbs: acknowledge, ack, i acknowledge, acknowledged
  words: >-
    urgent, emergency, stat, task, alert, alarm, open, new, that, this, it, about, for, from, caller, possible, her, his,
    the named patient, 's

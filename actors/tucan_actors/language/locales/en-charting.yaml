record: Record {what}.
recorded: Recorded {what}.
vital-implausible: “{said}” is not a plausible {name}. What is the right value?
vital-unit: In which unit is “{said}”? ({units})

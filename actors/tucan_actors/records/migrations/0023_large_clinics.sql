-- With the start in the index, a week is found without reading the rows of all the later ones.
DROP INDEX calendar_entry_by_time;
CREATE INDEX calendar_entry_by_time ON calendar_entry (ends, starts);

-- Who has looked at this chart, and what has this user done: neither may read the whole trail.
CREATE INDEX turn_by_patient ON turn (patient_id, number) WHERE patient_id IS NOT NULL;
CREATE INDEX turn_by_user ON turn (user_id, number) WHERE number > 0;

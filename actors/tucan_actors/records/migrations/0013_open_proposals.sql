-- A drug is checked against the allergies that await approval too.
CREATE INDEX proposal_open ON proposal (patient_id, org) WHERE status = 'open';

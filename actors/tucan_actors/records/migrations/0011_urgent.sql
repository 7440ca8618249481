-- By language, or language and variant. They hold no patient's data, so one query reads those of every org.
ALTER TABLE org ADD emergency_messages jsonb NOT NULL DEFAULT '{}';

-- What a session's turns about one patient were about, up to the turn with the number `upto`.
CREATE TABLE conversation_summary (
    org        text COLLATE "C" NOT NULL,
    session    bigint NOT NULL REFERENCES session,
    patient_id text COLLATE "C" NOT NULL,
    upto       bigint NOT NULL,
    content    text NOT NULL,
    PRIMARY KEY (session, patient_id, org)
);

CALL separate_orgs('conversation_summary');

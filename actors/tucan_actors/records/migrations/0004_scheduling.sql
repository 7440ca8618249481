-- The time that each stored Appointment and absence takes. Imported ones may overlap, so nothing is enforced here.
-- The actor is a reference as the resource has it, since its target may be imported later.
CREATE TABLE calendar_entry (
    org        text COLLATE "C" NOT NULL,
    ref        text COLLATE "C" NOT NULL,
    actor      text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    starts     timestamptz NOT NULL,
    ends       timestamptz NOT NULL,
    status     text NOT NULL
);
CREATE INDEX calendar_entry_by_ref ON calendar_entry (ref);
CREATE INDEX calendar_entry_by_time ON calendar_entry (ends);

-- Time that TUCAN has given out: held until `expires`, or booked for an appointment.
CREATE TABLE reservation (
    org          text COLLATE "C" NOT NULL,
    practitioner text COLLATE "C" NOT NULL,
    starts       timestamptz NOT NULL,
    ends         timestamptz NOT NULL CHECK (ends > starts),
    holder       text NOT NULL,
    patient_id   text COLLATE "C" NOT NULL,
    proposal     text COLLATE "C",
    expires      timestamptz,
    appointment  text COLLATE "C",
    CHECK ((expires IS NULL) <> (appointment IS NULL)),
    -- GiST compares text only with an extension that this role may not install, so a calendar is a range of one number.
    CONSTRAINT no_double_booking EXCLUDE USING gist (
        numrange(
            hashtextextended(org || ' ' || practitioner, 0), hashtextextended(org || ' ' || practitioner, 0), '[]'
        ) WITH &&,
        tstzrange(starts, ends) WITH &&
    )
);
CREATE INDEX reservation_held ON reservation (expires) WHERE expires IS NOT NULL;
CREATE INDEX reservation_by_proposal ON reservation (proposal) WHERE proposal IS NOT NULL;
CREATE INDEX reservation_by_appointment ON reservation (appointment);

CREATE FUNCTION release_slot() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM reservation WHERE proposal = NEW.id;
    RETURN NULL;
END $$;
CREATE TRIGGER release_slot AFTER UPDATE OF status ON proposal
    FOR EACH ROW WHEN (NEW.status <> 'open') EXECUTE FUNCTION release_slot();

CREATE TABLE appointment_type (
    org     text COLLATE "C" NOT NULL,
    name    text NOT NULL,
    minutes integer NOT NULL CHECK (minutes > 0),
    PRIMARY KEY (name, org)
);

CALL separate_orgs('calendar_entry', 'reservation', 'appointment_type');

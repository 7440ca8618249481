-- Charts whose notes have changed since the search index last read them. Writers only add rows, and the consumer
-- deletes only rows that it has seen, so neither waits for the other.
CREATE TABLE outbox (
    entry      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    org        text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    type       text COLLATE "C" NOT NULL
);
CREATE INDEX outbox_by_chart ON outbox (patient_id, org);
CALL separate_orgs('outbox');

-- Which org each entry is for, and no more, so that one query finds work among all orgs.
CREATE TABLE outbox_due (
    entry bigint PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    slug  text NOT NULL
);

CREATE FUNCTION queue_chart(chart text, changed text) RETURNS void LANGUAGE sql BEGIN ATOMIC
    WITH added AS (INSERT INTO outbox (patient_id, type) VALUES (chart, changed) RETURNING entry, org)
    INSERT INTO outbox_due SELECT entry, org FROM added;
END;

CREATE FUNCTION queue_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM queue_chart(NEW.patient_id, NEW.type);
    RETURN NULL;
END $$;

-- On the revision and not the resource: it fires once a chart and transaction, and never for another type.
CREATE TRIGGER queue_revision AFTER INSERT OR UPDATE OF value ON revision FOR EACH ROW
    WHEN (NEW.type IN ('DocumentReference', 'Binary')) EXECUTE FUNCTION queue_revision();

-- One row: what this installation's collections are called, and the embedding model that filled them.
CREATE TABLE search_index (
    one   boolean PRIMARY KEY DEFAULT true CHECK (one),
    name  text NOT NULL DEFAULT 'tucan-' || left(gen_random_uuid()::text, 8),
    model text
);
INSERT INTO search_index DEFAULT VALUES;

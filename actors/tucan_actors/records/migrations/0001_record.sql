CREATE TABLE org (
    slug     text PRIMARY KEY,
    name     text NOT NULL,
    timezone text NOT NULL,
    model    jsonb,
    created  timestamptz NOT NULL DEFAULT now()
);

-- One row: the settings that hold for every org that has none of its own.
CREATE TABLE installation (
    one   boolean PRIMARY KEY DEFAULT true CHECK (one),
    model jsonb
);
INSERT INTO installation DEFAULT VALUES;

CREATE FUNCTION current_org() RETURNS text LANGUAGE sql STABLE RETURN nullif(current_setting('tucan.org', true), '');

-- Gives a table's rows to the org of the connection, and to no one else, the table's owner included.
CREATE PROCEDURE separate_orgs(VARIADIC tables regclass[]) LANGUAGE plpgsql AS $$
DECLARE t regclass;
BEGIN
    FOREACH t IN ARRAY tables LOOP
        EXECUTE format('ALTER TABLE %s ALTER org SET DEFAULT current_org()', t);
        EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', t);
        EXECUTE format('CREATE POLICY own_org ON %s USING (org = (SELECT current_org()))', t);
    END LOOP;
END $$;

-- The body is text because jsonb rewrites numbers. patient_id is empty for what the whole org shares.
CREATE TABLE resource (
    org        text COLLATE "C" NOT NULL,
    type       text COLLATE "C" NOT NULL,
    id         text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    revision   bigint NOT NULL,
    digest     bytea NOT NULL,
    modified   double precision,
    stored     timestamptz NOT NULL DEFAULT now(),
    body       text NOT NULL,
    PRIMARY KEY (id, type, org)
);
-- No index starts with the org: the planner takes a new org for empty, and would search all of it for each row.
CREATE INDEX resource_by_chart ON resource (patient_id, type, org, revision);

DO $$ BEGIN
    ALTER TABLE resource ALTER body SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;

CREATE TABLE resource_history (LIKE resource INCLUDING COMPRESSION, PRIMARY KEY (id, type, org, revision));

CREATE FUNCTION keep_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO resource_history SELECT OLD.*;
    RETURN NULL;
END $$;
CREATE TRIGGER keep_history AFTER UPDATE ON resource FOR EACH ROW EXECUTE FUNCTION keep_history();

-- Raised by every change, in its transaction. The row's lock puts the changes to one chart and type in order.
CREATE TABLE revision (
    org        text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    type       text COLLATE "C" NOT NULL,
    value      bigint NOT NULL,
    resources  integer NOT NULL,
    changed    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (org, patient_id, type)
);

-- Finds resources by name, birth date, identifier or assignee.
CREATE TABLE lookup (
    org  text COLLATE "C" NOT NULL,
    type text COLLATE "C" NOT NULL,
    key  text COLLATE "C" NOT NULL,
    id   text COLLATE "C" NOT NULL,
    PRIMARY KEY (key, type, org, id)
);
CREATE INDEX lookup_by_resource ON lookup (id, type, org);

-- People and things that arrived under an id that already named another.
CREATE TABLE alias (
    org       text COLLATE "C" NOT NULL,
    type      text COLLATE "C" NOT NULL,
    source_id text COLLATE "C" NOT NULL,
    id        text COLLATE "C" NOT NULL,
    PRIMARY KEY (org, type, source_id, id)
);

-- Ids that a chart's resources came with and could not keep. The new id is derived from the row.
CREATE TABLE chart_alias (
    org        text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    type       text COLLATE "C" NOT NULL,
    source_id  text COLLATE "C" NOT NULL,
    PRIMARY KEY (org, patient_id, type, source_id)
);

CALL separate_orgs('resource', 'resource_history', 'revision', 'lookup', 'alias', 'chart_alias');

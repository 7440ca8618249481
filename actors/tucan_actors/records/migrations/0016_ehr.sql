ALTER TABLE org ADD has_ehr boolean NOT NULL DEFAULT false;

CREATE TABLE ehr (
    org      text COLLATE "C" PRIMARY KEY,
    settings text NOT NULL
);

-- What a stored resource is called in the EHR, and the version that the store's copy comes from.
CREATE TABLE ehr_link (
    org        text COLLATE "C" NOT NULL,
    type       text COLLATE "C" NOT NULL,
    id         text COLLATE "C" NOT NULL,
    remote_id  text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    version    text,
    digest     bytea,
    written    timestamptz,
    PRIMARY KEY (id, type, org),
    UNIQUE (remote_id, type, org)
);
CREATE INDEX ehr_link_by_chart ON ehr_link (patient_id, org);

-- When each chart was last compared with the EHR's. A local one is unknown there.
CREATE TABLE ehr_mirror (
    org        text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    as_of      timestamptz NOT NULL,
    local      boolean NOT NULL,
    outdated   boolean NOT NULL DEFAULT false,
    PRIMARY KEY (patient_id, org)
);

-- The outbox of approved writes. A chart's are sent in order, and an accepted one is deleted.
CREATE TABLE ehr_write (
    number     bigint GENERATED ALWAYS AS IDENTITY,
    org        text COLLATE "C" NOT NULL,
    proposal   text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    user_id    text NOT NULL,
    refs       text[] NOT NULL,
    content    text NOT NULL,
    tries      integer NOT NULL DEFAULT 0,
    due        timestamptz NOT NULL DEFAULT now(),
    claimed    timestamptz,
    -- Once it is rejected: the task that says so, and the words for its approver.
    task       text COLLATE "C",
    rejection  text,
    PRIMARY KEY (proposal, org)
);
CREATE INDEX ehr_write_by_chart ON ehr_write (patient_id, org, number);

CALL separate_orgs('ehr', 'ehr_link', 'ehr_mirror', 'ehr_write');

-- A resource that moves to another chart can meet a revision that it has had before.
CREATE OR REPLACE FUNCTION keep_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO resource_history SELECT OLD.* ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

-- The org now travels whole, so that a new column reaches a turn by itself.
CREATE OR REPLACE FUNCTION begin_turn(
    _principal text, _user text, _role text, _session text, _turn text, _request text, _lease interval
) RETURNS json LANGUAGE plpgsql AS $$
DECLARE
    o org;
    s session;
    earlier turn;
    -- A crash can undo this transaction, and a counter would then give out the same fence again.
    _fence bigint := extract(epoch FROM clock_timestamp()) * 1e6;
    granted boolean;
BEGIN
    -- The commit that ends the turn flushes this one too.
    SET LOCAL synchronous_commit = off;
    SELECT * INTO o FROM org WHERE slug = current_org();
    IF NOT FOUND THEN
        RETURN '{"verdict": "no_org"}';
    END IF;
    PERFORM pg_advisory_xact_lock(hashtextextended(o.slug || _principal || _turn, 0));
    SELECT * INTO earlier FROM turn WHERE id = _turn AND principal = _principal;
    IF earlier.request <> _request THEN
        RETURN '{"verdict": "conflict"}';
    ELSIF earlier.reply IS NOT NULL THEN
        RETURN json_build_object('verdict', 'done', 'reply', earlier.reply);
    END IF;
    INSERT INTO session AS held (principal, id, fence, leased_until)
    VALUES (_principal, _session, _fence, now() + _lease)
    ON CONFLICT (id, principal, org) DO UPDATE
        SET fence = greatest(held.fence + 1, _fence), leased_until = now() + _lease
        WHERE (held.leased_until IS NULL OR held.leased_until < now()) AND NOT EXISTS (
            SELECT FROM turn ahead
            WHERE ahead.session = held.key AND ahead.waiting_until > now()
                AND (earlier.number IS NULL OR ahead.number < earlier.number)
            OFFSET 0 -- Or the planner may hash the turns of all sessions.
        )
    RETURNING * INTO s;
    granted := FOUND;
    IF NOT granted THEN
        SELECT * INTO s FROM session WHERE principal = _principal AND id = _session;
    END IF;
    INSERT INTO turn AS t (id, principal, user_id, role, session, request, ran, waiting_until)
    VALUES (_turn, _principal, _user, _role, s.key, _request, granted, CASE WHEN NOT granted THEN now() + _lease END)
    ON CONFLICT (id, principal, org) DO UPDATE
        SET ran = t.ran OR granted, waiting_until = excluded.waiting_until WHERE t.reply IS NULL;
    IF granted AND NOT FOUND THEN
        -- The first try finished while this one waited for the session's row.
        UPDATE session SET leased_until = NULL WHERE key = s.key;
        granted := false;
    END IF;
    IF NOT granted THEN
        RETURN '{"verdict": "busy"}';
    END IF;
    RETURN json_build_object(
        'verdict', 'go',
        'org', to_jsonb(o) - 'specialists' - 'model',
        'specialists', o.specialists,
        'model', coalesce(o.model, (SELECT model FROM installation)),
        'key', s.key, 'fence', s.fence, 'turns', s.turns, 'work_revision', s.work_revision, 'state', s.state
    );
END $$;

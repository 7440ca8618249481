-- A principal is a user in one role, so no session shows what another role was told.
CREATE TABLE session (
    key           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    org           text COLLATE "C" NOT NULL,
    principal     text COLLATE "C" NOT NULL,
    id            text COLLATE "C" NOT NULL,
    state         json NOT NULL DEFAULT '{}',
    turns         integer NOT NULL DEFAULT 0,
    work_revision integer NOT NULL DEFAULT 0,
    fence         bigint NOT NULL,
    leased_until  timestamptz,
    UNIQUE (id, principal, org)
);

-- The audit trail. What a caller wrote is kept as JSON text, which unlike jsonb can hold any string.
CREATE TABLE turn (
    number        bigint GENERATED ALWAYS AS IDENTITY,
    org           text COLLATE "C" NOT NULL,
    id            text COLLATE "C" NOT NULL,
    principal     text COLLATE "C" NOT NULL,
    user_id       text NOT NULL,
    role          text NOT NULL,
    session       bigint REFERENCES session,
    started       timestamptz NOT NULL DEFAULT now(),
    request       text NOT NULL,
    -- A turn that waits for its session keeps its place in line until then, and renews it as long as it lives.
    waiting_until timestamptz,
    ran           boolean NOT NULL,
    finished      timestamptz,
    patient_id    text COLLATE "C",
    agent         text,
    status        text,
    understood_as text,
    context       text,
    calls         text,
    reply         text,
    PRIMARY KEY (id, principal, org)
);
-- Every query has the org, and a plan made while the table was small would find one turn by reading all of the org's.
-- The condition is always true, and keeps this index for the queries that repeat it.
CREATE INDEX turn_in_order ON turn (org, number) WHERE number > 0;
CREATE INDEX turn_by_session ON turn (session, number);
CREATE INDEX turn_waiting ON turn (session) WHERE waiting_until IS NOT NULL;

-- Slices by the hash of their content, so that turns on an unchanged chart share them.
CREATE TABLE slice (
    org    text COLLATE "C" NOT NULL,
    digest text COLLATE "C" NOT NULL,
    body   text NOT NULL,
    PRIMARY KEY (digest, org)
);

CREATE TABLE workflow (
    org        text COLLATE "C" NOT NULL,
    id         text COLLATE "C" NOT NULL,
    session    bigint NOT NULL REFERENCES session,
    patient_id text COLLATE "C",
    name       text NOT NULL,
    step       text NOT NULL,
    status     text NOT NULL,
    started    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (id, org)
);
CREATE INDEX workflow_by_session ON workflow (session);

CREATE TABLE proposal (
    org        text COLLATE "C" NOT NULL,
    id         text COLLATE "C" NOT NULL,
    session    bigint NOT NULL REFERENCES session,
    patient_id text COLLATE "C",
    summary    text NOT NULL,
    status     text NOT NULL,
    created    timestamptz NOT NULL DEFAULT now(),
    expires    timestamptz NOT NULL,
    content    text NOT NULL,
    outcome    text,
    decided    timestamptz,
    decided_by text,
    reason     text,
    PRIMARY KEY (id, org)
);
CREATE INDEX proposal_by_session ON proposal (session);

CREATE FUNCTION raise_work_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE session SET work_revision = work_revision + 1 WHERE key = NEW.session;
    RETURN NULL;
END $$;
CREATE TRIGGER raise_work_revision AFTER INSERT OR UPDATE ON workflow
    FOR EACH ROW EXECUTE FUNCTION raise_work_revision();
CREATE TRIGGER raise_work_revision AFTER INSERT OR UPDATE ON proposal
    FOR EACH ROW EXECUTE FUNCTION raise_work_revision();

CALL separate_orgs('session', 'turn', 'slice', 'workflow', 'proposal');

-- Everything that a turn needs before it runs, in one round trip. The verdict is one of
-- no_org, conflict, done (with the first reply), busy (in line behind another turn) and go (with the lease).
CREATE FUNCTION begin_turn(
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
        'org', json_build_object('slug', o.slug, 'name', o.name, 'timezone', o.timezone, 'own_slices', o.own_slices),
        'specialists', o.specialists,
        'model', coalesce(o.model, (SELECT model FROM installation)),
        'key', s.key, 'fence', s.fence, 'turns', s.turns, 'work_revision', s.work_revision, 'state', s.state
    );
END $$;

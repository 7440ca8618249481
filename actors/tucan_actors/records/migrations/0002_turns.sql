-- A principal is a user in one role, so no session shows what another role was told.
CREATE TABLE session (
    key           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    org           text COLLATE "C" NOT NULL,
    principal     text COLLATE "C" NOT NULL,
    id            text COLLATE "C" NOT NULL,
    state         jsonb NOT NULL DEFAULT '{}',
    turns         integer NOT NULL DEFAULT 0,
    work_revision integer NOT NULL DEFAULT 0,
    fence         bigint NOT NULL DEFAULT 1,
    leased_until  timestamptz,
    UNIQUE (org, principal, id)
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
    finished      timestamptz,
    patient_id    text COLLATE "C",
    agent         text,
    status        text,
    understood_as text,
    context       text,
    calls         text,
    reply         text,
    PRIMARY KEY (org, id, principal)
);
CREATE INDEX turn_in_order ON turn (org, number);
CREATE INDEX turn_by_session ON turn (session, number);

-- Slices by the hash of their content, so that turns on an unchanged chart share them.
CREATE TABLE slice (
    org    text COLLATE "C" NOT NULL,
    digest text COLLATE "C" NOT NULL,
    body   text NOT NULL,
    PRIMARY KEY (org, digest)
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
    PRIMARY KEY (org, id)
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
    PRIMARY KEY (org, id)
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
-- no_org, conflict, done (with the first reply), busy (another turn has the session) and go (with the lease).
CREATE FUNCTION begin_turn(
    _principal text, _user text, _role text, _session text, _turn text, _request text, _lease interval
) RETURNS json LANGUAGE plpgsql AS $$
DECLARE
    o org;
    s session;
    earlier turn;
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
    INSERT INTO session AS held (principal, id, leased_until) VALUES (_principal, _session, now() + _lease)
    ON CONFLICT (org, principal, id) DO UPDATE SET fence = held.fence + 1, leased_until = now() + _lease
        WHERE held.leased_until IS NULL OR held.leased_until < now()
    RETURNING * INTO s;
    IF NOT FOUND THEN
        RETURN '{"verdict": "busy"}';
    END IF;
    IF earlier.id IS NULL THEN
        INSERT INTO turn (id, principal, user_id, role, session, request)
        VALUES (_turn, _principal, _user, _role, s.key, _request);
    ELSIF EXISTS (SELECT FROM turn WHERE id = _turn AND principal = _principal AND reply IS NOT NULL) THEN
        -- The first try finished while this one waited for the session's row.
        UPDATE session SET leased_until = NULL WHERE key = s.key;
        RETURN '{"verdict": "busy"}';
    END IF;
    RETURN json_build_object(
        'verdict', 'go',
        'org', json_build_object('slug', o.slug, 'name', o.name, 'timezone', o.timezone),
        'model', coalesce(o.model, (SELECT model FROM installation)),
        'key', s.key, 'fence', s.fence, 'turns', s.turns, 'work_revision', s.work_revision, 'state', s.state
    );
END $$;

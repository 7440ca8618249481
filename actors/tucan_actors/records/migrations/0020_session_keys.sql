-- A crash can undo a new session together with its step of a counter, while its turn still runs. The next new session
-- would get the same key, and with it that turn's workflow and proposals. The clock does not go back in a crash.
ALTER TABLE session ALTER key DROP IDENTITY;
CREATE SEQUENCE session_tick MINVALUE 0 MAXVALUE 999 CYCLE OWNED BY session.key;
ALTER TABLE session ALTER key
    SET DEFAULT (extract(epoch FROM clock_timestamp()) * 1000)::bigint * 1000 + nextval('session_tick');

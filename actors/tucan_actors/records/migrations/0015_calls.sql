-- All that a call is, so that any operator and any worker can take it up. Its turns are in `turn`; audio is not kept.
CREATE TABLE call (
    org     text COLLATE "C" NOT NULL,
    id      text COLLATE "C" NOT NULL,
    started timestamptz NOT NULL DEFAULT now(),
    state   text NOT NULL,
    PRIMARY KEY (id, org)
);

CALL separate_orgs('call');

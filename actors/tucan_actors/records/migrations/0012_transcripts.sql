CREATE TABLE transcript_line (
    org      text COLLATE "C" NOT NULL,
    workflow text COLLATE "C" NOT NULL,
    number   integer NOT NULL,
    speaker  text NOT NULL,
    text     text NOT NULL,
    day      date NOT NULL,
    aside    boolean NOT NULL,
    struck   boolean NOT NULL DEFAULT false,
    PRIMARY KEY (workflow, number, org)
);

-- What has been made of a transcript: its draft, each proposal, its signed note. These stay out of the workflow's
-- state, which is written again with every line.
CREATE TABLE transcript_result (
    org      text COLLATE "C" NOT NULL,
    workflow text COLLATE "C" NOT NULL,
    key      text COLLATE "C" NOT NULL,
    content  text NOT NULL,
    PRIMARY KEY (workflow, key, org)
);

CALL separate_orgs('transcript_line', 'transcript_result');

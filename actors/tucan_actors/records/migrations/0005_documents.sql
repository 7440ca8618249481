CREATE TABLE document_template (
    org      text COLLATE "C" NOT NULL,
    name     text COLLATE "C" NOT NULL,
    language text COLLATE "C" NOT NULL,
    source   text NOT NULL,
    PRIMARY KEY (org, name, language)
);

-- A file on its way in, until it is filed or has lain too long.
CREATE TABLE document_chunk (
    org    text COLLATE "C" NOT NULL,
    sender text COLLATE "C" NOT NULL,
    upload text COLLATE "C" NOT NULL,
    index  integer NOT NULL,
    data   bytea NOT NULL,
    stored timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (upload, sender, org, index)
);

-- A proposed DocumentReference under the id that it will have, so that its approver can look at it first.
CREATE TABLE document_draft (
    org        text COLLATE "C" NOT NULL,
    id         text COLLATE "C" NOT NULL,
    proposal   text COLLATE "C" NOT NULL,
    patient_id text COLLATE "C" NOT NULL,
    expires    timestamptz NOT NULL,
    body       text NOT NULL,
    PRIMARY KEY (id, org)
);

CALL separate_orgs('document_template', 'document_chunk', 'document_draft');

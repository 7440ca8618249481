-- Questionnaires and scenarios by the hash of their text. None is ever changed, as a running form may need it.
CREATE TABLE form_source (
    org    text COLLATE "C" NOT NULL,
    digest text COLLATE "C" NOT NULL,
    source text NOT NULL,
    PRIMARY KEY (digest, org)
);

CREATE TABLE form_name (
    org    text COLLATE "C" NOT NULL,
    sort   text COLLATE "C" NOT NULL,
    name   text COLLATE "C" NOT NULL,
    digest text COLLATE "C" NOT NULL,
    PRIMARY KEY (sort, name, org)
);

-- A finished intake: its response, which may belong to no chart, and the chart entries that it proposed.
CREATE TABLE form_result (
    org       text COLLATE "C" NOT NULL,
    workflow  text COLLATE "C" NOT NULL,
    response  text NOT NULL,
    proposals jsonb NOT NULL DEFAULT '[]',
    PRIMARY KEY (workflow, org)
);

CALL separate_orgs('form_source', 'form_name', 'form_result');

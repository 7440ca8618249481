-- The status is running, waiting, done or abandoned. Each save counts a step, which also fences a slower replica.
ALTER TABLE workflow
    ADD state   text NOT NULL DEFAULT '{}',
    ADD steps   integer NOT NULL DEFAULT 0,
    ADD expires timestamptz;

-- A clinic's own table of drug risks.
CREATE TABLE drug_rule (
    org     text COLLATE "C" NOT NULL,
    drug    text COLLATE "C" NOT NULL,
    "check" text NOT NULL,
    other   text COLLATE "C" NOT NULL,
    "limit" numeric,
    risk    text NOT NULL,
    source  text NOT NULL
);
CREATE INDEX drug_rule_by_drug ON drug_rule (org, drug);
CREATE INDEX drug_rule_by_other ON drug_rule (org, other);

CALL separate_orgs('drug_rule');

-- `turn` is the last turn whose words the workflow took, and `said` its reply, so that a retry takes nothing twice.
ALTER TABLE workflow
    ADD number   bigint GENERATED ALWAYS AS IDENTITY,
    ADD vertical boolean NOT NULL DEFAULT false,
    ADD turn     text,
    ADD said     text;
CREATE UNIQUE INDEX workflow_of_vertical ON workflow (session) WHERE vertical;

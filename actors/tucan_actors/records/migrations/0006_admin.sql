-- The last medical record number that an org has given out.
CREATE TABLE mrn_counter (
    org  text COLLATE "C" PRIMARY KEY,
    last bigint NOT NULL
);

CALL separate_orgs('mrn_counter');

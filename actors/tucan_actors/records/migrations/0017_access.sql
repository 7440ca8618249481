CREATE TABLE access (
    org      text COLLATE "C" PRIMARY KEY,
    provider text,
    limits   jsonb NOT NULL DEFAULT '{}'
);

-- The row stays when a user is restored, so that the tokens from before stay void.
CREATE TABLE revocation (
    org      text COLLATE "C" NOT NULL,
    user_id  text COLLATE "C" NOT NULL,
    until    double precision NOT NULL,
    PRIMARY KEY (user_id, org)
);

CALL separate_orgs('access', 'revocation');

ALTER TABLE turn ADD timeline text;

"""Who gets in: an org's OIDC provider, its revoked users, and how often a user may ask."""

"""Step agents: small actors with one job each."""

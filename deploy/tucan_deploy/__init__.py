"""The `tucan` command and the local stack."""

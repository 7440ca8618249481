"""Clinical terminology: each table is data, with its reader beside it."""

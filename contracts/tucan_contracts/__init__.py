"""The messages and subjects of TUCAN, shared by callers and handlers."""

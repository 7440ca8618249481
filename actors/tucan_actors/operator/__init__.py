"""The voice operator: the gateway between a call and TUCAN."""

"""Speech and LiveKit rooms. It reaches the rest of TUCAN over NATS only."""

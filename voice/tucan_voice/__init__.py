"""Speech and LiveKit rooms. It reaches the rest of TUCAN over NATS only."""

import os

# Read when those libraries are imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

"""The sample clinic that the demo and the tests load."""

from pathlib import Path

from tucan_contracts.identity import Org

ORG = Org("riverside", "Riverside Family Clinic", "America/New_York")
FILES = Path(__file__).with_name("sample_clinic")
SCENE = "What's Mrs. Garcia's last A1c, and is she allergic to anything I should worry about?"
CALLER, CALLERS_VOICE = "whitfield", "en_US-john-medium"
CALL = ("Hi, can I book an appointment?", "The second one, please.", "Yes, please.", "Thank you, goodbye.")

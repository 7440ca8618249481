"""The sample clinic that the demo and the tests load."""

from pathlib import Path

from tucan_contracts.identity import Org

ORG = Org("riverside", "Riverside Family Clinic", "America/New_York")
FILES = Path(__file__).with_name("sample_clinic")
SCENE = "What's Mrs. Garcia's last A1c, and is she allergic to anything I should worry about?"
CALLER, VOICE = "whitfield", "en_US-john-medium"
CALL = {
    "Hi, can I book an appointment?": "choice",
    "The second one, please.": "yes-no",
    "Yes, please.": None,
    "Thank you, goodbye.": None,
}
"""What the caller says, and the kind of question that it leads to."""

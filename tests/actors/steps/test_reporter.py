from tucan_actors.steps.reporter import report
from tucan_contracts.agents import Finding, Results
from tucan_contracts.api import PatientSummary

WEIGHT = Finding("Weight 80 kg.", ("Observation/w",))


def test_each_thing_is_said_and_cited_once():
    height = Finding("Height 160 cm.", ("Observation/h",))

    assert report(Results((WEIGHT, height, WEIGHT), None)) == Finding(
        "Weight 80 kg. Height 160 cm.", ("Observation/w", "Observation/h")
    )


def test_a_reply_from_another_chart_first_says_whose():
    results = Results((WEIGHT,), PatientSummary("ada", "Ada Okafor", "1970-03-14"))

    assert report(results) == Finding("Ada Okafor (1970-03-14): Weight 80 kg.", ("Patient/ada", "Observation/w"))

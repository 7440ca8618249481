from pathlib import Path

from tests.deploy.command import Command, refusal

ORG = "--org", "riverside"


def test_a_document_is_added_listed_and_retired(cli: Command, tmp_path: Path) -> None:
    (file := tmp_path / "Fees.md").write_text("# Fees\n\nLate cancellations cost 20 dollars.\n")

    assert cli.out("knowledge", "add", *ORG, file, "--yes").startswith("Published “Fees” to the clinic's knowledge.")
    assert cli("knowledge", "retire", *ORG, "fees", "--role", "staff") == refusal(
        "The staff role may not change the clinic's knowledge."
    )
    cli.out("knowledge", "retire", *ORG, "fees", "--yes")
    listed = cli.json("knowledge", "list", *ORG, "--all", "--json")
    assert [(one["title"], one["retired"]) for one in listed] == [("Fees", True)]

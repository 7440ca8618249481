"""What an import did, in plain words."""

from collections.abc import Iterator, Sequence

from tucan_actors.records.importing.importer import Summary
from tucan_deploy.cli.terminal import counted

_MOST_LISTED = 10


def sentences(summary: Summary) -> Iterator[str]:
    counts = {"new": summary.new, "updated": summary.updated, "unchanged": summary.unchanged}
    stored = ", ".join(f"{number:,} {state}" for state, number in counts.items() if number)
    read = f"Read {counted(summary.files, 'file')} with {counted(summary.patients, 'patient')}."
    yield f"{read} Resources: {stored or 'none stored'}."
    for number, noun, what in (
        (summary.outdated, "resource", "older than the stored version, which stays"),
        (summary.unowned, "clinical resource", "naming no patient, and so in no chart"),
        (summary.deletions, "DELETE request", "passed over, as an import removes nothing"),
        (summary.paged, "bundle", "linking to a next page, which was not fetched; import every page"),
    ):
        if number:
            yield f"{counted(number, noun)} {what}."
    for items, noun, what in (
        (
            [f"{kind}/{old} is now {kind}/{new}" for kind, old, new in summary.renamed],
            "resource",
            "got a new id, as the old one belongs to another person or thing",
        ),
        (
            [f"{kind}/{name}" for kind, name in summary.replaced],
            "shared resource",
            "replaced by something else with the same id",
        ),
        (
            [f"Patient/{patient}" for patient in summary.waiting],
            "patient",
            "not imported yet, though resources that belong to them were stored",
        ),
        ([str(path) for path in summary.skipped], "file", "skipped as not FHIR data"),
    ):
        if items:
            yield f"{counted(len(items), noun)} {what}:"
            yield from _listed(items, len(items))
    if summary.unreadable:
        yield f"{counted(summary.unreadable, 'resource')} stored as given, but malformed, and so left out of answers:"
        yield from _listed(summary.unreadable_causes, summary.unreadable)


def _listed(items: Sequence[str], total: int) -> Iterator[str]:
    shown = items[:_MOST_LISTED]
    yield from (f"  {item}" for item in shown)
    if total > len(shown):
        yield f"  and {total - len(shown):,} more"

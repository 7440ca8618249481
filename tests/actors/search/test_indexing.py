import asyncio
import sys

import anyio
import msgspec
import pytest
from qdrant_client import QdrantClient

from tests.actors.search.notes import ADA, NOTES, note
from tucan_actors.records import store
from tucan_actors.search import outbox
from tucan_actors.search.finder import find
from tucan_actors.search.index import Chart, Index
from tucan_actors.search.indexer import Indexer
from tucan_actors.search.notes import LIST, MEANING, TERMS, Mention
from tucan_actors.search.passages import Passage, passages_of
from tucan_contracts.identity import Identity
from tucan_contracts.search import Backlog, NoteQuery

pytestmark = pytest.mark.anyio


@pytest.fixture
def qdrant():
    return QdrantClient(":memory:")


@pytest.fixture
async def indexer(clinic, qdrant):
    """With no embedding model, and an index of its own."""
    await clinic.load(ADA, *NOTES[:2])
    indexer = Indexer(clinic.database, Index(qdrant, "test", 1, local=True), None)
    await indexer.catch_up(Backlog(clinic.slug))
    return indexer


async def search(clinic, indexer, text):
    return await find(indexer, NoteQuery(Identity(clinic.slug, "doc", "clinician"), "ada", text))


async def test_only_a_committed_note_enters_the_outbox(clinic):
    await clinic.load(ADA)
    with pytest.raises(ZeroDivisionError):
        async with clinic.database.transaction(clinic.slug) as connection:
            await store.write(connection, [store.Record.of("DocumentReference", "n", "ada", b"{}")])
            raise ZeroDivisionError
    assert await outbox.charts_left(clinic.database, clinic.slug) == 0
    await clinic.load(*NOTES[:2])
    assert await clinic.database.value(clinic.slug, "SELECT array_agg(patient_id) FROM outbox") == ["ada"]


async def test_changed_and_withdrawn_notes_leave_the_index_however_often_it_is_told(clinic, indexer, qdrant):
    await clinic.load(NOTES[0] | {"status": "entered-in-error"}, note("n2", "2026-06-01", "Takes apixaban."))
    for _ in range(2):
        await outbox.queue_all(clinic.database, clinic.slug)
        await indexer.catch_up(Backlog(clinic.slug))
        held = indexer.index.held(Chart(clinic.slug, "ada"))
        assert held == Index(qdrant, "test", 1, local=True).held(Chart(clinic.slug, "ada"))
        assert {key: [one.id for one in notes] for key, notes in held.items() if key[0] in (TERMS, LIST)} == {
            (TERMS, "Takes apixaban."): ["n2"],
            (LIST, "readable"): ["n2"],
        }


async def test_a_chart_that_was_searched_is_searched_with_its_later_notes(clinic, indexer):
    assert (await search(clinic, indexer, "rash")).hits == ()
    await clinic.load(note("n3", "2026-12-01", "New rash."))
    await indexer.catch_up(Backlog(clinic.slug))

    assert [hit.quote for hit in (await search(clinic, indexer, "rash")).hits] == ["New rash."]


async def test_a_note_that_was_quoted_is_quoted_as_it_is_now(clinic, indexer):
    for dose in ("5 mg", "2 mg"):
        await clinic.load(note("n3", "2026-12-01", f"Takes lisinopril {dose}."))
        assert [hit.quote for hit in (await search(clinic, indexer, "lisinopril")).hits] == [
            f"Takes lisinopril {dose}."
        ]


def test_nearer_passages_of_other_charts_and_withheld_ones_neither_show_nor_crowd_out(monkeypatch):
    monkeypatch.setattr("tucan_actors.search.index.LOCAL_COLLECTIONS", 1)
    index, ada = Index(QdrantClient(":memory:"), "test", 1, local=True), Chart("north", "ada")

    def put(chart, texts, score, withheld=False):
        entries = {(MEANING, text): [Mention("", "n", "", withheld)] for text in texts}
        index.put(chart, entries, {text: [score] for text in texts})

    many = [f"line {number}" for number in range(150)]
    put(Chart("north", "ben"), many, 0.9)
    put(Chart("south", "ada"), ["own", *many], 0.9)
    put(ada, many, 0.8, withheld=True)
    put(ada, ["own"], 0.75)
    put(ada, ["unrelated"], 0.25)

    assert [(score, text) for score, (_, text), _ in index.near(ada, [1.0], 0.5, False)] == [(0.75, "own")]
    assert [round(score, 2) for score, _, _ in index.near(ada, [1.0], 0.5, True)] == [0.8] * 100


async def test_a_stale_index_shows_no_withdrawn_note(clinic, indexer):
    await clinic.load(NOTES[1] | {"docStatus": "entered-in-error"})
    await clinic.database.fetch(clinic.slug, "DELETE FROM outbox")
    assert (await search(clinic, indexer, "chest pain")).hits == ()
    found = await search(clinic, indexer, "warfarin")
    assert [(hit.source.day, hit.repeats) for hit in found.hits] == [("2025-03-01", 0)]
    assert (found.model_missing, found.behind) == (True, False)


async def test_a_search_that_is_ahead_of_the_index_says_so_and_finds_exact_terms(clinic, indexer, monkeypatch):
    monkeypatch.setattr("tucan_actors.search.finder.PATIENCE_SECONDS", 0)
    await clinic.load(note("n3", "2026-12-01", "New rash."))
    async with clinic.database.transaction(clinic.slug) as replica:
        await replica.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", f"search/{clinic.slug}/ada")
        found = await search(clinic, indexer, "rashes")
    assert (found.behind, [hit.quote for hit in found.hits]) == (True, ["New rash."])
    await indexer.catch_up(Backlog(clinic.slug))
    assert not (await search(clinic, indexer, "rashes")).behind


async def test_the_index_process_ends_with_its_parent(settings, tmp_path):
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tucan_actors.search.process", tmp_path), stdin=asyncio.subprocess.PIPE
    )
    child.stdin.write(msgspec.json.encode(msgspec.structs.replace(settings, database_url="none")) + b"\n")
    child.stdin.close()
    with anyio.fail_after(60):
        assert await child.wait() == 0
    assert list(tmp_path.iterdir()) == []


def test_a_passage_keeps_its_heading_and_its_negation():
    text = "# Family history\nMother: colon cancer. Seen by Dr. Roy.\n\n# Today\nShe denies\nFever or chills.\n- 2.5 cm"
    assert list(passages_of(text)) == [
        Passage("Family history", "Mother: colon cancer."),
        Passage("Family history", "Seen by Dr. Roy."),
        Passage("Today", "She denies Fever or chills."),
        Passage("Today", "- 2.5 cm"),
    ]

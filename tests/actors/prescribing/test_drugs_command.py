import pytest

from tucan_bus import settings as configuration
from tucan_contracts.errors import BadRequest
from tucan_deploy.cli import drugs

pytestmark = pytest.mark.anyio

TABLE = "drug,check,with,limit,risk\nZorblax,interaction,warfarin,,it bleeds\n"


async def test_a_faulty_import_leaves_the_earlier_table_until_that_is_removed(clinic, monkeypatch, capsys):
    monkeypatch.setattr(configuration, "load", lambda: clinic.settings)
    file = clinic.folder / "own.csv"

    async def stored():
        return [tuple(row) for row in await clinic.database.fetch(clinic.slug, "SELECT drug, source FROM drug_rule")]

    file.write_text(TABLE)
    await drugs.import_(clinic.slug, file)
    assert " ".join(capsys.readouterr().out.split()) == (
        "Rules imported: 1. These are not in TUCAN's list of drugs and classes, so they match only as spelt: zorblax."
    )
    file.write_text(f"{TABLE}aspirin,min-age,,,\n")
    with pytest.raises(BadRequest, match="Row 3: min-age needs a value under 'limit'"):
        await drugs.import_(clinic.slug, file)
    assert await stored() == [("zorblax", "own.csv")]

    await drugs.remove(clinic.slug)
    assert await stored() == []

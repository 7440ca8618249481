import pytest

from tests.actors.console.browsing import browser, serving, visit  # noqa: F401
from tucan_deploy import sample


@pytest.fixture(scope="module")
async def console(settings, tucan):
    async with serving(settings) as served:
        yield served


@pytest.fixture
async def riverside(new_clinic):
    clinic = await new_clinic(sample.ORG.timezone)
    await clinic.load_paths(sample.FILES)
    return clinic

"""A clinic whose EHR is Medplum's FHIR router, behind a front that a test can make misbehave."""

import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

import httpx
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests import fhir
from tucan_actors.ehr import settings
from tucan_actors.ehr.settings import EhrSettings

MEDPLUM = Path(__file__).parents[2] / "medplum"


@pytest.fixture(scope="session")
def medplum():
    if not (shutil.which("node") and (MEDPLUM / "node_modules").is_dir()):
        pytest.skip("Medplum's FHIR router is not installed; `make test` installs it where there is apt or Node.")
    with subprocess.Popen(["node", MEDPLUM / "server.js"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        yield f"http://127.0.0.1:{int(server.stdout.readline())}"


@dataclass
class Ehr:
    clinic: object
    http: httpx.AsyncClient
    url: str = ""
    fault: object = None
    """Sees each request first. It gives a response, or None to let the request through."""
    requests: list = field(default_factory=list)

    async def connect(self, **options):
        await settings.save(
            self.clinic.database, self.clinic.slug, EhrSettings(self.url, **{"fresh_seconds": 0} | options)
        )

    async def put(self, *resources):
        for one in resources:
            (await self.http.put(f"{self.base}/{one['resourceType']}/{one['id']}", json=one)).raise_for_status()

    async def delete(self, reference):
        (await self.http.delete(f"{self.base}/{reference}")).raise_for_status()

    async def all(self, kind):
        return [one["resource"] for one in (await self.http.get(f"{self.base}/{kind}")).json().get("entry", [])]

    @property
    def base(self):
        return str(self.http.base_url).rstrip("/")

    async def handle(self, request):
        self.requests.append(request)
        response = await self.fault(request) if self.fault else None
        return await self.forward(request) if response is None else response

    async def forward(self, request):
        url = self.base + request.path_qs.removeprefix("/fhir")
        answer = await self.http.request(request.method, url, content=await request.read())
        return web.Response(status=answer.status_code, body=answer.content, content_type="application/fhir+json")

    def go_down(self):
        async def down(request):
            return web.Response(status=503)

        self.fault = down

    def answer(self, path, respond):
        """Scripts one path. `respond` may be given the request more than once."""

        async def scripted(request):
            return respond(request) if request.path == f"/fhir{path}" else None

        self.fault = scripted

    async def ask(self, text, **options):
        return await self.clinic.ask(text, **{"patient_id": fhir.PATIENT} | options)

    async def cited(self, text, **options):
        return sorted(one.reference for one in (await self.ask(text, **options)).citations)


@pytest.fixture
async def ehr(clinic, medplum):
    async with httpx.AsyncClient(base_url=f"{medplum}/{uuid4().hex}", trust_env=False, timeout=60) as http:
        ehr = Ehr(clinic, http)
        async with RawTestServer(ehr.handle) as front:
            ehr.url = str(front.make_url("/fhir"))
            await ehr.put(fhir.patient())
            await ehr.connect()
            yield ehr
            await clinic.database.value("", "UPDATE org SET has_ehr = false WHERE slug = $1", clinic.slug)

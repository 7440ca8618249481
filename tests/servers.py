"""Real NATS and PostgreSQL for the tests: containers where a Docker engine answers, else the local stack's."""

import secrets
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import docker

from tucan_bus.settings import Settings
from tucan_deploy.stack import nats_server, servers
from tucan_deploy.stack.home import Home


@asynccontextmanager
async def real_servers() -> AsyncIterator[Settings]:
    if _docker_answers():
        with _containers() as settings:
            yield settings
    else:
        with tempfile.TemporaryDirectory(prefix="tucan-test-") as folder:
            async with servers.running(Home(Path(folder))) as stack:
                yield stack.settings


def _docker_answers() -> bool:
    try:
        with closing(docker.from_env(timeout=3)) as engine:
            return engine.ping()
    except (docker.errors.DockerException, OSError):
        return False


@contextmanager
def _containers() -> Iterator[Settings]:
    from testcontainers.community.postgres import PostgresContainer
    from testcontainers.core.container import DockerContainer
    from testcontainers.core.wait_strategies import LogMessageWaitStrategy

    password = secrets.token_hex()
    config = f'max_payload: {nats_server.MAX_PAYLOAD}\nauthorization {{user: tucan, password: "{password}"}}\n'
    nats = (
        DockerContainer("nats:2")
        .with_copy_into_container(config.encode(), "/tucan.conf")
        .with_command("--config /tucan.conf")
        .with_exposed_ports(4222)
        .waiting_for(LogMessageWaitStrategy("Server is ready"))
    )
    postgres = PostgresContainer("postgres:17", password=password, driver=None).with_env(
        "POSTGRES_INITDB_ARGS", "--encoding=UTF8 --locale=C"
    )
    with nats, postgres:
        yield Settings(
            nats_url=f"nats://{nats.get_container_host_ip()}:{nats.get_exposed_port(4222)}",
            nats_user="tucan",
            nats_password=password,
            database_url=postgres.get_connection_url(),
            secret=secrets.token_hex(),
        )

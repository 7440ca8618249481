"""`tucan manifests`."""

from ipaddress import ip_network
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tucan_contracts.errors import BadRequest, Conflict
from tucan_deploy.cli.terminal import counted, say, say_table

_Folder = Annotated[Path, Argument(metavar="FOLDER", help="Where compose.yaml and kubernetes/ are.")]
_Several = list[str] | None


def write(
    folder: _Folder = Path("deploy"),
    split: Annotated[_Several, Option(metavar="ACTOR", help="Run it, or each that fits a pattern, alone.")] = None,
    most: Annotated[_Several, Option(metavar="KIND=N", help="The most replicas of a kind.")] = None,
    connections: Annotated[int, Option(min=1, help="PostgreSQL's max_connections.")] = 600,
    allow: Annotated[_Several, Option(metavar="CIDR", help="A network with your model, EHR or login server.")] = None,
    image: Annotated[str, Option(metavar="NAME:TAG", help="The voice image is this with -voice.")] = "tucan:local",
    check: Annotated[bool, Option("--check", help="Write nothing, and fail if the files would change.")] = False,
) -> None:
    """Write compose.yaml and the Kubernetes manifests, from the actors that this version has.

    tucan manifests write
    tucan manifests write site --split adapter-labs --most specialists=20 --allow 10.20.0.0/16
    """
    from tucan_deploy.manifests.files import files
    from tucan_deploy.manifests.kinds import kinds
    from tucan_deploy.manifests.services import services

    if ":" not in image.rpartition("/")[2] or "@" in image:
        raise BadRequest("--image takes a name and a tag, such as example.org/tucan:1.0.")
    try:
        allowed = [str(ip_network(network)) for network in allow or ()]
    except ValueError as error:
        raise BadRequest(f"--allow takes a network such as 10.20.0.0/16: {error}.") from None
    found = kinds(split or (), dict(map(_maximum, most or ())), connections)
    texts = {folder / path: text for path, text in files(services(found, image, connections), allowed).items()}
    stale = [path for path, text in texts.items() if not path.is_file() or path.read_bytes() != text.encode()]
    if check:
        if stale:
            raise Conflict(f"Out of date: {', '.join(map(str, stale))}. Run `make manifests`, or this without --check.")
        return
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(texts[path].encode())
    rows = ((kind.name, len(kind.actors), kind.size.most, kind.most_connections) for kind in found)
    say_table(("kind", "actors", "most replicas", "most connections"), rows)
    say(f"Changed {counted(len(stale), 'file')} in {folder}.")


def _maximum(given: str) -> tuple[str, int]:
    kind, _, number = given.partition("=")
    if not (number.isdecimal() and len(number) < 5 and int(number)):
        raise BadRequest("--most takes a kind and a number from 1 to 9999, such as specialists=20.")
    return kind, int(number)


def secrets(
    folder: _Folder = Path("deploy"),
    host: Annotated[_Several, Option(metavar="NAME", help="Another name or address for the certificates.")] = None,
) -> None:
    """Make the passwords and certificates that the manifests refer to. Those that exist are kept.

    tucan manifests secrets
    tucan manifests secrets site --host nats.clinic.example
    """
    from tucan_deploy.manifests.secrets import generate

    made = generate(folder, host or ())
    say(f"Made {counted(len(made), 'secret')}. Keep {folder / '.env'} and {folder / 'secrets'} private and backed up.")

"""Makes the passwords and certificates that the manifests refer to. Those that exist are kept."""

import re
import secrets
from collections.abc import Sequence
from pathlib import Path

import yaml

from tucan_contracts.errors import BadRequest, NotFound
from tucan_deploy.manifests import certificates
from tucan_deploy.manifests.objects import NAMESPACE, NATS_NODES, named
from tucan_deploy.stack.home import Home

_REFERENCE = re.compile(r"\$\{(\w+):\?")
_NATS_HOSTS = (*NATS_NODES, f"nats.{NAMESPACE}", f"nats.{NAMESPACE}.svc", "localhost", "127.0.0.1")


def generate(folder: Path, hosts: Sequence[str] = ()) -> list[str]:
    """Gives the names of what is new. `hosts` are more names by which the servers are reached."""
    if not (compose := folder / "compose.yaml").is_file():
        raise NotFound(f"{compose} does not exist. Write it with `tucan manifests write {folder}`.")
    private = Home(folder / "secrets")
    private.path.mkdir(0o700, exist_ok=True)
    private.path.chmod(0o700)
    (private.path / "orgs").mkdir(exist_ok=True)
    (private.path / "orgs").chmod(0o755)
    known = _variables(folder / ".env")
    # NATS would read a value that begins with a digit as a number.
    fresh = {name: f"s{secrets.token_hex()}" for name in _REFERENCE.findall(compose.read_text("utf-8"))}
    added, passwords = [name for name in fresh if name not in known], fresh | known
    issued = _certificates(private, hosts)
    Home(folder).write(".env", "".join(f"{name}={value}\n" for name, value in passwords.items()).encode())
    shared = [
        file for file in sorted(private.path.iterdir()) if file.suffix in (".crt", ".key") and file.name != "ca.key"
    ]
    for file in shared:
        file.chmod(0o644)  # Containers run as other users. The folder keeps this machine's users out.
    objects = [
        named("v1", "Secret", "tucan", stringData=passwords),
        named("v1", "Secret", "tucan-tls", stringData={file.name: file.read_text() for file in shared}),
    ]
    private.write("kubernetes.yaml", yaml.safe_dump_all(objects).encode())
    return added + issued


def _variables(file: Path) -> dict[str, str]:
    try:
        lines = file.read_text("utf-8-sig").splitlines() if file.exists() else []
    except UnicodeError:
        raise BadRequest(f"{file} is not UTF-8 text.") from None
    pairs = [line.partition("=") for line in lines if line.strip() and not line.lstrip().startswith("#")]
    if not all(sign and value.strip() and value.strip()[0] not in "'\"" for _, sign, value in pairs):
        raise BadRequest(f"Each line of {file} must be NAME=value, with a value and without quotes.")
    return {name.strip(): value.strip() for name, _, value in pairs}


def _certificates(private: Home, hosts: Sequence[str]) -> list[str]:
    wanted = {"nats": (*_NATS_HOSTS, *hosts), "postgres": tuple(hosts)}
    missing = [name for name in ("ca", *wanted) if not (private.path / f"{name}.crt").exists()]
    if hosts and "nats" not in missing:
        raise BadRequest(f"The certificates exist. For other hosts, delete nats.crt in {private.path} first.")
    if "ca" in missing:
        missing = ["ca", *wanted]
    for name in missing:
        if name == "ca":
            made = certificates.authority()
        else:
            ca = certificates.Pem(*((private.path / f"ca.{part}").read_bytes() for part in ("crt", "key")))
            made = certificates.issue(ca, [name, *wanted[name]], peer=name == "nats")
        private.write(f"{name}.key", made.key)
        private.write(f"{name}.crt", made.certificate)
    return [f"{name}.crt" for name in missing]

"""Makes the passwords and certificates that the manifests refer to. Those that exist are kept."""

import re
import secrets
from collections.abc import Sequence
from pathlib import Path

import yaml

from tucan_contracts.errors import BadRequest, NotFound
from tucan_contracts.plain_text import decoded
from tucan_deploy.manifests import certificates
from tucan_deploy.manifests.objects import NAMESPACE, NATS_NODES, named
from tucan_deploy.stack.home import Home

_REFERENCE = re.compile(r"\$\{(\w+):\?")
_VARIABLE = re.compile(r"""(?:export\s+)?(?P<name>\w+)\s*=\s*(["']?)(?P<value>[^\s"'“”$]+)\2(?:\s+#.*)?""")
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
    found = {}
    try:
        for number, line in enumerate(decoded(file.read_bytes()).split("\n") if file.exists() else (), 1):
            if given := _VARIABLE.fullmatch(line.strip()):
                found[given["name"]] = given["value"]
            elif line.strip() and not line.lstrip().startswith("#"):
                raise BadRequest(f"Line {number} must be NAME=value, with no space, quote or $ inside the value.")
    except BadRequest as fault:
        raise BadRequest(f"{file}: {fault}") from None
    return found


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

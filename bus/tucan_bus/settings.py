"""An installation's settings: the environment first, then what the local stack in TUCAN_HOME generated."""

import os
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import ModelSettings

STACK_FILE = "settings.json"
_QUOTED = re.compile(r"""(?s)["'“„](.*)["'”“]""")
_BOUND = re.compile(r"\s*([\w*?-]+)\s*=\s*([1-9][0-9]{0,8})\s*")


class Settings(Struct, frozen=True, kw_only=True):
    """Each field is read from the variable TUCAN_ and its name in capitals."""

    nats_url: str
    nats_user: str | None = None
    nats_password: str | None = None
    database_url: str
    database_connections: Annotated[int, Meta(ge=1)] = 10
    secret: str
    """Signs tokens, and derives each org's NATS password."""
    model_url: str | None = None
    model_name: str | None = None
    model_tool_calls: str = "native"
    qdrant_url: str | None = None
    qdrant_key: str | None = None
    livekit_url: str | None = None
    livekit_api_key: str | None = None
    livekit_api_secret: str | None = None
    console_host: str = "127.0.0.1"
    console_port: Annotated[int, Meta(ge=0, le=65535)] = 0
    """With 0, or if it is taken, any free one."""
    console_url: Annotated[str, Meta(pattern=r"\Ahttps?://[A-Za-z0-9.:\[\]-]+/?\Z")] | None = None
    """Where browsers reach the console, if that is through a proxy."""
    index_seconds: Annotated[float, Meta(ge=0)] = 10
    """How often to look for notes to index. With 0, a chart is indexed when it is first searched."""
    concurrency: str = ""
    """Such as `specialist-*=4,router=64`."""

    def __post_init__(self) -> None:
        if 0 < len(self.secret) < 32:
            raise ValueError("TUCAN_SECRET needs at least 32 characters")
        if self.model_url and not self.model_name:
            raise ValueError("TUCAN_MODEL_URL needs TUCAN_MODEL_NAME")
        if self.model_tool_calls not in ("native", "schema"):
            raise ValueError("TUCAN_MODEL_TOOL_CALLS is 'native' or 'schema'")
        if self.concurrency and not all(map(_BOUND.fullmatch, self.concurrency.split(","))):
            raise ValueError("TUCAN_CONCURRENCY looks like specialist-*=4,router=64, with numbers from 1")

    @property
    def bounds(self) -> dict[str, int]:
        """By pattern of actors."""
        return {pattern: int(most) for pattern, most in _BOUND.findall(self.concurrency)}

    def __repr__(self) -> str:
        return "Settings(...)"

    def __rich_repr__(self) -> Iterator[tuple[str, object]]:  # type: ignore[override]
        """msgspec's own would show the secrets in rich's tracebacks."""
        return iter(())

    @property
    def model(self) -> ModelSettings | None:
        fields = {"url": self.model_url, "name": self.model_name, "tool_calls": self.model_tool_calls}
        return msgspec.convert(fields, ModelSettings) if self.model_url else None


def variable(name: str) -> str:
    """Without the spaces, line end and quotes that an env file or Windows' `set` leaves around a value."""
    value = os.environ.get(name, "").strip()
    return quoted[1] if (quoted := _QUOTED.fullmatch(value)) else value


def home() -> Path:
    return Path(variable("TUCAN_HOME") or "~/.local/share/tucan").expanduser().absolute()


def from_environment() -> dict[str, str]:
    """A misspelt name is refused, or TUCAN would go on with another database or model than the one that is meant."""
    given = {name: value for name in Settings.__struct_fields__ if (value := variable(f"TUCAN_{name.upper()}"))}
    unset = [name for name in Settings.__struct_fields__ if name not in given]
    known = {f"TUCAN_{name.upper()}" for name in Settings.__struct_fields__}
    for name in os.environ.keys() - known:
        if name.upper().startswith("TUCAN_") and (meant := get_close_matches(name[6:].lower(), unset, 1, 0.87)):
            raise BadRequest(f"A setting is wrong: there is no {name}. Did you mean TUCAN_{meant[0].upper()}?")
    return given


def load(folder: Path | None = None, hosting: bool = False) -> Settings:
    """A process that is `hosting` may lack the database and the secret, as not every actor needs them."""
    file = (folder or home()) / STACK_FILE
    stored, given = _stored(file), from_environment()
    if given.get("nats_url") not in (None, stored.get("nats_url")):
        # The local stack's login is not for another server.
        stored |= {"nats_user": None, "nats_password": None}
    values = {name: value for name, value in (stored | given).items() if value != ""}
    if hosting and "nats_url" in values:
        values = {"database_url": "", "secret": ""} | values
    if missing := [f"TUCAN_{name.upper()}" for name in ("nats_url", "database_url", "secret") if name not in values]:
        raise Unavailable(f"No stack is set up in {file.parent}. Run `tucan up --detach`, or set {', '.join(missing)}.")
    return checked(values)


def checked(values: Mapping[str, object]) -> Settings:
    try:
        return msgspec.convert(values, Settings, strict=False)
    except msgspec.ValidationError as error:
        cause = re.sub(r"(.*) - at `\$\.(\w+)`", lambda at: f"TUCAN_{at[2].upper()}: {at[1]}", str(error))
        raise BadRequest(f"A setting is wrong: {cause}.") from error


def _stored(file: Path) -> dict[str, object]:
    try:
        return msgspec.json.decode(file.read_bytes(), type=dict[str, object])
    except FileNotFoundError:
        return {}
    except (OSError, msgspec.DecodeError) as error:
        raise Unavailable(f"{file} cannot be read ({type(error).__name__}). `tucan up` writes it anew.") from None

"""Checks on options that name another server. They are stored, so they must hold no secret."""

import re
from urllib.parse import urlsplit

from tucan_contracts.errors import BadRequest

_VARIABLE = re.compile(r"[A-Z_][A-Z0-9_]*")


def check_url(option: str, url: str, example: str, key_option: str) -> None:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.split() == [url]
    except ValueError:
        valid = False
    if not valid:
        raise BadRequest(f"{option} must be an http or https URL, such as {example}.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise BadRequest(f"{option} must hold no login and no query. For a key, see {key_option}.")


def check_variable(option: str, name: str, example: str) -> None:
    if not _VARIABLE.fullmatch(name):
        raise BadRequest(f"{option} is the name of a variable, such as {example}, and not the key itself.")

"""HTTP to a server that the operator has named."""

import logging
import ssl
from typing import Any

import httpx

for _library in ("httpx", "httpcore"):  # They log each URL and a response's headers, and these can name a patient.
    logging.getLogger(_library).setLevel(logging.WARNING)


def confined() -> dict[str, Any]:
    """A redirect, or a proxy from the environment, would carry a request to a host that nobody configured."""
    return {"follow_redirects": False, "trust_env": False, "verify": ssl.create_default_context()}


def client(timeout: float) -> httpx.AsyncClient:
    return httpx.AsyncClient(timeout=timeout, **confined())

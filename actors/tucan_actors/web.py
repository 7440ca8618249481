"""HTTP to a server that the operator has named."""

import logging
import ssl

import httpx

logging.getLogger("httpx").setLevel(logging.WARNING)  # It logs each URL, and a URL can name a patient.


def client(timeout: float) -> httpx.AsyncClient:
    """A redirect, or a proxy from the environment, would carry the request to a host that nobody configured."""
    return httpx.AsyncClient(
        timeout=timeout, follow_redirects=False, trust_env=False, verify=ssl.create_default_context()
    )

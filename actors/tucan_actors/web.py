"""HTTP to a server that the operator has named."""

import logging
import ssl

import httpx

for _library in ("httpx", "httpcore"):  # They log each URL and a response's headers, and these can name a patient.
    logging.getLogger(_library).setLevel(logging.WARNING)


def client(timeout: float) -> httpx.AsyncClient:
    """A redirect, or a proxy from the environment, would carry the request to a host that nobody configured."""
    return httpx.AsyncClient(
        timeout=timeout, follow_redirects=False, trust_env=False, verify=ssl.create_default_context()
    )

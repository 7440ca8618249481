"""Loaded by each Python process of a watched stack: it logs everything, and notes and stops what leaves loopback."""

import ipaddress
import logging
import os
import sys

_FOLDER = os.environ["TUCAN_TEST_WATCH"]
_set_level = logging.Logger.setLevel


def _stay_at_debug(logger, level):
    """A library that TUCAN silences stays silent; its own packages do not."""
    _set_level(logger, logging.DEBUG if logger.name.startswith("tucan_") else level)


def _is_local(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _audit(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg"):
        host = arguments[1][0] if isinstance(arguments[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        host = arguments[0].decode() if isinstance(arguments[0], bytes) else arguments[0]
    else:
        return
    if host is not None and not _is_local(host):
        os.write(_beyond, f"{event} {host!r} by {sys.orig_argv[1:]}\n".encode())
        raise OSError("This run stays on loopback.")


_beyond = os.open(f"{_FOLDER}/beyond.txt", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
logging.basicConfig(filename=f"{_FOLDER}/{os.getpid()}.log", level=logging.DEBUG)
logging.Logger.setLevel = _stay_at_debug
sys.addaudithook(_audit)

"""The actor runtime on NATS, and the public `Client`."""

from tucan_bus.client import Client

__all__ = ["Client"]

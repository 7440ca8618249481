"""Typed errors. They cross the bus and reach logs, so a message never holds patient data."""

from typing import ClassVar

from msgspec import Struct


class Problem(Struct, frozen=True):
    """An error as it travels."""

    code: str
    message: str

    def error(self) -> "TucanError":
        return _BY_CODE.get(self.code, TucanError)(self.message)


_BY_CODE: dict[str, type["TucanError"]] = {}


class TucanError(Exception):
    """Something went wrong that the caller did not cause."""

    code: ClassVar[str] = "internal"

    def __init_subclass__(cls) -> None:
        _BY_CODE[cls.code] = cls

    @property
    def problem(self) -> Problem:
        return Problem(self.code, str(self))


class Busy(TucanError):
    code = "busy"


class RateLimited(Busy):
    code = "rate_limited"


class Unavailable(TucanError):
    code = "unavailable"


class TimedOut(TucanError):
    code = "timeout"


class Cancelled(TucanError):
    code = "cancelled"


class Refusal(TucanError):
    """The request itself is at fault; sending it again will not help."""

    code = "refused"


class BadRequest(Refusal):
    code = "bad_request"


class TooLarge(Refusal):
    code = "too_large"


class Unauthenticated(Refusal):
    code = "unauthenticated"


class Forbidden(Refusal):
    code = "forbidden"


class NotFound(Refusal):
    code = "not_found"


class Expired(Refusal):
    code = "expired"


class Conflict(Refusal):
    code = "conflict"

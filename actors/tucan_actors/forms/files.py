"""The text of a form's or a scenario's file."""

from tucan_contracts.errors import BadRequest, TooLarge
from tucan_contracts.forms import MAX_FORM


def decoded(data: bytes) -> str:
    """A file's text, however an editor saved it."""
    if len(data) > MAX_FORM:
        raise TooLarge(f"A form may have at most {MAX_FORM // 2**20} MiB.")
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise BadRequest("The file is not UTF-8; save it as UTF-8.") from None

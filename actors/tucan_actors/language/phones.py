"""Phone numbers among other words."""

import re

from tucan_actors import datafiles

_UNITED_STATES = tuple(datafiles.load(__package__, "date_order.yaml", dict[str, str])["month"].split())
_DIALLED_THERE = re.compile(r"[+0].*|\d{7}|1?\d{10}")
_PHONE = re.compile(r"\+?\(?\d[\d ().-]{5,20}\d")


def is_plausible(number: str) -> bool:
    return 7 <= sum(map(str.isdigit, number)) <= 15


def can_be_dialled(number: str, zone: str) -> bool:
    """Only in the United States is the length known. A foreign number begins with a plus or a zero."""
    return not zone.startswith(_UNITED_STATES) or bool(_DIALLED_THERE.fullmatch(re.sub(r"[^+\d]", "", number)))


def phone_in(text: str) -> str:
    return next(filter(is_plausible, _PHONE.findall(text)), "")

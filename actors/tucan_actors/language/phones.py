"""Phone numbers among other words."""

import re

_PHONE = re.compile(r"\+?\(?\d[\d ().-]{5,20}\d")


def is_plausible(number: str) -> bool:
    return 7 <= sum(map(str.isdigit, number)) <= 15


def phone_in(text: str) -> str:
    return next(filter(is_plausible, _PHONE.findall(text)), "")

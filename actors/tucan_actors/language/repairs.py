"""Takes a speaker's own correction: "Tuesday… no, Wednesday" is "Wednesday"."""

import re

_HOUR = r"(?:\d{1,2}(?:[:.]\d\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_DAY = r"(?:(?:next|this) )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|today|tomorrow)"
_PLACE = r"(?:the )?(?:first|second|third|fourth|last)(?: one)?"
_TIME = rf"(?:at ){_HOUR}(?: ?[ap]\.?m\b| o'clock| thirty)?"
_MARK = r"(?:no|sorry|wait|actually|i mean|i meant|rather|make (?:that|it)|better|um|uh|oh)"
_BREAK = r"[\s,.…?!–—-]+"
_MARKS = rf"(?:{_MARK}{_BREAK})*(?!um|uh|oh){_MARK}{_BREAK}(?:{_MARK}{_BREAK})*"
# Only like replaces like, and "no Wednesdays" is a condition.
_REPAIRS = [
    re.compile(rf"(?i)\b{old}(?:,? please)?{_BREAK}{_MARKS}(?={new}\b)")
    for old, new in (
        (rf"(?:on )?{_DAY}", rf"(?:on )?{_DAY}"),
        (rf"(?:on )?{_DAY} {_TIME}", rf"(?:on )?{_DAY} {_TIME}"),
        (_PLACE, _PLACE),
        (_TIME, _TIME),
    )
]
_OPENS = re.compile(rf"(?i)\W*{_MARKS}(?=\w)")
_LONGEST = 300


def repaired(text: str) -> str:
    """What is dictated after a colon stays as it is."""
    head, colon, rest = text.partition(": ")
    for repair in _REPAIRS if len(head) < _LONGEST else ():
        head = repair.sub("", head)
    return head + colon + rest


def correction_in(text: str) -> str | None:
    """What follows the "no," or "sorry, I mean" with which the words begin."""
    opening = _OPENS.match(text) if len(text) < _LONGEST else None
    return text[opening.end() :] if opening else None

"""A NATS user for each kind, which may hear its own routes and replies, send what its code sends, and answer."""

import json
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from tucan_bus import wire
from tucan_deploy.manifests.kinds import Kind
from tucan_deploy.stack.nats_server import INTERNAL_USER


def user_of(kind: Kind) -> str:
    return f"actor-{kind.name}"


def password_of(user: str) -> str:
    """The name of the secret."""
    return f"NATS_PASSWORD_{user.upper().replace('-', '_')}"


def users(kinds: Sequence[Kind]) -> str:
    """Entries of `authorization.users`, the first of them the operator's own, which may do everything."""
    entries = [f'  {{user: "{INTERNAL_USER}", password: ${password_of(INTERNAL_USER)}}}\n']
    for kind in kinds:
        rights = {"subscribe": _heard(kind), "publish": _sent(kind) | _answers(kind, kinds)}
        entries.append(f'  {{user: "{user_of(kind)}", password: ${password_of(user_of(kind))}, permissions: {{\n')
        for right, subjects in rights.items():
            listed = "".join(f"      {json.dumps(subject)}\n" for subject in sorted(subjects))
            entries.append(f"    {right}: {{allow: [\n{listed}    ]}}\n")
        entries.append("  }}\n")
    return "".join(entries)


def _heard(kind: Kind) -> set[str]:
    return {*kind.needs.hears, "$SRV.>", wire.CANCEL_SUBJECT, f"{wire.inbox_of(user_of(kind))}.>"}


def _sent(kind: Kind) -> set[str]:
    sent = set(kind.needs.sends)
    if _overlap(sent, ["tucan.actor.>", "tucan.gather.>"]):
        sent.add(wire.CANCEL_SUBJECT)
    if _overlap(sent, ["tucan.gather.>"]):
        sent.add(wire.ping_subject("*"))
    return sent


def _answers(kind: Kind, kinds: Sequence[Kind]) -> set[str]:
    """Its callers' inboxes by name. With `allow_responses` the server would keep a record of every request."""
    asked = [subject for subject in _heard(kind) if subject.startswith(("tucan.actor.", "tucan.gather.", "$SRV."))]
    callers = [user_of(other) for other in kinds if _overlap(other.needs.sends, asked)]
    inboxes = {f"{wire.inbox_of(user)}.>" for user in (INTERNAL_USER, *callers)}
    return inboxes | {"_INBOX.>"} if kind.needs.public else inboxes


def _overlap(some: Iterable[str], others: Sequence[str]) -> bool:
    return any(_meet(one, other) for one in some for other in others)


def _meet(one: str, other: str) -> bool:
    """Whether any subject matches both."""
    for tokens in zip_longest(one.split("."), other.split(".")):
        if None in tokens or ">" in tokens:
            return None not in tokens
        if "*" not in tokens and tokens[0] != tokens[1]:
            return False
    return True

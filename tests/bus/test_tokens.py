import time

import jwt
import pytest

from tucan_bus import tokens
from tucan_bus.settings import Settings
from tucan_contracts.errors import BadRequest, Unauthenticated
from tucan_contracts.identity import Credentials, Identity

SECRET = "s" * 64
DOC = Identity("riverside", "doc", "clinician")


def token(key=SECRET, algorithm="HS256", **changes):
    claims = {"sub": "doc", "org": "riverside", "role": "clinician", "aud": "tucan", "exp": 2**32} | changes
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, key, algorithm)


@pytest.mark.parametrize("who", [DOC, Identity("riverside", "maria", "patient", "garcia")])
def test_a_token_gives_back_its_identity(who):
    assert tokens.verify(SECRET, tokens.sign(SECRET, who)) == who


def test_a_backend_can_sign_tokens_with_any_jwt_library():
    assert tokens.verify(SECRET, token(jti="1")) == DOC


INVALID = {
    "forged": token("f" * 64),
    "unsigned": token(None, "none"),
    "another algorithm": token(algorithm="HS512"),
    "another audience": token(aud="billing"),
    "no audience": token(aud=None),
    "no expiry": token(exp=None),
    "no user": token(sub=None),
    "an empty user": token(sub=""),
    "a user with NUL": token(sub="a\0b"),
    "an unknown role": token(role="root"),
    "a patient with no chart": token(role="patient"),
    "a clinician with a chart": token(patient="garcia"),
    "not a token": "ä.ö.ü",
}


@pytest.mark.parametrize("fault", INVALID)
def test_a_token_that_is_not_valid_is_refused(fault):
    with pytest.raises(Unauthenticated, match=r"^The token is not valid\.$"):
        tokens.verify(SECRET, INVALID[fault])


def test_a_token_expires_whether_or_not_it_was_seen_before(monkeypatch):
    seen = tokens.sign(SECRET, DOC)
    tokens.verify(SECRET, seen)
    later = time.time() + tokens.LIFETIME + 1
    monkeypatch.setattr(time, "time", lambda: later)

    for expired in (seen, token(exp=1)):
        with pytest.raises(Unauthenticated, match=r"^The token has expired\.$"):
            tokens.verify(SECRET, expired)


@pytest.mark.parametrize("who", [Identity("riverside", "maria", "patient"), Identity("riverside", "", "staff")])
def test_a_token_that_would_be_refused_is_not_signed(who):
    with pytest.raises(BadRequest):
        tokens.sign(SECRET, who)


def test_credentials_hold_the_orgs_login_and_not_the_one_in_the_url():
    settings = Settings(nats_url="nats://tucan:p@ss@a.test:4222,tls://key@b.test", database_url="", secret=SECRET)

    given = tokens.credentials(settings, DOC)

    password = tokens.org_login(SECRET, "riverside")[1]
    url = "nats://a.test:4222,tls://b.test"
    assert given == Credentials(url, "org-riverside", password, "_INBOX.riverside", given.token)
    assert password != tokens.org_login(SECRET, "northside")[1]

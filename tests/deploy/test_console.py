"""`tucan console`, on the stack of `tucan demo`."""

import httpx

from tests.deploy.command import PATIENCE, refusal
from tucan_deploy.stack.home import Home


def test_the_demo_names_the_console_whose_link_signs_in_on_the_homes_own_port(demo):
    cli, printed = demo
    assert "tucan console --org riverside\n" in printed
    url, code = cli.out("console", "--org", "riverside", "--role", "staff", "--user", "sam").strip().split("/#code=")
    with httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE) as http:
        token = http.post("/sign-in", json={"code": code}).json()["token"]
        profile = http.post("/api/riverside/whoami", json={}, headers={"Authorization": f"Bearer {token}"}).json()
    assert profile["identity"] == {"org": "riverside", "user": "sam", "role": "staff"}
    assert url == f"http://127.0.0.1:{Home(cli.home).generated().console_port}"


def test_an_unknown_org_gets_no_link(cli):
    assert cli("console", "--org", "nowhere") == refusal(
        "There is no org nowhere. Create it with `tucan org create nowhere`."
    )

"""One turn with nats-py alone: python plain_nats.py credentials.json"""

import asyncio
import json
import sys
from pathlib import Path

import nats


async def main(given: dict[str, str]) -> None:
    org = given["inbox_prefix"].removeprefix("_INBOX.")
    login = {name: given[name] for name in ("user", "password", "inbox_prefix")}
    async with await nats.connect(given["url"], **login) as connection:
        message = await connection.request(
            f"tucan.api.{org}.turn",
            json.dumps({"text": "Last A1c and allergies", "patient_id": "garcia"}).encode(),
            headers={"Authorization": f"Bearer {given['token']}"},
            timeout=30,
        )
    reply = json.loads(message.data)
    print(f"{reply['status']}: {reply['text']}")
    print(*(citation["reference"] for citation in reply["citations"]))


asyncio.run(main(json.loads(Path(sys.argv[1]).read_bytes())))

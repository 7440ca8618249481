"""Ask, stream a follow-up, and reject a proposal: python python_client.py credentials.json"""

import asyncio
import json
import sys
from pathlib import Path

from tucan_bus import Client
from tucan_contracts.api import TextDelta


async def main(credentials: dict[str, str]) -> None:
    async with Client.connect(credentials) as tucan:
        first = await tucan.ask("What is Mrs. Garcia allergic to?")
        print(first.text)

        async for event in tucan.stream("What is her last A1c?", session_id=first.session_id):
            if isinstance(event, TextDelta):
                print(event.text, end="", flush=True)
        print()

        reply = await tucan.ask("record BP 128/82", session_id=first.session_id)
        for proposal in reply.proposals:
            print(proposal.summary)
            print((await tucan.reject(proposal.id)).text)  # tucan.approve would write it


asyncio.run(main(json.loads(Path(sys.argv[1]).read_bytes())))

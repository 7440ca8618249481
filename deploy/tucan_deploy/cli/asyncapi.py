"""`tucan asyncapi`."""

import json

from tucan_deploy.asyncapi import document


def asyncapi() -> None:
    """Print the AsyncAPI 3 document of the public subjects and events, as JSON. It needs no stack.

    tucan asyncapi > asyncapi.json
    """
    print(json.dumps(document(), indent=1))

"""What a command loads before it runs."""

import subprocess
import sys

PROGRAM = """
import sys
from tucan_deploy.cli import app
app(["ask", "status", "form"])
print("aiohttp" in sys.modules)
from nats.aio import transport
print(transport.aiohttp.ClientSession is sys.modules["aiohttp"].ClientSession)
"""


def test_the_library_for_websockets_is_loaded_only_when_it_is_used():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True)

    assert done.stdout.split() == ["False", "True"]

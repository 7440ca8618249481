import os
import subprocess
import sys

PROGRAM = """
import os, subprocess, threading
import tucan_deploy.cli, tucan_deploy.hosted, tucan_actors.registry
import numpy

def multiply():
    rows = numpy.ones((1500, 400), "f")
    while True:
        rows @ rows.T

threading.Thread(target=multiply, daemon=True).start()
print(sum(subprocess.run("true", user=os.getuid()).returncode == 0 for _ in range(100)))
"""


def test_a_program_can_be_started_as_a_user_while_another_thread_multiplies_matrices():
    environment = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}

    done = subprocess.run([sys.executable, "-c", PROGRAM], env=environment, capture_output=True, text=True, timeout=120)

    assert done.stdout == "100\n"

"""The wheel, installed without the voice extra in a clean environment outside the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.deploy.command import ANSWER, temporary_home

ROOT = Path(__file__).parents[2]


def uv(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Built by way of the source distribution, as a release is."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", ROOT, "--python", sys.executable, "--out-dir", folder)
    (built,) = folder.glob("*.whl")
    return built


def test_it_holds_every_file_of_the_packages_and_nothing_else(wheel: Path) -> None:
    ours = {
        str(file.relative_to(package.parent))
        for package in ROOT.glob("*/tucan_*/")
        for file in package.rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == ours


def test_the_demo_runs_from_it_and_speech_names_the_extra(wheel: Path, tmp_path: Path) -> None:
    uv("venv", tmp_path / "venv", "--python", sys.executable)
    uv("pip", "install", "--python", tmp_path / "venv", "--constraint", ROOT / "constraints.txt", wheel)
    with temporary_home() as home:
        environment = {name: value for name, value in home.environment.items() if not name.startswith("PYTHON")}

        def tucan(*arguments: str) -> "subprocess.CompletedProcess[str]":
            program = [tmp_path / "venv/bin/tucan", *arguments]
            return subprocess.run(program, cwd=tmp_path, env=environment, input="", capture_output=True, text=True)

        demo = tucan("demo")
        assert (demo.returncode, demo.stderr) == (0, "")
        assert ANSWER in demo.stdout.splitlines()
        assert "FAIL" not in tucan("doctor", "--org", "riverside").stdout
        assert tucan("voice", "transcribe", os.devnull).stderr == (
            "tucan: Speech needs the voice extra. Install it with: pip install 'tucan[voice]'\n"
        )

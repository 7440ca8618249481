"""Finds the FHIR files among the paths that a user names."""

import os
from collections.abc import Iterable
from pathlib import Path

from tucan_actors.records.importing.files import LINE_SUFFIXES, broken, plain_name


def discover(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The files to read, and those in folders that are passed over."""
    found: dict[Path, Path] = {}
    skipped = []
    for path in paths:
        if not path.exists():
            raise broken(path, "", "there is no such file or folder")
        if not path.is_dir():
            if not path.is_file():
                raise broken(path, "", "it is not a regular file; save it to one first")
            found.setdefault(path.resolve(), path)
        for folder, folders, names in os.walk(path, onerror=_unreadable_folder):
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
            for file in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
                if plain_name(file).endswith((".json", *LINE_SUFFIXES)) and not _describes_an_export(file):
                    found.setdefault(file.resolve(), file)
                else:
                    skipped.append(file)
    return list(found.values()), skipped


def _unreadable_folder(error: OSError) -> None:
    if not isinstance(error, NotADirectoryError):
        raise broken(Path(error.filename), "", f"it cannot be read ({error.strerror})")


def _describes_an_export(path: Path) -> bool:
    """Bulk clients leave a manifest and a log beside the data."""
    return plain_name(path) in ("manifest.json", "log.ndjson", "package.json")

"""Finds the FHIR files among the paths that a user names."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from tucan_actors.records.importing.files import LINE_SUFFIXES, broken, plain_name, unreadable

# Bulk clients and FHIR packages leave these beside the data.
_NOT_DATA = ("manifest.json", "log.ndjson", "package.json")


def discover(paths: Iterable[Path]) -> tuple[dict[Path, int], list[Path]]:
    """The files to read with their sizes, and what in folders is passed over."""
    found: dict[Path, tuple[Path, int]] = {}
    skipped = []
    try:
        for path in paths:
            for file in _within(path) if path.is_dir() else [path]:
                if file != path and (file.is_dir() or not _is_named_as_data(file)):
                    skipped.append(file)
                elif not file.exists():
                    raise broken(file, "", "there is no such file or folder")
                elif not file.is_file():
                    raise broken(file, "", "it is not a regular file; save it to one first")
                else:
                    found.setdefault(file.resolve(), (file, file.stat().st_size))
    except OSError as error:
        raise unreadable(Path(error.filename), error) from None
    return dict(found.values()), [path for path in skipped if path.resolve() not in found]


def _within(top: Path) -> Iterator[Path]:
    """Files, and the links to folders, which are not followed."""
    for folder, folders, names in os.walk(top, onerror=_stop):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from (link for name in folders if (link := Path(folder, name)).is_symlink())


def _stop(error: OSError) -> None:
    raise error


def _is_named_as_data(path: Path) -> bool:
    name = plain_name(path)
    return name.endswith((".json", *LINE_SUFFIXES)) and name not in _NOT_DATA

"""Importing this declares every workflow and action: the tools', and those of each package's `flow` here."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import_module("tucan_actors.tools.catalogue")
for _module in iter_modules([str(Path(__file__).parent)]):
    if _module.ispkg:
        import_module(f"{__package__}.{_module.name}.flow")

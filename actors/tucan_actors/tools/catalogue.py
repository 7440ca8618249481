"""Every tool. A package here adds its own by listing them in its `TOOLS`."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from tucan_actors.tools.tool import Tool

# The chart's reading tools come first: a model nearly always sees them, so they belong at the start of its prompt.
_PACKAGES = sorted(
    (module.name for module in iter_modules([str(Path(__file__).parent)]) if module.ispkg),
    key=lambda name: (name != "clinical", name),
)

CATALOGUE: tuple[Tool, ...] = tuple(tool for name in _PACKAGES for tool in import_module(f"{__package__}.{name}").TOOLS)

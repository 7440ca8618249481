"""What the templates of letters and of specialists share."""

import traceback

import jinja2
from jinja2 import nodes


def with_timed_loops(tree: nodes.Template, environment: jinja2.Environment) -> nodes.Template:
    """The sandbox does not bound time, so the items of every loop pass through the environment's filter `timed`."""
    for loop in list(tree.find_all(nodes.For)):
        loop.iter = nodes.Filter(loop.iter, "timed", [], [], None, None, lineno=loop.lineno)
    tree.set_environment(environment)
    return tree


def line_of(error: Exception) -> int | None:
    if isinstance(error, jinja2.TemplateSyntaxError):
        return error.lineno
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<template>"]
    return next(reversed(lines), None)

"""The tools that search notes and the clinic's knowledge."""

from tucan_actors.tools.search.quoting import search_knowledge, search_notes

TOOLS = (search_notes, search_knowledge)

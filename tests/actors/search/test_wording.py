from datetime import date
from types import SimpleNamespace

import pytest

from tucan_actors.language.scene import Scene
from tucan_actors.language.words import split
from tucan_actors.tools import commands
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.clauses import clauses
from tucan_actors.tools.search.topics import bare

CONTEXT = SimpleNamespace(scene=lambda text: Scene(text, split(text), date(2027, 1, 2)))

NOTES = """
search her notes for gout | search notes gout | Search for gout in his notes please | search notes: gout
can you look through the notes for anything about gout? | any mention of gout? | do her notes mention gout?
is there any mention of gout in the notes | what do the notes say about her gout? | was gout ever mentioned?
has gout been mentioned before | find gout in the notes | check her notes for gout | find notes about gout
which notes mention gout? | any notes on gout | did anyone mention gout | look for gout in the clinic notes
search the named patient's notes for gout | search notes for gout for the named patient | grep notes for "gout"
anything in the notes about gout? | does any note mention gout | show me notes mentioning gout
search her letters for gout | where is gout mentioned in her notes | what did we write about gout
search the notes for the exact word gout | did she ever mention gout? | find any mention of gout
search her notes for gout since 2024 | search last year's notes for gout | go through his old notes for gout
I need to search the notes for gout | notes that mention gout | is gout in her notes? | search my notes for gout
has anyone written about gout | what's been documented about gout | do the notes talk about gout
pls search pt notes re gout | does gout come up in the notes | look in her notes for gout
search her notes for mentions of gout | is there anything in her notes regarding gout | scan the notes for gout
was gout discussed in any note | see if the notes mention gout | any documentation of gout
did the patient mention gout | any mention of gout in notes | find "gout" in notes
"""
KNOWLEDGE = """
what is our policy on gout? | search the knowledge base for gout | do we have a protocol for gout
what does our guideline say about gout | look up gout in the handbook | what's the clinic's policy on gout
find our gout protocol | search kb for gout | is there a guideline on gout? | search clinic knowledge for gout
check the clinic guidelines for gout | what's our gout policy | what is our procedure for gout
"""
OTHER = """
show me his notes | find the last note | what does the last note say about gout | don't search the notes for gout
document gout in her note | write in the note that she has gout | she mentioned gout | notes that don't mention gout
search for Garcia | what is in her notes? | what do her notes say | search notes by Dr. Roy | add a note about gout
search all patients' notes for gout | what is her insurance policy number | sick note for tomorrow | any notes?
how many notes mention gout | what is new in her notes | search the notes for anything except gout | check her notes
who wrote the last note | find her policy | any notes on file | put gout in the note
notes on the chart | sick note on Monday | the notes say she has gout | note says gout | I mentioned gout in the note
"""


def understood(text):
    calls = [commands.bind(clause, CONTEXT) for clause in clauses(text, CATALOGUE) if clause.tools]
    return [(c.tool.name, bare(c.arguments.get("topic", ""))) for c in calls if c and c.tool.category == "search"]


@pytest.mark.parametrize(
    ("requests", "meant"),
    [(NOTES, [("search_notes", "gout")]), (KNOWLEDGE, [("search_knowledge", "gout")]), (OTHER, [])],
    ids=["notes", "knowledge", "other"],
)
def test_everyday_wording_is_searched_as_meant_or_left_alone(requests, meant):
    texts = requests.strip().replace("\n", " | ").split(" | ")
    assert [(text, found) for text in texts if (found := understood(text)) != meant] == []

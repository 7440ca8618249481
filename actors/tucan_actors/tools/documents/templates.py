"""Lists and adds the org's templates in a turn."""

from typing import Annotated

from tucan_actors.documents import templates
from tucan_actors.language.messages import language_of
from tucan_actors.proposals.action import Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import question
from tucan_actors.tools.tool import Text, command
from tucan_contracts.agents import Finding
from tucan_contracts.documents import FIND_TEMPLATES, Language, Template, TemplateSearch


@command("documents", writes=False, needs_patient=False, examples=["list the templates", "which letters can I draft"])
async def list_templates(ctx: ToolContext) -> Finding:
    """Lists the clinic's templates for letters and notes."""
    languages: dict[str, list[str]] = {}
    for one in (await ctx.services.bus.request(FIND_TEMPLATES, TemplateSearch(ctx.situation))).templates:
        languages.setdefault(one.name, []).append(
            ctx.say("doc-own", language=one.language) if one.own else one.language
        )
    return Finding(wording.listed(ctx.say("doc-templates"), [f"{n} ({', '.join(of)})" for n, of in languages.items()]))


@command("documents", writes=True, needs_patient=False, examples=["add a template called recall: Dear ..."])
async def add_template(
    ctx: ToolContext,
    name: Text | None = None,
    source: Annotated[Text | None, "Its Jinja2 text, as the user gave it"] = None,
    language: Language | None = None,
) -> Finding:
    """Proposes to add a template for letters, or to replace the one of that name."""
    templates.admit(ctx.situation.identity)
    if not name or not source:
        return question(ctx.say("doc-template-how"))
    language = language or ("de" if language_of(ctx.situation.locale) == "de" else "en")
    return await save_template.propose(ctx.about(None), Template(str(name), str(source), language))


@action(templates.ROLES)
async def save_template(desk: Desk, plan: Template) -> Draft:
    template = await templates.checked(desk.connection, plan)
    found = await templates.find(desk.connection, template.name)
    key = "replace" if any(one.language == plan.language for one in found.templates) else "add"
    if desk.approving:
        await templates.save(desk.connection, template)
    names = {"name": template.name, "language": template.language}
    return Draft(desk.ctx.say(f"doc-{key}-template", **names), desk.ctx.say("doc-saved-template", **names))

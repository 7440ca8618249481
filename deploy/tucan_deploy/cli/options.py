"""The options that several commands share."""

from typing import Annotated

from typer import Option

from tucan_contracts.identity import Role

Slug = Annotated[str, Option("--org", metavar="SLUG", help="The clinic.")]
Patient = Annotated[
    str | None, Option("--patient", metavar="ID", help="A patient's id. With --role patient, whose token it is.")
]
ActingRole = Annotated[Role, Option("--role", help="The role to act in.")]
User = Annotated[str | None, Option("--user", metavar="ID", help="The user to act as; by default your login name.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Session = Annotated[str | None, Option("--session", metavar="ID", help="The session to continue or start.")]
Agent = Annotated[str | None, Option("--agent", metavar="NAME", help="The agent that must answer, such as clinical.")]
Vertical = Annotated[str | None, Option("--vertical", metavar="NAME", help="The product surface to ask through.")]
Locale = Annotated[str | None, Option("--locale", metavar="TAG", help="The language to answer in, such as de.")]
Scenario = Annotated[str | None, Option("--scenario", metavar="NAME", help="The scenario or form for an intake.")]

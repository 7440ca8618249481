"""Every command, by its panel in the help: a summary, and its `module.function` or those of a group's members."""

COMMANDS: dict[str, dict[str, tuple[str, str | dict[str, str]]]] = {
    "Ask": {
        "demo": ("Start the stack, load a sample clinic and ask about a patient.", "demo.demo"),
        "ask": ("Ask one question.", "ask.ask"),
        "chat": ("Hold a conversation.", "chat.chat"),
        "console": ("Open the web console, signed in.", "console.console"),
        "approve": ("Approve a proposed change.", "proposals.approve"),
        "reject": ("Reject a proposed change.", "proposals.reject"),
        "form": (
            "FHIR Questionnaires, and filling them in.",
            {"add": "forms.add", "list": "forms.list_", "fill": "forms.fill", "proposals": "forms.proposals"},
        ),
        "voice": (
            "Calls, rooms and speech.",
            {
                "call": "voice.call",
                "room": "voice.room",
                "worker": "voice.worker",
                "demo": "voice.demo_",
                "transcribe": "speech.transcribe",
                "set": "speech.set_",
                "show": "speech.show",
            },
        ),
    },
    "Records": {
        "import": ("Store FHIR R4 files.", "records.import_"),
        "export": ("Write a clinic's resources as NDJSON.", "records.export"),
        "erase": ("Erase a patient for good.", "erase.erase"),
        "reindex": ("Rebuild the search index.", "reindex.reindex"),
        "context": ("Show what a turn about a patient is given.", "context.context"),
        "audit": ("List turns, or replay one.", "audit.audit"),
        "document": ("Letters, scans and printouts.", {"get": "documents.get", "add": "documents.add"}),
        "knowledge": (
            "A clinic's guidelines and protocols.",
            {"add": "knowledge.add", "list": "knowledge.list_", "retire": "knowledge.retire"},
        ),
    },
    "Run": {
        "up": ("Start NATS, PostgreSQL and the actors.", "stack.up"),
        "down": ("Stop them. The data stays.", "stack.down"),
        "run": ("Host chosen actors in this process.", "stack.run"),
        "status": ("List the live actors.", "status.status"),
        "doctor": ("Check the set-up, and say how to mend what is wrong.", "doctor.doctor"),
        "eval": ("Score TUCAN and its model on labelled cases.", "evaluate.evaluate"),
        "trace": ("Show where a turn's time went.", "trace.trace"),
        "manifests": (
            "Compose and Kubernetes files, and their secrets.",
            {"write": "manifests.write", "secrets": "manifests.secrets"},
        ),
        "backup": ("Write the whole record to one file.", "backups.backup"),
        "restore": ("Fill a new installation from a backup.", "backups.restore"),
    },
    "Set up": {
        "org": (
            "The clinics of this installation.",
            {"create": "orgs.create", "list": "orgs.list_", "login": "orgs.login", "logins": "orgs.logins"},
        ),
        "credentials": ("Print a NATS login and a token for a program.", "orgs.credentials"),
        "asyncapi": ("Print the AsyncAPI document of the public subjects.", "asyncapi.asyncapi"),
        "model": (
            "The language model, for what cannot be answered directly.",
            {"set": "model.set_", "unset": "model.unset", "show": "model.show"},
        ),
        "access": (
            "Who gets in, and how often they may ask.",
            {
                "oidc": "access.oidc",
                "revoke": "access.revoke",
                "restore": "access.restore",
                "limit": "access.limit",
                "show": "access.show",
            },
        ),
        "ehr": (
            "A clinic's own FHIR server, as the source of its charts.",
            {"set": "ehr.set_", "unset": "ehr.unset", "show": "ehr.show", "check": "ehr.check"},
        ),
        "hours": ("Working hours and appointment types.", {"set": "hours.set_", "show": "hours.show"}),
        "emergency": (
            "What a caller with urgent words is told.",
            {"set": "emergency.set_", "unset": "emergency.unset", "show": "emergency.show"},
        ),
        "drugs": ("A clinic's own table of drug risks.", {"import": "drugs.import_", "remove": "drugs.remove"}),
        "template": (
            "A clinic's templates for letters and notes.",
            {"list": "documents.list_templates", "show": "documents.show_template", "add": "documents.add_template"},
        ),
        "scenario": ("How a clinic's forms are asked.", {"add": "forms.add_scenario", "list": "forms.list_scenarios"}),
        "specialist": (
            "A clinic's specialists, and its own from YAML.",
            {"add": "agents.add", "list": "agents.list_", "remove": "agents.remove"},
        ),
        "adapter": (
            "A clinic's own actors in place of adapters.",
            {"replace": "agents.replace", "list": "agents.adapters", "restore": "agents.restore"},
        ),
    },
    "": {"supervise": ("Hidden, as is all without a panel.", "stack.supervise")},
}

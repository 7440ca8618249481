"""The tools that draft, print, file and read out documents."""

from tucan_actors.tools.documents import drafting, filing, notes, printing, templates

TOOLS = (
    drafting.draft_referral_letter,
    drafting.draft_visit_summary,
    drafting.draft_sick_note,
    drafting.draft_patient_instructions,
    drafting.draft_from_template,
    printing.print_for_signing,
    filing.file_text,
    notes.read_note,
    templates.list_templates,
    templates.add_template,
)

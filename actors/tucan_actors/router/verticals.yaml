# The product's surfaces. A session has exactly one; the first is the default.
tucan: {title: General chat, entity: patient, served_by: specialist, agent: clinical}
intake: {title: Intake, entity: form, served_by: workflow, agent: intake}

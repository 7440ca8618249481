# The product's surfaces. A session has exactly one; the first is the default.
tucan: {title: General chat, entity: patient, served_by: specialist, agent: clinical}
intake: {title: Intake, entity: form, served_by: workflow, agent: intake}
visit: {title: Visit, entity: encounter, served_by: workflow, agent: visit, needs_patient: true, transcribes: true}
meeting: {title: Meeting, entity: meeting, served_by: workflow, agent: meeting, transcribes: true}
diagnosis: {title: Diagnosis, entity: work-up, served_by: workflow, agent: agentic-diagnosis, needs_patient: true}

workflow-none: No workflow is running in this session for this patient.
workflow-expired: That question waited too long for its answer, and nothing was written. Ask again.
workflow-too-long: This took too many steps, so I have stopped. Nothing was written.
workflow-not-for-role: The {role} role may not use this vertical.
workflow-other-patient: What this session has begun is not about that patient. Start a new session for them.

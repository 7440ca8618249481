workflow-none: No workflow is running in this session for this patient.
workflow-expired: That question waited too long for its answer, and nothing was written. Ask again.
workflow-too-long: This took too many steps, so I have stopped. Nothing was written.

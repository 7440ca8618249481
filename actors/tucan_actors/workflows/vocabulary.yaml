continue_workflow:
  verbs: continue|resume the|_ workflow
  cues: {answer: ":"}

"""FlowAgent: a form as a conversation, typed or spoken."""

"""The agentic-diagnosis vertical."""

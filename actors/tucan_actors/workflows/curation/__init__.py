"""The knowledge curator's workflow."""

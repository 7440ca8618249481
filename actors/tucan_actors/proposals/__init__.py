"""A write is a proposal first: drafted, approved by a person, checked again, and committed once."""

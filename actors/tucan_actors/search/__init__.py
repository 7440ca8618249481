"""Searching notes: the actor, and the index process that does its work."""

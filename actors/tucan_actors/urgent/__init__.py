"""Urgent words, and the way to a person."""

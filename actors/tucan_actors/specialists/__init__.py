"""Specialists: each is a YAML template, served by its own actor."""

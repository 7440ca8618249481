"""Durable workflows: lists of steps that can wait for a person."""

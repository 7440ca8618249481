"""Importing FHIR files: all of them, or none."""

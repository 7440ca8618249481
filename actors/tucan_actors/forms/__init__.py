"""FHIR Questionnaires and their scenarios: loading, storing, and working out a response."""

"""The record in PostgreSQL: FHIR resources by org, with history, and the actor that searches them."""

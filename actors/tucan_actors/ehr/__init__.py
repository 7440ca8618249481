"""A clinic's own EHR as the source: charts are mirrored from its FHIR server, and approved writes go through."""

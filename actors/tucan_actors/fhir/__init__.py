"""FHIR R4 as producers really write it. Its irregularities are handled here and nowhere else."""

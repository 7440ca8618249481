"""Two validators that TUCAN did not write: one for R4's structure, one for the formats of its primitive values."""

import json

from fhir.resources.R4B import get_fhir_model_class
from fhirclient.models.fhirelementfactory import FHIRElementFactory


def assert_valid(resources):
    for resource in resources:
        FHIRElementFactory.instantiate(resource["resourceType"], resource)
        get_fhir_model_class(resource["resourceType"]).model_validate_json(json.dumps(resource))

-- It reaches each turn with the org, and tells a router that slices which it has stored may be gone.
ALTER TABLE org ADD erasures integer NOT NULL DEFAULT 0;

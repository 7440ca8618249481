-- On the org's own row, which every turn reads as it begins: the YAML of its specialists by name, and the slices
-- that its own actors give.
ALTER TABLE org
    ADD specialists jsonb NOT NULL DEFAULT '{}',
    ADD own_slices  text[] NOT NULL DEFAULT '{}';

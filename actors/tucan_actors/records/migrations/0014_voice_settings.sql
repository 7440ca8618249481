ALTER TABLE org ADD voice jsonb NOT NULL DEFAULT '{}';

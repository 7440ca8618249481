-- Each turn writes these, and the default method takes several times as long. Values that are stored stay as they are.
DO $$ BEGIN
    ALTER TABLE slice ALTER body SET COMPRESSION lz4;
    ALTER TABLE turn ALTER context SET COMPRESSION lz4, ALTER calls SET COMPRESSION lz4,
        ALTER reply SET COMPRESSION lz4, ALTER timeline SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;

-- A turn and a conversation fit in this, and then need no rows in a second table.
ALTER TABLE turn SET (toast_tuple_target = 4000);
ALTER TABLE slice SET (toast_tuple_target = 4000);

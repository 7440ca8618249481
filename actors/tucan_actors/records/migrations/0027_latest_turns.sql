-- Left to itself, the planner expects a short session, and so reads and sorts all of a long one, or the whole table.
CREATE FUNCTION latest_turns(_session bigint, _patient text, _most integer)
RETURNS TABLE (number bigint, started timestamptz, request text, reply text)
LANGUAGE plpgsql STABLE SET enable_sort = off AS $$
BEGIN
    RETURN QUERY SELECT t.number, t.started, t.request, t.reply FROM turn t
    WHERE t.session = _session AND t.reply IS NOT NULL AND t.patient_id IS NOT DISTINCT FROM _patient
    ORDER BY t.number DESC LIMIT _most;
END $$;

-- A connection keeps the plans that it made while the tables were nearly empty.
ALTER FUNCTION begin_turn SET enable_seqscan = off;

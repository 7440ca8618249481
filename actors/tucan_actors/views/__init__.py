"""What a screen shows: patients, charts, sources, series, the day, tasks and live actors."""

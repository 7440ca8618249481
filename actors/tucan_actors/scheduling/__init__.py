"""The calendar: who works when, what is free, and who has been given which time."""

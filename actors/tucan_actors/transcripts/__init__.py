"""Transcripts of visits and meetings: their lines, and what can be drawn from them."""

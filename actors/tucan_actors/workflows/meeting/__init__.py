"""The meeting vertical."""

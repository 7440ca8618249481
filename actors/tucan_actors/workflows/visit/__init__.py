"""The visit vertical."""

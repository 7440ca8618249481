"""The router, which takes each public request through a turn."""

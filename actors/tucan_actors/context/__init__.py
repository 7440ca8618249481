"""The builder and the adapters that give each turn its context."""

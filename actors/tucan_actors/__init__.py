"""The actors of TUCAN."""

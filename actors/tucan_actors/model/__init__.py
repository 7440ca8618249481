"""Answering with a language model, which may choose and connect facts but never supply them."""

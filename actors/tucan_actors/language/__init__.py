"""Understanding requests without a model, and saying fixed phrases in the user's language."""

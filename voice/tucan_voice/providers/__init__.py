"""Who recognises and who speaks: the local models, and the services that an operator configures."""

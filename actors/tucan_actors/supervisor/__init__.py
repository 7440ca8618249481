"""The network supervisor, whose tools are the specialists."""

"""What specialists can do. One declaration gives a tool its schema for a model and its direct use."""

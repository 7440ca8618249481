"""What a transcript's sentences ask to have charted."""

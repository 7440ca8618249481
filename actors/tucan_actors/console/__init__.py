"""The web console: its pages, and a relay from the browser to the public subjects."""

"""Written by formgen: the parts of stats."""

"""Written by formgen: the parts of noise."""

"""Written by formgen: the parts of features."""

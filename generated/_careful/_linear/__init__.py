"""Written by formgen: the parts of linear."""

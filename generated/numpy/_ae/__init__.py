"""Written by formgen: the parts of ae."""

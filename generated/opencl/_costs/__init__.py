"""Written by formgen: the parts of costs."""

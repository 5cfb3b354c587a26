"""Written by formgen: the parts of regularization."""

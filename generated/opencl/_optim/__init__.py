"""Written by formgen: the parts of optim."""

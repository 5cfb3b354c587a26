"""Written by formgen: the parts of boosting."""

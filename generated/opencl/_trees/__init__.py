"""Written by formgen: the parts of trees."""

"""Written by formgen: the parts of nnet."""

"""Written by formgen: the parts of rbm."""

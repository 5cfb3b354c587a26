"""Written by formgen: the numpy kernels."""

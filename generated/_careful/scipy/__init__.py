"""Written by formgen: the careful kernels."""

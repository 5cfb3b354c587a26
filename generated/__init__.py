"""Written by formgen: kernels under .numpy, .opencl."""

"""Written by formgen: kernels under .numpy and .opencl."""

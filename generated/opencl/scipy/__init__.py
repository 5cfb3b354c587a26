"""Written by formgen: the opencl kernels."""

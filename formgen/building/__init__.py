"""`formgen build`: spec files in, a package of kernels and docs out."""

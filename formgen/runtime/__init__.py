"""What kernels need at run time. `formgen build` copies this package into its output."""

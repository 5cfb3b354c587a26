"""Stabilised graphs in, source text out."""

BACKENDS = ("numpy", "opencl")

"""Compile textbook formulas into numerically stable kernels."""

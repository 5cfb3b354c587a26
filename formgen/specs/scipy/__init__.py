"""Formulas with the interfaces of SciPy."""

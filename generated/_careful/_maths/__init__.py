"""Written by formgen: the parts of maths."""

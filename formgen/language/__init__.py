"""The front end: specs and SymPy expressions in, a `Program` out."""

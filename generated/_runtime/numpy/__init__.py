"""The NumPy side of the runtime. An emitted function is recorded once, and then runs in place on blocks."""

"""The PyTorch and JAX backends. They share one text, since the runtime hands it the framework's functions."""

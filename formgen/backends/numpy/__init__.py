"""The NumPy backend, which also writes the careful path that every backend falls back on."""

from .emit import careful_source, kernel_source

__all__ = ["careful_source", "kernel_source"]

"""The documentation backend: Sphinx pages and a tag index."""

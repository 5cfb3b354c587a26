"""The documentation backend: Sphinx pages, a tag index and a formula sheet."""

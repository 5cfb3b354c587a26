"""Written by formgen: Sphinx settings for these pages."""

project = "formgen.generated"
smartquotes = False

"""Sphinx settings for the manual. `reference` links to the pages that `formgen build` writes."""

project = "formgen"
extensions = ["myst_parser", "formgen.backends.docs.extension"]
exclude_patterns = ["_build"]
html_theme = "furo"
myst_heading_anchors = 3
smartquotes = False

"""Written by formgen: Sphinx settings for these pages."""

project = html_title = "formgen.generated"
extensions = ["formgen.backends.docs.extension"]
html_theme = "furo"
html_show_copyright = False
smartquotes = False

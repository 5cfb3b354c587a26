"""A formula in, its equations out, as a textbook would set them."""

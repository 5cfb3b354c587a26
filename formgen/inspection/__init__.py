"""Looking at compiled formulas: `formgen audit` and `formgen explain`."""

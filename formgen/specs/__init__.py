"""The formula library, in textbook form. `formgen build` compiles it into `formgen.generated`."""

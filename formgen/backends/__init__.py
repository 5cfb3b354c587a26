"""Stabilised graphs in, source text out."""

EAGER = ("numpy", "opencl")  # what `build` writes unless told otherwise
FRAMEWORKS = ("torch", "jax")
BACKENDS = EAGER + FRAMEWORKS


def check_backend(backend: object, known: tuple[str, ...] = BACKENDS) -> None:
    if backend not in known:
        raise ValueError(f"the backend must be one of {', '.join(known)}, not {backend!r}")

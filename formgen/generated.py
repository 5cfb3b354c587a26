"""In a checkout, makes the repository's generated/ folder `formgen.generated`. A wheel holds the folder itself."""

from pathlib import Path

__path__ = [str(Path(__file__).resolve().parent.parent / "generated")]

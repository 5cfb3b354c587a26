"""The names of arguments, axes and formulas as LaTeX."""

import re
import unicodedata
from collections.abc import Sequence

_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi"
_GREEK += " omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
_SPELLINGS = {"lmbda": "lambda", "lamda": "lambda", "lam": "lambda", "Lamda": "Lambda", "eps": "epsilon"}
_ESCAPES = {
    "\\": r"\backslash{}",
    "~": r"\sim{}",
    "^": r"\wedge{}",
    "`": "'",
    ".": "{.}",
    **{c: "\\" + c for c in "#$%&_{}"},
}


def greek(word: str) -> str | None:
    """The command for a Greek letter, given as itself or by name."""
    if len(word) == 1 and (letter := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(word, ""))):
        word = letter[2].lower() if letter[1] == "SMALL" else letter[2].title()
    word = _SPELLINGS.get(word, word)
    return "\\" + word if word in _GREEK.split() else None


def escaped(text: str) -> str:
    return "".join(_ESCAPES.get(c, c) if c.isprintable() and not c.isspace() else r"\;" for c in text)


def _word(text: str) -> str:
    is_plain = text.isascii() and (text.isdigit() or (len(text) == 1 and text.isalpha()))
    return greek(text) or (text if is_plain else rf"\mathit{{{escaped(text)}}}")


def name_latex(name: str, indices: Sequence[str] = ()) -> str:
    """A name: Greek by its letter, and a short ending such as the 2 of W2 as a subscript."""
    short = re.fullmatch(r"([^\W\d_]+)(?:_([^\W_]{1,2})|(\d+)|_)", name)
    stem, ending = (short[1], short[2] or short[3]) if short else (name, "")
    if ending and indices:
        return f"{_word(stem)}^{{({_word(ending)})}}_{{{','.join(indices)}}}"
    subscripts = [_word(ending)] if ending else indices
    return _word(stem) + f"_{{{','.join(subscripts)}}}" * bool(subscripts)

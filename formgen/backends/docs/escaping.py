"""Any text as reStructuredText or LaTeX that shows it and does nothing else."""

import re
import string
import unicodedata

from ...language.latex_names import greek

_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", "`'^~=u.\"rHvc"))
_SIGNS = {"∞": r"\infty", "≤": r"\le", "≥": r"\ge", "≠": r"\ne", "≈": r"\approx", "±": r"\pm", "·": r"\cdot"}
_SIGNS |= {"→": r"\to", "∈": r"\in", "\u00d7": r"\times", "\u2212": "-", "²": "{}^2", "³": "{}^3", "√": r"\surd"}
_SIGNS |= {"°": r"{}^\circ", "µ": r"\mu", "∂": r"\partial", "∑": r"\sum"}
_LETTERS = {"ß": r"\ss", "ø": r"\o", "Ø": r"\O", "æ": r"\ae", "Æ": r"\AE", "œ": r"\oe", "Œ": r"\OE", "ł": r"\l"}
_LETTERS |= {"\u2013": "--", "—": "---", "\u2018": "`", "\u2019": "'", "“": "``", "”": "''", "…": r"\dots"}


def _line(words: object) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in str(words)).split())


def paragraphs(doc: str) -> list[str]:
    return [paragraph for paragraph in re.split(r"\n\s*\n", doc) if _line(paragraph)]


def rst(words: object) -> str:
    """As one line."""
    line = re.sub(r"([\\*`_|<>@]|:(?=[:/]|$))", r"\\\1", _line(words))
    return line if re.match(r"[^\W\d]\w*(?![\w.)])|[^\W\d]{5}", line) else "\\ " + line


def label(name: str, kind: str) -> str:
    """Sphinx ignores case in labels, and Python does not in names."""
    return re.sub(r"[^a-z0-9.]", lambda m: "-" if m[0] == "_" else f"-{ord(m[0]):x}-", name) + f".{kind}"


def tex(words: object) -> str:
    """For running text. The typewriter font is the one that has all of ASCII."""
    return re.sub(r'[\\{}$^_~<>|"`]|[#%&]|-(?=-)', _special, _line(words))


def _special(match: re.Match[str]) -> str:
    return {"-": "-{}", **{c: "\\" + c for c in "#%&"}}.get(match[0], rf"\texttt{{\symbol{{{ord(match[0])}}}}}")


def ascii_tex(latex: str) -> str:
    """LaTeX without the characters that pdflatex would stop at. One that it has no glyph for shows as its code."""

    def spelled(match: re.Match[str]) -> str:
        if sign := greek(match[0]) or _SIGNS.get(match[0]):
            return rf"\ensuremath{{{sign}}}"
        parts = unicodedata.normalize("NFD", match[0])
        if parts[0] in string.ascii_letters and parts[1:] in _ACCENTS:
            return rf"\text{{\{_ACCENTS[parts[1]]}{{{parts[0]}}}}}"
        return rf"\text{{{_LETTERS.get(match[0], f'[U+{ord(match[0]):04X}]')}}}"

    return re.sub(r"[^\x00-\x7f]", spelled, latex)

"""How wide some LaTeX will be set, roughly."""

import re

from ....language.latex_names import greek

WIDEST = 66  # a line, in letters
_UNSEEN = r"\\(left|right|displaystyle|math[a-z]+|operatorname|text|[,;])|\[2ex\]"
_WORD = r"\\(log|exp|max|min|(?:arc)?(?:sin|cos|tan|cot)h?)"
_STACKED = r"\\(?:frac|binom)\{(?P<top>[^{}]*)\}\{(?P<bottom>[^{}]*)\}"
_GROUPED = r"(?P<kind>[_^]|\\cases|(?<!frac)(?<!binom)(?<!\}))\{(?P<body>[^{}]*)\}"


def _filled(match: re.Match[str]) -> str:
    """As many letters as an innermost group is wide."""
    if match["top"] is not None:
        return "x" * (max(len(match["top"]), len(match["bottom"])) + 1)
    if match["kind"] == r"\cases":
        columns = zip(*(row.partition("&")[::2] for row in match["body"].split("\n")))
        return "x" * (5 + sum(max(map(len, column)) for column in columns))
    return "x" * round(len(match["body"]) * (0.7 if match["kind"] else 1))


def letters(latex: str) -> int:
    text = re.sub(_UNSEEN, " ", re.sub(_WORD, r" \1", latex))
    text = text.replace(r"\begin{cases}", r"\cases{").replace(r"\end{cases}", "}").replace("\\\\", "\n")
    text = re.sub(r"\\(sum|prod)_\{[^{}]*\}|[-+=<>]", " xxx", text)
    text = re.sub(r"\\(?!frac|binom|cases)([a-zA-Z]+|.)", lambda command: "x" if greek(command[1]) else "xx", text)
    text = text.replace(" ", "")
    while (shorter := re.sub(f"{_STACKED}|{_GROUPED}", _filled, text)) != text:
        text = shorter
    return len(text)

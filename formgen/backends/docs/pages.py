"""Articles in, a Sphinx source folder out: a page per category, an index of tags, and a formula sheet."""

import json
from collections.abc import Mapping, Sequence

from ..printing import render
from .article import Article
from .escaping import ascii_tex, label, paragraphs, rst, tex
from .tags import VOCABULARY

_FIXED_PAGES = ("index", "tags", "search", "genindex")
_NOTATION = [
    r"$f$ is the result, and $f^{(1)}, f^{(2)}$ are those of a formula that has several.",
    r"An index $k$ runs over a whole axis, from 0 to $n_k - 1$, and $k'$ is another index on the same axis. "
    r"A name without its indices is the whole array, and $W_{m,\bullet}$ is a row.",
    r"$\delta_{k,k'}$ is 1 if $k = k'$, and $[c]$ is 1 if $c$ holds. Otherwise each is 0, and so is a product with it. "
    r"Of several cases, the first that holds counts.",
    r"$\sigma$ is the logistic function, $\Phi$ the standard normal distribution function, and $\psi$ the digamma "
    r"function. $\log$ is the natural logarithm.",
    r"A gradient is given as the entries of the Jacobian, in each argument whose domain is an interval. The equations "
    r"hold between kinks, ties and steps. Where one has no value, as at $0 \log 0$, the kernel gives the limit.",
]


def _tag_index(articles: Sequence[Article]) -> tuple[dict[str, list[Article]], dict[str, list[str]]]:
    """The articles with each tag, and the tags of each kind. One of several kinds is listed under the first."""
    index: dict[str, dict[str, Article]] = {}
    kinds: dict[str, list[str]] = {}
    listed: set[str] = set()
    for kind in ("vocabulary", "category", "author", "function", "formula"):
        found = [(tag, article) for article in articles for tag in article.tags.get(kind, ())]
        for tag, article in found:
            index.setdefault(tag, {})[article.path] = article
        kinds[kind] = sorted(set(VOCABULARY if kind == "vocabulary" else dict(found)) - listed)
        listed.update(kinds[kind])
    return {tag: [own[path] for path in sorted(own)] for tag, own in sorted(index.items())}, kinds


def pages(articles: Sequence[Article], docs: Mapping[str, str], package: str) -> dict[str, str]:
    """`docs` has the docstring of each category."""
    categories = {name: [article for article in articles if article.category == name] for name in docs}
    index, kinds = _tag_index(articles)
    names = {name: name + "-formulas" * (name.lower() in _FIXED_PAGES) for name in categories}

    def page(template: str, **values: object) -> str:
        helpers = {"rst": rst, "tex": tex, "label": label, "paragraphs": paragraphs}
        return render(f"docs/templates/{template}.j2", package=package, docs=docs, **helpers, **values)

    paths = {article.formula: article.path for article in articles}
    files = {
        f"{names[name]}.rst": page("category.rst", name=name, articles=own, paths=paths)
        for name, own in categories.items()
    }
    return files | {
        "index.rst": page("index.rst", notation=_NOTATION, pages=names.values()),
        "tags.rst": page("tags.rst", index=index, kinds=kinds, vocabulary=VOCABULARY),
        "tags.json": json.dumps({tag: [a.path for a in own] for tag, own in index.items()}, indent=1) + "\n",
        "sheet.tex": ascii_tex(page("sheet.tex", notation=_NOTATION, categories=categories)),
        "conf.py": page("conf.py"),
    }

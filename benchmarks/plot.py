"""Results as a figure, with a panel for each table of times."""

from pathlib import Path

from contenders import CONTENDERS, COPIES, FORMGEN
from matplotlib.figure import Figure
from tables import Table, describe


def plot(tables: list[Table], path: Path) -> None:
    heights = [len(table.results) + 5 for table in tables]
    figure = Figure(figsize=(11, 0.23 * sum(heights) + 0.8), layout="constrained")
    panels, legend = figure.subplots(len(tables), squeeze=False, height_ratios=heights)[:, 0], {}
    for panel, table in zip(panels, tables):
        for contender in table.columns:
            colour = f"C{list(CONTENDERS).index(contender)}" if contender != "fresh-copy" else "black"
            marker = "D" if contender in FORMGEN else "|" if contender in COPIES else "o"
            for y, row in enumerate(table.results.values()):
                if result := row.get(contender):
                    (point,) = panel.plot(result.amount, y, marker if result.right else "x", color=colour)
                    if result.right:
                        legend[contender] = point
        panel.set(xscale="log", ylim=(len(table.results) - 0.5, -0.5))
        panel.set_title(f"{table.title}: {describe(table.setting)}", loc="left", fontsize="medium")
        panel.set_yticks(range(len(table.results)), list(table.results))
        panel.grid(alpha=0.3)
    figure.supxlabel("Microseconds per call. A cross is a wrong answer.", fontsize="medium")
    figure.legend(legend.values(), legend.keys(), loc="outside right upper")
    figure.savefig(path)

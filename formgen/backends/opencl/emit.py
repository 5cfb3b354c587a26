"""A stabilised formula in, the Python source that holds its OpenCL pipeline out."""

from collections.abc import Mapping

from ...graph.node import Node
from ...language.program import Program
from ...runtime.signature import operand_tensor
from ...stability.stabilise import Stabilised
from ..printing import Names
from ..python import render_kernel
from ..schedule import stages
from .balls import BallFunction, can_compute
from .function import Function


def _pipeline(program: Program, verb: str, results: Mapping[str, Node]) -> dict:
    plan = stages(program, results)
    functions = [step for step in plan.steps if isinstance(step, list)]
    operands = {operand.name: operand_tensor(operand.name) for operand in program.signature.operands}
    steps: list[tuple] = []
    sources: list[str] = []
    temporaries: dict[str, tuple[str, ...]] = {}
    for step in plan.steps:
        tensors = step if isinstance(step, list) else step[:1]
        temporaries |= {t.name: tuple(a.name for a in t.axes) for t in tensors if t.name not in results}
        if isinstance(step, list):
            name = Names(())(f"{verb} {program.signature.name}") + f"_{len(sources) + 1}" * (len(functions) > 1)
            function = (BallFunction if verb == "careful" else Function)(program, name, step)
            sources.append(function.source())
            steps.append(
                (
                    "Fused",
                    name,
                    tuple(operands.get(n, n) for n in function.inputs),
                    tuple(t.name for t in step),
                    function.elementwise,
                    tuple(sorted(function.along)),
                    function.registers,
                    function.memos,
                )
            )
        else:
            steps.append(("Contraction", step[0].name, step[1:], step[0].node.attr.name))
    return {"stages": steps, "source": "\n".join(sources), "temporaries": temporaries, "terms": plan.terms}


def kernel_source(stabilised: Stabilised, home: str) -> str:
    program, graphs = stabilised.program, {"guarded": stabilised.fast}
    if stabilised.monitored and stabilised.monitored.results != stabilised.fast:
        graphs["attempt"] = stabilised.monitored.results
    careful = {key: x for key, x in stabilised.careful.items() if key not in ("assumptions", "required")}
    if stabilised.monitored and not program.layout and can_compute(careful.values()):
        graphs["careful"] = careful
    return render_kernel(
        "opencl/templates/kernel.py.j2",
        program,
        home,
        pipelines={verb: _pipeline(program, verb, results) for verb, results in graphs.items()},
    )

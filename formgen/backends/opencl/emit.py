"""A stabilised formula in, the Python source that holds its OpenCL pipeline out."""

from collections.abc import Mapping

from ...graph.node import Node
from ...language.program import Program
from ...runtime.signature import operand_tensor
from ...stability.stabilise import Stabilised
from ..printing import Names, render
from ..python import describe, function_name
from ..schedule import stages
from .function import Function


def _pipeline(program: Program, results: Mapping[str, Node]) -> dict:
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
            name = Names(())(f"compute {program.signature.name}") + f"_{len(sources) + 1}" * (len(functions) > 1)
            function = Function(program, name, step)
            sources.append(function.source())
            steps.append(
                (
                    "Fused",
                    name,
                    tuple(operands.get(n, n) for n in function.inputs),
                    tuple(t.name for t in step),
                    function.elementwise,
                    function.heavy,
                )
            )
        else:
            steps.append(("Contraction", step[0].name, step[1:], step[0].node.attr.name))
    return {"stages": steps, "source": "\n".join(sources), "temporaries": temporaries, "terms": plan.terms}


def kernel_source(stabilised: Stabilised, twin: str) -> str:
    program = stabilised.program
    return render(
        "opencl/templates/kernel.py.j2",
        name=function_name(program),
        signature=program.signature,
        doc=describe(program),
        twin=twin,
        pipeline=_pipeline(program, stabilised.fast),
    )

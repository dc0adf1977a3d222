"""Runs a Python solution: as a program if this file is run, or as a module for a driver.

It starts once for each case of a program, so it imports as little as it can.
"""

from __future__ import annotations

import builtins
import marshal
import os
import site
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType, TracebackType
    from typing import Any
else:
    ModuleType = type(sys)

OWN_FOLDER = os.path.dirname(__file__)
FOLDER = os.path.dirname(OWN_FOLDER)
MAIN = os.path.join(FOLDER, "gauntlet_main.py")


class CallableModule(ModuleType):
    """Lets both `bisect.bisect_left(...)` and `bisect(...)` work."""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **options)


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Prints a traceback without the judge's own frames."""
    import traceback

    while trace is not None and trace.tb_frame.f_code.co_filename.startswith(OWN_FOLDER + "/"):
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace, limit=-30)
    if isinstance(error, ImportError) and error.name == "sortedcontainers":
        print("gauntlet: missing library: install python3-sortedcontainers", file=sys.stderr)


def supply() -> None:
    """Adds the names as built-ins, so that they give way to the solution's own."""
    with open(os.path.join(OWN_FOLDER, "supplied.txt"), encoding="utf-8") as lines:
        for module, *names in map(str.split, lines):
            loaded = __import__(module)
            if not names and hasattr(loaded, module):
                loaded.__class__ = CallableModule
            for name in names or [module]:
                setattr(builtins, name, getattr(loaded, name, None) if names else loaded)


def prepare(name: str) -> dict[str, Any]:
    """Returns the namespace of a new module of that name."""
    sys.excepthook = report
    # A frame takes well under 2 KiB, so endless recursion ends as RecursionError.
    sys.setrecursionlimit(int(os.environ["GAUNTLET_MEMORY_MIB"]) * 512)
    # The solution's folder comes after the library, so that a file named heapq.py hides nothing.
    sys.path[:] = [*sys.path[1:], FOLDER, *site.getsitepackages(), "/usr/lib/python3/dist-packages"]
    sys.argv[:] = [MAIN, *(sys.argv[1:] if name == "__main__" else [])]
    site.setquit()
    supply()
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = MAIN
    return vars(module)


def exists(base: Any, namespace: dict[str, Any]) -> bool:
    """Whether a base class is here. That of the author's test harness is not."""
    import _ast

    try:
        eval(compile(_ast.Expression(base), MAIN, "eval"), namespace)
    except Exception as error:
        report(type(error), error, error.__traceback__)
        return False
    return True


def load() -> dict[str, Any]:
    """Runs the top level a statement at a time, leaving out a demo's prints and asserts.

    One that fails is reported and passed over: the function may well not need it.
    """
    import __future__
    import _ast

    namespace = prepare("solution")
    # `class Solution(object)` is LeetCode's starter for Python 2.
    vars(builtins).update(xrange=range, long=int)
    vars(sys).update(maxint=sys.maxsize)
    flags = 0
    with open(MAIN, encoding="utf-8") as file:
        tree: Any = compile(file.read(), MAIN, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    for statement in tree.body:
        callee = getattr(getattr(statement, "value", None), "func", None)
        if isinstance(statement, _ast.Assert) or getattr(callee, "id", "") == "print":
            continue
        if isinstance(statement, _ast.ClassDef):
            statement.bases = [base for base in statement.bases if exists(base, namespace)]
        try:
            code = compile(_ast.Module([statement], []), MAIN, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            exec(code, namespace)
        except MemoryError:
            raise
        except (Exception, SystemExit) as error:
            report(type(error), error, error.__traceback__)
    return namespace


if __name__ == "__main__":
    this_module = sys.modules[__name__]  # stays alive while the solution takes its name
    with open(os.path.join(OWN_FOLDER, "main.code"), "rb") as compiled:
        program = marshal.load(compiled)
    exec(program, prepare("__main__"))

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
    from typing import Any, Callable
else:
    ModuleType = type(sys)

OWN_FOLDER = os.path.dirname(__file__)
FOLDER = os.path.dirname(OWN_FOLDER)
MAIN = os.path.join(FOLDER, "gauntlet_main.py")
SHOWN_FRAMES = 30
# Unwinding a million frames takes seconds, which would turn endless recursion into a time-out.
DEEPEST_CALL = 1 << 18

# What failed as a function's file was loaded: a line, and a noun phrase.
left_out: list[tuple[int, str]] = []
server: Any = None  # gauntlet_forks, in a fork


class CallableModule(ModuleType):
    """Lets both `bisect.bisect_left(...)` and `bisect(...)` work."""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **options)


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Prints the end of a traceback, without the judge's own frames."""
    import traceback
    from collections import deque

    # The traceback module would spend seconds on the frames of an endless recursion.
    last: deque[TracebackType] = deque(maxlen=SHOWN_FRAMES)
    while trace is not None:
        if last or not trace.tb_frame.f_code.co_filename.startswith("<gauntlet"):
            last.append(trace)
        trace = trace.tb_next
    traceback.print_exception(kind, error, last[0] if last else None)


def supply(names: list[tuple[str, str]]) -> None:
    """Adds the names as built-ins, so that they give way to the solution's own."""
    for module, name in names:
        loaded = __import__(module)
        if not name and hasattr(loaded, module):
            loaded.__class__ = CallableModule
        setattr(builtins, name or module, getattr(loaded, name, None) if name else loaded)


def allow_any_stack() -> None:
    """Contest code asks for an unlimited stack, and already has all that it may."""
    import resource

    set_limit = resource.setrlimit

    def setrlimit(kind: int, limits: tuple[int, int]) -> None:
        if kind != resource.RLIMIT_STACK:
            set_limit(kind, limits)

    vars(resource).update(setrlimit=setrlimit)


def prepare(name: str) -> tuple[dict[str, Any], Any]:
    """Returns the namespace of a new module of that name, and the code for it.

    A fork server stops in here, before anything can be imported from the solution's folder.
    """
    global server
    sys.excepthook = report
    # A frame takes well under 2 KiB, so endless recursion ends as RecursionError.
    sys.setrecursionlimit(min(int(os.environ["GAUNTLET_MEMORY_MIB"]) * 512, DEEPEST_CALL))
    packages = [*site.getsitepackages(), "/usr/lib/python3/dist-packages"]
    sys.argv[:] = [MAIN, *(sys.argv[1:] if name == "__main__" else [])]
    site.setquit()
    with open(os.path.join(OWN_FOLDER, "main.code"), "rb") as compiled:
        names, shared, sets_limits, code = marshal.loads(compiled.read())
    if os.environ.pop("GAUNTLET_FORKS", None):
        loaded = set(sys.modules)
        server = __import__("gauntlet_forks")
        for own in set(sys.modules) - loaded:  # the program must find what an ordinary start leaves
            del sys.modules[own]
        server.serve(shared)
    # The solution's folder comes after the library, so that a file named heapq.py hides nothing.
    sys.path[:] = [*sys.path[1:], FOLDER, *packages, OWN_FOLDER]
    supply(names)
    if sets_limits:
        allow_any_stack()
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = MAIN
    if name == "__main__":
        vars(module).update(__builtins__=builtins, __annotations__={})
    return vars(module), code


def present(base: Callable[[], Any], line: int, text: str) -> list[Any]:
    """A base class, unless it is not here, as that of the author's test harness is not."""
    try:
        return [base()]
    except Exception as error:
        report(type(error), error, error.__traceback__)
        left_out.append((line, f"the base class {text}"))
        return []


def load() -> dict[str, Any]:
    """Runs the top level a statement at a time.

    One that fails is reported and passed over: the function may well not need it.
    """
    namespace, statements = prepare("solution")
    # `class Solution(object)` is LeetCode's starter for Python 2.
    vars(builtins).update(xrange=range, long=int, gauntlet_present=present)
    vars(sys).update(maxint=sys.maxsize)
    for line, code in statements:
        try:
            exec(code, namespace)
        except MemoryError:
            raise
        except (Exception, SystemExit) as error:
            report(type(error), error, error.__traceback__)
            left_out.append((line, f"a statement that raises {type(error).__name__}"))
    return namespace


def run_program() -> None:
    """Keeps no hold on its globals, so that they are finalised while it can still print."""
    namespace, program = prepare("__main__")
    if "gauntlet_trace" in sys.modules:
        sys.modules["gauntlet_trace"].trace_program()
    try:
        exec(program, namespace)
    except SystemExit as end:
        if end.code is not None and (type(end.code), end.code) != (int, 0):
            raise
    if server:
        server.has_succeeded = True


if __name__ == "__main__":
    this_module = sys.modules[__name__]  # stays alive while the solution takes its name
    if "GAUNTLET_REHEARSAL" in os.environ:
        with open(os.environ["GAUNTLET_REHEARSAL"], "w", encoding="utf-8") as notes:
            load()
            notes.writelines(f"{line} {what}\n" for line, what in left_out)
    else:
        run_program()

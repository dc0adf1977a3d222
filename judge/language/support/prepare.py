"""Compiles a solution for gauntlet_launch.py, with the list of LeetCode's names that it uses.

The argument is `function`, `program`, or `plain` for a program that is supplied nothing. Each line
printed is a line's number and what was left out there.

It is traced if instrument.py is here. Further arguments then name what the judge calls.
"""

from __future__ import annotations

import __future__
import ast
import builtins
import dis
import glob
import importlib
import marshal
import os
import sys
import textwrap
import traceback
import warnings
from types import CodeType
from typing import Iterator

MAIN = os.path.abspath("gauntlet_main.py")

# Of two modules with the same name in them, the earlier one supplies it.
MODULES = [
    *("collections", "heapq", "bisect", "math", "itertools", "functools", "typing", "copy"),
    *("random", "operator", "string", "sys", "re", "json", "io", "datetime", "statistics", "queue"),
    *("array", "decimal", "fractions", "dataclasses", "enum", "time", "os", "sortedcontainers"),
]
ONLY_AS_MODULES = {"time", "os"}
# Modules that neither start a thread nor note the time or the process as they are imported.
SHARED = {*MODULES, "__future__", "cmath", "collections.abc", "pprint"}
SHARED -= {"queue", "sortedcontainers"}
NODES = {"ListNode", "TreeNode", "Node"}


def global_names(code: CodeType) -> Iterator[str]:
    """Imported names too: they may come from a module of the author's that is not here."""
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from global_names(constant)


def read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def supplied(wanted: set[str]) -> Iterator[tuple[str, str]]:
    """Each is a module, and the name taken from it unless the module itself is meant."""
    wanted = wanted - set(dir(builtins))
    yield from ((name, "") for name in sorted(wanted & set(MODULES)))
    if sys.argv[1] == "function":
        yield from (("gauntlet_nodes", name) for name in sorted(wanted & NODES))
    wanted -= {*MODULES, *NODES}
    for module in MODULES:
        if module == "sortedcontainers":
            offered = {name for name in wanted if name.startswith("Sorted")}
        elif wanted and module not in ONLY_AS_MODULES:
            loaded = importlib.import_module(module)
            offered = set(getattr(loaded, "__all__", dir(loaded)))
        else:
            continue
        yield from ((module, name) for name in sorted(wanted & offered))
        wanted -= offered


def if_present(base: ast.expr) -> ast.expr:
    text = ast.unparse(base)
    call = ast.parse(f"gauntlet_present(lambda: {text}, {base.lineno}, {text!r})", mode="eval").body
    starred = ast.Starred(call, ast.Load())
    for node in ast.walk(starred):
        ast.copy_location(node, base)
    return starred


def statements(tree: ast.Module) -> Iterator[tuple[int, CodeType]]:
    """Leaves out a demo's prints and asserts.

    Annotations are not evaluated, which spares most solutions the slow import of `typing`.
    """
    for statement in tree.body:
        callee = getattr(getattr(statement, "value", None), "func", None)
        if isinstance(statement, ast.Assert) or getattr(callee, "id", "") == "print":
            print(statement.lineno, "a top-level", "print" if callee else "assert")
            continue
        if isinstance(statement, ast.ClassDef):
            statement.bases = [if_present(base) for base in statement.bases]
        flags = __future__.annotations.compiler_flag
        yield statement.lineno, compile(ast.Module([statement], []), MAIN, "exec", flags, True)


def first_imports(tree: ast.Module) -> Iterator[str]:
    """What the program imports before it could notice, and a fork server may so import for it."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            modules = [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            modules = ["." * statement.level + (statement.module or "")]
        else:  # only a docstring, or such as `input = sys.stdin.readline`
            nodes = list(ast.walk(statement))
            used = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
            is_simple = isinstance(statement, (ast.Assign, ast.Expr))
            if not is_simple or used - {"sys"} or "modules" in ast.dump(statement):
                return
            continue
        if not SHARED.issuperset(modules):
            return
        yield from modules


def modules_beside() -> Iterator[CodeType]:
    for path in glob.glob("**/*.py", recursive=True):
        if path != os.path.basename(MAIN) and not path.startswith("gauntlet/"):
            try:
                yield compile(read(path), path, "exec", dont_inherit=True)
            except SyntaxError:
                continue  # reported if the module is ever imported


def main() -> None:
    warnings.simplefilter("ignore")
    text = read(MAIN)
    if sys.argv[1] != "plain" and text.lstrip("\n")[0] in " \t":  # methods without their class
        text = textwrap.dedent(text)
        with open(MAIN, "w", encoding="utf-8") as source:
            source.write(text)
    try:
        whole = compile(text, MAIN, "exec", dont_inherit=True)
        tree = ast.parse(text)
        shared = list(first_imports(tree))
        names = []
        if os.path.exists("gauntlet/instrument.py"):
            lines = importlib.import_module("instrument").instrument(tree, sys.argv[2:])
            with open("gauntlet/lines.txt", "w", encoding="utf-8") as listed:
                print(*lines, file=listed)
            whole = compile(tree, MAIN, "exec", dont_inherit=True)
            shared.append("gauntlet_trace")
            names = [("gauntlet_trace", "gauntlet_step"), ("gauntlet_trace", "gauntlet_compare")]
            names += [("random", "")] if "random" in text else []  # so that it can be seeded
        parts = list(statements(tree)) if sys.argv[1] == "function" else None
    except (SyntaxError, RecursionError, MemoryError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    if sys.argv[1] != "plain":
        codes = [whole] if parts is None else [code for _, code in parts]
        wanted = {name for code in [*codes, *modules_beside()] for name in global_names(code)}
        names += supplied(wanted)
    with open("gauntlet/main.code", "wb") as file:
        shared += [module for module, _ in names if module in SHARED]
        marshal.dump((names, shared, "setrlimit" in text, whole if parts is None else parts), file)


main()

"""Compiles a solution and its launcher. With `supply`, prints which of LeetCode's names it uses.

Each line is a module, and the name taken from it unless the module itself is meant.
"""

import builtins
import glob
import importlib
import marshal
import os
import py_compile
import symtable
import sys
import textwrap
import traceback
import warnings
from typing import Iterator

MAIN = "gauntlet_main.py"

# Of two modules with the same name in them, the earlier one supplies it.
MODULES = """collections heapq bisect math itertools functools typing copy random operator string
sys re json io datetime statistics queue array decimal fractions dataclasses enum time os
sortedcontainers""".split()
ONLY_AS_MODULES = {"time", "os"}


def global_names(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_referenced() and symbol.is_global():
            yield symbol.get_name()
    for child in table.get_children():
        yield from global_names(child)


def read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def supply() -> None:
    wanted: set[str] = set()
    for path in glob.glob("**/*.py", recursive=True):
        if not path.startswith("gauntlet/"):
            try:
                table = symtable.symtable(read(path), path, "exec")
            except SyntaxError:
                continue  # reported if the module is ever imported
            # Imported names too: they may come from a module of the author's that is not here.
            wanted |= set(global_names(table))
    wanted -= set(dir(builtins))
    for name in sorted(wanted & set(MODULES)):
        print(name)
    wanted -= set(MODULES)
    for module in MODULES:
        if module == "sortedcontainers":
            offered = {name for name in wanted if name.startswith("Sorted")}
        elif wanted and module not in ONLY_AS_MODULES:
            loaded = importlib.import_module(module)
            offered = set(getattr(loaded, "__all__", dir(loaded)))
        else:
            continue
        for name in sorted(wanted & offered):
            print(module, name)
        wanted -= offered


def main() -> None:
    warnings.simplefilter("ignore")
    text = read(MAIN)
    if sys.argv[1] == "supply" and text.lstrip("\n")[0] in " \t":  # methods without their class
        with open(MAIN, "w", encoding="utf-8") as source:
            source.write(textwrap.dedent(text))
    try:
        code = compile(read(MAIN), os.path.abspath(MAIN), "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    with open("gauntlet/main.code", "wb") as file:
        marshal.dump(code, file)
    py_compile.compile(os.path.abspath("gauntlet/launch.py"), "gauntlet/launch.pyc", doraise=True)
    if sys.argv[1] == "supply":
        supply()


main()

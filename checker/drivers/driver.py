"""Calls a Python function; gauntlet_protocol.h has the protocol.

The arguments are the path to the function: its classes, then its name.
"""

from __future__ import annotations

import io
import os
import sys

import launch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


def find(namespace: dict[str, Any], path: list[str]) -> Callable[[], Any]:
    """Returns a function that gives the function to call, on a new object each time."""
    if path[0] not in namespace:
        sys.exit(f"NameError: the file did not get as far as defining {path[0]}")
    found = namespace[path[0]]
    if len(path) == 1:
        code = getattr(found, "__code__", None)
        if code is not None and code.co_argcount == 3 and code.co_varnames[0] == "self":
            return lambda: found.__get__(type("Solution", (), namespace)())  # without its class
        return lambda: found
    for name in path[1:-1]:
        found = getattr(found, name)
    code = getattr(getattr(found, path[-1], None), "__code__", None)
    if code is not None and code.co_argcount == 2:
        return lambda: getattr(found, path[-1])  # static, whether it says so or not
    return lambda: getattr(found(), path[-1])


def main() -> None:
    path = sys.argv[1:]
    read = open(3, "rb").read
    answers = open(4, "wb")
    output = sys.stdout
    if "GAUNTLET_WATCHED" in os.environ and isinstance(output, io.TextIOWrapper):
        output.reconfigure(line_buffering=True)
    function = find(launch.load(), path)
    answers.write(b"ready\n")
    answers.flush()
    while first := read(1):
        if first[0] == 0:
            if not output.closed:
                output.flush()
            answers.flush()
            continue
        columns, health = read(2)
        result = function()([list(read(columns)) for _ in range(first[0])], health)
        if result is True or result is False:
            answers.write(b"true\n" if result else b"false\n")
        else:
            shown = " ".join(repr(result)[:100].split())
            answers.write(b"!" + shown.encode(errors="replace") + b"\n")


main()

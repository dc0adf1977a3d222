"""Calls a Python function or class. Its arguments are a plan (judge/language/glue.hpp)."""

from __future__ import annotations

import io
import os
import sys

import gauntlet_codec as codec
import gauntlet_launch as launch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

VALUE, OTHER_TYPE, CYCLE = b"\0", b"\1", b"\2"
BY_TRUTH = b"\x40"  # a value, which stands for a result that was no boolean
TAKES_TRUTH = "GAUNTLET_TRUTH" in os.environ
FLUSH_MARK = b"\xff\xff\xff\xff"


class Method:
    def __init__(self, line: str, namespace: dict[str, Any]) -> None:
        def node_class(name: str) -> Any:
            return namespace.get(name) or getattr(__import__("gauntlet_nodes"), name)

        self.name, answer, *parameters = line.split()
        self.readers = [codec.reader(int(kind), node_class) for kind in parameters]
        self.write = codec.writer(int(answer))
        self.takes_truth = TAKES_TRUTH and int(answer) == codec.BOOLEAN


def find(namespace: dict[str, Any], path: list[str]) -> Any:
    if path[0] not in namespace:
        sys.exit(f"NameError: the file did not get as far as defining {path[0]}")
    found = namespace[path[0]]
    for name in path[1:]:
        found = getattr(found, name)
    return found


def binder(namespace: dict[str, Any], owners: list[str], entry: Method) -> Callable[[], Any]:
    """Returns a function that gives the function to call, on a new object each time."""
    name = entry.name
    found = find(namespace, [*owners, name])
    code = getattr(found, "__code__", None)
    takes_self = code is not None and code.co_varnames[: min(1, code.co_argcount)] == ("self",)
    if not owners and takes_self:  # a method saved without its class
        return lambda: found.__get__(type("Solution", (), namespace)())
    if not owners or (code and code.co_argcount == len(entry.readers) and not takes_self):
        return lambda: found  # static, whether it says so or not
    owner = find(namespace, owners)
    return lambda: getattr(owner(), name)


def refusal(error: Exception, result: Any) -> bytes:
    if isinstance(error, codec.Cycle):
        return CYCLE
    try:
        shown = " ".join(repr(result)[:100].split())
    except ValueError:  # Python refuses to print a very long integer
        shown = "a number of thousands of digits"
    return OTHER_TYPE + shown.encode(errors="replace")[:100]


def function_caller(bind: Callable[[], Any], entry: Method, changed: int) -> codec.Reader:
    readers, write = entry.readers, entry.write

    def call(read: codec.Read) -> bytes:
        arguments = []
        for reader in readers:  # before Python 3.12, a comprehension costs a call
            arguments.append(reader(read))
        result = bind()(*arguments)
        if changed >= 0:
            result = arguments[changed]
        try:
            return VALUE + write(result)
        except (codec.OtherType, codec.Cycle) as error:
            return BY_TRUTH + write(bool(result)) if entry.takes_truth else refusal(error, result)

    return call


def class_caller(construct: Any, entry: Method, methods: list[Method]) -> codec.Reader:
    def call(read: codec.Read) -> bytes:
        instance = construct(*[reader(read) for reader in entry.readers])
        parts = [VALUE, read(4)]
        while position := read(1):
            method = methods[position[0]]
            result = getattr(instance, method.name)(*[reader(read) for reader in method.readers])
            if method.takes_truth and not isinstance(result, bool):
                parts[0], result = BY_TRUTH, bool(result)
            try:
                parts += position, method.write(result)
            except (codec.OtherType, codec.Cycle) as error:
                return refusal(error, result)
        return b"".join(parts)

    return call


def main() -> None:
    path, changed, *lines = sys.argv[1:]
    read = open(3, "rb").read
    answers = open(4, "wb")
    output = sys.stdout
    if "GAUNTLET_WATCHED" in os.environ and isinstance(output, io.TextIOWrapper):
        output.reconfigure(line_buffering=True)
    namespace = launch.load()
    entry, *methods = [Method(line, namespace) for line in lines]
    if methods:
        call = class_caller(find(namespace, path.split()), entry, methods)
    else:
        call = function_caller(binder(namespace, path.split(), entry), entry, int(changed))
    if "gauntlet_trace" in sys.modules:
        call = sys.modules["gauntlet_trace"].traced(call)
    pack, unpack, write, frame = codec.COUNT.pack, codec.COUNT.unpack, answers.write, io.BytesIO
    write(pack(0))
    answers.flush()
    while length := read(4):
        if length == FLUSH_MARK:
            if not output.closed:
                output.flush()
            answers.flush()
        else:
            answer = call(frame(read(unpack(length)[0])).read)
            write(pack(len(answer)) + answer)


main()

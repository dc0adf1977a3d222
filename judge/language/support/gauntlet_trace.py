"""Takes the calls that instrument.py adds, and writes each trace (judge/language/trace.hpp)."""

from __future__ import annotations

import atexit
import operator
import os
import sys
from bisect import bisect
from struct import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

END, EDGE, POINT, COMPARISON, TEXTS = range(5)
RECORD = Struct("<4q").pack
BUCKETS = (2, 3, 4, 8, 16, 32, 128)
MOST_COMPARISONS, AT_ONE_SITE, LONGEST_TEXT = 256, 4, 32
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    **{"Eq": operator.eq, "NotEq": operator.ne, "Lt": operator.lt, "LtE": operator.le},
    **{"Gt": operator.gt, "GtE": operator.ge},
    **{"In": lambda item, items: item in items, "NotIn": lambda item, items: item not in items},
}

hits: dict[tuple[int, int], int] = {}
compared: dict[int, list[tuple[Any, Any]]] = {}
reached: set[int] = set()
previous = work = 0
most_work = sys.maxsize
sink = 4


def begin() -> None:
    global previous, work, most_work
    previous = work = 0
    most_work = int(os.environ["GAUNTLET_TRACE"])
    if "random" in sys.modules:
        sys.modules["random"].seed(0)


def record_of(site: int, left: Any, right: Any) -> bytes:
    if isinstance(left, int):
        return RECORD(COMPARISON, site, left, right)
    if len(left) == len(right) == 1:
        return RECORD(COMPARISON, site, ord(left), ord(right))
    left, right = left.encode(errors="replace"), right.encode(errors="replace")
    return RECORD(TEXTS, site, len(left), len(right)) + bytes(left + right)


def send(is_whole: bool) -> None:
    lines = {line for _, line in hits} - reached
    reached.update(lines)
    pairs = [(site, *pair) for site, seen in compared.items() for pair in seen]
    parts = [RECORD(POINT, line, 0, 0) for line in lines]
    for (before, line), count in hits.items():
        edge = (before * 16381 + line) % 2**28
        parts.append(RECORD(EDGE, edge * 8 + bisect(BUCKETS, count), 0, 0))
    parts += [record_of(*each) for each in pairs[:MOST_COMPARISONS]]
    data = b"".join(parts) + RECORD(END, is_whole, work, 0)
    os.write(sink, len(data).to_bytes(4, "little") + data)
    hits.clear()
    compared.clear()


def leave(is_whole: bool) -> None:
    send(is_whole)
    os._exit(0)


def gauntlet_step(line: int) -> bool:
    global previous, work
    edge, previous = (previous, line), line
    hits[edge] = hits.get(edge, 0) + 1
    work += 1
    if work >= most_work:
        leave(False)
    return True


def note(site: int, left: Any, right: Any) -> None:
    seen = compared.setdefault(site, [])
    kind = type(left)
    if len(seen) == AT_ONE_SITE or kind is not type(right) or kind not in (int, str):
        return
    size = max(abs(left), abs(right)) >> 63 if kind is int else len(left + right) > 2 * LONGEST_TEXT
    if not size and (left, right) not in seen:
        seen.append((left, right))


def gauntlet_compare(site: int, name: str, left: Any, right: Any) -> Any:
    global work
    if not name.endswith("In"):
        note(site, left, right)
    elif type(right) in (list, tuple, str):
        work += len(right)
        for at, item in enumerate(right[:AT_ONE_SITE]):
            note(site + at, left, item)
    return OPERATORS[name](left, right)


def traced(call: Callable[[Any], bytes]) -> Callable[[Any], bytes]:
    def traced_call(read: Any) -> bytes:
        begin()
        try:
            call(read)
        except BaseException:
            leave(False)
        send(True)
        return b""

    return traced_call


def trace_program() -> None:
    global sink
    sink = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.excepthook = lambda *_: leave(False)
    atexit.register(leave, True)
    begin()

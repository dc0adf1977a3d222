"""Readers and writers for the wire (checker/spec/wire.hpp), made once for each type."""

from __future__ import annotations

from struct import Struct, error, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    Read = Callable[[int], bytes]
    Reader = Callable[[Read], Any]
    Writer = Callable[[Any], bytes]

# A type is one of these, plus LIST for each list around it.
NOTHING, BOOLEAN, INTEGER, REAL, CHARACTER, STRING, LINKED_LIST, TREE, NARY_TREE = range(9)
LIST = 16
NODE_NAMES = {LINKED_LIST: "ListNode", TREE: "TreeNode", NARY_TREE: "Node"}

COUNT = Struct("<I")
WHOLE = Struct("<q")
DOUBLE = Struct("<d")
unpack_count = COUNT.unpack
unpack_header = Struct("<IB").unpack
FORMATS: dict[int, Any] = {1: "b", 2: "h", 4: "i", 8: "q"}


class OtherType(Exception):
    """The value is not of the wanted type."""


class Cycle(Exception):
    """A linked list or a tree leads back to one of its own nodes."""


def read_integers(read: Read) -> list[int]:
    count, width = unpack_header(read(5))
    data = read(count * width)
    if width == 1 and data.isascii():
        return list(data)
    return memoryview(data).cast(FORMATS[width]).tolist()


def read_linked_list(read: Read, make: Any) -> Any:
    head = None
    for value in reversed(read_integers(read)):
        node = make(value)
        node.next, head = head, node
    return head


def read_tree(read: Read, make: Any, kind: int) -> Any:
    nodes: list[Any] = []
    for at in range(unpack_count(read(4))[0]):
        if read(1) == b"\0":
            continue
        node = make(WHOLE.unpack(read(8))[0])
        if kind == NARY_TREE:
            node.children = []
            if nodes:
                nodes[at - len(nodes) - 1].children.append(node)
        elif nodes:
            setattr(nodes[(at - 1) // 2], "left" if at % 2 else "right", node)
        nodes.append(node)
    return nodes[0] if nodes else None


def reader(kind: int, node_class: Callable[[str], Any]) -> Reader:
    if kind == LIST + INTEGER:
        return read_integers
    if kind >= LIST:
        item = reader(kind - LIST, node_class)
        return lambda read: [item(read) for _ in range(unpack_count(read(4))[0])]
    if kind in NODE_NAMES:
        make = node_class(NODE_NAMES[kind])
        if kind == LINKED_LIST:
            return lambda read: read_linked_list(read, make)
        return lambda read: read_tree(read, make, kind)
    if kind == STRING:
        return lambda read: read(unpack_count(read(4))[0]).decode(errors="replace")
    if kind == CHARACTER:
        return lambda read: chr(read(1)[0])
    if kind == BOOLEAN:
        return lambda read: read(1) != b"\0"
    unpack = (DOUBLE if kind == REAL else WHOLE).unpack
    return lambda read: unpack(read(8))[0]


def write_boolean(value: Any) -> bytes:
    if value is True:
        return b"\1"
    if value is False:
        return b"\0"
    raise OtherType


def number_writer(form: Struct) -> Writer:
    pack_one = form.pack

    def write(value: Any) -> bytes:
        if value is True or value is False:
            raise OtherType
        try:
            return pack_one(value)
        except (error, OverflowError):
            raise OtherType from None

    return write


write_integer = number_writer(WHOLE)


def write_text(value: Any, kind: int) -> bytes:
    if not isinstance(value, str):
        raise OtherType
    data = str.encode(value, errors="replace")
    if kind == STRING:
        return COUNT.pack(len(data)) + data
    if len(data) != 1:
        raise OtherType
    return data


def items_of(value: Any) -> list[Any]:
    if isinstance(value, (str, bytes, dict)) or not hasattr(value, "__iter__"):
        raise OtherType
    return list(value)


def write_list(value: Any, item: Writer) -> bytes:
    items = items_of(value)
    return COUNT.pack(len(items)) + b"".join(map(item, items))


def write_integers(value: Any) -> bytes:
    items = items_of(value)
    if bool in map(type, items):
        raise OtherType
    try:
        return pack(f"<IB{len(items)}q", len(items), 8, *items)
    except (error, OverflowError):
        raise OtherType from None


def links_of(node: Any, kind: int) -> list[Any]:
    if kind == NARY_TREE:
        return [None, *(node.children or [])]
    return [node.left, node.right] if kind == TREE else [node.next]


def rule_out_cycle(root: Any, kind: int) -> None:
    """Trees may share subtrees, so meeting a node twice proves nothing. But a search that enters a
    cycle repeats itself, and then some node on its path is also the one half as deep."""
    path: list[Any] = []
    waiting = [(root, 0)]
    while waiting:
        node, depth = waiting.pop()
        if node is None:
            continue
        if depth > 0 and node is path[depth // 2]:
            raise Cycle
        path[depth:] = [node]
        waiting += [(child, depth + 1) for child in links_of(node, kind)]


def write_nodes(root: Any, kind: int) -> bytes:
    entries = [root]
    try:
        rule_out_cycle(root, kind)
        for node in entries:
            if node is not None:
                entries += links_of(node, kind)
        while entries and entries[-1] is None:
            entries.pop()
        if kind == LINKED_LIST:
            return write_integers([node.val for node in entries])
        return write_list(
            entries, lambda node: b"\0" if node is None else b"\1" + write_integer(node.val)
        )
    except AttributeError:
        raise OtherType from None


def writer(kind: int) -> Writer:
    if kind == LIST + INTEGER:
        return write_integers
    if kind >= LIST:
        item = writer(kind - LIST)
        return lambda value: write_list(value, item)
    if kind in NODE_NAMES:
        return lambda value: write_nodes(value, kind)
    if kind in (CHARACTER, STRING):
        return lambda value: write_text(value, kind)
    if kind in (INTEGER, REAL):
        return number_writer(DOUBLE) if kind == REAL else write_integer
    return write_boolean if kind == BOOLEAN else lambda value: b""

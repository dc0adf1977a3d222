import json
import re
import sys
from typing import Any


class Reader:
    """Takes a text apart, token by token."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def take(self, pattern: str) -> str:
        found = re.compile(pattern).match(self.text, self.at)
        require(found, f"unexpected {self.rest(1) or 'end'}")
        assert found
        self.at = found.end()
        return found[1]

    def word(self) -> str:
        return self.take(r"\s*(\S+)")

    def integer(self) -> int:
        return int(self.take(r"\s*([-+]?\d+)(?!\S)"))

    def real(self) -> float:
        return float(self.take(r"\s*([-+]?\.?\d[\d.]*(?:[eE][-+]?\d+)?)(?!\S)"))

    def line(self) -> str:
        """The rest of this line or, if there is none, the next line."""
        return self.take(r"(?:[ \t]*\n|[ \t]*)(.*)")

    def literal(self) -> Any:
        """A function's argument or answer."""
        return json.loads(self.take(r"\s*(.+)"))

    def row(self, starts_line: bool) -> list[str]:
        """The tokens of the next line, or those that are left on this one."""
        return (self.line() if starts_line else self.take("(.*)")).split()

    def rest(self, most: int = -1) -> list[str]:
        """The tokens that come next. They are not taken."""
        if most < 0:
            return self.text[self.at :].split()
        return self.text[self.at : self.at + 100 * most].split()[:most]


def require(condition: object, reason: str = "a rule is broken") -> None:
    if not condition:
        print(reason, file=sys.stderr)
        sys.exit(1)

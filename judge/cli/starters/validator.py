"""Decides whether an input is valid. Pass it to gauntlet with --validator."""

import sys

from reader import Reader, require

given = Reader(sys.stdin.read())
# READING
# An input that passes counts as certainly valid, so check each rule that was not read, as in:
# require(len(set(values)) == len(values), "values repeat")
# END
require(not given.rest(1), "the input goes on")

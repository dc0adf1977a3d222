"""Decides whether an output is right. Pass it to gauntlet with --checker."""

import sys

from reader import Reader

given, output, answer = (Reader(open(path).read()) for path in sys.argv[1:4])
# READING
# Read the solution's part from `output` and the reference's from `answer`, and judge it, as in:
# require(output.integer() == answer.integer(), "another optimum")
# END

# Delete this once the lines above decide. Until then, any other output gets no verdict.
if output.rest() != answer.rest():
    print("this checker does not decide yet", file=sys.stderr)
    sys.exit(3)

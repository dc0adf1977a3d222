"""Prints this interpreter's real path, its version, and the folders that it needs."""

import os
import sys

print(os.path.realpath(sys.executable))
print(sys.implementation.name, sys.version.split()[0])
for name in ("lib", "lib64"):
    print(os.path.join(sys.base_prefix, name))

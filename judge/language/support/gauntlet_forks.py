"""Makes the interpreter a fork server (judge/process/launcher/fork_server.hpp)."""

from __future__ import annotations

import _socket
import atexit
import ctypes
import gc
import io
import os
import sys

SOCKET = 3
CLONE = {"x86_64": 56, "aarch64": 220, "riscv64": 220}
CLONE_PARENT = 0x8000
SIGKILL = 9
SIGCHLD = 17
PR_SET_PDEATHSIG = 1

# Set once the program has ended without an error.
has_succeeded = False


def leave_early() -> None:
    """Taking the interpreter apart copies most of its pages, and costs more than all the rest.

    This runs last of all, and skips that unless the program has left something that would act as it
    is freed, such as an open file. The server's own objects are frozen, and so not listed.
    """
    kinds = set(map(type, gc.get_objects())) - {io.BytesIO, io.StringIO}
    if has_succeeded and not any(hasattr(kind, "__del__") for kind in kinds):
        for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        os._exit(0)
    gc.unfreeze()  # or they would keep the program's objects alive


def serve(modules: list[str]) -> None:
    """Returns in each fork, with that case's streams. The modules are loaded once."""
    for name in modules:
        __import__(name)
    library = ctypes.CDLL(None)
    call, control = library.syscall, library.prctl
    word = ctypes.c_long
    request = list(map(word, (CLONE[os.uname().machine], CLONE_PARENT | SIGCHLD, 0, 0, 0, 0)))
    launcher = _socket.socket(fileno=SOCKET)
    if hasattr(gc, "freeze"):  # PyPy has not, and takes nothing apart
        atexit.register(leave_early)
        gc.freeze()  # a collection would write to every object, and so copy every page
    fork = call(*request, word(0))
    while fork > 0:
        fork = call(*request, word(fork))
    if fork < 0 or control(PR_SET_PDEATHSIG, word(SIGKILL)) != 0:
        os._exit(127)
    os.closerange(0, SOCKET)
    launcher.recvmsg(1, 64)  # descriptors that arrive take the lowest free numbers
    launcher.close()
    if "random" in sys.modules:
        sys.modules["random"].seed()

"""`enfilade run` on a poor host. For the loopback to launch.

File permissions bind it even if it is root. While a file called `stall` exists, each of SQLite's
statements hangs in its own thread, as it would on a failing disk.
"""

import ctypes
import os
import sqlite3
import sys
import time
from pathlib import Path

from enfilade.cli import main

CAPABILITIES_V3 = 0x20080522
LONGEST_STALL_S = 60

connect = sqlite3.connect


def give_up_roots_powers():
    header, none = (ctypes.c_uint32 * 2)(CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(header, none) == 0


def stall(_):
    deadline = time.monotonic() + LONGEST_STALL_S
    while Path("stall").exists() and time.monotonic() < deadline:
        time.sleep(0.01)


def connect_to_a_slow_disk(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(stall)
    return connection


if __name__ == "__main__":
    if os.geteuid() == 0:
        give_up_roots_powers()
    sqlite3.connect = connect_to_a_slow_disk
    sys.argv = ["enfilade", "run"]
    main()

"""The `hackenbush` command, also as `python -m hackenbush`."""

import signal
import sys

from ._native import run_command


def main() -> int:
    # Python's own handler would wait for the command to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["hackenbush", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())

"""Set up whatever is missing, then run `kamicar` with these arguments."""

import sys

from _environment import prepare, run

if __name__ == "__main__":
    prepare(for_tests=False)
    sys.exit(run("-m", "kamicar_gui", *sys.argv[1:]))

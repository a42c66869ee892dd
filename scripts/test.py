"""Set up whatever is missing, then run pytest with these arguments."""

import sys

from _environment import ROOT, prepare, run

if __name__ == "__main__":
    prepare(for_tests=True)
    sys.exit(run("-m", "pytest", *sys.argv[1:], cwd=ROOT))

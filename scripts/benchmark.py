"""Speed and memory, each beside a baseline from the same run. Name sections to run only those."""

import os
import platform
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module

from kamicar_gui.ui.quick_imports import import_toolkits

from _screen import virtual_screen

SECTIONS = {
    "start_up": "start_up",
    "drags": "blast",
    "worked_run": "run",
    "run": "run",
    "route": "route",
    "planner": "plain_planner",
    "under_fire": "planner_under_fire",
    "reading": "reading",
    "small_map": "maps",
    "large_map": "maps",
    "notches": "crash",
    "crash": "crash",
    "large_files": "large_files",
    "examples": "memory",
    "pauses": "pauses",
    "gestures": "gestures",
}
"""Each is a function, in that module of `_measure`."""

WITH_DRAGS = ("drags", "run", "route", "small_map", "large_map", "crash")
"""These run at 100% scaling and again at 200%."""


def main() -> None:
    if len(sys.argv) == 3 and sys.argv[1] == "--section":
        name = sys.argv[2]
        import_toolkits()  # As the program does.
        section: Callable[[], None] = getattr(import_module(f"_measure.{SECTIONS[name]}"), name)
        section()
        return
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
    for name in sys.argv[1:] or SECTIONS:
        for scaling in (1, 2) if name in WITH_DRAGS else (1,):
            # A process for each, so that none inherits another's caches or memory.
            with virtual_screen(scaling) as variables:
                command = [sys.executable, __file__, "--section", name]
                subprocess.run(command, env=os.environ | variables, check=True)


if __name__ == "__main__":
    main()

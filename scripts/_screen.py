"""A private X screen, and a window on it that leaves the user's own settings alone."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """Yields the environment variables that put a Qt program on it. Without Xvfb, the desktop serves."""
    with tempfile.TemporaryDirectory() as home:
        private = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "XDG_RUNTIME_DIR": home}
        if not shutil.which("Xvfb"):
            yield private
            return
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout is not None
                yield private | {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
            finally:
                server.terminate()


@contextmanager
def on_virtual_screen() -> Iterator[None]:
    with virtual_screen() as variables:
        os.environ.update(variables)
        yield

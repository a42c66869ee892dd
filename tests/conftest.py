import json
import os
import shlex

import pytest
from hypothesis import HealthCheck, settings

from kamicar_gui.app import main

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def kamicar(capsys):
    """Runs a command line, and gives its JSON, its text or, with `fails`, its complaint."""

    def run(line, *more, fails=False):
        arguments = [*shlex.split(line), *map(str, more)]
        try:
            code = main(arguments)
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        assert code == (2 if fails else 0), err
        if fails:
            assert out == ""
            return err
        return json.loads(out) if "--json" in arguments else out

    return run

import subprocess
import sys
from importlib import metadata
from pathlib import Path

import hackenbush as hb

ROOT = Path(__file__).parents[3]


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, check=False).returncode


def test_the_stubs_describe_the_native_module():
    stubtest = ["-m", "mypy.stubtest", "--mypy-config-file", "pyproject.toml"]
    assert python(*stubtest, "hackenbush._native") == 0


def test_the_optional_libraries_are_not_needed():
    hidden = "import sys; sys.modules.update(networkx=None, distributed=None, dask=None)"
    assert python("-c", f"{hidden}; import hackenbush as hb; list(hb.batch([[(0, 1)]]))") == 0


def test_the_version_is_that_of_the_distribution():
    assert hb.__version__ == metadata.version("hackenbush")


def test_every_public_name_is_listed():
    assert [name for name in dir(hb) if not name.startswith("_")] == hb.__all__

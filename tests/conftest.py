import os
import signal
import sys
import tempfile

import pytest
from hypothesis import Phase, configuration, settings
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants
from listener import Listener
from workspace import Workspace

# The other tests use a Unix shell, terminal and signals.
collect_ignore = ["cli", "solutions", "unit"] if sys.platform == "win32" else []

# A shell starts a background job with Ctrl-C ignored, and the kit under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The tests read English, whatever the language of the machine.
os.environ["LANGUAGE"] = "en"

# Hypothesis would keep its cache in the checkout.
CACHE = tempfile.TemporaryDirectory()
configuration.set_hypothesis_home_dir(CACHE.name)
# It would also draw on the constants of whatever modules are loaded, so that a test's examples
# would depend on the tests before it.
providers._get_local_constants = Constants
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    report_multiple_bugs=False,
    phases=[Phase.generate, Phase.shrink],
)
settings.load_profile("seeded")

# `make test` leaves these to `make slow`, but for one test of each language. They wait on
# compilers, on virtual machines, or on searches that have seconds to spend.
SLOW_FILES = """
    cpp cpp_build cpp_checked cpp_files dialects java javascript machines
    drafts hunt interactive known_failures large_answers leaks promise rare references stream worst
"""


def pytest_collection_modifyitems(items):
    for item in items:
        is_slow = item.path.stem.removeprefix("test_") in SLOW_FILES.split()
        if is_slow and item.originalname != "test_every_command_takes_it":
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def work(tmp_path):
    """An empty workspace, in a folder whose name needs care."""
    # What the kit learns of a compiler takes seconds, and is the same for every test.
    (tmp_path / "submitkit").mkdir()
    for kind in "compilers", "jdks", "machines":
        (shared := tmp_path.parent / kind).mkdir(exist_ok=True)
        (tmp_path / "submitkit" / kind).symlink_to(shared)
    return Workspace(tmp_path / "내 풀이 $(x)")


@pytest.fixture
def listener(work):
    started = Listener(work)
    yield started
    started.kit.kill()


@pytest.fixture
def brief_stress(work):
    """Shorten the second of stress, for a test whose solution is right on every small input."""
    work.setting("copy.BUDGET = copy.BUDGET._replace(seconds=0.1)")
    work.setting("test.BUDGET = test.BUDGET._replace(seconds=0.1)")
    work.setting("small.LARGER_SHARE *= 10")  # The sizes past MAX_SIZE keep all their time.


@pytest.fixture
def brief_shrinking(work):
    """Shorten the shrinking, for a test that does not ask how small a counterexample is."""
    work.setting("stress.SHRINKING_SECONDS = 0.1")
    work.setting("test.BUDGET = test.BUDGET._replace(shrinking=0.1)")
    work.setting("copy.BUDGET = copy.BUDGET._replace(shrinking=0.1)")


@pytest.fixture
def one_hash_seed(work):
    """Spare `copy` its dozen more runs of the samples, for tests that have no set of strings."""
    work.setting("samples.SEED_SECONDS = 0")


@pytest.fixture
def whole_hunt(work):
    """Give the search for the slowest input its usual time, which other tests cut short."""
    work.setting("copy.BUDGET = copy.BUDGET._replace(hunt_seconds=WHOLE_HUNT[0])")
    work.setting("bench.DEFAULT_SECONDS = WHOLE_HUNT[1]")

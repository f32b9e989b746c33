"""What the kit has to say, as data. report/wording.py has the sentence for each."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from submitkit.core.results import Result


class Reason(Enum):
    # These are the causes of a verdict.
    SWAPPED_SPACES = auto()
    ANSWERS_MAY_DIFFER = auto()
    ONLY_DECIMALS_DIFFER = auto()
    ONLY_CASE_DIFFERS = auto()
    DECIMALS_MAY_DIFFER = auto()
    CASE_MAY_DIFFER = auto()
    TOO_MUCH_OUTPUT = auto()
    ANSWER_UNCHECKED = auto()
    ANSWER_UNAVAILABLE = auto()
    DEFECT_UNCONFIRMED = auto()
    MAY_BREAK_PROMISE = auto()
    STATE_LEAKS = auto()
    FLAKY = auto()
    FLAKY_BY_HASH_SEED = auto()
    FLAKY_IN_WORKER = auto()
    FAILED_BEFORE = auto()
    DIALOGUE_TOO_LONG = auto()
    ENDED_MID_DIALOGUE = auto()
    WAITS_FOR_ALL_INPUT = auto()
    WAITS_MID_LINE = auto()
    WAITS_UNFLUSHED = auto()

    # These warn of something that seems meant to count, and is not read.
    UNREAD_HEADER_LINE = auto()
    ANSWER_WITHOUT_INPUT_FILE = auto()
    FOLDER_OF_SAMPLES = auto()
    OUT_WITHOUT_IN = auto()
    MISNAMED_SAMPLE = auto()
    MISPLACED = auto()
    MISPLACED_REFERENCE = auto()
    UNREAD_BY_INTERACT = auto()
    SECOND_REFERENCE = auto()
    UNUSED_DESCRIBE = auto()
    UNUSED_INTERACT = auto()
    REFERENCE_BESIDE_SLOW = auto()
    UNUSED_NAME = auto()

    # These say what a check has left out, or what its pass is worth.
    DRAFT_SKIPPED = auto()
    DRAFT_REFUSES_SAMPLE = auto()
    DRAFT_ALREADY_FAILS = auto()
    DRAFT_GUESSES_BOUNDS = auto()
    DRAFT_GUESSES_ALL_BOUNDS = auto()
    FEW_HASH_SEEDS = auto()
    ACCEPT_NEEDS_REFERENCE = auto()
    NO_GENERATOR = auto()
    NO_REFERENCE = auto()
    NO_CHECKER = auto()
    NO_LARGE_INPUTS = auto()
    LARGE_INPUTS_UNTRIED = auto()
    LARGE_ANSWERS_UNCHECKED = auto()
    SIZES_CUT = auto()
    SCREENED = auto()
    ILLEGAL_INPUT = auto()
    REFERENCE_TOO_SLOW = auto()
    REFERENCE_FAILED = auto()
    NO_TIME_LIMIT = auto()
    NEAR_TIME_LIMIT = auto()
    EFFICIENCY_UNMEASURED = auto()


class Note(NamedTuple):
    reason: Reason
    facts: Mapping[str, object] = {}  # They fill the blanks of its sentence.


def note(reason: Reason, **facts: object) -> Note:
    return Note(reason, facts)


class Advice(NamedTuple):
    """What a language has to say about a source or a run, in its own words."""

    what: str
    fix: str = ""
    lines: tuple[int, ...] = ()  # of the source
    is_warning: bool = False  # It holds no copy back.
    unchecked: str = ""  # the name of what a pass does not vouch for


def at_line(line: int, what: str, fix: str, is_warning: bool = False) -> Advice:
    return Advice(what, fix, (line,), is_warning)


class Activity(Enum):
    """What a check is busy with."""

    COMPILING = auto()
    HASH_SEEDS = auto()
    SPLITTING_TEST_CASES = auto()
    SEARCHING = auto()
    SHRINKING = auto()
    CONFIRMING = auto()
    MAKING_INPUT = auto()
    HUNTING = auto()
    RUNNING = auto()
    WAITING_FOR_REFERENCE = auto()
    READING_BACK = auto()
    TIMING_ANSWER = auto()


class Progress(Protocol):
    def busy(self, activity: Activity, share: float | None = None, **facts: object) -> None:
        """Show what is going on, and the share of it that is done, if that is known."""

    def stuck(self, given: bytes) -> None:
        """Show an input that has timed out, long before its verdict is due."""

    def found(self, failure: "Result") -> None:
        """Show a failure that is confirmed, and is about to be shrunk."""

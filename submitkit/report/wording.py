"""The sentence for each note and activity of core/notes.py."""

from typing import NamedTuple

from submitkit.checks.finding import Check
from submitkit.core.notes import Activity, Note, Reason
from submitkit.core.results import FAILED, Verdict
from submitkit.core.style import FUNCTION, INTERACTIVE, STDIN

UNSEEN = "and otherwise `Answers: exact`. The kit has not seen the statement"
DECIMALS = "only decimals differ; if the statement allows that, add a `Tolerance:` line"
CASE = "only the letter case differs; if the statement allows that, add `Answers: any case`"
EFFICIENCY_LIMIT = (
    "its limit is a multiple of a model answer's time, which the judge does not publish"
)

CAUSES = {
    Reason.SWAPPED_SPACES: "a line break and a space are swapped, which the judge forgives",
    Reason.ANSWERS_MAY_DIFFER: (
        "the answers differ, as they may; give the checker an `accept` to judge them"
    ),
    Reason.ONLY_DECIMALS_DIFFER: DECIMALS,
    Reason.ONLY_CASE_DIFFERS: CASE,
    Reason.DECIMALS_MAY_DIFFER: f"{DECIMALS}, {UNSEEN}",
    Reason.CASE_MAY_DIFFER: f"{CASE}, {UNSEEN}",
    Reason.TOO_MUCH_OUTPUT: "far more output than the answer has",
    Reason.ANSWER_UNCHECKED: "the answer went unchecked",
    Reason.ANSWER_UNAVAILABLE: "the answer went unchecked ({why})",
    Reason.DEFECT_UNCONFIRMED: "undefined behaviour, and nothing confirms the answer",
    Reason.MAY_BREAK_PROMISE: (
        "{verdict}, but the input is legal only if its answer is at most {most:,};"
        " a Python reference that is quick enough would tell"
    ),
    Reason.STATE_LEAKS: "one test case changes the answer to another",
    Reason.FLAKY: "it comes and goes: another run on the same input passed",
    Reason.FLAKY_BY_HASH_SEED: (
        "it comes and goes with the hash seed, so the answer follows the order of a set"
    ),
    Reason.FLAKY_IN_WORKER: (
        "it comes and goes: it failed on this input in a worker, and passes here"
    ),
    Reason.FAILED_BEFORE: (
        "it comes and goes: this run passed, but the same code has failed on this input"
    ),
    Reason.DIALOGUE_TOO_LONG: "over {lines:,} lines or {megabytes} MB",
    Reason.ENDED_MID_DIALOGUE: "it ended while interact was waiting for a line",
    Reason.WAITS_FOR_ALL_INPUT: (
        "both sides wait; it reads all its input at once. Read a line at a time, and"
        " flush each question"
    ),
    Reason.WAITS_MID_LINE: (
        "both sides wait; its last line is not ended. Print a newline, then flush"
    ),
    Reason.WAITS_UNFLUSHED: (
        "both sides wait; it did not flush ({how}), or expects a line that was not sent"
    ),
}


class Remark(NamedTuple):
    """How a finding's note is worded. A `{stress}` or a `{draft}` stands for that command."""

    warning: str = ""
    aside: str = ""  # It is shown more quietly than a warning.
    unchecked: str = ""  # The last line says that this went unchecked.


PAST_THE_GUESSES = "sizes past the draft's guesses"
REMARKS = {
    Reason.UNREAD_HEADER_LINE: Remark(
        "{name}: `{said:.60}` is not read; write `{example}` as a line of its own in the header"
    ),
    Reason.ANSWER_WITHOUT_INPUT_FILE: Remark("{file} has no input in {folder}, so it is not run"),
    Reason.FOLDER_OF_SAMPLES: Remark("{file} is a folder, so it is not run; move its samples up"),
    Reason.OUT_WITHOUT_IN: Remark("{file} has no .in, so it is not run"),
    Reason.MISNAMED_SAMPLE: Remark(
        "{file} is not run; a sample is a pair like {stem}.in and {stem}.out"
    ),
    Reason.MISPLACED: Remark("{file} is not read; the kit looks for {wanted}"),
    Reason.MISPLACED_REFERENCE: Remark(
        "{file} is not read; the kit looks for {wanted}, or that name in another language"
    ),
    Reason.UNREAD_BY_INTERACT: Remark(
        "{file} is not read: interact judges, and an .in is its hidden data"
    ),
    Reason.SECOND_REFERENCE: Remark("{file} is not read, since there is a {ending} beside it"),
    Reason.UNUSED_DESCRIBE: Remark(
        "{checker}: describe is not used, since it makes no call such as x.int(1, 9)"
    ),
    Reason.UNUSED_INTERACT: Remark(
        "{checker}: interact is not used; add `Style: interactive` to the solution"
    ),
    Reason.REFERENCE_BESIDE_SLOW: Remark("{file} is not read, since {checker} has a slow"),
    Reason.UNUSED_NAME: Remark("{checker}: nothing uses {name}; the kit looks for {wanted}"),
    Reason.DRAFT_SKIPPED: Remark(
        "the inputs of {checker} are skipped until you check it and delete its DRAFT line"
    ),
    Reason.DRAFT_REFUSES_SAMPLE: Remark("{checker} is a draft that refuses {sample}{misfit}"),
    Reason.DRAFT_ALREADY_FAILS: Remark(unchecked="other small inputs"),
    Reason.DRAFT_GUESSES_BOUNDS: Remark(
        "{checker} is a draft that guesses the bounds of {names:.200}, so they may be too low",
        unchecked=PAST_THE_GUESSES,
    ),
    Reason.DRAFT_GUESSES_ALL_BOUNDS: Remark(
        "{checker} is a draft that guesses its bounds, so they may be too low",
        unchecked=PAST_THE_GUESSES,
    ),
    Reason.FEW_HASH_SEEDS: Remark(
        "there was time for only {tried} of {wanted} other hash seeds;"
        " see that no answer follows the order of a set of strings"
    ),
    Reason.ACCEPT_NEEDS_REFERENCE: Remark(
        "no stress run: the accept in {checker} needs a slow beside it"
    ),
    Reason.NO_GENERATOR: Remark(
        "no stress run, since there is no describe or generate in {checker}; `{stress}` drafts one"
    ),
    Reason.NO_CHECKER: Remark(
        aside="there are no large inputs to try; `{draft}` reads their bounds",
        unchecked="large inputs",
    ),
    Reason.NO_LARGE_INPUTS: Remark(
        aside="there are no large inputs to try; add `describe` to {checker}",
        unchecked="large inputs",
    ),
    Reason.LARGE_INPUTS_UNTRIED: Remark(unchecked="large inputs"),
    Reason.LARGE_ANSWERS_UNCHECKED: Remark(unchecked="large answers"),
    Reason.SIZES_CUT: Remark(unchecked="sizes past the kit's limit"),
    Reason.ILLEGAL_INPUT: Remark(aside="{name} ({title}) does not count: {why}"),
    Reason.REFERENCE_TOO_SLOW: Remark(
        aside="{reference} is too slow for large inputs; it is asked no more"
    ),
    Reason.REFERENCE_FAILED: Remark(aside="{why}; it is asked no more"),
    Reason.NO_TIME_LIMIT: Remark(
        aside="the slowest took {seconds:.2f} s; to have that judged, add a `Time limit:` line",
        unchecked="speed",
    ),
    Reason.NEAR_TIME_LIMIT: Remark(
        "{share:.0%} of the time limit is used, and the judge may be slower"
    ),
    Reason.EFFICIENCY_UNMEASURED: Remark(
        f"this lesson has an efficiency test, and the kit has no answer to time;"
        f" {EFFICIENCY_LIMIT}",
        unchecked="the efficiency test",
    ),
}

ACTIVITIES = {
    Activity.COMPILING: "compiling",
    Activity.HASH_SEEDS: "running the samples again",
    Activity.SPLITTING_TEST_CASES: "running test cases alone and together",
    Activity.SEARCHING: "{inputs:,} inputs",
    Activity.SHRINKING: "shrinking a failure: {size:,} bytes",
    Activity.CONFIRMING: "confirming in a fresh process",
    Activity.MAKING_INPUT: "making a large input",
    Activity.HUNTING: "looking for the slowest input: {inputs:,} tried",
    Activity.RUNNING: "{name}: {seconds:.1f} s of {limit:g} s",
    Activity.RUNNING_WORST_CASES: "{title}",
    Activity.WAITING_FOR_REFERENCE: "{name}: waiting for the reference",
    Activity.READING_BACK: "{name}: checking that the input is legal",
    Activity.SHRINKING_SIZE: "shrinking a failure: sizes up to {size:,}",
    Activity.TIMING_ANSWER: "timing the catalogue's answer",
}


class Titles(NamedTuple):
    input: str
    answer: str
    prints: str


TITLES = {
    STDIN: Titles("input", "got", "standard error"),
    FUNCTION: Titles("arguments", "returned", "prints and errors"),
    INTERACTIVE: Titles("hidden data", "got", "standard error"),
}

STOPPED_AT = {
    Verdict.RE: "it crashed at",
    Verdict.ILE: "it waits at",
    Verdict.TLE: "when time ran out, it was at",
}

# What a check is about, as in "… could not be tried".
SUBJECTS = {
    Check.BUILD: "the solution",
    Check.SAMPLES: "the solution",
    Check.FIRST_FAILING_SAMPLE: "the solution",
    Check.HASH_SEEDS: "the solution",
    Check.LINT: "the source",
    Check.SAVED_FAILURES: FAILED,
    Check.LEAKS: "small inputs",
    Check.SMALL_INPUTS: "small inputs",
    Check.GROWING_INPUTS: "large inputs",
    Check.EFFICIENCY: "large inputs",
    Check.UNCHANGED_SOURCE: "the solution",
    Check.ENVIRONMENT: "the solution",
}


def cause_of(cause: Note | str) -> str:
    return cause if isinstance(cause, str) else CAUSES[cause.reason].format_map(cause.facts)

"""The sentence for each note and activity of core/notes.py."""

from collections.abc import Callable
from typing import NamedTuple

from submitkit.checks.finding import Check
from submitkit.core.notes import Activity, Note, Reason
from submitkit.core.results import FAILED, Verdict
from submitkit.core.style import FUNCTION, INTERACTIVE, STDIN
from submitkit.problem.problem import Problem
from submitkit.report.console import command
from submitkit.translation import tr, translatable

CAUSES = {
    Reason.SWAPPED_SPACES: translatable(
        "a line break and a space are swapped, which the judge forgives"
    ),
    Reason.ANSWERS_MAY_DIFFER: translatable(
        "the answers differ, as they may; give the checker an `accept` to judge them"
    ),
    Reason.ONLY_DECIMALS_DIFFER: translatable(
        "only decimals differ; if the statement allows that, add a `Tolerance:` line"
    ),
    Reason.ONLY_CASE_DIFFERS: translatable(
        "only the letter case differs; if the statement allows that, add `Answers: any case`"
    ),
    Reason.DECIMALS_MAY_DIFFER: translatable(
        "only decimals differ; if the statement allows that, add a `Tolerance:` line, and otherwise"
        " `Answers: exact`. The kit has not seen the statement"
    ),
    Reason.CASE_MAY_DIFFER: translatable(
        "only the letter case differs; if the statement allows that, add `Answers: any case`, and"
        " otherwise `Answers: exact`. The kit has not seen the statement"
    ),
    Reason.TOO_MUCH_OUTPUT: translatable("far more output than the answer has"),
    Reason.ANSWER_UNCHECKED: translatable("the answer went unchecked"),
    Reason.ANSWER_UNAVAILABLE: translatable("the answer went unchecked ({why})"),
    Reason.DEFECT_UNCONFIRMED: translatable("undefined behaviour, and nothing confirms the answer"),
    Reason.MAY_BREAK_PROMISE: translatable(
        "{verdict}, but the input is legal only if its answer is at most {most:,};"
        " a Python reference that is quick enough would tell"
    ),
    Reason.STATE_LEAKS: translatable("one test case changes the answer to another"),
    Reason.FLAKY: translatable("it comes and goes: another run on the same input passed"),
    Reason.FLAKY_BY_HASH_SEED: translatable(
        "it comes and goes with the hash seed, so the answer follows the order of a set"
    ),
    Reason.FLAKY_IN_WORKER: translatable(
        "it comes and goes: it failed on this input a moment ago, and passes now"
    ),
    Reason.FAILED_BEFORE: translatable(
        "it comes and goes: this run passed, but the same code has failed on this input"
    ),
    Reason.DIALOGUE_TOO_LONG: translatable("over {lines:,} lines or {megabytes} MB"),
    Reason.ENDED_MID_DIALOGUE: translatable("it ended while the judge was waiting for a line"),
    Reason.WAITS_FOR_ALL_INPUT: translatable(
        "both sides wait; it reads all its input at once. Read a line at a time, and"
        " flush each question"
    ),
    Reason.WAITS_MID_LINE: translatable(
        "both sides wait; its last line is not ended. Print a newline, then flush"
    ),
    Reason.WAITS_UNFLUSHED: translatable(
        "both sides wait; it did not flush ({how}), or expects a line that was not sent"
    ),
}


class Remark(NamedTuple):
    """How a finding's note is worded."""

    warning: str = ""
    aside: str = ""  # It is shown more quietly than a warning.
    unchecked: str = ""  # A report that passes ends by saying that this went unchecked,
    step: str = ""  # and what would check it,
    command: Callable[[Problem], str] = lambda _: ""  # with the command that does so.


def _against(problem: Problem) -> str:
    return command("stress", problem.handle, AGAINST="FILE")


def _draft(problem: Problem) -> str:
    return command("draft", problem.name, URL="PAGE")


LARGE_INPUTS, SMALL_INPUTS = translatable("large inputs"), translatable("small inputs")
CORRECT_THE_GUESS = translatable("correct {checker} by the statement, and delete its DRAFT line")
REMARKS = {
    Reason.UNREAD_HEADER_LINE: Remark(
        translatable(
            "{name}: `{said:.60}` is not read; write `{example}` as a line of its own in the header"
        )
    ),
    Reason.ANSWER_WITHOUT_INPUT_FILE: Remark(
        translatable("{file} has no input in {folder}, so it is not run")
    ),
    Reason.FOLDER_OF_SAMPLES: Remark(
        translatable("{file} is a folder, so it is not run; move its samples up")
    ),
    Reason.OUT_WITHOUT_IN: Remark(translatable("{file} has no .in, so it is not run")),
    Reason.MISNAMED_SAMPLE: Remark(
        translatable("{file} is not run; a sample is a pair like {stem}.in and {stem}.out")
    ),
    Reason.MISPLACED: Remark(translatable("{file} is not read; the kit looks for {wanted}")),
    Reason.MISPLACED_REFERENCE: Remark(
        translatable(
            "{file} is not read; the kit looks for {wanted}, or that name in another language"
        )
    ),
    Reason.UNREAD_BY_INTERACT: Remark(
        translatable("{file} is not read: `interact` judges, and an .in is its hidden data")
    ),
    Reason.SECOND_REFERENCE: Remark(
        translatable("{file} is not read, since there is a {ending} beside it")
    ),
    Reason.UNUSED_DESCRIBE: Remark(
        translatable(
            "{checker}: `describe` is not used, since it makes no call such as `x.int(1, 9)`"
        )
    ),
    Reason.UNUSED_INTERACT: Remark(
        translatable("{checker}: `interact` is not used; add `Style: interactive` to the solution")
    ),
    Reason.REFERENCE_BESIDE_SLOW: Remark(
        translatable("{file} is not read, since {checker} has a `slow`")
    ),
    Reason.UNUSED_NAME: Remark(
        translatable("{checker}: nothing uses {name}; the kit looks for {wanted}")
    ),
    Reason.DRAFT_SKIPPED: Remark(
        unchecked=translatable("all but the samples, as the checker is only a guess"),
        step=CORRECT_THE_GUESS,
    ),
    Reason.DRAFT_REFUSES_SAMPLE: Remark(
        translatable("{checker} has guessed wrong, since it does not allow {misfit}")
    ),
    Reason.DRAFT_ALREADY_FAILS: Remark(unchecked=translatable("other small inputs")),
    Reason.DRAFT_GUESSES_BOUNDS: Remark(
        unchecked=translatable("sizes past the guessed bounds of {names:.200}"),
        step=CORRECT_THE_GUESS,
    ),
    Reason.DRAFT_GUESSES_ALL_BOUNDS: Remark(
        unchecked=translatable("sizes past the guessed bounds"), step=CORRECT_THE_GUESS
    ),
    Reason.FEW_HASH_SEEDS: Remark(
        translatable(
            "there was time for only {tried} of {wanted} other hash seeds;"
            " see that no answer follows the order of a set of strings"
        )
    ),
    Reason.ACCEPT_NEEDS_REFERENCE: Remark(
        unchecked=SMALL_INPUTS,
        step=translatable("the `accept` in {checker} needs a `slow` beside it"),
    ),
    Reason.NO_GENERATOR: Remark(
        unchecked=SMALL_INPUTS,
        step=translatable("{checker} has no `describe` to make them; to try guessed ones"),
        command=lambda problem: command("stress", problem.handle),
    ),
    Reason.NO_REFERENCE: Remark(
        unchecked=translatable("answers, except on the samples"),
        step=translatable("to compare them with a slow or an accepted solution"),
        command=_against,
    ),
    Reason.NO_CHECKER: Remark(
        unchecked=LARGE_INPUTS,
        step=translatable("to read their bounds from the problem's saved page"),
        command=_draft,
    ),
    Reason.NO_LARGE_INPUTS: Remark(
        unchecked=LARGE_INPUTS, step=translatable("add a `describe` to {checker}")
    ),
    Reason.LARGE_INPUTS_UNTRIED: Remark(unchecked=LARGE_INPUTS),
    Reason.LARGE_ANSWERS_UNCHECKED: Remark(
        unchecked=translatable("the answers to large inputs"),
        step=translatable("to compare them with a fast, accepted solution"),
        command=_against,
    ),
    Reason.SIZES_CUT: Remark(
        unchecked=translatable("the very largest sizes, which are more than the kit can make")
    ),
    Reason.SCREENED: Remark(
        unchecked=translatable(
            "the full size of {count} more of the large inputs, which passed at a smaller one"
        ),
        step=translatable("to run them all, which takes longer"),
        command=lambda problem: command("stress", problem.handle),
    ),
    Reason.ILLEGAL_INPUT: Remark(aside=translatable("{name} ({title}) does not count: {why}")),
    Reason.REFERENCE_TOO_SLOW: Remark(
        aside=translatable("{reference} is too slow for large inputs")
    ),
    Reason.REFERENCE_FAILED: Remark(
        aside=translatable("the reference is not used on larger inputs: {why}")
    ),
    Reason.NO_TIME_LIMIT: Remark(
        unchecked=translatable("speed, as the time limit is not known"),
        step=translatable("add a line such as `Time limit: 2 s` to the comment at the file's top"),
    ),
    Reason.NEAR_TIME_LIMIT: Remark(
        translatable("{share:.0%} of the time limit is used, and the judge may be slower")
    ),
    Reason.EFFICIENCY_UNMEASURED: Remark(
        unchecked=translatable(
            "the efficiency test, whose limit the judge does not publish; the kit has no answer of"
            " its own to compare with"
        )
    ),
}

ACTIVITIES = {
    Activity.COMPILING: translatable("compiling"),
    Activity.HASH_SEEDS: translatable("running the samples again"),
    Activity.SPLITTING_TEST_CASES: translatable("running test cases alone and together"),
    Activity.SEARCHING: translatable("{inputs:,} inputs tried"),
    Activity.SHRINKING: translatable("looking for a smaller input that fails"),
    Activity.CONFIRMING: translatable("running it again, to be sure"),
    Activity.MAKING_INPUT: translatable("making a large input"),
    Activity.HUNTING: translatable("looking for the slowest input: {inputs:,} tried"),
    Activity.RUNNING: translatable("running {name}"),
    Activity.WAITING_FOR_REFERENCE: translatable("waiting for the right answer to {name}"),
    Activity.READING_BACK: translatable("checking that {name} is legal"),
    Activity.TIMING_ANSWER: translatable("comparing speed with the kit's own answer"),
}


class Titles(NamedTuple):
    style: str
    input: str
    answer: str
    prints: str


GOT, STANDARD_ERROR = translatable("got"), translatable("standard error")
TITLES = {
    STDIN: Titles(translatable("stdin"), translatable("input"), GOT, STANDARD_ERROR),
    FUNCTION: Titles(
        translatable("function"), "", translatable("returned"), translatable("prints and errors")
    ),
    INTERACTIVE: Titles(
        translatable("interactive"), translatable("hidden data"), GOT, STANDARD_ERROR
    ),
}

STOPPED_AT = {
    Verdict.RE: translatable("it crashed at"),
    Verdict.ILE: translatable("it waits at"),
    Verdict.TLE: translatable("when time ran out, it was at"),
}

# What a check is about, as in "… could not be tried".
SOLUTION = translatable("the solution")
SUBJECTS = {
    Check.BUILD: SOLUTION,
    Check.SAMPLES: SOLUTION,
    Check.FIRST_FAILING_SAMPLE: SOLUTION,
    Check.HASH_SEEDS: SOLUTION,
    Check.LINT: translatable("the source"),
    Check.SAVED_FAILURES: FAILED,
    Check.LEAKS: SMALL_INPUTS,
    Check.SMALL_INPUTS: SMALL_INPUTS,
    Check.GROWING_INPUTS: LARGE_INPUTS,
    Check.EFFICIENCY: LARGE_INPUTS,
    Check.UNCHANGED_SOURCE: SOLUTION,
    Check.ENVIRONMENT: SOLUTION,
}


def cause_of(cause: Note | str) -> str:
    return cause if isinstance(cause, str) else tr(CAUSES[cause.reason], **cause.facts)

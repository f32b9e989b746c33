"""Where small inputs come from: a checker, a draft made on the spot, or a --generator program."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from submitkit.core.results import Case, Origin
from submitkit.describe.worker import CALL_SECONDS
from submitkit.draft.refusal import Unread
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.languages.language import Role
from submitkit.languages.program import Program
from submitkit.languages.registry import source_named
from submitkit.problem.templates import checker_template
from submitkit.process.worker import Stopped, Worker
from submitkit.referee.checker import Checker
from submitkit.referee.referee import Referee
from submitkit.referee.trust import allowed, dropped, why_illegal
from submitkit.search.choices import Constants
from submitkit.search.records import without_records
from submitkit.search.trials import Input, InputSet, Request
from submitkit.translation import tr

MOST_NUMBERS, MOST_WORDS, LONGEST_WORD = 200, 200, 20
ROUNDS, BATCH = 500, 10  # of attempts at one input to show
READ_AT_ONCE = 32  # inputs that may not be legal
LIMITS_OF_INT = r"\b(Integer\.M(AX|IN)_VALUE|INT_M(AX|IN))\b"
# As sources write them: 1_000, 1'000, 1e9, 2 * 10**5, 1 << 30, 10**9 + 7.
NUMBER = re.compile(
    r"(?<![\w.])(?:(\d{1,9}) *\* *(?=10 *\*\*))?(\d{1,30})(?: *(e|\*\*|<<) *(\d\d?))?"
    r"\)?(?: *([-+] *\d{1,3})\b)?",
    re.I,
)
# A docstring or a block comment is matched too, so that the quotes in it are passed over.
STRING = re.compile(
    r"""(?s:"{3}.*?"{3}|'{3}.*?'{3}|/\*.*?\*/)|(["'`])(?P<text>(?:\\.|[^\\\n]){0,300}?)\1"""
)


class CheckerGenerator:
    """A checker's small inputs. The `describe` and `legal` of `rules` hold for any generator."""

    def __init__(self, checker: Checker, rules: Checker, seed: int, constants: Constants) -> None:
        self._checker, self._rules, self._worker = checker, rules, checker.spawn(seed, constants)
        self.close, self.ceiling = self._worker.close, math.inf

    def send(self, requests: list[Request], deadline: float) -> None:
        self._worker.send("generate", [(*one, self.ceiling) for one in requests], deadline)

    def receive(self) -> list[Input]:
        replies, checker = self._worker.receive(CALL_SECONDS + 1), self._checker
        if replies and isinstance(replies[-1], Stopped):
            verb = "describe" if checker.maker == "describe" else "generate"
            raise checker.fault_of(verb, replies[-1])
        made = [Input(*reply) for reply in replies]
        texts = [one.text for one in made if one.text is not None]
        for given in texts[:1]:
            checker.check_arguments("generate", given)
        illegal = dropped(self._rules, texts, checker.maker)
        return [x._replace(text=None, is_illegal=True) if x.text in illegal else x for x in made]

    def without_records(self, given: bytes) -> Iterator[list[bytes]]:
        checker = self._checker
        # A user's own builder may keep a rule that the `describe` beside it does not state.
        has_all_rules = checker.entry or not re.search(r"\balways *=", checker.text)
        if checker.maker != "describe" or checker.is_draft or not has_all_rules:
            return
        candidates, seen = without_records(given, checker.problem.style.is_called), InputSet()
        while batch := list(islice(candidates, READ_AT_ONCE)):
            yield allowed(checker, list(filter(seen.add, batch)))

    def case(self, given: bytes, expected: bytes | None) -> Case:
        origin = Origin.DESCRIBE if self._checker.maker == "describe" else Origin.GENERATOR
        return Case("", given, expected, origin=origin, is_trusted=not self._checker.is_draft)

    def why_illegal(self, case: Case) -> str:
        """Read an input back. A `describe` does that for its own inputs, even if it is a draft."""
        return why_illegal(self._checker if case.origin is Origin.DESCRIBE else self._rules, case)


def spread(checker: Checker, count: int, seed: int) -> Iterator[Case]:
    """Yield small inputs, from the least size to the greatest. They differ if they easily can."""
    top, seen = checker.max_size, set[bytes]()
    with closing(CheckerGenerator(checker, checker, seed, [])) as generator:
        for number in range(1, count + 1):
            size = 1 + (top - 1) * (number - 1) // (count - 1) if count > 1 else (top + 1) // 2
            given = _one(generator, size, top, seen)
            if given is None:
                raise KitError(
                    tr(
                        "{checker}: all of {count:,} inputs were dropped",
                        checker=checker.name,
                        count=ROUNDS * BATCH,
                    )
                )
            seen.add(given)
            yield Case(f"small-{number:0{len(str(count))}}", given, None)


def _one(generator: CheckerGenerator, size: int, top: int, seen: set[bytes]) -> bytes | None:
    """Make one input.

    The smallest sizes may allow none, so each further round takes a larger one.
    """
    for extra in range(ROUNDS):
        requests = [Request([min(top, size + extra)], True)] * (BATCH if extra else 2)
        generator.send(requests, math.inf)
        texts = [one.text for one in generator.receive() if one.text is not None]
        if new := [text for text in texts if text not in seen] or texts * bool(extra):
            return new[0]
    return None


def constants_in(sources: Sequence[str]) -> list[int | str]:
    """Return the numbers and the words at which a solution or a reference may behave otherwise."""
    return [*_numbers_in(sources), *_words_in(sources)]


def _words_in(sources: Iterable[str]) -> list[str]:
    """Return the short strings, and the words in any string, such as those of "aya|ye"."""
    found: dict[str, None] = {}
    for source in sources:
        for text in (match["text"] for match in STRING.finditer(source) if match["text"]):
            found |= dict.fromkeys([text, *re.findall(r"[^\W_]+", text)])
    return [word for word in found if len(word) <= LONGEST_WORD][:MOST_WORDS]


def _numbers_in(sources: Iterable[str]) -> list[int]:
    found: dict[int, None] = {}
    for source in sources:
        plain = re.sub(r"(?<=\d)[_'](?=\d)|(?<=\d)(LL|ULL|L|U)\b", "", source, flags=re.I)
        plain = re.sub(LIMITS_OF_INT, str(2**31 - 1), plain)
        for times, digits, symbol, power, plus in NUMBER.findall(plain):
            base, power = int(digits), int(power or 0)
            powers = {"": base, "e": base * 10**power, "**": base**power, "<<": base << power}
            number = int(times or 1) * powers[symbol.lower()]
            found |= dict.fromkeys([number, number + int(plus.replace(" ", "") or 0)])
    return [number for number in found if 2 < number < 10**40][:MOST_NUMBERS]


class GeneratorProgram(Checker):
    """A program in the role of a checker's `generate`."""

    has_sizes = False

    def __init__(self, checker: Checker, name: str, program: Program) -> None:
        super().__init__(checker.problem, checker.scratch)
        self.name = self.maker = name
        self.max_size, self._program, self._workers = 1, program, checker._workers

    def spawn(self, seed: int | None = None, constants: Constants = ()) -> Worker:
        options = {"seed": seed, "constants": constants, **self._program.as_generator()}
        return self.spawn_as("script", options, Path.cwd())


def choose_generators(referee: Referee, script: str | None) -> list[Checker]:
    """Return the user's generator, or else a careful draft and then a bold one."""
    problem, checker, has_answers = referee.problem, referee.checker, referee.reference.has_answers
    if script is not None:
        source = source_named("--generator", script, Role.GENERATOR, problem.style.is_called)
        program = source.build(problem.task(Role.GENERATOR, checker.scratch, None))
        return [GeneratorProgram(checker, source.name, program)]
    if checker.can_generate or not (has_answers and problem.samples):
        checker.require("generate", *([] if checker.source or has_answers else ["slow"]))
        return [checker]
    from submitkit.draft.drafts import drafts  # It is slow to import, and often not needed.

    try:
        texts = dict.fromkeys(drafts(problem))
    except Unread as why:
        words = tr(
            "no shape fits the samples in {folder} ({why}), so no inputs can be guessed. Start"
            " {checker} from this:",
            folder=shown(problem.folder),
            why=why,
            checker=checker.name,
        )
        template = checker_template(["describe"], problem.style, problem.source)
        raise KitError(f"{words}\n\n{template}") from None
    return [checker.drafted(text, is_bold) for text, is_bold in zip(texts, (False, True))]

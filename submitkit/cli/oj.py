"""`oj`: online-judge-tools itself, taught BOJ and Programmers."""

import sys
import types
from argparse import Namespace
from typing import Any

import onlinejudge.dispatch
import onlinejudge_command
from onlinejudge.type import Problem, Service, TestCase

from submitkit.errors import KitError
from submitkit.judges import JUDGES, of_url
from submitkit.judges.judge import Judge
from submitkit.report import starting
from submitkit.report.console import Console


class Site(Service):
    def __init__(self, judge: Judge) -> None:
        self.judge = judge

    def get_url(self) -> str:
        return "/".join(self.judge.url_of("1").split("/")[:3]) + "/"

    def get_name(self) -> str:
        return self.judge.name

    @classmethod
    def from_url(cls, url: str) -> "Site | None":
        judge = of_url(url)
        return cls(judge) if judge and judge.pages else None


class SiteProblem(Problem):
    out: Console

    def __init__(self, judge: Judge, number: str) -> None:
        self.judge, self.number = judge, number

    def download_sample_cases(self, *, session: Any = None) -> list[TestCase]:
        from submitkit.judges.fetch import fetch

        try:
            page = fetch(self.judge, self.number)
        except KitError as error:
            raise SystemExit(error) from None  # oj would answer an Exception with a traceback
        starting.page_warnings(self.out, page)
        return [
            TestCase(f"sample-{number}", "input", given.encode(), "output", answer.encode())
            for number, (given, answer) in enumerate(page.examples, 1)
        ]

    def get_url(self) -> str:
        return self.judge.url_of(self.number)

    def get_service(self) -> Site:
        return Site(self.judge)

    @classmethod
    def from_url(cls, url: str) -> "SiteProblem | None":
        return next((cls(j, number) for j in JUDGES if (number := j.id_in_url(url))), None)


def run_oj(arguments: list[str]) -> int:
    """Run oj itself. Its update check asks the network and needs distutils, so that is replaced."""
    no_check = types.ModuleType("onlinejudge_command.update_checking")
    vars(no_check)["run"] = lambda: True
    onlinejudge_command.update_checking = sys.modules[no_check.__name__] = no_check
    from onlinejudge_command.main import main as oj

    sys.argv[0] = "oj"
    try:
        oj(arguments)
    except SystemExit as ending:
        if isinstance(ending.code, KitError):
            raise ending.code from None
        raise
    return 0


def main(options: Namespace, out: Console) -> int:
    SiteProblem.out = out
    onlinejudge.dispatch.services.append(Site)
    onlinejudge.dispatch.problems.append(SiteProblem)
    return run_oj(options.arguments)

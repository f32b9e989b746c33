"""Statements and accepted Python solutions, from people's public repositories."""

import html
import re
import subprocess
import unicodedata
from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

from submitkit.judges.read import read_page

# Where a file stands in a repository, by the start of its problem's name.
PLACES = [
    ("programmers_", re.compile(r"프로그래머스/[^/]+/([0-9]+)\.[^/]*/(README\.md|[^/]+\.py)")),
    ("boj", re.compile(r"백준/[^/]+/([0-9]+)\.[^/]*/[^/]+\.py")),
    ("boj", re.compile(r"output/solved/([0-9]+)/problem\.html")),
]
FRAME = """<div class="lesson-content" data-lesson-id="{}" data-lesson-title="">
<div class="guide-section-description"><div class="markdown">{}</div></div>
<input id="initial_code_1" value="{}"></div>"""


class File(NamedTuple):
    repository: str  # a git directory
    path: str

    def text(self):
        command = ["git", "--git-dir", self.repository, "show", f"HEAD:{self.path}"]
        return subprocess.check_output(command).decode("utf-8-sig")


def files_by_problem(folder):
    """The folder holds git directories, as OWNER+NAME/repo or as clones."""
    found = defaultdict(list)
    for repository in sorted([*folder.glob("*/repo"), *folder.glob("*/.git")]):
        command = ["git", "--git-dir", repository, "ls-tree", "-rz", "--name-only", "HEAD"]
        listed = subprocess.check_output([*command, "프로그래머스", "백준", "output/solved"])
        for path in listed.decode().split("\0"):
            for prefix, place in PLACES:
                if match := place.fullmatch(unicodedata.normalize("NFC", path)):
                    found[prefix + match[1]].append(File(str(repository), path))
    return found


def texts(files, ending):
    return [file.text() for file in files if file.path.endswith(ending)]


def solutions(files):
    """Each different one, by a digest of its text."""
    return {sha256(text.encode()).hexdigest()[:8]: text for text in texts(files, ".py")}


def pages(entry, files):
    framed = [page_of(entry, readme) for readme in texts(files, ".md")]
    return [read_page(text.encode(), "page")[1] for text in framed + texts(files, ".html")]


def page_of(entry, readme):
    """A README holds a lesson's statement, but not the page around it or the starter code."""
    body = readme.partition("### 문제 설명")[2].rpartition("> 출처")[0]
    result = re.search(r"(?s)def solution\(.*?\) -> (.*?):", entry.answer)[1]
    names = ", ".join(entry.parameters)
    starter = f"def solution({names}):\n    answer = {repr('') if result == 'str' else 'None'}"
    return FRAME.format(entry.number, body, html.escape(starter if entry.is_called else "input()"))


def has_efficiency_test(readme):
    """The judge has given points for one, or the statement speaks of it. None if it cannot tell."""
    points = re.search(r"효율성: ([0-9.]+)", readme)
    if (points and float(points[1])) or "효율성" in readme.partition("### 문제 설명")[2]:
        return True
    return False if "정확성:" in readme else None

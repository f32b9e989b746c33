"""Programmers lessons and their accepted solutions, from people's public repositories."""

import html
import re
import subprocess
import unicodedata
from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

from submitkit.judges.read import read_page

PLACE = re.compile(r"프로그래머스/[^/]+/([0-9]+)\.[^/]*/(README\.md|[^/]+\.py)")
FRAME = """<div class="lesson-content" data-lesson-id="{}" data-lesson-title="">
<div class="guide-section-description"><div class="markdown">{}</div></div>
<input id="initial_code_1" value="{}"></div>"""


class File(NamedTuple):
    repository: str  # a git directory
    path: str

    def text(self):
        command = ["git", "--git-dir", self.repository, "show", f"HEAD:{self.path}"]
        return subprocess.check_output(command).decode("utf-8-sig")


def files_by_lesson(folder):
    """The folder holds git directories, as OWNER+NAME/repo or as clones."""
    found = defaultdict(list)
    for repository in sorted([*folder.glob("*/repo"), *folder.glob("*/.git")]):
        command = ["git", "--git-dir", repository, "ls-tree", "-rz", "--name-only", "HEAD"]
        for path in subprocess.check_output([*command, "프로그래머스"]).decode().split("\0"):
            if match := PLACE.fullmatch(unicodedata.normalize("NFC", path)):
                found[match[1]].append(File(str(repository), path))
    return found


def solutions(files):
    """Each different one, by a digest of its text."""
    texts = [file.text() for file in files if file.path.endswith(".py")]
    return {sha256(text.encode()).hexdigest()[:8]: text for text in texts}


def readmes(files):
    return [file.text() for file in files if file.path.endswith(".md")]


def page_of(lesson, readme):
    """A README holds the statement, but not the page around it or the starter code."""
    body = readme.partition("### 문제 설명")[2].rpartition("> 출처")[0]
    result = re.search(r"(?s)def solution\(.*?\) -> (.*?):", lesson.answer)[1]
    names = ", ".join(lesson.parameters)
    starter = f"def solution({names}):\n    answer = {repr('') if result == 'str' else 'None'}"
    starter = "input()" if names == "stdin" else starter
    return FRAME.format(lesson.number, body, html.escape(starter))


def examples(lesson, readme):
    pairs = read_page(page_of(lesson, readme).encode(), "README.md")[1].examples
    return [(given.encode(), expected.encode()) for given, expected in pairs]


def has_efficiency_test(readme):
    """The judge has given points for one, or the statement speaks of it. None if it cannot tell."""
    points = re.search(r"효율성: ([0-9.]+)", readme)
    if (points and float(points[1])) or "효율성" in readme.partition("### 문제 설명")[2]:
        return True
    return False if "정확성:" in readme else None

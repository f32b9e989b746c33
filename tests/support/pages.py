"""Made-up problems in the frames that the two judges use."""

from html import escape


def boj(*examples, title="별 세기", limits=("1 초", "128 MB"), extra=""):
    samples = "".join(
        f'<pre id="sample-{kind}-{number}">{escape(text)}</pre>'
        for number, pair in enumerate(examples, 1)
        for kind, text in zip(("input", "output"), pair)
    )
    return f"""<html><head><meta name="problem-id" content="7"></head><body>
    <span id="problem_title">{escape(title)}</span>
    <table id="problem-info"><tr><td>{limits[0]}</td><td>{limits[1]}</td></tr></table>
    {samples}{extra}</body></html>"""


def table(*rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row.split("|")) for row in rows)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def lesson(body, parameters="a", answer="0"):
    starter = f"def solution({parameters}):\n    answer = {answer}\n    return answer"
    starter = "a = input()" if parameters is None else starter
    return f"""<div class="lesson-content" data-lesson-id="9" data-lesson-title="줄 세우기">
    <div class="guide-section-description"><div class="markdown">{body}</div></div>
    <input id="initial_code_3" value="{escape(starter)}">
    <textarea id="code">def solution(mine): pass</textarea></div>"""


def examples(*rows):
    return "<h5>입출력 예</h5>" + table(*rows)

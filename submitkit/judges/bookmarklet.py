"""The bookmarklet: the page that offers it, and the problem page that it sends."""

import html
import json
import re
from urllib.parse import quote

from submitkit.errors import KitError
from submitkit.judges import JUDGES, of_url
from submitkit.judges.companion import URL_LENGTH
from submitkit.judges.judge import Judge
from submitkit.judges.page import Page
from submitkit.judges.read import NoProblem, read_page

PATH = "/page"
# It shows the answer as text, never as markup. A failure stays until it is clicked.
SCRIPT = """(async () => {
  document.getElementById("submitkit")?.remove();
  const body = JSON.stringify({url: location.href, html: document.documentElement.outerHTML});
  const box = document.body.appendChild(document.createElement("pre"));
  box.id = "submitkit";
  box.style.cssText = "position:fixed;top:12px;right:12px;z-index:2147483647;max-width:70%;"
    + "margin:0;padding:12px;white-space:pre-wrap;font:13px monospace;color:white;background:#444";
  box.onclick = () => box.remove();
  box.textContent = "submitkit is reading this page";
  let ok = false;
  try {
    const reply = await fetch("ADDRESS", {method: "POST", body});
    box.textContent = await reply.text();
    ok = reply.ok;
  } catch {
    box.textContent = "submitkit did not take this page. If `submitkit listen` is running, the"
      + " likely cause is the browser's permission for local addresses: allow local network access"
      + " in this site's settings, beside the address bar. Safari always refuses, so use Chrome,"
      + " Edge or Firefox. The page must be a problem of one of the kit's four judges. In any"
      + " browser you can save the page and run `submitkit new FILE`.";
  }
  box.style.background = ok ? "#16602c" : "#a01c1c";
  if (ok) setTimeout(() => box.remove(), 8000);
})()"""
OFFER = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>submitkit</title>
<body style="font:18px/1.5 sans-serif;max-width:36em;margin:3em auto">
<p>Drag this link to the bookmarks bar: <a href="{link}">submitkit</a></p>
<p>Click the bookmark on a problem's page at {judges}, while <code>submitkit listen</code> runs.
It writes the starter, the samples and the checker, and says so in a corner of the page.</p>
<p>If the browser asks whether the site may reach this computer, allow it. Safari does not ask,
and refuses.</p>
"""


def offer(port: int) -> str:
    script = " ".join(SCRIPT.replace("ADDRESS", f"http://127.0.0.1:{port}{PATH}").split())
    link = html.escape("javascript:" + quote(f"void {script}", safe="(){}[]=,.;:/'"))
    return OFFER.format(link=link, judges=", ".join(judge.name for judge in JUDGES))


def judge_at(origin: str) -> Judge | None:
    """Only over https: anyone on the network can pose as a site that is served without it."""
    return of_url(origin) if re.fullmatch(r"https://[\w.-]+", origin, re.A) else None


def read_sent(body: bytes, origin: str) -> Page:
    try:
        sent = json.loads(body)
        url, text = re.split("[?#]", sent["url"])[0], sent["html"].encode(errors="replace")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise KitError("this is not what the bookmarklet sends") from None
    if not (url.startswith(origin + "/") and url.isascii() and len(url) <= URL_LENGTH):
        raise KitError(f"this is not the address of a page at {origin}")
    refusal = KitError("this page holds no single problem; open one, and click again")
    try:
        judge, page = read_page(text, "this page")
    except NoProblem:
        raise refusal from None
    if judge is not judge_at(origin) or not re.search(judge.problem_urls, url):
        raise refusal
    page.id, page.url = judge.id_in_url(url) or "", url
    return page

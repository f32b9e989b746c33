"""Reading a problem's checker from its statement."""

from submitkit.draft.drafts import sample_texts
from submitkit.judges.page import Page
from submitkit.problem.problem import Problem
from submitkit.statement.reader import ReadChecker, read_statement


def read_checker(problem: Problem, page: Page) -> ReadChecker:
    """Raises Unread if the statement does not describe the samples in a way that can be read."""
    parameters = None
    if problem.style.is_imported:  # the statement uses the page's names, whatever the user's are
        parameters = page.signature.parameters if page.signature else problem.source.parameters
    return read_statement(page, sample_texts(problem), parameters)

"""Reading a problem's checker from its statement."""

from submitkit.draft.drafts import sample_texts
from submitkit.judges.page import Page
from submitkit.problem.problem import Problem
from submitkit.statement.reader import ReadChecker, read_statement


def read_checker(problem: Problem, page: Page) -> ReadChecker:
    """Read a checker from the page. Raise Unread if it has no readable account of the samples."""
    parameters = None
    if problem.style.is_called:  # The statement uses the page's names, whatever the user's are.
        parameters = page.signature.parameters if page.signature else problem.source.parameters
    return read_statement(page, sample_texts(problem), parameters)

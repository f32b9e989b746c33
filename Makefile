# .venv is made anew when PYTHON is given and is another interpreter than the one it came from.
IDENTIFY = -c 'import os, sys; print(os.path.realpath(sys.executable))'
ifneq ($(and $(PYTHON),$(wildcard .venv/ready)),)
ifneq ($(shell $(PYTHON) $(IDENTIFY)),$(shell .venv/bin/python $(IDENTIFY)))
ANEW := --clear
.PHONY: .venv/ready
endif
endif
PYTHON ?= python3
KIT := .venv/bin/submitkit
MACHINES := .venv/windows/machines
MINGW := .venv/windows/mingw/Library/mingw-w64/bin/g++.exe

# These reach the commands through the environment, so neither make nor a shell expands them.
override P := $(value P)
override URL := $(value URL)
override AGAINST := $(value AGAINST)
override IN := $(value IN)
override ANSWER := $(value ANSWER)
override GENERATOR := $(value GENERATOR)
override INTO := $(value INTO)
override L := $(value L)
export P URL AGAINST IN ANSWER GENERATOR INTO L
NAME = "$$P"
ROWS = $(if $(VERBOSE),--verbose)
SOURCE = "$${URL:?give the problem page, as in URL=https://atcoder.jp/contests/abc096/tasks/abc096_a}"
NAME_FOR = .venv/bin/python -c 'import sys, submitkit.problem.starting as n; print(n.name_for(sys.argv[1]))'

.DELETE_ON_ERROR:
.PHONY: help test run add watch stress draft generate bench copy new listen samples download slow check windows messages benchmark venv

help: ## this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "%-11s%s\n", $$1, $$2 }' Makefile
	@echo "NAME may be the end of a name. Without P, it is the solution saved last."

new: venv ## URL=… [P=NAME] [L=cpp]: a starter, samples and a checker, from a URL, a saved page or copied text (-)
	@$(KIT) new $${P:+--name="$$P"} $${L:+--language="$$L"} -- $(SOURCE)

listen: venv ## [L=cpp]: `new` for each problem that the browser sends
	@$(KIT) listen $${L:+--language="$$L"}

test: venv ## P=NAME: the samples, then a second of stress. Without P: every problem, then pytest
	@$(KIT) test $(ROWS) $${P:+-- "$$P"}
	@[ -n "$$P" ] || .venv/bin/pytest -n auto --dist worksteal -m "not slow"

run: venv ## P=NAME [IN=SAMPLE|FILE] [PROFILE=1]: one run, with every print shown
	@$(KIT) run $(if $(PROFILE),--profile) -- $(NAME) $${IN:+"$$IN"}

add: venv ## P=NAME [IN=FILE] [ANSWER=…]: keep an input and its answer as a new sample
	@$(KIT) add $${ANSWER:+--answer="$$ANSWER"} -- $(NAME) $${IN:+"$$IN"}

watch: venv ## P=NAME: `test` again at every save. Without P: whichever solution is saved
	@$(KIT) watch $(ROWS) -- $(NAME)

stress: venv ## P=NAME [AGAINST=accepted.cpp] [GENERATOR=gen.py]: find, shrink and save a counterexample
	@$(KIT) stress $(ROWS) $${AGAINST:+--against="$$AGAINST"} $${GENERATOR:+--generator="$$GENERATOR"} -- $(NAME)

draft: venv ## P=NAME [URL=…]: write the checker from a statement, or from the samples
	@$(KIT) draft -- $(NAME) $${URL:+"$$URL"}

generate: venv ## P=NAME [LARGEST=1] [INTO=FOLDER]: show the inputs that the checker makes
	@$(KIT) generate $(if $(LARGEST),--largest) $${INTO:+--into="$$INTO"} -- $(NAME)

bench: venv ## P=NAME: time and memory on the largest inputs
	@$(KIT) bench -- $(NAME)

copy: venv ## P=NAME [VERBOSE=1]: every check, then the file to the clipboard
	@$(KIT) copy $(ROWS) -- $(NAME)

samples: venv ## P=NAME: plain `oj test` on samples/NAME
	@$(KIT) samples -- $(NAME)

download: venv ## URL=… [P=NAME]: plain `oj download` into samples/NAME
	.venv/bin/oj download -d "samples/$${P:-$$($(NAME_FOR) $(SOURCE))}" -- $(SOURCE)

slow: venv ## the tests that `make test` leaves out for their time
	.venv/bin/pytest -n auto --dist worksteal -m slow

check: venv ## ruff and mypy
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/mypy --platform win32 submitkit/process/windows/*.py

windows: .venv/windows/python/python.exe $(MINGW) $(MACHINES)/node.exe ## tests/windows, under Wine; it needs wine and micromamba
	WINDOWS_PYTHON="$$PWD/$<" WINDOWS_CXX="$$PWD/$(MINGW)" WINDOWS_MACHINES="$$PWD/$(MACHINES)" \
	  .venv/bin/pytest -n auto tests/windows

# It lies two folders down, or it would take the settings of .venv for its own.
.venv/windows/python/python.exe: .venv/ready
	micromamba create -q -y -p "$$PWD/$(@D)" --platform win-64 -c conda-forge python=3.13
	.venv/bin/python -m pip install -q --no-deps --only-binary :all: --platform win_amd64 \
	  --python-version 3.13 --upgrade --target $(@D)/Lib/site-packages -r requirements.txt
	@touch $@

$(MINGW): .venv/ready
	micromamba create -q -y -p "$$PWD/.venv/windows/mingw" --platform win-64 -c conda-forge m2w64-gcc m2w64-binutils
	@touch $@

$(MACHINES)/node.exe: .venv/ready
	micromamba create -q -y -p "$$PWD/$(MACHINES)" --platform win-64 -c conda-forge openjdk=17 nodejs=20
	@touch $@

messages: venv ## bring the Korean .po and .mo up to date with the source
	.venv/bin/python tests/support/messages.py

benchmark: venv ## measure the figures in docs/performance.md
	.venv/bin/python tests/benchmarks/solutions.py
	.venv/bin/python tests/benchmarks/kit.py

venv: .venv/ready ## the pinned .venv; every target makes it when needed

.venv/ready: pyproject.toml requirements.txt
	@echo "Setting up .venv …" >&2
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Python 3.10 or newer is needed: make PYTHON=python3.12 …")'
	@$(PYTHON) -m venv $(ANEW) .venv
	@.venv/bin/python -m pip install -q --disable-pip-version-check --no-deps -r requirements.txt -e . >&2
	@.venv/bin/python -m compileall -q submitkit
	@rm -f .venv/bin/oj
	@printf '#!/bin/sh\nexec "$$(dirname "$$0")/submitkit" oj "$$@"\n' > .venv/bin/oj
	@chmod +x .venv/bin/oj
	@touch $@

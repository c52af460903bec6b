# Each target installs what it needs into .venv. Another interpreter: make PYTHON=python3.13 demo
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.txt

.PHONY: demo run test lint bench bench-interfaces bench-load

demo: .venv/has-demo .venv/fresh-kernels
	$(BIN)/maze-bot demo $(ARGS)

run: .venv/has-postgres .venv/fresh-kernels
	$(BIN)/maze-bot

test: .venv/has-dev .venv/fresh-kernels
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/has-peers .venv/fresh-kernels
	$(BIN)/python -m benchmarks.peers $(ARGS)

bench-interfaces bench-load: .venv/has-dev .venv/fresh-kernels
	$(BIN)/python -m benchmarks.$(@:bench-%=%) $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

.venv/has-peers: pyproject.toml requirements.txt benchmarks/requirements.txt | $(BIN)/pip
	$(INSTALL) --editable . --requirement benchmarks/requirements.txt
	@touch $@

.venv/has-%: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing into .venv. This takes a minute or two."
	$(INSTALL) --editable ".[$*]"
	@touch $@

# numba notices a change to a kernel's own file, but not to the kernels that it calls.
.venv/fresh-kernels: $(shell grep -rl --include='*.py' @kernel maze) | $(BIN)/pip
	@find maze -name '*.nb[ic]' -delete
	@touch $@

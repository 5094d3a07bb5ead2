PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
WHEEL := $(VENV)/wheel
PEERS := $(VENV)/peers
RUNTIME := $(VENV)/runtime
PIP := -m pip --quiet --disable-pip-version-check
ALSO_COMPILED := tests/released tests/engine tests/check/test_codes.py tests/games/test_plugins.py
ALSO_COMPILED += $(addprefix tests/games/,party fighter onedeck lords petz) tests/wishes
ALSO_COMPILED += tests/workshop/test_preview.py

# Many images set this, and each of the tests' processes would then compile all of delvekit anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo fast runtime test test-long test-deep test-bulk test-compiled test-wheel bench bench-quick lint docs snapshots clean wheel

demo: $(VENV)/.run
	$(BIN)/delvekit build content -o output

# The compiled build. Any edit to the source sets it aside until this is run again.
fast: $(VENV)/.fast
	$(BIN)/python -m building

# Python for browsers, in which the long tests play a published site. It needs npm.
runtime: $(VENV)/.run
	$(BIN)/delvekit runtime $(RUNTIME)

# Some tests replace parts of the program, which a compiled module does not allow.
test test-long snapshots: export DELVEKIT_PLAIN := 1

test: $(VENV)/.test
	$(BIN)/pytest -n auto

test-long: $(VENV)/.test runtime
	$(BIN)/pytest -n auto --dist worksteal -m long

# The same, with more of the workshop's random edits. It is too slow for CI.
test-deep:
	DELVEKIT_DEEP=1 $(MAKE) test-long

test-bulk test-compiled: export DELVEKIT_PLAIN := 0

# Thousands of games, which the compiled build plays about three times as fast.
test-bulk: $(VENV)/.test fast
	$(BIN)/pytest -n auto --dist worksteal -m bulk

# Both builds side by side, and then the compiled one held to every release and every rule.
test-compiled: $(VENV)/.test fast
	$(BIN)/pytest -n auto -m compiled tests/builds
	$(BIN)/pytest -n auto $(ALSO_COMPILED)

# The main job from a built wheel, in an empty folder outside the checkout.
test-wheel: wheel
	cd "$$(mktemp -d)" && trap 'rm -rf "$$PWD"' EXIT && \
	for game in party fighter onedeck lords petz; do \
		$(abspath $(WHEEL))/bin/delvekit new my-$$game --game $$game && \
		$(abspath $(WHEEL))/bin/delvekit build $$game my-$$game && \
		$(abspath $(WHEEL))/bin/delvekit sim my-$$game --games 4 --quick >/dev/null || exit 1; \
	done

# PARTS may name some of: games answers random waiting scaling printing checking examples.
bench: fast $(PEERS)/.installed
	$(BIN)/python -m benchmarks --peers $(PEERS)/bin $(PARTS)

bench-quick: fast $(PEERS)/.installed
	$(BIN)/python -m benchmarks --peers $(PEERS)/bin --quick $(PARTS)

lint: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites the manual's generated pages and pictures.
docs: $(VENV)/.test
	for tool in docs/tools/*.py; do $(BIN)/python $$tool || exit 1; done

snapshots: $(VENV)/.test
	$(BIN)/pytest tests/released --snapshot-update

clean:
	rm -rf $(VENV) build compiler/delvekit/_compiled

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "delvekit needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python $(PIP) install -e .
	@touch $@

$(VENV)/.fast: pyproject.toml | $(BIN)/python
	$(BIN)/python $(PIP) install -e '.[fast]'
	@touch $@

# With the linters, since a test asks mypy for types.
$(VENV)/.test: pyproject.toml | $(BIN)/python
	$(BIN)/python $(PIP) install -e '.[test,lint]'
	@touch $@

# Builds the wheel, and installs it in an environment of its own, as a user would have it.
wheel: | $(BIN)/python
	test -d $(WHEEL) || $(PYTHON) -m venv $(WHEEL)
	rm -rf dist
	$(WHEEL)/bin/python $(PIP) wheel --no-deps --wheel-dir dist .
	$(WHEEL)/bin/python $(PIP) install --force-reinstall --no-deps dist/*.whl
	$(WHEEL)/bin/python $(PIP) install dist/*.whl

$(PEERS)/.installed: benchmarks/peers/requirements.txt | $(BIN)/python
	$(PYTHON) -m venv $(PEERS)
	$(PEERS)/bin/python $(PIP) install -r $<
	@touch $@

PYTHON ?= $(shell command -v python3.10 || command -v python3)
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint requirements.lock --editable

.PHONY: build test pictures benchmark pango test-tools

build: .venv/installed pango
	$(BIN)/skillsheet build

test: pango test-tools
	$(BIN)/flake8
	$(BIN)/mypy
	$(BIN)/pytest -n auto

pictures: build test-tools
	$(BIN)/python scripts/pictures.py

benchmark: pango test-tools
	$(BIN)/python -m benchmark $(ARGS)

.venv/installed: requirements.lock pyproject.toml
	@test -n "$(PYTHON)" && $(PYTHON) -c "import ensurepip" 2>/dev/null || sh scripts/apt-install.sh "Python's venv" python3-venv
	$(or $(PYTHON),python3) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) ".[dev]"
	touch $@

pango: .venv/installed
	@$(BIN)/python -c "import weasyprint" >/dev/null 2>&1 || sh scripts/apt-install.sh Pango libpango-1.0-0 libpangoft2-1.0-0

test-tools: .venv/installed-dev
	@command -v git >/dev/null || sh scripts/apt-install.sh git git
	@command -v pdftotext >/dev/null || sh scripts/apt-install.sh Poppler poppler-utils
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || sh scripts/apt-install.sh Chromium chromium

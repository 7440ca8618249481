PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
INSTALL := $(PIP) install --quiet --constraint constraints.txt
NODE_FOLDERS := examples tests/asyncapi tests/medplum

.PHONY: install programs browser tracer node demo demo-voice test lint bench chaos test-llm pins asyncapi manifests
.DELETE_ON_ERROR:

install: programs .venv/.dev-installed

demo: install
	@$(BIN)/tucan demo

demo-voice: install
	@$(BIN)/tucan voice demo

test: install browser tracer $(NODE_FOLDERS:=/node_modules)
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install .venv/.bench-installed
	$(BIN)/python -m tests.bench $(ARGS)

chaos: install
	$(BIN)/python -m tests.chaos $(ARGS)

test-llm: install
	$(BIN)/pytest -m llm tests/llm $(ARGS)

manifests: .venv/.dev-installed
	$(BIN)/tucan manifests write $(ARGS)

# Keeps the pins that still fit; `make pins ARGS=--upgrade` moves all of them.
pins: | .venv/.has-pip
	$(PIP) install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --group dev --group bench --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt $(ARGS)

# Without Chromium, the console's tests in a browser are skipped; without strace, one test of loopback is; without Node, those
# against Medplum, nats.js and AsyncAPI's parser are.
browser: PROGRAM = chromium
tracer: PROGRAM = strace
node: PROGRAM = npm
browser tracer node:
	@if ! command -v $(PROGRAM) >/dev/null && command -v apt-get >/dev/null; then \
		sudo=; [ "$$(id -u)" = 0 ] || sudo=sudo; \
		echo "Installing with apt-get: $(PROGRAM)"; \
		{ $$sudo apt-get update -qq && \
			$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $(PROGRAM); } \
			|| echo "$(PROGRAM) could not be installed, so the tests that need it are skipped" >&2; \
	fi

asyncapi: install
	$(BIN)/tucan asyncapi > docs/asyncapi.json

$(NODE_FOLDERS:=/node_modules): %/node_modules: %/package.json | node
	if command -v npm >/dev/null; then \
		cd $* && npm install --silent --no-package-lock --ignore-scripts && touch node_modules; \
	fi

.venv/.%-installed: pyproject.toml constraints.txt | .venv/.has-pip
	@echo "Installing TUCAN and its $* dependencies into .venv"
	$(INSTALL) --editable '.[voice]' --group $*
	@# pip compiles no editable source, and where Python may not either, each command would do it anew.
	@$(BIN)/python -m compileall -q contracts bus actors voice deploy/tucan_deploy
	@touch $@

# Dependency groups need pip 25.1.
.venv/.has-pip: | programs
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "TUCAN needs Python 3.11 or newer: make PYTHON=...")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@$(PIP) --version >/dev/null 2>&1 || $(BIN)/python -m ensurepip >/dev/null
	$(PIP) install --quiet 'pip>=25.1'
	@touch $@

# TUCAN runs servers of its own, so the system services that these packages start are turned off again.
programs:
	@set -e; \
	for folder in /usr/sbin /usr/local/sbin /usr/lib/postgresql/*/bin /usr/pgsql-*/bin \
		/opt/homebrew/opt/postgresql*/bin /usr/local/opt/postgresql*/bin \
		/home/linuxbrew/.linuxbrew/opt/postgresql*/bin; do PATH="$$PATH:$$folder"; done; \
	servers=; venv=; paper=; \
	command -v nats-server >/dev/null || servers=" nats-server"; \
	command -v initdb >/dev/null || servers="$$servers postgresql"; \
	$(PYTHON) -c 'import ensurepip' 2>/dev/null || venv=" python3-venv"; \
	tesseract --list-langs 2>/dev/null | grep -qx deu || paper=" tesseract-ocr tesseract-ocr-deu"; \
	find /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts ~/.fonts -name DejaVuSans-Bold.ttf \
		2>/dev/null | grep -q . || paper="$$paper fonts-dejavu-core"; \
	[ -n "$$servers$$venv$$paper" ] || exit 0; \
	if command -v apt-get >/dev/null; then \
		sudo=; [ "$$(id -u)" = 0 ] || sudo=sudo; \
		if [ -n "$$sudo" ] && ! command -v sudo >/dev/null; then \
			echo "As root, run: apt-get install$$venv$$servers$$paper" >&2; exit 1; \
		fi; \
		echo "Installing with apt-get:$$venv$$servers$$paper"; \
		$$sudo apt-get update -qq; \
		$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $$venv $$servers $$paper; \
		for service in $$servers; do \
			echo "Turning off the system's $$service service, which TUCAN does not use"; \
			if [ -d /run/systemd/system ]; then $$sudo systemctl disable --now $$service; \
			elif [ -x /etc/init.d/$$service ]; then $$sudo /etc/init.d/$$service stop; fi; \
		done; \
	elif [ -z "$$venv" ] && command -v brew >/dev/null; then \
		formulae=$$(echo $$servers $$paper | sed 's/postgresql/postgresql@17/; s/tesseract-ocr-deu/tesseract-lang/' \
			| sed 's/tesseract-ocr/tesseract/; s/fonts-dejavu-core/font-dejavu/'); \
		echo "Installing with brew: $$formulae"; \
		brew install $$formulae; \
	else \
		echo "Install these with your package manager, then run make again:$$venv$$servers$$paper" >&2; exit 1; \
	fi

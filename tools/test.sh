#!/usr/bin/env bash
# Run the tests in a virtual environment of their own. Arguments go to pytest.
# PYTHON chooses the interpreter, and VENV the environment's folder.
set -euo pipefail
cd "$(dirname "$0")/.."
venv=${VENV:-.venv}
[ -x "$venv/bin/python" ] || "${PYTHON:-python3}" -m venv "$venv"
"$venv/bin/python" -m pip install -q ".[test]"
exec "$venv/bin/python" -m pytest -n auto --maxprocesses 4 "$@"

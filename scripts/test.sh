#!/usr/bin/env bash
# Runs the linters and the tests. Arguments go to pytest.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

# TensorRT's bindings without its libraries, to check the names that edgeear calls.
if [ "$(uname -sm)" = "Linux x86_64" ]; then
  for pin in 10.3=10.3.0 11=11.4.0.106; do
    folder=.venv-tensorrt/${pin%=*}
    [ -d "$folder" ] || pip install --quiet --no-deps --target "$folder" "tensorrt-cu12-bindings==${pin#*=}"
  done
fi

ruff check .
ruff format --check .
mypy
lint-imports
pytest "$@"

#!/usr/bin/env bash
# Exports the shipped models to INT8, runs them on a photo (yours, if given) and times them.
set -euo pipefail
photo=${1:+$(realpath "$1")}
source "$(dirname "$0")/setup.sh"
photo=${photo:-$(python -c "from edgeear_calibration.demo import portrait; print(portrait())")}
edgeear export --target openvino --precision int8 -o build/demo/bundle
edgeear run --engine build/demo/bundle --save build/demo "$photo"
edgeear bench --engine build/demo/bundle "$photo"

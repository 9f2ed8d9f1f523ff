#!/usr/bin/env bash
# with-demo.sh BRAND COMMAND…: runs the command while a new demo serves the brand's built shell.
set -euo pipefail
port=$(node -p "String(${PORT:-8080} + require('./dist/apps/$1-shell/brand.json').portOffset)")
export CYPRESS_BASE_URL=http://127.0.0.1:$port
shift

DATA_DIR=$(mktemp -d)
export DATA_DIR
node dist/apps/server/main.mjs serve --demo &
server=$!
trap 'kill "$server"; wait "$server"; rm -rf "$DATA_DIR"' EXIT
curl --silent --fail --retry 180 --retry-delay 1 --retry-all-errors "$CYPRESS_BASE_URL/healthz"
"$@"

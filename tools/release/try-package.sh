#!/usr/bin/env bash
# try-package.sh PACKAGE: installs a packed file or a git URL in an empty folder, and uses the command.
set -euo pipefail
home=$(mktemp -d)
cd "$home"
server=
trap '[ -z "$server" ] || { kill "$server"; wait "$server"; }; rm -rf "$home"' EXIT

echo '{ "private": true }' >package.json
CYPRESS_INSTALL_BINARY=0 npm install --no-audit --no-fund "$1"
export PATH=$home/node_modules/.bin:$PATH PORT=${PORT:-8080}

echo '{"title": "青川县滨河路改造工程招标公告", "text": "预算金额：100万元"}' >notices.jsonl
DATA_DIR=real tender-workbench import notices.jsonl --json | grep '"added": *1'
DATA_DIR=real tender-workbench search 滨河路 --json | grep '"total": *1'

DATA_DIR=demo tender-workbench serve --demo &
server=$!
for port in "$PORT" $((PORT + 1)); do
  curl --silent --fail --retry 180 --retry-delay 1 --retry-all-errors "http://127.0.0.1:$port/admin/" |
    grep -o '<title>.*</title>'
done

#!/usr/bin/env bash
# Runs a command with `--opensearch URL` added, on a node that lives as long as the command does.
set -euo pipefail
export OPENSEARCH_HEAP=${OPENSEARCH_HEAP:-2g} OPENSEARCH_JVM=${OPENSEARCH_JVM-}
ci=$(dirname "$0")/../../../.ci
source "$ci/services.sh"
source "$ci/opensearch.sh"

install_opensearch
start_opensearch
wait_for_opensearch
"$@" --opensearch "$opensearch_url"

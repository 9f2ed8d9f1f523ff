# One OpenSearch node on loopback, from conda-forge. Sourced after services.sh, which stops it.
# OPENSEARCH_PREFIX keeps the installation between runs; OPENSEARCH_HEAP and OPENSEARCH_JVM size the node.

opensearch_prefix=${OPENSEARCH_PREFIX:-$scratch/opensearch-install}

install_opensearch() {
  [ ! -x "$opensearch_prefix/libexec/opensearch/bin/opensearch" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo 'OpenSearch is installed with micromamba, which is not on the PATH.' >&2
    return 1
  fi
  micromamba create -y -q -p "$opensearch_prefix" --override-channels -c conda-forge opensearch=3.5.0 >/dev/null
}

stop_opensearch() { kill -KILL "$opensearch_pid" && wait "$opensearch_pid"; } 2>/dev/null

# Returns at once, so that other work can go on until wait_for_opensearch.
start_opensearch() {
  local program=$opensearch_prefix/libexec/opensearch home=$scratch/opensearch as_user=()
  local heap=${OPENSEARCH_HEAP:-384m} port
  port=$(free_port)
  mkdir -p "$program"/{plugins,extensions} "$home"/{data,logs,tmp}
  cp -r "$program/config" "$home/config"
  sed -i "s#logs/#$home/logs/#" "$home/config/jvm.options"
  # OpenSearch refuses to run as root.
  if is_root; then
    chown -R nobody "$home"
    as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
  fi
  # For a short life, the quick compiler alone costs less than it saves.
  OPENSEARCH_JAVA_OPTS="-Xms$heap -Xmx$heap ${OPENSEARCH_JVM--XX:TieredStopAtLevel=1}" \
    OPENSEARCH_JAVA_HOME=$opensearch_prefix/lib/jvm \
    OPENSEARCH_PATH_CONF=$home/config OPENSEARCH_TMPDIR=$home/tmp \
    "${as_user[@]}" "$program/bin/opensearch" -Epath.data="$home/data" -Epath.logs="$home/logs" \
    -Enetwork.host=127.0.0.1 -Ehttp.port="$port" -Etransport.port=0 -Ediscovery.type=single-node \
    -Ecluster.routing.allocation.disk.threshold_enabled=false >"$home/output" 2>&1 &
  opensearch_pid=$!
  opensearch_url=http://127.0.0.1:$port
  stops+=(stop_opensearch)
}

wait_for_opensearch() {
  local until=$((SECONDS + 180))
  until curl -sf --noproxy '*' -o /dev/null "$opensearch_url/_cluster/health?wait_for_status=yellow&timeout=5s"; do
    if ! kill -0 "$opensearch_pid" 2>/dev/null || [ "$SECONDS" -gt "$until" ]; then
      tail -n 30 "$scratch/opensearch/output" >&2
      echo 'OpenSearch did not start.' >&2
      return 1
    fi
    sleep 0.5
  done
}

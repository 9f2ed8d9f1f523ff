# What the checks need besides Node. Sourced by .ci/run; every service stops when that ends.

scratch=$(mktemp -d)
chmod 755 "$scratch"
stops=()
stop_services() {
  for stop in "${stops[@]}"; do $stop || true; done
  rm -rf "$scratch"
}
trap stop_services EXIT

is_root() { [ "$(id -u)" = 0 ]; }

free_port() {
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })'
}

postgres_bin() { find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1; }

install_system_packages() {
  local missing=() sudo=
  command -v chromium-headless-shell >/dev/null || missing+=(chromium-headless-shell)
  command -v curl >/dev/null || missing+=(curl)
  dpkg -s fonts-noto-cjk >/dev/null 2>&1 || missing+=(fonts-noto-cjk)
  [ -n "$(postgres_bin)" ] || missing+=(postgresql)
  [ ${#missing[@]} -gt 0 ] || return 0
  is_root || sudo=sudo
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}

# PostgreSQL refuses to run as root.
as_postgres() (
  cd /
  if is_root; then runuser -u postgres -- "$@"; else "$@"; fi
)

stop_postgres() { as_postgres "$(postgres_bin)/pg_ctl" -D "$scratch/postgres/data" -m immediate stop >/dev/null; }

start_postgres() {
  local home=$scratch/postgres port
  port=$(free_port)
  mkdir "$home"
  if is_root; then chown postgres "$home"; fi
  as_postgres "$(postgres_bin)/initdb" -D "$home/data" -U postgres -A trust -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null
  as_postgres "$(postgres_bin)/pg_ctl" -D "$home/data" -l "$home/log" -w start >/dev/null \
    -o "-p $port -k $home -c listen_addresses=127.0.0.1 -c fsync=off -c max_connections=500"
  stops+=(stop_postgres)
  postgres_url=postgres://postgres@127.0.0.1:$port/postgres
}

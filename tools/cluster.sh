#!/usr/bin/env bash
# PostgreSQL, two nodes and Caddy on loopback, until it is interrupted. ./run cluster builds what it needs.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
port=8124
# PostgreSQL will not run as root, and so cannot keep its files in root's home.
data=${XDG_DATA_HOME:-$HOME/.local/share}/quermesse-cluster
[ "$(id -u)" != 0 ] || data=/var/lib/quermesse-cluster

fail() {
  printf '%s\n' "$*" >&2
  exit 2
}

usage() {
  cat <<TEXT
Usage: ./run cluster [--port N] [--data DIR]

Starts Caddy on port N ($port), the nodes a and b on N+1 and N+2, and PostgreSQL on N+3, all on 127.0.0.1.
DIR ($data) keeps the database, and a .log and a .pid for each.
TEXT
}

while [ $# -gt 0 ]; do
  case $1 in
    -h | --help) usage && exit ;;
    --port) port=${2:-} ;;
    --data) data=${2:-} ;;
    *) fail "Unknown option '$1': cluster takes --port and --data." ;;
  esac
  shift 2 || fail "$1 needs a value."
done
[[ $port =~ ^[1-9][0-9]{0,4}$ && $port -le 65532 ]] || fail "--port takes a number from 1 to 65532."
mkdir -p "$data" 2>/dev/null || fail "--data: '$data' cannot be made a folder."
data=$(realpath "$data")

listening() { (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }
for each in $(seq "$port" $((port + 3))); do
  ! listening "$each" || fail "Port $each is in use; choose another with --port."
done

QUERMESSE_DATABASE=$("$root/tools/postgres.sh" start "$data/postgres" $((port + 3)))
export QUERMESSE_DATABASE
(umask 077 && printf '%s\n' "$QUERMESSE_DATABASE" >"$data/database.url")

# The nodes go first, so that their last results are written.
stop() {
  local running
  mapfile -t running < <(jobs -pr)
  [ ${#running[@]} = 0 ] || kill "${running[@]}" 2>/dev/null || true
  wait
  rm -f "$data"/{a,b,caddy}.pid
  "$root/tools/postgres.sh" stop "$data/postgres"
}
trap stop EXIT
trap 'exit 0' INT TERM HUP

# launch NAME PORT COMMAND…
launch() {
  "${@:3}" >>"$data/$1.log" 2>&1 &
  echo $! >"$data/$1.pid"
  until listening "$2"; do
    kill -0 $! 2>/dev/null || fail "$1 did not start: $(tail -n 1 "$data/$1.log")"
    sleep 0.1
  done
}

node() {
  launch "$1" "$2" "$root/build/native/bin/quermesse-server" --node "$1" --host 127.0.0.1 --port "$2" \
    --data "$data/$1" --public-url "http://127.0.0.1:$port" --trust-proxy
}

node a $((port + 1))
node b $((port + 2))
launch caddy "$port" env FAIR_SITE="http://:$port" FAIR_NODE_A=127.0.0.1:$((port + 1)) \
  FAIR_NODE_B=127.0.0.1:$((port + 2)) XDG_DATA_HOME="$data" XDG_CONFIG_HOME="$data" \
  "$QUERMESSE_SERVICES/bin/caddy" run --adapter caddyfile --config "$root/deploy/loopback.Caddyfile"

echo "Quermesse is open at http://127.0.0.1:$port"
echo "Its database, logs and process ids are in $data. Ctrl+C stops it all."
wait $!

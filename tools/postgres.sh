#!/usr/bin/env bash
# A private PostgreSQL on loopback, for ./run cluster and the tests.
#
#   postgres.sh start FOLDER PORT   makes it if it is new, and prints its address
#   postgres.sh stop FOLDER [fast|immediate]
set -euo pipefail

verb=$1
folder=$(realpath -m "$2")
programs=${QUERMESSE_SERVICES:?is not set: use ./run cluster or ./run test}

# PostgreSQL will not run as root.
as_owner=()
[ "$(id -u)" != 0 ] || as_owner=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)

pg() { (cd / && LC_ALL=C TZ=GMT "${as_owner[@]}" "$programs/bin/$1" "${@:2}"); }

start() {
  mkdir -p "$folder"
  chmod 700 "$folder"
  [ "$(id -u)" != 0 ] || chown nobody "$folder"
  "${as_owner[@]}" test -w "$folder" || {
    echo "PostgreSQL runs as the user nobody, who cannot reach $folder. Choose another folder." >&2
    exit 2
  }
  if [ ! -s "$folder/cluster/PG_VERSION" ]; then
    (umask 077 && od -An -N16 -tx1 /dev/urandom | tr -d ' \n' | "${as_owner[@]}" tee "$folder/password" >/dev/null)
    pg initdb --pgdata "$folder/cluster" --username quermesse --pwfile "$folder/password" \
      --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync --no-instructions >/dev/null
  fi
  pg pg_ctl start --silent --wait --timeout 300 --pgdata "$folder/cluster" --log "$folder/log" \
    --options "-h 127.0.0.1 -p $1 -k ''" </dev/null >&2 || {
    tail -n 5 "$folder/log" >&2
    exit 2
  }
  echo "postgres://quermesse:$(cat "$folder/password")@127.0.0.1:$1/postgres"
}

case $verb in
  start) start "$3" ;;
  stop) pg pg_ctl stop --silent --wait --pgdata "$folder/cluster" --mode "${3:-fast}" ;;
esac

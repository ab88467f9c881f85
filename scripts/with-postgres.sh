#!/usr/bin/env bash
# Runs a command beside a throw-away Postgres, whose address is in TEST_DATABASE_URL.
# The program in TEST_POSTGRES_CONTROL takes `stop`, which is as abrupt as a crash, and `start`.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "Usage: $0 COMMAND..." >&2
  exit 2
fi

# Debian keeps the server's programs off the PATH.
find_initdb() {
  command -v initdb || find /usr/lib/postgresql -name initdb 2>/dev/null | sort -V | tail -1 | grep .
}

if ! find_initdb >/dev/null && [ "$(id -u)" -eq 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends postgresql >/dev/null
fi
if ! initdb=$(find_initdb); then
  echo "Postgres is not installed. On Debian: sudo apt-get install postgresql" >&2
  exit 1
fi
bin=$(dirname "$initdb")

folder=$(mktemp -d /tmp/lantern-postgres-XXXXXX)
password=$(node -p 'crypto.randomUUID()')
echo "$password" >"$folder/password"

# Postgres refuses to run as root.
if [ "$(id -u)" -eq 0 ]; then
  chown -R nobody "$folder"
  as_owner() { (cd "$folder" && setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@"); }
else
  as_owner() { "$@"; }
fi

port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

stop() { as_owner "$bin/pg_ctl" -D "$folder/data" -m immediate stop >/dev/null; }
start() {
  as_owner "$bin/pg_ctl" -D "$folder/data" -l "$folder/log" -w \
    -o "-h 127.0.0.1 -p $port -c unix_socket_directories=''" start >/dev/null || {
    cat "$folder/log" >&2
    exit 1
  }
}

# Outside the folder that Postgres owns, since root may run it.
control=$(mktemp)
trap 'stop 2>/dev/null || true; rm -rf "$folder" "$control"' EXIT
{
  echo '#!/usr/bin/env bash'
  declare -p bin folder port
  declare -f as_owner stop start
  echo '"$1"'
} >"$control"
chmod u+x "$control"

as_owner "$bin/initdb" -D "$folder/data" -U lantern --pwfile "$folder/password" -A scram-sha-256 \
  -E UTF8 --no-locale --no-sync >/dev/null
start

TEST_POSTGRES_CONTROL=$control TEST_DATABASE_URL="postgres://lantern:$password@127.0.0.1:$port/postgres" "$@"

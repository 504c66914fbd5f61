#!/bin/sh
# The tests need Chromium, a PostgreSQL server, PgBouncer and coturn. Installs whichever is missing.
set -eu

missing=""
command -v chromium-headless-shell >/dev/null || missing="chromium-headless-shell"
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="$missing postgresql"
command -v pgbouncer >/dev/null || [ -x /usr/sbin/pgbouncer ] || missing="$missing pgbouncer"
command -v turnserver >/dev/null || missing="$missing coturn"
command -v openssl >/dev/null || missing="$missing openssl"
[ -n "$missing" ] || exit 0

# Ubuntu's Chromium is a snap that Playwright cannot drive, so only Debian's is used.
case "$missing" in chromium*)
    if ! grep -qs '^ID=debian' /etc/os-release; then
        python -m playwright install --with-deps chromium
        missing="${missing#chromium-headless-shell}"
    fi
esac
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "The tests need PostgreSQL, PgBouncer and coturn: install them and put initdb, pgbouncer and turnserver on PATH." >&2
    exit 1
fi
[ "$(id -u)" = 0 ] && sudo="" || sudo="sudo"
$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing

#!/usr/bin/env bash
# Runs a command on a virtual display, with WebKit's driver on the PATH and its browser in WEBKIT_BROWSER.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "Usage: $0 COMMAND..." >&2
  exit 2
fi

packages=(webkit2gtk-driver xvfb xauth dbus-x11)

# Debian keeps the browser off the PATH.
find_browser() {
  find /usr/lib /usr/libexec -maxdepth 3 -path '*/webkit2gtk-4.1/MiniBrowser' 2>/dev/null | head -1 | grep .
}

installed() {
  hash WebKitWebDriver xvfb-run xauth dbus-run-session 2>/dev/null && [ -n "$(find_browser)" ]
}

if ! installed && [ "$(id -u)" -eq 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
fi
if ! installed; then
  echo "WebKit is not installed. On Debian: sudo apt-get install ${packages[*]}" >&2
  exit 1
fi

WEBKIT_BROWSER=$(find_browser || true) exec xvfb-run -a -s '-screen 0 1400x1100x24' dbus-run-session -- "$@"

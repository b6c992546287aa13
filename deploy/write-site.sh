#!/bin/sh
# Points a copy of dist/site at the arcade at SERVER_URL: writes its config.js, and an nginx server block for it.
set -eu

fail() {
  echo "$1" >&2
  exit 1
}

[ $# -eq 2 ] || fail 'Usage: SERVER_URL=https://api.example.org/ sh write-site.sh SITE_FOLDER NGINX_FILE'
[ -f "$1/index.html" ] || fail "$1 is not a copy of dist/site: it has no index.html."
site=$(cd "$1" && pwd)
url=${SERVER_URL:-}

# Both go into JavaScript and nginx's language as they are.
case $url in
  *[!]A-Za-z0-9:/._~%[-]*) fail 'SERVER_URL can hold only a scheme, a host, a port and a path.' ;;
  http://[!/]* | https://[!/]*) ;;
  *) fail 'Set SERVER_URL to the address of the arcade, such as https://api.example.org/' ;;
esac
case $site in
  *[\"\\\$\&\|]*) fail "The path $site cannot be used: it has one of \" \\ \$ & |." ;;
esac

origin=$(echo "$url" | cut -d/ -f1-3)
files=$(cd "$site/assets" && find . -type f ! -path '*/.*' | sort | sed 's|^\./||; s|["\\]|\\&|g; s|.*|"&"|' | paste -sd, -)

printf 'window.COINOP = {"serverUrl":"%s","files":[%s]};\n' "$url" "$files" >"$site/config.js"
sed "s|@SITE@|$site|; s|@ORIGIN@|$origin|g; s|@SOCKETS@|ws${origin#http}|" "$(dirname "$0")/site.conf" >"$2"

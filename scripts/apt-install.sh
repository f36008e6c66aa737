#!/bin/sh
# Usage: apt-install.sh WHAT PACKAGE...
set -eu
what=$1
shift
if ! command -v apt-get >/dev/null; then
    echo "$what is missing, and this is not Debian or Ubuntu. Install it as the README says, then run this again." >&2
    exit 1
fi
[ "$(id -u)" = 0 ] && sudo= || sudo=sudo
echo "$what is missing. Installing it with: $sudo apt-get install $*"
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"

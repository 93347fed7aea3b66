#!/bin/sh
# The corner-office command, on the Node that came with it.
program=$(dirname -- "$0")
exec "$program/node/bin/node" "$program/lib/cli/bin.js" "$@"

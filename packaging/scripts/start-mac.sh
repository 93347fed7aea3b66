#!/bin/sh
# Terminal keeps its window open when this ends, so the reason for a failure can be read.
program="$(dirname -- "$0")/program"
if [ ! -f "$program/corner-office" ]; then
  echo 'This file needs the "program" folder that came beside it. Keep the two together.'
  exit 1
fi

echo "Starting Corner Office. Your browser will open in a moment."
# The user has let this file open. macOS would ask again for Node and for each of its libraries.
xattr -dr com.apple.quarantine "$program" 2>/dev/null
exec "$program/corner-office" start --open "$@"

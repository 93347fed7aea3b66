#!/bin/sh
# Some file managers run a script with no window, in which the app could be neither read nor stopped.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in xdg-terminal-exec "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" \
    "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    command -v "${terminal%% *}" >/dev/null && exec $terminal "$(realpath -- "$0")" "$@"
  done
fi

program="$(dirname -- "$0")/program"
if [ -f "$program/corner-office" ]; then
  echo "Starting Corner Office. Your browser will open in a moment."
  # The app reads no keys, and after a crash could leave the input in a state that ends the wait below.
  "$program/corner-office" start --open "$@" </dev/null && exit
  printf '\nCorner Office has stopped. The reason is above.\n'
else
  echo 'This file needs the "program" folder that came beside it. Keep the two together.'
fi
echo "Press Enter to close this window."
read -r _
exit 1

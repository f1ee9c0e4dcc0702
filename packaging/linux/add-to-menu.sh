#!/bin/sh
# Gives this portable copy a menu entry and its file types, for the current user only.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/scalable/apps"
cp "$here/desktop/fudge-desktop.xml" "$data/mime/packages/"
cp "$here/desktop/fudge-desktop.svg" "$data/icons/hicolor/scalable/apps/"
{
  grep -v '^Exec=' "$here/desktop/fudge-desktop.desktop"
  printf 'Exec=env FUDGE_DESKTOP_WINDOWED=1 "%s/fudge-desktop" %%f\n' "$here"
} >"$data/applications/fudge-desktop.desktop"
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Fudge Desktop is in the menu. If you move this folder, run this again."

#!/bin/sh
# Puts Vade in this user's applications menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$share/applications" "$share/icons/hicolor/scalable/apps"
cp "$here/vade.svg" "$share/icons/hicolor/scalable/apps/"
# A desktop entry is unescaped twice: as a string, then as a command.
program=$(printf '%s' "$here/vade" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/vade.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$share/applications/vade.desktop"
echo "Vade is in your applications menu."

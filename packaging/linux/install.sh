#!/bin/sh
# Puts Brickstone in your menu. With no argument it goes to ~/.local; `sudo ./install.sh /usr/local` is for everyone.
set -eu
mkdir -p "${1:-$HOME/.local}"
prefix=$(cd "${1:-$HOME/.local}" && pwd)
cd "$(dirname "$0")"

cp -Rf bin share "$prefix"
# The desktop's PATH may not hold that folder.
entry=share/applications/brickstone.desktop
# Within its quotes a backslash is escaped twice, and a percent sign is doubled.
quoted=$(printf %s "$prefix" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
  grep -v '^Exec=' "$entry"
  printf 'Exec="%s/bin/brickstone" %%f\n' "$quoted"
} >"$prefix/$entry"

if command -v update-mime-database >/dev/null; then update-mime-database "$prefix/share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$prefix/share/applications"; fi
echo "Brickstone is installed in $prefix."

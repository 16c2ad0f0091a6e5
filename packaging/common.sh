# shellcheck shell=bash
# What the script of each system begins with. They run in the project's folder, and work in $stage.
set -euo pipefail
umask 022
cd "$(dirname "${BASH_SOURCE[0]}")/.."

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The files bear the date of the last commit, so that packing twice gives the same bytes.
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
export SOURCE_DATE_EPOCH

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Prints a template with its @WORDS@ filled in.
fill_in() {
  local maintainer
  # sed gives these characters a meaning.
  maintainer=$(printf %s "${MAINTAINER:-$(git log -1 --format='%an <%ae>')}" | sed 's/[\\&|]/\\&/g')
  sed -e "s|@VERSION@|$version|; s|@VERSION_WITH_COMMAS@|${version//./,},0|" \
    -e "s|@COMMIT@|$(git log -1 --format=%h)|; s|@DATE@|$(git log -1 --format=%cD)|" \
    -e "s|@MAINTAINER@|$maintainer|" "$1"
}

# Usage: draw_icon SIDE FILE.png
draw_icon() {
  rsvg-convert --width "$1" --height "$1" --output "$2" packaging/linux/brickstone.svg
}

copy_manual() {
  mkdir -p "$1/docs"
  cp README.md README.zh.md LICENSE LICENCES.txt "$1"
  cp -R docs/*.md docs/images "$1/docs"
  chmod -R u=rwX,go=rX "$1"
}

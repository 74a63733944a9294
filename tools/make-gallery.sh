#!/bin/sh
# Makes each GIF in docs/gallery from the map and input file of the same name. Needs ImageMagick,
# which shrinks them by keeping only what changes between frames.
# Usage: make-gallery.sh [ZENMAI]
set -eu
zenmai=${1:-build/zenmai}
command -v convert >/dev/null || { echo "make-gallery.sh: install ImageMagick" >&2 && exit 1; }

for map in "$(dirname "$0")"/../docs/gallery/*.tmx; do
    entry=${map%.tmx}
    "$zenmai" run "$map" --inputs "$entry.inputs" --gif "$entry.gif"
    convert "$entry.gif" -coalesce -layers Optimize "$entry.gif"
done

#!/bin/sh
# Makes each GIF in docs/gallery from the map and input file of the same name.
# Usage: make-gallery.sh [ZENMAI]
set -eu
zenmai=${1:-build/zenmai}

for map in "$(dirname "$0")"/../docs/gallery/*.tmx; do
    entry=${map%.tmx}
    "$zenmai" run "$map" --inputs "$entry.inputs" --gif "$entry.gif"
done

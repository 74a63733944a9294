#!/bin/sh
# Follows docs/tutorial.md, by its own code blocks. Usage: tutorial.sh SOURCE BUILD
set -eu
source=$(cd "$1" && pwd) build=$(cd "$2" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME="$scratch"
cd "$scratch"
fail() { echo "tutorial: $*" >&2 && exit 1; }

blocks() { awk '/^```/ { on = !on; print; next } on' "$source/docs/$1"; }
blocks tutorial.md >en
blocks tutorial.ja.md | diff en - || fail "the languages' blocks differ"
awk '/^```./ { n++ } !/^```/ { print >("block" n) }' en
if [ ! -f block9 ] || [ -f block10 ]; then fail "this test follows nine blocks"; fi

# A played game gets an unseen window, and ends at once.
zenmai() {
    if [ "$1" = play ]; then
        SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy ASAN_OPTIONS=detect_leaks=0 "$build/zenmai" "$@" --ticks 2
    else
        "$build/zenmai" "$@"
    fi
}
follow() { eval "$(sed 's/ &$//' "$scratch/block$1")"; }
edit() { sed "$2" "$1" >"$scratch/edited" && cp "$scratch/edited" "$1"; }

# Adds a block's table of objects to the map, as Tiled saves them.
place() {
    awk 'NR == FNR { if (FNR > 1) row[++rows] = $0; next }
        match($0, /nextobjectid="[0-9]+"/) {
            id = substr($0, RSTART + 14, RLENGTH - 15) + 0
            sub(/nextobjectid="[0-9]+"/, "nextobjectid=\"" (id + rows) "\"")
        }
        /<\/objectgroup>/ {
            for (i = 1; i <= rows; i++) {
                split(row[i], f, " ")
                ids[f[2]] = id
                printf "  <object id=\"%d\" name=\"%s\"", id++, f[2]
                if (f[1] != "-") printf " type=\"%s\"", f[1]
                printf " x=\"%d\" y=\"%d\"", f[3], f[4]
                if (f[5] != "-") printf " width=\"%d\" height=\"%d\"", f[5], f[6]
                print ">"
                if (split(f[7], p, "=") == 2) {
                    type = p[2] ~ /^[0-9.]+$/ ? " type=\"float\"" : ""
                    if (p[2] in ids) { type = " type=\"object\""; p[2] = ids[p[2]] }
                    printf "   <properties>\n    <property name=\"%s\"%s value=\"%s\"/>\n   </properties>\n", p[1], type, p[2]
                }
                if (f[5] == "-") print "   <point/>"
                print "  </object>"
            }
        }
        { print }' "$scratch/block$1" level.tmx >"$scratch/edited"
    cp "$scratch/edited" level.tmx
}
start_at() { edit level.tmx "s/type=\"player\" x=\"[0-9]*\" y=\"[0-9]*\"/type=\"player\" x=\"$1\" y=\"$2\"/"; }
run() {
    inputs=$1
    shift
    printf '%b\n' "$inputs" | zenmai run . --stage first --inputs - --trace "$scratch/trace" "$@"
}
saw() { grep -q "$1" "$scratch/trace"; }
last_x() { sed -n '$s/.*"player":{"x":\([0-9]*\).*/\1/p' "$scratch/trace"; }
silent() {
    said=$(follow 9 2>&1) || fail "$said"
    [ -z "$said" ] || fail "$said"
}

follow 1
silent

place 2
silent
run '100 right'
[ "$(last_x)" -gt 208 ] || fail "the switch does not open the gate"
run '100 right' --set switch.by_player=false
[ "$(last_x)" -lt 192 ] || fail "the shut gate does not stop the player"

# Four frames, each a box of its own colour. A trace holds no art, so pictures are compared.
base64 -d >hero.png <<END
iVBORw0KGgoAAAANSUhEUgAAAEAAAAAQCAMAAACROYkbAAAAD1BMVEUAAAD/AAAA/wAAAP///wCs
5V9gAAAAAXRSTlMAQObYZgAAACVJREFUOMtjYBgEgBEJgPhMSADEZ0YCID4LEhg1YNSAUQOoZgAA
eiUGkTN6tGYAAAAASUVORK5CYII=
END
run 5 --screenshot ../plain.png
edit game.ini "/^\[player\]/r $scratch/block3"
silent
run 5 --screenshot ../hero.png
if cmp -s ../plain.png ../hero.png; then fail "the sprite is not drawn"; fi
for pose in 'idle:5' 'run:15 right' 'jump:5\n8 jump'; do
    run "${pose#*:}" --screenshot ../hero.png
    other=0
    [ "${pose%:*}" != idle ] || other=3
    run "${pose#*:}" --screenshot ../other.png --set "player.animation.${pose%:*}=$other"
    if cmp -s ../hero.png ../other.png; then fail "${pose%:*} is not played"; fi
done

cp ../block4 main.lua
follow 5
grep -q '"guard"' game.tiled-project || fail "the project lacks the guard"
place 6
silent
run '55 right\n150'
saw '"sentry":' || fail "there is no guard"
saw '"events":[^]]*"hurt"' || fail "the guard does not shoot through the open gate"
run '55 right\n150' --set guard.range=0
if saw '"events":[^]]*"hurt"'; then fail "the guard hurts from out of range"; fi

cat ../block7 >>main.lua
follow 5
grep -q '"king"' game.tiled-project || fail "the project lacks the king"
place 8
silent
start_at 460 128
run 400
saw 'king\.enter' || fail "the fight does not start"
saw '"events":[^]]*"hurt"' || fail "the king does not attack"
run '60 left'
[ "$(last_x)" -ge 432 ] || fail "the hall does not lock"
run '900 shoot' --set player.hp=99
saw 'king\.phase' || fail "the king has no second phase"
saw 'king\.beaten' || fail "the king cannot be beaten"

edit level.tmx 's/type="guard"/type="gaurd"/'
follow 9 2>&1 | grep -q 'level.tmx:[0-9]' || fail "check misses a misspelt class"

#!/bin/sh
# Runs the docs' examples. Usage: docs.sh SOURCE BUILD
#   sh blocks    run in order, in a folder that holds a copy of games/
#   ini blocks   must pass `zenmai check` in silence, beside the starter's map
#   lua blocks   must run in silence, with one of each class that they define
#   c blocks     must stand word for word in examples/, whose programs are tests too
set -eu
source=$1 build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME="$scratch"
fail() { echo "$page: $*" >&2 && exit 1; }

page=docs/reference.md
"$build/tests/reference" | diff "$source/$page" - || fail "out of date; run make reference"
page=docs/lua-reference.md
sh "$source/tools/lua-reference.sh" "$source/lua/zenmai.lua" | diff "$source/$page" - || fail "out of date; run make reference"

# Played games get an unseen window, and end at once.
mkdir -p "$scratch/build"
cat >"$scratch/build/zenmai" <<END
#!/bin/sh
[ "\$1" != play ] || set -- "\$@" --ticks 2
SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy ASAN_OPTIONS=detect_leaks=0 exec "$build/zenmai" "\$@"
END
chmod +x "$scratch/build/zenmai"
PATH=$scratch/build:$PATH
cat "$source"/examples/*.c | tr -d ' \n' >"$scratch/examples"

for page in "$source"/*.md "$source"/docs/*.md; do
    work=$(mktemp -d -p "$scratch")
    cp -r "$source/games" "$source/docs" "$scratch/build" "$work"
    cd "$work"
    awk '/^```/ { file = file || $0 == "```" ? "" : sprintf("block%03d.%s", ++n, substr($0, 4)); next }
         file { print >file }' "$page"
    for block in block*; do
        case $block in
        *.sh) grep -v '^make\b' "$block" | sh -e >/dev/null || fail "$(cat "$block")" ;;
        *.c) tr -d ' \n' <"$block" | grep -qFf - "$scratch/examples" || fail "not in examples/: $(cat "$block")" ;;
        *.lua)
            cp "$block" games/starter/main.lua
            sed -n '/"player"\|"mud"\|"balm"/!s/^zm.define(\("[a-z_]*"\).*/zm.on("start", function() zm.spawn(\1, zm.player().x + 60, zm.player().y) end)/p' \
                "$block" >>games/starter/main.lua
            said=$(echo 600 jump | zenmai run games/starter --stage level --inputs - --check-rollback 2>&1) || fail "$said"
            [ -z "$said" ] || fail "$said"
            rm games/starter/main.lua
            ;;
        *.ini)
            cp "$block" games/starter/game.ini
            said=$(zenmai check games/starter 2>&1) || fail "$said"
            [ -z "$said" ] || fail "$said"
            ;;
        esac
    done
    grep -o ']([^):#]*[)#]' "$page" | sed 's/^..//; s/.$//' | while read -r link; do
        [ -e "$(dirname "$page")/$link" ] || fail "broken link: $link"
    done
done

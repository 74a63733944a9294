#!/bin/sh
# Checks that each folder of src/ uses only those before it, by what it includes and by the symbols
# that it links to; and that the library has no mutable globals and never prints or exits.
# Usage: check-layers.sh BUILD
set -eu
order="base formats level draw terrain sim kit script view audio flow solve platform cli"

objects() { find "$1/CMakeFiles" -path '*/src/*' -name '*.o'; }

problems=$(
    {
        grep -roE '#include "[a-z]+/' src | sed -E 's|src/([a-z]+)(/[^:]*):#include "(.*)/|includes \1 \1\2 \3|'
        grep -rlE '#include [<"]SDL' src include | grep -v '^src/platform/' | sed 's/^/sdl - /'
        objects "$1" | xargs nm -A -f sysv | tr -d ' ' |
            sed -nE 's#.*/src/([a-z]+)(/[^:]*)\.o:([^|]*)\|[^|]*\|(.)\|.*\|([^|]*)$#\4 \1 \1\2 \3 \5#p'
    } | awk -v order="$order" '
        BEGIN { for (i = split(order, names); i > 0; i--) rank[names[i]] = i }
        $1 == "sdl" { print $3 ": only src/platform may see SDL"; next }
        !($2 in rank) { print $3 ": the folder has no place in the order"; next }
        $1 == "includes" && $4 != "zenmai" && (rank[$4] > rank[$2] || ($2 == "kit" && $4 != "kit")) {
            print $3 ": may not include from " $4
        }
        $1 ~ /^[TDR]$/ { home[$4] = $2 }
        # A draw callback is called by the view, and calls it back through the canvas.
        $1 == "U" && $4 !~ /^zm_canvas_/ { user[++uses] = $2; file[uses] = $3; symbol[uses] = $4 }
        $5 ~ /^\.t?(data|bss)/ && $5 !~ /^\.data\.rel\.ro/ { print $3 ": " $4 " is a mutable global" }
        $1 == "U" && $2 != "cli" && $4 ~ /^(_?exit|abort|printf|puts|perror|stderr)$/ { print $3 ": uses " $4 }
        END {
            if (uses == 0) print "no object files were found"
            for (i = 1; i <= uses; i++)
                if (symbol[i] in home && rank[home[symbol[i]]] > rank[user[i]])
                    print file[i] ": may not use " symbol[i] " from " home[symbol[i]]
        }'
)
[ -z "$problems" ] || { echo "$problems" >&2 && exit 1; }

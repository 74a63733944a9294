#!/bin/sh
# Prints docs/lua-reference.md. Usage: lua-reference.sh ANNOTATIONS
awk '
    function cell(text) { gsub(/\|/, "\\|", text); return text }
    BEGIN { print "# Lua reference\n\nMade from [lua/zenmai.lua](../lua/zenmai.lua) by `make reference`. [Lua](lua.md) is the guide." }
    /^---[^@]/ { about = substr($0, 4) }
    /^---@class/ { print "\n## " $2 "\n\n" about "\n\n| Name | Type, or what it returns | |\n|---|---|---|" }
    /^---@field [a-z]/ {
        rest = substr($0, 12 + length($2))
        for (end = 1; end <= length(rest); end++) {
            letter = substr(rest, end, 1)
            depth += (letter ~ /[(<]/) - (letter ~ /[)>]/)
            if (letter == " " && depth == 0 && substr(rest, end - 1, 1) != ":") break
        }
        sub(/\?$/, "", $2)
        print "| `" $2 "` | `" cell(substr(rest, 1, end - 1)) "` | " substr(rest, end + 1) " |"
    }
    /^---@return/ { result = "`" cell(substr($0, 12)) "`" }
    /^function/ { print "| `" substr($0, 10, length($0) - 13) "` | " result " | " about " |"; result = "" }
' "$1"

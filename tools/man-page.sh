#!/bin/sh
# Writes the man page from the program's own help. Usage: man-page.sh PROGRAM
set -eu
program=$1

# Escapes text for roff, and makes `code` bold.
# shellcheck disable=SC2016
roff() { printf '%s\n' "$1" | sed 's/\\/\\e/g; s/-/\\-/g; s/`\([^`]*\)`/\\fB\1\\fR/g; s/^[.'\'']/\\\&&/'; }

version=$("$program" --version)
help=$("$program" --help)

cat <<END
.TH ZENMAI 1 "" "$version" "User Commands"
.nh
.ad l
.SH NAME
$(roff "$help" | sed -n '1s/^Zenmai, \(.*\)\.$/zenmai \\- \1/p')
.SH SYNOPSIS
$(roff "$help" | sed -n 's/^Usage: zenmai/\\fBzenmai\\fR/p')
.SH DESCRIPTION
$(roff "$help" | sed '1d; /^Usage:/d; /^ /d; /^$/d')
.SH COMMANDS
END
for command in $(printf '%s\n' "$help" | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p'); do
    text=$("$program" "$command" --help)
    # One space comes before an option's value, and more before the help of one that has none.
    roff "$text" | sed -E '/^$/d; s/^Usage: (.*)/.SS "\1"/
        s/^  ((\\-., )?\\-\\-[^ ]+)( [^ ]+)? +/.TP\n\\fB\1\\fI\3\\fR\n/'
done
cat <<END
.SH "EXIT STATUS"
0 when done, 1 for a problem in the input or a negative verdict, and 2 for wrong usage.
END

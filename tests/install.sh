#!/bin/sh
# Installs a build, uses it from outside the checkout, and builds Zenmai as a subproject.
# Usage: install.sh BUILD
set -eu
source=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME="$scratch" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
# Git's are set in hooks, and would point the commands below at the real repository.
unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE CMAKE_BUILD_TYPE CFLAGS DESTDIR

fail() { echo "install.sh: $*" >&2 && exit 1; }
quietly() { "$@" >log 2>&1 || { cat log >&2 && fail "failed: $*"; }; }

run_examples() {
    quietly "$1/headless"
    quietly "$1/own_type" examples/room.tmx 2
}

# Usage: cmake_examples FOLDER [OPTION]...
cmake_examples() {
    name=$1
    shift
    quietly cmake -S "examples/$name" -B "$name" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
    quietly cmake --build "$name"
    run_examples "$name"
    for example in headless own_type; do
        line=$(grep "\"command\".*/examples/$example\.c" "$name/compile_commands.json")
        case $line in
        *" -W"* | *" -O"* | *" -D"* | *" -std="*) fail "$name: flags leaked into $line" ;;
        *" -ffp-contract=off "*) ;;
        *) fail "$name: $example lacks -ffp-contract=off" ;;
        esac
    done
}

echo "make install"
quietly make -C "$source" install BUILD="$build" DESTDIR="$scratch/staged" PREFIX="$scratch/wanted"
[ ! -e wanted ] || fail "DESTDIR was ignored"
# Nothing may depend on where it was built or installed.
prefix=$scratch/moved
mv "staged$scratch/wanted" "$prefix"
[ -z "$(find staged -type f)" ] || fail "files were installed outside PREFIX"
! grep -rIF -e "$source/" -e "$build/" -e "$scratch" "$prefix" || fail "installed files name the build's paths"
diff -r "$source/include" "$prefix/include"
cmp "$source/lua/zenmai.lua" "$prefix/share/zenmai/zenmai.lua"
cmp "$source/LICENSE" "$prefix/share/doc/zenmai/LICENSE"
cp -r "$source/examples" .

echo "The program"
zenmai=$prefix/bin/zenmai
for template in starter platformer shooter puzzle; do
    quietly "$zenmai" new $template --from $template
    quietly "$zenmai" run $template --ticks 30 --screenshot $template.png
    [ -s $template.png ] || fail "$template made no picture"
done
quietly "$zenmai" play starter --stage level --ticks 2

echo "The man page"
page=$prefix/share/man/man1/zenmai.1
quietly groff -man -ww -z "$page"
[ ! -s log ] || fail "$(cat log)"
groff -man -Tascii -P-cbou "$page" | tr -d ' \n' >manual
grep -q 'NAMEzenmai-' manual || fail "the man page has no name"
! grep -n "^[^ ]*  " "$page" || fail "the man page has options that are not laid out"
for command in $("$zenmai" --help | awk '/^  [a-z]/ { print $1 }'); do
    said=$("$zenmai" "$command" --help | sed 's/^Usage://' | tr -d ' \n`')
    grep -qF -- "$said" manual || fail "the man page differs from zenmai $command --help"
done

echo "pkg-config"
PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name zenmai.pc)")${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
export PKG_CONFIG_PATH
mkdir plain
for pair in headless:zenmai own_type:zenmai_window; do
    example=${pair%:*} library=${pair#*:}
    [ "zenmai $(pkg-config --modversion "$library")" = "$("$zenmai" --version)" ] || fail "$library.pc has another version"
    pkg-config --cflags "$library" | grep -q -- -ffp-contract=off || fail "$library.pc lacks -ffp-contract=off"
    # shellcheck disable=SC2046
    quietly cc "examples/$example.c" -o "plain/$example" $(pkg-config --cflags --libs "$library")
done
run_examples plain

echo "find_package"
cmake_examples installed -DCMAKE_PREFIX_PATH="$prefix"

echo "FetchContent"
# A repository of the files as they are now, so that uncommitted changes are tested too.
quietly git init --bare --initial-branch=main zenmai.git
snapshot() { quietly git -C "$source" --git-dir="$scratch/zenmai.git" --work-tree=. "$@"; }
snapshot add --all
snapshot -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -m Snapshot
# With no build type nothing is optimised, so this is quick.
cmake_examples fetched -DZENMAI_URL="file://$scratch/zenmai.git"
grep -qx 'CMAKE_BUILD_TYPE:STRING=' fetched/CMakeCache.txt || fail "the parent was given a build type"
! grep -q -- ' -Wall' fetched/compile_commands.json || fail "the parent's build was given warning flags"
[ -z "$(find fetched -name CTestTestfile.cmake)" ] || fail "the parent was given tests"
[ ! -e fetched/_deps/zenmai-build/zenmai ] || fail "the parent built the program without asking"
quietly cmake --install fetched --prefix "$scratch/parent"
[ ! -e parent ] || fail "the parent was given install rules"

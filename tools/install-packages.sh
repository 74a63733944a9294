#!/bin/sh
# Installs whichever of the packages for the named jobs are missing.
# Usage: install-packages.sh build [test] [bench] [ci]
set -eu

packages_for() {
    case $1 in
    build) echo gcc libc6-dev cmake ninja-build pkg-config libsdl2-dev libexpat1-dev libcjson-dev \
        libinih-dev libdeflate-dev libzstd-dev libb64-dev libstb-dev libcgif-dev libxxhash-dev \
        libutf8proc-dev libunibreak-dev libfreetype-dev liblua5.4-dev musl-dev xfonts-mplus \
        libvorbis-dev libmpg123-dev ;;
    test) echo libbulletml-dev g++ libcmocka-dev xvfb xauth xdotool x11-apps x11-xkb-utils \
        fonts-dotgothic16 vorbis-tools lame tiled ;;
    bench) echo libbulletml-dev g++ libchipmunk-dev libpixman-1-dev love xvfb xauth ;;
    ci) echo git clang clang-format clang-tidy libclang-rt-dev lua-check shellcheck groff-base \
        gcc-aarch64-linux-gnu libc6-dev-arm64-cross wasi-libc ;;
    *) echo "unknown job: $1" >&2 && exit 2 ;;
    esac
}

wanted=
for job; do
    wanted="$wanted $(packages_for "$job")"
done

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's versions of:$wanted" >&2
    exit 0
fi

missing=
for package in $wanted; do
    case $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) in
    installed* | *" installed"*) ;;
    *) missing="$missing $package" ;;
    esac
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing" >&2
as_root=
if [ "$(id -u)" != 0 ]; then
    as_root=sudo
    if ! command -v sudo >/dev/null; then
        echo "As root, run: apt-get install$missing" >&2
        exit 1
    fi
fi
# One unreachable source should not stop an install that the others can serve.
$as_root apt-get update -qq || true
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing

#!/bin/bash
# Builds a user's CMake project against the installed package, and with the sources inside it.
set -euo pipefail

# These builds are only used once, so they are not optimized.
unset CFLAGS
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build SOURCES FOLDER OPTION...
build() {
    cmake -S "$1" -B "$2" -DCMAKE_BUILD_TYPE=None "${@:3}" >/dev/null
    cmake --build "$2" -j "$(nproc)" >/dev/null
}

# A header, one offset, a part's header and four bytes.
check_consumer() {
    [ "$("$1/consumer")" = "built 48 bytes" ]
    cmp "$1/minimal.dxbc" tests/bin/minimal.dxbc
}

build . "$work/library"
cmake --install "$work/library" --prefix "$work/first" >/dev/null
rm -rf "$work/library"
mv "$work/first" "$work/a prefix"
readelf --dynamic "$work/a prefix"/lib*/libdxcyaml.so | grep -F '[libdxcyaml.so.1]' >/dev/null
build tests/install/consumer "$work/installed" -DCMAKE_PREFIX_PATH="$work/a prefix"
check_consumer "$work/installed"

build tests/install/consumer "$work/inside" -DDXCYAML_SOURCES="$PWD" -DBUILD_SHARED_LIBS=OFF
check_consumer "$work/inside"
echo "find_package and add_subdirectory both give dxcyaml::dxcyaml"

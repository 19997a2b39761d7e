#!/bin/bash
# Checks the zip for Windows under Wine, unpacked away from the build, and a CMake user's build.
set -euo pipefail

host=x86_64-w64-mingw32
build=$PWD/build/windows
work=$(mktemp -d)

# Wine's own messages are off, and so is its offer to download Mono and Gecko. It must not stand in
# for a DLL that Windows lacks.
export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
# A server that stays saves seconds on each run. This one serves WINEPREFIX alone.
wineserver --persistent
trap 'wineserver --kill; rm -rf "$work"' EXIT
wineboot --init >/dev/null 2>&1
WINEDLLOVERRIDES+=';vcruntime140,zlib1=n'

make -s dist-windows build/tests/core/test_readme >/dev/null
unzip -q dxcyaml-*-windows-x64.zip -d "$work"
rm dxcyaml-*-windows-x64.zip
mv "$work"/dxcyaml-* "$work/an unpacked zip"
zip="$work/an unpacked zip"
tests/cross/check.sh wine "$zip/bin" .exe

mkdir "$work/commands"
for program in "$zip"/bin/*.exe; do
    printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$program" >"$work/commands/$(basename "$program" .exe)"
done
chmod +x "$work"/commands/*
DXCY_BIN=$work/commands CK_DEFAULT_TIMEOUT=120 CK_TIMEOUT_MULTIPLIER=4 \
    tests/run.sh build/tests/core/test_readme
"$work/commands/yaml2dxc" --schema | cmp - "$zip/dxcyaml.schema.json"
grep -q 'href="yaml2dxc.1.html"' "$zip/manual/dxcyaml.5.html"
[ -z "$(find "$zip" -type f -empty)" ]

tests/install/example.sh man/dxcyaml.3 1 >"$work/example.c"
$host-gcc -I"$zip/include" "$work/example.c" -L"$zip/lib" -ldxcyaml -o "$zip/bin/example.exe"
wine "$zip/bin/example.exe" | grep RTS0 >/dev/null
echo "The README's and the manual's examples run from the zip."

CFLAGS="" cmake -S tests/install/consumer -B "$work/cmake" -DDXCYAML_SOURCES="$PWD" \
    -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$host-gcc \
    -DCMAKE_PREFIX_PATH="$build/libraries/Library;/usr/$host" >/dev/null
cmake --build "$work/cmake" -j "$(nproc)" >/dev/null
cp "$work"/cmake/dxcyaml/*.{dll,exe} "$zip"/bin/{yaml,zlib1,vcruntime140}.dll "$work/cmake"
wine "$work/cmake/consumer.exe" | grep 'built 48 bytes' >/dev/null
wine "$work/cmake/yaml2dxc.exe" tests/yaml/minimal.yaml | cmp - tests/bin/minimal.dxbc
echo "A CMake project that was built with MinGW runs."

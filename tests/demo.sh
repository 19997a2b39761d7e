#!/bin/sh
# A first look at the programs: `make demo`.
set -eu

bin=${DXCY_BIN:-build}
shader=tests/bin/dxc/pixel-ps_6_0.dxbc
signature=tests/yaml/minimal.yaml
out=$bin/demo
mkdir -p "$out"

heading() {
    printf '\n== %s\n' "$1"
}

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

heading "Dump a pixel shader that DXC compiled"
show "$bin/dxc2yaml" -d "$shader" -o "$out/pixel.yaml"
show head -n 24 "$out/pixel.yaml"

heading "Print the start of its code"
show "$bin/dxc2yaml" --listing "$shader" -o "$out/pixel.ll"
show grep -A 4 '^define' "$out/pixel.ll"

heading "Build a root signature that was written by hand"
show cat "$signature"
show "$bin/yaml2dxc" "$signature" -o "$out/signature.dxbc"
show "$bin/dxcrootsig" --to hlsl "$out/signature.dxbc"

heading "Build the shader again from its dump"
show "$bin/yaml2dxc" "$out/pixel.yaml" -o "$out/pixel.dxbc"
show cmp "$shader" "$out/pixel.dxbc"
echo "All $(($(wc -c <"$shader"))) bytes are identical. The files are in $out/."

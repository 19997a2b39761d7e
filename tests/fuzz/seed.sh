#!/bin/bash
# seed.sh FOLDER RECORDER...: fills FOLDER with seeds for each fuzzer, from the tests alone.
set -euo pipefail

bin=${DXCY_BIN:-build}
seeds=$1
rm -rf "$seeds"
mkdir -p "$seeds"/{container,yaml,hlsl,metadata,wrapper,bitcode,ir,sm4,d3d9}
trap '[ $? = 0 ] || rm -rf "$seeds"' EXIT

DXCY_SEEDS=$(realpath "$seeds") tests/run.sh "${@:2}" >"$seeds/log" ||
    echo "Some tests failed, so there may be fewer seeds; see $seeds/log."

for file in tests/bin/*.dxbc tests/bin/*/*.dxbc tests/ir/*.dxbc; do
    name=$(basename "$file" .dxbc)
    # A part by itself is a small seed, and small seeds run fast.
    for part in $("$bin/dxc2yaml" "$file" | sed -n 's/^  - Name: *\([A-Za-z0-9]*\).*/\1/p'); do
        "$bin/dxc2yaml" --part "$part" "$file" | tee "$seeds/yaml/$name-$part" |
            "$bin/yaml2dxc" -o "$seeds/container/$name-$part" || true
    done
    # Not every file has DXIL code or a root signature.
    "$bin/dxc2yaml" --bitcode "$file" -o "$seeds/bitcode/$name" || true
    "$bin/dxc2yaml" --listing "$file" -o "$seeds/ir/$name" || true
    for form in hlsl metadata; do
        "$bin/dxcrootsig" --to $form "$file" -o "$seeds/$form/$name" || true
    done
done 2>>"$seeds/log"
cp -R "$seeds/yaml" "$seeds/blocks"
cp tests/ir/*.ll "$seeds/ir"
cp -R "$seeds/ir" "$seeds/shader"
cp tests/wrapped/* "$seeds/wrapper"
cp -R "$seeds/ir" "$seeds/validator"
for file in "$seeds"/bitcode/*; do
    cp "$file" "$seeds/validator/$(basename "$file").bc"
done

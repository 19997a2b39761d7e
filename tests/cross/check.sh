#!/bin/bash
# check.sh EMULATOR FOLDER [SUFFIX]: programs built for another system agree with the native ones.
# CORPUS may name a folder of more containers.
set -uo pipefail

emulator=$1 foreign=$(realpath "$2") suffix=${3-}
native=$(realpath "${DXCY_BIN:-build}")
corpus=${CORPUS:+$(realpath "$CORPUS")}
top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
cp -R "$top/tests/bin" "$top/tests/yaml" "$top/tests/wrapped" "$top/tests/ir" .
shader=bin/dxc/pixel-ps_6_0.dxbc
passed=0 failed=0

run() {
    "$emulator" "$foreign/$1$suffix" "${@:2}"
}

try() {
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAIL  $*"
    fi
}

builds_fixture() {
    run yaml2dxc "$1" 2>/dev/null | cmp - "bin/$(basename "$1" .yaml).dxbc"
}

# Containers have bytes such as LF and Ctrl-Z, which a stream in text mode changes or stops at.
survives_standard_streams() {
    run dxc2yaml --salvage <"$1" >dump.yaml 2>/dev/null &&
        "$native/dxc2yaml" --salvage "$1" 2>/dev/null | cmp - dump.yaml &&
        run yaml2dxc <dump.yaml | cmp - "$1"
}

# Both builds give the same output, messages and exit status.
agrees() {
    { "$native/$1" "${@:2}"; echo "exit $?"; } >native.out 2>native.err
    { run "$@"; echo "exit $?"; } >foreign.out 2>foreign.err
    diff native.out foreign.out && diff native.err foreign.err
}

takes_non_ascii_names() {
    mkdir 'dossier é' && cp "$shader" 'dossier é/着色器 😀.dxbc' &&
        run dxc2yaml 'dossier é/着色器 😀.dxbc' -o 'шейдер.yaml' &&
        run yaml2dxc 'шейдер.yaml' -o 'dossier é/ü.dxbc' && cmp 'dossier é/ü.dxbc' "$shader"
}

replaces_an_output() {
    mkdir replaced && cp "$shader" replaced/out.dxbc &&
        run yaml2dxc yaml/minimal.yaml -o replaced/out.dxbc &&
        cmp replaced/out.dxbc bin/minimal.dxbc && [ "$(ls -A replaced)" = out.dxbc ]
}

keeps_an_output_on_failure() {
    mkdir kept && cp "$shader" kept/out.dxbc &&
        ! run yaml2dxc yaml/mistakes/odd-hex.yaml -o kept/out.dxbc 2>/dev/null &&
        cmp kept/out.dxbc "$shader" && [ "$(ls -A kept)" = out.dxbc ]
}

takes_long_paths() {
    local folder
    folder=$(printf 'a-folder-with-a-long-name/%.0s' {1..12})
    mkdir -p "$folder" && run dxc2yaml "$shader" -o "${folder}in.yaml" &&
        run yaml2dxc "${folder}in.yaml" -o "${folder}out.dxbc" && cmp "${folder}out.dxbc" "$shader"
}

# As Windows PowerShell's > saves a dump.
reads_utf16_with_crlf() {
    "$native/dxc2yaml" "$shader" | sed 's/$/\r/' | iconv -f UTF-8 -t UTF-16 | run yaml2dxc |
        cmp - "$shader"
}

# The text of -d assembles to the same bytes.
assembles_again() {
    "$native/dxc2yaml" -d --salvage "$1" 2>/dev/null | run yaml2dxc | cmp - "$1"
}

edits_in_place() {
    mkdir edited && cp bin/dxc/pixel-private.dxbc edited/a && cp edited/a edited/é &&
        ! run dxcedit --strip private -i edited/a edited/absent edited/é 2>/dev/null &&
        cmp edited/a "$shader" && cmp edited/é "$shader" && [ "$(find edited -type f | wc -l)" = 2 ]
}

edits_a_header_in_place() {
    cp wrapped/dxc-header.inc native.h && cp native.h foreign.h &&
        "$native/dxcedit" --add PRIV=signature.hlsl -i native.h &&
        run dxcedit --add PRIV=signature.hlsl -i foreign.h && cmp native.h foreign.h &&
        ! cmp -s foreign.h wrapped/dxc-header.inc
}

# The second run finds the files there already.
saves_sources() {
    "$native/dxc2yaml" --sources native/sources bin/dxc/pixel-debug.dxbc wrapped/slim.pdb >/dev/null &&
        run dxc2yaml --sources foreign/sources bin/dxc/pixel-debug.dxbc wrapped/slim.pdb >/dev/null &&
        diff -r native foreign &&
        ! run dxc2yaml --sources foreign/sources/slim.pdb wrapped/slim.pdb 2>again.err &&
        grep -q 'exists already' again.err
}

keeps_an_input_from_a_report() {
    cp "$shader" input.dxbc && ! run dxclint input.dxbc -o ./input.dxbc 2>/dev/null &&
        cmp input.dxbc "$shader"
}

# The dumps are larger than a pipe's buffer, so the program is still writing when head ends.
is_silent_at_a_closed_pipe() {
    run dxc2yaml bin/dxc/*.dxbc 2>pipe.err | head -c 1 >/dev/null
    [ ! -s pipe.err ]
}

# A program that changed it could not restore it reliably, since a pipeline shares one console.
leaves_the_code_page_alone() {
    ! grep -q SetConsoleOutputCP "$foreign"/{dxc*,yaml2dxc}.exe
}

# Windows' shells leave wildcards to the program.
expands_wildcards() {
    run dxc2yaml 'bin\dxc\hull-*.dxbc' | tr '\134' / | cmp - <("$native/dxc2yaml" bin/dxc/hull-*.dxbc)
}

writes_to_nul() {
    mkdir nul && (cd nul && run yaml2dxc '..\yaml\minimal.yaml' -o NUL) && [ -z "$(ls -A nul)" ]
}

# --verify builds each dump again. A Windows command line holds only so many names.
round_trips() {
    ln -s "$1" corpus && find corpus/ -name '*.dxbc' -print0 >names &&
        xargs -0 -n 200 "$emulator" "$foreign/dxc2yaml$suffix" --verify <names 2>/dev/null |
        cmp - <(xargs -0 -n 200 "$native/dxc2yaml" <names 2>/dev/null) &&
        echo "All $(tr -cd '\0' <names | wc -c) containers in $1 came back identical."
}

for file in yaml/*.yaml; do
    try builds_fixture "$file"
done
for file in bin/*.dxbc bin/*/*.dxbc; do
    try survives_standard_streams "$file"
    try assembles_again "$file"
done
for file in ir/*.ll; do
    try agrees yaml2dxc --ir "$file"
done
for file in yaml/mistakes/*.yaml; do
    try agrees yaml2dxc "$file"
done
try takes_non_ascii_names
try replaces_an_output
try keeps_an_output_on_failure
try takes_long_paths
try reads_utf16_with_crlf
try edits_in_place
try saves_sources
try keeps_an_input_from_a_report
try is_silent_at_a_closed_pipe
if [ "$suffix" = .exe ]; then
    try expands_wildcards
    try writes_to_nul
    try leaves_the_code_page_alone
fi

echo 'CBV(b0), StaticSampler(s0, mipLODBias = 0.1f, minLOD = 1e-7)' >signature.hlsl
od -An -v -td4 --endian=little "$shader" | sed 's/[0-9]\+/&,/g' >words.c
cat signature.hlsl "$shader" bin/minimal.dxbc >bundle.bin
try agrees dxc2yaml --json --layout bin/dxc/*.dxbc
try agrees dxc2yaml -d bin/*.dxbc bin/*/*.dxbc
try agrees dxc2yaml --listing bin/*/*.dxbc
try agrees dxc2yaml --reflect bin/*.dxbc bin/*/*.dxbc
try agrees dxc2yaml --scan wrapped/* words.c bundle.bin
try agrees dxcedit --strip debug,reflection --add PRIV=signature.hlsl bin/dxc/pixel-debug.dxbc
try agrees dxclint wrapped
try agrees dxcdiff wrapped/dxc-header.inc words.c
try agrees dxc2yaml --llvm "$shader" bin/samplers-1.2.dxbc
try agrees yaml2dxc --schema
try agrees dxcrootsig --to metadata signature.hlsl
try agrees dxcrootsig --to hlsl bin/samplers-1.2.dxbc
try agrees dxclint bin/*.dxbc bin/dxc/*.dxbc
try agrees dxclint --root-signature signature.hlsl "$shader"
try agrees dxcdiff "$shader" bin/dxc/vertex-vs_6_0.dxbc
try agrees dxcdiff bin/dxc 'dossier é'

# Validation, edits that carry through, wrappers, reviews and pipelines.
vertex=bin/dxc/vertex-stripped.dxbc
"$native/dxc2yaml" -d "$vertex" | sed 's/float %11, %6/float %11, %19/' >invalid.yaml
"$native/dxc2yaml" --listing bin/dxc/raytracing-lib_6_3.dxbc >library.ll
"$native/dxc2yaml" "$shader" >pixel.yaml
"$native/yaml2dxc" --c-array g_pixel --words pixel.yaml >pixel.h
try agrees yaml2dxc invalid.yaml
try agrees yaml2dxc --no-validate invalid.yaml
try agrees dxclint --json invalid.yaml bin/fxc-code.dxbc
try agrees yaml2dxc --ir library.ll
try agrees dxcedit --rebind t2=t7 "$vertex"
try agrees dxcedit --rebind t0=t7 bin/fxc-code.dxbc
try agrees yaml2dxc --c-array g_pixel --words pixel.yaml
try agrees yaml2dxc pixel.yaml --into wrapped/dxc-header.inc
try agrees yaml2dxc --no-validate invalid.yaml --into pixel.h
try edits_a_header_in_place
try agrees dxc2yaml --textconv pixel.h
try agrees dxcdiff --markdown "$vertex" bin/dxc/vertex-vs_6_0.dxbc
try agrees dxcdiff --stat bin/dxc bin/edits
try agrees dxclint --pipeline "$vertex" "$shader"
try agrees dxcrootsig --generate "$vertex" "$shader" --to hlsl
[ -z "$corpus" ] || try round_trips "$corpus"

echo "$passed passed, $failed failed"
[ "$failed" = 0 ]

#!/bin/sh
# example.sh PAGE N: prints example N of dxcyaml(3), counted from 1.
set -eu

sed -n '/^\.Sh EXAMPLES$/,$p' "$1" |
    awk -v wanted="$2" '/^\.Ed/ { inside = 0 } inside; /^\.Bd/ { inside = ++seen == wanted }' |
    sed 's/\\e/\\/g'

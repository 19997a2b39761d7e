#!/bin/sh
# Runs the Check programs that it is given, one for each processor at a time, and adds up their counts.
set -u

# shellcheck disable=SC2016 # The inner shell expands these.
printf '%s\n' "$@" | CK_VERBOSITY=normal xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} \
    sh -c '"$1" >"$1.log" 2>&1; echo "Exit status: $?" >>"$1.log"' - {}

passed=0 failed=0
for program in "$@"; do
    status=$(sed -n '$s/.*Exit status: //p' "$program.log")
    read -r checks failures errors <<END
$(sed -n 's/^[0-9]*%: Checks: \([0-9]*\), Failures: \([0-9]*\), Errors: /\1 \2 /p' "$program.log")
END
    bad=$((${failures:-0} + ${errors:-0}))
    good=$((${checks:-0} - bad))
    # A program may also die outside its tests, or leak at its exit.
    if [ "$bad" = 0 ] && { [ "$status" != 0 ] || [ -z "$checks" ]; }; then
        bad=1
    fi
    if [ "$bad" = 0 ]; then
        printf 'ok    %-36s %4d\n' "${program##*/tests/}" "$good"
    else
        printf 'FAIL  %s\n' "${program##*/tests/}"
        cat "$program.log"
    fi
    passed=$((passed + good)) failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" != 0 ]

#!/bin/bash
# Installs from the tarball, removes the sources, and uses what was installed.
set -euo pipefail

top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/a prefix"
programs=(dxc2yaml yaml2dxc dxcdiff dxcedit dxclint dxcrootsig)
version=$(sed -n 's/.*define DXCY_VERSION "\(.*\)"/\1/p' include/dxcyaml.h)

fail() {
    echo "$0: $*" >&2
    exit 1
}

files_in() {
    (cd "$1" && find . ! -type d | sort)
}

get_sources() {
    make -s dist
    mv "dxcyaml-$version.tar.gz" "$work"
    tar -xzf "$work/dxcyaml-$version.tar.gz" -C "$work"
    mv "$work/dxcyaml-$version" "$work/sources"
}

# With a distribution's flags, each of which leaves a mark that can be looked for.
make_in_sources() {
    make -s -j"$(nproc)" -C "$work/sources" PREFIX="$prefix" CPPFLAGS=-D_FORTIFY_SOURCE=2 \
        CFLAGS='-O2 -flto=auto -fstack-protector-all' LDFLAGS=-Wl,-z,now "$@" >/dev/null
}

check_flags_were_used() {
    for file in "$prefix/bin/dxc2yaml" "$prefix/lib/libdxcyaml.so"; do
        readelf -W --dynamic --dyn-syms "$file" >"$work/elf"
        for mark in printf_chk __stack_chk_fail BIND_NOW; do
            grep -q "$mark" "$work/elf" || fail "no $mark in $file"
        done
    done
}

check_staging() {
    make_in_sources install DESTDIR="$work/stage"
    diff -r "$work/stage$prefix" "$prefix"
    make_in_sources uninstall DESTDIR="$work/stage"
    [ -z "$(files_in "$work/stage")" ] || fail "uninstall left $(files_in "$work/stage")"
}

check_files() {
    for name in "${programs[@]}"; do
        "$name" --version | grep -F "$version" >/dev/null
        mandoc "$prefix/share/man/man1/$name.1" >/dev/null
        bash -c "source '$prefix/share/bash-completion/completions/$name' && complete -p $name" \
            >/dev/null
    done
    mandoc "$prefix"/share/man/man{3/dxcyaml.3,5/dxcyaml.5} >/dev/null
    yaml2dxc --schema | cmp - "$prefix/share/dxcyaml/dxcyaml.schema.json"
    [ -z "$(find "$prefix" ! -perm -o=r)" ] || fail "some files are not for everyone to read"
}

check_exports() {
    sed -n 's/^DXCY_API .*\(dxcy_[a-z_]*\)(.*/\1/p' "$prefix/include/dxcyaml.h" | sort >declared
    nm -j --defined-only --dynamic "$prefix/lib/libdxcyaml.so" | sort | diff declared -
    nm -j --defined-only --extern-only "$prefix/lib/libdxcyaml.a" | sort | diff declared -
}

check_main_job() {
    dxc2yaml "$top/tests/bin/dxc/pixel-ps_6_0.dxbc" | yaml2dxc -o shader.dxbc
    cmp shader.dxbc "$top/tests/bin/dxc/pixel-ps_6_0.dxbc"
    yaml2dxc "$top/tests/yaml/minimal.yaml" | cmp - "$top/tests/bin/minimal.dxbc"
}

# build_example PKG_CONFIG_OPTIONS COMPILER...
build_example() {
    # pkg-config escapes spaces as a shell reads them, which xargs undoes.
    pkg-config "$1" --cflags --libs dxcyaml | xargs "${@:2}" -Wall -Wextra -Werror -o example
    ./example | grep RTS0 >/dev/null
}

check_example() {
    "$top/tests/install/example.sh" "$prefix/share/man/man3/dxcyaml.3" 1 | tee example.c >example.cpp
    LD_LIBRARY_PATH=$prefix/lib build_example --shared cc -std=c99 -pedantic example.c
    LD_LIBRARY_PATH=$prefix/lib build_example --shared c++ -std=c++11 -pedantic example.cpp
    build_example --static cc -static example.c
}

# Debian's modules are for Debian's Python, which may not be the first on the PATH.
check_python_example() {
    "$top/tests/install/example.sh" "$prefix/share/man/man3/dxcyaml.3" 2 >example.py
    mypy --strict example.py >/dev/null
    LD_LIBRARY_PATH=$prefix/lib /usr/bin/python3 example.py "$top/tests/bin/dxc/pixel-ps_6_0.dxbc" |
        diff - <(echo "SFI0 ISG1 OSG1 PSV0 RTS0 STAT HASH DXIL")
    ! LD_LIBRARY_PATH=$prefix/lib /usr/bin/python3 example.py example.py 2>refusal || fail "no refusal"
    grep -q 'example.py: error: not a container' refusal
}

get_sources
(umask 077 && make_in_sources install)
check_flags_were_used
check_staging
rm -rf "$work/sources"

cd "$work"
export PATH=$prefix/bin:$PATH PKG_CONFIG_PATH=$prefix/lib/pkgconfig
check_files
check_exports
check_main_job
check_example
check_python_example

# Uninstalling needs no build.
(cd "$top" && get_sources)
make_in_sources uninstall
[ -z "$(files_in "$prefix")" ] || fail "uninstall left $(files_in "$prefix")"
echo "installed from the tarball, used, and uninstalled"

# shellcheck shell=bash
# What the scripts share: the packages, and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # Used by the scripts that source this file.
build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins libqt6sql6-sqlite libgl-dev libtomlplusplus-dev fonts-crosextra-caladea fonts-crosextra-carlito
    fonts-dejavu-core qt6-translations-l10n zlib1g-dev libzstd-dev libdeflate-dev pkg-config libcurl4-openssl-dev
    qtkeychain-qt6-dev libcpp-httplib-dev libqrcodegencpp-dev libzip-dev)
# shellcheck disable=SC2034
test_packages=(libbenchmark-dev libboost-graph-dev libsqlite3-dev)

# Paths are hashed from the root, so that a compiler cache serves every checkout. It refuses precompiled headers unless
# it may overlook these.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_ctime,include_file_mtime

# Installs those of the Debian packages that are missing. Elsewhere, and without the right to, it lists them.
need_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. You need your system's equivalents of: $*" >&2
        return
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >&2 </dev/null
}

need_node() {
    command -v npm >/dev/null || need_packages nodejs npm
}

# The order pad's browser driver, formatter, linter and type checker, in tests/order_pad.
need_node_modules() {
    need_node
    local folder=$root/tests/order_pad
    if [[ ! $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]]; then
        npm ci --prefix "$folder" --no-audit --no-fund --ignore-scripts >&2
    fi
}

# What the tests start: PDF tools, browsers, a display, a reader of QR codes and the mail servers.
need_test_tools() {
    need_packages poppler-utils chromium webkit2gtk-driver xvfb xauth zbar-tools librsvg2-bin
    need_node_modules
    "$root/scripts/mail-servers" install
}

project_version() {
    sed -n 's/^project(.* VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt"
}

# build TARGET [CMAKE_OPTION]... Says nothing if there is nothing to do, and never writes to standard output.
build() {
    local target=$1 log
    shift
    [[ -z ${BIGGAME_WERROR:-} ]] || set -- "$@" -DBIGGAME_WERROR="$BIGGAME_WERROR"
    if [[ ! -f $root/build/build.ninja || $# -gt 0 ]]; then
        ! command -v ccache >/dev/null || set -- "$@" -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
        log=$(cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_BUILD_TYPE=Release "$@" 2>&1) || {
            echo "$log" >&2
            echo "If this system's libraries are too old, \"scripts/conda run\" builds with conda-forge's." >&2
            exit 1
        }
    fi
    if [[ ! -x $root/build/biggame ]]; then
        echo "Building. The first time takes a few minutes." >&2
    fi
    cmake --build "$root/build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" 2>&1 </dev/null |
        { grep -v -e 'no work to do' -e 'Re-checking globbed' || true; } >&2
}

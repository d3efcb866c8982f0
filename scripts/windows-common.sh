# shellcheck shell=bash
# What the scripts for Windows share: where the libraries are kept, and how CMake is told of them.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

windows_cache=${BIGGAME_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/biggame/windows}
windows_build=$root/build/windows
export BIGGAME_WINDOWS_PREFIX=$windows_cache/prefix

need_cross_compiler() {
    need_packages "${build_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make tcl
    BIGGAME_HOST_CMAKE_DIR=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)/cmake
    export BIGGAME_HOST_CMAKE_DIR
}

# configure_for_windows SOURCE BUILD [CMAKE_OPTION]...
configure_for_windows() {
    cmake -S "$1" -B "$2" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_TOOLCHAIN_FILE="$root/data/install/windows/toolchain.cmake" "${@:3}"
}

# build_for_windows TARGET...
build_for_windows() {
    "$root/scripts/windows-libraries"
    need_cross_compiler
    configure_for_windows "$root" "$windows_build" -DBIGGAME_TESTS=ON -DBIGGAME_WERROR="${BIGGAME_WERROR:-OFF}" \
        --log-level=WARNING >&2
    cmake --build "$windows_build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" >&2
}

# add_libraries_of FOLDER FILE... Copies in the DLLs that those files need, and what they need in turn. One that is not
# found is taken for Windows' own, which scripts/check-windows puts to the test.
add_libraries_of() {
    local folder=$1 name place
    for name in $(x86_64-w64-mingw32-objdump -p "${@:2}" | sed -n 's/^\tDLL Name: //p' | sort -u); do
        for place in "$BIGGAME_WINDOWS_PREFIX/bin" /usr/lib/gcc/x86_64-w64-mingw32/*-posix /usr/x86_64-w64-mingw32/lib; do
            if [[ $place/$name -nt $folder/$name ]]; then
                cp "$place/$name" "$folder"
                add_libraries_of "$folder" "$folder/$name"
            fi
        done
    done
}

add_fonts() {
    install -D -m 644 -t "$1/fonts" /usr/share/fonts/truetype/crosextra/{Caladea,Carlito}-*.ttf \
        /usr/share/fonts/truetype/dejavu/DejaVu{Sans,Sans-Bold,SansMono,SansMono-Bold,Serif,Serif-Bold}.ttf
}

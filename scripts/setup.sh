# shellcheck shell=sh disable=SC2034
# What the set-up scripts share: the Debian and Ubuntu packages, and the build.
# Source it from the repository's root.

BUILD_PACKAGES="build-essential cmake ninja-build pkg-config
    libxml2-dev libpng-dev zlib1g-dev libjpeg-dev libopenexr-dev libjson-c-dev libutf8proc-dev
    libsdl2-dev libsdl2-ttf-dev libfontconfig-dev fonts-dejavu-core flam3-palette"

TEST_PACKAGES="libcmocka-dev python3 python3-numpy python3-pil
    flam3-utils ffmpeg xvfb xdotool parallel locales
    file zsh groff-base desktop-file-utils abigail-tools"

LINT_PACKAGES="git clang-format clang-tidy flake8 mypy shellcheck"

# install_missing "PACKAGE..."
install_missing() {
    if ! command -v apt-get >/dev/null; then
        printf 'There is no apt-get here. Install your equivalents of:\n    %s\n' "$1" >&2
        return
    fi
    missing=
    for package in $1; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -qx installed || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        as_root=sudo
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install$missing" >&2
            exit 1
        fi
    fi
    echo "Installing:$missing"
    # One unreachable repository fails the update, though the others may serve.
    $as_root apt-get update -qq || true
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
}

# build [CMAKE_OPTION...]: CMake takes CUDA if it finds the toolkit, and make if Ninja is missing.
build() {
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR="${CMAKE_GENERATOR:-Ninja}"
    fi
    cmake -S . -B build "$@"
    cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

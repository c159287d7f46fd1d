# shellcheck shell=bash
# Sourced by `play` and `test`: what Teahouse needs from the system, and how to get it.

# To build, and to open a window. Mesa is also the fallback for a machine with no graphics card.
# shellcheck disable=SC2034
PLAY_PACKAGES=(
    build-essential pkg-config libasound2-dev libudev-dev libwayland-dev
    libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
)
# The real-window tests play on a virtual screen: under a window manager, with other keyboard
# layouts, with an input method and on Wayland. The fonts stand for those of a usual desktop.
# The room is tested behind a proxy and between network namespaces, and its QR code is read back.
# shellcheck disable=SC2034
TEST_PACKAGES=(
    xvfb xdotool x11-apps x11-utils x11-xkb-utils xclip procps openbox weston
    dbus fcitx5 fcitx5-modules fcitx5-pinyin fonts-noto-cjk fonts-noto-color-emoji
    caddy curl iproute2 zbar-tools
)

# Installs those of the named Debian packages that are missing. Elsewhere it names them.
install_packages() {
    if [[ $(uname -s) != Linux ]]; then
        return
    fi
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "Teahouse needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing the missing system packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        root=(sudo)
    fi
    "${root[@]}" apt-get update
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

require_cargo() {
    if ! command -v cargo >/dev/null && [[ -x $HOME/.cargo/bin/cargo ]]; then
        PATH=$HOME/.cargo/bin:$PATH
    fi
    if ! command -v cargo >/dev/null; then
        echo "Teahouse needs Rust 1.95 or later. Install it with rustup (https://rustup.rs)." >&2
        exit 1
    fi
}

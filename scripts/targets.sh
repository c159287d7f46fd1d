# shellcheck shell=bash
# Sourced by the scripts that build for another target: the compiler and the tools that they need.

# Outside the clone, so that they are made once on a machine.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/teahouse/tools

# Makes `cargo` able to build for a target. It asks rustup, and where that has no downloads,
# conda-forge for a compiler with the named package.
require_target() {
    local target=$1 package=$2 version=1.96.0
    require_cargo
    if [[ -d $(rustc --print target-libdir --target "$target") ]]; then
        return
    fi
    if [[ ! -e $TOOLS/rust/has-$package ]]; then
        if command -v rustup >/dev/null && rustup target add "$target"; then
            return
        fi
        if ! command -v micromamba >/dev/null; then
            echo "This needs Rust's target $target. Add it with rustup (https://rustup.rs)." >&2
            exit 1
        fi
        local verb=create
        [[ -d $TOOLS/rust ]] && verb=install
        micromamba "$verb" -q -y -p "$TOOLS/rust" -c conda-forge "rust=$version" "$package=$version"
        touch "$TOOLS/rust/has-$package"
    fi
    PATH=$TOOLS/rust/bin:$PATH
    # That compiler would look for conda's linker, which does not know the system's libraries.
    local host
    host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
    export "CARGO_TARGET_${host}_LINKER=/usr/bin/cc"
    # Two compilers in one folder would keep rebuilding each other's work.
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/conda
}

require_wasm() {
    require_target wasm32-unknown-unknown rust-std-wasm32-unknown-unknown
    # WebAssembly cannot ask for vector instructions as it runs, so they are chosen here.
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128"
}

# It has to be the version that the program was compiled with.
require_wasm_bindgen() {
    local version
    version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
    PATH=$TOOLS/wasm-bindgen-$version/bin:$PATH
    if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
        CARGO_PROFILE_DEV_OPT_LEVEL=1 CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
            cargo install --debug --root "$TOOLS/wasm-bindgen-$version" \
            --bin wasm-bindgen "wasm-bindgen-cli@$version"
    fi
}

# Puts Binaryen's `wasm-opt` on the path, or fails. Debian 12's cannot sort functions by name.
find_wasm_opt() {
    local version=121 found
    PATH=$TOOLS/binaryen-$version/bin:$PATH
    found=$(wasm-opt --version 2>/dev/null | cut -d' ' -f3)
    ((${found:-0} >= version)) || {
        command -v micromamba >/dev/null &&
            micromamba create -q -y -p "$TOOLS/binaryen-$version" -c conda-forge "binaryen=$version"
    }
}

# The program as a browser has it. The page plays the sounds, so it has no `audio`.
# shellcheck disable=SC2034
WEB_BUILD=(
    --locked --target wasm32-unknown-unknown -p teahouse --no-default-features
    --features "puzzle,tetris,junqi,siguo,online,gamepad"
)

name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the programs run with an older C library.
          - { os: ubuntu-22.04, name: linux-x86_64, suffix: "" }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
          - { os: macos-latest, name: macos-arm64, suffix: "" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    env:
      # Without this, the Windows programs need the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      NAME: ${{ matrix.name }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: source scripts/packages.sh && install_packages "${PLAY_PACKAGES[@]}"
      - run: cargo build --locked --release --bins
      - name: Collect the programs and their licences
        run: |
          mkdir dist
          for program in teahouse teahouse-cli; do
            "target/release/$program$SUFFIX" --version
            cp "target/release/$program$SUFFIX" "dist/$program-$NAME$SUFFIX"
          done
          cp LICENSE-* assets/fonts/LICENSE-* dist
          # egui's fonts are in the program too.
          manifest=$(cargo metadata --locked --format-version 1 |
            jq -j '.packages[] | select(.name == "epaint_default_fonts").manifest_path')
          cat "${manifest%Cargo.toml}fonts/"*.txt > dist/LICENSE-egui-fonts.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

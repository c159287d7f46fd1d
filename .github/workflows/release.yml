name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      pages:
        description: Publish the site to GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/web --out site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v5
        if: inputs.pages
        with:
          path: site

  build:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, system: linux, name: linux-x86_64 }
          - { os: windows-2025, system: windows, name: windows-x86_64 }
          - { os: macos-15, system: macos, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    env:
      # Without this, the Windows programs need the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      NAME: teahouse-${{ matrix.name }}
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: source scripts/packages.sh && install_packages "${PLAY_PACKAGES[@]}"
      - run: cargo build --locked --release --bins
      - run: target/release/teahouse --version && target/release/teahouse-cli --version
      - run: scripts/bundle "$SYSTEM" target/release site "$NAME"
      - name: Pack it
        run: |
          mkdir dist
          if [[ $SYSTEM == windows ]]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
          if [[ $SYSTEM == linux ]]; then tar czf dist/teahouse-site.tar.gz site; fi
      - uses: actions/upload-artifact@v7
        with:
          name: teahouse-${{ matrix.name }}
          path: dist

  pages:
    if: inputs.pages
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deploy

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: teahouse-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

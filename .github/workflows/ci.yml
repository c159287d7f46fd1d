name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v6
        with:
          # scripts/semver compares with the released commit.
          fetch-depth: 0
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/teahouse/cargo-semver-checks-*
            ~/.cache/teahouse/tools
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/semver', 'Cargo.lock') }}
      - run: .ci/run

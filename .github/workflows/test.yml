name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  INSTA_UPDATE: "no"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: sudo .ci/need strace:strace
      - run: cargo test --locked
      - if: runner.os == 'Linux'
        run: cargo test --locked --test binary odd_disks -- --ignored

  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      # Each release of clippy has new lints, so this one is chosen.
      - uses: dtolnay/rust-toolchain@1.96.0
        with:
          components: clippy, rustfmt
          targets: x86_64-pc-windows-msvc, aarch64-apple-darwin
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: .ci/other-systems

  browser:
    runs-on: ubuntu-24.04
    # Debian has all three browsers as plain packages, where Ubuntu has snaps.
    container:
      image: rust:1.96.0-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup component add clippy
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/pegboard
      - run: cargo build --locked
      - run: .ci/browser

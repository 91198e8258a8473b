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
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: sudo .ci/need strace:strace
      - run: cargo test --locked

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.96.0
        with:
          targets: wasm32-unknown-unknown
      - run: web/build

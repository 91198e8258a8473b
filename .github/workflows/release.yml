# A tag such as v0.4.0 publishes the programs and the browser app. See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  site:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v6
      - run: .ci/check-tag "$GITHUB_REF_NAME"
      - id: pages
        uses: actions/configure-pages@v6
      # The app's size and speed rest on flags of this compiler.
      - uses: dtolnay/rust-toolchain@1.96.0
        with:
          targets: wasm32-unknown-unknown
      - run: web/build target/site
        env:
          PEGBOARD_SITE: ${{ steps.pages.outputs.base_url }}/
      # Pages takes one tar file, in an artifact of this name.
      - run: tar -cf target/artifact.tar -C target/site .
      - uses: actions/upload-artifact@v6
        with:
          name: github-pages
          path: target/artifact.tar

  program:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        # Each builds for itself, so that it can run what it has built. With musl inside, a program
        # runs on any Linux, however new the one that built it.
        include:
          - { system: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { system: windows-2025, target: x86_64-pc-windows-msvc }
          - { system: windows-11-arm, target: aarch64-pc-windows-msvc }
          - { system: macos-26-intel, target: x86_64-apple-darwin }
          - { system: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - run: .ci/package target/archives
        shell: bash
        env:
          PEGBOARD_TARGET: ${{ matrix.target }}
          PEGBOARD_BUILT_FOR_SITE: ${{ needs.site.outputs.address }}
      - uses: actions/upload-artifact@v6
        with:
          name: program-${{ matrix.system }}
          path: target/archives

  release:
    needs: [test, program]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: program-*
          merge-multiple: true
      # A tag that was made on GitHub's page has its release already.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish-site:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

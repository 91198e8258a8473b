# A tag such as v0.3.0 publishes the programs and the browser app. See docs/releasing.md.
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
      - uses: actions/checkout@v4
      - run: .ci/check-tag "$GITHUB_REF_NAME"
      - id: pages
        uses: actions/configure-pages@v5
      # The app's size and speed rest on flags of this compiler.
      - uses: dtolnay/rust-toolchain@1.96.0
        with:
          targets: wasm32-unknown-unknown
      - run: web/build target/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  program:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        # Each builds for itself, so that it can run what it has built. An older Linux makes a
        # program that more systems can run.
        system: [ubuntu-22.04, ubuntu-22.04-arm, windows-2025, windows-11-arm, macos-15-intel, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: .ci/package target/archives
        shell: bash
        env:
          PEGBOARD_BUILT_FOR_SITE: ${{ needs.site.outputs.address }}
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.system }}
          path: target/archives

  release:
    needs: [test, program]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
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
        uses: actions/deploy-pages@v4

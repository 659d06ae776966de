name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup component add rustfmt clippy
      - run: .ci/run
      - run: cargo xtask check-msrv

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, so that the programs ask for no newer C library than it has.
          - { name: linux, os: ubuntu-24.04, container: "rust:1.95-bookworm", task: dist }
          - { name: windows, os: windows-latest, task: dist }
          - { name: macos, os: macos-latest, task: dist }
          - { name: page, os: ubuntu-24.04, task: web }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo xtask ${{ matrix.task }}
      - uses: actions/upload-artifact@v6
        with:
          name: oanquan-${{ matrix.name }}
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: oanquan-*
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: test -f "oanquan_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Publish the page and the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(oanquan.html ./*.deb ./*.tar.gz ./*.zip)
          sha256sum "${files[@]}" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "${files[@]}" SHA256SUMS

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: oanquan-page
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5

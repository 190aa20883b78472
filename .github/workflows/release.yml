# Drafts a release, with an archive for Linux, Windows and macOS, when a tag such as v1.2.3 is pushed.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: ./run web --out site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site

  archive:
    needs: site
    strategy:
      matrix:
        include:
          # The oldest runner, so that the program starts on an older C library too.
          - { system: linux, runner: ubuntu-22.04, command: ./run package }
          - { system: windows, runner: ubuntu-latest, command: ./run package windows }
          - { system: macos, runner: macos-latest, command: ./run package }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - run: ${{ matrix.command }}
        env:
          FAIRGROUND_SITE: site
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: target/fairground-*

  type-check:
    strategy:
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: cargo check --locked --workspace --all-targets

  try-on-windows:
    needs: archive
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archive-windows
      - run: Expand-Archive fairground-*.zip .
      - run: '& (Resolve-Path fairground-*/fairground.com) prove luxor/first-steps'

  draft:
    needs: [type-check, try-on-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes 'See CHANGELOG.md.' fairground-*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

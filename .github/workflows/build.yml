# Tests every change on three systems, and builds the packages. A tag such as v2.0.0 also gets a
# release with the packages, and its page is published. docs/install.md says what must be set up.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none }
      - run: .ci/run

  test-windows:
    runs-on: windows-2022
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: vcpkg install sfml sdl2 nlohmann-json fmt cli11 utfcpp enet libzip miniupnpc doctest
      - uses: ilammy/msvc-dev-cmd@v1
      - run: CMAKE_TOOLCHAIN_FILE="$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" ./run test
        env:
          CMAKE_GENERATOR: Ninja
          CMAKE_BUILD_PARALLEL_LEVEL: 4
          CXX: cl

  test-macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: ./run test
      - run: cpack -G DragNDrop
        working-directory: build

  package:
    strategy:
      fail-fast: false
      matrix:
        kind: [linux, windows, web]
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none }
      - run: ./run package ${{ matrix.kind }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.kind }}
          path: dist/
          if-no-files-found: error

  # The packages are built on Debian, so here they meet the systems that they are for.
  try-package:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - { kind: linux, system: ubuntu-22.04, unpack: tar -xf, program: rally86 }
          - { kind: windows, system: windows-2022, unpack: unzip -q, program: rally86.com }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: ${{ matrix.kind }}
          path: dist
      - if: matrix.kind == 'linux'
        name: Install what a desktop has and a server lacks
        run: sudo apt-get update -qq && sudo apt-get install -y -qq libxcursor1 libxrandr2
      - run: ${{ matrix.unpack }} dist/rally86-*
      - name: Replay a pinned race
        run: |
          race=tests/data/revision-2/party-track-four
          mv rally86-* game
          game/${{ matrix.program }} replay $race.replay.json --trace | diff - $race.trace.txt

  release:
    if: github.ref_type == 'tag'
    needs: [test-linux, try-package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: "{linux,windows}"
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish-page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: web
          path: dist
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4

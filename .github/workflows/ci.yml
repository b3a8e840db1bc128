name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    container: node:26-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  # Each architecture generates the kernels, compiles them with its own compiler and tests them.
  native:
    name: native ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux-x64, runner: ubuntu-24.04, cc: gcc }
          - { target: linux-arm64, runner: ubuntu-24.04-arm, cc: gcc }
          - { target: darwin-arm64, runner: macos-15, cc: clang }
          - { target: darwin-x64, runner: macos-15-intel, cc: clang }
          - { target: win32-x64, runner: windows-2025, cc: gcc, msystem: ucrt64 }
          - { target: win32-arm64, runner: windows-11-arm, cc: clang, msystem: clangarm64 }
    env:
      CC: ${{ matrix.cc }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      # The addon uses pthreads and GNU C, so on Windows it needs a MinGW toolchain.
      - if: matrix.msystem
        id: msys2
        uses: msys2/setup-msys2@v2
        with:
          msystem: ${{ matrix.msystem }}
          pacboy: ${{ matrix.cc }}:p
      - if: matrix.msystem
        env:
          COMPILER_DIRECTORY: ${{ steps.msys2.outputs.msys2-location }}\${{ matrix.msystem }}\bin
        run: echo "$COMPILER_DIRECTORY" >>"$GITHUB_PATH"
      - run: npm test
      # Without a loadable addon the tests would pass on WebAssembly alone.
      - run: node packages/runtime/dist/cli.js info | grep -E '^scalar +runs'

  release:
    runs-on: ubuntu-24.04
    outputs:
      legs: ${{ steps.legs.outputs.json }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: npm run release
      - id: legs
        run: echo "json=$(node tools/platforms/src/workflow-matrix.ts)" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: gemmsmith-*.tgz

  leg:
    needs: release
    name: ${{ matrix.leg }}
    runs-on: ${{ matrix.runner }}
    # The apt packages are named as Debian has them.
    container: ${{ matrix.apt && 'node:26-bookworm' || '' }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.release.outputs.legs) }}
    env:
      LEG: ${{ matrix.leg }}
      APT: ${{ matrix.apt }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: matrix.apt
        run: apt-get update && xargs apt-get install --yes <<<"$APT"
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: npm run setup
      - run: npm run matrix -- "$LEG" --tarball gemmsmith-*.tgz

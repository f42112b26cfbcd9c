# Builds every package for a version tag, tries each where it is built, and drafts a release.
# Publishing to crates.io, PyPI and npm is left to a maintainer.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --target "$TARGET"
      - name: Build the program for the wheel's glibc, which is older than the runner's
        if: runner.os == 'Linux'
        run: |
          python -m pip install cargo-zigbuild
          cargo +stable zigbuild --release --locked --package ninefold-cli --target "$TARGET.2.17"
      - name: Build the program
        if: runner.os != 'Linux'
        env:
          # Or the program would not start on a Windows without the Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        run: cargo +stable build --release --locked --package ninefold-cli --target "$TARGET"
      - name: Check that the program holds its C runtime
        if: runner.os == 'Windows'
        run: test "$(grep --count --ignore-case 'vcruntime140\.dll' "target/$TARGET/release/ninefold.exe")" = 0
      - name: Archive it, with its manual, completions and licences
        run: scripts/archive "target/$TARGET/release" "ninefold-$TARGET"
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out release
          manylinux: "2014"
      - name: Check that both make the same puzzles
        run: |
          python -m pip install release/*.whl pytest
          python -m pytest python/tests/test_puzzles.py python/tests/test_batches.py
          wheel=$(python -c 'import ninefold; print(ninefold.generate(difficulty="hard", seed=5), end="")')
          test "$wheel" = "$("target/$TARGET/release/ninefold" generate --difficulty hard --seed 5)"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: release/*

  portable:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Build the npm package, the static app and the Python source package
        run: |
          rustup target add wasm32-unknown-unknown
          mkdir release
          npm pack ./js --pack-destination release
          cargo site
          tar -czf release/ninefold-app.tar.gz -C dist .
          pipx run maturin sdist --out release
      - uses: actions/upload-artifact@v7
        with:
          name: portable
          path: release/*

  draft:
    if: github.ref_type == 'tag'
    needs: [native, portable]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./* "$RUNNER_TEMP/SHA256SUMS"

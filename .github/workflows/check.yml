name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - run: cargo fmt --check
      - run: cargo clippy --all-targets --locked -- -D warnings
      - run: cargo test --locked

  build:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        include:
          - { name: linux, os: ubuntu-latest, targets: x86_64-unknown-linux-musl }
          - { name: raspberry-pi-64-bit, os: ubuntu-latest, targets: aarch64-unknown-linux-musl }
          - { name: raspberry-pi-32-bit, os: ubuntu-latest, targets: arm-unknown-linux-musleabihf }
          - { name: windows, os: windows-latest, targets: x86_64-pc-windows-msvc }
          - { name: macos, os: macos-latest, targets: aarch64-apple-darwin x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: funfair-${{ github.ref_name }}-${{ matrix.name }}
      TARGETS: ${{ matrix.targets }}
      # A static runtime, so that the exe needs no vcruntime140.dll. The musl builds are static anyway.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      # Nothing in the Linux build is C, so Rust's own linker can cross-link it.
      CARGO_TARGET_AARCH64_UNKNOWN_LINUX_MUSL_LINKER: rust-lld
      CARGO_TARGET_ARM_UNKNOWN_LINUX_MUSLEABIHF_LINKER: rust-lld
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - name: Build
        run: |
          for target in $TARGETS; do
            rustup target add "$target"
            cargo build --release --locked --target "$target"
          done
      - name: Pack, with the licences
        run: |
          mkdir "$NAME" download
          cp -R LICENSE README.md docs "$NAME"
          mkdir "$NAME/assets" && cp -R assets/pictures "$NAME/assets"
          read -ra targets <<< "$TARGETS"
          python .ci/notices.py "${targets[@]}" > "$NAME/NOTICES.txt"
          case "$RUNNER_OS" in
            Windows) cp target/*/release/funfair.exe "$NAME" && 7z a "download/$NAME.zip" "$NAME" && exit ;;
            macOS) lipo -create -output "$NAME/funfair" target/*/release/funfair ;;
            Linux) cp target/*/release/funfair "$NAME" ;;
          esac
          tar -czf "download/$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: download/*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: download
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" download/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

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

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - run: cargo build --locked && cargo page
      - run: npm ci && npm run lint && npm run types && npm test
        working-directory: tests/page
        env:
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/funfair.html

  # Set the repository's variable PUBLISH_PAGE to true, and its Pages source to GitHub Actions.
  publish:
    if: startsWith(github.ref, 'refs/tags/') && vars.PUBLISH_PAGE == 'true'
    needs: [test, page]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: site
      - run: cp site/funfair.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5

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
          cargo page notices "${targets[@]}" > "$NAME/NOTICES.txt"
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
    needs: [build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: download
          pattern: "!github-pages"
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" download/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: .ci/run

  packages:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: target/dist

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0 && brew install librsvg
      - run: cargo build --release --locked
      - run: packaging/macos/package target/release/brickstone target/dist
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/dist

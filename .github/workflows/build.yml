name: Build

on:
  push:
    branches: [main]
    tags: ['**']
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        java: ['17', '25']
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: mvn -B -ntp verify

  # jlink makes a runtime only for the platform that it runs on, so each archive is built and tested on its own.
  archives:
    if: github.ref_type == 'tag'
    needs: verify
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven
      - run: mvn -B -ntp verify -Pruntime
      - name: Keep the archive with its own Java
        uses: actions/upload-artifact@v4
        with:
          name: parlour-${{ runner.os }}-${{ runner.arch }}
          path: |
            launcher/target/parlour-*-linux-*.tar.gz
            launcher/target/parlour-*-macos-*.tar.gz
            launcher/target/parlour-*-windows-*.zip
          if-no-files-found: error
      - name: Keep the archives for every platform
        if: runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: parlour
          path: |
            launcher/target/parlour-*.zip
            launcher/target/parlour-*.tar.gz
            !launcher/target/parlour-*-linux-*
          if-no-files-found: error

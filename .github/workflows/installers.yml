name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since the app needs a C library as new as its builder's.
          - {os: ubuntu-22.04, program: dist/Vade/vade}
          - {os: windows-latest, program: dist/Vade/vade-cli.exe}
          - {os: macos-latest, program: dist/Vade.app/Contents/MacOS/vade}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - name: Check and test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: uv run --locked pytest
      - if: runner.os == 'Windows'
        run: choco install innosetup --no-progress
      - name: Build
        run: uv run --locked --group packaging packaging/build.py
      - name: Run the built app
        run: |
          ${{ matrix.program }} demo --no-window --writer tiny | tee answer.txt
          grep "Written answer" answer.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/Vade-*

name: Apps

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
          # An app runs on the system that it was built on, and on newer ones.
          - { system: ubuntu-latest, container: "debian:12" }
          - { system: windows-latest, container: "" }
          - { system: macos-15, container: "" }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      # setup-python would hand the container a Python made for the runner's newer glibc.
      - if: runner.os == 'Linux'
        run: packaging/linux/prepare.sh /opt/python && echo /opt/python/bin >> "$GITHUB_PATH"
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: choco install nsis -y && echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: python packaging/build_app.py
      - run: dist/qtcheckers/qtcheckers match master greedy --games 2 --seconds 0.02
      - if: runner.os == 'Linux'
        run: pip install . playwright trustme && python packaging/check_app.py
      - uses: actions/upload-artifact@v7
        with:
          name: qtcheckers-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.tar.xz
            dist/*.zip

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
          - { system: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows-latest, container: "" }
          - { system: macos-15, container: "" }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: >
          apt-get update && apt-get install -y binutils ca-certificates fonts-dejavu-core git
          libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libsqlite3-0 libssl3
          libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0
          libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 xdotool xvfb xz-utils
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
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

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
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: >
          sudo apt-get update && sudo apt-get install -y xvfb xdotool libegl1 libgl1
          libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0
          libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0
      - if: runner.os == 'Windows'
        run: choco install nsis -y; echo "C:\Program Files (x86)\NSIS" >> $env:GITHUB_PATH
      - run: python packaging/build_app.py
      - run: dist/qtcheckers/qtcheckers match master greedy --games 2 --seconds 0.02
        shell: bash
      - if: runner.os == 'Linux'
        run: pip install trustme && python packaging/check_app.py
      - uses: actions/upload-artifact@v4
        with:
          name: qtcheckers-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.tar.xz
            dist/*.zip

#!/bin/sh
# Gives a bare Debian 12 all that building and checking the app needs, with Python in the folder $1.
set -eu
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends binutils ca-certificates chromium fonts-dejavu-core \
  libatomic1 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libpython3.11 libxcb-cursor0 libxcb-icccm4 \
  libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 \
  python3-venv xdotool xvfb xz-utils
python3 -m venv "$1"

#!/bin/sh
# Makes the fonts in this folder again, from Debian 12's packages: go generate ./display/internal/font
# It needs python3-fonttools, and downloads 600 MB. The same packages give the same bytes.
set -eu
faces=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
apt-get download fonts-noto-core fonts-noto-cjk texlive-fonts-extra unicode-data
for package in fonts-*.deb unicode-data*.deb; do
	dpkg-deb --extract "$package" .
done
dpkg-deb --fsys-tarfile texlive-fonts-extra*.deb | tar -x --wildcards '*/Nunito-ExtraBold.otf'
/usr/bin/python3 "$faces/subset.py" "$scratch" "$faces"

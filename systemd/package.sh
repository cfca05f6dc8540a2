#!/bin/sh
# Builds the Pi's packages and the laptops' simulators into dist/, or into $DIST.
#
#   systemd/package.sh [TARGET...]     a target is arm64, armhf or a simulator's GOOS/GOARCH
#
# $VERSION replaces the version, which is otherwise the commit's date and hash.
set -eu
dist=${DIST:-$(dirname "$0")/../dist}
mkdir -p "$dist"
dist=$(cd "$dist" && pwd)
cd "$(dirname "$0")"

# The date leads, so that apt takes a later commit for an upgrade.
version=${VERSION:-$(TZ=UTC git log -1 --date=format-local:%Y%m%d.%H%M%S --format=0.%cd+%h 2>/dev/null || echo 0)}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# build GOOS GOARCH FILE. GOARM=6 also runs on a Zero.
build() {
	CGO_ENABLED=0 GOOS=$1 GOARCH=$2 GOARM=6 go build -trimpath \
		-ldflags "-s -w -X halligalli/firmware.version=$version" -o "$3" ../cmd/halligalli
}

# deb DEBIAN_ARCH GOARCH
deb() {
	build linux "$2" "$scratch/halligalli"
	nfpm=$(command -v nfpm) || nfpm=
	export DEB_ARCH="$1" DEB_VERSION="$version" DEB_BINARY="$scratch/halligalli"
	set -- package --packager deb --target "$dist/halligalli_$1.deb"
	if [ -n "$nfpm" ]; then
		"$nfpm" "$@"
	else
		go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0 "$@"
	fi
}

[ $# -gt 0 ] || set -- arm64 armhf linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
for target; do
	case $target in
	arm64) deb arm64 arm64 ;;
	armhf) deb armhf arm ;;
	*/*)
		file=$dist/halligalli-${target%/*}-${target#*/}$(GOOS=${target%/*} go env GOEXE)
		build "${target%/*}" "${target#*/}" "$file"
		echo "created $file"
		;;
	*)
		echo "$0: there is no target $target: use arm64, armhf or GOOS/GOARCH" >&2
		exit 2
		;;
	esac
done

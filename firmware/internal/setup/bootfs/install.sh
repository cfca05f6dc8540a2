#!/bin/sh
# Installs the Halli Galli table at the next boot, from the package beside this file.
# "halligalli setup --install" put both here. It needs no network, and never stops the boot.
export LC_ALL=C PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive
cd "$(dirname "$0")" || exit 0
package=halligalli_$(dpkg --print-architecture).deb

# report TEXT...: replaces the log, with line ends that every editor takes.
report() {
	printf '%s\n' "$@" | sed 's/$/\r/' >@LOG@
	sync
}

# fail TEXT...: also shows the report above the login prompt, until the Pi is switched off.
fail() {
	report "$@"
	printf '%s\n' "" "Halli Galli: $1" "$2" "@LOG@ on the SD card has the details." "" >/run/halligalli.issue
	mkdir -p /etc/issue.d && ln -sf /run/halligalli.issue /etc/issue.d
	agetty --reload
}

install_package() {
	report "The install of $package has begun." \
		"If this text stays, the power went off too soon. Start the Pi again, and it goes on."
	# One of the system's own jobs may hold dpkg's lock for a while.
	for _ in $(seq 60); do
		output=$(timeout 600 dpkg --install "$package" 2>&1 </dev/null)
		status=$?
		case $status:$output in
		0:*) break ;;
		*"locked by another process"*) sleep 5 ;;
		*) break ;;
		esac
	done
	sync
	return "$status"
}

# A laptop cannot see an overlay that is switched on in /etc/overlayroot.conf.
if grep -q '^overlayroot / ' /proc/mounts; then
	fail "The install of $package FAILED: the root is read-only (overlayroot), so it would be lost at the next boot." \
		"Add overlayroot=disabled to the first line of cmdline.txt, and run halligalli setup --install on this card once more."
elif install_package; then
	report "Installed: $(halligalli version)" "Whether the table runs is in @STATUS@."
	rm -f halligalli_arm64.deb halligalli_armhf.deb
else
	fail "The install of $package FAILED. The Pi starts as it did before." \
		"Build the packages again, and run halligalli setup --install on this card once more." \
		"" "dpkg said:" "$output"
fi

# This comes last, so that an install that lost its power is tried again.
for file in @FILES@; do
	sed -i 's|@WORDS@||' "./$file"
done
rm -f "$(basename "$0")"
sync

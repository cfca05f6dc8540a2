# The operator switches a kiosk off with one bell. The evidence is for poweroff_test.go.
set -eu
dropin() {
	mkdir -p "/run/systemd/system/$1.d"
	printf '%b\n' "$2" >"/run/systemd/system/$1.d/test.conf"
}
# press MILLISECONDS: bell 1
press() {
	printf '%s\n' "1000 5 0" "${1}000 5 z" >/proc/vboard/play
	sleep "$(($1 + 400))e-3"
}
# choose TAPS: taps that often, then holds.
choose() {
	for _ in $(seq "$1"); do press 50; done
	press 1200
}

# This script outlives the shutdown, whose very last step only leaves a file.
dropin rig.service '[Unit]\nDefaultDependencies=no'
dropin systemd-poweroff.service '[Unit]\nSuccessAction=none\n[Service]\nType=oneshot\nExecStart=/bin/touch /run/powered-off'
# With this seed the lock's dial starts at the digits of the code.
dropin halligalli.service '[Service]\nExecStart=\nExecStart=/usr/bin/halligalli run --seed 1'
printf '[kiosk]\nenabled = true\n[operator]\ncode = "1419"\n' >/etc/halligalli.toml
rm /boot/firmware/halligalli.toml
systemctl daemon-reload
systemctl start halligalli
systemctl is-system-running >"$OUT/after-restart" || true
sleep 2

press 6000
for _ in 1 2 3 4; do choose 0; done
# The twelfth line of the service menu, then the three digits that confirm it.
for taps in 11 4 3 5; do choose $taps; done
for _ in $(seq 60); do [ -e /run/powered-off ] || sleep 1; done
ls /run/powered-off >"$OUT/last-step" || true
systemctl show halligalli --property Result,NRestarts,ActiveState >"$OUT/unit"

# A package's whole life. Each step leaves its evidence in $OUT for package_test.go.
set -u
mark() { echo "$1" >/proc/vboard/log; echo "== $1"; }
tap() { printf '%s\n' "1000 $1 0" "41000 $1 z" >/proc/vboard/play; }
property() { systemctl show halligalli --value --property "$1"; }
# keep NAME COMMAND...: saves the command's output and its exit status.
keep() {
	name=$1
	shift
	"$@" >"$OUT/$name" 2>&1
	echo "exit $?" >>"$OUT/$name"
}
status=/boot/firmware/halligalli-status.txt
# await_table OLD_PID
await_table() {
	for _ in $(seq 30); do
		sleep 2
		[ "$(property ActiveState)" = active ] && [ "$(property MainPID)" != "$1" ] && return
	done
	journalctl -u halligalli -n 40
	exit 1
}

mkdir -p /boot/firmware
printf 'dtparam=audio=on\n[all]\n' >/boot/firmware/config.txt
echo spi0.0 >/sys/bus/spi/drivers/spidev/unbind

mark install
keep install dpkg -i old.deb
sleep 5
keep status-spi-off cat $status
keep stamp-first stat -c '%i %y' $status
sleep 6
keep stamp-later stat -c '%i %y' $status
keep restarts property NRestarts
keep doctor-spi-off halligalli doctor
keep setup halligalli setup

mark spi-on
echo spi0.0 >/sys/bus/spi/drivers/spidev/bind
await_table 0
keep status-running cat $status
keep owner stat -c %U "/proc/$(property MainPID)/task"
keep doctor-running halligalli doctor
keep no-arguments timeout 20 halligalli

mark play
tap 5
sleep 1
tap 16
sleep 19

pid=$(property MainPID)
tap 5
duty=0
while [ $duty = 0 ]; do sleep 0.01; read -r duty </sys/class/pwm/pwmchip0/pwm0/duty_cycle; done
kill -9 "$pid"
mark killed
await_table "$pid"
keep game-paused halligalli replay
sleep 8
keep game-still-paused halligalli replay
tap 16
sleep 12
keep game-resumed halligalli replay

mark hang
pid=$(property MainPID)
kill -STOP "$pid"
await_table "$pid"
keep log cat /boot/firmware/halligalli-log.txt

mark upgrade
sed -i 's/^# volume = 80/volume = 33/' /etc/halligalli.toml
pid=$(property MainPID)
keep upgrade dpkg -i new.deb
await_table "$pid"
keep version "/proc/$(property MainPID)/exe" version
keep config grep ^volume /etc/halligalli.toml
keep game-upgraded halligalli replay

mark mistakes
systemctl stop halligalli
chgrp root /dev/spidev0.0
touch /var/lib/halligalli/left-by-root
keep doctor-permissions halligalli doctor
chgrp spi /dev/spidev0.0
rm /var/lib/halligalli/left-by-root
echo '[game]' >/boot/firmware/halligalli.toml.txt
mark misnamed
systemctl start halligalli 2>/dev/null
mark explained
keep status-txt cat $status
keep issue cat /etc/issue.d/halligalli.issue
rm /boot/firmware/halligalli.toml.txt
await_table 0
keep journal journalctl -u halligalli -o short-monotonic

mark remove
cp /usr/bin/halligalli /tmp/halligalli
keep remove dpkg -r halligalli
keep removed sh -c 'systemctl is-active halligalli; ls /etc/halligalli.toml /boot/firmware'
dpkg --add-architecture armhf
keep reinstall dpkg -i armhf.deb
await_table 0
sleep 12
keep version-armhf "/proc/$(property MainPID)/exe" version
keep restarts-armhf systemctl show halligalli --property NRestarts
keep purge dpkg -P halligalli
keep leftovers find /etc /usr/bin /usr/share/halligalli /usr/lib/systemd/system -name '*halligalli*'
keep game-purged /tmp/halligalli replay

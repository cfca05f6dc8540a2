# A package's whole life. Each step leaves its evidence in $OUT for package_test.go.
# A boot, an install and a start of the table are the costly steps, so the checks share them.
set -u
trap 'journalctl -b -o short-monotonic >"$OUT/journal"' EXIT
mark() { echo "$1" >/proc/vboard/log; echo "== $1"; }
tap() { printf '%s\n' "1000 $1 0" "41000 $1 z" >/proc/vboard/play; }
property() { systemctl show halligalli --value --property "$1"; }
listening() { awk '$4 == "0A" { print $2 }' /proc/net/tcp /proc/net/tcp6; }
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
		[ ! -e "/proc/$1" ] && systemctl --quiet is-active halligalli && return
	done
	exit 1
}

mkdir -p /boot/firmware
printf 'dtparam=audio=on\n[all]\n' >/boot/firmware/config.txt
echo spi0.0 >/sys/bus/spi/drivers/spidev/unbind

mark install
keep install dpkg -i arm64.deb
sleep 2
keep status-spi-off cat $status
keep stamp-first stat -c '%i %y' $status
sleep 2.5
keep stamp-later stat -c '%i %y' $status
keep restarts systemctl show halligalli --property NRestarts,SubState
keep doctor-spi-off halligalli doctor
keep setup halligalli setup

mark spi-on
echo spi0.0 >/sys/bus/spi/drivers/spidev/bind
await_table 0
keep status-running cat $status
keep owner stat -c %U "/proc/$(property MainPID)/task"
keep doctor-running halligalli doctor
keep no-arguments timeout 20 halligalli
listening >"$OUT/ports-off"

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

mark upgrade
sed -i 's/^# volume = 80/volume = 33/' /etc/halligalli.toml
pid=$(property MainPID)
dpkg --add-architecture armhf
keep upgrade dpkg -i armhf.deb
await_table "$pid"
sleep 12
keep restarts-upgraded property NRestarts
keep version "/proc/$(property MainPID)/exe" version
keep config grep ^volume /etc/halligalli.toml
keep game-upgraded halligalli replay

mark remove
keep remove dpkg -r halligalli
keep removed sh -c 'systemctl is-active halligalli; ls /etc/halligalli.toml /boot/firmware'

# usb.sh installs the package again. Each of these scripts starts with an empty store.
for script in usb.sh host.sh poweroff.sh; do
	mark $script
	systemctl stop halligalli 2>/dev/null
	rm -r /var/lib/halligalli
	(. ./$script)
	[ $? = 0 ] || exit 1 # as the condition of an || the script would ignore its set -e
done

mark purge
cp /usr/bin/halligalli /tmp
keep purge dpkg -P halligalli
keep leftovers find /etc /usr/bin /usr/share/halligalli /usr/lib/systemd/system -name '*halligalli*'
keep usage-purged /tmp/halligalli export usage

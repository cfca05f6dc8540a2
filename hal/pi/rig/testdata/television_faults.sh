# Puts the service through everything that a television can do. Photos are of the card in slot 9.
# The card in slot 8 never has a television, as a Pi's 3D card has none.
driver=/sys/bus/virtio/drivers/virtio_gpu
slot() { echo /sys/bus/pci/devices/0000:00:0$1.0; }
load_card() { basename $(slot 9)/virtio* >$driver/bind; }
remove_card() { basename $(slot 9)/virtio* >$driver/unbind; }
# cable SLOT off|detect
cable() { echo "$2" >"$(echo $(slot "$1")/drm/card*/card*/status)"; }
tap() { printf '%s\n' "1000 $1 0" "41000 $1 z" >/proc/vboard/play; }
resume() { tap 3; sleep 5; }
# keys CODE...: presses them together.
keys() {
	echo report keyboard $(printf '+%s ' "$@") >&3
	sleep 0.1
	echo report keyboard $(printf -- '-%s ' "$@") >&3
}
ctrl_alt_f() { keys 29 56 $((58 + $1)); sleep 2.5; }
note_terminal() { cat /sys/class/tty/tty0/active >>"$OUT/terminals"; }
cable 8 off
remove_card
mkfifo orders
./gadget <orders >/dev/null &
exec 3>orders
echo plug keyboard usb-rig-1 1 110 >&3

cp halligalli /usr/bin
cp halligalli.service /usr/lib/systemd/system
cp 70-halligalli.rules /usr/lib/udev/rules.d
mkdir /etc/systemd/system/halligalli.service.d
printf '[Service]\nExecStart=\nExecStart=%s\n' "$table" >/etc/systemd/system/halligalli.service.d/deal.conf
DPKG_MAINTSCRIPT_PACKAGE=halligalli sh postinst configure
sleep 5
tap 4
sleep 1

# The first set offers only 720p. The kernel forgets that at the unplug, and then offers every usual mode.
mark on
printf /rig/test >/sys/module/firmware_class/parameters/path
printf 720p.edid >/sys/module/drm/parameters/edid_firmware
load_card
sleep 1.5
resume
tap 4
systemctl restart getty@tty1
echo 'a message for the console' >/dev/tty0
sleep 0.5
photo small
tap 16
sleep 2

cable 9 off
tap 6
sleep 1.5
cable 9 detect
sleep 1.5
resume
tap 6
sleep 0.5
photo large
ls /dev >"$OUT/devices"

sleep 60 </dev/tty3 &
ctrl_alt_f 3
note_terminal
keys 45 # X is also a bell
sleep 0.5
cat /dev/vcs3 >"$OUT/typed"
ctrl_alt_f 7
note_terminal
# chvt switches and then waits for that terminal, which never comes if the table has already switched back.
/usr/bin/timeout 2 /rig/bin/busybox chvt 8 || test $? = 124
sleep 2.5
note_terminal
photo back

stream_status pcm0p >"$OUT/player"
grep policy "/proc/$(awk '/^owner_pid/ { print $3 }' "$OUT/player")/sched" >"$OUT/policy"
systemctl show halligalli --value --property NRestarts >"$OUT/restarts"
cp /var/lib/halligalli/events "$OUT"

# From here on the kernel has a framebuffer, and a console on it.
cable 9 off
sleep 1.5
remove_card
echo 1 >/sys/module/drm_kms_helper/parameters/fbdev_emulation
load_card
sleep 1.5
ctrl_alt_f 3
photo login
ctrl_alt_f 7
systemctl stop halligalli
sleep 0.5
photo stopped

sed -i 's/panel = "hdmi"/panel = "framebuffer"/' /etc/halligalli.toml
systemctl start halligalli
remove_card
load_card
# Whatever does put the table's own terminal back to text, as a getty there does.
systemctl start getty@tty13
sleep 1
systemctl stop getty@tty13
udevadm trigger /dev/tty13 # systemd has closed it to all but root
sleep 3
photo framebuffer
journalctl -u halligalli -o short-monotonic >"$OUT/journal"

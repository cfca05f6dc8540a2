# Installs the table while a Buzz set is plugged in. The evidence is for usb_test.go.
set -eu
mkfifo orders
./gadget <orders >"$OUT/gadget" &
exec 3>orders
echo buzz buzz >&3
sleep 1
udevadm settle
dpkg -i arm64.deb 3>&-
sleep 8
for key in +709 -709; do echo "report buzz $key" >&3; sleep 0.1; done
sleep 2
halligalli doctor >"$OUT/usb-doctor" 2>&1 || true

systemctl kill --signal KILL halligalli
sleep 1.5
cat /sys/class/leds/*::buzz?/brightness >"$OUT/after-kill"

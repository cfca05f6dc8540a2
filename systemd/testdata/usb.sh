# A Buzz set that is plugged into the running service. The evidence is for usb_test.go.
set -eu
mkfifo orders
./gadget <orders >"$OUT/gadget" &
exec 3>orders
dpkg -i table.deb 3>&-
sleep 8
echo buzz buzz >&3
sleep 4
for key in +709 -709; do echo "report buzz $key" >&3; sleep 0.1; done
sleep 2
journalctl -u halligalli >"$OUT/journal"
halligalli doctor >"$OUT/doctor" 2>&1 || true

systemctl kill --signal KILL halligalli
sleep 1.5
cat /sys/class/leds/*::buzz?/brightness >"$OUT/after-kill"

# USB buttons through the kernel's input layer. Each part leaves its evidence in $OUT for usb_test.go.
set -u
mkfifo orders
./gadget <orders >"$OUT/gadget" &
exec 3>orders
usb() { echo "$*" >&3; }
# tap DEVICE CODE [SECONDS TO WAIT]
tap() { usb report "$1" "+$2"; sleep 0.05; usb report "$1" "-$2"; sleep "${3:-0.5}"; }
# start NAME FLAG...
start() {
	name=$1
	shift
	./halligalli run --state state --events "$OUT/$name" "$@" 2>"$OUT/$name.log" 3>&- &
	table=$!
	sleep 2
}
stop() { kill $table; wait $table || exit 1; }
connect_keyboard() { echo "$1" >/sys/bus/usb/devices/1-1/authorized || exit 1; }
fives="B5 B5 B5 B5 B5 B5 B5 B5/L5 L5 L5 L5 L5 L5 L5 L5"
printf '[buttons]\nusb = "only"\n[display]\npanel = "framebuffer"\ncalm = true\n' >kit.toml

# The kit has no GPIO chip, and no /dev/input at first.
mv /dev/gpiochip0 /dev/hidden-chip
sleep 2
connect_keyboard 0
rm -rf /dev/input
start game --config kit.toml --seats human,human --flips buttons --deal "$fives"
usb plug encoder usb-rig-1 288 12
sleep 1
flip() { tap encoder 294 0.1; tap encoder 295 0.5; }
flip
usb report encoder +288 +289
sleep 0.05
usb report encoder -288 -289
sleep 2
flip
usb report encoder +289
sleep 0.03
usb report encoder +288 -289
for _ in 1 2 3; do sleep 0.2; usb report encoder '*288'; done
usb pull encoder
sleep 1
photo unplugged
usb plug encoder usb-rig-1 288 12
usb report encoder +288
sleep 0.5
usb report encoder -288
sleep 5
kill -STOP $table
usb flood encoder 288
usb report encoder +289
sleep 0.5
kill -CONT $table
sleep 0.5
usb report encoder -289
sleep 0.5
flip
tap encoder 289 1
./halligalli buttons --config unwritten.toml >"$OUT/held" 2>&1 3>&-
stop
usb pull encoder

rm -r state
start lesson --config kit.toml
photo waiting
usb pad gamepad usb-rig-2 304 10
usb sensor motion usb-rig-2 304 1
sleep 1
# push DEVICE AXIS VALUE
push() { usb report "$1" "$2=$3"; sleep 0.05; usb report "$1" "$2=0"; sleep 0.5; }
push motion 0 32767
for drift in 9000 12000 15000 18000; do usb report gamepad 0=$drift; sleep 0.3; done
tap gamepad 310
photo lesson
push gamepad 2 255
push gamepad 16 -1
for code in 310 310 310; do tap gamepad $code; done
stop
cp state/usb-buttons.json "$OUT"
usb pull motion
start remembered --config kit.toml --seats human,human --deal "$fives"
sleep 3
push gamepad 2 255
stop
usb pull gamepad

usb buzz buzz
start buzz --config kit.toml --seats human,human --flips buttons --deal "$fives"
tap buzz 706
tap buzz 709 0.3
stop
usb pull buzz
mv /dev/hidden-chip /dev/gpiochip0

# Two identical encoders for seats 2 and 3, beside seat 1's pins.
usb plug twin1 usb-rig-1.2 288 12
usb plug twin2 usb-rig-1.3 288 12
printf '# mine\n' >mixed.toml
./halligalli buttons --config mixed.toml bell2 bell3 >"$OUT/asked" 2>&1 3>&- &
asking=$!
sleep 1
tap twin2 290
tap twin1 290
wait $asking || exit 1
cp mixed.toml "$OUT"
start mixed --config mixed.toml --seats human,human,human --flips buttons --deal "$fives/P5 P5"
printf '%s\n' '1000 4 0' '41000 4 z' '500000 5 0' '540000 5 z' >/proc/vboard/play
sleep 0.503
tap twin2 290 0.1
tap twin1 290
stop
usb report twin1 +290
usb pull twin2
./halligalli doctor --config mixed.toml >"$OUT/doctor-mixed" 2>&1 3>&-
usb pull twin1

# A kiosk keeps even a keyboard that it does not play with from Linux. Here Ctrl+Alt+Del only signals this script,
# and Alt+SysRq+8 changes the console's log level.
keys() { usb report keyboard $(printf '+%s ' "$@"); sleep 0.1; usb report keyboard $(printf -- '-%s ' "$@"); sleep 0.5; }
trap 'heard=" restart,"' INT
echo 0 >/proc/sys/kernel/ctrl-alt-del
echo $$ >/proc/sys/kernel/cad_pid
echo 1 >/proc/sys/kernel/sysrq
try_system_keys() {
	heard=
	echo 1 >/proc/sys/kernel/printk
	keys 29 56 111
	keys 56 99 9
	grep -q ^1 /proc/sys/kernel/printk || heard="$heard SysRq"
	echo "$1:$heard" >>"$OUT/heard"
	echo 1 >/proc/sys/kernel/printk
}
panel='display = {panel = "st7789-240", calm = true}'
printf '%s\n' "$panel" 'buttons.usb = "off"' 'kiosk.enabled = true' >kiosk.toml
usb plug keyboard usb-rig-1 1 111
sleep 600 </dev/tty2 3>&- &
chvt 2
start kiosk --config kiosk.toml
try_system_keys "at a login"
chvt 1
sleep 1.5
try_system_keys "at the kiosk"
usb pull keyboard
usb plug keyboard usb-rig-1 1 111
sleep 0.5
try_system_keys "plugged in later"
keys 29 56 60
cat /sys/class/tty/tty0/active >"$OUT/kiosk-terminal"
stop
try_system_keys "without a table"

# On a panel the game stays in sight during a login, but must wait for its bells. X is seat 2's.
printf '%s\n' "$panel" 'buttons.usb = "only"' >keys.toml
sleep 600 </dev/tty3 3>&- &
usb pull keyboard
start login --config keys.toml --seats human,human --flips buttons --deal "$fives"
usb plug keyboard usb-rig-1 1 111
sleep 1
keys 49
keys 45
sleep 1.5
keys 29 56 61
keys 45
cat /dev/vcs3 >"$OUT/typed"
keys 29 56 65
stop
usb pull keyboard

# QEMU's keyboard is a real USB device, with an endpoint that has an interval.
connect_keyboard 1
sleep 3
./halligalli doctor --config kit.toml >"$OUT/doctor-keyboard" 2>&1 3>&-
exit 0

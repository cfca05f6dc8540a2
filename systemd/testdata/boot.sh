# Looks at a Pi that has booted from a card, and saves the card and the root for the next boot.
# With the argument "play" it starts a game first. With "last" it does not save the root.
set -u
tap() { printf '%s\n' "1000 $1 0" "41000 $1 z" >/proc/vboard/play; }

if [ -e /usr/bin/halligalli ]; then
	for _ in $(seq 30); do
		systemctl --quiet is-active halligalli && break
		sleep 2
	done
	[ "${1:-}" != play ] || { sleep 2 && tap 5 && sleep 1 && tap 16 && sleep 19; }
	pid=$(systemctl show halligalli --value --property MainPID)
	{
		"/proc/$pid/exe" version
		stat -c 'user %U' "/proc/$pid/task"
		grep -E '^(NoNewPrivs|Seccomp):' "/proc/$pid/status"
		systemctl show halligalli --property ActiveState
	} >"$OUT/table" 2>&1
	systemctl stop halligalli
	halligalli replay >"$OUT/game" 2>/dev/null
fi
systemctl is-active multi-user.target >"$OUT/booted"
cat /etc/hostname >"$OUT/hostname"
cat /etc/issue.d/* >"$OUT/issue" 2>/dev/null

tar -cf "$OUT/card.tar" -C /boot/firmware .
[ "${1:-}" != last ] || exit 0
cd / && find etc usr var/cache var/lib -xdev -cnewer booted ! -path '*rig*.service' ! -path '*kernel-command-line*' -print0 |
	tar -cf "$OUT/root.tar" --null --no-recursion -T -

# What every test's script in the guest begins with.
set -eu
STATE_DIRECTORY=/tmp/state
export STATE_DIRECTORY
mkdir $STATE_DIRECTORY

mark() { echo "$*" >/proc/vboard/log; }

# launch COMMAND...: starts it as $pid and gives it time to come up, without competing for the core.
launch() {
	mark launch
	"$@" 2>>"$OUT/stderr" &
	pid=$!
	sleep 3
	kill -0 $pid || { cat "$OUT/stderr"; exit 1; }
}

# usage NAME: marks the CPU time and the peak memory of $pid so far.
usage() {
	mark "$1 $(awk '/^VmHWM/ { kb = $2 } FILENAME ~ /schedstat/ { ns += $1 }
		END { printf "cpu=%.0f kb=%d", ns, kb }' /proc/$pid/status /proc/$pid/task/*/schedstat)"
}

shift_clock() { date -s "@$(($(date +%s) + $1))" >/dev/null; }

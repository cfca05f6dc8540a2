# Sourced by the scripts that play a phone or a router. Each has a radio of its own, in a network namespace.
trap 'journalctl -b -o short-monotonic >"$OUT/journal"' EXIT
unshare --net sleep 100000 &
outside=$!
outside() { nsenter -t $outside -n "$@"; }

# await SECONDS COMMAND...
await() {
	for _ in $(seq 0 2 "$1"); do
		(shift && "$@") >/dev/null 2>&1 && return
		sleep 2
	done
	echo "gave up on: $*"
	return 1
}

has_address() { grep -q " $1" /proc/net/fib_trie; }
hex() { printf %s "$1" | od -An -tx1 -v | tr -d ' \n'; }

# take_radio: moves the second radio out of the Pi. NetworkManager's switch holds for all radios, so it must be on.
take_radio() { iw phy phy1 set netns $outside; }

# join_hotspot: does what a phone's camera does with the first QR code. The test compares that code with $OUT/joined.
# The phone looks only on the channels 1, 6 and 11, as one from America knows none above 11.
join_hotspot() {
	set -- $(sed -n "/^\[hotspot/,\$ s/^.* = '\(.*\)'/\1/p" /boot/firmware/halligalli-wifi.toml)
	printf 'WIFI:T:WPA;S:%s;P:%s;;' "$1" "$2" >"$OUT/joined"
	printf 'network={\nssid="%s"\npsk="%s"\nscan_freq=2412 2437 2462\n}\n' "$1" "$2" >phone.conf
	cat >lease <<-'END'
		#!/bin/sh
		[ $1 = bound ] || exit 0
		ip address add $ip/$mask dev $interface
		ip route add default via $router
		echo $dns >dns
	END
	chmod +x lease
	outside wpa_supplicant -B -i wlan1 -c phone.conf >/dev/null
	outside busybox udhcpc -i wlan1 -q -n -t 15 -s ./lease || return
	DNS=$(cat dns)
	export DNS
}

# read_key: does the same for the second QR code, which the test compares with $OUT/opened.
read_key() {
	KEY=$(cat /var/lib/halligalli/host.key)
	export KEY
	printf 'http://10.55.0.1:8080/#%s' "$KEY" >"$OUT/opened"
}

# ask NAME METHOD URL: keeps the answer's body as NAME, and its status in a list.
ask() { printf '%s ' "$1" >>"$OUT/statuses" && outside ./phone "$2" "$3" >"$OUT/$1" 2>>"$OUT/statuses"; }

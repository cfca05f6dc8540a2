# The host's page under the real unit: on, killed, and off again. host_test.go reads $OUT.
set -eu
key() { halligalli host | awk '$1 == "key" { print $2 }'; }
get() { busybox wget -qO- --header "Authorization: Bearer $(key)" "http://127.0.0.1:80/api/v1/$1"; }
restart() { systemctl restart halligalli; sleep 3; }

printf '[host]\nenabled = true\nlisten = ":80"\n' >/boot/firmware/halligalli.toml
restart
busybox ip address add 192.168.7.2/24 dev lo
sleep 4
listening >"$OUT/ports-on"
halligalli host --json >"$OUT/access"
stat -c '%a %U' /var/lib/halligalli/host.key >"$OUT/key-file"
systemctl show halligalli --property RestrictAddressFamilies,CapabilityBoundingSet >"$OUT/limits"
./phones 80 "$(key)" 1s >"$OUT/answers"
sleep 2 # a download that the phones left unfinished would have the next one refused
get doctor >"$OUT/doctor"
get export/people >"$OUT/people.csv"
get backup >"$OUT/backup"
awk '/^VmHWM/ { print $2 }' "/proc/$(property MainPID)/status" >"$OUT/kb"

kill -9 "$(property MainPID)"
sleep 15
halligalli host --json >"$OUT/access-later"
get people >"$OUT/people"
halligalli host --renew >/dev/null
get table >"$OUT/renewed"

printf '[host]\nenabled = false\n' >/boot/firmware/halligalli.toml
restart
listening >"$OUT/ports-off-again"

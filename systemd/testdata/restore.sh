# A second new SD card, which has no user, joins a router. A phone restores a backup. Then the router goes off.
set -u
. ./radio.sh

await 120 sh -c 'nmcli radio wifi | grep enabled' || exit
take_radio
printf 'network={\nssid=%s\npsk=%s\nmode=2\nfrequency=2437\nproto=RSN\nkey_mgmt=WPA-PSK\npairwise=CCMP\n}\n' \
	"$(hex 'Oma’s "家";')" '" a\b #secret"' >router.conf
outside wpa_supplicant -B -i wlan1 -c router.conf -P "$PWD/router.pid" >/dev/null
outside ip address add 192.168.7.1/24 dev wlan1
outside dnsmasq --conf-file=/dev/null --pid-file= --leasefile-ro --port=0 --dhcp-range=192.168.7.2,192.168.7.2
await 40 has_address 192.168.7.2 || exit
outside ip route add default dev wlan1

read_key
api=http://raspberrypi.local:8080/api/v1
sleep 10
photo joined
ask restore POST $api/restore <backup
ask settings GET $api/settings
ask people GET $api/people

kill "$(cat router.pid)"
outside ip address flush dev wlan1
await 120 has_address 10.55.0.1 || exit
join_hotspot || exit
ask fallback GET $api/settings
sh boot.sh last

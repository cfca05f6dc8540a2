# A new SD card becomes a hotspot. A phone makes it a kiosk with a title, and takes a backup. Then the config is spoilt.
set -u
. ./radio.sh
api=http://10.55.0.1:8080/api/v1

await 120 has_address 10.55.0.1 || exit
take_radio
join_hotspot || exit
photo invitation
read_key
ask android GET http://connectivitycheck.gstatic.com/generate_204
ask iphone GET http://captive.apple.com/hotspot-detect.html
ask addresses GET http://kitchen.local:8080/api/v1/addresses
echo '{"value":"Summer fair"}' | ask title PUT $api/settings/operator.title
echo '{"value":"true"}' | ask kiosk PUT $api/settings/kiosk.enabled
echo '{"name":"Quirin"}' | ask person POST $api/people
ask settings GET $api/settings
ask backup GET $api/backup
ask report GET $api/report
echo '{"value":"24680135"}' | ask code PUT $api/settings/operator.code
await 30 grep 24680135 /boot/firmware/halligalli-status.txt
cp /boot/firmware/halligalli-status.txt "$OUT/status-with-code"

await 60 test -e /run/cloud-init/result.json
cp /run/cloud-init/result.json "$OUT/cloud-init"
{ id builder && iw reg get && cat /proc/sys/net/ipv4/ip_forward; } >"$OUT/system"
sh boot.sh last

systemctl start getty@tty1
printf '[display]\npanle = "tv"\n' >/boot/firmware/halligalli.toml
systemctl start halligalli 2>/dev/null
sleep 1
photo failure
cat /dev/vcs >"$OUT/console"
cp /boot/firmware/halligalli-report.txt "$OUT/card-report"

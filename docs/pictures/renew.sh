#!/bin/sh
# Renews the manual's pictures. It needs curl. The screenshots of the web pages need Chromium, and --screen-only leaves them out.
set -eu
cd "$(dirname "$0")"
pictures=$PWD
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
go build -o "$work/halligalli" ../../cmd/halligalli
cp -R scripts "$work"

# play NAME FLAGS plays scripts/NAME.txt, and fails unless it went as its comments say.
play() (
	script=scripts/$1.txt
	shift
	cd "$work"
	./halligalli script "$script" --seed 1 --config scripts/table.toml "$@" >events
	awk -f "$pictures/check.awk" events "$script"
)

# start_tournament leaves six people and their tournament in the state folder "party". A script cannot start one, so
# this asks a simulator's API.
start_tournament() (
	cd "$work"
	mkfifo started
	./halligalli sim --no-open --listen 127.0.0.1:0 --seed 1 --config scripts/host.toml --state party >started &
	simulator=$!
	trap 'kill $simulator; wait $simulator' EXIT
	read -r _ <started
	url=$(./halligalli host --config scripts/host.toml --state party | sed -n 's/^url *//p')
	post() { curl -fsS --noproxy '*' -o /dev/null -H "Authorization: Bearer ${url#*#}" -d "$2" "${url%#*}api/v1/$1"; }
	for name in Zoë Даша 민준 小明 ليلى มะลิ; do
		post people "{\"name\": \"$name\"}"
	done
	post tournament '{"people": [1, 2, 3, 4, 5, 6], "rounds": 2, "length_s": 30}'
)

play lobby
play settings
play everybody
play quiz
play game --seats human,human,human --flips buttons --deal "S2 B1 P1 L1 B3/B4 L2 P2 S1 P1/S3 P3 L1 B2 L4"
play pairs --seats human,human,human --flips buttons --rules pairs --deal "P2 B1 P1 L1 B2/B1 L2 P2 S1 P1/P2 S2 L1 B2 L1"
for edition in junior extreme party twist; do
	play rule --rules $edition
	mv "$work/rule.png" "$work/rule-$edition.png"
done
play sprint --seats human --seed 3
play kiosk --config scripts/kiosk.toml
start_tournament
play tournament --state party --seed 2
mv "$work"/*.png .

if [ "${1-}" = --screen-only ]; then
	exit
fi

# shoot PAGE TEST runs a browser test of that page, which saves its screenshots.
shoot() {
	go test -count 1 "../../firmware/internal/web/$1" -run "$2" -browser chromium -shots "$work"
}

shoot simulator 'TestThePage$/chromium/(a_duel_with_Space|a_tablet|the_workbench)'
go run ../shrink <"$work/chromium-two.png" >simulator.jpg
go run ../shrink <"$work/chromium-tablet-1024.png" >tablet.jpg
go run ../shrink <"$work/chromium-workbench.png" >builder.jpg
shoot host 'TestThePage$/chromium/(the_party_guide|a_restore_brings)'
for tab in people table plan call champions; do
	go run ../shrink <"$work/chromium-en-$tab.png" >"host-$tab.jpg"
done

#!/bin/sh
# Renews the manual's pictures. The screenshots of the web pages need Chromium, and --screen-only leaves them out.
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

play lobby
play settings
play quiz
play game --seats human,human,human --flips buttons --deal "S2 B1 P1 L1 B3/B4 L2 P2 S1 P1/S3 P3 L1 B2 L4"
play pairs --seats human,human,human --flips buttons --rules pairs --deal "P2 B1 P1 L1 B2/B1 L2 P2 S1 P1/P2 S2 L1 B2 L1"
for edition in junior extreme party twist; do
	play rule --rules $edition
	mv "$work/rule.png" "$work/rule-$edition.png"
done
play sprint --seats human --seed 3
play kiosk --config scripts/kiosk.toml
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
shoot host 'TestThePage$/chromium/the_party_guide'
for tab in people table plan call; do
	go run ../shrink <"$work/chromium-en-$tab.png" >"host-$tab.jpg"
done

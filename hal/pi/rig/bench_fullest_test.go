//go:build rig

package rig_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

// fullest starts the table twice: with the logo that costs most to read, while the crowd is added, and
// with the one that costs most to keep, for a duel, the demonstration after it and a game of six whose
// names are in six scripts.
const fullest = `
sed -i '1i game.time_limit = "15s"\nkiosk.idle = "15s"\noperator = {title = "Summer fair", logo = "/tmp/logo.png"}' /etc/halligalli.toml
seat=0
for name in Zoë Αλέξης 민준 小明 ليلى สมชาย; do
	sed -i "1i seat.$((seat += 1)).name = '$name'" /etc/halligalli.toml
done
cp 2048x2048.png /tmp/logo.png
launch ./halligalli run --seed 1
sleep 8 # the first start reads the pictures
./phones -crowd 1000 8080 $key 3s >$OUT/answers
usage crowd
` + stop + `
cp 512x512.png /tmp/logo.png
launch ./halligalli run --seed 1 --seats hard,hard --events $OUT/events
./phones 8080 $key 45s >>$OUT/answers
usage end
for pin in 5 16 19 20 21 26; do
	printf '%s\n' "1000 $pin 0" "41000 $pin z" >/proc/vboard/play
	sleep 0.5
done
./phones 8080 $key 35s >>$OUT/answers
usage names
` + stop

func logoFile(b *testing.B, width, height int) string {
	var file bytes.Buffer
	require.NoError(b, png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, width, height))))
	path := filepath.Join(b.TempDir(), fmt.Sprintf("%dx%d.png", width, height))
	require.NoError(b, os.WriteFile(path, file.Bytes(), 0o644))
	return path
}

// measureFullest has all that takes memory at once: 1080p, a logo, pictures, 1,000 people and the page under load.
// The phones keep the core busy, so a slow one shortens the wait.
func measureFullest(b *testing.B, c column) {
	files := []string{c.phones(b), c.product(b, "arm64"), logoFile(b, 2048, 2048), logoFile(b, 512, 512), photoFile(b, "photo.jpg", 512, 512)}
	s := bootWith(b, files, televisionScript(b)+withPage+withPictures+withUploads+fullest, "", slices.Concat(withTelevision, []string{"--icount", "2"})...)
	require.NotContains(b, s.File(b, "stderr"), "logo")
	require.NotContains(b, s.File(b, "stderr"), "pictures")
	require.True(b, slices.ContainsFunc(s.events(b), func(e rig.Event) bool { return e.Mode == "attract" }))
	c.add(b, row{"Peak memory with the largest logo, as 1,000 people are added", "%.1f MB", largeMemory}, megabytes(s.next(b, 0, "mark crowd")))
	c.add(b, row{"Peak memory of their duel, and the demonstration after it", "%.1f MB", largeMemory}, megabytes(s.next(b, 0, "mark end")))
	require.True(b, slices.ContainsFunc(s.events(b), func(e rig.Event) bool { return e.Event == "flip" && e.Seat == 6 }), "six people played")
	c.add(b, row{"Peak memory after a game of six, with names in six scripts", "%.1f MB", largeMemory}, megabytes(s.next(b, 0, "mark names")))
	s.addAnswers(b, c)
}

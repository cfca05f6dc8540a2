//go:build rig

package rig_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// withPictures replaces every fruit with photo.jpg.
const withPictures = `
mkdir /tmp/pets
for fruit in banana plum lemon strawberry; do cp photo.jpg /tmp/pets/$fruit.jpg; done
touch /etc/halligalli.toml
{ echo 'theme.pictures = "/tmp/pets"'; cat /etc/halligalli.toml; } >/tmp/config
cp /tmp/config /etc/halligalli.toml
`

// withUploads gives every fruit an upload too, so that the table keeps eight pictures.
const withUploads = `
mkdir -p $STATE_DIRECTORY/pictures
for fruit in banana plum lemon strawberry; do cp photo.jpg $STATE_DIRECTORY/pictures/$fruit.upload; done
`

// fillCache does the work of a first start, which would otherwise still be going on at the plan's first flip.
// It then waits for the kernel to take back that run's memory, which vmstat_update does in bursts of over a millisecond.
const fillCache = `
echo "0s end" | ./halligalli script --config /etc/halligalli.toml --state /tmp/first >/dev/null
mv /tmp/first/pictures $STATE_DIRECTORY
sleep 60
`

// firstStart decodes the largest photo that the table takes.
const firstStart = `
cp big.jpg /tmp/pets/strawberry.jpg
launch ./halligalli run --seed 1
until test -e $STATE_DIRECTORY/pictures/strawberry.cache; do sleep 0.5; done
usage decoded
` + stop

func photoFile(b *testing.B, name string, width, height int) string {
	photo := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	random := seeded(0)
	for i := range photo.Y {
		photo.Y[i] = uint8(i%width/32 + random.IntN(16))
	}
	var file bytes.Buffer
	require.NoError(b, jpeg.Encode(&file, photo, &jpeg.Options{Quality: 85}))
	path := filepath.Join(b.TempDir(), name)
	require.NoError(b, os.WriteFile(path, file.Bytes(), 0o644))
	return path
}

// measurePictures is measureZero with the host's own pictures.
func measurePictures(b *testing.B, c column) {
	p := panelPlan(b)
	p.programs = append(p.programs, photoFile(b, "photo.jpg", 512, 512))
	machine{"arm", "2", panelMemory}.measure(b, c, p, withPictures+fillCache)
}

// measureBigPhoto is the first start of a Zero with a photo of 12.6 megapixels among its pictures.
func measureBigPhoto(b *testing.B, c column) {
	files := []string{c.product(b, "arm"), photoFile(b, "photo.jpg", 512, 512), photoFile(b, "big.jpg", 4096, 3072)}
	s := bootWith(b, files, withPictures+firstStart, "", "--icount", "2", "--timeout", "900")
	require.NotContains(b, s.File(b, "stderr"), "pictures")
	decoded := s.next(b, 0, "mark decoded")
	c.add(b, row{"Time to read the pictures", "%.1f s", noLimit}, (decoded.At - s.next(b, 0, "mark launch").At).Seconds())
	c.add(b, row{"Peak memory", "%.1f MB", panelMemory}, megabytes(decoded))
}

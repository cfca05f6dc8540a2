package display

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	xdraw "golang.org/x/image/draw"

	"halligalli/display/words"
)

var sheets = flag.String("sheets", "", "write contact sheets of all scenes into this `folder`")

func TestEverySceneOnAContactSheet(t *testing.T) {
	if *sheets == "" {
		t.Skip("it needs -sheets")
	}
	groups := everyWording()
	for _, size := range panels {
		for _, language := range words.Codes() {
			for _, stand := range []string{"flat", "upright"} {
				name := fmt.Sprintf("%dx%d-%s-%s", size.X, size.Y, language, stand)
				for group, exhibits := range groups {
					t.Run(name+"/"+group, func(t *testing.T) {
						for i := range exhibits {
							exhibits[i].view.Language, exhibits[i].view.Upright = language, stand == "upright"
						}
						writeSheets(t, group+"-"+name, size, exhibits)
					})
				}
			}
		}
	}
}

func checkText(t *testing.T, size image.Point, e exhibit) {
	labels := layOut(size, e.view, moment).Labels
	assert.NotEmpty(t, labels, e.name)
	assert.Empty(t, misfits(size, labels), e.name)
}

// eyes has a matrix on linear RGB for each way of seeing. Deuteranopia is from Viénot, Brettel and Mollon (1999).
var eyes = map[string][3][3]float64{
	"colour":       {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"grey":         {{0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}},
	"deuteranopia": {{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}},
}

func writeSheets(t *testing.T, name string, size image.Point, exhibits []exhibit) {
	const gap = 8
	g := newGlass(t, size)
	tile := size.Div((size.X + 639) / 640)
	columns := 1500 / tile.X
	rows := (len(exhibits) + columns - 1) / columns
	sheet := image.NewRGBA(image.Rect(0, 0, columns*(tile.X+gap)+gap, rows*(tile.Y+gap)+gap))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.Gray{Y: 128}), image.Point{}, draw.Src)
	for i, e := range exhibits {
		g.show(e.view, moment)
		at := image.Rectangle{Max: tile}.Add(image.Pt(gap+i%columns*(tile.X+gap), gap+i/columns*(tile.Y+gap)))
		xdraw.ApproxBiLinear.Scale(sheet, at, g.pixels, g.pixels.Rect, draw.Src, nil)
		savePNG(t, filepath.Join(*sheets, "single", name+"-"+e.name+".png"), g.pixels)
	}
	for eye, matrix := range eyes {
		savePNG(t, filepath.Join(*sheets, eye, name+".png"), seenThrough(matrix, sheet))
	}
}

// seenThrough also reduces the picture to RGB565, as a panel does.
func seenThrough(matrix [3][3]float64, picture *image.RGBA) *image.RGBA {
	seen := image.NewRGBA(picture.Rect)
	for i := 0; i < len(seen.Pix); i += 4 {
		for out, weights := range matrix {
			sum := 0.0
			for in, mask := range [...]uint8{0xF8, 0xFC, 0xF8} {
				level := float64(picture.Pix[i+in]&mask) / float64(mask)
				sum += weights[in] * level * level
			}
			seen.Pix[i+out] = uint8(255 * math.Sqrt(max(0, min(1, sum))))
		}
		seen.Pix[i+3] = 255
	}
	return seen
}

func savePNG(t *testing.T, path string, picture image.Image) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	file, err := os.Create(path)
	require.NoError(t, err)
	require.NoError(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture))
	require.NoError(t, file.Close())
}

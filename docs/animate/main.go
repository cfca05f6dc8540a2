// Animate plays a few seconds of a game through halligalli script and saves its shots as a GIF.
//
//	go run ./docs/animate docs/play.gif
package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"halligalli/firmware"
)

// A five of strawberries is won by 300 µs, and then somebody falls for six bananas.
const (
	deal    = "P2 S2 B3 P1 P1 L3 S1 B2/B1 P4 L2 P1 S1 B5 L1 S4/L3 S3 B3 B1 L4 P5 S1 L1/B2 P1 P3 S1 L2 B1 P2 S5"
	presses = `
0.5s tap flip1
1s tap flip2
1.5s tap flip3
2s tap flip4
3.2s tap flip1
4.1s tap flip2
5s tap flip3
5.6s tap bell2
5.6003s tap bell3
7.3s tap flip2
8s tap flip3
8.7s tap flip4
9.4s tap flip1
10.1s tap bell4
`
	from, to  = 2400 * time.Millisecond, 11100 * time.Millisecond
	frameTime = 50 * time.Millisecond
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: animate FILE.gif")
	}
	if err := animate(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func animate(file string) error {
	dir, err := os.MkdirTemp("", "animate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	shots, err := shoot(dir)
	if err != nil {
		return err
	}
	var film gif.GIF
	var previous []byte
	for _, shot := range shots {
		data, err := os.ReadFile(shot)
		if err != nil {
			return err
		}
		if !bytes.Equal(data, previous) {
			picture, err := png.Decode(bytes.NewReader(data))
			if err != nil {
				return err
			}
			film.Image, film.Delay, previous = append(film.Image, paletted(picture)), append(film.Delay, 0), data
		}
		film.Delay[len(film.Delay)-1] += int(frameTime / (10 * time.Millisecond))
	}
	var encoded bytes.Buffer
	if err := gif.EncodeAll(&encoded, &film); err != nil {
		return err
	}
	return os.WriteFile(file, encoded.Bytes(), 0o644)
}

func shoot(dir string) (shots []string, _ error) {
	script := fmt.Appendf([]byte(presses), "%v end\n", to)
	for at := from; at < to; at += frameTime {
		shot := filepath.Join(dir, at.String()+".png")
		shots, script = append(shots, shot), fmt.Appendf(script, "%v shot %s\n", at, shot)
	}
	path := filepath.Join(dir, "presses.txt")
	if err := os.WriteFile(path, script, 0o644); err != nil {
		return nil, err
	}
	config := path + ".toml"
	if err := os.WriteFile(config, []byte(`display.facing = "upright"`), 0o644); err != nil {
		return nil, err
	}
	args := []string{"script", path, "--config", config, "--seats", "human,human,human,human", "--flips", "buttons", "--deal", deal, "--events", os.DevNull}
	if firmware.Main(context.Background(), args) != 0 {
		return nil, errors.New("the script failed")
	}
	return shots, nil
}

// paletted keeps the picture's 256 most common colours.
func paletted(picture image.Image) *image.Paletted {
	bounds, counts := picture.Bounds(), map[color.RGBA]int{}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			counts[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	frame := image.NewPaletted(bounds, nil)
	for _, colour := range colours[:min(256, len(colours))] {
		frame.Palette = append(frame.Palette, colour)
	}
	draw.Draw(frame, bounds, picture, image.Point{}, draw.Src)
	return frame
}

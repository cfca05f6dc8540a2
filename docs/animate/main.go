// Animate plays a short game on a simulated television through halligalli script and saves its shots as a GIF.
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
	"image/gif"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/image/draw"

	"halligalli/display"
	"halligalli/firmware"
)

// A five of strawberries is won by 300 µs, somebody falls for six bananas, and time is up. The computer player at
// seat 4 flips by itself, at the times that the seed gives.
const (
	config = `
display.panel = "hdmi"
game.time_limit = "13.4s"
game.tips = false
game.out = "never"
seat.1.name = "Mia"
seat.2.name = "Omar"
seat.3.name = "Lena"
`
	seed    = "1"
	deal    = "P2 S2 B3 P1 P1 L3 S1 B2/B1 P4 L2 P1 S1 B5 L1 S4/L3 S3 B3 B1 L4 P5 S1 L1/B2 P1 P3 S1 L2 B1 P2 S5"
	presses = `
0.5s tap flip1
1s tap flip2
1.5s tap flip3
4.2s tap flip1
4.9s tap flip2
5.6s tap flip3
6.2s tap bell2
6.2003s tap bell3
7.9s tap flip2
8.5s tap flip3
11.1s tap flip1
11.75s tap bell3
`
	from, to  = 3600 * time.Millisecond, 17400 * time.Millisecond
	frameTime = 40 * time.Millisecond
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
	var previous *image.RGBA
	for _, shot := range shots {
		picture, err := load(shot)
		if err != nil {
			return err
		}
		if previous == nil || !bytes.Equal(picture.Pix, previous.Pix) {
			film.Image = append(film.Image, changes(previous, picture))
			film.Delay = append(film.Delay, 0)
		}
		film.Delay[len(film.Delay)-1] += int(frameTime / (10 * time.Millisecond))
		previous = picture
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
		shots = append(shots, shot)
		script = fmt.Appendf(script, "%v shot %s\n", at, shot)
	}
	path := filepath.Join(dir, "presses.txt")
	if err := os.WriteFile(path, script, 0o644); err != nil {
		return nil, err
	}
	configPath := path + ".toml"
	if err := os.WriteFile(configPath, []byte(config), 0o644); err != nil {
		return nil, err
	}
	args := []string{
		"script", path, "--config", configPath, "--seats", "human,human,human,child", "--flips", "buttons",
		"--seed", seed, "--deal", deal, "--events", os.DevNull,
	}
	if firmware.Main(context.Background(), args) != 0 {
		return nil, errors.New("the script failed")
	}
	return shots, nil
}

// load returns the part of a shot that every television shows, at half its size.
func load(shot string) (*image.RGBA, error) {
	data, err := os.ReadFile(shot)
	if err != nil {
		return nil, err
	}
	whole, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	safe := display.Device{Size: whole.Bounds().Size(), Overscan: true}.SafeArea()
	half := image.NewRGBA(image.Rectangle{Max: safe.Size().Div(2)})
	draw.ApproxBiLinear.Scale(half, half.Rect, whole, safe, draw.Src, nil)
	return half, nil
}

// changes is transparent wherever the picture equals the previous one, which may be nil. The other pixels get their
// 255 most common colours.
func changes(previous, picture *image.RGBA) *image.Paletted {
	var changed []image.Point
	counts := map[color.RGBA]int{}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if colour := picture.RGBAAt(x, y); previous == nil || colour != previous.RGBAAt(x, y) {
				changed = append(changed, image.Pt(x, y))
				counts[colour]++
			}
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	frame := image.NewPaletted(picture.Rect, color.Palette{color.Transparent})
	for _, colour := range colours[:min(255, len(colours))] {
		frame.Palette = append(frame.Palette, colour)
	}
	for _, at := range changed {
		frame.SetColorIndex(at.X, at.Y, uint8(1+frame.Palette[1:].Index(picture.At(at.X, at.Y))))
	}
	return frame
}

package firmware_test

import (
	"context"
	"image"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"periph.io/x/conn/v3/display/displaytest"

	"halligalli/firmware"
)

// Any periph display.Drawer can be the table's screen. This one only keeps its pixels.
func ExampleWithScreen() {
	screen := &displaytest.Drawer{Img: image.NewNRGBA(image.Rect(0, 0, 256, 192))}
	os.Exit(firmware.Main(context.Background(), os.Args[1:], firmware.WithScreen(screen)))
}

// untilPainted stops the table once it has drawn every pixel.
type untilPainted struct {
	displaytest.Drawer
	stop func()
}

func (s *untilPainted) Draw(rect image.Rectangle, src image.Image, from image.Point) error {
	err := s.Drawer.Draw(rect, src, from)
	if s.Img.Opaque() {
		s.stop()
	}
	return err
}

func TestAnyDrawerCanBeTheScreen(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	screen := &untilPainted{displaytest.Drawer{Img: image.NewNRGBA(image.Rect(10, 20, 266, 212))}, stop}
	args := []string{"sim", "--no-open", "--listen", "127.0.0.1:0", "--state", t.TempDir()}
	assert.Zero(t, firmware.Main(ctx, args, firmware.WithScreen(screen)))
	assert.True(t, screen.Img.Opaque())
}

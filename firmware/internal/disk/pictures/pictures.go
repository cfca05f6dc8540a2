// Package pictures has the host's own pictures, which replace the four fruits. They come from the folder that the
// config names, and from the host's page. A choice made on the page wins over the folder.
package pictures

import (
	"errors"
	"fmt"
	"image"
	"runtime/debug"

	"halligalli/firmware/internal/disk/imagefile"
)

// Names has the name of each engine.Fruit, in files and in the API.
var Names = [...]string{"banana", "plum", "lemon", "strawberry"}

// folderLimits admit an ordinary photo of 12 megapixels. Its decoding is the peak of the table's memory on a panel.
var folderLimits = imagefile.Limits{Bytes: 16 << 20, Side: 8192, Memory: 19e6}

// MaxUploadBytes limits the file that Library.Upload takes.
const MaxUploadBytes = 1 << 20

// uploadLimits are lower, because an upload is decoded beside a running table.
var uploadLimits = imagefile.Limits{Bytes: MaxUploadBytes, Side: 1024, Memory: 4.2e6}

// Config says where the pictures are, and what they are for.
type Config struct {
	// Folder is the config's folder of pictures, or empty.
	Folder string
	// StateDir keeps the choices of the host's page. If it is empty, there are none.
	StateDir string
	// Screen is the size of the table's screen.
	Screen image.Point
	// ReadOnly keeps Open from writing to StateDir.
	ReadOnly bool
}

// side is how many pixels of a picture are kept, across and down.
func (c Config) side() int {
	const panelSide, televisionSide, largestPanel = 256, 512, 480
	if max(c.Screen.X, c.Screen.Y) <= largestPanel {
		return panelSide
	}
	return televisionSide
}

// Check reports why a file of the folder cannot be used, or nil.
func Check(path string) error {
	_, err := load(path, folderLimits, Config{}.side())
	return err
}

// load returns a file's picture as a viewdata.Pictures wants it.
func load(path string, limits imagefile.Limits, side int) (*image.RGBA, error) {
	// The decoded file can be larger than all the rest of the table, so it must go before the next is read.
	defer debug.FreeOSMemory()
	picture, err := imagefile.Load(path, limits)
	var square *image.RGBA
	if err == nil {
		square, err = crop(picture, side, func() {})
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return square, nil
}

// ErrMissing is the problem of a fruit that has no file in the folder. That may well be what the host wants.
var ErrMissing = errors.New("has no picture")

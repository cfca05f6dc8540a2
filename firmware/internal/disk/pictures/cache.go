package pictures

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"os"

	"halligalli/firmware/internal/disk/imagefile"
	"halligalli/firmware/internal/disk/safefile"
)

// loadCached is load with a cache. A big photo takes a Pi Zero seconds to decode, so the result is kept
// in the state folder, and only the first start is slow. The cache has a checksum of the file and the pixels, and
// then the pixels. A cache that is stale, damaged or cannot be written costs only time.
func (c Config) loadCached(path string, limits imagefile.Limits, cachePath string) (*image.RGBA, error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > limits.Bytes || c.StateDir == "" {
		return load(path, limits, c.side())
	}
	source, err := checksumOf(path)
	if err != nil {
		return load(path, limits, c.side())
	}
	heading := func(picture *image.RGBA) string {
		return fmt.Sprintf("%d %x %d %x", picture.Rect.Dx(), source, c.side(), crc32.ChecksumIEEE(picture.Pix))
	}
	cachedHeading, cached := readCache(cachePath)
	if cached != nil && cachedHeading == heading(cached) {
		return cached, nil
	}
	picture, err := load(path, limits, c.side())
	if err == nil && !c.ReadOnly {
		_ = safefile.WriteInFolder(cachePath, append([]byte(heading(picture)+"\n"), picture.Pix...))
	}
	return picture, err
}

func checksumOf(path string) (uint32, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	checksum := crc32.NewIEEE()
	_, err = io.Copy(checksum, file)
	return checksum.Sum32(), err
}

// readCache returns a nil picture if the file is missing or has the wrong length. The heading starts with the picture's side.
func readCache(path string) (heading string, picture *image.RGBA) {
	const maxBytes = 2 << 20
	content, _ := safefile.ReadUntrusted(path, maxBytes) // the doctor may be root
	line, pix, _ := bytes.Cut([]byte(content), []byte("\n"))
	var side int
	_, err := fmt.Sscan(string(line), &side)
	if err != nil || side < 1 || len(pix) != 4*side*side {
		return "", nil
	}
	return string(line), &image.RGBA{Pix: pix, Stride: 4 * side, Rect: image.Rect(0, 0, side, side)}
}

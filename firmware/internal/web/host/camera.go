package host

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"net/http"
	"strconv"
	"sync"
	"time"

	"halligalli/display"
	"halligalli/display/viewdata"
)

// pictureSize suits a phone, whatever the table's own screen is.
var pictureSize = image.Pt(480, 320)

const (
	// frameTime is the least time between two pictures.
	frameTime = 400 * time.Millisecond
	// stripPixels are drawn in one slice of work.
	stripPixels = 4096
)

// A camera draws the table's view once more, for all phones.
type camera struct {
	*link
	mu     sync.Mutex
	screen *display.Screen
	canvas *image.RGBA
	taken  time.Time
	// picture is a JPEG, since that needs no large buffer and can be made in slices. tag names it.
	picture bytes.Buffer
	tag     string
}

// pictureBuffers are copies of the picture on their way to phones. They are used again, to make no garbage.
var pictureBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (c *camera) serve(w http.ResponseWriter, r *http.Request) (any, error) {
	picture := pictureBuffers.Get().(*bytes.Buffer)
	defer pictureBuffers.Put(picture)
	tag, err := c.photograph(r, picture)
	if err != nil {
		return nil, err
	}
	w.Header().Set("ETag", tag)
	if r.Header.Get("If-None-Match") == tag {
		w.WriteHeader(http.StatusNotModified)
		return answered{}, nil
	}
	w.Header().Set("Content-Type", "image/jpeg")
	w.Header().Set("Content-Length", strconv.Itoa(picture.Len()))
	c.throttle.sendSlowly(w, picture.Bytes())
	return answered{}, nil
}

func (c *camera) photograph(r *http.Request, into *bytes.Buffer) (tag string, _ error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.taken) >= frameTime {
		now, err := c.status(r.Context())
		if err != nil {
			return "", err
		}
		view := now.View
		view.Upright = true
		view.Invitation.Hotspot = viewdata.Hotspot{} // its password is for the table's own screen alone
		c.take(&view, c.table.Now(), c.throttle.newJob())
		c.taken = time.Now()
	}
	into.Reset()
	into.Write(c.picture.Bytes())
	return c.tag, nil
}

func (c *camera) take(view *viewdata.View, now time.Duration, work *slowJob) {
	if c.screen == nil {
		c.screen, c.canvas = display.NewScreen(pictureSize), image.NewRGBA(image.Rectangle{Max: pictureSize})
	}
	c.screen.Show(*view, now)
	changed := false
	for more := true; more; {
		work.yield()
		var strip *image.RGBA
		strip, more = c.screen.Next(stripPixels)
		if strip != nil {
			draw.Draw(c.canvas, strip.Rect, strip, strip.Rect.Min, draw.Src)
			changed = true
		}
	}
	if changed {
		c.picture.Reset()
		_ = jpeg.Encode(yieldingBuffer{&c.picture, work}, c.canvas, &jpeg.Options{Quality: 85}) // a buffer takes all
		c.tag = strconv.Quote(strconv.FormatInt(time.Now().UnixMicro(), 36))
	}
}

// A yieldingBuffer has Flush, so that the JPEG encoder writes each byte straight to it.
type yieldingBuffer struct {
	*bytes.Buffer
	*slowJob
}

func (b yieldingBuffer) WriteByte(c byte) error {
	const bytesPerLook = 8 // even a plain background takes 4 bytes for 256 pixels
	if b.Len()%bytesPerLook == 0 {
		b.yield()
	}
	return b.Buffer.WriteByte(c)
}

func (yieldingBuffer) Flush() error { return nil }

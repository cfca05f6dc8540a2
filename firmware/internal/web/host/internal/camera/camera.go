// Package camera draws the table's screen a second time, as one JPEG for all phones.
package camera

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/jpeg"
	"net/http"
	"strconv"
	"sync"
	"time"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/web/host/internal/throttle"
)

// Size suits a phone, whatever the table's own screen is.
var Size = image.Pt(480, 320)

const (
	// frameTime is the least time between two pictures.
	frameTime = 400 * time.Millisecond
	// stripPixels are drawn in one slice of work.
	stripPixels = 4096
)

// Source returns what the table shows, and the time on the clock of that view.
type Source func(context.Context) (viewdata.View, time.Duration, error)

// Camera is safe for concurrent use.
type Camera struct {
	source   Source
	throttle *throttle.Throttle

	mu     sync.Mutex
	screen *display.Screen
	canvas *image.RGBA
	taken  time.Time
	// picture is a JPEG, since that needs no large buffer and can be made in slices. tag is its ETag.
	picture bytes.Buffer
	tag     string
}

// pictureBuffers are copies of the picture on their way to phones. They are used again, to make no garbage.
var pictureBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// New returns a camera that draws only when a phone asks.
func New(source Source, throttle *throttle.Throttle) *Camera {
	return &Camera{source: source, throttle: throttle}
}

// Serve answers with the latest picture, unless the phone has it. If the source fails, it writes nothing.
func (c *Camera) Serve(w http.ResponseWriter, r *http.Request) error {
	picture := pictureBuffers.Get().(*bytes.Buffer)
	defer pictureBuffers.Put(picture)
	tag, err := c.photograph(r, picture)
	if err != nil {
		return err
	}
	w.Header().Set("ETag", tag)
	if r.Header.Get("If-None-Match") == tag {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	w.Header().Set("Content-Type", "image/jpeg")
	w.Header().Set("Content-Length", strconv.Itoa(picture.Len()))
	c.throttle.SendSlowly(w, picture.Bytes())
	return nil
}

func (c *Camera) photograph(r *http.Request, into *bytes.Buffer) (tag string, _ error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.taken) >= frameTime {
		view, now, err := c.source(r.Context())
		if err != nil {
			return "", err
		}
		view.Upright = true
		view.Invitation.Hotspot = viewdata.Hotspot{} // its password is for the table's own screen alone
		c.take(&view, now, c.throttle.NewJob())
		c.taken = time.Now()
	}
	into.Reset()
	into.Write(c.picture.Bytes())
	return c.tag, nil
}

func (c *Camera) take(view *viewdata.View, now time.Duration, work *throttle.Job) {
	if c.screen == nil {
		c.screen, c.canvas = display.NewScreen(Size), image.NewRGBA(image.Rectangle{Max: Size})
	}
	c.screen.Show(*view, now)
	changed := false
	for more := true; more; {
		work.Yield()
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
	*throttle.Job
}

func (b yieldingBuffer) WriteByte(c byte) error {
	const bytesPerYield = 8 // even a plain background takes 4 bytes for 256 pixels
	if b.Len()%bytesPerYield == 0 {
		b.Yield()
	}
	return b.Buffer.WriteByte(c)
}

func (yieldingBuffer) Flush() error { return nil }

package sim

import (
	"errors"
	"image"
	"image/draw"
	"time"
)

const frameInterval = time.Second / 60

var errNoTelevision = errors.New("display: no television answers on HDMI")

// pagedTelevision is a hal.PagedTelevision whose frames begin at the multiples of frameInterval.
// Drawing on it takes no time.
type pagedTelevision struct {
	// The embedded television is the back page. Nobody watches it.
	*television
	front *television
	drawn []image.Rectangle
	// plugged is the size of the set on the cable, or zero. The board's lock guards it.
	plugged image.Point
}

func (b *Board) newPagedTelevision(size image.Point) *pagedTelevision {
	t := &pagedTelevision{television: b.newTelevision(size), front: b.newTelevision(size), plugged: size}
	t.front.blank()
	return t
}

// PlugTelevision puts a set of that size on the HDMI cable, or none if the size is zero. The panel must be hal.HDMI.
func (b *Board) PlugTelevision(size image.Point) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.ownScreen.(*pagedTelevision).plugged = size
}

func (t *pagedTelevision) String() string { return "simulated HDMI" }
func (t *pagedTelevision) Halt() error    { return t.front.Halt() }

func (t *pagedTelevision) Connect() (wiped bool, _ error) {
	t.board.mu.Lock()
	defer t.board.mu.Unlock()
	switch t.plugged {
	case image.Point{}:
		return false, errNoTelevision
	case t.Bounds().Size():
		return false, nil
	}
	t.television, t.front, t.drawn = t.board.newTelevision(t.plugged), t.board.newTelevision(t.plugged), nil
	return true, nil
}

func (t *pagedTelevision) Draw(dst image.Rectangle, src image.Image, from image.Point) error {
	return t.draw(dst, src, from, func(r image.Rectangle) { t.drawn = append(t.drawn, r) })
}

func (t *pagedTelevision) Discard() {
	for _, r := range t.drawn {
		draw.Draw(t.picture, r, t.front.picture, r.Min, draw.Src)
	}
	t.drawn = t.drawn[:0]
}

func (t *pagedTelevision) CatchUp() bool                { return false }
func (t *pagedTelevision) FrameInterval() time.Duration { return frameInterval }

func (t *pagedTelevision) NextFrame(at time.Duration) time.Duration {
	return at.Truncate(frameInterval) + frameInterval
}

func (t *pagedTelevision) Flip() (sent time.Duration, _ error) {
	now := t.board.Clock.Now()
	frame := t.NextFrame(now)
	t.board.Clock.Sleep(frame - now)
	defer t.board.show(t.front)
	t.board.mu.Lock()
	defer t.board.mu.Unlock()
	if t.plugged != t.Bounds().Size() {
		return 0, errNoTelevision
	}
	for _, r := range t.drawn {
		draw.Draw(t.front.picture, r, t.picture, r.Min, draw.Src)
		t.board.screenChanged(t.front, r)
		sent = frame + frameInterval*time.Duration(r.Max.Y)/time.Duration(t.Bounds().Dy())
	}
	t.drawn = t.drawn[:0]
	return sent, nil
}

package realtime

import (
	"time"

	"halligalli/hal"
)

// flipLead is how long before a frame its page is handed to the television. No card can get into that
// frame afterwards, so it is as short as a timer and the kernel allow.
const flipLead = 4 * time.Millisecond

// showFrame holds a complete frame back until flipLead before it is due, so that a card can still join it.
// A painter that has missed that moment twice stops waiting.
func (p *painter) showFrame(now time.Duration) (sleep time.Duration, err error) {
	wait := p.device.NextFrame(now) - flipLead - now
	switch {
	case wait <= 0 || now > p.completeAt+2*p.kind.FrameInterval:
		_, err = p.device.EndFrame()
		return 0, err
	case wait > longestSlice && p.prepareSprites():
		return 0, nil
	}
	return wait, nil
}

// nextPictureBegins is when to draw an animation's next picture. On a paged television that is one frame
// before the frame that shows it.
func (p *painter) nextPictureBegins() time.Duration {
	if p.nextFrame == hal.Never || !p.device.Paged() {
		return p.nextFrame
	}
	return p.device.NextFrame(p.nextFrame) - p.kind.FrameInterval
}

// fitRenderer makes a renderer for the present device, unless the old one and its sprites still fit.
func (p *painter) fitRenderer() {
	if kind := p.device.Kind(); kind != p.kind {
		p.kind = kind
		p.renderer = kind.NewScreen()
	}
}

package kms

import (
	"image"
	"math/bits"

	"halligalli/hal/internal/panel"
)

// catchUpPixels is how many pixels one CatchUp copies. A Pi does not cache a page, so reading one is slow.
const catchUpPixels = 32_000

// page is a picture in the card's memory, with pixels as 0x00RRGGBB.
type page struct {
	id  uint32
	pix []uint32
}

// Pages are two pictures. The television shows the front one, while the next frame is drawn on the back one.
// A frame has only what changed, so the back page gets the rest by copying.
type Pages struct {
	front, back page
	stride      int
	// drawn is where the back page is newer than the front page, and outdated is where it is older.
	drawn, outdated, spare []image.Rectangle
	// lastDrawn is the part of the latest Draw.
	lastDrawn image.Rectangle
}

// Draw changes the next frame. The scan's window must lie within the page.
func (p *Pages) Draw(s panel.Scan) {
	window := s.Window
	if window.Empty() {
		return
	}
	for y := range window.Dy() {
		row := p.back.pix[(window.Min.Y+y)*p.stride+window.Min.X:][:window.Dx()]
		convert(row, s.Pix, s.First+y*s.Down, s.Across)
	}
	p.removeOutdated(window)
	p.lastDrawn = window
	if last := len(p.drawn) - 1; last >= 0 && continues(p.drawn[last], window) {
		p.drawn[last].Max.Y = window.Max.Y
	} else {
		p.drawn = append(p.drawn, window)
	}
}

// continues reports whether next is the strip just below r.
func continues(r, next image.Rectangle) bool {
	return next.Min == image.Pt(r.Min.X, r.Max.Y) && next.Max.X == r.Max.X
}

// convert fills a row from every step'th pixel, which is 0xAABBGGRR. It is on a card's critical path,
// so it takes four pixels at a time from a picture that is not rotated.
func convert(row, pix []uint32, at, step int) {
	swap := func(c uint32) uint32 { return bits.ReverseBytes32(c) >> 8 }
	for ; step == 1 && len(row) >= 4; row, at = row[4:], at+4 {
		four := (*[4]uint32)(pix[at:])
		row[0], row[1], row[2], row[3] = swap(four[0]), swap(four[1]), swap(four[2]), swap(four[3])
	}
	for x := range row {
		row[x] = swap(pix[at+x*step])
	}
}

func (p *Pages) removeOutdated(hole image.Rectangle) {
	kept := p.spare[:0]
	for _, r := range p.outdated {
		gap := r.Intersect(hole)
		if gap.Empty() {
			kept = append(kept, r)
			continue
		}
		for _, part := range [...]image.Rectangle{
			{r.Min, image.Pt(r.Max.X, gap.Min.Y)},
			{image.Pt(r.Min.X, gap.Min.Y), image.Pt(gap.Min.X, gap.Max.Y)},
			{image.Pt(gap.Max.X, gap.Min.Y), image.Pt(r.Max.X, gap.Max.Y)},
			{image.Pt(r.Min.X, gap.Max.Y), r.Max},
		} {
			if !part.Empty() {
				kept = append(kept, part)
			}
		}
	}
	p.outdated, p.spare = kept, p.outdated
}

// Discard takes back all that has been drawn since the last flip.
func (p *Pages) Discard() {
	p.outdated = append(p.outdated, p.drawn...)
	p.drawn = p.drawn[:0]
}

// CatchUp copies a strip of what the back page lacks. It returns false if there was nothing to copy.
func (p *Pages) CatchUp() bool {
	if len(p.outdated) == 0 {
		return false
	}
	last := len(p.outdated) - 1
	r := &p.outdated[last]
	for range min(r.Dy(), max(1, catchUpPixels/r.Dx())) {
		at := r.Min.Y*p.stride + r.Min.X
		copy(p.back.pix[at:], p.front.pix[at:at+r.Dx()])
		r.Min.Y++
	}
	if r.Empty() {
		p.outdated = p.outdated[:last]
	}
	return true
}

// Clear makes the screen black at once.
func (p *Pages) Clear() {
	clear(p.front.pix)
	clear(p.back.pix)
	p.drawn, p.outdated = nil, nil
}

// flip completes the back page, and makes it the front page if show succeeds.
func (p *Pages) flip(show func(page) error) error {
	for more := true; more; {
		more = p.CatchUp()
	}
	if err := show(p.back); err != nil {
		return err
	}
	p.front, p.back = p.back, p.front
	p.outdated, p.drawn = p.drawn, p.outdated
	return nil
}

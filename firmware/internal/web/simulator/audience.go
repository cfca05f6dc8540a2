package simulator

import (
	"image"
	"math"
	"slices"
	"sync"

	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal/sim"
)

// The limits of a window's picture. A page scales a picture that has another size than it asked for.
const (
	maxWindowPixels = 1920 * 1080
	minWindowSide   = 320
	// A picture is at most maxWideness times as wide as high, and maxTallness times as high as wide.
	// Beyond that, some of the screen's text would be too small.
	maxWideness, maxTallness = 3, 1.625
)

// wish is the screen that a page wants.
type wish struct {
	// size is zero for the wiring's own screen.
	size        image.Point
	flat        bool
	preferences session.Preferences
}

// viewer is a visible page.
type viewer struct {
	page *connection
	wish wish
}

// audience gives the table the one screen that the latest visible page wants, and tells it when no page is visible.
type audience struct {
	board *sim.Board
	send  func(control.Command)

	mu sync.Mutex // held during send, so that commands keep their order
	// viewers has the latest wish last.
	viewers []viewer
	granted wish
	// absent is true from when the last visible page goes until another comes. It is false before the first page.
	absent bool
}

// arrive says that a page is visible, and what it wants.
func (a *audience) arrive(page *connection, wanted wish) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.remove(page)
	a.viewers = append(a.viewers, viewer{page, wanted})
	a.grant(wanted)
	a.setAbsent(false)
}

// leave says that a page is hidden or closed.
func (a *audience) leave(page *connection) {
	a.mu.Lock()
	defer a.mu.Unlock()
	wasVisible := a.remove(page)
	if len(a.viewers) > 0 {
		a.grant(a.viewers[len(a.viewers)-1].wish)
	} else if wasVisible {
		a.setAbsent(true)
	}
}

func (a *audience) setAbsent(absent bool) {
	if absent != a.absent {
		a.absent = absent
		a.send(control.SetPagesHidden(absent))
	}
}

func (a *audience) remove(page *connection) (found bool) {
	before := len(a.viewers)
	a.viewers = slices.DeleteFunc(a.viewers, func(v viewer) bool { return v.page == page })
	return len(a.viewers) < before
}

func (a *audience) grant(wanted wish) {
	if wanted.flat != a.granted.flat {
		a.send(control.SetUpright(!wanted.flat))
	}
	if wanted.preferences != a.granted.preferences {
		a.send(control.SetPreferences(wanted.preferences))
	}
	a.granted = wanted
	a.board.UseWindow(wanted.size)
}

// fitWindow returns the size within the limits that is nearest to a page's.
func fitWindow(width, height int) image.Point {
	if width == 0 || height == 0 {
		return image.Point{}
	}
	x := min(float64(width), float64(height)*maxWideness)
	y := min(float64(height), float64(width)*maxTallness)
	scale := min(1, math.Sqrt(maxWindowPixels/(x*y)))
	scale = max(scale, minWindowSide/min(x, y))
	return image.Pt(int(math.Round(x*scale)), int(math.Round(y*scale)))
}

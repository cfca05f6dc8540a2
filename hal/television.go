package hal

import (
	"time"

	"periph.io/x/conn/v3/display"
)

// Television is a screen that the kernel drives. It can come late, go away, come back in another
// size, and be drawn over by the console. It is not safe for concurrent use.
type Television interface {
	display.Drawer
	// Connect checks the screen and adapts to its present state. Call it about once a second, and after a Draw has failed.
	// An error says why there is no screen at present. Otherwise wiped says that the picture has been
	// lost since the last call, and that Bounds may have changed.
	Connect() (wiped bool, _ error)
}

// PagedTelevision is a Television that shows whole frames at a fixed rate. What is drawn stays unseen until Flip.
type PagedTelevision interface {
	Television
	// Flip shows all that has been drawn, from the next frame on, and waits until that frame begins. It returns
	// when the latest Draw's last row leaves for the television, which may still be to come.
	Flip() (sent time.Duration, _ error)
	// Discard takes back all that has been drawn since the last Flip.
	Discard()
	// CatchUp does about a millisecond of the work that Flip would otherwise have to do first.
	// It returns false if there was none.
	CatchUp() bool
	// FrameInterval is the time from one frame to the next. It may change when Bounds may.
	FrameInterval() time.Duration
	// NextFrame estimates the start of the frame that a Flip at that time would get.
	NextFrame(at time.Duration) time.Duration
}

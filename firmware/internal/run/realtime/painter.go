package realtime

import (
	"cmp"
	"fmt"
	"image"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/run/screen"
	"halligalli/hal"
)

// maxFailures is how many failed writes to the screen in a row end the process, so that systemd restarts it.
const maxFailures = 3

// A paintRequest is what the loop wants on the screen. It replaces any request that the painter has not yet taken.
type paintRequest struct {
	view viewdata.View
	// card, unless it is 0, identifies the view's incoming card. The painter sends that card first, and
	// reports it with a reply.
	card table.CardID
	// repair asks for the panel's settings and the whole picture to be sent again.
	repair bool
}

// The painter is the worker that draws. It works in slices of about a millisecond and checks for a new
// request after each, so a card or a verdict overtakes whatever is waiting.
type painter struct {
	worker
	board    hal.Board
	device   *screen.Device
	renderer *display.Screen
	// kind is what the renderer draws for.
	kind        display.Device
	stripPixels int
	// collectGarbage makes the painter collect garbage in the pauses of play, so that the runtime
	// rarely has to while a card is showing.
	collectGarbage bool
	yield          func()
	logf           logFunc

	wake  chan struct{}
	guard deadlineGuard
	// busySince is when the current slice began, or hal.Never while the painter sleeps.
	busySince atomic.Int64

	// mu guards the three fields that the loop and the painter share.
	mu         sync.Mutex
	pending    paintRequest
	hasPending bool
	replies    []table.Reply

	// The remaining fields belong to the painter's goroutine.
	current  paintRequest
	sentCard table.CardID
	// viewChanged is true until the renderer has been given the current view.
	viewChanged bool
	// nextFrame is when an animation next changes the picture.
	nextFrame time.Duration
	// stripsLeft is true while parts of the picture are not on the screen yet.
	stripsLeft bool
	// inPause is true from the end of a pause's repaint until the next card.
	inPause bool
	// drewSprites is true if sprites were prepared since the last chance to collect garbage.
	drewSprites bool
	// completeAt is when the latest strip was drawn. restarted is true if a new view has come into the frame
	// that a paged television is waiting for.
	completeAt time.Duration
	restarted  bool
	failures   int
	// nextConnect is when to check a television again. It is hal.Never for any other screen.
	nextConnect time.Duration
	// unplugged is true if no television had the picture at the last check.
	unplugged        bool
	connectionFaults faultLog
}

// startPainter calls fail if the screen stops working for good.
func startPainter(config *Config, logf logFunc, fail func(error)) *painter {
	board := config.Board
	p := &painter{
		worker:           newWorker(),
		board:            board,
		device:           screen.New(board.Screen),
		stripPixels:      config.StripPixels,
		collectGarbage:   config.CollectGarbage,
		yield:            config.Yield,
		logf:             logf,
		wake:             make(chan struct{}, 1),
		connectionFaults: faultLog{logf: logf, part: "television", after: "no card counts until then"},
	}
	p.fitRenderer()
	if p.yield == nil {
		p.yield = func() {}
	}
	p.busySince.Store(int64(hal.Never))
	p.start(func() {
		prioritize(board)
		if err := p.run(); err != nil {
			fail(err)
		}
	})
	return p
}

// show hands the painter a request and returns at once.
func (p *painter) show(view *viewdata.View, card table.CardID, repair bool) {
	p.mu.Lock()
	repairWaits := p.hasPending && p.pending.repair
	p.pending = paintRequest{view: *view, card: card, repair: repair || repairWaits}
	p.hasPending = true
	p.mu.Unlock()
	offer(p.wake, struct{}{})
}

func (p *painter) takeReplies(into []table.Reply) []table.Reply {
	p.mu.Lock()
	defer p.mu.Unlock()
	into = append(into, p.replies...)
	p.replies = p.replies[:0]
	return into
}

func (p *painter) hung(now time.Duration) bool {
	return time.Duration(p.busySince.Load()) < now-hungAfter
}

func (p *painter) run() error {
	alarm := time.NewTimer(hal.Never)
	defer alarm.Stop()
	sleep := hal.Never
	for {
		if sleep > 0 {
			alarm.Reset(sleep)
			p.busySince.Store(int64(hal.Never))
			select {
			case <-p.wake:
			case next := <-p.board.Replacements:
				p.replaceScreen(next)
			case <-alarm.C:
			case <-p.quit:
			}
		}
		select {
		case <-p.quit:
			return nil
		case next := <-p.board.Replacements:
			p.replaceScreen(next)
		default:
		}
		var err error
		sleep, err = p.doSlice()
		p.yield()
		if err == nil {
			continue
		}
		p.failures++
		if p.failures == maxFailures {
			return fmt.Errorf("the screen failed %d times in a row: %w", p.failures, err)
		}
		p.logf("%v; setting the screen up again", err)
		p.reply(table.Reply{Failed: true})
	}
}

// doSlice does the most urgent piece of work. If there is none, it returns how long to sleep.
func (p *painter) doSlice() (sleep time.Duration, _ error) {
	now := p.board.Clock.Now()
	p.busySince.Store(int64(now))
	p.takeRequest()
	if !p.connect(now) {
		return connectInterval, nil
	}
	if p.cardWaits() && !p.device.Dark() {
		return 0, p.sendCard(now)
	}
	if p.guard.mustYield(now) {
		return yieldTime, nil
	}
	if seenAt := p.device.NextFrame(now); p.needsNewPicture(seenAt) {
		p.compose(seenAt)
	}
	switch {
	case p.device.NeedsReset():
		p.current.repair = false
		return 0, p.repaintAfter(p.device.Reset)
	case p.stripsLeft:
		return 0, p.sendStrip()
	case p.device.NeedsReveal():
		return 0, p.reveal()
	case p.device.CatchUp():
		return 0, nil
	case p.device.FrameWaits():
		return p.showFrame(now)
	case p.current.repair:
		p.current.repair = false
		if p.device.HasChip() {
			return 0, p.repaintAfter(p.device.Refresh)
		}
		return 0, p.reveal()
	}
	if p.prepareSprites() {
		return 0, nil
	}
	if p.drewSprites {
		p.collectInPause()
		return 0, nil
	}
	return min(p.nextPictureBegins(), p.nextConnect) - now, nil
}

func (p *painter) cardWaits() bool { return p.current.card != 0 && p.current.card != p.sentCard }

// needsNewPicture reports whether the view has changed, or will have moved by the time that it is seen.
// An animation waits until its last frame has been shown, so a slow bus or core drops frames.
func (p *painter) needsNewPicture(seenAt time.Duration) bool {
	if p.device.FrameWaits() {
		// A frame shows nothing until it is complete, so a stream of views may restart it only once.
		return p.viewChanged && !p.restarted
	}
	return p.viewChanged || seenAt >= p.nextFrame && !p.stripsLeft && !p.device.NeedsReveal()
}

func (p *painter) prepareSprites() (worked bool) {
	worked = p.renderer.Prepare()
	p.drewSprites = p.drewSprites || worked
	return worked
}

func (p *painter) compose(seenAt time.Duration) {
	p.restarted = p.device.FrameWaits()
	p.nextFrame = p.renderer.Show(p.current.view, seenAt)
	p.stripsLeft = true
	p.viewChanged = false
}

func (p *painter) sendStrip() error {
	strip, more := p.renderer.Next(p.stripSize())
	p.stripsLeft = more
	err := p.device.Draw(strip)
	p.completeAt = p.board.Clock.Now()
	if err == nil && !more && !p.device.FrameWaits() {
		_, err = p.device.EndFrame()
	}
	return err
}

func (p *painter) sendCard(now time.Duration) error {
	p.sentCard = p.current.card
	p.inPause = false
	if p.stripsLeft { // the card neither waits for the rest of a frame nor shows half of one
		p.renderer.Repaint(p.device.Discard())
	}
	seenAt := p.device.NextFrame(now)
	if err := p.device.Draw(p.renderer.CardAhead(p.current.view, seenAt)); err != nil {
		return err
	}
	sent, err := p.device.EndFrame()
	if err != nil {
		return err
	}
	p.reply(table.Reply{Card: p.sentCard, At: sent})
	p.yield()
	p.compose(seenAt)
	p.renderer.Card() // marks the card's window as sent
	if sent != 0 {    // that frame is over, so the rest of the picture is drawn for the next
		p.compose(p.device.NextFrame(p.board.Clock.Now()))
	}
	return nil
}

func (p *painter) takeRequest() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.hasPending {
		return
	}
	repair := p.current.repair || p.pending.repair
	p.current = p.pending
	// A repair belongs in a pause, so a card cancels a repair that has not begun.
	p.current.repair = repair && p.current.card == 0
	p.hasPending = false
	p.viewChanged = true
}

func (p *painter) repaintAfter(setUp func() error) error {
	p.renderer.Invalidate()
	p.stripsLeft = true
	return setUp()
}

func (p *painter) reveal() error {
	if err := p.device.Reveal(); err != nil {
		return err
	}
	p.failures = 0
	p.inPause = p.current.card == 0
	p.collectInPause()
	return nil
}

func (p *painter) collectInPause() {
	p.drewSprites = false
	if p.inPause && p.collectGarbage {
		runtime.GC()
	}
}

// reply tells the table that a card's last byte has been sent, or that a write failed. Unless the kernel has
// stamped the reply, it reads the clock under the lock, so that the loop never steps past that time without the reply.
func (p *painter) reply(reply table.Reply) {
	p.mu.Lock()
	reply.At = cmp.Or(reply.At, p.board.Clock.Now())
	p.replies = append(p.replies, reply)
	p.mu.Unlock()
	p.board.Buttons.Wake()
}

// memoryStripPixels is the size of a strip for a screen that is only memory: a television or a hal.Window.
const memoryStripPixels = 32_000

// StripPixels is how many pixels can be sent to the screen in about a millisecond.
func StripPixels(d hal.Display) int {
	const samplePixels = 10_000
	takes := d.WireTime(samplePixels)
	if takes == 0 {
		return memoryStripPixels
	}
	return int(samplePixels * time.Millisecond / takes)
}

// Paint brings a screen up to date with a view in one call. It is for callers that run in virtual time.
func Paint(device *screen.Device, renderer *display.Screen, view viewdata.View, now time.Duration) error {
	renderer.Show(view, now)
	size := device.Size()
	return device.Show(func() (err error) {
		for more := true; more && err == nil; {
			var strip *image.RGBA
			strip, more = renderer.Next(size.X * size.Y)
			err = device.Draw(strip)
		}
		return err
	})
}

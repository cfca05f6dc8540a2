package kms

import (
	"errors"
	"fmt"
	"image"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"halligalli/hal/internal/panel"
)

var (
	// ErrUnplugged says that the port has no television.
	ErrUnplugged = errors.New("the television does not answer")
	// ErrTaken says that another program, such as a desktop, controls the card.
	ErrTaken = errors.New("another program has the screen")
)

// commitTime is about how long the kernel takes to hand a page to the hardware.
const commitTime = 500 * time.Microsecond

// Output is a television that shows our pages. It is not safe for concurrent use.
type Output struct {
	Pages
	port     Port
	identity string
	file     *os.File
	card     card
	route    route
	mappings [][]byte
	// lastFrame is the kernel's stamp of the latest flip.
	lastFrame time.Duration
	failed    bool
}

// Open shows a black picture on a port, in the best of its modes. file is the port's Card. Open closes it if it fails.
func Open(file *os.File, port Port) (*Output, error) {
	o := &Output{port: port, file: file, card: card(file.Fd())}
	if err := o.start(); err != nil {
		return nil, errors.Join(err, o.Close())
	}
	return o, nil
}

func (o *Output) start() (err error) {
	// Whoever opens a card that has no master becomes its master. For anybody else this fails.
	if unix.IoctlSetInt(int(o.card), setMaster, 0) != nil {
		return ErrTaken
	}
	if o.route, err = o.card.findRoute(o.port); err != nil {
		return err
	}
	o.identity = o.port.identity()
	for _, p := range []*page{&o.front, &o.back} {
		id, memory, pitch, err := o.card.newPage(o.route.mode)
		if err != nil {
			return fmt.Errorf("making a page of %v: %w", o.Size(), err)
		}
		o.mappings = append(o.mappings, memory)
		*p = page{id, panel.Words[uint32](memory)}
		o.stride = pitch / 4
	}
	if err := o.card.switchOn(o.route, o.front); err != nil {
		return fmt.Errorf("setting the mode: %w", err)
	}
	return nil
}

// Size is the size of a page.
func (o *Output) Size() image.Point { return o.route.mode.size() }

// FrameInterval is the time from one frame to the next.
func (o *Output) FrameInterval() time.Duration { return o.route.mode.interval() }

// NextFrame estimates the start of the frame that a Flip at that time would get.
func (o *Output) NextFrame(at time.Duration) time.Duration {
	m := o.route.mode
	// The hardware takes its page when the blank rows before a frame begin.
	earliest := at + commitTime + m.timeOfRows(int(m.totalHeight-m.height))
	return o.lastFrame + (earliest - o.lastFrame).Truncate(m.interval()) + m.interval()
}

// Flip shows what has been drawn, and waits until its frame begins. It returns when the last row of the
// latest Draw leaves for the television, which may still be to come.
func (o *Output) Flip() (sent time.Duration, err error) {
	err = o.flip(func(next page) (err error) {
		o.lastFrame, err = o.card.flip(o.route, next)
		return err
	})
	// Frames go on without a cable, so only the port can say that nobody saw this one.
	if !o.port.mayBeConnected() {
		err = ErrUnplugged
	}
	o.failed = o.failed || err != nil
	return o.lastFrame + o.route.mode.timeOfRows(o.lastDrawn.Max.Y), err
}

// Serves reports whether the output works, and is for the television that is on that port now.
func (o *Output) Serves(port Port) bool {
	return !o.failed && port == o.port && port.identity() == o.identity
}

// Close frees the pages. Once nobody has the card open, the kernel brings its console back.
func (o *Output) Close() (err error) {
	for _, memory := range o.mappings {
		err = errors.Join(err, unix.Munmap(memory))
	}
	o.mappings = nil
	o.Pages = Pages{}
	return errors.Join(err, o.file.Close())
}

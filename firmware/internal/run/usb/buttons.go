// Package usb makes the table's buttons out of the keys of USB devices. It knows the common devices,
// learns others from a person who presses each button in turn, and merges the keys with the pins, so
// that the table sees one set of buttons.
package usb

import (
	"maps"
	"slices"
	"time"

	"halligalli/firmware/internal/game/hotplug"
	"halligalli/hal"
)

// Config is what Buttons needs besides the board. Its functions are called from Read and must not block. Any may be nil.
type Config struct {
	Wiring  hal.Wiring
	Learned Learned
	// ShareKeyboards lets the console have a keyboard's keys too, for somebody who may need to type there.
	// ShareAll keeps no device from other programs.
	ShareKeyboards, ShareAll bool

	// Save gets all that has been learned, after each lesson.
	Save func(Learned)
	// Say gets a sentence for each device that comes, goes, or is held by another program.
	Say func(string)
	// Stray gets each press of a key that is not assigned to a button.
	Stray func(hal.USBEvent)
}

// Buttons is a board's pins and USB keys as one hal.Buttons. A button that has both is closed while either is.
type Buttons struct {
	hal.Buttons
	config  Config
	usb     hal.USB
	lamps   *lamps
	devices []*Device
	prompts prompts

	contacts [hal.ButtonCount]contact
	// changed is true if Hotplug has something new to report.
	changed bool
	// earliest is the oldest stamp of the last Read. Hotplug's report takes that stamp, so that it
	// reaches the table before the press that caused it.
	earliest time.Duration
	// reportedAt is the stamp of the last report.
	reportedAt time.Duration

	events          []hal.USBEvent
	pinEdges, edges []hal.Edge
}

// contact is what holds one button closed.
type contact struct {
	pinClosed bool
	keysDown  int
	// playedByKey says that the latest press was a key's, so the pin probably has no switch on it.
	playedByKey bool
}

// Attach puts Buttons, and lamps that include the devices' own, in place of the board's. The board must have USB.
func Attach(board *hal.Board, config Config) *Buttons {
	b := &Buttons{Buttons: board.Buttons, config: config, usb: board.USB, lamps: &lamps{pins: board.Lamps, usb: board.USB}, changed: true}
	board.Buttons = b
	board.Lamps = b.lamps
	return b
}

// Devices lists the plugged devices that have buttons or could have, as of the last Read.
func (b *Buttons) Devices() []*Device {
	return slices.DeleteFunc(slices.Clone(b.devices), func(d *Device) bool { return !d.isRelevant() })
}

func (d *Device) isRelevant() bool { return len(d.layout) > 0 || isForGames(d.USBDevice) }

// HasKey reports whether a plugged device has a key for the button, as of the last Read.
func (b *Buttons) HasKey(button hal.Button) bool { return b.keyResolution(button) > 0 }

// HasLamp reports whether a seat's bell has a lamp in it, as of the last Read.
func (b *Buttons) HasLamp(seat int) bool { return b.lamps.has(seat) }

// Read gives the edges of pins and keys. A key has no Polled edges.
func (b *Buttons) Read(edges []hal.Edge) (_ []hal.Edge, now time.Duration, err error) {
	b.pinEdges, now, err = b.Buttons.Read(b.pinEdges[:0])
	if err != nil {
		return edges, now, err
	}
	b.edges = edges
	b.events = b.usb.Read(b.events[:0])
	b.earliest = now
	for _, event := range b.events {
		b.earliest = min(b.earliest, event.At)
		b.takeEvent(event)
	}
	for _, edge := range b.pinEdges {
		b.earliest = min(b.earliest, edge.At)
		b.takePin(edge)
	}
	if now >= b.prompts.deadline() {
		b.timeOutLesson(now)
	}
	if b.changed {
		b.watchAxes()
	}
	return b.edges, now, nil
}

// watchAxes asks for all axes during a lesson, and otherwise only for those that are buttons or still close one.
func (b *Buttons) watchAxes() {
	for _, d := range b.devices {
		codes := d.Codes
		if b.prompts.lesson == nil {
			codes = slices.AppendSeq(slices.Collect(maps.Keys(d.layout)), maps.Keys(d.pressed))
		}
		b.usb.WatchAxes(d.USBDevice, codes)
	}
}

// Wait also ends when a question on the screen has run out.
func (b *Buttons) Wait(deadline time.Duration) error {
	return b.Buttons.Wait(min(deadline, b.prompts.deadline()))
}

func (b *Buttons) takePin(edge hal.Edge) {
	c := &b.contacts[edge.Button]
	c.pinClosed = edge.Closed
	if c.keysDown > 0 {
		return
	}
	b.edges = append(b.edges, edge)
	if edge.Closed && !edge.Polled {
		b.notePress(edge.Button, false)
		b.stopAsking() // whoever rings wants to play, not to answer
	}
}

func (b *Buttons) notePress(button hal.Button, byKey bool) {
	c := &b.contacts[button]
	if c.playedByKey != byKey {
		c.playedByKey = byKey
		b.changed = true
	}
}

func (b *Buttons) takeEvent(e hal.USBEvent) {
	if e.Kind == hal.Plugged {
		b.plug(e)
		return
	}
	d := b.devices[slices.IndexFunc(b.devices, func(d *Device) bool { return d.USBDevice == e.Device })]
	switch e.Kind {
	case hal.KeyDown:
		b.press(d, e)
	case hal.KeyHeld:
		d.heldSince[e.Code] = e.At
	case hal.KeyUp:
		b.release(d, e.Code, e.At)
		if b.prompts.lesson != nil {
			b.answer(e)
		}
		b.checkRelearnGesture(d, e)
	default:
		b.unplug(d, e.At)
	}
}

func (b *Buttons) press(d *Device, e hal.USBEvent) {
	button, isButton := d.layout[e.Code]
	switch {
	case b.prompts.lesson != nil:
		b.answer(e)
	case isButton:
		b.stopAsking()
		b.notePress(button, true)
		d.pressed[e.Code] = button
		b.countKey(d, button, +1, e.At)
	case len(d.layout) == 0 && isForGames(d.USBDevice) && b.canStartLesson():
		b.startLesson(e.At)
	case b.config.Stray != nil:
		b.config.Stray(e)
	}
}

func (b *Buttons) release(d *Device, code int, at time.Duration) {
	if button, isDown := d.pressed[code]; isDown {
		delete(d.pressed, code)
		b.countKey(d, button, -1, at)
	}
}

// countKey counts a key going down or up. It adds an edge unless a pin or another key keeps the button closed.
func (b *Buttons) countKey(d *Device, button hal.Button, change int, at time.Duration) {
	c := &b.contacts[button]
	wasDown := c.keysDown > 0
	c.keysDown += change
	isDown := c.keysDown > 0
	if isDown != wasDown && !c.pinClosed {
		b.edges = append(b.edges, hal.Edge{At: at, Button: button, Closed: isDown, Resolution: d.Resolution()})
	}
}

func (b *Buttons) plug(e hal.USBEvent) {
	d := &Device{USBDevice: e.Device, pluggedAt: e.At, pressed: map[int]hal.Button{}, heldSince: map[int]time.Duration{}}
	b.devices = append(b.devices, d)
	b.reassign()
	if d.isRelevant() {
		b.say("USB: " + d.String())
	}
	if d.Unknown {
		b.startLesson(e.At)
	}
}

func (b *Buttons) unplug(d *Device, at time.Duration) {
	for _, code := range d.Codes {
		b.release(d, code, at)
	}
	if d.isRelevant() {
		b.say("USB: \"" + d.Name + "\" was pulled out")
		b.stopAsking()
	}
	b.devices = slices.DeleteFunc(b.devices, func(other *Device) bool { return other == d })
	b.reassign()
}

// reassign gives the devices their layouts again, after a device or a learned layout has changed.
func (b *Buttons) reassign() {
	assign(b.devices, b.config.Wiring, b.config.Learned)
	b.lamps.reassign(b.devices)
	b.changed = true
	for _, d := range b.devices {
		shared := b.config.ShareAll || b.config.ShareKeyboards && isKeyboard(d.USBDevice)
		if shared || d.grabbed || len(d.layout) == 0 && !d.Unknown {
			continue
		}
		d.grabbed = true
		if err := b.usb.Grab(d.USBDevice); err != nil {
			b.say(err.Error())
		}
	}
}

func (b *Buttons) say(sentence string) {
	if b.config.Say != nil {
		b.config.Say(sentence)
	}
}

// Hotplug gives the state of the buttons if the last Read has changed it, and otherwise nil.
// The first Read always does.
func (b *Buttons) Hotplug() *hotplug.State {
	if !b.changed {
		return nil
	}
	b.changed = false
	b.reportedAt = max(b.reportedAt, b.earliest)
	f := &hotplug.State{At: b.reportedAt, Prompt: b.prompts.prompt()}
	for i := range f.Seats {
		bell := hal.Bell(i + 1)
		resolution := b.keyResolution(bell)
		hasPin := b.hasPin(bell)
		seat := hotplug.Seat{Bell: hasPin || resolution > 0, Flip: b.hasPin(hal.Flip(i+1)) || b.HasKey(hal.Flip(i+1))}
		onlyKey := !hasPin && b.config.Wiring.Has(bell)
		if onlyKey || b.contacts[bell].playedByKey {
			seat.Unplugged = resolution == 0
			seat.Resolution = resolution
		}
		f.Seats[i] = seat
	}
	return f
}

func (b *Buttons) hasPin(button hal.Button) bool {
	return b.config.Wiring.Buttons[button] != hal.NoPin
}

// keyResolution is the coarsest resolution among the devices that have a key for the button, or 0 if none has.
func (b *Buttons) keyResolution(button hal.Button) (coarsest time.Duration) {
	for _, d := range b.devices {
		if slices.Contains(d.Buttons(), button) {
			coarsest = max(coarsest, d.Resolution())
		}
	}
	return coarsest
}

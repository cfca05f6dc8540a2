package usb

import (
	"cmp"
	"slices"
	"time"

	"halligalli/firmware/internal/game/hotplug"
	"halligalli/hal"
)

const (
	// answerTimeout is how long the screen waits for an answer, and outcomeTime how long it shows the outcome.
	answerTimeout = 30 * time.Second
	outcomeTime   = 6 * time.Second

	// A key that is down when its device is plugged in, and is let go between these times later, asks
	// for a new lesson. Neither a stuck key nor a child who presses everything does that.
	shortestHold, longestHold = 3 * time.Second, 20 * time.Second
	// plugInWindow is how soon after plugging in the key must be found down.
	plugInWindow = time.Second
)

// prompts is the state of the lessons that the table gives on its screen.
type prompts struct {
	mayAsk bool
	// lesson is the running lesson. finished is the previous lesson, while the screen shows its outcome.
	lesson, finished *lesson
}

func (s *prompts) deadline() time.Duration {
	switch {
	case s.lesson != nil:
		return s.lesson.askedAt + answerTimeout
	case s.finished != nil:
		return s.finished.askedAt + outcomeTime
	}
	return hal.Never
}

func (s *prompts) prompt() (p hotplug.Prompt) {
	lesson := cmp.Or(s.lesson, s.finished)
	if lesson == nil {
		return p
	}
	p.Step = hotplug.Done
	if lesson == s.lesson {
		p.Step = hotplug.Press
		p.Button, _ = lesson.question()
	}
	p.From = lesson.askedAt
	p.Until = s.deadline()
	for b := range p.Learned {
		p.Learned[b] = lesson.has(hal.Button(b))
	}
	return p
}

// MayAsk says whether the screen is free for a lesson; at first it is not. Call it from Read's goroutine.
func (b *Buttons) MayAsk(may bool) {
	b.prompts.mayAsk = may
	if !may {
		b.stopAsking()
	}
}

func (b *Buttons) canStartLesson() bool {
	return b.prompts.mayAsk && b.prompts.lesson == nil && len(automaticButtons(b.config.Wiring)) > 0
}

func (b *Buttons) startLesson(now time.Duration) {
	if b.canStartLesson() {
		b.prompts.lesson = newLesson(automaticButtons(b.config.Wiring), now)
		b.prompts.finished = nil
		b.changed = true
	}
}

func (b *Buttons) stopAsking() {
	if b.prompts.deadline() != hal.Never {
		b.prompts.lesson = nil
		b.prompts.finished = nil
		b.changed = true
	}
}

func (b *Buttons) checkRelearnGesture(d *Device, release hal.USBEvent) {
	since, held := d.heldSince[release.Code]
	delete(d.heldSince, release.Code)
	heldAtPlugIn := held && since-d.pluggedAt < plugInWindow
	length := release.At - since
	if heldAtPlugIn && isForGames(d.USBDevice) && length >= shortestHold && length <= longestHold {
		b.startLesson(release.At)
	}
}

func (b *Buttons) answer(e hal.USBEvent) {
	advanced := b.prompts.lesson.take(e)
	b.changed = b.changed || advanced
	if _, asking := b.prompts.lesson.question(); !asking {
		b.saveLesson(e.At)
	}
}

// timeOutLesson ends a lesson that nobody has finished, or the display of an outcome.
func (b *Buttons) timeOutLesson(now time.Duration) {
	if lesson := b.prompts.lesson; lesson != nil && lesson.isWorthKeeping() {
		b.saveLesson(now)
	} else {
		b.stopAsking()
	}
}

// saveLesson also remembers the unknown devices that were not used, so as not to ask at every start.
func (b *Buttons) saveLesson(now time.Duration) {
	lesson := b.prompts.lesson
	var taught []*hal.USBDevice
	for _, d := range b.devices {
		identicalWasUsed := slices.ContainsFunc(b.devices, func(other *Device) bool {
			return areIdentical(d.USBDevice, other.USBDevice) && lesson.uses(other.USBDevice)
		})
		if lesson.uses(d.USBDevice) || identicalWasUsed || d.Unknown {
			taught = append(taught, d.USBDevice)
		}
	}
	lesson.askedAt = now
	b.prompts.lesson = nil
	b.prompts.finished = lesson
	b.config.Learned = b.config.Learned.with(lesson, taught)
	b.reassign()
	if b.config.Save != nil {
		b.config.Save(b.config.Learned)
	}
}

// Package invitation shows the QR code of the host's page. The code contains the key, and beside it may be the
// password of the table's hotspot, so whoever opens this mode must first have checked who is asking.
//
// If the table has several addresses, each ring shows the next. Otherwise a ring opens the lobby.
package invitation

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

const (
	// timeout is long enough to find a phone and join the network.
	timeout = 90 * time.Second
	// serviceTimeout is shorter, because a kiosk's screen is in public.
	serviceTimeout = time.Minute
)

type invitation struct {
	mode.Env
	back mode.Mode
	// index is that of the address on the screen.
	index int
}

// New makes the mode. After the last address it returns to back, or goes to the lobby if back is nil.
func New(env mode.Env, back mode.Mode) mode.Mode { return &invitation{Env: env, back: back} }

func (i *invitation) Info() mode.Info {
	return mode.Info{Name: "invitation", Interruptible: i.back == nil}
}

func (i *invitation) Handle(e gesture.Event) {
	switch {
	case e.IsBellPress() && i.index+1 < len(i.HostPage.Invitations):
		i.index++
		i.Cue(sounds.Tick)
	case !e.IsBellPress() && !e.IsMenuPress():
	case i.back != nil:
		i.Gestures.IgnoreAll()
		i.Cue(sounds.Tick)
		i.Go.Return(i.back)
	default:
		i.Go.Lobby(mode.ArrivalBy(e))
	}
}

// Hear takes the key off the screen as soon as the first phone has it.
func (i *invitation) Hear(message mode.Message) bool {
	if message == mode.PhonePaired {
		i.Go.Idle()
	}
	return message == mode.PhonePaired
}

func (i *invitation) Due() timeline.Moment {
	if i.back != nil {
		return timeline.Timer(i.ModeSince + serviceTimeout)
	}
	return timeline.Timer(i.ModeSince + timeout)
}

func (i *invitation) Wake() { i.Go.Idle() }

func (i *invitation) Show(frame *views.Frame) {
	view := &frame.View
	view.Scene = viewdata.Inviting
	all := i.HostPage.Invitations
	if len(all) == 0 {
		return
	}
	index := min(i.index, len(all)-1)
	view.Invitation = all[index]
	if len(all) > 1 {
		view.Invitation.Number = index + 1
		view.Invitation.Of = len(all)
	}
}

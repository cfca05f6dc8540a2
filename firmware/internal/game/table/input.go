package table

import (
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/hotplug"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/timeline/debounce"
	"halligalli/hal"
	"halligalli/sounds"
)

// enqueue puts the input on the timeline, and returns how many edges came too late.
func (t *Table) enqueue(in Input) (overdue int) {
	for _, reply := range in.Replies {
		if reply.Failed || reply.Replugged {
			t.timeline.Add(timeline.First(reply.At), reply)
		} else {
			t.env.Dealer.Screen.Painted(uint64(reply.Card), reply.At)
		}
	}
	for _, command := range in.Commands {
		t.timeline.Add(timeline.Moment{At: in.Now, Rank: timeline.RankFlip}, command)
	}
	if in.Hotplug != nil {
		t.timeline.Add(timeline.First(in.Hotplug.At), in.Hotplug)
	}
	return t.timeline.TakeEdges(in.Edges, in.Now-t.settings.Margin)
}

func (t *Table) takeEntry() {
	entry := t.timeline.Pop()
	switch note := entry.Note.(type) {
	case nil:
		t.takeButton(entry.Button)
	case control.Command:
		note(control.NewRemote(t.env, controlled{t}))
	case *hotplug.State:
		t.takeHotplug(note)
	case Reply:
		t.takeScreenNews(note)
	}
}

func (t *Table) takeScreenNews(reply Reply) {
	if reply.Replugged {
		t.env.Sight.ScreenUnplugged = false
		t.mode.Hear(mode.SightRestored)
		return
	}
	t.env.Dealer.Screen.Failed()
	t.env.Sight.ScreenUnplugged = t.env.Sight.ScreenUnplugged || reply.Unplugged
}

// controlled is the table as a control.Remote sees it.
type controlled struct{ *Table }

func (c controlled) Mode() mode.Mode { return c.mode }

func (c controlled) FlashLamps(until time.Duration) { c.lampsUntil = until }

func (c controlled) Load(settings session.Settings, state saved.State) {
	c.env.Dealer.Abandon() // so that the event log has the game's end
	c.env.Dealer.Forget()
	c.resume(session.Load(c.env.Session, settings, state), false)
}

func (t *Table) takeButton(e debounce.Event) {
	s := t.env.Session
	s.Buttons.Record(e)
	isBell := e.Button.IsBell()
	switch e.Kind {
	case debounce.Press:
		t.env.Dealer.UpdateButtons(false) // a browser gives its resolution with each press
		if !isBell || s.Bells()[e.Button.Seat()-1] {
			t.notePress(e.Button)
			t.mode.Handle(s.Gestures.Press(e.Button, s.Now))
		}
	case debounce.Release:
		s.Usage.CountPress(e.Button, e.Bounce)
		if isBell {
			t.mode.Handle(s.Gestures.Release(e.Button))
		}
	case debounce.Report:
		t.logButton(e.Button, string(e.Health))
		if isBell && e.Health == debounce.Stuck {
			s.Plan.Leave(e.Button.Seat())
		}
		if isBell && e.Health != debounce.OK {
			t.mode.Handle(s.Gestures.Fault(e.Button))
		}
	}
}

func (t *Table) takeHotplug(now *hotplug.State) {
	s := t.env.Session
	before := s.Buttons.USB()
	s.Buttons.SetUSB(now)
	if before == nil {
		before = now
	}
	playersBellPulled := false
	for i, seat := range now.Seats {
		switch {
		case seat.Unplugged == before.Seats[i].Unplugged:
		case seat.Unplugged:
			t.logButton(hal.Bell(i+1), "unplugged")
			playersBellPulled = playersBellPulled || s.LostBells()[i]
		default:
			t.logButton(hal.Bell(i+1), string(debounce.OK))
		}
	}
	t.env.Dealer.UpdateButtons(playersBellPulled)
	if now.Prompt != before.Prompt && now.Prompt.Step != hotplug.NoLesson {
		s.Presence.Touch(s.Now)
		s.Cue(sounds.Join)
	}
}

func (t *Table) logButton(button hal.Button, state string) {
	t.env.Log(event.Event{Event: event.Button, At: event.MicrosOf(t.env.Now), Name: button.String(), State: state})
}

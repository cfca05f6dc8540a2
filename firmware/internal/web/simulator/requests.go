package simulator

import (
	"fmt"
	"slices"
	"time"

	"halligalli/display/words"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal"
)

const (
	usualBounce = 1500 * time.Microsecond
	maxBounce   = 10 * time.Millisecond
	maxPhotoGap = time.Second
	// noiseBurst has enough spikes for the table to call the button noisy.
	noiseBurst = 2 * time.Second
)

// handle carries out a request. An error means that it did not come from our page.
func (s *connection) handle(r request) error {
	switch r.Type {
	case "seen":
		select {
		case s.answers <- struct{}{}:
		default:
		}
	case "size":
		if r.Language != "" && !slices.Contains(words.Codes(), r.Language) {
			return fmt.Errorf("there is no language %.20q", r.Language)
		}
		s.audience.arrive(s, wish{fitWindow(int(r.Width), int(r.Height)), r.Flat, session.Preferences{Language: r.Language, Calm: r.Calm}})
	case "hidden":
		s.audience.leave(s)
	case "pause", "resume":
		s.send(control.SetPaused(r.Type == "pause"))
	case "aid":
		s.send(control.ToggleAid())
	case "party":
		s.send(control.JoinLobby())
	case "quiz":
		s.send(control.StartQuiz())
	case "duel":
		level, err := ai.ParseLevel(r.Word)
		if err != nil {
			return err
		}
		s.send(control.StartDuel(level))
	case "option":
		option, _ := options.Find(r.Option)
		if !slices.Contains(option.Words(), r.Word) {
			return fmt.Errorf("there is no option %.20q with the value %.20q", r.Option, r.Word)
		}
		s.send(control.Choose(r.Option, r.Word))
	case "name":
		s.send(control.NameSeat(r.Seat, r.Word))
	case "usb":
		return s.plugIn(r.Device)
	case "bounce":
		length, err := r.length(maxBounce)
		if err != nil {
			return err
		}
		s.setBounce(length)
	case "down", "up", "photo", "noise", "stick", "free":
		button, err := hal.ParseButton(r.Button)
		if err != nil {
			return err
		}
		return s.handleButton(button, r)
	default:
		return fmt.Errorf("there is no request %.20q", r.Type)
	}
	return nil
}

// handleButton carries out a request that names a button.
func (s *connection) handleButton(button hal.Button, r request) error {
	switch r.Type {
	case "down", "up":
		key, err := r.keyMove(button)
		if err != nil {
			return err
		}
		s.contacts.move(&s.input, key)
	case "photo":
		second, err := hal.ParseButton(r.Second)
		if err != nil {
			return err
		}
		gap, err := r.length(maxPhotoGap)
		if err != nil {
			return err
		}
		s.contacts.photoFinish(&s.input, button, second, gap)
	case "noise":
		s.board.Noise(button, s.board.Clock.Now(), noiseBurst)
	case "stick", "free":
		s.stick(button, r.Type == "stick")
	}
	return nil
}

func (r request) length(limit time.Duration) (time.Duration, error) {
	if r.Micros < 0 || r.Micros > limit.Microseconds() {
		return 0, fmt.Errorf("%s takes 0 to %d us, not %d", r.Type, limit.Microseconds(), r.Micros)
	}
	return time.Duration(r.Micros) * time.Microsecond, nil
}

func (s *Server) setBounce(length time.Duration) {
	s.contacts.setBounce(length)
	s.feed.edit(func(now *status) { now.faults.Bounce = length.Microseconds() })
}

func (s *Server) stick(button hal.Button, stuck bool) {
	s.board.Stick(button, stuck)
	s.feed.edit(func(now *status) {
		now.faults.Stuck = slices.DeleteFunc(slices.Clone(now.faults.Stuck), func(name string) bool { return name == button.String() })
		if stuck {
			now.faults.Stuck = append(now.faults.Stuck, button.String())
		}
	})
}

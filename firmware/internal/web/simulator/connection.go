package simulator

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"sync"
	"time"

	"halligalli/firmware/internal/web/narrator"
	"halligalli/firmware/internal/web/pagekit"
	"halligalli/hal/sim"
)

const (
	// maxUnseen is how many batches may be on their way. Further changes merge on the board until
	// the page has caught up, so nothing piles up in the socket or the browser. An animation gets
	// only one of the batches, so a card never has to wait for the page's answer to a frame.
	maxUnseen = 2
	// An update goes out at least every heartbeat, if only an empty one. So each end can notice when the other has gone.
	heartbeat = time.Second
)

// Link carries the messages between the table and one page, in order. Read runs beside the two writes.
type Link interface {
	Read(context.Context) ([]byte, error)
	WriteText(context.Context, []byte) error
	// WriteBinary must not keep the message.
	WriteBinary(context.Context, []byte) error
	// Refuse tells the page why its last request was the end.
	Refuse(reason string)
}

// connection is one open page.
type connection struct {
	*Server
	link Link
	// answers holds a token for each answer to a batch, until show has counted it.
	answers chan struct{}
	// input is used only by listen.
	input pageInput

	// The rest is used only by show, to remember what the page has been sent.
	greeted bool
	// unseen counts the batches that the page has not answered.
	unseen int
	// news is closed once the table's status is newer than told.
	news     <-chan struct{}
	narrator narrator.Narrator
	told     status
	state    state
	size     image.Point
	buffer   []byte
}

// Attend shows the table to the page at the other end of link, and takes its requests. It returns
// when ctx ends, the link fails or the page has sent a bad request.
func (s *Server) Attend(ctx context.Context, link Link) {
	page := &connection{Server: s, link: link, answers: make(chan struct{}, maxUnseen)}
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	var all sync.WaitGroup
	for _, job := range []func(context.Context){page.listen, page.show} {
		all.Go(func() {
			defer hangUp()
			job(ctx)
		})
	}
	all.Wait()
}

func (s *connection) listen(ctx context.Context) {
	defer s.audience.leave(s)
	defer s.contacts.releaseAll(&s.input)
	for {
		message, err := s.link.Read(ctx)
		if err != nil {
			return
		}
		if err := s.take(message); err != nil {
			s.contacts.releaseAll(&s.input) // Refuse can take seconds
			s.link.Refuse(err.Error())
			return
		}
		// Stop reading while this page's keys are far ahead, so that a flood of them cannot fill the board's schedule.
		if !sleep(ctx, s.input.busyUntil()-s.board.Clock.Now()-maxSchedule) {
			return
		}
	}
}

func (s *connection) take(message []byte) error {
	var r request
	if err := json.Unmarshal(message, &r); err != nil {
		return fmt.Errorf("bad JSON: %w", err)
	}
	sent, err := pageTime(r.Sent)
	if err != nil {
		return err
	}
	s.input.learnOffset(sent, s.board.Clock.Now())
	return s.handle(r)
}

func (s *connection) show(ctx context.Context) {
	outputs := s.board.Watch()
	defer outputs.Stop()
	for s.awaitTurn(ctx) {
		changes, u := s.nextBatch(ctx, outputs)
		if s.sendBatch(ctx, outputs, changes, u) != nil {
			return
		}
		s.unseen++
	}
}

// awaitTurn waits until the page has answered every batch, or until there are news and room for them.
// It returns false if ctx ends first.
func (s *connection) awaitTurn(ctx context.Context) bool {
	for s.unseen > 0 {
		news := s.news
		if s.unseen == maxUnseen {
			news = nil
		}
		select {
		case <-s.answers:
			s.unseen--
		case <-news:
			return true
		case <-ctx.Done():
			return false
		}
	}
	return ctx.Err() == nil
}

// nextBatch waits until something changes, a heartbeat is due or ctx ends.
func (s *connection) nextBatch(ctx context.Context, outputs *sim.Watcher) (sim.Changes, update) {
	beat := time.After(heartbeat)
	for {
		latest, changed := s.feed.read()
		s.news = changed
		changes := outputs.Take()
		u := s.catchUp(latest, outputs.Size(), changes.Tones)
		if len(changes.Regions) > 0 || changes.Played || !u.empty() {
			return changes, u
		}
		select {
		case <-outputs.C:
		case <-changed:
		case <-beat:
			return changes, u
		case <-ctx.Done():
			return changes, u
		}
	}
}

// catchUp returns what the page does not know yet, and counts it as told.
func (s *connection) catchUp(latest status, size image.Point, tones []sim.Tone) update {
	u := update{Tones: describeTones(tones), Events: latest.eventsSince(s.told.eventCount)}
	first := !s.greeted
	if first {
		u.Parts = &s.parts
	}
	if first || latest.frame != s.told.frame || size != s.size {
		if now := describeFrame(size, latest.frame); first || now != s.state {
			s.state, u.State = now, &now
		}
	}
	u.Narration = s.narrator.Follow(&latest.frame.View, latest.idle)
	if first || latest.frame.Options != s.told.frame.Options || latest.frame.InForce != s.told.frame.InForce {
		u.Options = pagekit.Settings(latest.frame.Options, latest.frame.InForce)
	}
	if first || latest.lamps != s.told.lamps {
		u.Lamps = &latest.lamps
	}
	if old := s.told.faults; first || latest.faults.Bounce != old.Bounce || latest.faults.USB != old.USB || !slices.Equal(latest.faults.Stuck, old.Stuck) {
		u.Faults = &latest.faults
	}
	s.greeted, s.told, s.size = true, latest, size
	return u
}

func (s *connection) sendBatch(ctx context.Context, outputs *sim.Watcher, changes sim.Changes, u update) error {
	text, err := json.Marshal(u)
	if err != nil {
		return err
	}
	if len(changes.Regions) > 0 {
		s.buffer = appendPixels(s.buffer[:0], outputs, changes.Regions)
		if err := s.link.WriteBinary(ctx, s.buffer); err != nil {
			return err
		}
	}
	if err := s.link.WriteText(ctx, text); err != nil {
		return err
	}
	if !changes.Played {
		return nil
	}
	s.buffer = appendSamples(append(s.buffer[:0], samplesTag), changes.Samples)
	return s.link.WriteBinary(ctx, s.buffer)
}

// sleep reports whether ctx outlasted d.
func sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

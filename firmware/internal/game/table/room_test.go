package table_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/run/virtual"
	"halligalli/hal"
	"halligalli/sounds"
)

const (
	us = time.Microsecond
	ms = time.Millisecond
	s  = time.Second
)

// In a room, a card counts 30 ms after its flip: 5 of margin, 10 on the wire and 15 of lag.
// A flip button adds the 2 ms that confirm it.
const wireTime, lag = 10 * ms, 15 * ms

const serviceCode = "739105"

// A room is a table in virtual time, with hands and a painter.
type room struct {
	t        testing.TB
	settings session.Settings
	virtual.Loop

	// paint answers a card that is sent now, if at all.
	paint func(card table.CardID, now time.Duration) []table.Reply

	events, unread []event.Event
	cues           []sounds.Cue
	state          saved.State
	stored         []saved.GameEvent
	people         map[int64]saved.Person
	annulled       []int64
	occasions      []saved.Occasion
	// forgetful skips the saves, which are most of the cost of a long game.
	forgetful bool
}

type setting func(testing.TB, *session.Settings)

func with(change func(*session.Settings)) setting {
	return func(_ testing.TB, settings *session.Settings) { change(settings) }
}

func seats(list string) setting {
	return func(t testing.TB, settings *session.Settings) {
		var err error
		settings.Lineup, err = seating.ParseLineup(list)
		require.NoError(t, err)
	}
}

// position seats a person for each pile, who flips by button.
func position(deal string) setting {
	return func(t testing.TB, settings *session.Settings) {
		var err error
		settings.Deal, err = engine.ParseDeal(deal)
		require.NoError(t, err)
		for i := range settings.Deal {
			settings.Lineup[i] = seating.Human
		}
		settings.ButtonFlips = true
	}
}

func headStart(seat int, start time.Duration) setting {
	return with(func(s *session.Settings) { s.Options.HeadStarts[seat-1] = options.FixedHeadStart(start) })
}

func length(limit time.Duration) setting {
	return with(func(s *session.Settings) { s.Options.Length = options.Length(limit) })
}

func rules(name string) setting { return with(func(s *session.Settings) { s.Options.Rules = name }) }

func seed(n int) setting { return with(func(s *session.Settings) { s.Seed = uint64(n) }) }

var (
	duelRules = rules("duel")
	autoFlips = with(func(s *session.Settings) { s.ButtonFlips = false })
	kiosk     = with(func(s *session.Settings) { s.Kiosk = true })
	evenOdds  = with(func(s *session.Settings) { s.Options.EvenOdds = options.On })
)

func switchOn(t testing.TB, settings ...setting) *room {
	t.Helper()
	return switchOnWith(t, saved.State{}, settings...)
}

func switchOnWith(t testing.TB, state saved.State, settings ...setting) *room {
	t.Helper()
	r := &room{t: t, settings: session.DefaultSettings(), state: state, people: map[int64]saved.Person{}}
	for _, person := range state.People {
		r.people[person.ID] = person
	}
	r.settings.Lag, r.settings.Operator.Code = lag, serviceCode
	for _, change := range settings {
		change(t, &r.settings)
	}
	require.NoError(t, r.settings.Check())
	r.paint = func(card table.CardID, now time.Duration) []table.Reply {
		return []table.Reply{{Card: card, At: now + wireTime}}
	}
	r.Table = table.New(r.settings, state)
	r.step(0)
	return r
}

// pullPlug switches a new table on with what this one saved.
func (r *room) pullPlug(settings ...setting) *room {
	r.t.Helper()
	text, err := json.Marshal(r.state)
	require.NoError(r.t, err)
	var state saved.State
	require.NoError(r.t, json.Unmarshal(text, &state))
	state.People = slices.SortedFunc(maps.Values(r.people), func(a, b saved.Person) int { return cmp.Compare(a.ID, b.ID) })
	return switchOnWith(r.t, state, settings...)
}

func (r *room) store(update saved.Update) {
	r.state = r.Table.State()
	r.stored = append(r.stored, update.Events...)
	r.annulled = append(r.annulled, update.Annulled...)
	r.occasions = append(r.occasions, update.Occasions...)
	for _, change := range update.People {
		r.people[change.ID] = change.Person
		if change.Gone {
			delete(r.people, change.ID)
		}
	}
}

func (r *room) status() (status *control.Status) {
	r.command(func(h control.Remote) { status = h.Status() })
	return status
}

// confirm copies the digits that a confirmation shows.
func (r *room) confirm() *room {
	r.t.Helper()
	for _, digit := range r.shows(viewdata.Confirm).view().Confirm.Digits {
		for range digit {
			r.tap("bell1")
		}
		r.pick()
	}
	return r
}

// step gives the table all that has happened by now, at once.
func (r *room) step(now time.Duration) {
	r.Step(now)
	r.events, r.unread = append(r.events, r.Out.Events...), append(r.unread, r.Out.Events...)
	r.cues = append(r.cues, r.Out.Cues...)
	if !r.forgetful {
		if save, wanted := r.Table.Unsaved(); wanted {
			r.store(save)
		}
	}
	if r.NewCard {
		for _, reply := range r.paint(r.Out.Card, r.Now) {
			r.Reply(reply.At, reply)
		}
	}
}

func (r *room) until(end time.Duration) *room {
	for r.Next() < end {
		r.step(r.Next())
	}
	r.step(max(end, r.Now))
	return r
}

func (r *room) wait(length time.Duration) *room { return r.until(r.Now + length) }

// await runs until the table logs an event that matches want, and gives it.
func (r *room) await(want string) event.Event {
	r.t.Helper()
	kind, _, _ := strings.Cut(want, " ")
	for limit := r.Now + 5*time.Hour; ; r.step(r.Next()) {
		for len(r.unread) > 0 {
			event := r.unread[0]
			if r.unread = r.unread[1:]; event.Event == kind && describe(event, want) == want {
				return event
			}
		}
		if r.Next() > limit {
			require.Fail(r.t, "no "+want)
		}
	}
}

// press plans a clean press.
func (r *room) press(name string, at, length time.Duration) *room {
	r.t.Helper()
	button, err := hal.ParseButton(name)
	require.NoError(r.t, err)
	r.Edge(at, hal.Edge{At: at, Button: button, Closed: true})
	r.Edge(at+length, hal.Edge{At: at + length, Button: button})
	return r
}

// plays runs taps such as "1s flip1, 2.5s bell2", and for 400 ms more.
func (r *room) plays(taps string) *room {
	r.t.Helper()
	var last time.Duration
	for tap := range strings.SplitSeq(taps, ",") {
		when, name, _ := strings.Cut(strings.TrimSpace(tap), " ")
		at, err := time.ParseDuration(when)
		require.NoError(r.t, err)
		r.press(name, at, 40*ms)
		last = max(last, at)
	}
	return r.until(last + 400*ms)
}

// tap and hold begin now and take a little longer than they need.
func (r *room) tap(names ...string) *room {
	for _, name := range names {
		r.press(name, r.Now+ms, 40*ms).wait(200 * ms)
	}
	return r
}

func (r *room) hold(name string) *room { return r.press(name, r.Now+ms, 2100*ms).wait(2300 * ms) }

// choose moves a menu's cursor to the key and holds.
func (r *room) choose(key string) *room {
	r.t.Helper()
	return r.moveTo(key).pick()
}

// moveTo moves the cursor to the key. Behind the lobby it first opens the menu that has that key.
func (r *room) moveTo(key string) *room {
	r.t.Helper()
	group := map[string]string{"host-page": "group-table", "service": "group-table", "standings": "group-evening", "new-evening": "group-evening", "resume-tournament": "group-evening"}[key]
	if option, found := options.Find(key); found && option.Group != options.OnShelf {
		group = string(option.Group)
	}
	if title := r.view().Menu.Title; title != "" && group != "" && title != group {
		r.choose("done").choose(group)
	} else if r.view().Scene == viewdata.Shelf && group != "" {
		r.choose("settings").choose(group)
	}
	for range 30 {
		view := r.view()
		if view.Menu.Items[view.Menu.Cursor].Key == key || view.Shelf.Boxes[view.Shelf.Cursor].Key == key {
			return r
		}
		r.tap("bell1")
	}
	require.Fail(r.t, "the menu has no "+key)
	return r
}

// value is what the line at the cursor shows.
func (r *room) value() string {
	menu := r.view().Menu
	return menu.Items[menu.Cursor].Value
}

func (r *room) command(command control.Command) *room {
	r.Command(command)
	r.step(r.Now)
	return r.wait(10 * ms)
}

func (r *room) view() viewdata.View { return r.Table.Frame().View }

// players lists the seats as --seats would.
func (r *room) players() string {
	var words []string
	for _, seat := range r.view().Seats {
		words = append(words, cmp.Or(string(seat.Player), "-"))
	}
	return strings.Join(words, ",")
}

// describe writes an event like want: its kind, then the fields that want has, as in "ring seat=2".
func describe(event event.Event, want string) string {
	decoder := json.NewDecoder(strings.NewReader(string(event.Line())))
	decoder.UseNumber()
	var fields map[string]any
	if err := decoder.Decode(&fields); err != nil {
		return err.Error()
	}
	words := []string{event.Event}
	for _, pair := range strings.Fields(want)[1:] {
		key, _, _ := strings.Cut(pair, "=")
		words = append(words, key+"="+strings.NewReplacer("[", "", "]", "", " ", ",").Replace(fmt.Sprint(fields[key])))
	}
	return strings.Join(words, " ")
}

// logs asserts all the events since it was last asked.
func (r *room) logs(want ...string) *room {
	r.t.Helper()
	var got []string
	for i, event := range r.unread {
		like := "any t_us= seat= verdict= mode="
		if i < len(want) {
			like = want[i]
		}
		got = append(got, describe(event, like))
	}
	assert.Equal(r.t, want, got)
	return r.forget()
}

func (r *room) forget() *room {
	r.unread, r.cues = nil, nil
	return r
}

// deal starts a set-up game and passes over its first events.
func deal(t testing.TB, piles string, settings ...setting) *room {
	t.Helper()
	return switchOn(t, append([]setting{position(piles)}, settings...)...).forget()
}

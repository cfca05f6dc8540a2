package firmware_test

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"periph.io/x/conn/v3/display/displaytest"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware"
	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/run/realtime"
	"halligalli/firmware/internal/run/screen"
	"halligalli/firmware/internal/run/virtual"
	"halligalli/hal"
	"halligalli/hal/sim"
)

// crowdedFolder returns a state folder with the given numbers of people and games. Each game has four people.
func crowdedFolder(b *testing.B, persons, games int64) string {
	dir := b.TempDir()
	kept, state := store.Open(dir, func(err error) { b.Error(err) })
	defer kept.Close()
	state.LastPerson = persons
	kept.Save(saved.Update{State: state})
	for id := int64(1); id <= persons; id++ {
		kept.Save(saved.Update{State: state, People: []saved.PersonChange{{Person: saved.Person{
			ID: id, Name: fmt.Sprint("Guest ", id), Picture: people.Pictures[int(id)%len(people.Pictures)], Games: 400, Wins: 100, Fives: 1900,
			Best: 412_300, Typical: 655_100, Timed: 1800, Reaction: 655 * time.Millisecond, Races: 40, LastGame: games - id*7%persons,
		}}}})
	}
	for state.LastGame < games {
		state.LastGame++
		summary := &saved.Summary{Game: state.LastGame, Ended: time.Now(), Rules: "classic", Reason: "last-bell", Played: 5 * time.Minute}
		for seat := range 4 {
			who := saved.Who{Seat: seat + 1, Player: seating.Human, Person: 1 + (4*state.LastGame+int64(seat))%persons}
			summary.Seats = append(summary.Seats, saved.Seating{Who: who, Fives: 5, Won: seat == 0})
		}
		var events []saved.GameEvent
		if state.LastGame > games-5000 { // enough to fill the store
			flip := event.Event{Event: "flip", At: 123_456_789, Seat: 1, Draw: []int{12, 12, 12, 12}, Up: []int{2, 2, 2, 2}}
			events = slices.Repeat([]saved.GameEvent{{Game: state.LastGame, Event: flip}}, 100)
		}
		kept.Wait()
		kept.Save(saved.Update{State: state, Events: append(events, saved.GameEvent{Game: state.LastGame, Event: event.Event{Event: "end"}, Summary: summary})})
	}
	return dir
}

// firstPicture runs the program with a screen that ends the process once every pixel has been drawn.
func firstPicture() {
	screen := &untilPainted{displaytest.Drawer{Img: image.NewNRGBA(image.Rect(0, 0, 480, 320))}, func() { os.Exit(0) }}
	firmware.Main(context.Background(), os.Args[1:], firmware.WithScreen(screen))
	os.Exit(1)
}

func start(b *testing.B, dir string) *os.ProcessState {
	cmd := exec.Command("first-picture", "sim", "--no-open", "--listen", "127.0.0.1:0", "--state", dir)
	output, err := cmd.CombinedOutput()
	require.NoError(b, err, "%s", output)
	return cmd.ProcessState
}

func timeStart(b *testing.B, dir string) time.Duration {
	began := time.Now()
	start(b, dir)
	return time.Since(began)
}

// startCPU measures processor time, which other work on the machine does not change.
func startCPU(b *testing.B, dir string) time.Duration {
	process := start(b, dir)
	return process.UserTime() + process.SystemTime()
}

// timeFrames lets six players join the lobby, and paints the screen after every press. They are
// stored people if the store has any, and otherwise guests.
func timeFrames(b *testing.B, dir string) time.Duration {
	state, err := store.ReadState(dir)
	require.NoError(b, err)
	for i := range min(len(state.People), len(state.Seated)) {
		state.Seated[i] = state.People[i].ID
	}
	board, err := sim.New(config.Default().Wiring, new(sim.VirtualClock))
	require.NoError(b, err)
	loop := virtual.Loop{Table: table.New(session.DefaultSettings(), state)}
	panel, renderer := screen.New(board.Screen), display.NewScreen(board.Screen.Bounds().Size())
	paint := func(at time.Duration) {
		loop.Step(loop.Now)
		for loop.Next() < at {
			loop.Step(loop.Next())
		}
		loop.Step(at)
		require.NoError(b, realtime.Paint(panel, renderer, loop.Table.Frame().View, at))
	}
	paint(time.Second)

	began := time.Now()
	for seat := 1; seat <= 6; seat++ {
		at := loop.Now + time.Second
		loop.Edge(at, hal.Edge{At: at, Button: hal.Bell(seat), Closed: true})
		loop.Edge(at+40*time.Millisecond, hal.Edge{At: at + 40*time.Millisecond, Button: hal.Bell(seat)})
		paint(at + 100*time.Millisecond)
	}
	took := time.Since(began)
	require.Equal(b, viewdata.Lobby, loop.Table.Frame().View.Scene)
	return took
}

// BenchmarkACrowdedStore reports how much longer things take with 1,000 people and 100,000 games than
// with none. Each figure compares the quickest of the rounds, which is the one that was least disturbed.
// Names and pictures take time to draw, so the frames are also compared with a table that knows only
// the six who sit there. Package store measures the saves.
func BenchmarkACrowdedStore(b *testing.B) {
	none, six, crowd := crowdedFolder(b, 0, 0), crowdedFolder(b, 6, 0), crowdedFolder(b, 1000, 100_000)
	compare := func(name, base string, measure func(*testing.B, string) time.Duration) {
		b.Run(name, func(b *testing.B) {
			var without, with []time.Duration
			for b.Loop() {
				for range 40 {
					without = append(without, measure(b, base))
					with = append(with, measure(b, crowd))
				}
			}
			b.ReportMetric(float64(slices.Min(with))/float64(slices.Min(without)), "x")
			b.ReportMetric(slices.Min(without).Seconds()*1000, "base-ms")
		})
	}
	compare("start", none, timeStart)
	compare("start-cpu", none, startCPU)
	compare("frames-against-guests", none, timeFrames)
	compare("frames-against-six-people", six, timeFrames)
}

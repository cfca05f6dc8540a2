//go:build rig

package rig_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"halligalli/engine"
	"halligalli/hal"
	"halligalli/hal/pi/rig"
)

const (
	us = time.Microsecond
	ms = time.Millisecond

	pause = 1500 * ms
	hold  = 60 * ms
)

var wiring, _ = hal.DefaultWiring(hal.Panels()[0])

// A plan is a scripted game: every edge that the players will make, and the events that the rules
// require. It is fixed before the guest boots, so nothing runs there beside the table.
type plan struct {
	game   *engine.Game
	piles  []engine.Pile
	random *rand.Rand
	// bounces is the most that a contact bounces, on closing and on opening.
	bounces int
	// slaps makes one ring in three so hard that its contact flies open again for up to 10 ms.
	slaps bool

	now      time.Duration
	steps    strings.Builder
	commands []command
	// programs are those that the commands need.
	programs []string
	want     []string
	// flips and races have the first edge of each.
	flips []time.Duration
	races []race
}

type command struct {
	at   time.Duration
	text string
}

type race struct {
	at     time.Duration
	winner int
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 7)) }

func newPlan(t testing.TB, piles []engine.Pile) *plan {
	game, err := engine.New(engine.Classic(len(piles)), []int{1, 2, 3, 4, 5, 6}[:len(piles)], piles, 1)
	require.NoError(t, err)
	return &plan{game: game, piles: piles, random: seeded(1), bounces: 4, now: 500 * ms}
}

// fives is a deal for six in which each card is a five by itself.
func fives(each int) []engine.Pile {
	piles := make([]engine.Pile, 6)
	for i := range 6 * each {
		piles[i%6] = append(piles[i%6], engine.Card{Fruit: engine.Fruit(i / 6 % 4), Count: 5})
	}
	return piles
}

func (p *plan) between(least, most time.Duration) time.Duration {
	return (least + time.Duration(p.random.Int64N(int64(most-least)))).Truncate(us)
}

func (p *plan) set(button hal.Button, at time.Duration, closed bool) {
	drive := "z"
	if closed {
		drive = "0"
	}
	fmt.Fprintln(&p.steps, at.Microseconds(), int(wiring.Buttons[button]), drive)
}

func (p *plan) move(button hal.Button, at time.Duration, closed bool) {
	p.set(button, at, closed)
	for i := range 2 * p.random.IntN(p.bounces+1) {
		at += p.between(50*us, 300*us)
		p.set(button, at, closed == (i%2 == 1))
	}
}

func (p *plan) tap(button hal.Button, at time.Duration) {
	p.move(button, at, true)
	p.move(button, at+hold, false)
}

// flip presses every flip button, so that one lost card or race does not spoil all that follow it.
func (p *plan) flip(then time.Duration) {
	p.flipBy(then, 1, 2, 3, 4, 5, 6)
}

func (p *plan) flipBy(then time.Duration, seats ...int) {
	for _, seat := range seats {
		p.tap(hal.Flip(seat), p.now)
	}
	p.flips = append(p.flips, p.now)
	p.expect(p.game.Flip())
	p.now += then
}

// race rings the bells of the seats in that order, each gap after the one before, and waits out the pause.
func (p *plan) race(gap time.Duration, seats ...int) {
	for i, seat := range seats {
		at := p.now + time.Duration(i)*gap
		if p.slaps && p.random.IntN(3) == 0 {
			p.set(hal.Bell(seat), at, true)
			at += p.between(600*us, 1900*us)
			p.set(hal.Bell(seat), at, false)
			at += p.between(3*ms, 10*ms)
		}
		p.tap(hal.Bell(seat), at)
	}
	p.races = append(p.races, race{p.now, seats[0]})
	p.expect(p.game.Ring(seats[0]))
	p.now += pause + ms
}

// ledBy lists the winner, then the other players who are still in, in random order.
func (p *plan) ledBy(winner int) []int {
	seats := []int{winner}
	for _, i := range p.random.Perm(len(p.piles)) {
		if i+1 != winner && p.game.In(i+1) {
			seats = append(seats, i+1)
		}
	}
	return seats
}

// do runs a shell command in the guest, within a few ms of that long from now.
func (p *plan) do(after time.Duration, text string) {
	p.commands = append(p.commands, command{p.now + after, text})
}

func (p *plan) expect(events []engine.Event) {
	for _, e := range events {
		p.want = append(p.want, map[engine.Kind]string{
			engine.Flipped:   fmt.Sprint("flip ", e.Seat, " ", e.Card),
			engine.RangRight: fmt.Sprint("right ", e.Seat),
			engine.RangWrong: fmt.Sprint("wrong ", e.Seat),
			engine.WentOut:   fmt.Sprint("out ", e.Seat),
			engine.Ended:     fmt.Sprint("end ", e.Winners),
		}[e.Kind])
	}
}

// gameEvents lists the events that changed the game, in the format of plan.want.
func gameEvents(events []rig.Event) (lines []string) {
	for _, e := range events {
		switch {
		case e.Event == "flip":
			lines = append(lines, fmt.Sprint("flip ", e.Seat, " ", e.Card))
		case e.Verdict == "right" || e.Verdict == "wrong":
			lines = append(lines, fmt.Sprint(e.Verdict, " ", e.Seat))
		case e.Event == "out":
			lines = append(lines, fmt.Sprint("out ", e.Seat))
		case e.Event == "end":
			lines = append(lines, fmt.Sprint("end ", e.Winners))
		}
	}
	return lines
}

// commandLine is the command line that deals the plan's game, with the store on.
func (p *plan) commandLine(events string) string {
	deal := make([]string, len(p.piles))
	for i, pile := range p.piles {
		deal[i] = pile.String()
	}
	return fmt.Sprintf("./halligalli run --seed 1 --flips buttons --seats human%s --deal '%s' --events %s",
		strings.Repeat(",human", len(deal)-1), strings.Join(deal, "/"), events)
}

// playScript is the part of the script that plays the plan.
func (p *plan) playScript() string {
	slices.SortStableFunc(p.commands, func(a, b command) int { return cmp.Compare(a.at, b.at) })
	script, now := "cat steps >/proc/vboard/play\n", time.Duration(0)
	for _, c := range append(p.commands, command{p.now, ""}) {
		script += fmt.Sprintf("sleep %.3f\n%s\n", max(0, c.at-now).Seconds(), c.text)
		now = c.at
	}
	return script
}

// A session is what a boot recorded.
type session struct {
	rig.Result
	log []rig.Entry
}

func testdata(t testing.TB, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(text)
}

// boot runs a script after the prelude, with the binary in its folder.
func boot(t testing.TB, binary, script, steps string, options ...string) session {
	return bootWith(t, []string{binary}, script, steps, options...)
}

func bootWith(t testing.TB, paths []string, script, steps string, options ...string) session {
	files := map[string]string{"steps": filepath.Join(t.TempDir(), "steps")}
	for _, path := range paths {
		files[filepath.Base(path)] = path
	}
	require.NoError(t, os.WriteFile(files["steps"], []byte(steps), 0o644))
	result := rig.Run(t, testdata(t, "prelude.sh")+script, files, append([]string{"--icount", "0"}, options...)...)
	require.Zero(t, result.Status, "the script failed")
	return session{result, rig.Log(t, result.File(t, "board.log"))}
}

func product(t testing.TB, arch string) string {
	return rig.Build(t, arch, "halligalli/cmd/halligalli")
}

// stop ends the script with a failure unless the table exits 0 on SIGTERM.
const stop = "mark stop\nkill $pid\nwait $pid\n"

const eventFile = "$OUT/events"

const replay = "./halligalli replay >$OUT/replay 2>/dev/null\n"

// screenThatIsNotLookedAt is a piece of script. With -short it configures the screen that costs the emulator least.
func screenThatIsNotLookedAt() string {
	if !testing.Short() {
		return ""
	}
	return `echo 'display = {panel = "st7789-240", calm = true}' >/etc/halligalli.toml` + "\n"
}

// script runs setUp, plays the plan with that value of --events, and replays the store.
func (p *plan) script(setUp, events string) string {
	return setUp + "\nlaunch " + p.commandLine(events) + "\n" + p.playScript() + stop + replay
}

// play boots the guest, runs setUp there and plays the plan.
func (p *plan) play(t testing.TB, binary, setUp string, options ...string) session {
	return bootWith(t, append(p.programs, binary), p.script(setUp, eventFile), p.steps.String(), options...)
}

func (s session) events(t testing.TB) []rig.Event { return rig.Events(t, s.File(t, "events")) }

func (s session) replay(t testing.TB) []rig.Event { return rig.Events(t, s.File(t, "replay")) }

// from is the log from a time on.
func (s session) from(at time.Duration) []rig.Entry {
	i, _ := slices.BinarySearchFunc(s.log, at, func(e rig.Entry, at time.Duration) int { return cmp.Compare(e.At, at) })
	return s.log[i:]
}

// next is the first entry from at on that begins with those words.
func (s session) next(t testing.TB, at time.Duration, words string) rig.Entry {
	t.Helper()
	rest := s.from(at)
	i := slices.IndexFunc(rest, func(e rig.Entry) bool { return e.Is(words) })
	require.GreaterOrEqual(t, i, 0, "no %q in the board's log", words)
	return rest[i]
}

// planStart is when the plan began.
func (s session) planStart(t testing.TB) time.Duration { return s.next(t, 0, "play").At }

func sounding(e rig.Entry) bool { return e.Is("pwm") && e.Int("duty") > 0 && e.Int("enabled") == 1 }

// tone is when the buzzer next begins that pitch, or hal.Never.
func (s session) tone(at time.Duration, hz int) time.Duration {
	for _, e := range s.from(at) {
		if off := e.Int("period") - int64(time.Second)/int64(hz); sounding(e) && off*off <= 1 {
			return e.At
		}
	}
	return hal.Never
}

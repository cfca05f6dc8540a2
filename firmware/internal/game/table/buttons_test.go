package table_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/hotplug"
	"halligalli/hal"
)

// The states of a seat's bell.
var (
	onPin     = hotplug.Seat{Bell: true, Flip: true}
	onUSB     = hotplug.Seat{Bell: true, Flip: true, Resolution: 8 * ms}
	unplugged = hotplug.Seat{Unplugged: true}
)

func (r *room) refit(prompt hotplug.Prompt, seats ...hotplug.Seat) *room {
	r.Hotplug = &hotplug.State{At: r.Now, Prompt: prompt}
	copy(r.Hotplug.Seats[:], seats)
	r.step(r.Now)
	return r.wait(20 * ms)
}

func (r *room) fit(seats ...hotplug.Seat) *room { return r.refit(hotplug.Prompt{}, seats...) }

func TestADeadHeatIsAsWideAsTheLaterBellsResolutionAndIsDrawnByLot(t *testing.T) {
	for name, c := range map[string]struct {
		first, second hotplug.Seat
		gap           time.Duration
		tie           bool
	}{
		"one report":              {onUSB, onUSB, 0, true},
		"the next, with jitter":   {onUSB, onUSB, 8050 * us, true},
		"two reports on":          {onUSB, onUSB, 16 * ms, false},
		"a key after a pin":       {onPin, onUSB, 7 * ms, true},
		"a pin after a key":       {onUSB, onPin, ms, false},
		"two pins beside a third": {onPin, onPin, ms, false},
	} {
		winners := map[int]bool{}
		for n := range 12 {
			r := deal(t, "B5 L1/P1 P1/P1 P1", seed(n)).fit(c.first, c.second, onUSB)
			r.press("flip1", s, 40*ms).press("bell1", 2*s, 40*ms).press("bell2", 2*s+c.gap, 40*ms)
			ring := r.await("ring verdict=right")
			assert.Equal(t, c.tie, ring.Tie, name)
			assert.Equal(t, max(c.first.Resolution, c.second.Resolution), r.wait(s).view().Verdict.Resolution, name)
			winners[ring.Seat] = true
		}
		assert.Equal(t, c.tie, winners[2], name)
		assert.True(t, winners[1], name)
	}
}

func TestAPressThatNamesItsResolutionWidensTheDeadHeat(t *testing.T) {
	for gap, tie := range map[time.Duration]bool{16 * ms: true, 17 * ms: false} {
		r := deal(t, "B5 L1/P1 P1").plays("1s flip1")
		r.Edge(2*s, hal.Edge{At: 2 * s, Button: hal.Bell(1), Closed: true, Resolution: 50 * ms})
		r.Edge(2*s+gap, hal.Edge{At: 2*s + gap, Button: hal.Bell(2), Closed: true, Resolution: 16 * ms})
		assert.Equal(t, tie, r.await("ring verdict=right").Tie, gap)
	}
}

func TestAKeyRingsHoweverShortItsPress(t *testing.T) {
	r := deal(t, "B5 L1/P1 P1").fit(onUSB, onUSB).plays("1s flip1")
	r.Edge(2*s, hal.Edge{At: 2 * s, Button: hal.Bell(2), Closed: true, Resolution: 8 * ms})
	r.Edge(2*s, hal.Edge{At: 2 * s, Button: hal.Bell(2), Resolution: 8 * ms})
	r.await("ring seat=2 verdict=right t_us=2000000")
}

func TestAGameWaitsForAPlayersBellAndGoesOnByItself(t *testing.T) {
	r := deal(t, "B1 L1/P1 P1").fit(onPin, onUSB, onUSB)
	r.fit(onPin, onUSB, unplugged).logs("button name=bell3 state=unplugged")
	r.fit(onPin, unplugged, unplugged).logs("button name=bell2 state=unplugged", "mode mode=buttons")
	assert.Equal(t, viewdata.Connection{Ask: "plug", Bells: [6]bool{false, true}}, r.wait(time.Minute).view().Connection)
	r.fit(onPin, onUSB, unplugged).wait(5*s).logs("button name=bell2 state=ok", "mode mode=paused", "mode mode=play")

	r.fit(onPin, unplugged, unplugged).tap("bell1")
	assert.Equal(t, viewdata.Paused, r.wait(time.Minute).view().Scene, "the others need not wait")
}

func TestATableWithoutABellAsksForOneAndThenInvitesTheFittedSeats(t *testing.T) {
	r := switchOn(t).fit(unplugged, unplugged, unplugged)
	assert.EqualValues(t, "plug", r.wait(time.Hour).view().Connection.Ask)

	asked := hotplug.Prompt{Step: hotplug.Press, Button: hal.Flip(1), Learned: [hal.ButtonCount]bool{true, true}}
	r.refit(asked, unplugged, unplugged, unplugged)
	assert.Equal(t, viewdata.Connection{Ask: "flip", Seat: 1, Bells: [6]bool{true, true}}, r.view().Connection)

	view := r.fit(onUSB, onUSB, unplugged).tap("bell1").view()
	assert.Equal(t, viewdata.Lobby, view.Scene)
	assert.Equal(t, []bool{true, false}, []bool{view.Seats[1].Open, view.Seats[2].Open})
}

func TestAGameThatIsDealtToAnUnpluggedBellWaitsForIt(t *testing.T) {
	r := switchOn(t).fit(onUSB, onUSB).tap("bell1", "bell2").fit(onUSB, unplugged)
	r.await("start")
	assert.Equal(t, [6]bool{false, true}, r.wait(10*s).view().Connection.Bells)
}

func TestNoOrderOfPlugsAndPressesLeavesTheTableAskingOnceAllIsBack(t *testing.T) {
	for n := range 40 {
		random := rand.New(rand.NewPCG(uint64(n), 0))
		r := switchOn(t, seed(n))
		r.forgetful = true
		seat := func() hotplug.Seat { return []hotplug.Seat{onPin, onUSB, unplugged, unplugged}[random.IntN(4)] }
		for range 150 {
			switch random.IntN(12) {
			case 0, 1:
				r.fit(seat(), seat(), seat())
			case 2:
				r.refit(hotplug.Prompt{Step: hotplug.Press}, seat(), seat(), seat())
			case 3:
				r.command(control.StartDuel("hard"))
			default:
				r.press([]string{"bell1", "bell2", "bell3", "menu"}[random.IntN(4)], r.Now+ms, 40*ms)
			}
			r.wait(time.Duration(random.IntN(3000)) * ms)
		}
		assert.NotEqual(t, viewdata.Connecting, r.fit(onUSB, onUSB, onUSB, onUSB).view().Scene, "seed %d", n)
	}
}

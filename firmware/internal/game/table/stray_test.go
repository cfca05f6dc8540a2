package table_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/saved"
)

// lean is two minutes of a child's hands on that many bells: taps and long presses at random, all hands together.
func (r *room) lean(seed, bells int) *room {
	rng := rand.New(rand.NewPCG(uint64(seed), 17))
	tapsPerHold := 1 + seed%5
	for end := r.Now + 2*time.Minute; r.Now < end; {
		length := 60 * ms
		if rng.IntN(tapsPerHold+1) == 0 {
			length = time.Duration(1000+rng.IntN(2000)) * ms
		}
		for bell := range bells {
			r.press(fmt.Sprint("bell", bell+1), r.Now+time.Duration(1+rng.IntN(80))*ms, length)
		}
		r.wait(length + time.Duration(200+rng.IntN(600))*ms)
	}
	return r
}

func TestStrayHandsEndNoTournament(t *testing.T) {
	for n := range 60 {
		assert.NotNil(t, cupOf(t, 8, nil).lean(n, 1+n%2).state.Tournament, "seed %d", n)
	}
}

func TestStrayHandsEndNoGame(t *testing.T) {
	for n := range 60 {
		r := deal(t, "B1 B1/L1 L1").plays("1s menu").lean(n, 1+n%2)
		for _, e := range r.events {
			assert.NotEqualValues(t, "abandoned", e.Reason, "seed %d", n)
		}
	}
}

func TestStrayHandsEndNoEvening(t *testing.T) {
	evening := saved.State{Standings: []saved.Standing{{Who: saved.Who{Seat: 6, Player: "human"}, Games: 1, Wins: 1}}}
	for n := range 60 {
		r := switchOnWith(t, evening).tap("menu").choose("new-evening").lean(n, 1+n%2)
		assert.NotEmpty(t, r.state.Standings, "seed %d", n)
	}
}

func TestTwoHeldBellsConfirmNothing(t *testing.T) {
	both := func(r *room) *room {
		return r.press("bell1", r.Now+ms, 3*s).press("bell2", r.Now+50*ms, 3*s).wait(4 * s)
	}
	r := both(deal(t, "B1 B1/L1 L1").plays("1s menu").moveTo("quit"))
	assert.True(t, r.Table.Frame().InGame)

	state := saved.State{Records: saved.Records{Games: 7}}
	assert.Equal(t, 7, both(switchOnWith(t, state, kiosk).inService().moveTo("reset-records")).state.Records.Games)
	assert.NotEqual(t, viewdata.GoodbyePage, both(switchOn(t, kiosk).inService().moveTo("power-off")).view().Service.Name)
	assert.NotEqual(t, viewdata.Title, both(cupOf(t, 4, nil).tap("menu").moveTo("end-tournament")).view().Scene)
}

package table_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/seating"
	"halligalli/hal"
)

// knowing is a table that knows those people, with IDs from 1.
func knowing(t *testing.T, names []string, settings ...setting) *room {
	return switchOn(t, settings...).command(func(h control.Remote) {
		for _, name := range names {
			_, err := h.AddPerson(name, "")
			require.NoError(t, err)
		}
	})
}

func (r *room) seat(cast ...int64) *room {
	return r.command(func(h control.Remote) {
		for i, id := range cast {
			require.NoError(r.t, h.Seat(i+1, id))
		}
	})
}

func (r *room) names() (names []string) {
	for _, seat := range r.view().Seats {
		if seat.Player == "human" {
			names = append(names, seat.Name)
		}
	}
	return names
}

// winsFives plays a game in which only that bell rings, 600 ms after each five.
func (r *room) winsFives(bells []string, bell string) *room {
	r.tap(bells...).await("start")
	for r.view().Scene != viewdata.Result {
		before := r.view().Seats
		if r.step(r.Next()); !showsFive(before) && showsFive(r.view().Seats) {
			r.press(bell, r.events[len(r.events)-1].At.Duration()+600*ms, 40*ms)
		}
	}
	return r.wait(3 * s)
}

var threeNames = []string{"Ada", "Bo", "Cy"}

func TestAPlayersPageNamesASeatAndFindsThePersonAgain(t *testing.T) {
	r := knowing(t, []string{"Ada"})
	r.command(control.NameSeat(1, " ada ")).command(control.NameSeat(2, "Bo")).command(control.NameSeat(3, "Cy"))
	r.command(control.NameSeat(3, "")).tap("bell1", "bell2", "bell3")
	assert.Equal(t, []string{"Ada", "Bo", ""}, r.names())
	assert.Len(t, r.people, 3)

	assert.Empty(t, switchOn(t, kiosk).command(control.NameSeat(1, "Ada")).people)
}

func TestABellAlonePicksAPersonOrAGuestAndNeverSomebodyWhoHasASeat(t *testing.T) {
	r := knowing(t, threeNames).seat(1, 2).tap("bell1")
	assert.Equal(t, "Bo", knowing(t, threeNames).seat(1, 2).tap("bell3", "bell4").view().Seats[1].Name, "a free seat offers its person")
	r.tap("bell2")
	var offered [][]string
	for range 3 {
		offered = append(offered, r.wait(s).tap("bell2").wait(400*ms).names())
	}
	assert.Equal(t, [][]string{{"Ada", "Cy"}, {"Ada", ""}, {"Ada"}}, offered)
	r.tap("bell2").await("start people=1,2")
}

func TestStandingsRecordsAndHeadStartsFollowAPersonFromSeatToSeat(t *testing.T) {
	r := knowing(t, threeNames, length(time.Minute), evenOdds, seed(2)).seat(1, 2).winsFives(pair, "bell1")
	view := r.wait(3*time.Minute).seat(2, 0, 1).tap("bell1", "bell3").view()
	assert.Positive(t, view.Seats[0].HeadStart)
	assert.Zero(t, view.Seats[2].HeadStart)
	r.winsFives(nil, "bell3")
	require.Len(t, r.state.Standings, 2)
	assert.Equal(t, saved.Who{Seat: 3, Player: seating.Human, Name: "Ada", Person: 1, Picture: "cat"}, r.state.Standings[0].Who)
	assert.Equal(t, 2, r.state.Standings[0].Wins)
	assert.Len(t, r.state.Records.Quickest, 1)
	assert.Empty(t, r.state.Learned, "nothing of theirs sticks to the seats")
	r.command(func(h control.Remote) {
		ada := h.People()[0]
		assert.Equal(t, []int{2, 2}, []int{ada.Games, ada.Wins})
		assert.InDelta(t, 600_000, int64(ada.Typical), 2)
		assert.Equal(t, ada, r.people[ada.ID])
	})
	assert.Equal(t, []string{"Bo", "Ada"}, r.pullPlug().tap("bell1", "bell3").names(), "the table offers who sat there last")
}

func TestRenamingMergingAndDeletingReachAllThatAPersonHasWon(t *testing.T) {
	r := knowing(t, threeNames, length(time.Minute), seed(2)).seat(1, 2).winsFives(pair, "bell1").seat(3).winsFives(pair, "bell1")
	r.command(func(h control.Remote) {
		require.NoError(t, h.MergePeople(3, 1))
		_, err := h.EditPerson(1, "Adele", "owl")
		require.NoError(t, err)
	})
	assert.Equal(t, saved.Who{Seat: 1, Player: seating.Human, Name: "Adele", Person: 1, Picture: "owl"}, r.state.Records.MostFives.Who)
	assert.Len(t, r.state.Records.Quickest, 1)
	assert.Equal(t, 2, r.state.Standings[0].Wins)

	r.tap(pair...).await("start people=1,2")
	r.command(func(h control.Remote) {
		require.ErrorContains(t, h.MergePeople(1, 2), "playing each other")
		require.NoError(t, h.DeletePerson(1))
		require.ErrorIs(t, h.Seat(1, 1), people.ErrUnknown)
	})
	assert.Equal(t, []string{"", "Bo"}, r.names())
	text, err := json.Marshal(r.state)
	require.NoError(t, err)
	assert.NotContains(t, string(text), "Adele")
}

func TestAKiosksPlayersAreGuests(t *testing.T) {
	r := knowing(t, threeNames, kiosk).tap("bell1", "bell2").wait(s).tap("bell2").wait(s)
	assert.Equal(t, []string{""}, r.names())
}

func TestTheHostPausesAndSeesTheLastRace(t *testing.T) {
	r := deal(t, five).plays("1s flip1, 1.5s bell2, 1.502s bell3").forget()
	r.command(func(h control.Remote) {
		now := h.Status()
		assert.Equal(t, 2*ms, now.LastRace.Bells[2].Behind)
		assert.Equal(t, seating.Human, now.Racers[2].Player)
		assert.Equal(t, 1, now.Buttons[hal.Bell(2)].Presses)
		require.ErrorContains(t, h.SetOption("pace", "warp"), "relaxed, normal, fast")
		require.NoError(t, h.Pause())
	}).logs("mode mode=paused")
	r.command(func(h control.Remote) { require.NoError(t, h.Resume()) }).wait(4 * s).logs("mode mode=play")
}

func TestALatecomerIsAGuestUnlessTheHostHasSeatedSomebodyThere(t *testing.T) {
	for want, meanwhile := range map[string][]int64{"": nil, "Cy": {1, 2, 3}} {
		r := knowing(t, threeNames).seat(1, 2, 3).tap("bell1", "bell2")
		r.await("start")
		r.seat(meanwhile...).wait(s).tap("bell3").wait(s)
		assert.Equal(t, []string{"Ada", "Bo", want}, r.names())
	}
}

func TestAFreeBellThatHelpsToPauseKeepsItsPerson(t *testing.T) {
	r := knowing(t, threeNames).seat(1, 2, 3).tap("bell1", "bell2")
	r.await("start")
	r.press("bell1", r.Now+s, 3*s).press("bell3", r.Now+s, 3*s).wait(5 * s)
	require.Equal(t, viewdata.Paused, r.view().Scene)
	assert.Equal(t, seating.People{1, 2, 3}, r.status().Seated)
}

func TestSomebodyWhoIsDeletedWhileABellPicksIsNotDealtIn(t *testing.T) {
	r := knowing(t, threeNames).tap("bell1").wait(s).tap("bell1").wait(600 * ms)
	require.Equal(t, []string{"Cy"}, r.names())
	r.must(func(h control.Remote) error { return h.DeletePerson(2) })
	r.tap("bell1").wait(600 * ms)
	assert.Equal(t, []string{"Ada"}, r.names())
}

func TestPausingByHoldDoesNotSeatADeletedPersonAgain(t *testing.T) {
	r := knowing(t, threeNames).tap("bell1", "bell2")
	r.await("start")
	r.seat(1, 2).press("bell1", r.Now+ms, 3*s).press("bell2", r.Now+ms, 3*s).wait(s)
	r.must(func(h control.Remote) error { return h.DeletePerson(2) })
	assert.Equal(t, seating.People{1}, r.wait(3*s).shows(viewdata.Paused).status().Seated)
}

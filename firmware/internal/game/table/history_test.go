package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/tournament"
)

// playCup has the highest ID win a new tournament of those people.
func (r *room) playCup(people ...int64) *room {
	r.must(func(h control.Remote) error {
		return h.Tournament().Start(tournament.Plan{People: people, Rounds: 1, Length: 40 * s})
	})
	for !r.cup().Over() {
		r.checkIn().winHeat()
	}
	return r
}

func (r *room) champion() int64 {
	return tournament.RestoreDesk(&r.state, func(id int64) bool { return r.people[id].ID != 0 }, false).Champion()
}

func TestATournamentBecomesHistoryWhenItCanNoLongerChange(t *testing.T) {
	r := knowing(t, []string{"Ada", "Bo", "Cy", "Di"}).playCup(1, 2, 3)
	assert.EqualValues(t, 3, r.champion())
	r.must(endTournament).playCup(1, 2, 4)
	assert.EqualValues(t, 4, r.champion())

	r.must(func(h control.Remote) error { return h.Tournament().ReplayHeat(2) })
	assert.EqualValues(t, 3, r.champion(), "a final that is played again has no winner")
	assert.Empty(t, r.occasions)

	r.must(endTournament)
	require.Len(t, r.occasions, 1)
	assert.EqualValues(t, 3, r.occasions[0].Placings[0].Person)
	assert.EqualValues(t, 2, r.occasions[0].LastGame)
	r = r.pullPlug()
	assert.EqualValues(t, 3, r.champion())
	assert.EqualValues(t, 1, r.must(func(h control.Remote) error { return h.MergePeople(3, 1) }).champion())
	assert.Zero(t, r.must(func(h control.Remote) error { return h.DeletePerson(1) }).champion())
}

func TestAnEveningIsKeptWithoutNamesAndAVisitToAKioskIsNot(t *testing.T) {
	bells := []string{"bell1", "bell2"}
	home := knowing(t, threeNames, length(40*s)).seat(2).winsFives(bells, "bell1")
	asKiosk := home.pullPlug(kiosk, length(40*s))
	home.wait(saved.EveningGap + time.Minute)
	require.Len(t, home.occasions, 1)
	assert.Equal(t, saved.Who{Player: "human", Person: 2}, home.occasions[0].Placings[0].Who)
	assert.Equal(t, saved.Who{Player: "human", Seat: 2}, home.occasions[0].Placings[1].Who)

	asKiosk.winsFives(bells, "bell1").wait(10 * time.Minute)
	assert.Equal(t, home.occasions, asKiosk.occasions)
}

package table_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/tournament"
)

// cupOf starts a tournament of one short heat each, for that many people at those seats.
func cupOf(t *testing.T, count int, seats []int, settings ...setting) *room {
	plan := tournament.Plan{Seats: seats, Rounds: 1, Length: 40 * s}
	var names []string
	for i := range count {
		plan.People, names = append(plan.People, int64(i+1)), append(names, fmt.Sprint("P", i+1))
	}
	return knowing(t, names, settings...).must(func(h control.Remote) error { return h.Tournament().Start(plan) })
}

func (r *room) must(do func(control.Remote) error) *room {
	r.t.Helper()
	require.NoError(r.t, r.try(do))
	return r
}

func (r *room) try(do func(control.Remote) error) (err error) {
	r.command(func(h control.Remote) { err = do(h) })
	return err
}

func (r *room) cup() *tournament.Tournament { return r.status().Tournament }

func (r *room) calledNow() []saved.HeatPlayer {
	cup := r.cup()
	return cup.Heats[cup.Next()].Players
}

func (r *room) checkIn() *room {
	for _, player := range r.calledNow() {
		r.tap(fmt.Sprint("bell", player.Seat))
	}
	r.forget().await("start")
	return r
}

// winHeat plays the running heat, and has nobody touch the table after its end.
func (r *room) winHeat() {
	r.playHeat().wait(20 * s)
	for r.view().Scene == viewdata.Standings {
		r.wait(5 * s)
	}
}

// playHeat has the highest ID in the running heat win every five.
func (r *room) playHeat() *room {
	best := slices.MaxFunc(r.calledNow(), func(a, b saved.HeatPlayer) int { return int(a.Person - b.Person) })
	for r.Table.Frame().InGame {
		before := r.view().Seats
		if r.step(r.Next()); !showsFive(before) && showsFive(r.view().Seats) {
			r.press(fmt.Sprint("bell", best.Seat), r.Now+400*ms, 40*ms)
		}
	}
	return r
}

func (r *room) shows(scene viewdata.Scene) *room {
	r.t.Helper()
	require.Equal(r.t, scene, r.view().Scene)
	return r
}

func longHeats(r *room) *room {
	return r.must(endTournament).must(func(h control.Remote) error {
		plan := tournament.Plan{}
		for _, person := range h.People() {
			plan.People = append(plan.People, person.ID)
		}
		return h.Tournament().Start(plan)
	})
}

func TestTwelvePeoplePlayATournamentWithTheirBellsThroughPowerCuts(t *testing.T) {
	r := longHeats(cupOf(t, 12, nil))
	for heat := 1; r.cup().Stage() != "over"; heat++ {
		view := r.shows(viewdata.NextHeat).view()
		for _, player := range r.calledNow() {
			assert.Equal(t, fmt.Sprint("P", player.Person), view.Seats[player.Seat-1].Name)
		}
		if r.checkIn(); heat%2 == 0 {
			r = r.wait(5 * s).pullPlug().shows(viewdata.Paused).must(control.Remote.Resume)
		}
		if r.winHeat(); heat%3 == 0 {
			r = r.pullPlug()
		}
	}
	cup := r.cup()
	assert.Len(t, cup.Heats, 7)
	assert.Equal(t, tournament.Standing{Person: 12, Played: 3, Points: 30, Wins: 3, Fives: cup.Ranking()[0].Fives, Finalist: true, Place: 1}, cup.Ranking()[0])

	r = r.shows(viewdata.Champion).pullPlug().tap("bell1").shows(viewdata.Champion)
	assert.Equal(t, "P12", r.view().Scores.Standings[0].Name)
	r = r.wait(10 * s).tap("bell1").shows(viewdata.Title).pullPlug().tap("bell1").shows(viewdata.Lobby)
	assert.EqualValues(t, 12, r.cup().Winner())
}

func TestTheCallWaitsForEverybodyAndAStrayBellJoinsNothing(t *testing.T) {
	r := cupOf(t, 4, []int{2, 5}).tap("bell2", "bell2", "bell3")
	assert.EqualValues(t, "not-called", r.view().Notice.Why)
	assert.True(t, r.wait(time.Minute).shows(viewdata.NextHeat).view().Seats[1].Ready)
	r.tap("bell5").await("start seats=-,human,-,-,human")
	assert.EqualValues(t, "closed", r.tap("bell3").wait(s).tap("bell3").view().Notice.Why)
	assert.Equal(t, "-,human,-,-,human,-", r.players())
}

func TestAHeatThatIsNotPlayedOutIsCalledAgain(t *testing.T) {
	for name, interrupt := range map[string]func(*room){
		"nobody rings": func(r *room) { assert.Equal(t, viewdata.NobodyRang, r.wait(42*s).view().Notice.Why) },
		"quit":         func(r *room) { r.wait(4*s).tap("bell1", "menu").wait(2 * s).choose("quit").confirm() },
		"left paused":  func(r *room) { r.tap("menu").wait(61 * time.Minute) },
		"replayed":     func(r *room) { r.must(func(h control.Remote) error { return h.Tournament().ReplayHeat(1) }) },
	} {
		t.Run(name, func(t *testing.T) {
			r := cupOf(t, 4, []int{1, 2})
			before := r.cup()
			interrupt(r.checkIn())
			assert.Equal(t, before, r.shows(viewdata.NextHeat).cup())
		})
	}
	r := longHeats(cupOf(t, 4, nil)).checkIn().wait(4 * s).tap("bell1").wait(125 * s)
	assert.Equal(t, 0, r.shows(viewdata.NextHeat).cup().Next(), "nobody answered \"still there?\"")
}

func TestTheDemonstrationFillsALongBreakAndABellBringsTheCallBack(t *testing.T) {
	r := cupOf(t, 4, nil).wait(10*time.Minute + 20*s)
	assert.True(t, r.view().Game.Demo)
	assert.False(t, r.tap("bell1").shows(viewdata.NextHeat).view().Seats[0].Ready)
}

func TestThoseWhoHaveCheckedInPlayOnceTheMissingOneIsTakenOut(t *testing.T) {
	r := cupOf(t, 6, []int{1, 2, 3})
	heat := r.calledNow()
	r.tap("bell1", "bell3").must(func(h control.Remote) error { return h.Tournament().Leave(heat[1].Person) })
	r.await(fmt.Sprintf("start people=%d,0,%d", heat[0].Person, heat[2].Person))

	r.must(func(h control.Remote) error { return h.DeletePerson(heat[0].Person) }).await("end reason=abandoned")
	assert.Len(t, r.shows(viewdata.NextHeat).cup().Ranking(), 4)
}

func TestAHostsTournamentWaitsForTheGameThatIsRunning(t *testing.T) {
	r := knowing(t, threeNames, length(time.Minute)).tap(pair...)
	r.await("start")
	r.must(func(h control.Remote) error { return h.Tournament().Start(tournament.Plan{People: []int64{1, 2, 3}}) })
	require.ErrorIs(t, r.shows(viewdata.Play).try(startHeat), tournament.ErrPlaying)
	assert.Zero(t, r.wait(75 * s).shows(viewdata.NextHeat).cup().Ranking()[0].Played)
	r.must(startHeat).await("start seats=human,human,human")
}

func TestATableWithoutItsHostCanEndATournamentButOnlyOnPurpose(t *testing.T) {
	r := cupOf(t, 8, nil).hold("bell6").choose("standings").shows(viewdata.Standings)
	assert.Equal(t, 6, r.tap("bell1").view().Scores.Above)
	r.tap("bell1").choose("end-tournament").wait(11 * s).shows(viewdata.NextHeat)
	r.tap("menu").choose("service").await("mode mode=lock")
	r.wait(time.Minute).shows(viewdata.NextHeat)
	r.tap("menu").choose("end-tournament").confirm().shows(viewdata.Title)
	assert.ErrorIs(t, r.try(startHeat), tournament.ErrNone)
}

func TestATournamentFitsItselfToTheBellsThatAreLeft(t *testing.T) {
	twoBells := with(func(s *session.Settings) {
		for i := range 4 {
			s.Seats[i].NoBell = true
		}
	})
	r := cupOf(t, 6, nil).checkIn().pullPlug(twoBells).shows(viewdata.NextHeat)
	assert.Equal(t, seating.Set{4: true, 5: true}, r.cup().Bells)
	assert.Len(t, r.cup().Heats, 3)
	assert.Equal(t, 6, r.pullPlug().cup().Bells.Count())

	r = cupOf(t, 6, []int{1, 2, 3}).fit(onPin, onUSB, onUSB)
	assert.Equal(t, "human,-,human,-,-,-", r.fit(onPin, unplugged, onUSB).shows(viewdata.NextHeat).players())
	assert.Equal(t, seating.Set{true, true, true}, r.fit(onPin, onUSB, onUSB).cup().Bells)
}

func TestAKioskKeepsATournamentForLaterAndStartsNone(t *testing.T) {
	r := cupOf(t, 3, nil).checkIn().pullPlug(kiosk).tap("bell1").shows(viewdata.Lobby)
	require.ErrorIs(t, r.try(func(h control.Remote) error { return h.Tournament().Start(tournament.Plan{}) }), tournament.ErrKiosk)
	r.await("start")
	r = cupOf(t, 3, nil).pullPlug(kiosk).pullPlug().shows(viewdata.NextHeat)
	assert.ErrorIs(t, r.try(func(h control.Remote) error { return h.Tournament().Join(9) }), people.ErrUnknown)
}

// meddle does one thing that a child, a host or the mains may do.
func (r *room) meddle(rng *rand.Rand) *room {
	id, bell := 1+rng.Int64N(10), fmt.Sprint("bell", 1+rng.IntN(6))
	hosts := []func(control.Remote) error{
		startHeat, startHeat, startHeat, control.Remote.Resume, control.Remote.Pause,
		func(h control.Remote) error { return h.Tournament().Join(id) },
		func(h control.Remote) error { return h.Tournament().Leave(id) },
		func(h control.Remote) error { return h.Tournament().ReplayHeat(rng.IntN(5)) },
		func(h control.Remote) error { return h.Tournament().Move([]int{1, 2 + rng.IntN(5), 1 + rng.IntN(6)}) },
		func(h control.Remote) error { return h.MergePeople(id, rng.Int64N(20)) },
		func(h control.Remote) error { return h.DeletePerson(id + rng.Int64N(15)) },
	}
	switch choice := rng.IntN(30); {
	case choice < 10:
		_ = r.try(hosts[rng.IntN(len(hosts))]) // many are refused
	case choice < 12:
		return r.pullPlug()
	case choice < 14:
		r.hold(bell)
	case choice == 14:
		r.tap("menu")
	case choice == 15 && rng.IntN(4) == 0:
		r.command([]control.Command{control.JoinLobby(), control.StartQuiz()}[rng.IntN(2)])
	case choice < 22:
		r.wait(time.Duration(rng.IntN(25)) * s)
	default:
		r.tap(bell)
	}
	return r
}

func TestNoMeddlingKeepsATournamentFromItsEnd(t *testing.T) {
	crowned := 0
	for n := range 40 {
		rng := rand.New(rand.NewPCG(uint64(n), 1))
		r := cupOf(t, 5+n%6, nil, seed(n))
		for range 80 {
			r = r.meddle(rng).command(func(h control.Remote) {
				frame := h.Status()
				cup := frame.Tournament
				require.True(t, !cup.Playing() || frame.InGame, "seed %d: a heat without a game", n)
				if frame.View.Scene == viewdata.NextHeat || cup.Playing() && frame.View.Scene == viewdata.Play {
					for _, player := range cup.Heats[cup.Next()].Players {
						require.Equal(t, fmt.Sprint("P", player.Person), frame.View.Seats[player.Seat-1].Name, "seed %d", n)
					}
				}
			})
		}
		for tries := 0; !r.cup().Over(); tries++ {
			require.Less(t, tries, 60, "seed %d", n)
			if r.try(startHeat) != nil {
				r.command(control.JoinLobby())
				continue
			}
			r.forget().await("start")
			r.winHeat()
		}
		if r.cup().Winner() != 0 {
			crowned++
		}
	}
	assert.Greater(t, crowned, 30)
}

func TestEveryPictureThatAPersonCanHaveIsDrawn(t *testing.T) {
	for _, picture := range people.Pictures {
		assert.NotNil(t, display.Portrait(picture, 16), picture)
	}
}

func TestAnEndedTournamentComesBackFromThePhoneOrTheTable(t *testing.T) {
	r := cupOf(t, 4, []int{1, 2})
	r.checkIn().winHeat()
	before := r.cup()
	require.ErrorIs(t, r.try(restoreTournament), tournament.ErrRunning)

	r = r.checkIn().must(endTournament).shows(viewdata.Title).pullPlug()
	assert.True(t, r.status().HasEndedTournament)
	assert.Equal(t, before, r.must(restoreTournament).shows(viewdata.NextHeat).cup())

	r.tap("menu").choose("end-tournament").confirm().shows(viewdata.Title)
	assert.Equal(t, before, r.tap("menu").choose("resume-tournament").shows(viewdata.NextHeat).cup())

	r.must(endTournament).wait(7 * time.Hour)
	assert.NotEqual(t, "resume-tournament", r.tap("menu").moveTo("standings").view().Menu.Items[0].Key, "the table offers it for one evening")
	assert.Equal(t, before, r.must(restoreTournament).cup())
}

func TestAskingForTheDealAgainAndAgainDoesNotDelayIt(t *testing.T) {
	for _, name := range []string{"classic", "twist"} {
		r := cupOf(t, 4, nil, rules(name))
		for r.try(startHeat) == nil {
			require.Less(t, r.wait(s).Now, 20*s)
		}
		r.shows(viewdata.Play)
	}
}

func endTournament(r control.Remote) error     { return r.Tournament().End() }
func restoreTournament(r control.Remote) error { return r.Tournament().Restore() }
func startHeat(r control.Remote) error         { return r.Tournament().StartHeat() }

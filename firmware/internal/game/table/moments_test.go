package table_test

import (
	"encoding/json"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

// reach runs until the screen shows that scene.
func (r *room) reach(scene viewdata.Scene) *room {
	r.t.Helper()
	for limit := r.Now + 10*time.Minute; r.view().Scene != scene; r.step(r.Next()) {
		require.Less(r.t, r.Next(), limit, "scene %d never came", scene)
	}
	return r
}

func (r *room) awards() (places []int, awards []viewdata.Award) {
	for _, seat := range r.reach(viewdata.Result).view().Seats {
		if seat.Player != viewdata.Nobody {
			places, awards = append(places, seat.Place), append(awards, seat.Award)
		}
	}
	return places, awards
}

// threeFives has seat 1 win a five narrowly from seat 3, and seat 2 win two. Seat 4 never rings.
func threeFives(t *testing.T, between func(*room) *room) *room {
	r := deal(t, "S5 L1 L1 L1/P5 B5 L1 L1/B1 B1 B1 B1/P1 P1 P1 P1", rules("family")).plays("1s flip1, 1.532s bell1, 1.552s bell3")
	r = between(r.wait(2 * s))
	for range 2 {
		for !showsFive(r.view().Seats) {
			r.tap(fmt.Sprint("flip", r.view().Game.Turn)).wait(200 * ms)
		}
		r.wait(600 * ms).tap("bell2").wait(2 * s)
	}
	return r.must(control.Remote.FinishGame)
}

func TestAwardsAreTheSameAfterAPowerCut(t *testing.T) {
	for name, between := range map[string]func(*room) *room{
		"without": func(r *room) *room { return r },
		"with": func(r *room) *room {
			return r.pullPlug(with(func(s *session.Settings) { s.ButtonFlips = true })).must(control.Remote.Resume).wait(4 * s)
		},
	} {
		places, awards := threeFives(t, between).awards()
		assert.Equal(t, []int{4, 1, 2, 2}, places, name)
		assert.Equal(t, []viewdata.Award{
			{Kind: viewdata.QuickestRing, Time: 500 * ms}, {Kind: viewdata.BiggestHaul, Count: 2}, {Kind: viewdata.SoClose, Time: 20 * ms}, {Kind: viewdata.NoMistakes},
		}, awards, name)
	}
}

func TestAFiveThatAHeadStartWonFromAQuickerBellIsNotTheQuickestRing(t *testing.T) {
	r := deal(t, "S5 L1/B1 L1/P1 L1", rules("family"), headStart(1, 3*s)).plays("1s flip1, 1.5s bell2, 3.5s bell1")
	_, awards := r.wait(3 * s).must(control.Remote.FinishGame).awards()
	assert.Equal(t, viewdata.Award{Kind: viewdata.BiggestHaul, Count: 1}, awards[0])
}

func TestAGameFromAnEarlierReleaseClaimsOnlyWhatThatStored(t *testing.T) {
	_, awards := threeFives(t, func(r *room) *room {
		var game map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(r.state.Unfinished, &game))
		require.Contains(t, game, "feats")
		delete(game, "feats")
		r.state.Unfinished, _ = json.Marshal(game)
		return r.pullPlug(with(func(s *session.Settings) { s.ButtonFlips = true })).must(control.Remote.Resume).wait(4 * s)
	}).awards()
	assert.Equal(t, []viewdata.Award{{Kind: viewdata.QuickestRing, Time: 500 * ms}, {Kind: viewdata.RightRings, Count: 2}, {Kind: viewdata.NoMistakes}, {Kind: viewdata.NoMistakes}}, awards)
}

func TestAChildWhoCameLastUsuallyGetsAnAward(t *testing.T) {
	for _, rules := range []string{"family", "classic"} {
		last, kinds := 0, map[viewdata.AwardKind]int{}
		for n := range 100 {
			r := switchOn(t, seed(n), with(func(s *session.Settings) {
				s.Rules, s.Lineup = rules, seating.Lineup{seating.Human, seating.Human, seating.Human}
			}))
			r.forgetful = true
			game := sitting{room: r, outing: new(outing), people: []person{child, parent, grandparent}, rng: rand.New(rand.NewPCG(uint64(n), 11))}
			game.play()
			if r.Table.Frame().View.Game.Ended == "" {
				continue // everybody was too slow to answer "still there?"
			}
			places, awards := r.awards()
			if places[0] == slices.Max(places) {
				last++
				kinds[awards[0].Kind]++
			}
		}
		proud := last - kinds[""]
		t.Logf("%s: the child came last %d times, and got an award %d times: %v", rules, last, proud, kinds)
		assert.Greater(t, last, 10, rules)
		assert.Greater(t, 2*proud, last, rules)
	}
}

func TestATournamentShowsWhatEachHeatChangedIntroducesItsFinalAndEndsWithMusic(t *testing.T) {
	r := cupOf(t, 4, []int{1, 2})
	first := r.checkIn().playHeat().reach(viewdata.Standings).view().Scores.Standings[0]
	assert.Equal(t, [3]int{10, 10, 0}, [3]int{first.Count, first.Gain, first.WasPlace})

	gains := map[string]int{}
	rows := r.reach(viewdata.NextHeat).checkIn().playHeat().reach(viewdata.Standings).view().Scores.Standings
	for _, row := range rows[:4] {
		gains[row.Name] = row.Gain
		assert.Positive(t, row.WasRow)
		assert.True(t, row.Name != first.Name || row.WasPlace == 1 && row.Gain == 0, "%+v", row)
	}
	assert.Len(t, gains, 4)

	heat := r.forget().reach(viewdata.NextHeat).view().Heat
	assert.Equal(t, viewdata.Span{From: r.view().Since, To: r.view().Since + 6*s}, heat.Intro)
	assert.Equal(t, [6]int{10, 10}, heat.Points)
	assert.Equal(t, []sounds.Cue{sounds.Final}, r.cues)
	assert.Zero(t, r.tap("bell1").view().Heat.Intro, "a finalist's ring shows who is still missing")

	r.checkIn().playHeat().reach(viewdata.Result).forget().reach(viewdata.Champion)
	assert.Equal(t, []sounds.Cue{sounds.Podium}, r.cues)

	champion := r.view().Scores.Standings[0].Name
	r = r.wait(11 * s).tap("bell1").must(endTournament).pullPlug()
	scores := r.reach(viewdata.Champion).view().Scores
	assert.True(t, scores.Reigning)
	assert.Equal(t, champion, scores.Standings[0].Name)
	r.tap("bell1").shows(viewdata.Lobby)
}

func TestALongRankingTurnsToThePageOfWhoeverGainedPoints(t *testing.T) {
	r, turned := cupOf(t, 12, []int{1, 2, 3}), false
	for r.cup().Stage() == "heats" {
		gained := 0
		for r.checkIn().playHeat().reach(viewdata.Standings); r.view().Scene == viewdata.Standings; r.step(r.Next()) {
			turned = turned || r.view().Scores.Above > 0
			for _, row := range r.view().Scores.Standings {
				gained += row.Gain
			}
		}
		assert.GreaterOrEqual(t, gained, 15)
	}
	assert.True(t, turned)
}

func TestACalmTableHasSoftSoundsAndSteadyLamps(t *testing.T) {
	loud := deal(t, "S5 L1/B1 L1/P1 L1").plays("1s flip1, 2s bell3")
	calm := deal(t, "S5 L1/B1 L1/P1 L1", with(func(s *session.Settings) { s.Options.Calm = options.On })).plays("1s flip1, 2s bell3")
	assert.Equal(t, []sounds.Cue{sounds.Flip.Soft(), sounds.Bell.Soft()}, calm.cues)
	assert.Less(t, calm.Out.Volume, loud.Out.Volume)
	assert.Positive(t, calm.Out.Volume)
	assert.Equal(t, [6]views.Lamp{2: views.Lit}, calm.Table.Frame().Lamps)
}

// Only a tick may come alone. It answers a press that changes nothing.
func TestWhateverIsHeardIsAlsoSeen(t *testing.T) {
	picture := func(screen *display.Screen, view viewdata.View, now time.Duration) (changed bool) {
		view.Calm, view.Hold = true, viewdata.Span{}
		screen.Show(view, now)
		for more := true; more; {
			var strip *image.RGBA
			strip, more = screen.Next(1 << 20)
			changed = changed || strip != nil
		}
		return changed || screen.Holding()
	}
	heard := map[sounds.Cue]bool{}
	for n, name := range []string{"classic", "junior", "duel", "extreme"} {
		r, rng := switchOn(t, seed(n), rules(name)), rand.New(rand.NewPCG(uint64(n), 5))
		r.forgetful = true
		for at := s; at < 4*time.Minute; at += time.Duration(rng.IntN(3500)+300) * ms {
			r.press(fmt.Sprint("bell", 1+rng.IntN(2+int(at/(10*s))%3)), at, 40*ms)
		}
		screen := display.NewScreen(image.Pt(240, 160))
		for r.Now < 4*time.Minute {
			before := r.view()
			r.step(r.Next())
			if cues := r.Out.Cues; len(cues) > 0 && cues[0] != sounds.Tick && cues[0] != sounds.Countdown {
				heard[cues[0]] = true
				at := r.Now
				if cues[0] == sounds.Out { // the mats come back after the verdict
					at = max(at, r.view().Verdict.Shown.To)
				}
				picture(screen, before, at)
				require.True(t, picture(screen, r.view(), at), "%s at %v: cue %d in scene %d", name, r.Now, cues[0], before.Scene)
			}
		}
	}
	assert.GreaterOrEqual(t, len(heard), 6, heard)
}

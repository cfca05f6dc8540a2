package display

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
)

func upsideDown(v sample) bool {
	return slices.ContainsFunc(itemsOf(v, moment), func(item paint.Item) bool { return item.UpsideDown() })
}

func TestNothingIsUpsideDownOnAnUprightScreen(t *testing.T) {
	for _, e := range everyExhibit() {
		e.view.Upright = true
		assert.False(t, upsideDown(e.view), e.name)
	}
}

func TestAFlatScreenFacesThePeopleAtItsFarSide(t *testing.T) {
	for _, scene := range []viewdata.Scene{viewdata.Lobby, viewdata.Play} {
		assert.True(t, upsideDown(playing("14").in(scene)))
		assert.False(t, upsideDown(playing("126").in(scene)))
		assert.False(t, upsideDown(playing("14").in(scene).with(func(v *sample) { v.Seats[3].Player = "easy" })))
	}
}

func TestEveryMatHasItsName(t *testing.T) {
	for _, size := range panels {
		for _, seats := range lineUps() {
			v := playing(seats)
			v.Game.Turn = 0
			for i := range v.Seats {
				v.Seats[i].Name = fmt.Sprintf("Ann%c", 'a'+i)
			}
			assert.Equal(t, len(seats), strings.Count(writtenOn(size, v, moment), "Ann"), "%v %s", size, seats)
		}
	}
}

func TestEveryNoticeHasWordsAndADrawing(t *testing.T) {
	for why, icon := range widget.NoticeIcons {
		for _, scene := range []viewdata.Scene{viewdata.Play, viewdata.Paused} {
			for _, seat := range []int{1, 5} {
				v := duel().in(scene)
				v.Game.Turn = 0
				plain := drawn(v, icon)
				v.Notice = viewdata.Notice{Seat: seat, Why: why, Shown: soon}
				assert.NotEqual(t, string(why), squeezed("notice."+string(why)))
				assert.Contains(t, written(v, moment), squeezed("notice."+string(why)))
				assert.Greater(t, drawn(v, icon), plain, why)
				assert.NotContains(t, written(v, soon.To), squeezed("notice."+string(why)))
			}
		}
	}
}

func TestTheCursorOfALongMenuIsAlwaysInSight(t *testing.T) {
	v := sample{Scene: viewdata.Options, Menu: viewdata.Menu{Above: 2, Below: 3}}
	for i := range v.Menu.Items {
		v.Menu.Items[i].Key = fmt.Sprintf("new-%c", 'a'+i)
	}
	for _, size := range panels {
		for v.Menu.Cursor = range v.Menu.Items {
			assert.Contains(t, writtenOn(size, v, moment), v.Menu.Items[v.Menu.Cursor].Key, size)
		}
	}
}

func TestLongStandingsGoOnCountingTheRanks(t *testing.T) {
	v := sample{Scene: viewdata.Standings, Scores: viewdata.Scores{Standings: [6]viewdata.Score{{Seat: 2, Player: "human", Place: 7}}, Above: 6, Browsing: true}}
	assert.Contains(t, written(v, moment), "7."+"0"+"2Blue")
	assert.NotContains(t, written(v, moment), squeezed("bells.more"))
	v.Scores.Below = 1
	assert.Contains(t, written(v, moment), squeezed("bells.more"))
}

func TestTheLobbyInvitesOnlySeatsWithABell(t *testing.T) {
	v := sample{Scene: viewdata.Lobby}
	v.Seats[0].Open, v.Seats[3].Open = true, true
	assert.Equal(t, 2, strings.Count(written(v, moment), squeezed("lobby.join")))
}

func TestTheGoalIsShownBeforeTheFirstCard(t *testing.T) {
	opening := sample{Scene: viewdata.Play, Game: viewdata.Game{Opening: true}}
	for _, v := range []sample{{Scene: viewdata.Lobby}, {Scene: viewdata.Lobby, Countdown: soon}, opening} {
		assert.Equal(t, 3+2, drawn(v, art.Strawberry))
		assert.Equal(t, 2+2, drawn(v.ofPairs(), art.Strawberry))
	}
}

func TestPairsAreExplainedWithoutASum(t *testing.T) {
	five := duel().ofPairs().rung("B3 B2", [6]int{-1, 1})
	assert.True(t, strings.HasPrefix(written(five, moment), "≠"))
	assert.Contains(t, written(quizOf(viewdata.Explain, "five-no-pair", "B3 B2", "B3 B2", true).ofPairs(), moment), squeezed("quiz.wrong-ring"))
}

// A card counts when its window has crossed the wire, so these sizes are part of every seed's game.
func TestCardWindowsKeepTheirSize(t *testing.T) {
	for seats, want := range map[string]image.Point{"12": {225, 221}, "123": {146, 219}, "1234": {164, 123}, "123456": {105, 123}} {
		assert.Equal(t, want, CardWindow(standard, playing(seats).data(), 1).Size(), seats)
	}
}

package narrator

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/engine"
)

func (n *Narrator) news(view viewdata.View) []string {
	if told := n.Follow(&view, false); told != nil {
		return told.News
	}
	return nil
}

func game(t *testing.T) viewdata.View {
	rules, err := engine.RuleSet("classic", 2)
	require.NoError(t, err)
	view := viewdata.View{Language: "en", Scene: viewdata.Play, Rules: rules}
	view.Seats[0] = viewdata.Seat{Player: viewdata.Human, Name: "Ada", Draw: 5}
	view.Seats[1] = viewdata.Seat{Player: viewdata.Human, Draw: 5}
	return view
}

func TestACardIsAnnouncedOnceAndOnlyWhenItCounts(t *testing.T) {
	var n Narrator
	view := game(t)
	assert.Equal(t, []string{"Exactly five of one fruit? Ring!"}, n.news(view))
	card := engine.Card{Fruit: engine.Plum, Count: 3}
	view.Game.Turn, view.Game.Incoming = 1, card
	assert.Empty(t, n.news(view))
	for up := 1; up <= 2; up++ { // an equal card is news too
		view.Seats[0].Top, view.Seats[0].Up = card, up
		assert.Equal(t, []string{"Ada: 3 plums"}, n.news(view))
		assert.Empty(t, n.news(view))
	}
	view.Verdict = viewdata.Verdict{Seat: 2, Shown: viewdata.Span{From: time.Second, To: 2 * time.Second}}
	assert.Equal(t, []string{"Blue rang wrongly."}, n.news(view))
	view.Notice = viewdata.Notice{Seat: 2, Why: viewdata.AlreadyPaid}
	assert.Equal(t, []string{"Blue: Wait for the next card"}, n.news(view))
}

func TestEveryCardHasANameOfItsOwnInEveryLanguage(t *testing.T) {
	for _, code := range words.Codes() {
		say := newSpeaker(&viewdata.View{Language: code})
		named := map[string]engine.Card{}
		for _, name := range engine.RuleSets() {
			rules, _ := engine.RuleSet(name, 2) // it returns the rules for any number of players
			for _, card := range rules.Deck(2) {
				text := say.card(card)
				if other, isTaken := named[text]; isTaken {
					assert.Equal(t, other, card, "%s in %s", text, code)
				}
				named[text] = card
				assert.NotRegexp(t, `^$|spoken\.|\{`, text)
			}
		}
		assert.Greater(t, len(named), 100)
	}
}

func TestAMenuAnnouncesItsHeadingAndThenOnlyTheLineUnderTheCursor(t *testing.T) {
	var n Narrator
	view := viewdata.View{Language: "en", Scene: viewdata.Options, Countdown: viewdata.Span{To: time.Minute}}
	view.Menu = viewdata.Menu{Title: "group-help", Items: [12]viewdata.Item{{Key: "aid", Value: "off"}, {Key: "done"}}}
	assert.Equal(t, []string{"Help", "Counting aid: Off"}, n.news(view))
	view.Countdown.To += time.Second
	view.Hold = viewdata.Span{To: time.Second}
	assert.Empty(t, n.news(view))
	view.Menu.Cursor = 1
	assert.Equal(t, []string{"Back"}, n.news(view))
}

func TestAnotherSceneIsReadOutAndThenOnlyItsChanges(t *testing.T) {
	var n Narrator
	view := viewdata.View{Language: "en", Scene: viewdata.Confirm, Confirm: viewdata.Confirmation{Action: viewdata.EndGame, Digits: [3]int{3, 3, 7}}}
	assert.Subset(t, n.news(view), []string{"Abandon the game?", "3", "7"})
	view.Confirm.Dial = 3
	assert.Equal(t, []string{"3"}, n.news(view))
}

func TestTheDemonstrationIsSilent(t *testing.T) {
	var n Narrator
	assert.Equal(t, []string{"Ring any bell to play!"}, n.Follow(&viewdata.View{Language: "en"}, true).News)
	assert.Nil(t, n.Follow(new(game(t)), true))
}

func TestTheLobbyAndTheResultAreToldInSentences(t *testing.T) {
	var n Narrator
	view := game(t)
	view.Scene = viewdata.Lobby
	view.Seats[2].Open = true
	assert.Subset(t, n.news(view), []string{"Who's playing?", "Ada: playing", "Yellow: free seat", "Classic", "Join or leave"})
	view.Seats[2].Player = "easy"
	assert.Equal(t, []string{"Boing: Easy"}, n.news(view))

	view.Scene = viewdata.Result
	view.Seats[2] = viewdata.Seat{}
	view.Seats[0].Place, view.Seats[0].Award.Kind = 2, viewdata.NoMistakes
	view.Seats[1].Place, view.Seats[1].Winner, view.Seats[1].Draw = 1, true, 9
	assert.Equal(t, []string{"Blue: wins!; 9 cards in the pile", "Ada: 2.; 5 cards in the pile; No mistakes"}, n.news(view)[:2])
}

package narrator

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/words"
	"halligalli/engine"
)

func (n *Narrator) news(view display.View) []string {
	if told := n.Follow(&view, false); told != nil {
		return told.News
	}
	return nil
}

func game(t *testing.T) display.View {
	rules, err := engine.RuleSet("classic", 2)
	require.NoError(t, err)
	view := display.View{Language: "en", Scene: display.Play, Rules: rules}
	view.Seats[0] = display.Seat{Player: display.Human, Name: "Ada", Draw: 5}
	view.Seats[1] = display.Seat{Player: display.Human, Draw: 5}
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
	view.Verdict = display.Verdict{Seat: 2, Shown: display.Span{From: time.Second, To: 2 * time.Second}}
	assert.Equal(t, []string{"Blue rang wrongly."}, n.news(view))
	view.Notice = display.Notice{Seat: 2, Why: display.AlreadyPaid}
	assert.Equal(t, []string{"Blue: Wait for the next card"}, n.news(view))
}

func TestEveryCardHasANameOfItsOwnInEveryLanguage(t *testing.T) {
	for _, code := range words.Codes() {
		say := speaker{Language: words.For(code)}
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
	view := display.View{Language: "en", Scene: display.Options, Countdown: display.Span{To: time.Minute}}
	view.Menu = display.Menu{Title: "group-help", Items: [12]display.Item{{Key: "aid", Value: "off"}, {Key: "done"}}}
	assert.Equal(t, []string{"Help", "Counting aid: Off"}, n.news(view))
	view.Countdown.To += time.Second
	view.Hold = display.Span{To: time.Second}
	assert.Empty(t, n.news(view))
	view.Menu.Cursor = 1
	assert.Equal(t, []string{"Back"}, n.news(view))
}

func TestAnotherSceneIsReadOutAndThenOnlyItsChanges(t *testing.T) {
	var n Narrator
	view := display.View{Language: "en", Scene: display.Confirm, Confirm: display.Confirmation{Action: display.EndGame, Digits: [3]int{3, 3, 7}}}
	assert.Subset(t, n.news(view), []string{"Abandon the game?", "3", "7"})
	view.Confirm.Dial = 3
	assert.Equal(t, []string{"3"}, n.news(view))
}

func TestTheDemonstrationIsSilent(t *testing.T) {
	var n Narrator
	assert.Equal(t, []string{"Ring any bell to play!"}, n.Follow(&display.View{Language: "en"}, true).News)
	assert.Nil(t, n.Follow(new(game(t)), true))
}

func TestTheLobbyAndTheResultAreToldInSentences(t *testing.T) {
	var n Narrator
	view := game(t)
	view.Scene = display.Lobby
	view.Seats[2].Open = true
	assert.Subset(t, n.news(view), []string{"Who's playing?", "Ada: playing", "Yellow: free seat", "Classic", "Join or leave"})
	view.Seats[2].Player = "easy"
	assert.Equal(t, []string{"Boing: Easy"}, n.news(view))

	view.Scene = display.Result
	view.Seats[2] = display.Seat{}
	view.Seats[0].Place, view.Seats[0].Award.Kind = 2, display.NoMistakes
	view.Seats[1].Place, view.Seats[1].Winner, view.Seats[1].Draw = 1, true, 9
	assert.Equal(t, []string{"Blue: wins!; 9 cards in the pile", "Ada: 2.; 5 cards in the pile; No mistakes"}, n.news(view)[:2])
}

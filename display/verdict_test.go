package display

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/internal/art"
	"halligalli/display/internal/clock"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

func TestARightRingShowsItsSumTimeAndGapsToBothSides(t *testing.T) {
	v := party().rung("B3 L4 B2", [6]int{12}, 38*ms, 300*time.Microsecond)
	assert.Equal(t, strings.Repeat("3+2=5"+"412ms+12"+"1Marie-ThérèseGroßmüller"+"3+300µs2+38ms", 2), written(v, moment))
	assert.Equal(t, 3+2+2, drawn(v, art.Banana))
	assert.Zero(t, drawn(v, art.Lemon))
	assert.Zero(t, drawn(v, art.Forbidden))
	assert.Zero(t, drawn(v, art.Dice))
	v.Verdict.DeadHeat = true
	assert.Equal(t, 2, drawn(v, art.Dice))
}

func TestAWrongRingShowsTheNearestSumAndSaysWhoWasPaid(t *testing.T) {
	v := playing("123").rung("S4 B1 S2", [6]int{-2, 1, 1})
	assert.Equal(t, strings.Repeat("4+2=6≠5"+"412ms−2"+"1Red"+"2+13+1", 2), written(v, moment))
	assert.Equal(t, 2, drawn(v, art.Forbidden))
}

func TestTheFarSideSeesTheSameVerdict(t *testing.T) {
	picture := photo(t, standard, duel().rung("S4 S2", [6]int{-1, 1}, ms))
	differing := 0
	for y := range 110 {
		for x := range standard.X {
			if picture.RGBAAt(x, y) != picture.RGBAAt(standard.X-1-x, standard.Y-1-y) {
				differing++
			}
		}
	}
	assert.Less(t, differing, 110*standard.X/50, "only the edges of the rays may differ")
}

func TestAVerdictIsGoneBeforeTheNextCardCanCome(t *testing.T) {
	v := party().rung("S4 B3 S2", [6]int{-5, 1, 1, 1, 1, 1})
	plain := itemsOf(v.with(func(v *sample) { v.Verdict = viewdata.Verdict{} }), moment)
	assert.NotEqual(t, plain, itemsOf(v, pause.To-280*ms), "the cards are still flying")
	assert.Equal(t, plain, itemsOf(v, pause.To-150*ms))
	assert.Equal(t, clock.Never, NewScreen(standard).Show(v.data(), pause.To-150*ms))
}

func TestAVerdictNeverHidesAnIncomingCard(t *testing.T) {
	v := duel().rung("B3 B2", [6]int{2})
	v.Game.Incoming = tops("P4")[0]
	assert.Equal(t, 4, drawn(v, art.Plum))
}

func TestAnimationsTouchLittleOfTheScreen(t *testing.T) {
	for _, e := range everyExhibit() {
		g := newGlass(t, standard)
		g.Show(e.view.data(), moment)
		g.damage.Painted(g.pixels.Rect)
		// A quarter of the screen takes 15 ms of a frame's 40 on the wire.
		assert.Less(t, pixels(g.show(e.view, moment+clock.FrameTime)), standard.X*standard.Y/4, e.name)
	}
}

func TestTheQuizExplainsWithTheCardsThatMatter(t *testing.T) {
	for _, c := range []struct {
		lesson              engine.Lesson
		before, after, want string
	}{
		{"cover-makes", "B3 B4 L2", "B1 B4 L2", "Wellrung!1+4=5Covering"},
		{"cover-breaks", "P3 P2 L4", "P3 S2 L4", "Wrongring3≠5Thenew"},
		{"two-fruits", "P3 S2 L4", "P3 S2 L4", "Wrongring≠Different"},
		{"four", "P3 P3 L4", "P3 P3 L4", "Wrongring4≠5Four"},
		{"six", "P3 P3 L4", "P3 P3 L4", "Wrongring3+3=6≠5Six"},
	} {
		assert.Contains(t, written(quizOf(viewdata.Explain, c.lesson, c.before, c.after, true), moment), c.want)
	}
}

func TestTheQuizStatesTheRuleAndSaysWhichAnswerItTook(t *testing.T) {
	want := map[string]string{
		"intro": "ring-at.fives", "pairs-intro": "ring-at.pairs", "not-yet": "quiz.not-yet", "look-first": "quiz.look-first",
		"cover-makes": "quiz.right-ring", "two-fruits": "quiz.right-wait", "six": "quiz.wrong-ring",
		"missed": "quiz.wrong-wait", "early-ring": "quiz.early-ring",
	}
	for name, phrase := range want {
		assert.Contains(t, written(exhibitNamed(t, name), moment), squeezed(phrase), name)
	}
}

func TestEverySceneSaysWhatTheBellsDo(t *testing.T) {
	want := map[string][]string{
		"title": {"bells.ring-to-play", "title.unofficial"}, "standings": {"bells.ring-to-play"}, "records": {"bells.ring-to-play"},
		"demo": {"play.demo-ring"}, "lobby": {"bells.join-or-leave", "lobby.games"}, "options": {"bells.next", "bells.choose"},
		"paused": {"bells.next", "bells.choose"}, "restored": {"menu.resume", "bells.menu"}, "last-call": {"bells.back"},
		"ask": {"fives.yes", "fives.no"}, "intro": {"quiz.start", "bells.leave"}, "tally": {"quiz.new-quiz", "bells.leave"}, "result": {"bells.rematch"},
	}
	for _, e := range everyExhibit() {
		for _, phrase := range want[e.name] {
			assert.Contains(t, written(e.view, moment), squeezed(phrase), e.name)
		}
		delete(want, e.name)
	}
	assert.Empty(t, want)
	assert.NotContains(t, written(sample{Scene: viewdata.Lobby, Kiosk: true}, moment), squeezed("bells.hold"))
	assert.NotContains(t, written(sample{Scene: viewdata.Result, Countdown: soon}, moment), squeezed("bells.rematch"))
}

func TestNamesOfTwentyFourCharactersFit(t *testing.T) {
	for _, name := range []string{"Maximiliane Müller-Weiß ", "Wolfeschlegelsteinhausen", "Zoe\u0308 李明 🍌\t"} {
		for _, e := range everyExhibit() {
			e.view.Seats[0].Name, e.view.Scores.Standings[0].Name = name, name
			for _, size := range []image.Point{standard, {1280, 720}} {
				checkText(t, size, e)
			}
		}
	}
}

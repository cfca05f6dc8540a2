package display

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/internal/art"
	"halligalli/display/internal/goal"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// editionSamples has cards for six seats, and cards to ring at rightly and wrongly.
var editionSamples = map[engine.Goal]struct {
	table        string
	right, wrong []string
	lesson       engine.Lesson
}{
	engine.Junior: {
		"happy1 sad4 happy3 happy9 happy7 happy5", []string{"happy6 sad6 happy6"}, []string{"happy2 sad2", "happy3 happy8"}, "sad-twin",
	},
	engine.Extreme: {
		"B2P1 monkey B1L1S1 elephant P2S2 pig", []string{"B1S2 B1S2", "pig L3", "elephant P2L2"},
		[]string{"monkey P2L1 pig", "B2P1 B1P2", "B5P5L5S5 B4P5L5S5", "elephant"}, "objection-first",
	},
	engine.Party: {
		"banana-red-drums lemon-green-sax strawberry-yellow-guitar plum banana-green-guitar lemon-yellow-sax",
		[]string{"lemon-red-sax lemon-green-sax", "plum"}, []string{"banana-red-drums lemon-red-guitar"}, "one-alike",
	},
	engine.Twist: {
		"S5-green B3-red L4-blue P5-yellow B1-blue L2-red", []string{"B3-red B2-blue", "B1-green P1-green L1-green S1-green B1-green"},
		[]string{"S3-yellow L3-yellow"}, "six",
	},
}

// of gives a View the rules and the cards of an edition.
func (v sample) of(goal engine.Goal) sample {
	v.Rules = engine.Rules{Name: string(goal), Goal: goal}
	for i, card := range tops(editionSamples[goal].table) {
		if v.Seats[i].Top.Count > 0 {
			v.Seats[i].Top = card
		}
	}
	return v
}

// addEditions adds a group for each of the editions that have cards of their own, and the rule pages.
func addEditions(all map[string][]exhibit) {
	for _, goal := range engine.Goals() {
		name := goal.Name()
		page := sample{Scene: viewdata.RulePage, Rules: engine.Rules{Goal: goal}, Countdown: soon}
		all["rules"] = append(all["rules"], exhibit{name + "-rule", page})
		page.Rules.Sprint = true
		all["rules"] = append(all["rules"], exhibit{name + "-sprint-rule", page})
		if _, hasOwnCards := editionSamples[goal]; hasOwnCards {
			all[name] = editionExhibits(goal)
			all["edition-tips"] = append(all["edition-tips"], editionTips(goal)...)
		}
	}
}

func editionExhibits(edition engine.Goal) (exhibits []exhibit) {
	add := func(name string, v sample) { exhibits = append(exhibits, exhibit{edition.Name() + "-" + name, v}) }
	samples := editionSamples[edition]
	paysToBell := oneIf(edition == engine.Extreme)
	add("title", sample{}.of(edition))
	add("opening", duel().of(edition).with(func(v *sample) {
		v.Game.Opening, v.Seats[0].Top, v.Seats[1].Top = true, engine.Card{}, engine.Card{}
	}))
	add("demo", playing("12").of(edition).with(func(v *sample) { v.Game.Demo, v.Game.UnderBell = true, 3*paysToBell }))
	add("six", party().family().of(edition).with(func(v *sample) { v.Game.Aid, v.Game.UnderBell = true, 12*paysToBell }))
	for i, table := range samples.right {
		add(fmt.Sprint("right", i), party().of(edition).rung(table, [6]int{9}, 80*ms).with(func(v *sample) { v.Verdict.ToBell = -4 * paysToBell }))
	}
	paid := 1 - paysToBell
	for i, table := range samples.wrong {
		add(fmt.Sprint("wrong", i), playing("123").of(edition).rung(table, [6]int{-2 * paid, paid, paid}).with(func(v *sample) { v.Verdict.ToBell = 3 * paysToBell }))
	}
	add("race", exhibits[len(exhibits)-1].view.in(viewdata.LastRace))
	add("intro", quizOf(viewdata.Intro, "", "", "", false).of(edition))
	add("ask", quizOf(viewdata.Ask, "", samples.table, samples.table, false).of(edition))
	add("lesson", quizOf(viewdata.Explain, samples.lesson, samples.wrong[0], samples.wrong[0], true).of(edition))
	return exhibits
}

func editionTips(edition engine.Goal) (exhibits []exhibit) {
	v := playing("12").of(edition)
	v.Game.Aid = true
	tips := goal.TipCount(&v.Rules)
	for i := range tips {
		from := moment - time.Duration(i)*time.Minute
		v.Game.Tips = viewdata.Span{From: from, To: from + time.Duration(tips)*time.Minute}
		exhibits = append(exhibits, exhibit{fmt.Sprintf("%s-tip%d", edition, i), v})
	}
	return exhibits
}

func TestExtremeSaysWhoObjectsAndWhatLiesUnderTheBell(t *testing.T) {
	assert.Contains(t, written(exhibitNamed(t, "extreme-wrong0"), moment), "412ms−3"+"1Red"+"Themonkeyseesalemon!")
	assert.Contains(t, written(exhibitNamed(t, "extreme-right0"), moment), "2+80ms"+"4")
	v := playing("12").of(engine.Extreme)
	assert.Zero(t, drawn(v, art.Bell))
	v.Game.UnderBell = 17
	assert.Equal(t, 1, drawn(v, art.Bell))
	assert.Contains(t, written(v, moment), "17")
}

func TestOnlyGamesOfFivesSayFive(t *testing.T) {
	for _, e := range everyExhibit() {
		if goal := e.view.Rules.Goal; goal == engine.Fives || goal == engine.Twist {
			continue
		}
		for _, e.view.Language = range []string{"en", "de"} {
			assert.NotRegexp(t, "five|fünf", strings.ToLower(written(e.view, moment)), e.name)
		}
	}
}

func TestEveryFaceOfAnEditionIsPreparedAndGoesOutAsTheSameWindow(t *testing.T) {
	size := image.Pt(240, 240)
	for goal := range editionSamples {
		v := party().of(goal)
		v.Game.Aid = true
		g := newGlass(t, size)
		g.show(v, moment)
		for g.Prepare() {
		}
		before, _ := g.cache.Bytes()
		seen := map[string]bool{}
		for _, v.Game.Incoming = range v.Rules.Cards() {
			g.Show(v.data(), moment)
			card := g.Card()
			require.Equal(t, CardWindow(size, v.data(), 1), card.Rect)
			seen[string(card.Pix)] = true
			require.Empty(t, g.flush(), "%v changes more than its window", v.Game.Incoming)
		}
		after, _ := g.cache.Bytes()
		assert.Equal(t, before, after, "%s drew a sprite while a card waited", goal)
		assert.Len(t, seen, len(v.Rules.Cards()), "two cards of %s look the same", goal)
	}
}

func TestAllThatIsPreparedForAnEditionFitsIntoTheCache(t *testing.T) {
	for goal := range editionSamples {
		for _, size := range []image.Point{standard, {240, 240}, {1920, 1080}} {
			for _, v := range []sample{duel(), party()} {
				used, limit := prepared(size, v.of(goal)).cache.Bytes()
				assert.Less(t, used, limit*5/6, "%s at %v", goal, size)
			}
		}
	}
}

// BenchmarkCardByFace compares the faces of each deck by the time that CardAhead takes for them. Each face is
// given its best time, which leaves out what other processes took.
func BenchmarkCardByFace(b *testing.B) {
	for _, size := range []image.Point{standard, {1920, 1080}} {
		for _, goal := range engine.Goals() {
			b.Run(fmt.Sprintf("%dx%d/%s", size.X, size.Y, goal.Name()), func(b *testing.B) {
				v := playing("12")
				v.Rules.Goal = goal
				v.Seats[0].Top, v.Seats[1].Top = engine.Card{}, engine.Card{}
				s, deck := prepared(size, v), v.Rules.Deck(2)
				best := slices.Repeat([]time.Duration{time.Hour}, len(deck))
				for b.Loop() {
					for i := range deck {
						v.Game.Incoming = deck[i]
						start := time.Now()
						s.CardAhead(v.data(), moment)
						best[i] = min(best[i], time.Since(start))
					}
				}
				b.ReportMetric(float64(slices.Min(best).Microseconds()), "quickest-µs")
				b.ReportMetric(float64(slices.Max(best).Microseconds()), "slowest-µs")
				b.ReportMetric(float64(slices.Max(best))/float64(slices.Min(best)), "slowest/quickest")
			})
		}
	}
}

package display

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/internal/art"
	"halligalli/display/internal/emblem"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// rulesNamed returns a rule set for two players, or the sprint.
func rulesNamed(name string) engine.Rules {
	rules, _ := engine.RuleSet(name, 2)
	return rules
}

// shelfAt is the shelf of a table with three players who chose Party, with the cursor on a box.
func shelfAt(key string) sample { return shelfOf(engine.RuleSets(), key) }

// fullShelf repeats games until no box is left, as further editions would fill them.
func fullShelf() sample {
	const otherBoxes = 5
	games := slices.Repeat(engine.RuleSets(), 2)
	return shelfOf(games[:len(viewdata.ShelfPage{}.Boxes)-otherBoxes], "extreme")
}

func shelfOf(games []string, key string) sample {
	v := sample{Scene: viewdata.Shelf, Language: "en", Countdown: viewdata.Span{From: moment, To: moment + 30*time.Second}}
	var boxes []viewdata.Box
	for i, name := range games {
		players := map[string]int{"duel": 2, "sprint": 1}[name]
		boxes = append(boxes, viewdata.Box{
			Key: name, Rules: rulesNamed(name), Age: 4 + i%5, Minutes: 15 - i,
			Players: players, TooMany: name == "duel", Chosen: name == "party",
		})
	}
	boxes = append(boxes, viewdata.Box{Key: "for-family", Chosen: key == "quiz"}, viewdata.Box{Key: "quiz"}, viewdata.Box{Key: "other-players"}, viewdata.Box{Key: "settings"}, viewdata.Box{Key: "done"})
	for i, box := range boxes {
		v.Shelf.Boxes[i] = box
		if box.Key == key {
			v.Shelf.Cursor = i
		}
	}
	return v
}

func addShelf(all map[string][]exhibit, scores viewdata.Scores) {
	for _, box := range shelfAt("").Shelf.Boxes {
		if box.Key != "" {
			all["shelf"] = append(all["shelf"], exhibit{"shelf-" + box.Key, shelfAt(box.Key)})
		}
	}
	all["shelf"] = append(all["shelf"], exhibit{"shelf-full", fullShelf()})
	group := menuOf(1, "length=end", "ending=last-bell", "pace=relaxed", "own-pace=off", "done")
	group.Title = "group-game"
	of := func(rules engine.Rules) func(*sample) { return func(v *sample) { v.Rules = rules } }
	forFamily := of(rulesNamed("extreme").ForFamily())
	record := sample{Scene: viewdata.NewRecord, Rules: rulesNamed("junior"), Countdown: soon}
	record.Achievements[0] = viewdata.Achievement{Score: viewdata.Score{Seat: 1, Nickname: "plum", Count: 12}, List: viewdata.MostFives}
	all["behind-shelf"] = []exhibit{
		{"groups", sample{Scene: viewdata.Options, Countdown: soon, Menu: menuOf(0,
			"group-game", "group-computers", "group-help", "group-table", "group-evening", "group-comfort", "group-head-starts", "language=ko", "done")}},
		{"group", sample{Scene: viewdata.Options, Countdown: soon, Menu: group}},
		{"long-pause", party().in(viewdata.Paused).with(func(v *sample) {
			v.Menu = menuOf(7, "resume", "last-call", "standings", "aid=off", "tips=on", "sound=on", "host-page", "finish", "quit")
		})},
		{"party-lobby", duel().in(viewdata.Lobby).with(of(rulesNamed("party")))},
		{"family-lobby", party().in(viewdata.Lobby).with(forFamily)},
		{"family-lesson", party().in(viewdata.Lobby).with(forFamily).with(func(v *sample) { v.Countdown = soon })},
		{"counted", duel().in(viewdata.Result).with(func(v *sample) { v.Seats[0].Winner, v.Game.Ended, v.Offer = true, engine.ByChoice, true })},
		{"twist-records", sample{Scene: viewdata.Records, Rules: rulesNamed("twist"), Scores: scores}},
		{"junior-record", record},
	}
}

func TestTheBoxUnderTheCursorIsNamedWithItsAgeAndLengthOnEveryPanel(t *testing.T) {
	for _, size := range panels {
		text := writtenOn(size, shelfAt("classic"), moment)
		for _, want := range []string{"Classic", "4+", "15min", squeezed("fives.motto"), squeezed("bells.next"), squeezed("shelf.play-this")} {
			assert.Contains(t, text, want, size)
		}
		for _, key := range []string{"for-family", "quiz", "other-players", "settings", "done"} {
			text = writtenOn(size, shelfAt(key), moment)
			assert.Contains(t, text, squeezed("about."+key), size)
		}
	}
}

func TestEveryGameHasAnEmblemOfItsOwnAndASmallPanelShowsThemAll(t *testing.T) {
	shown := map[art.ID]bool{}
	for _, item := range layOut(image.Pt(240, 240), shelfAt("done"), moment).Items {
		shown[art.ID(item.Key.Art)] = true
	}
	icons := map[art.ID]bool{}
	for _, name := range engine.RuleSets() {
		rules := rulesNamed(name)
		icon, _ := emblem.Of(&rules)
		require.NotZero(t, icon, name)
		assert.True(t, shown[icon], name)
		icons[icon] = true
	}
	assert.Len(t, icons, len(engine.RuleSets()))
}

func TestAGameForFewerPlayersIsLockedAndOffersNoHold(t *testing.T) {
	locked := shelfAt("duel")
	assert.Equal(t, 1, drawn(locked, art.Padlock))
	assert.Contains(t, written(locked, moment), squeezed("shelf.too-many"))
	assert.NotContains(t, written(locked, moment), squeezed("bells.hold"))
}

func TestOnlyTheChosenGameHasATick(t *testing.T) {
	v := shelfAt("classic")
	assert.Equal(t, 1, drawn(v, art.Check))
	for i := range v.Shelf.Boxes {
		v.Shelf.Boxes[i].Chosen = false
	}
	assert.Zero(t, drawn(v, art.Check))
}

func TestTheLobbyNamesTheGameUntilTheDeal(t *testing.T) {
	for _, size := range panels {
		for _, name := range []string{"family-lobby", "family-lesson"} {
			text := writtenOn(size, exhibitNamed(t, name), moment)
			assert.Contains(t, text, "Extreme", size)
			assert.Contains(t, text, squeezed("lobby.nobody-out"), size)
		}
	}
	assert.NotContains(t, written(exhibitNamed(t, "party-lobby"), moment), squeezed("lobby.nobody-out"))
}

func TestPlayOnStaysInSightWhereverTheCursorIs(t *testing.T) {
	v := exhibitNamed(t, "long-pause")
	for _, size := range panels {
		for v.Menu.Cursor = range 9 {
			text := writtenOn(size, v, moment)
			assert.Contains(t, text, squeezed("menu.resume"), size)
			assert.Contains(t, text, squeezed("menu."+v.Menu.Items[v.Menu.Cursor].Key), size)
		}
	}
}

func TestRecordsNameTheirEditionAndSpeakOfFivesOnlyInFives(t *testing.T) {
	for name, edition := range map[string]string{"twist-records": "Twist", "junior-record": "Junior"} {
		text := written(exhibitNamed(t, name), moment)
		assert.Contains(t, text, edition)
		assert.NotContains(t, text, "fives")
	}
	assert.Contains(t, written(exhibitNamed(t, "records"), moment), squeezed("scores.of-fives"))
}

func TestEveryGameHasACoverOfItsOwn(t *testing.T) {
	covers := map[string]bool{}
	for _, name := range engine.RuleSets() {
		cover := Cover(rulesNamed(name), image.Pt(240, 80), func() {})
		assert.True(t, cover.Opaque(), name)
		assert.Equal(t, palette.Paper, colorAt(cover, 0, 0), name)
		covers[string(cover.Pix)] = true
	}
	assert.Len(t, covers, len(engine.RuleSets()))
}

func TestTheGlobeMarksEveryStepFromTheLobbyToTheLanguages(t *testing.T) {
	for _, size := range panels {
		for _, name := range []string{"lobby", "rematch", "shelf-classic", "groups", "menu", "languages", "service-languages"} {
			v := exhibitNamed(t, name)
			v.Language = "ko"
			isGlobe := func(item paint.Item) bool {
				return art.ID(item.Key.Art) == art.Globe && item.Box.In(image.Rectangle{Max: size})
			}
			assert.True(t, slices.ContainsFunc(layOut(size, v, moment).Items, isGlobe), "%s at %v", name, size)
		}
	}
	assert.Zero(t, drawn(exhibitNamed(t, "kiosk"), art.Globe), "a kiosk's visitors have no settings")
}

package display

import (
	"fmt"
	"image"
	"image/draw"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

const ms = time.Millisecond

var (
	standard = image.Pt(480, 320)
	panels   = []image.Point{standard, {320, 480}, {320, 240}, {240, 320}, {240, 240}, {1280, 720}, {1920, 1080}}
)

// moment is when the gallery's views are shown. soon and pause are running then.
const moment = 100 * time.Second

var (
	soon  = viewdata.Span{From: moment - 500*ms, To: moment + 2500*ms}
	pause = viewdata.Span{From: moment - 100*ms, To: moment + 1400*ms}
)

// tops reads a card or a dash for each seat.
func tops(text string) (t engine.Tops) {
	for i, word := range strings.Fields(text) {
		if err := t[i].UnmarshalText([]byte(word)); err != nil && word != "-" {
			panic(err)
		}
	}
	return t
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// sample is a View with methods that derive other samples from it.
type sample viewdata.View

func (v sample) data() viewdata.View { return viewdata.View(v) }

// playing is a game of the seats whose digits are given.
func playing(seats string) sample {
	v := sample{Scene: viewdata.Play, Language: "en", Rules: engine.Classic(len(seats))}
	for _, digit := range seats {
		i := int(digit - '1')
		v.Seats[i] = viewdata.Seat{Player: "human", Open: true, Draw: [...]int{23, 6, 1, 14, 40, 9}[i], Up: 1 + i, Top: tops("S5 B3 L4 P2 B1 L5")[i]}
	}
	v.Game.Turn = int(seats[0] - '0')
	return v
}

func (v sample) with(change func(*sample)) sample {
	change(&v)
	return v
}

func (v sample) in(scene viewdata.Scene) sample {
	return v.with(func(v *sample) { v.Scene = scene })
}

func duel() sample {
	return playing("12").with(func(v *sample) {
		v.Seats[1].Player, v.Seats[0].Name, v.Rules = "easy", "Zoë", engine.Rules{Name: "duel", BellLock: true}
	})
}

func party() sample {
	return playing("123456").with(func(v *sample) {
		v.Seats[0].Name, v.Seats[2].Name, v.Seats[3].Name = "Marie-Thérèse Großmüller", "Łucja", "Наташа"
		v.Seats[4].Player, v.Seats[5].HeadStart = "hard", 250*ms
	})
}

// rung adds a verdict for seat 1, with other bells that far behind.
func (v sample) rung(table string, moved [6]int, behind ...time.Duration) sample {
	v.Verdict = viewdata.Verdict{Shown: pause, Seat: 1, Tops: tops(table), Right: v.Rules.MayRing(tops(table)), Moved: moved}
	v.Verdict.Bells[0] = viewdata.Bell{Rang: true, After: 412345 * time.Microsecond}
	for i, gap := range behind {
		v.Verdict.Bells[i+1] = viewdata.Bell{Rang: true, After: v.Verdict.Bells[0].After + gap, Behind: gap}
	}
	for i := range v.Seats {
		if v.Verdict.Right {
			v.Seats[i].Top, v.Seats[i].Up = engine.Card{}, 0
		}
	}
	return v
}

func menuOf(cursor int, lines ...string) viewdata.Menu {
	m := viewdata.Menu{Cursor: cursor}
	for i, line := range lines {
		m.Items[i].Key, m.Items[i].Value, _ = strings.Cut(line, "=")
	}
	return m
}

func quizOf(phase viewdata.Phase, lesson engine.Lesson, before, after string, rang bool) sample {
	return sample{Scene: viewdata.Quiz, Countdown: soon, Quiz: viewdata.Question{
		Phase: phase, Number: 4, Before: tops(before), Tops: tops(after), Lesson: lesson, Rang: rang,
		Correct: [10]bool{true, false, true, true, true, true, true, false, true, true},
	}}
}

// connecting has that many bells and flip buttons marked, from seat 1.
func connecting(ask viewdata.Prompt, seat, bells, flips int) sample {
	v := sample{Scene: viewdata.Connecting, Countdown: viewdata.Span{From: moment, To: moment + 30*time.Second}, Connection: viewdata.Connection{Ask: ask, Seat: seat}}
	for i := range v.Connection.Bells {
		v.Connection.Bells[i], v.Connection.Flips[i] = i < bells, i < flips
	}
	return v
}

type exhibit struct {
	name string
	view sample
}

// gallery has every scene, in its plain and its most crowded state.
func gallery() map[string][]exhibit {
	scores := viewdata.Scores{
		Standings: [6]viewdata.Score{
			{Seat: 1, Player: "human", Name: "Marie-Thérèse Großmüller", Count: 12, Place: 1}, {Seat: 3, Player: "human", Name: "Łucja", Count: 3, Place: 2}, {Seat: 5, Player: "hard", Count: 2, Place: 3},
			{Seat: 2, Player: "human", Count: 1, Place: 4}, {Seat: 4, Player: "human", Name: "Наташа", Count: 1, Place: 4}, {Seat: 6, Player: "human"},
		},
		Quickest: [5]viewdata.Score{
			{Seat: 3, Player: "human", Name: "Łucja", Time: 288 * ms}, {Seat: 1, Player: "human", Name: "Marie-Thérèse Großmüller", Time: 301 * ms},
			{Seat: 2, Player: "human", Time: 356 * ms}, {Seat: 6, Player: "human", Name: "Éva 李", Time: 790 * ms}, {Seat: 4, Player: "human", Name: "Jürgen", Time: 1204 * ms},
		},
		MostFives: viewdata.Score{Seat: 2, Player: "human", Name: "Søren", Count: 14}, Games: 1234,
	}
	crowd := []time.Duration{40 * time.Microsecond, 1250 * time.Microsecond, 38 * ms, 420 * ms, 1020 * ms}
	won := duel().rung("B3 B2", [6]int{12}, 300*time.Microsecond)
	heat := party().rung("P1 P1 P1 P1 P1 L2", [6]int{31}, crowd...).with(func(v *sample) { v.Verdict.DeadHeat = true })
	wrong := party().rung("S4 B3 S2 L1 P1 L2", [6]int{-5, 1, 1, 1, 1, 1}, 80*ms)
	sweeping := func(v *sample) { v.Verdict.Shown = viewdata.Span{From: moment - 1150*ms, To: moment + 350*ms} }
	code := strings.Repeat(strings.Repeat("## ", 13)+"  \n", 41)
	early := func(v *sample) { v.Quiz.Early = true }
	all := map[string][]exhibit{
		"bar": {
			{"duel", duel().with(func(v *sample) { v.Seats[1].Locked, v.Seats[0].HeadStart, v.Game.Aid = true, 400*ms, true })},
			{"nudge", duel().with(func(v *sample) { v.Game.Nudge, v.Seats[0].Name = true, "Marie-Thérèse Großmüller" })},
			{"last-chance", duel().with(func(v *sample) { v.Game.LastChance, v.Game.Aid, v.Seats[0].Draw = soon, true, 0 })},
			{"still-there", party().with(func(v *sample) {
				v.StillThere, v.Game.Aid, v.Game.Limit = soon, true, viewdata.Span{From: 0, To: 3 * moment}
			})},
			{"demo", playing("1246").with(func(v *sample) { v.Game.Demo, v.Seats[0].Player, v.Seats[1].Player = true, "easy", "hard" })},
			{"last-bell", party().with(func(v *sample) {
				v.Game.LastBell, v.Seats[4].Fault, v.Seats[4].HeadStart = true, "noisy", 1250*ms
				v.Seats[1].Out, v.Seats[2].Out, v.Seats[3].Out, v.Seats[2].Top, v.Seats[2].Up = true, true, true, engine.Card{}, 0
			})},
			{"booked", playing("135").with(func(v *sample) { v.Seats[1].Booked, v.Hold = true, soon })},
			{"alone", duel().with(func(v *sample) {
				v.Game.OneBellPauses, v.Game.Limit = true, viewdata.Span{From: 0, To: moment + 12*time.Second}
			})},
			{"party", party().with(func(v *sample) { v.Game.Aid = true })},
		},
		"verdicts": {
			{"right", won}, {"dead-heat", heat}, {"wrong", wrong},
			{"single", playing("14").with(func(v *sample) { v.Seats[0].Player = "hard" }).rung("L5 - - B1", [6]int{2})},
			{"two-tied", won.with(func(v *sample) { v.Verdict.DeadHeat = true })},
			{"wrong-last-bell", duel().rung("L4 B1", [6]int{0, 9})},
			{"sweep", heat.with(sweeping)}, {"payment", wrong.with(sweeping)},
			{"afterword", won.with(func(v *sample) { v.Verdict.Shown = viewdata.Span{} })},
		},
		"pages": {
			{"title", sample{}},
			{"standings", sample{Scene: viewdata.Standings, Scores: scores}}, {"no-standings", sample{Scene: viewdata.Standings}},
			{"records", sample{Scene: viewdata.Records, Scores: scores}}, {"no-records", sample{Scene: viewdata.Records}},
			{"lobby", party().in(viewdata.Lobby).with(func(v *sample) {
				v.Countdown, v.Seats[1], v.Seats[2] = viewdata.Span{From: moment, To: moment + 10*time.Second}, viewdata.Seat{Open: true}, viewdata.Seat{Open: true, Fault: "stuck"}
			})},
			{"kiosk", duel().in(viewdata.Lobby).with(func(v *sample) { v.Kiosk, v.Seats[3].Open = true, true })},
			{"result", duel().in(viewdata.Result).with(func(v *sample) { v.Seats[0].Winner, v.Scores, v.Game.Ended = true, scores, "last-player" })},
			{"party-result", party().in(viewdata.Result).with(func(v *sample) {
				v.Seats[0].Winner, v.Scores, v.Game.Ended, v.Countdown = true, scores, "last-bell", soon
			})},
			{"yellow-result", playing("235").in(viewdata.Result).with(func(v *sample) { v.Seats[2].Winner, v.Game.Ended = true, "no-flips" })},
			{"shared-result", party().in(viewdata.Result).with(func(v *sample) {
				v.Seats[1].Winner, v.Seats[2].Winner, v.Scores, v.Game.Ended = true, true, scores, "time-limit"
			})},
		},
		"host": {
			{"invitation", sample{Scene: viewdata.Inviting, Invitation: viewdata.Invitation{Address: "192.168.178.123:8080", Code: code}}},
			{"second-address", sample{Scene: viewdata.Inviting, Invitation: viewdata.Invitation{Address: "192.168.178.123:8080", Code: code, Number: 2, Of: 3}}},
			{"hotspot", sample{Scene: viewdata.Inviting, Since: moment, Invitation: viewdata.Invitation{
				Address: "10.55.0.1:8080", Code: code, Hotspot: viewdata.Hotspot{Name: "HalliGalli-7K2F", Password: "abcd-efgh-jkmn", Code: code},
			}}},
			{"hotspot-page", sample{Scene: viewdata.Inviting, Since: moment - 7*time.Second, Invitation: viewdata.Invitation{
				Address: "10.55.0.1:8080", Code: code, Hotspot: viewdata.Hotspot{Name: "HalliGalli-7K2F", Password: "abcd-efgh-jkmn", Code: code},
			}}},
			{"host-code", sample{Scene: viewdata.Service, Service: viewdata.ServicePage{Name: viewdata.LockPage, Digits: 6, ForHostPage: true}}},
			{"no-network", sample{Scene: viewdata.Inviting}},
		},
		"usb": {
			{"plug", connecting("plug", 0, 0, 0)}, {"game-waits", connecting("plug", 0, 6, 0)},
			{"first-bell", connecting("bell", 1, 0, 0)}, {"third-bell", connecting("bell", 3, 2, 0)},
			{"flip", connecting("flip", 5, 6, 4)}, {"menu-button", connecting("menu", 0, 6, 6)}, {"learned", connecting("done", 0, 4, 2)},
			{"usb-call", heat.in(viewdata.LastRace).with(func(v *sample) { v.Verdict.Resolution = 8 * ms })},
		},
		"menus": {
			{"options", sample{Scene: viewdata.Options, Countdown: soon, Hold: soon, Menu: menuOf(1,
				"rules=classic", "ending=last-bell", "computers=2", "level=hard", "aid=on", "tips=off",
				"pace=relaxed", "even-odds=on", "sound=on", "quiz", "new-evening", "done")}},
			{"paused", party().in(viewdata.Paused).with(func(v *sample) { v.Menu = menuOf(0, "resume", "last-call", "aid=off", "sound=on", "quit") })},
			{"restored", duel().in(viewdata.Paused)},
			{"resuming", duel().in(viewdata.Paused).with(func(v *sample) { v.Countdown = soon })},
			{"last-call", won.in(viewdata.LastRace)},
			{"crowded-call", heat.in(viewdata.LastRace).with(func(v *sample) { v.Verdict.Bells[5].HeadStart = 250 * ms })},
			{"no-call", duel().in(viewdata.LastRace)},
		},
		"quiz": {
			{"watch", quizOf(viewdata.Watch, "cover-makes", "B3 B4 L2 S1", "B1 B4 L2 S1", false)},
			{"ask", quizOf(viewdata.Ask, "cover-makes", "B3 B4 L2 S1", "B1 B4 L2 S1", false)},
			{"cover-makes", quizOf(viewdata.Explain, "cover-makes", "B3 B4 L2 S1", "B1 B4 L2 S1", true)},
			{"cover-breaks", quizOf(viewdata.Explain, "cover-breaks", "P3 P2 L4 S1", "P3 S2 L4 S1", true)},
			{"two-fruits", quizOf(viewdata.Explain, "two-fruits", "P3 S2 - -", "P3 S2 - -", false)},
			{"six", quizOf(viewdata.Explain, "six", "L3 L2 L1 S1", "L3 L2 L1 S1", true)},
			{"intro", quizOf(viewdata.Intro, "", "", "", false)}, {"pairs-intro", quizOf(viewdata.Intro, "", "", "", false).ofPairs()},
			{"not-yet", quizOf(viewdata.Watch, "cover-breaks", "P3 P2 L4 S1", "P3 S2 L4 S1", false).with(early)},
			{"look-first", quizOf(viewdata.Ask, "five", "B1 B4 L2 S1", "B1 B4 L2 S1", false).with(early)},
			{"early-ring", quizOf(viewdata.Explain, "five", "B2 B2 B1 S1", "B2 B2 B1 S1", false).with(early)},
			{"missed", quizOf(viewdata.Explain, "single", "B5 P2 L1 S1", "B5 P2 L1 S1", false)},
			{"tally", quizOf(viewdata.Tally, "", "", "", false)},
		},
	}
	addEvening(all, scores)
	addPeople(all)
	addOperator(all)
	addConfirmations(all)
	addPlaces(all)
	addShelf(all, scores)
	addSprint(all)
	addEditions(all)
	addLanguages(all)
	addMoments(all)
	addScripts(all, scores)
	for _, seats := range []string{"12", "14", "35", "123", "135", "246", "1234", "1245", "12345", "23456", "123456"} {
		all["seats"] = append(all["seats"], exhibit{seats, playing(seats)})
	}
	for i := range 8 {
		from := moment - time.Duration(4*i)*time.Second
		all["tips"] = append(all["tips"], exhibit{fmt.Sprint("tip", i+1), duel().with(func(v *sample) {
			v.Game.Tips, v.Game.Aid = viewdata.Span{From: from, To: from + 32*time.Second}, true
		})})
	}
	return all
}

// family is a game with a time limit.
func (v sample) family() sample {
	v.Rules, v.Game.Limit = engine.Rules{Name: "family"}, viewdata.Span{From: 0, To: 3 * moment}
	return v
}

func (v sample) ofPairs() sample {
	v.Rules = engine.Rules{Name: "pairs", Goal: engine.Pairs}
	return v
}

// addEvening adds the notices, and the scenes of family and pairs.
func addEvening(all map[string][]exhibit, scores viewdata.Scores) {
	for i, why := range slices.Sorted(maps.Keys(widget.NoticeIcons)) {
		v := []sample{party(), playing("1246"), duel()}[i%3].family()
		v.Notice, v.Game.Aid = viewdata.Notice{Seat: [...]int{4, 2, 1}[i%3], Why: why, Shown: soon}, true
		all["notices"] = append(all["notices"], exhibit{string(why), v})
	}
	paused := party().in(viewdata.Paused).with(func(v *sample) {
		v.Menu = menuOf(0, "resume", "last-call", "standings", "aid=off", "sound=on", "quit")
	})
	all["notices"] = append(all["notices"],
		exhibit{"in-pause", paused.with(func(v *sample) { v.Notice = viewdata.Notice{Seat: 3, Why: "ring-again", Shown: soon} })},
		exhibit{"asked-in-pause", paused.with(func(v *sample) { v.StillThere = soon })},
		exhibit{"in-verdict", duel().rung("B3 B2", [6]int{9}).with(func(v *sample) { v.Notice = viewdata.Notice{Seat: 5, Why: "booked", Shown: soon} })},
	)
	opening := func(v *sample) {
		v.Game.Opening = true
		for i := range v.Seats {
			v.Seats[i].Top, v.Seats[i].Up = engine.Card{}, 0
		}
	}
	waiting := func(v *sample) {
		v.Game.Aid, v.Game.Waiting, v.Seats[0].Rang, v.Seats[5].Awaited, v.Seats[2].Awaited = true, soon, true, true, true
	}
	lobby := party().family().in(viewdata.Lobby).with(func(v *sample) {
		v.Countdown, v.Seats[1], v.Seats[0].Ready, v.Seats[3].Ready = viewdata.Span{From: moment, To: moment + 9*time.Second}, viewdata.Seat{Open: true}, true, true
	})
	lastSeconds := func(v *sample) { v.Countdown = soon }
	long := menuOf(7, "own-pace=auto", "length=10m", "rules=pairs", "facing=upright", "even-odds=auto", "standings", "quiz", "new-evening", "done")
	long.Above = 8
	scores.Above, scores.Below, scores.Browsing = 6, 3, true
	all["family"] = []exhibit{
		{"ready", lobby}, {"lesson", lobby.with(lastSeconds)},
		{"rematch", duel().in(viewdata.Lobby).with(func(v *sample) { v.Rematch = true })}, {"duel-lesson", duel().in(viewdata.Lobby).with(lastSeconds)},
		{"opening", party().family().with(opening)}, {"duel-opening", duel().with(opening)},
		{"waiting", party().family().with(waiting)},
		{"no-cards", playing("1246").family().with(func(v *sample) {
			v.Seats[1], v.Seats[3] = viewdata.Seat{Player: "human"}, viewdata.Seat{Player: "human", Locked: true, SitsOut: true}
		})},
		{"spoiled", party().family().with(func(v *sample) { v.Game.Spoiled, v.Game.Aid = true, true })},
		{"newcomer", duel().with(func(v *sample) { v.Kiosk, v.StillThere, v.Seats[3].Booked = true, soon, true })},
		{"offer", playing("1246").in(viewdata.Result).with(func(v *sample) {
			v.Offer, v.Game.Ended, v.Seats[1].Winner, v.Seats[1].Wins, v.Seats[0].Out = true, "all-cards", true, 2, true
		})},
		{"long-menu", sample{Scene: viewdata.Options, Menu: long}}, {"more-standings", sample{Scene: viewdata.Standings, Scores: scores}},
		{"face-down", quizOf(viewdata.Watch, "five", "", "B1 B4 L2 S1", false)},
	}
	pair := playing("1246").ofPairs().rung("S3 B1 - S3", [6]int{7}, 80*ms)
	aided := party().family().ofPairs().with(func(v *sample) { v.Game.Aid = true })
	all["pairs"] = []exhibit{
		{"pairs-title", sample{}.ofPairs()}, {"pairs-lobby", lobby.ofPairs()}, {"pairs-lesson", lobby.ofPairs().with(lastSeconds)},
		{"pairs-opening", playing("1246").family().ofPairs().with(opening)}, {"pairs-aid", aided}, {"pairs-waiting", aided.with(waiting)},
		{"pairs-tip", duel().family().ofPairs().with(func(v *sample) { v.Game.Tips = soon })},
		{"pair", pair}, {"pair-call", pair.in(viewdata.LastRace)},
		{"no-pair", duel().ofPairs().rung("L4 L5", [6]int{-1, 1})}, {"lone-card", duel().ofPairs().rung("P2", [6]int{-1, 1})},
		{"pairs-ask", quizOf(viewdata.Ask, "pair", "B2 L1 B2 S3", "B2 L1 B2 S3", false).ofPairs()},
		{"same-count", quizOf(viewdata.Explain, "same-count", "B2 L1 P2 S3", "B2 L1 P2 S3", false).ofPairs()},
		{"pair-broken", quizOf(viewdata.Explain, "cover-breaks-pair", "B2 L1 B2 S3", "B2 L1 P4 S3", true).ofPairs()},
	}
}

// glass is a panel with a Screen in front of it.
type glass struct {
	*Screen
	t      require.TestingT
	pixels *image.RGBA
}

func newGlass(t require.TestingT, size image.Point) *glass {
	return &glass{NewScreen(size), t, image.NewRGBA(image.Rectangle{Max: size})}
}

func (g *glass) write(strip *image.RGBA) {
	if !strip.Rect.In(g.pixels.Rect) || !strip.Opaque() {
		require.Fail(g.t, "a strip is off the screen or not opaque", "%v", strip.Rect)
	}
	draw.Draw(g.pixels, strip.Rect, strip, strip.Rect.Min, draw.Src)
}

// flush paints until the glass is up to date and returns the rectangles written.
func (g *glass) flush() (written []image.Rectangle) {
	for more := true; more; {
		var strip *image.RGBA
		if strip, more = g.Next(2500); strip != nil {
			g.write(strip)
			written = append(written, strip.Rect)
		}
	}
	return written
}

func (g *glass) show(v sample, now time.Duration) []image.Rectangle {
	g.Show(v.data(), now)
	return g.flush()
}

// photo is v as a new Screen paints it.
func photo(t testing.TB, size image.Point, v sample) *image.RGBA {
	g := newGlass(t, size)
	g.show(v, moment)
	return g.pixels
}

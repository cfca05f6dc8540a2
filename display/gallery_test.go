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
	soon  = Span{moment - 500*ms, moment + 2500*ms}
	pause = Span{moment - 100*ms, moment + 1400*ms}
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

// playing is a game of the seats whose digits are given.
func playing(seats string) View {
	v := View{Scene: Play, Language: "en", Rules: engine.Classic(len(seats))}
	for _, digit := range seats {
		i := int(digit - '1')
		v.Seats[i] = Seat{Player: "human", Open: true, Draw: [...]int{23, 6, 1, 14, 40, 9}[i], Up: 1 + i, Top: tops("S5 B3 L4 P2 B1 L5")[i]}
	}
	v.Game.Turn = int(seats[0] - '0')
	return v
}

func (v View) with(change func(*View)) View {
	change(&v)
	return v
}

func (v View) in(scene Scene) View { return v.with(func(v *View) { v.Scene = scene }) }

func duel() View {
	return playing("12").with(func(v *View) {
		v.Seats[1].Player, v.Seats[0].Name, v.Rules = "easy", "Zoë", engine.Rules{Name: "duel", BellLock: true}
	})
}

func party() View {
	return playing("123456").with(func(v *View) {
		v.Seats[0].Name, v.Seats[2].Name, v.Seats[3].Name = "Marie-Thérèse Großmüller", "Łucja", "Наташа"
		v.Seats[4].Player, v.Seats[5].HeadStart = "hard", 250*ms
	})
}

// rung adds a verdict for seat 1, with other bells that far behind.
func (v View) rung(table string, moved [6]int, behind ...time.Duration) View {
	v.Verdict = Verdict{Shown: pause, Seat: 1, Tops: tops(table), Right: v.Rules.MayRing(tops(table)), Moved: moved}
	v.Verdict.Bells[0] = Bell{Rang: true, After: 412345 * time.Microsecond}
	for i, gap := range behind {
		v.Verdict.Bells[i+1] = Bell{Rang: true, After: v.Verdict.Bells[0].After + gap, Behind: gap}
	}
	for i := range v.Seats {
		if v.Verdict.Right {
			v.Seats[i].Top, v.Seats[i].Up = engine.Card{}, 0
		}
	}
	return v
}

func menuOf(cursor int, lines ...string) Menu {
	m := Menu{Cursor: cursor}
	for i, line := range lines {
		m.Items[i].Key, m.Items[i].Value, _ = strings.Cut(line, "=")
	}
	return m
}

func quizOf(phase Phase, lesson Lesson, before, after string, rang bool) View {
	return View{Scene: Quiz, Countdown: soon, Quiz: Question{
		Phase: phase, Number: 4, Before: tops(before), Tops: tops(after), Lesson: lesson, Rang: rang,
		Correct: [10]bool{true, false, true, true, true, true, true, false, true, true},
	}}
}

// connecting has that many bells and flip buttons marked, from seat 1.
func connecting(ask Prompt, seat, bells, flips int) View {
	v := View{Scene: Connecting, Countdown: Span{moment, moment + 30*time.Second}, Connection: Connection{Ask: ask, Seat: seat}}
	for i := range v.Connection.Bells {
		v.Connection.Bells[i], v.Connection.Flips[i] = i < bells, i < flips
	}
	return v
}

type exhibit struct {
	name string
	view View
}

// gallery has every scene, in its plain and its most crowded state.
func gallery() map[string][]exhibit {
	scores := Scores{
		Standings: [6]Score{
			{Seat: 1, Player: "human", Name: "Marie-Thérèse Großmüller", Count: 12, Place: 1}, {Seat: 3, Player: "human", Name: "Łucja", Count: 3, Place: 2}, {Seat: 5, Player: "hard", Count: 2, Place: 3},
			{Seat: 2, Player: "human", Count: 1, Place: 4}, {Seat: 4, Player: "human", Name: "Наташа", Count: 1, Place: 4}, {Seat: 6, Player: "human"},
		},
		Quickest: [5]Score{
			{Seat: 3, Player: "human", Name: "Łucja", Time: 288 * ms}, {Seat: 1, Player: "human", Name: "Marie-Thérèse Großmüller", Time: 301 * ms},
			{Seat: 2, Player: "human", Time: 356 * ms}, {Seat: 6, Player: "human", Name: "Éva 李", Time: 790 * ms}, {Seat: 4, Player: "human", Name: "Jürgen", Time: 1204 * ms},
		},
		MostFives: Score{Seat: 2, Player: "human", Name: "Søren", Count: 14}, Games: 1234,
	}
	crowd := []time.Duration{40 * time.Microsecond, 1250 * time.Microsecond, 38 * ms, 420 * ms, 1020 * ms}
	won := duel().rung("B3 B2", [6]int{12}, 300*time.Microsecond)
	heat := party().rung("P1 P1 P1 P1 P1 L2", [6]int{31}, crowd...).with(func(v *View) { v.Verdict.DeadHeat = true })
	wrong := party().rung("S4 B3 S2 L1 P1 L2", [6]int{-5, 1, 1, 1, 1, 1}, 80*ms)
	sweeping := func(v *View) { v.Verdict.Shown = Span{moment - 1150*ms, moment + 350*ms} }
	code := strings.Repeat(strings.Repeat("## ", 13)+"  \n", 41)
	early := func(v *View) { v.Quiz.Early = true }
	all := map[string][]exhibit{
		"bar": {
			{"duel", duel().with(func(v *View) { v.Seats[1].Locked, v.Seats[0].HeadStart, v.Game.Aid = true, 400*ms, true })},
			{"nudge", duel().with(func(v *View) { v.Game.Nudge, v.Seats[0].Name = true, "Marie-Thérèse Großmüller" })},
			{"last-chance", duel().with(func(v *View) { v.Game.LastChance, v.Game.Aid, v.Seats[0].Draw = soon, true, 0 })},
			{"still-there", party().with(func(v *View) { v.StillThere, v.Game.Aid, v.Game.Limit = soon, true, Span{0, 3 * moment} })},
			{"demo", playing("1246").with(func(v *View) { v.Game.Demo, v.Seats[0].Player, v.Seats[1].Player = true, "easy", "hard" })},
			{"last-bell", party().with(func(v *View) {
				v.Game.LastBell, v.Seats[4].Fault, v.Seats[4].HeadStart = true, "noisy", 1250*ms
				v.Seats[1].Out, v.Seats[2].Out, v.Seats[3].Out, v.Seats[2].Top, v.Seats[2].Up = true, true, true, engine.Card{}, 0
			})},
			{"booked", playing("135").with(func(v *View) { v.Seats[1].Booked, v.Hold = true, soon })},
			{"alone", duel().with(func(v *View) { v.Game.OneBellPauses, v.Game.Limit = true, Span{0, moment + 12*time.Second} })},
			{"party", party().with(func(v *View) { v.Game.Aid = true })},
		},
		"verdicts": {
			{"right", won}, {"dead-heat", heat}, {"wrong", wrong},
			{"single", playing("14").with(func(v *View) { v.Seats[0].Player = "hard" }).rung("L5 - - B1", [6]int{2})},
			{"two-tied", won.with(func(v *View) { v.Verdict.DeadHeat = true })},
			{"wrong-last-bell", duel().rung("L4 B1", [6]int{0, 9})},
			{"sweep", heat.with(sweeping)}, {"payment", wrong.with(sweeping)},
			{"afterword", won.with(func(v *View) { v.Verdict.Shown = Span{} })},
		},
		"pages": {
			{"title", View{}},
			{"standings", View{Scene: Standings, Scores: scores}}, {"no-standings", View{Scene: Standings}},
			{"records", View{Scene: Records, Scores: scores}}, {"no-records", View{Scene: Records}},
			{"lobby", party().in(Lobby).with(func(v *View) {
				v.Countdown, v.Seats[1], v.Seats[2] = Span{moment, moment + 10*time.Second}, Seat{Open: true}, Seat{Open: true, Fault: "stuck"}
			})},
			{"kiosk", duel().in(Lobby).with(func(v *View) { v.Kiosk, v.Seats[3].Open = true, true })},
			{"result", duel().in(Result).with(func(v *View) { v.Seats[0].Winner, v.Scores, v.Game.Ended = true, scores, "last-player" })},
			{"party-result", party().in(Result).with(func(v *View) {
				v.Seats[0].Winner, v.Scores, v.Game.Ended, v.Countdown = true, scores, "last-bell", soon
			})},
			{"yellow-result", playing("235").in(Result).with(func(v *View) { v.Seats[2].Winner, v.Game.Ended = true, "no-flips" })},
			{"shared-result", party().in(Result).with(func(v *View) {
				v.Seats[1].Winner, v.Seats[2].Winner, v.Scores, v.Game.Ended = true, true, scores, "time-limit"
			})},
		},
		"host": {
			{"invitation", View{Scene: Inviting, Invitation: Invitation{Address: "192.168.178.123:8080", Code: code}}},
			{"second-address", View{Scene: Inviting, Invitation: Invitation{Address: "192.168.178.123:8080", Code: code, Number: 2, Of: 3}}},
			{"hotspot", View{Scene: Inviting, Since: moment, Invitation: Invitation{
				Address: "10.55.0.1:8080", Code: code, Hotspot: Hotspot{Name: "HalliGalli-7K2F", Password: "abcd-efgh-jkmn", Code: code},
			}}},
			{"hotspot-page", View{Scene: Inviting, Since: moment - 7*time.Second, Invitation: Invitation{
				Address: "10.55.0.1:8080", Code: code, Hotspot: Hotspot{Name: "HalliGalli-7K2F", Password: "abcd-efgh-jkmn", Code: code},
			}}},
			{"host-code", View{Scene: Service, Service: ServicePage{Name: LockPage, Digits: 6, ForHostPage: true}}},
			{"no-network", View{Scene: Inviting}},
		},
		"usb": {
			{"plug", connecting("plug", 0, 0, 0)}, {"game-waits", connecting("plug", 0, 6, 0)},
			{"first-bell", connecting("bell", 1, 0, 0)}, {"third-bell", connecting("bell", 3, 2, 0)},
			{"flip", connecting("flip", 5, 6, 4)}, {"menu-button", connecting("menu", 0, 6, 6)}, {"learned", connecting("done", 0, 4, 2)},
			{"usb-call", heat.in(LastRace).with(func(v *View) { v.Verdict.Resolution = 8 * ms })},
		},
		"menus": {
			{"options", View{Scene: Options, Countdown: soon, Hold: soon, Menu: menuOf(1,
				"rules=classic", "ending=last-bell", "computers=2", "level=hard", "aid=on", "tips=off",
				"pace=relaxed", "even-odds=on", "sound=on", "quiz", "new-evening", "done")}},
			{"paused", party().in(Paused).with(func(v *View) { v.Menu = menuOf(0, "resume", "last-call", "aid=off", "sound=on", "quit") })},
			{"restored", duel().in(Paused)},
			{"resuming", duel().in(Paused).with(func(v *View) { v.Countdown = soon })},
			{"last-call", won.in(LastRace)},
			{"crowded-call", heat.in(LastRace).with(func(v *View) { v.Verdict.Bells[5].HeadStart = 250 * ms })},
			{"no-call", duel().in(LastRace)},
		},
		"quiz": {
			{"watch", quizOf(Watch, "cover-makes", "B3 B4 L2 S1", "B1 B4 L2 S1", false)},
			{"ask", quizOf(Ask, "cover-makes", "B3 B4 L2 S1", "B1 B4 L2 S1", false)},
			{"cover-makes", quizOf(Explain, "cover-makes", "B3 B4 L2 S1", "B1 B4 L2 S1", true)},
			{"cover-breaks", quizOf(Explain, "cover-breaks", "P3 P2 L4 S1", "P3 S2 L4 S1", true)},
			{"two-fruits", quizOf(Explain, "two-fruits", "P3 S2 - -", "P3 S2 - -", false)},
			{"six", quizOf(Explain, "six", "L3 L2 L1 S1", "L3 L2 L1 S1", true)},
			{"intro", quizOf(Intro, "", "", "", false)}, {"pairs-intro", quizOf(Intro, "", "", "", false).ofPairs()},
			{"not-yet", quizOf(Watch, "cover-breaks", "P3 P2 L4 S1", "P3 S2 L4 S1", false).with(early)},
			{"look-first", quizOf(Ask, "five", "B1 B4 L2 S1", "B1 B4 L2 S1", false).with(early)},
			{"early-ring", quizOf(Explain, "five", "B2 B2 B1 S1", "B2 B2 B1 S1", false).with(early)},
			{"missed", quizOf(Explain, "single", "B5 P2 L1 S1", "B5 P2 L1 S1", false)},
			{"tally", quizOf(Tally, "", "", "", false)},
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
		all["tips"] = append(all["tips"], exhibit{fmt.Sprint("tip", i+1), duel().with(func(v *View) {
			v.Game.Tips, v.Game.Aid = Span{from, from + 32*time.Second}, true
		})})
	}
	return all
}

// family is a game with a time limit.
func (v View) family() View {
	v.Rules, v.Game.Limit = engine.Rules{Name: "family"}, Span{0, 3 * moment}
	return v
}

func (v View) ofPairs() View {
	v.Rules = engine.Rules{Name: "pairs", Goal: engine.Pairs}
	return v
}

// addEvening adds the notices, and the scenes of family and pairs.
func addEvening(all map[string][]exhibit, scores Scores) {
	for i, why := range slices.Sorted(maps.Keys(noticeIcons)) {
		v := []View{party(), playing("1246"), duel()}[i%3].family()
		v.Notice, v.Game.Aid = Notice{[...]int{4, 2, 1}[i%3], why, soon}, true
		all["notices"] = append(all["notices"], exhibit{string(why), v})
	}
	paused := party().in(Paused).with(func(v *View) { v.Menu = menuOf(0, "resume", "last-call", "standings", "aid=off", "sound=on", "quit") })
	all["notices"] = append(all["notices"],
		exhibit{"in-pause", paused.with(func(v *View) { v.Notice = Notice{3, "ring-again", soon} })},
		exhibit{"asked-in-pause", paused.with(func(v *View) { v.StillThere = soon })},
		exhibit{"in-verdict", duel().rung("B3 B2", [6]int{9}).with(func(v *View) { v.Notice = Notice{5, "booked", soon} })},
	)
	opening := func(v *View) {
		v.Game.Opening = true
		for i := range v.Seats {
			v.Seats[i].Top, v.Seats[i].Up = engine.Card{}, 0
		}
	}
	waiting := func(v *View) {
		v.Game.Aid, v.Game.Waiting, v.Seats[0].Rang, v.Seats[5].Awaited, v.Seats[2].Awaited = true, soon, true, true, true
	}
	lobby := party().family().in(Lobby).with(func(v *View) {
		v.Countdown, v.Seats[1], v.Seats[0].Ready, v.Seats[3].Ready = Span{moment, moment + 9*time.Second}, Seat{Open: true}, true, true
	})
	lastSeconds := func(v *View) { v.Countdown = soon }
	long := menuOf(7, "own-pace=auto", "length=10m", "rules=pairs", "facing=upright", "even-odds=auto", "standings", "quiz", "new-evening", "done")
	long.Above = 8
	scores.Above, scores.Below, scores.Browsing = 6, 3, true
	all["family"] = []exhibit{
		{"ready", lobby}, {"lesson", lobby.with(lastSeconds)},
		{"rematch", duel().in(Lobby).with(func(v *View) { v.Rematch = true })}, {"duel-lesson", duel().in(Lobby).with(lastSeconds)},
		{"opening", party().family().with(opening)}, {"duel-opening", duel().with(opening)},
		{"waiting", party().family().with(waiting)},
		{"no-cards", playing("1246").family().with(func(v *View) {
			v.Seats[1], v.Seats[3] = Seat{Player: "human"}, Seat{Player: "human", Locked: true, SitsOut: true}
		})},
		{"spoiled", party().family().with(func(v *View) { v.Game.Spoiled, v.Game.Aid = true, true })},
		{"newcomer", duel().with(func(v *View) { v.Kiosk, v.StillThere, v.Seats[3].Booked = true, soon, true })},
		{"offer", playing("1246").in(Result).with(func(v *View) {
			v.Offer, v.Game.Ended, v.Seats[1].Winner, v.Seats[1].Wins, v.Seats[0].Out = "family", "all-cards", true, 2, true
		})},
		{"long-menu", View{Scene: Options, Menu: long}}, {"more-standings", View{Scene: Standings, Scores: scores}},
		{"face-down", quizOf(Watch, "five", "", "B1 B4 L2 S1", false)},
	}
	pair := playing("1246").ofPairs().rung("S3 B1 - S3", [6]int{7}, 80*ms)
	aided := party().family().ofPairs().with(func(v *View) { v.Game.Aid = true })
	all["pairs"] = []exhibit{
		{"pairs-title", View{}.ofPairs()}, {"pairs-lobby", lobby.ofPairs()}, {"pairs-lesson", lobby.ofPairs().with(lastSeconds)},
		{"pairs-opening", playing("1246").family().ofPairs().with(opening)}, {"pairs-aid", aided}, {"pairs-waiting", aided.with(waiting)},
		{"pairs-tip", duel().family().ofPairs().with(func(v *View) { v.Game.Tips = soon })},
		{"pair", pair}, {"pair-call", pair.in(LastRace)},
		{"no-pair", duel().ofPairs().rung("L4 L5", [6]int{-1, 1})}, {"lone-card", duel().ofPairs().rung("P2", [6]int{-1, 1})},
		{"pairs-ask", quizOf(Ask, "pair", "B2 L1 B2 S3", "B2 L1 B2 S3", false).ofPairs()},
		{"same-count", quizOf(Explain, "same-count", "B2 L1 P2 S3", "B2 L1 P2 S3", false).ofPairs()},
		{"pair-broken", quizOf(Explain, "cover-breaks-pair", "B2 L1 B2 S3", "B2 L1 P4 S3", true).ofPairs()},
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

func (g *glass) show(v View, now time.Duration) []image.Rectangle {
	g.Show(v, now)
	return g.flush()
}

// photo is v as a new Screen paints it.
func photo(t testing.TB, size image.Point, v View) *image.RGBA {
	g := newGlass(t, size)
	g.show(v, moment)
	return g.pixels
}

package display

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/internal/font"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/scene"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/engine"
)

// pageSections are the sections of a catalogue that only the web pages show. Their own tests measure those.
var pageSections = []string{
	"picture", "rule", "games", "refusal", "spoken", "host", "history", "own-pictures", "operating", "restoring", "health",
	"page", "file", "workbench",
}

// keysOf lists the keys of a section of the catalogue.
func keysOf(section string) (keys []string) {
	for _, id := range slices.Sorted(maps.Keys(words.For("en").Phrases())) {
		if key, found := strings.CutPrefix(id, section+"."); found {
			keys = append(keys, key)
		}
	}
	return keys
}

func addLanguages(all map[string][]exhibit) {
	list := viewdata.Menu{Title: viewdata.LanguageKey, Cursor: 5}
	codes := words.Codes()
	codes = codes[:min(len(codes), len(list.Items)-1)]
	for i, code := range codes {
		list.Items[i] = viewdata.Item{Key: viewdata.LanguageKey, Value: code}
	}
	list.Items[len(codes)].Key = "done"
	all["behind-shelf"] = append(all["behind-shelf"],
		exhibit{"languages", sample{Scene: viewdata.Options, Countdown: soon, Menu: list}},
		exhibit{"service-languages", sample{Scene: viewdata.Service, Service: viewdata.ServicePage{Name: viewdata.MenuPage}, Menu: list}},
	)
}

// everyMenuLine shows each value, each group's heading, and each line with a switch and with the longest value of
// each language. A line that leaves room for those leaves room for its own values, whichever they are.
func everyMenuLine() (exhibits []exhibit) {
	var lines, titles []string
	values := keysOf("value")
	for _, value := range values {
		lines = append(lines, "level="+value)
	}
	longest := map[string]bool{"on": true}
	for _, language := range words.Codes() {
		width := func(value string) int { return font.Width(words.For(language).Word("value", value), 100) }
		longest[slices.MaxFunc(values, func(a, b string) int { return width(a) - width(b) })] = true
	}
	for _, key := range keysOf("menu") {
		for _, value := range slices.Sorted(maps.Keys(longest)) {
			lines = append(lines, key+"="+value)
		}
		if strings.HasPrefix(key, "group-") {
			titles = append(titles, key)
		}
	}
	for page := range slices.Chunk(lines, 6) {
		menu := menuOf(0, page...)
		menu.Title, menu.Below = titles[len(exhibits)%len(titles)], 1
		exhibits = append(exhibits, exhibit{page[0], sample{Scene: viewdata.Options, Countdown: soon, Menu: menu}})
	}
	return exhibits
}

// rareWordings shows the phrases that the gallery leaves out, because their scenes differ only in words.
func rareWordings() (exhibits []exhibit) {
	add := func(name string, v sample) { exhibits = append(exhibits, exhibit{name, v}) }
	for _, lesson := range keysOf("lesson") {
		add("lesson-"+lesson, quizOf(viewdata.Explain, engine.Lesson(lesson), "B3 B2 L2 S1", "B3 B2 L2 S1", true))
	}
	for _, why := range keysOf("notice") {
		v := party().family()
		v.Notice, v.Game.Aid = viewdata.Notice{Seat: 4, Why: viewdata.Reason(why), Shown: soon}, true
		add("crowded-"+why, v)
	}
	for i := range goal.TipCount(&engine.Rules{Goal: engine.Pairs}) {
		from := moment - time.Duration(i)*time.Minute
		v := playing("12").ofPairs()
		v.Game.Aid, v.Game.Tips = true, viewdata.Span{From: from, To: from + time.Duration(goal.TipCount(&v.Rules))*time.Minute}
		add(fmt.Sprint("pairs-tip", i), v)
	}
	for _, nickname := range keysOf("nickname") {
		v := sample{Scene: viewdata.NewRecord, Countdown: soon}
		v.Achievements[0] = viewdata.Achievement{Score: viewdata.Score{Seat: 1, Nickname: nickname, Count: 12}, List: viewdata.MostFives}
		add("nickname-"+nickname, v)
	}
	crowded := sample{Scene: viewdata.NewRecord, Countdown: soon}.ofPairs()
	for i := range crowded.Achievements {
		crowded.Achievements[i] = viewdata.Achievement{Score: viewdata.Score{Seat: i + 1, Nickname: "strawberry", Count: 12}, List: viewdata.MostFives}
	}
	robots := playing("123456")
	for i := range robots.Seats {
		robots.Seats[i].Player = "hard"
	}
	add("robots-play", robots)
	add("head-start-lobby", party().in(viewdata.Lobby).with(func(v *sample) { v.Notice = viewdata.Notice{Seat: 2, Why: viewdata.HeadStartFixed, Shown: soon} }))
	add("noisy", duel().in(viewdata.Lobby).with(func(v *sample) { v.Seats[0].Fault = viewdata.Noisy }))
	for _, key := range []string{"duel", "for-family"} {
		v := shelfAt(key)
		box := &v.Shelf.Boxes[v.Shelf.Cursor]
		box.TooMany, box.Chosen = false, true
		add("chosen-"+key, v)
	}
	add("most-rings", crowded)
	add("today", sample{Scene: viewdata.Records, Scores: viewdata.Scores{List: viewdata.Today, Games: 1}})
	add("elephant", playing("123").of(engine.Extreme).rung("elephant B1S2", [6]int{}))
	for name, correct := range map[string]bool{"perfect": true, "practise": false} {
		v := quizOf(viewdata.Tally, "", "", "", false)
		v.Quiz.Correct = [10]bool(slices.Repeat([]bool{correct}, 10))
		add(name, v)
	}
	slices.SortFunc(exhibits, func(a, b exhibit) int { return strings.Compare(a.name, b.name) })
	return exhibits
}

// everyWording is the gallery with all that it takes to show every phrase of the screen.
func everyWording() map[string][]exhibit {
	all := gallery()
	all["menu-lines"] = everyMenuLine()
	all["wordings"] = rareWordings()
	pictures := ownPictures()
	for _, group := range slices.Sorted(maps.Keys(all)) {
		for _, e := range all[group] {
			if own := e.view.showing(pictures); texts(own) != texts(e.view) {
				all["no-fruit"] = append(all["no-fruit"], exhibit{e.name + "-no-fruit", own})
			}
		}
	}
	return all
}

var quotedPlaceholder = regexp.MustCompile(`\\\{\w+\\\}`)

// says reports whether a text is a form of a phrase, with anything in place of its placeholders.
func says(forms words.Forms, texts map[string]bool) bool {
	for _, form := range forms {
		if texts[form] {
			return true
		}
		if strings.Contains(form, "{") {
			filled := regexp.MustCompile("^" + quotedPlaceholder.ReplaceAllString(regexp.QuoteMeta(form), ".+") + "$")
			if slices.ContainsFunc(slices.Collect(maps.Keys(texts)), filled.MatchString) {
				return true
			}
		}
	}
	return false
}

func isOnScreen(id string) bool {
	section, _, _ := strings.Cut(id, ".")
	return !slices.Contains(pageSections, section) && section != "number"
}

// describeText gives the ids of the phrases that a text can be, and the text itself.
func describeText(language, text string) string {
	var ids []string
	for id, forms := range words.For(language).Phrases() {
		if isOnScreen(id) && says(forms, map[string]bool{text: true}) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return fmt.Sprintf("%s %q", cmp.Or(strings.Join(ids, " or "), "the text"), text)
}

// ink is the box of a text with what Han, kana and Hangul add above and below the capitals.
func ink(label paint.Label) image.Rectangle {
	if font.SmallestText(label.Text) == 0 {
		return label.Box
	}
	reach := image.Pt(0, 1+label.Size/10)
	return image.Rectangle{label.Box.Min.Sub(reach), label.Box.Max.Add(reach)}
}

// misfits says for each text of a picture that does not fit what is wrong with it.
func misfits(size image.Point, labels []paint.Label) map[string]string {
	faults := map[string]string{}
	for i, label := range labels {
		switch {
		case label.Cut:
			faults[label.Text] = "is cut"
		case !ink(label).In(image.Rectangle{Max: size}):
			faults[label.Text] = "leaves the screen"
		case label.Size < max(paint.Smallest-1, font.SmallestText(label.Text)):
			faults[label.Text] = "is too small to read"
		}
		for _, other := range labels[:i] {
			if ink(label).Overlaps(ink(other)) {
				faults[label.Text] = fmt.Sprintf("overlaps %q", other.Text)
			}
		}
	}
	return faults
}

// A proofreader lays out scenes in one language, without painting them.
type proofreader struct {
	language string
	frame    widget.Frame
	// seen has every text so far. faults has the first place at which each text did not fit.
	seen   map[string]bool
	faults map[string]string
}

func (p *proofreader) read(size image.Point, e exhibit) {
	p.frame.Metrics = layout.Measure(size)
	e.view.Language = p.language
	scene.Compose(&p.frame, new(e.view.data()), moment)
	for _, label := range p.frame.Labels {
		if !p.seen[label.Text] {
			p.seen[strings.Clone(label.Text)] = true // the frame reuses the text's memory
		}
	}
	for text, fault := range misfits(size, p.frame.Labels) {
		if p.faults[text] == "" {
			p.faults[strings.Clone(text)] = fmt.Sprintf("%s in %s at %dx%d", fault, e.name, size.X, size.Y)
		}
	}
}

func TestEverySceneFitsEveryPanelInEveryLanguage(t *testing.T) {
	groups := everyWording()
	// The last two are the extreme shapes of the simulator's window.
	sizes := append(slices.Clone(panels), image.Pt(960, 320), image.Pt(320, 520))
	for _, language := range words.Codes() {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			p := proofreader{language: language, seen: map[string]bool{}, faults: map[string]string{}}
			for _, size := range sizes {
				for _, group := range slices.Sorted(maps.Keys(groups)) {
					for i, e := range groups[group] {
						p.read(size, e)
						p.read(size, e.notSaving(i))
						e.view.Upright = true
						p.read(size, e)
					}
				}
			}
			for _, text := range slices.Sorted(maps.Keys(p.faults)) {
				t.Errorf("%s.toml: %s %s", language, describeText(language, text), p.faults[text])
			}
			for id, forms := range words.For(language).Phrases() {
				if isOnScreen(id) && !says(forms, p.seen) {
					t.Errorf("no exhibit shows %s", id)
				}
			}
		})
	}
}

func TestATextThatDoesNotFitIsFoundAndNamed(t *testing.T) {
	size := image.Pt(240, 240)
	var list paint.List
	style := paint.Style{Size: 8}
	list.Text("fits", image.Rect(0, 0, 99, 20), style)
	list.Text("far too long for its box", image.Rect(0, 20, 30, 40), style)
	list.Text("low", image.Rect(0, 40, 99, 44), style)
	list.Text("언어", image.Rect(0, 60, 99, 66), style)
	list.Text("outside", image.Rect(200, 80, 299, 99), style)
	list.Text("上", image.Rect(0, 100, 99, 108), style)
	list.Text("下", image.Rect(0, 108, 99, 116), style)
	assert.Equal(t, map[string]string{
		"far too long for its box": "is cut", "low": "is too small to read", "언어": "is too small to read",
		"outside": "leaves the screen", "下": `overlaps "上"`,
	}, misfits(size, list.Labels))
	assert.Equal(t, `rank-in.today "288 ms: 오늘 2위"`, describeText("ko", "288 ms: 오늘 2위"))
}

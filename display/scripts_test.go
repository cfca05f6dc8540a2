package display

import (
	"image"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/internal/font"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// sixScripts has a name for each seat.
var sixScripts = [...]string{"민준", "髙橋さくら", "محمد علي", "שָׂרָה", "น้ำผึ้ง", "Nguyễn Thị Hậu"}

// moreScripts has the hardest cases: Han with many strokes, and names that must be shortened.
var moreScripts = [...]string{"陳麗鑫", "Αλέξανδρος", "عبد الرحمن بن عبد العزيز", "欧阳晓曦", "ประสิทธิ์ชัย ศรีสวัสดิ์", "황보빛나래"}

// addScripts adds the scenes that show most names, with names in every script.
func addScripts(all map[string][]exhibit, scores viewdata.Scores) {
	for i, names := range [...][6]string{sixScripts, moreScripts} {
		add := func(name string, v sample) {
			v = v.named(func(i int) string { return names[i%len(names)] })
			all["scripts"] = append(all["scripts"], exhibit{[...]string{"six-scripts-", "more-scripts-"}[i] + name, v})
		}
		table := playing("123456")
		add("lobby", table.in(viewdata.Lobby))
		add("play", table)
		add("result", table.in(viewdata.Result).with(func(v *sample) { v.Seats[2*i].Winner, v.Scores, v.Game.Ended = true, scores, "last-bell" }))
		add("standings", sample{Scene: viewdata.Standings, Scores: scores})
	}
}

func tableOf(names [6]string) sample {
	return playing("123456").named(func(i int) string { return names[i%len(names)] })
}

func TestNoCardWaitsForANameToBeDrawn(t *testing.T) {
	for _, names := range [...][6]string{sixScripts, moreScripts} {
		v := tableOf(names)
		s := prepared(image.Pt(240, 240), v)
		before, _ := s.cache.Bytes()
		v.Game.Incoming = engine.Card{Count: 5}
		for v.Game.Turn = 1; v.Game.Turn <= len(names); v.Game.Turn++ {
			s.CardAhead(v.data(), moment)
		}
		after, _ := s.cache.Bytes()
		assert.Equal(t, before, after)
	}
}

func TestHanAndHangulNamesHaveThirteenPixelsOnTheSmallestPanel(t *testing.T) {
	const thirteenPixels = 8
	seen := 0
	for _, scene := range []viewdata.Scene{viewdata.Lobby, viewdata.Play} {
		for _, names := range [...][6]string{sixScripts, moreScripts, {"勅使河原 健太郎", "남궁하늘별님구름"}} {
			for _, label := range layOut(image.Pt(240, 240), tableOf(names).in(scene), moment).Labels {
				if font.SmallestName(label.Text) > 0 {
					assert.GreaterOrEqual(t, label.Size, thirteenPixels, label.Text)
					seen++
				}
			}
		}
	}
	assert.GreaterOrEqual(t, seen, 14)
}

func TestAShortenedNameKeepsEachLettersMarks(t *testing.T) {
	names := [6]string{"น้ำผึ้งน้ำผึ้งน้ำผึ้งน้ำผึ้งน้ำผึ้งน้ำผึ้งก", "น้ำผึ้งน้ำผึ้งน้ำผึ้งน้ำผึ้งน้ำผึ้งน้ำผึ้งข"}
	for width := 200; width < 320; width += 7 {
		shown := ""
		for _, label := range layOut(image.Pt(width, 240), tableOf(names), moment).Labels {
			shown += "|" + label.Text
		}
		assert.Regexp(t, `\|(น้ำ|ผึ้|ง)+…(น้ำ|ผึ้|ง)*ก\|`, shown)
	}
}

func TestANameInAPhraseKeepsItsDirectionToItself(t *testing.T) {
	f := layOut(standard, sample{}, moment)
	f.Rewind(paint.Mark{})
	f.Text(f.Words.Join(widget.Player{Name: "דוד"}.FullName(f), ": 12 cards"), f.Screen, paint.Style{Size: 12})
	var drawn []rune
	for _, item := range f.Items {
		drawn = append(drawn, item.Key.Rune)
	}
	assert.Equal(t, "ד:12cards", string(drawn))
}

func TestASentenceWithoutSpacesIsWrapped(t *testing.T) {
	var list paint.List
	box := list.Text("同じ果物がちょうど五つになったら、ベルを鳴らそう。", image.Rect(0, 0, 170, 60), paint.Style{Size: 10, Wrap: true})
	assert.Equal(t, []paint.Label{{Text: list.Labels[0].Text, Box: box, Size: 10, Wanted: 10}}, list.Labels)
	assert.Equal(t, 10+2*font.LineHeight("同", 10), box.Dy(), "three lines")
}

func TestTwoLinesWithoutSpacesDivideAfterAClauseOrAPhrase(t *testing.T) {
	for _, lines := range [][2]string{{"カードを数えて、", "いちばん多い人の勝ち"}, {"同じ色のにこにこ", "ピエロが出たらベル"}, {"牌不多了？", "有把握再按一下铃"}} {
		var list paint.List
		list.Text(lines[0]+lines[1], image.Rect(0, 0, 170, 40), paint.Style{Size: 10, Wrap: true})
		var drawn [2]string
		for _, item := range list.Items {
			drawn[oneIf(item.Box.Max.Y > 28)] += string(item.Key.Rune)
		}
		assert.Equal(t, lines, drawn)
	}
}

// BenchmarkSixScripts reports the heap that a game's names cost beyond Latin names. A font stays open, so run it
// alone and once: -run NONE -bench SixScripts -benchtime 1x
func BenchmarkSixScripts(b *testing.B) {
	heapWith := func(names [6]string) float64 {
		s := prepared(standard, tableOf(names))
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		runtime.KeepAlive(s)
		return float64(memory.HeapAlloc) / 1e6
	}
	for b.Loop() {
		latin := heapWith([6]string{"Anna", "Ben", "Zoë", "Łucja", "Søren", "Jürgen"})
		b.ReportMetric(heapWith(sixScripts)-latin, "more-MB")
	}
}

package display

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// isLetter is true of a character of a text, and false of its outline.
func isLetter(item paint.Item) bool { return item.Key.Rune != 0 && item.Key.Outline == 0 }

func colorAt(picture *image.RGBA, x, y int) palette.Color {
	c := picture.RGBAAt(x, y)
	return palette.RGB(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}

// onPanel is a colour as a 16-bit panel shows it.
func onPanel(c palette.Color) palette.Color {
	return c&0xFFF8FCF8 | c>>5&0x070007 | c>>6&0x000300
}

// contrastMeter paints parts of a picture to find the pixels that lie behind its letters.
type contrastMeter struct {
	cache                *paint.Cache
	shape, ink, backdrop paint.Canvas
}

// lowest is the worst contrast of the letter items[i], over all pixels that it covers by half or more.
func (m *contrastMeter) lowest(items, withoutLetters []paint.Item, i int) float32 {
	letter := items[i]
	var alone, solid paint.List
	alone.Plate(letter.Box, 0, palette.RGB(0))
	alone.Items = append(alone.Items, letter)
	alone.Items[1].Color = palette.White
	// Whatever is painted over the letter changes its colour too.
	solid.Plate(letter.Box, 0, letter.Color)
	for _, later := range items[i+1:] {
		if !isLetter(later) && later.Box.Overlaps(letter.Box) {
			solid.Items = append(solid.Items, later)
		}
	}
	shape := m.shape.Paint(alone.Items, letter.Box, m.cache)
	ink := m.ink.Paint(solid.Items, letter.Box, m.cache)
	backdrop := m.backdrop.Paint(withoutLetters, letter.Box, m.cache)
	lowest := float32(21)
	for y := letter.Box.Min.Y; y < letter.Box.Max.Y; y++ {
		for x := letter.Box.Min.X; x < letter.Box.Max.X; x++ {
			if shape.RGBAAt(x, y).R >= 128 {
				a, b := colorAt(ink, x, y), colorAt(backdrop, x, y)
				lowest = min(lowest, palette.Contrast(a, b), palette.Contrast(onPanel(a), onPanel(b)))
			}
		}
	}
	return lowest
}

// inEverySeat repeats a View with its players moved round the table, so that each gets every colour.
func inEverySeat(v sample) []sample {
	views := []sample{v}
	for range len(v.Seats) - 1 {
		if len(new(v.data()).TakenSeats()) == 0 {
			break
		}
		v.Seats = [6]viewdata.Seat(append(v.Seats[5:], v.Seats[:5]...))
		v.Verdict.Bells = [6]viewdata.Bell(append(v.Verdict.Bells[5:], v.Verdict.Bells[:5]...))
		v.Verdict.Moved = [6]int(append(v.Verdict.Moved[5:], v.Verdict.Moved[:5]...))
		if v.Verdict.Seat != 0 {
			v.Verdict.Seat = v.Verdict.Seat%6 + 1
		}
		views = append(views, v)
	}
	return views
}

func TestAllTextHasEnoughContrastWithWhatLiesBehindIt(t *testing.T) {
	require.InDelta(t, 4.48, palette.Contrast(palette.RGB(0x777777), palette.White), 0.01, "a well-known value")
	for _, size := range []image.Point{standard, {240, 320}} {
		meter := contrastMeter{cache: paint.NewCache(size)}
		for _, e := range everyExhibit() {
			if left := e.view.Verdict.Shown.To - moment; 0 < left && left <= 600*ms {
				continue // flying cards hide whatever they pass over
			}
			views := []sample{e.view}
			if size == standard {
				views = inEverySeat(e.view)
			}
			meter.cache.Photo = e.view.Logo
			faint := map[string]string{}
			for _, v := range views {
				items := layOut(size, v, moment).Items
				withoutLetters := slices.DeleteFunc(slices.Clone(items), isLetter)
				for i, item := range items {
					if !isLetter(item) {
						continue
					}
					if contrast := meter.lowest(items, withoutLetters, i); contrast < 4.5 {
						faint[fmt.Sprintf("%s has %.1f", item.Color.CSS(), contrast)] += string(item.Key.Rune)
					}
				}
			}
			assert.Empty(t, faint, "%s at %v", e.name, size)
		}
	}
}

// named returns every person of a View another name, by number.
func (v sample) named(name func(int) string) sample {
	next := 0
	rename := func(old *string) {
		*old = name(next)
		next++
	}
	for i := range v.Seats {
		rename(&v.Seats[i].Name)
	}
	for _, list := range [][]viewdata.Score{v.Heat.After[:], v.Scores.Standings[:], v.Scores.Quickest[:]} {
		for i := range list {
			rename(&list[i].Name)
		}
	}
	rename(&v.Scores.MostFives.Name)
	return v
}

func TestTwoPeopleNeverHaveTheSameShortenedName(t *testing.T) {
	families := []string{"Maximiliane Wohlgemuth %c", "Anna %caumann-Wohlgemuth", "WWWWWWWWWWWW%cWWWWWWWWWWW", "Wolfeschlegelsteinhause%c"}
	shortened := 0
	for _, e := range everyExhibit() {
		for _, size := range panels[:6] {
			// Short names are never shortened, so they show whose name each text is.
			owners := layOut(size, e.view.named(func(i int) string { return fmt.Sprint("@", i) }), moment).Labels
			if !slices.ContainsFunc(owners, func(label paint.Label) bool { return label.Text[0] == '@' }) {
				continue
			}
			for _, family := range families {
				labels := layOut(size, e.view.named(func(i int) string { return fmt.Sprintf(family, 'A'+i) }), moment).Labels
				require.Len(t, labels, len(owners), e.name)
				ownerOf := map[string]string{}
				for i, label := range labels {
					owner := owners[i].Text
					if owner[0] != '@' {
						continue
					}
					if other, seen := ownerOf[label.Text]; label.Cut || seen && other != owner {
						t.Errorf("%s at %v: %q is cut, or stands for two people", e.name, size, label.Text)
					}
					ownerOf[label.Text] = owner
					shortened += strings.Count(label.Text, "…")
				}
			}
		}
	}
	assert.Greater(t, shortened, 100)
}

func TestAShortenedNameKeepsWhatTellsItApart(t *testing.T) {
	v := playing("123456").named(func(i int) string {
		return []string{"Anna Müller-Wohlgemuth", "Anna Schmidt-Wohlgemuth", "Ben Müller-Wohlgemuth", "Maximiliane Wohlgemuth A", "Maximiliane Wohlgemuth B", "Jo"}[i%6]
	})
	assert.Regexp(t, `\|Anna Mü.*…\|.*\|Anna Sch.*…\|.*\|Ben\|.*\|Max[^|]*…[^|]* A\|.*\|Max[^|]*…[^|]* B\|.*\|Jo\|`, texts(v))
}

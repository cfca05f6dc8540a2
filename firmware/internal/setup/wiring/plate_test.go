package wiring

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/hal"
)

// cuts are what a laser cutter takes from the SVG.
type cuts struct {
	Width   string `xml:"width,attr"`
	ViewBox string `xml:"viewBox,attr"`
	Rects   []struct {
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
	} `xml:"g>rect"`
	Holes []struct {
		X float64 `xml:"cx,attr"`
		Y float64 `xml:"cy,attr"`
		R float64 `xml:"r,attr"`
	} `xml:"g>circle"`
}

func cutsOf(t *testing.T, settings string, sizes PlateSizes) (p Plate, c cuts) {
	t.Helper()
	p, err := NewPlate(wired(t, settings), sizes)
	require.NoError(t, err)
	require.NoError(t, xml.Unmarshal([]byte(p.SVG()), &c))
	return p, c
}

func withSeats(seats int) (settings string) {
	for seat := seats + 1; seat <= hal.Seats; seat++ {
		settings += fmt.Sprintf("seat.%d.bell = false\n", seat)
	}
	return settings
}

func TestThePlateIsInMillimetresWithAHoleForEachButtonAndTheScreensWindow(t *testing.T) {
	p, c := cutsOf(t, withSeats(4)+"seat.1.flip = false", PlateSizes{Button: 100, Hole: 88})
	width, depth := p.Size()
	assert.Equal(t, fmt.Sprintf("%dmm", width), c.Width)
	assert.Equal(t, fmt.Sprintf("0 0 %d %d", width, depth), c.ViewBox)
	holes := map[float64]int{}
	for _, hole := range c.Holes {
		holes[2*hole.R]++
	}
	assert.Equal(t, map[float64]int{88: 4, 24: 3 + 1, 4: 4}, holes)
	assert.InDelta(t, 84.5+2, c.Rects[1].Width, 0.1, "four inches at 3:2")
	assert.InDelta(t, 56.4+2, c.Rects[1].Height, 0.1)

	_, c = cutsOf(t, "display.panel = 'framebuffer'", PlateSizes{Button: 30})
	assert.Len(t, c.Rects, 1, "a television needs no window")
	assert.InDelta(t, 15, c.Holes[1].R, 0)
}

func TestNoPartOfAPlateTouchesAnotherOrTheEdge(t *testing.T) {
	for _, panel := range hal.Panels() {
		for seats := 1; seats <= hal.Seats; seats++ {
			for _, button := range []float64{12, 30, 60.5, 150} {
				p, c := cutsOf(t, withSeats(seats)+fmt.Sprintf("display.panel = %q", panel), PlateSizes{Button: button})
				name := fmt.Sprint(panel, " ", seats, " ", button)
				assert.Equal(t, hal.Display{Panel: panel}.IsTelevision(), len(c.Rects) == 1, name)
				for i, b := range p.buttons {
					x, y, r := real(b.at), imag(b.at), b.diameter/2
					assert.Greater(t, min(x, y, real(p.size)-x, imag(p.size)-y), r+15, name)
					off := b.at - p.middle
					outside := math.Hypot(max(0, math.Abs(real(off))-real(p.window)/2), max(0, math.Abs(imag(off))-imag(p.window)/2))
					assert.True(t, p.window == 0 || outside > r+20, name)
					for _, other := range p.buttons[:i] {
						assert.Greater(t, cmplx.Abs(b.at-other.at), r+other.diameter/2+10, name)
					}
				}
			}
		}
	}
}

func TestSixBellsGoClockwiseFromTheFrontAsTheirCardsDo(t *testing.T) {
	p, _ := cutsOf(t, "", PlateSizes{Button: 60})
	var degrees []float64
	for _, b := range p.buttons {
		if b.isBell {
			degrees = append(degrees, cmplx.Phase(b.at-p.middle)*180/math.Pi)
		}
	}
	assert.InDeltaSlice(t, []float64{90, 150, -150, -90, -30, 30}, degrees, 0.1)
}

// The bells of a television's plate are scaled onto the screen's cards, since the two differ in size.
func TestEachBellIsNearestToItsOwnCardOnATelevision(t *testing.T) {
	for _, size := range []image.Point{{1280, 720}, {1920, 1080}, {3840, 2160}} {
		for seats := 1; seats < 1<<hal.Seats; seats++ {
			settings := "display.panel = 'framebuffer'\n"
			view := viewdata.View{Upright: true}
			for i := range hal.Seats {
				if seats&(1<<i) == 0 {
					settings += fmt.Sprintf("seat.%d.bell = false\n", i+1)
				} else {
					view.Seats[i].Player = "human"
				}
			}
			plate, _ := cutsOf(t, settings, PlateSizes{Button: 60})
			var bells, cards []complex128
			for _, b := range plate.buttons {
				if b.isBell {
					seat, _ := strconv.Atoi(b.label[len("bell "):])
					card := display.CardWindow(size, view, seat)
					bells = append(bells, b.at)
					cards = append(cards, complex(float64(card.Min.X+card.Max.X), float64(card.Min.Y+card.Max.Y)))
				}
			}
			bells, cards = toUnitSize(bells), toUnitSize(cards)
			for i, bell := range bells {
				nearest := slices.MinFunc(cards, func(a, b complex128) int { return cmp.Compare(cmplx.Abs(a-bell), cmplx.Abs(b-bell)) })
				require.Equal(t, cards[i], nearest, "%v\n%s", size, settings)
			}
		}
	}
}

// toUnitSize moves the points' centre to the origin, and scales the farthest point to a distance of 1.
func toUnitSize(points []complex128) (scaled []complex128) {
	var centre complex128
	for _, point := range points {
		centre += point / complex(float64(len(points)), 0)
	}
	radius := 1e-9
	for _, point := range points {
		radius = max(radius, cmplx.Abs(point-centre))
	}
	for _, point := range points {
		scaled = append(scaled, (point-centre)/complex(radius, 0))
	}
	return scaled
}

func TestTheSheetsFitThePaperAndCoverThePlateBetweenTheirDashes(t *testing.T) {
	p, _ := cutsOf(t, "", PlateSizes{Button: 60})
	area, farthest := 0.0, complex128(0)
	for _, sheet := range p.Sheets() {
		var c cuts
		require.NoError(t, xml.Unmarshal([]byte(sheet), &c))
		assert.Equal(t, []string{"186mm", "0 0 186 240"}, []string{c.Width, c.ViewBox})
		found := regexp.MustCompile(`(?s)translate\((\S+) (\S+)\).*<rect x="(\d+)" y="\d+" width="(\d+)" height="(\d+)"`).FindStringSubmatch(sheet)
		number := func(i int) float64 { n, _ := strconv.ParseFloat(found[i], 64); return n }
		area += number(4) * number(5)
		farthest = complex(number(3)+number(4)-number(1), number(3)+number(5)-number(2))
	}
	assert.Greater(t, min(real(farthest-p.size), imag(farthest-p.size)), 0.0)
	assert.InDelta(t, (real(farthest)+5)*(imag(farthest)+5), area, 0, "no gap and no overlap, from 5 mm outside the first corner")
}

func TestAnImpossibleSizeNamesItsFlag(t *testing.T) {
	for _, tc := range []struct {
		flag  string
		sizes PlateSizes
	}{
		{"--button", PlateSizes{}}, {"--button", PlateSizes{Button: math.NaN()}}, {"--button", PlateSizes{Button: 600}},
		{"--hole", PlateSizes{Button: 30, Hole: 31}}, {"--diagonal", PlateSizes{Button: 30, Diagonal: -4}},
	} {
		_, err := NewPlate(wired(t, ""), tc.sizes)
		assert.ErrorContains(t, err, tc.flag)
	}
}

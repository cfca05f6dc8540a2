package table_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
)

const frameTime = s / 60

// A flashMeter applies WCAG 2.3.1 to rendered frames. A pixel flashes too often if it has more than six opposing
// changes in a second, of a tenth in relative luminance or of 20 in saturated red. Such pixels may cover a quarter
// of any field of a third of the screen's width and height.
type flashMeter struct {
	size       image.Point
	light, red []swings
	// worst is the largest share of a field that has flashed too often, and worstAt is when.
	worst   float64
	worstAt time.Duration
}

// swings follows one quantity of one pixel.
type swings struct {
	extreme   float64
	direction float64
	// times has those of the latest seven changes, the newest first.
	times [7]time.Duration
}

func (w *swings) see(value, threshold, brightest float64, now time.Duration) {
	change := value - w.extreme
	switch {
	case change*w.direction > 0:
		w.extreme = value
	case math.Abs(change) >= threshold && min(value, w.extreme) < brightest:
		w.extreme, w.direction = value, math.Copysign(1, change)
		copy(w.times[1:], w.times[:])
		w.times[0] = now
	}
}

func (w *swings) tooOften(now time.Duration) bool { return w.times[6] != 0 && now-w.times[6] < s }

var linear = func() (table [256]float64) {
	for i := range table {
		table[i] = math.Pow((float64(i)/255+0.055)/1.055, 2.4)
		if i <= 10 {
			table[i] = float64(i) / 255 / 12.92
		}
	}
	return table
}()

func newFlashMeter(size image.Point) *flashMeter {
	return &flashMeter{size: size, light: make([]swings, size.X*size.Y), red: make([]swings, size.X*size.Y)}
}

func (m *flashMeter) see(strip *image.RGBA, now time.Duration) {
	for y := strip.Rect.Min.Y; y < strip.Rect.Max.Y; y++ {
		for x := strip.Rect.Min.X; x < strip.Rect.Max.X; x++ {
			pixel := strip.Pix[strip.PixOffset(x, y):]
			r, g, b := linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]
			redness := 0.0
			if r >= 0.8*(r+g+b) {
				redness = (r - g - b) * 320
			}
			m.light[y*m.size.X+x].see(0.2126*r+0.7152*g+0.0722*b, 0.1, 0.8, now)
			m.red[y*m.size.X+x].see(redness, 20, math.Inf(1), now)
		}
	}
}

// judge tries fields that lie a twelfth of the screen apart.
func (m *flashMeter) judge(now time.Duration) {
	var cells [12][12]int
	for i := range m.light {
		if m.light[i].tooOften(now) || m.red[i].tooOften(now) {
			cells[i/m.size.X*12/m.size.Y][i%m.size.X*12/m.size.X]++
		}
	}
	for corner := range 9 * 9 {
		flashing := 0
		for cell := range 4 * 4 {
			flashing += cells[corner/9+cell/4][corner%9+cell%4]
		}
		if share := 9 * float64(flashing) / float64(len(m.light)); share > m.worst {
			m.worst, m.worstAt = share, now
		}
	}
}

func TestTheFlashMeterAllowsThreeFlashesAndNoMore(t *testing.T) {
	black, white, red, grey := color.RGBA{A: 255}, color.RGBA{255, 255, 255, 255}, color.RGBA{200, 0, 0, 255}, color.RGBA{98, 98, 98, 255}
	worst := func(every time.Duration, a, b color.RGBA) float64 {
		m, picture := newFlashMeter(image.Pt(24, 24)), image.NewRGBA(image.Rect(0, 0, 8, 4))
		for i := range 12 {
			draw.Draw(picture, picture.Rect, image.NewUniform([]color.RGBA{a, b}[i%2]), image.Point{}, draw.Src)
			m.see(picture, time.Duration(i+1)*every)
			m.judge(time.Duration(i+1) * every)
		}
		return m.worst
	}
	assert.Zero(t, worst(167*ms, black, white))
	assert.InDelta(t, 0.5, worst(160*ms, black, white), 0.01)
	assert.InDelta(t, 0.5, worst(160*ms, grey, red), 0.01, "red of the same luminance")
}

// A viewer watches a room's screen as a television would show it.
type viewer struct {
	*room
	*flashMeter
	screen *display.Screen
}

func (r *room) viewer() *viewer {
	size := image.Pt(228, 132)
	return &viewer{r, newFlashMeter(size), display.Device{Size: size, FrameInterval: frameTime}.NewScreen()}
}

func (v *viewer) watch(length time.Duration) *viewer {
	for end, frame := v.Now+length, 0; v.Now < end; frame++ {
		v.screen.Show(v.wait(frameTime).view(), v.Now)
		for more := true; more; {
			var strip *image.RGBA
			if strip, more = v.screen.Next(1 << 20); strip != nil {
				v.see(strip, v.Now)
			}
		}
		if frame%4 == 0 {
			v.judge(v.Now)
		}
	}
	return v
}

// hammer presses each of the buttons about as often as the debouncer allows, and watches.
func (v *viewer) hammer(length time.Duration, buttons ...string) *viewer {
	rng := rand.New(rand.NewPCG(uint64(v.Now), 3))
	for i, button := range buttons {
		for at := v.Now + time.Duration(1+i*50)*ms; at < v.Now+length; at += time.Duration(150+rng.IntN(40)) * ms {
			v.press(button, at, 25*ms)
		}
	}
	return v.watch(length + 200*ms)
}

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	bells := []string{"bell1", "bell2", "bell3", "bell4", "bell5", "bell6"}
	fives := "S5 B5 L5/B4 B4 B4/L4 L4 L4/P4 P4 P4/S3 S3 S3/B3 B3 B3"
	stories := map[string]func(t *testing.T) *viewer{
		"the lobby":       func(t *testing.T) *viewer { return switchOn(t).viewer().watch(s).hammer(2*s, bells...) },
		"the menu button": func(t *testing.T) *viewer { return switchOn(t).viewer().hammer(2*s, "menu") },
		"the shelf":       func(t *testing.T) *viewer { return switchOn(t).tap("menu").viewer().hammer(2*s, bells[:3]...) },
		"the pause": func(t *testing.T) *viewer {
			return deal(t, fives).tap("menu").viewer().hammer(2*s, bells[:3]...).hammer(2*s, "menu")
		},
		"the call":          func(t *testing.T) *viewer { return cupOf(t, 4, nil).viewer().hammer(2*s, "menu", "bell6") },
		"bells at no cards": func(t *testing.T) *viewer { return deal(t, "S1 S1/B1 B1").viewer().hammer(2*s, bells...) },
		"quick flips": func(t *testing.T) *viewer {
			return deal(t, "S1 B4 S1 B4 S1 B4 S1 B4/P4 L1 P4 L1 P4 L1 P4 L1").viewer().hammer(3*s, "flip1", "flip2")
		},
		"a five and penalties": func(t *testing.T) *viewer {
			r := deal(t, fives).plays("1s flip1, 1.4s flip2, 1.8s flip3, 2.2s flip4, 2.6s flip5, 3s flip6")
			return r.viewer().hammer(5*s, append(bells, "flip1", "flip2")...)
		},
		"a result": func(t *testing.T) *viewer {
			v := deal(t, fives).plays("1s flip1, 2s bell1").wait(2 * s).must(control.Remote.FinishGame).shows(viewdata.Result).viewer()
			return v.watch(2500*ms).hammer(2*s, "menu", "bell1")
		},
		"a tournament": func(t *testing.T) *viewer {
			v := cupOf(t, 6, []int{1, 2, 3}).viewer()
			for v.cup().Stage() != "over" {
				v.watch(1500 * ms).checkIn().playHeat().reach(viewdata.Result).wait(7800 * ms)
				v.watch(4 * s).wait(4200 * ms)
			}
			v.shows(viewdata.Champion)
			return v
		},
	}
	for name, story := range stories {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := story(t)
			t.Logf("%.0f%% of a field at %v", 100*v.worst, v.worstAt)
			require.LessOrEqual(t, v.worst, 0.25, "at %v", v.worstAt)
		})
	}
}

package kms

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal/internal/panel"
)

func TestTheStructuresHaveTheKernelsSizes(t *testing.T) {
	assert.Equal(t, []uintptr{68, 64, 80, 20, 104, 32, 28, 16, 24, 32}, []uintptr{
		unsafe.Sizeof(mode{}), unsafe.Sizeof(resourcesRequest{}), unsafe.Sizeof(connectorRequest{}), unsafe.Sizeof(encoderRequest{}),
		unsafe.Sizeof(crtcRequest{}), unsafe.Sizeof(createRequest{}), unsafe.Sizeof(addPageRequest{}), unsafe.Sizeof(mapRequest{}),
		unsafe.Sizeof(flipRequest{}), unsafe.Sizeof(flipEvent{}),
	})
}

func progressive(width, height uint16, rate uint32) mode {
	return mode{width: width, height: height, refreshesPerSecond: rate}
}

func (m mode) preferred() mode  { m.sources |= preferredSource; return m }
func (m mode) interlaced() mode { m.flags |= interlacedFlag; return m }

func TestTheBestModeIsChosen(t *testing.T) {
	p := progressive
	for set, bestFirst := range map[string][]mode{
		"4K":               {p(1920, 1080, 60), p(3840, 2160, 30).preferred(), p(1920, 1080, 120), p(1920, 1080, 60).interlaced()},
		"European":         {p(1920, 1080, 60), p(1920, 1080, 50).preferred()},
		"only 50 Hz":       {p(1920, 1080, 50), p(1280, 720, 60), p(1920, 1080, 24)},
		"HD ready":         {p(1280, 720, 60), p(1920, 1080, 60).interlaced().preferred(), p(1920, 1080, 24), p(1280, 720, 50)},
		"small monitor":    {p(1024, 600, 60).preferred(), p(1280, 1024, 75)},
		"16:10 monitor":    {p(1920, 1200, 60).preferred(), p(1600, 1200, 60)},
		"only large modes": {p(2560, 1440, 60), p(3840, 2160, 60).preferred()},
	} {
		offered := slices.Clone(bestFirst)
		slices.Reverse(offered)
		assert.Equal(t, bestFirst[0], best(offered), set)
	}
}

func TestTheTimesOf1080p(t *testing.T) {
	const us = time.Microsecond
	m := mode{kilohertz: 148_500, width: 1920, totalWidth: 2200, height: 1080, totalHeight: 1125}
	assert.Equal(t, time.Second/60, m.interval())
	assert.Equal(t, 16000*us, m.timeOfRows(1080).Round(us))

	o := Output{route: route{mode: m}, lastFrame: time.Second}
	assert.Equal(t, time.Second+m.interval(), o.NextFrame(time.Second-600*us), "just after a flip's event")
	assert.Equal(t, time.Second+m.interval(), o.NextFrame(time.Second+15_400*us))
	assert.Equal(t, time.Second+2*m.interval(), o.NextFrame(time.Second+15_600*us))
}

func TestFindTakesTheFirstHDMIPortWithATelevision(t *testing.T) {
	root := t.TempDir()
	set := func(connector, status string) {
		folder := filepath.Join(root, "sys/class/drm", connector)
		require.NoError(t, os.MkdirAll(folder, 0o755))
		require.NoError(t, os.WriteFile(folder+"/status", []byte(status+"\n"), 0o644))
	}
	found := func() string {
		port, _ := Find(root)
		return port.Card + port.Name
	}
	set("card0", "")
	set("card1-Composite-1", "unknown")
	set("card1-Writeback-1", "unknown")
	set("card1-HDMI-A-1", "disconnected")
	assert.Empty(t, found())
	set("card1-HDMI-A-2", "connected")
	assert.Equal(t, "/dev/dri/card1HDMI-A-2", found())
	set("card1-HDMI-A-1", "connected")
	assert.Equal(t, "/dev/dri/card1HDMI-A-1", found())
}

func TestEveryFrameHasAllThatWasDrawnAndNothingThatWasDiscarded(t *testing.T) {
	const stride = 40
	random := rand.New(rand.NewPCG(1, 2))
	for _, degrees := range []int{0, 180} {
		rotation := panel.Rotation{Glass: image.Pt(37, 20), Degrees: degrees}
		p := Pages{front: page{1, make([]uint32, stride*20)}, back: page{2, make([]uint32, stride*20)}, stride: stride}
		shown, wanted := image.NewRGBA(rotation.Bounds()), image.NewRGBA(rotation.Bounds())
		requireShown := func(front page) {
			want := make([]uint32, len(front.pix))
			for i := range 37 * 20 {
				x, y := i%37, i/37
				c := shown.RGBAAt(x, y)
				if degrees == 180 {
					c = shown.RGBAAt(36-x, 19-y)
				}
				want[y*stride+x] = uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
			}
			require.Equal(t, want, front.pix)
		}
		for range 2000 {
			switch random.IntN(8) {
			case 0:
				copy(shown.Pix, wanted.Pix)
				require.NoError(t, p.flip(func(next page) error { requireShown(next); return nil }))
			case 1:
				copy(wanted.Pix, shown.Pix)
				p.Discard()
			case 2:
				p.CatchUp()
			default:
				part := image.NewRGBA(image.Rect(random.IntN(3)*9, random.IntN(6)*4, random.IntN(38), random.IntN(6)*4))
				for i := 0; i < len(part.Pix); i += 4 {
					part.SetRGBA(part.Rect.Min.X+i/4%part.Rect.Dx(), part.Rect.Min.Y+i/4/part.Rect.Dx(), color.RGBA{byte(random.Int()), byte(i), 7, 255})
				}
				draw.Draw(wanted, part.Rect, part, part.Rect.Min, draw.Src)
				p.Draw(rotation.Scan(part.Rect, part, part.Rect.Min))
			}
			requireShown(p.front)
		}
	}
}

package selftest

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"halligalli/hal"
)

// patternSize is the side of the square in which the test pattern is laid out. It is scaled to the screen.
const patternSize = 240

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
	grey  = color.RGBA{70, 70, 70, 255}
	red   = color.RGBA{230, 0, 0, 255}
	green = color.RGBA{0, 150, 0, 255}
	blue  = color.RGBA{0, 0, 230, 255}
)

// testPattern is a picture that names the config key to change for each way in which it can look wrong.
type testPattern struct {
	*image.RGBA
	side int
	face font.Face
}

func newTestPattern(size image.Point, d hal.Display) (*testPattern, error) {
	p := &testPattern{RGBA: image.NewRGBA(image.Rectangle{Max: size}), side: min(size.X, size.Y)}
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	p.face, err = opentype.NewFace(bold, &opentype.FaceOptions{Size: float64(p.scaled(11)), DPI: 72})
	if err != nil {
		return nil, err
	}
	fill(p, p.Rect, white)
	fill(p, p.Rect.Inset(p.scaled(2)), black)
	p.labelEdge(0, "▲ TOP ▲")
	for turns := 1; turns < 4; turns++ {
		p.labelEdge(turns, fmt.Sprintf("▲ on top? rotate = %d ▲", (d.Rotate+90*turns)%360))
	}
	for i, patch := range []struct {
		name   string
		colour color.RGBA
	}{{"RED", red}, {"GREEN", green}, {"BLUE", blue}} {
		p.label(p.scaledRect(24+64*i, 26, 64, 32), patch.colour, white, patch.name)
	}
	for step := range 16 {
		fill(p, p.scaledRect(24+12*step, 60, 12, 10), color.Gray{uint8(17 * step)})
	}
	hints := []string{"Frame cut off? Switch off", "the television's overscan"}
	if d.Panel == hal.HDMI {
		hints = []string{"The game fits the television", "even if this frame is cut off"}
	} else if d.Panel != hal.Framebuffer {
		hints = []string{
			fmt.Sprintf("Black on white? invert = %t", !d.Invert),
			fmt.Sprintf("RED is blue? bgr = %t", !d.BGR),
			"Frame cut, or mirrored? panel",
			fmt.Sprintf("Speckles? speed = \"%v\"", d.Speed/2),
		}
	}
	for i, hint := range hints {
		p.label(p.scaledRect(22, 78+19*i, 196, 19), black, white, hint)
	}
	return p, nil
}

func (p *testPattern) scaled(length int) int { return length * p.side / patternSize }

// scaledRect maps a rectangle of the layout onto the middle of the screen.
func (p *testPattern) scaledRect(x, y, width, height int) image.Rectangle {
	corner := p.Rect.Max.Sub(image.Pt(p.side, p.side)).Div(2)
	return image.Rect(p.scaled(x), p.scaled(y), p.scaled(x+width), p.scaled(y+height)).Add(corner)
}

func fill(picture draw.Image, r image.Rectangle, colour color.Color) {
	draw.Draw(picture, r, image.NewUniform(colour), image.Point{}, draw.Src)
}

func (p *testPattern) label(r image.Rectangle, background, letters color.Color, text string) {
	p.labelOn(p, r, background, letters, text)
}

func (p *testPattern) labelOn(picture draw.Image, r image.Rectangle, background, letters color.Color, text string) {
	fill(picture, r, background)
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(letters), Face: p.face}
	pen.Dot = fixed.P((r.Min.X+r.Max.X-pen.MeasureString(text).Round())/2, (r.Min.Y+r.Max.Y+p.scaled(8))/2)
	pen.DrawString(text)
}

// labelEdge writes along the edge that is the given number of quarter turns clockwise from the top, facing inward.
func (p *testPattern) labelEdge(turns int, text string) {
	length := p.scaled(190)
	depth := p.scaled(16)
	inset := p.scaled(4)
	strip := image.NewRGBA(image.Rect(0, 0, length, depth))
	p.labelOn(strip, strip.Rect, black, white, text)
	w, h := p.Rect.Dx(), p.Rect.Dy()
	for y := range depth {
		for x := range length {
			along, in := x-length/2, y+inset
			at := [...]image.Point{{w/2 + along, in}, {w - 1 - in, h/2 + along}, {w/2 - 1 - along, h - 1 - in}, {in, h/2 - 1 - along}}[turns]
			p.Set(at.X, at.Y, strip.At(x, y))
		}
	}
}

// showButton paints a button's cell: white while closed, green once it has worked. It returns the cell.
func (p *testPattern) showButton(b hal.Button, closed, worked bool) image.Rectangle {
	cell, name := p.scaledRect(192, 162, 24, 50), "M"
	if b.IsBell() {
		cell, name = p.scaledRect(24+28*(b.Seat()-1), 162, 26, 24), "B"+strconv.Itoa(b.Seat())
	} else if b != hal.Menu {
		cell, name = p.scaledRect(24+28*(b.Seat()-1), 188, 26, 24), "F"+strconv.Itoa(b.Seat())
	}
	switch {
	case closed:
		p.label(cell, white, black, name)
	case worked:
		p.label(cell, green, white, name)
	default:
		p.label(cell, grey, white, name)
	}
	return cell
}

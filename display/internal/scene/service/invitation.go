package service

import (
	"image"
	"strings"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Invitation shows the QR code of the host's page, after that of the table's hotspot if there is one.
func Invitation(f *widget.Frame, v *viewdata.View) {
	invitation := &v.Invitation
	address := invitation.Address
	if invitation.Of > 1 {
		address = f.Words.Join(address, " (", f.Words.Number(invitation.Number), "/", f.Words.Number(invitation.Of), ")")
		widget.Hints(f, widget.Tap("invitation.next-address"), widget.Hold("bells.back"))
	} else {
		widget.Hints(f, widget.Tap("bells.back"))
	}
	page := f.Table.Inset(f.Px(4))
	switch {
	case invitation.Code == "":
		page, _ = widget.Heading(f, art.Plug, "invitation.title", 0)
		widget.EmptyPage(f, page, art.Hourglass, "invitation.no-network")
	case invitation.Hotspot.Code != "":
		drawHotspot(f, page, invitation, address)
	case f.Narrow && invitation.Of > 1:
		captionedCode{code: invitation.Code, title: f.Words.Say("invitation.scan"), footnote: address}.drawUpright(f, page)
	case f.Narrow:
		captionedCode{code: invitation.Code, title: f.Words.Say("invitation.scan")}.drawUpright(f, page)
	default:
		captionedCode{invitation.Code, f.Words.Say("invitation.title"), f.Words.Say("invitation.scan"), address}.drawBeside(f, page)
	}
}

// drawHotspot shows both codes at once if they can be large and far apart, and otherwise in turn, the hotspot's first.
func drawHotspot(f *widget.Frame, page image.Rectangle, invitation *viewdata.Invitation, address string) {
	const minWidthForTwo, turn = 640, 6 * time.Second
	hotspot := &invitation.Hotspot
	steps := [...]captionedCode{
		{hotspot.Code, f.Words.Say("hotspot.join"), hotspot.Name, hotspot.Password},
		{invitation.Code, f.Words.Say("hotspot.open"), "", address},
	}
	if !f.Narrow && page.Dx() >= minWidthForTwo {
		for i, step := range steps {
			half := layout.Pad(layout.Cell(page, len(steps), 1, i), f.Px(12), 0)
			step.drawUpright(f, half)
		}
		return
	}
	step := steps[f.Clock.Ticks(f.Since, turn)%len(steps)]
	if f.Narrow {
		step.drawUpright(f, page)
	} else {
		step.drawBeside(f, page)
	}
}

// captionedCode is a QR code with the words that go with it.
type captionedCode struct{ code, title, text, footnote string }

func (c captionedCode) drawUpright(f *widget.Frame, page image.Rectangle) {
	f.Text(c.title, layout.CutTop(&page, f.Px(20)), paint.Style{Size: f.Px(14), Color: palette.Gold})
	below := c.footnote
	if c.text != "" {
		below = f.Words.Join(c.text, "   ", c.footnote)
	}
	if below != "" {
		f.Text(below, layout.CutBottom(&page, f.Px(18)), paint.Style{Size: f.Px(11), Color: palette.Mist})
	}
	drawQRCode(f, c.code, page)
}

func (c captionedCode) drawBeside(f *widget.Frame, page image.Rectangle) {
	drawQRCode(f, c.code, layout.CutLeft(&page, min(page.Dy(), page.Dx()*3/5)))
	page = layout.Pad(page, f.Px(8), page.Dy()/8)
	f.Text(c.title, layout.CutTop(&page, page.Dy()*2/5), paint.Style{Size: f.Px(20), Color: palette.Gold, Wrap: true})
	f.Text(c.footnote, layout.CutBottom(&page, page.Dy()/3), paint.Style{Size: f.Px(13), Color: palette.Mist, Wrap: true})
	f.Text(c.text, page, paint.Style{Size: f.Px(14), Color: palette.White, Wrap: true})
}

// drawQRCode gives every module the same whole number of pixels, since a camera expects an even grid.
func drawQRCode(f *widget.Frame, code string, room image.Rectangle) {
	modules := max(1, strings.Count(code, "\n"))
	size := max(1, layout.Short(room)/modules)
	paper := layout.Around(layout.Centre(room), modules*size, modules*size)
	f.Plate(paper, size, palette.White)
	y := 0
	for row := range strings.Lines(code) {
		for x := 0; x < len(row); x++ {
			dark := len(row[x:]) - len(strings.TrimLeft(row[x:], "#"))
			f.Plate(image.Rect(x*size, y*size, (x+dark)*size, (y+1)*size).Add(paper.Min), 0, palette.Ink)
			x += dark
		}
		y++
	}
}

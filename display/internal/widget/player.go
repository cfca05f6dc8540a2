package widget

import (
	"cmp"
	"image"
	"slices"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/seating"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Player is a person or a computer, at a seat or in a list.
type Player struct {
	Seat int
	Name string
	// Level is a computer's level, and empty for a person.
	Level string
	// Animal is a person's animal or a computer's face, and 0 for a guest.
	Animal art.ID
}

func newPlayer(seat int, kind viewdata.Player, name, picture string) Player {
	player := Player{Seat: seat, Name: name, Animal: art.Animal(picture)}
	if kind != viewdata.Human {
		player.Level = string(kind)
	}
	if player.Computer() {
		player.Animal = art.Character(seat, art.Watchful)
	}
	return player
}

// PlayerAt is whoever sits at a seat of a View. While a Frame is being drawn, Frame.Player gives the same.
func PlayerAt(v *viewdata.View, number int) Player {
	seat := &v.Seats[number-1]
	return newPlayer(number, seat.Player, seat.Name, seat.Picture)
}

// PlayerOf is whom a Score belongs to.
func PlayerOf(f *Frame, s viewdata.Score) Player {
	if s.Deleted {
		return Player{Name: f.Words.Say("standing.deleted"), Animal: art.Person}
	}
	return newPlayer(s.Seat, s.Player, s.Name, s.Picture)
}

// AtFarSide reports whether a person sits behind the screen's top edge. A flat screen draws their name and signs upside down.
func (p Player) AtFarSide() bool { return seating.Far(p.Seat) && !p.Computer() }

// Computer reports whether the player is a computer.
func (p Player) Computer() bool { return p.Level != "" }

// Figure is the player's own face, or a plain one for a guest.
func (p Player) Figure() art.ID { return cmp.Or(p.Animal, art.Person) }

// Feeling returns a computer player with the face for that mood, and a person as they are.
func (p Player) Feeling(mood art.Mood) Player {
	if p.Computer() {
		p.Animal = art.Character(p.Seat, mood)
	}
	return p
}

// DrawFace draws the player's Figure on a disc of the seat's colour.
func (p Player) DrawFace(f *Frame, box image.Rectangle) {
	color := palette.Seat(p.Seat)
	Icon(f, p.Figure(), Disc(f, box, color).Inset(layout.Short(box)/12), color.Ink())
}

// levels are those of the computer players, the slowest first.
var levels = []string{"child", "easy", "normal", "hard"}

// drawLevel draws a rising bar for each level. Those above the computer's own are faint.
func (p Player) drawLevel(f *Frame, box image.Rectangle, ink palette.Color) {
	box = layout.Square(box)
	own := slices.Index(levels, p.Level)
	for i := range levels {
		bar := layout.Cell(box, len(levels), 1, i)
		layout.CutRight(&bar, max(1, bar.Dx()/4))
		color := ink
		if i > own {
			color = ink.Fade(60)
		}
		f.Plate(layout.CutBottom(&bar, box.Dy()*(i+2)/(len(levels)+1)), bar.Dx()/3, color)
	}
}

// FullName is the name of a computer's character, a person's name, or the colour of a guest's seat.
// It can be put into any phrase, also if it reads from right to left.
func (p Player) FullName(f *Frame) string { return isolate(f, p.bareName(f)) }

func (p Player) bareName(f *Frame) string {
	switch {
	case p.Computer():
		return f.Words.Word("character", f.Words.Number(p.Seat))
	case p.Name != "":
		return p.Name
	}
	return f.Words.Word("seat", f.Words.Number(p.Seat))
}

// FittedName is the player's name, shortened if it would not be legible in box.
// A shortened name cannot be mistaken for the name of anybody else in the picture.
func (p Player) FittedName(f *Frame, box image.Rectangle, style paint.Style) string {
	name := p.bareName(f)
	size := max(style.MinSize(box), min(f.Px(9), style.Size, box.Dy()), min(font.SmallestName(name), box.Dy()))
	if paint.Fits(name, box, size, style.Wrap) {
		return isolate(f, name)
	}
	return isolate(f, shortener{f, name, box.Dx(), size}.shorten())
}

// DrawName writes the FittedName and returns the space that it takes.
func (p Player) DrawName(f *Frame, box image.Rectangle, style paint.Style) image.Rectangle {
	name := p.FittedName(f, box, style)
	style.Size = max(style.Size, font.SmallestName(name))
	return f.Text(name, box, style)
}

// DrawHeadline writes the name as a Headline.
func (p Player) DrawHeadline(f *Frame, box image.Rectangle, size int) {
	box, style := headlineStyle(box, size, palette.White)
	p.DrawName(f, box, style)
}

// Draw writes the player's animal or seat number and then the name, on a background of the colour on.
// It returns the x at which the name ends.
func (p Player) Draw(f *Frame, box image.Rectangle, size int, on palette.Color) int {
	badge := palette.Seat(p.Seat)
	if badge == on {
		badge = palette.Night
	}
	if p.Animal != 0 {
		Icon(f, p.Animal, layout.CutLeft(&box, min(box.Dy(), size*5/2)), on.Ink())
	} else {
		SeatNumber(f, p.Seat, layout.CutLeft(&box, min(box.Dy(), size*2)), badge)
	}
	layout.CutLeft(&box, size/2)
	if p.Computer() {
		p.drawLevel(f, layout.CutLeft(&box, min(box.Dy(), size)), on.Ink())
		layout.CutLeft(&box, size/3)
	}
	name := p.DrawName(f, box, paint.Style{Size: size, Color: on.Ink(), Align: paint.Left, Wrap: true})
	return max(box.Min.X, name.Max.X)
}

package widget

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/seating"
	"halligalli/display/palette"
	"halligalli/engine"
)

// Mat is a seat's area during play, with its card, its pile and its player.
type Mat struct {
	Player Player
	// Card is the visible card.
	Card engine.Card
	// Pile and Stack count the face-down and the face-up cards.
	Pile, Stack int
	// InFlight is how many of the Pile are still on their way to it. It is negative for cards that have yet to leave.
	InFlight  float64
	HeadStart time.Duration
	// PileIcon is drawn in place of the pile, unless it is 0.
	PileIcon art.ID
	// Without a Card, Introduce shows who the player is, and WinBack says that they can win cards back.
	Introduce, WinBack bool

	HasTurn, Out, Locked, Faulty bool
	// OnlyStack leaves out the player and the pile.
	OnlyStack bool
}

// Draw fills a place, except for its pile.
func (m *Mat) Draw(f *Frame, place seating.Place) {
	// With a larger radius, the border that marks the turn would cut the corners of the card's window.
	radius := f.Px(3) + 3*f.Px(2)
	color := palette.Seat(m.Player.Seat)
	badge := palette.Night
	if m.Out {
		badge = color
		color = palette.Slate
	}
	f.Plate(place.Mat, radius, color)
	if m.Card.Count > 0 {
		CardFace(f, place.Card, m.Card)
	} else {
		m.noCard(f, place, color)
	}
	stackEdges(f, place.Card, m.Stack)
	if m.HasTurn {
		f.Border(place.Mat.Inset(-f.Px(2)), radius+f.Px(2), f.Px(2)+f.Px(3), palette.White)
		badge = palette.White
	}
	if !m.OnlyStack {
		m.side(f, place, color, badge)
	}
}

func (m *Mat) noCard(f *Frame, place seating.Place, color palette.Color) {
	window := place.Card
	f.Plate(window, CardRadius(window), color.Darker())
	if !m.Introduce && !m.WinBack {
		Icon(f, art.Star, window.Inset(layout.Short(window)/3), color)
		return
	}
	start := f.Mark()
	box := window.Inset(f.Px(4))
	box = layout.LimitHeight(box, box.Dx()*6/5)
	caption := layout.CutBottom(&box, box.Dy()*2/5)
	style := paint.Style{Size: layout.Short(window) / 7, Color: color.Darker().Ink(), Wrap: true}
	if m.Introduce {
		m.Player.DrawName(f, caption, style)
	} else {
		f.Text(f.Words.Say("play.win-back"), caption, style)
	}
	Icon(f, m.Player.Figure(), box.Inset(box.Dy()/10), style.Color)
	facePlayer(f, place, start, window)
}

// facePlayer rotates what was added to box since a mark, if the player sits at the far side.
func facePlayer(f *Frame, place seating.Place, since paint.Mark, box image.Rectangle) {
	if place.UpsideDown {
		f.Rotate(since, box)
	}
}

// DrawPile adds the pile to a mat. It is separate from Draw so that flying cards can slide under it.
func (m *Mat) DrawPile(f *Frame, place seating.Place) {
	pile := place.Pile
	start := f.Mark()
	switch {
	case m.OnlyStack:
	case m.PileIcon != 0:
		f.Plate(pile, f.Px(6), palette.White)
		Icon(f, m.PileIcon, pile.Inset(f.Px(3)), palette.Ink)
	case m.Out:
		Icon(f, art.Cross, pile.Inset(layout.Short(pile)/6), palette.Mist)
	default:
		drawPile(f, pile, float64(m.Pile)-m.InFlight, palette.Seat(m.Player.Seat))
	}
	facePlayer(f, place, start, pile)
}

// side draws the seat's number, its marks and its name, each facing the player.
func (m *Mat) side(f *Frame, place seating.Place, color, badge palette.Color) {
	start := f.Mark()
	switch {
	case place.Side.Dx() <= place.Side.Dy():
		m.column(f, place.Marks, color.Ink(), badge)
	case place.Name.Empty():
		m.longRow(f, place.Marks, color.Ink(), badge)
	default:
		m.shortRow(f, place.Marks, color.Ink(), badge)
	}
	facePlayer(f, place, start, place.Marks)

	if place.Name.Empty() || m.Introduce && m.Card.Count == 0 {
		return
	}
	start = f.Mark()
	// The outline keeps accents and descenders legible where they reach the card or the mat's border.
	m.Player.DrawName(f, place.Name, paint.Style{Size: f.Px(12), Color: color.Ink(), Outline: f.Px(1), OutlineColor: color})
	facePlayer(f, place, start, place.Name)
}

// stackEdges draws the edges of the covered cards below the visible card.
func stackEdges(f *Frame, card image.Rectangle, cards int) {
	edge := card
	for i := range min(2, (cards+1)/3) {
		edge = layout.Pad(edge, CardRadius(card), 0)
		edge.Min.Y, edge.Max.Y = edge.Max.Y, edge.Max.Y+f.Px(2)
		f.Plate(edge, edge.Dy(), palette.Paper.Mix(palette.Slate, uint32(70+50*i)))
	}
}

func (m *Mat) longRow(f *Frame, box image.Rectangle, ink, badge palette.Color) {
	layout.CutLeft(&box, f.Px(2))
	m.sign(f, layout.CutLeft(&box, box.Dy()*4/5), badge)
	layout.CutLeft(&box, f.Px(6))
	if m.HeadStart > 0 || m.Faulty || m.Player.Computer() {
		m.marks(f, layout.CutBottom(&box, box.Dy()*2/5), ink, true)
	}
	m.Player.DrawName(f, box, paint.Style{Size: f.Px(14), Color: ink, Align: paint.Left, Wrap: true})
}

func (m *Mat) shortRow(f *Frame, box image.Rectangle, ink, badge palette.Color) {
	sign := min(box.Dy()*4/5, box.Dx()/2)
	if m.HeadStart > 0 {
		m.headStart(f, layout.CutBottom(&box, box.Dy()*2/5), ink)
	}
	m.sign(f, layout.CutLeft(&box, min(sign, box.Dy())), badge)
	m.marks(f, layout.Pad(box, f.Px(2), 0), ink, false)
}

func (m *Mat) column(f *Frame, box image.Rectangle, ink, badge palette.Color) {
	m.sign(f, layout.CutTop(&box, min(box.Dx()*5/6, box.Dy()*11/20)), badge)
	box = layout.CutTop(&box, box.Dx())
	switch {
	case m.HeadStart <= 0:
	case m.Faulty || m.Player.Computer():
		m.headStart(f, layout.CutBottom(&box, box.Dy()*2/5), ink)
	default:
		m.headStart(f, box, ink)
	}
	m.marks(f, layout.Pad(box, 0, 1), ink, false)
}

// sign draws the player's face or the seat's number. While the bell is locked, it is drawn on a padlock.
func (m *Mat) sign(f *Frame, box image.Rectangle, badge palette.Color) {
	if m.Locked {
		box = layout.Square(box)
		Icon(f, art.Padlock, box, 0)
		layout.CutTop(&box, box.Dy()*2/5)
	}
	switch {
	case m.Player.Animal != 0:
		Icon(f, m.Player.Animal, box, 0)
	case m.Locked:
		f.Text(f.Words.Number(m.Player.Seat), box, paint.Style{Size: box.Dy() * 3 / 5, Color: palette.Ink})
	default:
		SeatNumber(f, m.Player.Seat, box, badge)
	}
}

func (m *Mat) marks(f *Frame, box image.Rectangle, ink palette.Color, inRow bool) {
	align, size := paint.Centre, f.Px(14)
	if inRow {
		align, size = paint.Left, f.Px(11)
	}
	InRow(f, box, size, align, func(r *Row) {
		if m.Player.Computer() {
			m.Player.drawLevel(f, r.Square(14), ink)
		}
		if m.Faulty {
			r.Icon(art.Warning, 0)
		}
		if inRow && m.HeadStart > 0 {
			r.HeadStart(m.HeadStart, ink)
		}
	})
}

// headStart leaves the unit out, so that the digits can be larger.
func (m *Mat) headStart(f *Frame, box image.Rectangle, ink palette.Color) {
	InRow(f, box, f.Px(12), paint.Centre, func(r *Row) { r.headStart(m.HeadStart, "", ink) })
}

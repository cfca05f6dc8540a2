package widget

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/seating"
	"halligalli/engine"
	"halligalli/internal/palette"
)

// Mat is all that belongs to one seat during play.
type Mat struct {
	Player Player
	// Card is the visible card of a stack of Stack cards. Pile counts the draw pile.
	Card        engine.Card
	Pile, Stack int
	HeadStart   time.Duration

	HasTurn, Out, Locked, Faulty bool
}

// Draw fills a place.
func (m *Mat) Draw(f *Frame, place seating.Place) {
	// With a larger radius, the turn's ring would cut the corners of the card's window.
	color, badge, radius := palette.Seat(m.Player.Seat), palette.Night, f.Px(3)+3*f.Px(2)
	if m.Out {
		color, badge = palette.Slate, color
	}
	f.Plate(place.Mat, radius, color)
	if m.Card.Count > 0 {
		Face(f, place.Card, m.Card)
	} else {
		f.Plate(place.Card, CardRadius(place.Card), color.Darker())
		Icon(f, art.Star, place.Card.Inset(layout.Short(place.Card)/3), color)
	}
	stackEdges(f, place.Card, m.Stack)
	if m.HasTurn {
		f.Ring(place.Mat.Inset(-f.Px(2)), radius+f.Px(2), f.Px(2)+f.Px(3), palette.White)
		badge = palette.White
	}
	pile := place.Pile()
	if m.Out {
		Icon(f, art.Cross, pile.Inset(layout.Short(pile)/6), palette.Mist)
	} else {
		Pile(f, pile, m.Pile, color)
	}
	if plate := place.Side; plate.Dx() > plate.Dy() {
		layout.CutRight(&plate, pile.Dx())
		m.nameRow(f, plate, color.Ink(), badge)
	} else {
		layout.CutBottom(&plate, pile.Dy())
		m.nameColumn(f, plate, color.Ink(), badge)
	}
}

// stackEdges lets the covered cards peep out under the window.
func stackEdges(f *Frame, window image.Rectangle, cards int) {
	edge := window
	for i := range min(2, (cards+1)/3) {
		edge = layout.Pad(edge, CardRadius(window), 0)
		edge.Min.Y, edge.Max.Y = edge.Max.Y, edge.Max.Y+f.Px(2)
		f.Plate(edge, edge.Dy(), palette.Paper.Mix(palette.Slate, uint32(70+50*i)))
	}
}

func (m *Mat) nameRow(f *Frame, box image.Rectangle, ink, badge palette.Color) {
	sign := min(box.Dy()*4/5, box.Dx()/2)
	if box.Dx()-sign < f.Px(80) {
		// There is no room for a name.
		m.headStart(f, &box, ink)
		m.sign(f, layout.CutLeft(&box, min(sign, box.Dy())), badge)
		m.marks(f, layout.Pad(box, f.Px(2), 0), ink, false)
		return
	}
	layout.CutLeft(&box, f.Px(2))
	m.sign(f, layout.CutLeft(&box, sign), badge)
	layout.CutLeft(&box, f.Px(6))
	if m.HeadStart > 0 || m.Faulty || m.Player.Computer() {
		m.marks(f, layout.CutBottom(&box, box.Dy()*2/5), ink, true)
	}
	f.Text(m.Player.Called(f), box, paint.Style{Size: f.Px(14), Color: ink, Align: paint.Left, Wrap: true})
}

func (m *Mat) nameColumn(f *Frame, box image.Rectangle, ink, badge palette.Color) {
	m.sign(f, layout.CutTop(&box, min(box.Dx()*5/6, box.Dy()*11/20)), badge)
	box = layout.CutTop(&box, box.Dx())
	m.headStart(f, &box, ink)
	m.marks(f, layout.Pad(box, 0, 1), ink, false)
}

// sign is the seat's number, on a padlock while its bell is locked.
func (m *Mat) sign(f *Frame, box image.Rectangle, badge palette.Color) {
	if !m.Locked {
		Badge(f, m.Player.Seat, box, badge)
		return
	}
	box = layout.About(layout.Centre(box), layout.Short(box), layout.Short(box))
	Icon(f, art.Padlock, box, 0)
	layout.CutTop(&box, box.Dy()*2/5)
	f.Text(f.Words.Number(m.Player.Seat), box, paint.Style{Size: box.Dy() * 3 / 5, Color: palette.Ink})
}

func (m *Mat) marks(f *Frame, box image.Rectangle, ink palette.Color, inRow bool) {
	align, size := paint.Centre, f.Px(14)
	if inRow {
		align, size = paint.Left, f.Px(11)
	}
	InRow(f, box, size, align, func(r *Row) {
		if m.Player.Computer() {
			r.Icon(art.Robot, ink)
		}
		if m.Faulty {
			r.Icon(art.Warning, 0)
		}
		if inRow && m.HeadStart > 0 {
			r.HeadStart(m.HeadStart, ink)
		}
	})
}

// headStart takes the bottom of box, if there is a head start to show.
func (m *Mat) headStart(f *Frame, box *image.Rectangle, ink palette.Color) {
	if m.HeadStart > 0 {
		InRow(f, layout.CutBottom(box, box.Dy()*2/5), f.Px(10), paint.Centre, func(r *Row) { r.HeadStart(m.HeadStart, ink) })
	}
}

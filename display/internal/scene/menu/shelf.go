package menu

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/emblem"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

type shelfScene struct {
	games, buttons []viewdata.Box
	// current is the box under the cursor.
	current *viewdata.Box
}

const (
	familySwitch = "for-family"
	// A screen whose shorter side has fewer pixels than this has no room for a legible picture of every game.
	pixelsForAllBoxes = 300
	// With more columns or rows, the names of the games would not fit a panel.
	shelfColumns, shelfRows = 3, 3
)

func newShelfScene(page *viewdata.ShelfPage) shelfScene {
	games, all := 0, 0
	for ; all < len(page.Boxes) && page.Boxes[all].Key != ""; all++ {
		if page.Boxes[all].IsGame() {
			games = all + 1
		}
	}
	current := &page.Boxes[max(0, min(page.Cursor, all-1))]
	return shelfScene{games: page.Boxes[:games], buttons: page.Boxes[games:all], current: current}
}

// Shelf offers the games, above a row of buttons for everything else. As in a menu, whatever is under
// the cursor is gold. The chosen game has a tick, and a game that cannot be chosen has a padlock.
func Shelf(f *widget.Frame, v *viewdata.View) {
	s := newShelfScene(&v.Shelf)
	page := f.Table.Inset(f.Px(3))
	captionHeight := f.Px(28)
	if f.Narrow {
		captionHeight = f.Px(42)
	}
	caption := layout.Pad(layout.CutTop(&page, captionHeight), f.Px(3), 0)
	widget.Countdown(f, v.Countdown, layout.CutRight(&caption, f.Px(26)), palette.Panel)
	f.Text(aboutBox(f, s.current), layout.Pad(caption, f.Px(3), 0), paint.Style{Size: f.Px(13), Color: palette.White, Wrap: true})
	s.buttonRow(f, layout.CutBottom(&page, f.Px(40)))
	if layout.Short(f.Screen) >= pixelsForAllBoxes && len(s.games) <= shelfColumns*shelfRows {
		s.allBoxes(f, page)
	} else {
		s.emblemRow(f, layout.CutBottom(&page, min(f.Px(50), page.Dx()/max(1, len(s.games))+f.Px(10))))
		s.openBox(f, layout.Limit(page, f.Px(400), f.Px(210)).Inset(f.Px(3)))
	}
	s.hints(f)
}

// aboutBox explains a box. A game without a phrase of its own is explained by its goal.
func aboutBox(f *widget.Frame, b *viewdata.Box) string {
	if b.TooMany {
		return f.Words.Say("shelf.too-many")
	}
	if own := f.Words.Word("about", b.Key); own != b.Key {
		return own
	}
	return f.Words.Say(goal.Of(&b.Rules).Motto)
}

func (s shelfScene) hints(f *widget.Frame) {
	next := widget.Tap("bells.next")
	switch box := s.current; {
	case box.TooMany:
		widget.Hints(f, next)
	case box.IsGame():
		widget.Hints(f, next, widget.Hold("shelf.play-this"))
	case box.Key == familySwitch && box.Chosen:
		widget.Hints(f, next, widget.Hold("shelf.switch-off"))
	case box.Key == familySwitch:
		widget.Hints(f, next, widget.Hold("shelf.switch-on"))
	default:
		widget.Hints(f, next, widget.Hold("bells.choose"))
	}
}

func (s shelfScene) background(b *viewdata.Box) palette.Color {
	switch {
	case b == s.current:
		return palette.Gold
	case b.TooMany:
		return palette.Night
	}
	return palette.Panel
}

func (s shelfScene) allBoxes(f *widget.Frame, page image.Rectangle) {
	for i := range s.games {
		game := &s.games[i]
		drawGame(f, game, layout.Cell(page, shelfColumns, shelfRows, i).Inset(f.Px(2)), s.background(game))
	}
}

// emblemRow shows every game by its emblem alone. The game under the cursor is taller.
func (s shelfScene) emblemRow(f *widget.Frame, row image.Rectangle) {
	for i := range s.games {
		game := &s.games[i]
		box := layout.Pad(layout.Cell(row, len(s.games), 1, i), 1, f.Px(2))
		if game != s.current {
			layout.CutTop(&box, f.Px(8))
		}
		box = widget.Block(f, box, f.Px(6), s.background(game))
		drawEmblem(f, game, box.Inset(f.Px(2)))
	}
}

// openBox shows the box under the cursor as large as fits.
func (s shelfScene) openBox(f *widget.Frame, box image.Rectangle) {
	b := s.current
	box = widget.Block(f, box, f.Px(12), palette.Gold).Inset(f.Px(6))
	name := paint.Style{Size: f.Px(22), Color: palette.Ink, Wrap: true}
	if !b.IsGame() {
		f.Text(f.Words.Word("menu", b.Key), layout.CutBottom(&box, box.Dy()*2/5), name)
		drawIcon(f, b, layout.Limit(box, f.Px(170), f.Px(80)), palette.Ink)
		return
	}
	top := layout.CutTop(&box, f.Px(46))
	drawEmblem(f, b, layout.CutLeft(&top, top.Dy()))
	facts := layout.CutRight(&top, f.Px(96))
	drawAge(f, b, layout.Cell(facts, 1, 2, 0), f.Px(15), paint.Left, palette.Ink)
	drawLength(f, b, layout.Cell(facts, 1, 2, 1), f.Px(15), paint.Left, palette.Ink)
	name.Align = paint.Left
	f.Text(f.Words.Word("value", b.Key), layout.Pad(top, f.Px(8), 0), name)
	layout.CutTop(&box, f.Px(5))
	drawPicture(f, b, box)
}

// drawGame draws a game as one of many. In a wide box the emblem is beside the picture, and otherwise above it.
func drawGame(f *widget.Frame, b *viewdata.Box, box image.Rectangle, background palette.Color) {
	ink := background.Ink()
	box = widget.Block(f, box, f.Px(9), background).Inset(f.Px(3))
	bottom := layout.Pad(layout.CutBottom(&box, f.Px(16)), f.Px(1), 0)
	layout.CutBottom(&box, f.Px(2))
	var name image.Rectangle
	if box.Dx() > 2*box.Dy() {
		drawEmblem(f, b, layout.CutLeft(&box, min(box.Dy(), f.Px(34))))
		layout.CutLeft(&box, f.Px(3))
		name = layout.CutLeft(&bottom, bottom.Dx()-f.Px(78))
	} else {
		name = layout.CutTop(&box, f.Px(30))
		drawEmblem(f, b, layout.CutLeft(&name, name.Dy()))
		layout.CutLeft(&name, f.Px(3))
		layout.CutTop(&box, f.Px(3))
	}
	f.Text(f.Words.Word("value", b.Key), name, paint.Style{Size: f.Px(11), Color: ink, Align: paint.Left})
	drawPicture(f, b, box)
	drawAge(f, b, layout.CutLeft(&bottom, bottom.Dx()*2/5), f.Px(9), paint.Centre, ink)
	drawLength(f, b, bottom, f.Px(9), paint.Centre, ink)
}

// drawEmblem marks the emblem with a tick or a padlock, if one applies.
func drawEmblem(f *widget.Frame, b *viewdata.Box, box image.Rectangle) {
	box = layout.Square(box)
	side := box.Dx()
	emblem.Draw(f, box, &b.Rules)
	mark := layout.Around(image.Pt(box.Min.X+side/6, box.Min.Y+side/10), side*3/5, side*3/5)
	switch {
	case b.TooMany:
		widget.Icon(f, art.Padlock, mark, 0)
	case b.Chosen:
		widget.TickOrCross(f, true, mark)
	}
}

// drawPicture shows the moment to ring. A game that cannot be chosen shows how many can play it instead.
func drawPicture(f *widget.Frame, b *viewdata.Box, box image.Rectangle) {
	if b.TooMany {
		f.Plate(box, f.Px(6), palette.Slate)
		widget.InRow(f, box.Inset(f.Px(3)), box.Dy()/3, paint.Centre, func(r *widget.Row) {
			r.Text(f.Words.Say("shelf.only"), palette.White)
			for range b.Players {
				r.Icon(art.Person, palette.White)
			}
		})
		return
	}
	f.Plate(box, f.Px(6), palette.Paper)
	hasRoomForBell := box.Dx() >= f.Px(120)
	widget.InRow(f, box.Inset(f.Px(2)), box.Dy()/3, paint.Centre, func(r *widget.Row) {
		goal.Of(&b.Rules).Picture(r)
		if hasRoomForBell {
			r.ThenRing(true)
		}
	})
}

func drawAge(f *widget.Frame, b *viewdata.Box, box image.Rectangle, size int, align paint.Align, ink palette.Color) {
	widget.InRow(f, box, size, align, func(r *widget.Row) {
		r.Icon(art.Cake, ink)
		r.Text(f.Words.Join(f.Words.Number(b.Age), "+"), ink)
	})
}

func drawLength(f *widget.Frame, b *viewdata.Box, box image.Rectangle, size int, align paint.Align, ink palette.Color) {
	widget.InRow(f, box, size, align, func(r *widget.Row) {
		r.Icon(art.Hourglass, ink)
		r.Text(f.Words.Counted("shelf.minutes", b.Minutes), ink)
	})
}

// buttonRow draws what is not a game. A button with two pictures is half as wide again as the others.
func (s shelfScene) buttonRow(f *widget.Frame, row image.Rectangle) {
	shares := 0
	for i := range s.buttons {
		shares += shareOfRow(&s.buttons[i])
	}
	hasRoomForNames := !f.Narrow && layout.Short(f.Screen) >= pixelsForAllBoxes
	for i := range s.buttons {
		button := &s.buttons[i]
		cell := layout.CutLeft(&row, row.Dx()*shareOfRow(button)/shares)
		shares -= shareOfRow(button)
		background := s.background(button)
		box := widget.Block(f, cell.Inset(f.Px(2)), f.Px(9), background).Inset(f.Px(3))
		if hasRoomForNames {
			name := layout.CutBottom(&box, f.Px(10))
			f.Text(f.Words.Word("menu", button.Key), name, paint.Style{Size: f.Px(8), Color: background.Ink()})
		}
		tint := palette.Gold
		if button == s.current {
			tint = palette.Ink
		}
		drawIcon(f, button, box, tint)
	}
}

func shareOfRow(b *viewdata.Box) int {
	if b.Key == familySwitch || b.Key == "settings" {
		return 3
	}
	return 2
}

// drawIcon draws a button's icon, and beside it the position of a switch. The settings also have the globe, which
// shows the way to the languages.
func drawIcon(f *widget.Frame, b *viewdata.Box, box image.Rectangle, tint palette.Color) {
	switch b.Key {
	case familySwitch:
		box = layout.LimitWidth(box, box.Dy()*3)
		widget.Toggle(f, layout.CutRight(&box, box.Dx()*11/20), b.Chosen)
	case "settings":
		box = layout.LimitWidth(box, box.Dy()*9/4)
		widget.Icon(f, art.Globe, layout.CutRight(&box, box.Dx()/2), tint)
	}
	widget.Icon(f, iconOf(b.Key), box, tint)
}

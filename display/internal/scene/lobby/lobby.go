// Package lobby draws the scenes before a game: who joins, who is called to a heat, and the rule.
package lobby

import (
	"image"
	"slices"

	"halligalli/display/internal/art"
	"halligalli/display/internal/emblem"
	"halligalli/display/internal/font"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// lobbyScene has a tile for each seat.
type lobbyScene struct {
	*viewdata.View
	// forHeat is true before a tournament's heat. Free seats then invite nobody, and a player's tile lights up when Ready.
	forHeat bool
}

// Lobby shows who has joined, which seats are free, and which game is about to start.
func Lobby(f *widget.Frame, v *viewdata.View) { lobbyScene{View: v}.draw(f) }

// The goal fills the middle of the screen during the last lessonSeconds of the countdown.
const lessonSeconds = 3

func (s lobbyScene) draw(f *widget.Frame) {
	if f.Clock.During(s.Countdown) && f.Clock.SecondsLeft(s.Countdown) <= lessonSeconds {
		page := widget.Page(f)
		gameHeight := page.Dy() * 9 / 20
		if f.Narrow {
			gameHeight = page.Dy() * 2 / 5
		}
		s.tiles(f, page, gameHeight)
		widget.Alert{Text: f.Words.Say(goal.Of(&s.Rules).Motto), Color: palette.Gold, Countdown: s.Countdown}.Draw(f, widget.EmptyBar(f).Inset(f.Px(3)))
		return
	}
	page, corner := widget.Heading(f, art.Bell, "lobby.who-plays", f.Px(36))
	widget.Countdown(f, s.Countdown, corner, palette.Gold)
	gameHeight := f.Px(48)
	if f.Narrow {
		gameHeight = max(gameHeight, page.Dy()/4)
	}
	s.tiles(f, page, gameHeight)
	if f.Clock.During(s.Notice.Shown) {
		widget.Notice(f, s.Notice, widget.EmptyBar(f).Inset(f.Px(3)))
		return
	}

	hints := append(make([]widget.Hint, 0, 3), widget.Tap("bells.join-or-leave"), widget.Twice("bells.ready"))
	if s.Rematch {
		hints = append(hints[:0], widget.Tap("bells.join-or-ready"))
	}
	if s.Picking {
		hints[0] = widget.Tap("bells.join-or-pick")
	}
	switch {
	case s.Kiosk:
	case s.Rematch:
		hints = append(hints, widget.Hold("lobby.games-or-players").LeadingTo(art.Globe))
	default:
		hints = append(hints, widget.Hold("lobby.games").LeadingTo(art.Globe))
	}
	widget.Hints(f, hints...)
}

// tiles draws the far and the near row of seats. Between them it draws the game, unless gameHeight is 0.
// If the far row has no seat, the near row and the game share its room.
func (s lobbyScene) tiles(f *widget.Frame, page image.Rectangle, gameHeight int) {
	far, near := [3]int(seating.ByRow[:3]), [3]int(seating.ByRow[3:])
	rowHeight := (page.Dy() - gameHeight) / 2
	if slices.ContainsFunc(far[:], s.exists) {
		s.row(f, layout.CutTop(&page, rowHeight), far)
	} else {
		rowHeight = rowHeight * 3 / 2
		if gameHeight == 0 {
			page = layout.Pad(page, 0, (page.Dy()-rowHeight)/2)
		}
	}
	s.row(f, layout.CutBottom(&page, rowHeight), near)
	if gameHeight > 0 {
		s.game(f, page.Inset(f.Px(3)))
	}
}

// game shows the name of the coming game and the moment to ring: one above the other if there is room.
func (s lobbyScene) game(f *widget.Frame, box image.Rectangle) {
	var name image.Rectangle
	if box.Dy()*5 > box.Dx() {
		box = layout.LimitHeight(box, f.Px(44)+box.Dx()/3)
		name = layout.CutTop(&box, min(f.Px(44), box.Dy()*2/5))
		layout.CutTop(&box, f.Px(4))
	} else {
		name = layout.LimitHeight(layout.CutLeft(&box, box.Dx()/2), f.Px(42))
		layout.CutLeft(&box, f.Px(4))
	}
	emblem.DrawWithName(f, name, &s.Rules)
	goal.Of(&s.Rules).Draw(f, box)
}

func (s lobbyScene) exists(seat int) bool {
	return s.Seats[seat-1].Open || s.Seats[seat-1].Player != viewdata.Nobody
}

// row centres the tiles of those seats that exist.
func (s lobbyScene) row(f *widget.Frame, row image.Rectangle, all [3]int) {
	seats := slices.DeleteFunc(all[:], func(seat int) bool { return !s.exists(seat) })
	row = layout.Around(layout.Centre(row), row.Dx()*len(seats)/len(all), row.Dy())
	for i, seat := range seats {
		box := layout.Cell(row, len(seats), 1, i).Inset(f.Px(3))
		start := f.Mark()
		s.tile(f, seat, box)
		if f.Flat && f.Player(seat).AtFarSide() {
			f.Rotate(start, box)
		}
	}
}

// tile shows who sits at a seat, or invites somebody to. It is filled with the seat's colour once it is taken.
func (s lobbyScene) tile(f *widget.Frame, number int, box image.Rectangle) {
	seat := &s.Seats[number-1]
	player := f.Player(number)
	color := palette.Seat(number)
	radius := f.Px(14)
	background, badge := palette.Night, color
	switch {
	case seat.Player == viewdata.Nobody && s.forHeat:
		f.Plate(box, radius, palette.Beam)
		widget.SeatNumber(f, number, layout.Around(layout.Centre(box), f.Px(28), f.Px(28)), palette.Slate)
		return
	case seat.Player != viewdata.Nobody && (seat.Ready || !s.forHeat):
		background, badge = color, palette.Night
		box = widget.Block(f, box, radius, color)
	default:
		f.Plate(box, radius, palette.Night)
		f.Border(box, radius, f.Px(3), color)
	}
	ink := background.Ink()

	box = box.Inset(f.Px(5))
	corners := box
	corners = layout.CutTop(&corners, f.Px(28))
	if box.Dy() > box.Dx() {
		layout.CutTop(&box, corners.Dy())
	}
	captionHeight := box.Dy() * 2 / 5
	if player.Animal != 0 {
		captionHeight = min(captionHeight, max(box.Dy()*3/10, f.Px(20)))
	}
	captionBox := layout.CutBottom(&box, captionHeight)
	style := paint.Style{Size: f.Px(16), Color: ink, Wrap: true}
	figure, caption := tileContent(f, seat, player, captionBox, style)

	if seat.Player != viewdata.Nobody && seat.HeadStart > 0 && box.Dy() >= f.Px(44) {
		widget.InRow(f, layout.CutBottom(&box, f.Px(16)), f.Px(11), paint.Centre, func(r *widget.Row) {
			r.HeadStart(seat.HeadStart, ink)
		})
	}
	f.Art(figure, layout.Centre(box), min(layout.Short(box)-f.Px(2), box.Dx()*3/5, f.Px(64)), ink)
	widget.SeatNumber(f, number, layout.CutLeft(&corners, corners.Dy()), badge)
	mark := layout.CutRight(&corners, corners.Dy())
	if seat.Ready {
		widget.TickOrCross(f, true, mark)
	} else if background == palette.Night && player.Animal != 0 {
		widget.Icon(f, art.Bell, mark.Inset(f.Px(2)), 0)
	}
	f.Text(caption, captionBox, style)
}

// tileContent chooses a tile's picture, and a caption that fits into box.
func tileContent(f *widget.Frame, seat *viewdata.Seat, player widget.Player, box image.Rectangle, style paint.Style) (art.ID, string) {
	switch {
	case seat.Fault != "":
		return art.Warning, f.Words.Word("fault", string(seat.Fault))
	case player.Computer():
		return player.Figure(), computerCaption(f, player, box, style)
	case seat.Player != viewdata.Nobody:
		return player.Figure(), player.FittedName(f, box, style)
	case player.Animal != 0:
		// The seat is free, and suggests the person who sat here last.
		layout.CutRight(&box, f.Px(12))
		style.Wrap = false
		return player.Animal, f.Words.Join(player.FittedName(f, box, style), "?")
	}
	return art.Bell, f.Words.Say("lobby.join")
}

// computerCaption is the character's name with its level, or only the level if both would be too small.
func computerCaption(f *widget.Frame, player widget.Player, box image.Rectangle, style paint.Style) string {
	level := f.Words.Word("value", player.Level)
	both := f.Words.Fill(f.Words.Say("lobby.computer"), "{name}", player.FullName(f), "{level}", level)
	if !paint.Fits(both, box, max(style.MinSize(box), font.SmallestText(both)), style.Wrap) {
		return level
	}
	return both
}

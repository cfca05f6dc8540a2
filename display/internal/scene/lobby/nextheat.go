package lobby

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// NextHeat calls the players of a tournament's next heat to their bells.
func NextHeat(f *widget.Frame, v *viewdata.View) {
	lobby := lobbyScene{View: v, forHeat: true}
	switch {
	case f.Clock.During(v.Countdown):
		lobby.draw(f)
		return
	case f.Clock.During(v.Heat.Intro):
		drawFinalists(f, v)
	default:
		lobby.call(f)
	}
	if v.Notice.Why != "" && f.Clock.During(v.Notice.Shown) {
		widget.Notice(f, v.Notice, widget.EmptyBar(f).Inset(f.Px(3)))
	} else {
		widget.Hints(f, widget.Tap("tournament.here"), widget.Hold("bells.menu"))
	}
}

// call names the heat above the tiles of its players.
func (s lobbyScene) call(f *widget.Frame) {
	var page, corner image.Rectangle
	switch s.Heat.Stage {
	case viewdata.Final:
		page, _ = widget.Heading(f, art.Trophy, "tournament.final", 0)
	case viewdata.PlayOff:
		page, _ = widget.Heading(f, art.Trophy, "tournament.play-off", 0)
	default:
		page, corner = widget.Heading(f, art.Flag, "tournament.heat", f.Px(100))
		widget.Pill(f, corner.Inset(f.Px(2)), f.Px(16), palette.Night, func(r *widget.Row) {
			r.Text(f.Words.Number(s.Heat.Number), palette.Gold)
			r.Text(f.Words.Join("/ ", f.Words.Number(s.Heat.Of)), palette.Mist)
		})
	}
	if after := viewdata.Listed(s.Heat.After[:]); len(after) > 0 {
		drawFollowingHeat(f, layout.CutBottom(&page, f.Px(42)), after)
	}
	s.tiles(f, page, 0)
}

// drawFollowingHeat lists the players of the heat after this one, so that they can get ready.
func drawFollowingHeat(f *widget.Frame, box image.Rectangle, people []viewdata.Score) {
	layout.CutTop(&box, f.Px(2))
	box = layout.Pad(box, f.Px(3), 0)
	f.Plate(box, f.Px(10), palette.Panel)
	box = layout.Pad(box, f.Px(4), f.Px(2))
	f.Text(f.Words.Say("tournament.then"), layout.CutLeft(&box, f.Px(44)), paint.Style{Size: f.Px(11), Color: palette.Gold})
	for i, person := range people {
		cell := layout.Pad(layout.Cell(box, len(people), 1, i), 1, 0)
		player := widget.PlayerOf(f, person)
		name := layout.CutBottom(&cell, max(f.Px(13), paint.Smallest*3/2))
		widget.Icon(f, player.Figure(), cell, 0)
		player.DrawName(f, name, paint.Style{Size: f.Px(9), Color: palette.White})
	}
}

// drawFinalists introduces the players of a final one by one, with the points that brought them there.
func drawFinalists(f *widget.Frame, v *viewdata.View) {
	page := layout.Limit(f.Table.Inset(f.Px(6)), f.Px(520), f.Px(340))
	top := layout.CutTop(&page, page.Dy()*3/10)
	f.Plate(f.Table, 0, palette.Wine)
	f.Rays(f.Table, layout.Centre(top), palette.Wine.Mix(palette.Gold, 36))
	top = layout.LimitWidth(top, f.Px(380))
	side := min(top.Dy(), top.Dx()/5)
	widget.Icon(f, art.Trophy, layout.CutLeft(&top, side), 0)
	widget.Icon(f, art.Trophy, layout.CutRight(&top, side), 0)
	widget.Headline(f, f.Words.Say("tournament.final"), top, f.Px(36), palette.Gold)

	finalists := v.TakenSeats()
	count := len(finalists)
	columns, rows := count, 1
	if f.Narrow && count > 3 {
		columns, rows = (count+1)/2, 2
	}
	page = layout.Limit(page, columns*f.Px(150), rows*f.Px(160))
	for i, seat := range finalists {
		entered := f.Entrance(time.Duration(i+1)*300*time.Millisecond, 400*time.Millisecond)
		if entered == 0 {
			continue
		}
		tile := layout.Cell(page, columns, rows, i).Inset(f.Px(3))
		if i >= columns && count%2 == 1 {
			tile = tile.Add(image.Pt(page.Dx()/columns/2, 0))
		}
		tile = tile.Add(image.Pt(0, widget.Scale(f.Px(22), 1-widget.Spring(entered))))
		drawFinalist(f, f.Player(seat), v.Heat.Points[seat-1], tile)
	}
}

func drawFinalist(f *widget.Frame, player widget.Player, points int, box image.Rectangle) {
	color := palette.Seat(player.Seat)
	box = widget.Block(f, box, f.Px(12), color).Inset(f.Px(4))
	line := min(f.Px(26), box.Dy()/4)
	widget.Pill(f, layout.CutBottom(&box, line), f.Px(14), palette.Night, func(r *widget.Row) {
		r.Text(f.Words.Number(points), palette.White)
		r.Icon(art.Star, palette.Gold)
	})
	player.DrawName(f, layout.CutBottom(&box, line), paint.Style{Size: f.Px(15), Color: color.Ink()})
	widget.Icon(f, player.Figure(), box, color.Ink())
}

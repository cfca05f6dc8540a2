package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/ceremony"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// nextHeatScene calls the players of a tournament's next heat to their bells.
type nextHeatScene struct {
	seats     *seats
	heat      *viewdata.Heat
	countdown viewdata.Span
	notice    viewdata.Notice
	rules     *engine.Rules
}

func (s nextHeatScene) draw(f *widget.Frame) {
	lobby := lobbyScene{seats: s.seats, countdown: s.countdown, rules: s.rules, forHeat: true}
	if f.Clock.During(s.countdown) {
		lobby.draw(f)
		return
	}
	if f.Clock.During(s.heat.Intro) {
		s.introduce(f)
	} else {
		s.call(f, lobby)
	}
	if s.notice.Why == "" || !f.Clock.During(s.notice.Shown) {
		widget.Hints(f, widget.Tap("tournament.here"), widget.Hold("bells.menu"))
		return
	}
	f.Plate(f.Bar, 0, palette.Night)
	drawNotice(f, s.notice, f.Bar.Inset(f.Px(3)))
}

func (s nextHeatScene) introduce(f *widget.Frame) {
	finalists := make([]ceremony.Entrant, 0, engine.MaxSeats)
	for i, points := range s.heat.Points {
		if s.seats[i].Player != viewdata.Nobody {
			finalists = append(finalists, ceremony.Entrant{Player: s.seats.player(i + 1), Points: points})
		}
	}
	ceremony.Finalists(f, f.Words.Say("tournament.final"), finalists)
}

func (s nextHeatScene) call(f *widget.Frame, lobby lobbyScene) {
	var page, corner image.Rectangle
	switch s.heat.Stage {
	case viewdata.Final:
		page, _ = widget.Heading(f, art.Trophy, "tournament.final", 0)
	case viewdata.PlayOff:
		page, _ = widget.Heading(f, art.Trophy, "tournament.play-off", 0)
	default:
		page, corner = widget.Heading(f, art.Flag, "tournament.heat", f.Px(100))
		widget.Pill(f, corner.Inset(f.Px(2)), f.Px(16), palette.Night, func(r *widget.Row) {
			r.Text(f.Words.Number(s.heat.Number), palette.Gold)
			r.Text(f.Words.Join("/ ", f.Words.Number(s.heat.Of)), palette.Mist)
		})
	}
	if after := listed(s.heat.After[:]); len(after) > 0 {
		drawFollowingHeat(f, layout.CutBottom(&page, f.Px(42)), after)
	}
	lobby.tiles(f, page, 0)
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
		player := scorePlayer(f, person)
		name := layout.CutBottom(&cell, max(f.Px(13), paint.Smallest*3/2))
		widget.Icon(f, player.Figure(), cell, 0)
		player.DrawName(f, name, paint.Style{Size: f.Px(9), Color: palette.White})
	}
}

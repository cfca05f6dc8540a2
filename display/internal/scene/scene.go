// Package scene lays out a View as a list of things to paint. The packages below it have the scenes themselves.
package scene

import (
	"image"
	"time"

	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/scene/lobby"
	"halligalli/display/internal/scene/menu"
	"halligalli/display/internal/scene/play"
	"halligalli/display/internal/scene/poster"
	"halligalli/display/internal/scene/quiz"
	"halligalli/display/internal/scene/result"
	"halligalli/display/internal/scene/service"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// scenes has the function that draws each scene.
var scenes = [...]func(*widget.Frame, *viewdata.View){
	viewdata.Title:        poster.Title,
	viewdata.Welcome:      poster.Welcome,
	viewdata.QuietHours:   poster.QuietHours,
	viewdata.Lobby:        lobby.Lobby,
	viewdata.NextHeat:     lobby.NextHeat,
	viewdata.RulePage:     lobby.RulePage,
	viewdata.Play:         play.Play,
	viewdata.Paused:       play.Paused,
	viewdata.LastRace:     play.LastRace,
	viewdata.Quiz:         quiz.Quiz,
	viewdata.Result:       result.Result,
	viewdata.SprintResult: result.Sprint,
	viewdata.Standings:    result.Standings,
	viewdata.Champion:     result.Champion,
	viewdata.Records:      result.Records,
	viewdata.NewRecord:    result.NewRecord,
	viewdata.Shelf:        menu.Shelf,
	viewdata.Options:      menu.Options,
	viewdata.Confirm:      menu.Confirm,
	viewdata.Service:      service.Service,
	viewdata.Inviting:     service.Invitation,
	viewdata.Connecting:   service.Connecting,
}

// Compose lays out a View as it looks at one moment.
func Compose(f *widget.Frame, v *viewdata.View, now time.Duration) {
	f.Start(v, now)
	if v.NotSaving == "" || v.Scene == viewdata.Play {
		// Play has a small sign of its own, because its cards must keep their size and place.
		scenes[v.Scene](f, v)
	} else {
		whole := f.Table
		banner := layout.CutTop(&f.Table, f.Px(20))
		scenes[v.Scene](f, v)
		f.Table = whole
		drawNotSaving(f, v.NotSaving, banner)
	}
	f.Extend(f.Screen, f.Whole()) // backgrounds fill the Margin too
	widget.HoldLine(f, v.Hold)
	f.Shift(paint.Mark{}, f.Margin)
}

// drawNotSaving says that nothing is being saved, and why.
func drawNotSaving(f *widget.Frame, cause viewdata.SaveFailure, box image.Rectangle) {
	f.Plate(box, 0, palette.Gold)
	widget.InRow(f, layout.Pad(box, f.Px(3), 1), f.Px(11), paint.Centre, func(r *widget.Row) {
		widget.NotSaving(f, r.Square(18))
		r.Text(f.Words.Word("not-saving", string(cause)), palette.Ink)
	})
}

package widget

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Alert is a message on a plate.
type Alert struct {
	// Seat is whom the message is for, or 0 for everybody. Icon is 0 for no icon.
	Seat  int
	Icon  art.ID
	Text  string
	Color palette.Color
	// Countdown is shown while it runs.
	Countdown viewdata.Span
}

// Draw fills box.
func (a Alert) Draw(f *Frame, box image.Rectangle) {
	f.Plate(box, f.Px(8), a.Color)
	box = box.Inset(f.Px(2))
	end := min(f.Px(30), box.Dx()/6)
	if a.Seat != 0 {
		Badge(f, a.Seat, Disc(f, layout.CutLeft(&box, end), palette.White).Inset(f.Px(1)), palette.Seat(a.Seat))
	}
	if a.Icon != 0 {
		Icon(f, a.Icon, layout.CutLeft(&box, end).Inset(f.Px(1)), a.Color.Ink())
	}
	if a.Countdown != (viewdata.Span{}) {
		Countdown(f, a.Countdown, layout.CutRight(&box, end), palette.Night)
	}
	f.Text(a.Text, layout.Pad(box, f.Px(3), 0), paint.Style{Size: f.Px(15), Color: a.Color.Ink(), Wrap: true})
}

// NoticeIcons has the drawing for each Reason.
var NoticeIcons = map[viewdata.Reason]art.ID{
	viewdata.BellLocked: art.Padlock, viewdata.SittingOut: art.Hourglass, viewdata.PlayerOut: art.Cross, viewdata.NoCardYet: art.Hourglass,
	viewdata.JustCovered: art.Watch, viewdata.AlreadyPaid: art.Hourglass, viewdata.SeenInPause: art.Pause, viewdata.PresenceAnswered: art.Check,
	viewdata.ScreenWasSlow: art.Warning, viewdata.RingAgainToJoin: art.Twice, viewdata.SeatBooked: art.Check, viewdata.GameClosed: art.Padlock,
	viewdata.NotYourTurn: art.Hourglass, viewdata.FlipsSoon: art.Hourglass, viewdata.NotInHeat: art.Hourglass, viewdata.NobodyRang: art.Turn,
	viewdata.HeadStartFixed: art.Bolt,
}

// Notice fills box with the reason why a press had no effect.
func Notice(f *Frame, n viewdata.Notice, box image.Rectangle) {
	Alert{Seat: n.Seat, Icon: NoticeIcons[n.Why], Text: f.Words.Word("notice", string(n.Why)), Color: palette.White}.Draw(f, box)
}

package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// noticeIcons has the drawing for each Reason.
var noticeIcons = map[viewdata.Reason]art.ID{
	viewdata.BellLocked: art.Padlock, viewdata.SittingOut: art.Hourglass, viewdata.PlayerOut: art.Cross, viewdata.NoCardYet: art.Hourglass,
	viewdata.JustCovered: art.Watch, viewdata.AlreadyPaid: art.Hourglass, viewdata.SeenInPause: art.Pause, viewdata.PresenceAnswered: art.Check,
	viewdata.ScreenWasSlow: art.Warning, viewdata.RingAgainToJoin: art.Twice, viewdata.SeatBooked: art.Check, viewdata.GameClosed: art.Padlock,
	viewdata.NotYourTurn: art.Hourglass, viewdata.FlipsSoon: art.Hourglass, viewdata.NotInHeat: art.Hourglass, viewdata.NobodyRang: art.Turn,
}

// runningNotice returns the Notice while it is shown, and otherwise the zero Notice.
func runningNotice(f *widget.Frame, n viewdata.Notice) viewdata.Notice {
	if isSeat(n.Seat) && f.Clock.During(n.Shown) {
		return n
	}
	return viewdata.Notice{}
}

func drawNotice(f *widget.Frame, n viewdata.Notice, box image.Rectangle) {
	widget.Alert{Seat: n.Seat, Icon: noticeIcons[n.Why], Text: f.Words.Word("notice", string(n.Why)), Color: palette.White}.Draw(f, box)
}

// notSavingSignWidth is the room that a game gives to the sign that saving fails.
const notSavingSignWidth = 28

// drawNotSaving says that nothing is being saved, and why.
func drawNotSaving(f *widget.Frame, cause viewdata.SaveFailure, box image.Rectangle) {
	f.Plate(box, 0, palette.Gold)
	widget.InRow(f, layout.Pad(box, f.Px(3), 1), f.Px(11), paint.Centre, func(r *widget.Row) {
		widget.NotSaving(f, r.Square(18))
		r.Text(f.Words.Word("not-saving", string(cause)), palette.Ink)
	})
}

// stillThere asks whether anybody is playing, while its span runs.
type stillThere struct {
	span viewdata.Span
	// seatedOnly is true if only a seated player's bell counts as an answer.
	seatedOnly bool
}

func (s stillThere) draw(f *widget.Frame, box image.Rectangle) {
	question := "play.still-there"
	if s.seatedOnly {
		question = "play.still-there-seated"
	}
	widget.Alert{Icon: art.Bell, Text: f.Words.Say(question), Color: palette.Gold, Countdown: s.span}.Draw(f, box)
}

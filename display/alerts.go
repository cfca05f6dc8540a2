package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
)

// noticeIcons has the drawing for each Reason.
var noticeIcons = map[Reason]art.ID{
	BellLocked: art.Padlock, SittingOut: art.Hourglass, PlayerOut: art.Cross, NoCardYet: art.Hourglass,
	JustCovered: art.Watch, AlreadyPaid: art.Hourglass, SeenInPause: art.Pause, PresenceAnswered: art.Check,
	ScreenWasSlow: art.Warning, RingAgainToJoin: art.Twice, SeatBooked: art.Check, GameClosed: art.Padlock,
	NotYourTurn: art.Hourglass, FlipsSoon: art.Hourglass, NotInHeat: art.Hourglass, NobodyRang: art.Turn,
}

// running returns the Notice while it is shown, and otherwise the zero Notice.
func (n Notice) running(f *widget.Frame) Notice {
	if isSeat(n.Seat) && f.Clock.During(n.Shown) {
		return n
	}
	return Notice{}
}

func (n Notice) draw(f *widget.Frame, box image.Rectangle) {
	widget.Alert{Seat: n.Seat, Icon: noticeIcons[n.Why], Text: f.Words.Word("notice", string(n.Why)), Color: palette.White}.Draw(f, box)
}

// notSavingSignWidth is the room that a game gives to the sign that saving fails.
const notSavingSignWidth = 28

// drawBanner says that nothing is being saved, and why.
func (cause SaveFailure) drawBanner(f *widget.Frame, box image.Rectangle) {
	f.Plate(box, 0, palette.Gold)
	widget.InRow(f, layout.Pad(box, f.Px(3), 1), f.Px(11), paint.Centre, func(r *widget.Row) {
		widget.NotSaving(f, r.Square(18))
		r.Text(f.Words.Word("not-saving", string(cause)), palette.Ink)
	})
}

// stillThere asks whether anybody is playing, while its span runs.
type stillThere struct {
	span Span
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

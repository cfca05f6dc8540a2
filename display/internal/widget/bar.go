package widget

import (
	"image"
	"math"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Hint is what one gesture does.
type Hint struct {
	icon, sign      art.ID
	gesture, effect string
}

// Tap is the Hint for a short press. Its effect is a phrase's id, as for the other gestures.
func Tap(effect string) Hint { return Hint{icon: art.Tap, gesture: "bells.tap", effect: effect} }

// Hold is the Hint for a long press.
func Hold(effect string) Hint { return Hint{icon: art.Hold, gesture: "bells.hold", effect: effect} }

// Twice is the Hint for two taps in quick succession.
func Twice(effect string) Hint { return Hint{icon: art.Twice, gesture: "bells.twice", effect: effect} }

// Wait is the Hint for no press.
func Wait(effect string) Hint { return Hint{icon: art.Watch, gesture: "bells.wait", effect: effect} }

// LeadingTo adds the icon of something that the gesture leads to in later steps, such as the languages.
func (h Hint) LeadingTo(sign art.ID) Hint {
	h.sign = sign
	return h
}

// EmptyBar draws the bar's background, and returns the bar.
func EmptyBar(f *Frame) image.Rectangle {
	f.Plate(f.Bar, 0, palette.Night)
	return f.Bar
}

// Hints fills the bar with what the bells do. Each gesture has its icon, for those who cannot read the words.
func Hints(f *Frame, hints ...Hint) {
	bar := EmptyBar(f)
	for i, h := range hints {
		box := layout.Pad(layout.Cell(bar, len(hints), 1, i), f.Px(4), f.Px(4))
		start := f.Mark()
		isWide := box.Dx() >= f.Px(110) && (!f.Narrow || len(hints) < 3)
		if isWide {
			Icon(f, h.icon, layout.CutLeft(&box, min(f.Px(30), box.Dx()/5)), palette.Gold)
			layout.CutLeft(&box, f.Px(4))
		}
		box = layout.LimitHeight(box, max(f.Px(38), 2*minHintLine))
		top := layout.CutTop(&box, max(box.Dy()*2/5, minHintLine))
		if !isWide {
			Icon(f, h.icon, layout.CutLeft(&top, top.Dy()), palette.Gold)
			layout.CutLeft(&top, f.Px(3))
		}
		small := paint.Style{Size: max(paint.Smallest, f.Px(9)), Color: palette.Gold, Align: paint.Left}
		end := f.Text(f.Words.Say(h.gesture), top, small).Max.X
		if sign := image.Rect(end+f.Px(4), top.Min.Y, end+f.Px(4)+top.Dy(), top.Max.Y); h.sign != 0 {
			Icon(f, h.sign, sign, palette.Mist)
			end = sign.Max.X
		}
		effect := f.Text(f.Words.Say(h.effect), box, paint.Style{Size: f.Px(12), Color: palette.White, Align: paint.Left})
		f.Shift(start, image.Pt((box.Max.X-max(end, effect.Max.X))/2, 0))
	}
}

// minHintLine is the height in pixels that a line of Han characters needs.
const minHintLine = 11

// RingToPlay fills the bar with the invitation to start a game.
func RingToPlay(f *Frame) {
	InRow(f, EmptyBar(f).Inset(f.Px(4)), f.Px(16), paint.Centre, func(r *Row) {
		r.Picture(art.Bell)
		r.x += f.Px(4)
		r.Text(f.Words.Say("bells.ring-to-play"), palette.Gold)
	})
}

// HoldLine grows along the screen's bottom edge while a bell is held. On a calm table it grows once a second, and
// is full during the last second.
func HoldLine(f *Frame, hold viewdata.Span) {
	if !f.Clock.During(hold) {
		return
	}
	line := f.Screen
	line = layout.CutBottom(&line, f.Px(4))
	if f.Calm {
		gauge(f, line, 1-float64(f.Clock.SecondsLeft(hold)-1)/wholeSeconds(hold), palette.Gold)
	} else {
		gauge(f, line, f.Clock.Progress(hold), palette.Gold)
	}
}

// Timer is a gauge that empties while a span runs. On a calm table it changes only once a second.
func Timer(f *Frame, box image.Rectangle, span viewdata.Span, c palette.Color) {
	if f.Calm {
		gauge(f, box, float64(f.Clock.SecondsLeft(span))/wholeSeconds(span), c)
	} else {
		gauge(f, box, 1-f.Clock.Progress(span), c)
	}
}

func wholeSeconds(span viewdata.Span) float64 {
	return max(1, math.Ceil((span.To - span.From).Seconds()))
}

// TimeLeft counts a game's minutes and seconds down, over a gauge that empties.
func TimeLeft(f *Frame, box image.Rectangle, limit viewdata.Span) {
	left := f.Clock.SecondsLeft(limit)
	background := palette.Panel
	if left <= 30 {
		background = palette.Gold
	}
	f.Plate(box, f.Px(7), background)
	box = layout.Pad(box, f.Px(4), f.Px(3))
	gauge(f, layout.CutBottom(&box, f.Px(5)), float64(left)/(limit.To-limit.From).Seconds(), palette.White)
	f.Text(f.Words.Clock(left), box, paint.Style{Size: f.Px(17), Color: background.Ink()})
}

// gauge is a track that is filled to a share, from 0 to 1.
func gauge(f *Frame, box image.Rectangle, share float64, c palette.Color) {
	f.Plate(box, 0, palette.Slate)
	f.Plate(layout.CutLeft(&box, int(float64(box.Dx())*max(0, min(1, share)))), 0, c)
}

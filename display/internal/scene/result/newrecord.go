package result

import (
	"cmp"
	"image"
	"slices"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// nicknameIcons let those who cannot read find their nickname again.
var nicknameIcons = map[string]art.ID{
	"banana": art.Banana, "plum": art.Plum, "lemon": art.Lemon, "strawberry": art.Strawberry, "bell": art.Bell, "crown": art.Crown,
	"bolt": art.Bolt, "robot": art.Robot, "star": art.Star, "moon": art.Moon, "dice": art.Dice, "bulb": art.Bulb,
}

func drawNicknameIcon(f *widget.Frame, nickname string, box image.Rectangle) {
	id := cmp.Or(nicknameIcons[nickname], art.Star)
	disc := widget.Disc(f, box, palette.Night)
	// A nickname such as "Turbo Banana" keeps its fruit, because it outlasts the host's pictures.
	pictures := f.Pictures
	f.Pictures = viewdata.Pictures{}
	widget.Icon(f, id, disc.Inset(disc.Dx()/7), palette.Gold)
	f.Pictures = pictures
}

// NewRecord draws a tile in the seat's colour for each player who has set a record.
func NewRecord(f *widget.Frame, v *viewdata.View) {
	rules := &v.Rules
	achievements := v.Achievements // a copy, which DeleteFunc may change
	list := slices.DeleteFunc(achievements[:], func(a viewdata.Achievement) bool { return a.Seat == 0 })
	count := len(list)
	page := widget.Page(f)
	f.Rays(f.Table, layout.Centre(page), palette.Beam)
	widget.Confetti(f)
	widget.Timer(f, layout.CutBottom(&page, f.Px(4)), v.Countdown, palette.Mist)
	layout.CutBottom(&page, f.Px(2))
	top := layout.CutTop(&page, max(f.Px(58), page.Dy()/(2+count)))
	drawEdition(f, layout.CutBottom(&top, min(f.Px(36), top.Dy()/2)), rules)
	widget.Headline(f, f.Words.Say("record.new"), top.Inset(f.Px(3)), f.Px(30), palette.Gold)
	if count <= 3 {
		widget.Headline(f, f.Words.Say("record.pick"), layout.CutTop(&page, f.Px(26)), f.Px(14), palette.White)
	}
	page = layout.Limit(page, f.Px(440), count*f.Px(130))
	for i := range list {
		drawAchievement(f, &list[i], layout.Pad(layout.Cell(page, 1, count, i), 0, f.Px(2)), rules)
	}
	widget.Hints(f, widget.Tap("record.another"), widget.Hold("record.keep"))
}

func drawAchievement(f *widget.Frame, a *viewdata.Achievement, box image.Rectangle, rules *engine.Rules) {
	background := palette.Seat(a.Seat)
	box = layout.Pad(widget.Block(f, box, f.Px(12), background), f.Px(6), f.Px(2))
	figure := layout.CutLeft(&box, min(box.Dy(), box.Dx()/4))
	drawNicknameIcon(f, a.Nickname, figure)
	layout.CutLeft(&box, f.Px(6))
	mark := layout.CutRight(&box, min(box.Dy(), f.Px(30)))
	if a.Kept {
		widget.TickOrCross(f, true, mark)
	} else {
		widget.Badge(f, a.Seat, mark, palette.Night)
	}
	layout.CutRight(&box, f.Px(6))
	style := paint.Style{Size: f.Px(14), Color: background.Ink(), Align: paint.Left}
	if box.Dy() < f.Px(48) {
		f.Text(shortResult(f, a, rules), layout.CutRight(&box, box.Dx()/3), style)
		layout.CutRight(&box, f.Px(6))
	} else {
		box = layout.LimitHeight(box, f.Px(90))
		f.Text(resultWithRank(f, a, rules), layout.CutBottom(&box, box.Dy()*2/5), style)
	}
	style.Size = min(f.Px(26), box.Dy()*3/5)
	f.Text(f.Words.Word("nickname", a.Nickname), box, style)
}

func shortResult(f *widget.Frame, a *viewdata.Achievement, rules *engine.Rules) string {
	if a.List == viewdata.MostFives {
		return f.Words.Counted(winsPhrase(rules, "record.fives", "record.rings"), a.Count)
	}
	return f.Words.Duration(a.Time)
}

func resultWithRank(f *widget.Frame, a *viewdata.Achievement, rules *engine.Rules) string {
	if a.List == viewdata.MostFives {
		return f.Words.Counted(winsPhrase(rules, "rank-in.most-fives", "rank-in.most-rings"), a.Count)
	}
	return f.Words.Fill(f.Words.Word("rank-in", string(a.List)), "{time}", f.Words.Duration(a.Time), "{rank}", f.Words.Number(a.Rank))
}

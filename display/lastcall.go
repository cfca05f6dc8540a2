package display

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
)

// lastCall draws the latest race: a lane for each bell, from the card at the left to the ring.
func (p *picture) lastCall() {
	v := &p.view.Verdict
	page, _ := p.heading(art.Watch, "menu.last-call", 0)
	p.hints(tap("bells.back"))
	if !isSeat(v.Seat) {
		p.emptyPage(page, art.Bell, "race.no-ring")
		return
	}
	top := cutTop(&page, p.px(34))
	cutTop(&page, p.px(2))
	if v.DeadHeat {
		p.row(cutRight(&top, top.Dx()*2/5), p.px(13), paint.Right, func() {
			p.addSpace()
			p.addIcon(art.Dice, gold)
			p.addText(p.say("race.dead-heat"), gold)
		})
	}
	top = p.block(top, p.px(10), paper)
	p.row(pad(top, p.px(6), p.px(2)), p.px(18), paint.Centre, func() {
		p.addSum(nearestFive(v.Tops), ink)
		p.addSpace()
		p.stamp(v.Right, p.pen.square(15))
	})

	late, count := v.latecomers()
	longest := max(time.Millisecond, v.Bells[v.Seat-1].After)
	for _, seat := range late[:count] {
		longest = max(longest, v.Bells[seat-1].After)
	}
	caption := p.px(16)
	page = about(centre(page), page.Dx(), min(page.Dy(), caption+(count+1)*p.px(50)))
	start := page.Min.X + p.px(32)
	p.Plate(image.Rect(start-p.px(2), page.Min.Y+p.px(2), start, page.Max.Y), 0, white)
	label := cutTop(&page, caption)
	label.Min.X = start + p.px(4)
	p.Text(p.say("race.card-shown"), label, paint.Style{Size: p.px(10), Color: mist, Align: paint.Left})
	p.lane(cell(page, 1, count+1, 0), v.Seat, start, longest)
	for i, seat := range late[:count] {
		p.lane(cell(page, 1, count+1, i+1), seat, start, longest)
	}
}

func (p *picture) lane(box image.Rectangle, seat, start int, longest time.Duration) {
	v := &p.view.Verdict
	bell, color := v.Bells[seat-1], seatColor(seat)
	box = pad(box, 0, max(1, box.Dy()/10))
	p.badge(seat, image.Rect(box.Min.X, box.Min.Y, start-p.px(5), box.Max.Y), color)
	box.Min.X = start
	p.row(cutRight(&box, min(p.px(92), box.Dx()/4)), p.px(14), paint.Right, func() {
		switch {
		case seat != v.Seat:
			p.addText(string(p.duration("+", bell.Behind)), white)
		case v.Right:
			p.icon(art.Crown, p.pen.square(24), 0)
		default:
			p.stamp(false, p.pen.square(20))
		}
	})
	size := min(box.Dy(), p.px(32))
	cutRight(&box, size+p.px(4))
	x := func(d time.Duration) int { return start + int(float64(box.Dx())*float64(max(0, d))/float64(longest)) }
	bar, rest := box, box
	bar.Max.X, rest.Min.X = x(bell.After), x(bell.After)+size+p.px(4)
	p.Plate(bar, 0, color)
	if bell.HeadStart > 0 {
		// The part that the head start takes off.
		p.Plate(image.Rect(x(bell.After-bell.HeadStart), bar.Max.Y-max(2, bar.Dy()/7), bar.Max.X, bar.Max.Y), 0, white)
	}
	p.Art(art.Bell, image.Pt(bar.Max.X+size/2+1, centre(bar).Y), size, 0)
	text := inkOn(color)
	if rest.Dx() > bar.Dx() {
		bar, text = rest, white
	}
	p.row(pad(bar, p.px(4), 0), p.px(12), paint.Left, func() {
		p.addText(string(p.decimal("", bell.After, time.Millisecond, 3, " ms")), text)
		if bell.HeadStart > 0 {
			p.addSpace()
			p.addHeadStart(bell.HeadStart, text)
		}
	})
}

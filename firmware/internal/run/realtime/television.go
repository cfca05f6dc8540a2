package realtime

import (
	"time"

	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/run/screen"
	"halligalli/hal"
)

// connectInterval is how often the painter asks a television whether it still has the picture.
const connectInterval = time.Second

// connect reports whether there is a screen to draw on. It checks a television every connectInterval
// and after a failed write, and starts the picture again if the television has lost it.
// It tells the table when the television goes and when it comes back.
func (p *painter) connect(now time.Duration) bool {
	television, isTelevision := p.board.Screen.(hal.Television)
	if !isTelevision {
		p.nextConnect = hal.Never
		return true
	}
	// A check reads several of the kernel's files, so it gives way to a card and to the table's deadline.
	isDue := now >= p.nextConnect && !p.cardWaits() && !p.guard.mustYield(now)
	if !isDue && !p.device.NeedsReset() {
		return true
	}
	p.nextConnect = now + connectInterval
	wiped, err := television.Connect()
	p.connectionFaults.report(err)
	switch {
	case err != nil && !p.unplugged:
		p.sentCard = p.current.card
		p.reply(table.Reply{Failed: true, Unplugged: true})
	case err == nil && p.unplugged:
		p.reply(table.Reply{Replugged: true})
	case wiped && !p.device.Dark():
		p.reply(table.Reply{Failed: true})
	}
	p.unplugged = err != nil
	if wiped || err != nil {
		p.device = screen.New(television)
		p.viewChanged = true
		p.fitRenderer()
	}
	return !p.unplugged
}

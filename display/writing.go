package display

import (
	"image"
	"strconv"
	"time"

	"golang.org/x/text/unicode/norm"

	"halligalli/display/internal/paint"
)

func (p *picture) say(phrase string) string { return p.language.Say(phrase) }

func isComputer(player string) bool { return player != "" && player != "human" }

// name is what a player goes by.
func (p *picture) name(seat int, player, name string) string {
	switch {
	case isComputer(player):
		return p.language.Word("value", player)
	case name != "":
		return norm.NFC.String(name)
	case isSeat(seat):
		return p.language.Word("seat", strconv.Itoa(seat))
	}
	return ""
}

func (p *picture) seatName(seat int) string {
	return p.name(seat, p.view.Seats[seat-1].Player, p.view.Seats[seat-1].Name)
}

// count writes a number for people on all sides, so a 6 or a 9 is underlined.
func (p *picture) count(n int, box image.Rectangle, style paint.Style) {
	p.underline(n, p.Text(string(p.number("", n)), box, style), style)
}

func (p *picture) underline(n int, text image.Rectangle, style paint.Style) {
	if thick := max(1, text.Dy()/9); n == 6 || n == 9 {
		p.Plate(image.Rect(text.Min.X, text.Max.Y+thick, text.Max.X, text.Max.Y+2*thick), thick, style.Color)
	}
}

// The numbers below are valid until the next of them is made.

func (p *picture) number(prefix string, n int) []byte {
	return strconv.AppendInt(append(p.digits[:0], prefix...), int64(n), 10)
}

// signed always has a plus or a minus.
func (p *picture) signed(n int) []byte {
	if n < 0 {
		return p.number("−", -n)
	}
	return p.number("+", n)
}

// decimal writes d in a unit, with that many places, rounded down.
func (p *picture) decimal(prefix string, d, unit time.Duration, places int, suffix string) []byte {
	if d < 0 {
		prefix, d = "−", d.Abs()
	}
	text := strconv.AppendInt(append(p.digits[:0], prefix...), int64(d/unit), 10)
	if places > 0 {
		text = append(text, p.say("number.decimal-point")...)
	}
	for range places {
		unit /= 10
		text = append(text, '0'+byte(d/unit%10))
	}
	return append(text, suffix...)
}

// duration writes three digits or so, in the unit that suits d.
func (p *picture) duration(prefix string, d time.Duration) []byte {
	switch size := d.Abs(); {
	case size < time.Millisecond:
		return p.decimal(prefix, d, time.Microsecond, 0, " µs")
	case size < 10*time.Millisecond:
		return p.decimal(prefix, d, time.Millisecond, 1, " ms")
	case size < time.Second:
		return p.decimal(prefix, d, time.Millisecond, 0, " ms")
	}
	return p.decimal(prefix, d, time.Second, 2, " s")
}

func (p *picture) clock(seconds int) []byte {
	return append(p.number("", seconds/60), ':', '0'+byte(seconds%60/10), '0'+byte(seconds%10))
}

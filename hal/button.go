package hal

import (
	"fmt"
	"strings"
)

// Button is a bell, a flip button or the menu button. It indexes arrays of length ButtonCount.
type Button uint8

const (
	// Menu is the menu button.
	Menu Button = 2 * Seats
	// ButtonCount is how many buttons a board can have.
	ButtonCount = 2*Seats + 1
)

// Bell is the bell of a seat.
func Bell(seat int) Button { return Button(seat - 1) }

// Flip is the flip button of a seat.
func Flip(seat int) Button { return Button(Seats + seat - 1) }

// IsBell reports whether b is a bell.
func (b Button) IsBell() bool { return b < Seats }

// Seat is the seat that b belongs to, or 0 for the menu button.
func (b Button) Seat() int {
	if b >= Menu {
		return 0
	}
	return int(b)%Seats + 1
}

var buttonNames = [ButtonCount]string{
	"bell1", "bell2", "bell3", "bell4", "bell5", "bell6",
	"flip1", "flip2", "flip3", "flip4", "flip5", "flip6", "menu",
}

// String gives the name used in scripts and events: bell1 to bell6, flip1 to flip6 or menu.
func (b Button) String() string { return buttonNames[b] }

// ConfigKey is the key that says where the button is connected, such as "seat.2.bell" or "buttons.menu".
func (b Button) ConfigKey() string {
	if b == Menu {
		return "buttons.menu"
	}
	return fmt.Sprintf("seat.%d.%s", b.Seat(), b.kind())
}

// kind is "bell", "flip" or "menu".
func (b Button) kind() string { return strings.TrimRight(b.String(), "123456") }

// ParseButton is the inverse of String, in any case.
func ParseButton(name string) (Button, error) {
	for b, known := range buttonNames {
		if strings.EqualFold(name, known) {
			return Button(b), nil
		}
	}
	return 0, fmt.Errorf("there is no button %.20q: use bell1 to bell6, flip1 to flip6 or menu", name)
}

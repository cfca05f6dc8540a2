package viewdata

import (
	"time"

	"halligalli/engine"
)

// PageName names a page of the Service scene.
type PageName string

// The pages of the Service scene.
const (
	LockPage    PageName = "lock"    // asks for the code
	BarredPage  PageName = "barred"  // takes no code while View.Countdown runs
	MenuPage    PageName = "menu"    // shows View.Menu
	TestPage    PageName = "test"    // shows Buttons and Lamp
	GamesPage   PageName = "games"   // shows Today and Total
	HoursPage   PageName = "hours"   // shows Hours
	ButtonsPage PageName = "buttons" // shows the wear of five Buttons
	GoodbyePage PageName = "off"     // says that the table is switching off
)

// ServicePage is the state of the Service scene.
type ServicePage struct {
	Name PageName
	// Digits is the length of the code, and Entered counts the digits entered so far.
	Digits, Entered int
	// Dial is the digit that a hold would enter next.
	Dial int
	// Refused is true if the last code was wrong.
	Refused bool
	// ForHostPage is true if the code is asked for in order to show the host's page.
	ForHostPage bool

	// Time is the time of day, or empty if it is unknown.
	Time         string
	Today, Total Usage
	// Hours counts the games in each hour of the day.
	Hours [24]int
	// Buttons has the bells, then the flip buttons, then the menu button.
	Buttons [2*engine.MaxSeats + 1]ButtonState
	// Above counts the fitted buttons that ButtonsPage skips.
	Above int
	// Lamp is the seat whose lamp is lit.
	Lamp int
}

// Usage counts games, the people who played them, and the games that everybody walked away from.
type Usage struct{ Games, Players, WalkAways int }

// ButtonState is what the operator sees of a button.
type ButtonState struct {
	Fitted, Down bool
	// Tested is true once the button has been pressed on the TestPage.
	Tested bool
	// Wearing is true if the switch bounces for much longer than it did when it was new.
	Wearing bool
	Presses int
	Bounce  time.Duration
}

// Invitation is the state of the Inviting scene. It is zero while there is no network.
type Invitation struct {
	// Address is for people to read, and leaves out the key.
	Address string
	// Code is a QR code with its quiet zone, as one line of text for each row. A # is a dark module.
	Code string
	// Hotspot is zero unless the address is in the table's own Wi-Fi.
	Hotspot Hotspot
	// This address is Number Of so many. If there are several, a tap shows the next.
	Number, Of int
}

// Hotspot is the table's own Wi-Fi, as an Invitation shows it.
type Hotspot struct {
	Name, Password string
	// Code joins the Wi-Fi. It has the form of Invitation.Code.
	Code string
}

// Prompt is what the Connecting scene asks for.
type Prompt string

// The prompts of the Connecting scene.
const (
	PlugIn         Prompt = "plug"
	PressBell      Prompt = "bell"
	PressFlip      Prompt = "flip"
	PressMenu      Prompt = "menu"
	ButtonsLearned Prompt = "done"
)

// Connection is the state of the Connecting scene, in which USB buttons are plugged in and learned.
type Connection struct {
	Ask Prompt
	// Seat is whose bell or flip button is asked for.
	Seat int
	// Bells and Flips mark the buttons that have been learned.
	// With PlugIn, Bells marks the bells that a running game is waiting for.
	Bells, Flips [engine.MaxSeats]bool
}

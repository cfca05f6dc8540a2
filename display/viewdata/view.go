// Package viewdata describes what the screen shows. The game fills in a View, and package display draws it.
// It is plain data, and knows nothing of pixels, fonts or languages.
package viewdata

import (
	"image"
	"time"

	"halligalli/engine"
)

// Scene says which page a View shows.
type Scene uint8

// The scenes.
const (
	// Title, Standings and Records are shown between demonstration games.
	Title Scene = iota
	Standings
	Records
	Lobby
	Options
	Play
	Paused
	// LastRace shows the timeline of the latest Verdict.
	LastRace
	Quiz
	Result
	// Connecting asks for USB buttons to be plugged in or pressed.
	Connecting
	// Welcome shows the title and the logo of an event.
	Welcome
	// QuietHours is a dim page that replaces the demonstration at night.
	QuietHours
	// NewRecord lets players who set a record pick a nickname.
	NewRecord
	// Service is the operator's menu, with its lock and its pages.
	Service
	// NextHeat calls the players of a tournament's next game to their bells.
	NextHeat
	Champion
	// Inviting shows the QR code of the host's page.
	Inviting
	// Confirm asks for three digits before an action that erases or ends something.
	Confirm
	// Shelf offers the games.
	Shelf
	// RulePage explains View.Rules before the first card. A ring deals, and so does the end of View.Countdown.
	RulePage
	// SprintResult replaces Result after a sprint.
	SprintResult
)

// Span is an interval on the table's clock. The zero Span never runs.
// The screen animates spans by itself, so a View does not need to change from frame to frame.
type Span struct{ From, To time.Duration }

// View is everything that the screen shows. Views can be compared with ==.
// Seats are numbered as in package engine.
type View struct {
	Scene Scene
	// Language is a code such as "en" or "de". An unknown code gives English.
	Language string
	// Rules are those of the running game, the coming game or the quiz.
	Rules engine.Rules
	Seats [engine.MaxSeats]Seat
	// Pictures replace the plain fruit in every scene.
	Pictures Pictures
	// Upright is true if the screen stands, as a television does. Otherwise it lies flat between the
	// players, and whatever is meant for its far side is drawn upside down.
	Upright bool
	// Calm is true if nothing may move. Whatever would be animated is drawn at rest.
	Calm bool
	// Kiosk is true on a public table. The Lobby then does not offer the shelf, and StillThere asks for a seated player's bell.
	Kiosk bool
	// Rematch is true if a seated player's tap in the Lobby means "ready" instead of "leave".
	Rematch bool
	// Picking is true if a tap in the Lobby steps through the known people and a guest before it leaves.
	// A free Seat may then have the Name and Picture of the person who sat there last.
	Picking bool
	// Offer is true if holding a bell in Result starts a rematch in which nobody goes out.
	// Otherwise a hold shows the standings.
	Offer bool

	// Since is when the scene began. Its entrance is timed from then.
	Since time.Duration
	// Countdown is the scene's own timer. It runs until the deal in the Lobby, until the game resumes in
	// Paused, and while the bells are ignored in Result and Champion. Elsewhere it runs until the page ends.
	Countdown Span
	// Hold runs from the press of a bell until the press counts as a hold.
	Hold Span
	// StillThere runs in Play and Paused until a game that nobody touches is abandoned.
	StillThere Span
	Notice     Notice
	// NotSaving is empty while saving works. Every scene shows it.
	NotSaving SaveFailure

	Game       Game
	Verdict    Verdict
	Menu       Menu
	Quiz       Question
	Scores     Scores
	Heat       Heat
	Connection Connection
	Service    ServicePage
	Invitation Invitation
	Confirm    Confirmation
	Shelf      ShelfPage
	// Sprint is for Play, Paused and SprintResult, if the Rules are a sprint.
	Sprint Sprint
	// Achievements has an entry for each seat that set a record, for NewRecord.
	Achievements [engine.MaxSeats]Achievement

	// Title and Logo are for Welcome. The Logo must be opaque, and must not change once it has been shown.
	Title string
	Logo  *image.RGBA
}

// IsSeat reports whether a number names a seat. Fields such as Game.Turn use 0 for none.
func IsSeat(number int) bool { return 1 <= number && number <= engine.MaxSeats }

// TakenSeats lists the seats that have a player. It is small enough to be inlined, and then allocates nothing.
func (v *View) TakenSeats() []int {
	seats := make([]int, 0, engine.MaxSeats)
	for i := range v.Seats {
		if v.Seats[i].Player != Nobody {
			seats = append(seats, i+1)
		}
	}
	return seats
}

// Pictures has a host's own picture for each engine.Fruit, or nil to keep that fruit. A picture must be opaque and
// square, and must not change once it has been shown. The screen shows the circle that fits into it.
type Pictures [4]*image.RGBA

// Any reports whether a fruit has been replaced.
func (p Pictures) Any() bool { return p != Pictures{} }

// SaveFailure is why nothing is being saved.
type SaveFailure string

// The causes of a SaveFailure.
const (
	DiskFull     SaveFailure = "disk-full"
	DiskReadOnly SaveFailure = "read-only"
	DataInUse    SaveFailure = "in-use"
	DataTooNew   SaveFailure = "newer-format"
	SaveFailed   SaveFailure = "failed"
)

// Player is who plays at a seat: Nobody, Human, or a computer's level as in package ai.
type Player string

// The players that are not computers.
const (
	Nobody Player = ""
	Human  Player = "human"
	// Dealer is a seat at which the table only flips cards, in a sprint.
	Dealer Player = "table"
)

// Fault is what is wrong with a button. It is empty for a button that works.
type Fault string

// The faults of a button.
const (
	Stuck Fault = "stuck"
	Noisy Fault = "noisy"
)

// Seat is one place at the table.
type Seat struct {
	Player Player
	// Name is a person's name. Without a name, a seat is called by its colour and a computer by its character's name.
	Name string
	// Picture is the animal of a person whom the table knows, such as "fox".
	Picture string
	// Open is true if the seat has a bell, so that a person can join here.
	Open bool
	// Booked is true if a person will join the next game here.
	Booked bool
	// Fault is set while one of the seat's buttons is faulty.
	Fault Fault

	// Draw counts the draw pile, and Up the face-up stack. Top is the stack's visible card.
	Draw, Up  int
	Top       engine.Card
	HeadStart time.Duration

	Out, Locked, Winner bool
	// SitsOut is true if the bell is Locked until the next five is over.
	SitsOut bool
	// During Game.Waiting, Rang marks the players who have rung, and Awaited the players whose head start
	// could still win.
	Rang, Awaited bool
	// Ready is true if the player has asked for the deal, in the Lobby or NextHeat.
	Ready bool
	// Place, Award and the player's Wins of the evening are for Result. Place counts from 1, and equals share it.
	Place, Wins int
	Award       Award
}

// Notice tells a seat something, usually why its press had no effect. Lobby, Play, Paused and NextHeat show it while Shown runs.
type Notice struct {
	Seat  int
	Why   Reason
	Shown Span
}

// Reason is what a Notice says.
type Reason string

// The reasons for a Notice.
const (
	BellLocked       Reason = "locked"           // the bell is locked until the opponent flips
	SittingOut       Reason = "sits-out"         // the player sits out the next five
	PlayerOut        Reason = "out"              // the player is out of the game
	NoCardYet        Reason = "bare"             // no card is on the table
	JustCovered      Reason = "covered"          // the five has just been covered
	AlreadyPaid      Reason = "again"            // a wrong ring at this card has been paid for
	SeenInPause      Reason = "paused-five"      // the five was on the table during a pause
	PresenceAnswered Reason = "still-there"      // the ring answered View.StillThere
	ScreenWasSlow    Reason = "screen"           // the screen did not show the card in time
	RingAgainToJoin  Reason = "ring-again"       // a second ring books the seat
	SeatBooked       Reason = "booked"           // the seat plays in the next game
	GameClosed       Reason = "closed"           // this game takes no latecomers
	NotYourTurn      Reason = "not-your-turn"    // a flip out of turn
	FlipsSoon        Reason = "flips-soon"       // a flip that waits until the cards have been seen for long enough
	NotInHeat        Reason = "not-called"       // nobody is called to this bell
	NobodyRang       Reason = "nobody-rang"      // the heat is called again; this Notice has no Seat
	HeadStartFixed   Reason = "fixed-head-start" // the settings fix this seat's head start
)

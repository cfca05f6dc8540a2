package simulator

import (
	"encoding/binary"
	"encoding/json"
	"image"
	"runtime"
	"slices"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/views"
	"halligalli/firmware/internal/web/narrator"
	"halligalli/firmware/internal/web/pagekit"
	"halligalli/hal"
	"halligalli/hal/sim"
)

// The server sends batches: pixels if any changed, then an update, which the page answers with a
// "seen" request, and samples if the speaker began to play. page/connection.js is the other end.

// The first byte of a binary message. Its numbers are little-endian.
const (
	// pixelsTag is followed by the screen's width and height, and then by rectangles: x, y, width and height,
	// and RGBA bytes by rows. The numbers have 16 bits.
	pixelsTag = 1
	// samplesTag is followed by the speaker's 16-bit samples.
	samplesTag = 2
	// runsTag is as pixelsTag, but with runs of four bytes in place of the pixels: red, green, blue and a count.
	runsTag = 3
)

// packsPixels is true for a WebSocket, which is too slow for 60 frames of plain pixels. The one file hands its
// memory to the page, so it would only lose time.
const packsPixels = runtime.GOOS != "js"

// update has only what changed since the page's last one.
type update struct {
	Parts     *parts              `json:"parts,omitempty"`
	State     *state              `json:"state,omitempty"`
	Narration *narrator.Narration `json:"narration,omitempty"`
	Options   []pagekit.Setting   `json:"options,omitempty"`
	Lamps     *[hal.Seats]bool    `json:"lamps,omitempty"`
	Faults    *faults             `json:"faults,omitempty"`
	Tones     []tone              `json:"tones,omitempty"`
	Events    []json.RawMessage   `json:"events,omitempty"`
}

func (u update) empty() bool {
	return u.Parts == nil && u.State == nil && u.Narration == nil && u.Lamps == nil && u.Faults == nil && len(u.Options)+len(u.Tones)+len(u.Events) == 0
}

// parts says what the simulated table is built from.
type parts struct {
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Buttons []string `json:"buttons"`
	// USB lists what the workbench can plug in.
	USB        []string `json:"usb"`
	SampleRate int      `json:"sample_rate"`
}

// state is the part of the table's view that the page shows around the screen.
type state struct {
	// Language is empty while it is left on auto. Each page then speaks its browser's.
	Language string `json:"language"`
	Calm     bool   `json:"calm"`
	// Rule names the game whose explanation fits these rules.
	Rule    string `json:"rule"`
	Goal    string `json:"goal"`
	InGame  bool   `json:"in_game"`
	Paused  bool   `json:"paused"`
	InLobby bool   `json:"in_lobby"`
	Kiosk   bool   `json:"kiosk"`
	// Names says who would play at each seat in the next game. A guest has no name.
	Names [hal.Seats]string `json:"names"`
	// OwnPictures is true if any fruit is replaced.
	OwnPictures bool            `json:"own_pictures"`
	Aid         bool            `json:"aid"`
	Seats       [hal.Seats]seat `json:"seats"`
	Race        race            `json:"race"`
}

type seat struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Fault  string `json:"fault"`
	Booked bool   `json:"booked"`
	// Joining says that one more ring will join.
	Joining bool `json:"joining"`
	Ready   bool `json:"ready"`
	// NoCards says that the player has no card left, but is still in.
	NoCards bool `json:"no_cards"`
	Locked  bool `json:"locked"`
	SitsOut bool `json:"sits_out"`
	Out     bool `json:"out"`
	Winner  bool `json:"winner"`
	// Pile is the draw pile on the screen: x, y, width and height, as shares of the screen's size.
	Pile [4]float32 `json:"pile"`
}

type race struct {
	Seat     int             `json:"seat"`
	Right    bool            `json:"right"`
	DeadHeat bool            `json:"dead_heat"`
	Bells    [hal.Seats]bell `json:"bells"`
}

type bell struct {
	Rang      bool  `json:"rang"`
	After     int64 `json:"after_us"`
	Behind    int64 `json:"behind_us"`
	HeadStart int64 `json:"head_start_us"`
}

// faults are those that the workbench has set up.
type faults struct {
	Bounce int64 `json:"bounce_us"`
	// Stuck is never changed in place, since copies share it.
	Stuck []string `json:"stuck"`
	USB   string   `json:"usb"`
}

type tone struct {
	At     int64 `json:"at_us"`
	Period int64 `json:"period_ns"`
	Duty   int64 `json:"duty_ns"`
}

// request is what a page sends. connection.handle lists the types, and the fields that each uses.
type request struct {
	Type   string `json:"type"`
	Button string `json:"button"`
	Second string `json:"second"`
	Device string `json:"device"`
	Option string `json:"option"`
	Seat   int    `json:"seat"`
	// Word is a value of the Option, the level of a duel, or the name for the Seat.
	Word string `json:"word"`
	// Sent is when the page sent the request, and At is the time of a key. The key may have moved up to
	// Resolution before that. All three are in milliseconds on the browser's clock.
	Sent       float64 `json:"sent"`
	At         float64 `json:"at"`
	Resolution float64 `json:"resolution"`
	Micros     int64   `json:"us"`
	// Width and Height are the page's room for the screen, in device pixels. Zero asks for the wiring's own screen.
	Width  uint16 `json:"width"`
	Height uint16 `json:"height"`
	// Flat says that the page lies between its players.
	Flat bool `json:"flat"`
	// Language is the browser's, and Calm its setting for reduced motion.
	Language string `json:"language"`
	Calm     bool   `json:"calm"`
}

func describeParts(wiring hal.Wiring) parts {
	size := wiring.Display.Size()
	p := parts{Width: size.X, Height: size.Y, Buttons: []string{}, USB: usbChoices(wiring), SampleRate: hal.SampleRate}
	for button := range hal.Button(hal.ButtonCount) {
		if wiring.Has(button) {
			p.Buttons = append(p.Buttons, button.String())
		}
	}
	return p
}

// specialRule looks past the name of the rules, because any edition can be a sprint or have nobody going out.
func specialRule(rules engine.Rules) string {
	switch {
	case rules.Sprint:
		return "sprint"
	case rules.Out == engine.Never:
		return "family"
	case rules.BellLock:
		return "duel"
	case rules.Goal == engine.Extreme:
		return "extreme"
	}
	return "classic"
}

func describeFrame(size image.Point, frame views.Frame) state {
	view, verdict := frame.View, frame.View.Verdict
	s := state{
		Language: frame.Options.Language, Calm: view.Calm, Rule: specialRule(view.Rules), Goal: view.Rules.Goal.Name(),
		InGame: frame.InGame, Paused: frame.InGame && view.Scene != viewdata.Play,
		InLobby: view.Scene == viewdata.Lobby, Kiosk: view.Kiosk,
		Names: frame.NextNames, Aid: view.Game.Aid, OwnPictures: view.Pictures != viewdata.Pictures{},
		Race: race{Seat: verdict.Seat, Right: verdict.Right, DeadHeat: verdict.DeadHeat},
	}
	for i, at := range view.Seats {
		var pile image.Rectangle
		if view.Scene == viewdata.Play && !view.Rules.Sprint {
			pile = display.PileArea(size, view, i+1)
		}
		s.Seats[i] = seat{
			Player: string(at.Player), Name: at.Name, Fault: string(at.Fault), Booked: at.Booked, Ready: at.Ready,
			Joining: view.Notice.Seat == i+1 && view.Notice.Why == "ring-again",
			NoCards: frame.InGame && !view.Rules.Sprint && at.Player != "" && !at.Out && at.Draw+at.Up == 0,
			Locked:  at.Locked, SitsOut: at.SitsOut, Out: at.Out, Winner: at.Winner,
			Pile: sharesOf(size, pile),
		}
		rang := verdict.Bells[i]
		s.Race.Bells[i] = bell{
			Rang: rang.Rang, After: rang.After.Microseconds(),
			Behind: rang.Behind.Microseconds(), HeadStart: rang.HeadStart.Microseconds(),
		}
	}
	return s
}

func sharesOf(size image.Point, r image.Rectangle) [4]float32 {
	width, height := float32(size.X), float32(size.Y)
	return [4]float32{float32(r.Min.X) / width, float32(r.Min.Y) / height, float32(r.Dx()) / width, float32(r.Dy()) / height}
}

func describeTones(changes []sim.Tone) (tones []tone) {
	for _, t := range changes {
		tones = append(tones, tone{At: t.At.Microseconds(), Period: t.Period.Nanoseconds(), Duty: t.Duty.Nanoseconds()})
	}
	return tones
}

// appendPixels copies the regions of the screen straight into the message, after their tag.
func appendPixels(message []byte, screen *sim.Watcher, regions []image.Rectangle) []byte {
	tag := byte(pixelsTag)
	if packsPixels {
		tag = runsTag
	}
	message = appendNumbers(append(message, tag), screen.Size().X, screen.Size().Y)
	for _, r := range regions {
		message = appendNumbers(message, r.Min.X, r.Min.Y, r.Dx(), r.Dy())
		start, length := len(message), 4*r.Dx()*r.Dy()
		message = slices.Grow(message, length)[:start+length]
		screen.CopyTo(&image.RGBA{Pix: message[start:], Stride: 4 * r.Dx(), Rect: r})
		if packsPixels {
			message = message[:start+packRuns(message[start:])]
		}
	}
	return message
}

// packRuns replaces opaque RGBA pixels with their runs, and returns how many bytes those take.
func packRuns(pixels []byte) (length int) {
	const colourBits, longestRun = 1<<24 - 1, 255
	for rest := pixels; len(rest) > 0; length += 4 {
		pixel := binary.LittleEndian.Uint32(rest)
		count := uint32(0)
		for len(rest) >= 4 && count < longestRun && binary.LittleEndian.Uint32(rest) == pixel {
			rest = rest[4:]
			count++
		}
		binary.LittleEndian.PutUint32(pixels[length:], pixel&colourBits|count<<24)
	}
	return length
}

func appendNumbers(message []byte, numbers ...int) []byte {
	for _, n := range numbers {
		message = binary.LittleEndian.AppendUint16(message, uint16(n))
	}
	return message
}

func appendSamples(message []byte, samples []int16) []byte {
	message, _ = binary.Append(message, binary.LittleEndian, samples) // they have a fixed size
	return message
}

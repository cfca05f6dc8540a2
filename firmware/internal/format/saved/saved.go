// Package saved is the format of all that outlives the process. These types are stored as JSON on
// players' tables: add to them, but change nothing.
package saved

import (
	"encoding/json"
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/seating"
)

// EveningGap is the time without play that ends an evening.
const EveningGap = 6 * time.Hour

// State is what a table starts from. The zero State is a new table's.
type State struct {
	// Chosen has the options in force. Configured has the config's at that time, so that a later
	// change of the config wins over an older choice at the table. Both are nil until one is made.
	Chosen     Options `json:"chosen,omitempty"`
	Configured Options `json:"configured,omitempty"`

	// KioskChosen and KioskConfigured are the same for a kiosk, where only the operator's choices last.
	KioskChosen     Options `json:"kiosk_chosen,omitempty"`
	KioskConfigured Options `json:"kiosk_configured,omitempty"`

	Usage Usage `json:"usage,omitzero"`
	// Today is kept only by a kiosk.
	Today DayRecords `json:"today,omitzero"`

	// Standings are the evening's, best first.
	Standings []Standing `json:"standings,omitempty"`
	Records   Records    `json:"records"`
	// LastPlayed is when a game of the evening last began or ended. It is zero if the table did not know
	// the time. The evening is over EveningGap later.
	LastPlayed time.Time `json:"last_played,omitzero"`
	// EveningFirstGame is the lowest number that a game in the Standings can have.
	EveningFirstGame int64 `json:"evening_first_game,omitempty"`
	// Learned is what the evening has shown of each player.
	Learned []Learned `json:"learned,omitempty"`

	// People has everybody, ordered by ID. The store fills it in when it loads, but saves only Update.People.
	People []Person `json:"-"`
	// LastPerson is the highest ID that was ever given.
	LastPerson int64 `json:"last_person,omitempty"`
	// Booked marks the latecomers who will join the next game.
	Booked seating.Set `json:"booked,omitzero"`
	// Seated has who sat at each seat last, or was given it by the host.
	Seated seating.People `json:"seated,omitzero"`
	// Tournament is the running one, or the last.
	Tournament *Tournament `json:"tournament,omitempty"`
	// EndedTournament is the last one that somebody ended. It is kept so that it can be restored.
	// EndedTonight is true until the evening in which it was ended is over.
	EndedTournament *Tournament `json:"ended_tournament,omitempty"`
	EndedTonight    bool        `json:"ended_tonight,omitempty"`
	// RetiredChampion won the latest of the finished tournaments that are no longer one of those two.
	RetiredChampion Champion `json:"retired_champion,omitzero"`
	// LastOccasion is the highest ID that an Occasion has been given.
	LastOccasion int64 `json:"last_occasion,omitempty"`

	// LastGame is the number of the latest game dealt. Games count from 1.
	LastGame int64 `json:"last_game"`
	// Unfinished is that Game while it runs. It is decoded separately, so a fault in it loses nothing else.
	Unfinished json.RawMessage `json:"unfinished,omitempty"`
}

// Options has the value of each option, under the name that its descriptor gives for the store.
type Options map[string]json.RawMessage

// Who is a player at a seat. Name is a Person's own, or else the seat's if the config gives one.
type Who struct {
	Seat   int            `json:"seat"`
	Player seating.Player `json:"player"`
	Name   string         `json:"name,omitempty"`
	// Person is 0 for a guest or a computer player.
	Person  int64  `json:"person,omitempty"`
	Picture string `json:"picture,omitempty"`
}

// Standing is one player's evening.
type Standing struct {
	Who
	Games int `json:"games"`
	Wins  int `json:"wins"`
	Fives int `json:"fives"`
}

// Learned is the estimate of one player's reaction time. Races counts the races that it is based on.
type Learned struct {
	Seat     int            `json:"seat"`
	Player   seating.Player `json:"player"`
	Reaction time.Duration  `json:"reaction_ns"`
	Races    int            `json:"races"`
}

// Records are the best of all time. They leave out set-up deals, computer players, head starts and
// reactions too quick to be reactions.
type Records struct {
	// Games counts the games played to their end, of all editions.
	Games int `json:"games"`
	// Quickest has the best reaction of each of the five quickest players, best first.
	Quickest  []Record `json:"quickest,omitempty"`
	MostFives *Record  `json:"most_fives,omitempty"`
	// Sprints has each player's best sprint, best first. Its score is in Reaction.
	Sprints []Record `json:"sprints,omitempty"`
	// Editions has the records of each engine.Goal but fives, whose lists are those above.
	Editions map[string]Records `json:"editions,omitempty"`
}

// Record is a Reaction or a number of Fives, and the game in which it was set.
type Record struct {
	Who
	Game     int64        `json:"game"`
	Reaction event.Micros `json:"reaction_us,omitempty"`
	Fives    int          `json:"fives,omitempty"`
	// Nickname is one of scores.Nicknames, for a kiosk's visitor.
	Nickname string `json:"nickname,omitempty"`
}

// DayRecords are the quickest of a Date, which is empty if the table did not know it.
type DayRecords struct {
	Date     string   `json:"date,omitempty"`
	Quickest []Record `json:"quickest,omitempty"`
	// Editions is as in Records.
	Editions map[string]DayRecords `json:"editions,omitempty"`
}

// Update is what is to be stored together, all or nothing. Nothing in it is changed afterwards.
type Update struct {
	State  State
	Events []GameEvent
	People []PersonChange
	// Annulled lists the games whose results do not count, because their heats were void or are replayed.
	// Nobody has won them. Their summaries may be in this Update or in an earlier one.
	Annulled []int64
	// Occasions are new in the history.
	Occasions []Occasion
	// Loaded is true if the table has begun again from a restored state. No earlier Update belongs with that.
	Loaded bool
}

// Merge adds a later update to u.
func (u *Update) Merge(later Update) {
	if later.Loaded {
		*u = Update{Loaded: true}
	}
	u.State = later.State
	u.Events = append(u.Events, later.Events...)
	u.People = append(u.People, later.People...)
	u.Annulled = append(u.Annulled, later.Annulled...)
	u.Occasions = append(u.Occasions, later.Occasions...)
}

// GameEvent is an event of a numbered game, from its start to its end, which holds the result.
type GameEvent struct {
	Game int64
	event.Event
	// Summary comes with the end.
	Summary *Summary
}

package host

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/tournament"
)

// A refusal is the answer to a request that changed nothing.
type refusal struct {
	status int
	Cause  string `json:"error"`
	// Code is a key of the catalogues' section "refusal". The page shows that phrase, and never the Cause.
	Code string `json:"code"`
}

func (r *refusal) Error() string { return r.Cause }

// generalCodes are for the refusals that have no code of their own, by status.
var generalCodes = map[int]string{
	http.StatusBadRequest:            "bad-request",
	http.StatusUnauthorized:          "no-key",
	http.StatusNotFound:              "not-found",
	http.StatusConflict:              "wrong-moment",
	http.StatusRequestEntityTooLarge: "too-large",
	http.StatusInternalServerError:   "failed",
	http.StatusServiceUnavailable:    "no-answer",
}

// refuse takes the general code of the status if code is empty.
func refuse(status int, code, format string, args ...any) *refusal {
	return &refusal{status, fmt.Sprintf(format, args...), cmp.Or(code, generalCodes[status], "failed")}
}

// failure reports a fault in the table, and not in the request.
func failure(err error) *refusal { return refuse(http.StatusInternalServerError, "", "%v", err) }

// notSaved refuses a change because the disk is failing.
func notSaved(err error) *refusal {
	return refuse(http.StatusInsufficientStorage, "not-saved", "nothing was changed: %v", err)
}

var (
	errNoKey    = refuse(http.StatusUnauthorized, "", "send the table's key as Authorization: Bearer KEY")
	errTooMany  = refuse(http.StatusTooManyRequests, "too-many", "at most %d requests a second", requestRate)
	errTooLarge = refuse(http.StatusRequestEntityTooLarge, "", "a body has at most %d bytes", maxBodyBytes)
	errPlaying  = refuse(http.StatusConflict, "playing", "this would slow the table down; pause the game first")
	errOccupied = refuse(http.StatusTooManyRequests, "too-many", "one download, upload or examination at a time")
	errSilent   = refuse(http.StatusServiceUnavailable, "", "the table does not answer")
)

// known has the table's own refusals that are more than bad input, or that a host can run into on the page.
var known = map[error]refusal{
	people.ErrUnknown:          {status: http.StatusNotFound, Code: "unknown-person"},
	people.ErrBlank:            {status: http.StatusBadRequest, Code: "blank-name"},
	people.ErrLong:             {status: http.StatusBadRequest, Code: "long-name"},
	people.ErrTaken:            {status: http.StatusBadRequest, Code: "taken-name"},
	people.ErrUnreadable:       {status: http.StatusBadRequest, Code: "unreadable-name"},
	people.ErrFull:             {status: http.StatusBadRequest, Code: "too-many-people"},
	control.ErrOpponents:       {status: http.StatusConflict, Code: "opponents"},
	control.ErrNoGame:          {status: http.StatusConflict, Code: "no-game"},
	control.ErrInUse:           {status: http.StatusConflict, Code: "in-use"},
	control.ErrGameRunning:     {status: http.StatusConflict, Code: "game-running"},
	settings.ErrUnknown:        {status: http.StatusNotFound},
	settings.ErrNotSaved:       {status: http.StatusInsufficientStorage, Code: "not-saved"},
	control.ErrKioskInvitation: {status: http.StatusConflict},
	pictures.ErrNotSaved:       {status: http.StatusInsufficientStorage, Code: "not-saved"},

	tournament.ErrPeople:     {status: http.StatusBadRequest, Code: "entrants"},
	tournament.ErrBells:      {status: http.StatusBadRequest, Code: "bells"},
	tournament.ErrKiosk:      {status: http.StatusConflict, Code: "kiosk"},
	tournament.ErrTooLate:    {status: http.StatusConflict, Code: "final-begun"},
	tournament.ErrPlaying:    {status: http.StatusConflict, Code: "game-running"},
	tournament.ErrNone:       {status: http.StatusConflict, Code: "tournament-changed"},
	tournament.ErrNoneEnded:  {status: http.StatusConflict, Code: "tournament-changed"},
	tournament.ErrRunning:    {status: http.StatusConflict, Code: "tournament-changed"},
	tournament.ErrOver:       {status: http.StatusConflict, Code: "tournament-changed"},
	tournament.ErrEntered:    {status: http.StatusConflict, Code: "tournament-changed"},
	tournament.ErrNotEntered: {status: http.StatusConflict, Code: "tournament-changed"},
}

// refusalOf turns an error into an answer. An error that it does not know counts as bad input.
func refusalOf(err error) *refusal {
	if r, is := errors.AsType[*refusal](err); is {
		return r
	}
	for cause, r := range known {
		if errors.Is(err, cause) {
			return refuse(r.status, r.Code, "%v", err)
		}
	}
	return refuse(http.StatusBadRequest, "", "%v", err)
}

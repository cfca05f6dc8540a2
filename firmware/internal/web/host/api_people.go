package host

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"sync"

	"halligalli/display"
	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
)

// peopleAPI has the routes for people and their seats.
type peopleAPI struct {
	*link
	dir    string
	roster roster
}

func (a *peopleAPI) routes() map[string]route {
	return map[string]route{
		"GET /people":             a.listPeople,
		"POST /people":            a.addPerson,
		"PUT /people/{id}":        a.editPerson,
		"DELETE /people/{id}":     a.deletePerson,
		"POST /people/{id}/merge": a.mergePerson,
		"PUT /seats/{seat}":       a.seat,
	}
}

type person struct {
	ID      int64        `json:"id"`
	Name    string       `json:"name"`
	Picture string       `json:"picture"`
	Games   int          `json:"games"`
	Wins    int          `json:"wins"`
	Fives   int          `json:"fives"`
	Best    event.Micros `json:"best_us,omitempty"`
	Typical event.Micros `json:"typical_us,omitempty"`
	// Undrawable has the characters of the name that the table's screen has no shape for.
	Undrawable string `json:"undrawable,omitempty"`
}

func describePerson(p saved.Person) person {
	return person{p.ID, p.Name, p.Picture, p.Games, p.Wins, p.Fives, p.Best, p.Typical, string(display.Undrawable(p.Name))}
}

// roster caches the answer to GET /people, which can be long, until a person changes.
type roster struct {
	mu       sync.Mutex
	revision string
	text     []byte
}

func (a *peopleAPI) listPeople(w http.ResponseWriter, r *http.Request) (any, error) {
	text, err := a.rosterText(r)
	if err != nil {
		return nil, err
	}
	w.Header().Set("Content-Type", jsonType)
	a.throttle.sendSlowly(w, text)
	return answered{}, nil
}

func (a *peopleAPI) rosterText(r *http.Request) ([]byte, error) {
	a.roster.mu.Lock()
	defer a.roster.mu.Unlock()
	now, err := a.status(r.Context())
	if err != nil || a.peopleRevision(now) == a.roster.revision {
		return a.roster.text, err
	}
	var all []saved.Person
	if err := a.do(r.Context(), func(table control.Remote) { all = table.People() }); err != nil {
		return nil, err
	}
	text := bytes.NewBuffer(make([]byte, 0, len(a.roster.text)+1024))
	text.WriteString(`{"people":[`)
	encoder := json.NewEncoder(a.throttle.writer(text))
	var one person
	for i, p := range all {
		if i > 0 {
			text.WriteByte(',')
		}
		one = describePerson(p)
		_ = encoder.Encode(&one) // a buffer takes all
	}
	text.WriteString("]}\n")
	a.roster.revision = a.peopleRevision(now)
	a.roster.text = text.Bytes()
	return a.roster.text, nil
}

func (a *peopleAPI) addPerson(_ http.ResponseWriter, r *http.Request) (any, error) {
	body, err := decode[struct{ Name, Picture string }](r)
	if err != nil {
		return nil, err
	}
	var added saved.Person
	if err := a.save(r.Context(), func(table control.Remote) (err error) {
		added, err = table.AddPerson(body.Name, body.Picture)
		return err
	}); err != nil {
		return nil, err
	}
	return created{describePerson(added)}, nil
}

func (a *peopleAPI) editPerson(_ http.ResponseWriter, r *http.Request) (any, error) {
	body, err := decode[struct{ Name, Picture string }](r)
	if err != nil {
		return nil, err
	}
	var edited saved.Person
	if err := a.save(r.Context(), func(table control.Remote) (err error) {
		edited, err = table.EditPerson(personIn(r), body.Name, body.Picture)
		return err
	}); err != nil {
		return nil, err
	}
	return describePerson(edited), nil
}

func (a *peopleAPI) deletePerson(_ http.ResponseWriter, r *http.Request) (any, error) {
	var deleted saved.Person
	if err := a.save(r.Context(), func(table control.Remote) (err error) {
		deleted, err = control.FindPerson(table, personIn(r))
		if err != nil {
			return err
		}
		return table.DeletePerson(deleted.ID)
	}); err != nil {
		return nil, err
	}
	a.restoring.Lock()
	defer a.restoring.Unlock()
	if err := backup.Forget(a.dir, deleted); err != nil {
		return nil, refuse(http.StatusInsufficientStorage, "not-saved-yet", "the person was deleted, but not from what a restore has set aside: %v", err)
	}
	return nil, nil
}

func (a *peopleAPI) mergePerson(_ http.ResponseWriter, r *http.Request) (any, error) {
	body, err := decode[struct{ Into int64 }](r)
	if err != nil {
		return nil, err
	} else if body.Into == 0 {
		return nil, errors.New(`the body has no "into"`)
	}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.MergePeople(personIn(r), body.Into) })
}

func (a *peopleAPI) seat(_ http.ResponseWriter, r *http.Request) (any, error) {
	seat, err := numberIn(r, "seat")
	if err != nil {
		return nil, err
	}
	body, err := decode[struct{ Person *int64 }](r)
	if err != nil {
		return nil, err
	} else if body.Person == nil {
		return nil, errors.New(`the body has no "person"; 0 is a guest`)
	}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.Seat(seat, *body.Person) })
}

// personIn gives the ID in a request's path, or one that is nobody's.
func personIn(r *http.Request) int64 {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil {
		return -1
	}
	return id
}

package host

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"sync"

	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/web/host/internal/describe"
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
		"POST /people":            withBody(a.addPerson),
		"PUT /people/{id}":        withBody(a.editPerson),
		"DELETE /people/{id}":     a.deletePerson,
		"POST /people/{id}/merge": withBody(a.mergePerson),
		"PUT /seats/{seat}":       withBody(a.seat),
	}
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
	a.throttle.SendSlowly(w, text)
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
	encoder := json.NewEncoder(a.throttle.Writer(text))
	var one describe.Person
	for i, p := range all {
		if i > 0 {
			text.WriteByte(',')
		}
		one = describe.PersonOf(p)
		_ = encoder.Encode(&one) // a buffer takes all
	}
	text.WriteString("]}\n")
	a.roster.revision = a.peopleRevision(now)
	a.roster.text = text.Bytes()
	return a.roster.text, nil
}

type personBody struct{ Name, Picture string }

func (a *peopleAPI) addPerson(r *http.Request, body personBody) (any, error) {
	var added saved.Person
	err := a.save(r.Context(), func(table control.Remote) (err error) {
		added, err = table.AddPerson(body.Name, body.Picture)
		return err
	})
	return created{describe.PersonOf(added)}, err
}

func (a *peopleAPI) editPerson(r *http.Request, body personBody) (any, error) {
	var edited saved.Person
	err := a.save(r.Context(), func(table control.Remote) (err error) {
		edited, err = table.EditPerson(personIn(r), body.Name, body.Picture)
		return err
	})
	return describe.PersonOf(edited), err
}

func (a *peopleAPI) deletePerson(_ http.ResponseWriter, r *http.Request) (any, error) {
	var deleted saved.Person
	if err := a.save(r.Context(), func(table control.Remote) (err error) {
		deleted, err = table.FindPerson(personIn(r))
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

func (a *peopleAPI) mergePerson(r *http.Request, body struct{ Into int64 }) (any, error) {
	if body.Into == 0 {
		return nil, errors.New(`the body has no "into"`)
	}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.MergePeople(personIn(r), body.Into) })
}

func (a *peopleAPI) seat(r *http.Request, body struct{ Person *int64 }) (any, error) {
	seat, err := numberIn(r, "seat")
	if err != nil {
		return nil, err
	}
	if body.Person == nil {
		return nil, errors.New(`the body has no "person"; 0 is a guest`)
	}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.Seat(seat, *body.Person) })
}

// personIn returns the ID in a request's path. For anything but a number it returns -1, which nobody has.
func personIn(r *http.Request) int64 {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil {
		return -1
	}
	return id
}

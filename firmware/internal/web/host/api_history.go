package host

import (
	"errors"
	"net/http"
	"strconv"

	"halligalli/firmware/internal/disk/history"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/web/host/internal/describe"
)

// pageLength is how many games, tournaments or evenings one answer lists.
const pageLength = 20

// historyAPI reads the past from the store in dir.
type historyAPI struct {
	*link
	dir string
}

func (a historyAPI) routes() map[string]route {
	return map[string]route{
		"GET /history/tournaments": a.heavily(a.listOccasions(saved.PastTournament)),
		"GET /history/evenings":    a.heavily(a.listOccasions(saved.PastEvening)),
		"GET /people/{id}/career":  a.heavily(a.career),
		"GET /people/{id}/games":   a.heavily(a.listGames),
	}
}

// beforeIn returns the number below which a list begins, or 0 for its latest entry.
func beforeIn(r *http.Request) (int64, error) {
	text := r.URL.Query().Get("before")
	before, err := strconv.ParseUint(text, 10, 31)
	if err != nil && text != "" {
		return 0, errors.New(`"before" is the number of an entry of the list`)
	}
	return int64(before), nil
}

func (a historyAPI) listOccasions(kind saved.OccasionKind) route {
	return func(_ http.ResponseWriter, r *http.Request) (any, error) {
		before, err := beforeIn(r)
		if err != nil {
			return nil, err
		}
		all, err := history.Occasions(a.dir, kind)
		if err != nil {
			return nil, failure(err)
		}
		number := len(all)
		if before > 0 {
			number = min(number, int(before)-1)
		}
		list := []any{}
		for ; number > 0 && len(list) < pageLength; number-- {
			list = append(list, describe.Occasion(number, all[number-1]))
		}
		return map[string]any{"entries": list, "more": number > 0}, nil
	}
}

// knownPersonIn is personIn, but refuses an ID that the table does not know.
func (a historyAPI) knownPersonIn(r *http.Request) (int64, error) {
	id := personIn(r)
	return id, a.apply(r.Context(), func(table control.Remote) error {
		_, err := table.FindPerson(id)
		return err
	})
}

func (a historyAPI) career(_ http.ResponseWriter, r *http.Request) (any, error) {
	person, err := a.knownPersonIn(r)
	if err != nil {
		return nil, err
	}
	career, err := history.ReadCareer(a.dir, person, a.throttle.NewJob().Yield)
	if err != nil {
		return nil, failure(err)
	}
	return career, nil
}

func (a historyAPI) listGames(_ http.ResponseWriter, r *http.Request) (any, error) {
	person, personErr := a.knownPersonIn(r)
	before, beforeErr := beforeIn(r)
	if err := errors.Join(personErr, beforeErr); err != nil {
		return nil, err
	}
	list := []any{}
	more := false
	for summary, err := range history.Games(a.dir, person, before) {
		if err != nil {
			return nil, failure(err)
		}
		if len(list) == pageLength {
			more = true
			break
		}
		list = append(list, describe.PastGame(summary))
	}
	return map[string]any{"entries": list, "more": more}, nil
}

package host

import (
	"bytes"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"strings"

	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/web/host/internal/throttle"
)

// api has every route. A test checks that docs/api.md lists them all.
func (s *Server) api() http.Handler {
	routes := http.NewServeMux()
	for pattern, answer := range s.routes() {
		method, path, _ := strings.Cut(pattern, " ")
		routes.Handle(method+" /api/v1"+path, answer)
	}
	routes.Handle("/", route(func(_ http.ResponseWriter, r *http.Request) (any, error) {
		return nil, refuse(http.StatusNotFound, "", "there is no route %.10s %.60s", r.Method, r.URL.Path)
	}))
	return routes
}

func (s *Server) routes() map[string]route {
	link := &s.link
	all := map[string]route{
		"GET /addresses": s.addresses,
		"POST /key":      s.renewKey,
	}
	maps.Copy(all, tableAPI{link}.routes())
	maps.Copy(all, (&peopleAPI{link: link, dir: s.Dir}).routes())
	maps.Copy(all, tournamentAPI{link}.routes())
	maps.Copy(all, historyAPI{link, s.Dir}.routes())
	maps.Copy(all, (&picturesAPI{link: link, library: s.Pictures}).routes())
	maps.Copy(all, filesAPI{link, &s.Config}.routes())
	maps.Copy(all, settingsAPI{link, s.Settings}.routes())
	maps.Copy(all, restoreAPI{link, &s.Config}.routes())
	return all
}

// guard lets through only requests that have the key and are within the limits.
func (s *Server) guard(next http.Handler) http.Handler {
	return route(func(w http.ResponseWriter, r *http.Request) (any, error) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare([]byte(strings.TrimSpace(key)), []byte(s.key())) != 1 {
			w.Header().Set("WWW-Authenticate", "Bearer")
			return nil, errNoKey
		}
		throttle.MarkAuthorized(r.Context().Value(connectionKey{}).(net.Conn))
		limit, tooLarge := bodyLimit(r)
		switch {
		case !s.requests.Allow():
			w.Header().Set("Retry-After", "1")
			return nil, errTooMany
		case r.ContentLength > limit:
			return nil, tooLarge
		}
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		s.notePaired(r.Context())
		next.ServeHTTP(w, r)
		return answered{}, nil
	})
}

// bodyLimit returns how many bytes a request may bring, and the refusal of more.
func bodyLimit(r *http.Request) (int64, *refusal) {
	route := r.Method + " " + strings.TrimPrefix(r.URL.Path, "/api/v1")
	switch {
	case strings.HasPrefix(route, "PUT /pictures/") || route == "PUT /logo":
		return pictures.MaxUploadBytes, errPictureTooLarge
	case route == "POST /restore" || route == "POST /restore/preview":
		return backup.MaxUploadBytes, errBackupTooLarge
	}
	return maxBodyBytes, errTooLarge
}

// A route returns the value to send as JSON, nil for no content, or why it refuses.
type route func(http.ResponseWriter, *http.Request) (any, error)

// answered is the value of a route that has written its answer itself.
type answered struct{}

// created is the value of a route that has made something new.
type created struct{ thing any }

func (answer route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	value, err := answer(w, r)
	if err != nil {
		if r.ContentLength != 0 { // otherwise the refusal would wait for the rest of the body
			w.Header().Set("Connection", "close")
		}
		refused := refusalOf(err)
		sendJSON(w, refused.status, refused)
		return
	}
	switch value := value.(type) {
	case answered:
	case nil:
		w.WriteHeader(http.StatusNoContent)
	case created:
		sendJSON(w, http.StatusCreated, value.thing)
	default:
		sendJSON(w, http.StatusOK, value)
	}
}

const jsonType = "application/json; charset=utf-8"

func sendJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // it fails only if the phone has gone
}

// withBody makes a route of a function that takes the decoded body.
func withBody[T any](answer func(*http.Request, T) (any, error)) route {
	return func(_ http.ResponseWriter, r *http.Request) (any, error) {
		body, err := decode[T](r)
		if err != nil {
			return nil, err
		}
		return answer(r, body)
	}
}

// decode reads a body that is one JSON object with none but the fields of T.
func decode[T any](r *http.Request) (body T, _ error) {
	text, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return body, errTooLarge
	}
	if err != nil || !json.Valid(text) || !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return body, errors.New("the body must be one JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&body)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return body, fmt.Errorf("%q cannot be a JSON %.40s", strings.ToLower(wrong.Field), wrong.Value)
	} else if err != nil {
		return body, fmt.Errorf("the body has an %.80s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return body, nil
}

// withValue is withBody for a body that has only a "value".
func withValue(change func(*http.Request, string) error) route {
	return withBody(func(r *http.Request, body struct{ Value *string }) (any, error) {
		if body.Value == nil {
			return nil, errors.New(`the body has no "value"`)
		}
		return nil, change(r, *body.Value)
	})
}

//go:build !js

package simulator

import (
	"context"
	"embed"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"halligalli/firmware/internal/web/pagekit"
)

const (
	maxRequest = 512 // bytes
	// silenceTimeout ends the connection of a page that has vanished without a word, like a phone out of range.
	silenceTimeout = 10 * heartbeat
)

//go:embed page
var files embed.FS

// Files serves the page and all that it loads.
func Files() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /", pagekit.Handler(files))
	routes.Handle("GET /covers/", pagekit.Covers(func() {}))
	return routes
}

// Serve runs until ctx ends, which is no error. It closes l and every page's connection before it
// returns, and can be called only once.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	routes := http.NewServeMux()
	routes.Handle("GET /", Files())
	routes.HandleFunc("GET /socket", s.connect)
	server := &http.Server{
		Handler:           guard(routes),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: time.Minute,
		IdleTimeout:       time.Minute,
	}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	err := server.Serve(l)
	stopped := ctx.Err() != nil
	cancel()
	for range maxPages { // each page gives its token back as it ends
		s.pages <- struct{}{}
	}
	if stopped {
		return nil
	}
	return fmt.Errorf("the simulator's page: %w", err)
}

func (s *Server) connect(w http.ResponseWriter, r *http.Request) {
	if !fromOwnPage(r) {
		http.Error(w, "Only the simulator's own page may connect.", http.StatusForbidden)
		return
	}
	select {
	case s.pages <- struct{}{}:
		defer func() { <-s.pages }()
	default:
		http.Error(w, "Too many pages are open on this table.", http.StatusServiceUnavailable)
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxRequest)

	s.Attend(r.Context(), webSocket{conn})
}

// webSocket is the Link to a page that this server has served.
type webSocket struct{ conn *websocket.Conn }

func (w webSocket) Read(ctx context.Context) ([]byte, error) {
	patience, cancel := context.WithTimeout(ctx, silenceTimeout)
	defer cancel()
	_, message, err := w.conn.Read(patience)
	return message, err
}

func (w webSocket) WriteText(ctx context.Context, message []byte) error {
	return w.conn.Write(ctx, websocket.MessageText, message)
}

func (w webSocket) WriteBinary(ctx context.Context, message []byte) error {
	return w.conn.Write(ctx, websocket.MessageBinary, message)
}

func (w webSocket) Refuse(reason string) {
	const maxReason = 123 // bytes in a close frame
	_ = w.conn.Close(websocket.StatusPolicyViolation, reason[:min(len(reason), maxReason)])
}

//go:build !js

// Package pagekit holds what the simulator's page and the host's page have in common: the screen's
// phrases, colours and shelf, a few scripts, and the handler that serves a page's files.
package pagekit

import (
	"embed"
	"io/fs"
	"net/http"
)

//go:embed shared
var files embed.FS

// Handler serves the folder "page" of own, laid over the shared files. The page may load nothing from
// another site, and no other site may frame it.
func Handler(own fs.FS) http.Handler {
	page, _ := fs.Sub(own, "page") // the names are valid
	shared, _ := fs.Sub(files, "shared")
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(overlay{page, shared}))
	serveLanguages(routes)
	routes.Handle("GET /games.js", Generated("text/javascript; charset=utf-8", gamesModule()))
	routes.Handle("GET /palette.css", Generated("text/css; charset=utf-8", paletteStyleSheet()))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Before Safari 15.4, 'self' does not cover a WebSocket to the page's own server. A blob is a photo that the host has picked.
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' blob:; connect-src 'self' ws://"+r.Host+"; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		routes.ServeHTTP(w, r)
	})
}

// Generated serves a file that the program has made.
func Generated(contentType string, content []byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = w.Write(content) // it fails only if the browser has gone
	})
}

// overlay is a file system that looks in top first.
type overlay struct{ top, below fs.FS }

func (o overlay) Open(name string) (fs.File, error) {
	file, err := o.top.Open(name)
	if err != nil {
		return o.below.Open(name)
	}
	return file, nil
}

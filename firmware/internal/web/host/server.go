// Package host is the host's page, made for a phone, and the JSON API that it runs on. It reaches the
// table only through control.Remote, which can neither ring nor flip.
package host

import (
	"context"
	"embed"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/hostkey"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/firmware/internal/web/host/internal/throttle"
	"halligalli/firmware/internal/web/lan"
	"halligalli/firmware/internal/web/pagekit"
	"halligalli/hal/pi"
)

//go:embed page
var files embed.FS

// The limits, which docs/api.md states.
const (
	maxConnections = 64
	maxHeaderBytes = 8 << 10
	maxBodyBytes   = 4 << 10
	// requestTimeout is how long a phone has to send a request, or to take one piece of the answer.
	requestTimeout = 10 * time.Second
	// All phones together may send requestRate requests a second, after a burst.
	requestRate, requestBurst = 100, 200
)

// Table is a running table. Its methods are safe for concurrent use.
type Table interface {
	// Do runs a command and waits until its effect has been handed to the Disk. If it fails, the command never runs.
	Do(context.Context, control.Command) error
	// Now is the clock of its Views.
	Now() time.Duration
	throttle.Table
}

// Disk is where the table saves. Probe and Sync return why saving fails, or nil.
type Disk interface {
	// Probe tries a write.
	Probe() error
	// Sync waits until all saves so far are on the disk.
	Sync() error
	// Restore installs a backup, and calls the function with the state that the table must continue from.
	Restore(*backup.Unpacked, func(saved.State)) error
}

// Config is what the page works with.
type Config struct {
	// Listen is the config's host.listen, and Dir the state folder.
	Listen netip.AddrPort
	Dir    string
	Disk   Disk
	// Pictures has the pictures that the table was started with.
	Pictures *pictures.Library
	// Hotspot is the table's own Wi-Fi, if it has one. Only the table's screen shows it.
	Hotspot wifi.Network
	// LocalName, unless nil, returns the .local name of one of the machine's addresses, or "".
	LocalName func(netip.Addr) string
	// Settings has what the table was started with, and ConfigPath is the config's file, if it has one.
	Settings   *settings.Keeper
	ConfigPath string
	// Throttled is for a Pi, where the page must leave the core to the referee.
	Throttled bool
	// Examine gives the doctor's findings.
	Examine func() []pi.Finding
	// Report writes the doctor's file for a bug report.
	Report func(io.Writer) error
	Log    *log.Logger
}

// Server serves one table to any number of phones.
type Server struct {
	Config
	listener net.Listener
	address  netip.AddrPort
	link     link
	requests *rate.Limiter
	// paired is true once a request with the key has reached the table in this run.
	paired atomic.Bool

	// mu guards lastKey, which is used while the key's file cannot be read.
	mu      sync.Mutex
	lastKey string
}

// New makes the page that will answer on l, and its key if there is none yet.
func New(config Config, l net.Listener) (*Server, error) {
	s := &Server{Config: config, listener: l, requests: rate.NewLimiter(requestRate, requestBurst)}
	s.address = netip.AddrPortFrom(config.Listen.Addr(), uint16(l.Addr().(*net.TCPAddr).Port))
	key, err := hostkey.ReadOrCreate(s.Dir)
	s.lastKey = key
	if err == nil && config.Listen.Port() == 0 {
		err = notePort(s.Dir, s.address.Port())
	}
	return s, err
}

// Address is the page's URL without the key, for a log.
func (s *Server) Address() string {
	return "http://" + lan.Reachable(s.address)[0].String() + "/"
}

// Serve runs until ctx ends, and closes the listener. It can be called only once. The table plays on if it fails.
func (s *Server) Serve(ctx context.Context, running Table) {
	s.link = link{table: running, disk: s.Disk, throttle: throttle.New(running, s.Throttled), started: time.Now(), running: ctx}
	routes := http.NewServeMux()
	routes.Handle("/api/", s.guard(s.api()))
	routes.Handle("/", pagekit.Handler(files))
	routes.Handle("GET /covers/", pagekit.Covers(s.link.throttle.NewJob().Yield))
	routes.Handle("GET /pictures.png", pagekit.Generated("image/png", portraits(s.link.throttle)))
	server := &http.Server{
		Handler: routes, ErrorLog: s.Log,
		MaxHeaderBytes: maxHeaderBytes - 4096, // net/http allows that much more
		ReadTimeout:    requestTimeout, WriteTimeout: 2 * requestTimeout, IdleTimeout: 2 * requestTimeout,
		BaseContext: func(net.Listener) context.Context { return ctx },
		ConnContext: func(ctx context.Context, c net.Conn) context.Context {
			return context.WithValue(ctx, connectionKey{}, c)
		},
	}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go s.keepInviting(ctx)
	if err := server.Serve(s.link.throttle.Listener(s.listener, maxConnections)); ctx.Err() == nil {
		s.Log.Printf("the host's page has stopped: %v", err)
	}
}

// connectionKey finds a request's net.Conn in its context.
type connectionKey struct{}

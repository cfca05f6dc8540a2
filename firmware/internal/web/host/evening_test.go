package host

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/servicecode"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/views"
	"halligalli/firmware/internal/run/realtime"
	"halligalli/firmware/internal/testing/browsertest"
	"halligalli/firmware/internal/web/host/socket"
	"halligalli/hal"
	"halligalli/hal/pi"
	"halligalli/hal/sim"
)

// An evening is the real table and its store on the smallest panel, with the page on loopback.
type evening struct {
	t        *testing.T
	server   *Server
	board    *sim.Board
	disk     disk
	url, key string

	mu     sync.Mutex
	events []event.Event
}

// disk is the real store, which a test can declare full.
type disk struct {
	*backup.LiveStore
	// full fails every write. fillsUp lets the trial write pass, and fails the real one.
	full, fillsUp atomic.Bool
}

func (d *disk) Probe() error {
	if d.full.Load() {
		return syscall.ENOSPC
	}
	return d.LiveStore.Probe()
}

func (d *disk) Sync() error {
	if d.notSaving() != "" {
		return syscall.ENOSPC
	}
	return d.LiveStore.Sync()
}

func (d *disk) notSaving() viewdata.SaveFailure {
	if d.full.Load() || d.fillsUp.Load() {
		return viewdata.DiskFull
	}
	return ""
}

func begin(t *testing.T, changes ...func(*session.Settings, *Config)) *evening {
	wiring, err := hal.DefaultWiring("st7789-240")
	require.NoError(t, err)
	e, table := &evening{t: t}, session.DefaultSettings()
	config := Config{
		Listen: netip.MustParseAddrPort("127.0.0.1:0"), Dir: t.TempDir(), Log: log.New(t.Output(), "", 0),
		Report: func(w io.Writer) error {
			_, err := io.WriteString(w, "a report")
			return err
		},
		Examine: func() []pi.Finding {
			return []pi.Finding{{Part: "config", Text: "it is sound"}, {Part: "power", Status: pi.Warning, Text: "too low", Remedy: "use a stronger supply"}}
		},
	}
	for _, change := range changes {
		change(&table, &config)
	}
	config.Pictures = cmp.Or(config.Pictures, pictures.Open(pictures.Config{StateDir: config.Dir}))
	table.Pictures = config.Pictures.Current()
	e.board, err = sim.New(wiring, sim.NewClock())
	require.NoError(t, err)
	kept, state := backup.Open(config.Dir, func(err error) { assert.NoError(t, err) })
	e.disk.LiveStore = kept
	config.Disk = &e.disk
	table.Operator.Code = "739105"
	config.Settings = settings.Open(settings.Config{
		Dir: config.Dir, Configured: table, Codes: servicecode.In(config.Dir, t.TempDir()), Screen: wiring.Display.Size(),
		Report: func(err error) { assert.NoError(t, err) },
	})
	listener, err := socket.Listen(config.Listen)
	require.NoError(t, err)
	e.server, err = New(config, listener)
	require.NoError(t, err)
	e.url, e.key = e.server.Address(), e.server.key()

	running := realtime.New(realtime.Config{
		Board: e.board.Board, Settings: config.Settings.InForce(), State: state, Save: kept.Save, StripPixels: 2400, Log: config.Log,
		Beside:    func(ctx context.Context, running *realtime.Runner) { e.server.Serve(ctx, running) },
		NotSaving: e.disk.notSaving,
		Watch: func(_ views.Frame, events []event.Event) {
			e.mu.Lock()
			defer e.mu.Unlock()
			e.events = append(e.events, events...)
		},
	})
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	stopped := make(chan error)
	go func() { stopped <- running.Run(ctx) }()
	t.Cleanup(func() {
		stop()
		assert.NoError(t, <-stopped)
		kept.Close()
	})
	return e
}

// send takes a method and a path after /api/v1, and gives the status and the answer.
func (e *evening) send(authorization, route, body string) (int, string) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(e.t.Context(), method, e.url+"api/v1"+path, strings.NewReader(body))
	require.NoError(e.t, err)
	request.Header.Set("Authorization", authorization)
	response, err := http.DefaultClient.Do(request)
	require.NoError(e.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(e.t, err)
	return response.StatusCode, string(answer)
}

func (e *evening) expect(status int, route, body string) string {
	e.t.Helper()
	got, answer := e.send("Bearer "+e.key, route, body)
	assert.Equal(e.t, status, got, "%s %.80s: %.200s", route, body, answer)
	return answer
}

func (e *evening) add(names ...string) {
	for _, name := range names {
		body, err := json.Marshal(map[string]string{"name": name})
		require.NoError(e.t, err)
		e.expect(http.StatusCreated, "POST /people", string(body))
	}
}

// await asks until the answer holds the text.
func (e *evening) await(path, text string) {
	e.t.Helper()
	for end := time.Now().Add(browsertest.Patience); ; time.Sleep(50 * time.Millisecond) {
		_, answer := e.send("Bearer "+e.key, "GET "+path, "")
		if strings.Contains(answer, text) {
			return
		}
		require.True(e.t, time.Now().Before(end), "%s has no %s in %.500s", path, text, answer)
	}
}

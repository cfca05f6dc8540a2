package simulator

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"image"
	"image/color"
	"net"
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/timeline/debounce"
	"halligalli/hal"
	"halligalli/hal/sim"
)

const (
	ms   = time.Millisecond
	home = "127.0.0.1:5555"
)

// pipes is a listener without a network, whatever address is dialled.
type pipes struct {
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func (p *pipes) Addr() net.Addr { return &net.UnixAddr{} }

func (p *pipes) Close() error {
	p.once.Do(func() { close(p.closed) })
	return nil
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.conns:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p.conns <- far
	return near, nil
}

// bench is a server and its board in virtual time, with no table behind them.
type bench struct {
	*Server
	t        *testing.T
	client   *http.Client
	settings session.Settings
	commands chan control.Command
	stop     func()
}

func onBench(t *testing.T, test func(b *bench)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		wiring, err := hal.DefaultWiring("st7796")
		require.NoError(t, err)
		wiring.Speaker = "default"
		board, err := sim.New(wiring, sim.NewClock())
		require.NoError(t, err)
		listener := &pipes{conns: make(chan net.Conn), closed: make(chan struct{})}
		b := &bench{
			t: t, settings: session.DefaultSettings(), commands: make(chan control.Command, 8),
			client: &http.Client{Transport: &http.Transport{DialContext: listener.dial, DisableKeepAlives: true}},
		}
		b.Server = New(board, wiring, func(c control.Command) { b.commands <- c })
		ctx, cancel := context.WithCancel(t.Context())
		var serving sync.WaitGroup
		serving.Go(func() { assert.NoError(t, b.Serve(ctx, listener)) })
		b.stop = func() {
			cancel()
			serving.Wait()
		}
		defer b.stop()
		time.Sleep(time.Second)
		test(b)
	})
}

func (b *bench) now() time.Duration { return b.board.Clock.Now() }

// debounced is all that the table's own debounce makes of the board's edges, once they have settled.
func (b *bench) debounced(kind debounce.Kind) (events []debounce.Event) {
	time.Sleep(maxSchedule + time.Second)
	edges, now, err := b.board.Buttons.Read(nil)
	require.NoError(b.t, err)
	bank := debounce.New(b.settings.Confirm, b.settings.Rearm, 0, [hal.ButtonCount]bool{}, func(e debounce.Event) {
		if e.Kind == kind {
			events = append(events, e)
		}
	})
	for _, edge := range edges {
		bank.Edge(edge)
	}
	bank.Advance(now)
	slices.SortStableFunc(events, func(a, b debounce.Event) int { return cmp.Compare(a.At, b.At) })
	return events
}

// handshake returns a connection or the status that refused it.
func (b *bench) handshake(host, origin string) (*websocket.Conn, int) {
	options := &websocket.DialOptions{HTTPClient: b.client, HTTPHeader: http.Header{}}
	if origin != "" {
		options.HTTPHeader.Set("Origin", origin)
	}
	conn, response, _ := websocket.Dial(b.t.Context(), "ws://"+host+"/socket", options) //nolint:bodyclose // Dial closes it
	require.NotNil(b.t, response)
	if conn != nil {
		conn.SetReadLimit(-1)
		b.t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, response.StatusCode
}

// client does what the page's script does.
type client struct {
	t    *testing.T
	conn *websocket.Conn

	mu  sync.Mutex
	got received
}

type received struct {
	updates []update
	glass   *image.RGBA
	pixels  int
	samples []byte
	err     error
}

// open connects a page. One that is not attentive reads its batches, but does not answer them.
func (b *bench) open(attentive bool) *client {
	conn, status := b.handshake(home, "http://"+home)
	require.Equal(b.t, http.StatusSwitchingProtocols, status)
	c := &client{t: b.t, conn: conn}
	go func() {
		for {
			kind, message, err := conn.Read(b.t.Context())
			c.take(kind, message, err)
			if err != nil {
				return
			}
			if attentive && kind == websocket.MessageText {
				_ = wsjson.Write(b.t.Context(), conn, request{Type: "seen"})
			}
		}
	}()
	synctest.Wait()
	return c
}

func (c *client) take(kind websocket.MessageType, message []byte, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case err != nil:
		c.got.err = err
	case kind == websocket.MessageText:
		var u update
		c.got.err = json.Unmarshal(message, &u)
		c.got.updates = append(c.got.updates, u)
	case message[0] == samplesTag:
		c.got.samples = message[1:]
	default:
		rest := message[1:]
		field := func(i int) int { return int(binary.LittleEndian.Uint16(rest[2*i:])) }
		if screen := image.Rect(0, 0, field(0), field(1)); c.got.glass == nil || c.got.glass.Rect != screen {
			c.got.glass = image.NewRGBA(screen)
		}
		for rest = rest[4:]; len(rest) > 0; {
			x, y, width, height := field(0), field(1), field(2), field(3)
			rest = rest[8:]
			for i := 0; i < width*height; rest = rest[4:] {
				for range rest[3] {
					c.got.glass.SetRGBA(x+i%width, y+i/width, color.RGBA{rest[0], rest[1], rest[2], 255})
					i++
				}
			}
			c.got.pixels += width * height
		}
	}
}

// received is what has come by now, with no time passing.
func (c *client) received() received {
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.got
}

func (r received) last() update { return r.updates[len(r.updates)-1] }

func (c *client) send(r request) {
	require.NoError(c.t, wsjson.Write(c.t.Context(), c.conn, r))
}

// key sends a move with its time on the browser's clock.
func (c *client) key(move string, button hal.Button, typed time.Duration) {
	c.send(request{Type: move, Button: button.String(), At: millis(typed), Sent: millis(typed)})
}

func millis(d time.Duration) float64 { return float64(d) / float64(ms) }

func (c *client) tap(button hal.Button, typed, length time.Duration) {
	c.key("down", button, typed)
	c.key("up", button, typed+length)
}

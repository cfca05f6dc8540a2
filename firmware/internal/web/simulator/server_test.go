package simulator

import (
	"image"
	"image/color"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/game/views"
	"halligalli/firmware/internal/run/virtual"
	"halligalli/hal"
)

func (b *bench) get(host string) (int, http.Header, string) {
	response, err := b.client.Get("http://" + host + "/")
	require.NoError(b.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(b.t, err)
	return response.StatusCode, response.Header, string(body)
}

func (b *bench) lightTheGlass() {
	panel := b.board.Screen.(hal.Panel)
	require.NoError(b.t, panel.Reset())
	b.fill(panel.Bounds(), 0)
	require.NoError(b.t, panel.Reveal())
}

func (b *bench) fill(r image.Rectangle, shade uint8) {
	require.NoError(b.t, b.board.Screen.Draw(r, image.NewUniform(color.RGBA{shade, 255 - shade, 60, 255}), image.Point{}))
}

func TestThePageOpensByAddressOrByThisMachinesName(t *testing.T) {
	machine, err := os.Hostname()
	require.NoError(t, err)
	onBench(t, func(b *bench) {
		for _, host := range []string{home, "LocalHost:5555", "[::1]:5555", "192.0.2.7:5555", "192.0.2.7", machine + ".local:5555"} {
			status, header, body := b.get(host)
			assert.Equal(b.t, http.StatusOK, status, host)
			assert.Contains(b.t, body, "<title>Halli Galli</title>")
			assert.Contains(b.t, header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
			_, status = b.handshake(host, "http://"+host)
			assert.Equal(b.t, http.StatusSwitchingProtocols, status, host)
		}
	})
}

func TestAnotherSitesNameForThisMachineIsRefused(t *testing.T) {
	onBench(t, func(b *bench) {
		for _, host := range []string{"other.example:5555", "localhost.other.example", "127.0.0.1.other.example:5555"} {
			status, _, body := b.get(host)
			assert.Equal(b.t, http.StatusForbidden, status, host)
			assert.Contains(b.t, body, "IP address")
			_, status = b.handshake(host, "http://"+host)
			assert.Equal(b.t, http.StatusForbidden, status, host)
		}
	})
}

func TestOnlyItsOwnPageMayConnect(t *testing.T) {
	onBench(t, func(b *bench) {
		for _, origin := range []string{"", "null", "http://other.example", "http://127.0.0.1:8080", "http://localhost:5555"} {
			_, status := b.handshake(home, origin)
			assert.Equal(b.t, http.StatusForbidden, status, origin)
		}
	})
}

func TestOnePageTooManyMustWaitForAnotherToClose(t *testing.T) {
	onBench(t, func(b *bench) {
		var page *client
		for range maxPages {
			page = b.open(true)
		}
		_, status := b.handshake(home, "http://"+home)
		assert.Equal(b.t, http.StatusServiceUnavailable, status)
		require.NoError(b.t, page.conn.CloseNow())
		time.Sleep(ms)
		b.open(true)
	})
}

func TestABadRequestEndsOnlyItsOwnConnection(t *testing.T) {
	onBench(t, func(b *bench) {
		bystander := b.open(true)
		for message, reason := range map[string]string{
			`{"type":"win"}`:                             `no request \"win\"`,
			`{"type":"down","button":"bell7"}`:           "no button",
			`{"type":"down","button":"bell1","at":1e99}`: "not a time",
			`{"type":"size","language":"tlh"}`:           "no language",
			`{"type":"duel","word":"expert"}`:            "no level",
			`{"type":"bounce","us":-1}`:                  "bounce takes 0 to",
			`{"type":"photo","button":"bell1","second":"bell2","us":9000000000000000000}`: "photo takes 0 to",
			`{"type":"option","option":"pace","word":"warp"}`:                             "no option",
			`{"type":"option","option":"luck"}`:                                           "no option",
			`bell1`:                                                                       "JSON",
			`{"type":"` + strings.Repeat("x", maxRequest) + `"}`:                          "MessageTooBig",
		} {
			page := b.open(true)
			go page.conn.Write(b.t.Context(), websocket.MessageText, []byte(message)) //nolint:errcheck // it may be cut off
			time.Sleep(time.Minute)
			require.ErrorContains(b.t, page.received().err, reason, message)
		}
		require.NoError(b.t, bystander.received().err)
		assert.Empty(b.t, b.commands)
	})
}

func TestStoppingTheServerClosesItsPages(t *testing.T) {
	onBench(t, func(b *bench) {
		page := b.open(true)
		start := b.now()
		b.stop()
		require.Error(b.t, page.received().err)
		assert.Equal(b.t, start, b.now())
	})
}

func TestTheShortcutsBecomeCommands(t *testing.T) {
	onBench(t, func(b *bench) {
		page := b.open(true)
		machine := virtual.Loop{Table: table.New(b.settings, saved.State{})}
		after := func(r request) views.Frame {
			page.send(r)
			machine.Command(<-b.commands)
			machine.Step(machine.Now + time.Second)
			machine.Step(machine.Now + 10*time.Millisecond)
			return machine.Table.Frame()
		}
		assert.EqualValues(b.t, ai.Hard, after(request{Type: "duel", Word: "hard"}).View.Seats[1].Player)
		assert.EqualValues(b.t, "fast", after(request{Type: "option", Option: "pace", Word: "fast"}).Options.Pace)
		assert.Equal(b.t, viewdata.Lobby, after(request{Type: "party"}).View.Scene)
		assert.Equal(b.t, viewdata.Quiz, after(request{Type: "quiz"}).View.Scene)
		assert.True(b.t, after(request{Type: "aid"}).Options.Aid)
	})
}

func TestACardReachesThePageWithItsLastByteAndNothingElse(t *testing.T) {
	onBench(t, func(b *bench) {
		b.lightTheGlass()
		page := b.open(true)
		before := page.received().pixels
		card := image.Rect(30, 40, 130, 180)
		b.fill(card, 200)
		got := page.received()
		assert.True(b.t, assert.ObjectsAreEqual(b.board.Picture(), got.glass))
		assert.Less(b.t, got.pixels-before, 2*card.Dx()*card.Dy())
	})
}

func TestASlowPageGetsTheLatestPictureAndNoQueue(t *testing.T) {
	onBench(t, func(b *bench) {
		b.lightTheGlass()
		page := b.open(false)
		for i := range 10 * keptEvents {
			b.fill(image.Rect(i%400, i%300, i%400+9, i%300+9), uint8(i))
			b.Watch(views.Frame{}, []event.Event{{Event: "flip", At: event.Micros(i)}})
		}
		require.Len(b.t, page.received().updates, maxUnseen)

		page.send(request{Type: "seen"})
		got := page.received()
		assert.Len(b.t, got.updates, maxUnseen+1)
		assert.True(b.t, assert.ObjectsAreEqual(b.board.Picture(), got.glass))
		require.Len(b.t, got.last().Events, keptEvents)
		assert.JSONEq(b.t, `{"event":"flip","t_us":1999}`, string(got.last().Events[keptEvents-1]))
	})
}

func TestEventsAreCopiedAndSentOnce(t *testing.T) {
	onBench(t, func(b *bench) {
		events := []event.Event{{Event: "flip", Draw: []int{3}}}
		b.Watch(views.Frame{}, events)
		events[0].Draw[0] = 2
		page := b.open(true)
		b.Watch(views.Frame{}, events)
		var sent []string
		for _, u := range page.received().updates {
			for _, event := range u.Events {
				sent = append(sent, string(event))
			}
		}
		assert.Equal(b.t, []string{`{"event":"flip","t_us":0,"draw":[3]}`, `{"event":"flip","t_us":0,"draw":[2]}`}, sent)
	})
}

func TestPilesCanBeClickedOnlyInPlay(t *testing.T) {
	onBench(t, func(b *bench) {
		page := b.open(true)
		view := viewdata.View{Scene: viewdata.Play}
		view.Seats[0].Player, view.Seats[3].Player = "human", "easy"
		b.Watch(views.Frame{View: view}, nil)
		assert.NotZero(b.t, page.received().last().State.Seats[0].Pile)
		view.Scene = viewdata.Lobby
		b.Watch(views.Frame{View: view}, nil)
		assert.Zero(b.t, page.received().last().State.Seats[0].Pile)
	})
}

func TestLampsBuzzerAndSpeakerReachThePage(t *testing.T) {
	onBench(t, func(b *bench) {
		page := b.open(true)
		lit := [hal.Seats]bool{5: true}
		require.NoError(b.t, b.board.Lamps.Set(lit))
		assert.Equal(b.t, &lit, page.received().last().Lamps)
		require.NoError(b.t, b.board.Buzzer.Tone(2000, 100))
		assert.Equal(b.t, []tone{{At: b.now().Microseconds(), Period: 500_000, Duty: 250_000}}, page.received().last().Tones)
		require.NoError(b.t, b.board.Speaker.Play([]int16{1, -2}))
		assert.Equal(b.t, []byte{1, 0, 0xFE, 0xFF}, page.received().samples)
	})
}

func TestAQuietTableStillSendsAHeartbeat(t *testing.T) {
	onBench(t, func(b *bench) {
		page := b.open(true)
		time.Sleep(60 * heartbeat)
		got := page.received()
		require.NoError(b.t, got.err)
		assert.Len(b.t, got.updates, 61)
		assert.True(b.t, got.last().empty())
	})
}

func TestASeatWithoutCardsIsInvitedOnlyWhileItIsIn(t *testing.T) {
	frame := views.Frame{InGame: true}
	frame.View.Seats = [hal.Seats]viewdata.Seat{{Player: "human"}, {Player: "human", Out: true}, {Player: "human", Up: 1}}
	frame.View.Notice = viewdata.Notice{Seat: 4, Why: "ring-again"}
	assert.Equal(t, [hal.Seats]seat{{Player: "human", NoCards: true}, {Player: "human", Out: true}, {Player: "human"}, {Joining: true}},
		describeFrame(image.Pt(480, 320), frame).Seats)
}

func TestACardDoesNotWaitForThePageToAnswerAnAnimation(t *testing.T) {
	onBench(t, func(b *bench) {
		b.lightTheGlass()
		page := b.open(false)
		for i := range 5 {
			b.fill(image.Rect(i, 0, i+9, 9), uint8(i))
			require.Len(b.t, page.received().updates, 1, "frames wait for the page")
		}
		var frame views.Frame
		frame.View.Game.Incoming = engine.Card{Count: 1}
		b.fill(image.Rect(30, 40, 130, 180), 200)
		b.Watch(frame, nil)
		assert.True(b.t, assert.ObjectsAreEqual(b.board.Picture(), page.received().glass))
	})
}

package wifi

import (
	"bufio"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/testing/filetree"
)

func load(t *testing.T, text string) (Settings, error) {
	return Load(string(filetree.New(t, map[string]string{FileName: text})))
}

func TestNamesAndPasswordsStayText(t *testing.T) {
	for _, text := range []string{"Oma’s iPhone", `it's "ours"`, `a\b;c,d:e # f`, " 家のネット ", "$(reboot) `x`", "12345678", "[wifi] name=x"} {
		s := Settings{Joined: Network{text, text}, Hotspot: NewHotspot()}
		for _, saved := range []string{s.Text(), "\ufeff" + strings.ReplaceAll(s.Text(), "\n", "\r\n")} {
			loaded, err := load(t, saved)
			require.NoError(t, err, text)
			assert.Equal(t, s, loaded)
		}
	}
	profile := Settings{Joined: Network{"a’;", ` b\c 123`}}.profiles()[joinedProfile]
	assert.Contains(t, profile, "\nssid=97;226;128;153;59;\n")
	assert.Contains(t, profile, "\npsk="+`\sb\\c\s123`+"\n")
	assert.Equal(t, `WIFI:T:WPA;S:a\;b\:\"c\";P:1\\2\,345678;;`, Network{`a;b:"c"`, `1\2,345678`}.JoinCode())
}

func TestAStraightApostropheAlsoFindsAnIPhone(t *testing.T) {
	profiles := Settings{Joined: Network{Name: "a's"}}.profiles()
	assert.Contains(t, profiles[joinedProfile], byteList("a's"))
	assert.Contains(t, profiles[joinedProfile+"-curly"], byteList("a’s"))
	assert.NotContains(t, profiles[joinedProfile], "psk", "it is an open network")
}

func TestAMistakeIsNamedButNeverQuoted(t *testing.T) {
	for text, want := range map[string]string{
		"[wifi]\nname = 'x'\npassword = secret-word":       "line 3",
		"[wifi]\nname = 'x'\npassword = “secret-word”":     "line 3",
		"[wifi]\nname = 'x'\npassword = 73737373":          "line 3",
		"[wifi]\nname = 'x'\nsecret-word = 'y'":            "cannot be read",
		"[wifi]\nname = 'x'\npassword = 'secret'":          "8 to 63",
		"[wifi]\npassword = 'secret-word'":                 "1 to 32",
		"[wifi]\nname = 'secret f\xfcr Oma'":               "not UTF-8",
		"[wifi]\nname = \"secret\\nword\"":                 "line break",
		"[wifi]\nname = '" + strings.Repeat("ü", 17) + "'": "1 to 32",
		"[hotspot]\nname = 'secret'":                       "needs a password",
	} {
		_, err := load(t, text)
		require.ErrorContains(t, err, want, text)
		assert.NotRegexp(t, "secret|73737373", err.Error())
	}
}

func TestEachHotspotHasItsOwnPassword(t *testing.T) {
	first, second := NewHotspot(), NewHotspot()
	assert.NotEqual(t, first.Password, second.Password)
	assert.Regexp(t, `^HalliGalli-\w{4} \w{4}-\w{4}-\w{4}$`, first.Name+" "+first.Password)
}

func TestOnlyACountrysCodeIsTaken(t *testing.T) {
	code, err := ParseCountry(" de")
	require.NoError(t, err)
	assert.Equal(t, "DE", code)
	for _, typed := range []string{"XX", "UK", "EU", "Germany", "D", "DE DJ", ""} {
		_, err := ParseCountry(typed)
		require.ErrorContains(t, err, `"`+typed+`"`)
	}
}

func TestTheProbesOfPhonesAreAnswered(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	go func() { _ = answerProbes(listener) }()
	for path, want := range map[string]string{"/generate_204": "^204[^<]*$", "/hotspot-detect.html": "^200.*<BODY>Success<", "/api/v1/table": "^404"} {
		answer, err := http.Get("http://" + listener.Addr().String() + path)
		require.NoError(t, err)
		body, err := io.ReadAll(answer.Body)
		require.NoError(t, errors.Join(err, answer.Body.Close()))
		assert.Regexp(t, want, answer.Status+string(body))
	}
}

func TestTheLocalNameIsTheOneThatAvahiHasTaken(t *testing.T) {
	dir, err := os.MkdirTemp("", "") //nolint:usetesting // a socket's path must be short
	require.NoError(t, err)
	defer os.RemoveAll(dir)
	socket := filepath.Join(dir, "s")
	assert.Empty(t, LocalName(socket, HotspotAddress))

	avahi, err := net.Listen("unix", socket)
	require.NoError(t, err)
	defer avahi.Close()
	for answer, want := range map[string]string{"+ 3 0 raspberrypi-2.local\n": "raspberrypi-2.local", "-15 Timeout was reached\n": ""} {
		go func() {
			asker, _ := avahi.Accept()
			defer asker.Close()
			question, _ := bufio.NewReader(asker).ReadString('\n')
			assert.Equal(t, "RESOLVE-ADDRESS 10.55.0.1\n", question)
			_, _ = io.WriteString(asker, answer)
		}()
		assert.Equal(t, want, LocalName(socket, HotspotAddress))
	}
}

// fakeRadio is at a place whose router and guests come and go. Its times count from start.
type fakeRadio struct {
	start                  time.Time
	knowsRouter            bool
	routerFrom, routerTo   time.Duration
	guestsTo, unusableTill time.Duration
	hotspot                bool
	// switched has the times at which the hotspot went on and off.
	switched []time.Duration
}

func (f *fakeRadio) state() radioState {
	now := time.Since(f.start)
	switch {
	case f.hotspot:
		return hosting
	case f.knowsRouter && f.routerFrom <= now && now < f.routerTo:
		return joined
	}
	return searching
}

func (f *fakeRadio) knowsOtherNetwork() bool { return f.knowsRouter }
func (f *fakeRadio) hasGuests() bool         { return time.Since(f.start) < f.guestsTo }

func (f *fakeRadio) switchHotspot(on bool) error {
	if time.Since(f.start) < f.unusableTill {
		return errors.New("the radio is not ready")
	}
	f.hotspot = on
	f.switched = append(f.switched, time.Since(f.start))
	return nil
}

func TestTheHotspotIsOnWheneverThereIsNoOtherNetwork(t *testing.T) {
	const s, evening = time.Second, 12 * time.Minute
	for name, c := range map[string]struct {
		radio fakeRadio
		want  []time.Duration
	}{
		"no other network":          {fakeRadio{}, []time.Duration{3 * s}},
		"a radio that starts late":  {fakeRadio{unusableTill: 10 * s}, []time.Duration{18 * s}},
		"at home":                   {fakeRadio{knowsRouter: true, routerFrom: 30 * s, routerTo: evening}, nil},
		"a router that starts late": {fakeRadio{knowsRouter: true, routerFrom: 90 * s, routerTo: evening}, []time.Duration{45 * s, 348 * s}},
		"a guest is never dropped":  {fakeRadio{knowsRouter: true, routerFrom: 90 * s, routerTo: evening, guestsTo: evening}, []time.Duration{45 * s}},
		"a router that goes":        {fakeRadio{knowsRouter: true, routerTo: 60 * s}, []time.Duration{105 * s, 408 * s, 456 * s}},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), evening-s)
			defer cancel()
			c.radio.start = time.Now()
			keepHotspot(ctx, &c.radio, log.New(io.Discard, "", 0))
			assert.Equal(t, c.want, c.radio.switched, name)
		})
	}
}

package host

import (
	"encoding/json"
	"fmt"
	"image/jpeg"
	"maps"
	"net"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"

	"halligalli/display/words"
	"halligalli/firmware/internal/disk/hostkey"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/web/host/internal/camera"
)

func everyRoute() (routes []string) {
	fill := strings.NewReplacer("{id}", "1", "{seat}", "1", "{heat}", "1", "{key}", "aid", "{kind}", "people", "{fruit}", "plum", "{setting}", "operator.title")
	for _, pattern := range slices.Sorted(maps.Keys(new(Server).routes())) {
		routes = append(routes, fill.Replace(pattern))
	}
	return routes
}

// waitingGame has two people at a game that waits for the first flip.
func waitingGame(s *session.Settings, _ *Config) {
	s.Lineup, s.ButtonFlips = seating.Lineup{seating.Human, seating.Human}, true
}

func TestWithoutTheKeyEveryRouteGives401(t *testing.T) {
	e := begin(t)
	for _, route := range append(everyRoute(), "GET /nothing", "GET /people?key="+e.key) {
		for _, authorization := range []string{"", "Bearer", e.key, "Basic " + e.key, "Bearer " + e.key[1:], "Bearer " + e.key + "A"} {
			status, _ := e.send(authorization, route, `{"name":"Mallory"}`)
			assert.Equal(t, http.StatusUnauthorized, status, "%s with %q", route, authorization)
		}
	}
	assert.JSONEq(t, `{"people":[]}`, e.expect(200, "GET /people", ""))
}

func TestTheReferenceHasEveryRoute(t *testing.T) {
	text, err := os.ReadFile("../../../../docs/api.md")
	require.NoError(t, err)
	var documented []string
	for _, match := range regexp.MustCompile("`((GET|PUT|POST|DELETE) /[^`]+)`").FindAllStringSubmatch(string(text), -1) {
		documented = append(documented, match[1])
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(new(Server).routes())), documented)
}

func TestPeopleAreAddedEditedSeatedMergedAndDeleted(t *testing.T) {
	e := begin(t)
	assert.JSONEq(t, `{"id":1,"name":"Zoë","picture":"owl","games":0,"wins":0,"fives":0}`, e.expect(201, "POST /people", `{"name":" Zoë ","picture":"owl"}`))
	e.add(`'); DROP TABLE x;--`, "Ben")
	e.expect(200, "PUT /people/3", `{"name":"<b>Ben</b>"}`)
	e.expect(204, "PUT /seats/2", `{"person":1}`)
	e.expect(204, "POST /people/1/merge", `{"into":3}`)
	assert.Contains(t, e.expect(200, "GET /table", ""), `{"seat":2,"bell":true,"person":3}`)
	var list struct{ People []struct{ Name string } }
	require.NoError(t, json.Unmarshal([]byte(e.expect(200, "GET /people", "")), &list))
	assert.Equal(t, "[{'); DROP TABLE x;--} {<b>Ben</b>}]", fmt.Sprint(list.People))
	assert.Contains(t, e.expect(200, "GET /export/people", ""), "<b>Ben</b>", "what was answered is on the disk")
	assert.Contains(t, e.expect(200, "GET /backup", ""), "DROP TABLE x")
	e.expect(204, "DELETE /people/3", "")
	assert.NotContains(t, e.expect(200, "GET /people", ""), "Ben")
}

func TestBadInputGetsItsCauseAndChangesNothing(t *testing.T) {
	e := begin(t)
	e.add("Ann")
	before := e.expect(200, "GET /table", "")
	for _, c := range []struct {
		status             int
		route, body, cause string
	}{
		{400, "POST /people", `{"name":" \t"}`, "blank"},
		{400, "POST /people", `{}`, "blank"},
		{400, "POST /people", `{"name":"ann"}`, "already"},
		{400, "POST /people", `{"name":"` + strings.Repeat("é", 25) + `"}`, "at most 24"},
		{400, "POST /people", "{\"name\":\"Zo\xeb\"}", "cannot be read"},
		{400, "POST /people", `{"name":7}`, `\"name\" cannot be a JSON number`},
		{400, "POST /people", `{"title":"Bo"}`, "unknown field"},
		{400, "POST /people", `{"name":"Bo"}{}`, "one JSON object"},
		{400, "POST /people", `null`, "one JSON object"},
		{400, "POST /people", ``, "one JSON object"},
		{413, "POST /people", `{"name":"` + strings.Repeat("a", maxBodyBytes) + `"}`, "4096 bytes"},
		{404, "DELETE /people/x", ``, "no such person"},
		{400, "POST /people/1/merge", `{"into":1}`, "themselves"},
		{400, "PUT /seats/7", `{"person":1}`, "no bell at seat 7"},
		{400, "PUT /options/pace", `{"value":"warp"}`, "relaxed, normal, fast"},
		{400, "PUT /seats/3", `{}`, `no \"person\"`},
		{400, "POST /tournament", `{"people":[1,1,1]}`, "twice"},
		{400, "PUT /options/pace", `{}`, "value"},
		{400, "PUT /clock", `{"unix":5}`, "since 1970"},
		{400, "POST /tournament", `{"people":[1]}`, "3 to 32"},
		{409, "POST /tournament/deal", ``, "no tournament"},
		{409, "DELETE /game", ``, "no game"},
		{409, "POST /pause", ``, "no game"},
		{404, "GET /export/keys", ``, "people, games, usage"},
		{404, "POST /ring", ``, "no route"},
	} {
		answer := e.expect(c.status, c.route, c.body)
		assert.Contains(t, answer, c.cause)
		assert.Regexp(t, `"code":"[a-z-]+"`, answer)
	}
	status, _ := e.send(strings.Repeat("A", maxHeaderBytes+4096), "GET /table", "")
	assert.Equal(t, http.StatusRequestHeaderFieldsTooLarge, status)
	assert.Equal(t, before, e.expect(200, "GET /table", ""))
}

func TestEveryCodeOfARefusalHasWordsAndIsDocumented(t *testing.T) {
	reference, err := os.ReadFile("../../../../docs/api.md")
	require.NoError(t, err)
	codes := append(slices.Collect(maps.Values(generalCodes)), errTooMany.Code, errPlaying.Code, errOccupied.Code)
	for cause := range known {
		codes = append(codes, refusalOf(cause).Code)
	}
	for _, code := range codes {
		assert.NotEqual(t, code, words.For("en").Word("refusal", code))
		assert.Contains(t, string(reference), "`"+code+"`")
	}
}

func TestEveryChoiceOfEveryOptionCanBeMade(t *testing.T) {
	e := begin(t)
	for _, option := range options.All {
		for _, choice := range option.Choices {
			e.expect(204, "PUT /options/"+option.Key, fmt.Sprintf(`{"value":%q}`, choice.Word))
			assert.Contains(t, e.expect(200, "GET /options", ""), fmt.Sprintf(`{"key":%q,"value":%q,`, option.Key, choice.Word))
		}
		usual := option.Word(new(options.Default())) // slow hands would override the options that follow
		e.expect(204, "PUT /options/"+option.Key, fmt.Sprintf(`{"value":%q}`, usual))
	}
}

func TestNoRouteRingsOrFlips(t *testing.T) {
	e := begin(t, waitingGame)
	for _, route := range everyRoute() {
		if !slices.Contains([]string{"DELETE /game", "POST /game/finish", "POST /key", "POST /power-off"}, route) {
			status, answer := e.send("Bearer "+e.key, route, "{}")
			assert.Less(t, status, 500, "%s: %s", route, answer)
		}
	}
	e.await("/table", `"game":"playing"`)
	e.mu.Lock()
	defer e.mu.Unlock()
	require.NotEmpty(t, e.events)
	for _, event := range e.events {
		assert.NotContains(t, []string{"ring", "flip", "end"}, event.Event)
	}
}

func TestOnAPiHeavyWorkWaitsForAPause(t *testing.T) {
	e := begin(t, waitingGame, func(_ *session.Settings, c *Config) { c.Throttled = true })
	e.await("/table", `"game":"playing"`)
	picture, err := jpeg.Decode(strings.NewReader(e.expect(200, "GET /screen", "")))
	require.NoError(t, err)
	assert.Equal(t, camera.Size, picture.Bounds().Size())
	for _, route := range []string{"GET /backup", "GET /export/games", "GET /doctor", "GET /report", "POST /restore", "GET /history/evenings"} {
		assert.Contains(t, e.expect(409, route, ""), "pause the game first")
	}
	e.expect(204, "POST /pause", "")
	e.await("/table", `"game":"paused"`)
	assert.Contains(t, e.expect(200, "GET /doctor", ""), `{"grade":"warning","part":"power","text":"too low","remedy":"use a stronger supply"}`)
}

func TestTheRateCountsOnlyRequestsWithTheKey(t *testing.T) {
	e := begin(t)
	e.server.requests.SetLimit(rate.Every(time.Hour))
	for range requestBurst {
		e.send("", "GET /options", "")
		e.expect(200, "GET /options", "")
	}
	assert.Contains(t, e.expect(429, "GET /options", ""), "100 requests a second")
}

func TestHeavyWorkIsDoneOneAtATime(t *testing.T) {
	e := begin(t)
	routes := []string{"GET /doctor", "GET /export/people", "GET /backup"}
	e.expect(200, "GET /table", "") // the server has started
	e.server.link.heavy.Lock()
	for _, route := range routes {
		assert.Contains(t, e.expect(429, route, ""), "one download, upload or examination at a time")
	}
	e.expect(200, "GET /table", "")

	e.server.link.heavy.Unlock()
	for _, route := range routes {
		e.expect(200, route, "")
	}
}

func TestSilentConnectionsCannotLockTheHostOut(t *testing.T) {
	e := begin(t)
	var silent []net.Conn
	for range maxConnections + 1 {
		c, err := net.Dial("tcp", e.server.address.String())
		require.NoError(t, err)
		defer c.Close()
		silent = append(silent, c)
	}
	e.expect(200, "GET /people", "")
	require.NoError(t, silent[0].SetReadDeadline(time.Now().Add(requestTimeout/2)))
	_, err := silent[0].Read(make([]byte, 1))
	assert.NotErrorIs(t, err, os.ErrDeadlineExceeded, "the oldest is closed at once")
}

func TestARenewedKeyLocksTheOldOneOut(t *testing.T) {
	e := begin(t)
	var renewed Access
	require.NoError(t, json.Unmarshal([]byte(e.expect(200, "POST /key", "")), &renewed))
	assert.Equal(t, e.url+"#"+renewed.Key, renewed.URL)
	e.expect(401, "GET /people", "")
	e.key = renewed.Key
	e.expect(200, "GET /people", "")

	byCommand, err := hostkey.Renew(e.server.Dir)
	require.NoError(t, err)
	e.expect(401, "GET /people", "")
	e.key = byCommand
	e.expect(200, "GET /people", "")
}

func TestANameThatTheScreenCannotDrawIsTakenWithAWord(t *testing.T) {
	e := begin(t)
	assert.Contains(t, e.expect(201, "POST /people", `{"name":"Mei अ"}`), `"undrawable":"अ"`)
	assert.Contains(t, e.expect(200, "GET /people", ""), `"undrawable":"अ"`)
	assert.NotContains(t, e.expect(200, "PUT /people/1", `{"name":"Мэй"}`), "undrawable")
}

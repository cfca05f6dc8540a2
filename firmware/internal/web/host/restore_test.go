package host

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/testing/filetree"
)

func (e *evening) status() (now *control.Status) {
	require.NoError(e.t, e.server.link.do(e.t.Context(), func(table control.Remote) { now = table.Status() }))
	return now
}

func (e *evening) set(key, value string) {
	e.t.Helper()
	e.expect(204, "PUT /settings/"+key, `{"value":"`+value+`"}`)
}

func plainPicture(side int, blue uint8) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{B: blue, A: 255}), image.Point{}, draw.Src)
	return picture
}

func plainPNG(t *testing.T, side int, blue uint8) string {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, plainPicture(side, blue)))
	return file.String()
}

func backupOfFormat3(t *testing.T) string {
	file, err := os.ReadFile("../../disk/store/testdata/format3/halligalli.db")
	require.NoError(t, err)
	return string(file)
}

func TestSettingsTakeEffectAndSayWhereTheyComeFrom(t *testing.T) {
	e := begin(t, func(s *session.Settings, _ *Config) { s.Operator.Title, s.Options.Volume = "Shop", 75 })
	e.set("operator.title", "Summer fair")
	e.set("operator.code", "24680")
	e.set("sound.volume", "40")
	e.set("kiosk.enabled", "false")
	e.expect(204, "PUT /logo", plainPNG(t, 30, 200))
	view := e.status().View
	assert.Equal(t, []any{viewdata.Welcome, "Summer fair", plainPicture(30, 200)}, []any{view.Scene, view.Title, view.Logo})
	listed := e.expect(200, "GET /settings", "")
	assert.Contains(t, listed, `{"key":"operator.title","value":"Summer fair","source":"chosen","configured":"Shop"}`)
	assert.Contains(t, listed, `{"key":"sound.volume","value":"40","source":"chosen","configured":"75"}`)
	assert.Contains(t, listed, `{"key":"kiosk.enabled","value":"false","source":"config","configured":"false"}`)
	assert.NotRegexp(t, `24680|739105|`+e.key, listed)
	assert.JSONEq(t, `{"code":"24680","source":"chosen"}`, e.expect(200, "GET /service-code", ""))

	for _, key := range []string{"operator.title", "operator.code", "operator.logo", "sound.volume"} {
		e.expect(204, "DELETE /settings/"+key, "")
	}
	assert.NotContains(t, e.expect(200, "GET /settings", ""), "chosen")
	assert.Equal(t, 75, e.status().Options.Volume)
	assert.Contains(t, e.expect(200, "GET /service-code", ""), "739105")
	e.expect(204, "GET /logo", "")
	e.expect(404, "PUT /settings/seat.1.bell", `{"value":"5"}`)
	e.expect(404, "PUT /settings/host.enabled", `{"value":"false"}`)
	e.expect(400, "PUT /settings/operator.time_zone", `{"value":"Mars"}`)
}

func TestABackupMovesTheWholeTableButNoSecret(t *testing.T) {
	folder := filetree.New(t, map[string]string{
		"own/plum.png":    plainPNG(t, 40, 90),
		"halligalli.toml": "operator.code = '739105' # the router's is hunter2\nseat.1.bell = 'usb'",
	})
	old := begin(t, func(s *session.Settings, c *Config) {
		s.Operator.Logo, s.Options.Pace, s.Seats[1].Name = plainPicture(20, 100), options.Fast, "Window"
		c.ConfigPath = folder.Path("halligalli.toml")
		c.Pictures = pictures.Open(pictures.Config{Folder: folder.Path("own"), StateDir: c.Dir})
	})
	old.add("Ada", "Ben")
	old.set("operator.title", "Summer fair")
	old.set("operator.code", "24680135")
	old.set("game.language", "de")
	old.expect(204, "PUT /pictures/lemon", plainPNG(t, 50, 30))
	file := old.expect(200, "GET /backup", "")
	assert.Contains(t, file, "seat.1.bell = 'usb'")
	for _, secret := range []string{"739105", "24680135", "hunter2", old.key} {
		assert.NotContains(t, file, secret)
	}

	e := begin(t, func(s *session.Settings, _ *Config) { s.Operator.Title, s.Seats[5].NoBell = "Shop", true })
	e.add("Cem")
	e.set("operator.code", "1357")
	e.set("seat.1.name", "Door")
	describe := func() string { return e.expect(200, "GET /people", "") + e.expect(200, "GET /settings", "") }
	before := describe()
	e.expect(204, "GET /restore/undo", "")
	e.expect(409, "POST /restore/undo", "")
	preview := e.expect(200, "POST /restore/preview", file)
	assert.Regexp(t, `"people":2,.*"operator.title":"Summer fair".*"pictures":2`, preview)
	assert.Equal(t, before, describe())

	assert.Equal(t, preview, e.expect(200, "POST /restore", file))
	assert.Equal(t, old.expect(200, "GET /people", ""), e.expect(200, "GET /people", ""))
	assert.Contains(t, describe(), `{"key":"seat.2.name","value":"Window","source":"backup","configured":""}`)
	was, is := old.status(), e.status()
	assert.Equal(t, was.Options, is.Options)
	assert.Equal(t, was.View.Pictures, is.View.Pictures)
	assert.Equal(t, []any{"Summer fair", plainPicture(20, 100), false}, []any{is.View.Title, is.View.Logo, is.View.Seats[5].Open})
	assert.Contains(t, e.expect(200, "GET /service-code", ""), "1357")
	e.add("Dora")
	assert.Contains(t, e.expect(200, "GET /export/people", ""), "3,Dora", "the table saves to the restored store")

	assert.Contains(t, e.expect(200, "GET /restore/undo", ""), `"people":1,`)
	e.expect(200, "POST /restore/undo", "")
	assert.Equal(t, before, describe())
	assert.Equal(t, viewdata.Pictures{}, e.status().View.Pictures)
	assert.Contains(t, e.expect(200, "GET /restore/undo", ""), `"people":3,`, "an undo can be undone too")
}

func TestWhatIsNoBackupOrTooLargeChangesNothing(t *testing.T) {
	e := begin(t)
	e.add("Ada")
	good := e.expect(200, "GET /backup", "")
	var archive bytes.Buffer
	zipper := zip.NewWriter(&archive)
	entry, err := zipper.Create("../halligalli.db")
	require.NoError(t, err)
	_, err = io.WriteString(entry, good)
	require.NoError(t, err)
	require.NoError(t, zipper.Close())
	before, err := os.ReadDir(e.server.Dir)
	require.NoError(t, err)

	for _, file := range []string{"", "plum", archive.String(), good[:len(good)/2], good[:len(good)-1]} {
		assert.Contains(t, e.expect(400, "POST /restore", file), `"code":"no-backup"`)
	}
	const userVersionAt = 63
	assert.Contains(t, e.expect(400, "POST /restore", good[:userVersionAt]+"c"+good[userVersionAt+1:]), `"code":"newer-backup"`)

	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, e.url+"api/v1/restore", bytes.NewReader([]byte(good)))
	require.NoError(t, err)
	request.ContentLength = backup.MaxUploadBytes + 1
	request.Header.Set("Authorization", "Bearer "+e.key)
	request.Header.Set("Expect", "100-continue")
	transport := &http.Transport{ExpectContinueTimeout: time.Minute}
	response, err := transport.RoundTrip(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, http.StatusRequestEntityTooLarge, response.StatusCode)

	// A body of unknown length is cut off at the limit, which is a small one here.
	recorder := httptest.NewRecorder()
	_, err = backup.Receive(e.server.Dir, &upload{recorder, http.MaxBytesReader(recorder, io.NopCloser(&archive), 100)})
	assert.Equal(t, errBackupTooLarge, refuseBackup(err))

	e.disk.full.Store(true)
	e.expect(507, "POST /restore", backupOfFormat3(t))
	after, err := os.ReadDir(e.server.Dir)
	require.NoError(t, err)
	assert.Len(t, after, len(before))
	assert.Contains(t, e.expect(200, "GET /people", ""), "Ada")
}

func TestTheHistoryComesWithARestoreAndForgetsADeletedChampion(t *testing.T) {
	e := begin(t)
	assert.JSONEq(t, `{"entries":[],"more":false}`, e.expect(200, "GET /history/tournaments", ""))
	e.expect(200, "POST /restore", backupOfFormat3(t))
	assert.Contains(t, e.expect(200, "GET /history/tournaments", ""), `"name":"Zoë","person":3,"picture":"fox","place":1`)
	assert.NotContains(t, e.expect(200, "GET /history/tournaments?before=1", ""), "Zoë")
	assert.Regexp(t, `"titles":1,.*"opponents":\[{"person":2,"games":2,"won":2,"lost":0}`, e.expect(200, "GET /people/3/career", ""))
	assert.Regexp(t, `^{"entries":\[{"number":1,`, e.expect(200, "GET /people/3/games?before=2", ""))
	e.expect(400, "GET /people/3/games?before=x", "")

	e.set("kiosk.enabled", "true")
	assert.Contains(t, e.expect(200, "GET /history/evenings", ""), "Zoë")
	e.expect(204, "DELETE /people/3", "")
	e.expect(404, "GET /people/3/career", "")
	for _, route := range []string{"/history/tournaments", "/history/evenings", "/export/tournaments", "/backup"} {
		assert.NotContains(t, e.expect(200, "GET "+route, ""), "Zoë", route)
	}
}

func TestADeletedPersonIsNotKeptForAnUndo(t *testing.T) {
	e := begin(t)
	e.add("Anna", "Bob", "Cem")
	for range 3 {
		e.expect(200, "POST /restore", backupOfFormat3(t))
	}
	e.expect(204, "DELETE /people/3", "")
	files := os.DirFS(e.server.Dir)
	require.NoError(t, fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		content, _ := fs.ReadFile(files, name) // a folder has none
		assert.False(t, bytes.Contains(content, []byte("Zoë")), name)
		return err
	}))
	another, err := store.ReadState(filepath.Join(e.server.Dir, "replaced-1"))
	require.NoError(t, err)
	assert.Len(t, another.People, 3, "Cem has only the same ID")

	describe := func() (all string) {
		for _, route := range []string{"/people", "/scores", "/history/tournaments", "/export/games"} {
			all += e.expect(200, "GET "+route, "")
		}
		return all
	}
	before := describe()
	e.expect(200, "POST /restore/undo", "")
	assert.Equal(t, before, describe(), "the copy has lost just what the table has")
}

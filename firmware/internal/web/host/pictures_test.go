package host

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/testing/browsertest"
)

var (
	red   = color.RGBA{R: 255, A: 255}
	green = color.RGBA{G: 255, A: 255}
	blue  = color.RGBA{B: 255, A: 255}
)

// stripes has stripes of the same width, from left to right.
func stripes(width, height int, colors ...color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i, c := range colors {
		draw.Draw(picture, image.Rect(i*width/len(colors), 0, width, height), image.NewUniform(c), image.Point{}, draw.Src)
	}
	return picture
}

func pngOf(t *testing.T, picture image.Image) string {
	var file strings.Builder
	require.NoError(t, png.Encode(&file, picture))
	return file.String()
}

// greenPlumInConfig gives the table a config whose folder has only a plum.
func greenPlumInConfig(t *testing.T) func(*session.Settings, *Config) {
	return func(_ *session.Settings, c *Config) {
		folder := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(folder, "plum.png"), []byte(pngOf(t, stripes(8, 8, green))), 0o644))
		c.Pictures = pictures.Open(pictures.Config{Folder: folder, StateDir: c.Dir})
	}
}

func (e *evening) shownPictures() (shown viewdata.Pictures) {
	require.NoError(e.t, e.server.link.do(e.t.Context(), func(table control.Remote) { shown = table.Status().View.Pictures }))
	return shown
}

func TestAnUploadWinsOverTheConfigUntilItIsTakenBack(t *testing.T) {
	e := begin(t, greenPlumInConfig(t))
	e.expect(204, "PUT /pictures/plum", pngOf(t, stripes(8, 8, red)))
	assert.Equal(t, red, e.shownPictures()[engine.Plum].RGBAAt(4, 4))
	assert.Contains(t, e.expect(200, "GET /pictures", ""), `{"fruit":"plum","source":"upload","in_config":true,"waiting":false}`)
	preview, err := png.Decode(strings.NewReader(e.expect(200, "GET /pictures/plum", "")))
	require.NoError(t, err)
	assert.Equal(t, red, color.RGBAModel.Convert(preview.At(previewSize/2, previewSize/2)))

	e.expect(204, "DELETE /pictures/plum", "")
	assert.Zero(t, e.shownPictures())
	e.expect(204, "POST /pictures/plum/restore", "")
	assert.Equal(t, green, e.shownPictures()[engine.Plum].RGBAAt(4, 4))
}

func TestAnUploadWaitsForTheEndOfAGame(t *testing.T) {
	e := begin(t, waitingGame)
	e.expect(204, "PUT /pictures/lemon", pngOf(t, stripes(8, 8, red)))
	assert.Zero(t, e.shownPictures())
	assert.Contains(t, e.expect(200, "GET /pictures", ""), `{"fruit":"lemon","source":"upload","in_config":false,"waiting":true}`)
	e.expect(204, "DELETE /game", "")
	assert.NotNil(t, e.shownPictures()[engine.Lemon])
}

func TestABadUploadGetsItsCauseAndChangesNothing(t *testing.T) {
	e := begin(t)
	good := pngOf(t, stripes(8, 8, red))
	assert.Contains(t, e.expect(404, "PUT /pictures/kiwi", good), "use one of banana, plum, lemon, strawberry")
	assert.Contains(t, e.expect(400, "PUT /pictures/plum", ""), "is no PNG or JPEG")
	assert.Contains(t, e.expect(400, "PUT /pictures/plum", good[:len(good)-20]), "is damaged")
	assert.Contains(t, e.expect(400, "PUT /pictures/plum", pngOf(t, stripes(1025, 2, red))), "at most 1024 by 1024")
	assert.Contains(t, e.expect(413, "PUT /pictures/plum", strings.Repeat("x", pictures.MaxUploadBytes+1)), "at most 1048576 bytes")
	e.expect(413, "POST /pictures/plum/restore", strings.Repeat("x", maxBodyBytes+1))

	require.NoError(t, os.WriteFile(filepath.Join(e.server.Dir, "pictures"), nil, 0o644))
	assert.Contains(t, e.expect(507, "PUT /pictures/plum", good), `"code":"not-saved"`)
	assert.Zero(t, e.shownPictures())
}

// sidewaysPhoto is stored as a phone stores a portrait. Upright, it is red at the top, then green, then blue.
func sidewaysPhoto(t *testing.T) []byte {
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, stripes(2400, 1200, red, green, blue), nil))
	const turnClockwise = "\xFF\xE1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(turnClockwise)...)
}

// pickFile taps an element that opens the camera roll, and picks a file there.
func (p phone) pickFile(selector string, content []byte) {
	p.Run(`{ window.opened = false; $("#photo").click = () => { window.opened = true; }; }`)
	p.tap(selector)
	p.WaitFor(`window.opened`)
	p.Run(fmt.Sprintf(`{
		const transfer = new DataTransfer();
		transfer.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], "IMG_0001.JPG", {type: "image/jpeg"}));
		$("#photo").files = transfer.files;
		$("#photo").dispatchEvent(new Event("change"));
	}`, base64.StdEncoding.EncodeToString(content)))
}

// colorsDown names the strongest channel near the top, in the middle and near the bottom of a picture.
func colorsDown(picture *image.RGBA) (names string) {
	side := picture.Rect.Dx()
	for _, y := range []int{side / 16, side / 2, side * 15 / 16} {
		channels := picture.Pix[picture.PixOffset(side/2, y):][:3]
		names += string("RGB"[slices.Index(channels, slices.Max(channels))])
	}
	return names
}

func ownPictures(t *testing.T, browser browsertest.Browser) {
	e := begin(t, greenPlumInConfig(t))
	p, _ := connect(t, browser, e)
	p.openTab("more")
	p.openPanel("own-pictures")
	p.pickFile(".row.banana", sidewaysPhoto(t))
	p.WaitFor(`$(".cropper") != null`)
	p.checkLayout("crop")
	p.tap("#sheet .save")
	p.WaitForText(".row.banana small", p.say("own-pictures.is-upload"))
	assert.Equal(t, "RGB", colorsDown(e.shownPictures()[engine.Banana]), "upright, and cropped to the middle")
	p.checkLayout("own-pictures")

	p.tap(".row.plum")
	p.checkLayout("own-picture")
	p.pickFile("#sheet .pick", sidewaysPhoto(t))
	p.WaitFor(`$(".cropper") != null`)
	p.Run(`{
		$(".zoom").value = $(".zoom").max;
		$(".zoom").dispatchEvent(new Event("input"));
		for (const [type, clientY] of [["pointerdown", 0], ["pointermove", 5000], ["pointerup", 5000]]) {
			$(".cropper").dispatchEvent(new PointerEvent(type, {isPrimary: true, clientY}));
		}
	}`)
	p.tap("#sheet .save")
	p.WaitForText(".row.plum small", p.say("own-pictures.is-upload"))
	assert.Equal(t, "RRR", colorsDown(e.shownPictures()[engine.Plum]), "zoomed in, and dragged down as far as it goes")

	p.tap(".row.banana")
	p.pickFile("#sheet .pick", sidewaysPhoto(t))
	p.WaitFor(`$(".cropper") != null`)
	p.Run(`{ $(".zoom").value = 1; $(".zoom").dispatchEvent(new Event("input")); }`)
	up := p.Centre(`[aria-label="Move the photo up"]`)
	for range 12 {
		p.TouchAt(up)
	}
	p.tap("#sheet .save")
	p.waitForSheetToClose()
	p.refresh() // the rows are drawn again
	assert.Equal(t, "BBB", colorsDown(e.shownPictures()[engine.Banana]), "moved up by quick taps, without dragging")

	p.tap(".row.plum")
	p.tap("#sheet .to-fruit")
	p.tap("#sheet .yes")
	p.WaitForText(".row.plum small", p.say("own-pictures.is-fruit"))
	assert.Nil(t, e.shownPictures()[engine.Plum])
	p.tap(".row.plum")
	p.tap("#sheet .to-config")
	p.WaitForText(".row.plum small", p.say("own-pictures.is-config"))

	p.pickFile(".row.lemon", []byte("no photo"))
	p.WaitForText("#toast", p.say("own-pictures.unreadable"))
}

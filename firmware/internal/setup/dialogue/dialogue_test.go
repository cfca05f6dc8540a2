package dialogue

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/setup/deb/debtest"
	"halligalli/firmware/internal/setup/prepare"
)

// laptop is a folder with drives, and with a download that has the Pi's package.
type laptop struct {
	t    *testing.T
	root string
	ctx  context.Context
	// screen is what the latest dialogue showed.
	screen strings.Builder
}

const (
	card       = "drives/E"
	cardConfig = card + "/halligalli.toml"
	cardDeb    = card + "/halligalli_arm64.deb"
	download   = "download/halligalli_arm64.deb"
)

func newLaptop(t *testing.T, cards ...string) *laptop {
	l := &laptop{t: t, root: t.TempDir(), ctx: t.Context()}
	l.put(download, debtest.New("halligalli", "arm64"))
	l.put("drives/stick/config.txt", "of some other program\n")
	for _, name := range cards {
		l.insert(name)
	}
	return l
}

func (l *laptop) path(name string) string { return filepath.Join(l.root, name) }

func (l *laptop) put(name, text string) {
	assert.NoError(l.t, os.MkdirAll(filepath.Dir(l.path(name)), 0o755))
	assert.NoError(l.t, os.WriteFile(l.path(name), []byte(text), 0o644))
}

func (l *laptop) insert(name string) {
	l.put(name+"/config.txt", "dtparam=audio=on\n")
	l.put(name+"/cmdline.txt", "root=PARTUUID=1234-02 rootwait\n")
}

func (l *laptop) files() map[string]string {
	files := map[string]string{}
	require.NoError(l.t, fs.WalkDir(os.DirFS(l.root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(l.path(name))
		files[name] = string(content)
		return err
	}))
	return files
}

func (l *laptop) table() prepare.Choices {
	c, err := config.Load(l.path(cardConfig))
	require.NoError(l.t, err)
	return choicesOf(c)
}

// meanwhile is something that happens while a question waits.
type meanwhile func()

func (do meanwhile) Read([]byte) (int, error) {
	do()
	return 0, io.EOF
}

func typing(text string) io.Reader { return strings.NewReader(text) }

func (l *laptop) run(input ...io.Reader) error {
	l.screen.Reset()
	return Setup{
		In: io.MultiReader(input...), Out: &l.screen,
		Drives: func() []string {
			drives, _ := filepath.Glob(l.path("drives/*"))
			return drives
		},
		PackageFolders: []string{l.path("missing"), l.path("download")},
		Plan:           plan,
	}.Run(l.ctx)
}

func plan(boot *bootfs.Partition, request prepare.Request) (*prepare.Plan, error) {
	p, err := prepare.New(boot, request)
	if err == nil {
		err = p.FitBootFiles()
	}
	if err == nil && request.Packages != nil {
		err = boot.Install(request.Packages)
	}
	return p, err
}

func TestAnswersMakeTheTable(t *testing.T) {
	for answers, want := range map[string]prepare.Choices{
		"\n\n\nyes\n":                       {Screen: "tv", Buttons: "usb", Host: "off"},
		"2\n2\ny\ny\n":                      {Screen: "st7796", Buttons: "gpio", Host: "on"},
		"TV \r\n Gpio\r\nNO\r\nYes\r\n":     {Screen: "tv", Buttons: "gpio", Host: "off"},
		"0\n99\n-1\n3\nbells\n1\nok\n\ny\n": {Screen: "ili9341", Buttons: "usb", Host: "off"},
	} {
		l := newLaptop(t, card)
		require.NoError(t, l.run(typing(answers)), answers)
		assert.Equal(t, want, l.table(), answers)
		assert.Contains(t, l.screen.String(), "Done. Eject the SD card, and start the Pi with it.\n")
		assert.FileExists(t, l.path(cardDeb))
	}
}

func TestEveryScreenOnTheListMakesATableWithEitherKindOfButtons(t *testing.T) {
	for _, screen := range screens() {
		for _, buttons := range buttonKinds {
			l := newLaptop(t, card)
			require.NoError(t, l.run(typing(screen.name+"\n"+buttons.name+"\n\ny\n")))
			assert.Equal(t, prepare.Choices{Screen: screen.name, Buttons: buttons.name, Host: "off"}, l.table())
		}
	}
}

func TestATypoGetsASuggestionAndIsNeverTakenForAnAnswer(t *testing.T) {
	l := newLaptop(t, card)
	require.NoError(t, l.run(typing("st7769\nTelevision\ndisplay\nili9488\nkeyboard\n\n\ny\n")))
	assert.Regexp(t, `(?s)mean st7796,.*mean tv,.*from 1 to 9.*mean usb,`, l.screen.String())
	assert.Equal(t, "ili9488", l.table().Screen)
}

func TestOnlyAYesWrites(t *testing.T) {
	for answers, want := range map[string]error{
		"": ErrStopped, "\n": ErrStopped, "\n\n": ErrStopped, "\n\n\n": ErrStopped,
		"\n\n\n\n\n\n": ErrStopped, "\n\n\nyse\n": ErrStopped, "\n\n\nyes": ErrStopped, "\n\n\nno\n": nil,
	} {
		l := newLaptop(t, card)
		before := l.files()
		assert.Equal(t, want, l.run(typing(answers)), "%q", answers)
		assert.Equal(t, before, l.files(), "%q", answers)
	}
}

func TestCtrlCStopsAQuestionThatWaits(t *testing.T) {
	l := newLaptop(t, card)
	before := l.files()
	var interrupt context.CancelFunc
	l.ctx, interrupt = context.WithCancel(l.ctx)
	ctrlC := func() {
		interrupt()
		<-t.Context().Done()
	}
	require.ErrorIs(t, l.run(typing("\n\n\n"), meanwhile(ctrlC)), ErrStopped)
	assert.Equal(t, before, l.files())
}

func TestThePreviewNamesEveryFileThatIsWritten(t *testing.T) {
	l := newLaptop(t, card)
	before := l.files()
	require.NoError(t, l.run(typing("2\n2\ny\ny\n")))
	preview, _, _ := strings.Cut(l.screen.String(), "Write this to")
	assert.Regexp(t, `(?s)cmdline.txt.*Screen: +st7796\nButtons: +gpio\nHost's page: +on\nInstall: +version 1.0\n`, preview)
	for name, text := range l.files() {
		if text != before[name] {
			assert.Contains(t, preview, filepath.Base(name))
		}
	}
}

func TestWithoutACardItLooksAgain(t *testing.T) {
	l := newLaptop(t)
	require.NoError(t, l.run(typing("\n"), meanwhile(func() { l.insert(card) }), typing("\n\n\n\ny\n")))
	assert.Equal(t, 2, strings.Count(l.screen.String(), "There is no SD card"))
	assert.FileExists(t, l.path(cardDeb))
}

func TestACardElsewhereCanBeTyped(t *testing.T) {
	l := newLaptop(t, "my card")
	require.NoError(t, l.run(typing(l.path("download")+"\n\""+l.path("my card")+"\" \n\n\n\ny\n")))
	assert.Contains(t, l.screen.String(), "is not a Pi's boot partition")
	assert.FileExists(t, l.path("my card/halligalli.toml"))
}

func TestAFolderThatIsDraggedIntoAMacsTerminalIsFound(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a backslash separates folders there")
	}
	assert.Equal(t, "/Volumes/Anna's card (2)", typedFolder(`/Volumes/Anna\'s\ card\ \(2\)`))
}

func TestOfTwoCardsNoneIsSuggested(t *testing.T) {
	l := newLaptop(t, "drives/D", card)
	l.put("drives/D/halligalli.toml", "")
	require.NoError(t, l.run(typing("\n2\n\n\n\ny\n")))
	assert.Regexp(t, `1 .*D +has been set up.*\n +2 .*E +has no table yet`, l.screen.String())
	assert.FileExists(t, l.path(cardDeb))
	assert.NoFileExists(t, l.path("drives/D/halligalli_arm64.deb"))
}

func TestACardWithTwoPathsIsOneCard(t *testing.T) {
	l := newLaptop(t, card)
	assert.Len(t, findCards([]string{l.path(card), l.path(card)}), 1)
}

const ownConfig = `# Grandma's table
[display]
panel = "framebuffer"
device = "/dev/fb1"
[buttons]
usb = "off"
`

func TestAConfigKeepsAllThatIsNotChanged(t *testing.T) {
	for _, answers := range []string{"\n\n\nyes\nyes\n", "tv\ngpio\nno\nyes\nyes\n"} {
		l := newLaptop(t, card)
		l.put(cardConfig, ownConfig)
		require.NoError(t, l.run(typing(answers)))
		assert.Equal(t, ownConfig, l.files()[cardConfig])
		assert.FileExists(t, l.path(cardDeb))
	}
}

func TestOneSettingCanChangeWithoutAnInstall(t *testing.T) {
	l := newLaptop(t, card)
	l.put(cardConfig, ownConfig)
	require.NoError(t, l.run(typing("\n\nyes\nno\nyes\n")))
	assert.Contains(t, l.files()[cardConfig], ownConfig)
	assert.Equal(t, "on", l.table().Host)
	assert.Equal(t, ownConfig, l.files()[cardConfig+".before-halligalli"])
	assert.NoFileExists(t, l.path(cardDeb))

	require.NoError(t, os.Remove(l.path(download)))
	require.NoError(t, l.run(typing("\n\n\n")))
	assert.Contains(t, l.screen.String(), "needs no change")
}

func TestAHiddenConfigIsNotAskedAboutOrOverridden(t *testing.T) {
	l := newLaptop(t, card)
	l.put(card+"/"+bootfs.StatusName, "The table is running.\n")
	require.ErrorIs(t, l.run(typing("no\nyes\n")), ErrStopped)
	assert.NoFileExists(t, l.path(cardDeb))
	require.NoError(t, l.run(typing("yes\nyes\n")))
	assert.NotContains(t, strings.ToLower(l.screen.String()), "screen:")
	assert.NoFileExists(t, l.path(cardConfig))
	assert.FileExists(t, l.path(cardDeb))
}

func TestWhatCannotWorkIsRefusedBeforeTheFirstQuestion(t *testing.T) {
	for message, spoil := range map[string]func(*laptop){
		"Unpack the whole zip file":  func(l *laptop) { require.NoError(t, os.Remove(l.path(download))) },
		"is damaged":                 func(l *laptop) { l.put(download, "!<arch>\n") },
		"halligalli.toml.txt is not": func(l *laptop) { l.put(cardConfig+".txt", "") },
		"panle":                      func(l *laptop) { l.put(cardConfig, "display.panle = 1\n") },
	} {
		l := newLaptop(t, card)
		spoil(l)
		before := l.files()
		require.ErrorContains(t, l.run(typing("\n\n\ny\ny\n")), message)
		assert.NotContains(t, l.screen.String(), "Which screen")
		assert.Equal(t, before, l.files())
	}
}

func TestACardThatIsTakenOutBeforeTheYesIsNotWritten(t *testing.T) {
	l := newLaptop(t, card)
	takeOut := func() { assert.NoError(t, os.RemoveAll(l.path(card))) }
	require.ErrorContains(t, l.run(typing("\n\n\n"), meanwhile(takeOut), typing("y\n")), "has no config.txt")
	assert.NoDirExists(t, l.path(card))
}

func TestAConfigThatAppearsBeforeTheYesIsShownAndKept(t *testing.T) {
	l := newLaptop(t, card)
	edit := func() { l.put(cardConfig, "# mine\n") }
	require.NoError(t, l.run(typing("\n\n\n"), meanwhile(edit), typing("y\ny\n")))
	assert.Contains(t, l.screen.String(), "changed in the meantime")
	assert.Contains(t, l.files()[cardConfig], "# mine\n")
}

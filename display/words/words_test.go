package words

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/engine"
)

func TestAFileIsAllThatALanguageTakes(t *testing.T) {
	all := open(fstest.MapFS{
		"languages/en.toml": {Data: []byte("[language]\nname = 'English'\n[a]\nyes = 'Yes'\nno = 'No'\ngames = {one = 'game', other = 'games'}\ncards = {one = 'card', other = 'cards'}")},
		"languages/ru.toml": {Data: []byte("[language]\nname = 'Русский'\n[a]\nyes = 'Да'\ngames = {one = 'игра', few = 'игры', many = 'игр', other = 'игры'}")},
		"languages/da.toml": {Data: []byte("# Danish\r\n[language]\r\nname = 'Dansk'\r\n[a]\r\nthis is never read")},
	})
	assert.Equal(t, []string{"en", "da", "ru"}, all.codes())
	russian := all.language("ru")
	assert.Equal(t, "Да", russian.Say("a.yes"))
	for n, want := range map[int]string{0: "игр", 1: "игра", 3: "игры", 11: "игр", 21: "игра", -2: "игры"} {
		assert.Equal(t, want, russian.Plural("a.games", n), n)
	}
	assert.Equal(t, "No", russian.Say("a.no"), "English fills a gap")
	assert.Equal(t, "cards", russian.Plural("a.cards", 21), "by its own plural rules")
	assert.Equal(t, Forms{"other": "No"}, russian.Phrases()["a.no"])
	assert.Equal(t, "Dansk", russian.Word("value", "da"))
	assert.Equal(t, "Русский", all.language("en").Word("value", "ru"))
	assert.Equal(t, "7", russian.Word("a", "7"))
	assert.Equal(t, "Yes", all.language("").Say("a.yes"))
}

func TestABadPhraseIsNamed(t *testing.T) {
	all := open(fstest.MapFS{"languages/en.toml": {Data: []byte("[a]\ngames = {single = 'game'}")}})
	assert.PanicsWithError(t, "languages/en.toml: a.games: a phrase is a text, or a table of texts for other, zero, one, two, few, many",
		func() { all.language("en") })
}

func TestALanguageMustBeginWithItsOwnName(t *testing.T) {
	all := open(fstest.MapFS{"languages/en.toml": {Data: []byte("[a]\nyes = 'Yes'\n[language]\nname = 'English'")}})
	assert.PanicsWithError(t, "languages/en.toml: the first section must be [language], with the language's own name",
		func() { all.language("en") })
}

func TestLookingUpAllocatesNothing(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		For("de").Say("lobby.join")
		For("de").Word("value", "3")
		For("de").Plural("scores.games", 2)
	}))
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

func TestEveryLanguageHasThePhrasesOfEnglish(t *testing.T) {
	model := For(english).Phrases()
	for _, code := range Codes() {
		l := *For(code)
		l.fallback = nil
		phrases, plurals := l.Phrases(), map[string]bool{"other": true}
		for n := range 200 {
			plurals[l.form(n)] = true
		}
		for id := range model {
			assert.NotEmpty(t, phrases[id]["other"], "%s.toml lacks %s", code, id)
		}
		for id, forms := range phrases {
			assert.NotEmpty(t, model[id], "%s.toml has %s, which en.toml lacks", code, id)
			for _, text := range forms {
				assert.ElementsMatch(t, placeholder.FindAllString(model[id]["other"], -1), placeholder.FindAllString(text, -1), "%s in %s", id, code)
			}
			if len(model[id]) > 1 {
				assert.Subset(t, slices.Collect(maps.Keys(forms)), slices.Collect(maps.Keys(plurals)), "%s in %s", id, code)
			}
		}
	}
}

// literals has every quoted word in the product's Go, scripts and pages, with a file that holds it.
func literals(t *testing.T) map[string]string {
	quoted, found, root := regexp.MustCompile(`"([\w.-]+)"`), map[string]string{}, os.DirFS("../..")
	require.NoError(t, fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || strings.HasSuffix(name, "_test.go") || !slices.Contains([]string{".go", ".js", ".html"}, path.Ext(name)) {
			return err
		}
		source, err := fs.ReadFile(root, name)
		for _, match := range quoted.FindAllSubmatch(source, -1) {
			found[string(match[1])] = name
		}
		return err
	}))
	return found
}

// spokenFigures has the phrase of each figure that the narrator names, and does not describe by its fruit.
func spokenFigures() (ids []string) {
	for _, goal := range engine.Goals() {
		for _, card := range (engine.Rules{Goal: goal}).Cards() {
			if card.Figure != engine.Fruits && card.Figure != engine.Musician {
				ids = append(ids, "spoken."+string(card.Figure))
			}
		}
	}
	return ids
}

func TestNoPhraseIsMissingOrUnused(t *testing.T) {
	// The keys of these sections come from a View, so the source has them without their section.
	byKey := []string{"about", "award", "menu", "value", "fault", "ended", "lesson", "notice", "ring-at", "rule", "button", "nickname", "rank-in", "picture", "refusal", "confirm", "loss", "tie-break", "not-saving", "own-pictures"}
	used, l := literals(t), For(english)
	phrases := l.Phrases()
	for _, id := range spokenFigures() {
		assert.NotEmpty(t, phrases[id], "en.toml lacks %s", id)
		used[id] = "the narrator"
	}
	for id := range phrases {
		section, key, _ := strings.Cut(id, ".")
		if section == noFruitSection {
			assert.Contains(t, phrases, key, "%s rewords no phrase", id)
			continue
		}
		if section == "language" || section == "value" && slices.Contains(Codes(), key) {
			continue
		}
		isNumber := key[0] <= '9' // such as 3 or 3m, which the program works out
		assert.True(t, used[id] != "" || isNumber || used[key] != "" && slices.Contains(byKey, section), "nothing says %s", id)
	}
	speakers := regexp.MustCompile(`^display/|/simulator/|/onefile/|/pagekit/|/host/page/`)
	for id, file := range used {
		section, key, _ := strings.Cut(id, ".")
		isFile := slices.Contains([]string{"", "css", "js", "html", "svg"}, key)
		if l.sections[section] != nil && !isFile && speakers.MatchString(file) {
			assert.NotEmpty(t, phrases[id], "%s says %s, which en.toml lacks", file, id)
		}
	}
}

func BenchmarkReadALanguage(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		open(files).language("de")
	}
}

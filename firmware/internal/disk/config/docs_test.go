package config

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/words"
	"halligalli/firmware/internal/game/options"
	"halligalli/hal"
)

func projectFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile("../../../../" + path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(data), "\r", "")
}

func TestTheReferenceHasEveryKeyWithItsDefault(t *testing.T) {
	_, section, _ := strings.Cut(projectFile(t, "docs/reference.md"), "## Config\n")
	section, _, _ = strings.Cut(section, "\n## ")
	var documented []string
	for _, row := range regexp.MustCompile("(?m)^\\| `(.+?)` \\| (.+?) \\|").FindAllStringSubmatch(section, -1) {
		defaults := strings.Split(row[2], ", ")
		for i := range hal.Seats {
			name := strings.Replace(row[1], "N", strconv.Itoa(i+1), 1)
			documented = append(documented, name)
			if value := defaults[i%len(defaults)]; value != "unset" {
				assert.Equal(t, Default(), parsed(t, name+" = "+strings.Trim(value, "`")), name)
			}
		}
	}
	assert.ElementsMatch(t, keyNames(), slices.Compact(documented))
	for _, panel := range hal.Panels() {
		assert.Contains(t, section, "`"+panel+"`")
	}
}

func TestThePackagedConfigShowsTheDefaultsAndWorkingExamples(t *testing.T) {
	text := projectFile(t, "systemd/halligalli.toml")
	assert.Equal(t, Default(), parsed(t, text))

	uncommented := regexp.MustCompile(`(?m)^# (\w+ = )`).ReplaceAllString(text, "$1")
	assert.Equal(t, Default(), parsed(t, regexp.MustCompile(`.*# example.*`).ReplaceAllString(uncommented, "")))
	assert.NotEqual(t, Default(), parsed(t, uncommented))
	// An option need not be there, because it can be set at the table.
	for _, name := range keyNames() {
		if !slices.ContainsFunc(options.All, func(o options.Option) bool { return o.Config == name }) {
			_, key := splitName(name)
			assert.Contains(t, uncommented, "\n"+key+" = ")
		}
	}
}

func TestTheReferenceSaysWhereEachOptionIsInTheSettings(t *testing.T) {
	reference := projectFile(t, "docs/reference.md")
	english := words.For("en")
	for _, option := range options.All {
		if option.Config == "" || !strings.HasPrefix(string(option.Group), "group-") || option.Group == options.HeadStarts {
			continue
		}
		place := english.Word("menu", string(option.Group)) + " › " + english.Word("menu", option.Key)
		row := regexp.MustCompile("(?m)^\\| `" + option.Config + "` .*").FindString(reference)
		assert.Contains(t, row, "| "+place+" |", option.Config)
	}
}

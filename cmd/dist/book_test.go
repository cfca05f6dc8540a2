package main

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func attributes(book []byte, name string) (values []string) {
	for _, match := range regexp.MustCompile(`<[^<>]* `+name+`="([^"]*)"`).FindAllSubmatch(book, -1) {
		values = append(values, string(match[1]))
	}
	return values
}

func TestTheBookHasItsPicturesAndLinksToItself(t *testing.T) {
	book, err := makeBook(projectWith(map[string]string{
		"README.md":    "# Table\n[config](example.toml) [Z](docs/z.md) [A](docs/a.md#the-hosts-page-1) [A](docs/a.md) [web](https://example.org/a.md)",
		"docs/a.md":    "# The `host`'s page\n## The host's page\n[up](#the-hosts-page) [config](../example.toml)",
		"docs/z.md":    "# Z\n![A pin](pin.svg)\n\n| Pin |\n|---|\n| 5 |",
		firstChapter:   "# Start",
		"docs/pin.svg": "<svg/>",
		"example.toml": "# a <comment>",
	}))
	require.NoError(t, err)
	assert.Equal(t, []string{
		"#" + firstChapter, "#README.md", "#docs/z.md", "#docs/a.md", "#example.toml",
		"#example.toml", "#docs/z.md", "#docs/a.md:the-hosts-page-1", "#docs/a.md", "https://example.org/a.md",
		"#docs/a.md:the-hosts-page", "#example.toml",
	}, attributes(book, "href"))
	assert.Subset(t, attributes(book, "id"), []string{"docs/a.md", "docs/a.md:the-hosts-page", "docs/a.md:the-hosts-page-1"})
	assert.Equal(t, []string{"data:image/svg+xml;base64,PHN2Zy8+"}, attributes(book, "src"))
	assert.Contains(t, string(book), "<td>5</td>")
	assert.Contains(t, string(book), "<code># a &lt;comment&gt;")
}

func TestEveryLinkAndPictureOfTheRealBookWorksWithoutAnotherFile(t *testing.T) {
	book, err := makeBook(os.DirFS("../.."))
	require.NoError(t, err)
	exists := map[string]bool{}
	for _, id := range attributes(book, "id") {
		exists["#"+id] = true
	}
	links, pictures := attributes(book, "href"), attributes(book, "src")
	assert.Equal(t, "#"+firstChapter, links[0])
	for _, link := range links {
		if !exists[link] {
			assert.Regexp(t, `^https?://`, link, "there is no such page or heading")
		}
	}
	require.NotEmpty(t, pictures)
	for _, picture := range pictures {
		assert.Regexp(t, `^data:image/`, picture[:min(len(picture), 80)])
	}
}

package deb

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/setup/deb/debtest"
	"halligalli/firmware/internal/testing/filetree"
)

func TestOnlyAWholePackageOfOursIsTaken(t *testing.T) {
	good := debtest.New("halligalli", "arm64")
	packages, err := Read(string(filetree.New(t, map[string]string{"halligalli_1.0_arm64.deb": good})))
	require.NoError(t, err)
	p := packages[0]
	assert.Equal(t, []string{"arm64", "1.0", debtest.ExampleConfig}, []string{p.Architecture, p.Version, p.ExampleConfig})

	for want, files := range map[string]map[string]string{
		"has no halligalli*.deb": {},
		"it is no .deb":          {"halligalli.deb": "<html>"},
		"data.tar.gz: ":          {"halligalli.deb": good[:len(good)-8] + "scratchy"},
		`the package "chess"`:    {"halligalli.deb": debtest.New("chess", "arm64")},
		`for "amd64"`:            {"halligalli.deb": debtest.New("halligalli", "amd64")},
		"both for arm64":         {"halligalli_1.deb": good, "halligalli_2.deb": good},
	} {
		_, err := Read(string(filetree.New(t, files)))
		require.ErrorContains(t, err, want)
	}
	for length := range len(good) - 1 {
		_, err := unpack([]byte(good[:length]))
		require.Error(t, err, "cut to %d bytes", length)
	}
}

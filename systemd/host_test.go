//go:build rig

package systemd_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

func checkHostsPage(t *testing.T, boot rig.Result) {
	kept := func(name string) string { return boot.File(t, name) }

	assert.Empty(t, kept("ports-off"))
	assert.Regexp(t, "^0+:0050\n$", kept("ports-on"))
	assert.Empty(t, kept("ports-off-again"))
	assert.Contains(t, kept("limits"), "RestrictAddressFamilies=AF_UNIX\n", "the table can open no network socket of its own")
	assert.NotContains(t, kept("limits"), "cap_net")

	assert.Regexp(t, `^{"url":"http://192.168.7.2:80/#\w{26}","key":"\w{26}"}`, kept("access"))
	assert.Equal(t, kept("access"), kept("access-later"))
	assert.Equal(t, "600 halligalli\n", kept("key-file"))
	assert.Contains(t, kept("renewed"), `"game":"none"`)

	// Whether the phones reach the rate limit, or two of their downloads meet, is up to the scheduler.
	statuses := regexp.MustCompile(`(?m)^\d+`).FindAllString(kept("answers"), -1)
	statuses = slices.DeleteFunc(statuses, func(status string) bool { return status == "429" })
	assert.ElementsMatch(t, []string{"200", "201", "400", "401"}, statuses)
	assert.Contains(t, kept("doctor"), `"grade":"ok","part":"display"`)
	assert.Contains(t, kept("people.csv"), "Guest 2")
	assert.Contains(t, kept("people"), "Guest 2", "after kill -9")
	assert.True(t, strings.HasPrefix(kept("backup"), "SQLite format 3"))
	kb, err := strconv.Atoi(strings.TrimSpace(kept("kb")))
	require.NoError(t, err)
	t.Logf("peak memory %.1f MB; the doctor found %s", float64(kb)*1024/1e6, kept("doctor"))
}

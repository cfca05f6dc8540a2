package doctor

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/hal/pi"
)

const private = "(?i)quirin|907142|太郎|hunter22"

func TestAReportHasTheFaultsButNoSecretOrName(t *testing.T) {
	p := newTestPi(t)
	var err error
	p.Config, err = config.Parse(p.tree.Path("Quirin's table/quirin.toml"), `
seat.1.name = "Quirin 太郎"
seat.2.lamp = 22
operator = { code = "907142", title = "Quirin 太郎 is 7", logo = "Quirin at home.png" }
theme.pictures = "Quirin's pets"`)
	require.NoError(t, err)
	p.stateDir = p.tree.Path("quirin/state")
	p.hardware = []pi.Finding{{Part: "usb", Status: pi.Fault, Text: `"Quirin's \"own\" pad" is stuck`, Remedy: "see /home/quirin/notes"}}
	p.tree.Write(t, "boot/firmware/"+wifi.FileName, "[wifi]\nname = 'Quirin'\npassword = hunter22")
	p.tree.Write(t, "boot/firmware/config.txt", "# Quirin's\ndtparam=spi=on # for Quirin\ninclude quirin.txt\n")
	p.tree.Write(t, "boot/firmware/halligalli-log.txt", "== 2026-01-02 03:04:05 by the Pi's clock\r\noperator.code = 907142x\r\n"+
		"panic: no seat for Quirin\r\ngoroutine 1 [running]:\r\nhalligalli/engine/game.go:12 +0x1c\r\n")

	var report strings.Builder
	require.NoError(t, p.Report(&report, "halligalli 1.2"))
	assert.NotRegexp(t, private, report.String())
	for _, want := range []string{"halligalli 1.2", `FAULT +usb +"..." is stuck`, "FAULT +operator.logo", "FAULT +wifi .*line 3", "Lamps:.*22", "dtparam=spi=on", "engine/game.go:12"} {
		assert.Regexp(t, want, report.String())
	}
}

func TestAShortPathIsLeftOutOfAReportOnlyWhereItIsAPath(t *testing.T) {
	for path, want := range map[string]string{
		"s":    "this is X/halligalli.db, in X.",
		"./s/": "this is X/halligalli.db, in X.",
		".":    "this is s/halligalli.db, in s.",
	} {
		assert.Equal(t, want, replacePath("this is s/halligalli.db, in s.", path, "X"), path)
	}
}

func TestAReportOnAnInvalidConfigHasOnlyItsLineNumbers(t *testing.T) {
	_, loadErr := config.Parse("/home/quirin/table.toml", "\noperator.code = '907142x'\n[Quirin]\n")
	var report strings.Builder
	require.NoError(t, newTestPi(t).ReportInvalidConfig(&report, "halligalli 1.2", loadErr))
	assert.NotRegexp(t, private, report.String())
	assert.Regexp(t, "(?s)line 2.*line 3", report.String())
}

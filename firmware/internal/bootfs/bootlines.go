package bootfs

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"halligalli/hal"
)

const (
	blockBegin = `# halligalli: "halligalli setup" keeps the lines from here`
	blockEnd   = "# halligalli: to here"
	// switchedOff leads a line of the user's that is in the way. It comes back when it no longer is.
	switchedOff = "#off for halligalli# "
)

// ourLine matches whatever bootNeeds may put in the block.
var ourLine = regexp.MustCompile(`^(\[all\]|dtoverlay=((pwm|spi\d-\dcs)(,.*)?)?|dtparam=(spi|audio)=\w+|core_freq_fixed=1|enable_uart=0|gpio=\d+=op,dl)$`)

// bootNeeds is what a wiring asks of config.txt and cmdline.txt.
type bootNeeds struct {
	lines []string
	// clashes are patterns for whole lines that would undo those, or take our pins.
	clashes    []string
	serialPins bool
}

func needsOf(w hal.Wiring) bootNeeds {
	var n bootNeeds
	need := func(line string, clashes ...string) {
		n.lines, n.clashes = append(n.lines, line), append(n.clashes, clashes...)
	}
	taken := func(pins ...hal.Pin) bool {
		return slices.ContainsFunc(w.Uses(), func(u hal.Use) bool { return u.Role != hal.Bus && slices.Contains(pins, u.Pin) })
	}
	forbid := func(param string, pins ...hal.Pin) {
		if taken(pins...) {
			n.clashes = append(n.clashes, `dtparam=(`+param+`)(=(on|true|yes|y|1))?`)
		}
	}

	// Every dtparam comes before the overlays, which would take it for their own.
	if w.Buzzer != hal.NoPin {
		need("dtparam=audio=off", `dtparam=audio(=.*)?`)
	}
	bus, chipSelect, onSPI := spiOf(w.Display)
	if onSPI && bus == 0 {
		need("dtparam=spi=on", `dtparam=spi=.*`, `dtoverlay=spi0-\dcs\b.*`)
		switch {
		case taken(9) && taken(7):
			need("dtoverlay=spi0-1cs,no_miso")
		case taken(9):
			need("dtoverlay=spi0-2cs,no_miso")
		case taken(7):
			need("dtoverlay=spi0-1cs")
		}
	} else {
		forbid("spi", 7, 8, 9, 10, 11)
	}
	if onSPI && bus == 1 {
		need(fmt.Sprintf("dtoverlay=spi1-%dcs", chipSelect+1), `dtoverlay=spi1-\dcs\b.*`)
	}
	if w.Buzzer != hal.NoPin {
		function := map[hal.Pin]int{12: 4, 13: 4, 18: 2, 19: 2}[w.Buzzer]
		need(fmt.Sprintf("dtoverlay=pwm,pin=%d,func=%d", w.Buzzer, function), `dtoverlay=(pwm|pwm-2chan|audremap)([,:].*)?`)
	}
	if onSPI {
		need("core_freq_fixed=1", `core_freq_fixed=.*`) // an idle core slows the SPI clock
	}
	if n.serialPins = taken(14, 15); n.serialPins {
		need("enable_uart=0", `enable_uart=.*`)
	}
	forbid("uart0", 14, 15)
	forbid("i2c|i2c_arm|i2c1", 2, 3)
	forbid("i2s", 18, 19, 20, 21)
	for _, lamp := range w.Lamps {
		if lamp != hal.NoPin && lamp <= 8 {
			need(fmt.Sprintf("gpio=%d=op,dl", lamp)) // these pins start pulled up, which lights a lamp
		}
	}
	return n
}

func spiOf(d hal.Display) (bus, chipSelect int, onSPI bool) {
	_, err := fmt.Sscanf(d.SPI, "/dev/spidev%d.%d", &bus, &chipSelect)
	return bus, chipSelect, err == nil && d.Panel != hal.Framebuffer && d.Panel != ""
}

func (n bootNeeds) inTheWay(setting string) bool {
	return !slices.Contains(n.lines, setting) && slices.ContainsFunc(n.clashes, func(pattern string) bool {
		return regexp.MustCompile(`^(` + pattern + `)$`).MatchString(setting)
	})
}

func lineEndOf(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// settingOf is a line without its comment and spaces.
func settingOf(line string) string {
	setting, _, _ := strings.Cut(line, "#")
	return strings.Join(strings.Fields(setting), "")
}

// clearTheWay switches off the lines that clash, under whatever filter, since a card can move to
// another model. It brings back those that no longer clash.
func (n bootNeeds) clearTheWay(text string) string {
	var out strings.Builder
	end := lineEndOf(text)
	for line := range strings.Lines(text) {
		line = strings.TrimPrefix(line, switchedOff)
		for _, single := range n.splitIfClashing(line, end) {
			if n.inTheWay(settingOf(single)) {
				out.WriteString(switchedOff)
			}
			out.WriteString(single)
		}
	}
	return out.String()
}

// splitIfClashing gives each parameter of "dtparam=a=on,b=on" a line, if one of them has to go.
func (n bootNeeds) splitIfClashing(line, end string) []string {
	list, isParam := strings.CutPrefix(settingOf(line), "dtparam=")
	var singles []string
	clash := false
	for param := range strings.SplitSeq(list, ",") {
		singles = append(singles, "dtparam="+param+end)
		clash = clash || n.inTheWay("dtparam="+param)
	}
	if !isParam || !clash || len(singles) == 1 {
		return []string{line}
	}
	if _, comment, has := strings.Cut(line, "#"); has {
		singles = append(singles, "#"+comment)
	}
	return singles
}

// fitConfig gives config.txt with our block in it. The block stays where it is, because its [all]
// also governs what the user wrote below it.
func (n bootNeeds) fitConfig(text string) (string, error) {
	end := lineEndOf(text)
	before, rest, begun := strings.Cut(text, blockBegin)
	inside, after, ended := strings.Cut(rest, blockEnd)
	if begun != ended || strings.Contains(before, blockEnd) || strings.Contains(rest, blockBegin) {
		return "", errors.New(`its two lines that begin with "# halligalli:" are no longer a pair; delete them and the lines that they enclosed`)
	}
	after = strings.TrimPrefix(strings.TrimPrefix(after, "\r"), "\n")
	var strays strings.Builder
	for line := range strings.Lines(inside) {
		if trimmed := strings.TrimSpace(line); trimmed != "" && !ourLine.MatchString(trimmed) {
			strays.WriteString(line)
		}
	}
	before = n.clearTheWay(before)
	if !begun && before != "" {
		before = strings.TrimSuffix(before, end) + end + end
	}
	// The empty dtoverlay ends the scope of the user's last overlay.
	block := slices.Concat([]string{blockBegin, "[all]", "dtoverlay="}, n.lines, []string{blockEnd, ""})
	return before + strings.Join(block, end) + n.clearTheWay(strays.String()+after), nil
}

var serialConsole = regexp.MustCompile(`\bconsole=(serial0|ttyAMA0|ttyS0)\S* ?`)

func (n bootNeeds) fitCmdline(text string) string {
	if n.serialPins {
		return serialConsole.ReplaceAllString(text, "")
	}
	return text
}

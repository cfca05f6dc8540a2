package bootfs

import (
	"fmt"
	"regexp"
	"slices"

	"halligalli/hal"
)

// blockLine matches every line that setup may write into its block in config.txt.
var blockLine = regexp.MustCompile(`^(\[all\]|dtoverlay=((pwm|spi\d-\dcs)(,.*)?)?|dtparam=(spi|audio)=\w+|core_freq_fixed=1|enable_uart=0|gpio=\d+=op,dl)$`)

// requirements are what a wiring needs from config.txt and the kernel's command line.
type requirements struct {
	lines []string
	// conflicts has, for some of the lines, the pattern of the other settings that would undo it.
	conflicts map[string]*regexp.Regexp
	// serialPins is true if the table uses GPIO 14 or 15.
	serialPins bool
}

func (r requirements) includes(setting string) bool { return slices.Contains(r.lines, setting) }

// undoneBy returns the required line that a setting would undo, or "".
func (r requirements) undoneBy(setting string) string {
	for line, conflict := range r.conflicts {
		if conflict.MatchString(setting) {
			return line
		}
	}
	return ""
}

func requirementsOf(w hal.Wiring) requirements {
	r := requirements{conflicts: map[string]*regexp.Regexp{}}
	require := func(line, conflict string) {
		r.lines = append(r.lines, line)
		if conflict != "" {
			r.conflicts[line] = regexp.MustCompile(`^(` + conflict + `)$`)
		}
	}
	usesPin := func(pin hal.Pin) bool {
		return slices.ContainsFunc(w.Uses(), func(u hal.Use) bool { return u.Role != hal.Bus && u.Pin == pin })
	}

	// Every dtparam comes before the overlays, because an overlay would take it for a parameter of its own.
	if w.Buzzer != hal.NoPin {
		require("dtparam=audio=off", `dtparam=audio(=.*)?`)
	}
	bus, chipSelect, onSPI := spiOf(w.Display)
	if onSPI && bus == 0 {
		const miso, secondChipSelect = 9, 7
		require("dtparam=spi=on", `dtparam=spi=.*|dtoverlay=spi0-(\d|hw-)?cs\b.*`)
		switch {
		case usesPin(miso) && usesPin(secondChipSelect):
			require("dtoverlay=spi0-1cs,no_miso", "")
		case usesPin(miso):
			require("dtoverlay=spi0-2cs,no_miso", "")
		case usesPin(secondChipSelect):
			require("dtoverlay=spi0-1cs", "")
		}
	}
	if onSPI && bus == 1 {
		require(fmt.Sprintf("dtoverlay=spi1-%dcs", chipSelect+1), `dtoverlay=spi1-\dcs\b.*`)
	}
	if w.Buzzer != hal.NoPin {
		pwmFunction := map[hal.Pin]int{12: 4, 13: 4, 18: 2, 19: 2}[w.Buzzer]
		require(fmt.Sprintf("dtoverlay=pwm,pin=%d,func=%d", w.Buzzer, pwmFunction), `dtoverlay=(pwm|pwm-2chan|pwm-ir-tx|audremap(-pi5)?)([,:].*)?`)
	}
	if onSPI {
		require("core_freq_fixed=1", `core_freq_fixed=.*`) // an idle core slows the SPI clock
	}
	r.serialPins = usesPin(14) || usesPin(15)
	if r.serialPins {
		require("enable_uart=0", `enable_uart=.*`)
	}
	for _, lamp := range w.Lamps {
		if lamp != hal.NoPin && lamp <= 8 {
			require(fmt.Sprintf("gpio=%d=op,dl", lamp), "") // these pins start pulled up, which lights a lamp
		}
	}
	return r
}

func spiOf(d hal.Display) (bus, chipSelect int, onSPI bool) {
	_, err := fmt.Sscanf(d.SPI, "/dev/spidev%d.%d", &bus, &chipSelect)
	return bus, chipSelect, err == nil && !d.IsTelevision() && d.Panel != ""
}

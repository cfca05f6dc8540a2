package firmware

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/setup/doctor"
	"halligalli/firmware/internal/setup/selftest"
	"halligalli/hal"
	"halligalli/hal/pi"
)

// builderCommands help to build a table.
type builderCommands struct {
	Wiring   wiringCommand   `cmd:"" help:"Show which wire goes to which pin, or draw the top plate."`
	Setup    setupCommand    `cmd:"" help:"Make a Pi's SD card fit the config, and have it install the table. On a laptop, without flags, it asks."`
	Doctor   doctorCommand   `cmd:"" help:"Check the config and this machine, and say how to fix each fault."`
	Selftest selftestCommand `cmd:"" help:"Try the screen, the sound, the lamps and each button."`
	Buttons  buttonsCommand  `cmd:"" help:"Ask for each USB button in turn, and write its key into the config."`
	Service  serviceCommand  `cmd:"" hidden:"" help:"A step of the systemd unit."`
}

type doctorCommand struct {
	configFlag
	ConfigOnly bool `help:"Check only the config, and touch no hardware."`
	stateFlag
	Report bool   `help:"Write one file for a bug report. It has no secrets and no names."`
	File   string `arg:"" optional:"" help:"Where --report writes; - is standard output. Default: halligalli-report.txt."`
}

func (cmd doctorCommand) Run(env *environment) error {
	if cmd.Report {
		return cmd.saveReport(env)
	}
	if cmd.File != "" {
		return badInput(fmt.Errorf("unexpected argument %s; name a config with --config, or write a report with --report", cmd.File))
	}
	c, err := cmd.loadAsRun()
	if err != nil {
		return err
	}
	d := newDoctor(env, c, cmd.State)
	if cmd.ConfigOnly {
		return d.ExamineConfig(env.stdout)
	}
	return d.Examine(env.stdout)
}

// saveReport succeeds whatever the doctor finds. It replaces no file but an earlier report.
func (cmd doctorCommand) saveReport(env *environment) error {
	report := cmd.report(env, (*doctor.Doctor).Report)
	path := cmp.Or(cmd.File, doctor.ReportName)
	if path == "-" {
		_, err := io.WriteString(env.stdout, report)
		return err
	}
	if !doctor.MayReplace(path) {
		return badInput(fmt.Errorf("--report would overwrite %s, which is no report; name another file", path))
	}
	if err := safefile.Write(path, report, 0o644); err != nil {
		return err
	}
	_, err := fmt.Fprintf(env.stdout, "Wrote %s. It has no secrets and no names, so you can attach it to a bug report.\n", path)
	return err
}

// report returns what write makes of the table, or else a report on its invalid config.
func (cmd doctorCommand) report(env *environment, write func(*doctor.Doctor, io.Writer, string) error) string {
	var text strings.Builder // which takes every write
	c, err := cmd.loadAsRun()
	d := newDoctor(env, c, cmd.State)
	if err != nil {
		_ = d.ReportInvalidConfig(&text, versionLine(), err)
	} else {
		_ = write(d, &text, versionLine())
	}
	return text.String()
}

func newDoctor(env *environment, c config.Config, stateFlag string) *doctor.Doctor {
	c.Wiring = env.partsInUse(c.Wiring)
	return doctor.New(env.ctx, c, stateDir(stateFlag))
}

type selftestCommand struct {
	configFlag
	For      time.Duration `placeholder:"TIME" help:"Watch the buttons for that long, such as 30s. Default: until Ctrl-C."`
	Loopback *hal.Pin      `placeholder:"BCM" help:"Instead, time the edges on a wire from this spare pin to the first two bells' pins."`
}

func (cmd selftestCommand) Run(env *environment) error {
	defer env.catchSignals()()
	c, err := cmd.loadAsRun()
	switch {
	case err != nil:
		return err
	case cmd.For < 0 || cmd.For > 24*time.Hour:
		return badInput(fmt.Errorf("--for %v: use a time of up to 24h", cmd.For))
	case cmd.Loopback != nil:
		loop, err := selftest.NewLoopback(c, *cmd.Loopback)
		if err != nil {
			return badInput(err)
		}
		return withPiBoard(loop.Wiring, func(board hal.Board) error { return loop.Measure(env.ctx, env.stdout, board) })
	}
	c.Wiring = env.partsInUse(c.Wiring)
	return withPiBoard(c.Wiring, func(board hal.Board) error {
		if env.screen != nil {
			board.Screen = env.screen
		}
		learned := env.usbConfig(c.Wiring, stateDir("")).Learned
		return selftest.Run(env.ctx, env.stdout, board, c, learned, cmd.For)
	})
}

// withPiBoard opens the parts of a wiring on this Pi, and closes them after use.
func withPiBoard(w hal.Wiring, use func(hal.Board) error) error {
	board, err := pi.Open(w)
	if err != nil {
		return err
	}
	return errors.Join(use(board), board.Close())
}

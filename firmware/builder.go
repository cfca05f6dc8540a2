package firmware

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"halligalli/firmware/internal/bootfs"
	"halligalli/firmware/internal/config"
	"halligalli/firmware/internal/doctor"
	"halligalli/firmware/internal/selftest"
	"halligalli/firmware/internal/wiring"
	"halligalli/hal"
	"halligalli/hal/pi"
)

// builderCommands help to build a table.
type builderCommands struct {
	Wiring   wiringCommand   `cmd:"" help:"Show which wire goes to which pin."`
	Setup    setupCommand    `cmd:"" help:"Make the Pi's config.txt and cmdline.txt fit the config."`
	Doctor   doctorCommand   `cmd:"" help:"Check the config and this machine, and say how to mend each fault."`
	Selftest selftestCommand `cmd:"" help:"Try the screen, the sound, the lamps and each button."`
	Buttons  buttonsCommand  `cmd:"" help:"Ask for each USB button in turn, and write its key into the config."`
	Service  serviceCommand  `cmd:"" hidden:"" help:"A step of the systemd unit."`
}

type configFlag struct {
	Config string `placeholder:"FILE" help:"The TOML config. Default: the one that run takes."`
}

// loadAsRun refuses exactly the configs that run refuses.
func (f configFlag) loadAsRun() (config.Config, error) {
	return (&tableFlags{Config: f.Config}).loadOnPi()
}

type wiringCommand struct {
	configFlag
	SVG string `name:"svg" placeholder:"FILE" help:"Write a drawing there, for a browser."`
}

func (cmd wiringCommand) Run(env *environment) error {
	c, err := cmd.loadAsRun()
	switch {
	case err != nil:
		return err
	case cmd.SVG == "":
		return wiring.Table(env.stdout, c.Wiring)
	case cmd.SVG == "-":
		_, err = fmt.Fprint(env.stdout, wiring.Drawing(c.Wiring))
		return err
	}
	if err := os.WriteFile(cmd.SVG, []byte(wiring.Drawing(c.Wiring)), 0o644); err != nil {
		return badInput(fmt.Errorf("--svg: %w", err))
	}
	return nil
}

type setupCommand struct {
	configFlag
	Boot   string `placeholder:"DIR" help:"The boot partition, if not /boot/firmware. Its halligalli.toml is then the config."`
	DryRun bool   `help:"Only show the changes."`
}

func (cmd setupCommand) Run(env *environment) (err error) {
	if cmd.Boot == "" {
		cmd.Boot = config.BootDir
	} else if _, err := os.Stat(filepath.Join(cmd.Boot, "config.txt")); err != nil {
		return badInput(fmt.Errorf("--boot: not a Pi's boot partition: %w", err))
	}
	if cmd.Config == "" {
		if cmd.Config, err = config.FindIn(cmd.Boot); err != nil {
			return badInput(err)
		}
	}
	c, err := (&tableFlags{Config: cmd.Config}).load()
	if err != nil {
		return err
	}
	return bootfs.Setup(env.stdout, cmd.Boot, c.Wiring, cmd.DryRun)
}

type doctorCommand struct {
	configFlag
	ConfigOnly bool   `help:"Check only the config, and touch no hardware."`
	State      string `placeholder:"DIR" help:"Where games and records are kept."`
}

func (cmd doctorCommand) Run(env *environment) error {
	c, err := cmd.loadAsRun()
	if err != nil {
		return err
	}
	if env.screen != nil {
		c.Wiring.Display.Panel = ""
	}
	d := doctor.New(env.ctx, c, stateDir(cmd.State), doctor.Boot{Misfits: bootfs.Misfits, StatusName: bootfs.StatusName})
	if cmd.ConfigOnly {
		return d.ExamineConfig(env.stdout)
	}
	return d.Examine(env.stdout)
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
		return onPi(loop.Wiring, func(board hal.Board) error { return loop.Measure(env.ctx, env.stdout, board) })
	case env.screen != nil:
		c.Wiring.Display.Panel = ""
	}
	return onPi(c.Wiring, func(board hal.Board) error {
		if env.screen != nil {
			board.Screen = env.screen
		}
		return selftest.Run(env.ctx, env.stdout, board, c, env.usbConfig(c.Wiring, stateDir("")).Learned, cmd.For)
	})
}

func onPi(w hal.Wiring, use func(hal.Board) error) error {
	board, err := pi.Open(w)
	if err != nil {
		return err
	}
	return errors.Join(use(board), board.Close())
}

package firmware

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/run/gameflags"
)

// serviceState is the StateDirectory of the systemd unit.
const serviceState = "/var/lib/halligalli"

// tableFlags are the flags that sim, run and script share.
type tableFlags struct {
	Config string `placeholder:"FILE" help:"The TOML config."`
	gameflags.Flags
	Events string `placeholder:"FILE" help:"Write the events there; - is standard output."`
	stateFlag
}

// configFlag is for the commands that work with a real table's config.
type configFlag struct {
	Config string `placeholder:"FILE" help:"The TOML config. Default: the one that run takes."`
}

// loadAsRun finds and validates the config exactly as the command run does.
func (f configFlag) loadAsRun() (config.Config, error) {
	return (&tableFlags{Config: f.Config}).loadOnPi()
}

// loadOnPi is load, with the Pi's own config if no flag names one.
func (f *tableFlags) loadOnPi() (c config.Config, err error) {
	if f.Config == "" {
		f.Config, err = config.Find()
		if err != nil {
			return c, badInput(err)
		}
	}
	return f.load()
}

// load reads the config and overrides its settings with the flags.
func (f *tableFlags) load() (config.Config, error) {
	loaded, err := config.Load(f.Config)
	if err == nil {
		err = f.Apply(&loaded.Settings)
	}
	if err == nil {
		err = checkWireTime(loaded)
	}
	if err != nil {
		return loaded, badInput(err)
	}
	return loaded, nil
}

// openEvents opens the target of --events, or returns nil without that flag. It refuses to overwrite the config
// or one of inputs. A file is opened for reading too, so that a named pipe neither waits for a reader nor breaks without one.
func (f *tableFlags) openEvents(env *environment, inputs ...string) (_ io.Writer, done func(), _ error) {
	switch f.Events {
	case "":
		return nil, func() {}, nil
	case "-":
		return env.stdout, func() {}, nil
	}
	old, err := os.Stat(f.Events)
	if err == nil && old.Mode().IsRegular() {
		for _, input := range append(inputs, f.Config) {
			info, _ := os.Stat(input)
			if os.SameFile(old, info) {
				return nil, nil, badInput(fmt.Errorf("--events would overwrite %s; name another file", input))
			}
		}
	}
	file, err := os.Create(f.Events)
	if err != nil {
		return nil, nil, badInput(fmt.Errorf("--events: %w", err))
	}
	return file, func() { _ = file.Close() }, nil
}

// stateDir is the folder of the store. On a Pi with the package installed, that is the service's folder for every command.
func stateDir(flag string) string {
	if dir := cmp.Or(flag, os.Getenv("STATE_DIRECTORY")); dir != "" {
		return dir
	}
	if _, err := os.Stat(serviceState); err == nil {
		return serviceState
	}
	userDir, err := os.UserConfigDir()
	if err != nil {
		userDir = os.TempDir()
	}
	return filepath.Join(userDir, "halligalli")
}

package firmware

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/run/realtime"
)

// loadLogo puts the operator's logo into the settings, or logs why the table runs without it.
func (env *environment) loadLogo(loaded *config.Config) {
	logo, err := loaded.Logo()
	if err != nil {
		env.log.Printf("%v; the table runs without it", err)
	}
	loaded.Settings.Operator.Logo = logo
	if logo != nil {
		debug.FreeOSMemory() // decoding the file can take many times the memory that the table otherwise needs
	}
}

// keepSettings opens the choices of the host's page for a table that is starting. The config has its logo.
func (env *environment) keepSettings(c config.Config, stateDir string, storeFault error) *settings.Keeper {
	where := env.settingsConfig(c, stateDir)
	env.loadServiceCode(&c, stateDir)
	where.Configured = c.Settings
	where.ReadOnly = storeFault != nil // the folder may be another table's
	where.CodeChanged = func() { env.announceCode(os.Getenv("RUNTIME_DIRECTORY")) }
	return settings.Open(where)
}

// codeChangedName is the file that halligalli-code.path waits for in the service's runtime folder.
const codeChangedName = "code-changed"

// announceCode has systemd put the new service code into the status file. Without systemd, runtimeDir is empty.
func (env *environment) announceCode(runtimeDir string) {
	if runtimeDir == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(runtimeDir, codeChangedName), nil, 0o600); err != nil {
		env.log.Printf("the status file has the new service code only from the next start: %v", err)
	}
}

// settingsConfig is for a command that only reads the choices of the host's page.
func (env *environment) settingsConfig(c config.Config, stateDir string) settings.Config {
	return settings.Config{
		Dir: stateDir, Configured: c.Settings, Screen: c.Wiring.Display.Size(), ReadOnly: true,
		ConfiguredCode: c.Settings.Operator.Code, Codes: serviceCodeFiles(stateDir),
		Report: func(err error) { env.log.Printf("settings: %v; the table runs without it", err) },
	}
}

// report logs a fault that does not stop the command.
func (env *environment) report(err error) { env.log.Print(err) }

// powerOffName is the file that halligalli.service looks for in its runtime folder, once the table has stopped.
const powerOffName = "power-off"

// leavePowerOff turns ErrPowerOff into a normal exit. Under systemd, where runtimeDir is not empty, it also creates
// the file that asks the unit to switch the Pi off. The program itself never switches a machine off.
func (env *environment) leavePowerOff(ended error, runtimeDir string) error {
	if !errors.Is(ended, realtime.ErrPowerOff) {
		return ended
	}
	env.log.Print(ended)
	if runtimeDir == "" {
		return nil
	}
	if err := os.WriteFile(filepath.Join(runtimeDir, powerOffName), nil, 0o600); err != nil {
		return fmt.Errorf("cannot ask systemd to switch off: %w", err)
	}
	return nil
}

package firmware

import (
	"errors"
	"os"

	"halligalli/firmware/internal/bootfs"
	"halligalli/firmware/internal/config"
	"halligalli/firmware/internal/parts"
	"halligalli/hal"
	"halligalli/hal/pi"
)

type serviceCommand struct {
	Step string `arg:"" enum:"running,silence,stopped"`
}

func (cmd serviceCommand) Run() error {
	status := bootfs.Status{BootDir: config.BootDir, Counter: "/run/halligalli-status-writes"}
	switch cmd.Step {
	case "running":
		return status.Running()
	case "silence":
		return silence()
	}
	return status.Stopped(os.Getenv("RUNTIME_DIRECTORY"), os.Getenv("SERVICE_RESULT"), os.Getenv("EXIT_STATUS"))
}

// silence ends a tone and puts out the lamps that a dead table has left on.
func silence() error {
	path, findErr := config.Find()
	c, loadErr := config.Load(path)
	if findErr == nil && loadErr == nil {
		return pi.Silence(c.Wiring)
	}
	// The config was spoilt since the table started. A PWM channel, unlike a pin, is safe to guess.
	w := parts.None(config.Default().Wiring)
	var err error
	for _, w.Buzzer = range []hal.Pin{12, 13, 18, 19} {
		err = errors.Join(err, pi.Silence(w))
	}
	return err
}

package firmware

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/setup/doctor"
	"halligalli/firmware/internal/setup/failure"
	"halligalli/firmware/internal/setup/parts"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/firmware/internal/web/host/socket"
	"halligalli/hal"
	"halligalli/hal/pi"
)

// serviceCommand has the steps that halligalli.service runs before and after the table,
// and the whole of halligalli-wifi.service and halligalli-code.service.
type serviceCommand struct {
	Step string `arg:"" enum:"code,listen,running,silence,stopped,wifi"`
}

func (cmd serviceCommand) Run(env *environment) error {
	switch cmd.Step {
	case "listen":
		return openHostSocket()
	case "silence":
		return silence()
	case "wifi":
		return serveWiFi(env)
	}
	status := failure.Status{
		BootDir: config.BootDir, Counter: "/run/halligalli-status-writes",
		Examine: func() string { return examineStart(env) },
		Journal: func() string { return lastRunsJournal(env) },
	}
	c, err := configFlag{}.loadAsRun()
	var screen *hal.Display
	if err == nil {
		status.ServiceCode = describeServiceCode(c, stateDir(""))
		screen = &c.Wiring.Display
	}
	if cmd.Step == "code" {
		if err != nil { // the file keeps the code that it has
			return err
		}
		return status.Running()
	}
	screens := failure.OnThisPi(env.ctx)
	if cmd.Step == "running" {
		return errors.Join(status.Running(), screens.Clear(c.Wiring.Display))
	}
	status.AfterStop = func(cause string, isNew bool) error {
		err := screens.Explain(cause, screen)
		if !isNew {
			return err
		}
		report := doctorCommand{}.report(env, (*doctor.Doctor).ReportStart)
		return errors.Join(err, safefile.Write(filepath.Join(config.BootDir, doctor.ReportName), report, 0o644))
	}
	return status.Stopped(os.Getenv("RUNTIME_DIRECTORY"), os.Getenv("SERVICE_RESULT"), os.Getenv("EXIT_STATUS"))
}

func serveWiFi(env *environment) error {
	defer env.catchSignals()()
	settings, err := wifi.Load(config.BootDir)
	if err != nil {
		return badInput(err)
	}
	return wifi.Serve(env.ctx, settings, socket.ListenBeside, env.log)
}

// examineStart returns the doctor's findings. It returns "" if the config does not load, because the table reports that itself.
func examineStart(env *environment) string {
	var report strings.Builder
	c, err := configFlag{}.loadAsRun()
	if err == nil {
		newDoctor(env, c, "").ExamineStart(&report)
	}
	return report.String()
}

// lastRunsJournal returns what the table logged in the run that has just ended.
func lastRunsJournal(env *environment) string {
	ctx, cancel := context.WithTimeout(env.ctx, 3*time.Second)
	defer cancel()
	text, _ := exec.CommandContext(ctx, "journalctl", "--quiet", "--output=cat", "--lines=500",
		"_SYSTEMD_INVOCATION_ID="+os.Getenv("INVOCATION_ID")).Output()
	return string(text)
}

// silence switches off the tone and the lamps that a crashed table has left on.
func silence() error {
	path, findErr := config.Find()
	c, loadErr := config.Load(path)
	if findErr == nil && loadErr == nil {
		return pi.Silence(c.Wiring)
	}
	// The config has become invalid since the table started. It is safe to switch off every PWM channel,
	// but not to drive pins that may not be lamps.
	w := parts.None(config.Default().Wiring)
	var err error
	for _, pwmPin := range []hal.Pin{12, 13, 18, 19} {
		w.Buzzer = pwmPin
		err = errors.Join(err, pi.Silence(w))
	}
	return err
}

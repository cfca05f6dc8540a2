package firmware

import (
	"cmp"
	"os"

	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/run/script"
)

type scriptCommand struct {
	tableFlags
	File string `arg:"" optional:"" help:"One step a line, such as: 1.5s tap bell1. Default: standard input."`
}

func (c *scriptCommand) Run(env *environment) error {
	loaded, err := c.load()
	if err != nil {
		return err
	}
	steps, err := c.parse(env)
	if err != nil {
		return badInput(err)
	}
	c.Events = cmp.Or(c.Events, "-")
	events, closeEvents, err := c.openEvents(env, c.File)
	if err != nil {
		return err
	}
	defer closeEvents()

	run := script.Config{Wiring: loaded.Wiring, Events: events, Log: env.log}
	var storeFault error
	if c.State != "" {
		kept, state := store.Open(c.State, env.report)
		defer kept.Close()
		storeFault = kept.Fault()
		run.State, run.Save = state, func(save saved.Update) {
			kept.Wait()
			kept.Save(save)
		}
	}
	env.loadLogo(&loaded)
	env.loadPictures(&loaded, c.State)
	run.Settings = loaded.Settings
	if c.State != "" {
		where := env.settingsConfig(loaded, c.State)
		where.ReadOnly = storeFault != nil
		run.Settings = settings.Open(where).InForce()
	}
	return steps.Play(env.ctx, run)
}

func (c *scriptCommand) parse(env *environment) (*script.Script, error) {
	if c.File == "" || c.File == "-" {
		return script.Parse("standard input", env.stdin)
	}
	file, err := os.Open(c.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return script.Parse(c.File, file)
}

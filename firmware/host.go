package firmware

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/netip"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/hostkey"
	"halligalli/firmware/internal/run/realtime"
	"halligalli/firmware/internal/setup/doctor"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/firmware/internal/web/host"
	"halligalli/firmware/internal/web/host/socket"
	"halligalli/hal/pi"
)

type hostCommand struct {
	configFlag
	stateFlag
	JSON  bool `name:"json" help:"Print JSON."`
	Renew bool `help:"Make a new key, which locks out every phone that has the old one."`
}

func (cmd hostCommand) Run(env *environment) error {
	c, err := cmd.loadAsRun()
	if err != nil {
		return err
	}
	dir := stateDir(cmd.State)
	getKey := hostkey.ReadOrCreate
	if cmd.Renew {
		getKey = hostkey.Renew
	}
	_, noKey := hostkey.Read(dir)
	var access host.Access
	access.Key, err = getKey(dir)
	if err != nil {
		return err
	}
	if noKey != nil {
		env.log.Printf("made a new key in %s, which had none; if the table keeps its games elsewhere, name that folder with --state", dir)
	}
	access.URL, err = host.URL(c.Host.Listen, dir, access.Key)
	if err != nil {
		return err
	}
	if !c.Host.Enabled {
		env.log.Print("the page is off: run `halligalli setup --host on`, or write the lines [host] and enabled = true in the config, and start the table again")
	}
	if cmd.JSON {
		return json.NewEncoder(env.stdout).Encode(access)
	}
	_, err = fmt.Fprintf(env.stdout, "url  %s\nkey  %s\n", access.URL, access.Key)
	return err
}

// hostPage returns the function that serves the host's page beside the table, or nil if the page is off.
// If listener is nil, it opens the port itself.
func (l *liveTable) hostPage(env *environment, c config.Config, listener net.Listener, onPi bool) (_ func(context.Context, *realtime.Runner), err error) {
	if !c.Host.Enabled {
		return nil, nil
	}
	if listener == nil {
		listener, err = socket.Listen(c.Host.Listen)
		if err != nil {
			return nil, fmt.Errorf("host.listen: %w", err)
		}
	}
	pageConfig := host.Config{
		Listen: c.Host.Listen, Dir: l.dir, Throttled: onPi, Log: env.log,
		Disk: l.store, Pictures: l.pictures, Settings: l.settings, ConfigPath: c.Path,
		Examine: func() []pi.Finding { return l.doctor(env, c).ExamineRunning(onPi) },
		Report:  func(w io.Writer) error { return l.doctor(env, c).ReportRunning(w, versionLine(), onPi) },
	}
	if onPi {
		pi.TuneForHostPage()
		networks, _ := wifi.Load(config.BootDir) // the doctor reports a mistake in that file
		pageConfig.Hotspot = networks.Hotspot
		pageConfig.LocalName = func(own netip.Addr) string { return wifi.LocalName(wifi.AvahiSocket, own) }
	}
	page, err := host.New(pageConfig, listener)
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	env.log.Printf("the host's page is on %s; `halligalli host` prints its key", page.Address())
	return func(ctx context.Context, running *realtime.Runner) { page.Serve(ctx, running) }, nil
}

// doctor returns a Doctor for the running table, with the settings that are in force.
func (l *liveTable) doctor(env *environment, c config.Config) *doctor.Doctor {
	c.Settings = l.settings.InForce()
	d := newDoctor(env, c, l.dir)
	d.Library = l.pictures
	return d
}

// openHostSocket opens the page's port for the sandboxed table. It ignores an invalid config, because the table reports that itself.
func openHostSocket() error {
	c, err := configFlag{}.loadAsRun()
	if err == nil && c.Host.Enabled {
		return socket.HandOver(c.Host.Listen)
	}
	return nil
}

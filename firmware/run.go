package firmware

import (
	"errors"
	"os"

	"github.com/coreos/go-systemd/v22/daemon"

	"halligalli/firmware/internal/run/realtime"
	"halligalli/firmware/internal/run/systemclock"
	"halligalli/firmware/internal/setup/failure"
	"halligalli/firmware/internal/web/host/socket"
	"halligalli/hal/pi"
)

type runCommand struct{ tableFlags }

func (c *runCommand) Run(env *environment) (err error) {
	defer env.catchSignals()()
	defer func() { failure.Leave(os.Getenv("RUNTIME_DIRECTORY"), err) }()
	hostSocket := socket.Inherit()
	loaded, err := c.loadOnPi()
	if err != nil {
		return err
	}
	board, err := pi.Open(env.partsInUse(loaded.Wiring))
	if err != nil {
		return err
	}
	if loaded.PicturesName != "" {
		notify("EXTEND_TIMEOUT_USEC=120000000") // a Pi Zero may need longer for four big photos than the unit allows
	}
	live, err := c.live(env, loaded, board)
	if err != nil {
		return errors.Join(err, board.Close())
	}
	defer live.close()

	live.Beside, err = live.hostPage(env, loaded, hostSocket, true)
	if err != nil {
		env.log.Printf("%v; the table plays without the host's page", err)
	}
	live.Alive = func() { notify(daemon.SdNotifyWatchdog) }
	live.CollectGarbage = true
	live.Wall = systemclock.Watch(env.ctx)
	notify(daemon.SdNotifyReady)
	err = realtime.New(live.Config).Run(env.ctx)
	if closeErr := board.Close(); closeErr != nil {
		env.log.Print(closeErr)
	}
	return env.leavePowerOff(err, os.Getenv("RUNTIME_DIRECTORY"))
}

// notify does nothing without systemd, which itself reports a message that it misses.
func notify(state string) { _, _ = daemon.SdNotify(false, state) }

package firmware

import (
	"os/signal"
	"syscall"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/run/realtime"
	"halligalli/hal"
)

// liveTable is what run and sim both give their table.
type liveTable struct {
	realtime.Config
	dir         string
	store       *backup.LiveStore
	settings    *settings.Keeper
	pictures    *pictures.Library
	closeEvents func()
}

// live opens the event log and the store. Close the result when the table has stopped.
func (f *tableFlags) live(env *environment, loaded config.Config, board hal.Board) (*liveTable, error) {
	// Otherwise a reader of standard output that goes away would end the game.
	signal.Ignore(syscall.SIGPIPE)
	events, closeEvents, err := f.openEvents(env)
	if err != nil {
		return nil, err
	}
	if env.screen != nil {
		board.Screen = env.screen
		board.Replacements = nil
	}
	dir := stateDir(f.State)
	backup.FinishRestore(dir, env.report)
	// The pictures come before the store, so that a large photo and SQLite do not need their memory at once.
	env.loadLogo(&loaded)
	library := env.loadPictures(&loaded, dir)
	opened, state := backup.Open(dir, env.report)
	keeper := env.keepSettings(loaded, dir, opened.Fault())
	env.log.Printf("seed %d", loaded.Settings.Seed)
	return &liveTable{dir: dir, store: opened, settings: keeper, pictures: library, closeEvents: closeEvents, Config: realtime.Config{
		Board:       board,
		Settings:    keeper.InForce(),
		State:       state,
		USB:         env.usbConfig(loaded.Wiring, dir),
		StripPixels: realtime.StripPixels(loaded.Wiring.Display),
		Log:         env.log,
		Events:      events,
		Save:        opened.Save,
		NotSaving:   func() viewdata.SaveFailure { return viewdata.SaveFailure(store.Cause(opened.Fault())) },
	}}, nil
}

func (l *liveTable) close() {
	l.store.Close()
	l.closeEvents()
}

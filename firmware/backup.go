package firmware

import (
	"errors"
	"fmt"

	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/disk/swap"
)

type backupCommand struct {
	stateFlag
	configFlag
	File string `arg:"" help:"The file to write, such as table-backup.db. - is standard output."`
}

func (c *backupCommand) Run(env *environment) error {
	dir := stateDir(c.State)
	companions, err := c.companions(env, dir)
	if err != nil {
		return err
	}
	if isStdout(c.File) {
		return store.Backup(env.stdout, dir, companions, env.report)
	}
	if err := checkOverwrite(c.File, dir, "backup", store.IsBackup); err != nil {
		return badInput(err)
	}
	kept, err := store.BackupToFile(c.File, dir, companions, env.report)
	if kept != "" {
		fmt.Fprintf(env.stdout, "The earlier backup has people, records or games that the table may no longer have, so it is kept as %s. "+
			"To get them back, restore that file.\n", kept)
	}
	if errors.Is(err, store.ErrOtherBackup) {
		return badInput(fmt.Errorf("%s is left as it is: %w. To bring it back, use `halligalli restore` in place of `backup`. "+
			"To back this table up, name another file", c.File, err))
	}
	if err != nil {
		return fmt.Errorf("%s was not written: %w", c.File, err)
	}
	fmt.Fprintf(env.stdout, "Wrote %s from %s.\n", c.File, dir)
	return nil
}

// companions does without a config that was not named and cannot be loaded, since a backup matters more.
func (c *backupCommand) companions(env *environment, dir string) (store.Companions, error) {
	table := backup.Table{Dir: dir}
	loaded, err := c.loadAsRun()
	switch {
	case err != nil && c.Config != "":
		return nil, err
	case err != nil:
		env.log.Printf("%v; the backup is made without the config", err)
	case loaded.Path != "":
		env.loadLogo(&loaded)
		where := loaded.Pictures(dir)
		where.ReadOnly = true
		table.ConfigPath = loaded.Path
		table.Pictures = pictures.Open(where)
		table.Settings = settings.Open(env.settingsConfig(loaded, dir))
	}
	return table.Companions()
}

type restoreCommand struct {
	stateFlag
	File string `arg:"" help:"A file that backup wrote, or a copy of a state folder."`
}

func (c *restoreCommand) Run(env *environment) error {
	dir := stateDir(c.State)
	contents, replaced, err := backup.Restore(dir, c.File, env.report)
	if errors.Is(err, store.ErrNoBackup) {
		return badInput(fmt.Errorf("%s %w", c.File, err))
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(env.stdout, "Restored %s to %s. People: %d. Games: %d.\n", c.File, dir, contents.People, contents.Games)
	if replaced != "" {
		fmt.Fprintf(env.stdout, "What was there is kept in %s. To go back, restore that folder. Only the latest %d such folders are kept.\n", replaced, swap.Kept)
	}
	return nil
}

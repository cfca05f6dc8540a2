package firmware

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/servicecode"
)

// serviceRuntime is the RuntimeDirectory of the systemd unit. It is in memory, so it is always writable.
const serviceRuntime = "/run/halligalli"

func serviceCodeFiles(stateDir string) servicecode.Files {
	if filepath.Clean(stateDir) == serviceState {
		return servicecode.In(stateDir, serviceRuntime)
	}
	cache, _ := os.UserCacheDir()
	return servicecode.In(stateDir, filepath.Join(cmp.Or(cache, os.TempDir()), "halligalli"))
}

// loadServiceCode gives the table its own code if the config sets none. If no code can be stored
// where the owner could read it, the code stays empty and the service menu stays locked.
func (env *environment) loadServiceCode(loaded *config.Config, stateDir string) {
	if loaded.Settings.Operator.Code != "" {
		return
	}
	code, err := serviceCodeFiles(stateDir).Load()
	switch {
	case code.Temporary:
		env.log.Printf("cannot save the service code (%v); `halligalli code` prints the temporary one", err)
	case err != nil:
		env.log.Printf("cannot save the service code (%v); the service menu stays locked until the config sets operator.code", err)
	}
	loaded.Settings.Operator.Code = code.Digits
}

const temporaryCodeNote = "The table cannot save this code, so it may change at the next start. " +
	"For a lasting code, set operator.code in the config."

type codeCommand struct {
	configFlag
	stateFlag
	JSON  bool `name:"json" help:"Print JSON."`
	Renew bool `help:"Draw a new code. The table uses it from its next start."`
}

func (cmd codeCommand) Run(env *environment) error {
	c, err := cmd.loadAsRun()
	if err != nil {
		return err
	}
	code := servicecode.Code{Digits: c.Settings.Operator.Code}
	chosen, err := serviceCodeFiles(stateDir(cmd.State)).Chosen(code.Digits)
	source := "config"
	switch {
	case err != nil:
	case chosen != "" && !cmd.Renew:
		source = "chosen"
		code.Digits = chosen
	case code.Digits == "":
		source = "table"
		code, err = cmd.tablesOwnCode(env)
	case cmd.Renew:
		return badInput(fmt.Errorf("--renew: %s sets operator.code; change the code there, or delete that line", c.Path))
	}
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w; on the Pi, run: sudo halligalli code", err)
	} else if err != nil {
		return err
	}
	if code.Temporary {
		env.log.Print(temporaryCodeNote)
	}
	if cmd.JSON {
		return json.NewEncoder(env.stdout).Encode(map[string]any{"code": code.Digits, "source": source, "temporary": code.Temporary})
	}
	_, err = fmt.Fprintln(env.stdout, code.Digits)
	return err
}

func (cmd codeCommand) tablesOwnCode(env *environment) (servicecode.Code, error) {
	dir := stateDir(cmd.State)
	files := serviceCodeFiles(dir)
	if cmd.Renew {
		code, err := files.Renew()
		if err == nil {
			env.log.Print("a running table keeps its old code until you restart it: sudo systemctl restart halligalli")
		}
		return code, err
	}
	code, created, err := files.ReadOrCreate()
	if created {
		env.log.Printf("made a new code in %s, which had none; if the table keeps its games elsewhere, name that folder with --state", dir)
	}
	return code, err
}

// describeServiceCode returns the status file's paragraph on the code, or "" if there is no code to tell.
func describeServiceCode(c config.Config, stateDir string) string {
	files := serviceCodeFiles(stateDir)
	chosen, _ := files.Chosen(c.Settings.Operator.Code) // a table cannot use a choice that root cannot read
	code := servicecode.Code{Digits: cmp.Or(chosen, c.Settings.Operator.Code)}
	if code.Digits == "" {
		code, _ = files.Read()
	}
	if code.Digits == "" {
		return ""
	}
	text := "The code for the service menu is " + code.Digits + ". Keep it from the players.\n"
	if code.Temporary {
		text += temporaryCodeNote + "\n"
	}
	return text
}

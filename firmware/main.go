// Package firmware is the halligalli command: its flags, and the choice of a board.
package firmware

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"periph.io/x/conn/v3/display"

	"halligalli/engine"
	"halligalli/hal"
)

// version is set by the linker in a packaged build.
var version string

// Option changes what Main works with.
type Option func(*environment)

// WithScreen makes run and sim draw on screen instead of the configured panel. Its Draw must not
// return before the pixels are out, since a card counts from then, plus the config's display.lag.
func WithScreen(screen display.Drawer) Option {
	return func(env *environment) { env.screen = screen }
}

// environment is what a command may use of the process.
type environment struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
	log            *log.Logger
	screen         display.Drawer
}

// partsInUse leaves the configured panel out of a wiring if WithScreen has replaced it.
func (env *environment) partsInUse(w hal.Wiring) hal.Wiring {
	if env.screen != nil {
		w.Display.Panel = ""
	}
	return w
}

type commandLine struct {
	Sim    simCommand    `cmd:"" help:"Play on simulated hardware, in a browser."`
	Run    runCommand    `cmd:"" help:"Play on this Raspberry Pi."`
	Script scriptCommand `cmd:"" help:"Play a file of timed presses in virtual time and print the events."`
	Host   hostCommand   `cmd:"" help:"Print the address and the key of the host's page."`
	Code   codeCommand   `cmd:"" help:"Print the code that opens the service menu."`
	recordCommands
	builderCommands
	Version versionCommand `cmd:"" help:"Print the version."`
}

// Main runs the command in args, which leave out the program's name, until it is done, ctx ends or
// the process is told to stop. It returns the exit status: 0, 1 for a failure while running, or 2
// for a bad flag, config or script. Without args it starts the simulator, except on a Pi.
func Main(ctx context.Context, args []string, options ...Option) int {
	env := &environment{ctx: ctx, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	for _, option := range options {
		option(env)
	}
	env.log = log.New(env.stderr, "halligalli: ", 0)

	err := env.execute(args)
	if err == nil {
		return 0
	}
	env.explainFailure(err, args)
	if _, bad := errors.AsType[inputError](err); bad {
		return 2
	}
	return 1
}

// catchSignals lets a signal end env.ctx instead of the process, for a command that must clean up.
func (env *environment) catchSignals() (stop func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// A closed terminal must not leave a tone sounding, but under nohup the signal stays ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	env.ctx, stop = signal.NotifyContext(env.ctx, signals...)
	return stop
}

func (env *environment) execute(args []string) error {
	if len(args) == 0 {
		return env.runWithoutArguments()
	}
	switch strings.Join(args, " ") {
	case "", "help":
		args = []string{"--help"}
	case "--version":
		args = []string{"version"}
	}
	printedHelp := false
	parser := kong.Must(new(commandLine),
		kong.Name("halligalli"),
		kong.Description(description),
		kong.Vars{"rules": strings.Join(engine.RuleSets(), ", ")},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true), // --seats -,human,human
		kong.Writers(env.stdout, env.stderr),
		kong.Exit(func(int) { printedHelp = true }),
	)
	command, err := parser.Parse(args)
	switch {
	case printedHelp:
		return nil
	case err != nil:
		return badInput(fmt.Errorf("%w; see halligalli --help", err))
	}
	return command.Run(env)
}

// An inputError is a mistake that the user can correct: a bad flag, config or script.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

func badInput(err error) error { return inputError{err} }

type versionCommand struct{}

func (versionCommand) Run(env *environment) error {
	_, err := fmt.Fprintln(env.stdout, versionLine())
	return err
}

func versionLine() string {
	name := version
	info, known := debug.ReadBuildInfo()
	if name == "" && known {
		name = info.Main.Version
	}
	return fmt.Sprintf("halligalli %s %s/%s", name, runtime.GOOS, runtime.GOARCH)
}

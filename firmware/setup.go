package firmware

import (
	"cmp"
	"fmt"
	"strings"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/setup/deb"
	"halligalli/firmware/internal/setup/prepare"
)

type setupCommand struct {
	Boot    string `placeholder:"DIR" help:"The boot partition, if not /boot/firmware: on a laptop, the drive bootfs."`
	Install string `placeholder:"PATH" help:"Have the next boot install this .deb, or the right one from this folder."`
	Screen  string `placeholder:"NAME" help:"tv, or a panel such as st7796. Default: as the SD card's config has it."`
	Buttons string `placeholder:"KIND" help:"usb for a USB kit alone, or gpio. Default: as the SD card's config has it."`
	Host    string `placeholder:"on|off" help:"The host's page, for phones. Default: as the SD card's config has it."`

	Hotspot      *bool   `negatable:"" help:"Have the table open a Wi-Fi of its own where it finds no other. This switches the host's page on."`
	WiFi         *string `name:"wifi" xor:"wifi" placeholder:"NAME" help:"Have the table join that Wi-Fi. This switches the host's page on."`
	WiFiPassword *string `name:"wifi-password" placeholder:"TEXT" help:"The password of that Wi-Fi."`
	NoWiFi       bool    `name:"no-wifi" xor:"wifi" help:"Forget the Wi-Fi that --wifi gave."`
	Country      string  `placeholder:"CODE" help:"Where the table stands, such as DE, for the radio. Default: as the SD card has it."`

	Config string `placeholder:"FILE" help:"The TOML config. Default: the SD card's own."`
	DryRun bool   `help:"Only show the changes."`
}

func (cmd setupCommand) Run(env *environment) error {
	if cmd == (setupCommand{}) {
		return cmd.runWithoutFlags(env)
	}
	return cmd.runAsTold(env)
}

// runAsTold does what the flags say, and asks nothing.
func (cmd setupCommand) runAsTold(env *environment) error {
	boot, err := bootfs.Open(cmp.Or(cmd.Boot, config.BootDir))
	if err != nil {
		return badInput(fmt.Errorf("--boot: %w", err))
	}
	request := prepare.Request{
		ConfigPath: cmd.Config,
		Choices:    prepare.Choices{Screen: cmd.Screen, Buttons: cmd.Buttons, Host: cmd.Host},
		WiFi:       prepare.WiFi{Hotspot: cmd.Hotspot, Name: cmd.WiFi, Password: cmd.WiFiPassword, Country: cmd.Country},
	}
	if cmd.NoWiFi {
		request.WiFi.Name = new("")
	}
	if cmd.Install != "" {
		request.Packages, err = deb.Read(cmd.Install)
		if err != nil {
			return badInput(fmt.Errorf("--install: %w", err))
		}
	}

	plan, err := planSetup(boot, request)
	if err != nil {
		return err
	}

	outcome := "This was a dry run: nothing was written."
	if !cmd.DryRun {
		if err := boot.Save(); err != nil {
			return err
		}
		outcome = plan.Outcome()
	}
	fmt.Fprintln(env.stdout, strings.Join(plan.Notes, "\n"))
	boot.Show(env.stdout)
	_, err = fmt.Fprintln(env.stdout, outcome)
	return err
}

// planSetup plans all changes to an SD card, and writes nothing.
func planSetup(boot *bootfs.Partition, request prepare.Request) (*prepare.Plan, error) {
	plan, err := prepare.New(boot, request)
	if err == nil {
		err = checkWireTime(plan.Config)
	}
	if err != nil {
		return nil, badInput(err)
	}
	if err := plan.FitBootFiles(); err != nil {
		return nil, err
	}
	if request.Packages != nil {
		if err := boot.Install(request.Packages); err != nil {
			return nil, badInput(fmt.Errorf("--install: %w", err))
		}
	}
	return plan, nil
}

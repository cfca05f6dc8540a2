package prepare

import (
	"fmt"
	"os"
	"path/filepath"

	"halligalli/firmware/internal/disk/logo"
	"halligalli/firmware/internal/setup/changeset"
)

// planLogo makes sure that a config on the boot partition finds its logo. It plans a copy if the picture is
// anywhere else, and returns the name that the config must then have.
func (p *Plan) planLogo() (string, error) {
	name := p.Config.LogoName
	if name == "" {
		return "", nil
	}
	from, mustCopy := p.locate(name)
	if from == "" {
		return name, nil
	}
	if err := p.checkLogo(from); err != nil || !mustCopy {
		return name, err
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return "", err
	}
	name = filepath.Base(from)
	return name, p.boot.Plan(name, string(content), changeset.UserPicture)
}

func (p *Plan) checkLogo(path string) error {
	if _, err := logo.Load(path, p.Config.Wiring.Display.Size()); err != nil {
		return fmt.Errorf("%s: operator.logo: %w", p.source, err)
	}
	return nil
}

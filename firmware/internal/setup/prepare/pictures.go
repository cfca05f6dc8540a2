package prepare

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/setup/changeset"
)

// picturesOnBoot is the folder that pictures are copied to, unless the config's name for it works on the boot partition too.
const picturesOnBoot = "halligalli-pictures"

// planPictures does for the folder theme.pictures what planLogo does for the logo. It copies only the usable pictures of the four fruits.
func (p *Plan) planPictures() (string, error) {
	name := p.Config.PicturesName
	if name == "" {
		return "", nil
	}
	from, mustCopy := p.locate(name)
	if from == "" {
		return name, nil
	}
	usable, err := p.checkPictures(from)
	if err != nil || !mustCopy {
		return name, err
	}
	// Pictures do not belong among the Pi's boot files, and FAT does not take every character.
	isPlainName := filepath.IsLocal(name) && filepath.Clean(name) != "." && !strings.ContainsAny(name, `\:*?"<>|`)
	if !isPlainName {
		name = picturesOnBoot
	}
	onBoot, _ := pictures.ReadFolder(p.boot.Path(name)) // it is empty if there is none yet
	for _, fruit := range pictures.Names {
		if err := p.copyPicture(usable[fruit], name, onBoot.Files(fruit)); err != nil {
			return "", err
		}
	}
	return name, nil
}

// copyPicture plans a copy of the file at from, if there is one, to take the place of the old files of that fruit.
func (p *Plan) copyPicture(from, folder string, oldNames []string) error {
	newName := filepath.Base(from)
	for _, old := range oldNames {
		if strings.EqualFold(old, newName) {
			newName = old // FAT ignores case, so both names mean the same file
		} else if err := p.boot.Plan(folder+"/"+old, "", changeset.PictureRemoval); err != nil {
			return err
		}
	}
	if from == "" {
		return nil
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return p.boot.Plan(folder+"/"+newName, string(content), changeset.UserPicture)
}

// checkPictures returns the path of each fruit's usable picture, and notes why another fruit has none.
func (p *Plan) checkPictures(path string) (map[string]string, error) {
	folder, err := pictures.ReadFolder(path)
	if err != nil {
		return nil, fmt.Errorf("%s: theme.pictures: %w", p.source, err)
	}
	usable := map[string]string{}
	for _, fruit := range pictures.Names {
		file, err := folder.Find(fruit)
		if err == nil {
			err = pictures.Check(file)
		}
		if err != nil {
			p.note("The %s stays a fruit, because %v.", fruit, err)
			continue
		}
		usable[fruit] = file
	}
	return usable, nil
}

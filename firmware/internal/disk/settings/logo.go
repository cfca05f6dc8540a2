package settings

import (
	"fmt"
	"hash/crc32"
	"image"
	"os"

	"halligalli/firmware/internal/disk/logo"
	"halligalli/firmware/internal/disk/safefile"
)

// LogoKey has a fingerprint of the picture as its value, so that a new picture in the config is a change too.
const LogoKey = "operator.logo"

// fingerprint is empty for no picture.
func fingerprint(picture *image.RGBA) string {
	if picture == nil {
		return ""
	}
	return fmt.Sprintf("%dx%d-%08x", picture.Rect.Dx(), picture.Rect.Dy(), crc32.ChecksumIEEE(picture.Pix))
}

// loadLogo returns the chosen logo, or nil. One that cannot be read stays chosen, since the next start may read it.
func (k *Keeper) loadLogo() *image.RGBA {
	if k.layer.choices[LogoKey].Value == "" {
		return nil
	}
	var picture *image.RGBA
	file, err := safefile.ReadUntrusted(k.path(LogoFile), logo.MaxUploadBytes+1)
	if err == nil {
		picture, err = logo.Decode([]byte(file), k.config.Screen)
	}
	if err != nil {
		k.config.Report(err)
	}
	return picture
}

// ChooseLogo takes a PNG or JPEG file.
func (k *Keeper) ChooseLogo(file []byte, apply Apply) error {
	picture, err := logo.Decode(file, k.config.Screen)
	if err != nil {
		return err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if err := safefile.WriteInFolder(k.path(LogoFile), file); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	next := k.with(LogoKey, fingerprint(picture))
	next.logo = picture
	return k.change(next, apply)
}

// removeUnusedLogo deletes an upload that the host has replaced with the config's logo, or with none.
func (k *Keeper) removeUnusedLogo() {
	if k.layer.choices[LogoKey].Value == "" {
		_ = os.Remove(k.path(LogoFile)) // there is usually none
	}
}
